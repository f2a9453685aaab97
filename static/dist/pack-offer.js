import{a as n}from"./chunk-OQ6ZGF3W.js";import"./chunk-TV2VSPM5.js";import"./chunk-6QOX422K.js";import{J as f,Q as m,V as e,a as r,va as i}from"./chunk-JTL5TAYO.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-2),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
