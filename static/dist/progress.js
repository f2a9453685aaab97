import{a as Q}from"./chunk-5C7ZKBSR.js";import{b as z}from"./chunk-OGHI6U6G.js";import{a as W}from"./chunk-QR72F2HO.js";import{a as q}from"./chunk-7KE5TW3W.js";import{b as R}from"./chunk-2BH32IKK.js";import"./chunk-TC77FMDI.js";import{b as j}from"./chunk-AYPLKVLX.js";import{c as F,d as K}from"./chunk-C5YMXCD5.js";import"./chunk-MO3A246D.js";import{a as M}from"./chunk-E4X73JRI.js";import{Da as I,J as a,K as g,L as h,Ma as x,Na as G,Q as m,U as o,W as $,Z as H,_ as L,aa as P,b as A,d as N,ha as B,j as E,ka as C,p as Y,s as D,ya as y,za as k}from"./chunk-4QBJO4GC.js";function rt({album:t,in_album:n}){let e=new Set(n.map(String));return[...new Set(t.map(i=>Math.max(...i.map(Number))))].sort((i,s)=>i-s).map(i=>{let s=t.filter(r=>Math.max(...r.map(Number))===i).map(r=>({cards:r,isCollected:e.has(`${r}`)}));return{highest:i,hands:s,count:s.filter(({isCollected:r})=>r).length}})}var U=({highest:t})=>o("Top card {card}",{card:C[t]??t});function it({hands:t,count:n}){let e=Math.ceil(Math.sqrt(t.length)),c=i=>t.map((s,r)=>r<n===i?`M${r%e} ${Math.floor(r/e)}h.82v.82h-.82z`:"").join("");return a`<svg viewBox="0 0 ${e} ${e}" aria-hidden="true">
    ${g`<path class="gaps" d=${c(!1)} /><path d=${c(!0)} />`}
  </svg>`}function ct(t){let n=t.hands.filter(({isCollected:s})=>!s),e=n[Math.floor(Math.random()*n.length)],c=e?a`<a class="button primary" href="/?cards=${`${e.cards}`}">
        ${m("play")}${o("Play a missing hand")}
      </a>`:a`<p class="good">${m("check")}${o("This page is full!")}</p>`,i=t.hands.filter(({isCollected:s})=>s);P(`${U(t)} · ${t.count}/${t.hands.length}`,a`${c}
      <div class="stickers">
        ${i.map(({cards:s})=>R(s))}${n.map(()=>a`<i></i>`)}
      </div>`)}function J(t){let n=rt(t),e=n.reduce((r,d)=>r+d.count,0),c=$("of {n} hand solved","of {n} hands solved",t.album.length),i=n.map(r=>a`<button type="button" @click=${()=>ct(r)}>
        ${it(r)}${U(r)}<small>${r.count}/${r.hands.length}</small>
      </button>`),s=o("This counts the hands of four cards, from A to K, that you make into 24.");return a`<section class="panel stack album">
    <div class="row spread">
      <h2>${o("Your album")}</h2>
      <p class="figure"><b>${e}</b>${c}</p>
    </div>
    <div class="album-pages">${i}</div>
    ${e?h:a`<p class="soft">${s}</p>`}
  </section>`}var[_,b,v,S,lt,V]=[420,190,30,12,14,26];function X(t){let n=Math.max(...t.map(l=>l.score)),e=Math.max(1,Math.ceil(n/4)),c=l=>v+(_-v-S)*(t.length>1?l/(t.length-1):.5),i=l=>b-V-(b-lt-V)*l/(4*e),s=({at:l})=>new Date(l*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),r=t.map((l,f)=>`${c(f)},${i(l.score)}`).join(" "),d=o("Sprint scores, oldest first: {scores}",{scores:t.map(l=>l.score).join(", ")}),p=[0,1,2,3,4].map(l=>g`<path class="grid" d="M${v} ${i(l*e)}H${_-S}" />
      <text x=${v-8} y=${i(l*e)+4} text-anchor="end">${l*e}</text>`),u=t.map((l,f)=>{let w=l.score===n;return g`<circle class=${w?"best":""} cx=${c(f)} cy=${i(l.score)} r=${w?5.5:3.5}>
      <title>${s(l)}: ${l.score}</title>
    </circle>`});return a`<svg class="chart" viewBox="0 0 ${_} ${b}" role="img" aria-label=${d}>
    ${p}
    <polygon points="${c(0)},${i(0)} ${r} ${c(t.length-1)},${i(0)}" />
    <polyline points=${r} />
    ${u}
    <text x=${v} y=${b-5}>${s(t[0])}</text>
    <text x=${_-S} y=${b-5} text-anchor="end">${s(t[t.length-1])}</text>
  </svg>`}var Z=t=>({newcomer:o("Newcomer"),shuffler:o("Shuffler"),counter:o("Counter"),dealer:o("Dealer"),sharp:o("Card sharp"),strategist:o("Strategist"),magician:o("Magician"),master:o("Master"),grandmaster:o("Grandmaster")})[t],T=t=>a`<i class="bar"><i .style=${`width: ${100*t}%`}></i></i>`;function tt({rank:t,streak:n}){let{points:e,began_at:c,next:i,next_at:s}=t,r=$("{n} point to go","{n} points to go",(s??0)-e),d=i?a`${T((e-c)/((s??1)-c))}
        <p>${o("Next: {name}",{name:Z(i)})} · ${r}</p>`:a`<p>${$("{n} point","{n} points",e)}</p>`,p=$("{n} day in a row","{n} days in a row",n);return a`<section class="rank">
    <span class="medal">${K()}<b aria-hidden="true">${t.number+1}</b></span>
    <div class="grow">
      <h2 class="title">${Z(t.name)}</h2>
      ${d}
      <p class="soft">${o("Harder hands earn more points, and so does solving on your own.")}</p>
    </div>
    ${n?a`<p class="ribbon">${m("flame")}${p}</p>`:h}
  </section>`}function ot({stars:t}){let[[n,e]]=Object.entries(t),[c,i]=[e.reduce((s,r)=>s+r),3*e.length];return a`<section class="panel stack">
    <h2>${o("Your lesson")}</h2>
    <p>${W()[n].idea}</p>
    ${T(c/i)}
    <p class="soft">${o("Stars: {n} of {total}",{n:c,total:i})}</p>
    <a class="button primary large" href=${k(n)}>${m("play")}${y(n)}</a>
  </section>`}var mt=10;function dt({trick:t,tried:n,unaided:e}){let c=Array.from({length:mt},(s,r)=>a`<i class=${r<e?"on":r<n?"tried":""}></i>`),i=n?o("{n} of your last {total}",{n:e,total:n}):o("Not tried yet");return a`<li>
    <a href=${k(t)}>
      <b>${y(t)}</b><span class="strength" role="img" aria-label=${i}>${c}</span>
    </a>
  </li>`}function st({tricks:t,weakest:n}){return a`<section class="panel stack">
    <h2>${o("Your tricks")}</h2>
    <ul class="strengths">
      ${t.map(dt)}
    </ul>
    <p class="soft">${o("A card for each of your last ten tries that you solved on your own.")}</p>
    <a class="button primary large" href="/?trick=${n}">
      ${m("play")}${o("Practise: {name}",{name:y(n)})}
    </a>
  </section>`}var O=({tried:t,unaided:n})=>t?Q(n,t)/100:null;function pt(t,n){return t.hands?n.hands?t.middling_ms&&n.middling_ms&&t.middling_ms<.95*n.middling_ms?o("You are getting faster!"):Math.min(t.tried,n.tried)>=5&&(O(t)??0)>(O(n)??0)+.05?o("You solve more without help!"):t.solved>n.solved?o("More hands than last week!"):o("Every hand helps. Keep going!"):o("Next week you can compare."):o("Play a hand to start this week.")}function ht(t){let{lang:n}=document.documentElement,e=Math.max(1,...t.map(({solved:s})=>s)),c=t.map(({day:s,solved:r})=>{let d=new Date(`${s}T12:00`).toLocaleDateString(n,{weekday:"narrow"});return a`<span><b>${r||""}</b><i .style=${`--share: ${r/e}`}></i>${d}</span>`}),i=o("Hands solved each day, oldest first: {counts}",{counts:t.map(({solved:s})=>s).join(", ")});return a`<div class="days" role="img" aria-label=${i}>${c}</div>`}function nt({this_week:t,last_week:n,days:e}){let c=(s,r)=>a`<tr>
      <th scope="row">${s}</th>
      <td>${r(n)??"–"}</td>
      <td><b>${r(t)??"–"}</b></td>
    </tr>`,{lang:i}=document.documentElement;return a`<section class="panel stack">
    <h2>${pt(t,n)}</h2>
    ${ht(e)}
    <table class="weeks">
      <tr>
        <td></td>
        <th scope="col">${o("The 7 before")}</th>
        <th scope="col">${o("These 7 days")}</th>
      </tr>
      ${c(o("Hands solved"),({solved:s})=>s)}
      ${c(o("On your own"),s=>O(s)?.toLocaleString(i,{style:"percent"}))}
      ${c(o("Time for a typical hand"),({middling_ms:s})=>s&&L(s))}
    </table>
  </section>`}var $t=40,et=({seconds:t,setup:n})=>H(t)+(N(n).toString()?` · ${I(n)}`:""),at=(t,n,e)=>a`<div class="row"><a class="button" href=${t}>${m(n)}${e}</a></div>`;function mo(t){let n=D(B(t),s=>s.type==="error"?x(a`<p class="panel problem" role="alert">${s.message}</p>`):i(s)),e=!!document.body.dataset.className,c=()=>z(o("Erase my history"),o("Your rank, stars, scores and solved hands are deleted from the server. This cannot be undone."),()=>n({type:"erase",...M()}),{whose:F()});function i(s,r){let d=e?a`<p>${o("Your teacher can see your play.")} ${o("Only your teacher can erase it.")}</p>`:h,p=e?h:a`<button type="button" @click=${c}>${m("bin")}${o("Erase")}</button>`,{setup:u,collected:l}=s,f=!u.dealing.pack||l>1&&!E(u);x(a`<div class="columns even">
        <div class="stack across">${tt(s)}${ut(s)}</div>
        ${nt(s)} ${u.dealing.pack?ot(s):st(s)}
        ${f?J(s):h} ${gt(s)}
        ${ft(s,r,w=>i(s,w))}
        <section class="panel stack across">
          <h2>${o("Your data")}</h2>
          <p class="soft">
            ${o("It is kept on this server, with no account. Your key takes it to another device.")}
          </p>
          ${d}
          <div class="row">
            <a class="button" href="/me?own">${m("key")}${o("Your key")}</a>
            <a class="button" href="/history.xlsx" download>${m("download")}${o("Download")}</a>
            ${p}
          </div>
        </section>
      </div>`)}x(G()),n({type:"progress",...M()})}function ut({daily_left:t}){let n=$("Your daily five is still open: {n} hand is left.","Your daily five is still open: {n} hands are left.",t);return t?a`<a class="button" href="/daily">${m("calendar")}${n}</a>`:h}function ft({sprints:t},n,e){let c=[...new Set(t.map(et).reverse())],i=n??c[0],s=c.map(p=>[p,p]),r=t.filter(p=>et(p)===i).slice(-$t),d=t.length?a`${X(r)}${j(o("Length"),s,i,e)}`:a`<p class="soft">${o("Run a sprint, and your scores climb across a chart here.")}</p>
        ${at("/sprint","bolt",o("Sprint"))}`;return a`<section class="panel stack">
    <h2>${o("Sprint scores")}</h2>
    ${d}
  </section>`}function gt({missed:t,missed_count:n,setup:e}){let c=e.dealing.pack?e.dealing:A.dealing,i=t.map(r=>a`<a class="button hand-link" href=${Y(r,"/",c)}>${q(r,t)}</a>`),s=n?a`<div class="row">${i}</div>
        ${at("/?review=1","restart",$("Practise {n} hand","Practise {n} hands",n))}`:a`<p class="soft">${o("None so far. A hand that you skip waits here until you solve it.")}</p>`;return a`<section class="panel stack">
    <h2>${o("Missed hands")}</h2>
    ${s}
  </section>`}export{mo as open};
