import{a as ss,b as es,c as os,d as ns,e as dt,f as tt,g as st,h as rs,i as ht,j as et,k as as,l as is}from"./chunk-TSYFDQDD.js";import{a as T,b as X,c as Z,d as N,e as Vt,f as ut}from"./chunk-4TZFIMCK.js";import{a as M,b as Xt,d as Zt}from"./chunk-66HWTHMQ.js";import{a as ts}from"./chunk-MLUSSCTW.js";import{b as C}from"./chunk-UQD7V4M2.js";import{e as Qt}from"./chunk-IA6YLAG3.js";import"./chunk-QMEKOXBW.js";import{a as Jt}from"./chunk-P4UML627.js";import{a as zt,c as pt,d as R}from"./chunk-OZOYP62X.js";import"./chunk-S6N3KYCM.js";import{a as Ht}from"./chunk-7MZQIGOG.js";import{a as Ut}from"./chunk-5XZEEREQ.js";import"./chunk-JKSF3EF3.js";import{a as Gt}from"./chunk-GXVZ6STT.js";import"./chunk-5R63PLWW.js";import"./chunk-LM62P2LQ.js";import{a as Ft,b as A,c as U}from"./chunk-2YTP3RK2.js";import{a as Q,b as mt}from"./chunk-HL2Z7SES.js";import{a as _}from"./chunk-4JCREF3L.js";import"./chunk-WBK47NBA.js";import{$ as H,$a as V,Aa as G,Ba as Wt,C as St,D as At,Ea as Kt,F as Ot,I as i,K as m,Ka as Yt,L as Lt,La as z,M as I,Ma as ct,N as Tt,Oa as J,P as f,Q as Pt,S as o,T as Bt,Ta as jt,U as b,Ua as It,W as E,X as q,Y as Nt,Ya as qt,_ as W,aa as Et,ba as Rt,f as wt,fa as Ct,h as yt,i as bt,oa as Mt,ra as Dt,s as vt,t as kt,ta as x,u as _t,v as xt}from"./chunk-UQ4L2NAN.js";function ls({seat:t,name:s,face:e,wants_taken_name:n},r){let a=(c,p,u)=>x({name:c,label:p,once:!0,run:()=>r.send({type:c,seat:t}),...u}),l=i`<b><bdi translate="no">${s}</bdi></b>`;return n?i`<li class="asking">
    ${_(e)}<span class="grow">${l}<small>${o("On a new device?")}</small></span>
    ${a("let_in",o("Yes"),{icon:"check",primary:!0})}${a("remove",o("No"))}
  </li>`:i`<li>
      <span class="grow">${l}</span>
      ${a("let_in",o("Let in"),{icon:"check"})}${a("remove",o("Turn away"))}
    </li>`}var K=t=>t.filter(s=>!s.wants_taken_name);function D(t,s){if(!t.length)return m;let e=i`<button type="button" @click=${()=>s.send({type:"let_in"})}>
    ${o("Let them all in")}
  </button>`;return i`<section class="door">
    <div class="row spread">
      <b role="status">${ft(t.length)}</b
      >${K(t).length>1?e:m}
    </div>
    <ul class="rows">
      ${t.map(n=>ls(n,s))}
    </ul>
  </section>`}function cs(t,s){let e=document.createElement("div");return e.setAttribute("aria-live","polite"),I("table").before(e),s.addEventListener("abort",()=>e.remove()),n=>{let r=n.find(l=>l.wants_taken_name),a=r&&i`<div class="panel knock">
        <ul class="rows">
          ${ls(r,t)}
        </ul>
      </div>`;Lt(a??m,e)}}var ft=t=>b("{n} waiting to join","{n} waiting to join",t),Y=({roster:t})=>t.filter(s=>s.had_tapped);function ot(t){let s=({seat:n,name:r,face:a,had_tapped:l})=>i`<li class="asking">
      ${_(a)}<span class="grow"
        ><b><bdi translate="no">${r}</bdi></b
        ><small>${o("Had tapped the name {name}",{name:l??""})}</small></span
      >
      ${M(t.id,{seat:n,isLatest:!0})}
    </li>`,e=Y(t).map(s);return e.length?i`<section class="door">
        <ul class="rows">
          ${e}
        </ul>
      </section>`:m}function ms({removed:t},s){if(!t.length)return m;let e=({seat:n,name:r})=>i`<li>
      <span class="grow"><bdi translate="no">${r}</bdi></span>
      <button type="button" @click=${()=>s.send({type:"let_in",seat:n})}>
        ${f("undo")}${o("Let back in")}
      </button>
    </li>`;return i`<details>
    <summary>${b("{n} removed","{n} removed",t.length)}</summary>
    <ul class="rows">
      ${t.map(e)}
    </ul>
  </details>`}function Ds(t,s,e){let{name:n,face:r,cards:a,plays:l,tried:c,hints:p,ms:u}=t,h=u===null?Ot(a,l)?.steps??[]:[],$=c.map(({text:k,value:w})=>i`<li>${f("close")}${E(k)}${w?` = ${E(w)}`:""}</li>`),v=[u!==null&&Nt(u),p&&o("Hints: {n}",{n:p})].filter(Boolean);return i`<li>
    ${_(r)}
    <span class="grow"
      ><b><bdi translate="no">${n}</bdi></b
      ><small>${v.join(" · ")}</small></span
    >
    ${Ut(t,e)}
    ${$.length||h.length?i`<ul class="tried" translate="no">
            ${$}${h.map(Kt)}
          </ul>`:m}
  </li>`}function Fs({room:t},s){let{waiting:e}=t.host,r=[["stuck",o("Stuck")],["working",o("Working")],["solved",o("Solved")],["away",o("Away")]].map(([a,l])=>{let c=t.host.desk?.filter(u=>u.status===a)??[],p=i`<section class="panel" data-status-of=${a}>
      <h3>${l} · ${c.length}</h3>
      <ul class="rows">
        ${c.map(Ds)}
      </ul>
    </section>`;return c.length?p:m});return i`<div class="stack">
    <div class="row spread">
      <h2>${o("Private view")} · ${t.round?R(t):o("Waiting for players…")}</h2>
      ${t.players?M(t.host.id,{isLatest:!0}):m}
    </div>
    ${e.length?i`<div class="panel">${D(e,s)}</div>`:m}
    ${Y(t.host).length?i`<div class="panel">${ot(t.host)}</div>`:m}
    <div class="columns">${r}</div>
  </div>`}function ps(t,s){let e="",n=J({opening:()=>({type:"host",code:t,at_desk:!0}),idle:()=>({page:e?ct(e):z()}),refused:(r,a)=>{e=r.message,a?.type==="host"&&(n.game.state=null,H())},keepsAwake:()=>!0,scene:r=>({page:r.dismissed?ct(o("This room has been deleted.")):Fs(r,n.game)})},s)}var Ws=7,Ks=2,Ys=200,nt=class{ownPlayback=null;#t=0;#e=0;#s;#o;constructor(s,e,n){this.#s=s,this.#o=e,n.addEventListener("abort",()=>this.follow(null))}follow(s){if(clearInterval(this.#e),this.#t=0,s===null)return;let e=performance.now()+s,n=()=>Math.max(1,Math.ceil((e-performance.now())/1e3));this.#t=n(),this.#e=setInterval(()=>this.#n(n()),Ys)}#n(s){let{playback:e}=this.#s;if(Rt()&&s<=Ks||e&&e!==this.ownPlayback)return this.hold();s!==this.#t&&(this.#t=s,s<=Ws&&this.#o(),this.#s.draw())}hold(){this.#t&&(this.follow(null),this.#s.game.send({type:"hold"}))}get actions(){let s=()=>this.hold(),e=o("Hold ({n})",{n:this.#t});return this.#t?[{name:"hold",icon:"pause",label:e,keys:["p","b","."],run:s}]:[]}};function O(t,s,e=""){let n=Math.max(1,Math.round(Math.sqrt(t.length/s))),r=Math.max(1,Math.ceil(t.length/n)),a=t.length>60?"throng":"";return i`<ul class="crowd ${e} ${a}" .style=${`--columns: ${r}; --rows: ${n}`}>
    ${t.map(l=>i`<li>${l}</li>`)}
  </ul>`}function rt(t,s,{hasClass:e,hasTiles:n}){let{setup:r,hands:a,teams:l}=t,c=t.format==="tournament",p=g=>B=>s({...t,[g]:B}),u=(g,B)=>U(B,t[g],p(g)),h=[["equal",o("All together")],["first",o("Race")],["ways",o("Many ways")]],$=[30,60,120,300].map(g=>[g,q(g)]),v=[3,5,10,15,20].map(g=>[g,g]),k=c?o("Hands in each stage"):o("Rounds"),w=[2,3,4,5,6].map(g=>[g,g]),y=h.filter(([g])=>!l||g!=="first"),L=l||!(c||n),d=e&&!a&&!c&&!(l&&t.scoring==="ways"),S=a?b("{n} hand","{n} hands",a.split("_").length):o("Your own hands"),P=()=>It(r,"class-setup",p("setup"),{auto:o("Mixed"),tricks:!0}),F=g=>p("title")(Ft(g).value);return i`<label
      >${o("Title")}<input maxlength="60" autocomplete="off" .value=${t.title} @change=${F}
    /></label>
    <div class="row">
      <button type="button" @click=${P}>${f("sliders")}${G(r)}</button>
      <button type="button" @click=${()=>Qt(a,r,p("hands"))}>
        ${f("list")}${S}
      </button>
    </div>
    ${l?A(o("Teams"),w,l,p("teams")):m}
    ${a&&!c?m:A(k,v,t.rounds,p("rounds"))}
    ${A(o("Time for a round"),[...$,[null,o("No limit")]],t.seconds,p("seconds"))}
    ${L?A(o("Game"),y,t.scoring,p("scoring")):m}
    <div class="fields">
      ${c?u("claims",o("Claim the hand before playing it")):u("hints",o("Hints"))}
      ${l||c?m:u("leaderboard",o("Show the leaderboard"))}
      ${u("write",o("Pupils write the whole answer"))}
      ${e?m:u("typed_names",o("Players may type their names"))}
      ${e?m:u("host_plays",o("I am playing too"))}
      ${u("auto_next",o("Rounds go on by themselves"))}
      ${d?u("by_group",o("Each group at its own level")):m}
    </div>`}function us({teams:t,players:s},e){if(!t)return[];let n=t.length?o("Shuffle the teams"):o("Deal the teams");return[e.sending("shuffle","shuffle",n,{disabled:!s})]}function at({teams:t=[],host:s},e){let n=l=>i`<section data-colour=${l}>
      <h3>${tt(l)}</h3>
      <div class="names">${e.filter((c,p)=>s.roster[p].team===l)}</div>
    </section>`,r=[...t.keys()].map(l=>s.roster.filter(c=>c.team===l).length),a=`--teams: ${t.length}; --members: ${Math.max(1,...r)}`;return i`<div class="team-columns" .style=${a}>${[...t.keys()].map(n)}</div>`}function ds(t,s,e){let n=({format:r,...a})=>{s.send({type:"replan",options:a}),ds({format:r,...a},s,e)};W(o("Options"),rt(t,n,{hasClass:e}))}function hs({room:t},s){let{table:e,address:n,roster:r}=s,a=s.sending("next","play",o("Start"),{primary:t.players>0||!!n.url,keys:T}),l=t.host.roster.filter(d=>!d.is_trial).length,c=l?b("{n} player","{n} players",l):o("Waiting for players…"),{options:p,format:u,hands:h,class_id:$}=t.host,v=()=>ds({...p,format:u,hands:h},e.game,!!$),k=r.seats(t),w=i`<div class="floor">${O(k,1.7,"seats")}</div>`,y=o("This tournament takes up to about {n} minutes.",{n:t.tournament?.minutes??0});return{page:i`<div class="stage lobby">
    <section class="panel stack">${n.panel(t.code)}</section>
    <section class="arrivals">
      <div class="row spread">
        <h2 aria-live="polite">${c}</h2>
        <div class="row large-buttons">${[...us(t,s),a].map(x)}</div>
      </div>
      ${D(K(t.host.waiting),e.game)}
      ${t.teams?.length?at(t,k):w}
      ${t.tournament?i`<p class="lead">${y}</p>`:m} ${e.remark??m}
      <div class="row">
        <a class="button" target="_blank" href="/join/${t.code}">
          ${f("door")}${o("Try it as a pupil")}
        </a>
        ${x(s.playersAction)}
        <button type="button" @click=${v}>${f("sliders")}${o("Options")}</button>
        ${N().map(x)}
      </div>
    </section>
  </div>`,shortcuts:[a,s.playersAction,...N()]}}function fs(){let t=document.querySelector(".lobby .floor");t?.scrollTo(0,t.scrollHeight)}function gs(t){return{wrong_value:o("A wrong answer"),wrong_cards:o("Not each card once"),wrong_step:o("A wrong step"),divide_by_zero:o("Divided by zero"),not_allowed:o("Against the rules"),unary_minus:o("A card made negative"),ambiguous:o("Needs brackets")}[t]??o("Could not be read")}function js({reason:t,text:s,value:e,count:n},r){let a=e===null?null:Mt(At(e)),l=b("{n} got this","{n} got this",n);if(s&&a)return i`<button
      type="button"
      class="way"
      aria-pressed=${r.playback?.text===s}
      @click=${()=>r.playOut(s,1.2)}
    >
      ${f("close")}<span translate="no">${E(s)} = ${a}</span><small>${l}</small>
    </button>`;if(s)return i`<div class="way">
      ${f("close")}<span translate="no">${E(s)}</span>
      <small>${t==="wrong_value"?l:`${gs(t)} · ${l}`}</small>
    </div>`;let c=a?Bt(o("Made {value}"),{value:a}):gs(t);return i`<div class="way">${f("close")}<span>${c}</span><small>${l}</small></div>`}function $s(t,s){return i`<section class="ways">
    <ol tabindex="0" aria-label=${o("Wrong answers")}>
      ${t.map(e=>i`<li>${js(e,s)}</li>`)}
    </ol>
  </section>`}var Is=16,ws=({stage:t,tables:s=[],worth:e})=>t==="final"||(!e||s.length===1)&&s.flat().length<=6;function ys(t,s,e){let n=t.slice(0,8).map(({face:r},a,l)=>i`<i .style=${`--turn: ${(a+.5)/l.length}turn`}>${_(r)}</i>`);return i`<div class="round-table ${s.length?"lit":""}">
    <span aria-hidden="true">${n}<b>${s.length?_(s[0].face):m}</b></span
    >${e}
  </div>`}function bs(t){let{tables:s=[]}=t;if(ws(t))return ht(s.flat());let e=s.map(n=>ys(n,n.filter(r=>r.took)));return i`<div class="glance">${O(e,12)}</div>`}function qs(t){let s=t.map(e=>{let n=Math.max(1,...e.map(c=>c.points)),r=e.filter(c=>c.points===n),a=r.map(c=>c.name).join(", "),l=i`<small
      ><bdi translate="no">${a}</bdi><b>${r.length?n:"–"}</b></small
    >`;return ys(e,r,t.length<=Is?l:m)});return i`<div class="floor">${O(s,2.6)}</div>`}function Hs(t){let s=n=>!!t[n]?.tables.length,e=({kind:n,tables:r},a)=>{let l=(t[a+1]?.tables??[]).flat().map(u=>u.name),c=({name:u,face:h,points:$})=>i`<li class=${l.includes(u)?"took":""}>
        ${_(h)}<bdi translate="no">${u}</bdi>${s(a+1)?i`<b>${$}</b>`:m}
      </li>`,p=u=>i`<ul>
        ${u.map(c)}
      </ul>`;return i`<section>
        <h3>${pt(n)}</h3>
        <div>${r.length?r.map(p):i`<p class="unknown">?</p>`}</div>
      </section>
      ${f("next")}`};return i`<div class="bracket">${t.map(e)}<span class="cup">${f("trophy")}</span></div>`}function vs(t){let{tables:s=[],bracket:e=[],comes_next:n}=t;if(e.some(a=>a.tables.length))return Hs(e);let r=n==="decider"?i`<p class="banner">${o("One more hand settles the tie.")}</p>`:m;return i`${r}${ws(t)?ht(s.flat(),"large"):qs(s)}`}function ks({comes_next:t}){return t==="champion"?o("Final scores"):t==="decider"?o("Decider"):t?o("Next: {stage}",{stage:pt(t,2)}):o("Next hand")}function _s({tables:t=[],worth:s}){let e=s?rs(s):o("One more hand settles the tie."),n=t.filter(r=>r.some(a=>a.took)).length;return t.length===1?et(t[0],!s)??e:n?o("Taken at {n} of {total} tables",{n,total:t.length}):e}function gt({room:t,deal:s,setup:e},{address:{url:n}}){let r=!s&&Dt.goal?.(e)||o("Make {target}",{target:(s??e).rules.target}),a=n?`${Ht(n)}/join`:m;return{watching:!0,showsAllActions:!0,start:i`<span class="goal"><b>${r}</b><small>${R(t)}</small></span>`,end:i`<span class="goal wordy" translate="no"
      ><b>${zt(t.code)}</b><small>${a}</small></span
    >`}}function Gs({solvers:t,solved:s,playing:e}){let n=a=>i`<svg class="animal ${a<s?"lit":"unlit"}" viewBox="0 0 64 64">
      <circle cx="32" cy="32" r="31" />
      <path d="m18 33 10 10 18-20" />
    </svg>`,r=Array.from({length:e},(a,l)=>t[l]?_(t[l]):n(l));return i`<div aria-hidden="true">${O(r,10)}</div>`}function Us({room:t},s){let e=s.sending("skip","shuffle",o("Skip hand")),n=o("Nobody's answer to this hand will count.");return t.host.solved>0||t.round===t.rounds?{...e,run:()=>C(e.label,n,e.run)}:s.guarded(e)}function xs(t,s){let{table:e,playersAction:n,finishAction:r}=s,a=s.guarded(s.sending("next","check",o("End round"))),l=Us(t,s);if(t.room.me){s.roster.actions=[l,r];let w=as(t,e);return{...w,actions:[...w.actions??[],...ut(t,e),n,a]}}let{solved:c,playing:p}=t.room.host,{teams:u,tournament:h}=t.room,$=o("{solved} of {playing} have solved it",{solved:c,playing:p}),v=t.clock.running?h?_s(h):$:o("Paused"),k=u?st(t.room):h&&bs(h);return{...gt(t,s),isPaused:Vt(t),note:i`<b class="cheer">${v}</b>`,cover:t.deal?void 0:i`<b class="paused">${o("Your hand is on your own screen")}</b>`,extra:k??Gs(t.room.host),actions:[...ut(t,e),l,n,...N(),r,{...a,primary:!0,keys:T}]}}var Ss=({top:t})=>!!t?.[0]?.names.length;function As({host:{roster:t}}){let s=t.filter(n=>!n.is_trial),e=(s.length?s:t).map(({face:n})=>_(n));return i`<div class="floor" aria-hidden="true">${O(e,4)}</div>`}function Os({room:t},s,e,n){let r=t.together&&!Ss(t)?As(t):es(t,s.orderBefore),a=t.teams?st(t):t.tournament?vs(t.tournament):r,l=[s.playersAction,...s.autoNext.actions];return{page:i`<section class="stage wall-scores">
    <h2 class="title">${R(t)}</h2>
    <div class="middle">${dt(t.together,!1)}${a}</div>
    <div class="row large-buttons">${x(e)}${l.map(x)}${x(n)}</div>
  </section>`,shortcuts:[{...n,keys:T},{...e,keys:X},...l]}}function Ls({room:t},s){let e=(p,u)=>{let h=()=>s.table.game.send({type:"play_again",same_hands:p});return x(s.guarded({name:"play_again",icon:"restart",label:u,primary:!p,run:h}))},n=i`<a class="button" href="/classes?id=${t.host.class_id}"
    >${o("Back to the class")}</a
  >`,r=t.together?.goal?m:i`<p class="banner">${o("Well played, everyone!")}</p>`,a=t.top&&Ss(t)?os(t.top):i`${r}${As(t)}`,l=i`<a class="button" target="_blank" href="/report/${t.host.id}/certificates"
    >${f("print")}${o("Certificates")}</a
  >`;return{page:i`<section class="stage wall-scores standings">
    <h2 class="title">${o("Final scores")}</h2>
    <div class="middle">${dt(t.together,!0)}${is(t)??a}</div>
    <div class="row">
      ${t.host.class_id?n:i`<a class="button" href="/class">${o("Your rooms")}</a>`}
      ${x(s.playersAction)}
      <a class="button" target="_blank" href="/report/${t.host.id}">${f("list")}${o("Report")}</a>
      ${t.tournament?l:m}
      ${t.host.hands?e(!0,o("Same hands again")):m}${e(!1,o("Play again"))}
    </div>
  </section>`,shortcuts:[s.playersAction]}}var it=t=>!!(t.top||t.together||t.teams||t.tournament)&&t.round<t.rounds;function $t({ways:t=[],room:s}){let{solved:e,playing:n}=s.host,r=t.length-Object.keys(s.counts??{}).length;if(!t.length)return o("This hand has no solution.");let a=r?b("{n} way is still undiscovered.","{n} ways are still undiscovered.",r):o("Every way was found!");return`${o("{solved} of {playing} solved it.",{solved:e,playing:n})} ${a}`}function zs(t,s){return qt(t,s,{turn:n=>s.game.send({type:"turn",way:n}),badge:n=>{let r=t.room.counts?.[n],a=r?b("{n} found this","{n} found this",r):o("Nobody found this");return i`<small>${a}</small>`}})}function Ts(t,s){let{room:e}=t,{table:n,showing:r}=s,a=e.round>=e.rounds,{tournament:l}=e,c=l?ks(l):a?o("Final scores"):o("Next round"),p=s.guarded(s.sending("next","next",c,{primary:!0})),u=l?.tables?.length===1&&et(l.tables[0],!l.worth),h=u?i`<b class="winner">${u}</b>`:ns(e),$=(d,S,P)=>({name:d,icon:S,label:P,run:()=>s.show(d)}),v=$("ways","cards",o("Ways"));if(r==="scores")return Os(t,s,v,p);let k={...$("scores","trophy",o("Scores")),primary:!0,once:!0},w={...$("mistakes","ban",o("Wrong answers")),disabled:!e.host.mistakes.length},{playback:y}=n,L=y&&!y.isAtEnd?Wt(y):it(e)?s.guarded(k):p;return{...gt(t,s),hidesClock:!0,leadsPlayback:!0,plays:[],note:i`<span class="hint-line">${h}<span>${$t(t)}</span></span>`,extra:r==="ways"?zs(t,n):$s(e.host.mistakes,n),actions:[s.sending("turn","search",o("Show a way"),{keys:["w"],disabled:!t.ways?.includes(null)}),{...r==="ways"?w:v,keys:["e"]},s.playersAction,...[...N(),s.finishAction].map(d=>({...d,rare:!!y})),...s.autoNext.actions,L],shortcuts:[{...L,keys:T},{name:"backward",label:o("Back"),keys:X,run:()=>y?.step(-1)}]}}function Ps(t,{seat:s,name:e},n){let r=`seat-name-${s}`;return i`<form class="row ends" @submit=${l=>{l.preventDefault(),n({type:"rename",seat:s,name:Tt(r).value})}}>
    <label class="grow">${t}<input id=${r} maxlength="24" autocomplete="off" value=${e} /></label>
    <button>${o("Rename")}</button>
  </form>`}function Bs({id:t,options:s},e,{send:n,back:r}){let{seat:a,name:l,team:c,partners:p}=e,u=()=>C(o("Remove from the room"),o("{name} is out until you undo it. Meanwhile, anyone new waits for you to let them in.",{name:l}),()=>n({type:"remove",seat:a})),h=Array.from({length:s.teams},(w,y)=>[y,tt(y)]),$=w=>n({type:"set_team",seat:a,team:w}),v=i`<button type="button" @click=${()=>n({type:"stop_sharing",seat:a})}>
    ${o("Stop sharing")}
  </button>`,k=p.length?void 0:a;return i`${Ps(o("Name"),e,n)}
    ${p.map(w=>Ps(o("Partner"),w,n))}${p.length?v:m}
    ${c===void 0?m:A(o("Team"),h,c,$)}
    ${e.is_trial?m:M(t,{seat:k,isLatest:!0})}
    <div class="row spread">
      <button type="button" @click=${r}>${f("previous")}${o("Players")}</button>
      <button type="button" @click=${u}>${f("bin")}${o("Remove from the room")}</button>
    </div>`}var lt=class{isOpen=!1;actions=[];#t=null;#e="";#s;#o;constructor(s,e){this.#s=s,this.#o=e}open(s=null){this.isOpen||Et(()=>this.isOpen=!1),this.isOpen=!0,this.#t=s,this.#e="",this.draw(),I("dialog").querySelector("button")?.focus()}complain(s){this.#e=s,this.draw()}draw(){if(!this.isOpen)return;let{room:s}=this.#s.state,e=s.host.roster.find(({seat:a})=>a===this.#t),n=this.#e?i`<p class="problem" role="alert">${this.#e}</p>`:m;if(e){let a=Bs(s.host,e,{send:l=>this.#n(l),back:()=>this.open()});return W(e.name,i`${a}${n}`)}let r=this.seats(s);W(o("Players"),i`${D(s.host.waiting,this.#s)}${ot(s.host)}
        ${this.#o.panel(s.code)}${this.switches(s)}
        <div class="row">
          ${this.actions.map(x)}<a
            class="button"
            target="_blank"
            href="/class?code=${s.code}&desk=1"
            >${o("Private view")}</a
          >
        </div>
        ${s.teams?.length?at(s,r):i`<div class="names">${r}</div>`}
        ${ms(s.host,this.#s)}${n}`)}#n(s){this.#e="",this.#s.send(s)}seats({host:s}){return s.roster.map(({seat:e,name:n,partners:r,face:a,is_here:l,is_trial:c})=>{let p=[n,...r.map(h=>h.name)].join(" & "),u=c?o("your trial"):l?"":o("away");return i`<button
        type="button"
        class=${l?"":"away"}
        data-seat=${e}
        title=${p}
        @click=${()=>this.open(e)}
      >
        ${_(a)}${ts(p)}${u?i`<small>${u}</small>`:m}
      </button>`})}switches({host:{options:s,format:e,class_id:n}}){let r=(a,l)=>U(l,!!s[a],c=>this.#s.send({type:"configure",option:a,on:c}));return i`<div class="fields">
      ${n&&!s.host_plays?m:r("host_plays",o("I am playing too"))}
      ${n&&!s.typed_names?m:r("typed_names",o("Players may type their names"))}
      ${r("locked",o("Lock the room"))}
      ${e==="room"?r("leaderboard",o("Show the leaderboard")):m}
      ${r("auto_next",o("Rounds go on by themselves"))}
    </div>`}};var Js=700,Qs={lobby:hs,round:xs,reveal:Ts,over:Ls},j=class{showing="ways";orderBefore=[];#t="";#e=!1;#s=0;#o=!1;constructor(s,e){let n={opening:()=>(this.#o=!0,this.#t?{type:"host",code:this.#t}:s),scene:this.#c.bind(this),idle:()=>({page:this.table.remark?Ns(this.table.remark):z()}),secondPassed:()=>{this.table.game.state?.room.tournament?.claim&&this.table.draw()},keepsAwake:r=>!r.dismissed,arrived:this.#l.bind(this),refused:(r,a)=>{if(a?.type!=="host")return this.roster.complain(r.message);this.table.game.state=null,this.#r()}};this.table=J(n,e),this.address=new Jt(()=>{e.aborted||(this.table.draw(),this.roster.draw())},e),this.autoNext=new nt(this.table,()=>this.#n(),e),this.roster=new lt(this.table.game,this.address),this.showKnock=cs(this.table.game,e),addEventListener("preference",()=>this.roster.draw(),{signal:e}),e.addEventListener("abort",()=>Z(!1))}get playersAction(){let{host:s}=this.table.game.state.room,[e,n]=[K(s.waiting).length,Y(s).length],r=b("{n} name to check","{n} names to check",n);return{name:"players",icon:e?"door":n?"help":"people",label:e?ft(e):n?r:o("Players"),keys:["l"],run:()=>this.roster.open()}}get finishAction(){let{label:s,run:e}=this.table.sending("finish",{label:o("End game")}),n=o("The game ends now, with the scores as they stand.");return{name:"finish",icon:"flag",label:s,run:()=>C(s,n,e)}}sending(s,e,n,r){return this.table.sending(s,{icon:e,label:n,once:!0,...r})}guarded(s){return{...s,disabled:this.#e}}show(s){this.showing=s,s==="scores"?this.#a():this.autoNext.hold(),this.table.endPlayback(),this.table.draw()}#n(){let{room:s}=this.table.game.state;this.showing!=="scores"&&it(s)&&this.show("scores")}#r(){H(),this.showKnock([]),this.autoNext.follow(null),Z(!1)}#i(s){this.table.playOut(s,1.2),this.autoNext.ownPlayback=this.table.playback}#a(){this.#e=!0,clearTimeout(this.#s),this.#s=setTimeout(()=>{this.#e=!1,this.table.draw()},Js)}#l(s,e){if(s.dismissed)return this.#r();this.showKnock(s.room.host.waiting);let{phase:n,code:r,players:a,tournament:l}=s.room;if(this.#t=r,V(`/class?code=${r}`),this.#o&&this.address.refresh(r),this.#o=!1,queueMicrotask(()=>this.roster.draw()),a>(e?.room.players??0)&&queueMicrotask(fs),this.autoNext.follow(s.room.host.goes_on_in_ms),e&&e.room.phase!=="round"&&n!==e.room.phase&&(this.orderBefore=ss(e.room)),n===e?.room.phase){let c=n==="reveal"&&St(s,e);c&&this.table.playOut(c,1.2);return}this.showing="ways",e&&this.#a(),n==="reveal"&&Pt($t(s)),l?.winning_way?this.#i(l.winning_way):n==="reveal"&&l?.bracket&&!e&&it(s.room)&&(this.showing="scores"),n==="over"&&e&&Gt()}#c(s){let{phase:e,me:n}=s.room;return this.roster.actions=[],Z(!s.dismissed&&!(n&&e==="round")),s.dismissed?{page:Ns(o("This room has been deleted."))}:Qs[e](s,this)}};function Ns(t){return i`<section class="panel stack hero narrow">
    <div>${t}</div>
    <a class="button primary large" href="/class">${o("Your rooms")}</a>
  </section>`}var Rs={format:"room",rounds:5,seconds:60,scoring:"equal",write:!1,hints:!0,leaderboard:!0,typed_names:!1,host_plays:!1,locked:!1,auto_next:!1,title:"",by_group:!1,teams:0,claims:!1};function Cs(){let{tournament:t,...s}=JSON.parse(_t("room-options")??"{}");return{...Rs,format:s.teams?"teams":t?"tournament":"room",...s}}var Vs=()=>[{title:o("All together"),about:o("Every right answer fills the class's goal."),picture:mt(["panda","lion","gecko"],"flag"),options:{}},{title:o("Race"),about:o("The first right answer takes the round."),picture:Q([null,4,6],"bolt"),options:{scoring:"first",rounds:10,hints:!1}},{title:o("Many ways"),about:o("A point for each different way."),picture:Q([2,4,8,10],"search"),options:{scoring:"ways",rounds:3,seconds:120}},{title:o("Teams"),about:o("Every member's answer counts. Devices can be shared."),picture:mt(["lynx","koala","owl"],"flame"),options:{format:"teams",teams:4,rounds:5}},{title:o("Tournament"),about:o("Tables of four, a final and certificates."),picture:Q([3,8,null],"trophy"),options:{format:"tournament",scoring:"first",rounds:5,hints:!1,auto_next:!0}}];function Es({format:t,scoring:s}){return t==="room"?s:t}function Ms(t,s){let e=Vs().map(({title:n,about:r,picture:a,options:l})=>{let c={...Rs,title:t.title,...l},p=Es(c)===Es(t);return i`<button
      type="button"
      class="tile"
      aria-pressed=${p}
      @click=${()=>s({...t,...c})}
    >
      ${a}<span class="words"><b>${n}</b><span>${r}</span></span>
    </button>`});return i`<div class="tiles presets">${e}</div>`}function zn(t){let s=new URLSearchParams(location.search);if(s.has("desk"))return ps(s.get("code")??"",t);if(s.has("code"))return new j({type:"host",code:s.get("code")},t);let e={...Cs(),title:"",setup:jt("class-setup"),hands:s.get("hands")??""},n=null,r=[],a=s.get("class"),l=wt(new URLSearchParams([...s].filter(([d])=>!a||d!=="pack"))),c=new AbortController;t.addEventListener("abort",()=>c.abort());let p=vt(Ct(c.signal),d=>{n=d,y()}),u=d=>p({type:"rooms",delete:d}),h=()=>p({type:"rooms"});function $(){c.abort(),history.pushState(null,"","/class");let d=a?{typed_names:!1,host_plays:!1}:{};new j({type:"host",...e,...d,class:a},t)}function v(d){l||=d.setup!==e.setup||d.hands!==e.hands,e=d,xt("room-options",JSON.stringify({...e,setup:void 0,hands:void 0})),y()}function k(){let d=r.find(({id:S})=>S===a)?.pack;d&&!l&&d!==bt(e.setup)&&(e={...e,setup:yt(d)})}function w(){let d=[...r.map(({id:g,name:B})=>[g,B]),[null,o("No class")]],S=g=>{a=g,k(),y()},P=r.some(({id:g,pupils:B})=>g===a&&!B),F=i`<p class="lead">
      ${o("This class has no pupils yet.")} <a href="/classes?id=${a}&add">${o("Add pupils")}</a>
    </p>`;return i`${A(o("For"),d,a,S)}${P?F:m}`}function y(){let d=e.hands?b("{n} hand","{n} hands",e.hands.split("_").length):b("{n} round","{n} rounds",e.rounds),S=b("{n} hand a stage","{n} hands a stage",e.rounds),P=[e.format==="tournament"?S:d,e.seconds?q(e.seconds):o("No limit"),G(e.setup)],F=n?.type==="error"||!!n?.rooms.length;Yt(i`<section class="stage opening">
        <h2 class="title">${o("Live room")}</h2>
        ${Ms(e,v)} ${r.length?w():m}
        <button type="button" class="primary large go" @click=${$}>
          ${f("people")}${o("Open a room")}
        </button>
        <details class="panel">
          <summary>${o("Options")} <span class="soft">· ${P.join(" · ")}</span></summary>
          <div class="stack">${rt(e,v,{hasClass:!!a,hasTiles:!0})}</div>
        </details>
        ${F?Zt(n,{remove:u,refresh:h}):m}
      </section>`)}y(),h();let L=s.get("played");L&&(V("/class"),Xt(L,{changed:h})),"teacher"in document.body.dataset&&kt({type:"classes"},c.signal).then(d=>{d.type==="classes"&&({classes:r}=d),k(),c.signal.aborted||y()})}export{zn as open};
