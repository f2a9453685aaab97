import{a as n}from"./chunk-HCMC3VF3.js";import"./chunk-C5YMXCD5.js";import"./chunk-MO3A246D.js";import{J as f,Q as m,U as e,a as r,sa as i}from"./chunk-4QBJO4GC.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-3),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
