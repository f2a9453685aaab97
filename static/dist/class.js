import{b as jt}from"./chunk-IIQDCMSX.js";import{a as Yt,b as Kt,c as qt,d as It,e as nt,f as H,g as U,h as Ht,i as rt,j as G,k as Ut,l as Gt}from"./chunk-KR4OBS6U.js";import{a as Dt}from"./chunk-TESJ3XQT.js";import{a as Mt,c as et,d as B}from"./chunk-JQHL6BL3.js";import{a as N}from"./chunk-6KVZBLFD.js";import{a as L,b as I,c as st,d as E,e as Wt,f as ot}from"./chunk-GANOV77M.js";import{b as Ft}from"./chunk-YTZULX2E.js";import"./chunk-XEEBOAP4.js";import{a as Rt}from"./chunk-ICOKWULG.js";import{a as Ct}from"./chunk-4ATVRCWP.js";import{a as K,b as q}from"./chunk-GQNC6N4X.js";import{a as _}from"./chunk-H4XHNCJV.js";import{A as y,B as R,Ba as Et,C as D,D as $t,F as C,Fa as Bt,Ga as Pt,H as bt,I as yt,J as wt,K as vt,R as kt,S as k,U as _t,V as A,W as F,Z as xt,b as mt,ga as W,ha as St,m as ut,ma as At,n as pt,na as Tt,oa as j,pa as tt,q as a,ra as Y,s as m,sa as Ot,u as dt,v as ht,va as Lt,w as d,wa as Nt,x as ft,y as o,z as gt}from"./chunk-LYZOXEFX.js";function be({name:t,face:e,cards:s,plays:n,tried:r,hints:i,ms:l}){let c=l===null?pt(s,n)?.steps??[]:[],u=r.map(({text:f,value:$})=>a`<li>${d("close")}${R(f)}${$?` = ${$}`:""}</li>`),p=[l!==null&&$t(l),i&&o("Hints: {n}",{n:i})].filter(Boolean);return a`<li>
    ${_(e)}
    <span class="grow"
      ><b><bdi translate="no">${t}</bdi></b
      ><small>${p.join(" · ")}</small></span
    >
    ${xt(s)}
    ${u.length||c.length?a`<ul class="tried" translate="no">
            ${u}${c.map(St)}
          </ul>`:m}
  </li>`}function ye({room:t}){let s=[["stuck",o("Stuck")],["working",o("Working")],["solved",o("Solved")],["away",o("Away")]].map(([n,r])=>{let i=t.host.desk?.filter(c=>c.status===n)??[],l=a`<section class="panel" data-status-of=${n}>
      <h3>${r} · ${i.length}</h3>
      <ul class="rows">
        ${i.map(be)}
      </ul>
    </section>`;return i.length?l:m});return a`<div class="stack">
    <h2>${o("Private view")} · ${t.round?B(t):o("Waiting for players…")}</h2>
    <div class="columns">${s}</div>
  </div>`}function Jt(t,e){let s="";Y({opening:()=>({type:"host",code:t,at_desk:!0}),idle:()=>({page:s?tt(s):j()}),refused:n=>s=n.message,keepsAwake:()=>!0,scene:n=>({page:n.dismissed?tt(o("This room has been deleted.")):ye(n)})},e)}var we=7,J=class{ownPlayback=null;#e=0;#s=0;#t;constructor(e,s){this.#t=e,s.addEventListener("abort",()=>this.stop())}start(e){this.stop(),this.#e=we,this.#s=setInterval(()=>{if(yt())return;let{playback:s}=this.#t;if(s&&s!==this.ownPlayback)return this.hold();if(--this.#e>0)return this.#t.draw();this.stop(),e()},1e3)}stop(){clearInterval(this.#s),this.#e=0}hold(){this.#e&&(this.stop(),this.#t.game.send({type:"hold"}))}get actions(){let e=()=>this.hold(),s=o("Hold ({n})",{n:this.#e});return this.#e?[{name:"hold",icon:"pause",label:s,keys:["p","b","."],run:e}]:[]}};function z({waiting:t},e){if(!t.length)return m;let s=({seat:r,name:i})=>a`<li>
      <b class="grow"><bdi translate="no">${i}</bdi></b>
      <button type="button" @click=${()=>e.send({type:"let_in",seat:r})}>
        ${d("check")}${o("Let in")}
      </button>
      <button type="button" @click=${()=>e.send({type:"remove",seat:r})}>${o("Turn away")}</button>
    </li>`,n=a`<button type="button" @click=${()=>e.send({type:"let_in"})}>
    ${o("Let them all in")}
  </button>`;return a`<section class="door">
    <div class="row spread">
      <b role="status">${at(t.length)}</b>${t.length>1?n:m}
    </div>
    <ul class="rows">
      ${t.map(s)}
    </ul>
  </section>`}var at=t=>y("{n} waiting to join","{n} waiting to join",t);function zt({removed:t},e){if(!t.length)return m;let s=({seat:n,name:r})=>a`<li>
      <span class="grow"><bdi translate="no">${r}</bdi></span>
      <button type="button" @click=${()=>e.send({type:"let_in",seat:n})}>
        ${d("undo")}${o("Let back in")}
      </button>
    </li>`;return a`<details>
    <summary>${y("{n} removed","{n} removed",t.length)}</summary>
    <ul class="rows">
      ${t.map(s)}
    </ul>
  </details>`}function O(t,e,s=""){let n=Math.max(1,Math.round(Math.sqrt(t.length/e))),r=Math.max(1,Math.ceil(t.length/n)),i=t.length>60?"throng":"";return a`<ul class="crowd ${s} ${i}" .style=${`--columns: ${r}; --rows: ${n}`}>
    ${t.map(l=>a`<li>${l}</li>`)}
  </ul>`}function Q(t,e,s){let{setup:n,hands:r,teams:i,tournament:l}=t,c=b=>P=>e({...t,[b]:P}),u=(b,P)=>F(P,t[b],c(b)),p=[["equal",o("Every right answer counts the same")],["first",o("First to {target} wins the round",{target:n.rules.target})],["ways",o("Most different ways")]],f=[30,60,120,300].map(b=>[b,D(b)]),$=[3,5,10,15,20].map(b=>[b,b]),w=l?o("Hands in each stage"):o("Rounds"),g=[2,3,4,5,6].map(b=>[b,b]),v=p.filter(([b])=>!i||b!=="first"),x=s&&!r&&!l&&!(i&&t.scoring==="ways"),S=r?y("{n} hand","{n} hands",r.split("_").length):o("Your own hands"),h=()=>Nt(n,"class-setup",c("setup"),{auto:o("Mixed")}),T=b=>c("title")(_t(b).value);return a`<label
      >${o("Title")}<input maxlength="60" autocomplete="off" .value=${t.title} @change=${T}
    /></label>
    <div class="row">
      <button type="button" @click=${h}>${d("sliders")}${W(n)}</button>
      <button type="button" @click=${()=>Ft(r,n,c("hands"))}>
        ${d("list")}${S}
      </button>
    </div>
    ${i?A(o("Teams"),g,i,c("teams")):m}
    ${r&&!l?m:A(w,$,t.rounds,c("rounds"))}
    ${A(o("Time for a round"),[...f,[null,o("No limit")]],t.seconds,c("seconds"))}
    ${l?m:A(o("Scoring"),v,t.scoring,c("scoring"))}
    <div class="fields">
      ${l?u("claims",o("Claim the hand before playing it")):u("hints",o("Hints"))}
      ${i||l?m:u("leaderboard",o("Show the leaderboard"))}
      ${u("write",o("Pupils write the whole answer"))}
      ${u("typed_names",o("Players may type their names"))}
      ${u("host_plays",o("I am playing too"))} ${u("auto_next",o("Rounds go on by themselves"))}
      ${x?u("by_group",o("Each group at its own level")):m}
    </div>`}function Qt({teams:t,players:e},s){if(!t)return[];let n=t.length?o("Shuffle the teams"):o("Deal the teams");return[s.sending("shuffle","shuffle",n,{disabled:!e})]}function V({teams:t=[],host:e},s){let n=r=>a`<section data-colour=${r}>
      <h3>${H(r)}</h3>
      <div class="names">${s.filter((i,l)=>e.roster[l].team===r)}</div>
    </section>`;return a`<div class="team-columns">${[...t.keys()].map(n)}</div>`}function Vt(t,e,s){let n=r=>{e.send({type:"replan",options:r}),Vt(r,e,s)};C(o("Options"),Q(t,n,s))}function Xt({room:t},e){let{table:s,address:n,roster:r}=e,i=e.sending("next","play",o("Start"),{primary:t.players>0||!!n.url,keys:L}),l=t.host.roster.filter(g=>!g.is_trial).length,c=l?y("{n} player","{n} players",l):o("Waiting for players…"),u=()=>Vt({...t.host.options,hands:t.host.hands},s.game,!!t.host.class_id),p=r.seats(t),f=a`<div class="floor">${O(p,1.7,"seats")}</div>`,$=o("This tournament takes up to about {n} minutes.",{n:t.tournament?.minutes??0});return{page:a`<div class="stage lobby">
    <section class="panel stack">${n.panel(t.code)}</section>
    <section class="arrivals">
      <div class="row spread">
        <h2 aria-live="polite">${c}</h2>
        <div class="row large-buttons">${[...Qt(t,e),i].map(k)}</div>
      </div>
      ${z(t.host,s.game)} ${t.teams?.length?V(t,p):f}
      ${t.tournament?a`<p class="lead">${$}</p>`:m} ${s.remark??m}
      <div class="row">
        <a class="button" target="_blank" href="/join/${t.code}">
          ${d("door")}${o("Try it as a pupil")}
        </a>
        ${k(e.playersAction)}
        <button type="button" @click=${u}>${d("sliders")}${o("Options")}</button>
        ${E().map(k)}
      </div>
    </section>
  </div>`,shortcuts:[i,e.playersAction,...E()]}}function Zt(){let t=document.querySelector(".lobby .floor");t?.scrollTo(0,t.scrollHeight)}function te(t){return{wrong_cards:o("Not each card once"),wrong_step:o("A wrong step"),divide_by_zero:o("Divided by zero"),not_allowed:o("Against the rules"),unary_minus:o("A card made negative"),ambiguous:o("Needs brackets")}[t]??o("Could not be read")}function ve({reason:t,text:e,value:s,count:n},r){let i=s===null?null:kt(ut(s)),l=y("{n} got this","{n} got this",n);if(e&&i)return a`<button
      type="button"
      class="way"
      aria-pressed=${r.playback?.text===e}
      @click=${()=>r.playOut(e,1.2)}
    >
      ${d("close")}<span translate="no">${R(e)} = ${i}</span><small>${l}</small>
    </button>`;if(e)return a`<div class="way">
      ${d("close")}<span translate="no">${R(e)}</span>
      <small>${te(t)} · ${l}</small>
    </div>`;let c=i?gt(o("Made {value}"),{value:i}):te(t);return a`<div class="way">${d("close")}<span>${c}</span><small>${l}</small></div>`}function ee(t,e){return a`<section class="ways">
    <ol tabindex="0" aria-label=${o("Wrong answers")}>
      ${t.map(s=>a`<li>${ve(s,e)}</li>`)}
    </ol>
  </section>`}var ke=16,se=({stage:t,tables:e=[],worth:s})=>t==="final"||(!s||e.length===1)&&e.flat().length<=6;function oe(t,e,s){let n=t.slice(0,8).map(({face:r},i,l)=>a`<i .style=${`--turn: ${(i+.5)/l.length}turn`}>${_(r)}</i>`);return a`<div class="round-table ${e.length?"lit":""}">
    <span aria-hidden="true">${n}<b>${e.length?_(e[0].face):m}</b></span
    >${s}
  </div>`}function ne(t){let{tables:e=[]}=t;if(se(t))return rt(e.flat());let s=e.map(n=>oe(n,n.filter(r=>r.took)));return a`<div class="glance">${O(s,12)}</div>`}function _e(t){let e=t.map(s=>{let n=Math.max(1,...s.map(c=>c.points)),r=s.filter(c=>c.points===n),i=r.map(c=>c.name).join(", "),l=a`<small
      ><bdi translate="no">${i}</bdi><b>${r.length?n:"–"}</b></small
    >`;return oe(s,r,t.length<=ke?l:m)});return a`<div class="floor">${O(e,2.6)}</div>`}function xe(t){let e=n=>!!t[n]?.tables.length,s=({kind:n,tables:r},i)=>{let l=(t[i+1]?.tables??[]).flat().map(p=>p.name),c=({name:p,face:f,points:$})=>a`<li class=${l.includes(p)?"took":""}>
        ${_(f)}<bdi translate="no">${p}</bdi>${e(i+1)?a`<b>${$}</b>`:m}
      </li>`,u=p=>a`<ul>
        ${p.map(c)}
      </ul>`;return a`<section>
        <h3>${et(n)}</h3>
        <div>${r.length?r.map(u):a`<p class="unknown">?</p>`}</div>
      </section>
      ${d("next")}`};return a`<div class="bracket">${t.map(s)}<span class="cup">${d("trophy")}</span></div>`}function re(t){let{tables:e=[],bracket:s=[],comes_next:n}=t;if(s.some(i=>i.tables.length))return xe(s);let r=n==="decider"?a`<p class="banner">${o("One more hand settles the tie.")}</p>`:m;return a`${r}${se(t)?rt(e.flat(),"large"):_e(e)}`}function ae({comes_next:t}){return t==="champion"?o("Final scores"):t==="decider"?o("Decider"):t?o("Next: {stage}",{stage:et(t,2)}):o("Next hand")}function ie({tables:t=[],worth:e}){let s=e?Ht(e):o("One more hand settles the tie."),n=t.filter(r=>r.some(i=>i.took)).length;return t.length===1?G(t[0],!e)??s:n?o("Taken at {n} of {total} tables",{n,total:t.length}):s}function it({room:t,setup:e},{address:{url:s}}){let n=o("Make {target}",{target:e.rules.target}),r=s?`${Rt(s)}/join`:m;return{watching:!0,showsAllActions:!0,start:a`<span class="goal"><b>${n}</b><small>${B(t)}</small></span>`,end:a`<span class="goal wordy" translate="no"
      ><b>${Mt(t.code)}</b><small>${r}</small></span
    >`}}function Se({solvers:t,solved:e,playing:s}){let n=i=>a`<svg class="animal ${i<e?"lit":"unlit"}" viewBox="0 0 64 64">
      <circle cx="32" cy="32" r="31" />
      <path d="m18 33 10 10 18-20" />
    </svg>`,r=Array.from({length:s},(i,l)=>t[l]?_(t[l]):n(l));return a`<div aria-hidden="true">${O(r,10)}</div>`}function Ae({room:t},e){let s=e.sending("skip","shuffle",o("Skip hand")),n=o("Nobody's answer to this hand will count.");return t.host.solved>0||t.round===t.rounds?{...s,run:()=>N(s.label,n,s.run)}:e.guarded(s)}function le(t,e){let{table:s,playersAction:n,finishAction:r}=e,i=e.guarded(e.sending("next","check",o("End round"))),l=Ae(t,e);if(t.room.me){e.roster.actions=[l,r];let v=Ut(t,s);return{...v,actions:[...v.actions??[],...ot(t,s),n,i]}}let{solved:c,playing:u}=t.room.host,{teams:p,tournament:f}=t.room,$=o("{solved} of {playing} have solved it",{solved:c,playing:u}),w=t.clock.running?f?ie(f):$:o("Paused"),g=p?U(t.room):f&&ne(f);return{...it(t,e),isPaused:Wt(t),note:a`<b class="cheer">${w}</b>`,cover:t.deal?void 0:a`<b class="paused">${o("Your hand is on your own screen")}</b>`,extra:g??Se(t.room.host),actions:[...ot(t,s),l,n,...E(),r,{...i,primary:!0,keys:L}]}}var ce=({top:t})=>!!t?.[0]?.names.length;function me({host:{roster:t}}){let e=t.filter(n=>!n.is_trial),s=(e.length?e:t).map(({face:n})=>_(n));return a`<div class="floor" aria-hidden="true">${O(s,4)}</div>`}function ue({room:t},e,s,n){let r=t.together&&!ce(t)?me(t):Kt(t,e.orderBefore),i=t.teams?U(t):t.tournament?re(t.tournament):r,l=[...t.teams?[e.playersAction]:[],...e.autoNext.actions];return{page:a`<section class="stage wall-scores">
    <h2 class="title">${B(t)}</h2>
    <div class="middle">${nt(t.together,!1)}${i}</div>
    <div class="row large-buttons">${k(s)}${l.map(k)}${k(n)}</div>
  </section>`,shortcuts:[{...n,keys:L},{...s,keys:I}]}}function pe({room:t},e){let s=(u,p)=>{let f=()=>e.table.game.send({type:"play_again",same_hands:u});return k(e.guarded({name:"play_again",icon:"restart",label:p,primary:!u,run:f}))},n=a`<a class="button" href="/classes?id=${t.host.class_id}"
    >${o("Back to the class")}</a
  >`,r=t.together?.goal?m:a`<p class="banner">${o("Well played, everyone!")}</p>`,i=t.top&&ce(t)?qt(t.top):a`${r}${me(t)}`,l=a`<a class="button" target="_blank" href="/report/${t.host.id}/certificates"
    >${d("print")}${o("Certificates")}</a
  >`;return{page:a`<section class="stage wall-scores standings">
    <h2 class="title">${o("Final scores")}</h2>
    <div class="middle">${nt(t.together,!0)}${Gt(t)??i}</div>
    <div class="row">
      ${t.host.class_id?n:a`<a class="button" href="/class">${o("Your rooms")}</a>`}
      ${k(e.playersAction)}
      <a class="button" target="_blank" href="/report/${t.host.id}">${d("list")}${o("Report")}</a>
      ${t.tournament?l:m}
      ${t.host.hands?s(!0,o("Same hands again")):m}${s(!1,o("Play again"))}
    </div>
  </section>`,shortcuts:[e.playersAction]}}var X=t=>!!(t.top||t.together||t.teams||t.tournament)&&t.round<t.rounds;function lt({ways:t=[],room:e}){let{solved:s,playing:n}=e.host,r=t.length-Object.keys(e.counts??{}).length;if(!t.length)return o("This hand has no solution.");let i=r?y("{n} way is still undiscovered.","{n} ways are still undiscovered.",r):o("Every way was found!");return`${o("{solved} of {playing} solved it.",{solved:s,playing:n})} ${i}`}function Te(t,e){return Et(t,e,{turn:n=>e.game.send({type:"turn",way:n}),badge:n=>{let r=t.room.counts?.[n],i=r?y("{n} found this","{n} found this",r):o("Nobody found this");return a`<small>${i}</small>`}})}function de(t,e){let{room:s}=t,{table:n,showing:r}=e,i=s.round>=s.rounds,{tournament:l}=s,c=l?ae(l):i?o("Final scores"):o("Next round"),u=e.guarded(e.sending("next","next",c,{primary:!0})),p=l?.tables?.length===1&&G(l.tables[0],!l.worth),f=p?a`<b class="winner">${p}</b>`:It(s),$=(T,b,P)=>({name:T,icon:b,label:P,run:()=>e.show(T)}),w=$("ways","cards",o("Ways"));if(r==="scores")return ue(t,e,w,u);let g={...$("scores","trophy",o("Scores")),primary:!0,once:!0},v={...$("mistakes","ban",o("Wrong answers")),disabled:!s.host.mistakes.length},x=X(s)?e.guarded(g):u,{playback:S}=n,h=()=>S&&!S.isAtEnd?S.step(1):x.run();return{...it(t,e),hidesClock:!0,plays:[],note:a`<span class="hint-line">${f}<span>${lt(t)}</span></span>`,extra:r==="ways"?Te(t,n):ee(s.host.mistakes,n),actions:[e.sending("turn","search",o("Show a way"),{keys:["w"],disabled:!t.ways?.includes(null)}),{...r==="ways"?v:w,keys:["e"]},e.playersAction,...E(),e.finishAction,...e.autoNext.actions,x],shortcuts:[{...x,keys:L,run:h},{name:"backward",label:o("Back"),keys:I,run:()=>S?.step(-1)}]}}function he({roster:t,options:e},s,n,{send:r,back:i}){let l=h=>{h.preventDefault(),r({type:"rename",seat:s,name:ht("seat-name").value})},c=t.filter(h=>h.seat!==s).map(h=>[h.seat,h.name]),u=h=>{let T=o("The seats of {spare} and {name} become one, called {name}, with the answers of both.",{name:n,spare:new Map(c).get(h)??""});N(o("Hand the seat over"),T,()=>r({type:"hand_over",seat:s,to:h}))},p=()=>N(o("Remove from the room"),o("{name} is out until you undo it. Meanwhile, anyone new waits for you to let them in.",{name:n}),()=>r({type:"remove",seat:s})),f=a`<button type="button" class="primary" @click=${()=>r({type:"free_name",seat:s})}>
    ${d("undo")}${o("Taken by mistake: free this name")}
  </button>`,{team:$,partners:w}=t.find(h=>h.seat===s)??{},g=Array.from({length:e.teams},(h,T)=>[T,H(T)]),v=h=>r({type:"set_team",seat:s,team:h}),x=a`<button type="button" @click=${()=>r({type:"stop_sharing",seat:s})}>
    ${o("Stop sharing")}
  </button>`,S=o("Let {name} join on the new device, then choose the name that it was given. That device takes over this seat, and no answer is lost.",{name:n});return a`<form class="row ends" @submit=${l}>
      <label class="grow">
        ${o("Name")}
        <input id="seat-name" maxlength="24" autocomplete="off" value=${n} />
      </label>
      <button>${o("Rename")}</button>
    </form>
    ${t.some(h=>h.seat===s&&h.is_tapped)?f:m}
    ${$===void 0?m:A(o("Team"),g,$,v)}${w?x:m}
    <details>
      <summary>${o("Changed device?")}</summary>
      <div class="stack">
        <p>${S}</p>
        ${A(o("The new device is"),c.reverse(),-1,u)}
      </div>
    </details>
    <div class="row spread">
      <button type="button" @click=${i}>${d("previous")}${o("Players")}</button>
      <button type="button" @click=${p}>${d("bin")}${o("Remove from the room")}</button>
    </div>`}var Z=class{isOpen=!1;actions=[];#e=null;#s="";#t;#o;constructor(e,s){this.#t=e,this.#o=s}open(e=null){this.isOpen||bt(()=>this.isOpen=!1),this.isOpen=!0,this.#e=e,this.#s="",this.draw(),dt("dialog").querySelector("button")?.focus()}complain(e){this.#s=e,this.draw()}draw(){if(!this.isOpen)return;let{room:e}=this.#t.state,s=e.host.roster.find(({seat:i})=>i===this.#e),n=this.#s?a`<p class="problem" role="alert">${this.#s}</p>`:m;if(s){let{seat:i,name:l}=s,c=he(e.host,i,l,{send:u=>this.#n(u),back:()=>this.open()});return C(l,a`${c}${n}`)}let r=this.seats(e);C(o("Players"),a`${z(e.host,this.#t)}${this.#o.panel(e.code)}${this.switches(e)}
        <div class="row">
          ${this.actions.map(k)}<a
            class="button"
            target="_blank"
            href="/class?code=${e.code}&desk=1"
            >${o("Private view")}</a
          >
        </div>
        ${e.teams?.length?V(e,r):a`<div class="names">${r}</div>`}
        ${zt(e.host,this.#t)}${n}`)}#n(e){this.#s="",this.#t.send(e)}seats({host:e}){return e.roster.map(({seat:s,name:n,partners:r=[],face:i,is_here:l,is_trial:c})=>{let u=[n,...r].join(" & "),p=c?o("your trial"):l?"":o("away");return a`<button
        type="button"
        class=${l?"":"away"}
        data-seat=${s}
        title=${u}
        @click=${()=>this.open(s)}
      >
        ${_(i)}<bdi translate="no">${u}</bdi>${p?a`<small>${p}</small>`:m}
      </button>`})}switches({host:{options:e}}){let s=(n,r)=>F(r,!!e[n],i=>this.#t.send({type:"configure",option:n,on:i}));return a`<div class="fields">
      ${s("host_plays",o("I am playing too"))}
      ${s("typed_names",o("Players may type their names"))} ${s("locked",o("Lock the room"))}
      ${e.teams||e.tournament?m:s("leaderboard",o("Show the leaderboard"))}
      ${s("auto_next",o("Rounds go on by themselves"))}
    </div>`}};var Oe=700,Le={lobby:Xt,round:le,reveal:de,over:pe},M=class{showing="ways";orderBefore=[];#e=!1;#s=0;#t=!1;constructor(e,s){let n={opening:r=>(this.#t=!0,r?.mode==="room"?{type:"host",code:r.room.code}:e),scene:this.#i.bind(this),idle:()=>({page:this.table.remark?fe(this.table.remark):j()}),secondPassed:()=>{this.table.game.state?.room.tournament?.claim&&this.table.draw()},keepsAwake:r=>!r.dismissed,arrived:this.#a.bind(this),refused:r=>this.roster.complain(r.message)};this.table=Y(n,s),this.address=new Dt(()=>{s.aborted||(this.table.draw(),this.roster.draw())},s),this.autoNext=new J(this.table,s),this.roster=new Z(this.table.game,this.address),addEventListener("preference",()=>this.roster.draw(),{signal:s}),s.addEventListener("abort",()=>st(!1))}get playersAction(){let{waiting:e}=this.table.game.state.room.host;return{name:"players",icon:e.length?"door":"people",label:e.length?at(e.length):o("Players"),keys:["l"],run:()=>this.roster.open()}}get finishAction(){let{label:e,run:s}=this.table.sending("finish",{label:o("End game")}),n=o("The game ends now, with the scores as they stand.");return{name:"finish",icon:"flag",label:e,run:()=>N(e,n,s)}}sending(e,s,n,r){return this.table.sending(e,{icon:s,label:n,once:!0,...r})}guarded(e){return{...e,disabled:this.#e}}show(e){this.showing=e,e==="scores"&&this.#r(),e==="scores"?this.#o():this.autoNext.hold(),this.table.endPlayback(),this.table.draw()}#o(){let{room:e}=this.table.game.state;this.autoNext.stop(),e.host.goes_on&&this.autoNext.start(()=>{this.showing!=="scores"&&X(e)?this.show("scores"):this.table.game.send({type:"next"})})}#n(e){this.table.playOut(e,1.2),this.autoNext.ownPlayback=this.table.playback}#r(){this.#e=!0,clearTimeout(this.#s),this.#s=setTimeout(()=>{this.#e=!1,this.table.draw()},Oe)}#a(e,s){if(e.dismissed)return;let{phase:n,code:r,players:i,tournament:l}=e.room;if(Bt(`/class?code=${r}`),this.#t&&this.address.refresh(r),this.#t=!1,queueMicrotask(()=>this.roster.draw()),i>(s?.room.players??0)&&queueMicrotask(Zt),e.room.host.goes_on!==s?.room.host.goes_on&&this.#o(),s&&s.room.phase!=="round"&&n!==s.room.phase&&(this.orderBefore=Yt(s.room)),n===s?.room.phase){let c=n==="reveal"&&mt(e,s);c&&this.table.playOut(c,1.2);return}this.showing="ways",s&&this.#r(),n==="reveal"&&ft(lt(e)),l?.winning_way?this.#n(l.winning_way):n==="reveal"&&l?.bracket&&!s&&X(e.room)&&(this.showing="scores"),n==="over"&&s&&Ct()}#i(e){let{phase:s,me:n}=e.room;return this.roster.actions=[],st(!e.dismissed&&!(n&&s==="round")),e.dismissed?{page:fe(o("This room has been deleted."))}:Le[s](e,this)}};function fe(t){return a`<section class="panel stack hero narrow">
    <div>${t}</div>
    <a class="button primary large" href="/class">${o("Your rooms")}</a>
  </section>`}var ct={rounds:5,seconds:60,scoring:"equal",write:!1,hints:!0,leaderboard:!0,typed_names:!1,host_plays:!1,locked:!1,auto_next:!1,title:"",by_group:!1,teams:0,tournament:!1,claims:!1},Ne=()=>[{title:o("All together"),about:o("Every right answer fills the class's goal."),picture:q(["panda","lion","gecko"],"flag"),options:{}},{title:o("Race"),about:o("The first right answer takes the round."),picture:K([null,4,6],"bolt"),options:{scoring:"first",rounds:10,hints:!1}},{title:o("Many ways"),about:o("A point for each different way."),picture:K([2,4,8,10],"search"),options:{scoring:"ways",rounds:3,seconds:120}},{title:o("With friends"),about:o("You race too, and the rounds run by themselves."),picture:q(["otter","robin"],"trophy"),options:{scoring:"first",rounds:10,hints:!1,host_plays:!0,typed_names:!0,auto_next:!0}},{title:o("Teams"),about:o("Every member's answer counts. Devices can be shared."),picture:q(["lynx","koala","owl"],"flame"),options:{teams:4,rounds:5}},{title:o("Tournament"),about:o("Tables of four, a final and certificates."),picture:K([3,8,null],"trophy"),options:{tournament:!0,scoring:"first",rounds:5,hints:!1,auto_next:!0}}];function ge({teams:t,tournament:e,scoring:s,host_plays:n}){return t?"teams":e?"tournament":`${s} ${n}`}function $e(t,e){let s=Ne().map(({title:n,about:r,picture:i,options:l})=>{let c={...ct,title:t.title,...l},u=ge(c)===ge(t);return a`<button
      type="button"
      class="tile"
      aria-pressed=${u}
      @click=${()=>e({...t,...c})}
    >
      ${i}<span class="words"><b>${n}</b><span>${r}</span></span>
    </button>`});return a`<div class="tiles presets">${s}</div>`}function pn(t){let e=new URLSearchParams(location.search);if(e.has("desk"))return Jt(e.get("code")??"",t);if(e.has("code"))return new M({type:"host",code:e.get("code")},t);let s=JSON.parse(wt("room-options")??"{}"),n={...ct,...s,title:"",setup:Lt("class-setup"),hands:e.get("hands")??""},r=null,i=[],l=e.get("class"),c=new AbortController;t.addEventListener("abort",()=>c.abort());let u=Ot(At(c.signal),g=>{r=g,w()});function p(){c.abort(),history.pushState(null,"","/class"),new M({type:"host",...n,class:l},t)}function f(g){n=g,vt("room-options",JSON.stringify({...n,setup:void 0,hands:void 0})),w()}function $(){let g=[...i.map(({id:v,name:x})=>[v,x]),[null,o("No class")]];return A(o("For"),g,l,v=>{l=v,w()})}function w(){let g=n.hands?y("{n} hand","{n} hands",n.hands.split("_").length):y("{n} round","{n} rounds",n.rounds),v=y("{n} hand a stage","{n} hands a stage",n.rounds),x=[n.tournament?v:g,n.seconds?D(n.seconds):o("No limit"),W(n.setup)],S=r?.type==="error"||!!r?.rooms.length;Tt(a`<section class="stage opening">
        <h2 class="title">${o("Live room")}</h2>
        ${$e(n,f)} ${i.length?$():m}
        <button type="button" class="primary large go" @click=${p}>
          ${d("people")}${o("Open a room")}
        </button>
        <details class="panel">
          <summary>${o("Options")} <span class="soft">· ${x.join(" · ")}</span></summary>
          <div class="stack">${Q(n,f,!!l)}</div>
        </details>
        ${S?jt(r,h=>u({type:"rooms",delete:h})):m}
      </section>`)}w(),u({type:"rooms"}),"teacher"in document.body.dataset&&Pt({type:"classes"},c.signal).then(g=>{g.type==="classes"&&({classes:i}=g),w()})}export{pn as open};
