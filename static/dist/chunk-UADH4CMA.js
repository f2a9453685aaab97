import{b as t}from"./chunk-M5QUKJIP.js";import{J as m,V as o,b as a}from"./chunk-3MBM7TFR.js";var i=r=>"target"in r?r.target:r.rules.target;function c(r,s=[r]){if(s.every(l=>i(l)===a.rules.target))return t(r.cards);let e=i(r);return m`<span class="aimed-hand"
    >${t(r.cards)}<b role="img" aria-label=${o("Make {target}",{target:e})}>→ ${e}</b></span
  >`}export{c as a};
