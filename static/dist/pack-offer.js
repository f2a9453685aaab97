import{a as n}from"./chunk-BAWJOGTQ.js";import"./chunk-XTUGVVCY.js";import"./chunk-PKU262S3.js";import{J as f,Q as m,V as e,a as r,ua as i}from"./chunk-QQL4BQAV.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-2),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
