import{b as R}from"./chunk-ZD6Z5QVB.js";import{b as y}from"./chunk-6S3ULUTB.js";import"./chunk-CFLAOWVU.js";import{b as C}from"./chunk-3CP3247Z.js";import{c as j,d as G}from"./chunk-K6XFHPWI.js";import"./chunk-AYE3RUFG.js";import{a as _}from"./chunk-4RKUK6ZG.js";import{Ba as b,C as e,Ca as I,D as u,E as $,J as m,M as s,O as p,R as Y,S as P,U as A,_ as D,ba as N,c as O,l as E,ma as x,na as B,o as H,sa as L}from"./chunk-TIYSYWX5.js";function tt({album:t,in_album:o}){let a=new Set(o.map(String));return[...new Set(t.map(r=>Math.max(...r)))].sort((r,n)=>r-n).map(r=>{let n=t.filter(i=>Math.max(...i)===r).map(i=>({cards:i,isCollected:a.has(`${i}`)}));return{highest:r,hands:n,count:n.filter(({isCollected:i})=>i).length}})}var F=({highest:t})=>s("Top card {card}",{card:N[t]??t});function ot({hands:t,count:o}){let a=Math.ceil(Math.sqrt(t.length)),c=r=>t.map((n,i)=>i<o===r?`M${i%a} ${Math.floor(i/a)}h.82v.82h-.82z`:"").join("");return e`<svg viewBox="0 0 ${a} ${a}" aria-hidden="true">
    ${u`<path class="gaps" d=${c(!1)} /><path d=${c(!0)} />`}
  </svg>`}function st(t){let o=t.hands.filter(({isCollected:n})=>!n),a=o[Math.floor(Math.random()*o.length)],c=a?e`<a class="button primary" href="/?cards=${`${a.cards}`}">
        ${m("play")}${s("Play a missing hand")}
      </a>`:e`<p class="good">${m("check")}${s("This page is full!")}</p>`,r=t.hands.filter(({isCollected:n})=>n);A(`${F(t)} · ${t.count}/${t.hands.length}`,e`${c}
      <div class="stickers">
        ${r.map(({cards:n})=>y(n))}${o.map(()=>e`<i></i>`)}
      </div>`)}function K(t){let o=tt(t),a=o.reduce((i,d)=>i+d.count,0),c=p("of {n} hand solved","of {n} hands solved",t.album.length),r=o.map(i=>e`<button type="button" @click=${()=>st(i)}>
        ${ot(i)}${F(i)}<small>${i.count}/${i.hands.length}</small>
      </button>`),n=s("This counts the hands of four cards, from A to K, that you make into 24.");return e`<section class="panel stack album">
    <div class="row spread">
      <h2>${s("Your album")}</h2>
      <p class="figure"><b>${a}</b>${c}</p>
    </div>
    <div class="album-pages">${r}</div>
    ${a?$:e`<p class="soft">${n}</p>`}
  </section>`}var[v,f,g,M,nt,W]=[420,190,30,12,14,26];function q(t){let o=Math.max(...t.map(l=>l.score)),a=Math.max(1,Math.ceil(o/4)),c=l=>g+(v-g-M)*(t.length>1?l/(t.length-1):.5),r=l=>f-W-(f-nt-W)*l/(4*a),n=({at:l})=>new Date(l*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),i=t.map((l,k)=>`${c(k)},${r(l.score)}`).join(" "),d=s("Sprint scores, oldest first: {scores}",{scores:t.map(l=>l.score).join(", ")}),h=[0,1,2,3,4].map(l=>u`<path class="grid" d="M${g} ${r(l*a)}H${v-M}" />
      <text x=${g-8} y=${r(l*a)+4} text-anchor="end">${l*a}</text>`),w=t.map((l,k)=>{let T=l.score===o;return u`<circle class=${T?"best":""} cx=${c(k)} cy=${r(l.score)} r=${T?5.5:3.5}>
      <title>${n(l)}: ${l.score}</title>
    </circle>`});return e`<svg class="chart" viewBox="0 0 ${v} ${f}" role="img" aria-label=${d}>
    ${h}
    <polygon points="${c(0)},${r(0)} ${i} ${c(t.length-1)},${r(0)}" />
    <polyline points=${i} />
    ${w}
    <text x=${g} y=${f-5}>${n(t[0])}</text>
    <text x=${v-M} y=${f-5} text-anchor="end">${n(t[t.length-1])}</text>
  </svg>`}var z=t=>({newcomer:s("Newcomer"),shuffler:s("Shuffler"),counter:s("Counter"),dealer:s("Dealer"),sharp:s("Card sharp"),strategist:s("Strategist"),magician:s("Magician"),master:s("Master"),grandmaster:s("Grandmaster")})[t],et=t=>e`<i class="bar"><i .style=${`width: ${100*t}%`}></i></i>`;function Q({rank:t,streak:o}){let{points:a,began_at:c,next:r,next_at:n}=t,i=p("{n} point to go","{n} points to go",(n??0)-a),d=r?e`${et((a-c)/((n??1)-c))}
        <p>${s("Next: {name}",{name:z(r)})} · ${i}</p>`:e`<p>${p("{n} point","{n} points",a)}</p>`,h=p("{n} day in a row","{n} days in a row",o);return e`<section class="rank">
    <span class="medal">${G()}<b aria-hidden="true">${t.number+1}</b></span>
    <div class="grow">
      <h2 class="title">${z(t.name)}</h2>
      ${d}
      <p class="soft">${s("Harder hands earn more points, and so does solving on your own.")}</p>
    </div>
    ${o?e`<p class="ribbon">${m("flame")}${h}</p>`:$}
  </section>`}var at=10;function rt({trick:t,tried:o,unaided:a}){let c=Array.from({length:at},(n,i)=>e`<i class=${i<a?"on":i<o?"tried":""}></i>`),r=o?s("{n} of your last {total}",{n:a,total:o}):s("Not tried yet");return e`<li>
    <a href=${B(t)}>
      <b>${x(t)}</b><span class="strength" role="img" aria-label=${r}>${c}</span>
    </a>
  </li>`}function U({tricks:t,weakest:o}){return e`<section class="panel stack">
    <h2>${s("Your tricks")}</h2>
    <ul class="strengths">
      ${t.map(rt)}
    </ul>
    <p class="soft">${s("A card for each of your last ten tries that you solved on your own.")}</p>
    <a class="button primary large" href="/?trick=${o}">
      ${m("play")}${s("Practise: {name}",{name:x(o)})}
    </a>
  </section>`}var J=(t,o)=>Math.floor((200*t+o)/(2*o));var S=({tried:t,unaided:o})=>t?J(o,t)/100:null;function it(t,o){return t.hands?o.hands?t.middling_ms&&o.middling_ms&&t.middling_ms<.95*o.middling_ms?s("You are getting faster!"):Math.min(t.tried,o.tried)>=5&&(S(t)??0)>(S(o)??0)+.05?s("You solve more without help!"):t.solved>o.solved?s("More hands than last week!"):s("Every hand helps. Keep going!"):s("Next week you can compare."):s("Play a hand to start this week.")}function ct(t){let{lang:o}=document.documentElement,a=Math.max(1,...t.map(({solved:n})=>n)),c=t.map(({day:n,solved:i})=>{let d=new Date(`${n}T12:00`).toLocaleDateString(o,{weekday:"narrow"});return e`<span><b>${i||""}</b><i .style=${`--share: ${i/a}`}></i>${d}</span>`}),r=s("Hands solved each day, oldest first: {counts}",{counts:t.map(({solved:n})=>n).join(", ")});return e`<div class="days" role="img" aria-label=${r}>${c}</div>`}function V({this_week:t,last_week:o,days:a}){let c=(n,i)=>e`<tr>
      <th scope="row">${n}</th>
      <td>${i(o)??"–"}</td>
      <td><b>${i(t)??"–"}</b></td>
    </tr>`,{lang:r}=document.documentElement;return e`<section class="panel stack">
    <h2>${it(t,o)}</h2>
    ${ct(a)}
    <table class="weeks">
      <tr>
        <td></td>
        <th scope="col">${s("The 7 before")}</th>
        <th scope="col">${s("These 7 days")}</th>
      </tr>
      ${c(s("Hands solved"),({solved:n})=>n)}
      ${c(s("On your own"),n=>S(n)?.toLocaleString(r,{style:"percent"}))}
      ${c(s("Time for a typical hand"),({middling_ms:n})=>n&&P(n))}
    </table>
  </section>`}var lt=40,X=({seconds:t,setup:o})=>Y(t)+(O(o).toString()?` · ${L(o)}`:""),Z=(t,o,a)=>e`<div class="row"><a class="button" href=${t}>${m(o)}${a}</a></div>`;function Zt(t){let o=H(D(t),n=>n.type==="error"?b(e`<p class="panel problem" role="alert">${n.message}</p>`):r(n)),a=!!document.body.dataset.className,c=()=>R(s("Erase my history"),s("Your rank, stars, scores and solved hands are deleted from the server. This cannot be undone."),()=>o({type:"erase",..._()}),{whose:j()});function r(n,i){let d=a?e`<p>${s("Your teacher can see your play.")} ${s("Only your teacher can erase it.")}</p>`:$,h=a?$:e`<button type="button" @click=${c}>${m("bin")}${s("Erase")}</button>`;b(e`<div class="columns even">
        <div class="stack across">${Q(n)}${mt(n)}</div>
        ${V(n)} ${U(n)} ${K(n)} ${ht(n)}
        ${dt(n,i,w=>r(n,w))}
        <section class="panel stack across">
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
      </div>`)}b(I()),o({type:"progress",..._()})}function mt({daily_left:t}){let o=p("Your daily five is still open: {n} hand is left.","Your daily five is still open: {n} hands are left.",t);return t?e`<a class="button" href="/daily">${m("calendar")}${o}</a>`:$}function dt({sprints:t},o,a){let c=[...new Set(t.map(X).reverse())],r=o??c[0],n=c.map(h=>[h,h]),i=t.filter(h=>X(h)===r).slice(-lt),d=t.length?e`${q(i)}${C(s("Length"),n,r,a)}`:e`<p class="soft">${s("Run a sprint, and your scores climb across a chart here.")}</p>
        ${Z("/sprint","bolt",s("Sprint"))}`;return e`<section class="panel stack">
    <h2>${s("Sprint scores")}</h2>
    ${d}
  </section>`}function ht({missed:t,missed_count:o}){let a=t.map(r=>e`<a class="button hand-link" href=${E(r)}>${y(r.cards)}</a>`),c=o?e`<div class="row">${a}</div>
        ${Z("/?review=1","restart",p("Practise {n} hand","Practise {n} hands",o))}`:e`<p class="soft">${s("None so far. A hand that you skip waits here until you solve it.")}</p>`;return e`<section class="panel stack">
    <h2>${s("Missed hands")}</h2>
    ${c}
  </section>`}export{Zt as open};
