import{a as n}from"./chunk-H2KJCKR6.js";import"./chunk-LE2NI326.js";import"./chunk-ZILZ2DU2.js";import{J as f,Q as m,V as e,a as r,va as i}from"./chunk-GEWJD3G5.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-2),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
