import{a as mt}from"./chunk-5C7ZKBSR.js";import{a as rt}from"./chunk-GOMIOPDX.js";import{a as it}from"./chunk-ABYSTJJX.js";import{b as lt}from"./chunk-GPZKTNCN.js";import{a as ct}from"./chunk-IQ6ZRPYX.js";import{b as Z}from"./chunk-KTIWT7ZC.js";import"./chunk-5OOG26IJ.js";import{b as nt,c as P,d as ot,e as st,f as E,g as D}from"./chunk-JUOBQDAZ.js";import{b as X}from"./chunk-7MTWV4RW.js";import{a as at,c as et}from"./chunk-URQROUEI.js";import{a as A}from"./chunk-2K2QVILV.js";import"./chunk-SWVJ2FOF.js";import"./chunk-PWQEHZP2.js";import{c as N}from"./chunk-5KJANITY.js";import{$ as z,Aa as y,Ba as k,Ha as V,J as r,K as w,L as $,Q as f,Ra as L,Sa as tt,V as n,X as u,_ as W,b as j,ba as K,ca as J,d as F,i as G,j as S,ja as Q,p as C,s as U,ua as q}from"./chunk-RH5K3HJX.js";function B({album:t,in_album:o}){let a=new Set(o.map(String));return[...new Set(t.map(i=>Math.max(...i.map(Number))))].sort((i,e)=>i-e).map(i=>{let e=t.filter(s=>Math.max(...s.map(Number))===i);return{highest:i,collected:e.filter(s=>a.has(`${s}`)),missing:e.filter(s=>!a.has(`${s}`))}})}var H=({missing:t})=>`/?cards=${t[Math.floor(Math.random()*t.length)]}`,dt=({collected:t,missing:o})=>`${t.length}/${t.length+o.length}`;function wt(t,o,a){let{highest:c,collected:i,missing:e}=t,s=()=>{J(),a(o?null:c)},m=e.length?r`<p>${n("Fill this page to win its card back.")}</p>
        <a class="button primary" href=${H(t)}>${f("play")}${n("Play a missing hand")}</a>`:r`<p class="good">${f("check")}${n("This page is full!")}</p>
        <button type="button" class=${o?"":"primary"} @click=${s}>
          ${o?n("Use the usual card back"):n("Use this card back")}
        </button>`;K(`${E(c)} · ${dt(t)}`,r`<div class="prize">
        ${D(c)}
        <div class="stack">${m}</div>
      </div>
      <div class="stickers">${i.map(Z)}${e.map(()=>r`<i></i>`)}</div>`)}function pt(t,o){let a=B(t),c=a.reduce((d,l)=>d+l.collected.length,0),i=u("of {n} hand solved","of {n} hands solved",t.album.length),e=a.map(d=>{let{highest:l,collected:p,missing:g}=d,T=l===t.card_back,O=p.length/(p.length+g.length);return r`<button
      type="button"
      class=${g.length?"":"full"}
      .style=${`--share: ${O}`}
      @click=${()=>wt(d,T,o)}
    >
      <span class="unseen">${E(l)}</span>
      <span class="sleeve" aria-hidden="true"
        >${D(l)}<b><span>${st(l)}</span></b></span
      >
      <small class=${T?"good":""}>${T?n("In use"):dt(d)}</small>
    </button>`}),s=n("This counts the hands of four cards, from A to K, that you make into 24."),m=a.some(({missing:d})=>!d.length),h=n("Fill a page to win its card back.");return r`<section class="panel stack album">
    <div class="row spread">
      <h2>${n("Your album")}</h2>
      <p class="figure"><b>${c}</b>${i}</p>
    </div>
    <div class="album-pages">${e}</div>
    ${m?$:r`<p class="soft">${c?"":s} ${h}</p>`}
  </section>`}var[M,x,_,Y,xt,ht]=[420,190,30,12,14,26];function $t(t){let o=Math.max(...t.map(l=>l.score)),a=Math.max(1,Math.ceil(o/4)),c=l=>_+(M-_-Y)*(t.length>1?l/(t.length-1):.5),i=l=>x-ht-(x-xt-ht)*l/(4*a),e=({at:l})=>new Date(l*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),s=t.map((l,p)=>`${c(p)},${i(l.score)}`).join(" "),m=n("Sprint scores, oldest first: {scores}",{scores:t.map(l=>l.score).join(", ")}),h=[0,1,2,3,4].map(l=>w`<path class="grid" d="M${_} ${i(l*a)}H${M-Y}" />
      <text x=${_-8} y=${i(l*a)+4} text-anchor="end">${l*a}</text>`),d=t.map((l,p)=>{let g=l.score===o;return w`<circle class=${g?"best":""} cx=${c(p)} cy=${i(l.score)} r=${g?5.5:3.5}>
      <title>${e(l)}: ${l.score}</title>
    </circle>`});return r`<svg class="chart" viewBox="0 0 ${M} ${x}" role="img" aria-label=${m}>
    ${h}
    <polygon points="${c(0)},${i(0)} ${s} ${c(t.length-1)},${i(0)}" />
    <polyline points=${s} />
    ${d}
    <text x=${_} y=${x-5}>${e(t[0])}</text>
    <text x=${M-Y} y=${x-5} text-anchor="end">${e(t[t.length-1])}</text>
  </svg>`}var b=(t,o,a)=>r`<details class="panel fold">
    <summary>
      <h2>${t}</h2>
      <span class="soft">${o}</span>
    </summary>
    <div class="stack">${a}</div>
  </details>`;var I=t=>r`<i class="bar"><i .style=${`width: ${100*t}%`}></i></i>`;function ft({rank:t,streak:o}){let{points:a,began_at:c,next:i,next_at:e}=t,s=u("{n} point to go","{n} points to go",(e??0)-a),m=i?r`${I((a-c)/((e??1)-c))}
        <p class="soft">${n("Next: {name}",{name:P(i)})} · ${s}</p>`:r`<p class="soft">${u("{n} point","{n} points",a)}</p>`,h=u("{n} day in a row","{n} days in a row",o);return r`<section class="rank">
    ${ot(t)}
    <div class="grow">
      <h2><bdi translate="no">${N().name}</bdi></h2>
      <p class="standing">
        <b>${P(t.name)}</b>${o?r`<span>${f("flame")}${h}</span>`:$}
      </p>
      ${m}
    </div>
  </section>`}function ut({stars:t}){let[[o,a]]=Object.entries(t),[c,i]=[a.reduce((e,s)=>e+s),3*a.length];return b(n("Your lesson"),n("Stars: {n} of {total}",{n:c,total:i}),r`<p>${it()[o].idea}</p>
      ${I(c/i)}
      <a class="button" href=${k(o)}>${f("play")}${y(o)}</a>`)}var _t=3;function Tt(t){let{work:o,daily_left:a,ratings:c,setup:i,stars:e,weakest:s}=t;if(o)return[rt(o),"pencil",o.title];let{name:m}=et(at(i.dealing.pack)),h=u("{name}: {n} hand left","{name}: {n} hands left",a,{name:m});if(a)return["/daily","calendar",h];if(!c.length)return["/","play",n("Play a hand")];if(i.dealing.pack){let[[p,g]]=Object.entries(e);return g.every(Boolean)?["/","play",n("Play a hand")]:[k(p),"play",n("Lesson: {name}",{name:y(p)})]}let d=B(t).find(({missing:p})=>p.length&&p.length<=_t);if(!d)return[`/?trick=${s}`,"play",n("Practise: {name}",{name:y(s)})];let l=u("{n} hand to a card back","{n} hands to a card back",d.missing.length);return[H(d),"cards",l]}function gt(t){let[o,a,c]=Tt(t);return r`<a class="button primary large next-thing" href=${o}>${f(a)}<bdi>${c}</bdi></a>`}var St=120,Lt=t=>new Date(t*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"});function Nt({line:t,by_day:o}){let a=t.map(({rating:d})=>d),[c,i]=[Math.min(...a),Math.max(...a)],e=Math.max(i-c,St),s=d=>50-84*(d-(c+i)/2)/e,m=a.map((d,l)=>`${100*l/(a.length-1)},${s(d)}`).join(" "),h=n("Ratings, oldest first: {ratings}",{ratings:a.join(", ")});return r`<div class="rating-line">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${h}>
      ${w`<polygon points="0,100 ${m} 100,100" /><polyline points=${m} />
        <path d="M100 ${s(a[a.length-1])}h0" />`}
    </svg>
    <p>
      <span>${Lt(t[0].at)}: ${a[0]}</span>
      <span>${o?n("After each day"):n("After each hand")}</span>
    </p>
  </div>`}function bt({ratings:t,setup:o},a,c){if(!t.length)return r`<section class="panel stack rating">
      <h2>${n("Your rating")}</h2>
      <p class="soft">${n("Play a hand in Practice to get one. It rises as you get better.")}</p>
    </section>`;let i=a===void 0?o.dealing.pack:a,e=t.find(({pack:p})=>p===i)??t[0],s=({pack:p})=>q(p??(G(o)==="classic"?"classic":"full")),m=({line:p})=>p[p.length-1].rating,h=m(e)-e.line[0].rating,d=r`<p class="soft">${n("It rises as you get better.")}</p>`,l=t.map(p=>r`<button type="button" aria-pressed=${p===e} @click=${()=>c(p.pack)}>
        ${s(p)} <b>${m(p)}</b>
      </button>`);return r`<section class="panel stack rating">
    <div class="rating-now">
      <h2>${n("Your rating")}<small>${s(e)}</small></h2>
      ${h>0?r`<span class="good">${n("Up {n}",{n:h})}</span>`:$}
      <b>${m(e)}</b>
    </div>
    ${e.line.length>1?Nt(e):d}
    ${l.length>1?r`<div class="choices">${l}</div>`:$}
  </section>`}var At=10,Mt=8;function Ot({trick:t,tried:o,unaided:a}){let c=Array.from({length:At},(e,s)=>r`<i class=${s<a?"on":s<o?"tried":""}></i>`),i=o?n("{n} of your last {total}",{n:a,total:o}):n("Not tried yet");return r`<li>
    <a href=${k(t)}>
      <b>${y(t)}</b><span class="strength" role="img" aria-label=${i}>${c}</span>
    </a>
  </li>`}function yt({tricks:t}){let o=t.filter(({unaided:a})=>a>=Mt).length;return b(n("Your tricks"),o?n("Strong: {n} of {total}",{n:o,total:t.length}):"",r`<ul class="strengths">
        ${t.map(Ot)}
      </ul>
      <p class="soft">
        ${n("A card for each of your last ten tries that you solved on your own.")}
        ${n("Eight cards make a trick strong.")}
      </p>`)}var R=({tried:t,unaided:o})=>t?mt(o,t)/100:null;function Pt(t,o,a){return t.hands?o.hands?a&&t.middling_ms&&o.middling_ms&&t.middling_ms<.95*o.middling_ms?n("You are getting faster!"):Math.min(t.tried,o.tried)>=5&&(R(t)??0)>(R(o)??0)+.05?n("You solve more without help!"):t.solved>o.solved?n("More hands than last week!"):n("Every hand helps. Keep going!"):n("Next week you can compare."):n("Play a hand to start this week.")}function Et(t){let{lang:o}=document.documentElement,a=Math.max(1,...t.map(({solved:e})=>e)),c=t.map(({day:e,solved:s})=>{let m=new Date(`${e}T12:00`).toLocaleDateString(o,{weekday:"narrow"});return r`<span><b>${s||""}</b><i .style=${`--share: ${s/a}`}></i>${m}</span>`}),i=n("Hands solved each day, oldest first: {counts}",{counts:t.map(({solved:e})=>e).join(", ")});return r`<div class="days" role="img" aria-label=${i}>${c}</div>`}function kt({this_week:t,last_week:o,days:a,setup:c}){let i=!S(c),e=(h,d)=>r`<tr>
      <th scope="row">${h}</th>
      <td>${d(o)??"–"}</td>
      <td><b>${d(t)??"–"}</b></td>
    </tr>`,{lang:s}=document.documentElement,m=r`${Et(a)}
    <table class="weeks">
      <tr>
        <td></td>
        <th scope="col">${n("The 7 before")}</th>
        <th scope="col">${n("These 7 days")}</th>
      </tr>
      ${e(n("Hands solved"),({solved:h})=>h)}
      ${e(n("On your own"),h=>R(h)?.toLocaleString(s,{style:"percent"}))}
      ${i?e(n("Time for a typical hand"),({middling_ms:h})=>h&&z(h)):$}
    </table>`;return b(n("These 7 days"),Pt(t,o,i),m)}var Dt=40,Bt=6,vt=({seconds:t,setup:o})=>W(t)+(F(o).toString()?` · ${V(o)}`:"");function to(t){let o=U(Q(t),s=>s.type==="error"?L(r`<p class="panel problem" role="alert">${s.message}</p>`):e(s)),a=!!document.body.dataset.className,c=()=>lt(n("Erase my history"),n("Your rank, rating, stars, scores, solved hands and card backs are deleted from the server. This cannot be undone."),()=>o({type:"erase",...A()}),{whose:N()}),i=s=>o({type:"card_back",page:s,...A()});function e(s,m={}){s.rank.points||nt(0),s.card_back?document.body.dataset.cardBack=`${s.card_back}`:delete document.body.dataset.cardBack;let h=a?r`<p>${n("Your teacher can see your play.")} ${n("Only your teacher can erase it.")}</p>`:$,d=a?$:r`<button type="button" @click=${c}>${f("bin")}${n("Erase")}</button>`,{setup:l,collected:p,ratings:g}=s,O=!l.dealing.pack&&(!g.length||g.some(({pack:v})=>!v))||p>1&&!S(l);L(r`<div class="progress">
        ${ft(s)}
        ${bt(s,m.pack,v=>e(s,{...m,pack:v}))}
        ${gt(s)} ${O?pt(s,i):$} ${Yt(s)}
        <div class="folds">
          ${kt(s)} ${l.dealing.pack?ut(s):yt(s)}
          ${Ht(s,m.kind,v=>e(s,{...m,kind:v}))}
        </div>
        <section class="stack own-data">
          <h2>${n("Your data")}</h2>
          <p class="soft">
            ${n("It is kept on this server, with no account. Your key takes it to another device.")}
          </p>
          ${h}
          <div class="row">
            <a class="button" href="/me?own">${f("key")}${n("Your key")}</a>
            <a class="button" href="/history.xlsx" download>${f("download")}${n("Download")}</a>
            ${d}
          </div>
        </section>
      </div>`)}L(tt()),o({type:"progress",...A()})}function Ht({sprints:t},o,a){if(!t.length)return $;let c=[...new Set(t.map(vt).reverse())],i=o??c[0],e=c.map(m=>[m,m]),s=t.filter(m=>vt(m)===i).slice(-Dt);return b(n("Sprint scores"),`${i} · ${n("Latest: {n}",{n:s[s.length-1].score})}`,r`${$t(s)}${X(n("Length"),e,i,a)}`)}function Yt({missed:t,missed_count:o,setup:a}){if(!o)return $;let c=a.dealing.pack?a.dealing:j.dealing,i=t.slice(0,Bt).map(e=>r`<a class="button hand-link" href=${C(e,"/",c)}>${ct(e,t)}</a>`);return r`<section class="panel stack missed-hands">
    <div class="row spread">
      <h2>${n("Missed hands")}</h2>
      <a class="button" href="/?review=1">
        ${f("restart")}${u("Practise {n} hand","Practise {n} hands",o)}
      </a>
    </div>
    <div class="row">${i}</div>
  </section>`}export{to as open};
