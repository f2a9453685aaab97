import{a as n}from"./chunk-TITW3T7L.js";import"./chunk-EC7E4QNY.js";import"./chunk-HGZZRZ3M.js";import{H as f,O as m,R as e,a as r,pa as i}from"./chunk-I7XFHOGP.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-3),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
