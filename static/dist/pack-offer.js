import{a as n}from"./chunk-RYYNG7LU.js";import"./chunk-R7PWAQCS.js";import{a as i}from"./chunk-KHBEBJ6U.js";import"./chunk-XZQCWXZJ.js";import{C as f,J as m,M as e,a as r}from"./chunk-ANJHHFBI.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-3),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
