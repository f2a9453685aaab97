import{a as n}from"./chunk-TKDJYV5U.js";import{a as i}from"./chunk-YU3GJZ57.js";import"./chunk-6JEUCDD5.js";import{C as f,J as m,M as e,a as r}from"./chunk-NNZI27CA.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-3),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
