import{a as n}from"./chunk-KM23XBNQ.js";import"./chunk-R6FUWGMB.js";import"./chunk-MDS5G7YB.js";import{J as f,Q as m,V as e,a as r,ua as i}from"./chunk-AGRIYKXZ.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-2),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
