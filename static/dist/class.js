import{a as P,b as bt}from"./chunk-5NTFDCT6.js";import{a as wt,b as w,c as M,d as H,e as v,f as vt,g as z}from"./chunk-3RHEHAJX.js";import{a as k,c as C,d as kt,e as _t,f as St,g as xt,h as G,i as At}from"./chunk-X4QZMBXS.js";import{a as $t}from"./chunk-3UV7OAYB.js";import{a as I,b as K}from"./chunk-YVJZE7RY.js";import{a as b}from"./chunk-GR4P7EP2.js";import{a as S}from"./chunk-B7G2R7KR.js";import{A as Y,B as L,Ba as yt,D as A,F as it,G as at,H as E,I as T,P as lt,Q as y,T as _,U as R,b as tt,ea as N,ka as ct,l as ot,la as mt,ma as pt,na as dt,oa as ht,p as i,r as p,ra as ut,sa as ft,t as st,u as et,v as d,w as nt,x as s,xa as gt,y as rt,z as u}from"./chunk-ERGIXT4W.js";var Ht=4e3,D=class extends bt{#t="";constructor(t,e){super(t);let n=setInterval(()=>this.#t&&!document.hidden&&this.refresh(this.#t),Ht);e.addEventListener("abort",()=>clearInterval(n))}async refresh(t){if(this.#t=t,!this.known)await this.ask("GET");else if(!this.#s)return this.ask("GET");this.#s&&await this.ask("POST")}get#s(){return this.known?.can_open&&E("open-room")===this.#t}panel(t){let{url:e}=this,n=()=>T("open-room",t),r=i`<p class="soft">${s("Room code")}</p>
      <p class="code" translate="no" data-code=${t}>${k(t)}</p>`;return e?(E("open-room")!==t&&this.known?.can_open&&queueMicrotask(n),i`<div class="way-in">
        <div>
          <p class="soft">${s("Go to")}</p>
          <p class="url" translate="no">${P(e)}<wbr />/join</p>
          ${r}
        </div>
        <img class="qr" alt=${s("QR code to join")} src="/qr/${t}.svg?${new URLSearchParams({url:e})}" />
      </div>
      ${this.chooser()}`):i`<div>${r}</div>
        ${this.offer(n)}`}};var zt=7,B=class{#t=0;#s=0;#o;constructor(t,e){this.#o=t,e.addEventListener("abort",()=>this.stop())}start(t){this.stop(),this.#t=zt,this.#s=setInterval(()=>{if(!at()){if(this.#o.playback)return this.hold();if(--this.#t>0)return this.#o.draw();this.stop(),t()}},1e3)}stop(){clearInterval(this.#s),this.#t=0}hold(){this.#t&&(this.stop(),this.#o.game.send({type:"hold"}))}get actions(){let t=()=>this.hold(),e=s("Hold ({n})",{n:this.#t});return this.#t?[{name:"hold",icon:"pause",label:e,keys:["p","b","."],run:t}]:[]}};function F({waiting:o},t){if(!o.length)return p;let e=({seat:r,name:a})=>i`<li>
      <b class="grow"><bdi translate="no">${a}</bdi></b>
      <button type="button" @click=${()=>t.send({type:"let_in",seat:r})}>
        ${d("check")}${s("Let in")}
      </button>
      <button type="button" @click=${()=>t.send({type:"remove",seat:r})}>${s("Turn away")}</button>
    </li>`,n=i`<button type="button" @click=${()=>t.send({type:"let_in"})}>
    ${s("Let them all in")}
  </button>`;return i`<section class="door">
    <div class="row spread">
      <b role="status">${U(o.length)}</b>${o.length>1?n:p}
    </div>
    <ul class="rows">
      ${o.map(e)}
    </ul>
  </section>`}var U=o=>u("{n} waiting to join","{n} waiting to join",o);function Et({removed:o},t){if(!o.length)return p;let e=({seat:n,name:r})=>i`<li>
      <span class="grow"><bdi translate="no">${r}</bdi></span>
      <button type="button" @click=${()=>t.send({type:"let_in",seat:n})}>
        ${d("undo")}${s("Let back in")}
      </button>
    </li>`;return i`<details>
    <summary>${u("{n} removed","{n} removed",o.length)}</summary>
    <ul class="rows">
      ${o.map(e)}
    </ul>
  </details>`}function x(o,t,e=""){let n=Math.max(1,Math.round(Math.sqrt(o.length/t))),r=Math.max(1,Math.ceil(o.length/n)),a=o.length>60?"throng":"";return i`<ul class="crowd ${e} ${a}" .style=${`--columns: ${r}; --rows: ${n}`}>
    ${o.map(l=>i`<li>${l}</li>`)}
  </ul>`}function W(o,t){let{setup:e,hands:n}=o,r=h=>$=>t({...o,[h]:$}),a=(h,$)=>R($,o[h],r(h)),l=[["equal",s("Every right answer counts the same")],["first",s("First to {target} wins the round",{target:e.rules.target})],["ways",s("Most different ways")]],c=[30,60,120,300].map(h=>[h,L(h)]),f=[3,5,10,15,20].map(h=>[h,h]),g=n?u("{n} hand","{n} hands",n.split("_").length):s("Your own hands");return i`<div class="row">
      <button type="button" @click=${()=>ft(e,"class-setup",r("setup"),{auto:s("Mixed")})}>${d("sliders")}${N(e)}</button>
      <button type="button" @click=${()=>wt(n,e,r("hands"))}>
        ${d("list")}${g}
      </button>
    </div>
    ${n?p:_(s("Rounds"),f,o.rounds,r("rounds"))}
    ${_(s("Time for a round"),[...c,[null,s("No limit")]],o.seconds,r("seconds"))}
    ${_(s("Scoring"),l,o.scoring,r("scoring"))}
    <div class="fields">
      ${a("hints",s("Hints"))}${a("leaderboard",s("Show the leaderboard"))}
      ${a("write",s("Pupils write the whole answer"))}
      ${a("typed_names",s("Players may type their names"))}
      ${a("host_plays",s("I am playing too"))} ${a("auto_next",s("Rounds go on by themselves"))}
    </div>`}function Ot(o,t){let e=n=>{t.send({type:"replan",options:n}),Ot(n,t)};A(s("Options"),W(o,e))}function Lt({room:o},t){let{table:e,address:n,roster:r}=t,a=t.sending("next","play",s("Start"),{primary:o.players>0||!!n.url,keys:w}),l=o.host.roster.filter(m=>!m.is_trial).length,c=l?u("{n} player","{n} players",l):s("Waiting for players…"),f=()=>Ot({...o.host.options,hands:o.host.hands},e.game);return{page:i`<div class="stage lobby">
    <section class="panel stack">${n.panel(o.code)}</section>
    <section class="arrivals">
      <div class="row spread">
        <h2 aria-live="polite">${c}</h2>
        <div class="row large-buttons">${y(a)}</div>
      </div>
      ${F(o.host,e.game)}
      <div class="floor">${x(r.seats(o),1.7,"seats")}</div>
      ${e.remark??p}
      <div class="row">
        <a class="button" target="_blank" href="/join/${o.code}">
          ${d("door")}${s("Try it as a pupil")}
        </a>
        ${y(t.playersAction)}
        <button type="button" @click=${f}>${d("sliders")}${s("Options")}</button>
        ${v().map(y)}
      </div>
    </section>
  </div>`,shortcuts:[a,t.playersAction,...v()]}}function Tt(){let o=document.querySelector(".lobby .floor");o?.scrollTo(0,o.scrollHeight)}function Rt(o){return{wrong_cards:s("Not each card once"),wrong_step:s("A wrong step"),divide_by_zero:s("Divided by zero"),not_allowed:s("Against the rules"),unary_minus:s("A card made negative"),ambiguous:s("Needs brackets")}[o]??s("Could not be read")}function Gt({reason:o,text:t,value:e,count:n},r){let a=e===null?null:lt(ot(e)),l=u("{n} got this","{n} got this",n);if(t&&a)return i`<button
      type="button"
      class="way"
      aria-pressed=${r.playback?.text===t}
      @click=${()=>r.playOut(t,1.2)}
    >
      ${d("close")}<span translate="no">${Y(t)} = ${a}</span><small>${l}</small>
    </button>`;if(t)return i`<div class="way">
      ${d("close")}<span translate="no">${Y(t)}</span>
      <small>${Rt(o)} · ${l}</small>
    </div>`;let c=a?rt(s("Made {value}"),{value:a}):Rt(o);return i`<div class="way">${d("close")}<span>${c}</span><small>${l}</small></div>`}function Nt(o,t){return i`<section class="ways">
    <ol tabindex="0" aria-label=${s("Wrong answers")}>
      ${o.map(e=>i`<li>${Gt(e,t)}</li>`)}
    </ol>
  </section>`}function J({room:o,setup:t},{address:{url:e}}){let n=s("Make {target}",{target:t.rules.target}),r=e?`${P(e)}/join`:p;return{watching:!0,showsAllActions:!0,start:i`<span class="goal"><b>${n}</b><small>${C(o)}</small></span>`,end:i`<span class="goal wordy" translate="no"
      ><b>${k(o.code)}</b><small>${r}</small></span
    >`}}function Ut({solvers:o,solved:t,playing:e}){let n=a=>i`<svg class="animal ${a<t?"lit":"unlit"}" viewBox="0 0 64 64">
      <circle cx="32" cy="32" r="31" />
      <path d="m18 33 10 10 18-20" />
    </svg>`,r=Array.from({length:e},(a,l)=>o[l]?S(o[l]):n(l));return i`<div aria-hidden="true">${x(r,10)}</div>`}function Jt({room:o},t){let e=t.sending("skip","shuffle",s("Skip hand")),n=s("Nobody's answer to this hand will count.");return o.host.solved>0||o.round===o.rounds?{...e,run:()=>b(e.label,n,e.run)}:t.guarded(e)}function Pt(o,t){let{table:e,playersAction:n,finishAction:r}=t,a=t.guarded(t.sending("next","check",s("End round"))),l=Jt(o,t);if(o.room.me){t.roster.actions=[l,r];let m=At(o,e);return{...m,actions:[...m.actions??[],...z(o,e),n,a]}}let{solved:c,playing:f}=o.room.host,g=o.clock.running?s("{solved} of {playing} have solved it",{solved:c,playing:f}):s("Paused");return{...J(o,t),isPaused:vt(o),note:i`<b class="cheer">${g}</b>`,extra:Ut(o.room.host),actions:[...z(o,e),l,n,...v(),r,{...a,primary:!0,keys:w}]}}var Mt=({top:o})=>!!o?.[0]?.names.length;function Ct({host:{roster:o}}){let t=o.filter(n=>!n.is_trial),e=(t.length?t:o).map(({face:n})=>S(n));return i`<div class="floor" aria-hidden="true">${x(e,4)}</div>`}function Dt({room:o},t,e,n){let r=o.together&&!Mt(o)?Ct(o):_t(o,t.orderBefore);return{page:i`<section class="stage wall-scores">
    <h2 class="title">${C(o)}</h2>
    <div class="middle">${G(o.together,!1)}${r}</div>
    <div class="row large-buttons">
      ${y(e)}${t.autoNext.actions.map(y)}${y(n)}
    </div>
  </section>`,shortcuts:[{...n,keys:w},{...e,keys:M}]}}function Bt({room:o},t){let e=(a,l)=>{let c=()=>t.table.game.send({type:"play_again",same_hands:a});return y(t.guarded({name:"play_again",icon:"restart",label:l,primary:!a,run:c}))},n=o.together?.goal?p:i`<p class="banner">${s("Well played, everyone!")}</p>`;return{page:i`<section class="stage wall-scores standings">
    <h2 class="title">${s("Final scores")}</h2>
    <div class="middle">
      ${G(o.together,!0)}
      ${o.top&&Mt(o)?St(o.top):i`${n}${Ct(o)}`}
    </div>
    <div class="row">
      <a class="button" href="/class">${s("Your rooms")}</a>
      ${y(t.playersAction)}
      <a class="button" target="_blank" href="/report/${o.host.id}">${d("list")}${s("Report")}</a>
      ${o.host.hands?e(!0,s("Same hands again")):p}${e(!1,s("Play again"))}
    </div>
  </section>`,shortcuts:[t.playersAction]}}var Q=o=>!!(o.top||o.together)&&o.round<o.rounds;function V({ways:o=[],room:t}){let{solved:e,playing:n}=t.host,r=o.length-Object.keys(t.counts??{}).length;if(!o.length)return s("This hand has no solution.");let a=r?u("{n} way is still undiscovered.","{n} ways are still undiscovered.",r):s("Every way was found!");return`${s("{solved} of {playing} solved it.",{solved:e,playing:n})} ${a}`}function Qt(o,t){return gt(o,t,{turn:n=>t.game.send({type:"turn",way:n}),badge:n=>{let r=o.room.counts?.[n],a=r?u("{n} found this","{n} found this",r):s("Nobody found this");return i`<small>${a}</small>`}})}function Ft(o,t){let{room:e}=o,{table:n,showing:r}=t,a=e.round>=e.rounds,l=t.guarded(t.sending("next","next",a?s("Final scores"):s("Next round"),{primary:!0})),c=(Z,It,Kt)=>({name:Z,icon:It,label:Kt,run:()=>t.show(Z)}),f=c("ways","cards",s("Ways"));if(r==="scores")return Dt(o,t,f,l);let g={...c("scores","trophy",s("Scores")),primary:!0,once:!0},m={...c("mistakes","ban",s("Wrong answers")),disabled:!e.host.mistakes.length},h=Q(e)?t.guarded(g):l,{playback:$}=n,q=()=>$&&!$.isAtEnd?$.step(1):h.run();return{...J(o,t),hidesClock:!0,plays:[],note:i`<span class="hint-line">${xt(e)}<span>${V(o)}</span></span>`,extra:r==="ways"?Qt(o,n):Nt(e.host.mistakes,n),actions:[t.sending("turn","search",s("Show a way"),{keys:["w"],disabled:!o.ways?.includes(null)}),{...r==="ways"?m:f,keys:["e"]},t.playersAction,...v(),t.finishAction,...t.autoNext.actions,h],shortcuts:[{...h,keys:w,run:q},{name:"backward",label:s("Back"),keys:M,run:()=>$?.step(-1)}]}}function Wt({roster:o},t,e,{send:n,back:r}){let a=m=>{m.preventDefault(),n({type:"rename",seat:t,name:et("seat-name").value})},l=o.filter(m=>m.seat!==t).map(m=>[m.seat,m.name]),c=m=>{let h=s("The seats of {spare} and {name} become one, called {name}, with the answers of both.",{name:e,spare:new Map(l).get(m)??""});b(s("Hand the seat over"),h,()=>n({type:"hand_over",seat:t,to:m}))},f=()=>b(s("Remove from the room"),s("{name} is out until you undo it. Meanwhile, anyone new waits for you to let them in.",{name:e}),()=>n({type:"remove",seat:t})),g=s("Let {name} join on the new device, then choose the name that it was given. That device takes over this seat, and no answer is lost.",{name:e});return i`<form class="row inline" @submit=${a}>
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
        ${_(s("The new device is"),l.reverse(),-1,c)}
      </div>
    </details>
    <div class="row spread">
      <button type="button" @click=${r}>${d("previous")}${s("Players")}</button>
      <button type="button" @click=${f}>${d("bin")}${s("Remove from the room")}</button>
    </div>`}var j=class{isOpen=!1;actions=[];#t=null;#s="";#o;#e;constructor(t,e){this.#o=t,this.#e=e}open(t=null){this.isOpen||it(()=>this.isOpen=!1),this.isOpen=!0,this.#t=t,this.#s="",this.draw(),st("dialog").querySelector("button")?.focus()}complain(t){this.#s=t,this.draw()}draw(){if(!this.isOpen)return;let{room:t}=this.#o.state,e=t.host.roster.find(({seat:r})=>r===this.#t),n=this.#s?i`<p class="problem" role="alert">${this.#s}</p>`:p;if(e){let{seat:r,name:a}=e,l=Wt(t.host,r,a,{send:c=>this.#n(c),back:()=>this.open()});return A(a,i`${l}${n}`)}A(s("Players"),i`${F(t.host,this.#o)}${this.#e.panel(t.code)}${this.switches(t)}
        <div class="row">${this.actions.map(y)}</div>
        <div class="names">${this.seats(t)}</div>
        ${Et(t.host,this.#o)}${n}`)}#n(t){this.#s="",this.#o.send(t)}seats({host:t}){return t.roster.map(({seat:e,name:n,face:r,is_here:a,is_trial:l})=>{let c=l?s("your trial"):a?"":s("away");return i`<button
        type="button"
        class=${a?"":"away"}
        data-seat=${e}
        title=${n}
        @click=${()=>this.open(e)}
      >
        ${S(r)}<bdi translate="no">${n}</bdi>${c?i`<small>${c}</small>`:p}
      </button>`})}switches({host:{options:t}}){let e=(n,r)=>R(r,!!t[n],a=>this.#o.send({type:"configure",option:n,on:a}));return i`<div class="fields">
      ${e("host_plays",s("I am playing too"))}
      ${e("typed_names",s("Players may type their names"))}
      ${e("locked",s("Lock the room"))}${e("leaderboard",s("Show the leaderboard"))}
      ${e("auto_next",s("Rounds go on by themselves"))}
    </div>`}};var Vt=700,Xt={lobby:Lt,round:Pt,reveal:Ft,over:Bt},O=class{showing="ways";orderBefore=[];#t=!1;#s=0;#o=!1;constructor(t,e){let n={opening:r=>(this.#o=!0,r?.mode==="room"?{type:"host",code:r.room.code}:t),scene:this.#i.bind(this),idle:()=>({page:this.table.remark?jt(this.table.remark):pt()}),keepsAwake:r=>!r.dismissed,arrived:this.#r.bind(this),refused:r=>this.roster.complain(r.message)};this.table=dt(n,e),this.address=new D(()=>{e.aborted||(this.table.draw(),this.roster.draw())},e),this.autoNext=new B(this.table,e),this.roster=new j(this.table.game,this.address),addEventListener("preference",()=>this.roster.draw(),{signal:e}),e.addEventListener("abort",()=>H(!1))}get playersAction(){let{waiting:t}=this.table.game.state.room.host;return{name:"players",icon:t.length?"door":"people",label:t.length?U(t.length):s("Players"),keys:["l"],run:()=>this.roster.open()}}get finishAction(){let{label:t,run:e}=this.table.sending("finish",{label:s("End game")}),n=s("The game ends now, with the scores as they stand.");return{name:"finish",icon:"flag",label:t,run:()=>b(t,n,e)}}sending(t,e,n,r){return this.table.sending(t,{icon:e,label:n,once:!0,...r})}guarded(t){return{...t,disabled:this.#t}}show(t){this.showing=t,t==="scores"&&this.#n(),t==="scores"?this.#e():this.autoNext.hold(),this.table.endPlayback(),this.table.draw()}#e(){let{room:t}=this.table.game.state;this.autoNext.stop(),t.host.goes_on&&this.autoNext.start(()=>{this.showing!=="scores"&&Q(t)?this.show("scores"):this.table.game.send({type:"next"})})}#n(){this.#t=!0,clearTimeout(this.#s),this.#s=setTimeout(()=>{this.#t=!1,this.table.draw()},Vt)}#r(t,e){if(t.dismissed)return;let{phase:n,code:r,players:a}=t.room;if(yt(`/class?code=${r}`),this.#o&&this.address.refresh(r),this.#o=!1,queueMicrotask(()=>this.roster.draw()),a>(e?.room.players??0)&&queueMicrotask(Tt),t.room.host.goes_on!==e?.room.host.goes_on&&this.#e(),e&&e.room.phase!=="round"&&n!==e.room.phase&&(this.orderBefore=kt(e.room)),n===e?.room.phase){let l=n==="reveal"&&tt(t,e);l&&this.table.playOut(l,1.2);return}this.showing="ways",e&&this.#n(),n==="reveal"&&nt(V(t)),n==="over"&&e&&$t()}#i(t){let{phase:e,me:n}=t.room;return this.roster.actions=[],H(!t.dismissed&&!(n&&e==="round")),t.dismissed?{page:jt(s("This room has been deleted."))}:Xt[e](t,this)}};function jt(o){return i`<section class="panel stack hero narrow">
    <div>${o}</div>
    <a class="button primary large" href="/class">${s("Your rooms")}</a>
  </section>`}function Zt(o){let t=s("Open room {code}",{code:k(o)});return i`<a class="button" href="/class?code=${o}" aria-label=${t}>${k(o)}</a>`}function to({id:o,code:t,rounds:e,at:n,players:r},a){let l=new Date(n*1e3).toLocaleString(document.documentElement.lang,{dateStyle:"medium",timeStyle:"short"}),c=[u("{n} player","{n} players",r),u("{n} round","{n} rounds",e)],f=s("Its names, answers and report are deleted, with those of earlier games in the same room. This cannot be undone."),g=()=>b(s("Delete room"),f,()=>a(o));return i`<li>
    <span class="grow"><b>${l}</b><small>${c.join(" · ")}</small></span>
    <span class="row">
      ${t?Zt(t):p}
      ${e?i`<a class="button" href="/report/${o}">${s("Report")}</a>`:p}
      <button type="button" aria-label=${s("Delete room")} @click=${g}>${d("bin")}</button>
    </span>
  </li>`}function qt(o,t){let{rooms:e,kept_days:n}=o?.type==="rooms"?o:{rooms:[],kept_days:0},r=i`<ul class="rows">
    ${e.map(l=>to(l,t))}
  </ul>`,a=s("Results are deleted {days} days after a room was last used.",{days:n});return i`<section class="panel stack">
    <h2>${s("Your rooms")}</h2>
    ${o?.type==="error"?i`<p class="problem">${o.message}</p>`:r}
    ${n?i`<p class="soft">${a}</p>`:p}
  </section>`}var X={rounds:5,seconds:60,scoring:"equal",write:!1,hints:!0,leaderboard:!0,typed_names:!1,host_plays:!1,locked:!1,auto_next:!1},oo=()=>[{title:s("All together"),about:s("Every right answer fills the class's goal."),picture:K(["panda","lion","gecko"],"flag"),options:{}},{title:s("Race"),about:s("The first right answer takes the round."),picture:I([null,4,6],"bolt"),options:{scoring:"first",rounds:10,hints:!1}},{title:s("Many ways"),about:s("A point for each different way."),picture:I([2,4,8,10],"search"),options:{scoring:"ways",rounds:3,seconds:120}},{title:s("With friends"),about:s("You race too, and the rounds run by themselves."),picture:K(["otter","robin"],"trophy"),options:{scoring:"first",rounds:10,hints:!1,host_plays:!0,typed_names:!0,auto_next:!0}}];function Yt(o,t){let e=oo().map(({title:n,about:r,picture:a,options:l})=>{let c={...X,...l},f=c.scoring===o.scoring&&c.host_plays===o.host_plays;return i`<button
      type="button"
      class="tile"
      aria-pressed=${f}
      @click=${()=>t({...o,...c})}
    >
      ${a}<span class="words"><b>${n}</b><span>${r}</span></span>
    </button>`});return i`<div class="tiles presets">${e}</div>`}function he(o){let t=new URLSearchParams(location.search);if(t.has("code"))return new O({type:"host",code:t.get("code")},o);let e=JSON.parse(E("room-options")??"{}"),n={...X,...e,setup:ut("class-setup"),hands:t.get("hands")??""},r=null,a=new AbortController;o.addEventListener("abort",()=>a.abort());let l=ht(ct(a.signal),m=>{r=m,g()});function c(){a.abort(),history.pushState(null,"","/class"),new O({type:"host",...n},o)}function f(m){n=m,T("room-options",JSON.stringify({...n,setup:void 0,hands:void 0})),g()}function g(){let h=[n.hands?u("{n} hand","{n} hands",n.hands.split("_").length):u("{n} round","{n} rounds",n.rounds),n.seconds?L(n.seconds):s("No limit"),N(n.setup)],$=r?.type==="error"||!!r?.rooms.length;mt(i`<section class="stage opening">
        <h2 class="title">${s("Live room")}</h2>
        ${Yt(n,f)}
        <button type="button" class="primary large go" @click=${c}>
          ${d("people")}${s("Open a room")}
        </button>
        <details class="panel">
          <summary>${s("Options")} <span class="soft">· ${h.join(" · ")}</span></summary>
          <div class="stack">${W(n,f)}</div>
        </details>
        ${$?qt(r,q=>l({type:"rooms",delete:q})):p}
      </section>`)}g(),l({type:"rooms"})}export{he as open};
