import{a as T}from"./chunk-U5T6UQ7O.js";import{d as v}from"./chunk-M2IBPIZB.js";import{J as a,K as d,L as l,U as i,Z as x,_ as h}from"./chunk-QX354AX3.js";var H=({ending:s})=>s==="unaided"||s==="helped";var[m,g,f,u,A,w]=[420,150,8,30,12,24];function F(s,t){return a`<p class="score-line">
    ${v()}<span class="score"><b class="figure-large">${s}</b>${t}</span>
  </p>`}function G(s,t,r){let p=Math.max(1,s.length,t?.length??0),$=o=>f+(m-f-u)*Math.min(1,o/(r*1e3)),e=o=>g-w-(g-A-w)*o/p,n=o=>`M${$(0)} ${e(0)}${o.map((y,S)=>`H${$(y)}V${e(S+1)}`).join("")}H${m-u}`,c=o=>d`<text x=${m-u+6} y=${e(o)+5}>${o}</text>`,M=t&&Math.abs(e(t.length)-e(s.length))>13,b=i("Solved at: {times}",{times:s.map(h).join(", ")||"–"});return a`<figure class="pace">
    <svg viewBox="0 0 ${m} ${g}" role="img" aria-label=${b}>
      <path class="under" d="${n(s)}V${e(0)}z" />
      ${t?d`<path class="best" d=${n(t)} />`:l}
      <path class="own" d=${n(s)} />
      ${c(s.length)}${M?c(t.length):l}
      <text x=${f} y=${g-4}>0:00</text>
      <text x=${m-u} y=${g-4} text-anchor="end">${x(r)}</text>
    </svg>
    <figcaption>
      <span><i class="own"></i>${i("This run")}</span>
      ${t?a`<span><i class="best"></i>${i("Best before it")}</span>`:l}
    </figcaption>
  </figure>`}function L(s){let t=s.filter(H).sort((e,n)=>e.ms-n.ms);if(t.length<2)return l;let r=(e,n,c)=>a`<div>
      <dt>${e}</dt>
      <dd><b>${h(n)}</b>${c?T(c,s):l}</dd>
    </div>`,[p,$]=[t[0],t[t.length-1]];return a`<dl class="run-figures">
    ${r(i("Quickest"),p.ms,p)}
    ${r(i("Average"),t.reduce((e,{ms:n})=>e+n,0)/t.length)}
    ${r(i("Slowest"),$.ms,$)}
  </dl>`}export{H as a,F as b,G as c,L as d};
