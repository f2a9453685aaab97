import{a as n}from"./chunk-NARDMJRB.js";import"./chunk-PHIQYGG3.js";import"./chunk-WVK227QV.js";import{H as f,O as m,R as e,a as r,pa as i}from"./chunk-D6POLFOF.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-3),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
