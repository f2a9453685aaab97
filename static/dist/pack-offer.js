import{a as n}from"./chunk-TZMIPBOH.js";import"./chunk-TDHJ366M.js";import"./chunk-SDPFDV47.js";import{J as f,Q as m,U as e,a as r,ta as i}from"./chunk-C46AEESV.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-2),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
