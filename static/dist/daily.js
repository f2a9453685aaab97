import{a as ft,b as I}from"./chunk-VKS5JBXD.js";import{a as ut,c as q}from"./chunk-Q3TJ3XTK.js";import{a as X,b as ht}from"./chunk-V3ZQVYWN.js";import"./chunk-2B7TXWZ2.js";import{b as $t}from"./chunk-YZ5O5R2Y.js";import"./chunk-S3IYGRL3.js";import{a as mt}from"./chunk-N455MHBR.js";import{a as pt}from"./chunk-GGXCWNVW.js";import"./chunk-VFGDBFN7.js";import"./chunk-2ER6GDMM.js";import"./chunk-PWWXREIL.js";import{a as j,b as ct,c as N}from"./chunk-GBWXIP2J.js";import{a as E,b as dt}from"./chunk-HPIEJEV3.js";import"./chunk-VAYVA2JP.js";import"./chunk-KX5QARDH.js";import"./chunk-X7SHXD6S.js";import{$ as k,B as et,J as r,L as $,Q as f,Sa as rt,V as i,Va as at,X as Q,ab as lt,ba as V,c as tt,ca as st,g as ot,j as w,t as U,y as nt,za as it}from"./chunk-T3VEX5HT.js";var L=7,bt=12,vt="2024-01-01",_=(o,n)=>new Date(`${o}T12:00Z`).toLocaleDateString(document.documentElement.lang,{...n,timeZone:"UTC"});function K(o,n,e){let[s,a]=o.split("-").map(Number);return new Date(Date.UTC(s,a-1+n,e)).toISOString().slice(0,10)}function wt(o){let n={ArrowLeft:-1,ArrowRight:1,ArrowUp:-L,ArrowDown:L}[o.key];if(!n)return;o.preventDefault();let e=[...o.currentTarget.querySelectorAll("button")];e[e.findIndex(s=>s===o.target)+n]?.focus()}var M=class{#t=0;#o;#n;constructor(n,e){this.#o=n,this.#n=e}picture({today:n,days:e,best_ms:s,usual_ms:a},{total:m,timed:h},S){let c=K(n,-this.#t,1),b=Number(K(c,1,0).slice(-2)),v=Array.from({length:b},(l,p)=>K(c,0,p+1)),B=(new Date(c).getUTCDay()+L-1)%L,C=new Map(e.map(l=>[l.day,l])),R=v.filter(l=>l<n).at(-1),J=this.#t<bt||e[0]?.day<c,W=l=>{let p=C.get(l),F=p?p.score===m?"played full":"played":"",P=[_(l,{dateStyle:"long"}),p&&St(p,m)].filter(Boolean),T=r`<small>${Number(l.slice(-2))}</small>${p?r`<b>${p.score}</b>`:""}`;return l>n?r`<span class="day to-come" aria-hidden="true">${T}</span>`:l===n?r`<span
          class="day today ${F}"
          role="img"
          aria-current="date"
          aria-label=${P.join(": ")}
          >${T}</span
        >`:r`<button
        type="button"
        class="day ${F}"
        data-day=${l}
        tabindex=${l===R?0:-1}
        aria-label=${P.join(": ")}
        @click=${()=>this.#n(l)}
      >
        ${T}
      </button>`},Y=Array.from({length:L},(l,p)=>K(vt,0,p+1));return r`<section class="panel stack calendar" aria-label=${i("Calendar")}>
      <div class="month">
        ${this.#e(1,i("Earlier month"),J)}
        <h3 aria-live="polite">${_(c,{month:"long",year:"numeric"})}</h3>
        ${this.#e(-1,i("Later month"),this.#t>0)}
      </div>
      <div class="days" @keydown=${wt}>
        ${Y.map(l=>r`<i aria-hidden="true">${_(l,{weekday:"narrow"})}</i>`)}
        ${Array.from({length:B},()=>r`<span></span>`)}${v.map(W)}
      </div>
      <p class="soft">${i("Choose a past day to see it, or to play it for fun.")}</p>
      ${S&&s!==null&&a!==null?At(s,a,h):$}
    </section>`}#e(n,e,s){return r`<button type="button" aria-label=${e} aria-disabled=${!s} @click=${()=>{s&&(this.#t+=n),this.#o()}}>
      ${f("next")}
    </button>`}},St=({score:o},n)=>i("{n} of {total} solved",{n:o,total:n}),At=(o,n,e)=>r`<dl class="run-figures">
      <div>
        <dt>${i("Best time")}</dt>
        <dd><b>${k(o)}</b></dd>
      </div>
      <div>
        <dt>${i("Usual time")}</dt>
        <dd><b>${k(n)}</b></dd>
      </div>
    </dl>
    <p class="soft">${e}</p>`;function D(o,n){let e=Array.from({length:n},(a,m)=>m in o?r`<i class=${o[m]?"hit":"miss"}>${f(o[m]?"check":"close")}</i>`:r`<i></i>`),s=i("Solved: {n}",{n:o.filter(Boolean).length});return r`<span class="marks" role="img" aria-label=${s}>${e}</span>`}async function yt(o,n,e){let s=await U({type:"past_daily",day:o,pack:n,...E()},e),a=_(o,{dateStyle:"long"});s.type==="error"&&V(a,r`<p>${s.message}</p>`),s.type==="past_daily"&&V(a,_t(s,o,N(j(n)).total))}function _t(o,n,e){let{hands:s,setup:a,link:m}=o,h=i("{n} of {total} solved",{n:s.filter(X).length,total:e}),S=w(a)?"":` · ${k(s.reduce((b,{ms:v})=>b+v,0))}`,c=r`${D(s.map(X),e)}<b>${h}${S}</b>`;return r`<div class="stack past-day">
    <p class="that-day">${s.length?c:D([],e)}</p>
    <a class="button primary large" href=${ot("/set",a,{hands:m,day:n})}>
      ${f("play")}${i("Play for fun")}
    </a>
    <p class="soft">${i("The calendar stays as it is.")}</p>
    ${I(o,a)} ${s.length?q(s,a):$}
  </div>`}function gt(o){let n,e=()=>n!==void 0&&n===o.game.state?.rev,s=()=>o.game.send({type:"skip"}),a=it(()=>{e()?s():n=o.game.state?.rev,o.draw()}),m=()=>$t(i("Skip"),i("It will count as not solved. You can look at it at the end."),s,{title:i("Skip this hand?")});return{question:()=>e()?i("Press N again to skip this hand."):void 0,run:h=>h?m():a()}}function So(o){let n=new URLSearchParams(location.search).get("pack"),e=tt.find(t=>t===n)??nt().dealing.pack,s=j(e),a=N(s),m=null,h=null,S=t=>({type:"start",mode:"daily",look:t,pack:e,...E()}),c=at({opening:()=>S(!0),keepsAwake:({status:t})=>t==="playing",scene:F,arrived:W,refused:()=>v.refused(),idle:()=>({page:rt()})},o),b=()=>c.draw(),[v,B,C]=[ut(c),ft(o,b),gt(c)],R=new M(b,t=>yt(t,e,o)),J=()=>!document.hidden&&c.game.state?.status!=="playing"&&c.game.open(S(!0));document.addEventListener("visibilitychange",J,{signal:o});function W(t,d){v.arrived(t);let u=d?.status==="playing"&&t.status==="over";(u||d&&et(t,d))&&st(),u&&t.solved===t.total&&pt(),t.status!=="playing"&&Y(t)}async function Y({day:t,status:d}){d==="over"&&(B.ask({type:"daily_family",day:t,pack:e}),dt(o,y=>(m=y,b()),e));let u=await U({type:"dailies",pack:e,...E()},o);u.type==="dailies"&&(h=u),b()}let l=({day:t})=>r`<div>
      <h2 class="title">${a.name}</h2>
      <p class="soft">${_(t,{dateStyle:"full"})}</p>
    </div>`,p=({setup:t})=>h?R.picture(h,a,!w(t)):r`<div class="calendar"></div>`;function F(t){if(t.status==="over")return{page:kt(t)};if(t.status==="waiting")return P(t);let d=C.question();return{start:lt({...t,setup:{...t.setup,dealing:{...t.setup.dealing,pack:null}}}),end:r`<span class="chip">${t.marks.length+1} / ${t.total}</span>`,note:d??D(t.marks,t.total),keepsNote:!!d,isRace:!w(t.setup),actions:[{name:"skip",icon:"next",label:i("Skip"),keys:["n"],once:!0,disabled:!c.game.isPlayable,run:C.run}]}}function P(t){let d=()=>c.game.open(S(!1)),u=s?w(t.setup)?i("Three hands with + and −. Take your time."):i("Three hands with + and −. One try, and the clock does not stop."):i("Five hands from easy to expert, the same for everyone today. One try, and the clock does not stop.");return{page:r`<section class="stage">
      <div class="result daily">
        <div class="stage">
          ${ct(s)} ${l(t)}
          <p class="lead">${u}</p>
          <button type="button" class="primary large go" @click=${d}>${i("Start")}</button>
          ${c.remark??$}
        </div>
        ${p(t)}
      </div>
    </section>`,shortcuts:[{name:"start",label:i("Start"),keys:["Enter"],run:d}]}}function T({day:t,marks:d,solved:u,total:y,clock:x,setup:Z}){let A=d.map(g=>g?"🟩":"⬜").join(""),O=m?.streak??0,H=!w(Z)&&k(x.elapsed_ms),z=[`${A} ${u}/${y}`,H,O>1&&`🔥${O}`].filter(Boolean),G=`${location.origin}/daily${s?`?pack=${e}`:""}`;return[`${i("Twenty-Four")} · ${a.name} · ${t}`,z.join(" · "),G].join(`
`)}function kt(t){let{day:d,solved:u,total:y,setup:x,hands:Z}=t,A=!w(x),O=A&&h?.today===d&&m?.standing,H=g=>mt(T(t),g),z=A?k(t.clock.elapsed_ms):Q("hand solved","hands solved",u),G=g=>r`<b>${g.solved}/${g.total}</b> ${g.total===y?A&&g.ms!==null?r`<small>${k(g.ms)}</small>`:$:r`<small>${N(!s).name}</small>`}`;return r`<section class="stage">
      <div class="result daily over">
        <div class="column">
          <div class="stage headline">
            ${l(t)} ${ht(`${u}/${y}`,z)} ${D(t.marks,y)}
            ${Tt(A&&Dt(d,y,h),m?.streak??0)}
            <a class="button primary large go" href="/">${f("play")}${i("Keep playing")}</a>
            <div class="row">
              ${A?r`<a class="button" href="/sprint">${f("bolt")}${i("Sprint")}</a>`:$}
              <button type="button" @click=${H}>${f("link")}${i("Copy result")}</button>
            </div>
            ${B.picture(i("Others on this device"),G)}
            ${O?r`<p class="lead">${xt(O)}</p>`:$}
            <p class="soft">${a.tomorrow}</p>
            ${c.remark??$}
          </div>
          <div class="panel stack whole-run">${q(Z,x)}</div>
        </div>
        <div class="column">${p(t)} ${I(t,x,v)}</div>
      </div>
    </section>`}}function Dt(o,n,e){let s=e?.days.filter(({score:a})=>a===n)??[];return s.length>1&&s.find(({ms:a})=>a===e?.best_ms)?.day===o}function Tt(o,n){let e=Q("{n} day in a row","{n} days in a row",n);return r`<div class="ribbons">
    ${o?r`<p class="ribbon best">${f("trophy")}${i("Best time")}</p>`:$}
    <p class="ribbon" .style=${n?"":"visibility: hidden"}>${f("flame")}${e}</p>
  </div>`}function xt({players:o,ahead_of:n}){return 2*n>=o-1?i("Ahead of {n} of the {total} others who finished today.",{n,total:o-1}):i("{n} players have finished today, and you are one of them.",{n:o})}export{So as open};
