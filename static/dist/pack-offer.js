import{a as n}from"./chunk-LQDFXJHF.js";import"./chunk-PB2CSK5Y.js";import"./chunk-L5ELTZJ4.js";import{H as f,O as m,R as e,a as r,pa as i}from"./chunk-FL72BVBD.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-3),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
