import{a as o}from"./chunk-TBUYWKA2.js";import{B as n,D as r,I as l,_ as i}from"./chunk-2AIPZIKV.js";var u=30;function d(s,a){let e=s.map((t,p)=>{let c=t===null?r:n`<span class="face">${i(t,"shcd"[p%4])}</span>`;return n`<i class=${t===null?"back":""} .style=${`--turn: ${p-(s.length-1)/2}`}
      >${c}</i
    >`});return n`<span class="fan" aria-hidden="true" translate="no">
    ${e}${a?n`<span class="badge">${l(a)}</span>`:r}
  </span>`}function h(s,a){return n`<span class="huddle" aria-hidden="true">
    ${s.map(o)}${a?n`<span class="badge">${l(a)}</span>`:r}
  </span>`}function _(s){let a=Array.from({length:Math.min(s,u)},(e,t)=>t);return n`<span class="pile" aria-hidden="true">
    ${a.map(e=>n`<i .style=${`--at: ${e}`}></i>`)}
  </span>`}export{d as a,h as b,_ as c};
