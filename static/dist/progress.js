import{b as z}from"./chunk-B352FWYW.js";import{a as W}from"./chunk-C3C7UYOL.js";import{a as q}from"./chunk-AI4WJ2AF.js";import{b as R}from"./chunk-ZXGRKRLS.js";import"./chunk-XBLVARWS.js";import{b as j}from"./chunk-EMYI24BR.js";import{c as F,d as K}from"./chunk-POMK7VVG.js";import"./chunk-3DDMSMXD.js";import{a as M}from"./chunk-X3EJGSQK.js";import{Da as I,J as a,K as g,L as h,Ma as x,Na as G,Q as m,U as s,W as $,Z as H,_ as L,aa as P,b as A,d as N,ha as B,j as E,ka as C,p as Y,s as D,ya as y,za as w}from"./chunk-TWAGATZM.js";function rt({album:t,in_album:o}){let e=new Set(o.map(String));return[...new Set(t.map(i=>Math.max(...i.map(Number))))].sort((i,n)=>i-n).map(i=>{let n=t.filter(r=>Math.max(...r.map(Number))===i).map(r=>({cards:r,isCollected:e.has(`${r}`)}));return{highest:i,hands:n,count:n.filter(({isCollected:r})=>r).length}})}var Q=({highest:t})=>s("Top card {card}",{card:C[t]??t});function it({hands:t,count:o}){let e=Math.ceil(Math.sqrt(t.length)),c=i=>t.map((n,r)=>r<o===i?`M${r%e} ${Math.floor(r/e)}h.82v.82h-.82z`:"").join("");return a`<svg viewBox="0 0 ${e} ${e}" aria-hidden="true">
    ${g`<path class="gaps" d=${c(!1)} /><path d=${c(!0)} />`}
  </svg>`}function ct(t){let o=t.hands.filter(({isCollected:n})=>!n),e=o[Math.floor(Math.random()*o.length)],c=e?a`<a class="button primary" href="/?cards=${`${e.cards}`}">
        ${m("play")}${s("Play a missing hand")}
      </a>`:a`<p class="good">${m("check")}${s("This page is full!")}</p>`,i=t.hands.filter(({isCollected:n})=>n);P(`${Q(t)} · ${t.count}/${t.hands.length}`,a`${c}
      <div class="stickers">
        ${i.map(({cards:n})=>R(n))}${o.map(()=>a`<i></i>`)}
      </div>`)}function U(t){let o=rt(t),e=o.reduce((r,d)=>r+d.count,0),c=$("of {n} hand solved","of {n} hands solved",t.album.length),i=o.map(r=>a`<button type="button" @click=${()=>ct(r)}>
        ${it(r)}${Q(r)}<small>${r.count}/${r.hands.length}</small>
      </button>`),n=s("This counts the hands of four cards, from A to K, that you make into 24.");return a`<section class="panel stack album">
    <div class="row spread">
      <h2>${s("Your album")}</h2>
      <p class="figure"><b>${e}</b>${c}</p>
    </div>
    <div class="album-pages">${i}</div>
    ${e?h:a`<p class="soft">${n}</p>`}
  </section>`}var[_,b,v,S,lt,J]=[420,190,30,12,14,26];function V(t){let o=Math.max(...t.map(l=>l.score)),e=Math.max(1,Math.ceil(o/4)),c=l=>v+(_-v-S)*(t.length>1?l/(t.length-1):.5),i=l=>b-J-(b-lt-J)*l/(4*e),n=({at:l})=>new Date(l*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),r=t.map((l,f)=>`${c(f)},${i(l.score)}`).join(" "),d=s("Sprint scores, oldest first: {scores}",{scores:t.map(l=>l.score).join(", ")}),p=[0,1,2,3,4].map(l=>g`<path class="grid" d="M${v} ${i(l*e)}H${_-S}" />
      <text x=${v-8} y=${i(l*e)+4} text-anchor="end">${l*e}</text>`),u=t.map((l,f)=>{let k=l.score===o;return g`<circle class=${k?"best":""} cx=${c(f)} cy=${i(l.score)} r=${k?5.5:3.5}>
      <title>${n(l)}: ${l.score}</title>
    </circle>`});return a`<svg class="chart" viewBox="0 0 ${_} ${b}" role="img" aria-label=${d}>
    ${p}
    <polygon points="${c(0)},${i(0)} ${r} ${c(t.length-1)},${i(0)}" />
    <polyline points=${r} />
    ${u}
    <text x=${v} y=${b-5}>${n(t[0])}</text>
    <text x=${_-S} y=${b-5} text-anchor="end">${n(t[t.length-1])}</text>
  </svg>`}var X=t=>({newcomer:s("Newcomer"),shuffler:s("Shuffler"),counter:s("Counter"),dealer:s("Dealer"),sharp:s("Card sharp"),strategist:s("Strategist"),magician:s("Magician"),master:s("Master"),grandmaster:s("Grandmaster")})[t],T=t=>a`<i class="bar"><i .style=${`width: ${100*t}%`}></i></i>`;function Z({rank:t,streak:o}){let{points:e,began_at:c,next:i,next_at:n}=t,r=$("{n} point to go","{n} points to go",(n??0)-e),d=i?a`${T((e-c)/((n??1)-c))}
        <p>${s("Next: {name}",{name:X(i)})} · ${r}</p>`:a`<p>${$("{n} point","{n} points",e)}</p>`,p=$("{n} day in a row","{n} days in a row",o);return a`<section class="rank">
    <span class="medal">${K()}<b aria-hidden="true">${t.number+1}</b></span>
    <div class="grow">
      <h2 class="title">${X(t.name)}</h2>
      ${d}
      <p class="soft">${s("Harder hands earn more points, and so does solving on your own.")}</p>
    </div>
    ${o?a`<p class="ribbon">${m("flame")}${p}</p>`:h}
  </section>`}function tt({stars:t}){let[[o,e]]=Object.entries(t),[c,i]=[e.reduce((n,r)=>n+r),3*e.length];return a`<section class="panel stack">
    <h2>${s("Your lesson")}</h2>
    <p>${W()[o].idea}</p>
    ${T(c/i)}
    <p class="soft">${s("Stars: {n} of {total}",{n:c,total:i})}</p>
    <a class="button primary large" href=${w(o)}>${m("play")}${y(o)}</a>
  </section>`}var mt=10;function dt({trick:t,tried:o,unaided:e}){let c=Array.from({length:mt},(n,r)=>a`<i class=${r<e?"on":r<o?"tried":""}></i>`),i=o?s("{n} of your last {total}",{n:e,total:o}):s("Not tried yet");return a`<li>
    <a href=${w(t)}>
      <b>${y(t)}</b><span class="strength" role="img" aria-label=${i}>${c}</span>
    </a>
  </li>`}function ot({tricks:t,weakest:o}){return a`<section class="panel stack">
    <h2>${s("Your tricks")}</h2>
    <ul class="strengths">
      ${t.map(dt)}
    </ul>
    <p class="soft">${s("A card for each of your last ten tries that you solved on your own.")}</p>
    <a class="button primary large" href="/?trick=${o}">
      ${m("play")}${s("Practise: {name}",{name:y(o)})}
    </a>
  </section>`}var st=(t,o)=>Math.floor((200*t+o)/(2*o));var O=({tried:t,unaided:o})=>t?st(o,t)/100:null;function pt(t,o){return t.hands?o.hands?t.middling_ms&&o.middling_ms&&t.middling_ms<.95*o.middling_ms?s("You are getting faster!"):Math.min(t.tried,o.tried)>=5&&(O(t)??0)>(O(o)??0)+.05?s("You solve more without help!"):t.solved>o.solved?s("More hands than last week!"):s("Every hand helps. Keep going!"):s("Next week you can compare."):s("Play a hand to start this week.")}function ht(t){let{lang:o}=document.documentElement,e=Math.max(1,...t.map(({solved:n})=>n)),c=t.map(({day:n,solved:r})=>{let d=new Date(`${n}T12:00`).toLocaleDateString(o,{weekday:"narrow"});return a`<span><b>${r||""}</b><i .style=${`--share: ${r/e}`}></i>${d}</span>`}),i=s("Hands solved each day, oldest first: {counts}",{counts:t.map(({solved:n})=>n).join(", ")});return a`<div class="days" role="img" aria-label=${i}>${c}</div>`}function nt({this_week:t,last_week:o,days:e}){let c=(n,r)=>a`<tr>
      <th scope="row">${n}</th>
      <td>${r(o)??"–"}</td>
      <td><b>${r(t)??"–"}</b></td>
    </tr>`,{lang:i}=document.documentElement;return a`<section class="panel stack">
    <h2>${pt(t,o)}</h2>
    ${ht(e)}
    <table class="weeks">
      <tr>
        <td></td>
        <th scope="col">${s("The 7 before")}</th>
        <th scope="col">${s("These 7 days")}</th>
      </tr>
      ${c(s("Hands solved"),({solved:n})=>n)}
      ${c(s("On your own"),n=>O(n)?.toLocaleString(i,{style:"percent"}))}
      ${c(s("Time for a typical hand"),({middling_ms:n})=>n&&L(n))}
    </table>
  </section>`}var $t=40,et=({seconds:t,setup:o})=>H(t)+(N(o).toString()?` · ${I(o)}`:""),at=(t,o,e)=>a`<div class="row"><a class="button" href=${t}>${m(o)}${e}</a></div>`;function po(t){let o=D(B(t),n=>n.type==="error"?x(a`<p class="panel problem" role="alert">${n.message}</p>`):i(n)),e=!!document.body.dataset.className,c=()=>z(s("Erase my history"),s("Your rank, stars, scores and solved hands are deleted from the server. This cannot be undone."),()=>o({type:"erase",...M()}),{whose:F()});function i(n,r){let d=e?a`<p>${s("Your teacher can see your play.")} ${s("Only your teacher can erase it.")}</p>`:h,p=e?h:a`<button type="button" @click=${c}>${m("bin")}${s("Erase")}</button>`,{setup:u,collected:l}=n,f=!u.dealing.pack||l>1&&!E(u);x(a`<div class="columns even">
        <div class="stack across">${Z(n)}${ut(n)}</div>
        ${nt(n)} ${u.dealing.pack?tt(n):ot(n)}
        ${f?U(n):h} ${gt(n)}
        ${ft(n,r,k=>i(n,k))}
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
      </div>`)}x(G()),o({type:"progress",...M()})}function ut({daily_left:t}){let o=$("Your daily five is still open: {n} hand is left.","Your daily five is still open: {n} hands are left.",t);return t?a`<a class="button" href="/daily">${m("calendar")}${o}</a>`:h}function ft({sprints:t},o,e){let c=[...new Set(t.map(et).reverse())],i=o??c[0],n=c.map(p=>[p,p]),r=t.filter(p=>et(p)===i).slice(-$t),d=t.length?a`${V(r)}${j(s("Length"),n,i,e)}`:a`<p class="soft">${s("Run a sprint, and your scores climb across a chart here.")}</p>
        ${at("/sprint","bolt",s("Sprint"))}`;return a`<section class="panel stack">
    <h2>${s("Sprint scores")}</h2>
    ${d}
  </section>`}function gt({missed:t,missed_count:o,setup:e}){let c=e.dealing.pack?e.dealing:A.dealing,i=t.map(r=>a`<a class="button hand-link" href=${Y(r,"/",c)}>${q(r,t)}</a>`),n=o?a`<div class="row">${i}</div>
        ${at("/?review=1","restart",$("Practise {n} hand","Practise {n} hands",o))}`:a`<p class="soft">${s("None so far. A hand that you skip waits here until you solve it.")}</p>`;return a`<section class="panel stack">
    <h2>${s("Missed hands")}</h2>
    ${n}
  </section>`}export{po as open};
