import{a as n}from"./chunk-NPKHH62V.js";import"./chunk-F3P2JMM5.js";import"./chunk-QNEO34J2.js";import{J as f,Q as m,U as e,a as r,ta as i}from"./chunk-7CZRXXRX.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-2),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
