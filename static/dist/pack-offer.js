import{a as n}from"./chunk-ZQ33II65.js";import"./chunk-EONE22Z3.js";import"./chunk-SNFK5QFK.js";import{J as f,Q as m,V as e,a as r,va as i}from"./chunk-3L7DTUUM.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-2),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
