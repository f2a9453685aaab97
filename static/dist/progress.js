import{a as ct}from"./chunk-5C7ZKBSR.js";import{a as et}from"./chunk-IO5PUDRO.js";import{b as it}from"./chunk-U7NTDKNE.js";import{a as A}from"./chunk-BK7ZRW7H.js";import{a as rt}from"./chunk-EQS6HHYM.js";import{b as Z}from"./chunk-N6UNMXXK.js";import"./chunk-6OI2CU2Q.js";import{b as nt,c as P,d as ot,e as st,f as D,g as E}from"./chunk-Z3LGUUD7.js";import{b as X}from"./chunk-DPYQWBX3.js";import"./chunk-I45MNW7R.js";import{c as N}from"./chunk-RDOZCMQR.js";import{a as at}from"./chunk-FPE7G6K6.js";import{$ as z,Aa as y,Ba as k,Ha as V,J as r,K as w,L as $,Q as f,Ra as L,Sa as tt,V as n,X as u,_ as W,b as j,ba as K,ca as Q,d as F,i as G,j as S,ja as q,p as C,s as U,ua as J}from"./chunk-O5YUUBZY.js";function B({album:t,in_album:o}){let a=new Set(o.map(String));return[...new Set(t.map(i=>Math.max(...i.map(Number))))].sort((i,e)=>i-e).map(i=>{let e=t.filter(s=>Math.max(...s.map(Number))===i);return{highest:i,collected:e.filter(s=>a.has(`${s}`)),missing:e.filter(s=>!a.has(`${s}`))}})}var H=({missing:t})=>`/?cards=${t[Math.floor(Math.random()*t.length)]}`,lt=({collected:t,missing:o})=>`${t.length}/${t.length+o.length}`;function kt(t,o,a){let{highest:l,collected:i,missing:e}=t,s=()=>{Q(),a(o?null:l)},m=e.length?r`<p>${n("Fill this page to win its card back.")}</p>
        <a class="button primary" href=${H(t)}>${f("play")}${n("Play a missing hand")}</a>`:r`<p class="good">${f("check")}${n("This page is full!")}</p>
        <button type="button" class=${o?"":"primary"} @click=${s}>
          ${o?n("Use the usual card back"):n("Use this card back")}
        </button>`;K(`${D(l)} · ${lt(t)}`,r`<div class="prize">
        ${E(l)}
        <div class="stack">${m}</div>
      </div>
      <div class="stickers">${i.map(Z)}${e.map(()=>r`<i></i>`)}</div>`)}function mt(t,o){let a=B(t),l=a.reduce((p,c)=>p+c.collected.length,0),i=u("of {n} hand solved","of {n} hands solved",t.album.length),e=a.map(p=>{let{highest:c,collected:h,missing:g}=p,T=c===t.card_back,O=h.length/(h.length+g.length);return r`<button
      type="button"
      class=${g.length?"":"full"}
      .style=${`--share: ${O}`}
      @click=${()=>kt(p,T,o)}
    >
      <span class="unseen">${D(c)}</span>
      <span class="sleeve" aria-hidden="true"
        >${E(c)}<b><span>${st(c)}</span></b></span
      >
      <small class=${T?"good":""}>${T?n("In use"):lt(p)}</small>
    </button>`}),s=n("This counts the hands of four cards, from A to K, that you make into 24."),m=a.some(({missing:p})=>!p.length),d=n("Fill a page to win its card back.");return r`<section class="panel stack album">
    <div class="row spread">
      <h2>${n("Your album")}</h2>
      <p class="figure"><b>${l}</b>${i}</p>
    </div>
    <div class="album-pages">${e}</div>
    ${m?$:r`<p class="soft">${l?"":s} ${d}</p>`}
  </section>`}var[M,x,_,Y,vt,dt]=[420,190,30,12,14,26];function pt(t){let o=Math.max(...t.map(c=>c.score)),a=Math.max(1,Math.ceil(o/4)),l=c=>_+(M-_-Y)*(t.length>1?c/(t.length-1):.5),i=c=>x-dt-(x-vt-dt)*c/(4*a),e=({at:c})=>new Date(c*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),s=t.map((c,h)=>`${l(h)},${i(c.score)}`).join(" "),m=n("Sprint scores, oldest first: {scores}",{scores:t.map(c=>c.score).join(", ")}),d=[0,1,2,3,4].map(c=>w`<path class="grid" d="M${_} ${i(c*a)}H${M-Y}" />
      <text x=${_-8} y=${i(c*a)+4} text-anchor="end">${c*a}</text>`),p=t.map((c,h)=>{let g=c.score===o;return w`<circle class=${g?"best":""} cx=${l(h)} cy=${i(c.score)} r=${g?5.5:3.5}>
      <title>${e(c)}: ${c.score}</title>
    </circle>`});return r`<svg class="chart" viewBox="0 0 ${M} ${x}" role="img" aria-label=${m}>
    ${d}
    <polygon points="${l(0)},${i(0)} ${s} ${l(t.length-1)},${i(0)}" />
    <polyline points=${s} />
    ${p}
    <text x=${_} y=${x-5}>${e(t[0])}</text>
    <text x=${M-Y} y=${x-5} text-anchor="end">${e(t[t.length-1])}</text>
  </svg>`}var b=(t,o,a)=>r`<details class="panel fold">
    <summary>
      <h2>${t}</h2>
      <span class="soft">${o}</span>
    </summary>
    <div class="stack">${a}</div>
  </details>`;var I=t=>r`<i class="bar"><i .style=${`width: ${100*t}%`}></i></i>`;function ht({rank:t,streak:o}){let{points:a,began_at:l,next:i,next_at:e}=t,s=u("{n} point to go","{n} points to go",(e??0)-a),m=i?r`${I((a-l)/((e??1)-l))}
        <p class="soft">${n("Next: {name}",{name:P(i)})} · ${s}</p>`:r`<p class="soft">${u("{n} point","{n} points",a)}</p>`,d=u("{n} day in a row","{n} days in a row",o);return r`<section class="rank">
    ${ot(t)}
    <div class="grow">
      <h2><bdi translate="no">${N().name}</bdi></h2>
      <p class="standing">
        <b>${P(t.name)}</b>${o?r`<span>${f("flame")}${d}</span>`:$}
      </p>
      ${m}
    </div>
  </section>`}function $t({stars:t}){let[[o,a]]=Object.entries(t),[l,i]=[a.reduce((e,s)=>e+s),3*a.length];return b(n("Your lesson"),n("Stars: {n} of {total}",{n:l,total:i}),r`<p>${et()[o].idea}</p>
      ${I(l/i)}
      <a class="button" href=${k(o)}>${f("play")}${y(o)}</a>`)}var wt=3;function xt(t){let{work:o,daily_left:a,ratings:l,setup:i,stars:e,weakest:s}=t;if(o)return[at(o),"pencil",o.title];let m=u("Daily five: {n} hand left","Daily five: {n} hands left",a);if(a)return["/daily","calendar",m];if(!l.length)return["/","play",n("Play a hand")];if(i.dealing.pack){let[[c,h]]=Object.entries(e);return h.every(Boolean)?["/","play",n("Play a hand")]:[k(c),"play",n("Lesson: {name}",{name:y(c)})]}let d=B(t).find(({missing:c})=>c.length&&c.length<=wt);if(!d)return[`/?trick=${s}`,"play",n("Practise: {name}",{name:y(s)})];let p=u("{n} hand to a card back","{n} hands to a card back",d.missing.length);return[H(d),"cards",p]}function ft(t){let[o,a,l]=xt(t);return r`<a class="button primary large next-thing" href=${o}>${f(a)}<bdi>${l}</bdi></a>`}var _t=120,Tt=t=>new Date(t*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"});function St({line:t,by_day:o}){let a=t.map(({rating:p})=>p),[l,i]=[Math.min(...a),Math.max(...a)],e=Math.max(i-l,_t),s=p=>50-84*(p-(l+i)/2)/e,m=a.map((p,c)=>`${100*c/(a.length-1)},${s(p)}`).join(" "),d=n("Ratings, oldest first: {ratings}",{ratings:a.join(", ")});return r`<div class="rating-line">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${d}>
      ${w`<polygon points="0,100 ${m} 100,100" /><polyline points=${m} />
        <path d="M100 ${s(a[a.length-1])}h0" />`}
    </svg>
    <p>
      <span>${Tt(t[0].at)}: ${a[0]}</span>
      <span>${o?n("After each day"):n("After each hand")}</span>
    </p>
  </div>`}function ut({ratings:t,setup:o},a,l){if(!t.length)return r`<section class="panel stack rating">
      <h2>${n("Your rating")}</h2>
      <p class="soft">${n("Play a hand in Practice to get one. It rises as you get better.")}</p>
    </section>`;let i=a===void 0?o.dealing.pack:a,e=t.find(({pack:h})=>h===i)??t[0],s=({pack:h})=>J(h??(G(o)==="classic"?"classic":"full")),m=({line:h})=>h[h.length-1].rating,d=m(e)-e.line[0].rating,p=r`<p class="soft">${n("It rises as you get better.")}</p>`,c=t.map(h=>r`<button type="button" aria-pressed=${h===e} @click=${()=>l(h.pack)}>
        ${s(h)} <b>${m(h)}</b>
      </button>`);return r`<section class="panel stack rating">
    <div class="rating-now">
      <h2>${n("Your rating")}<small>${s(e)}</small></h2>
      ${d>0?r`<span class="good">${n("Up {n}",{n:d})}</span>`:$}
      <b>${m(e)}</b>
    </div>
    ${e.line.length>1?St(e):p}
    ${c.length>1?r`<div class="choices">${c}</div>`:$}
  </section>`}var Lt=10,Nt=8;function At({trick:t,tried:o,unaided:a}){let l=Array.from({length:Lt},(e,s)=>r`<i class=${s<a?"on":s<o?"tried":""}></i>`),i=o?n("{n} of your last {total}",{n:a,total:o}):n("Not tried yet");return r`<li>
    <a href=${k(t)}>
      <b>${y(t)}</b><span class="strength" role="img" aria-label=${i}>${l}</span>
    </a>
  </li>`}function gt({tricks:t}){let o=t.filter(({unaided:a})=>a>=Nt).length;return b(n("Your tricks"),o?n("Strong: {n} of {total}",{n:o,total:t.length}):"",r`<ul class="strengths">
        ${t.map(At)}
      </ul>
      <p class="soft">
        ${n("A card for each of your last ten tries that you solved on your own.")}
        ${n("Eight cards make a trick strong.")}
      </p>`)}var R=({tried:t,unaided:o})=>t?ct(o,t)/100:null;function Mt(t,o,a){return t.hands?o.hands?a&&t.middling_ms&&o.middling_ms&&t.middling_ms<.95*o.middling_ms?n("You are getting faster!"):Math.min(t.tried,o.tried)>=5&&(R(t)??0)>(R(o)??0)+.05?n("You solve more without help!"):t.solved>o.solved?n("More hands than last week!"):n("Every hand helps. Keep going!"):n("Next week you can compare."):n("Play a hand to start this week.")}function Ot(t){let{lang:o}=document.documentElement,a=Math.max(1,...t.map(({solved:e})=>e)),l=t.map(({day:e,solved:s})=>{let m=new Date(`${e}T12:00`).toLocaleDateString(o,{weekday:"narrow"});return r`<span><b>${s||""}</b><i .style=${`--share: ${s/a}`}></i>${m}</span>`}),i=n("Hands solved each day, oldest first: {counts}",{counts:t.map(({solved:e})=>e).join(", ")});return r`<div class="days" role="img" aria-label=${i}>${l}</div>`}function bt({this_week:t,last_week:o,days:a,setup:l}){let i=!S(l),e=(d,p)=>r`<tr>
      <th scope="row">${d}</th>
      <td>${p(o)??"–"}</td>
      <td><b>${p(t)??"–"}</b></td>
    </tr>`,{lang:s}=document.documentElement,m=r`${Ot(a)}
    <table class="weeks">
      <tr>
        <td></td>
        <th scope="col">${n("The 7 before")}</th>
        <th scope="col">${n("These 7 days")}</th>
      </tr>
      ${e(n("Hands solved"),({solved:d})=>d)}
      ${e(n("On your own"),d=>R(d)?.toLocaleString(s,{style:"percent"}))}
      ${i?e(n("Time for a typical hand"),({middling_ms:d})=>d&&z(d)):$}
    </table>`;return b(n("These 7 days"),Mt(t,o,i),m)}var Pt=40,Dt=6,yt=({seconds:t,setup:o})=>W(t)+(F(o).toString()?` · ${V(o)}`:"");function Vn(t){let o=U(q(t),s=>s.type==="error"?L(r`<p class="panel problem" role="alert">${s.message}</p>`):e(s)),a=!!document.body.dataset.className,l=()=>it(n("Erase my history"),n("Your rank, rating, stars, scores, solved hands and card backs are deleted from the server. This cannot be undone."),()=>o({type:"erase",...A()}),{whose:N()}),i=s=>o({type:"card_back",page:s,...A()});function e(s,m={}){s.rank.points||nt(0),s.card_back?document.body.dataset.cardBack=`${s.card_back}`:delete document.body.dataset.cardBack;let d=a?r`<p>${n("Your teacher can see your play.")} ${n("Only your teacher can erase it.")}</p>`:$,p=a?$:r`<button type="button" @click=${l}>${f("bin")}${n("Erase")}</button>`,{setup:c,collected:h,ratings:g}=s,O=!c.dealing.pack&&(!g.length||g.some(({pack:v})=>!v))||h>1&&!S(c);L(r`<div class="progress">
        ${ht(s)}
        ${ut(s,m.pack,v=>e(s,{...m,pack:v}))}
        ${ft(s)} ${O?mt(s,i):$} ${Bt(s)}
        <div class="folds">
          ${bt(s)} ${c.dealing.pack?$t(s):gt(s)}
          ${Et(s,m.kind,v=>e(s,{...m,kind:v}))}
        </div>
        <section class="stack own-data">
          <h2>${n("Your data")}</h2>
          <p class="soft">
            ${n("It is kept on this server, with no account. Your key takes it to another device.")}
          </p>
          ${d}
          <div class="row">
            <a class="button" href="/me?own">${f("key")}${n("Your key")}</a>
            <a class="button" href="/history.xlsx" download>${f("download")}${n("Download")}</a>
            ${p}
          </div>
        </section>
      </div>`)}L(tt()),o({type:"progress",...A()})}function Et({sprints:t},o,a){if(!t.length)return $;let l=[...new Set(t.map(yt).reverse())],i=o??l[0],e=l.map(m=>[m,m]),s=t.filter(m=>yt(m)===i).slice(-Pt);return b(n("Sprint scores"),`${i} · ${n("Latest: {n}",{n:s[s.length-1].score})}`,r`${pt(s)}${X(n("Length"),e,i,a)}`)}function Bt({missed:t,missed_count:o,setup:a}){if(!o)return $;let l=a.dealing.pack?a.dealing:j.dealing,i=t.slice(0,Dt).map(e=>r`<a class="button hand-link" href=${C(e,"/",l)}>${rt(e,t)}</a>`);return r`<section class="panel stack missed-hands">
    <div class="row spread">
      <h2>${n("Missed hands")}</h2>
      <a class="button" href="/?review=1">
        ${f("restart")}${u("Practise {n} hand","Practise {n} hands",o)}
      </a>
    </div>
    <div class="row">${i}</div>
  </section>`}export{Vn as open};
