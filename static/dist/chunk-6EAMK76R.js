import{d as T}from"./chunk-LTAWCAWR.js";import{C as x,D as d,Z as v,q as a,r as h,s as l,y as o}from"./chunk-34AXFBID.js";var[g,m,f,p,A,w]=[420,150,8,30,12,24];function k(n,t){return a`<p class="score-line">
    ${T()}<span class="score"><b class="figure-large">${n}</b>${t}</span>
  </p>`}function E(n,t,i){let u=Math.max(1,n.length,t?.length??0),$=r=>f+(g-f-p)*Math.min(1,r/(i*1e3)),s=r=>m-w-(m-A-w)*r/u,e=r=>`M${$(0)} ${s(0)}${r.map((b,y)=>`H${$(b)}V${s(y+1)}`).join("")}H${g-p}`,c=r=>h`<text x=${g-p+6} y=${s(r)+5}>${r}</text>`,H=t&&Math.abs(s(t.length)-s(n.length))>13,M=o("Solved at: {times}",{times:n.map(d).join(", ")||"–"});return a`<figure class="pace">
    <svg viewBox="0 0 ${g} ${m}" role="img" aria-label=${M}>
      <path class="under" d="${e(n)}V${s(0)}z" />
      ${t?h`<path class="best" d=${e(t)} />`:l}
      <path class="own" d=${e(n)} />
      ${c(n.length)}${H?c(t.length):l}
      <text x=${f} y=${m-4}>0:00</text>
      <text x=${g-p} y=${m-4} text-anchor="end">${x(i)}</text>
    </svg>
    <figcaption>
      <span><i class="own"></i>${o("This run")}</span>
      ${t?a`<span><i class="best"></i>${o("Best before it")}</span>`:l}
    </figcaption>
  </figure>`}function F(n){let t=n.filter(s=>s.answer).sort((s,e)=>s.ms-e.ms);if(t.length<2)return l;let i=(s,e,c)=>a`<div>
      <dt>${s}</dt>
      <dd><b>${d(e)}</b>${c?v(c.cards):l}</dd>
    </div>`,[u,$]=[t[0],t[t.length-1]];return a`<dl class="run-figures">
    ${i(o("Quickest"),u.ms,u)}
    ${i(o("Average"),t.reduce((s,{ms:e})=>s+e,0)/t.length)}
    ${i(o("Slowest"),$.ms,$)}
  </dl>`}export{k as a,E as b,F as c};
