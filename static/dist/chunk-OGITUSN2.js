import{b as v}from"./chunk-GSUAUNUX.js";import{d as T}from"./chunk-ABFHHWOM.js";import{H as a,I as d,J as l,R as r,W as x,X as h}from"./chunk-JTQUEPIA.js";var H=({ending:s})=>s==="unaided"||s==="helped";var[m,g,f,u,A,w]=[420,150,8,30,12,24];function F(s,t){return a`<p class="score-line">
    ${T()}<span class="score"><b class="figure-large">${s}</b>${t}</span>
  </p>`}function G(s,t,i){let p=Math.max(1,s.length,t?.length??0),$=o=>f+(m-f-u)*Math.min(1,o/(i*1e3)),n=o=>g-w-(g-A-w)*o/p,e=o=>`M${$(0)} ${n(0)}${o.map((y,S)=>`H${$(y)}V${n(S+1)}`).join("")}H${m-u}`,c=o=>d`<text x=${m-u+6} y=${n(o)+5}>${o}</text>`,M=t&&Math.abs(n(t.length)-n(s.length))>13,b=r("Solved at: {times}",{times:s.map(h).join(", ")||"–"});return a`<figure class="pace">
    <svg viewBox="0 0 ${m} ${g}" role="img" aria-label=${b}>
      <path class="under" d="${e(s)}V${n(0)}z" />
      ${t?d`<path class="best" d=${e(t)} />`:l}
      <path class="own" d=${e(s)} />
      ${c(s.length)}${M?c(t.length):l}
      <text x=${f} y=${g-4}>0:00</text>
      <text x=${m-u} y=${g-4} text-anchor="end">${x(i)}</text>
    </svg>
    <figcaption>
      <span><i class="own"></i>${r("This run")}</span>
      ${t?a`<span><i class="best"></i>${r("Best before it")}</span>`:l}
    </figcaption>
  </figure>`}function L(s){let t=s.filter(H).sort((n,e)=>n.ms-e.ms);if(t.length<2)return l;let i=(n,e,c)=>a`<div>
      <dt>${n}</dt>
      <dd><b>${h(e)}</b>${c?v(c.cards):l}</dd>
    </div>`,[p,$]=[t[0],t[t.length-1]];return a`<dl class="run-figures">
    ${i(r("Quickest"),p.ms,p)}
    ${i(r("Average"),t.reduce((n,{ms:e})=>n+e,0)/t.length)}
    ${i(r("Slowest"),$.ms,$)}
  </dl>`}export{H as a,F as b,G as c,L as d};
