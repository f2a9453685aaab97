import{b as q}from"./chunk-YNQXW2IM.js";import{a as W}from"./chunk-UED72JCL.js";import{b as x}from"./chunk-R5LV2SWT.js";import"./chunk-WJ5ECHJA.js";import{b as R}from"./chunk-SQ3HMFLU.js";import{c as F,d as K}from"./chunk-EC7E4QNY.js";import"./chunk-HGZZRZ3M.js";import{a as T}from"./chunk-Y7SQJPNG.js";import{H as e,I as g,J as h,Ja as _,Ka as G,O as m,R as s,T as $,W as L,X as P,Z as B,b as S,d as E,ea as C,ha as I,j as Y,p as D,s as H,ua as y,va as w,za as j}from"./chunk-I7XFHOGP.js";function at({album:t,in_album:o}){let a=new Set(o.map(String));return[...new Set(t.map(i=>Math.max(...i.map(Number))))].sort((i,n)=>i-n).map(i=>{let n=t.filter(r=>Math.max(...r.map(Number))===i).map(r=>({cards:r,isCollected:a.has(`${r}`)}));return{highest:i,hands:n,count:n.filter(({isCollected:r})=>r).length}})}var z=({highest:t})=>s("Top card {card}",{card:I[t]??t});function rt({hands:t,count:o}){let a=Math.ceil(Math.sqrt(t.length)),c=i=>t.map((n,r)=>r<o===i?`M${r%a} ${Math.floor(r/a)}h.82v.82h-.82z`:"").join("");return e`<svg viewBox="0 0 ${a} ${a}" aria-hidden="true">
    ${g`<path class="gaps" d=${c(!1)} /><path d=${c(!0)} />`}
  </svg>`}function it(t){let o=t.hands.filter(({isCollected:n})=>!n),a=o[Math.floor(Math.random()*o.length)],c=a?e`<a class="button primary" href="/?cards=${`${a.cards}`}">
        ${m("play")}${s("Play a missing hand")}
      </a>`:e`<p class="good">${m("check")}${s("This page is full!")}</p>`,i=t.hands.filter(({isCollected:n})=>n);B(`${z(t)} · ${t.count}/${t.hands.length}`,e`${c}
      <div class="stickers">
        ${i.map(({cards:n})=>x(n))}${o.map(()=>e`<i></i>`)}
      </div>`)}function Q(t){let o=at(t),a=o.reduce((r,d)=>r+d.count,0),c=$("of {n} hand solved","of {n} hands solved",t.album.length),i=o.map(r=>e`<button type="button" @click=${()=>it(r)}>
        ${rt(r)}${z(r)}<small>${r.count}/${r.hands.length}</small>
      </button>`),n=s("This counts the hands of four cards, from A to K, that you make into 24.");return e`<section class="panel stack album">
    <div class="row spread">
      <h2>${s("Your album")}</h2>
      <p class="figure"><b>${a}</b>${c}</p>
    </div>
    <div class="album-pages">${i}</div>
    ${a?h:e`<p class="soft">${n}</p>`}
  </section>`}var[M,b,v,O,ct,U]=[420,190,30,12,14,26];function J(t){let o=Math.max(...t.map(l=>l.score)),a=Math.max(1,Math.ceil(o/4)),c=l=>v+(M-v-O)*(t.length>1?l/(t.length-1):.5),i=l=>b-U-(b-ct-U)*l/(4*a),n=({at:l})=>new Date(l*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),r=t.map((l,f)=>`${c(f)},${i(l.score)}`).join(" "),d=s("Sprint scores, oldest first: {scores}",{scores:t.map(l=>l.score).join(", ")}),p=[0,1,2,3,4].map(l=>g`<path class="grid" d="M${v} ${i(l*a)}H${M-O}" />
      <text x=${v-8} y=${i(l*a)+4} text-anchor="end">${l*a}</text>`),u=t.map((l,f)=>{let k=l.score===o;return g`<circle class=${k?"best":""} cx=${c(f)} cy=${i(l.score)} r=${k?5.5:3.5}>
      <title>${n(l)}: ${l.score}</title>
    </circle>`});return e`<svg class="chart" viewBox="0 0 ${M} ${b}" role="img" aria-label=${d}>
    ${p}
    <polygon points="${c(0)},${i(0)} ${r} ${c(t.length-1)},${i(0)}" />
    <polyline points=${r} />
    ${u}
    <text x=${v} y=${b-5}>${n(t[0])}</text>
    <text x=${M-O} y=${b-5} text-anchor="end">${n(t[t.length-1])}</text>
  </svg>`}var V=t=>({newcomer:s("Newcomer"),shuffler:s("Shuffler"),counter:s("Counter"),dealer:s("Dealer"),sharp:s("Card sharp"),strategist:s("Strategist"),magician:s("Magician"),master:s("Master"),grandmaster:s("Grandmaster")})[t],A=t=>e`<i class="bar"><i .style=${`width: ${100*t}%`}></i></i>`;function X({rank:t,streak:o}){let{points:a,began_at:c,next:i,next_at:n}=t,r=$("{n} point to go","{n} points to go",(n??0)-a),d=i?e`${A((a-c)/((n??1)-c))}
        <p>${s("Next: {name}",{name:V(i)})} · ${r}</p>`:e`<p>${$("{n} point","{n} points",a)}</p>`,p=$("{n} day in a row","{n} days in a row",o);return e`<section class="rank">
    <span class="medal">${K()}<b aria-hidden="true">${t.number+1}</b></span>
    <div class="grow">
      <h2 class="title">${V(t.name)}</h2>
      ${d}
      <p class="soft">${s("Harder hands earn more points, and so does solving on your own.")}</p>
    </div>
    ${o?e`<p class="ribbon">${m("flame")}${p}</p>`:h}
  </section>`}function Z({stars:t}){let[[o,a]]=Object.entries(t),[c,i]=[a.reduce((n,r)=>n+r),3*a.length];return e`<section class="panel stack">
    <h2>${s("Your lesson")}</h2>
    <p>${W()[o].idea}</p>
    ${A(c/i)}
    <p class="soft">${s("Stars: {n} of {total}",{n:c,total:i})}</p>
    <a class="button primary large" href=${w(o)}>${m("play")}${y(o)}</a>
  </section>`}var lt=10;function mt({trick:t,tried:o,unaided:a}){let c=Array.from({length:lt},(n,r)=>e`<i class=${r<a?"on":r<o?"tried":""}></i>`),i=o?s("{n} of your last {total}",{n:a,total:o}):s("Not tried yet");return e`<li>
    <a href=${w(t)}>
      <b>${y(t)}</b><span class="strength" role="img" aria-label=${i}>${c}</span>
    </a>
  </li>`}function tt({tricks:t,weakest:o}){return e`<section class="panel stack">
    <h2>${s("Your tricks")}</h2>
    <ul class="strengths">
      ${t.map(mt)}
    </ul>
    <p class="soft">${s("A card for each of your last ten tries that you solved on your own.")}</p>
    <a class="button primary large" href="/?trick=${o}">
      ${m("play")}${s("Practise: {name}",{name:y(o)})}
    </a>
  </section>`}var ot=(t,o)=>Math.floor((200*t+o)/(2*o));var N=({tried:t,unaided:o})=>t?ot(o,t)/100:null;function dt(t,o){return t.hands?o.hands?t.middling_ms&&o.middling_ms&&t.middling_ms<.95*o.middling_ms?s("You are getting faster!"):Math.min(t.tried,o.tried)>=5&&(N(t)??0)>(N(o)??0)+.05?s("You solve more without help!"):t.solved>o.solved?s("More hands than last week!"):s("Every hand helps. Keep going!"):s("Next week you can compare."):s("Play a hand to start this week.")}function pt(t){let{lang:o}=document.documentElement,a=Math.max(1,...t.map(({solved:n})=>n)),c=t.map(({day:n,solved:r})=>{let d=new Date(`${n}T12:00`).toLocaleDateString(o,{weekday:"narrow"});return e`<span><b>${r||""}</b><i .style=${`--share: ${r/a}`}></i>${d}</span>`}),i=s("Hands solved each day, oldest first: {counts}",{counts:t.map(({solved:n})=>n).join(", ")});return e`<div class="days" role="img" aria-label=${i}>${c}</div>`}function st({this_week:t,last_week:o,days:a}){let c=(n,r)=>e`<tr>
      <th scope="row">${n}</th>
      <td>${r(o)??"–"}</td>
      <td><b>${r(t)??"–"}</b></td>
    </tr>`,{lang:i}=document.documentElement;return e`<section class="panel stack">
    <h2>${dt(t,o)}</h2>
    ${pt(a)}
    <table class="weeks">
      <tr>
        <td></td>
        <th scope="col">${s("The 7 before")}</th>
        <th scope="col">${s("These 7 days")}</th>
      </tr>
      ${c(s("Hands solved"),({solved:n})=>n)}
      ${c(s("On your own"),n=>N(n)?.toLocaleString(i,{style:"percent"}))}
      ${c(s("Time for a typical hand"),({middling_ms:n})=>n&&P(n))}
    </table>
  </section>`}var ht=40,nt=({seconds:t,setup:o})=>L(t)+(E(o).toString()?` · ${j(o)}`:""),et=(t,o,a)=>e`<div class="row"><a class="button" href=${t}>${m(o)}${a}</a></div>`;function mo(t){let o=H(C(t),n=>n.type==="error"?_(e`<p class="panel problem" role="alert">${n.message}</p>`):i(n)),a=!!document.body.dataset.className,c=()=>q(s("Erase my history"),s("Your rank, stars, scores and solved hands are deleted from the server. This cannot be undone."),()=>o({type:"erase",...T()}),{whose:F()});function i(n,r){let d=a?e`<p>${s("Your teacher can see your play.")} ${s("Only your teacher can erase it.")}</p>`:h,p=a?h:e`<button type="button" @click=${c}>${m("bin")}${s("Erase")}</button>`,{setup:u,collected:l}=n,f=!u.dealing.pack||l>1&&!Y(u);_(e`<div class="columns even">
        <div class="stack across">${X(n)}${$t(n)}</div>
        ${st(n)} ${u.dealing.pack?Z(n):tt(n)}
        ${f?Q(n):h} ${ft(n)}
        ${ut(n,r,k=>i(n,k))}
        <section class="panel stack across">
          <h2>${s("Your data")}</h2>
          <p class="soft">
            ${s("It is kept on this server, with no account. Your key takes it to another device.")}
          </p>
          ${d}
          <div class="row">
            <a class="button" href="/me?own">${m("key")}${s("Your key")}</a>
            <a class="button" href="/history.xlsx" download>${m("download")}${s("Download")}</a>
            ${p}
          </div>
        </section>
      </div>`)}_(G()),o({type:"progress",...T()})}function $t({daily_left:t}){let o=$("Your daily five is still open: {n} hand is left.","Your daily five is still open: {n} hands are left.",t);return t?e`<a class="button" href="/daily">${m("calendar")}${o}</a>`:h}function ut({sprints:t},o,a){let c=[...new Set(t.map(nt).reverse())],i=o??c[0],n=c.map(p=>[p,p]),r=t.filter(p=>nt(p)===i).slice(-ht),d=t.length?e`${J(r)}${R(s("Length"),n,i,a)}`:e`<p class="soft">${s("Run a sprint, and your scores climb across a chart here.")}</p>
        ${et("/sprint","bolt",s("Sprint"))}`;return e`<section class="panel stack">
    <h2>${s("Sprint scores")}</h2>
    ${d}
  </section>`}function ft({missed:t,missed_count:o,setup:a}){let c=a.dealing.pack?a.dealing:S.dealing,i=t.map(r=>{let{target:d}=r.rules,p=d===S.rules.target?h:e`<b translate="no">→ ${d}</b>`;return e`<a class="button hand-link" href=${D(r,"/",c)}
      >${x(r.cards)}${p}</a
    >`}),n=o?e`<div class="row">${i}</div>
        ${et("/?review=1","restart",$("Practise {n} hand","Practise {n} hands",o))}`:e`<p class="soft">${s("None so far. A hand that you skip waits here until you solve it.")}</p>`;return e`<section class="panel stack">
    <h2>${s("Missed hands")}</h2>
    ${n}
  </section>`}export{mo as open};
