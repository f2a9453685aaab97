import{a as n}from"./chunk-6LZ5BU4O.js";import"./chunk-4737SNT5.js";import"./chunk-4LWO7LHQ.js";import{J as f,Q as m,V as e,a as r,ua as i}from"./chunk-E4XEAXZ2.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-2),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
