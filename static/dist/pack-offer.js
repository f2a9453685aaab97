import{a as c}from"./chunk-DBX2K64Y.js";import{a as p}from"./chunk-Q7A5LIOR.js";import"./chunk-MTBL6HDH.js";import{C as m,J as f,M as i,a as r}from"./chunk-HXMZAW3C.js";function $(t,e){let o=i("Try “{pack}”",{pack:p(t)});return m`<button type="button" class="offer" data-action="offer" title=${o} @click=${e}>
    ${c(r[t].sample.slice(-3))}<b>${o}</b>${f("next")}
  </button>`}export{$ as packOffer};
