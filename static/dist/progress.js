import{a as Q}from"./chunk-5C7ZKBSR.js";import{a as W}from"./chunk-JNS7VYEE.js";import{b as z}from"./chunk-GGLGDQ64.js";import{a as q}from"./chunk-DJJJMRA4.js";import{b as R}from"./chunk-4IOAWBCJ.js";import"./chunk-TEQET4C6.js";import{b as j}from"./chunk-FAUTCFQP.js";import{c as G,d as K}from"./chunk-FFYGJPOJ.js";import"./chunk-TATCKDET.js";import{a as S}from"./chunk-C74Z562F.js";import{Aa as x,Fa as I,J as a,K as g,L as h,Pa as _,Q as d,Qa as F,U as o,W as $,Z as H,_ as L,aa as P,b as N,d as E,ia as B,j as k,la as C,p as Y,s as D,za as y}from"./chunk-7H5E4AG3.js";function rt({album:t,in_album:s}){let e=new Set(s.map(String));return[...new Set(t.map(r=>Math.max(...r.map(Number))))].sort((r,n)=>r-n).map(r=>{let n=t.filter(i=>Math.max(...i.map(Number))===r).map(i=>({cards:i,isCollected:e.has(`${i}`)}));return{highest:r,hands:n,count:n.filter(({isCollected:i})=>i).length}})}var U=({highest:t})=>o("Top card {card}",{card:C[t]??t});function it({hands:t,count:s}){let e=Math.ceil(Math.sqrt(t.length)),c=r=>t.map((n,i)=>i<s===r?`M${i%e} ${Math.floor(i/e)}h.82v.82h-.82z`:"").join("");return a`<svg viewBox="0 0 ${e} ${e}" aria-hidden="true">
    ${g`<path class="gaps" d=${c(!1)} /><path d=${c(!0)} />`}
  </svg>`}function ct(t){let s=t.hands.filter(({isCollected:n})=>!n),e=s[Math.floor(Math.random()*s.length)],c=e?a`<a class="button primary" href="/?cards=${`${e.cards}`}">
        ${d("play")}${o("Play a missing hand")}
      </a>`:a`<p class="good">${d("check")}${o("This page is full!")}</p>`,r=t.hands.filter(({isCollected:n})=>n);P(`${U(t)} · ${t.count}/${t.hands.length}`,a`${c}
      <div class="stickers">
        ${r.map(({cards:n})=>R(n))}${s.map(()=>a`<i></i>`)}
      </div>`)}function J(t){let s=rt(t),e=s.reduce((i,m)=>i+m.count,0),c=$("of {n} hand solved","of {n} hands solved",t.album.length),r=s.map(i=>a`<button type="button" @click=${()=>ct(i)}>
        ${it(i)}${U(i)}<small>${i.count}/${i.hands.length}</small>
      </button>`),n=o("This counts the hands of four cards, from A to K, that you make into 24.");return a`<section class="panel stack album">
    <div class="row spread">
      <h2>${o("Your album")}</h2>
      <p class="figure"><b>${e}</b>${c}</p>
    </div>
    <div class="album-pages">${r}</div>
    ${e?h:a`<p class="soft">${n}</p>`}
  </section>`}var[M,b,v,T,lt,V]=[420,190,30,12,14,26];function X(t){let s=Math.max(...t.map(l=>l.score)),e=Math.max(1,Math.ceil(s/4)),c=l=>v+(M-v-T)*(t.length>1?l/(t.length-1):.5),r=l=>b-V-(b-lt-V)*l/(4*e),n=({at:l})=>new Date(l*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),i=t.map((l,f)=>`${c(f)},${r(l.score)}`).join(" "),m=o("Sprint scores, oldest first: {scores}",{scores:t.map(l=>l.score).join(", ")}),p=[0,1,2,3,4].map(l=>g`<path class="grid" d="M${v} ${r(l*e)}H${M-T}" />
      <text x=${v-8} y=${r(l*e)+4} text-anchor="end">${l*e}</text>`),u=t.map((l,f)=>{let w=l.score===s;return g`<circle class=${w?"best":""} cx=${c(f)} cy=${r(l.score)} r=${w?5.5:3.5}>
      <title>${n(l)}: ${l.score}</title>
    </circle>`});return a`<svg class="chart" viewBox="0 0 ${M} ${b}" role="img" aria-label=${m}>
    ${p}
    <polygon points="${c(0)},${r(0)} ${i} ${c(t.length-1)},${r(0)}" />
    <polyline points=${i} />
    ${u}
    <text x=${v} y=${b-5}>${n(t[0])}</text>
    <text x=${M-T} y=${b-5} text-anchor="end">${n(t[t.length-1])}</text>
  </svg>`}var Z=t=>({newcomer:o("Newcomer"),shuffler:o("Shuffler"),counter:o("Counter"),dealer:o("Dealer"),sharp:o("Card sharp"),strategist:o("Strategist"),magician:o("Magician"),master:o("Master"),grandmaster:o("Grandmaster")})[t],O=t=>a`<i class="bar"><i .style=${`width: ${100*t}%`}></i></i>`;function tt({rank:t,streak:s}){let{points:e,began_at:c,next:r,next_at:n}=t,i=$("{n} point to go","{n} points to go",(n??0)-e),m=r?a`${O((e-c)/((n??1)-c))}
        <p>${o("Next: {name}",{name:Z(r)})} · ${i}</p>`:a`<p>${$("{n} point","{n} points",e)}</p>`,p=$("{n} day in a row","{n} days in a row",s);return a`<section class="rank">
    <span class="medal">${K()}<b aria-hidden="true">${t.number+1}</b></span>
    <div class="grow">
      <h2 class="title">${Z(t.name)}</h2>
      ${m}
      <p class="soft">${o("Harder hands earn more points, and so does solving on your own.")}</p>
    </div>
    ${s?a`<p class="ribbon">${d("flame")}${p}</p>`:h}
  </section>`}function ot({stars:t}){let[[s,e]]=Object.entries(t),[c,r]=[e.reduce((n,i)=>n+i),3*e.length];return a`<section class="panel stack">
    <h2>${o("Your lesson")}</h2>
    <p>${W()[s].idea}</p>
    ${O(c/r)}
    <p class="soft">${o("Stars: {n} of {total}",{n:c,total:r})}</p>
    <a class="button primary large" href=${x(s)}>${d("play")}${y(s)}</a>
  </section>`}var mt=10;function dt({trick:t,tried:s,unaided:e}){let c=Array.from({length:mt},(n,i)=>a`<i class=${i<e?"on":i<s?"tried":""}></i>`),r=s?o("{n} of your last {total}",{n:e,total:s}):o("Not tried yet");return a`<li>
    <a href=${x(t)}>
      <b>${y(t)}</b><span class="strength" role="img" aria-label=${r}>${c}</span>
    </a>
  </li>`}function st({tricks:t,weakest:s}){return a`<section class="panel stack">
    <h2>${o("Your tricks")}</h2>
    <ul class="strengths">
      ${t.map(dt)}
    </ul>
    <p class="soft">${o("A card for each of your last ten tries that you solved on your own.")}</p>
    <a class="button primary large" href="/?trick=${s}">
      ${d("play")}${o("Practise: {name}",{name:y(s)})}
    </a>
  </section>`}var A=({tried:t,unaided:s})=>t?Q(s,t)/100:null;function pt(t,s,e){return t.hands?s.hands?e&&t.middling_ms&&s.middling_ms&&t.middling_ms<.95*s.middling_ms?o("You are getting faster!"):Math.min(t.tried,s.tried)>=5&&(A(t)??0)>(A(s)??0)+.05?o("You solve more without help!"):t.solved>s.solved?o("More hands than last week!"):o("Every hand helps. Keep going!"):o("Next week you can compare."):o("Play a hand to start this week.")}function ht(t){let{lang:s}=document.documentElement,e=Math.max(1,...t.map(({solved:n})=>n)),c=t.map(({day:n,solved:i})=>{let m=new Date(`${n}T12:00`).toLocaleDateString(s,{weekday:"narrow"});return a`<span><b>${i||""}</b><i .style=${`--share: ${i/e}`}></i>${m}</span>`}),r=o("Hands solved each day, oldest first: {counts}",{counts:t.map(({solved:n})=>n).join(", ")});return a`<div class="days" role="img" aria-label=${r}>${c}</div>`}function nt({this_week:t,last_week:s,days:e,setup:c}){let r=!k(c),n=(m,p)=>a`<tr>
      <th scope="row">${m}</th>
      <td>${p(s)??"–"}</td>
      <td><b>${p(t)??"–"}</b></td>
    </tr>`,{lang:i}=document.documentElement;return a`<section class="panel stack">
    <h2>${pt(t,s,r)}</h2>
    ${ht(e)}
    <table class="weeks">
      <tr>
        <td></td>
        <th scope="col">${o("The 7 before")}</th>
        <th scope="col">${o("These 7 days")}</th>
      </tr>
      ${n(o("Hands solved"),({solved:m})=>m)}
      ${n(o("On your own"),m=>A(m)?.toLocaleString(i,{style:"percent"}))}
      ${r?n(o("Time for a typical hand"),({middling_ms:m})=>m&&L(m)):h}
    </table>
  </section>`}var $t=40,et=({seconds:t,setup:s})=>H(t)+(E(s).toString()?` · ${I(s)}`:""),at=(t,s,e)=>a`<div class="row"><a class="button" href=${t}>${d(s)}${e}</a></div>`;function po(t){let s=D(B(t),n=>n.type==="error"?_(a`<p class="panel problem" role="alert">${n.message}</p>`):r(n)),e=!!document.body.dataset.className,c=()=>z(o("Erase my history"),o("Your rank, stars, scores and solved hands are deleted from the server. This cannot be undone."),()=>s({type:"erase",...S()}),{whose:G()});function r(n,i){let m=e?a`<p>${o("Your teacher can see your play.")} ${o("Only your teacher can erase it.")}</p>`:h,p=e?h:a`<button type="button" @click=${c}>${d("bin")}${o("Erase")}</button>`,{setup:u,collected:l}=n,f=!u.dealing.pack||l>1&&!k(u);_(a`<div class="columns even">
        <div class="stack across">${tt(n)}${ut(n)}</div>
        ${nt(n)} ${u.dealing.pack?ot(n):st(n)}
        ${f?J(n):h} ${gt(n)}
        ${ft(n,i,w=>r(n,w))}
        <section class="panel stack across">
          <h2>${o("Your data")}</h2>
          <p class="soft">
            ${o("It is kept on this server, with no account. Your key takes it to another device.")}
          </p>
          ${m}
          <div class="row">
            <a class="button" href="/me?own">${d("key")}${o("Your key")}</a>
            <a class="button" href="/history.xlsx" download>${d("download")}${o("Download")}</a>
            ${p}
          </div>
        </section>
      </div>`)}_(F()),s({type:"progress",...S()})}function ut({daily_left:t}){let s=$("Your daily five is still open: {n} hand is left.","Your daily five is still open: {n} hands are left.",t);return t?a`<a class="button" href="/daily">${d("calendar")}${s}</a>`:h}function ft({sprints:t},s,e){let c=[...new Set(t.map(et).reverse())],r=s??c[0],n=c.map(p=>[p,p]),i=t.filter(p=>et(p)===r).slice(-$t),m=t.length?a`${X(i)}${j(o("Length"),n,r,e)}`:a`<p class="soft">${o("Run a sprint, and your scores climb across a chart here.")}</p>
        ${at("/sprint","bolt",o("Sprint"))}`;return a`<section class="panel stack">
    <h2>${o("Sprint scores")}</h2>
    ${m}
  </section>`}function gt({missed:t,missed_count:s,setup:e}){let c=e.dealing.pack?e.dealing:N.dealing,r=t.map(i=>a`<a class="button hand-link" href=${Y(i,"/",c)}>${q(i,t)}</a>`),n=s?a`<div class="row">${r}</div>
        ${at("/?review=1","restart",$("Practise {n} hand","Practise {n} hands",s))}`:a`<p class="soft">${o("None so far. A hand that you skip waits here until you solve it.")}</p>`;return a`<section class="panel stack">
    <h2>${o("Missed hands")}</h2>
    ${n}
  </section>`}export{po as open};
