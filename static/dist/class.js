import{a as z,b as jt,d as It}from"./chunk-NATCTCMX.js";import{a as qt,b as Ht,c as Gt,d as Jt,e as lt,f as Q,g as V,h as Ut,i as ct,j as X,k as zt,l as Qt}from"./chunk-UL5BH3HT.js";import{a as Wt}from"./chunk-EWTWIAEA.js";import{a as Ft,c as rt,d as P}from"./chunk-WJFJPQX6.js";import{b as E}from"./chunk-JRUBXHTF.js";import{a as T,b as U,c as at,d as L,e as Yt,f as it}from"./chunk-CD2N27FA.js";import{b as Kt}from"./chunk-P4EDWV4G.js";import"./chunk-3XN2EIPW.js";import{a as Mt}from"./chunk-2P6QOGLD.js";import"./chunk-FCZ4FGU7.js";import{a as Dt}from"./chunk-IV5CCQWB.js";import{a as G,b as J}from"./chunk-RINAEOCF.js";import{a as k}from"./chunk-5DHSQKXN.js";import{A as yt,B as w,C,D as K,Da as Rt,E as wt,G as M,Ga as H,Ha as Ct,I as vt,J as kt,K as _t,L as xt,S as St,T as v,V as At,W as A,X as Y,_ as Ot,b as dt,ha as j,ia as Tt,m as ht,n as ft,oa as Lt,pa as Nt,q as a,qa as I,ra as nt,s as m,t as gt,ta as q,u as W,ua as Pt,v as $t,x as d,xa as Et,y as bt,ya as Bt,z as o}from"./chunk-XD7IIZB5.js";function Vt({seat:t,name:e,face:s,wants_taken_name:n},r){let i=(c,u,p)=>v({name:c,label:u,once:!0,run:()=>r.send({type:c,seat:t}),...p}),l=a`<b><bdi translate="no">${e}</bdi></b>`;return n?a`<li class="asking">
    ${k(s)}<span class="grow">${l}<small>${o("On a new device?")}</small></span>
    ${i("let_in",o("Yes"),{icon:"check",primary:!0})}${i("remove",o("No"))}
  </li>`:a`<li>
      <span class="grow">${l}</span>
      ${i("let_in",o("Let in"),{icon:"check"})}${i("remove",o("Turn away"))}
    </li>`}var D=t=>t.filter(e=>!e.wants_taken_name);function B(t,e){if(!t.length)return m;let s=a`<button type="button" @click=${()=>e.send({type:"let_in"})}>
    ${o("Let them all in")}
  </button>`;return a`<section class="door">
    <div class="row spread">
      <b role="status">${mt(t.length)}</b
      >${D(t).length>1?s:m}
    </div>
    <ul class="rows">
      ${t.map(n=>Vt(n,e))}
    </ul>
  </section>`}function Xt(t,e){let s=document.createElement("div");return s.setAttribute("aria-live","polite"),W("table").before(s),e.addEventListener("abort",()=>s.remove()),n=>{let r=n.find(l=>l.wants_taken_name),i=r&&a`<div class="panel knock">
        <ul class="rows">
          ${Vt(r,t)}
        </ul>
      </div>`;gt(i??m,s)}}var mt=t=>w("{n} waiting to join","{n} waiting to join",t);function Zt({removed:t},e){if(!t.length)return m;let s=({seat:n,name:r})=>a`<li>
      <span class="grow"><bdi translate="no">${r}</bdi></span>
      <button type="button" @click=${()=>e.send({type:"let_in",seat:n})}>
        ${d("undo")}${o("Let back in")}
      </button>
    </li>`;return a`<details>
    <summary>${w("{n} removed","{n} removed",t.length)}</summary>
    <ul class="rows">
      ${t.map(s)}
    </ul>
  </details>`}function Ae({name:t,face:e,cards:s,plays:n,tried:r,hints:i,ms:l}){let c=l===null?ft(s,n)?.steps??[]:[],u=r.map(({text:f,value:g})=>a`<li>${d("close")}${C(f)}${g?` = ${g}`:""}</li>`),p=[l!==null&&wt(l),i&&o("Hints: {n}",{n:i})].filter(Boolean);return a`<li>
    ${k(e)}
    <span class="grow"
      ><b><bdi translate="no">${t}</bdi></b
      ><small>${p.join(" · ")}</small></span
    >
    ${Ot(s)}
    ${u.length||c.length?a`<ul class="tried" translate="no">
            ${u}${c.map(Tt)}
          </ul>`:m}
  </li>`}function Oe({room:t},e){let{waiting:s}=t.host,r=[["stuck",o("Stuck")],["working",o("Working")],["solved",o("Solved")],["away",o("Away")]].map(([i,l])=>{let c=t.host.desk?.filter(p=>p.status===i)??[],u=a`<section class="panel" data-status-of=${i}>
      <h3>${l} · ${c.length}</h3>
      <ul class="rows">
        ${c.map(Ae)}
      </ul>
    </section>`;return c.length?u:m});return a`<div class="stack">
    <div class="row spread">
      <h2>${o("Private view")} · ${t.round?P(t):o("Waiting for players…")}</h2>
      ${t.players?z(t.host.id,{isLatest:!0}):m}
    </div>
    ${s.length?a`<div class="panel">${B(s,e)}</div>`:m}
    <div class="columns">${r}</div>
  </div>`}function te(t,e){let s="",n=q({opening:()=>({type:"host",code:t,at_desk:!0}),idle:()=>({page:s?nt(s):I()}),refused:r=>s=r.message,keepsAwake:()=>!0,scene:r=>({page:r.dismissed?nt(o("This room has been deleted.")):Oe(r,n.game)})},e)}var Te=7,Z=class{ownPlayback=null;#e=0;#s=0;#t;constructor(e,s){this.#t=e,s.addEventListener("abort",()=>this.stop())}start(e){this.stop(),this.#e=Te,this.#s=setInterval(()=>{if(kt())return;let{playback:s}=this.#t;if(s&&s!==this.ownPlayback)return this.hold();if(--this.#e>0)return this.#t.draw();this.stop(),e()},1e3)}stop(){clearInterval(this.#s),this.#e=0}hold(){this.#e&&(this.stop(),this.#t.game.send({type:"hold"}))}get actions(){let e=()=>this.hold(),s=o("Hold ({n})",{n:this.#e});return this.#e?[{name:"hold",icon:"pause",label:s,keys:["p","b","."],run:e}]:[]}};function O(t,e,s=""){let n=Math.max(1,Math.round(Math.sqrt(t.length/e))),r=Math.max(1,Math.ceil(t.length/n)),i=t.length>60?"throng":"";return a`<ul class="crowd ${s} ${i}" .style=${`--columns: ${r}; --rows: ${n}`}>
    ${t.map(l=>a`<li>${l}</li>`)}
  </ul>`}function tt(t,e,s){let{setup:n,hands:r,teams:i}=t,l=t.format==="tournament",c=$=>R=>e({...t,[$]:R}),u=($,R)=>Y(R,t[$],c($)),p=[["equal",o("Every right answer counts the same")],["first",o("First to {target} wins the round",{target:n.rules.target})],["ways",o("Most different ways")]],f=[30,60,120,300].map($=>[$,K($)]),g=[3,5,10,15,20].map($=>[$,$]),x=l?o("Hands in each stage"):o("Rounds"),b=[2,3,4,5,6].map($=>[$,$]),y=p.filter(([$])=>!i||$!=="first"),h=s&&!r&&!l&&!(i&&t.scoring==="ways"),_=r?w("{n} hand","{n} hands",r.split("_").length):o("Your own hands"),S=()=>Bt(n,"class-setup",c("setup"),{auto:o("Mixed")}),N=$=>c("title")(At($).value);return a`<label
      >${o("Title")}<input maxlength="60" autocomplete="off" .value=${t.title} @change=${N}
    /></label>
    <div class="row">
      <button type="button" @click=${S}>${d("sliders")}${j(n)}</button>
      <button type="button" @click=${()=>Kt(r,n,c("hands"))}>
        ${d("list")}${_}
      </button>
    </div>
    ${i?A(o("Teams"),b,i,c("teams")):m}
    ${r&&!l?m:A(x,g,t.rounds,c("rounds"))}
    ${A(o("Time for a round"),[...f,[null,o("No limit")]],t.seconds,c("seconds"))}
    ${l?m:A(o("Scoring"),y,t.scoring,c("scoring"))}
    <div class="fields">
      ${l?u("claims",o("Claim the hand before playing it")):u("hints",o("Hints"))}
      ${i||l?m:u("leaderboard",o("Show the leaderboard"))}
      ${u("write",o("Pupils write the whole answer"))}
      ${u("typed_names",o("Players may type their names"))}
      ${u("host_plays",o("I am playing too"))} ${u("auto_next",o("Rounds go on by themselves"))}
      ${h?u("by_group",o("Each group at its own level")):m}
    </div>`}function ee({teams:t,players:e},s){if(!t)return[];let n=t.length?o("Shuffle the teams"):o("Deal the teams");return[s.sending("shuffle","shuffle",n,{disabled:!e})]}function et({teams:t=[],host:e},s){let n=r=>a`<section data-colour=${r}>
      <h3>${Q(r)}</h3>
      <div class="names">${s.filter((i,l)=>e.roster[l].team===r)}</div>
    </section>`;return a`<div class="team-columns">${[...t.keys()].map(n)}</div>`}function se(t,e,s){let n=({format:r,...i})=>{e.send({type:"replan",options:i}),se({format:r,...i},e,s)};M(o("Options"),tt(t,n,s))}function oe({room:t},e){let{table:s,address:n,roster:r}=e,i=e.sending("next","play",o("Start"),{primary:t.players>0||!!n.url,keys:T}),l=t.host.roster.filter(S=>!S.is_trial).length,c=l?w("{n} player","{n} players",l):o("Waiting for players…"),{options:u,format:p,hands:f,class_id:g}=t.host,x=()=>se({...u,format:p,hands:f},s.game,!!g),b=r.seats(t),y=a`<div class="floor">${O(b,1.7,"seats")}</div>`,h=o("This tournament takes up to about {n} minutes.",{n:t.tournament?.minutes??0});return{page:a`<div class="stage lobby">
    <section class="panel stack">${n.panel(t.code)}</section>
    <section class="arrivals">
      <div class="row spread">
        <h2 aria-live="polite">${c}</h2>
        <div class="row large-buttons">${[...ee(t,e),i].map(v)}</div>
      </div>
      ${B(D(t.host.waiting),s.game)}
      ${t.teams?.length?et(t,b):y}
      ${t.tournament?a`<p class="lead">${h}</p>`:m} ${s.remark??m}
      <div class="row">
        <a class="button" target="_blank" href="/join/${t.code}">
          ${d("door")}${o("Try it as a pupil")}
        </a>
        ${v(e.playersAction)}
        <button type="button" @click=${x}>${d("sliders")}${o("Options")}</button>
        ${L().map(v)}
      </div>
    </section>
  </div>`,shortcuts:[i,e.playersAction,...L()]}}function ne(){let t=document.querySelector(".lobby .floor");t?.scrollTo(0,t.scrollHeight)}function re(t){return{wrong_value:o("A wrong answer"),wrong_cards:o("Not each card once"),wrong_step:o("A wrong step"),divide_by_zero:o("Divided by zero"),not_allowed:o("Against the rules"),unary_minus:o("A card made negative"),ambiguous:o("Needs brackets")}[t]??o("Could not be read")}function Le({reason:t,text:e,value:s,count:n},r){let i=s===null?null:St(ht(s)),l=w("{n} got this","{n} got this",n);if(e&&i)return a`<button
      type="button"
      class="way"
      aria-pressed=${r.playback?.text===e}
      @click=${()=>r.playOut(e,1.2)}
    >
      ${d("close")}<span translate="no">${C(e)} = ${i}</span><small>${l}</small>
    </button>`;if(e)return a`<div class="way">
      ${d("close")}<span translate="no">${C(e)}</span>
      <small>${t==="wrong_value"?l:`${re(t)} · ${l}`}</small>
    </div>`;let c=i?yt(o("Made {value}"),{value:i}):re(t);return a`<div class="way">${d("close")}<span>${c}</span><small>${l}</small></div>`}function ae(t,e){return a`<section class="ways">
    <ol tabindex="0" aria-label=${o("Wrong answers")}>
      ${t.map(s=>a`<li>${Le(s,e)}</li>`)}
    </ol>
  </section>`}var Ne=16,ie=({stage:t,tables:e=[],worth:s})=>t==="final"||(!s||e.length===1)&&e.flat().length<=6;function le(t,e,s){let n=t.slice(0,8).map(({face:r},i,l)=>a`<i .style=${`--turn: ${(i+.5)/l.length}turn`}>${k(r)}</i>`);return a`<div class="round-table ${e.length?"lit":""}">
    <span aria-hidden="true">${n}<b>${e.length?k(e[0].face):m}</b></span
    >${s}
  </div>`}function ce(t){let{tables:e=[]}=t;if(ie(t))return ct(e.flat());let s=e.map(n=>le(n,n.filter(r=>r.took)));return a`<div class="glance">${O(s,12)}</div>`}function Pe(t){let e=t.map(s=>{let n=Math.max(1,...s.map(c=>c.points)),r=s.filter(c=>c.points===n),i=r.map(c=>c.name).join(", "),l=a`<small
      ><bdi translate="no">${i}</bdi><b>${r.length?n:"–"}</b></small
    >`;return le(s,r,t.length<=Ne?l:m)});return a`<div class="floor">${O(e,2.6)}</div>`}function Ee(t){let e=n=>!!t[n]?.tables.length,s=({kind:n,tables:r},i)=>{let l=(t[i+1]?.tables??[]).flat().map(p=>p.name),c=({name:p,face:f,points:g})=>a`<li class=${l.includes(p)?"took":""}>
        ${k(f)}<bdi translate="no">${p}</bdi>${e(i+1)?a`<b>${g}</b>`:m}
      </li>`,u=p=>a`<ul>
        ${p.map(c)}
      </ul>`;return a`<section>
        <h3>${rt(n)}</h3>
        <div>${r.length?r.map(u):a`<p class="unknown">?</p>`}</div>
      </section>
      ${d("next")}`};return a`<div class="bracket">${t.map(s)}<span class="cup">${d("trophy")}</span></div>`}function me(t){let{tables:e=[],bracket:s=[],comes_next:n}=t;if(s.some(i=>i.tables.length))return Ee(s);let r=n==="decider"?a`<p class="banner">${o("One more hand settles the tie.")}</p>`:m;return a`${r}${ie(t)?ct(e.flat(),"large"):Pe(e)}`}function ue({comes_next:t}){return t==="champion"?o("Final scores"):t==="decider"?o("Decider"):t?o("Next: {stage}",{stage:rt(t,2)}):o("Next hand")}function pe({tables:t=[],worth:e}){let s=e?Ut(e):o("One more hand settles the tie."),n=t.filter(r=>r.some(i=>i.took)).length;return t.length===1?X(t[0],!e)??s:n?o("Taken at {n} of {total} tables",{n,total:t.length}):s}function ut({room:t,setup:e},{address:{url:s}}){let n=o("Make {target}",{target:e.rules.target}),r=s?`${Mt(s)}/join`:m;return{watching:!0,showsAllActions:!0,start:a`<span class="goal"><b>${n}</b><small>${P(t)}</small></span>`,end:a`<span class="goal wordy" translate="no"
      ><b>${Ft(t.code)}</b><small>${r}</small></span
    >`}}function Be({solvers:t,solved:e,playing:s}){let n=i=>a`<svg class="animal ${i<e?"lit":"unlit"}" viewBox="0 0 64 64">
      <circle cx="32" cy="32" r="31" />
      <path d="m18 33 10 10 18-20" />
    </svg>`,r=Array.from({length:s},(i,l)=>t[l]?k(t[l]):n(l));return a`<div aria-hidden="true">${O(r,10)}</div>`}function Re({room:t},e){let s=e.sending("skip","shuffle",o("Skip hand")),n=o("Nobody's answer to this hand will count.");return t.host.solved>0||t.round===t.rounds?{...s,run:()=>E(s.label,n,s.run)}:e.guarded(s)}function de(t,e){let{table:s,playersAction:n,finishAction:r}=e,i=e.guarded(e.sending("next","check",o("End round"))),l=Re(t,e);if(t.room.me){e.roster.actions=[l,r];let y=zt(t,s);return{...y,actions:[...y.actions??[],...it(t,s),n,i]}}let{solved:c,playing:u}=t.room.host,{teams:p,tournament:f}=t.room,g=o("{solved} of {playing} have solved it",{solved:c,playing:u}),x=t.clock.running?f?pe(f):g:o("Paused"),b=p?V(t.room):f&&ce(f);return{...ut(t,e),isPaused:Yt(t),note:a`<b class="cheer">${x}</b>`,cover:t.deal?void 0:a`<b class="paused">${o("Your hand is on your own screen")}</b>`,extra:b??Be(t.room.host),actions:[...it(t,s),l,n,...L(),r,{...i,primary:!0,keys:T}]}}var he=({top:t})=>!!t?.[0]?.names.length;function fe({host:{roster:t}}){let e=t.filter(n=>!n.is_trial),s=(e.length?e:t).map(({face:n})=>k(n));return a`<div class="floor" aria-hidden="true">${O(s,4)}</div>`}function ge({room:t},e,s,n){let r=t.together&&!he(t)?fe(t):Ht(t,e.orderBefore),i=t.teams?V(t):t.tournament?me(t.tournament):r,l=[...t.teams?[e.playersAction]:[],...e.autoNext.actions];return{page:a`<section class="stage wall-scores">
    <h2 class="title">${P(t)}</h2>
    <div class="middle">${lt(t.together,!1)}${i}</div>
    <div class="row large-buttons">${v(s)}${l.map(v)}${v(n)}</div>
  </section>`,shortcuts:[{...n,keys:T},{...s,keys:U}]}}function $e({room:t},e){let s=(u,p)=>{let f=()=>e.table.game.send({type:"play_again",same_hands:u});return v(e.guarded({name:"play_again",icon:"restart",label:p,primary:!u,run:f}))},n=a`<a class="button" href="/classes?id=${t.host.class_id}"
    >${o("Back to the class")}</a
  >`,r=t.together?.goal?m:a`<p class="banner">${o("Well played, everyone!")}</p>`,i=t.top&&he(t)?Gt(t.top):a`${r}${fe(t)}`,l=a`<a class="button" target="_blank" href="/report/${t.host.id}/certificates"
    >${d("print")}${o("Certificates")}</a
  >`;return{page:a`<section class="stage wall-scores standings">
    <h2 class="title">${o("Final scores")}</h2>
    <div class="middle">${lt(t.together,!0)}${Qt(t)??i}</div>
    <div class="row">
      ${t.host.class_id?n:a`<a class="button" href="/class">${o("Your rooms")}</a>`}
      ${v(e.playersAction)}
      <a class="button" target="_blank" href="/report/${t.host.id}">${d("list")}${o("Report")}</a>
      ${t.tournament?l:m}
      ${t.host.hands?s(!0,o("Same hands again")):m}${s(!1,o("Play again"))}
    </div>
  </section>`,shortcuts:[e.playersAction]}}var st=t=>!!(t.top||t.together||t.teams||t.tournament)&&t.round<t.rounds;function pt({ways:t=[],room:e}){let{solved:s,playing:n}=e.host,r=t.length-Object.keys(e.counts??{}).length;if(!t.length)return o("This hand has no solution.");let i=r?w("{n} way is still undiscovered.","{n} ways are still undiscovered.",r):o("Every way was found!");return`${o("{solved} of {playing} solved it.",{solved:s,playing:n})} ${i}`}function Ce(t,e){return Rt(t,e,{turn:n=>e.game.send({type:"turn",way:n}),badge:n=>{let r=t.room.counts?.[n],i=r?w("{n} found this","{n} found this",r):o("Nobody found this");return a`<small>${i}</small>`}})}function be(t,e){let{room:s}=t,{table:n,showing:r}=e,i=s.round>=s.rounds,{tournament:l}=s,c=l?ue(l):i?o("Final scores"):o("Next round"),u=e.guarded(e.sending("next","next",c,{primary:!0})),p=l?.tables?.length===1&&X(l.tables[0],!l.worth),f=p?a`<b class="winner">${p}</b>`:Jt(s),g=(N,$,R)=>({name:N,icon:$,label:R,run:()=>e.show(N)}),x=g("ways","cards",o("Ways"));if(r==="scores")return ge(t,e,x,u);let b={...g("scores","trophy",o("Scores")),primary:!0,once:!0},y={...g("mistakes","ban",o("Wrong answers")),disabled:!s.host.mistakes.length},h=st(s)?e.guarded(b):u,{playback:_}=n,S=()=>_&&!_.isAtEnd?_.step(1):h.run();return{...ut(t,e),hidesClock:!0,plays:[],note:a`<span class="hint-line">${f}<span>${pt(t)}</span></span>`,extra:r==="ways"?Ce(t,n):ae(s.host.mistakes,n),actions:[e.sending("turn","search",o("Show a way"),{keys:["w"],disabled:!t.ways?.includes(null)}),{...r==="ways"?y:x,keys:["e"]},e.playersAction,...L(),e.finishAction,...e.autoNext.actions,h],shortcuts:[{...h,keys:T,run:S},{name:"backward",label:o("Back"),keys:U,run:()=>_?.step(-1)}]}}function ye(t,{seat:e,name:s},n){let r=`seat-name-${e}`;return a`<form class="row ends" @submit=${l=>{l.preventDefault(),n({type:"rename",seat:e,name:$t(r).value})}}>
    <label class="grow">${t}<input id=${r} maxlength="24" autocomplete="off" value=${s} /></label>
    <button>${o("Rename")}</button>
  </form>`}function we({id:t,options:e},s,{send:n,back:r}){let{seat:i,name:l,team:c,partners:u}=s,p=()=>E(o("Remove from the room"),o("{name} is out until you undo it. Meanwhile, anyone new waits for you to let them in.",{name:l}),()=>n({type:"remove",seat:i})),f=Array.from({length:e.teams},(y,h)=>[h,Q(h)]),g=y=>n({type:"set_team",seat:i,team:y}),x=a`<button type="button" @click=${()=>n({type:"stop_sharing",seat:i})}>
    ${o("Stop sharing")}
  </button>`,b=u.length?void 0:i;return a`${ye(o("Name"),s,n)}
    ${u.map(y=>ye(o("Partner"),y,n))}${u.length?x:m}
    ${c===void 0?m:A(o("Team"),f,c,g)}
    ${s.is_trial?m:z(t,{seat:b,isLatest:!0})}
    <div class="row spread">
      <button type="button" @click=${r}>${d("previous")}${o("Players")}</button>
      <button type="button" @click=${p}>${d("bin")}${o("Remove from the room")}</button>
    </div>`}var ot=class{isOpen=!1;actions=[];#e=null;#s="";#t;#o;constructor(e,s){this.#t=e,this.#o=s}open(e=null){this.isOpen||vt(()=>this.isOpen=!1),this.isOpen=!0,this.#e=e,this.#s="",this.draw(),W("dialog").querySelector("button")?.focus()}complain(e){this.#s=e,this.draw()}draw(){if(!this.isOpen)return;let{room:e}=this.#t.state,s=e.host.roster.find(({seat:i})=>i===this.#e),n=this.#s?a`<p class="problem" role="alert">${this.#s}</p>`:m;if(s){let i=we(e.host,s,{send:l=>this.#n(l),back:()=>this.open()});return M(s.name,a`${i}${n}`)}let r=this.seats(e);M(o("Players"),a`${B(e.host.waiting,this.#t)}
        ${this.#o.panel(e.code)}${this.switches(e)}
        <div class="row">
          ${this.actions.map(v)}<a
            class="button"
            target="_blank"
            href="/class?code=${e.code}&desk=1"
            >${o("Private view")}</a
          >
        </div>
        ${e.teams?.length?et(e,r):a`<div class="names">${r}</div>`}
        ${Zt(e.host,this.#t)}${n}`)}#n(e){this.#s="",this.#t.send(e)}seats({host:e}){return e.roster.map(({seat:s,name:n,partners:r,face:i,is_here:l,is_trial:c})=>{let u=[n,...r.map(f=>f.name)].join(" & "),p=c?o("your trial"):l?"":o("away");return a`<button
        type="button"
        class=${l?"":"away"}
        data-seat=${s}
        title=${u}
        @click=${()=>this.open(s)}
      >
        ${k(i)}<bdi translate="no">${u}</bdi>${p?a`<small>${p}</small>`:m}
      </button>`})}switches({host:{options:e,format:s}}){let n=(r,i)=>Y(i,!!e[r],l=>this.#t.send({type:"configure",option:r,on:l}));return a`<div class="fields">
      ${n("host_plays",o("I am playing too"))}
      ${n("typed_names",o("Players may type their names"))} ${n("locked",o("Lock the room"))}
      ${s==="room"?n("leaderboard",o("Show the leaderboard")):m}
      ${n("auto_next",o("Rounds go on by themselves"))}
    </div>`}};var Me=700,De={lobby:oe,round:de,reveal:be,over:$e},F=class{showing="ways";orderBefore=[];#e=!1;#s=0;#t=!1;constructor(e,s){let n={opening:r=>(this.#t=!0,r?.mode==="room"?{type:"host",code:r.room.code}:e),scene:this.#i.bind(this),idle:()=>({page:this.table.remark?ve(this.table.remark):I()}),secondPassed:()=>{this.table.game.state?.room.tournament?.claim&&this.table.draw()},keepsAwake:r=>!r.dismissed,arrived:this.#a.bind(this),refused:r=>this.roster.complain(r.message)};this.table=q(n,s),this.address=new Wt(()=>{s.aborted||(this.table.draw(),this.roster.draw())},s),this.autoNext=new Z(this.table,s),this.roster=new ot(this.table.game,this.address),this.showKnock=Xt(this.table.game,s),addEventListener("preference",()=>this.roster.draw(),{signal:s}),s.addEventListener("abort",()=>at(!1))}get playersAction(){let e=D(this.table.game.state.room.host.waiting);return{name:"players",icon:e.length?"door":"people",label:e.length?mt(e.length):o("Players"),keys:["l"],run:()=>this.roster.open()}}get finishAction(){let{label:e,run:s}=this.table.sending("finish",{label:o("End game")}),n=o("The game ends now, with the scores as they stand.");return{name:"finish",icon:"flag",label:e,run:()=>E(e,n,s)}}sending(e,s,n,r){return this.table.sending(e,{icon:s,label:n,once:!0,...r})}guarded(e){return{...e,disabled:this.#e}}show(e){this.showing=e,e==="scores"&&this.#r(),e==="scores"?this.#o():this.autoNext.hold(),this.table.endPlayback(),this.table.draw()}#o(){let{room:e}=this.table.game.state;this.autoNext.stop(),e.host.goes_on&&this.autoNext.start(()=>{this.showing!=="scores"&&st(e)?this.show("scores"):this.table.game.send({type:"next"})})}#n(e){this.table.playOut(e,1.2),this.autoNext.ownPlayback=this.table.playback}#r(){this.#e=!0,clearTimeout(this.#s),this.#s=setTimeout(()=>{this.#e=!1,this.table.draw()},Me)}#a(e,s){if(this.showKnock(e.dismissed?[]:e.room.host.waiting),e.dismissed)return;let{phase:n,code:r,players:i,tournament:l}=e.room;if(H(`/class?code=${r}`),this.#t&&this.address.refresh(r),this.#t=!1,queueMicrotask(()=>this.roster.draw()),i>(s?.room.players??0)&&queueMicrotask(ne),e.room.host.goes_on!==s?.room.host.goes_on&&this.#o(),s&&s.room.phase!=="round"&&n!==s.room.phase&&(this.orderBefore=qt(s.room)),n===s?.room.phase){let c=n==="reveal"&&dt(e,s);c&&this.table.playOut(c,1.2);return}this.showing="ways",s&&this.#r(),n==="reveal"&&bt(pt(e)),l?.winning_way?this.#n(l.winning_way):n==="reveal"&&l?.bracket&&!s&&st(e.room)&&(this.showing="scores"),n==="over"&&s&&Dt()}#i(e){let{phase:s,me:n}=e.room;return this.roster.actions=[],at(!e.dismissed&&!(n&&s==="round")),e.dismissed?{page:ve(o("This room has been deleted."))}:De[s](e,this)}};function ve(t){return a`<section class="panel stack hero narrow">
    <div>${t}</div>
    <a class="button primary large" href="/class">${o("Your rooms")}</a>
  </section>`}var _e={format:"room",rounds:5,seconds:60,scoring:"equal",write:!1,hints:!0,leaderboard:!0,typed_names:!1,host_plays:!1,locked:!1,auto_next:!1,title:"",by_group:!1,teams:0,claims:!1};function xe(){let{tournament:t,...e}=JSON.parse(_t("room-options")??"{}");return{..._e,format:e.teams?"teams":t?"tournament":"room",...e}}var Fe=()=>[{title:o("All together"),about:o("Every right answer fills the class's goal."),picture:J(["panda","lion","gecko"],"flag"),options:{}},{title:o("Race"),about:o("The first right answer takes the round."),picture:G([null,4,6],"bolt"),options:{scoring:"first",rounds:10,hints:!1}},{title:o("Many ways"),about:o("A point for each different way."),picture:G([2,4,8,10],"search"),options:{scoring:"ways",rounds:3,seconds:120}},{title:o("With friends"),about:o("You race too, and the rounds run by themselves."),picture:J(["otter","robin"],"trophy"),options:{scoring:"first",rounds:10,hints:!1,host_plays:!0,typed_names:!0,auto_next:!0}},{title:o("Teams"),about:o("Every member's answer counts. Devices can be shared."),picture:J(["lynx","koala","owl"],"flame"),options:{format:"teams",teams:4,rounds:5}},{title:o("Tournament"),about:o("Tables of four, a final and certificates."),picture:G([3,8,null],"trophy"),options:{format:"tournament",scoring:"first",rounds:5,hints:!1,auto_next:!0}}];function ke({format:t,scoring:e,host_plays:s}){return t==="room"?`${e} ${s}`:t}function Se(t,e){let s=Fe().map(({title:n,about:r,picture:i,options:l})=>{let c={..._e,title:t.title,...l},u=ke(c)===ke(t);return a`<button
      type="button"
      class="tile"
      aria-pressed=${u}
      @click=${()=>e({...t,...c})}
    >
      ${i}<span class="words"><b>${n}</b><span>${r}</span></span>
    </button>`});return a`<div class="tiles presets">${s}</div>`}function Tn(t){let e=new URLSearchParams(location.search);if(e.has("desk"))return te(e.get("code")??"",t);if(e.has("code"))return new F({type:"host",code:e.get("code")},t);let s={...xe(),title:"",setup:Et("class-setup"),hands:e.get("hands")??""},n=null,r=[],i=e.get("class"),l=new AbortController;t.addEventListener("abort",()=>l.abort());let c=Pt(Lt(l.signal),h=>{n=h,b()}),u=h=>c({type:"rooms",delete:h}),p=()=>c({type:"rooms"});function f(){l.abort(),history.pushState(null,"","/class"),new F({type:"host",...s,class:i},t)}function g(h){s=h,xt("room-options",JSON.stringify({...s,setup:void 0,hands:void 0})),b()}function x(){let h=[...r.map(({id:_,name:S})=>[_,S]),[null,o("No class")]];return A(o("For"),h,i,_=>{i=_,b()})}function b(){let h=s.hands?w("{n} hand","{n} hands",s.hands.split("_").length):w("{n} round","{n} rounds",s.rounds),_=w("{n} hand a stage","{n} hands a stage",s.rounds),S=[s.format==="tournament"?_:h,s.seconds?K(s.seconds):o("No limit"),j(s.setup)],N=n?.type==="error"||!!n?.rooms.length;Nt(a`<section class="stage opening">
        <h2 class="title">${o("Live room")}</h2>
        ${Se(s,g)} ${r.length?x():m}
        <button type="button" class="primary large go" @click=${f}>
          ${d("people")}${o("Open a room")}
        </button>
        <details class="panel">
          <summary>${o("Options")} <span class="soft">· ${S.join(" · ")}</span></summary>
          <div class="stack">${tt(s,g,!!i)}</div>
        </details>
        ${N?It(n,{remove:u,refresh:p}):m}
      </section>`)}b(),p();let y=e.get("played");y&&(H("/class"),jt(y,{changed:p})),"teacher"in document.body.dataset&&Ct({type:"classes"},l.signal).then(h=>{h.type==="classes"&&({classes:r}=h),b()})}export{Tn as open};
