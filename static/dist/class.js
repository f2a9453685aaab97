import{a as N,b as zt,d as Jt}from"./chunk-6QZFQARL.js";import{a as Ut,b as Qt,c as Vt,d as Xt,e as ut,f as V,g as X,h as Zt,i as dt,j as Z,k as te,l as ee}from"./chunk-YNLN6WE3.js";import{a as qt}from"./chunk-MQWEMTLR.js";import{a as It,c as mt,d as P}from"./chunk-R3OOSVQI.js";import{b as B}from"./chunk-SZFXKEDQ.js";import{a as L,b as U,c as Q,d as T,e as Gt,f as pt}from"./chunk-LAWU25K7.js";import{b as Ht}from"./chunk-OE3QTRNQ.js";import"./chunk-BX5RLD2N.js";import{a as Yt}from"./chunk-S3YPQXK5.js";import{a as jt}from"./chunk-XZGZ6RWL.js";import{a as J,b as ct}from"./chunk-TIN6MC7J.js";import{a as v}from"./chunk-2EAW4VGW.js";import{A as $,B as M,C as Y,D as xt,Da as Wt,F as C,G as j,H as St,Ha as z,I as At,Ia as Kt,J as Ot,K as Lt,R as Tt,S as k,U as Pt,V as A,W as I,Z as Bt,b as $t,ga as q,ha as Nt,ja as Et,m as bt,n as yt,oa as Rt,pa as Mt,q as i,qa as H,ra as lt,s as m,t as wt,ta as G,u as K,ua as Ct,v as vt,w as h,x as kt,xa as Dt,y as o,ya as Ft,z as _t}from"./chunk-W5JJFGBY.js";function se({seat:t,name:e,face:s,wants_taken_name:n},r){let a=(c,p,u)=>k({name:c,label:p,once:!0,run:()=>r.send({type:c,seat:t}),...u}),l=i`<b><bdi translate="no">${e}</bdi></b>`;return n?i`<li class="asking">
    ${v(s)}<span class="grow">${l}<small>${o("On a new device?")}</small></span>
    ${a("let_in",o("Yes"),{icon:"check",primary:!0})}${a("remove",o("No"))}
  </li>`:i`<li>
      <span class="grow">${l}</span>
      ${a("let_in",o("Let in"),{icon:"check"})}${a("remove",o("Turn away"))}
    </li>`}var D=t=>t.filter(e=>!e.wants_taken_name);function E(t,e){if(!t.length)return m;let s=i`<button type="button" @click=${()=>e.send({type:"let_in"})}>
    ${o("Let them all in")}
  </button>`;return i`<section class="door">
    <div class="row spread">
      <b role="status">${ht(t.length)}</b
      >${D(t).length>1?s:m}
    </div>
    <ul class="rows">
      ${t.map(n=>se(n,e))}
    </ul>
  </section>`}function oe(t,e){let s=document.createElement("div");return s.setAttribute("aria-live","polite"),K("table").before(s),e.addEventListener("abort",()=>s.remove()),n=>{let r=n.find(l=>l.wants_taken_name),a=r&&i`<div class="panel knock">
        <ul class="rows">
          ${se(r,t)}
        </ul>
      </div>`;wt(a??m,s)}}var ht=t=>$("{n} waiting to join","{n} waiting to join",t),F=({roster:t})=>t.filter(e=>e.had_tapped);function tt(t){let e=({seat:n,name:r,face:a,had_tapped:l})=>i`<li class="asking">
      ${v(a)}<span class="grow"
        ><b><bdi translate="no">${r}</bdi></b
        ><small>${o("Had tapped the name {name}",{name:l??""})}</small></span
      >
      ${N(t.id,{seat:n,isLatest:!0})}
    </li>`,s=F(t).map(e);return s.length?i`<section class="door">
        <ul class="rows">
          ${s}
        </ul>
      </section>`:m}function ne({removed:t},e){if(!t.length)return m;let s=({seat:n,name:r})=>i`<li>
      <span class="grow"><bdi translate="no">${r}</bdi></span>
      <button type="button" @click=${()=>e.send({type:"let_in",seat:n})}>
        ${h("undo")}${o("Let back in")}
      </button>
    </li>`;return i`<details>
    <summary>${$("{n} removed","{n} removed",t.length)}</summary>
    <ul class="rows">
      ${t.map(s)}
    </ul>
  </details>`}function Ne({name:t,face:e,cards:s,plays:n,tried:r,hints:a,ms:l}){let c=l===null?yt(s,n)?.steps??[]:[],p=r.map(({text:f,value:g})=>i`<li>${h("close")}${M(f)}${g?` = ${g}`:""}</li>`),u=[l!==null&&xt(l),a&&o("Hints: {n}",{n:a})].filter(Boolean);return i`<li>
    ${v(e)}
    <span class="grow"
      ><b><bdi translate="no">${t}</bdi></b
      ><small>${u.join(" · ")}</small></span
    >
    ${Bt(s)}
    ${p.length||c.length?i`<ul class="tried" translate="no">
            ${p}${c.map(Et)}
          </ul>`:m}
  </li>`}function Ee({room:t},e){let{waiting:s}=t.host,r=[["stuck",o("Stuck")],["working",o("Working")],["solved",o("Solved")],["away",o("Away")]].map(([a,l])=>{let c=t.host.desk?.filter(u=>u.status===a)??[],p=i`<section class="panel" data-status-of=${a}>
      <h3>${l} · ${c.length}</h3>
      <ul class="rows">
        ${c.map(Ne)}
      </ul>
    </section>`;return c.length?p:m});return i`<div class="stack">
    <div class="row spread">
      <h2>${o("Private view")} · ${t.round?P(t):o("Waiting for players…")}</h2>
      ${t.players?N(t.host.id,{isLatest:!0}):m}
    </div>
    ${s.length?i`<div class="panel">${E(s,e)}</div>`:m}
    ${F(t.host).length?i`<div class="panel">${tt(t.host)}</div>`:m}
    <div class="columns">${r}</div>
  </div>`}function re(t,e){let s="",n=G({opening:()=>({type:"host",code:t,at_desk:!0}),idle:()=>({page:s?lt(s):H()}),refused:(r,a)=>{s=r.message,a?.type==="host"&&(n.game.state=null,j())},keepsAwake:()=>!0,scene:r=>({page:r.dismissed?lt(o("This room has been deleted.")):Ee(r,n.game)})},e)}var Re=7,Me=2,Ce=200,et=class{ownPlayback=null;#t=0;#s=0;#e;#o;constructor(e,s,n){this.#e=e,this.#o=s,n.addEventListener("abort",()=>this.follow(null))}follow(e){if(clearInterval(this.#s),this.#t=0,e===null)return;let s=performance.now()+e,n=()=>Math.max(1,Math.ceil((s-performance.now())/1e3));this.#t=n(),this.#s=setInterval(()=>this.#n(n()),Ce)}#n(e){let{playback:s}=this.#e;if(At()&&e<=Me||s&&s!==this.ownPlayback)return this.hold();e!==this.#t&&(this.#t=e,e<=Re&&this.#o(),this.#e.draw())}hold(){this.#t&&(this.follow(null),this.#e.game.send({type:"hold"}))}get actions(){let e=()=>this.hold(),s=o("Hold ({n})",{n:this.#t});return this.#t?[{name:"hold",icon:"pause",label:s,keys:["p","b","."],run:e}]:[]}};function O(t,e,s=""){let n=Math.max(1,Math.round(Math.sqrt(t.length/e))),r=Math.max(1,Math.ceil(t.length/n)),a=t.length>60?"throng":"";return i`<ul class="crowd ${s} ${a}" .style=${`--columns: ${r}; --rows: ${n}`}>
    ${t.map(l=>i`<li>${l}</li>`)}
  </ul>`}function st(t,e,{hasClass:s,hasTiles:n}){let{setup:r,hands:a,teams:l}=t,c=t.format==="tournament",p=b=>it=>e({...t,[b]:it}),u=(b,it)=>I(it,t[b],p(b)),f=[["equal",o("All together")],["first",o("Race")],["ways",o("Many ways")]],g=[30,60,120,300].map(b=>[b,Y(b)]),_=[3,5,10,15,20].map(b=>[b,b]),y=c?o("Hands in each stage"):o("Rounds"),w=[2,3,4,5,6].map(b=>[b,b]),d=f.filter(([b])=>!l||b!=="first"),S=l||!(c||n),x=s&&!a&&!c&&!(l&&t.scoring==="ways"),R=a?$("{n} hand","{n} hands",a.split("_").length):o("Your own hands"),at=()=>Ft(r,"class-setup",p("setup"),{auto:o("Mixed")}),Be=b=>p("title")(Pt(b).value);return i`<label
      >${o("Title")}<input maxlength="60" autocomplete="off" .value=${t.title} @change=${Be}
    /></label>
    <div class="row">
      <button type="button" @click=${at}>${h("sliders")}${q(r)}</button>
      <button type="button" @click=${()=>Ht(a,r,p("hands"))}>
        ${h("list")}${R}
      </button>
    </div>
    ${l?A(o("Teams"),w,l,p("teams")):m}
    ${a&&!c?m:A(y,_,t.rounds,p("rounds"))}
    ${A(o("Time for a round"),[...g,[null,o("No limit")]],t.seconds,p("seconds"))}
    ${S?A(o("Game"),d,t.scoring,p("scoring")):m}
    <div class="fields">
      ${c?u("claims",o("Claim the hand before playing it")):u("hints",o("Hints"))}
      ${l||c?m:u("leaderboard",o("Show the leaderboard"))}
      ${u("write",o("Pupils write the whole answer"))}
      ${s?m:u("typed_names",o("Players may type their names"))}
      ${s?m:u("host_plays",o("I am playing too"))}
      ${u("auto_next",o("Rounds go on by themselves"))}
      ${x?u("by_group",o("Each group at its own level")):m}
    </div>`}function ae({teams:t,players:e},s){if(!t)return[];let n=t.length?o("Shuffle the teams"):o("Deal the teams");return[s.sending("shuffle","shuffle",n,{disabled:!e})]}function ot({teams:t=[],host:e},s){let n=l=>i`<section data-colour=${l}>
      <h3>${V(l)}</h3>
      <div class="names">${s.filter((c,p)=>e.roster[p].team===l)}</div>
    </section>`,r=[...t.keys()].map(l=>e.roster.filter(c=>c.team===l).length),a=`--teams: ${t.length}; --members: ${Math.max(1,...r)}`;return i`<div class="team-columns" .style=${a}>${[...t.keys()].map(n)}</div>`}function ie(t,e,s){let n=({format:r,...a})=>{e.send({type:"replan",options:a}),ie({format:r,...a},e,s)};C(o("Options"),st(t,n,{hasClass:s}))}function le({room:t},e){let{table:s,address:n,roster:r}=e,a=e.sending("next","play",o("Start"),{primary:t.players>0||!!n.url,keys:L}),l=t.host.roster.filter(x=>!x.is_trial).length,c=l?$("{n} player","{n} players",l):o("Waiting for players…"),{options:p,format:u,hands:f,class_id:g}=t.host,_=()=>ie({...p,format:u,hands:f},s.game,!!g),y=r.seats(t),w=i`<div class="floor">${O(y,1.7,"seats")}</div>`,d=o("This tournament takes up to about {n} minutes.",{n:t.tournament?.minutes??0});return{page:i`<div class="stage lobby">
    <section class="panel stack">${n.panel(t.code)}</section>
    <section class="arrivals">
      <div class="row spread">
        <h2 aria-live="polite">${c}</h2>
        <div class="row large-buttons">${[...ae(t,e),a].map(k)}</div>
      </div>
      ${E(D(t.host.waiting),s.game)}
      ${t.teams?.length?ot(t,y):w}
      ${t.tournament?i`<p class="lead">${d}</p>`:m} ${s.remark??m}
      <div class="row">
        <a class="button" target="_blank" href="/join/${t.code}">
          ${h("door")}${o("Try it as a pupil")}
        </a>
        ${k(e.playersAction)}
        <button type="button" @click=${_}>${h("sliders")}${o("Options")}</button>
        ${T().map(k)}
      </div>
    </section>
  </div>`,shortcuts:[a,e.playersAction,...T()]}}function ce(){let t=document.querySelector(".lobby .floor");t?.scrollTo(0,t.scrollHeight)}function me(t){return{wrong_value:o("A wrong answer"),wrong_cards:o("Not each card once"),wrong_step:o("A wrong step"),divide_by_zero:o("Divided by zero"),not_allowed:o("Against the rules"),unary_minus:o("A card made negative"),ambiguous:o("Needs brackets")}[t]??o("Could not be read")}function De({reason:t,text:e,value:s,count:n},r){let a=s===null?null:Tt(bt(s)),l=$("{n} got this","{n} got this",n);if(e&&a)return i`<button
      type="button"
      class="way"
      aria-pressed=${r.playback?.text===e}
      @click=${()=>r.playOut(e,1.2)}
    >
      ${h("close")}<span translate="no">${M(e)} = ${a}</span><small>${l}</small>
    </button>`;if(e)return i`<div class="way">
      ${h("close")}<span translate="no">${M(e)}</span>
      <small>${t==="wrong_value"?l:`${me(t)} · ${l}`}</small>
    </div>`;let c=a?_t(o("Made {value}"),{value:a}):me(t);return i`<div class="way">${h("close")}<span>${c}</span><small>${l}</small></div>`}function pe(t,e){return i`<section class="ways">
    <ol tabindex="0" aria-label=${o("Wrong answers")}>
      ${t.map(s=>i`<li>${De(s,e)}</li>`)}
    </ol>
  </section>`}var Fe=16,ue=({stage:t,tables:e=[],worth:s})=>t==="final"||(!s||e.length===1)&&e.flat().length<=6;function de(t,e,s){let n=t.slice(0,8).map(({face:r},a,l)=>i`<i .style=${`--turn: ${(a+.5)/l.length}turn`}>${v(r)}</i>`);return i`<div class="round-table ${e.length?"lit":""}">
    <span aria-hidden="true">${n}<b>${e.length?v(e[0].face):m}</b></span
    >${s}
  </div>`}function he(t){let{tables:e=[]}=t;if(ue(t))return dt(e.flat());let s=e.map(n=>de(n,n.filter(r=>r.took)));return i`<div class="glance">${O(s,12)}</div>`}function We(t){let e=t.map(s=>{let n=Math.max(1,...s.map(c=>c.points)),r=s.filter(c=>c.points===n),a=r.map(c=>c.name).join(", "),l=i`<small
      ><bdi translate="no">${a}</bdi><b>${r.length?n:"–"}</b></small
    >`;return de(s,r,t.length<=Fe?l:m)});return i`<div class="floor">${O(e,2.6)}</div>`}function Ke(t){let e=n=>!!t[n]?.tables.length,s=({kind:n,tables:r},a)=>{let l=(t[a+1]?.tables??[]).flat().map(u=>u.name),c=({name:u,face:f,points:g})=>i`<li class=${l.includes(u)?"took":""}>
        ${v(f)}<bdi translate="no">${u}</bdi>${e(a+1)?i`<b>${g}</b>`:m}
      </li>`,p=u=>i`<ul>
        ${u.map(c)}
      </ul>`;return i`<section>
        <h3>${mt(n)}</h3>
        <div>${r.length?r.map(p):i`<p class="unknown">?</p>`}</div>
      </section>
      ${h("next")}`};return i`<div class="bracket">${t.map(s)}<span class="cup">${h("trophy")}</span></div>`}function fe(t){let{tables:e=[],bracket:s=[],comes_next:n}=t;if(s.some(a=>a.tables.length))return Ke(s);let r=n==="decider"?i`<p class="banner">${o("One more hand settles the tie.")}</p>`:m;return i`${r}${ue(t)?dt(e.flat(),"large"):We(e)}`}function ge({comes_next:t}){return t==="champion"?o("Final scores"):t==="decider"?o("Decider"):t?o("Next: {stage}",{stage:mt(t,2)}):o("Next hand")}function $e({tables:t=[],worth:e}){let s=e?Zt(e):o("One more hand settles the tie."),n=t.filter(r=>r.some(a=>a.took)).length;return t.length===1?Z(t[0],!e)??s:n?o("Taken at {n} of {total} tables",{n,total:t.length}):s}function ft({room:t,setup:e},{address:{url:s}}){let n=o("Make {target}",{target:e.rules.target}),r=s?`${Yt(s)}/join`:m;return{watching:!0,showsAllActions:!0,start:i`<span class="goal"><b>${n}</b><small>${P(t)}</small></span>`,end:i`<span class="goal wordy" translate="no"
      ><b>${It(t.code)}</b><small>${r}</small></span
    >`}}function Ye({solvers:t,solved:e,playing:s}){let n=a=>i`<svg class="animal ${a<e?"lit":"unlit"}" viewBox="0 0 64 64">
      <circle cx="32" cy="32" r="31" />
      <path d="m18 33 10 10 18-20" />
    </svg>`,r=Array.from({length:s},(a,l)=>t[l]?v(t[l]):n(l));return i`<div aria-hidden="true">${O(r,10)}</div>`}function je({room:t},e){let s=e.sending("skip","shuffle",o("Skip hand")),n=o("Nobody's answer to this hand will count.");return t.host.solved>0||t.round===t.rounds?{...s,run:()=>B(s.label,n,s.run)}:e.guarded(s)}function be(t,e){let{table:s,playersAction:n,finishAction:r}=e,a=e.guarded(e.sending("next","check",o("End round"))),l=je(t,e);if(t.room.me){e.roster.actions=[l,r];let w=te(t,s);return{...w,actions:[...w.actions??[],...pt(t,s),n,a]}}let{solved:c,playing:p}=t.room.host,{teams:u,tournament:f}=t.room,g=o("{solved} of {playing} have solved it",{solved:c,playing:p}),_=t.clock.running?f?$e(f):g:o("Paused"),y=u?X(t.room):f&&he(f);return{...ft(t,e),isPaused:Gt(t),note:i`<b class="cheer">${_}</b>`,cover:t.deal?void 0:i`<b class="paused">${o("Your hand is on your own screen")}</b>`,extra:y??Ye(t.room.host),actions:[...pt(t,s),l,n,...T(),r,{...a,primary:!0,keys:L}]}}var ye=({top:t})=>!!t?.[0]?.names.length;function we({host:{roster:t}}){let e=t.filter(n=>!n.is_trial),s=(e.length?e:t).map(({face:n})=>v(n));return i`<div class="floor" aria-hidden="true">${O(s,4)}</div>`}function ve({room:t},e,s,n){let r=t.together&&!ye(t)?we(t):Qt(t,e.orderBefore),a=t.teams?X(t):t.tournament?fe(t.tournament):r,l=[e.playersAction,...e.autoNext.actions];return{page:i`<section class="stage wall-scores">
    <h2 class="title">${P(t)}</h2>
    <div class="middle">${ut(t.together,!1)}${a}</div>
    <div class="row large-buttons">${k(s)}${l.map(k)}${k(n)}</div>
  </section>`,shortcuts:[{...n,keys:L},{...s,keys:U},...l]}}function ke({room:t},e){let s=(p,u)=>{let f=()=>e.table.game.send({type:"play_again",same_hands:p});return k(e.guarded({name:"play_again",icon:"restart",label:u,primary:!p,run:f}))},n=i`<a class="button" href="/classes?id=${t.host.class_id}"
    >${o("Back to the class")}</a
  >`,r=t.together?.goal?m:i`<p class="banner">${o("Well played, everyone!")}</p>`,a=t.top&&ye(t)?Vt(t.top):i`${r}${we(t)}`,l=i`<a class="button" target="_blank" href="/report/${t.host.id}/certificates"
    >${h("print")}${o("Certificates")}</a
  >`;return{page:i`<section class="stage wall-scores standings">
    <h2 class="title">${o("Final scores")}</h2>
    <div class="middle">${ut(t.together,!0)}${ee(t)??a}</div>
    <div class="row">
      ${t.host.class_id?n:i`<a class="button" href="/class">${o("Your rooms")}</a>`}
      ${k(e.playersAction)}
      <a class="button" target="_blank" href="/report/${t.host.id}">${h("list")}${o("Report")}</a>
      ${t.tournament?l:m}
      ${t.host.hands?s(!0,o("Same hands again")):m}${s(!1,o("Play again"))}
    </div>
  </section>`,shortcuts:[e.playersAction]}}var nt=t=>!!(t.top||t.together||t.teams||t.tournament)&&t.round<t.rounds;function gt({ways:t=[],room:e}){let{solved:s,playing:n}=e.host,r=t.length-Object.keys(e.counts??{}).length;if(!t.length)return o("This hand has no solution.");let a=r?$("{n} way is still undiscovered.","{n} ways are still undiscovered.",r):o("Every way was found!");return`${o("{solved} of {playing} solved it.",{solved:s,playing:n})} ${a}`}function Ie(t,e){return Wt(t,e,{turn:n=>e.game.send({type:"turn",way:n}),badge:n=>{let r=t.room.counts?.[n],a=r?$("{n} found this","{n} found this",r):o("Nobody found this");return i`<small>${a}</small>`}})}function _e(t,e){let{room:s}=t,{table:n,showing:r}=e,a=s.round>=s.rounds,{tournament:l}=s,c=l?ge(l):a?o("Final scores"):o("Next round"),p=e.guarded(e.sending("next","next",c,{primary:!0})),u=l?.tables?.length===1&&Z(l.tables[0],!l.worth),f=u?i`<b class="winner">${u}</b>`:Xt(s),g=(x,R,at)=>({name:x,icon:R,label:at,run:()=>e.show(x)}),_=g("ways","cards",o("Ways"));if(r==="scores")return ve(t,e,_,p);let y={...g("scores","trophy",o("Scores")),primary:!0,once:!0},w={...g("mistakes","ban",o("Wrong answers")),disabled:!s.host.mistakes.length},{playback:d}=n,S=d&&!d.isAtEnd?Nt(d):nt(s)?e.guarded(y):p;return{...ft(t,e),hidesClock:!0,leadsPlayback:!0,plays:[],note:i`<span class="hint-line">${f}<span>${gt(t)}</span></span>`,extra:r==="ways"?Ie(t,n):pe(s.host.mistakes,n),actions:[e.sending("turn","search",o("Show a way"),{keys:["w"],disabled:!t.ways?.includes(null)}),{...r==="ways"?w:_,keys:["e"]},e.playersAction,...[...T(),e.finishAction].map(x=>({...x,rare:!!d})),...e.autoNext.actions,S],shortcuts:[{...S,keys:L},{name:"backward",label:o("Back"),keys:U,run:()=>d?.step(-1)}]}}function xe(t,{seat:e,name:s},n){let r=`seat-name-${e}`;return i`<form class="row ends" @submit=${l=>{l.preventDefault(),n({type:"rename",seat:e,name:vt(r).value})}}>
    <label class="grow">${t}<input id=${r} maxlength="24" autocomplete="off" value=${s} /></label>
    <button>${o("Rename")}</button>
  </form>`}function Se({id:t,options:e},s,{send:n,back:r}){let{seat:a,name:l,team:c,partners:p}=s,u=()=>B(o("Remove from the room"),o("{name} is out until you undo it. Meanwhile, anyone new waits for you to let them in.",{name:l}),()=>n({type:"remove",seat:a})),f=Array.from({length:e.teams},(w,d)=>[d,V(d)]),g=w=>n({type:"set_team",seat:a,team:w}),_=i`<button type="button" @click=${()=>n({type:"stop_sharing",seat:a})}>
    ${o("Stop sharing")}
  </button>`,y=p.length?void 0:a;return i`${xe(o("Name"),s,n)}
    ${p.map(w=>xe(o("Partner"),w,n))}${p.length?_:m}
    ${c===void 0?m:A(o("Team"),f,c,g)}
    ${s.is_trial?m:N(t,{seat:y,isLatest:!0})}
    <div class="row spread">
      <button type="button" @click=${r}>${h("previous")}${o("Players")}</button>
      <button type="button" @click=${u}>${h("bin")}${o("Remove from the room")}</button>
    </div>`}var rt=class{isOpen=!1;actions=[];#t=null;#s="";#e;#o;constructor(e,s){this.#e=e,this.#o=s}open(e=null){this.isOpen||St(()=>this.isOpen=!1),this.isOpen=!0,this.#t=e,this.#s="",this.draw(),K("dialog").querySelector("button")?.focus()}complain(e){this.#s=e,this.draw()}draw(){if(!this.isOpen)return;let{room:e}=this.#e.state,s=e.host.roster.find(({seat:a})=>a===this.#t),n=this.#s?i`<p class="problem" role="alert">${this.#s}</p>`:m;if(s){let a=Se(e.host,s,{send:l=>this.#n(l),back:()=>this.open()});return C(s.name,i`${a}${n}`)}let r=this.seats(e);C(o("Players"),i`${E(e.host.waiting,this.#e)}${tt(e.host)}
        ${this.#o.panel(e.code)}${this.switches(e)}
        <div class="row">
          ${this.actions.map(k)}<a
            class="button"
            target="_blank"
            href="/class?code=${e.code}&desk=1"
            >${o("Private view")}</a
          >
        </div>
        ${e.teams?.length?ot(e,r):i`<div class="names">${r}</div>`}
        ${ne(e.host,this.#e)}${n}`)}#n(e){this.#s="",this.#e.send(e)}seats({host:e}){return e.roster.map(({seat:s,name:n,partners:r,face:a,is_here:l,is_trial:c})=>{let p=[n,...r.map(f=>f.name)].join(" & "),u=c?o("your trial"):l?"":o("away");return i`<button
        type="button"
        class=${l?"":"away"}
        data-seat=${s}
        title=${p}
        @click=${()=>this.open(s)}
      >
        ${v(a)}<bdi translate="no">${p}</bdi>${u?i`<small>${u}</small>`:m}
      </button>`})}switches({host:{options:e,format:s,class_id:n}}){let r=(a,l)=>I(l,!!e[a],c=>this.#e.send({type:"configure",option:a,on:c}));return i`<div class="fields">
      ${n&&!e.host_plays?m:r("host_plays",o("I am playing too"))}
      ${n&&!e.typed_names?m:r("typed_names",o("Players may type their names"))}
      ${r("locked",o("Lock the room"))}
      ${s==="room"?r("leaderboard",o("Show the leaderboard")):m}
      ${r("auto_next",o("Rounds go on by themselves"))}
    </div>`}};var qe=700,He={lobby:le,round:be,reveal:_e,over:ke},W=class{showing="ways";orderBefore=[];#t="";#s=!1;#e=0;#o=!1;constructor(e,s){let n={opening:()=>(this.#o=!0,this.#t?{type:"host",code:this.#t}:e),scene:this.#c.bind(this),idle:()=>({page:this.table.remark?Ae(this.table.remark):H()}),secondPassed:()=>{this.table.game.state?.room.tournament?.claim&&this.table.draw()},keepsAwake:r=>!r.dismissed,arrived:this.#l.bind(this),refused:(r,a)=>{if(a?.type!=="host")return this.roster.complain(r.message);this.table.game.state=null,this.#r()}};this.table=G(n,s),this.address=new qt(()=>{s.aborted||(this.table.draw(),this.roster.draw())},s),this.autoNext=new et(this.table,()=>this.#n(),s),this.roster=new rt(this.table.game,this.address),this.showKnock=oe(this.table.game,s),addEventListener("preference",()=>this.roster.draw(),{signal:s}),s.addEventListener("abort",()=>Q(!1))}get playersAction(){let{host:e}=this.table.game.state.room,[s,n]=[D(e.waiting).length,F(e).length],r=$("{n} name to check","{n} names to check",n);return{name:"players",icon:s?"door":n?"help":"people",label:s?ht(s):n?r:o("Players"),keys:["l"],run:()=>this.roster.open()}}get finishAction(){let{label:e,run:s}=this.table.sending("finish",{label:o("End game")}),n=o("The game ends now, with the scores as they stand.");return{name:"finish",icon:"flag",label:e,run:()=>B(e,n,s)}}sending(e,s,n,r){return this.table.sending(e,{icon:s,label:n,once:!0,...r})}guarded(e){return{...e,disabled:this.#s}}show(e){this.showing=e,e==="scores"?this.#a():this.autoNext.hold(),this.table.endPlayback(),this.table.draw()}#n(){let{room:e}=this.table.game.state;this.showing!=="scores"&&nt(e)&&this.show("scores")}#r(){j(),this.showKnock([]),this.autoNext.follow(null),Q(!1)}#i(e){this.table.playOut(e,1.2),this.autoNext.ownPlayback=this.table.playback}#a(){this.#s=!0,clearTimeout(this.#e),this.#e=setTimeout(()=>{this.#s=!1,this.table.draw()},qe)}#l(e,s){if(e.dismissed)return this.#r();this.showKnock(e.room.host.waiting);let{phase:n,code:r,players:a,tournament:l}=e.room;if(this.#t=r,z(`/class?code=${r}`),this.#o&&this.address.refresh(r),this.#o=!1,queueMicrotask(()=>this.roster.draw()),a>(s?.room.players??0)&&queueMicrotask(ce),this.autoNext.follow(e.room.host.goes_on_in_ms),s&&s.room.phase!=="round"&&n!==s.room.phase&&(this.orderBefore=Ut(s.room)),n===s?.room.phase){let c=n==="reveal"&&$t(e,s);c&&this.table.playOut(c,1.2);return}this.showing="ways",s&&this.#a(),n==="reveal"&&kt(gt(e)),l?.winning_way?this.#i(l.winning_way):n==="reveal"&&l?.bracket&&!s&&nt(e.room)&&(this.showing="scores"),n==="over"&&s&&jt()}#c(e){let{phase:s,me:n}=e.room;return this.roster.actions=[],Q(!e.dismissed&&!(n&&s==="round")),e.dismissed?{page:Ae(o("This room has been deleted."))}:He[s](e,this)}};function Ae(t){return i`<section class="panel stack hero narrow">
    <div>${t}</div>
    <a class="button primary large" href="/class">${o("Your rooms")}</a>
  </section>`}var Le={format:"room",rounds:5,seconds:60,scoring:"equal",write:!1,hints:!0,leaderboard:!0,typed_names:!1,host_plays:!1,locked:!1,auto_next:!1,title:"",by_group:!1,teams:0,claims:!1};function Te(){let{tournament:t,...e}=JSON.parse(Ot("room-options")??"{}");return{...Le,format:e.teams?"teams":t?"tournament":"room",...e}}var Ge=()=>[{title:o("All together"),about:o("Every right answer fills the class's goal."),picture:ct(["panda","lion","gecko"],"flag"),options:{}},{title:o("Race"),about:o("The first right answer takes the round."),picture:J([null,4,6],"bolt"),options:{scoring:"first",rounds:10,hints:!1}},{title:o("Many ways"),about:o("A point for each different way."),picture:J([2,4,8,10],"search"),options:{scoring:"ways",rounds:3,seconds:120}},{title:o("Teams"),about:o("Every member's answer counts. Devices can be shared."),picture:ct(["lynx","koala","owl"],"flame"),options:{format:"teams",teams:4,rounds:5}},{title:o("Tournament"),about:o("Tables of four, a final and certificates."),picture:J([3,8,null],"trophy"),options:{format:"tournament",scoring:"first",rounds:5,hints:!1,auto_next:!0}}];function Oe({format:t,scoring:e}){return t==="room"?e:t}function Pe(t,e){let s=Ge().map(({title:n,about:r,picture:a,options:l})=>{let c={...Le,title:t.title,...l},p=Oe(c)===Oe(t);return i`<button
      type="button"
      class="tile"
      aria-pressed=${p}
      @click=${()=>e({...t,...c})}
    >
      ${a}<span class="words"><b>${n}</b><span>${r}</span></span>
    </button>`});return i`<div class="tiles presets">${s}</div>`}function Kn(t){let e=new URLSearchParams(location.search);if(e.has("desk"))return re(e.get("code")??"",t);if(e.has("code"))return new W({type:"host",code:e.get("code")},t);let s={...Te(),title:"",setup:Dt("class-setup"),hands:e.get("hands")??""},n=null,r=[],a=e.get("class"),l=new AbortController;t.addEventListener("abort",()=>l.abort());let c=Ct(Rt(l.signal),d=>{n=d,y()}),p=d=>c({type:"rooms",delete:d}),u=()=>c({type:"rooms"});function f(){l.abort(),history.pushState(null,"","/class");let d=a?{typed_names:!1,host_plays:!1}:{};new W({type:"host",...s,...d,class:a},t)}function g(d){s=d,Lt("room-options",JSON.stringify({...s,setup:void 0,hands:void 0})),y()}function _(){let d=[...r.map(({id:S,name:x})=>[S,x]),[null,o("No class")]];return A(o("For"),d,a,S=>{a=S,y()})}function y(){let d=s.hands?$("{n} hand","{n} hands",s.hands.split("_").length):$("{n} round","{n} rounds",s.rounds),S=$("{n} hand a stage","{n} hands a stage",s.rounds),x=[s.format==="tournament"?S:d,s.seconds?Y(s.seconds):o("No limit"),q(s.setup)],R=n?.type==="error"||!!n?.rooms.length;Mt(i`<section class="stage opening">
        <h2 class="title">${o("Live room")}</h2>
        ${Pe(s,g)} ${r.length?_():m}
        <button type="button" class="primary large go" @click=${f}>
          ${h("people")}${o("Open a room")}
        </button>
        <details class="panel">
          <summary>${o("Options")} <span class="soft">· ${x.join(" · ")}</span></summary>
          <div class="stack">${st(s,g,{hasClass:!!a,hasTiles:!0})}</div>
        </details>
        ${R?Jt(n,{remove:p,refresh:u}):m}
      </section>`)}y(),u();let w=e.get("played");w&&(z("/class"),zt(w,{changed:u})),"teacher"in document.body.dataset&&Kt({type:"classes"},l.signal).then(d=>{d.type==="classes"&&({classes:r}=d),y()})}export{Kn as open};
