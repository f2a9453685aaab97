import{a as as,b as is,c as ls,d as cs,e as ms,f as gt,g as st,h as et,i as ps,j as $t,k as ot,l as us,m as ds}from"./chunk-YOR4C5U7.js";import{a as M,b as os,d as ns,e as rs}from"./chunk-BUR6W7SC.js";import{e as ss,f as L,g as Z,h as tt,i as B,j as es,k as ft}from"./chunk-X67TPKHU.js";import"./chunk-FAOSQ7WQ.js";import"./chunk-W4IV36YJ.js";import{a as Xt}from"./chunk-3PPP364J.js";import{b as C}from"./chunk-C6NFL5M3.js";import{a as ts}from"./chunk-MMTG3L6J.js";import{a as Zt,c as ht,d as R}from"./chunk-GWZXGHB2.js";import{a as Jt}from"./chunk-NCSF3B4Z.js";import{a as Vt}from"./chunk-YV4K3JNB.js";import"./chunk-5A2GEFH6.js";import{a as Qt}from"./chunk-NZ45VKR6.js";import"./chunk-TN7GYOF4.js";import"./chunk-XLDZNFHP.js";import{c as It}from"./chunk-A2FZXGEE.js";import{a as jt,b as A,c as z}from"./chunk-UORJK2UX.js";import{a as V,b as dt}from"./chunk-6LZ5BU4O.js";import"./chunk-4737SNT5.js";import{a as _}from"./chunk-4LWO7LHQ.js";import{$ as Dt,$a as Ut,C as Pt,D as Nt,F as Bt,Ha as U,Ia as qt,J as i,L as m,M as Et,N as q,O as Ct,Q as g,R as Rt,Ra as Ht,Sa as J,Ta as ut,V as o,Va as Q,W as Mt,X as b,Z as W,_ as H,_a as Gt,ba as K,ca as G,da as Ft,db as zt,ea as Wt,f as _t,gb as X,h as xt,i as St,j as E,ja as Kt,s as At,t as Ot,u as Tt,v as Lt,va as Yt,ya as x}from"./chunk-E4XEAXZ2.js";function hs({seat:t,name:s,face:e,wants_taken_name:n},r){let a=(c,p,u)=>x({name:c,label:p,once:!0,run:()=>r.send({type:c,seat:t}),...u}),l=i`<b><bdi translate="no">${s}</bdi></b>`;return n?i`<li class="asking">
    ${_(e)}<span class="grow">${l}<small>${o("On a new device?")}</small></span>
    ${a("let_in",o("Yes"),{icon:"check",primary:!0})}${a("remove",o("No"))}
  </li>`:i`<li>
      <span class="grow">${l}</span>
      ${a("let_in",o("Let in"),{icon:"check"})}${a("remove",o("Turn away"))}
    </li>`}var I=t=>t.filter(s=>!s.wants_taken_name);function D(t,s){if(!t.length)return m;let e=i`<button type="button" @click=${()=>s.send({type:"let_in"})}>
    ${o("Let them all in")}
  </button>`;return i`<section class="door">
    <div class="row spread">
      <b role="status">${wt(t.length)}</b
      >${I(t).length>1?e:m}
    </div>
    <ul class="rows">
      ${t.map(n=>hs(n,s))}
    </ul>
  </section>`}function fs(t,s){let e=document.createElement("div");return e.setAttribute("aria-live","polite"),q("table").before(e),s.addEventListener("abort",()=>e.remove()),n=>{let r=n.find(l=>l.wants_taken_name),a=r&&i`<div class="panel knock">
        <ul class="rows">
          ${hs(r,t)}
        </ul>
      </div>`;Et(a??m,e)}}var wt=t=>b("{n} waiting to join","{n} waiting to join",t),Y=({roster:t})=>t.filter(s=>s.had_tapped);function nt(t){let s=({seat:n,name:r,face:a,had_tapped:l})=>i`<li class="asking">
      ${_(a)}<span class="grow"
        ><b><bdi translate="no">${r}</bdi></b
        ><small>${o("Had tapped the name {name}",{name:l??""})}</small></span
      >
      ${M(t.id,{seat:n,isLatest:!0})}
    </li>`,e=Y(t).map(s);return e.length?i`<section class="door">
        <ul class="rows">
          ${e}
        </ul>
      </section>`:m}function gs({removed:t},s){if(!t.length)return m;let e=({seat:n,name:r})=>i`<li>
      <span class="grow"><bdi translate="no">${r}</bdi></span>
      <button type="button" @click=${()=>s.send({type:"let_in",seat:n})}>
        ${g("undo")}${o("Let back in")}
      </button>
    </li>`;return i`<details>
    <summary>${b("{n} removed","{n} removed",t.length)}</summary>
    <ul class="rows">
      ${t.map(e)}
    </ul>
  </details>`}function $s(t){return{wrong_value:o("A wrong answer"),wrong_cards:o("Not each card once"),wrong_step:o("A wrong step"),divide_by_zero:o("Divided by zero"),not_allowed:o("Against the rules"),unary_minus:o("A card made negative"),ambiguous:o("Needs brackets")}[t]??o("Could not be read")}var yt=(t,s)=>It(Bt(Nt(t),s).written??t);function Ys({reason:t,text:s,value:e,count:n,slip:r},a){let l=e===null?null:yt(e,a.game.state?.deal?.cards??[]),c=b("{n} got this","{n} got this",n),p=r?`${rs(r)} · ${c}`:c;if(s&&l)return i`<button
      type="button"
      class="way"
      aria-pressed=${a.playback?.text===s}
      @click=${()=>a.playOut(s,1.2)}
    >
      ${g("close")}<span translate="no">${W(s)} = ${l}</span><small>${p}</small>
    </button>`;if(s)return i`<div class="way">
      ${g("close")}<span translate="no">${W(s)}</span>
      <small>${t==="wrong_value"||r?p:`${$s(t)} · ${p}`}</small>
    </div>`;let u=l?Mt(o("Made {value}"),{value:l}):$s(t);return i`<div class="way">${g("close")}<span>${u}</span><small>${p}</small></div>`}function ws(t,s){return i`<section class="ways">
    <ol tabindex="0" aria-label=${o("Wrong answers")}>
      ${t.map(e=>i`<li>${Ys(e,s)}</li>`)}
    </ol>
  </section>`}function js(t,s,e){let{name:n,face:r,cards:a,plays:l,tried:c,hints:p,ms:u}=t,h=u===null?Xt(a,l):[],$=c.map(({text:k,value:w})=>i`<li>${g("close")}${W(k)}${w?i` = ${yt(w,a)}`:""}</li>`),v=[u!==null&&Dt(u),p&&o("Hints: {n}",{n:p})].filter(Boolean);return i`<li>
    ${_(r)}
    <span class="grow"
      ><b><bdi translate="no">${n}</bdi></b
      ><small>${v.join(" · ")}</small></span
    >
    ${Vt(t,e)}
    ${$.length||h.length?i`<ul class="tried" translate="no">
            ${$}${h}
          </ul>`:m}
  </li>`}function qs({room:t},s){let{waiting:e}=t.host,r=[["stuck",o("Stuck")],["working",o("Working")],["solved",o("Solved")],["away",o("Away")]].map(([a,l])=>{let c=t.host.desk?.filter(u=>u.status===a)??[],p=i`<section class="panel" data-status-of=${a}>
      <h3>${l} · ${c.length}</h3>
      <ul class="rows">
        ${c.map(js)}
      </ul>
    </section>`;return c.length?p:m});return i`<div class="stack">
    <div class="row spread">
      <h2>${o("Private view")} · ${t.round?R(t):o("Waiting for players…")}</h2>
      ${t.players?M(t.host.id,{isLatest:!0}):m}
    </div>
    ${e.length?i`<div class="panel">${D(e,s)}</div>`:m}
    ${Y(t.host).length?i`<div class="panel">${nt(t.host)}</div>`:m}
    <div class="columns">${r}</div>
  </div>`}function ys(t,s){let e="",n=Q({opening:()=>({type:"host",code:t,at_desk:!0}),idle:()=>({page:e?ut(e):J()}),refused:(r,a)=>{e=r.message,a?.type==="host"&&(n.game.state=null,G())},keepsAwake:()=>!0,scene:r=>({page:r.dismissed?ut(o("This room has been deleted.")):qs(r,n.game)})},s)}var Hs=7,Gs=2,Us=200,rt=class{ownPlayback=null;#t=0;#e=0;#s;#o;constructor(s,e,n){this.#s=s,this.#o=e,n.addEventListener("abort",()=>this.follow(null))}follow(s){if(clearInterval(this.#e),this.#t=0,s===null)return;let e=performance.now()+s,n=()=>Math.max(1,Math.ceil((e-performance.now())/1e3));this.#t=n(),this.#e=setInterval(()=>this.#n(n()),Us)}#n(s){let{playback:e}=this.#s;if(Wt()&&s<=Gs||e&&e!==this.ownPlayback)return this.hold();s!==this.#t&&(this.#t=s,s<=Hs&&this.#o(),this.#s.draw())}hold(){this.#t&&(this.follow(null),this.#s.game.send({type:"hold"}))}get actions(){let s=()=>this.hold(),e=o("Hold ({n})",{n:this.#t});return this.#t?[{name:"hold",icon:"pause",label:e,keys:["p","b","."],run:s}]:[]}};function O(t,s,e=""){let n=Math.max(1,Math.round(Math.sqrt(t.length/s))),r=Math.max(1,Math.ceil(t.length/n)),a=t.length>60?"throng":"";return i`<ul class="crowd ${e} ${a}" .style=${`--columns: ${r}; --rows: ${n}`}>
    ${t.map(l=>i`<li>${l}</li>`)}
  </ul>`}var bt={format:"room",rounds:5,seconds:60,scoring:"equal",write:!1,hints:!0,leaderboard:!0,typed_names:!1,host_plays:!1,locked:!1,auto_next:!1,title:"",by_group:!1,teams:0,claims:!1};function vs(){let{tournament:t,...s}=JSON.parse(Tt("room-options")??"{}");return{...bt,format:s.teams?"teams":t?"tournament":"room",...s}}var zs=()=>[{title:o("All together"),about:o("Every right answer fills the class's goal."),picture:dt(["panda","lion","gecko"],"flag"),options:{}},{title:o("Race"),about:o("The first right answer takes the round."),picture:V([null,4,6],"bolt"),options:{scoring:"first",rounds:10,hints:!1}},{title:o("Many ways"),about:o("A point for each different way."),picture:V([2,4,8,10],"search"),options:{scoring:"ways",rounds:3,seconds:120}},{title:o("Teams"),about:o("Every member's answer counts. Devices can be shared."),picture:dt(["lynx","koala","owl"],"flame"),options:{format:"teams",teams:4,rounds:5}},{title:o("Tournament"),about:o("Tables of four, a final and certificates."),picture:V([3,8,null],"trophy"),options:{format:"tournament",scoring:"first",rounds:5,hints:!1,auto_next:!0}}],at=t=>E(t.setup)&&t.scoring==="equal"?{...t,seconds:null}:t;function it(t,s){return E(s)===E(t.setup)?{...t,setup:s}:at({...t,setup:s,seconds:t.seconds??bt.seconds})}function bs({format:t,scoring:s}){return t==="room"?s:t}function ks(t,s){let e=zs().map(({title:n,about:r,picture:a,options:l})=>{let c={...bt,title:t.title,...l},p=bs(c)===bs(t);return i`<button
      type="button"
      class="tile"
      aria-pressed=${p}
      @click=${()=>s(at({...t,...c}))}
    >
      ${a}<span class="words"><b>${n}</b><span>${r}</span></span>
    </button>`});return i`<div class="tiles presets">${e}</div>`}function lt(t,s,{hasClass:e,hasTiles:n}){let{setup:r,hands:a,teams:l}=t,c=t.format==="tournament",p=f=>N=>s({...t,[f]:N}),u=(f,N)=>z(N,t[f],p(f)),h=[["equal",o("All together")],["first",o("Race")],["ways",o("Many ways")]],$=[30,60,120,300].map(f=>[f,H(f)]),v=[3,5,10,15,20].map(f=>[f,f]),k=c?o("Hands in each stage"):o("Rounds"),w=[2,3,4,5,6].map(f=>[f,f]),y=h.filter(([f])=>!l||f!=="first"),T=l||!(c||n),d=e&&!a&&!c&&!(l&&t.scoring==="ways"),S=a?b("{n} hand","{n} hands",a.split("_").length):o("Your own hands"),P=()=>Ut(r,"class-setup",f=>s(it(t,f)),{auto:o("Mixed"),tricks:!0}),F=f=>p("title")(jt(f).value);return i`<label
      >${o("Title")}<input maxlength="60" autocomplete="off" .value=${t.title} @change=${F}
    /></label>
    <div class="row">
      <button type="button" @click=${P}>${g("sliders")}${U(r)}</button>
      <button type="button" @click=${()=>ss(a,r,p("hands"))}>
        ${g("list")}${S}
      </button>
    </div>
    ${l?A(o("Teams"),w,l,p("teams")):m}
    ${a&&!c?m:A(k,v,t.rounds,p("rounds"))}
    ${A(o("Time for a round"),[...$,[null,o("No limit")]],t.seconds,p("seconds"))}
    ${T?A(o("Game"),y,t.scoring,p("scoring")):m}
    <div class="fields">
      ${c?u("claims",o("Claim the hand before playing it")):u("hints",o("Hints"))}
      ${l||c?m:u("leaderboard",o("Show the leaderboard"))}
      ${u("write",o("Pupils write the whole answer"))}
      ${e?m:u("typed_names",o("Players may type their names"))}
      ${e?m:u("host_plays",o("I am playing too"))}
      ${u("auto_next",o("Rounds go on by themselves"))}
      ${d?u("by_group",o("Each group at its own level")):m}
    </div>`}function _s({teams:t,players:s},e){if(!t)return[];let n=t.length?o("Shuffle the teams"):o("Deal the teams");return[e.sending("shuffle","shuffle",n,{disabled:!s})]}function ct({teams:t=[],host:s},e){let n=l=>i`<section data-colour=${l}>
      <h3>${st(l)}</h3>
      <div class="names">${e.filter((c,p)=>s.roster[p].team===l)}</div>
    </section>`,r=[...t.keys()].map(l=>s.roster.filter(c=>c.team===l).length),a=`--teams: ${t.length}; --members: ${Math.max(1,...r)}`;return i`<div class="team-columns" .style=${a}>${[...t.keys()].map(n)}</div>`}function xs(t,s,e){let n=({format:r,...a})=>{s.send({type:"replan",options:a}),xs({format:r,...a},s,e)};K(o("Options"),lt(t,n,{hasClass:e}))}function Ss({room:t},s){let{table:e,address:n,roster:r}=s,a=s.sending("next","play",o("Start"),{primary:t.players>0||!!n.url,keys:L}),l=t.host.roster.filter(d=>!d.is_trial).length,c=l?b("{n} player","{n} players",l):o("Waiting for players…"),{options:p,format:u,hands:h,class_id:$}=t.host,v=()=>xs({...p,format:u,hands:h},e.game,!!$),k=r.seats(t),w=i`<div class="floor">${O(k,1.7,"seats")}</div>`,y=o("This tournament takes up to about {n} minutes.",{n:t.tournament?.minutes??0});return{page:i`<div class="stage lobby">
    <section class="panel stack">${n.panel(t.code)}</section>
    <section class="arrivals">
      <div class="row spread">
        <h2 aria-live="polite">${c}</h2>
        <div class="row large-buttons">${[..._s(t,s),a].map(x)}</div>
      </div>
      ${D(I(t.host.waiting),e.game)}
      ${t.teams?.length?ct(t,k):w}
      ${t.tournament?i`<p class="lead">${y}</p>`:m} ${e.remark??m}
      <div class="row">
        <a class="button" target="_blank" href="/join/${t.code}">
          ${g("door")}${o("Try it as a pupil")}
        </a>
        ${x(s.playersAction)}
        <button type="button" @click=${v}>${g("sliders")}${o("Options")}</button>
        ${B().map(x)}
      </div>
    </section>
  </div>`,shortcuts:[a,s.playersAction,...B()]}}function As(){let t=document.querySelector(".lobby .floor");t?.scrollTo(0,t.scrollHeight)}var Js=16,Os=({stage:t,tables:s=[],worth:e})=>t==="final"||(!e||s.length===1)&&s.flat().length<=6;function Ts(t,s,e){let n=t.slice(0,8).map(({face:r},a,l)=>i`<i .style=${`--turn: ${(a+.5)/l.length}turn`}>${_(r)}</i>`);return i`<div class="round-table ${s.length?"lit":""}">
    <span aria-hidden="true">${n}<b>${s.length?_(s[0].face):m}</b></span
    >${e}
  </div>`}function Ls(t){let{tables:s=[]}=t;if(Os(t))return $t(s.flat());let e=s.map(n=>Ts(n,n.filter(r=>r.took)));return i`<div class="glance">${O(e,12)}</div>`}function Qs(t){let s=t.map(e=>{let n=Math.max(1,...e.map(c=>c.points)),r=e.filter(c=>c.points===n),a=r.map(c=>c.name).join(", "),l=i`<small
      ><bdi translate="no">${a}</bdi><b>${r.length?n:"–"}</b></small
    >`;return Ts(e,r,t.length<=Js?l:m)});return i`<div class="floor">${O(s,2.6)}</div>`}function Vs(t){let s=n=>!!t[n]?.tables.length,e=({kind:n,tables:r},a)=>{let l=(t[a+1]?.tables??[]).flat().map(u=>u.name),c=({name:u,face:h,points:$})=>i`<li class=${l.includes(u)?"took":""}>
        ${_(h)}<bdi translate="no">${u}</bdi>${s(a+1)?i`<b>${$}</b>`:m}
      </li>`,p=u=>i`<ul>
        ${u.map(c)}
      </ul>`;return i`<section>
        <h3>${ht(n)}</h3>
        <div>${r.length?r.map(p):i`<p class="unknown">?</p>`}</div>
      </section>
      ${g("next")}`};return i`<div class="bracket">${t.map(e)}<span class="cup">${g("trophy")}</span></div>`}function Ps(t){let{tables:s=[],bracket:e=[],comes_next:n}=t;if(e.some(a=>a.tables.length))return Vs(e);let r=n==="decider"?i`<p class="banner">${o("One more hand settles the tie.")}</p>`:m;return i`${r}${Os(t)?$t(s.flat(),"large"):Qs(s)}`}function Ns({comes_next:t}){return t==="champion"?o("Final scores"):t==="decider"?o("Decider"):t?o("Next: {stage}",{stage:ht(t,2)}):o("Next hand")}function Bs({tables:t=[],worth:s}){let e=s?ps(s):o("One more hand settles the tie."),n=t.filter(r=>r.some(a=>a.took)).length;return t.length===1?ot(t[0],!s)??e:n?o("Taken at {n} of {total} tables",{n,total:t.length}):e}function vt({room:t,deal:s,setup:e,clock:n},{address:{url:r}}){let a=!s&&Yt.goal?.(e)||o("Make {target}",{target:(s??e).rules.target}),l=r?`${Jt(r)}/join`:m;return{watching:!0,hidesClock:E(e)&&n.remaining_ms===null,showsAllActions:!0,start:i`<span class="goal"><b>${a}</b><small>${R(t)}</small></span>`,end:i`<span class="goal wordy" translate="no"
      ><b>${Zt(t.code)}</b><small>${l}</small></span
    >`}}function Xs({solvers:t,solved:s,playing:e}){let n=a=>i`<svg class="animal ${a<s?"lit":"unlit"}" viewBox="0 0 64 64">
      <circle cx="32" cy="32" r="31" />
      <path d="m18 33 10 10 18-20" />
    </svg>`,r=Array.from({length:e},(a,l)=>t[l]?_(t[l]):n(l));return i`<div aria-hidden="true">${O(r,10)}</div>`}function Zs({room:t},s){let e=s.sending("skip","shuffle",o("Skip hand")),n=o("Nobody's answer to this hand will count.");return t.host.solved>0||t.round===t.rounds?{...e,run:()=>C(e.label,n,e.run)}:s.guarded(e)}function Es(t,s){let{table:e,playersAction:n,finishAction:r}=s,a=s.guarded(s.sending("next","check",o("End round"))),l=Zs(t,s);if(t.room.me){s.roster.actions=[l,r];let w=us(t,e);return{...w,actions:[...w.actions??[],...ft(t,e),n,a]}}let{solved:c,playing:p}=t.room.host,{teams:u,tournament:h}=t.room,$=o("{solved} of {playing} have solved it",{solved:c,playing:p}),v=t.clock.running?h?Bs(h):$:o("Paused"),k=u?et(t.room):h&&Ls(h);return{...vt(t,s),isPaused:es(t),note:i`<b class="cheer">${v}</b>`,cover:t.deal?void 0:i`<b class="paused">${o("Your hand is on your own screen")}</b>`,extra:k??Xs(t.room.host),actions:[...ft(t,e),l,n,...B(),r,{...a,primary:!0,keys:L}]}}var Cs=({top:t})=>!!t?.[0]?.names.length;function Rs({host:{roster:t}}){let s=t.filter(n=>!n.is_trial),e=(s.length?s:t).map(({face:n})=>_(n));return i`<div class="floor" aria-hidden="true">${O(e,4)}</div>`}function Ms({room:t},s,e,n){let r=t.together&&!Cs(t)?Rs(t):ls(t,s.orderBefore),a=t.teams?et(t):t.tournament?Ps(t.tournament):r,l=[s.playersAction,...s.autoNext.actions];return{page:i`<section class="stage wall-scores">
    <h2 class="title">${R(t)}</h2>
    <div class="middle">${gt(t.together,!1)}${a}</div>
    <div class="row large-buttons">${x(e)}${l.map(x)}${x(n)}</div>
  </section>`,shortcuts:[{...n,keys:L},{...e,keys:Z},...l]}}function Ds({room:t},s){let e=(p,u)=>{let h=()=>s.table.game.send({type:"play_again",same_hands:p});return x(s.guarded({name:"play_again",icon:"restart",label:u,primary:!p,run:h}))},n=i`<a class="button" href="/classes?id=${t.host.class_id}"
    >${o("Back to the class")}</a
  >`,r=t.together?.goal?m:i`<p class="banner">${o("Well played, everyone!")}</p>`,a=t.top&&Cs(t)?cs(t.top):i`${r}${Rs(t)}`,l=i`<a class="button" target="_blank" href="/report/${t.host.id}/certificates"
    >${g("print")}${o("Certificates")}</a
  >`;return{page:i`<section class="stage wall-scores standings">
    <h2 class="title">${o("Final scores")}</h2>
    <div class="middle">${gt(t.together,!0)}${ds(t)??a}</div>
    <div class="row">
      ${t.host.class_id?n:i`<a class="button" href="/class">${o("Your rooms")}</a>`}
      ${x(s.playersAction)}
      <a class="button" target="_blank" href="/report/${t.host.id}">${g("list")}${o("Report")}</a>
      ${t.tournament?l:m}
      ${t.host.hands?e(!0,o("Same hands again")):m}${e(!1,o("Play again"))}
    </div>
  </section>`,shortcuts:[s.playersAction]}}var mt=t=>!!(t.top||t.together||t.teams||t.tournament)&&t.round<t.rounds;function kt({ways:t=[],room:s}){let{solved:e,playing:n}=s.host,r=t.length-Object.keys(s.counts??{}).length;if(!t.length)return o("This hand has no solution.");let a=r?b("{n} way is still undiscovered.","{n} ways are still undiscovered.",r):o("Every way was found!");return`${o("{solved} of {playing} solved it.",{solved:e,playing:n})} ${a}`}function te(t,s){return zt(t,s,{turn:n=>s.game.send({type:"turn",way:n}),badge:n=>{let r=t.room.counts?.[n],a=r?b("{n} found this","{n} found this",r):o("Nobody found this");return i`<small>${a}</small>`}})}function Fs(t,s){let{room:e}=t,{table:n,showing:r}=s,a=e.round>=e.rounds,{tournament:l}=e,c=l?Ns(l):a?o("Final scores"):o("Next round"),p=s.guarded(s.sending("next","next",c,{primary:!0})),u=l?.tables?.length===1&&ot(l.tables[0],!l.worth),h=u?i`<b class="winner">${u}</b>`:ms(e),$=(d,S,P)=>({name:d,icon:S,label:P,run:()=>s.show(d)}),v=$("ways","cards",o("Ways"));if(r==="scores")return Ms(t,s,v,p);let k={...$("scores","trophy",o("Scores")),primary:!0,once:!0},w={...$("mistakes","ban",o("Wrong answers")),disabled:!e.host.mistakes.length},{playback:y}=n,T=y&&!y.isAtEnd?qt(y):mt(e)?s.guarded(k):p;return{...vt(t,s),hidesClock:!0,leadsPlayback:!0,plays:[],note:i`<span class="hint-line">${h}<span>${kt(t)}</span></span>`,extra:r==="ways"?te(t,n):ws(e.host.mistakes,n),actions:[s.sending("turn","search",o("Show a way"),{keys:["w"],disabled:!t.ways?.includes(null)}),{...r==="ways"?w:v,keys:["e"]},s.playersAction,...[...B(),s.finishAction].map(d=>({...d,rare:!!y})),...s.autoNext.actions,T],shortcuts:[{...T,keys:L},{name:"backward",label:o("Back"),keys:Z,run:()=>y?.step(-1)}]}}function Ws(t,{seat:s,name:e},n){let r=`seat-name-${s}`;return i`<form class="row ends" @submit=${l=>{l.preventDefault(),n({type:"rename",seat:s,name:Ct(r).value})}}>
    <label class="grow">${t}<input id=${r} maxlength="24" autocomplete="off" value=${e} /></label>
    <button>${o("Rename")}</button>
  </form>`}function Ks({id:t,options:s},e,{send:n,back:r}){let{seat:a,name:l,team:c,partners:p}=e,u=()=>C(o("Remove from the room"),o("{name} is out until you undo it. Meanwhile, anyone new waits for you to let them in.",{name:l}),()=>n({type:"remove",seat:a})),h=Array.from({length:s.teams},(w,y)=>[y,st(y)]),$=w=>n({type:"set_team",seat:a,team:w}),v=i`<button type="button" @click=${()=>n({type:"stop_sharing",seat:a})}>
    ${o("Stop sharing")}
  </button>`,k=p.length?void 0:a;return i`${Ws(o("Name"),e,n)}
    ${p.map(w=>Ws(o("Partner"),w,n))}${p.length?v:m}
    ${c===void 0?m:A(o("Team"),h,c,$)}
    ${e.is_trial?m:M(t,{seat:k,isLatest:!0})}
    <div class="row spread">
      <button type="button" @click=${r}>${g("previous")}${o("Players")}</button>
      <button type="button" @click=${u}>${g("bin")}${o("Remove from the room")}</button>
    </div>`}var pt=class{isOpen=!1;actions=[];#t=null;#e="";#s;#o;constructor(s,e){this.#s=s,this.#o=e}open(s=null){this.isOpen||Ft(()=>this.isOpen=!1),this.isOpen=!0,this.#t=s,this.#e="",this.draw(),q("dialog").querySelector("button")?.focus()}complain(s){this.#e=s,this.draw()}draw(){if(!this.isOpen)return;let{room:s}=this.#s.state,e=s.host.roster.find(({seat:a})=>a===this.#t),n=this.#e?i`<p class="problem" role="alert">${this.#e}</p>`:m;if(e){let a=Ks(s.host,e,{send:l=>this.#n(l),back:()=>this.open()});return K(e.name,i`${a}${n}`)}let r=this.seats(s);K(o("Players"),i`${D(s.host.waiting,this.#s)}${nt(s.host)}
        ${this.#o.panel(s.code)}${this.switches(s)}
        <div class="row">
          ${this.actions.map(x)}<a
            class="button"
            target="_blank"
            href="/class?code=${s.code}&desk=1"
            >${o("Private view")}</a
          >
        </div>
        ${s.teams?.length?ct(s,r):i`<div class="names">${r}</div>`}
        ${gs(s.host,this.#s)}${n}`)}#n(s){this.#e="",this.#s.send(s)}seats({host:s}){return s.roster.map(({seat:e,name:n,partners:r,face:a,is_here:l,is_trial:c})=>{let p=[n,...r.map(h=>h.name)].join(" & "),u=c?o("your trial"):l?"":o("away");return i`<button
        type="button"
        class=${l?"":"away"}
        data-seat=${e}
        title=${p}
        @click=${()=>this.open(e)}
      >
        ${_(a)}${as(p)}${u?i`<small>${u}</small>`:m}
      </button>`})}switches({host:{options:s,format:e,class_id:n}}){let r=(a,l)=>z(l,!!s[a],c=>this.#s.send({type:"configure",option:a,on:c}));return i`<div class="fields">
      ${n&&!s.host_plays?m:r("host_plays",o("I am playing too"))}
      ${n&&!s.typed_names?m:r("typed_names",o("Players may type their names"))}
      ${r("locked",o("Lock the room"))}
      ${e==="room"?r("leaderboard",o("Show the leaderboard")):m}
      ${r("auto_next",o("Rounds go on by themselves"))}
    </div>`}};var se=700,ee={lobby:Ss,round:Es,reveal:Fs,over:Ds},j=class{showing="ways";orderBefore=[];#t="";#e=!1;#s=0;#o=!1;constructor(s,e){let n={opening:()=>(this.#o=!0,this.#t?{type:"host",code:this.#t}:s),scene:this.#c.bind(this),idle:()=>({page:this.table.remark?Is(this.table.remark):J()}),secondPassed:()=>{this.table.game.state?.room.tournament?.claim&&this.table.draw()},keepsAwake:r=>!r.dismissed,arrived:this.#l.bind(this),refused:(r,a)=>{if(a?.type!=="host")return this.roster.complain(r.message);this.table.game.state=null,this.#r()}};this.table=Q(n,e),this.address=new ts(()=>{e.aborted||(this.table.draw(),this.roster.draw())},e),this.autoNext=new rt(this.table,()=>this.#n(),e),this.roster=new pt(this.table.game,this.address),this.showKnock=fs(this.table.game,e),addEventListener("preference",()=>this.roster.draw(),{signal:e}),e.addEventListener("abort",()=>tt(!1))}get playersAction(){let{host:s}=this.table.game.state.room,[e,n]=[I(s.waiting).length,Y(s).length],r=b("{n} name to check","{n} names to check",n);return{name:"players",icon:e?"door":n?"help":"people",label:e?wt(e):n?r:o("Players"),keys:["l"],run:()=>this.roster.open()}}get finishAction(){let{label:s,run:e}=this.table.sending("finish",{label:o("End game")}),n=o("The game ends now, with the scores as they stand.");return{name:"finish",icon:"flag",label:s,run:()=>C(s,n,e)}}sending(s,e,n,r){return this.table.sending(s,{icon:e,label:n,once:!0,...r})}guarded(s){return{...s,disabled:this.#e}}show(s){this.showing=s,s==="scores"?this.#a():this.autoNext.hold(),this.table.endPlayback(),this.table.draw()}#n(){let{room:s}=this.table.game.state;this.showing!=="scores"&&mt(s)&&this.show("scores")}#r(){G(),this.showKnock([]),this.autoNext.follow(null),tt(!1)}#i(s){this.table.playOut(s,1.2),this.autoNext.ownPlayback=this.table.playback}#a(){this.#e=!0,clearTimeout(this.#s),this.#s=setTimeout(()=>{this.#e=!1,this.table.draw()},se)}#l(s,e){if(s.dismissed)return this.#r();this.showKnock(s.room.host.waiting);let{phase:n,code:r,players:a,tournament:l}=s.room;if(this.#t=r,X(`/class?code=${r}`),this.#o&&this.address.refresh(r),this.#o=!1,queueMicrotask(()=>this.roster.draw()),a>(e?.room.players??0)&&queueMicrotask(As),this.autoNext.follow(s.room.host.goes_on_in_ms),e&&e.room.phase!=="round"&&n!==e.room.phase&&(this.orderBefore=is(e.room)),n===e?.room.phase){let c=n==="reveal"&&Pt(s,e);c&&this.table.playOut(c,1.2);return}this.showing="ways",e&&this.#a(),n==="reveal"&&Rt(kt(s)),l?.winning_way?this.#i(l.winning_way):n==="reveal"&&l?.bracket&&!e&&mt(s.room)&&(this.showing="scores"),n==="over"&&e&&Qt()}#c(s){let{phase:e,me:n}=s.room;return this.roster.actions=[],tt(!s.dismissed&&!(n&&e==="round")),s.dismissed?{page:Is(o("This room has been deleted."))}:ee[e](s,this)}};function Is(t){return i`<section class="panel stack hero narrow">
    <div>${t}</div>
    <a class="button primary large" href="/class">${o("Your rooms")}</a>
  </section>`}function nr(t){let s=new URLSearchParams(location.search);if(s.has("desk"))return ys(s.get("code")??"",t);if(s.has("code"))return new j({type:"host",code:s.get("code")},t);let e=at({...vs(),title:"",setup:Gt("class-setup"),hands:s.get("hands")??""}),n=null,r=[],a=s.get("class"),l=_t(new URLSearchParams([...s].filter(([d])=>!a||d!=="pack"))),c=new AbortController;t.addEventListener("abort",()=>c.abort());let p=At(Kt(c.signal),d=>{n=d,y()}),u=d=>p({type:"rooms",delete:d}),h=()=>p({type:"rooms"});function $(){c.abort(),history.pushState(null,"","/class");let d=a?{typed_names:!1,host_plays:!1}:{};new j({type:"host",...e,...d,class:a},t)}function v(d){l||=d.setup!==e.setup||d.hands!==e.hands,e=d,Lt("room-options",JSON.stringify({...e,setup:void 0,hands:void 0})),y()}function k(){let d=r.find(({id:S})=>S===a)?.pack;d&&!l&&d!==St(e.setup)&&(e=it(e,xt(d)))}function w(){let d=[...r.map(({id:f,name:N})=>[f,N]),[null,o("No class")]],S=f=>{a=f,k(),y()},P=r.some(({id:f,pupils:N})=>f===a&&!N),F=i`<p class="lead">
      ${o("This class has no pupils yet.")} <a href="/classes?id=${a}&add">${o("Add pupils")}</a>
    </p>`;return i`${A(o("For"),d,a,S)}${P?F:m}`}function y(){let d=e.hands?b("{n} hand","{n} hands",e.hands.split("_").length):b("{n} round","{n} rounds",e.rounds),S=b("{n} hand a stage","{n} hands a stage",e.rounds),P=[e.format==="tournament"?S:d,e.seconds?H(e.seconds):o("No limit"),U(e.setup)],F=n?.type==="error"||!!n?.rooms.length;Ht(i`<section class="stage opening">
        <h2 class="title">${o("Live room")}</h2>
        ${ks(e,v)} ${r.length?w():m}
        <button type="button" class="primary large go" @click=${$}>
          ${g("people")}${o("Open a room")}
        </button>
        <details class="panel">
          <summary>${o("Options")} <span class="soft">· ${P.join(" · ")}</span></summary>
          <div class="stack">${lt(e,v,{hasClass:!!a,hasTiles:!0})}</div>
        </details>
        ${F?ns(n,{remove:u,refresh:h}):m}
      </section>`)}y(),h();let T=s.get("played");T&&(X("/class"),os(T,{changed:h})),"teacher"in document.body.dataset&&Ot({type:"classes"},c.signal).then(d=>{d.type==="classes"&&(r=d.classes.filter(S=>!S.put_away||S.id===a)),k(),c.signal.aborted||y()})}export{nr as open};
