import{a as n}from"./chunk-CRJPXXBH.js";import"./chunk-2KW3LVEZ.js";import"./chunk-3NO7SBIG.js";import{J as f,Q as m,V as e,a as r,va as i}from"./chunk-KF6GB4LF.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-2),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
