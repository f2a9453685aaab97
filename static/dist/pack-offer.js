import{a as n}from"./chunk-IEVWJ5JX.js";import"./chunk-RKE346ZF.js";import"./chunk-H3O44I2G.js";import{J as f,Q as m,T as e,a as r,ra as i}from"./chunk-4S3SPRSW.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-3),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
