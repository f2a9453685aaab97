import{a as n}from"./chunk-RHW3NQKZ.js";import"./chunk-SM2TCCO2.js";import"./chunk-VIX6SHTG.js";import{J as f,Q as m,V as e,a as r,va as i}from"./chunk-TLBCHJHU.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-2),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
