import{a as rt}from"./chunk-5C7ZKBSR.js";import{b as et}from"./chunk-R2WCMNSL.js";import{a as st}from"./chunk-CKDLWWT5.js";import{a as A}from"./chunk-FS62SEU2.js";import{a as at}from"./chunk-YX5NGTVQ.js";import{b as V}from"./chunk-DCVZEBSM.js";import"./chunk-BJ5OUMUQ.js";import{b as Z,c as M,d as tt,e as nt,f as O,g as P}from"./chunk-CBX6O74P.js";import{b as J}from"./chunk-XH3T4TVZ.js";import"./chunk-YII5NHEA.js";import{c as N}from"./chunk-RQLVSYRU.js";import{a as ot}from"./chunk-HHHJQ2KX.js";import{Aa as k,Ga as q,J as i,K as w,L as h,Pa as S,Q as $,Qa as X,U as n,W as f,Z as C,_ as U,aa as W,b as I,ba as z,d as R,i as j,ia as K,j as T,p as F,s as G,ta as Q,za as y}from"./chunk-GP6EHUHN.js";function E({album:t,in_album:o}){let a=new Set(o.map(String));return[...new Set(t.map(c=>Math.max(...c.map(Number))))].sort((c,e)=>c-e).map(c=>{let e=t.filter(s=>Math.max(...s.map(Number))===c);return{highest:c,collected:e.filter(s=>a.has(`${s}`)),missing:e.filter(s=>!a.has(`${s}`))}})}var D=({missing:t})=>`/?cards=${t[Math.floor(Math.random()*t.length)]}`,it=({collected:t,missing:o})=>`${t.length}/${t.length+o.length}`;function bt(t,o,a){let{highest:l,collected:c,missing:e}=t,s=()=>{z(),a(o?null:l)},d=e.length?i`<p>${n("Fill this page to win its card back.")}</p>
        <a class="button primary" href=${D(t)}>${$("play")}${n("Play a missing hand")}</a>`:i`<p class="good">${$("check")}${n("This page is full!")}</p>
        <button type="button" class=${o?"":"primary"} @click=${s}>
          ${o?n("Use the usual card back"):n("Use this card back")}
        </button>`;W(`${O(l)} · ${it(t)}`,i`<div class="prize">
        ${P(l)}
        <div class="stack">${d}</div>
      </div>
      <div class="stickers">${c.map(V)}${e.map(()=>i`<i></i>`)}</div>`)}function ct(t,o){let a=E(t),l=a.reduce((m,p)=>m+p.collected.length,0),c=f("of {n} hand solved","of {n} hands solved",t.album.length),e=a.map(m=>{let{highest:p,collected:r,missing:u}=m,g=p===t.card_back,v=r.length/(r.length+u.length);return i`<button
      type="button"
      class=${u.length?"":"full"}
      .style=${`--share: ${v}`}
      @click=${()=>bt(m,g,o)}
    >
      <span class="unseen">${O(p)}</span>
      <span class="sleeve" aria-hidden="true"
        >${P(p)}<b><span>${nt(p)}</span></b></span
      >
      <small class=${g?"good":""}>${g?n("In use"):it(m)}</small>
    </button>`}),s=n("This counts the hands of four cards, from A to K, that you make into 24."),d=n("Fill a page to win its card back.");return i`<section class="panel stack album">
    <div class="row spread">
      <h2>${n("Your album")}</h2>
      <p class="figure"><b>${l}</b>${c}</p>
    </div>
    <div class="album-pages">${e}</div>
    ${a.some(({missing:m})=>!m.length)?h:i`<p class="soft">${l?"":s} ${d}</p>`}
  </section>`}var[L,x,_,B,yt,lt]=[420,190,30,12,14,26];function mt(t){let o=Math.max(...t.map(r=>r.score)),a=Math.max(1,Math.ceil(o/4)),l=r=>_+(L-_-B)*(t.length>1?r/(t.length-1):.5),c=r=>x-lt-(x-yt-lt)*r/(4*a),e=({at:r})=>new Date(r*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),s=t.map((r,u)=>`${l(u)},${c(r.score)}`).join(" "),d=n("Sprint scores, oldest first: {scores}",{scores:t.map(r=>r.score).join(", ")}),m=[0,1,2,3,4].map(r=>w`<path class="grid" d="M${_} ${c(r*a)}H${L-B}" />
      <text x=${_-8} y=${c(r*a)+4} text-anchor="end">${r*a}</text>`),p=t.map((r,u)=>{let g=r.score===o;return w`<circle class=${g?"best":""} cx=${l(u)} cy=${c(r.score)} r=${g?5.5:3.5}>
      <title>${e(r)}: ${r.score}</title>
    </circle>`});return i`<svg class="chart" viewBox="0 0 ${L} ${x}" role="img" aria-label=${d}>
    ${m}
    <polygon points="${l(0)},${c(0)} ${s} ${l(t.length-1)},${c(0)}" />
    <polyline points=${s} />
    ${p}
    <text x=${_} y=${x-5}>${e(t[0])}</text>
    <text x=${L-B} y=${x-5} text-anchor="end">${e(t[t.length-1])}</text>
  </svg>`}var b=(t,o,a)=>i`<details class="panel fold">
    <summary>
      <h2>${t}</h2>
      <span class="soft">${o}</span>
    </summary>
    <div class="stack">${a}</div>
  </details>`;var H=t=>i`<i class="bar"><i .style=${`width: ${100*t}%`}></i></i>`;function dt({rank:t,streak:o}){let{points:a,began_at:l,next:c,next_at:e}=t,s=f("{n} point to go","{n} points to go",(e??0)-a),d=c?i`${H((a-l)/((e??1)-l))}
        <p class="soft">${n("Next: {name}",{name:M(c)})} · ${s}</p>`:i`<p class="soft">${f("{n} point","{n} points",a)}</p>`,m=f("{n} day in a row","{n} days in a row",o);return i`<section class="rank">
    ${tt(t)}
    <div class="grow">
      <h2><bdi translate="no">${N().name}</bdi></h2>
      <p class="standing">
        <b>${M(t.name)}</b>${o?i`<span>${$("flame")}${m}</span>`:h}
      </p>
      ${d}
    </div>
  </section>`}function pt({stars:t}){let[[o,a]]=Object.entries(t),[l,c]=[a.reduce((e,s)=>e+s),3*a.length];return b(n("Your lesson"),n("Stars: {n} of {total}",{n:l,total:c}),i`<p>${st()[o].idea}</p>
      ${H(l/c)}
      <a class="button" href=${k(o)}>${$("play")}${y(o)}</a>`)}var kt=3;function vt(t){let{work:o,daily_left:a,ratings:l,setup:c,stars:e,weakest:s}=t;if(o)return[ot(o),"pencil",o.title];let d=f("Daily five: {n} hand left","Daily five: {n} hands left",a);if(a)return["/daily","calendar",d];if(!l.length)return["/","play",n("Play a hand")];if(c.dealing.pack){let[[r,u]]=Object.entries(e);return u.every(Boolean)?["/","play",n("Play a hand")]:[k(r),"play",n("Lesson: {name}",{name:y(r)})]}let m=E(t).find(({missing:r})=>r.length&&r.length<=kt);if(!m)return[`/?trick=${s}`,"play",n("Practise: {name}",{name:y(s)})];let p=f("{n} hand to a card back","{n} hands to a card back",m.missing.length);return[D(m),"cards",p]}function ht(t){let[o,a,l]=vt(t);return i`<a class="button primary large next-thing" href=${o}>${$(a)}<bdi>${l}</bdi></a>`}var wt=120,xt=t=>new Date(t*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"});function _t({line:t,by_day:o}){let a=t.map(({rating:p})=>p),[l,c]=[Math.min(...a),Math.max(...a)],e=Math.max(c-l,wt),s=p=>50-84*(p-(l+c)/2)/e,d=a.map((p,r)=>`${100*r/(a.length-1)},${s(p)}`).join(" "),m=n("Ratings, oldest first: {ratings}",{ratings:a.join(", ")});return i`<div class="rating-line">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${m}>
      ${w`<polygon points="0,100 ${d} 100,100" /><polyline points=${d} />
        <path d="M100 ${s(a[a.length-1])}h0" />`}
    </svg>
    <p>
      <span>${xt(t[0].at)}: ${a[0]}</span>
      <span>${o?n("After each day"):n("After each hand")}</span>
    </p>
  </div>`}function $t({ratings:t,setup:o},a,l){if(!t.length)return i`<section class="panel stack rating">
      <h2>${n("Your rating")}</h2>
      <p class="soft">${n("Play a hand in Practice to get one. It rises as you get better.")}</p>
    </section>`;let c=a===void 0?o.dealing.pack:a,e=t.find(({pack:r})=>r===c)??t[0],s=({pack:r})=>Q(r??(j(o)==="classic"?"classic":"full")),d=({line:r})=>r[r.length-1].rating,m=d(e)-e.line[0].rating,p=t.map(r=>i`<button type="button" aria-pressed=${r===e} @click=${()=>l(r.pack)}>
        ${s(r)} <b>${d(r)}</b>
      </button>`);return i`<section class="panel stack rating">
    <div class="rating-now">
      <h2>${n("Your rating")}<small>${s(e)}</small></h2>
      ${m>0?i`<span class="good">${n("Up {n}",{n:m})}</span>`:h}
      <b>${d(e)}</b>
    </div>
    ${e.line.length>1?_t(e):i`<p class="soft">${n("It rises as you get better.")}</p>`}
    ${p.length>1?i`<div class="choices">${p}</div>`:h}
  </section>`}var Tt=10,St=8;function Nt({trick:t,tried:o,unaided:a}){let l=Array.from({length:Tt},(e,s)=>i`<i class=${s<a?"on":s<o?"tried":""}></i>`),c=o?n("{n} of your last {total}",{n:a,total:o}):n("Not tried yet");return i`<li>
    <a href=${k(t)}>
      <b>${y(t)}</b><span class="strength" role="img" aria-label=${c}>${l}</span>
    </a>
  </li>`}function ft({tricks:t}){let o=t.filter(({unaided:a})=>a>=St).length;return b(n("Your tricks"),o?n("Strong: {n} of {total}",{n:o,total:t.length}):"",i`<ul class="strengths">
        ${t.map(Nt)}
      </ul>
      <p class="soft">
        ${n("A card for each of your last ten tries that you solved on your own.")}
        ${n("Eight cards make a trick strong.")}
      </p>`)}var Y=({tried:t,unaided:o})=>t?rt(o,t)/100:null;function At(t,o,a){return t.hands?o.hands?a&&t.middling_ms&&o.middling_ms&&t.middling_ms<.95*o.middling_ms?n("You are getting faster!"):Math.min(t.tried,o.tried)>=5&&(Y(t)??0)>(Y(o)??0)+.05?n("You solve more without help!"):t.solved>o.solved?n("More hands than last week!"):n("Every hand helps. Keep going!"):n("Next week you can compare."):n("Play a hand to start this week.")}function Lt(t){let{lang:o}=document.documentElement,a=Math.max(1,...t.map(({solved:e})=>e)),l=t.map(({day:e,solved:s})=>{let d=new Date(`${e}T12:00`).toLocaleDateString(o,{weekday:"narrow"});return i`<span><b>${s||""}</b><i .style=${`--share: ${s/a}`}></i>${d}</span>`}),c=n("Hands solved each day, oldest first: {counts}",{counts:t.map(({solved:e})=>e).join(", ")});return i`<div class="days" role="img" aria-label=${c}>${l}</div>`}function ut({this_week:t,last_week:o,days:a,setup:l}){let c=!T(l),e=(m,p)=>i`<tr>
      <th scope="row">${m}</th>
      <td>${p(o)??"–"}</td>
      <td><b>${p(t)??"–"}</b></td>
    </tr>`,{lang:s}=document.documentElement,d=i`${Lt(a)}
    <table class="weeks">
      <tr>
        <td></td>
        <th scope="col">${n("The 7 before")}</th>
        <th scope="col">${n("These 7 days")}</th>
      </tr>
      ${e(n("Hands solved"),({solved:m})=>m)}
      ${e(n("On your own"),m=>Y(m)?.toLocaleString(s,{style:"percent"}))}
      ${c?e(n("Time for a typical hand"),({middling_ms:m})=>m&&U(m)):h}
    </table>`;return b(n("These 7 days"),At(t,o,c),d)}var Mt=40,Ot=6,gt=({seconds:t,setup:o})=>C(t)+(R(o).toString()?` · ${q(o)}`:"");function qn(t){let o=G(K(t),s=>s.type==="error"?S(i`<p class="panel problem" role="alert">${s.message}</p>`):e(s)),a=!!document.body.dataset.className,l=()=>et(n("Erase my history"),n("Your rank, rating, stars, scores, solved hands and card backs are deleted from the server. This cannot be undone."),()=>o({type:"erase",...A()}),{whose:N()}),c=s=>o({type:"card_back",page:s,...A()});function e(s,d={}){s.rank.points||Z(0),s.card_back?document.body.dataset.cardBack=`${s.card_back}`:delete document.body.dataset.cardBack;let m=a?i`<p>${n("Your teacher can see your play.")} ${n("Only your teacher can erase it.")}</p>`:h,p=a?h:i`<button type="button" @click=${l}>${$("bin")}${n("Erase")}</button>`,{setup:r,collected:u}=s,g=!r.dealing.pack||u>1&&!T(r);S(i`<div class="progress">
        ${dt(s)}
        ${$t(s,d.pack,v=>e(s,{...d,pack:v}))}
        ${ht(s)} ${g?ct(s,c):h} ${Et(s)}
        <div class="folds">
          ${ut(s)} ${r.dealing.pack?pt(s):ft(s)}
          ${Pt(s,d.kind,v=>e(s,{...d,kind:v}))}
        </div>
        <section class="stack own-data">
          <h2>${n("Your data")}</h2>
          <p class="soft">
            ${n("It is kept on this server, with no account. Your key takes it to another device.")}
          </p>
          ${m}
          <div class="row">
            <a class="button" href="/me?own">${$("key")}${n("Your key")}</a>
            <a class="button" href="/history.xlsx" download>${$("download")}${n("Download")}</a>
            ${p}
          </div>
        </section>
      </div>`)}S(X()),o({type:"progress",...A()})}function Pt({sprints:t},o,a){if(!t.length)return h;let l=[...new Set(t.map(gt).reverse())],c=o??l[0],e=l.map(d=>[d,d]),s=t.filter(d=>gt(d)===c).slice(-Mt);return b(n("Sprint scores"),`${c} · ${n("Latest: {n}",{n:s[s.length-1].score})}`,i`${mt(s)}${J(n("Length"),e,c,a)}`)}function Et({missed:t,missed_count:o,setup:a}){if(!o)return h;let l=a.dealing.pack?a.dealing:I.dealing,c=t.slice(0,Ot).map(e=>i`<a class="button hand-link" href=${F(e,"/",l)}>${at(e,t)}</a>`);return i`<section class="panel stack missed-hands">
    <div class="row spread">
      <h2>${n("Missed hands")}</h2>
      <a class="button" href="/?review=1">
        ${$("restart")}${f("Practise {n} hand","Practise {n} hands",o)}
      </a>
    </div>
    <div class="row">${c}</div>
  </section>`}export{qn as open};
