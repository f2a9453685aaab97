import{a as S,c as E,d as dt,e as ht,f as ut}from"./chunk-P4F6OS3X.js";import{a as g}from"./chunk-N5WEV2VS.js";import{a as mt,b as v,c as A,d as M,e as k,f as pt,g as I}from"./chunk-YECCISFS.js";import{a as rt}from"./chunk-Z36FXXJG.js";import{b as w,c as L}from"./chunk-NCESS2OZ.js";import{E as X,J as Z,Q as tt,V as ot,W as st,X as et,Y as nt,Z as at,_ as it,a as o,b as K,c as f,ca as lt,d as D,e as J,g as a,ha as ct,i as d,j as H,k as z,l as c,m as G,n as $,p as T,r as U,t as Q,u as V,x as _,y as x}from"./chunk-NQ6EUSPL.js";var P=e=>e.replace(/^https?:\/\//,""),Et=4e3,R=class{#t=null;#s=!1;#o="";#e;constructor(t,s){this.#e=t;let n=setInterval(()=>this.#o&&!document.hidden&&this.refresh(this.#o),Et);s.addEventListener("abort",()=>clearInterval(n))}get url(){let t=this.#t?.urls??[];return t.find(s=>s===_("join-url"))??t[0]}async refresh(t){if(this.#o=t,!this.#t)await this.#r("GET");else if(!this.#n)return this.#r("GET");this.#n&&await this.#r("POST")}get#n(){return this.#t?.can_open&&_("open-room")===this.#o}async#r(t){let s=JSON.stringify([this.#t,this.#s]),n=await fetch("/network",{method:t}).catch(()=>null);n?.ok&&(this.#t=await n.json()),this.#s||=t==="POST",s!==JSON.stringify([this.#t,this.#s])&&this.#e()}panel(t){let{url:s}=this,n=a`<p class="soft">${o("Room code")}</p>
      <p class="code" translate="no" data-code=${t}>${S(t)}</p>`;return s&&_("open-room")!==t&&this.#t?.can_open&&queueMicrotask(()=>x("open-room",t)),s?this.#a(t,s,n):this.#i(t,n)}#a(t,s,n){let r=(this.#t?.urls??[]).map(l=>[l,P(l)]),i=o("If devices cannot connect, try another address");return a`<div class="way-in">
        <div>
          <p class="soft">${o("Go to")}</p>
          <p class="url" translate="no">${P(s)}<wbr />/join</p>
          ${n}
        </div>
        <img class="qr" alt=${o("QR code to join")} src="/qr/${t}.svg?${new URLSearchParams({url:s})}" />
      </div>
      ${r.length>1?w(i,r,s,l=>x("join-url",l)):d}`}#i(t,s){let n=()=>{x("open-room",t),this.#r("POST")},r=o("This opens the game to every device on this computer's network, until you stop Twenty-Four. If the firewall asks, allow it."),i=a`<button type="button" class="primary large" @click=${n}>
        ${c("people")}${o("Let other devices join")}
      </button>
      <p class="soft">${r}</p>`,l=this.#s||this.#t?.can_open===!1,m=o("No network was found, so only this computer can join.");return a`<div>${s}</div>
      ${this.#t?.can_open?i:d}
      ${l?a`<p class="problem" role="status">${m}</p>`:d}`}};function N({waiting:e},t){if(!e.length)return d;let s=({seat:r,name:i})=>a`<li>
      <b class="grow"><bdi translate="no">${i}</bdi></b>
      <button type="button" @click=${()=>t.send({type:"let_in",seat:r})}>
        ${c("check")}${o("Let in")}
      </button>
      <button type="button" @click=${()=>t.send({type:"remove",seat:r})}>${o("Turn away")}</button>
    </li>`,n=a`<button type="button" @click=${()=>t.send({type:"let_in"})}>
    ${o("Let them all in")}
  </button>`;return a`<section class="door">
    <div class="row spread">
      <b role="status">${W(e.length)}</b>${e.length>1?n:d}
    </div>
    <ul class="rows">
      ${e.map(s)}
    </ul>
  </section>`}var W=e=>f("{n} waiting to join","{n} waiting to join",e);function j({removed:e},t){if(!e.length)return d;let s=({seat:n,name:r})=>a`<li>
      <span class="grow"><bdi translate="no">${r}</bdi></span>
      <button type="button" @click=${()=>t.send({type:"let_in",seat:n})}>
        ${c("undo")}${o("Let back in")}
      </button>
    </li>`;return a`<details>
    <summary>${f("{n} removed","{n} removed",e.length)}</summary>
    <ul class="rows">
      ${e.map(s)}
    </ul>
  </details>`}function F(e,t){let{setup:s,hands:n}=e,r=p=>b=>t({...e,[p]:b}),i=(p,b)=>L(b,e[p],r(p)),l=[["equal",o("Every right answer counts the same")],["first",o("First to {target} wins the round",{target:s.rules.target})],["ways",o("Most different ways")]],m=[30,60,120,300].map(p=>[p,J(p)]),u=[3,5,10,15,20].map(p=>[p,p]),y=n?f("{n} hand","{n} hands",n.split("_").length):o("Your own hands");return a`<div class="row">
      <button type="button" @click=${()=>it(s,"class-setup",r("setup"),{auto:o("Mixed")})}>${c("sliders")}${tt(s)}</button>
      <button type="button" @click=${()=>mt(n,s,r("hands"))}>
        ${c("list")}${y}
      </button>
    </div>
    ${n?d:w(o("Rounds"),u,e.rounds,r("rounds"))}
    ${w(o("Time for a round"),[...m,[null,o("No limit")]],e.seconds,r("seconds"))}
    ${w(o("Scoring"),l,e.scoring,r("scoring"))}
    <div class="fields">
      ${i("hints",o("Hints"))}${i("leaderboard",o("Show the leaderboard"))}
      ${i("write",o("Pupils write the whole answer"))}
      ${i("typed_names",o("Players may type their names"))}
      ${i("host_plays",o("I am playing too"))}
    </div>`}function ft(e,t){let s=n=>{t.send({type:"replan",options:n}),ft(n,t)};T(o("Options"),F(e,s))}function yt({room:e},t){let{table:s,address:n,roster:r}=t,i=t.sending("next","play",o("Start"),{primary:e.players>0||!!n.url,keys:v}),l=e.host.roster.filter(h=>!h.is_trial).length,m=l?f("{n} player","{n} players",l):o("Waiting for players…"),u=()=>ft({...e.host.options,hands:e.host.hands},s.game);return{page:a`<div class="columns lobby">
    <section class="panel stack">${n.panel(e.code)}</section>
    <section class="stack">
      <div class="row spread">
        <h2 aria-live="polite">${m}</h2>
        <div class="row large-buttons">${$(i)}</div>
      </div>
      ${N(e.host,s.game)}${r.names(e)}${j(e.host,s.game)}
      ${r.switches(e)}${s.remark??d}
      <div class="row">
        <a class="button" target="_blank" href="/join/${e.code}">
          ${c("door")}${o("Try it as a pupil")}
        </a>
        <button type="button" @click=${u}>${c("sliders")}${o("Options")}</button>
        ${k().map($)}
      </div>
    </section>
  </div>`,shortcuts:[i,t.playersAction,...k()]}}function $t(){let e=document.querySelector(".lobby .names");e?.scrollTo(0,e.scrollHeight)}function gt(e){return{wrong_cards:o("Not each card once"),wrong_step:o("A wrong step"),divide_by_zero:o("Divided by zero"),not_allowed:o("Against the rules"),unary_minus:o("A card made negative"),ambiguous:o("Needs brackets")}[e]??o("Could not be read")}function Pt({reason:e,text:t,value:s,count:n},r){let i=s===null?null:X(V(s)),l=f("{n} got this","{n} got this",n);if(t&&i)return a`<button
      type="button"
      class="way"
      aria-pressed=${r.playback?.text===t}
      @click=${()=>r.playOut(t,1.2)}
    >
      ${c("close")}<span translate="no">${D(t)} = ${i}</span><small>${l}</small>
    </button>`;if(t)return a`<div class="way">
      ${c("close")}<span translate="no">${D(t)}</span>
      <small>${gt(e)} · ${l}</small>
    </div>`;let m=i?K(o("Made {value}"),{value:i}):gt(e);return a`<div class="way">${c("close")}<span>${m}</span><small>${l}</small></div>`}function bt(e,t){return a`<section class="ways">
    <ol tabindex="0" aria-label=${o("Wrong answers")}>
      ${e.map(s=>a`<li>${Pt(s,t)}</li>`)}
    </ol>
  </section>`}function q({room:e,setup:t},{address:{url:s}}){let n=o("Make {target}",{target:t.rules.target}),r=s?`${P(s)}/join`:d;return{watching:!0,start:a`<span class="goal"><b>${n}</b><small>${E(e)}</small></span>`,end:a`<span class="goal wordy" translate="no"
      ><b>${S(e.code)}</b><small>${r}</small></span
    >`}}function Rt({room:e},t){let s=t.sending("skip","shuffle",o("Skip hand")),n=o("Nobody's answer to this hand will count.");return e.host.solved>0||e.round===e.rounds?{...s,run:()=>g(s.label,n,s.run)}:t.guarded(s)}function wt(e,t){let{table:s,playersAction:n,finishAction:r}=t,i=t.guarded(t.sending("next","check",o("End round"))),l=Rt(e,t);if(e.room.me){t.roster.actions=[l,r];let h=dt(e,s);return{...h,actions:[...h.actions??[],...I(e,s),n,i]}}let{solved:m,playing:u}=e.room.host,y=e.clock.running?o("{solved} of {playing} have solved it",{solved:m,playing:u}):o("Paused");return{...q(e,t),isPaused:pt(e),note:a`<b class="cheer">${y}</b>`,extra:a`<i class="meter"><i .style=${`width: ${100*m/(u||1)}%`}></i></i>`,actions:[...I(e,s),l,n,...k(),r,{...i,primary:!0,keys:v}]}}function vt({room:e},t,s){return{page:a`<section class="panel stack standings">
    <div class="row spread">
      <h2>${o("Top five")}</h2>
      <span class="soft">${E(e)}</span>
    </div>
    ${ht(e)}
    <div class="row spread large-buttons">${$(t)}${$(s)}</div>
  </section>`,shortcuts:[{...s,keys:v},{...t,keys:A}]}}function kt({room:e},t){let s=(r,i)=>{let l=()=>t.table.game.send({type:"play_again",same_hands:r});return $(t.guarded({name:"play_again",icon:"restart",label:i,primary:!r,run:l}))};return{page:a`<section class="panel stack standings">
    <h2>${o("Final scores")}</h2>
    ${ut(e)}
    <div class="row">
      <a class="button" href="/class">${o("Your rooms")}</a>
      ${$(t.playersAction)}
      <a class="button" target="_blank" href="/report/${e.host.id}">${c("list")}${o("Report")}</a>
    </div>
    <div class="row large-buttons">
      ${e.host.hands?s(!0,o("Same hands again")):d}${s(!1,o("Play again"))}
    </div>
  </section>`,shortcuts:[t.playersAction]}}function Y({ways:e=[],room:t}){let{solved:s,playing:n}=t.host,r=e.length-Object.keys(t.counts??{}).length;if(!e.length)return o("This hand has no solution.");let i=r?f("{n} way is still undiscovered.","{n} ways are still undiscovered.",r):o("Every way was found!");return`${o("{solved} of {playing} solved it.",{solved:s,playing:n})} ${i}`}function Nt(e,t){return lt(e,t,{turn:n=>t.game.send({type:"turn",way:n}),badge:n=>{let r=e.room.counts?.[n],i=r?f("{n} found this","{n} found this",r):o("Nobody found this");return a`<small>${i}</small>`}})}function St(e,t){let{room:s}=e,{table:n,showing:r}=t,i=s.round>=s.rounds,l=t.guarded(t.sending("next","next",i?o("Final scores"):o("Next round"),{primary:!0})),m=(B,Lt,At)=>({name:B,icon:Lt,label:At,run:()=>t.show(B)}),u=m("ways","cards",o("Ways"));if(r==="scores")return vt(e,u,l);let y={...m("scores","trophy",o("Scores")),primary:!0,once:!0},h={...m("mistakes","ban",o("Wrong answers")),disabled:!s.host.mistakes.length},p=s.top&&!i?t.guarded(y):l,{playback:b}=n,Ot=()=>b&&!b.isAtEnd?b.step(1):p.run();return{...q(e,t),hidesClock:!0,plays:[],note:Y(e),extra:r==="ways"?Nt(e,n):bt(s.host.mistakes,n),actions:[t.sending("turn","search",o("Show a way"),{keys:["w"],disabled:!e.ways?.includes(null)}),{...r==="ways"?h:u,keys:["e"]},t.playersAction,...k(),t.finishAction,p],shortcuts:[{...p,keys:v,run:Ot},{name:"backward",label:o("Back"),keys:A,run:()=>b?.step(-1)}]}}function _t({roster:e},t,s,{send:n,back:r}){let i=h=>{h.preventDefault(),n({type:"rename",seat:t,name:z("seat-name").value})},l=e.filter(h=>h.seat!==t).map(h=>[h.seat,h.name]),m=h=>{let p=o("The seats of {spare} and {name} become one, called {name}, with the answers of both.",{name:s,spare:new Map(l).get(h)??""});g(o("Hand the seat over"),p,()=>n({type:"hand_over",seat:t,to:h}))},u=()=>g(o("Remove from the room"),o("{name} is out until you undo it. Meanwhile, anyone new waits for you to let them in.",{name:s}),()=>n({type:"remove",seat:t})),y=o("Let {name} join on the new device, then choose the name that it was given. That device takes over this seat, and no answer is lost.",{name:s});return a`<form class="row inline" @submit=${i}>
      <label class="grow">
        ${o("Name")}
        <input id="seat-name" maxlength="24" autocomplete="off" value=${s} />
      </label>
      <button>${o("Rename")}</button>
    </form>
    <details>
      <summary>${o("Changed device?")}</summary>
      <div class="stack">
        <p>${y}</p>
        ${w(o("The new device is"),l.reverse(),-1,m)}
      </div>
    </details>
    <div class="row spread">
      <button type="button" @click=${r}>${c("previous")}${o("Players")}</button>
      <button type="button" @click=${u}>${c("bin")}${o("Remove from the room")}</button>
    </div>`}var C=class{isOpen=!1;actions=[];#t=null;#s="";#o;#e;constructor(t,s){this.#o=t,this.#e=s}open(t=null){this.isOpen||U(()=>this.isOpen=!1),this.isOpen=!0,this.#t=t,this.#s="",this.draw(),H("dialog").querySelector("button")?.focus()}complain(t){this.#s=t,this.draw()}draw(){if(!this.isOpen)return;let{room:t}=this.#o.state,s=t.host.roster.find(({seat:r})=>r===this.#t),n=this.#s?a`<p class="problem" role="alert">${this.#s}</p>`:d;if(s){let{seat:r,name:i}=s,l=_t(t.host,r,i,{send:m=>this.#n(m),back:()=>this.open()});return T(i,a`${l}${n}`)}T(o("Players"),a`${N(t.host,this.#o)}${this.#e.panel(t.code)}${this.switches(t)}
        <div class="row">${this.actions.map($)}</div>
        ${this.names(t)}${j(t.host,this.#o)}${n}`)}#n(t){this.#s="",this.#o.send(t)}names({host:t}){return a`<ul class="names">
      ${t.roster.map(({seat:s,name:n,is_here:r,is_trial:i})=>a`<li>
            <button
              type="button"
              class=${r?"":"away"}
              data-seat=${s}
              @click=${()=>this.open(s)}
            >
              <bdi translate="no">${n}</bdi>${i?a`<small>${o("your trial")}</small>`:d}
              ${r?d:a`<small>${o("away")}</small>`}
            </button>
          </li>`)}
    </ul>`}switches({host:{options:t}}){let s=(n,r)=>L(r,!!t[n],i=>this.#o.send({type:"configure",option:n,on:i}));return a`<div class="fields">
      ${s("host_plays",o("I am playing too"))}
      ${s("typed_names",o("Players may type their names"))}
      ${s("locked",o("Lock the room"))}${s("leaderboard",o("Show the leaderboard"))}
    </div>`}};var jt=700,Ft={lobby:yt,round:wt,reveal:St,over:kt},O=class{showing="ways";#t=!1;#s=0;#o=!1;constructor(t,s){let n={opening:r=>(this.#o=!0,r?.mode==="room"?{type:"host",code:r.room.code}:t),scene:this.#r.bind(this),idle:()=>({page:this.table.remark?xt(this.table.remark):et()}),keepsAwake:r=>!r.dismissed,arrived:this.#n.bind(this),refused:r=>this.roster.complain(r.message)};this.table=nt(n,s),this.address=new R(()=>{s.aborted||(this.table.draw(),this.roster.draw())},s),this.roster=new C(this.table.game,this.address),addEventListener("preference",()=>this.roster.draw(),{signal:s}),s.addEventListener("abort",()=>M(!1))}get playersAction(){let{waiting:t}=this.table.game.state.room.host;return{name:"players",icon:t.length?"door":"people",label:t.length?W(t.length):o("Players"),keys:["l"],run:()=>this.roster.open()}}get finishAction(){let{label:t,run:s}=this.table.sending("finish",{label:o("End game")}),n=o("The game ends now, with the scores as they stand.");return{name:"finish",icon:"flag",label:t,run:()=>g(t,n,s)}}sending(t,s,n,r){return this.table.sending(t,{icon:s,label:n,once:!0,...r})}guarded(t){return{...t,disabled:this.#t}}show(t){this.showing=t,t==="scores"&&this.#e(),this.table.endPlayback(),this.table.draw()}#e(){this.#t=!0,clearTimeout(this.#s),this.#s=setTimeout(()=>{this.#t=!1,this.table.draw()},jt)}#n(t,s){if(t.dismissed)return;let{phase:n,code:r,players:i}=t.room;if(ct(`/class?code=${r}`),this.#o&&this.address.refresh(r),this.#o=!1,queueMicrotask(()=>this.roster.draw()),i>(s?.room.players??0)&&queueMicrotask($t),n===s?.room.phase){let l=n==="reveal"&&Q(t,s);l&&this.table.playOut(l,1.2);return}this.showing="ways",s&&this.#e(),n==="reveal"&&G(Y(t)),n==="over"&&s&&this.table.board.celebrate()}#r(t){let{phase:s,me:n}=t.room;return this.roster.actions=[],M(!t.dismissed&&!(n&&s==="round")),t.dismissed?{page:xt(o("This room has been deleted."))}:Ft[s](t,this)}};function xt(e){return a`<section class="panel stack hero narrow">
    <div>${e}</div>
    <a class="button primary large" href="/class">${o("Your rooms")}</a>
  </section>`}function Ct(e){let t=o("Open room {code}",{code:S(e)});return a`<a class="button" href="/class?code=${e}" aria-label=${t}>${S(e)}</a>`}function Dt({id:e,code:t,rounds:s,at:n,players:r},i){let l=new Date(n*1e3).toLocaleString(document.documentElement.lang,{dateStyle:"medium",timeStyle:"short"}),m=[f("{n} player","{n} players",r),f("{n} round","{n} rounds",s)],u=o("Its names, answers and report are deleted, with those of earlier games in the same room. This cannot be undone."),y=()=>g(o("Delete room"),u,()=>i(e));return a`<li>
    <span class="grow"><b>${l}</b><small>${m.join(" · ")}</small></span>
    <span class="row">
      ${t?Ct(t):d}
      ${s?a`<a class="button" href="/report/${e}">${o("Report")}</a>`:d}
      <button type="button" aria-label=${o("Delete room")} @click=${y}>${c("bin")}</button>
    </span>
  </li>`}function Tt(e,t){let{rooms:s,kept_days:n}=e?.type==="rooms"?e:{rooms:[],kept_days:0},r=e?.type==="error"?e.message:o("The rooms that you open appear here, with their reports."),i=a`<ul class="rows">
    ${s.map(m=>Dt(m,t))}
  </ul>`,l=o("Results are deleted {days} days after a room was last used.",{days:n});return a`<section class="panel stack">
    <h2>${o("Your rooms")}</h2>
    ${s.length?i:a`<p class="soft">${r}</p>`}
    ${n?a`<p class="soft">${l}</p>`:d}
  </section>`}var Mt={rounds:5,seconds:60,scoring:"equal",write:!1,hints:!0,leaderboard:!0,typed_names:!1,host_plays:!1,locked:!1};function Es(e){let t=new URLSearchParams(location.search);if(t.has("code"))return new O({type:"host",code:t.get("code")},e);let s=JSON.parse(_("room-options")??"{}"),n={...Mt,...s,setup:at("class-setup"),hands:t.get("hands")??""},r=null,i=new AbortController;e.addEventListener("abort",()=>i.abort());let l=rt(ot(i.signal),p=>{r=p,h()});function m(){i.abort(),history.pushState(null,"","/class"),new O({type:"host",...n},e)}function u(p){n=p,x("room-options",JSON.stringify({...n,setup:void 0,hands:void 0})),h()}let y=p=>Z(p,n.setup,n.hands?{hands:n.hands}:{});function h(){st(a`<div class="columns">
        <section class="panel stack">
          <h2>${o("Play together")}</h2>
          <p>${o("Everyone races on the same hand, each on their own device. No accounts.")}</p>
          <button type="button" class="primary large" @click=${m}>
            ${c("people")}${o("Open a room")}
          </button>
          ${F(n,u)}
        </section>
        <div class="stack">
          <section class="panel stack">
            <h2>${o("No devices?")}</h2>
            <div class="row">
              <a class="button" href=${y("/projector")}>${c("screen")}${o("Projector")}</a>
              <a class="button" href=${y("/worksheet")}>${c("print")}${o("Worksheet")}</a>
            </div>
          </section>
          ${Tt(r,p=>l({type:"rooms",delete:p}))}
        </div>
      </div>`)}h(),l({type:"rooms"})}export{Es as open};
