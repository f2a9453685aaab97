import{a as n}from"./chunk-6LYPDL63.js";import"./chunk-KDYKZYX6.js";import"./chunk-K2HYLAY4.js";import{J as f,Q as m,V as e,a as r,ua as i}from"./chunk-PC2IFOJH.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-2),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
