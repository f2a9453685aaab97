import{a as n}from"./chunk-HL2Z7SES.js";import"./chunk-4JCREF3L.js";import"./chunk-WBK47NBA.js";import{I as f,P as m,S as e,a as r,qa as i}from"./chunk-UQ4L2NAN.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-3),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
