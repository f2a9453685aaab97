import{c as H}from"./chunk-WE5VITQF.js";import{A as b,B as v,C as m,X as p,k as w,p as r,q as h,r as c,v as T,x as a}from"./chunk-EQ5GGWSM.js";function F(o){let t=Math.max(1,...o.map(({ms:s})=>s)),i=({ms:s})=>r`<i class="time"><i .style=${`width: ${100*s/t}%`}></i></i>`,$=s=>s.solution?s.answer?r`<li>
            ${p(s.cards)}
            <span class="grow"><b translate="no">${b(s.answer)}</b>${i(s)}</span>
            <span class="good">${T("check")}${m(s.ms)}</span>
          </li>`:r`<li class="missed">
            ${p(s.cards)}
            <span class="grow"><small>${a("Missed")} · ${m(s.ms)}</small>${i(s)}</span>
            <a class="button" href=${w(s)}>${a("Try again")}</a>
          </li>`:r`<li>${p(s.cards)}<span class="grow">${a("This hand has no solution.")}</span></li>`;return r`<h3>${a("Your hands")}</h3>
    <ol class="rows hands" tabindex="0" aria-label=${a("Your hands")}>
      ${o.map($)}
    </ol>`}var[u,d,x,f,B,y]=[420,150,8,30,12,24];function q(o,t){return r`<p class="score-line">
    ${H()}<span class="score"><b class="figure-large">${o}</b>${t}</span>
  </p>`}function z(o,t,i){let $=Math.max(1,o.length,t?.length??0),s=e=>x+(u-x-f)*Math.min(1,e/(i*1e3)),n=e=>d-y-(d-B-y)*e/$,l=e=>`M${s(0)} ${n(0)}${e.map((L,A)=>`H${s(L)}V${n(A+1)}`).join("")}H${u-f}`,g=e=>h`<text x=${u-f+6} y=${n(e)+5}>${e}</text>`,M=t&&Math.abs(n(t.length)-n(o.length))>13,k=a("Solved at: {times}",{times:o.map(m).join(", ")||"–"});return r`<figure class="pace">
    <svg viewBox="0 0 ${u} ${d}" role="img" aria-label=${k}>
      <path class="under" d="${l(o)}V${n(0)}z" />
      ${t?h`<path class="best" d=${l(t)} />`:c}
      <path class="own" d=${l(o)} />
      ${g(o.length)}${M?g(t.length):c}
      <text x=${x} y=${d-4}>0:00</text>
      <text x=${u-f} y=${d-4} text-anchor="end">${v(i)}</text>
    </svg>
    <figcaption>
      <span><i class="own"></i>${a("This run")}</span>
      ${t?r`<span><i class="best"></i>${a("Best before it")}</span>`:c}
    </figcaption>
  </figure>`}function C(o){let t=o.filter(n=>n.answer).sort((n,l)=>n.ms-l.ms);if(t.length<2)return c;let i=(n,l,g)=>r`<div>
      <dt>${n}</dt>
      <dd><b>${m(l)}</b>${g?p(g.cards):c}</dd>
    </div>`,[$,s]=[t[0],t[t.length-1]];return r`<dl class="run-figures">
    ${i(a("Quickest"),$.ms,$)}
    ${i(a("Average"),t.reduce((n,{ms:l})=>n+l,0)/t.length)}
    ${i(a("Slowest"),s.ms,s)}
  </dl>`}export{F as a,q as b,z as c,C as d};
