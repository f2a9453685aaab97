import{a as n}from"./chunk-HNLMACQ2.js";import"./chunk-DW2IY5CM.js";import"./chunk-IKEXDRRM.js";import{J as f,Q as m,U as e,a as r,sa as i}from"./chunk-ZLPI7VSC.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-3),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
