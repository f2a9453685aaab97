import{a as n}from"./chunk-KK3PJ2NK.js";import"./chunk-K6XFHPWI.js";import{a as i}from"./chunk-Q3NBWMHU.js";import"./chunk-AYE3RUFG.js";import{C as f,J as m,M as e,a as r}from"./chunk-TIYSYWX5.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-3),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
