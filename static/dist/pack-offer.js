import{a as n}from"./chunk-V535Y5LG.js";import"./chunk-CN7X5O57.js";import"./chunk-XMWB3JLH.js";import{H as f,O as m,R as e,a as r,pa as i}from"./chunk-32X6GPT3.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-3),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
