import{a as et}from"./chunk-5C7ZKBSR.js";import{b as at}from"./chunk-WOUR5QUV.js";import{a as ot}from"./chunk-IZQJBY4A.js";import{a as N}from"./chunk-F57YVXSF.js";import{a as st}from"./chunk-XTORJVOJ.js";import{b as V}from"./chunk-HYAZ3H3X.js";import"./chunk-O4KQCIZ3.js";import{a as M,b as Z,c as tt,d as O,e as P}from"./chunk-RMKJVZFJ.js";import{b as J}from"./chunk-7BJL7U2Y.js";import"./chunk-F3P2JMM5.js";import{c as T}from"./chunk-QNEO34J2.js";import{a as nt}from"./chunk-5U24YR5W.js";import{Aa as k,Ga as q,J as i,K as v,L as h,Pa as S,Q as $,Qa as X,U as o,W as u,Z as C,_ as U,aa as W,b as I,ba as K,d as R,i as j,ia as z,j as _,p as F,s as G,ta as Q,za as b}from"./chunk-7CZRXXRX.js";function E({album:t,in_album:n}){let a=new Set(n.map(String));return[...new Set(t.map(c=>Math.max(...c.map(Number))))].sort((c,e)=>c-e).map(c=>{let e=t.filter(s=>Math.max(...s.map(Number))===c);return{highest:c,collected:e.filter(s=>a.has(`${s}`)),missing:e.filter(s=>!a.has(`${s}`))}})}var D=({missing:t})=>`/?cards=${t[Math.floor(Math.random()*t.length)]}`,rt=({collected:t,missing:n})=>`${t.length}/${t.length+n.length}`;function gt(t,n,a){let{highest:l,collected:c,missing:e}=t,s=()=>{K(),a(n?null:l)},m=e.length?i`<p>${o("Fill this page to win its card back.")}</p>
        <a class="button primary" href=${D(t)}>${$("play")}${o("Play a missing hand")}</a>`:i`<p class="good">${$("check")}${o("This page is full!")}</p>
        <button type="button" class=${n?"":"primary"} @click=${s}>
          ${n?o("Use the usual card back"):o("Use this card back")}
        </button>`;W(`${O(l)} · ${rt(t)}`,i`<div class="prize">
        ${P(l)}
        <div class="stack">${m}</div>
      </div>
      <div class="stickers">${c.map(V)}${e.map(()=>i`<i></i>`)}</div>`)}function it(t,n){let a=E(t),l=a.reduce((m,d)=>m+d.collected.length,0),c=u("of {n} hand solved","of {n} hands solved",t.album.length),e=a.map(m=>{let{highest:d,collected:p,missing:r}=m,f=d===t.card_back,y=p.length/(p.length+r.length);return i`<button
      type="button"
      class=${r.length?"":"full"}
      .style=${`--share: ${y}`}
      @click=${()=>gt(m,f,n)}
    >
      <span class="unseen">${O(d)}</span>
      <span class="sleeve" aria-hidden="true"
        >${P(d)}<b><span>${tt(d)}</span></b></span
      >
      <small class=${f?"good":""}>${f?o("In use"):rt(m)}</small>
    </button>`}),s=o("This counts the hands of four cards, from A to K, that you make into 24.");return i`<section class="panel stack album">
    <div class="row spread">
      <h2>${o("Your album")}</h2>
      <p class="figure"><b>${l}</b>${c}</p>
    </div>
    <div class="album-pages">${e}</div>
    ${l?h:i`<p class="soft">${s}</p>`}
  </section>`}var[A,w,x,B,bt,ct]=[420,190,30,12,14,26];function lt(t){let n=Math.max(...t.map(r=>r.score)),a=Math.max(1,Math.ceil(n/4)),l=r=>x+(A-x-B)*(t.length>1?r/(t.length-1):.5),c=r=>w-ct-(w-bt-ct)*r/(4*a),e=({at:r})=>new Date(r*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),s=t.map((r,f)=>`${l(f)},${c(r.score)}`).join(" "),m=o("Sprint scores, oldest first: {scores}",{scores:t.map(r=>r.score).join(", ")}),d=[0,1,2,3,4].map(r=>v`<path class="grid" d="M${x} ${c(r*a)}H${A-B}" />
      <text x=${x-8} y=${c(r*a)+4} text-anchor="end">${r*a}</text>`),p=t.map((r,f)=>{let y=r.score===n;return v`<circle class=${y?"best":""} cx=${l(f)} cy=${c(r.score)} r=${y?5.5:3.5}>
      <title>${e(r)}: ${r.score}</title>
    </circle>`});return i`<svg class="chart" viewBox="0 0 ${A} ${w}" role="img" aria-label=${m}>
    ${d}
    <polygon points="${l(0)},${c(0)} ${s} ${l(t.length-1)},${c(0)}" />
    <polyline points=${s} />
    ${p}
    <text x=${x} y=${w-5}>${e(t[0])}</text>
    <text x=${A-B} y=${w-5} text-anchor="end">${e(t[t.length-1])}</text>
  </svg>`}var g=(t,n,a)=>i`<details class="panel fold">
    <summary>
      <h2>${t}</h2>
      <span class="soft">${n}</span>
    </summary>
    <div class="stack">${a}</div>
  </details>`;var H=t=>i`<i class="bar"><i .style=${`width: ${100*t}%`}></i></i>`;function mt({rank:t,streak:n}){let{points:a,began_at:l,next:c,next_at:e}=t,s=u("{n} point to go","{n} points to go",(e??0)-a),m=c?i`${H((a-l)/((e??1)-l))}
        <p class="soft">${o("Next: {name}",{name:M(c)})} · ${s}</p>`:i`<p class="soft">${u("{n} point","{n} points",a)}</p>`,d=u("{n} day in a row","{n} days in a row",n);return i`<section class="rank">
    ${Z(t)}
    <div class="grow">
      <h2><bdi translate="no">${T().name}</bdi></h2>
      <p class="standing">
        <b>${M(t.name)}</b>${n?i`<span>${$("flame")}${d}</span>`:h}
      </p>
      ${m}
    </div>
  </section>`}function dt({stars:t}){let[[n,a]]=Object.entries(t),[l,c]=[a.reduce((e,s)=>e+s),3*a.length];return g(o("Your lesson"),o("Stars: {n} of {total}",{n:l,total:c}),i`<p>${ot()[n].idea}</p>
      ${H(l/c)}
      <a class="button" href=${k(n)}>${$("play")}${b(n)}</a>`)}var yt=3;function kt(t){let{work:n,daily_left:a,ratings:l,setup:c,stars:e,weakest:s}=t;if(n)return[nt(n),"pencil",n.title];let m=u("Daily five: {n} hand left","Daily five: {n} hands left",a);if(a)return["/daily","calendar",m];if(!l.length)return["/","play",o("Play a hand")];if(c.dealing.pack){let[[r,f]]=Object.entries(e);return f.every(Boolean)?["/","play",o("Play a hand")]:[k(r),"play",o("Lesson: {name}",{name:b(r)})]}let d=E(t).find(({missing:r})=>r.length&&r.length<=yt);if(!d)return[`/?trick=${s}`,"play",o("Practise: {name}",{name:b(s)})];let p=u("{n} hand to a card back","{n} hands to a card back",d.missing.length);return[D(d),"cards",p]}function pt(t){let[n,a,l]=kt(t);return i`<a class="button primary large next-thing" href=${n}>${$(a)}<bdi>${l}</bdi></a>`}var vt=120,wt=t=>new Date(t*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"});function xt({line:t,by_day:n}){let a=t.map(({rating:p})=>p),[l,c]=[Math.min(...a),Math.max(...a)],e=Math.max(c-l,vt),s=p=>50-84*(p-(l+c)/2)/e,m=a.map((p,r)=>`${100*r/(a.length-1)},${s(p)}`).join(" "),d=o("Ratings, oldest first: {ratings}",{ratings:a.join(", ")});return i`<div class="rating-line">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${d}>
      ${v`<polygon points="0,100 ${m} 100,100" /><polyline points=${m} />
        <path d="M100 ${s(a[a.length-1])}h0" />`}
    </svg>
    <p>
      <span>${wt(t[0].at)}: ${a[0]}</span>
      <span>${n?o("After each day"):o("After each hand")}</span>
    </p>
  </div>`}function ht({ratings:t,setup:n},a,l){if(!t.length)return i`<section class="panel stack rating">
      <h2>${o("Your rating")}</h2>
      <p class="soft">${o("Play a hand in Practice to get one. It rises as you get better.")}</p>
    </section>`;let c=a===void 0?n.dealing.pack:a,e=t.find(({pack:r})=>r===c)??t[0],s=({pack:r})=>Q(r??(j(n)==="classic"?"classic":"full")),m=({line:r})=>r[r.length-1].rating,d=m(e)-e.line[0].rating,p=t.map(r=>i`<button type="button" aria-pressed=${r===e} @click=${()=>l(r.pack)}>
        ${s(r)} <b>${m(r)}</b>
      </button>`);return i`<section class="panel stack rating">
    <div class="rating-now">
      <h2>${o("Your rating")}<small>${s(e)}</small></h2>
      ${d>0?i`<span class="good">${o("Up {n}",{n:d})}</span>`:h}
      <b>${m(e)}</b>
    </div>
    ${e.line.length>1?xt(e):i`<p class="soft">${o("It rises as you get better.")}</p>`}
    ${p.length>1?i`<div class="choices">${p}</div>`:h}
  </section>`}var _t=10,St=8;function Tt({trick:t,tried:n,unaided:a}){let l=Array.from({length:_t},(e,s)=>i`<i class=${s<a?"on":s<n?"tried":""}></i>`),c=n?o("{n} of your last {total}",{n:a,total:n}):o("Not tried yet");return i`<li>
    <a href=${k(t)}>
      <b>${b(t)}</b><span class="strength" role="img" aria-label=${c}>${l}</span>
    </a>
  </li>`}function $t({tricks:t}){let n=t.filter(({unaided:a})=>a>=St).length;return g(o("Your tricks"),n?o("Strong: {n} of {total}",{n,total:t.length}):"",i`<ul class="strengths">
        ${t.map(Tt)}
      </ul>
      <p class="soft">
        ${o("A card for each of your last ten tries that you solved on your own.")}
        ${o("Eight cards make a trick strong.")}
      </p>`)}var Y=({tried:t,unaided:n})=>t?et(n,t)/100:null;function Nt(t,n,a){return t.hands?n.hands?a&&t.middling_ms&&n.middling_ms&&t.middling_ms<.95*n.middling_ms?o("You are getting faster!"):Math.min(t.tried,n.tried)>=5&&(Y(t)??0)>(Y(n)??0)+.05?o("You solve more without help!"):t.solved>n.solved?o("More hands than last week!"):o("Every hand helps. Keep going!"):o("Next week you can compare."):o("Play a hand to start this week.")}function At(t){let{lang:n}=document.documentElement,a=Math.max(1,...t.map(({solved:e})=>e)),l=t.map(({day:e,solved:s})=>{let m=new Date(`${e}T12:00`).toLocaleDateString(n,{weekday:"narrow"});return i`<span><b>${s||""}</b><i .style=${`--share: ${s/a}`}></i>${m}</span>`}),c=o("Hands solved each day, oldest first: {counts}",{counts:t.map(({solved:e})=>e).join(", ")});return i`<div class="days" role="img" aria-label=${c}>${l}</div>`}function ft({this_week:t,last_week:n,days:a,setup:l}){let c=!_(l),e=(d,p)=>i`<tr>
      <th scope="row">${d}</th>
      <td>${p(n)??"–"}</td>
      <td><b>${p(t)??"–"}</b></td>
    </tr>`,{lang:s}=document.documentElement,m=i`${At(a)}
    <table class="weeks">
      <tr>
        <td></td>
        <th scope="col">${o("The 7 before")}</th>
        <th scope="col">${o("These 7 days")}</th>
      </tr>
      ${e(o("Hands solved"),({solved:d})=>d)}
      ${e(o("On your own"),d=>Y(d)?.toLocaleString(s,{style:"percent"}))}
      ${c?e(o("Time for a typical hand"),({middling_ms:d})=>d&&U(d)):h}
    </table>`;return g(o("These 7 days"),Nt(t,n,c),m)}var Lt=40,Mt=6,ut=({seconds:t,setup:n})=>C(t)+(R(n).toString()?` · ${q(n)}`:"");function zn(t){let n=G(z(t),s=>s.type==="error"?S(i`<p class="panel problem" role="alert">${s.message}</p>`):e(s)),a=!!document.body.dataset.className,l=()=>at(o("Erase my history"),o("Your rank, rating, stars, scores, solved hands and card backs are deleted from the server. This cannot be undone."),()=>n({type:"erase",...N()}),{whose:T()}),c=s=>n({type:"card_back",page:s,...N()});function e(s,m={}){s.card_back?document.body.dataset.cardBack=`${s.card_back}`:delete document.body.dataset.cardBack;let d=a?i`<p>${o("Your teacher can see your play.")} ${o("Only your teacher can erase it.")}</p>`:h,p=a?h:i`<button type="button" @click=${l}>${$("bin")}${o("Erase")}</button>`,{setup:r,collected:f}=s,y=!r.dealing.pack||f>1&&!_(r);S(i`<div class="progress">
        ${mt(s)}
        ${ht(s,m.pack,L=>e(s,{...m,pack:L}))}
        ${pt(s)} ${y?it(s,c):h} ${Pt(s)}
        <div class="folds">
          ${ft(s)} ${r.dealing.pack?dt(s):$t(s)}
          ${Ot(s,m.kind,L=>e(s,{...m,kind:L}))}
        </div>
        <section class="stack own-data">
          <h2 class="unseen">${o("Your data")}</h2>
          <p class="soft">
            ${o("It is kept on this server, with no account. Your key takes it to another device.")}
          </p>
          ${d}
          <div class="row">
            <a class="button" href="/me?own">${$("key")}${o("Your key")}</a>
            <a class="button" href="/history.xlsx" download>${$("download")}${o("Download")}</a>
            ${p}
          </div>
        </section>
      </div>`)}S(X()),n({type:"progress",...N()})}function Ot({sprints:t},n,a){if(!t.length)return h;let l=[...new Set(t.map(ut).reverse())],c=n??l[0],e=l.map(m=>[m,m]),s=t.filter(m=>ut(m)===c).slice(-Lt);return g(o("Sprint scores"),`${c} · ${o("Latest: {n}",{n:s[s.length-1].score})}`,i`${lt(s)}${J(o("Length"),e,c,a)}`)}function Pt({missed:t,missed_count:n,setup:a}){if(!n)return h;let l=a.dealing.pack?a.dealing:I.dealing,c=t.slice(0,Mt).map(e=>i`<a class="button hand-link" href=${F(e,"/",l)}>${st(e,t)}</a>`);return i`<section class="panel stack missed-hands">
    <div class="row spread">
      <h2>${o("Missed hands")}</h2>
      <a class="button" href="/?review=1">
        ${$("restart")}${u("Practise {n} hand","Practise {n} hands",n)}
      </a>
    </div>
    <div class="row">${c}</div>
  </section>`}export{zn as open};
