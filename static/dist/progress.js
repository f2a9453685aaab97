import{a as j}from"./chunk-BXZI3SMY.js";import{Q as O,U as E,Y as H,_ as D,d as T,da as I,ea as f,fa as P,h as S,ha as Y,j as _,n as a,o as k,p as w,s as m,u as e,w as p,y as L,z as M}from"./chunk-ZF7GXBGV.js";var[u,d,h,x,G,B]=[420,190,30,12,14,26];function C(t){let o=Math.max(...t.map(n=>n.score)),i=Math.max(1,Math.ceil(o/4)),r=n=>h+(u-h-x)*(t.length>1?n/(t.length-1):.5),s=n=>d-B-(d-G-B)*n/(4*i),c=({at:n})=>new Date(n*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),l=t.map((n,b)=>`${r(b)},${s(n.score)}`).join(" "),v=e("Sprint scores, oldest first: {scores}",{scores:t.map(n=>n.score).join(", ")}),$=[0,1,2,3,4].map(n=>k`<path class="grid" d="M${h} ${s(n*i)}H${u-x}" />
      <text x=${h-8} y=${s(n*i)+4} text-anchor="end">${n*i}</text>`),A=t.map((n,b)=>{let g=n.score===o;return k`<circle class=${g?"best":""} cx=${r(b)} cy=${s(n.score)} r=${g?5.5:3.5}>
      <title>${c(n)}: ${n.score}</title>
    </circle>`});return a`<svg class="chart" viewBox="0 0 ${u} ${d}" role="img" aria-label=${v}>
    ${$}
    <polygon points="${r(0)},${s(0)} ${l} ${r(t.length-1)},${s(0)}" />
    <polyline points=${l} />
    ${A}
    <text x=${h} y=${d-5}>${c(t[0])}</text>
    <text x=${u-x} y=${d-5} text-anchor="end">${c(t[t.length-1])}</text>
  </svg>`}var W=40,N=({seconds:t,setup:o})=>L(t)+(T(o).toString()?` · ${D(o)}`:""),R=t=>a`<i class="bar"><i .style=${`width: ${100*t}%`}></i></i>`,y=(t,o,i)=>a`<div class="row"><a class="button primary" href=${t}>${m(o)}${i}</a></div>`;function $t(t){let o=Y(I(t),s=>s.type==="error"?f(a`<p class="panel problem" role="alert">${s.message}</p>`):r(s)),i=()=>j(e("Erase my history"),e("Your scores, streak and solved hands are deleted from the server. This cannot be undone."),()=>o({type:"erase"}));function r(s,c){f(a`<div class="columns even">
        ${z(s)} ${F(s)}
        ${K(s,c,l=>r(s,l))} ${Q(s)} ${U(s)}
        <section class="panel stack">
          <h2>${e("Your data")}</h2>
          <p class="soft">${e("It is kept on this server with no name or account, tied to this browser.")}</p>
          <div class="row">
            <a class="button" href="/history.xlsx" download>${m("download")}${e("Download")}</a>
            <button type="button" @click=${i}>${m("bin")}${e("Erase")}</button>
          </div>
        </section>
      </div>`)}f(P()),o({type:"progress",utc_offset_minutes:-new Date().getTimezoneOffset()})}function z({collected:t,hands:o,has_solved:i}){let r=e("This counts the hands of four cards, from A to K, that you make into 24.");return a`<section class="panel stack">
    <p class="figure">
      ${m("cards")}<b>${t}</b>${p("of {n} hand solved","of {n} hands solved",o)}
    </p>
    ${i?R(t/o):y("/","play",e("Solve your first hand"))}
    ${i&&!t?a`<p class="soft">${r}</p>`:w}
  </section>`}function F({streak:t,daily_left:o}){let i=p("Your daily five is still open: {n} hand is left.","Your daily five is still open: {n} hands are left.",o);return a`<section class="panel stack">
    <p class="figure">${m("flame")}<b>${t}</b>${p("day in a row","days in a row",t)}</p>
    ${o?a`<p>${i}</p>`:w}
    ${y("/daily","calendar",t||o?e("Daily five"):e("Start a streak"))}
  </section>`}function K({sprints:t},o,i){let r=[...new Set(t.map(N).reverse())],s=o??r[0],c=r.map($=>[$,$]),l=t.filter($=>N($)===s).slice(-W),v=t.length?a`${C(l)}${O(e("Length"),c,s,i)}`:a`<p class="soft">${e("Run a sprint, and your scores climb across a chart here.")}</p>
        ${y("/sprint","bolt",e("Sprint"))}`;return a`<section class="panel stack">
    <h2>${e("Sprint scores")}</h2>
    ${v}
  </section>`}function Q({levels:t}){let o=Math.max(1,...Object.values(t).map(r=>r.median_ms)),i=r=>{let s=t[r]?.median_ms;return a`<li>
      ${H(r)} ${R((s??0)/o)} <b>${s===void 0?"–":M(s)}</b>
    </li>`};return a`<section class="panel stack">
    <h2>${e("Solve time by level")}</h2>
    <ul class="times">
      ${S.map(i)}
    </ul>
    <p class="soft">${e("The middle time of your recent solves.")}</p>
  </section>`}function U({missed:t,missed_count:o}){let i=t.map(s=>a`<a class="button hand-link" href=${_(s)}>${E(s.cards)}</a>`),r=o?a`<div class="row">${i}</div>
        ${y("/?review=1","restart",p("Practise {n} hand","Practise {n} hands",o))}`:a`<p class="soft">${e("None so far. A hand that you skip waits here until you solve it.")}</p>`;return a`<section class="panel stack">
    <h2>${e("Missed hands")}</h2>
    ${r}
  </section>`}export{$t as open};
