import{a as n}from"./chunk-3VO7C4L2.js";import"./chunk-2QKWIF7A.js";import"./chunk-M2YMHPYF.js";import{J as f,Q as m,T as e,a as r,ra as i}from"./chunk-KHMNQKG3.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-3),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
