import{a as n}from"./chunk-RUT545PV.js";import"./chunk-OPZSINHL.js";import"./chunk-WLQDCVXD.js";import{J as f,Q as m,U as e,a as r,ta as i}from"./chunk-WNDOGVUC.js";function $(t,p){let o=e("Try “{pack}”",{pack:i(t)});return f`<button type="button" class="offer" data-action="offer" title=${o} @click=${p}>
    ${n(r[t].sample.slice(-2),void 0,t)}<b>${o}</b>${m("next")}
  </button>`}export{$ as packOffer};
