import{a as n}from"./chunk-F7KAPW5K.js";import"./chunk-UWLZRNIA.js";import"./chunk-IKGMVQY5.js";import{J as f,Q as m,U as e,a as r,ta as i}from"./chunk-MUCCO7E6.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-2),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
