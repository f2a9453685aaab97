import{a as n}from"./chunk-W4TDKPY7.js";import"./chunk-Y67X5XSV.js";import"./chunk-JGOR6EMA.js";import{J as f,Q as m,V as e,a as r,ua as i}from"./chunk-VDZA2OWV.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-2),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
