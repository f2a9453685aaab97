import{e as o}from"./chunk-Q5Y5VU7N.js";import{a as c}from"./chunk-XTE6XABT.js";import{J as n,L as r,Q as l}from"./chunk-3MBM7TFR.js";var $=30;function _(a,s,t){let p=a.map(e=>e??0),u=a.map((e,i)=>{let m=e===null?r:n`<span class="face">${o(p,i,"shcd"[i%4],t)}</span>`;return n`<i class=${e===null?"back":""} .style=${`--turn: ${i-(a.length-1)/2}`}
      >${m}</i
    >`});return n`<span class="fan" aria-hidden="true" translate="no">
    ${u}${s?n`<span class="badge">${l(s)}</span>`:r}
  </span>`}function g(a,s){return n`<span class="huddle" aria-hidden="true">
    ${a.map(c)}${s?n`<span class="badge">${l(s)}</span>`:r}
  </span>`}function x(a){let s=Array.from({length:Math.min(a,$)},(t,p)=>p);return n`<span class="pile" aria-hidden="true">
    ${s.map(t=>n`<i .style=${`--at: ${t}`}></i>`)}
  </span>`}export{_ as a,g as b,x as c};
