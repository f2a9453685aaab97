import{a as S,c as P,d as at,e as it,f as ct}from"./chunk-2EG33JEK.js";import{a as g}from"./chunk-EGBLIERD.js";import{a as rt,b as v,c as E,d as N,e as k,f as D}from"./chunk-AAHRF6NC.js";import"./chunk-3ZUHTF6S.js";import{a as Z}from"./chunk-Z36FXXJG.js";import{b as w,c as R}from"./chunk-B3GVQLEG.js";import"./chunk-EPQSVZJK.js";import{$ as et,E as G,J as z,K as Q,L as V,M as X,V as tt,W as ot,X as st,a as s,b as y,c as Y,ca as nt,d as B,f as a,h,i as I,j as M,l as p,m as K,n as $,p as x,r as H,t as J,u as U,x as _,y as T}from"./chunk-HQHEU7FV.js";var A=e=>e.replace(/^https?:\/\//,""),L=class{#t=null;#o=!1;#s;constructor(t){this.#s=t}get url(){let t=this.#t?.urls??[];return t.find(o=>o===_("join-url"))??t[0]}async refresh(t){await this.#e("GET"),this.#t?.can_open&&!this.url&&_("open-room")===t&&await this.#e("POST")}async#e(t){let o=await fetch("/network",{method:t}).catch(()=>null);o?.ok&&(this.#t=await o.json()),this.#o||=t==="POST",this.#s()}panel(t){let{url:o}=this,n=a`<p class="soft">${s("Room code")}</p>
      <p class="code" data-code=${t}>${S(t)}</p>`;return o&&_("open-room")!==t&&this.#t?.can_open&&queueMicrotask(()=>T("open-room",t)),o?this.#n(t,o,n):this.#r(t,n)}#n(t,o,n){let r=(this.#t?.urls??[]).map(c=>[c,A(c)]),i=s("If devices cannot connect, try another address");return a`<div class="way-in">
        <div>
          <p class="soft">${s("Go to")}</p>
          <p class="url">${A(o)}<wbr />/join</p>
          ${n}
        </div>
        <img class="qr" alt=${s("QR code to join")} src="/qr/${t}.svg?${new URLSearchParams({url:o})}" />
      </div>
      ${r.length>1?w(i,r,o,c=>T("join-url",c)):h}`}#r(t,o){let n=()=>{T("open-room",t),this.#e("POST")},r=s("This opens the game to every device on this computer's network, until you stop Twenty-Four. If the firewall asks, allow it."),i=a`<button type="button" class="primary large" @click=${n}>
        ${p("people")}${s("Let other devices join")}
      </button>
      <p class="soft">${r}</p>`,c=this.#o||this.#t?.can_open===!1,l=s("No network was found, so only this computer can join.");return a`<div>${o}</div>
      ${this.#t?.can_open?i:h}
      ${c?a`<p class="problem" role="status">${l}</p>`:h}`}};function F(e,t){let{setup:o,hands:n}=e,r=d=>b=>t({...e,[d]:b}),i=(d,b)=>R(b,e[d],r(d)),c=[["equal",s("Every right answer counts the same")],["first",s("First to {target} wins the round",{target:o.rules.target})],["ways",s("Most different ways")]],l=[30,60,120,300].map(d=>[d,B(d)]),u=[3,5,10,15,20].map(d=>[d,d]),f=n?y("{n} hand","{n} hands",n.split("_").length):s("Your own hands");return a`<div class="row">
      <button type="button" @click=${()=>st(o,"class-setup",r("setup"),{auto:s("Mixed")})}>${p("sliders")}${tt(o)}</button>
      <button type="button" @click=${()=>rt(n,o,r("hands"))}>
        ${p("list")}${f}
      </button>
    </div>
    ${n?h:w(s("Rounds"),u,e.rounds,r("rounds"))}
    ${w(s("Time for a round"),[...l,[null,s("No limit")]],e.seconds,r("seconds"))}
    ${w(s("Scoring"),c,e.scoring,r("scoring"))}
    <div class="fields">
      ${i("hints",s("Hints"))}${i("leaderboard",s("Show the leaderboard"))}
      ${i("write",s("Pupils write the whole answer"))}
      ${i("typed_names",s("Players may type their names"))}
      ${i("host_plays",s("I am playing too"))}
    </div>`}function lt(e,t){let o=n=>{t.send({type:"replan",options:n}),lt(n,t)};x(s("Options"),F(e,o))}function pt({room:e},t){let{table:o,address:n,roster:r}=t,i=t.sending("next","play",s("Start"),{primary:e.players>0||!!n.url,keys:v}),c=e.players?y("{n} player","{n} players",e.players):s("Waiting for players…"),l=()=>lt({...e.host.options,hands:e.host.hands},o.game);return{page:a`<div class="columns lobby">
    <section class="panel stack">${n.panel(e.code)}</section>
    <section class="stack">
      <div class="row spread">
        <h2 aria-live="polite">${c}</h2>
        <div class="row large-buttons">${$(i)}</div>
      </div>
      ${r.names(e)}${r.switches(e)}${o.remark??h}
      <div class="row">
        <a class="button" target="_blank" href="/join/${e.code}">
          ${p("door")}${s("Try it as a pupil")}
        </a>
        <button type="button" @click=${l}>${p("sliders")}${s("Options")}</button>
        ${k().map($)}
      </div>
    </section>
  </div>`,shortcuts:[i,t.playersAction,...k()]}}function mt(){let e=document.querySelector(".lobby .names");e?.scrollTo(0,e.scrollHeight)}function q({room:e,setup:t},{address:{url:o}}){let n=s("Make {target}",{target:t.rules.target}),r=o?`${A(o)}/join`:h;return{watching:!0,start:a`<span class="goal"><b>${n}</b><small>${P(e)}</small></span>`,end:a`<span class="goal wordy"><b>${S(e.code)}</b><small>${r}</small></span>`}}function kt({room:e},t){let o=t.sending("skip","shuffle",s("Skip hand")),n=s("Nobody's answer to this hand will count.");return e.host.solved>0||e.round===e.rounds?{...o,run:()=>g(o.label,n,o.run)}:t.guarded(o)}function dt(e,t){let{table:o,playersAction:n,finishAction:r}=t,i=t.guarded(t.sending("next","check",s("End round"))),c=kt(e,t);if(e.room.me){t.roster.actions=[c,r];let m=at(e,o);return{...m,actions:[...m.actions??[],...D(e,o),n,i]}}let{solved:l,playing:u}=e.room.host,f=e.clock.running?s("{solved} of {playing} have solved it",{solved:l,playing:u}):s("Paused");return{...q(e,t),note:a`<b class="cheer">${f}</b>`,extra:a`<i class="meter"><i .style=${`width: ${100*l/(u||1)}%`}></i></i>`,actions:[...D(e,o),c,n,...k(),r,{...i,primary:!0,keys:v}]}}function ht({room:e},t,o){return{page:a`<section class="panel stack standings">
    <div class="row spread">
      <h2>${s("Top five")}</h2>
      <span class="soft">${P(e)}</span>
    </div>
    ${it(e)}
    <div class="row spread large-buttons">${$(t)}${$(o)}</div>
  </section>`,shortcuts:[{...o,keys:v},{...t,keys:E}]}}function ut({room:e},t){let o=(r,i)=>{let c=()=>t.table.game.send({type:"play_again",same_hands:r});return $(t.guarded({name:"play_again",icon:"restart",label:i,primary:!r,run:c}))};return{page:a`<section class="panel stack standings">
    <h2>${s("Final scores")}</h2>
    ${ct(e)}
    <div class="row spread large-buttons">
      <a class="button" href="/class">${s("Your rooms")}</a>
      <a class="button" target="_blank" href="/report/${e.host.id}">${p("list")}${s("Report")}</a>
      ${e.host.hands?o(!0,s("Same hands again")):h}${o(!1,s("Play again"))}
    </div>
  </section>`}}function C({ways:e=[],room:t}){let{solved:o,playing:n}=t.host,r=e.length-Object.keys(t.counts??{}).length;if(!e.length)return s("This hand has no solution.");let i=r?y("{n} way is still undiscovered.","{n} ways are still undiscovered.",r):s("Every way was found!");return`${s("{solved} of {playing} solved it.",{solved:o,playing:n})} ${i}`}function St(e,t){return et(e,t,{turn:n=>t.game.send({type:"turn",way:n}),badge:n=>{let r=e.room.counts?.[n],i=r?y("{n} found this","{n} found this",r):s("Nobody found this");return a`<small>${i}</small>`}})}function _t({room:e},t){let o=e.host.mistakes.map(({text:n,value:r,count:i})=>a`<li>
        <button
          type="button"
          class="way"
          aria-pressed=${t.playback?.text===n}
          @click=${()=>t.playOut(n,1.2)}
        >
          ${p("close")}
          <span>${Y(n)} = ${G(U(r))}</span>
          <small>${y("{n} got this","{n} got this",i)}</small>
        </button>
      </li>`);return a`<section class="ways">
    <ol>
      ${o}
    </ol>
  </section>`}function ft(e,t){let{room:o}=e,{table:n,showing:r}=t,i=o.round>=o.rounds,c=t.guarded(t.sending("next","next",i?s("Final scores"):s("Next round"),{primary:!0})),l=(W,wt,vt)=>({name:W,icon:wt,label:vt,run:()=>t.show(W)}),u=l("ways","cards",s("Ways"));if(r==="scores")return ht(e,u,c);let f={...l("scores","trophy",s("Scores")),primary:!0,once:!0},m={...l("mistakes","ban",s("Wrong answers")),disabled:!o.host.mistakes.length},d=o.top&&!i?t.guarded(f):c,{playback:b}=n,bt=()=>b&&!b.isAtEnd?b.step(1):d.run();return{...q(e,t),hidesClock:!0,plays:[],note:C(e),extra:r==="ways"?St(e,n):_t(e,n),actions:[t.sending("turn","search",s("Show a way"),{keys:["w"],disabled:!e.ways?.includes(null)}),{...r==="ways"?m:u,keys:["e"]},t.playersAction,...k(),t.finishAction,d],shortcuts:[{...d,keys:v,run:bt},{name:"backward",label:s("Back"),keys:E,run:()=>b?.step(-1)}]}}function yt({roster:e},t,o,{send:n,back:r}){let i=m=>{m.preventDefault(),n({type:"rename",seat:t,name:M("seat-name").value})},c=e.filter(([m,,d])=>m>t&&d).map(([m,d])=>[m,d]),l=m=>{let d=s("The device of {spare} becomes {name}'s, and the two seats become one.",{name:o,spare:new Map(c).get(m)??""});g(s("Hand the seat over"),d,()=>n({type:"hand_over",seat:t,to:m}))},u=()=>g(s("Remove from the room"),s("{name} loses the seat and its score, and that device cannot join again.",{name:o}),()=>n({type:"remove",seat:t})),f=s("Let {name} join on the new device, then choose the name that it was given. That device takes over this seat and its score.",{name:o});return a`<form class="row inline" @submit=${i}>
      <label class="grow">
        ${s("Name")}
        <input id="seat-name" maxlength="24" autocomplete="off" value=${o} />
      </label>
      <button>${s("Rename")}</button>
    </form>
    <details>
      <summary>${s("Changed device?")}</summary>
      <div class="stack">
        <p>${f}</p>
        ${w(s("The new device is"),c.reverse(),-1,l)}
      </div>
    </details>
    <div class="row spread">
      <button type="button" @click=${r}>${p("previous")}${s("Players")}</button>
      <button type="button" @click=${u}>${p("bin")}${s("Remove from the room")}</button>
    </div>`}var j=class{isOpen=!1;actions=[];#t=null;#o="";#s;#e;constructor(t,o){this.#s=t,this.#e=o}open(t=null){this.isOpen||H(()=>this.isOpen=!1),this.isOpen=!0,this.#t=t,this.#o="",this.draw(),I("dialog").querySelector("button")?.focus()}complain(t){this.#o=t,this.draw()}draw(){if(!this.isOpen)return;let{room:t}=this.#s.state,o=t.host.roster.find(([r])=>r===this.#t),n=this.#o?a`<p class="problem" role="alert">${this.#o}</p>`:h;if(o){let[r,i]=o,c=yt(t.host,r,i,{send:l=>this.#n(l),back:()=>this.open()});return x(i,a`${c}${n}`)}x(s("Players"),a`${this.#e.panel(t.code)}${this.switches(t)}
        <div class="row">${this.actions.map($)}</div>
        ${this.names(t)}${n}`)}#n(t){this.#o="",this.#s.send(t)}names({host:t}){return a`<ul class="names">
      ${t.roster.map(([o,n,r])=>a`<li>
            <button
              type="button"
              class=${r?"":"away"}
              data-seat=${o}
              @click=${()=>this.open(o)}
            >
              <bdi>${n}</bdi>${r?h:a`<small>${s("away")}</small>`}
            </button>
          </li>`)}
    </ul>`}switches({host:{options:t}}){let o=(n,r)=>R(r,!!t[n],i=>this.#s.send({type:"configure",option:n,on:i}));return a`<div class="fields">
      ${o("host_plays",s("I am playing too"))}
      ${o("typed_names",s("Players may type their names"))}
      ${o("locked",s("Lock the room"))}${o("leaderboard",s("Show the leaderboard"))}
    </div>`}};var Tt=700,xt={lobby:pt,round:dt,reveal:ft,over:ut},O=class{showing="ways";#t=!1;#o=0;#s=!1;constructor(t,o){let n={opening:r=>(this.#s=!0,r?.mode==="room"?{type:"host",code:r.room.code}:t),scene:this.#r.bind(this),idle:()=>({page:this.table.remark?$t(this.table.remark):V()}),arrived:this.#n.bind(this),refused:r=>this.roster.complain(r.message)};this.table=X(n,o),this.address=new L(()=>{o.aborted||(this.table.draw(),this.roster.draw())}),this.roster=new j(this.table.game,this.address),addEventListener("preference",()=>this.roster.draw(),{signal:o}),o.addEventListener("abort",()=>N(!1))}get playersAction(){return{name:"players",icon:"people",label:s("Players"),keys:["l"],run:()=>this.roster.open()}}get finishAction(){let{label:t,run:o}=this.table.sending("finish",{label:s("End game")}),n=s("The game ends now, with the scores as they stand.");return{name:"finish",icon:"flag",label:t,run:()=>g(t,n,o)}}sending(t,o,n,r){return this.table.sending(t,{icon:o,label:n,once:!0,...r})}guarded(t){return{...t,disabled:this.#t}}show(t){this.showing=t,t==="scores"&&this.#e(),this.table.endPlayback(),this.table.draw()}#e(){this.#t=!0,clearTimeout(this.#o),this.#o=setTimeout(()=>{this.#t=!1,this.table.draw()},Tt)}#n(t,o){if(t.dismissed)return;let{phase:n,code:r,players:i}=t.room;if(nt(`/class?code=${r}`),this.#s&&this.address.refresh(r),this.#s=!1,queueMicrotask(()=>this.roster.draw()),i>(o?.room.players??0)&&queueMicrotask(mt),n===o?.room.phase){let c=n==="reveal"&&J(t,o);c&&this.table.playOut(c,1.2);return}this.showing="ways",o&&this.#e(),n==="reveal"&&K(C(t)),n==="over"&&o&&this.table.board.celebrate()}#r(t){let{phase:o,me:n}=t.room;return this.roster.actions=[],N(!t.dismissed&&!(n&&o==="round")),t.dismissed?{page:$t(s("This room has been deleted."))}:xt[o](t,this)}};function $t(e){return a`<section class="panel stack hero narrow">
    <div>${e}</div>
    <a class="button primary large" href="/class">${s("Your rooms")}</a>
  </section>`}function Ot(e){let t=s("Open room {code}",{code:S(e)});return a`<a class="button" href="/class?code=${e}" aria-label=${t}>${S(e)}</a>`}function Rt({id:e,code:t,rounds:o,at:n,players:r},i){let c=new Date(n*1e3).toLocaleString(document.documentElement.lang,{dateStyle:"medium",timeStyle:"short"}),l=[y("{n} player","{n} players",r),y("{n} round","{n} rounds",o)],u=s("Its names, answers and report are deleted. This cannot be undone."),f=()=>g(s("Delete room"),u,()=>i(e));return a`<li>
    <span class="grow"><b>${c}</b><small>${l.join(" · ")}</small></span>
    <span class="row">
      ${t?Ot(t):h}
      ${o?a`<a class="button" href="/report/${e}">${s("Report")}</a>`:h}
      <button type="button" aria-label=${s("Delete room")} @click=${f}>${p("bin")}</button>
    </span>
  </li>`}function gt(e,t){let{rooms:o,kept_days:n}=e?.type==="rooms"?e:{rooms:[],kept_days:0},r=e?.type==="error"?e.message:s("The rooms that you open appear here, with their reports."),i=a`<ul class="rows">
    ${o.map(l=>Rt(l,t))}
  </ul>`,c=s("Results are deleted {days} days after a room was last used.",{days:n});return a`<section class="panel stack">
    <h2>${s("Your rooms")}</h2>
    ${o.length?i:a`<p class="soft">${r}</p>`}
    ${n?a`<p class="soft">${c}</p>`:h}
  </section>`}var Et={rounds:5,seconds:60,scoring:"equal",write:!1,hints:!0,leaderboard:!0,typed_names:!1,host_plays:!1,locked:!1};function ps(e){let t=new URLSearchParams(location.search);if(t.has("code"))return new O({type:"host",code:t.get("code")},e);let o=JSON.parse(_("room-options")??"{}"),n={...Et,...o,setup:ot("class-setup"),hands:t.get("hands")??""},r=null,i=new AbortController;e.addEventListener("abort",()=>i.abort());let c=Z(z(i.signal),m=>{r=m,f()});function l(){i.abort(),history.pushState(null,"","/class"),new O({type:"host",...n},e)}function u(m){n=m,T("room-options",JSON.stringify({...n,setup:void 0,hands:void 0})),f()}function f(){Q(a`<div class="columns">
        <section class="panel stack">
          <h2>${s("Play together")}</h2>
          <p>${s("Everyone races on the same hand, each on their own device. No accounts.")}</p>
          <button type="button" class="primary large" @click=${l}>
            ${p("people")}${s("Open a room")}
          </button>
          ${F(n,u)}
        </section>
        <div class="stack">
          <section class="panel stack">
            <h2>${s("No devices?")}</h2>
            <div class="row">
              <a class="button" href="/projector">${p("screen")}${s("Projector")}</a>
              <a class="button" href="/worksheet">${p("print")}${s("Worksheet")}</a>
            </div>
          </section>
          ${gt(r,m=>c({type:"rooms",delete:m}))}
        </div>
      </div>`)}f(),c({type:"rooms"})}export{ps as open};
