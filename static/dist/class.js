import{a as vt,b as kt,c as _t,d as St,e as I,f as xt}from"./chunk-SQKVP4QD.js";import{a as $t}from"./chunk-QJSYQ54U.js";import{a as A,c as R}from"./chunk-JYBUPABY.js";import{a as b}from"./chunk-3HXM6YIV.js";import{a as bt,b as w,c as N,d as j,e as v,f as wt,g as q}from"./chunk-ADBURZR4.js";import"./chunk-SGIHHLCU.js";import{a as gt}from"./chunk-KFGYC7LK.js";import{a as yt}from"./chunk-KYX3CWW2.js";import{a as W,b as Y}from"./chunk-SL7X3YWS.js";import{a as _}from"./chunk-WE5VITQF.js";import{A as F,B as O,D as x,Da as ft,F as st,G as et,H as nt,I as rt,P as it,Q as y,T as k,U as E,b as Q,ea as T,ka as at,l as V,la as lt,ma as ct,p as i,pa as mt,qa as dt,r as d,t as X,ta as pt,u as Z,ua as ut,v as p,w as tt,x as s,y as ot,z as h,za as ht}from"./chunk-EQ5GGWSM.js";var Kt=7,P=class{#o=0;#s=0;#t;constructor(t,e){this.#t=t,e.addEventListener("abort",()=>this.stop())}start(t){this.stop(),this.#o=Kt,this.#s=setInterval(()=>{if(!et()){if(this.#t.playback)return this.hold();if(--this.#o>0)return this.#t.draw();this.stop(),t()}},1e3)}stop(){clearInterval(this.#s),this.#o=0}hold(){this.#o&&(this.stop(),this.#t.game.send({type:"hold"}))}get actions(){let t=()=>this.hold(),e=s("Hold ({n})",{n:this.#o});return this.#o?[{name:"hold",icon:"pause",label:e,keys:["p","b","."],run:t}]:[]}};function D({waiting:o},t){if(!o.length)return d;let e=({seat:r,name:a})=>i`<li>
      <b class="grow"><bdi translate="no">${a}</bdi></b>
      <button type="button" @click=${()=>t.send({type:"let_in",seat:r})}>
        ${p("check")}${s("Let in")}
      </button>
      <button type="button" @click=${()=>t.send({type:"remove",seat:r})}>${s("Turn away")}</button>
    </li>`,n=i`<button type="button" @click=${()=>t.send({type:"let_in"})}>
    ${s("Let them all in")}
  </button>`;return i`<section class="door">
    <div class="row spread">
      <b role="status">${K(o.length)}</b>${o.length>1?n:d}
    </div>
    <ul class="rows">
      ${o.map(e)}
    </ul>
  </section>`}var K=o=>h("{n} waiting to join","{n} waiting to join",o);function At({removed:o},t){if(!o.length)return d;let e=({seat:n,name:r})=>i`<li>
      <span class="grow"><bdi translate="no">${r}</bdi></span>
      <button type="button" @click=${()=>t.send({type:"let_in",seat:n})}>
        ${p("undo")}${s("Let back in")}
      </button>
    </li>`;return i`<details>
    <summary>${h("{n} removed","{n} removed",o.length)}</summary>
    <ul class="rows">
      ${o.map(e)}
    </ul>
  </details>`}function S(o,t,e=""){let n=Math.max(1,Math.round(Math.sqrt(o.length/t))),r=Math.max(1,Math.ceil(o.length/n)),a=o.length>60?"throng":"";return i`<ul class="crowd ${e} ${a}" .style=${`--columns: ${r}; --rows: ${n}`}>
    ${o.map(l=>i`<li>${l}</li>`)}
  </ul>`}function M(o,t){let{setup:e,hands:n}=o,r=u=>$=>t({...o,[u]:$}),a=(u,$)=>E($,o[u],r(u)),l=[["equal",s("Every right answer counts the same")],["first",s("First to {target} wins the round",{target:e.rules.target})],["ways",s("Most different ways")]],c=[30,60,120,300].map(u=>[u,O(u)]),f=[3,5,10,15,20].map(u=>[u,u]),g=n?h("{n} hand","{n} hands",n.split("_").length):s("Your own hands");return i`<div class="row">
      <button type="button" @click=${()=>ut(e,"class-setup",r("setup"),{auto:s("Mixed")})}>${p("sliders")}${T(e)}</button>
      <button type="button" @click=${()=>bt(n,e,r("hands"))}>
        ${p("list")}${g}
      </button>
    </div>
    ${n?d:k(s("Rounds"),f,o.rounds,r("rounds"))}
    ${k(s("Time for a round"),[...c,[null,s("No limit")]],o.seconds,r("seconds"))}
    ${k(s("Scoring"),l,o.scoring,r("scoring"))}
    <div class="fields">
      ${a("hints",s("Hints"))}${a("leaderboard",s("Show the leaderboard"))}
      ${a("write",s("Pupils write the whole answer"))}
      ${a("typed_names",s("Players may type their names"))}
      ${a("host_plays",s("I am playing too"))} ${a("auto_next",s("Rounds go on by themselves"))}
    </div>`}function Lt(o,t){let e=n=>{t.send({type:"replan",options:n}),Lt(n,t)};x(s("Options"),M(o,e))}function Ot({room:o},t){let{table:e,address:n,roster:r}=t,a=t.sending("next","play",s("Start"),{primary:o.players>0||!!n.url,keys:w}),l=o.host.roster.filter(m=>!m.is_trial).length,c=l?h("{n} player","{n} players",l):s("Waiting for players…"),f=()=>Lt({...o.host.options,hands:o.host.hands},e.game);return{page:i`<div class="stage lobby">
    <section class="panel stack">${n.panel(o.code)}</section>
    <section class="arrivals">
      <div class="row spread">
        <h2 aria-live="polite">${c}</h2>
        <div class="row large-buttons">${y(a)}</div>
      </div>
      ${D(o.host,e.game)}
      <div class="floor">${S(r.seats(o),1.7,"seats")}</div>
      ${e.remark??d}
      <div class="row">
        <a class="button" target="_blank" href="/join/${o.code}">
          ${p("door")}${s("Try it as a pupil")}
        </a>
        ${y(t.playersAction)}
        <button type="button" @click=${f}>${p("sliders")}${s("Options")}</button>
        ${v().map(y)}
      </div>
    </section>
  </div>`,shortcuts:[a,t.playersAction,...v()]}}function Et(){let o=document.querySelector(".lobby .floor");o?.scrollTo(0,o.scrollHeight)}function Tt(o){return{wrong_cards:s("Not each card once"),wrong_step:s("A wrong step"),divide_by_zero:s("Divided by zero"),not_allowed:s("Against the rules"),unary_minus:s("A card made negative"),ambiguous:s("Needs brackets")}[o]??s("Could not be read")}function zt({reason:o,text:t,value:e,count:n},r){let a=e===null?null:it(V(e)),l=h("{n} got this","{n} got this",n);if(t&&a)return i`<button
      type="button"
      class="way"
      aria-pressed=${r.playback?.text===t}
      @click=${()=>r.playOut(t,1.2)}
    >
      ${p("close")}<span translate="no">${F(t)} = ${a}</span><small>${l}</small>
    </button>`;if(t)return i`<div class="way">
      ${p("close")}<span translate="no">${F(t)}</span>
      <small>${Tt(o)} · ${l}</small>
    </div>`;let c=a?ot(s("Made {value}"),{value:a}):Tt(o);return i`<div class="way">${p("close")}<span>${c}</span><small>${l}</small></div>`}function Rt(o,t){return i`<section class="ways">
    <ol tabindex="0" aria-label=${s("Wrong answers")}>
      ${o.map(e=>i`<li>${zt(e,t)}</li>`)}
    </ol>
  </section>`}function z({room:o,setup:t},{address:{url:e}}){let n=s("Make {target}",{target:t.rules.target}),r=e?`${gt(e)}/join`:d;return{watching:!0,showsAllActions:!0,start:i`<span class="goal"><b>${n}</b><small>${R(o)}</small></span>`,end:i`<span class="goal wordy" translate="no"
      ><b>${A(o.code)}</b><small>${r}</small></span
    >`}}function Ht({solvers:o,solved:t,playing:e}){let n=a=>i`<svg class="animal ${a<t?"lit":"unlit"}" viewBox="0 0 64 64">
      <circle cx="32" cy="32" r="31" />
      <path d="m18 33 10 10 18-20" />
    </svg>`,r=Array.from({length:e},(a,l)=>o[l]?_(o[l]):n(l));return i`<div aria-hidden="true">${S(r,10)}</div>`}function Jt({room:o},t){let e=t.sending("skip","shuffle",s("Skip hand")),n=s("Nobody's answer to this hand will count.");return o.host.solved>0||o.round===o.rounds?{...e,run:()=>b(e.label,n,e.run)}:t.guarded(e)}function Nt(o,t){let{table:e,playersAction:n,finishAction:r}=t,a=t.guarded(t.sending("next","check",s("End round"))),l=Jt(o,t);if(o.room.me){t.roster.actions=[l,r];let m=xt(o,e);return{...m,actions:[...m.actions??[],...q(o,e),n,a]}}let{solved:c,playing:f}=o.room.host,g=o.clock.running?s("{solved} of {playing} have solved it",{solved:c,playing:f}):s("Paused");return{...z(o,t),isPaused:wt(o),note:i`<b class="cheer">${g}</b>`,extra:Ht(o.room.host),actions:[...q(o,e),l,n,...v(),r,{...a,primary:!0,keys:w}]}}var Pt=({top:o})=>!!o?.[0]?.names.length;function Dt({host:{roster:o}}){let t=o.filter(n=>!n.is_trial),e=(t.length?t:o).map(({face:n})=>_(n));return i`<div class="floor" aria-hidden="true">${S(e,4)}</div>`}function Mt({room:o},t,e,n){let r=o.together&&!Pt(o)?Dt(o):kt(o,t.orderBefore);return{page:i`<section class="stage wall-scores">
    <h2 class="title">${R(o)}</h2>
    <div class="middle">${I(o.together,!1)}${r}</div>
    <div class="row large-buttons">
      ${y(e)}${t.autoNext.actions.map(y)}${y(n)}
    </div>
  </section>`,shortcuts:[{...n,keys:w},{...e,keys:N}]}}function Bt({room:o},t){let e=(a,l)=>{let c=()=>t.table.game.send({type:"play_again",same_hands:a});return y(t.guarded({name:"play_again",icon:"restart",label:l,primary:!a,run:c}))},n=o.together?.goal?d:i`<p class="banner">${s("Well played, everyone!")}</p>`;return{page:i`<section class="stage wall-scores standings">
    <h2 class="title">${s("Final scores")}</h2>
    <div class="middle">
      ${I(o.together,!0)}
      ${o.top&&Pt(o)?_t(o.top):i`${n}${Dt(o)}`}
    </div>
    <div class="row">
      <a class="button" href="/class">${s("Your rooms")}</a>
      ${y(t.playersAction)}
      <a class="button" target="_blank" href="/report/${o.host.id}">${p("list")}${s("Report")}</a>
      ${o.host.hands?e(!0,s("Same hands again")):d}${e(!1,s("Play again"))}
    </div>
  </section>`,shortcuts:[t.playersAction]}}var H=o=>!!(o.top||o.together)&&o.round<o.rounds;function J({ways:o=[],room:t}){let{solved:e,playing:n}=t.host,r=o.length-Object.keys(t.counts??{}).length;if(!o.length)return s("This hand has no solution.");let a=r?h("{n} way is still undiscovered.","{n} ways are still undiscovered.",r):s("Every way was found!");return`${s("{solved} of {playing} solved it.",{solved:e,playing:n})} ${a}`}function Ut(o,t){return ht(o,t,{turn:n=>t.game.send({type:"turn",way:n}),badge:n=>{let r=o.room.counts?.[n],a=r?h("{n} found this","{n} found this",r):s("Nobody found this");return i`<small>${a}</small>`}})}function Ct(o,t){let{room:e}=o,{table:n,showing:r}=t,a=e.round>=e.rounds,l=t.guarded(t.sending("next","next",a?s("Final scores"):s("Next round"),{primary:!0})),c=(G,qt,It)=>({name:G,icon:qt,label:It,run:()=>t.show(G)}),f=c("ways","cards",s("Ways"));if(r==="scores")return Mt(o,t,f,l);let g={...c("scores","trophy",s("Scores")),primary:!0,once:!0},m={...c("mistakes","ban",s("Wrong answers")),disabled:!e.host.mistakes.length},u=H(e)?t.guarded(g):l,{playback:$}=n,C=()=>$&&!$.isAtEnd?$.step(1):u.run();return{...z(o,t),hidesClock:!0,plays:[],note:i`<span class="hint-line">${St(e)}<span>${J(o)}</span></span>`,extra:r==="ways"?Ut(o,n):Rt(e.host.mistakes,n),actions:[t.sending("turn","search",s("Show a way"),{keys:["w"],disabled:!o.ways?.includes(null)}),{...r==="ways"?m:f,keys:["e"]},t.playersAction,...v(),t.finishAction,...t.autoNext.actions,u],shortcuts:[{...u,keys:w,run:C},{name:"backward",label:s("Back"),keys:N,run:()=>$?.step(-1)}]}}function Ft({roster:o},t,e,{send:n,back:r}){let a=m=>{m.preventDefault(),n({type:"rename",seat:t,name:Z("seat-name").value})},l=o.filter(m=>m.seat!==t).map(m=>[m.seat,m.name]),c=m=>{let u=s("The seats of {spare} and {name} become one, called {name}, with the answers of both.",{name:e,spare:new Map(l).get(m)??""});b(s("Hand the seat over"),u,()=>n({type:"hand_over",seat:t,to:m}))},f=()=>b(s("Remove from the room"),s("{name} is out until you undo it. Meanwhile, anyone new waits for you to let them in.",{name:e}),()=>n({type:"remove",seat:t})),g=s("Let {name} join on the new device, then choose the name that it was given. That device takes over this seat, and no answer is lost.",{name:e});return i`<form class="row inline" @submit=${a}>
      <label class="grow">
        ${s("Name")}
        <input id="seat-name" maxlength="24" autocomplete="off" value=${e} />
      </label>
      <button>${s("Rename")}</button>
    </form>
    <details>
      <summary>${s("Changed device?")}</summary>
      <div class="stack">
        <p>${g}</p>
        ${k(s("The new device is"),l.reverse(),-1,c)}
      </div>
    </details>
    <div class="row spread">
      <button type="button" @click=${r}>${p("previous")}${s("Players")}</button>
      <button type="button" @click=${f}>${p("bin")}${s("Remove from the room")}</button>
    </div>`}var B=class{isOpen=!1;actions=[];#o=null;#s="";#t;#e;constructor(t,e){this.#t=t,this.#e=e}open(t=null){this.isOpen||st(()=>this.isOpen=!1),this.isOpen=!0,this.#o=t,this.#s="",this.draw(),X("dialog").querySelector("button")?.focus()}complain(t){this.#s=t,this.draw()}draw(){if(!this.isOpen)return;let{room:t}=this.#t.state,e=t.host.roster.find(({seat:r})=>r===this.#o),n=this.#s?i`<p class="problem" role="alert">${this.#s}</p>`:d;if(e){let{seat:r,name:a}=e,l=Ft(t.host,r,a,{send:c=>this.#n(c),back:()=>this.open()});return x(a,i`${l}${n}`)}x(s("Players"),i`${D(t.host,this.#t)}${this.#e.panel(t.code)}${this.switches(t)}
        <div class="row">${this.actions.map(y)}</div>
        <div class="names">${this.seats(t)}</div>
        ${At(t.host,this.#t)}${n}`)}#n(t){this.#s="",this.#t.send(t)}seats({host:t}){return t.roster.map(({seat:e,name:n,face:r,is_here:a,is_trial:l})=>{let c=l?s("your trial"):a?"":s("away");return i`<button
        type="button"
        class=${a?"":"away"}
        data-seat=${e}
        title=${n}
        @click=${()=>this.open(e)}
      >
        ${_(r)}<bdi translate="no">${n}</bdi>${c?i`<small>${c}</small>`:d}
      </button>`})}switches({host:{options:t}}){let e=(n,r)=>E(r,!!t[n],a=>this.#t.send({type:"configure",option:n,on:a}));return i`<div class="fields">
      ${e("host_plays",s("I am playing too"))}
      ${e("typed_names",s("Players may type their names"))}
      ${e("locked",s("Lock the room"))}${e("leaderboard",s("Show the leaderboard"))}
      ${e("auto_next",s("Rounds go on by themselves"))}
    </div>`}};var Gt=700,Qt={lobby:Ot,round:Nt,reveal:Ct,over:Bt},L=class{showing="ways";orderBefore=[];#o=!1;#s=0;#t=!1;constructor(t,e){let n={opening:r=>(this.#t=!0,r?.mode==="room"?{type:"host",code:r.room.code}:t),scene:this.#i.bind(this),idle:()=>({page:this.table.remark?Wt(this.table.remark):ct()}),keepsAwake:r=>!r.dismissed,arrived:this.#r.bind(this),refused:r=>this.roster.complain(r.message)};this.table=mt(n,e),this.address=new $t(()=>{e.aborted||(this.table.draw(),this.roster.draw())},e),this.autoNext=new P(this.table,e),this.roster=new B(this.table.game,this.address),addEventListener("preference",()=>this.roster.draw(),{signal:e}),e.addEventListener("abort",()=>j(!1))}get playersAction(){let{waiting:t}=this.table.game.state.room.host;return{name:"players",icon:t.length?"door":"people",label:t.length?K(t.length):s("Players"),keys:["l"],run:()=>this.roster.open()}}get finishAction(){let{label:t,run:e}=this.table.sending("finish",{label:s("End game")}),n=s("The game ends now, with the scores as they stand.");return{name:"finish",icon:"flag",label:t,run:()=>b(t,n,e)}}sending(t,e,n,r){return this.table.sending(t,{icon:e,label:n,once:!0,...r})}guarded(t){return{...t,disabled:this.#o}}show(t){this.showing=t,t==="scores"&&this.#n(),t==="scores"?this.#e():this.autoNext.hold(),this.table.endPlayback(),this.table.draw()}#e(){let{room:t}=this.table.game.state;this.autoNext.stop(),t.host.goes_on&&this.autoNext.start(()=>{this.showing!=="scores"&&H(t)?this.show("scores"):this.table.game.send({type:"next"})})}#n(){this.#o=!0,clearTimeout(this.#s),this.#s=setTimeout(()=>{this.#o=!1,this.table.draw()},Gt)}#r(t,e){if(t.dismissed)return;let{phase:n,code:r,players:a}=t.room;if(ft(`/class?code=${r}`),this.#t&&this.address.refresh(r),this.#t=!1,queueMicrotask(()=>this.roster.draw()),a>(e?.room.players??0)&&queueMicrotask(Et),t.room.host.goes_on!==e?.room.host.goes_on&&this.#e(),e&&e.room.phase!=="round"&&n!==e.room.phase&&(this.orderBefore=vt(e.room)),n===e?.room.phase){let l=n==="reveal"&&Q(t,e);l&&this.table.playOut(l,1.2);return}this.showing="ways",e&&this.#n(),n==="reveal"&&tt(J(t)),n==="over"&&e&&yt()}#i(t){let{phase:e,me:n}=t.room;return this.roster.actions=[],j(!t.dismissed&&!(n&&e==="round")),t.dismissed?{page:Wt(s("This room has been deleted."))}:Qt[e](t,this)}};function Wt(o){return i`<section class="panel stack hero narrow">
    <div>${o}</div>
    <a class="button primary large" href="/class">${s("Your rooms")}</a>
  </section>`}function Vt(o){let t=s("Open room {code}",{code:A(o)});return i`<a class="button" href="/class?code=${o}" aria-label=${t}>${A(o)}</a>`}function Xt({id:o,code:t,rounds:e,at:n,players:r},a){let l=new Date(n*1e3).toLocaleString(document.documentElement.lang,{dateStyle:"medium",timeStyle:"short"}),c=[h("{n} player","{n} players",r),h("{n} round","{n} rounds",e)],f=s("Its names, answers and report are deleted, with those of earlier games in the same room. This cannot be undone."),g=()=>b(s("Delete room"),f,()=>a(o));return i`<li>
    <span class="grow"><b>${l}</b><small>${c.join(" · ")}</small></span>
    <span class="row">
      ${t?Vt(t):d}
      ${e?i`<a class="button" href="/report/${o}">${s("Report")}</a>`:d}
      <button type="button" aria-label=${s("Delete room")} @click=${g}>${p("bin")}</button>
    </span>
  </li>`}function Yt(o,t){let{rooms:e,kept_days:n}=o?.type==="rooms"?o:{rooms:[],kept_days:0},r=i`<ul class="rows">
    ${e.map(l=>Xt(l,t))}
  </ul>`,a=s("Results are deleted {days} days after a room was last used.",{days:n});return i`<section class="panel stack">
    <h2>${s("Your rooms")}</h2>
    ${o?.type==="error"?i`<p class="problem">${o.message}</p>`:r}
    ${n?i`<p class="soft">${a}</p>`:d}
  </section>`}var U={rounds:5,seconds:60,scoring:"equal",write:!1,hints:!0,leaderboard:!0,typed_names:!1,host_plays:!1,locked:!1,auto_next:!1},Zt=()=>[{title:s("All together"),about:s("Every right answer fills the class's goal."),picture:Y(["panda","lion","gecko"],"flag"),options:{}},{title:s("Race"),about:s("The first right answer takes the round."),picture:W([null,4,6],"bolt"),options:{scoring:"first",rounds:10,hints:!1}},{title:s("Many ways"),about:s("A point for each different way."),picture:W([2,4,8,10],"search"),options:{scoring:"ways",rounds:3,seconds:120}},{title:s("With friends"),about:s("You race too, and the rounds run by themselves."),picture:Y(["otter","robin"],"trophy"),options:{scoring:"first",rounds:10,hints:!1,host_plays:!0,typed_names:!0,auto_next:!0}}];function jt(o,t){let e=Zt().map(({title:n,about:r,picture:a,options:l})=>{let c={...U,...l},f=c.scoring===o.scoring&&c.host_plays===o.host_plays;return i`<button
      type="button"
      class="tile"
      aria-pressed=${f}
      @click=${()=>t({...o,...c})}
    >
      ${a}<span class="words"><b>${n}</b><span>${r}</span></span>
    </button>`});return i`<div class="tiles presets">${e}</div>`}function re(o){let t=new URLSearchParams(location.search);if(t.has("code"))return new L({type:"host",code:t.get("code")},o);let e=JSON.parse(nt("room-options")??"{}"),n={...U,...e,setup:pt("class-setup"),hands:t.get("hands")??""},r=null,a=new AbortController;o.addEventListener("abort",()=>a.abort());let l=dt(at(a.signal),m=>{r=m,g()});function c(){a.abort(),history.pushState(null,"","/class"),new L({type:"host",...n},o)}function f(m){n=m,rt("room-options",JSON.stringify({...n,setup:void 0,hands:void 0})),g()}function g(){let u=[n.hands?h("{n} hand","{n} hands",n.hands.split("_").length):h("{n} round","{n} rounds",n.rounds),n.seconds?O(n.seconds):s("No limit"),T(n.setup)],$=r?.type==="error"||!!r?.rooms.length;lt(i`<section class="stage opening">
        <h2 class="title">${s("Live room")}</h2>
        ${jt(n,f)}
        <button type="button" class="primary large go" @click=${c}>
          ${p("people")}${s("Open a room")}
        </button>
        <details class="panel">
          <summary>${s("Options")} <span class="soft">· ${u.join(" · ")}</span></summary>
          <div class="stack">${M(n,f)}</div>
        </details>
        ${$?Yt(r,C=>l({type:"rooms",delete:C})):d}
      </section>`)}g(),l({type:"rooms"})}export{re as open};
