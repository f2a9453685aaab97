import{b as W}from"./chunk-JRUBXHTF.js";import{c as F,d as K}from"./chunk-5DHSQKXN.js";import{B as $,D as P,E as y,G as A,Ia as M,Q as D,W as N,_ as b,ba as _,ca as B,d as H,fa as C,h as Y,ha as j,k as L,oa as I,pa as v,q as e,qa as G,r as u,s as p,ua as R,x as m,z as s}from"./chunk-XD7IIZB5.js";function nt({album:t,in_album:o}){let r=new Set(o.map(String));return[...new Set(t.map(a=>Math.max(...a)))].sort((a,n)=>a-n).map(a=>{let n=t.filter(i=>Math.max(...i)===a).map(i=>({cards:i,isCollected:r.has(`${i}`)}));return{highest:a,hands:n,count:n.filter(({isCollected:i})=>i).length}})}var q=({highest:t})=>s("Top card {card}",{card:D[t]??t});function et({hands:t,count:o}){let r=Math.ceil(Math.sqrt(t.length)),c=a=>t.map((n,i)=>i<o===a?`M${i%r} ${Math.floor(i/r)}h.82v.82h-.82z`:"").join("");return e`<svg viewBox="0 0 ${r} ${r}" aria-hidden="true">
    ${u`<path class="gaps" d=${c(!1)} /><path d=${c(!0)} />`}
  </svg>`}function at(t){let o=t.hands.filter(({isCollected:n})=>!n),r=o[Math.floor(Math.random()*o.length)],c=r?e`<a class="button primary" href="/?cards=${`${r.cards}`}">
        ${m("play")}${s("Play a missing hand")}
      </a>`:e`<p class="good">${m("check")}${s("This page is full!")}</p>`,a=t.hands.filter(({isCollected:n})=>n);A(`${q(t)} · ${t.count}/${t.hands.length}`,e`${c}
      <div class="stickers">
        ${a.map(({cards:n})=>b(n))}${o.map(()=>e`<i></i>`)}
      </div>`)}function z(t){let o=nt(t),r=o.reduce((i,d)=>i+d.count,0),c=$("of {n} hand solved","of {n} hands solved",t.album.length),a=o.map(i=>e`<button type="button" @click=${()=>at(i)}>
        ${et(i)}${q(i)}<small>${i.count}/${i.hands.length}</small>
      </button>`),n=s("This counts the hands of four cards, from A to K, that you make into 24.");return e`<section class="panel stack album">
    <div class="row spread">
      <h2>${s("Your album")}</h2>
      <p class="figure"><b>${r}</b>${c}</p>
    </div>
    <div class="album-pages">${a}</div>
    ${r?p:e`<p class="soft">${n}</p>`}
  </section>`}var[w,f,g,S,rt,Q]=[420,190,30,12,14,26];function U(t){let o=Math.max(...t.map(l=>l.score)),r=Math.max(1,Math.ceil(o/4)),c=l=>g+(w-g-S)*(t.length>1?l/(t.length-1):.5),a=l=>f-Q-(f-rt-Q)*l/(4*r),n=({at:l})=>new Date(l*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),i=t.map((l,x)=>`${c(x)},${a(l.score)}`).join(" "),d=s("Sprint scores, oldest first: {scores}",{scores:t.map(l=>l.score).join(", ")}),h=[0,1,2,3,4].map(l=>u`<path class="grid" d="M${g} ${a(l*r)}H${w-S}" />
      <text x=${g-8} y=${a(l*r)+4} text-anchor="end">${l*r}</text>`),k=t.map((l,x)=>{let O=l.score===o;return u`<circle class=${O?"best":""} cx=${c(x)} cy=${a(l.score)} r=${O?5.5:3.5}>
      <title>${n(l)}: ${l.score}</title>
    </circle>`});return e`<svg class="chart" viewBox="0 0 ${w} ${f}" role="img" aria-label=${d}>
    ${h}
    <polygon points="${c(0)},${a(0)} ${i} ${c(t.length-1)},${a(0)}" />
    <polyline points=${i} />
    ${k}
    <text x=${g} y=${f-5}>${n(t[0])}</text>
    <text x=${w-S} y=${f-5} text-anchor="end">${n(t[t.length-1])}</text>
  </svg>`}var V=t=>({newcomer:s("Newcomer"),shuffler:s("Shuffler"),counter:s("Counter"),dealer:s("Dealer"),sharp:s("Card sharp"),strategist:s("Strategist"),magician:s("Magician"),master:s("Master"),grandmaster:s("Grandmaster")})[t],T=t=>e`<i class="bar"><i .style=${`width: ${100*t}%`}></i></i>`;function J({rank:t,streak:o}){let{points:r,began_at:c,next:a,next_at:n}=t,i=$("{n} point to go","{n} points to go",(n??0)-r),d=a?e`${T((r-c)/((n??1)-c))}
        <p>${s("Next: {name}",{name:V(a)})} · ${i}</p>`:e`<p>${$("{n} point","{n} points",r)}</p>`,h=$("{n} day in a row","{n} days in a row",o);return e`<section class="rank">
    <span class="medal">${K()}<b aria-hidden="true">${t.number+1}</b></span>
    <div class="grow">
      <h2 class="title">${V(t.name)}</h2>
      ${d}
      <p class="soft">${s("Harder hands earn more points, and so does solving on your own.")}</p>
    </div>
    ${o?e`<p class="ribbon">${m("flame")}${h}</p>`:p}
  </section>`}var it=10;function ct({trick:t,tried:o,unaided:r}){let c=Array.from({length:it},(n,i)=>e`<i class=${i<r?"on":i<o?"tried":""}></i>`),a=o?s("{n} of your last {total}",{n:r,total:o}):s("Not tried yet");return e`<li>
    <a href=${B(t)}>
      <b>${_(t)}</b><span class="strength" role="img" aria-label=${a}>${c}</span>
    </a>
  </li>`}function X({tricks:t,weakest:o}){return e`<section class="panel stack">
    <h2>${s("Your tricks")}</h2>
    <ul class="strengths">
      ${t.map(ct)}
    </ul>
    <p class="soft">${s("A card for each of your last ten tries that you solved on your own.")}</p>
    <a class="button primary large" href="/?trick=${o}">
      ${m("play")}${s("Practise: {name}",{name:_(o)})}
    </a>
  </section>`}var Z=(t,o)=>Math.floor((200*t+o)/(2*o));var E=({tried:t,unaided:o})=>t?Z(o,t)/100:null;function lt(t,o){return t.hands?o.hands?t.middling_ms&&o.middling_ms&&t.middling_ms<.95*o.middling_ms?s("You are getting faster!"):Math.min(t.tried,o.tried)>=5&&(E(t)??0)>(E(o)??0)+.05?s("You solve more without help!"):t.solved>o.solved?s("More hands than last week!"):s("Every hand helps. Keep going!"):s("Next week you can compare."):s("Play a hand to start this week.")}function mt(t){let{lang:o}=document.documentElement,r=Math.max(1,...t.map(({solved:n})=>n)),c=t.map(({day:n,solved:i})=>{let d=new Date(`${n}T12:00`).toLocaleDateString(o,{weekday:"narrow"});return e`<span><b>${i||""}</b><i .style=${`--share: ${i/r}`}></i>${d}</span>`}),a=s("Hands solved each day, oldest first: {counts}",{counts:t.map(({solved:n})=>n).join(", ")});return e`<div class="days" role="img" aria-label=${a}>${c}</div>`}function tt({this_week:t,last_week:o,days:r}){let c=(n,i)=>e`<tr>
      <th scope="row">${n}</th>
      <td>${i(o)??"–"}</td>
      <td><b>${i(t)??"–"}</b></td>
    </tr>`,{lang:a}=document.documentElement;return e`<section class="panel stack">
    <h2>${lt(t,o)}</h2>
    ${mt(r)}
    <table class="weeks">
      <tr>
        <td></td>
        <th scope="col">${s("The 7 before")}</th>
        <th scope="col">${s("These 7 days")}</th>
      </tr>
      ${c(s("Hands solved"),({solved:n})=>n)}
      ${c(s("On your own"),n=>E(n)?.toLocaleString(a,{style:"percent"}))}
      ${c(s("Time for a middling hand"),({middling_ms:n})=>n&&y(n))}
    </table>
  </section>`}var dt=40,ot=({seconds:t,setup:o})=>P(t)+(H(o).toString()?` · ${j(o)}`:""),st=(t,o,r)=>e`<div class="row"><a class="button" href=${t}>${m(o)}${r}</a></div>`;function so(t){let o=R(I(t),n=>n.type==="error"?v(e`<p class="panel problem" role="alert">${n.message}</p>`):a(n)),r=!!document.body.dataset.className,c=()=>W(s("Erase my history"),s("Your rank, stars, scores and solved hands are deleted from the server. This cannot be undone."),()=>o({type:"erase",...M()}),{whose:F()});function a(n,i){let d=r?e`<p>${s("Your teacher can see your play.")} ${s("Only your teacher can erase it.")}</p>`:p,h=r?p:e`<button type="button" @click=${c}>${m("bin")}${s("Erase")}</button>`;v(e`<div class="columns even">
        <div class="stack across">${J(n)}${ht(n)}</div>
        ${tt(n)} ${X(n)} ${z(n)} ${ut(n)}
        ${$t(n,i,k=>a(n,k))} ${pt(n)}
        <section class="panel stack">
          <h2>${s("Your data")}</h2>
          <p class="soft">
            ${s("It is kept on this server, with no account. Your key takes it to another device.")}
          </p>
          ${d}
          <div class="row">
            <a class="button" href="/me?own">${m("key")}${s("Your key")}</a>
            <a class="button" href="/history.xlsx" download>${m("download")}${s("Download")}</a>
            ${h}
          </div>
        </section>
      </div>`)}v(G()),o({type:"progress",...M()})}function ht({daily_left:t}){let o=$("Your daily five is still open: {n} hand is left.","Your daily five is still open: {n} hands are left.",t);return t?e`<a class="button" href="/daily">${m("calendar")}${o}</a>`:p}function $t({sprints:t},o,r){let c=[...new Set(t.map(ot).reverse())],a=o??c[0],n=c.map(h=>[h,h]),i=t.filter(h=>ot(h)===a).slice(-dt),d=t.length?e`${U(i)}${N(s("Length"),n,a,r)}`:e`<p class="soft">${s("Run a sprint, and your scores climb across a chart here.")}</p>
        ${st("/sprint","bolt",s("Sprint"))}`;return e`<section class="panel stack">
    <h2>${s("Sprint scores")}</h2>
    ${d}
  </section>`}function pt({levels:t}){let o=Math.max(1,...Object.values(t).map(c=>c.median_ms)),r=c=>{let a=t[c]?.median_ms;return e`<li>
      ${C(c)} ${T((a??0)/o)} <b>${a===void 0?"–":y(a)}</b>
    </li>`};return e`<section class="panel stack">
    <h2>${s("Solve time by level")}</h2>
    <ul class="times">
      ${Y.map(r)}
    </ul>
    <p class="soft">${s("The middle time of your recent solves.")}</p>
  </section>`}function ut({missed:t,missed_count:o}){let r=t.map(a=>e`<a class="button hand-link" href=${L(a)}>${b(a.cards)}</a>`),c=o?e`<div class="row">${r}</div>
        ${st("/?review=1","restart",$("Practise {n} hand","Practise {n} hands",o))}`:e`<p class="soft">${s("None so far. A hand that you skip waits here until you solve it.")}</p>`;return e`<section class="panel stack">
    <h2>${s("Missed hands")}</h2>
    ${c}
  </section>`}export{so as open};
