import{a as W}from"./chunk-3HXM6YIV.js";import{c as R}from"./chunk-WE5VITQF.js";import{$ as P,B as Y,C as b,D as A,Fa as _,N as D,T as N,X as v,_ as x,ca as C,d as H,ea as B,h as O,k as L,ka as j,la as y,ma as I,p as a,q as u,qa as G,r as p,v as m,x as s,z as h}from"./chunk-EQ5GGWSM.js";function st({album:t,in_album:o}){let r=new Set(o.map(String));return[...new Set(t.map(n=>Math.max(...n)))].sort((n,e)=>n-e).map(n=>{let e=t.filter(c=>Math.max(...c)===n).map(c=>({cards:c,isCollected:r.has(`${c}`)}));return{highest:n,hands:e,count:e.filter(({isCollected:c})=>c).length}})}var F=({highest:t})=>s("Top card {card}",{card:D[t]??t});function ot({hands:t,count:o}){let r=Math.ceil(Math.sqrt(t.length)),i=n=>t.map((e,c)=>c<o===n?`M${c%r} ${Math.floor(c/r)}h.82v.82h-.82z`:"").join("");return a`<svg viewBox="0 0 ${r} ${r}" aria-hidden="true">
    ${u`<path class="gaps" d=${i(!1)} /><path d=${i(!0)} />`}
  </svg>`}function nt(t){let o=t.hands.filter(({isCollected:e})=>!e),r=o[Math.floor(Math.random()*o.length)],i=r?a`<a class="button primary" href="/?cards=${`${r.cards}`}">
        ${m("play")}${s("Play a missing hand")}
      </a>`:a`<p class="good">${m("check")}${s("This page is full!")}</p>`,n=t.hands.filter(({isCollected:e})=>e);A(`${F(t)} · ${t.count}/${t.hands.length}`,a`${i}
      <div class="stickers">
        ${n.map(({cards:e})=>v(e))}${o.map(()=>a`<i></i>`)}
      </div>`)}function K(t){let o=st(t),r=o.reduce((c,d)=>c+d.count,0),i=h("of {n} hand solved","of {n} hands solved",t.album.length),n=o.map(c=>a`<button type="button" @click=${()=>nt(c)}>
        ${ot(c)}${F(c)}<small>${c.count}/${c.hands.length}</small>
      </button>`),e=s("This counts the hands of four cards, from A to K, that you make into 24.");return a`<section class="panel stack album">
    <div class="row spread">
      <h2>${s("Your album")}</h2>
      <p class="figure"><b>${r}</b>${i}</p>
    </div>
    <div class="album-pages">${n}</div>
    ${r?p:a`<p class="soft">${e}</p>`}
  </section>`}var[k,f,g,M,et,U]=[420,190,30,12,14,26];function q(t){let o=Math.max(...t.map(l=>l.score)),r=Math.max(1,Math.ceil(o/4)),i=l=>g+(k-g-M)*(t.length>1?l/(t.length-1):.5),n=l=>f-U-(f-et-U)*l/(4*r),e=({at:l})=>new Date(l*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),c=t.map((l,w)=>`${i(w)},${n(l.score)}`).join(" "),d=s("Sprint scores, oldest first: {scores}",{scores:t.map(l=>l.score).join(", ")}),$=[0,1,2,3,4].map(l=>u`<path class="grid" d="M${g} ${n(l*r)}H${k-M}" />
      <text x=${g-8} y=${n(l*r)+4} text-anchor="end">${l*r}</text>`),tt=t.map((l,w)=>{let E=l.score===o;return u`<circle class=${E?"best":""} cx=${i(w)} cy=${n(l.score)} r=${E?5.5:3.5}>
      <title>${e(l)}: ${l.score}</title>
    </circle>`});return a`<svg class="chart" viewBox="0 0 ${k} ${f}" role="img" aria-label=${d}>
    ${$}
    <polygon points="${i(0)},${n(0)} ${c} ${i(t.length-1)},${n(0)}" />
    <polyline points=${c} />
    ${tt}
    <text x=${g} y=${f-5}>${e(t[0])}</text>
    <text x=${k-M} y=${f-5} text-anchor="end">${e(t[t.length-1])}</text>
  </svg>`}var z=t=>({newcomer:s("Newcomer"),shuffler:s("Shuffler"),counter:s("Counter"),dealer:s("Dealer"),sharp:s("Card sharp"),strategist:s("Strategist"),magician:s("Magician"),master:s("Master"),grandmaster:s("Grandmaster")})[t],S=t=>a`<i class="bar"><i .style=${`width: ${100*t}%`}></i></i>`;function Q({rank:t,streak:o}){let{points:r,began_at:i,next:n,next_at:e}=t,c=h("{n} point to go","{n} points to go",(e??0)-r),d=n?a`${S((r-i)/((e??1)-i))}
        <p>${s("Next: {name}",{name:z(n)})} · ${c}</p>`:a`<p>${h("{n} point","{n} points",r)}</p>`,$=h("{n} day in a row","{n} days in a row",o);return a`<section class="rank">
    <span class="medal">${R()}<b aria-hidden="true">${t.number+1}</b></span>
    <div class="grow">
      <h2 class="title">${z(t.name)}</h2>
      ${d}
      <p class="soft">${s("Harder hands earn more points, and so does solving with no hint.")}</p>
    </div>
    ${o?a`<p class="ribbon">${m("flame")}${$}</p>`:p}
  </section>`}var at=10;function rt({trick:t,tried:o,unaided:r}){let i=Array.from({length:at},(e,c)=>a`<i class=${c<r?"on":c<o?"tried":""}></i>`),n=o?s("{n} of your last {total}",{n:r,total:o}):s("Not tried yet");return a`<li>
    <a href=${P(t)}>
      <b>${x(t)}</b><span class="strength" role="img" aria-label=${n}>${i}</span>
    </a>
  </li>`}function V({tricks:t,weakest:o}){return a`<section class="panel stack">
    <h2>${s("Your tricks")}</h2>
    <ul class="strengths">
      ${t.map(rt)}
    </ul>
    <p class="soft">${s("A card for each of your last ten tries that needed no hint.")}</p>
    <a class="button primary large" href="/?trick=${o}">
      ${m("play")}${s("Practise: {name}",{name:x(o)})}
    </a>
  </section>`}var T=({hands:t,unaided:o})=>t?o/t:null;function it(t,o){return t.hands?o.hands?t.middling_ms&&o.middling_ms&&t.middling_ms<.95*o.middling_ms?s("You are getting faster!"):Math.min(t.hands,o.hands)>=5&&(T(t)??0)>(T(o)??0)+.05?s("You solve more without help!"):t.solved>o.solved?s("More hands than last week!"):s("Every hand helps. Keep going!"):s("Next week you can compare."):s("Play a hand to start this week.")}function ct(t){let{lang:o}=document.documentElement,r=Math.max(1,...t.map(({solved:e})=>e)),i=t.map(({day:e,solved:c})=>{let d=new Date(`${e}T12:00`).toLocaleDateString(o,{weekday:"narrow"});return a`<span><b>${c||""}</b><i .style=${`--share: ${c/r}`}></i>${d}</span>`}),n=s("Hands solved each day, oldest first: {counts}",{counts:t.map(({solved:e})=>e).join(", ")});return a`<div class="days" role="img" aria-label=${n}>${i}</div>`}function J({this_week:t,last_week:o,days:r}){let i=(e,c)=>a`<tr>
      <th scope="row">${e}</th>
      <td>${c(o)??"–"}</td>
      <td><b>${c(t)??"–"}</b></td>
    </tr>`,{lang:n}=document.documentElement;return a`<section class="panel stack">
    <h2>${it(t,o)}</h2>
    ${ct(r)}
    <table class="weeks">
      <tr>
        <td></td>
        <th scope="col">${s("The 7 before")}</th>
        <th scope="col">${s("These 7 days")}</th>
      </tr>
      ${i(s("Hands solved"),({solved:e})=>e)}
      ${i(s("With no hint"),e=>T(e)?.toLocaleString(n,{style:"percent"}))}
      ${i(s("Time for a middling hand"),({middling_ms:e})=>e&&b(e))}
    </table>
  </section>`}var lt=40,X=({seconds:t,setup:o})=>Y(t)+(H(o).toString()?` · ${B(o)}`:""),Z=(t,o,r)=>a`<div class="row"><a class="button" href=${t}>${m(o)}${r}</a></div>`;function Jt(t){let o=G(j(t),n=>n.type==="error"?y(a`<p class="panel problem" role="alert">${n.message}</p>`):i(n)),r=()=>W(s("Erase my history"),s("Your rank, stars, scores and solved hands are deleted from the server. This cannot be undone."),()=>o({type:"erase",..._()}));function i(n,e){y(a`<div class="columns even">
        <div class="stack across">${Q(n)}${mt(n)}</div>
        ${J(n)} ${V(n)} ${K(n)} ${$t(n)}
        ${dt(n,e,c=>i(n,c))} ${ht(n)}
        <section class="panel stack">
          <h2>${s("Your data")}</h2>
          <p class="soft">
            ${s("It is kept on this server, with no account. Your key takes it to another device.")}
          </p>
          <div class="row">
            <a class="button" href="/me">${m("key")}${s("Your key")}</a>
            <a class="button" href="/history.xlsx" download>${m("download")}${s("Download")}</a>
            <button type="button" @click=${r}>${m("bin")}${s("Erase")}</button>
          </div>
        </section>
      </div>`)}y(I()),o({type:"progress",..._()})}function mt({daily_left:t}){let o=h("Your daily five is still open: {n} hand is left.","Your daily five is still open: {n} hands are left.",t);return t?a`<a class="button" href="/daily">${m("calendar")}${o}</a>`:p}function dt({sprints:t},o,r){let i=[...new Set(t.map(X).reverse())],n=o??i[0],e=i.map($=>[$,$]),c=t.filter($=>X($)===n).slice(-lt),d=t.length?a`${q(c)}${N(s("Length"),e,n,r)}`:a`<p class="soft">${s("Run a sprint, and your scores climb across a chart here.")}</p>
        ${Z("/sprint","bolt",s("Sprint"))}`;return a`<section class="panel stack">
    <h2>${s("Sprint scores")}</h2>
    ${d}
  </section>`}function ht({levels:t}){let o=Math.max(1,...Object.values(t).map(i=>i.median_ms)),r=i=>{let n=t[i]?.median_ms;return a`<li>
      ${C(i)} ${S((n??0)/o)} <b>${n===void 0?"–":b(n)}</b>
    </li>`};return a`<section class="panel stack">
    <h2>${s("Solve time by level")}</h2>
    <ul class="times">
      ${O.map(r)}
    </ul>
    <p class="soft">${s("The middle time of your recent solves.")}</p>
  </section>`}function $t({missed:t,missed_count:o}){let r=t.map(n=>a`<a class="button hand-link" href=${L(n)}>${v(n.cards)}</a>`),i=o?a`<div class="row">${r}</div>
        ${Z("/?review=1","restart",h("Practise {n} hand","Practise {n} hands",o))}`:a`<p class="soft">${s("None so far. A hand that you skip waits here until you solve it.")}</p>`;return a`<section class="panel stack">
    <h2>${s("Missed hands")}</h2>
    ${i}
  </section>`}export{Jt as open};
