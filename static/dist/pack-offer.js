import{a as n}from"./chunk-EWX6BCV3.js";import"./chunk-ABFHHWOM.js";import"./chunk-RTN44RQT.js";import{H as f,O as m,R as e,a as r,oa as i}from"./chunk-JTQUEPIA.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-3),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
