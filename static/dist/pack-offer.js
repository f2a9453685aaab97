import{a as n}from"./chunk-JBFZYTQN.js";import"./chunk-WHOJX7RU.js";import"./chunk-6NBK2W5Y.js";import{H as f,O as m,R as e,a as r,oa as i}from"./chunk-JEB5BX5T.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-3),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
