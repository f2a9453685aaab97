import{a as mt}from"./chunk-5C7ZKBSR.js";import{a as rt}from"./chunk-343FRB2Q.js";import{a as it}from"./chunk-HXVSTX3Q.js";import{b as lt}from"./chunk-PX6QXCEE.js";import{a as ct}from"./chunk-UADH4CMA.js";import{b as Z}from"./chunk-M5QUKJIP.js";import"./chunk-I7GTZPZW.js";import{b as nt,c as O,d as ot,e as at,f as E,g as D}from"./chunk-4IBVFWVZ.js";import{b as X}from"./chunk-IDZ3NJ5E.js";import{a as st,c as et}from"./chunk-QKSZEWEH.js";import{a as P}from"./chunk-JJZL7AYZ.js";import"./chunk-46R5OIE3.js";import"./chunk-Q5Y5VU7N.js";import{c as N}from"./chunk-XTE6XABT.js";import{$ as z,Ba as b,Ca as k,Ia as V,J as i,K as w,L as $,Q as f,Sa as L,Ta as tt,V as n,X as u,_ as W,b as j,ba as K,ca as J,d as F,i as G,j as S,ka as Q,p as C,s as U,va as q}from"./chunk-3MBM7TFR.js";function B({album:t,in_album:o}){let s=new Set(o.map(String));return[...new Set(t.map(r=>Math.max(...r.map(Number))))].sort((r,e)=>r-e).map(r=>{let e=t.filter(a=>Math.max(...a.map(Number))===r);return{highest:r,collected:e.filter(a=>s.has(`${a}`)),missing:e.filter(a=>!s.has(`${a}`))}})}var H=({missing:t})=>`/?cards=${t[Math.floor(Math.random()*t.length)]}`,dt=({collected:t,missing:o})=>`${t.length}/${t.length+o.length}`;function wt(t,o,s){let{highest:c,collected:r,missing:e}=t,a=()=>{J(),s(o?null:c)},m=e.length?i`<p>${n("Fill this page to win its card back.")}</p>
        <a class="button primary" href=${H(t)}>${f("play")}${n("Play a missing hand")}</a>`:i`<p class="good">${f("check")}${n("This page is full!")}</p>
        <button type="button" class=${o?"":"primary"} @click=${a}>
          ${o?n("Use the usual card back"):n("Use this card back")}
        </button>`;K(`${E(c)} · ${dt(t)}`,i`<div class="prize">
        ${D(c)}
        <div class="stack">${m}</div>
      </div>
      <div class="stickers">${r.map(Z)}${e.map(()=>i`<i></i>`)}</div>`)}function pt(t,o){let s=B(t),c=s.reduce((p,l)=>p+l.collected.length,0),r=u("of {n} hand solved","of {n} hands solved",t.album.length),e=s.map(p=>{let{highest:l,collected:d,missing:g}=p,T=l===t.card_back,M=d.length/(d.length+g.length);return i`<button
      type="button"
      class=${g.length?"":"full"}
      .style=${`--share: ${M}`}
      @click=${()=>wt(p,T,o)}
    >
      <span class="unseen">${E(l)}</span>
      <span class="sleeve" aria-hidden="true"
        >${D(l)}<b><span>${at(l)}</span></b></span
      >
      <small class=${T?"good":""}>${T?n("In use"):dt(p)}</small>
    </button>`}),a=n("This counts the hands of four cards, from A to K, that you make into 24."),m=s.some(({missing:p})=>!p.length),h=n("Fill a page to win its card back.");return i`<section class="panel stack album">
    <div class="row spread">
      <h2>${n("Your album")}</h2>
      <p class="figure"><b>${c}</b>${r}</p>
    </div>
    <div class="album-pages">${e}</div>
    ${m?$:i`<p class="soft">${c?"":a} ${h}</p>`}
  </section>`}var[A,x,_,Y,xt,ht]=[420,190,30,12,14,26];function $t(t){let o=Math.max(...t.map(l=>l.score)),s=Math.max(1,Math.ceil(o/4)),c=l=>_+(A-_-Y)*(t.length>1?l/(t.length-1):.5),r=l=>x-ht-(x-xt-ht)*l/(4*s),e=({at:l})=>new Date(l*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),a=t.map((l,d)=>`${c(d)},${r(l.score)}`).join(" "),m=n("Sprint scores, oldest first: {scores}",{scores:t.map(l=>l.score).join(", ")}),h=[0,1,2,3,4].map(l=>w`<path class="grid" d="M${_} ${r(l*s)}H${A-Y}" />
      <text x=${_-8} y=${r(l*s)+4} text-anchor="end">${l*s}</text>`),p=t.map((l,d)=>{let g=l.score===o;return w`<circle class=${g?"best":""} cx=${c(d)} cy=${r(l.score)} r=${g?5.5:3.5}>
      <title>${e(l)}: ${l.score}</title>
    </circle>`});return i`<svg class="chart" viewBox="0 0 ${A} ${x}" role="img" aria-label=${m}>
    ${h}
    <polygon points="${c(0)},${r(0)} ${a} ${c(t.length-1)},${r(0)}" />
    <polyline points=${a} />
    ${p}
    <text x=${_} y=${x-5}>${e(t[0])}</text>
    <text x=${A-Y} y=${x-5} text-anchor="end">${e(t[t.length-1])}</text>
  </svg>`}var y=(t,o,s)=>i`<details class="panel fold">
    <summary>
      <h2>${t}</h2>
      <span class="soft">${o}</span>
    </summary>
    <div class="stack">${s}</div>
  </details>`;var I=t=>i`<i class="bar"><i .style=${`width: ${100*t}%`}></i></i>`;function ft({rank:t,streak:o}){let{points:s,began_at:c,next:r,next_at:e}=t,a=u("{n} point to go","{n} points to go",(e??0)-s),m=r?i`${I((s-c)/((e??1)-c))}
        <p class="soft">${n("Next: {name}",{name:O(r)})} · ${a}</p>`:i`<p class="soft">${u("{n} point","{n} points",s)}</p>`,h=u("{n} day in a row","{n} days in a row",o);return i`<section class="rank">
    ${ot(t)}
    <div class="grow">
      <h2><bdi translate="no">${N().name}</bdi></h2>
      <p class="standing">
        <b>${O(t.name)}</b>${o?i`<span>${f("flame")}${h}</span>`:$}
      </p>
      ${m}
    </div>
  </section>`}function ut({stars:t}){let[[o,s]]=Object.entries(t),[c,r]=[s.reduce((e,a)=>e+a),3*s.length];return y(n("Your lesson"),n("Stars: {n} of {total}",{n:c,total:r}),i`<p>${it()[o].idea}</p>
      ${I(c/r)}
      <a class="button" href=${k(o)}>${f("play")}${b(o)}</a>`)}var _t=3;function Tt(t){let{work:o,daily_left:s,ratings:c,setup:r,stars:e,weakest:a}=t;if(o)return[rt(o),"pencil",n("From your teacher: {title}",{title:o.title})];let{name:m}=et(st(r.dealing.pack)),h=u("{name}: {n} hand left","{name}: {n} hands left",s,{name:m});if(s)return["/daily","calendar",h];if(!c.length)return["/","play",n("Play a hand")];if(!r.dealing.pack&&c.every(({pack:d})=>d))return[`/?pack=${c[0].pack}`,"play",n("Play a hand")];if(r.dealing.pack){let[[d,g]]=Object.entries(e);return g.every(Boolean)?["/","play",n("Play a hand")]:[k(d),"play",n("Lesson: {name}",{name:b(d)})]}let p=B(t).find(({missing:d})=>d.length&&d.length<=_t);if(!p)return[`/?trick=${a}`,"play",n("Practise: {name}",{name:b(a)})];let l=u("{n} hand to a card back","{n} hands to a card back",p.missing.length);return[H(p),"cards",l]}function gt(t){let[o,s,c]=Tt(t);return i`<a class="button primary large next-thing" href=${o}>${f(s)}<bdi>${c}</bdi></a>`}var St=120,Lt=t=>new Date(t*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"});function Nt({line:t,by_day:o}){let s=t.map(({rating:p})=>p),[c,r]=[Math.min(...s),Math.max(...s)],e=Math.max(r-c,St),a=p=>50-84*(p-(c+r)/2)/e,m=s.map((p,l)=>`${100*l/(s.length-1)},${a(p)}`).join(" "),h=n("Ratings, oldest first: {ratings}",{ratings:s.join(", ")});return i`<div class="rating-line">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${h}>
      ${w`<polygon points="0,100 ${m} 100,100" /><polyline points=${m} />
        <path d="M100 ${a(s[s.length-1])}h0" />`}
    </svg>
    <p>
      <span>${Lt(t[0].at)}: ${s[0]}</span>
      <span>${o?n("After each day"):n("After each hand")}</span>
    </p>
  </div>`}function yt({ratings:t,setup:o},s,c){if(!t.length)return i`<section class="panel stack rating">
      <h2>${n("Your rating")}</h2>
      <p class="soft">${n("Play a hand in Practice to get one. It rises as you get better.")}</p>
    </section>`;let r=s===void 0?o.dealing.pack:s,e=t.find(({pack:d})=>d===r)??t[0],a=({pack:d})=>q(d??(G(o)==="classic"?"classic":"full")),m=({line:d})=>d[d.length-1].rating,h=m(e)-e.line[0].rating,p=i`<p class="soft">${n("It rises as you get better.")}</p>`,l=t.map(d=>i`<button type="button" aria-pressed=${d===e} @click=${()=>c(d.pack)}>
        ${a(d)} <b>${m(d)}</b>
      </button>`);return i`<section class="panel stack rating">
    <div class="rating-now">
      <h2>${n("Your rating")}<small>${a(e)}</small></h2>
      ${h>0?i`<span class="good">${n("Up {n}",{n:h})}</span>`:$}
      <b>${m(e)}</b>
    </div>
    ${e.line.length>1?Nt(e):p}
    ${l.length>1?i`<div class="choices">${l}</div>`:$}
  </section>`}var Pt=10,At=8;function Mt({trick:t,tried:o,unaided:s}){let c=Array.from({length:Pt},(e,a)=>i`<i class=${a<s?"on":a<o?"tried":""}></i>`),r=o?n("{n} of your last {total}",{n:s,total:o}):n("Not tried yet");return i`<li>
    <a href=${k(t)}>
      <b>${b(t)}</b><span class="strength" role="img" aria-label=${r}>${c}</span>
    </a>
  </li>`}function bt({tricks:t}){let o=t.filter(({unaided:s})=>s>=At).length;return y(n("Your tricks"),o?n("Strong: {n} of {total}",{n:o,total:t.length}):"",i`<ul class="strengths">
        ${t.map(Mt)}
      </ul>
      <p class="soft">
        ${n("A card for each of your last ten tries that you solved on your own.")}
        ${n("Eight cards make a trick strong.")}
      </p>`)}var R=({tried:t,unaided:o})=>t?mt(o,t)/100:null;function Ot(t,o,s){return t.hands?o.hands?s&&t.middling_ms&&o.middling_ms&&t.middling_ms<.95*o.middling_ms?n("You are getting faster!"):Math.min(t.tried,o.tried)>=5&&(R(t)??0)>(R(o)??0)+.05?n("You solve more without help!"):t.solved>o.solved?n("More hands than last week!"):n("Every hand helps. Keep going!"):n("Next week you can compare."):n("Play a hand to start this week.")}function Et(t){let{lang:o}=document.documentElement,s=Math.max(1,...t.map(({solved:e})=>e)),c=t.map(({day:e,solved:a})=>{let m=new Date(`${e}T12:00`).toLocaleDateString(o,{weekday:"narrow"});return i`<span><b>${a||""}</b><i .style=${`--share: ${a/s}`}></i>${m}</span>`}),r=n("Hands solved each day, oldest first: {counts}",{counts:t.map(({solved:e})=>e).join(", ")});return i`<div class="days" role="img" aria-label=${r}>${c}</div>`}function kt({this_week:t,last_week:o,days:s,setup:c}){let r=!S(c),e=(h,p)=>i`<tr>
      <th scope="row">${h}</th>
      <td>${p(o)??"–"}</td>
      <td><b>${p(t)??"–"}</b></td>
    </tr>`,{lang:a}=document.documentElement,m=i`${Et(s)}
    <table class="weeks">
      <tr>
        <td></td>
        <th scope="col">${n("The 7 before")}</th>
        <th scope="col">${n("These 7 days")}</th>
      </tr>
      ${e(n("Hands solved"),({solved:h})=>h)}
      ${e(n("On your own"),h=>R(h)?.toLocaleString(a,{style:"percent"}))}
      ${r?e(n("Time for a typical hand"),({middling_ms:h})=>h&&z(h)):$}
    </table>`;return y(n("These 7 days"),Ot(t,o,r),m)}var Dt=40,Bt=6,vt=({seconds:t,setup:o})=>W(t)+(F(o).toString()?` · ${V(o)}`:"");function to(t){let o=U(Q(t),a=>a.type==="error"?L(i`<p class="panel problem" role="alert">${a.message}</p>`):e(a)),s=!!document.body.dataset.className,c=()=>lt(n("Erase my history"),n("Your rank, rating, stars, scores, solved hands and card backs are deleted from the server. This cannot be undone."),()=>o({type:"erase",...P()}),{whose:N()}),r=a=>o({type:"card_back",page:a,...P()});function e(a,m={}){a.rank.points||nt(0),a.card_back?document.body.dataset.cardBack=`${a.card_back}`:delete document.body.dataset.cardBack;let h=s?i`<p>${n("Your teacher can see your play.")} ${n("Only your teacher can erase it.")}</p>`:$,p=s?$:i`<button type="button" @click=${c}>${f("bin")}${n("Erase")}</button>`,{setup:l,collected:d,ratings:g}=a,M=!l.dealing.pack&&(!g.length||g.some(({pack:v})=>!v))||d>1&&!S(l);L(i`<div class="progress">
        ${ft(a)}
        ${yt(a,m.pack,v=>e(a,{...m,pack:v}))}
        ${gt(a)} ${M?pt(a,r):$} ${Yt(a)}
        <div class="folds">
          ${kt(a)} ${l.dealing.pack?ut(a):bt(a)}
          ${Ht(a,m.kind,v=>e(a,{...m,kind:v}))}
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
            ${p}
          </div>
        </section>
      </div>`)}L(tt()),o({type:"progress",...P()})}function Ht({sprints:t},o,s){if(!t.length)return $;let c=[...new Set(t.map(vt).reverse())],r=o??c[0],e=c.map(m=>[m,m]),a=t.filter(m=>vt(m)===r).slice(-Dt);return y(n("Sprint scores"),`${r} · ${n("Latest: {n}",{n:a[a.length-1].score})}`,i`${$t(a)}${X(n("Length"),e,r,s)}`)}function Yt({missed:t,missed_count:o,setup:s}){if(!o)return $;let c=s.dealing.pack?s.dealing:j.dealing,r=t.slice(0,Bt).map(e=>i`<a class="button hand-link" href=${C(e,"/",c)}>${ct(e,t)}</a>`);return i`<section class="panel stack missed-hands">
    <div class="row spread">
      <h2>${n("Missed hands")}</h2>
      <a class="button" href="/?review=1">
        ${f("restart")}${u("Practise {n} hand","Practise {n} hands",o)}
      </a>
    </div>
    <div class="row">${r}</div>
  </section>`}export{to as open};
