import{a as n}from"./chunk-46R5OIE3.js";import"./chunk-Q5Y5VU7N.js";import"./chunk-XTE6XABT.js";import{J as f,Q as m,V as e,a as r,va as i}from"./chunk-3MBM7TFR.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-2),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
