import{a as n}from"./chunk-2FYMCPK3.js";import"./chunk-M3IQRYBO.js";import"./chunk-KB7YLM4C.js";import{J as f,Q as m,U as e,a as r,ta as i}from"./chunk-DMO47T2H.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-2),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
