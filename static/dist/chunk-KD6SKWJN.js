import{a as T}from"./chunk-UADH4CMA.js";import{d as v}from"./chunk-XTE6XABT.js";import{$ as f,J as a,K as d,L as l,V as i,_ as h}from"./chunk-3MBM7TFR.js";var H=({ending:t})=>t==="unaided"||t==="helped";var[m,u,x,p,B,w]=[420,150,8,30,12,24];function E(t,e){return a`<p class="score-line">
    ${v()}<span class="score"><b class="figure-large">${t}</b>${e}</span>
  </p>`}function F(t,e,r){let g=Math.max(1,t.length,e?.length??0),$=o=>x+(m-x-p)*Math.min(1,o/(r*1e3)),s=o=>u-w-(u-B-w)*o/g,n=o=>`M${$(0)} ${s(0)}${o.map((y,A)=>`H${$(y)}V${s(A+1)}`).join("")}H${m-p}`,c=o=>d`<text x=${m-p+6} y=${s(o)+5}>${o}</text>`,M=e&&Math.abs(s(e.length)-s(t.length))>13,b=i("Solved at: {times}",{times:t.map(f).join(", ")||"–"});return a`<figure class="pace">
    <svg viewBox="0 0 ${m} ${u}" role="img" aria-label=${b}>
      <path class="under" d="${n(t)}V${s(0)}z" />
      ${e?d`<path class="best" d=${n(e)} />`:l}
      <path class="own" d=${n(t)} />
      ${c(t.length)}${M?c(e.length):l}
      <text x=${x} y=${u-4}>0:00</text>
      <text x=${m-p} y=${u-4} text-anchor="end">${h(r)}</text>
    </svg>
    <figcaption>
      <span><i class="own"></i>${i("This run")}</span>
      ${e?a`<span><i class="best"></i>${i("Best before it")}</span>`:l}
    </figcaption>
  </figure>`}function G(t){let e=t.filter(H).sort((s,n)=>s.ms-n.ms);if(e.length<2)return l;let r=(s,n,c)=>a`<div>
      <dt>${s}</dt>
      <dd><b>${f(n)}</b>${c?T(c,t):l}</dd>
    </div>`,[g]=e,$=t.reduce((s,n)=>n.ms>s.ms?n:s);return a`<dl class="run-figures">
    ${r(i("Quickest"),g.ms,g)}
    ${r(i("Average solve"),e.reduce((s,{ms:n})=>s+n,0)/e.length)}
    ${r(i("Longest"),$.ms,$)}
  </dl>`}export{H as a,E as b,F as c,G as d};
