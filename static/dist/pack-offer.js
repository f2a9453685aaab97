import{a as n}from"./chunk-DO75VH52.js";import"./chunk-W7YSIGXD.js";import"./chunk-5MGY6YXI.js";import{J as f,Q as m,V as e,a as r,va as i}from"./chunk-4YQNXFUN.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-2),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
