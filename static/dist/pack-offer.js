import{a as n}from"./chunk-3EMT6OCH.js";import"./chunk-7E5QNJ25.js";import"./chunk-F4EZFJBZ.js";import{J as f,Q as m,U as e,a as r,sa as i}from"./chunk-3RFG2APC.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-3),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
