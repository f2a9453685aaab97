import{a as ft,b as K}from"./chunk-Z2ZRRZGT.js";import{a as ut,d as I}from"./chunk-TVQUUIKZ.js";import{a as tt,b as $t}from"./chunk-KD6SKWJN.js";import"./chunk-IWK6VW2X.js";import{b as ht}from"./chunk-PX6QXCEE.js";import"./chunk-UADH4CMA.js";import{a as mt}from"./chunk-IEKYLX6B.js";import{a as pt}from"./chunk-62WSMKAP.js";import"./chunk-5VA3TSDF.js";import"./chunk-M5QUKJIP.js";import"./chunk-I7GTZPZW.js";import{a as q,b as ct,c as E}from"./chunk-QKSZEWEH.js";import{a as L,b as dt}from"./chunk-JJZL7AYZ.js";import"./chunk-46R5OIE3.js";import"./chunk-Q5Y5VU7N.js";import"./chunk-XTE6XABT.js";import{$ as g,Aa as rt,B as st,J as i,L as h,Q as f,Ta as X,V as r,Wa as at,X as Q,ba as V,bb as lt,c as ot,ca as it,g as nt,j as v,t as j,y as et}from"./chunk-3MBM7TFR.js";var B=7,vt=12,wt="2024-01-01",_=(o,n)=>new Date(`${o}T12:00Z`).toLocaleDateString(document.documentElement.lang,{...n,timeZone:"UTC"});function M(o,n,e){let[s,a]=o.split("-").map(Number);return new Date(Date.UTC(s,a-1+n,e)).toISOString().slice(0,10)}function At(o){let n={ArrowLeft:-1,ArrowRight:1,ArrowUp:-B,ArrowDown:B}[o.key];if(!n)return;o.preventDefault();let e=[...o.currentTarget.querySelectorAll("button")];e[e.findIndex(s=>s===o.target)+n]?.focus()}var R=class{#t=0;#o;#n;constructor(n,e){this.#o=n,this.#n=e}picture({today:n,days:e,best_ms:s,usual_ms:a},{total:m,timed:p},w){let d=M(n,-this.#t,1),k=Number(M(d,1,0).slice(-2)),b=Array.from({length:k},(l,u)=>M(d,0,u+1)),T=(new Date(d).getUTCDay()+B-1)%B,C=new Map(e.map(l=>[l.day,l])),J=b.filter(l=>l<n).at(-1),F=this.#t<vt||e[0]?.day<d,W=l=>{let u=C.get(l),P=u?u.score===m?"played full":"played":"",U=[_(l,{dateStyle:"long"}),u&&St(u,m)].filter(Boolean),x=i`<small>${Number(l.slice(-2))}</small>${u?i`<b>${u.score}</b>`:""}`;return l>n?i`<span class="day to-come" aria-hidden="true">${x}</span>`:l===n?i`<span
          class="day today ${P}"
          role="img"
          aria-current="date"
          aria-label=${U.join(": ")}
          >${x}</span
        >`:i`<button
        type="button"
        class="day ${P}"
        data-day=${l}
        tabindex=${l===J?0:-1}
        aria-label=${U.join(": ")}
        @click=${()=>this.#n(l)}
      >
        ${x}
      </button>`},Y=Array.from({length:B},(l,u)=>M(wt,0,u+1));return i`<section class="panel stack calendar" aria-label=${r("Calendar")}>
      <div class="month">
        ${this.#e(1,r("Earlier month"),F)}
        <h3 aria-live="polite">${_(d,{month:"long",year:"numeric"})}</h3>
        ${this.#e(-1,r("Later month"),this.#t>0)}
      </div>
      <div class="days" @keydown=${At}>
        ${Y.map(l=>i`<i aria-hidden="true">${_(l,{weekday:"narrow"})}</i>`)}
        ${Array.from({length:T},()=>i`<span></span>`)}${b.map(W)}
      </div>
      <p class="soft">${r("Choose a past day to see it, or to play it for fun.")}</p>
      ${w&&s!==null&&a!==null?_t(s,a,p):h}
    </section>`}#e(n,e,s){return i`<button type="button" aria-label=${e} aria-disabled=${!s} @click=${()=>{s&&(this.#t+=n),this.#o()}}>
      ${f("next")}
    </button>`}},St=({score:o},n)=>r("{n} of {total} solved",{n:o,total:n}),_t=(o,n,e)=>i`<dl class="run-figures">
      <div>
        <dt>${r("Best time")}</dt>
        <dd><b>${g(o)}</b></dd>
      </div>
      <div>
        <dt>${r("Usual time")}</dt>
        <dd><b>${g(n)}</b></dd>
      </div>
    </dl>
    <p class="soft">${e}</p>`;function D(o,n){let e=Array.from({length:n},(a,m)=>m in o?i`<i class=${o[m]?"hit":"miss"}>${f(o[m]?"check":"close")}</i>`:i`<i></i>`),s=r("Solved: {n}",{n:o.filter(Boolean).length});return i`<span class="marks" role="img" aria-label=${s}>${e}</span>`}async function yt(o,n,e){let s=await j({type:"past_daily",day:o,pack:n,...L()},e),a=_(o,{dateStyle:"long"});s.type==="error"&&V(a,i`<p>${s.message}</p>`),s.type==="past_daily"&&V(a,Dt(s,o,E(q(n)).total))}function Dt(o,n,e){let{hands:s,setup:a,link:m}=o,p=r("{n} of {total} solved",{n:s.filter(tt).length,total:e}),w=v(a)?"":` · ${g(s.reduce((k,{ms:b})=>k+b,0))}`,d=i`${D(s.map(tt),e)}<b>${p}${w}</b>`;return i`<div class="stack past-day">
    <p class="that-day">${s.length?d:D([],e)}</p>
    <a class="button primary large" href=${nt("/set",a,{hands:m,day:n})}>
      ${f("play")}${r("Play for fun")}
    </a>
    <p class="soft">${r("The calendar stays as it is.")}</p>
    ${K(o,a)} ${s.length?I(s,a):h}
  </div>`}function gt(o){let n,e=()=>n!==void 0&&n===o.game.state?.rev,s=()=>o.game.send({type:"skip"}),a=rt(()=>{e()?s():n=o.game.state?.rev,o.draw()}),m=()=>ht(r("Skip"),r("It will count as not solved. You can look at it at the end."),s,{title:r("Skip this hand?")});return{question:()=>e()?r("Press N again to skip this hand."):void 0,run:p=>p?m():a()}}function So(o){let n=new URLSearchParams(location.search).get("pack"),e=ot.find(t=>t===n)??et().dealing.pack,s=q(e),a=E(s),m=null,p=null,w=t=>({type:"start",mode:"daily",look:t,pack:e,...L()}),d=at({opening:()=>w(!0),keepsAwake:({status:t})=>t==="playing",scene:P,arrived:W,refused:()=>b.refused(),idle:()=>({page:X()})},o),k=()=>d.draw(),[b,T,C]=[ut(d),ft(o,k),gt(d)],J=new R(k,t=>yt(t,e,o)),F=()=>!document.hidden&&d.game.state?.status!=="playing"&&d.game.open(w(!0));document.addEventListener("visibilitychange",F,{signal:o});function W(t,c){b.arrived(t);let $=c?.status==="playing"&&t.status==="over";($||c&&st(t,c))&&it(),$&&t.solved===t.total&&pt(),t.status==="over"&&T.ask({type:"daily_family",day:t.day,pack:e}),t.status!=="playing"&&Y(t)}async function Y({status:t}){t==="over"&&dt(o,$=>(m=$,k()),e);let c=await j({type:"dailies",pack:e,...L()},o);c.type==="dailies"&&(p=c),k()}let l=({day:t})=>i`<div>
      <h2 class="title">${a.name}</h2>
      <p class="soft">${_(t,{dateStyle:"full"})}</p>
    </div>`,u=({setup:t})=>p?J.picture(p,a,!v(t)):i`<div class="calendar"></div>`;function P(t){if(t.status==="over")return{page:T.isAwaited()?X():bt(t)};if(t.status==="waiting")return U(t);let c=C.question();return{start:lt({...t,setup:{...t.setup,dealing:{...t.setup.dealing,pack:null}}}),end:i`<span class="chip">${t.marks.length+1} / ${t.total}</span>`,note:c??D(t.marks,t.total),keepsNote:!!c,isRace:!v(t.setup),actions:[{name:"skip",icon:"next",label:r("Skip"),keys:["n"],once:!0,disabled:!d.game.isPlayable,run:C.run}]}}function U(t){let c=()=>d.game.open(w(!1)),$=s?v(t.setup)?r("Three hands with + and −. Take your time."):r("Three hands with + and −. One try, and the clock does not stop."):r("Five hands from easy to expert, the same for everyone today. One try, and the clock does not stop.");return{page:i`<section class="stage">
      <div class="result daily">
        <div class="stage">
          ${ct(s)} ${l(t)}
          <p class="lead">${$}</p>
          <button type="button" class="primary large go" @click=${c}>${r("Start")}</button>
          ${d.remark??h}
        </div>
        ${u(t)}
      </div>
    </section>`,shortcuts:[{name:"start",label:r("Start"),keys:["Enter"],run:c}]}}function x({day:t,marks:c,solved:$,total:A,clock:O,setup:Z}){let S=c.map(y=>y?"🟩":"⬜").join(""),N=m?.streak??0,H=!v(Z)&&g(O.elapsed_ms),z=[`${S} ${$}/${A}`,H,N>1&&`🔥${N}`].filter(Boolean),G=`${location.origin}/daily${s?`?pack=${e}`:""}`;return[`${r("Twenty-Four")} · ${a.name} · ${t}`,z.join(" · "),G].join(`
`)}let kt=t=>p&&p.today>t?i`<button type="button" @click=${F}>${f("calendar")}${a.waiting}</button>`:i`<p class="soft">${a.tomorrow}</p>`;function bt(t){let{day:c,solved:$,total:A,setup:O,hands:Z}=t,S=!v(O),N=S&&p?.today===c&&m?.standing,H=y=>mt(x(t),y),z=S?g(t.clock.elapsed_ms):Q("hand solved","hands solved",$),G=y=>i`<b>${y.solved}/${y.total}</b> ${y.total===A?S&&y.ms!==null?i`<small>${g(y.ms)}</small>`:h:i`<small>${E(!s).name}</small>`}`;return i`<section class="stage">
      <div class="result daily over">
        <div class="column">
          <div class="stage headline">
            ${l(t)} ${$t(`${$}/${A}`,z)} ${D(t.marks,A)}
            ${xt(S&&Tt(c,A,p),m?.streak??0)}
            <a class="button primary large go" href="/">${f("play")}${r("Keep playing")}</a>
            <div class="row">
              ${S?i`<a class="button" href="/sprint">${f("bolt")}${r("Sprint")}</a>`:h}
              <button type="button" @click=${H}>${f("link")}${r("Copy result")}</button>
            </div>
            ${T.picture(r("Others on this device"),G)}
            ${N?i`<p class="lead">${Ot(N)}</p>`:h} ${kt(c)}
            ${d.remark??h}
          </div>
          <div class="panel stack whole-run">${I(Z,O)}</div>
        </div>
        <div class="column">${u(t)} ${K(t,O,b)}</div>
      </div>
    </section>`}}function Tt(o,n,e){let s=e?.days.filter(({score:a})=>a===n)??[];return s.length>1&&s.find(({ms:a})=>a===e?.best_ms)?.day===o}function xt(o,n){let e=Q("{n} day in a row","{n} days in a row",n);return i`<div class="ribbons">
    ${o?i`<p class="ribbon best">${f("trophy")}${r("Best time")}</p>`:h}
    <p class="ribbon" .style=${n?"":"visibility: hidden"}>${f("flame")}${e}</p>
  </div>`}function Ot({players:o,ahead_of:n}){return 2*n>=o-1?r("Ahead of {n} of the {total} others who finished today.",{n,total:o-1}):r("{n} players have finished today, and you are one of them.",{n:o})}export{So as open};
