import{a as ft,b as I}from"./chunk-FIWYRGVC.js";import{a as ut,d as q}from"./chunk-SHJVBIKH.js";import{a as tt,b as ht}from"./chunk-TC4IAUZY.js";import"./chunk-7QH57HDE.js";import{b as $t}from"./chunk-4NDSWOVE.js";import"./chunk-AGRUASUE.js";import{a as mt}from"./chunk-Z647ONHZ.js";import{a as pt}from"./chunk-PGNVJMDF.js";import"./chunk-QVBGPJPF.js";import"./chunk-G2MXDEX6.js";import"./chunk-GUUQ42SV.js";import{a as j,b as ct,c as E}from"./chunk-GP4PX6ER.js";import{a as L,b as dt}from"./chunk-SH7WQ36Y.js";import"./chunk-6LYPDL63.js";import"./chunk-KDYKZYX6.js";import"./chunk-K2HYLAY4.js";import{$ as g,B as st,J as r,L as $,Q as u,Sa as X,V as i,Va as at,X as Q,ab as lt,ba as V,c as ot,ca as it,g as nt,j as b,t as U,y as et,za as rt}from"./chunk-PC2IFOJH.js";var B=7,vt=12,bt="2024-01-01",_=(o,n)=>new Date(`${o}T12:00Z`).toLocaleDateString(document.documentElement.lang,{...n,timeZone:"UTC"});function K(o,n,e){let[s,a]=o.split("-").map(Number);return new Date(Date.UTC(s,a-1+n,e)).toISOString().slice(0,10)}function wt(o){let n={ArrowLeft:-1,ArrowRight:1,ArrowUp:-B,ArrowDown:B}[o.key];if(!n)return;o.preventDefault();let e=[...o.currentTarget.querySelectorAll("button")];e[e.findIndex(s=>s===o.target)+n]?.focus()}var M=class{#t=0;#o;#n;constructor(n,e){this.#o=n,this.#n=e}picture({today:n,days:e,best_ms:s,usual_ms:a},{total:m,timed:f},w){let c=K(n,-this.#t,1),k=Number(K(c,1,0).slice(-2)),v=Array.from({length:k},(l,p)=>K(c,0,p+1)),T=(new Date(c).getUTCDay()+B-1)%B,C=new Map(e.map(l=>[l.day,l])),R=v.filter(l=>l<n).at(-1),J=this.#t<vt||e[0]?.day<c,W=l=>{let p=C.get(l),F=p?p.score===m?"played full":"played":"",P=[_(l,{dateStyle:"long"}),p&&At(p,m)].filter(Boolean),x=r`<small>${Number(l.slice(-2))}</small>${p?r`<b>${p.score}</b>`:""}`;return l>n?r`<span class="day to-come" aria-hidden="true">${x}</span>`:l===n?r`<span
          class="day today ${F}"
          role="img"
          aria-current="date"
          aria-label=${P.join(": ")}
          >${x}</span
        >`:r`<button
        type="button"
        class="day ${F}"
        data-day=${l}
        tabindex=${l===R?0:-1}
        aria-label=${P.join(": ")}
        @click=${()=>this.#n(l)}
      >
        ${x}
      </button>`},Y=Array.from({length:B},(l,p)=>K(bt,0,p+1));return r`<section class="panel stack calendar" aria-label=${i("Calendar")}>
      <div class="month">
        ${this.#e(1,i("Earlier month"),J)}
        <h3 aria-live="polite">${_(c,{month:"long",year:"numeric"})}</h3>
        ${this.#e(-1,i("Later month"),this.#t>0)}
      </div>
      <div class="days" @keydown=${wt}>
        ${Y.map(l=>r`<i aria-hidden="true">${_(l,{weekday:"narrow"})}</i>`)}
        ${Array.from({length:T},()=>r`<span></span>`)}${v.map(W)}
      </div>
      <p class="soft">${i("Choose a past day to see it, or to play it for fun.")}</p>
      ${w&&s!==null&&a!==null?St(s,a,f):$}
    </section>`}#e(n,e,s){return r`<button type="button" aria-label=${e} aria-disabled=${!s} @click=${()=>{s&&(this.#t+=n),this.#o()}}>
      ${u("next")}
    </button>`}},At=({score:o},n)=>i("{n} of {total} solved",{n:o,total:n}),St=(o,n,e)=>r`<dl class="run-figures">
      <div>
        <dt>${i("Best time")}</dt>
        <dd><b>${g(o)}</b></dd>
      </div>
      <div>
        <dt>${i("Usual time")}</dt>
        <dd><b>${g(n)}</b></dd>
      </div>
    </dl>
    <p class="soft">${e}</p>`;function D(o,n){let e=Array.from({length:n},(a,m)=>m in o?r`<i class=${o[m]?"hit":"miss"}>${u(o[m]?"check":"close")}</i>`:r`<i></i>`),s=i("Solved: {n}",{n:o.filter(Boolean).length});return r`<span class="marks" role="img" aria-label=${s}>${e}</span>`}async function yt(o,n,e){let s=await U({type:"past_daily",day:o,pack:n,...L()},e),a=_(o,{dateStyle:"long"});s.type==="error"&&V(a,r`<p>${s.message}</p>`),s.type==="past_daily"&&V(a,_t(s,o,E(j(n)).total))}function _t(o,n,e){let{hands:s,setup:a,link:m}=o,f=i("{n} of {total} solved",{n:s.filter(tt).length,total:e}),w=b(a)?"":` · ${g(s.reduce((k,{ms:v})=>k+v,0))}`,c=r`${D(s.map(tt),e)}<b>${f}${w}</b>`;return r`<div class="stack past-day">
    <p class="that-day">${s.length?c:D([],e)}</p>
    <a class="button primary large" href=${nt("/set",a,{hands:m,day:n})}>
      ${u("play")}${i("Play for fun")}
    </a>
    <p class="soft">${i("The calendar stays as it is.")}</p>
    ${I(o,a)} ${s.length?q(s,a):$}
  </div>`}function gt(o){let n,e=()=>n!==void 0&&n===o.game.state?.rev,s=()=>o.game.send({type:"skip"}),a=rt(()=>{e()?s():n=o.game.state?.rev,o.draw()}),m=()=>$t(i("Skip"),i("It will count as not solved. You can look at it at the end."),s,{title:i("Skip this hand?")});return{question:()=>e()?i("Press N again to skip this hand."):void 0,run:f=>f?m():a()}}function Ao(o){let n=new URLSearchParams(location.search).get("pack"),e=ot.find(t=>t===n)??et().dealing.pack,s=j(e),a=E(s),m=null,f=null,w=t=>({type:"start",mode:"daily",look:t,pack:e,...L()}),c=at({opening:()=>w(!0),keepsAwake:({status:t})=>t==="playing",scene:F,arrived:W,refused:()=>v.refused(),idle:()=>({page:X()})},o),k=()=>c.draw(),[v,T,C]=[ut(c),ft(o,k),gt(c)],R=new M(k,t=>yt(t,e,o)),J=()=>!document.hidden&&c.game.state?.status!=="playing"&&c.game.open(w(!0));document.addEventListener("visibilitychange",J,{signal:o});function W(t,d){v.arrived(t);let h=d?.status==="playing"&&t.status==="over";(h||d&&st(t,d))&&it(),h&&t.solved===t.total&&pt(),t.status!=="waiting"&&T.follow({type:"daily_family",day:t.day,pack:e},t.status==="over"),t.status!=="playing"&&Y(t)}async function Y({status:t}){t==="over"&&dt(o,h=>(m=h,k()),e);let d=await U({type:"dailies",pack:e,...L()},o);d.type==="dailies"&&(f=d),k()}let l=({day:t})=>r`<div>
      <h2 class="title">${a.name}</h2>
      <p class="soft">${_(t,{dateStyle:"full"})}</p>
    </div>`,p=({setup:t})=>f?R.picture(f,a,!b(t)):r`<div class="calendar"></div>`;function F(t){if(t.status==="over")return{page:T.isAwaited()?X():kt(t)};if(t.status==="waiting")return P(t);let d=C.question();return{start:lt({...t,setup:{...t.setup,dealing:{...t.setup.dealing,pack:null}}}),end:r`<span class="chip">${t.marks.length+1} / ${t.total}</span>`,note:d??D(t.marks,t.total),keepsNote:!!d,isRace:!b(t.setup),actions:[{name:"skip",icon:"next",label:i("Skip"),keys:["n"],once:!0,disabled:!c.game.isPlayable,run:C.run}]}}function P(t){let d=()=>c.game.open(w(!1)),h=s?b(t.setup)?i("Three hands with + and −. Take your time."):i("Three hands with + and −. One try, and the clock does not stop."):i("Five hands from easy to expert, the same for everyone today. One try, and the clock does not stop.");return{page:r`<section class="stage">
      <div class="result daily">
        <div class="stage">
          ${ct(s)} ${l(t)}
          <p class="lead">${h}</p>
          <button type="button" class="primary large go" @click=${d}>${i("Start")}</button>
          ${c.remark??$}
        </div>
        ${p(t)}
      </div>
    </section>`,shortcuts:[{name:"start",label:i("Start"),keys:["Enter"],run:d}]}}function x({day:t,marks:d,solved:h,total:A,clock:O,setup:Z}){let S=d.map(y=>y?"🟩":"⬜").join(""),N=m?.streak??0,H=!b(Z)&&g(O.elapsed_ms),z=[`${S} ${h}/${A}`,H,N>1&&`🔥${N}`].filter(Boolean),G=`${location.origin}/daily${s?`?pack=${e}`:""}`;return[`${i("Twenty-Four")} · ${a.name} · ${t}`,z.join(" · "),G].join(`
`)}function kt(t){let{day:d,solved:h,total:A,setup:O,hands:Z}=t,S=!b(O),N=S&&f?.today===d&&m?.standing,H=y=>mt(x(t),y),z=S?g(t.clock.elapsed_ms):Q("hand solved","hands solved",h),G=y=>r`<b>${y.solved}/${y.total}</b> ${y.total===A?S&&y.ms!==null?r`<small>${g(y.ms)}</small>`:$:r`<small>${E(!s).name}</small>`}`;return r`<section class="stage">
      <div class="result daily over">
        <div class="column">
          <div class="stage headline">
            ${l(t)} ${ht(`${h}/${A}`,z)} ${D(t.marks,A)}
            ${Tt(S&&Dt(d,A,f),m?.streak??0)}
            <a class="button primary large go" href="/">${u("play")}${i("Keep playing")}</a>
            <div class="row">
              ${S?r`<a class="button" href="/sprint">${u("bolt")}${i("Sprint")}</a>`:$}
              <button type="button" @click=${H}>${u("link")}${i("Copy result")}</button>
            </div>
            ${T.picture(i("Others on this device"),G)}
            ${N?r`<p class="lead">${xt(N)}</p>`:$}
            <p class="soft">${a.tomorrow}</p>
            ${c.remark??$}
          </div>
          <div class="panel stack whole-run">${q(Z,O)}</div>
        </div>
        <div class="column">${p(t)} ${I(t,O,v)}</div>
      </div>
    </section>`}}function Dt(o,n,e){let s=e?.days.filter(({score:a})=>a===n)??[];return s.length>1&&s.find(({ms:a})=>a===e?.best_ms)?.day===o}function Tt(o,n){let e=Q("{n} day in a row","{n} days in a row",n);return r`<div class="ribbons">
    ${o?r`<p class="ribbon best">${u("trophy")}${i("Best time")}</p>`:$}
    <p class="ribbon" .style=${n?"":"visibility: hidden"}>${u("flame")}${e}</p>
  </div>`}function xt({players:o,ahead_of:n}){return 2*n>=o-1?i("Ahead of {n} of the {total} others who finished today.",{n,total:o-1}):i("{n} players have finished today, and you are one of them.",{n:o})}export{Ao as open};
