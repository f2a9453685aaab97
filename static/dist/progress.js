import{a as j}from"./chunk-EGBLIERD.js";import{a as H}from"./chunk-Z36FXXJG.js";import{b as O}from"./chunk-B3GVQLEG.js";import{b as P}from"./chunk-EPQSVZJK.js";import{J as T,K as f,L,O as M,R as _,S as E,U as D,V as I,a as n,b as h,d as x,e as S,f as a,g as k,l as m}from"./chunk-HQHEU7FV.js";var[u,p,d,w,W,B]=[420,190,30,12,14,26];function N(t){let o=Math.max(...t.map(e=>e.score)),r=Math.max(1,Math.ceil(o/4)),i=e=>d+(u-d-w)*(t.length>1?e/(t.length-1):.5),s=e=>p-B-(p-W-B)*e/(4*r),c=({at:e})=>new Date(e*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),l=t.map((e,y)=>`${i(y)},${s(e.score)}`).join(" "),v=n("Sprint scores, oldest first: {scores}",{scores:t.map(e=>e.score).join(", ")}),$=[0,1,2,3,4].map(e=>k`<path class="grid" d="M${d} ${s(e*r)}H${u-w}" />
      <text x=${d-8} y=${s(e*r)+4} text-anchor="end">${e*r}</text>`),G=t.map((e,y)=>{let g=e.score===o;return k`<circle class=${g?"best":""} cx=${i(y)} cy=${s(e.score)} r=${g?5.5:3.5}>
      <title>${c(e)}: ${e.score}</title>
    </circle>`});return a`<svg class="chart" viewBox="0 0 ${u} ${p}" role="img" aria-label=${v}>
    ${$}
    <polygon points="${i(0)},${s(0)} ${l} ${i(t.length-1)},${s(0)}" />
    <polyline points=${l} />
    ${G}
    <text x=${d} y=${p-5}>${c(t[0])}</text>
    <text x=${u-w} y=${p-5} text-anchor="end">${c(t[t.length-1])}</text>
  </svg>`}var Y=40,R=({seconds:t,setup:o})=>x(t)+(M(o).toString()?` · ${I(o)}`:""),C=t=>a`<i class="bar"><i .style=${`width: ${100*t}%`}></i></i>`,b=(t,o,r)=>a`<div class="row"><a class="button primary" href=${t}>${m(o)}${r}</a></div>`;function lt(t){let o=H(T(t),s=>s.type==="error"?f(a`<p class="panel problem" role="alert">${s.message}</p>`):i(s)),r=()=>j(n("Erase my history"),n("Your scores, streak and solved hands are deleted from the server. This cannot be undone."),()=>o({type:"erase"}));function i(s,c){f(a`<div class="columns even">
        ${z(s)} ${A(s)}
        ${F(s,c,l=>i(s,l))} ${Q(s)} ${U(s)}
        <section class="panel stack">
          <h2>${n("Your data")}</h2>
          <p class="soft">${n("It is kept on this server with no name or account, tied to this browser.")}</p>
          <div class="row">
            <a class="button" href="/history.csv" download>${m("download")}${n("Download")}</a>
            <button type="button" @click=${r}>${m("bin")}${n("Erase")}</button>
          </div>
        </section>
      </div>`)}f(L()),o({type:"progress",utc_offset_minutes:-new Date().getTimezoneOffset()})}function z({collected:t,hands:o}){return a`<section class="panel stack">
    <p class="figure">
      ${m("cards")}<b>${t}</b>${h("of {n} hand solved","of {n} hands solved",o)}
    </p>
    ${t?C(t/o):b("/","play",n("Solve your first hand"))}
  </section>`}function A({streak:t}){return a`<section class="panel stack">
    <p class="figure">${m("flame")}<b>${t}</b>${h("day in a row","days in a row",t)}</p>
    ${b("/daily","calendar",t?n("Daily five"):n("Start a streak"))}
  </section>`}function F({sprints:t},o,r){let i=[...new Set(t.map(R).reverse())],s=o??i[0],c=i.map($=>[$,$]),l=t.filter($=>R($)===s).slice(-Y),v=t.length?a`${N(l)}${O(n("Length"),c,s,r)}`:a`<p class="soft">${n("Run a sprint, and your scores climb across a chart here.")}</p>
        ${b("/sprint","bolt",n("Sprint"))}`;return a`<section class="panel stack">
    <h2>${n("Sprint scores")}</h2>
    ${v}
  </section>`}function Q({levels:t}){let o=Math.max(1,...Object.values(t).map(i=>i.median_ms)),r=i=>{let s=t[i]?.median_ms;return a`<li>
      ${D(i)} ${C((s??0)/o)} <b>${s===void 0?"–":S(s)}</b>
    </li>`};return a`<section class="panel stack">
    <h2>${n("Solve time by level")}</h2>
    <ul class="times">
      ${_.map(r)}
    </ul>
    <p class="soft">${n("The middle time of your recent solves.")}</p>
  </section>`}function U({missed:t,missed_count:o}){let r=t.map(s=>a`<a class="button hand-link" href=${E(s)}>${P(s.cards)}</a>`),i=o?a`<div class="row">${r}</div>
        ${b("/?review=1","restart",h("Practise {n} hand","Practise {n} hands",o))}`:a`<p class="soft">${n("None so far. A hand that you skip waits here until you solve it.")}</p>`;return a`<section class="panel stack">
    <h2>${n("Missed hands")}</h2>
    ${i}
  </section>`}export{lt as open};
