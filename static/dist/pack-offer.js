import{a as n}from"./chunk-AIXNLD6S.js";import"./chunk-RVHPNMCE.js";import{a as i}from"./chunk-DQQ66MF2.js";import"./chunk-V2REQSAS.js";import{G as f,N as m,Q as e,a as r}from"./chunk-GC3ZNKA5.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-3),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
