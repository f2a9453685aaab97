import{b as Lt}from"./chunk-EM2X5OCM.js";import{a as Nt,b as Pt,c as Rt,d as Bt,e as U,f as Mt}from"./chunk-EXNYA4YD.js";import{a as Ot}from"./chunk-3KPKZPW2.js";import{a as At,c as A}from"./chunk-SJE5IQO6.js";import{a as S}from"./chunk-ZZLUIH73.js";import{a as _,b as F,c as J,d as x,e as Et,f as z}from"./chunk-55XUZDAI.js";import{b as Tt}from"./chunk-ICYGNWND.js";import"./chunk-WSANZ5U4.js";import{a as St}from"./chunk-Y65O7PGR.js";import{a as xt}from"./chunk-GUX6CGPM.js";import{a as K,b as H}from"./chunk-3CZXYEBX.js";import{a as k}from"./chunk-O6ZDXYIY.js";import{A as E,Aa as vt,B as P,C as at,E as L,Ea as kt,Fa as _t,G as lt,H as ct,I as dt,J as pt,Q as mt,R as w,T as ut,U as v,V as R,Y as ht,b as tt,fa as B,ga as ft,l as st,la as gt,m as ot,ma as yt,na as M,oa as I,p as i,qa as C,r as d,ra as $t,t as et,u as nt,ua as bt,v as u,va as wt,w as rt,x as o,y as it,z as g}from"./chunk-YHEJHK6M.js";function Xt({name:s,face:t,cards:e,plays:n,tried:r,hints:a,ms:l}){let c=l===null?ot(e,n)?.steps??[]:[],h=r.map(({text:f,value:m})=>i`<li>${u("close")}${E(f)}${m?` = ${m}`:""}</li>`),$=[l!==null&&at(l),a&&o("Hints: {n}",{n:a})].filter(Boolean);return i`<li>
    ${k(t)}
    <span class="grow"
      ><b><bdi translate="no">${s}</bdi></b
      ><small>${$.join(" · ")}</small></span
    >
    ${ht(e)}
    ${h.length||c.length?i`<ul class="tried" translate="no">
            ${h}${c.map(ft)}
          </ul>`:d}
  </li>`}function Zt({room:s}){let e=[["stuck",o("Stuck")],["working",o("Working")],["solved",o("Solved")],["away",o("Away")]].map(([n,r])=>{let a=s.host.desk?.filter(c=>c.status===n)??[],l=i`<section class="panel" data-status-of=${n}>
      <h3>${r} · ${a.length}</h3>
      <ul class="rows">
        ${a.map(Xt)}
      </ul>
    </section>`;return a.length?l:d});return i`<div class="stack">
    <h2>${o("Private view")} · ${s.round?A(s):o("Waiting for players…")}</h2>
    <div class="columns">${e}</div>
  </div>`}function Ct(s,t){let e="";C({opening:()=>({type:"host",code:s,at_desk:!0}),idle:()=>({page:e?I(e):M()}),refused:n=>e=n.message,keepsAwake:()=>!0,scene:n=>({page:n.dismissed?I(o("This room has been deleted.")):Zt(n)})},t)}var ts=7,D=class{#s=0;#o=0;#t;constructor(t,e){this.#t=t,e.addEventListener("abort",()=>this.stop())}start(t){this.stop(),this.#s=ts,this.#o=setInterval(()=>{if(!ct()){if(this.#t.playback)return this.hold();if(--this.#s>0)return this.#t.draw();this.stop(),t()}},1e3)}stop(){clearInterval(this.#o),this.#s=0}hold(){this.#s&&(this.stop(),this.#t.game.send({type:"hold"}))}get actions(){let t=()=>this.hold(),e=o("Hold ({n})",{n:this.#s});return this.#s?[{name:"hold",icon:"pause",label:e,keys:["p","b","."],run:t}]:[]}};function W({waiting:s},t){if(!s.length)return d;let e=({seat:r,name:a})=>i`<li>
      <b class="grow"><bdi translate="no">${a}</bdi></b>
      <button type="button" @click=${()=>t.send({type:"let_in",seat:r})}>
        ${u("check")}${o("Let in")}
      </button>
      <button type="button" @click=${()=>t.send({type:"remove",seat:r})}>${o("Turn away")}</button>
    </li>`,n=i`<button type="button" @click=${()=>t.send({type:"let_in"})}>
    ${o("Let them all in")}
  </button>`;return i`<section class="door">
    <div class="row spread">
      <b role="status">${G(s.length)}</b>${s.length>1?n:d}
    </div>
    <ul class="rows">
      ${s.map(e)}
    </ul>
  </section>`}var G=s=>g("{n} waiting to join","{n} waiting to join",s);function Ft({removed:s},t){if(!s.length)return d;let e=({seat:n,name:r})=>i`<li>
      <span class="grow"><bdi translate="no">${r}</bdi></span>
      <button type="button" @click=${()=>t.send({type:"let_in",seat:n})}>
        ${u("undo")}${o("Let back in")}
      </button>
    </li>`;return i`<details>
    <summary>${g("{n} removed","{n} removed",s.length)}</summary>
    <ul class="rows">
      ${s.map(e)}
    </ul>
  </details>`}function O(s,t,e=""){let n=Math.max(1,Math.round(Math.sqrt(s.length/t))),r=Math.max(1,Math.ceil(s.length/n)),a=s.length>60?"throng":"";return i`<ul class="crowd ${e} ${a}" .style=${`--columns: ${r}; --rows: ${n}`}>
    ${s.map(l=>i`<li>${l}</li>`)}
  </ul>`}function Y(s,t,e){let{setup:n,hands:r}=s,a=p=>b=>t({...s,[p]:b}),l=(p,b)=>R(b,s[p],a(p)),c=[["equal",o("Every right answer counts the same")],["first",o("First to {target} wins the round",{target:n.rules.target})],["ways",o("Most different ways")]],h=[30,60,120,300].map(p=>[p,P(p)]),$=[3,5,10,15,20].map(p=>[p,p]),f=r?g("{n} hand","{n} hands",r.split("_").length):o("Your own hands"),m=()=>wt(n,"class-setup",a("setup"),{auto:o("Mixed")}),y=p=>a("title")(ut(p).value);return i`<label
      >${o("Title")}<input maxlength="60" autocomplete="off" .value=${s.title} @change=${y}
    /></label>
    <div class="row">
      <button type="button" @click=${m}>${u("sliders")}${B(n)}</button>
      <button type="button" @click=${()=>Tt(r,n,a("hands"))}>
        ${u("list")}${f}
      </button>
    </div>
    ${r?d:v(o("Rounds"),$,s.rounds,a("rounds"))}
    ${v(o("Time for a round"),[...h,[null,o("No limit")]],s.seconds,a("seconds"))}
    ${v(o("Scoring"),c,s.scoring,a("scoring"))}
    <div class="fields">
      ${l("hints",o("Hints"))}${l("leaderboard",o("Show the leaderboard"))}
      ${l("write",o("Pupils write the whole answer"))}
      ${l("typed_names",o("Players may type their names"))}
      ${l("host_plays",o("I am playing too"))} ${l("auto_next",o("Rounds go on by themselves"))}
      ${e&&!r?l("by_group",o("Each group at its own level")):d}
    </div>`}function Dt(s,t,e){let n=r=>{t.send({type:"replan",options:r}),Dt(r,t,e)};L(o("Options"),Y(s,n,e))}function Wt({room:s},t){let{table:e,address:n,roster:r}=t,a=t.sending("next","play",o("Start"),{primary:s.players>0||!!n.url,keys:_}),l=s.host.roster.filter(f=>!f.is_trial).length,c=l?g("{n} player","{n} players",l):o("Waiting for players…"),h=()=>Dt({...s.host.options,hands:s.host.hands},e.game,!!s.host.class_id);return{page:i`<div class="stage lobby">
    <section class="panel stack">${n.panel(s.code)}</section>
    <section class="arrivals">
      <div class="row spread">
        <h2 aria-live="polite">${c}</h2>
        <div class="row large-buttons">${w(a)}</div>
      </div>
      ${W(s.host,e.game)}
      <div class="floor">${O(r.seats(s),1.7,"seats")}</div>
      ${e.remark??d}
      <div class="row">
        <a class="button" target="_blank" href="/join/${s.code}">
          ${u("door")}${o("Try it as a pupil")}
        </a>
        ${w(t.playersAction)}
        <button type="button" @click=${h}>${u("sliders")}${o("Options")}</button>
        ${x().map(w)}
      </div>
    </section>
  </div>`,shortcuts:[a,t.playersAction,...x()]}}function Yt(){let s=document.querySelector(".lobby .floor");s?.scrollTo(0,s.scrollHeight)}function jt(s){return{wrong_cards:o("Not each card once"),wrong_step:o("A wrong step"),divide_by_zero:o("Divided by zero"),not_allowed:o("Against the rules"),unary_minus:o("A card made negative"),ambiguous:o("Needs brackets")}[s]??o("Could not be read")}function ss({reason:s,text:t,value:e,count:n},r){let a=e===null?null:mt(st(e)),l=g("{n} got this","{n} got this",n);if(t&&a)return i`<button
      type="button"
      class="way"
      aria-pressed=${r.playback?.text===t}
      @click=${()=>r.playOut(t,1.2)}
    >
      ${u("close")}<span translate="no">${E(t)} = ${a}</span><small>${l}</small>
    </button>`;if(t)return i`<div class="way">
      ${u("close")}<span translate="no">${E(t)}</span>
      <small>${jt(s)} · ${l}</small>
    </div>`;let c=a?it(o("Made {value}"),{value:a}):jt(s);return i`<div class="way">${u("close")}<span>${c}</span><small>${l}</small></div>`}function qt(s,t){return i`<section class="ways">
    <ol tabindex="0" aria-label=${o("Wrong answers")}>
      ${s.map(e=>i`<li>${ss(e,t)}</li>`)}
    </ol>
  </section>`}function Q({room:s,setup:t},{address:{url:e}}){let n=o("Make {target}",{target:t.rules.target}),r=e?`${St(e)}/join`:d;return{watching:!0,showsAllActions:!0,start:i`<span class="goal"><b>${n}</b><small>${A(s)}</small></span>`,end:i`<span class="goal wordy" translate="no"
      ><b>${At(s.code)}</b><small>${r}</small></span
    >`}}function os({solvers:s,solved:t,playing:e}){let n=a=>i`<svg class="animal ${a<t?"lit":"unlit"}" viewBox="0 0 64 64">
      <circle cx="32" cy="32" r="31" />
      <path d="m18 33 10 10 18-20" />
    </svg>`,r=Array.from({length:e},(a,l)=>s[l]?k(s[l]):n(l));return i`<div aria-hidden="true">${O(r,10)}</div>`}function es({room:s},t){let e=t.sending("skip","shuffle",o("Skip hand")),n=o("Nobody's answer to this hand will count.");return s.host.solved>0||s.round===s.rounds?{...e,run:()=>S(e.label,n,e.run)}:t.guarded(e)}function It(s,t){let{table:e,playersAction:n,finishAction:r}=t,a=t.guarded(t.sending("next","check",o("End round"))),l=es(s,t);if(s.room.me){t.roster.actions=[l,r];let f=Mt(s,e);return{...f,actions:[...f.actions??[],...z(s,e),n,a]}}let{solved:c,playing:h}=s.room.host,$=s.clock.running?o("{solved} of {playing} have solved it",{solved:c,playing:h}):o("Paused");return{...Q(s,t),isPaused:Et(s),note:i`<b class="cheer">${$}</b>`,cover:s.deal?void 0:i`<b class="paused">${o("Your hand is on your own screen")}</b>`,extra:os(s.room.host),actions:[...z(s,e),l,n,...x(),r,{...a,primary:!0,keys:_}]}}var Kt=({top:s})=>!!s?.[0]?.names.length;function Ht({host:{roster:s}}){let t=s.filter(n=>!n.is_trial),e=(t.length?t:s).map(({face:n})=>k(n));return i`<div class="floor" aria-hidden="true">${O(e,4)}</div>`}function Jt({room:s},t,e,n){let r=s.together&&!Kt(s)?Ht(s):Pt(s,t.orderBefore);return{page:i`<section class="stage wall-scores">
    <h2 class="title">${A(s)}</h2>
    <div class="middle">${U(s.together,!1)}${r}</div>
    <div class="row large-buttons">
      ${w(e)}${t.autoNext.actions.map(w)}${w(n)}
    </div>
  </section>`,shortcuts:[{...n,keys:_},{...e,keys:F}]}}function zt({room:s},t){let e=(l,c)=>{let h=()=>t.table.game.send({type:"play_again",same_hands:l});return w(t.guarded({name:"play_again",icon:"restart",label:c,primary:!l,run:h}))},n=i`<a class="button" href="/classes?id=${s.host.class_id}"
    >${o("Back to the class")}</a
  >`,r=s.together?.goal?d:i`<p class="banner">${o("Well played, everyone!")}</p>`;return{page:i`<section class="stage wall-scores standings">
    <h2 class="title">${o("Final scores")}</h2>
    <div class="middle">
      ${U(s.together,!0)}
      ${s.top&&Kt(s)?Rt(s.top):i`${r}${Ht(s)}`}
    </div>
    <div class="row">
      ${s.host.class_id?n:i`<a class="button" href="/class">${o("Your rooms")}</a>`}
      ${w(t.playersAction)}
      <a class="button" target="_blank" href="/report/${s.host.id}">${u("list")}${o("Report")}</a>
      ${s.host.hands?e(!0,o("Same hands again")):d}${e(!1,o("Play again"))}
    </div>
  </section>`,shortcuts:[t.playersAction]}}var V=s=>!!(s.top||s.together)&&s.round<s.rounds;function X({ways:s=[],room:t}){let{solved:e,playing:n}=t.host,r=s.length-Object.keys(t.counts??{}).length;if(!s.length)return o("This hand has no solution.");let a=r?g("{n} way is still undiscovered.","{n} ways are still undiscovered.",r):o("Every way was found!");return`${o("{solved} of {playing} solved it.",{solved:e,playing:n})} ${a}`}function ns(s,t){return vt(s,t,{turn:n=>t.game.send({type:"turn",way:n}),badge:n=>{let r=s.room.counts?.[n],a=r?g("{n} found this","{n} found this",r):o("Nobody found this");return i`<small>${a}</small>`}})}function Ut(s,t){let{room:e}=s,{table:n,showing:r}=t,a=e.round>=e.rounds,l=t.guarded(t.sending("next","next",a?o("Final scores"):o("Next round"),{primary:!0})),c=(b,T,q)=>({name:b,icon:T,label:q,run:()=>t.show(b)}),h=c("ways","cards",o("Ways"));if(r==="scores")return Jt(s,t,h,l);let $={...c("scores","trophy",o("Scores")),primary:!0,once:!0},f={...c("mistakes","ban",o("Wrong answers")),disabled:!e.host.mistakes.length},m=V(e)?t.guarded($):l,{playback:y}=n,p=()=>y&&!y.isAtEnd?y.step(1):m.run();return{...Q(s,t),hidesClock:!0,plays:[],note:i`<span class="hint-line">${Bt(e)}<span>${X(s)}</span></span>`,extra:r==="ways"?ns(s,n):qt(e.host.mistakes,n),actions:[t.sending("turn","search",o("Show a way"),{keys:["w"],disabled:!s.ways?.includes(null)}),{...r==="ways"?f:h,keys:["e"]},t.playersAction,...x(),t.finishAction,...t.autoNext.actions,m],shortcuts:[{...m,keys:_,run:p},{name:"backward",label:o("Back"),keys:F,run:()=>y?.step(-1)}]}}function Gt({roster:s},t,e,{send:n,back:r}){let a=m=>{m.preventDefault(),n({type:"rename",seat:t,name:nt("seat-name").value})},l=s.filter(m=>m.seat!==t).map(m=>[m.seat,m.name]),c=m=>{let y=o("The seats of {spare} and {name} become one, called {name}, with the answers of both.",{name:e,spare:new Map(l).get(m)??""});S(o("Hand the seat over"),y,()=>n({type:"hand_over",seat:t,to:m}))},h=()=>S(o("Remove from the room"),o("{name} is out until you undo it. Meanwhile, anyone new waits for you to let them in.",{name:e}),()=>n({type:"remove",seat:t})),$=i`<button type="button" class="primary" @click=${()=>n({type:"free_name",seat:t})}>
    ${u("undo")}${o("Taken by mistake: free this name")}
  </button>`,f=o("Let {name} join on the new device, then choose the name that it was given. That device takes over this seat, and no answer is lost.",{name:e});return i`<form class="row ends" @submit=${a}>
      <label class="grow">
        ${o("Name")}
        <input id="seat-name" maxlength="24" autocomplete="off" value=${e} />
      </label>
      <button>${o("Rename")}</button>
    </form>
    ${s.some(m=>m.seat===t&&m.is_tapped)?$:d}
    <details>
      <summary>${o("Changed device?")}</summary>
      <div class="stack">
        <p>${f}</p>
        ${v(o("The new device is"),l.reverse(),-1,c)}
      </div>
    </details>
    <div class="row spread">
      <button type="button" @click=${r}>${u("previous")}${o("Players")}</button>
      <button type="button" @click=${h}>${u("bin")}${o("Remove from the room")}</button>
    </div>`}var j=class{isOpen=!1;actions=[];#s=null;#o="";#t;#e;constructor(t,e){this.#t=t,this.#e=e}open(t=null){this.isOpen||lt(()=>this.isOpen=!1),this.isOpen=!0,this.#s=t,this.#o="",this.draw(),et("dialog").querySelector("button")?.focus()}complain(t){this.#o=t,this.draw()}draw(){if(!this.isOpen)return;let{room:t}=this.#t.state,e=t.host.roster.find(({seat:r})=>r===this.#s),n=this.#o?i`<p class="problem" role="alert">${this.#o}</p>`:d;if(e){let{seat:r,name:a}=e,l=Gt(t.host,r,a,{send:c=>this.#n(c),back:()=>this.open()});return L(a,i`${l}${n}`)}L(o("Players"),i`${W(t.host,this.#t)}${this.#e.panel(t.code)}${this.switches(t)}
        <div class="row">
          ${this.actions.map(w)}<a
            class="button"
            target="_blank"
            href="/class?code=${t.code}&desk=1"
            >${o("Private view")}</a
          >
        </div>
        <div class="names">${this.seats(t)}</div>
        ${Ft(t.host,this.#t)}${n}`)}#n(t){this.#o="",this.#t.send(t)}seats({host:t}){return t.roster.map(({seat:e,name:n,face:r,is_here:a,is_trial:l})=>{let c=l?o("your trial"):a?"":o("away");return i`<button
        type="button"
        class=${a?"":"away"}
        data-seat=${e}
        title=${n}
        @click=${()=>this.open(e)}
      >
        ${k(r)}<bdi translate="no">${n}</bdi>${c?i`<small>${c}</small>`:d}
      </button>`})}switches({host:{options:t}}){let e=(n,r)=>R(r,!!t[n],a=>this.#t.send({type:"configure",option:n,on:a}));return i`<div class="fields">
      ${e("host_plays",o("I am playing too"))}
      ${e("typed_names",o("Players may type their names"))}
      ${e("locked",o("Lock the room"))}${e("leaderboard",o("Show the leaderboard"))}
      ${e("auto_next",o("Rounds go on by themselves"))}
    </div>`}};var rs=700,is={lobby:Wt,round:It,reveal:Ut,over:zt},N=class{showing="ways";orderBefore=[];#s=!1;#o=0;#t=!1;constructor(t,e){let n={opening:r=>(this.#t=!0,r?.mode==="room"?{type:"host",code:r.room.code}:t),scene:this.#i.bind(this),idle:()=>({page:this.table.remark?Qt(this.table.remark):M()}),keepsAwake:r=>!r.dismissed,arrived:this.#r.bind(this),refused:r=>this.roster.complain(r.message)};this.table=C(n,e),this.address=new Ot(()=>{e.aborted||(this.table.draw(),this.roster.draw())},e),this.autoNext=new D(this.table,e),this.roster=new j(this.table.game,this.address),addEventListener("preference",()=>this.roster.draw(),{signal:e}),e.addEventListener("abort",()=>J(!1))}get playersAction(){let{waiting:t}=this.table.game.state.room.host;return{name:"players",icon:t.length?"door":"people",label:t.length?G(t.length):o("Players"),keys:["l"],run:()=>this.roster.open()}}get finishAction(){let{label:t,run:e}=this.table.sending("finish",{label:o("End game")}),n=o("The game ends now, with the scores as they stand.");return{name:"finish",icon:"flag",label:t,run:()=>S(t,n,e)}}sending(t,e,n,r){return this.table.sending(t,{icon:e,label:n,once:!0,...r})}guarded(t){return{...t,disabled:this.#s}}show(t){this.showing=t,t==="scores"&&this.#n(),t==="scores"?this.#e():this.autoNext.hold(),this.table.endPlayback(),this.table.draw()}#e(){let{room:t}=this.table.game.state;this.autoNext.stop(),t.host.goes_on&&this.autoNext.start(()=>{this.showing!=="scores"&&V(t)?this.show("scores"):this.table.game.send({type:"next"})})}#n(){this.#s=!0,clearTimeout(this.#o),this.#o=setTimeout(()=>{this.#s=!1,this.table.draw()},rs)}#r(t,e){if(t.dismissed)return;let{phase:n,code:r,players:a}=t.room;if(kt(`/class?code=${r}`),this.#t&&this.address.refresh(r),this.#t=!1,queueMicrotask(()=>this.roster.draw()),a>(e?.room.players??0)&&queueMicrotask(Yt),t.room.host.goes_on!==e?.room.host.goes_on&&this.#e(),e&&e.room.phase!=="round"&&n!==e.room.phase&&(this.orderBefore=Nt(e.room)),n===e?.room.phase){let l=n==="reveal"&&tt(t,e);l&&this.table.playOut(l,1.2);return}this.showing="ways",e&&this.#n(),n==="reveal"&&rt(X(t)),n==="over"&&e&&xt()}#i(t){let{phase:e,me:n}=t.room;return this.roster.actions=[],J(!t.dismissed&&!(n&&e==="round")),t.dismissed?{page:Qt(o("This room has been deleted."))}:is[e](t,this)}};function Qt(s){return i`<section class="panel stack hero narrow">
    <div>${s}</div>
    <a class="button primary large" href="/class">${o("Your rooms")}</a>
  </section>`}var Z={rounds:5,seconds:60,scoring:"equal",write:!1,hints:!0,leaderboard:!0,typed_names:!1,host_plays:!1,locked:!1,auto_next:!1,title:"",by_group:!1},as=()=>[{title:o("All together"),about:o("Every right answer fills the class's goal."),picture:H(["panda","lion","gecko"],"flag"),options:{}},{title:o("Race"),about:o("The first right answer takes the round."),picture:K([null,4,6],"bolt"),options:{scoring:"first",rounds:10,hints:!1}},{title:o("Many ways"),about:o("A point for each different way."),picture:K([2,4,8,10],"search"),options:{scoring:"ways",rounds:3,seconds:120}},{title:o("With friends"),about:o("You race too, and the rounds run by themselves."),picture:H(["otter","robin"],"trophy"),options:{scoring:"first",rounds:10,hints:!1,host_plays:!0,typed_names:!0,auto_next:!0}}];function Vt(s,t){let e=as().map(({title:n,about:r,picture:a,options:l})=>{let c={...Z,title:s.title,...l},h=c.scoring===s.scoring&&c.host_plays===s.host_plays;return i`<button
      type="button"
      class="tile"
      aria-pressed=${h}
      @click=${()=>t({...s,...c})}
    >
      ${a}<span class="words"><b>${n}</b><span>${r}</span></span>
    </button>`});return i`<div class="tiles presets">${e}</div>`}function ve(s){let t=new URLSearchParams(location.search);if(t.has("desk"))return Ct(t.get("code")??"",s);if(t.has("code"))return new N({type:"host",code:t.get("code")},s);let e=JSON.parse(dt("room-options")??"{}"),n={...Z,...e,title:"",setup:bt("class-setup"),hands:t.get("hands")??""},r=null,a=[],l=t.get("class"),c=new AbortController;s.addEventListener("abort",()=>c.abort());let h=$t(gt(c.signal),p=>{r=p,y()});function $(){c.abort(),history.pushState(null,"","/class"),new N({type:"host",...n,class:l},s)}function f(p){n=p,pt("room-options",JSON.stringify({...n,setup:void 0,hands:void 0})),y()}function m(){let p=[...a.map(({id:b,name:T})=>[b,T]),[null,o("No class")]];return v(o("For"),p,l,b=>{l=b,y()})}function y(){let b=[n.hands?g("{n} hand","{n} hands",n.hands.split("_").length):g("{n} round","{n} rounds",n.rounds),n.seconds?P(n.seconds):o("No limit"),B(n.setup)],T=r?.type==="error"||!!r?.rooms.length;yt(i`<section class="stage opening">
        <h2 class="title">${o("Live room")}</h2>
        ${Vt(n,f)} ${a.length?m():d}
        <button type="button" class="primary large go" @click=${$}>
          ${u("people")}${o("Open a room")}
        </button>
        <details class="panel">
          <summary>${o("Options")} <span class="soft">· ${b.join(" · ")}</span></summary>
          <div class="stack">${Y(n,f,!!l)}</div>
        </details>
        ${T?Lt(r,q=>h({type:"rooms",delete:q})):d}
      </section>`)}y(),h({type:"rooms"}),"teacher"in document.body.dataset&&_t({type:"classes"},c.signal).then(p=>{p.type==="classes"&&({classes:a}=p),y()})}export{ve as open};
