import{a as wt,b as v,c as P,d as H,e as k,f as bt,g as J}from"./chunk-XESO7OEB.js";import{a as _,c as M,d as vt,e as kt,f as _t,g as St,h as z,i as xt}from"./chunk-74Y7DWZR.js";import{a as $t}from"./chunk-6DJUPP7O.js";import{a as Y,b as K}from"./chunk-26VVFPOC.js";import{a as A}from"./chunk-KCGOKQTQ.js";import{a as w}from"./chunk-BXZI3SMY.js";import{A as O,C as it,D as at,E as S,F as x,M as lt,N as y,Q as b,R,_ as N,b as tt,da as ct,ea as pt,fa as mt,ga as ht,ha as dt,k as st,ka as ut,la as ft,n as i,p,pa as gt,q as ot,r as et,s as m,t as nt,ta as yt,u as e,v as rt,w as u,x as q,y as L}from"./chunk-ZF7GXBGV.js";var C=s=>s.replace(/^https?:\/\//,""),Kt=4e3,D=class{#t=null;#o=!1;#s="";#e;constructor(t,o){this.#e=t;let n=setInterval(()=>this.#s&&!document.hidden&&this.refresh(this.#s),Kt);o.addEventListener("abort",()=>clearInterval(n))}get url(){let t=this.#t?.urls??[];return t.find(o=>o===S("join-url"))??t[0]}async refresh(t){if(this.#s=t,!this.#t)await this.#r("GET");else if(!this.#n)return this.#r("GET");this.#n&&await this.#r("POST")}get#n(){return this.#t?.can_open&&S("open-room")===this.#s}async#r(t){let o=JSON.stringify([this.#t,this.#o]),n=await fetch("/network",{method:t}).catch(()=>null);n?.ok&&(this.#t=await n.json()),this.#o||=t==="POST",o!==JSON.stringify([this.#t,this.#o])&&this.#e()}panel(t){let{url:o}=this,n=i`<p class="soft">${e("Room code")}</p>
      <p class="code" translate="no" data-code=${t}>${_(t)}</p>`;return o&&S("open-room")!==t&&this.#t?.can_open&&queueMicrotask(()=>x("open-room",t)),o?this.#i(t,o,n):this.#a(t,n)}#i(t,o,n){let r=(this.#t?.urls??[]).map(l=>[l,C(l)]),a=e("If devices cannot connect, try another address");return i`<div class="way-in">
        <div>
          <p class="soft">${e("Go to")}</p>
          <p class="url" translate="no">${C(o)}<wbr />/join</p>
          ${n}
        </div>
        <img class="qr" alt=${e("QR code to join")} src="/qr/${t}.svg?${new URLSearchParams({url:o})}" />
      </div>
      ${r.length>1?b(a,r,o,l=>x("join-url",l)):p}`}#a(t,o){let n=()=>{x("open-room",t),this.#r("POST")},r=e("This opens the game to every device on this computer's network, until you stop Twenty-Four. If the firewall asks, allow it."),a=i`<button type="button" class="primary large" @click=${n}>
        ${m("people")}${e("Let other devices join")}
      </button>
      <p class="soft">${r}</p>`,l=this.#o||this.#t?.can_open===!1,c=e("No network was found, so only this computer can join.");return i`<div>${o}</div>
      ${this.#t?.can_open?a:p}
      ${l?i`<p class="problem" role="status">${c}</p>`:p}`}};var Ht=7,F=class{#t=0;#o=0;#s;constructor(t,o){this.#s=t,o.addEventListener("abort",()=>this.stop())}start(t){this.stop(),this.#t=Ht,this.#o=setInterval(()=>{if(!at()){if(this.#s.playback)return this.hold();if(--this.#t>0)return this.#s.draw();this.stop(),t()}},1e3)}stop(){clearInterval(this.#o),this.#t=0}hold(){this.#t&&(this.stop(),this.#s.game.send({type:"hold"}))}get actions(){let t=()=>this.hold(),o=e("Hold ({n})",{n:this.#t});return this.#t?[{name:"hold",icon:"pause",label:o,keys:["p","b","."],run:t}]:[]}};function j({waiting:s},t){if(!s.length)return p;let o=({seat:r,name:a})=>i`<li>
      <b class="grow"><bdi translate="no">${a}</bdi></b>
      <button type="button" @click=${()=>t.send({type:"let_in",seat:r})}>
        ${m("check")}${e("Let in")}
      </button>
      <button type="button" @click=${()=>t.send({type:"remove",seat:r})}>${e("Turn away")}</button>
    </li>`,n=i`<button type="button" @click=${()=>t.send({type:"let_in"})}>
    ${e("Let them all in")}
  </button>`;return i`<section class="door">
    <div class="row spread">
      <b role="status">${G(s.length)}</b>${s.length>1?n:p}
    </div>
    <ul class="rows">
      ${s.map(o)}
    </ul>
  </section>`}var G=s=>u("{n} waiting to join","{n} waiting to join",s);function At({removed:s},t){if(!s.length)return p;let o=({seat:n,name:r})=>i`<li>
      <span class="grow"><bdi translate="no">${r}</bdi></span>
      <button type="button" @click=${()=>t.send({type:"let_in",seat:n})}>
        ${m("undo")}${e("Let back in")}
      </button>
    </li>`;return i`<details>
    <summary>${u("{n} removed","{n} removed",s.length)}</summary>
    <ul class="rows">
      ${s.map(o)}
    </ul>
  </details>`}function T(s,t,o=""){let n=Math.max(1,Math.round(Math.sqrt(s.length/t))),r=Math.max(1,Math.ceil(s.length/n)),a=s.length>60?"throng":"";return i`<ul class="crowd ${o} ${a}" .style=${`--columns: ${r}; --rows: ${n}`}>
    ${s.map(l=>i`<li>${l}</li>`)}
  </ul>`}function B(s,t){let{setup:o,hands:n}=s,r=d=>$=>t({...s,[d]:$}),a=(d,$)=>R($,s[d],r(d)),l=[["equal",e("Every right answer counts the same")],["first",e("First to {target} wins the round",{target:o.rules.target})],["ways",e("Most different ways")]],c=[30,60,120,300].map(d=>[d,L(d)]),f=[3,5,10,15,20].map(d=>[d,d]),g=n?u("{n} hand","{n} hands",n.split("_").length):e("Your own hands");return i`<div class="row">
      <button type="button" @click=${()=>ft(o,"class-setup",r("setup"),{auto:e("Mixed")})}>${m("sliders")}${N(o)}</button>
      <button type="button" @click=${()=>wt(n,o,r("hands"))}>
        ${m("list")}${g}
      </button>
    </div>
    ${n?p:b(e("Rounds"),f,s.rounds,r("rounds"))}
    ${b(e("Time for a round"),[...c,[null,e("No limit")]],s.seconds,r("seconds"))}
    ${b(e("Scoring"),l,s.scoring,r("scoring"))}
    <div class="fields">
      ${a("hints",e("Hints"))}${a("leaderboard",e("Show the leaderboard"))}
      ${a("write",e("Pupils write the whole answer"))}
      ${a("typed_names",e("Players may type their names"))}
      ${a("host_plays",e("I am playing too"))} ${a("auto_next",e("Rounds go on by themselves"))}
    </div>`}function Tt(s,t){let o=n=>{t.send({type:"replan",options:n}),Tt(n,t)};O(e("Options"),B(s,o))}function Ot({room:s},t){let{table:o,address:n,roster:r}=t,a=t.sending("next","play",e("Start"),{primary:s.players>0||!!n.url,keys:v}),l=s.host.roster.filter(h=>!h.is_trial).length,c=l?u("{n} player","{n} players",l):e("Waiting for players…"),f=()=>Tt({...s.host.options,hands:s.host.hands},o.game);return{page:i`<div class="stage lobby">
    <section class="panel stack">${n.panel(s.code)}</section>
    <section class="arrivals">
      <div class="row spread">
        <h2 aria-live="polite">${c}</h2>
        <div class="row large-buttons">${y(a)}</div>
      </div>
      ${j(s.host,o.game)}
      <div class="floor">${T(r.seats(s),1.7,"seats")}</div>
      ${o.remark??p}
      <div class="row">
        <a class="button" target="_blank" href="/join/${s.code}">
          ${m("door")}${e("Try it as a pupil")}
        </a>
        ${y(t.playersAction)}
        <button type="button" @click=${f}>${m("sliders")}${e("Options")}</button>
        ${k().map(y)}
      </div>
    </section>
  </div>`,shortcuts:[a,t.playersAction,...k()]}}function Et(){let s=document.querySelector(".lobby .floor");s?.scrollTo(0,s.scrollHeight)}function Lt(s){return{wrong_cards:e("Not each card once"),wrong_step:e("A wrong step"),divide_by_zero:e("Divided by zero"),not_allowed:e("Against the rules"),unary_minus:e("A card made negative"),ambiguous:e("Needs brackets")}[s]??e("Could not be read")}function Jt({reason:s,text:t,value:o,count:n},r){let a=o===null?null:lt(st(o)),l=u("{n} got this","{n} got this",n);if(t&&a)return i`<button
      type="button"
      class="way"
      aria-pressed=${r.playback?.text===t}
      @click=${()=>r.playOut(t,1.2)}
    >
      ${m("close")}<span translate="no">${q(t)} = ${a}</span><small>${l}</small>
    </button>`;if(t)return i`<div class="way">
      ${m("close")}<span translate="no">${q(t)}</span>
      <small>${Lt(s)} · ${l}</small>
    </div>`;let c=a?rt(e("Made {value}"),{value:a}):Lt(s);return i`<div class="way">${m("close")}<span>${c}</span><small>${l}</small></div>`}function Rt(s,t){return i`<section class="ways">
    <ol tabindex="0" aria-label=${e("Wrong answers")}>
      ${s.map(o=>i`<li>${Jt(o,t)}</li>`)}
    </ol>
  </section>`}function U({room:s,setup:t},{address:{url:o}}){let n=e("Make {target}",{target:t.rules.target}),r=o?`${C(o)}/join`:p;return{watching:!0,showsAllActions:!0,start:i`<span class="goal"><b>${n}</b><small>${M(s)}</small></span>`,end:i`<span class="goal wordy" translate="no"
      ><b>${_(s.code)}</b><small>${r}</small></span
    >`}}function zt({solvers:s,solved:t,playing:o}){let n=a=>i`<svg class="animal ${a<t?"lit":"unlit"}" viewBox="0 0 64 64">
      <circle cx="32" cy="32" r="31" />
      <path d="m18 33 10 10 18-20" />
    </svg>`,r=Array.from({length:o},(a,l)=>s[l]?A(s[l]):n(l));return i`<div aria-hidden="true">${T(r,10)}</div>`}function Gt({room:s},t){let o=t.sending("skip","shuffle",e("Skip hand")),n=e("Nobody's answer to this hand will count.");return s.host.solved>0||s.round===s.rounds?{...o,run:()=>w(o.label,n,o.run)}:t.guarded(o)}function Nt(s,t){let{table:o,playersAction:n,finishAction:r}=t,a=t.guarded(t.sending("next","check",e("End round"))),l=Gt(s,t);if(s.room.me){t.roster.actions=[l,r];let h=xt(s,o);return{...h,actions:[...h.actions??[],...J(s,o),n,a]}}let{solved:c,playing:f}=s.room.host,g=s.clock.running?e("{solved} of {playing} have solved it",{solved:c,playing:f}):e("Paused");return{...U(s,t),isPaused:bt(s),note:i`<b class="cheer">${g}</b>`,extra:zt(s.room.host),actions:[...J(s,o),l,n,...k(),r,{...a,primary:!0,keys:v}]}}var Pt=({top:s})=>!!s?.[0]?.names.length;function Mt({host:{roster:s}}){let t=s.filter(n=>!n.is_trial),o=(t.length?t:s).map(({face:n})=>A(n));return i`<div class="floor" aria-hidden="true">${T(o,4)}</div>`}function Ct({room:s},t,o,n){let r=s.together&&!Pt(s)?Mt(s):kt(s,t.orderBefore);return{page:i`<section class="stage wall-scores">
    <h2 class="title">${M(s)}</h2>
    <div class="middle">${z(s.together,!1)}${r}</div>
    <div class="row large-buttons">
      ${y(o)}${t.autoNext.actions.map(y)}${y(n)}
    </div>
  </section>`,shortcuts:[{...n,keys:v},{...o,keys:P}]}}function Dt({room:s},t){let o=(a,l)=>{let c=()=>t.table.game.send({type:"play_again",same_hands:a});return y(t.guarded({name:"play_again",icon:"restart",label:l,primary:!a,run:c}))},n=s.together?.goal?p:i`<p class="banner">${e("Well played, everyone!")}</p>`;return{page:i`<section class="stage wall-scores standings">
    <h2 class="title">${e("Final scores")}</h2>
    <div class="middle">
      ${z(s.together,!0)}
      ${s.top&&Pt(s)?_t(s.top):i`${n}${Mt(s)}`}
    </div>
    <div class="row">
      <a class="button" href="/class">${e("Your rooms")}</a>
      ${y(t.playersAction)}
      <a class="button" target="_blank" href="/report/${s.host.id}">${m("list")}${e("Report")}</a>
      ${s.host.hands?o(!0,e("Same hands again")):p}${o(!1,e("Play again"))}
    </div>
  </section>`,shortcuts:[t.playersAction]}}var Q=s=>!!(s.top||s.together)&&s.round<s.rounds;function V({ways:s=[],room:t}){let{solved:o,playing:n}=t.host,r=s.length-Object.keys(t.counts??{}).length;if(!s.length)return e("This hand has no solution.");let a=r?u("{n} way is still undiscovered.","{n} ways are still undiscovered.",r):e("Every way was found!");return`${e("{solved} of {playing} solved it.",{solved:o,playing:n})} ${a}`}function Ut(s,t){return gt(s,t,{turn:n=>t.game.send({type:"turn",way:n}),badge:n=>{let r=s.room.counts?.[n],a=r?u("{n} found this","{n} found this",r):e("Nobody found this");return i`<small>${a}</small>`}})}function Ft(s,t){let{room:o}=s,{table:n,showing:r}=t,a=o.round>=o.rounds,l=t.guarded(t.sending("next","next",a?e("Final scores"):e("Next round"),{primary:!0})),c=(Z,qt,Yt)=>({name:Z,icon:qt,label:Yt,run:()=>t.show(Z)}),f=c("ways","cards",e("Ways"));if(r==="scores")return Ct(s,t,f,l);let g={...c("scores","trophy",e("Scores")),primary:!0,once:!0},h={...c("mistakes","ban",e("Wrong answers")),disabled:!o.host.mistakes.length},d=Q(o)?t.guarded(g):l,{playback:$}=n,W=()=>$&&!$.isAtEnd?$.step(1):d.run();return{...U(s,t),hidesClock:!0,plays:[],note:i`<span class="hint-line">${St(o)}<span>${V(s)}</span></span>`,extra:r==="ways"?Ut(s,n):Rt(o.host.mistakes,n),actions:[t.sending("turn","search",e("Show a way"),{keys:["w"],disabled:!s.ways?.includes(null)}),{...r==="ways"?h:f,keys:["e"]},t.playersAction,...k(),t.finishAction,...t.autoNext.actions,d],shortcuts:[{...d,keys:v,run:W},{name:"backward",label:e("Back"),keys:P,run:()=>$?.step(-1)}]}}function jt({roster:s},t,o,{send:n,back:r}){let a=h=>{h.preventDefault(),n({type:"rename",seat:t,name:et("seat-name").value})},l=s.filter(h=>h.seat!==t).map(h=>[h.seat,h.name]),c=h=>{let d=e("The seats of {spare} and {name} become one, called {name}, with the answers of both.",{name:o,spare:new Map(l).get(h)??""});w(e("Hand the seat over"),d,()=>n({type:"hand_over",seat:t,to:h}))},f=()=>w(e("Remove from the room"),e("{name} is out until you undo it. Meanwhile, anyone new waits for you to let them in.",{name:o}),()=>n({type:"remove",seat:t})),g=e("Let {name} join on the new device, then choose the name that it was given. That device takes over this seat, and no answer is lost.",{name:o});return i`<form class="row inline" @submit=${a}>
      <label class="grow">
        ${e("Name")}
        <input id="seat-name" maxlength="24" autocomplete="off" value=${o} />
      </label>
      <button>${e("Rename")}</button>
    </form>
    <details>
      <summary>${e("Changed device?")}</summary>
      <div class="stack">
        <p>${g}</p>
        ${b(e("The new device is"),l.reverse(),-1,c)}
      </div>
    </details>
    <div class="row spread">
      <button type="button" @click=${r}>${m("previous")}${e("Players")}</button>
      <button type="button" @click=${f}>${m("bin")}${e("Remove from the room")}</button>
    </div>`}var I=class{isOpen=!1;actions=[];#t=null;#o="";#s;#e;constructor(t,o){this.#s=t,this.#e=o}open(t=null){this.isOpen||it(()=>this.isOpen=!1),this.isOpen=!0,this.#t=t,this.#o="",this.draw(),ot("dialog").querySelector("button")?.focus()}complain(t){this.#o=t,this.draw()}draw(){if(!this.isOpen)return;let{room:t}=this.#s.state,o=t.host.roster.find(({seat:r})=>r===this.#t),n=this.#o?i`<p class="problem" role="alert">${this.#o}</p>`:p;if(o){let{seat:r,name:a}=o,l=jt(t.host,r,a,{send:c=>this.#n(c),back:()=>this.open()});return O(a,i`${l}${n}`)}O(e("Players"),i`${j(t.host,this.#s)}${this.#e.panel(t.code)}${this.switches(t)}
        <div class="row">${this.actions.map(y)}</div>
        <div class="names">${this.seats(t)}</div>
        ${At(t.host,this.#s)}${n}`)}#n(t){this.#o="",this.#s.send(t)}seats({host:t}){return t.roster.map(({seat:o,name:n,face:r,is_here:a,is_trial:l})=>{let c=l?e("your trial"):a?"":e("away");return i`<button
        type="button"
        class=${a?"":"away"}
        data-seat=${o}
        title=${n}
        @click=${()=>this.open(o)}
      >
        ${A(r)}<bdi translate="no">${n}</bdi>${c?i`<small>${c}</small>`:p}
      </button>`})}switches({host:{options:t}}){let o=(n,r)=>R(r,!!t[n],a=>this.#s.send({type:"configure",option:n,on:a}));return i`<div class="fields">
      ${o("host_plays",e("I am playing too"))}
      ${o("typed_names",e("Players may type their names"))}
      ${o("locked",e("Lock the room"))}${o("leaderboard",e("Show the leaderboard"))}
      ${o("auto_next",e("Rounds go on by themselves"))}
    </div>`}};var Qt=700,Vt={lobby:Ot,round:Nt,reveal:Ft,over:Dt},E=class{showing="ways";orderBefore=[];#t=!1;#o=0;#s=!1;constructor(t,o){let n={opening:r=>(this.#s=!0,r?.mode==="room"?{type:"host",code:r.room.code}:t),scene:this.#i.bind(this),idle:()=>({page:this.table.remark?Bt(this.table.remark):mt()}),keepsAwake:r=>!r.dismissed,arrived:this.#r.bind(this),refused:r=>this.roster.complain(r.message)};this.table=ht(n,o),this.address=new D(()=>{o.aborted||(this.table.draw(),this.roster.draw())},o),this.autoNext=new F(this.table,o),this.roster=new I(this.table.game,this.address),addEventListener("preference",()=>this.roster.draw(),{signal:o}),o.addEventListener("abort",()=>H(!1))}get playersAction(){let{waiting:t}=this.table.game.state.room.host;return{name:"players",icon:t.length?"door":"people",label:t.length?G(t.length):e("Players"),keys:["l"],run:()=>this.roster.open()}}get finishAction(){let{label:t,run:o}=this.table.sending("finish",{label:e("End game")}),n=e("The game ends now, with the scores as they stand.");return{name:"finish",icon:"flag",label:t,run:()=>w(t,n,o)}}sending(t,o,n,r){return this.table.sending(t,{icon:o,label:n,once:!0,...r})}guarded(t){return{...t,disabled:this.#t}}show(t){this.showing=t,t==="scores"&&this.#n(),t==="scores"?this.#e():this.autoNext.hold(),this.table.endPlayback(),this.table.draw()}#e(){let{room:t}=this.table.game.state;this.autoNext.stop(),t.host.goes_on&&this.autoNext.start(()=>{this.showing!=="scores"&&Q(t)?this.show("scores"):this.table.game.send({type:"next"})})}#n(){this.#t=!0,clearTimeout(this.#o),this.#o=setTimeout(()=>{this.#t=!1,this.table.draw()},Qt)}#r(t,o){if(t.dismissed)return;let{phase:n,code:r,players:a}=t.room;if(yt(`/class?code=${r}`),this.#s&&this.address.refresh(r),this.#s=!1,queueMicrotask(()=>this.roster.draw()),a>(o?.room.players??0)&&queueMicrotask(Et),t.room.host.goes_on!==o?.room.host.goes_on&&this.#e(),o&&o.room.phase!=="round"&&n!==o.room.phase&&(this.orderBefore=vt(o.room)),n===o?.room.phase){let l=n==="reveal"&&tt(t,o);l&&this.table.playOut(l,1.2);return}this.showing="ways",o&&this.#n(),n==="reveal"&&nt(V(t)),n==="over"&&o&&$t()}#i(t){let{phase:o,me:n}=t.room;return this.roster.actions=[],H(!t.dismissed&&!(n&&o==="round")),t.dismissed?{page:Bt(e("This room has been deleted."))}:Vt[o](t,this)}};function Bt(s){return i`<section class="panel stack hero narrow">
    <div>${s}</div>
    <a class="button primary large" href="/class">${e("Your rooms")}</a>
  </section>`}function Xt(s){let t=e("Open room {code}",{code:_(s)});return i`<a class="button" href="/class?code=${s}" aria-label=${t}>${_(s)}</a>`}function Zt({id:s,code:t,rounds:o,at:n,players:r},a){let l=new Date(n*1e3).toLocaleString(document.documentElement.lang,{dateStyle:"medium",timeStyle:"short"}),c=[u("{n} player","{n} players",r),u("{n} round","{n} rounds",o)],f=e("Its names, answers and report are deleted, with those of earlier games in the same room. This cannot be undone."),g=()=>w(e("Delete room"),f,()=>a(s));return i`<li>
    <span class="grow"><b>${l}</b><small>${c.join(" · ")}</small></span>
    <span class="row">
      ${t?Xt(t):p}
      ${o?i`<a class="button" href="/report/${s}">${e("Report")}</a>`:p}
      <button type="button" aria-label=${e("Delete room")} @click=${g}>${m("bin")}</button>
    </span>
  </li>`}function It(s,t){let{rooms:o,kept_days:n}=s?.type==="rooms"?s:{rooms:[],kept_days:0},r=i`<ul class="rows">
    ${o.map(l=>Zt(l,t))}
  </ul>`,a=e("Results are deleted {days} days after a room was last used.",{days:n});return i`<section class="panel stack">
    <h2>${e("Your rooms")}</h2>
    ${s?.type==="error"?i`<p class="problem">${s.message}</p>`:r}
    ${n?i`<p class="soft">${a}</p>`:p}
  </section>`}var X={rounds:5,seconds:60,scoring:"equal",write:!1,hints:!0,leaderboard:!0,typed_names:!1,host_plays:!1,locked:!1,auto_next:!1},ts=()=>[{title:e("All together"),about:e("Every right answer fills the class's goal."),picture:K(["panda","lion","gecko"],"flag"),options:{}},{title:e("Race"),about:e("The first right answer takes the round."),picture:Y([null,4,6],"bolt"),options:{scoring:"first",rounds:10,hints:!1}},{title:e("Many ways"),about:e("A point for each different way."),picture:Y([2,4,8,10],"search"),options:{scoring:"ways",rounds:3,seconds:120}},{title:e("With friends"),about:e("You race too, and the rounds run by themselves."),picture:K(["otter","robin"],"trophy"),options:{scoring:"first",rounds:10,hints:!1,host_plays:!0,typed_names:!0,auto_next:!0}}];function Wt(s,t){let o=ts().map(({title:n,about:r,picture:a,options:l})=>{let c={...X,...l},f=c.scoring===s.scoring&&c.host_plays===s.host_plays;return i`<button
      type="button"
      class="tile"
      aria-pressed=${f}
      @click=${()=>t({...s,...c})}
    >
      ${a}<span class="words"><b>${n}</b><span>${r}</span></span>
    </button>`});return i`<div class="tiles presets">${o}</div>`}function he(s){let t=new URLSearchParams(location.search);if(t.has("code"))return new E({type:"host",code:t.get("code")},s);let o=JSON.parse(S("room-options")??"{}"),n={...X,...o,setup:ut("class-setup"),hands:t.get("hands")??""},r=null,a=new AbortController;s.addEventListener("abort",()=>a.abort());let l=dt(ct(a.signal),h=>{r=h,g()});function c(){a.abort(),history.pushState(null,"","/class"),new E({type:"host",...n},s)}function f(h){n=h,x("room-options",JSON.stringify({...n,setup:void 0,hands:void 0})),g()}function g(){let d=[n.hands?u("{n} hand","{n} hands",n.hands.split("_").length):u("{n} round","{n} rounds",n.rounds),n.seconds?L(n.seconds):e("No limit"),N(n.setup)],$=r?.type==="error"||!!r?.rooms.length;pt(i`<section class="stage opening">
        <h2 class="title">${e("Live room")}</h2>
        ${Wt(n,f)}
        <button type="button" class="primary large go" @click=${c}>
          ${m("people")}${e("Open a room")}
        </button>
        <details class="panel">
          <summary>${e("Options")} <span class="soft">· ${d.join(" · ")}</span></summary>
          <div class="stack">${B(n,f)}</div>
        </details>
        ${$?It(r,W=>l({type:"rooms",delete:W})):p}
      </section>`)}g(),l({type:"rooms"})}export{he as open};
