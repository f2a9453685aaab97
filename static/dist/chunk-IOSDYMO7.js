import{b as H}from"./chunk-B7G2R7KR.js";import{A as T,B as v,C as m,X as g,k as w,p as r,q as h,r as c,v as b,x as o}from"./chunk-ERGIXT4W.js";function F(a){let t=Math.max(1,...a.map(({ms:s})=>s)),i=({ms:s})=>r`<i class="time"><i .style=${`width: ${100*s/t}%`}></i></i>`,$=s=>s.answer?r`<li>
          ${g(s.cards)}
          <span class="grow"><b translate="no">${T(s.answer)}</b>${i(s)}</span>
          <span class="good">${b("check")}${m(s.ms)}</span>
        </li>`:r`<li class="missed">
          ${g(s.cards)}
          <span class="grow"><small>${o("Missed")} · ${m(s.ms)}</small>${i(s)}</span>
          <a class="button" href=${w(s)}>${o("Try again")}</a>
        </li>`;return r`<h3>${o("Your hands")}</h3>
    <ol class="rows hands" tabindex="0" aria-label=${o("Your hands")}>
      ${a.map($)}
    </ol>`}var[u,d,x,f,B,y]=[420,150,8,30,12,24];function q(a,t){return r`<p class="score-line">
    ${H()}<span class="score"><b class="figure-large">${a}</b>${t}</span>
  </p>`}function z(a,t,i){let $=Math.max(1,a.length,t?.length??0),s=l=>x+(u-x-f)*Math.min(1,l/(i*1e3)),n=l=>d-y-(d-B-y)*l/$,e=l=>`M${s(0)} ${n(0)}${l.map((L,A)=>`H${s(L)}V${n(A+1)}`).join("")}H${u-f}`,p=l=>h`<text x=${u-f+6} y=${n(l)+5}>${l}</text>`,M=t&&Math.abs(n(t.length)-n(a.length))>13,k=o("Solved at: {times}",{times:a.map(m).join(", ")||"–"});return r`<figure class="pace">
    <svg viewBox="0 0 ${u} ${d}" role="img" aria-label=${k}>
      <path class="under" d="${e(a)}V${n(0)}z" />
      ${t?h`<path class="best" d=${e(t)} />`:c}
      <path class="own" d=${e(a)} />
      ${p(a.length)}${M?p(t.length):c}
      <text x=${x} y=${d-4}>0:00</text>
      <text x=${u-f} y=${d-4} text-anchor="end">${v(i)}</text>
    </svg>
    <figcaption>
      <span><i class="own"></i>${o("This run")}</span>
      ${t?r`<span><i class="best"></i>${o("Best before it")}</span>`:c}
    </figcaption>
  </figure>`}function C(a){let t=a.filter(n=>n.answer).sort((n,e)=>n.ms-e.ms);if(t.length<2)return c;let i=(n,e,p)=>r`<div>
      <dt>${n}</dt>
      <dd><b>${m(e)}</b>${p?g(p.cards):c}</dd>
    </div>`,[$,s]=[t[0],t[t.length-1]];return r`<dl class="run-figures">
    ${i(o("Quickest"),$.ms,$)}
    ${i(o("Average"),t.reduce((n,{ms:e})=>n+e,0)/t.length)}
    ${i(o("Slowest"),s.ms,s)}
  </dl>`}export{F as a,q as b,z as c,C as d};
