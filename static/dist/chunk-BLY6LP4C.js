import{D as r,g as a}from"./chunk-NQ6EUSPL.js";function m({cards:n,suits:s}){let t=n.map((l,p)=>a`<span><span class="face">${r(l,s[p])}</span></span>`);return a`<div class="drawn-hand" translate="no" role="img" aria-label=${n.join(", ")}>
    ${t}
  </div>`}function i(n){return a`<span class="small-hand" translate="no"
    >${n.map(s=>a`<span>${s}</span> `)}</span
  >`}export{m as a,i as b};
