import{a as n}from"./chunk-ZK62ZIWC.js";import"./chunk-OI3EI6MW.js";import"./chunk-V7W7QV6G.js";import{J as f,Q as m,V as e,a as r,va as i}from"./chunk-2CIJEWJR.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-2),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
