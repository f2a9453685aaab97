import{a as U,b as Yt,d as jt}from"./chunk-OMZR6WN6.js";import{a as It,b as qt,c as Ht,d as Gt,e as it,f as z,g as Q,h as Jt,i as lt,j as V,k as Ut,l as zt}from"./chunk-CHLQVGI2.js";import{a as Ft}from"./chunk-RTTSUSA2.js";import{a as Dt,c as nt,d as P}from"./chunk-ZYMZ6CSA.js";import{b as E}from"./chunk-HADPJUO3.js";import{a as T,b as J,c as rt,d as L,e as Kt,f as at}from"./chunk-GO3X53H6.js";import{b as Wt}from"./chunk-C5ZULXLW.js";import"./chunk-DAUM4XZH.js";import{a as Ct}from"./chunk-3C576CHX.js";import{a as Mt}from"./chunk-UH3CDGQA.js";import{a as H,b as G}from"./chunk-4HF7XPE6.js";import{a as k}from"./chunk-VXWOB4IA.js";import{A as y,B as C,Ba as Bt,C as W,D as yt,F as M,Fa as q,Ga as Rt,H as wt,I as vt,J as kt,K as _t,R as xt,S as v,U as St,V as A,W as K,Z as At,b as pt,ga as Y,ha as Ot,m as dt,ma as Tt,n as ht,na as Lt,oa as j,pa as ot,q as a,ra as I,s as m,sa as Nt,t as ft,u as F,v as gt,va as Pt,w as d,wa as Et,x as $t,y as o,z as bt}from"./chunk-UFVMTYTJ.js";function Qt({seat:t,name:e,face:s,wants_taken_name:n},r){let i=(c,u,p)=>v({name:c,label:u,once:!0,run:()=>r.send({type:c,seat:t}),...p}),l=a`<b><bdi translate="no">${e}</bdi></b>`;return n?a`<li class="asking">
    ${k(s)}<span class="grow">${l}<small>${o("On a new device?")}</small></span>
    ${i("let_in",o("Yes"),{icon:"check",primary:!0})}${i("remove",o("No"))}
  </li>`:a`<li>
      <span class="grow">${l}</span>
      ${i("let_in",o("Let in"),{icon:"check"})}${i("remove",o("Turn away"))}
    </li>`}function B({waiting:t},e){if(!t.length)return m;let s=t.filter(r=>!r.wants_taken_name),n=a`<button type="button" @click=${()=>e.send({type:"let_in"})}>
    ${o("Let them all in")}
  </button>`;return a`<section class="door">
    <div class="row spread">
      <b role="status">${ct(t.length)}</b>${s.length>1?n:m}
    </div>
    <ul class="rows">
      ${t.map(r=>Qt(r,e))}
    </ul>
  </section>`}function Vt(t,e){let s=document.createElement("div");return s.setAttribute("aria-live","polite"),F("table").before(s),e.addEventListener("abort",()=>s.remove()),n=>{let r=n.find(l=>l.wants_taken_name),i=r&&a`<div class="panel knock">
        <ul class="rows">
          ${Qt(r,t)}
        </ul>
      </div>`;ft(i??m,s)}}var ct=t=>y("{n} waiting to join","{n} waiting to join",t);function Xt({removed:t},e){if(!t.length)return m;let s=({seat:n,name:r})=>a`<li>
      <span class="grow"><bdi translate="no">${r}</bdi></span>
      <button type="button" @click=${()=>e.send({type:"let_in",seat:n})}>
        ${d("undo")}${o("Let back in")}
      </button>
    </li>`;return a`<details>
    <summary>${y("{n} removed","{n} removed",t.length)}</summary>
    <ul class="rows">
      ${t.map(s)}
    </ul>
  </details>`}function Se({name:t,face:e,cards:s,plays:n,tried:r,hints:i,ms:l}){let c=l===null?ht(s,n)?.steps??[]:[],u=r.map(({text:h,value:g})=>a`<li>${d("close")}${C(h)}${g?` = ${g}`:""}</li>`),p=[l!==null&&yt(l),i&&o("Hints: {n}",{n:i})].filter(Boolean);return a`<li>
    ${k(e)}
    <span class="grow"
      ><b><bdi translate="no">${t}</bdi></b
      ><small>${p.join(" · ")}</small></span
    >
    ${At(s)}
    ${u.length||c.length?a`<ul class="tried" translate="no">
            ${u}${c.map(Ot)}
          </ul>`:m}
  </li>`}function Ae({room:t},e){let n=[["stuck",o("Stuck")],["working",o("Working")],["solved",o("Solved")],["away",o("Away")]].map(([r,i])=>{let l=t.host.desk?.filter(u=>u.status===r)??[],c=a`<section class="panel" data-status-of=${r}>
      <h3>${i} · ${l.length}</h3>
      <ul class="rows">
        ${l.map(Se)}
      </ul>
    </section>`;return l.length?c:m});return a`<div class="stack">
    <div class="row spread">
      <h2>${o("Private view")} · ${t.round?P(t):o("Waiting for players…")}</h2>
      ${t.players?U(t.host.id,{isLatest:!0}):m}
    </div>
    ${t.host.waiting.length?a`<div class="panel">${B(t.host,e)}</div>`:m}
    <div class="columns">${n}</div>
  </div>`}function Zt(t,e){let s="",n=I({opening:()=>({type:"host",code:t,at_desk:!0}),idle:()=>({page:s?ot(s):j()}),refused:r=>s=r.message,keepsAwake:()=>!0,scene:r=>({page:r.dismissed?ot(o("This room has been deleted.")):Ae(r,n.game)})},e)}var Oe=7,X=class{ownPlayback=null;#e=0;#s=0;#t;constructor(e,s){this.#t=e,s.addEventListener("abort",()=>this.stop())}start(e){this.stop(),this.#e=Oe,this.#s=setInterval(()=>{if(vt())return;let{playback:s}=this.#t;if(s&&s!==this.ownPlayback)return this.hold();if(--this.#e>0)return this.#t.draw();this.stop(),e()},1e3)}stop(){clearInterval(this.#s),this.#e=0}hold(){this.#e&&(this.stop(),this.#t.game.send({type:"hold"}))}get actions(){let e=()=>this.hold(),s=o("Hold ({n})",{n:this.#e});return this.#e?[{name:"hold",icon:"pause",label:s,keys:["p","b","."],run:e}]:[]}};function O(t,e,s=""){let n=Math.max(1,Math.round(Math.sqrt(t.length/e))),r=Math.max(1,Math.ceil(t.length/n)),i=t.length>60?"throng":"";return a`<ul class="crowd ${s} ${i}" .style=${`--columns: ${r}; --rows: ${n}`}>
    ${t.map(l=>a`<li>${l}</li>`)}
  </ul>`}function Z(t,e,s){let{setup:n,hands:r,teams:i}=t,l=t.format==="tournament",c=b=>R=>e({...t,[b]:R}),u=(b,R)=>K(R,t[b],c(b)),p=[["equal",o("Every right answer counts the same")],["first",o("First to {target} wins the round",{target:n.rules.target})],["ways",o("Most different ways")]],h=[30,60,120,300].map(b=>[b,W(b)]),g=[3,5,10,15,20].map(b=>[b,b]),x=l?o("Hands in each stage"):o("Rounds"),$=[2,3,4,5,6].map(b=>[b,b]),w=p.filter(([b])=>!i||b!=="first"),f=s&&!r&&!l&&!(i&&t.scoring==="ways"),_=r?y("{n} hand","{n} hands",r.split("_").length):o("Your own hands"),S=()=>Et(n,"class-setup",c("setup"),{auto:o("Mixed")}),N=b=>c("title")(St(b).value);return a`<label
      >${o("Title")}<input maxlength="60" autocomplete="off" .value=${t.title} @change=${N}
    /></label>
    <div class="row">
      <button type="button" @click=${S}>${d("sliders")}${Y(n)}</button>
      <button type="button" @click=${()=>Wt(r,n,c("hands"))}>
        ${d("list")}${_}
      </button>
    </div>
    ${i?A(o("Teams"),$,i,c("teams")):m}
    ${r&&!l?m:A(x,g,t.rounds,c("rounds"))}
    ${A(o("Time for a round"),[...h,[null,o("No limit")]],t.seconds,c("seconds"))}
    ${l?m:A(o("Scoring"),w,t.scoring,c("scoring"))}
    <div class="fields">
      ${l?u("claims",o("Claim the hand before playing it")):u("hints",o("Hints"))}
      ${i||l?m:u("leaderboard",o("Show the leaderboard"))}
      ${u("write",o("Pupils write the whole answer"))}
      ${u("typed_names",o("Players may type their names"))}
      ${u("host_plays",o("I am playing too"))} ${u("auto_next",o("Rounds go on by themselves"))}
      ${f?u("by_group",o("Each group at its own level")):m}
    </div>`}function te({teams:t,players:e},s){if(!t)return[];let n=t.length?o("Shuffle the teams"):o("Deal the teams");return[s.sending("shuffle","shuffle",n,{disabled:!e})]}function tt({teams:t=[],host:e},s){let n=r=>a`<section data-colour=${r}>
      <h3>${z(r)}</h3>
      <div class="names">${s.filter((i,l)=>e.roster[l].team===r)}</div>
    </section>`;return a`<div class="team-columns">${[...t.keys()].map(n)}</div>`}function ee(t,e,s){let n=({format:r,...i})=>{e.send({type:"replan",options:i}),ee({format:r,...i},e,s)};M(o("Options"),Z(t,n,s))}function se({room:t},e){let{table:s,address:n,roster:r}=e,i=e.sending("next","play",o("Start"),{primary:t.players>0||!!n.url,keys:T}),l=t.host.roster.filter(S=>!S.is_trial).length,c=l?y("{n} player","{n} players",l):o("Waiting for players…"),{options:u,format:p,hands:h,class_id:g}=t.host,x=()=>ee({...u,format:p,hands:h},s.game,!!g),$=r.seats(t),w=a`<div class="floor">${O($,1.7,"seats")}</div>`,f=o("This tournament takes up to about {n} minutes.",{n:t.tournament?.minutes??0});return{page:a`<div class="stage lobby">
    <section class="panel stack">${n.panel(t.code)}</section>
    <section class="arrivals">
      <div class="row spread">
        <h2 aria-live="polite">${c}</h2>
        <div class="row large-buttons">${[...te(t,e),i].map(v)}</div>
      </div>
      ${B(t.host,s.game)} ${t.teams?.length?tt(t,$):w}
      ${t.tournament?a`<p class="lead">${f}</p>`:m} ${s.remark??m}
      <div class="row">
        <a class="button" target="_blank" href="/join/${t.code}">
          ${d("door")}${o("Try it as a pupil")}
        </a>
        ${v(e.playersAction)}
        <button type="button" @click=${x}>${d("sliders")}${o("Options")}</button>
        ${L().map(v)}
      </div>
    </section>
  </div>`,shortcuts:[i,e.playersAction,...L()]}}function oe(){let t=document.querySelector(".lobby .floor");t?.scrollTo(0,t.scrollHeight)}function ne(t){return{wrong_value:o("A wrong answer"),wrong_cards:o("Not each card once"),wrong_step:o("A wrong step"),divide_by_zero:o("Divided by zero"),not_allowed:o("Against the rules"),unary_minus:o("A card made negative"),ambiguous:o("Needs brackets")}[t]??o("Could not be read")}function Te({reason:t,text:e,value:s,count:n},r){let i=s===null?null:xt(dt(s)),l=y("{n} got this","{n} got this",n);if(e&&i)return a`<button
      type="button"
      class="way"
      aria-pressed=${r.playback?.text===e}
      @click=${()=>r.playOut(e,1.2)}
    >
      ${d("close")}<span translate="no">${C(e)} = ${i}</span><small>${l}</small>
    </button>`;if(e)return a`<div class="way">
      ${d("close")}<span translate="no">${C(e)}</span>
      <small>${t==="wrong_value"?l:`${ne(t)} · ${l}`}</small>
    </div>`;let c=i?bt(o("Made {value}"),{value:i}):ne(t);return a`<div class="way">${d("close")}<span>${c}</span><small>${l}</small></div>`}function re(t,e){return a`<section class="ways">
    <ol tabindex="0" aria-label=${o("Wrong answers")}>
      ${t.map(s=>a`<li>${Te(s,e)}</li>`)}
    </ol>
  </section>`}var Le=16,ae=({stage:t,tables:e=[],worth:s})=>t==="final"||(!s||e.length===1)&&e.flat().length<=6;function ie(t,e,s){let n=t.slice(0,8).map(({face:r},i,l)=>a`<i .style=${`--turn: ${(i+.5)/l.length}turn`}>${k(r)}</i>`);return a`<div class="round-table ${e.length?"lit":""}">
    <span aria-hidden="true">${n}<b>${e.length?k(e[0].face):m}</b></span
    >${s}
  </div>`}function le(t){let{tables:e=[]}=t;if(ae(t))return lt(e.flat());let s=e.map(n=>ie(n,n.filter(r=>r.took)));return a`<div class="glance">${O(s,12)}</div>`}function Ne(t){let e=t.map(s=>{let n=Math.max(1,...s.map(c=>c.points)),r=s.filter(c=>c.points===n),i=r.map(c=>c.name).join(", "),l=a`<small
      ><bdi translate="no">${i}</bdi><b>${r.length?n:"–"}</b></small
    >`;return ie(s,r,t.length<=Le?l:m)});return a`<div class="floor">${O(e,2.6)}</div>`}function Pe(t){let e=n=>!!t[n]?.tables.length,s=({kind:n,tables:r},i)=>{let l=(t[i+1]?.tables??[]).flat().map(p=>p.name),c=({name:p,face:h,points:g})=>a`<li class=${l.includes(p)?"took":""}>
        ${k(h)}<bdi translate="no">${p}</bdi>${e(i+1)?a`<b>${g}</b>`:m}
      </li>`,u=p=>a`<ul>
        ${p.map(c)}
      </ul>`;return a`<section>
        <h3>${nt(n)}</h3>
        <div>${r.length?r.map(u):a`<p class="unknown">?</p>`}</div>
      </section>
      ${d("next")}`};return a`<div class="bracket">${t.map(s)}<span class="cup">${d("trophy")}</span></div>`}function ce(t){let{tables:e=[],bracket:s=[],comes_next:n}=t;if(s.some(i=>i.tables.length))return Pe(s);let r=n==="decider"?a`<p class="banner">${o("One more hand settles the tie.")}</p>`:m;return a`${r}${ae(t)?lt(e.flat(),"large"):Ne(e)}`}function me({comes_next:t}){return t==="champion"?o("Final scores"):t==="decider"?o("Decider"):t?o("Next: {stage}",{stage:nt(t,2)}):o("Next hand")}function ue({tables:t=[],worth:e}){let s=e?Jt(e):o("One more hand settles the tie."),n=t.filter(r=>r.some(i=>i.took)).length;return t.length===1?V(t[0],!e)??s:n?o("Taken at {n} of {total} tables",{n,total:t.length}):s}function mt({room:t,setup:e},{address:{url:s}}){let n=o("Make {target}",{target:e.rules.target}),r=s?`${Ct(s)}/join`:m;return{watching:!0,showsAllActions:!0,start:a`<span class="goal"><b>${n}</b><small>${P(t)}</small></span>`,end:a`<span class="goal wordy" translate="no"
      ><b>${Dt(t.code)}</b><small>${r}</small></span
    >`}}function Ee({solvers:t,solved:e,playing:s}){let n=i=>a`<svg class="animal ${i<e?"lit":"unlit"}" viewBox="0 0 64 64">
      <circle cx="32" cy="32" r="31" />
      <path d="m18 33 10 10 18-20" />
    </svg>`,r=Array.from({length:s},(i,l)=>t[l]?k(t[l]):n(l));return a`<div aria-hidden="true">${O(r,10)}</div>`}function Be({room:t},e){let s=e.sending("skip","shuffle",o("Skip hand")),n=o("Nobody's answer to this hand will count.");return t.host.solved>0||t.round===t.rounds?{...s,run:()=>E(s.label,n,s.run)}:e.guarded(s)}function pe(t,e){let{table:s,playersAction:n,finishAction:r}=e,i=e.guarded(e.sending("next","check",o("End round"))),l=Be(t,e);if(t.room.me){e.roster.actions=[l,r];let w=Ut(t,s);return{...w,actions:[...w.actions??[],...at(t,s),n,i]}}let{solved:c,playing:u}=t.room.host,{teams:p,tournament:h}=t.room,g=o("{solved} of {playing} have solved it",{solved:c,playing:u}),x=t.clock.running?h?ue(h):g:o("Paused"),$=p?Q(t.room):h&&le(h);return{...mt(t,e),isPaused:Kt(t),note:a`<b class="cheer">${x}</b>`,cover:t.deal?void 0:a`<b class="paused">${o("Your hand is on your own screen")}</b>`,extra:$??Ee(t.room.host),actions:[...at(t,s),l,n,...L(),r,{...i,primary:!0,keys:T}]}}var de=({top:t})=>!!t?.[0]?.names.length;function he({host:{roster:t}}){let e=t.filter(n=>!n.is_trial),s=(e.length?e:t).map(({face:n})=>k(n));return a`<div class="floor" aria-hidden="true">${O(s,4)}</div>`}function fe({room:t},e,s,n){let r=t.together&&!de(t)?he(t):qt(t,e.orderBefore),i=t.teams?Q(t):t.tournament?ce(t.tournament):r,l=[...t.teams?[e.playersAction]:[],...e.autoNext.actions];return{page:a`<section class="stage wall-scores">
    <h2 class="title">${P(t)}</h2>
    <div class="middle">${it(t.together,!1)}${i}</div>
    <div class="row large-buttons">${v(s)}${l.map(v)}${v(n)}</div>
  </section>`,shortcuts:[{...n,keys:T},{...s,keys:J}]}}function ge({room:t},e){let s=(u,p)=>{let h=()=>e.table.game.send({type:"play_again",same_hands:u});return v(e.guarded({name:"play_again",icon:"restart",label:p,primary:!u,run:h}))},n=a`<a class="button" href="/classes?id=${t.host.class_id}"
    >${o("Back to the class")}</a
  >`,r=t.together?.goal?m:a`<p class="banner">${o("Well played, everyone!")}</p>`,i=t.top&&de(t)?Ht(t.top):a`${r}${he(t)}`,l=a`<a class="button" target="_blank" href="/report/${t.host.id}/certificates"
    >${d("print")}${o("Certificates")}</a
  >`;return{page:a`<section class="stage wall-scores standings">
    <h2 class="title">${o("Final scores")}</h2>
    <div class="middle">${it(t.together,!0)}${zt(t)??i}</div>
    <div class="row">
      ${t.host.class_id?n:a`<a class="button" href="/class">${o("Your rooms")}</a>`}
      ${v(e.playersAction)}
      <a class="button" target="_blank" href="/report/${t.host.id}">${d("list")}${o("Report")}</a>
      ${t.tournament?l:m}
      ${t.host.hands?s(!0,o("Same hands again")):m}${s(!1,o("Play again"))}
    </div>
  </section>`,shortcuts:[e.playersAction]}}var et=t=>!!(t.top||t.together||t.teams||t.tournament)&&t.round<t.rounds;function ut({ways:t=[],room:e}){let{solved:s,playing:n}=e.host,r=t.length-Object.keys(e.counts??{}).length;if(!t.length)return o("This hand has no solution.");let i=r?y("{n} way is still undiscovered.","{n} ways are still undiscovered.",r):o("Every way was found!");return`${o("{solved} of {playing} solved it.",{solved:s,playing:n})} ${i}`}function Re(t,e){return Bt(t,e,{turn:n=>e.game.send({type:"turn",way:n}),badge:n=>{let r=t.room.counts?.[n],i=r?y("{n} found this","{n} found this",r):o("Nobody found this");return a`<small>${i}</small>`}})}function $e(t,e){let{room:s}=t,{table:n,showing:r}=e,i=s.round>=s.rounds,{tournament:l}=s,c=l?me(l):i?o("Final scores"):o("Next round"),u=e.guarded(e.sending("next","next",c,{primary:!0})),p=l?.tables?.length===1&&V(l.tables[0],!l.worth),h=p?a`<b class="winner">${p}</b>`:Gt(s),g=(N,b,R)=>({name:N,icon:b,label:R,run:()=>e.show(N)}),x=g("ways","cards",o("Ways"));if(r==="scores")return fe(t,e,x,u);let $={...g("scores","trophy",o("Scores")),primary:!0,once:!0},w={...g("mistakes","ban",o("Wrong answers")),disabled:!s.host.mistakes.length},f=et(s)?e.guarded($):u,{playback:_}=n,S=()=>_&&!_.isAtEnd?_.step(1):f.run();return{...mt(t,e),hidesClock:!0,plays:[],note:a`<span class="hint-line">${h}<span>${ut(t)}</span></span>`,extra:r==="ways"?Re(t,n):re(s.host.mistakes,n),actions:[e.sending("turn","search",o("Show a way"),{keys:["w"],disabled:!t.ways?.includes(null)}),{...r==="ways"?w:x,keys:["e"]},e.playersAction,...L(),e.finishAction,...e.autoNext.actions,f],shortcuts:[{...f,keys:T,run:S},{name:"backward",label:o("Back"),keys:J,run:()=>_?.step(-1)}]}}function be(t,{seat:e,name:s},n){let r=`seat-name-${e}`;return a`<form class="row ends" @submit=${l=>{l.preventDefault(),n({type:"rename",seat:e,name:gt(r).value})}}>
    <label class="grow">${t}<input id=${r} maxlength="24" autocomplete="off" value=${s} /></label>
    <button>${o("Rename")}</button>
  </form>`}function ye({id:t,options:e},s,{send:n,back:r}){let{seat:i,name:l,team:c,partners:u}=s,p=()=>E(o("Remove from the room"),o("{name} is out until you undo it. Meanwhile, anyone new waits for you to let them in.",{name:l}),()=>n({type:"remove",seat:i})),h=Array.from({length:e.teams},($,w)=>[w,z(w)]),g=$=>n({type:"set_team",seat:i,team:$}),x=a`<button type="button" @click=${()=>n({type:"stop_sharing",seat:i})}>
    ${o("Stop sharing")}
  </button>`;return a`${be(o("Name"),s,n)}
    ${u.map($=>be(o("Partner"),$,n))}${u.length?x:m}
    ${c===void 0?m:A(o("Team"),h,c,g)}
    ${s.is_trial?m:U(t,{seat:i,isLatest:!0})}
    <div class="row spread">
      <button type="button" @click=${r}>${d("previous")}${o("Players")}</button>
      <button type="button" @click=${p}>${d("bin")}${o("Remove from the room")}</button>
    </div>`}var st=class{isOpen=!1;actions=[];#e=null;#s="";#t;#o;constructor(e,s){this.#t=e,this.#o=s}open(e=null){this.isOpen||wt(()=>this.isOpen=!1),this.isOpen=!0,this.#e=e,this.#s="",this.draw(),F("dialog").querySelector("button")?.focus()}complain(e){this.#s=e,this.draw()}draw(){if(!this.isOpen)return;let{room:e}=this.#t.state,s=e.host.roster.find(({seat:i})=>i===this.#e),n=this.#s?a`<p class="problem" role="alert">${this.#s}</p>`:m;if(s){let i=ye(e.host,s,{send:l=>this.#n(l),back:()=>this.open()});return M(s.name,a`${i}${n}`)}let r=this.seats(e);M(o("Players"),a`${B(e.host,this.#t)}${this.#o.panel(e.code)}${this.switches(e)}
        <div class="row">
          ${this.actions.map(v)}<a
            class="button"
            target="_blank"
            href="/class?code=${e.code}&desk=1"
            >${o("Private view")}</a
          >
        </div>
        ${e.teams?.length?tt(e,r):a`<div class="names">${r}</div>`}
        ${Xt(e.host,this.#t)}${n}`)}#n(e){this.#s="",this.#t.send(e)}seats({host:e}){return e.roster.map(({seat:s,name:n,partners:r,face:i,is_here:l,is_trial:c})=>{let u=[n,...r.map(h=>h.name)].join(" & "),p=c?o("your trial"):l?"":o("away");return a`<button
        type="button"
        class=${l?"":"away"}
        data-seat=${s}
        title=${u}
        @click=${()=>this.open(s)}
      >
        ${k(i)}<bdi translate="no">${u}</bdi>${p?a`<small>${p}</small>`:m}
      </button>`})}switches({host:{options:e,format:s}}){let n=(r,i)=>K(i,!!e[r],l=>this.#t.send({type:"configure",option:r,on:l}));return a`<div class="fields">
      ${n("host_plays",o("I am playing too"))}
      ${n("typed_names",o("Players may type their names"))} ${n("locked",o("Lock the room"))}
      ${s==="room"?n("leaderboard",o("Show the leaderboard")):m}
      ${n("auto_next",o("Rounds go on by themselves"))}
    </div>`}};var Ce=700,Me={lobby:se,round:pe,reveal:$e,over:ge},D=class{showing="ways";orderBefore=[];#e=!1;#s=0;#t=!1;constructor(e,s){let n={opening:r=>(this.#t=!0,r?.mode==="room"?{type:"host",code:r.room.code}:e),scene:this.#i.bind(this),idle:()=>({page:this.table.remark?we(this.table.remark):j()}),secondPassed:()=>{this.table.game.state?.room.tournament?.claim&&this.table.draw()},keepsAwake:r=>!r.dismissed,arrived:this.#a.bind(this),refused:r=>this.roster.complain(r.message)};this.table=I(n,s),this.address=new Ft(()=>{s.aborted||(this.table.draw(),this.roster.draw())},s),this.autoNext=new X(this.table,s),this.roster=new st(this.table.game,this.address),this.showKnock=Vt(this.table.game,s),addEventListener("preference",()=>this.roster.draw(),{signal:s}),s.addEventListener("abort",()=>rt(!1))}get playersAction(){let{waiting:e}=this.table.game.state.room.host;return{name:"players",icon:e.length?"door":"people",label:e.length?ct(e.length):o("Players"),keys:["l"],run:()=>this.roster.open()}}get finishAction(){let{label:e,run:s}=this.table.sending("finish",{label:o("End game")}),n=o("The game ends now, with the scores as they stand.");return{name:"finish",icon:"flag",label:e,run:()=>E(e,n,s)}}sending(e,s,n,r){return this.table.sending(e,{icon:s,label:n,once:!0,...r})}guarded(e){return{...e,disabled:this.#e}}show(e){this.showing=e,e==="scores"&&this.#r(),e==="scores"?this.#o():this.autoNext.hold(),this.table.endPlayback(),this.table.draw()}#o(){let{room:e}=this.table.game.state;this.autoNext.stop(),e.host.goes_on&&this.autoNext.start(()=>{this.showing!=="scores"&&et(e)?this.show("scores"):this.table.game.send({type:"next"})})}#n(e){this.table.playOut(e,1.2),this.autoNext.ownPlayback=this.table.playback}#r(){this.#e=!0,clearTimeout(this.#s),this.#s=setTimeout(()=>{this.#e=!1,this.table.draw()},Ce)}#a(e,s){if(this.showKnock(e.dismissed||e.room.phase==="lobby"?[]:e.room.host.waiting),e.dismissed)return;let{phase:n,code:r,players:i,tournament:l}=e.room;if(q(`/class?code=${r}`),this.#t&&this.address.refresh(r),this.#t=!1,queueMicrotask(()=>this.roster.draw()),i>(s?.room.players??0)&&queueMicrotask(oe),e.room.host.goes_on!==s?.room.host.goes_on&&this.#o(),s&&s.room.phase!=="round"&&n!==s.room.phase&&(this.orderBefore=It(s.room)),n===s?.room.phase){let c=n==="reveal"&&pt(e,s);c&&this.table.playOut(c,1.2);return}this.showing="ways",s&&this.#r(),n==="reveal"&&$t(ut(e)),l?.winning_way?this.#n(l.winning_way):n==="reveal"&&l?.bracket&&!s&&et(e.room)&&(this.showing="scores"),n==="over"&&s&&Mt()}#i(e){let{phase:s,me:n}=e.room;return this.roster.actions=[],rt(!e.dismissed&&!(n&&s==="round")),e.dismissed?{page:we(o("This room has been deleted."))}:Me[s](e,this)}};function we(t){return a`<section class="panel stack hero narrow">
    <div>${t}</div>
    <a class="button primary large" href="/class">${o("Your rooms")}</a>
  </section>`}var ke={format:"room",rounds:5,seconds:60,scoring:"equal",write:!1,hints:!0,leaderboard:!0,typed_names:!1,host_plays:!1,locked:!1,auto_next:!1,title:"",by_group:!1,teams:0,claims:!1};function _e(){let{tournament:t,...e}=JSON.parse(kt("room-options")??"{}");return{...ke,format:e.teams?"teams":t?"tournament":"room",...e}}var De=()=>[{title:o("All together"),about:o("Every right answer fills the class's goal."),picture:G(["panda","lion","gecko"],"flag"),options:{}},{title:o("Race"),about:o("The first right answer takes the round."),picture:H([null,4,6],"bolt"),options:{scoring:"first",rounds:10,hints:!1}},{title:o("Many ways"),about:o("A point for each different way."),picture:H([2,4,8,10],"search"),options:{scoring:"ways",rounds:3,seconds:120}},{title:o("With friends"),about:o("You race too, and the rounds run by themselves."),picture:G(["otter","robin"],"trophy"),options:{scoring:"first",rounds:10,hints:!1,host_plays:!0,typed_names:!0,auto_next:!0}},{title:o("Teams"),about:o("Every member's answer counts. Devices can be shared."),picture:G(["lynx","koala","owl"],"flame"),options:{format:"teams",teams:4,rounds:5}},{title:o("Tournament"),about:o("Tables of four, a final and certificates."),picture:H([3,8,null],"trophy"),options:{format:"tournament",scoring:"first",rounds:5,hints:!1,auto_next:!0}}];function ve({format:t,scoring:e,host_plays:s}){return t==="room"?`${e} ${s}`:t}function xe(t,e){let s=De().map(({title:n,about:r,picture:i,options:l})=>{let c={...ke,title:t.title,...l},u=ve(c)===ve(t);return a`<button
      type="button"
      class="tile"
      aria-pressed=${u}
      @click=${()=>e({...t,...c})}
    >
      ${i}<span class="words"><b>${n}</b><span>${r}</span></span>
    </button>`});return a`<div class="tiles presets">${s}</div>`}function On(t){let e=new URLSearchParams(location.search);if(e.has("desk"))return Zt(e.get("code")??"",t);if(e.has("code"))return new D({type:"host",code:e.get("code")},t);let s={..._e(),title:"",setup:Pt("class-setup"),hands:e.get("hands")??""},n=null,r=[],i=e.get("class"),l=new AbortController;t.addEventListener("abort",()=>l.abort());let c=Nt(Tt(l.signal),f=>{n=f,$()}),u=f=>c({type:"rooms",delete:f}),p=()=>c({type:"rooms"});function h(){l.abort(),history.pushState(null,"","/class"),new D({type:"host",...s,class:i},t)}function g(f){s=f,_t("room-options",JSON.stringify({...s,setup:void 0,hands:void 0})),$()}function x(){let f=[...r.map(({id:_,name:S})=>[_,S]),[null,o("No class")]];return A(o("For"),f,i,_=>{i=_,$()})}function $(){let f=s.hands?y("{n} hand","{n} hands",s.hands.split("_").length):y("{n} round","{n} rounds",s.rounds),_=y("{n} hand a stage","{n} hands a stage",s.rounds),S=[s.format==="tournament"?_:f,s.seconds?W(s.seconds):o("No limit"),Y(s.setup)],N=n?.type==="error"||!!n?.rooms.length;Lt(a`<section class="stage opening">
        <h2 class="title">${o("Live room")}</h2>
        ${xe(s,g)} ${r.length?x():m}
        <button type="button" class="primary large go" @click=${h}>
          ${d("people")}${o("Open a room")}
        </button>
        <details class="panel">
          <summary>${o("Options")} <span class="soft">· ${S.join(" · ")}</span></summary>
          <div class="stack">${Z(s,g,!!i)}</div>
        </details>
        ${N?jt(n,{remove:u,refresh:p}):m}
      </section>`)}$(),p();let w=e.get("played");w&&(q("/class"),Yt(w,{changed:p})),"teacher"in document.body.dataset&&Rt({type:"classes"},l.signal).then(f=>{f.type==="classes"&&({classes:r}=f),$()})}export{On as open};
