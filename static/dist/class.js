import{a as is,b as ls,c as cs,d as ms,e as us,f as gt,g as tt,h as st,i as ps,j as $t,k as et,l as ds,m as hs}from"./chunk-FXKF6AVP.js";import{a as R,b as ns,d as rs,e as as}from"./chunk-A75QSFTU.js";import{e as es,f as B,g as X,h as Z,i as N,j as os,k as ft}from"./chunk-DKNZCPVC.js";import"./chunk-EPLMYNCL.js";import"./chunk-PYN3DNQ5.js";import{a as Zt}from"./chunk-IWK6VW2X.js";import{b as C}from"./chunk-PX6QXCEE.js";import{a as ss}from"./chunk-Q24QQ44Y.js";import{a as ts,c as ht,d as M}from"./chunk-K2TCYBJ3.js";import{a as Qt}from"./chunk-PAJGU76L.js";import{a as Xt}from"./chunk-UADH4CMA.js";import"./chunk-IEKYLX6B.js";import{a as Vt}from"./chunk-62WSMKAP.js";import"./chunk-5VA3TSDF.js";import"./chunk-M5QUKJIP.js";import{c as Yt}from"./chunk-I7GTZPZW.js";import{a as qt,b as T,c as U}from"./chunk-IDZ3NJ5E.js";import{a as Q,b as dt}from"./chunk-46R5OIE3.js";import"./chunk-Q5Y5VU7N.js";import{a as _}from"./chunk-XTE6XABT.js";import{$ as Ft,$a as Ut,C as Pt,D as Nt,F as Et,Ia as H,J as i,Ja as Gt,L as m,M as Ct,N as j,O as Mt,Q as f,R as Rt,Sa as Ht,Ta as z,Ua as pt,V as o,W as Dt,Wa as J,X as $,Z as F,_ as q,ab as zt,ba as W,ca as G,da as Wt,ea as Kt,eb as Jt,f as xt,h as St,hb as V,i as At,j as E,ka as It,s as Ot,t as Tt,u as Lt,v as Bt,wa as jt,za as S}from"./chunk-3MBM7TFR.js";function fs({seat:t,name:s,face:e,wants_taken_name:n},r){let a=(c,u,p)=>S({name:c,label:u,once:!0,run:()=>r.send({type:c,seat:t}),...p}),l=i`<b><bdi translate="no">${s}</bdi></b>`;return n?i`<li class="asking">
    ${_(e)}<span class="grow">${l}<small>${o("On a new device?")}</small></span>
    ${a("let_in",o("Yes"),{icon:"check",primary:!0})}${a("remove",o("No"))}
  </li>`:i`<li>
      <span class="grow">${l}</span>
      ${a("let_in",o("Let in"),{icon:"check"})}${a("remove",o("Turn away"))}
    </li>`}var K=t=>t.filter(s=>!s.wants_taken_name);function qs({waiting:t,roster:s}){let e=(n,{name:r,face:a})=>n.filter(l=>l.name===r&&l.face===a);return t.filter(n=>n.wants_taken_name&&e(t,n).length===1&&e(s,n).some(r=>!r.is_here))}function gs(t,s){let e=qs(t);if(e.length<2)return m;let n=()=>e.forEach(({seat:a})=>s.send({type:"let_in",seat:a})),r=$("Give {n} pupil their seat back","Give {n} pupils their seats back",e.length);return i`<button type="button" class="primary" @click=${n}>${f("check")}${r}</button>`}function D(t,s){if(!t.length)return m;let e=i`<button type="button" @click=${()=>s.send({type:"let_in"})}>
    ${o("Let them all in")}
  </button>`;return i`<section class="door">
    <div class="row spread">
      <b role="status">${wt(t.length)}</b
      >${K(t).length>1?e:m}
    </div>
    <ul class="rows">
      ${t.map(n=>fs(n,s))}
    </ul>
  </section>`}function $s(t,s){let e=document.createElement("div");return e.setAttribute("aria-live","polite"),j("table").before(e),s.addEventListener("abort",()=>e.remove()),n=>{let r=n.find(l=>l.wants_taken_name),a=r&&i`<div class="panel knock">
        <ul class="rows">
          ${fs(r,t)}
        </ul>
      </div>`;Ct(a??m,e)}}var wt=t=>$("{n} waiting to join","{n} waiting to join",t),I=({roster:t})=>t.filter(s=>s.had_tapped);function ot(t){let s=({seat:n,name:r,face:a,had_tapped:l})=>i`<li class="asking">
      ${_(a)}<span class="grow"
        ><b><bdi translate="no">${r}</bdi></b
        ><small>${o("Had tapped the name {name}",{name:l??""})}</small></span
      >
      ${R(t.id,{seat:n,isLatest:!0})}
    </li>`,e=I(t).map(s);return e.length?i`<section class="door">
        <ul class="rows">
          ${e}
        </ul>
      </section>`:m}function ws({removed:t},s){if(!t.length)return m;let e=({seat:n,name:r})=>i`<li>
      <span class="grow"><bdi translate="no">${r}</bdi></span>
      <button type="button" @click=${()=>s.send({type:"let_in",seat:n})}>
        ${f("undo")}${o("Let back in")}
      </button>
    </li>`;return i`<details>
    <summary>${$("{n} removed","{n} removed",t.length)}</summary>
    <ul class="rows">
      ${t.map(e)}
    </ul>
  </details>`}function ys(t){return{wrong_value:o("A wrong answer"),wrong_cards:o("Not each card once"),wrong_step:o("A wrong step"),divide_by_zero:o("Divided by zero"),not_allowed:o("Against the rules"),unary_minus:o("A card made negative"),ambiguous:o("Needs brackets")}[t]??o("Could not be read")}var yt=(t,s)=>Yt(Et(Nt(t),s).written??t);function Gs({reason:t,text:s,value:e,count:n,slip:r},a){let l=e===null?null:yt(e,a.game.state?.deal?.cards??[]),c=$("{n} got this","{n} got this",n),u=r?`${as(r)} · ${c}`:c;if(s&&l)return i`<button
      type="button"
      class="way"
      aria-pressed=${a.playback?.text===s}
      @click=${()=>a.playOut(s,1.2)}
    >
      ${f("close")}<span translate="no">${F(s)} = ${l}</span><small>${u}</small>
    </button>`;if(s)return i`<div class="way">
      ${f("close")}<span translate="no">${F(s)}</span>
      <small>${t==="wrong_value"||r?u:`${ys(t)} · ${u}`}</small>
    </div>`;let p=l?Dt(o("Made {value}"),{value:l}):ys(t);return i`<div class="way">${f("close")}<span>${p}</span><small>${u}</small></div>`}function bs(t,s){return i`<section class="ways">
    <ol tabindex="0" aria-label=${o("Wrong answers")}>
      ${t.map(e=>i`<li>${Gs(e,s)}</li>`)}
    </ol>
  </section>`}function Hs(t,s,e){let{name:n,face:r,cards:a,plays:l,tried:c,hints:u,ms:p}=t,h=p===null?Zt(a,l):[],w=c.map(({text:k,value:y})=>i`<li>${f("close")}${F(k)}${y?i` = ${yt(y,a)}`:""}</li>`),v=[p!==null&&Ft(p),u&&o("Hints: {n}",{n:u})].filter(Boolean);return i`<li>
    ${_(r)}
    <span class="grow"
      ><b><bdi translate="no">${n}</bdi></b
      ><small>${v.join(" · ")}</small></span
    >
    ${Xt(t,e)}
    ${w.length||h.length?i`<ul class="tried" translate="no">
            ${w}${h}
          </ul>`:m}
  </li>`}function Us({room:t},s){let{waiting:e}=t.host,r=[["stuck",o("Stuck")],["working",o("Working")],["solved",o("Solved")],["away",o("Away")]].map(([a,l])=>{let c=t.host.desk?.filter(p=>p.status===a)??[],u=i`<section class="panel" data-status-of=${a}>
      <h3>${l} · ${c.length}</h3>
      <ul class="rows">
        ${c.map(Hs)}
      </ul>
    </section>`;return c.length?u:m});return i`<div class="stack">
    <div class="row spread">
      <h2>${o("Private view")} · ${t.round?M(t):o("Waiting for players…")}</h2>
      ${t.players?R(t.host.id,{isLatest:!0}):m}
    </div>
    ${e.length?i`<div class="panel">${D(e,s)}</div>`:m}
    ${I(t.host).length?i`<div class="panel">${ot(t.host)}</div>`:m}
    <div class="columns">${r}</div>
  </div>`}function vs(t,s){let e="",n=J({opening:()=>({type:"host",code:t,at_desk:!0}),idle:()=>({page:e?pt(e):z()}),refused:(r,a)=>{e=r.message,a?.type==="host"&&(n.game.state=null,G())},keepsAwake:()=>!0,scene:r=>({page:r.dismissed?pt(o("This room has been deleted.")):Us(r,n.game)})},s)}var zs=7,Js=2,Qs=200,nt=class{ownPlayback=null;#s=0;#e=0;#t;#o;constructor(s,e,n){this.#t=s,this.#o=e,n.addEventListener("abort",()=>this.follow(null))}follow(s){if(clearInterval(this.#e),this.#s=0,s===null)return;let e=performance.now()+s,n=()=>Math.max(1,Math.ceil((e-performance.now())/1e3));this.#s=n(),this.#e=setInterval(()=>this.#n(n()),Qs)}#n(s){let{playback:e}=this.#t;if(Kt()&&s<=Js||e&&e!==this.ownPlayback)return this.hold();s!==this.#s&&(this.#s=s,s<=zs&&this.#o(),this.#t.draw())}hold(){this.#s&&(this.follow(null),this.#t.game.send({type:"hold"}))}get actions(){let s=()=>this.hold(),e=o("Hold ({n})",{n:this.#s});return this.#s?[{name:"hold",icon:"pause",label:e,keys:["p","b","."],run:s}]:[]}};function L(t,s,e=""){let n=Math.max(1,Math.round(Math.sqrt(t.length/s))),r=Math.max(1,Math.ceil(t.length/n)),a=t.length>60?"throng":"";return i`<ul class="crowd ${e} ${a}" .style=${`--columns: ${r}; --rows: ${n}`}>
    ${t.map(l=>i`<li>${l}</li>`)}
  </ul>`}var bt={format:"room",rounds:5,seconds:60,scoring:"equal",write:!1,hints:!0,leaderboard:!0,typed_names:!1,host_plays:!1,locked:!1,auto_next:!1,title:"",by_group:!1,teams:0,claims:!1};function _s(){let{tournament:t,...s}=JSON.parse(Lt("room-options")??"{}");return{...bt,format:s.teams?"teams":t?"tournament":"room",...s}}var Vs=()=>[{title:o("All together"),about:o("Every right answer fills the class's goal."),picture:dt(["panda","lion","gecko"],"flag"),options:{}},{title:o("Race"),about:o("The first right answer takes the round."),picture:Q([null,4,6],"bolt"),options:{scoring:"first",rounds:10,hints:!1}},{title:o("Many ways"),about:o("A point for each different way."),picture:Q([2,4,8,10],"search"),options:{scoring:"ways",rounds:3,seconds:120}},{title:o("Teams"),about:o("Every member's answer counts. Devices can be shared."),picture:dt(["lynx","koala","owl"],"flame"),options:{format:"teams",teams:4,rounds:5}},{title:o("Tournament"),about:o("Tables of four, a final and certificates."),picture:Q([3,8,null],"trophy"),options:{format:"tournament",scoring:"first",rounds:5,hints:!1,auto_next:!0}}],rt=t=>E(t.setup)&&t.scoring==="equal"?{...t,seconds:null}:t;function at(t,s){return E(s)===E(t.setup)?{...t,setup:s}:rt({...t,setup:s,seconds:t.seconds??bt.seconds})}function ks({format:t,scoring:s}){return t==="room"?s:t}function xs(t,s){let e=Vs().map(({title:n,about:r,picture:a,options:l})=>{let c={...bt,title:t.title,...l},u=ks(c)===ks(t);return i`<button
      type="button"
      class="tile"
      aria-pressed=${u}
      @click=${()=>s(rt({...t,...c}))}
    >
      ${a}<span class="words"><b>${n}</b><span>${r}</span></span>
    </button>`});return i`<div class="tiles presets">${e}</div>`}function vt(t,s){return i`<button type="button" @click=${()=>zt(t.setup,"class-setup",n=>s(at(t,n)),{auto:o("Mixed"),tricks:!0})}>
    ${f("sliders")}${o("Pack: {name}",{name:H(t.setup)})}
  </button>`}function it(t,s,{hasClass:e,hasTiles:n}){let{setup:r,hands:a,teams:l}=t,c=t.format==="tournament",u=g=>O=>s({...t,[g]:O}),p=(g,O)=>U(O,t[g],u(g)),h=[["equal",o("All together")],["first",o("Race")],["ways",o("Many ways")]],w=[30,60,120,300].map(g=>[g,q(g)]),v=[3,5,10,15,20].map(g=>[g,g]),k=c?o("Hands in each stage"):o("Rounds"),y=[2,3,4,5,6].map(g=>[g,g]),b=h.filter(([g])=>!l||g!=="first"),A=l||!(c||n),d=e&&!a&&!c&&!(l&&t.scoring==="ways"),x=a?$("{n} hand","{n} hands",a.split("_").length):o("Your own hands"),P=g=>u("title")(qt(g).value);return i`<label
      >${o("Title")}<input maxlength="60" autocomplete="off" .value=${t.title} @change=${P}
    /></label>
    <div class="row">
      ${n?m:vt(t,s)}
      <button type="button" @click=${()=>es(a,r,u("hands"))}>
        ${f("list")}${x}
      </button>
    </div>
    ${l?T(o("Teams"),y,l,u("teams")):m}
    ${a&&!c?m:T(k,v,t.rounds,u("rounds"))}
    ${T(o("Time for a round"),[...w,[null,o("No limit")]],t.seconds,u("seconds"))}
    ${A?T(o("Game"),b,t.scoring,u("scoring")):m}
    <div class="fields">
      ${c?p("claims",o("Claim the hand before playing it")):p("hints",o("Hints"))}
      ${l||c?m:p("leaderboard",o("Show the leaderboard"))}
      ${p("write",o("Pupils write the whole answer"))}
      ${e?m:p("typed_names",o("Players may type their names"))}
      ${e?m:p("host_plays",o("I am playing too"))}
      ${p("auto_next",o("Rounds go on by themselves"))}
      ${d?p("by_group",o("Each group at its own level")):m}
    </div>`}function Ss({teams:t,players:s},e){if(!t)return[];let n=t.length?o("Shuffle the teams"):o("Deal the teams");return[e.sending("shuffle","shuffle",n,{disabled:!s})]}function lt({teams:t=[],host:s},e){let n=l=>i`<section data-colour=${l}>
      <h3>${tt(l)}</h3>
      <div class="names">${e.filter((c,u)=>s.roster[u].team===l)}</div>
    </section>`,r=[...t.keys()].map(l=>s.roster.filter(c=>c.team===l).length),a=`--teams: ${t.length}; --members: ${Math.max(1,...r)}`;return i`<div class="team-columns" .style=${a}>${[...t.keys()].map(n)}</div>`}function As(t,s,e){let n=({format:r,...a})=>{s.send({type:"replan",options:a}),As({format:r,...a},s,e)};W(o("Options"),it(t,n,{hasClass:e}))}function Os({room:t},s){let{table:e,address:n,roster:r}=s,a=s.sending("next","play",o("Start"),{primary:t.players>0||!!n.url,keys:B}),l=t.host.roster.filter(x=>!x.is_trial).length,c=l?$("{n} player","{n} players",l):o("Waiting for players…"),{options:u,format:p,hands:h,class_id:w}=t.host,v=()=>As({...u,format:p,hands:h},e.game,!!w),k=r.seats(t),y=i`<div class="floor">${L(k,1.7,"seats")}</div>`,b=o("This tournament takes up to about {n} minutes.",{n:t.tournament?.minutes??0}),A=o("Pack: {name}",{name:H(u.setup)});return{page:i`<div class="stage lobby">
    <section class="panel stack">${n.panel(t.code)}</section>
    <section class="arrivals">
      <div class="row spread">
        <div>
          <h2 aria-live="polite">${c}</h2>
          <p class="soft" ?hidden=${!!h}>${A}</p>
        </div>
        <div class="row large-buttons">${[...Ss(t,s),a].map(S)}</div>
      </div>
      ${D(K(t.host.waiting),e.game)}
      ${t.teams?.length?lt(t,k):y}
      ${t.tournament?i`<p class="lead">${b}</p>`:m} ${e.remark??m}
      <div class="row">
        <a class="button" target="_blank" href="/join/${t.code}">
          ${f("door")}${o("Try it as a pupil")}
        </a>
        ${S(s.playersAction)}
        <button type="button" @click=${v}>${f("sliders")}${o("Options")}</button>
        ${N().map(S)}
      </div>
    </section>
  </div>`,shortcuts:[a,s.playersAction,...N()]}}function Ts(){let t=document.querySelector(".lobby .floor");t?.scrollTo(0,t.scrollHeight)}var Xs=16,Ls=({stage:t,tables:s=[],worth:e})=>t==="final"||(!e||s.length===1)&&s.flat().length<=6;function Bs(t,s,e){let n=t.slice(0,8).map(({face:r},a,l)=>i`<i .style=${`--turn: ${(a+.5)/l.length}turn`}>${_(r)}</i>`);return i`<div class="round-table ${s.length?"lit":""}">
    <span aria-hidden="true">${n}<b>${s.length?_(s[0].face):m}</b></span
    >${e}
  </div>`}function Ps(t){let{tables:s=[]}=t;if(Ls(t))return $t(s.flat());let e=s.map(n=>Bs(n,n.filter(r=>r.took)));return i`<div class="glance">${L(e,12)}</div>`}function Zs(t){let s=t.map(e=>{let n=Math.max(1,...e.map(c=>c.points)),r=e.filter(c=>c.points===n),a=r.map(c=>c.name).join(", "),l=i`<small
      ><bdi translate="no">${a}</bdi><b>${r.length?n:"–"}</b></small
    >`;return Bs(e,r,t.length<=Xs?l:m)});return i`<div class="floor">${L(s,2.6)}</div>`}function te(t){let s=n=>!!t[n]?.tables.length,e=({kind:n,tables:r},a)=>{let l=(t[a+1]?.tables??[]).flat().map(p=>p.name),c=({name:p,face:h,points:w})=>i`<li class=${l.includes(p)?"took":""}>
        ${_(h)}<bdi translate="no">${p}</bdi>${s(a+1)?i`<b>${w}</b>`:m}
      </li>`,u=p=>i`<ul>
        ${p.map(c)}
      </ul>`;return i`<section>
        <h3>${ht(n)}</h3>
        <div>${r.length?r.map(u):i`<p class="unknown">?</p>`}</div>
      </section>
      ${f("next")}`};return i`<div class="bracket">${t.map(e)}<span class="cup">${f("trophy")}</span></div>`}function Ns(t){let{tables:s=[],bracket:e=[],comes_next:n}=t;if(e.some(a=>a.tables.length))return te(e);let r=n==="decider"?i`<p class="banner">${o("One more hand settles the tie.")}</p>`:m;return i`${r}${Ls(t)?$t(s.flat(),"large"):Zs(s)}`}function Es({comes_next:t}){return t==="champion"?o("Final scores"):t==="decider"?o("Decider"):t?o("Next: {stage}",{stage:ht(t,2)}):o("Next hand")}function Cs({tables:t=[],worth:s}){let e=s?ps(s):o("One more hand settles the tie."),n=t.filter(r=>r.some(a=>a.took)).length;return t.length===1?et(t[0],!s)??e:n?o("Taken at {n} of {total} tables",{n,total:t.length}):e}function kt({room:t,deal:s,setup:e,clock:n},{address:{url:r}}){let a=!s&&jt.goal?.(e)||o("Make {target}",{target:(s??e).rules.target}),l=r?`${Qt(r)}/join`:m;return{watching:!0,hidesClock:E(e)&&n.remaining_ms===null,showsAllActions:!0,start:i`<span class="goal"><b>${a}</b><small>${M(t)}</small></span>`,end:i`<span class="goal wordy" translate="no"
      ><b>${ts(t.code)}</b><small>${l}</small></span
    >`}}function se({solvers:t,solved:s,playing:e}){let n=a=>i`<svg class="animal ${a<s?"lit":"unlit"}" viewBox="0 0 64 64">
      <circle cx="32" cy="32" r="31" />
      <path d="m18 33 10 10 18-20" />
    </svg>`,r=Array.from({length:e},(a,l)=>t[l]?_(t[l]):n(l));return i`<div aria-hidden="true">${L(r,10)}</div>`}function ee({room:t},s){let e=s.sending("skip","shuffle",o("Skip hand")),n=o("Nobody's answer to this hand will count.");return t.host.solved>0||t.round===t.rounds?{...e,run:()=>C(e.label,n,e.run)}:s.guarded(e)}function Ms(t,s){let{table:e,playersAction:n,finishAction:r}=s,a=s.guarded(s.sending("next","check",o("End round"))),l=ee(t,s);if(t.room.me){s.roster.actions=[l,r];let y=ds(t,e);return{...y,actions:[...y.actions??[],...ft(t,e),n,a]}}let{solved:c,playing:u}=t.room.host,{teams:p,tournament:h}=t.room,w=o("{solved} of {playing} have solved it",{solved:c,playing:u}),v=t.clock.running?h?Cs(h):w:o("Paused"),k=p?st(t.room):h&&Ps(h);return{...kt(t,s),isPaused:os(t),note:i`<b class="cheer">${v}</b>`,cover:t.deal?void 0:i`<b class="paused">${o("Your hand is on your own screen")}</b>`,extra:k??se(t.room.host),actions:[...ft(t,e),l,n,...N(),r,{...a,primary:!0,keys:B}]}}var Rs=({top:t})=>!!t?.[0]?.names.length;function Ds({host:{roster:t}}){let s=t.filter(n=>!n.is_trial),e=(s.length?s:t).map(({face:n})=>_(n));return i`<div class="floor" aria-hidden="true">${L(e,4)}</div>`}function Fs({room:t},s,e,n){let r=t.together&&!Rs(t)?Ds(t):cs(t,s.orderBefore),a=t.teams?st(t):t.tournament?Ns(t.tournament):r,l=[s.playersAction,...s.autoNext.actions];return{page:i`<section class="stage wall-scores">
    <h2 class="title">${M(t)}</h2>
    <div class="middle">${gt(t.together,!1)}${a}</div>
    <div class="row large-buttons">${S(e)}${l.map(S)}${S(n)}</div>
  </section>`,shortcuts:[{...n,keys:B},{...e,keys:X},...l]}}function Ws({room:t},s){let e=(u,p)=>{let h=()=>s.table.game.send({type:"play_again",same_hands:u});return S(s.guarded({name:"play_again",icon:"restart",label:p,primary:!u,run:h}))},n=i`<a class="button" href="/classes?id=${t.host.class_id}"
    >${o("Back to the class")}</a
  >`,r=t.together?.goal?m:i`<p class="banner">${o("Well played, everyone!")}</p>`,a=t.top&&Rs(t)?ms(t.top):i`${r}${Ds(t)}`,l=i`<a class="button" target="_blank" href="/report/${t.host.id}/certificates"
    >${f("print")}${o("Certificates")}</a
  >`;return{page:i`<section class="stage wall-scores standings">
    <h2 class="title">${o("Final scores")}</h2>
    <div class="middle">${gt(t.together,!0)}${hs(t)??a}</div>
    <div class="row">
      ${t.host.class_id?n:i`<a class="button" href="/class">${o("Your rooms")}</a>`}
      ${S(s.playersAction)}
      <a class="button" target="_blank" href="/report/${t.host.id}">${f("list")}${o("Report")}</a>
      ${t.tournament?l:m}
      ${t.host.hands?e(!0,o("Same hands again")):m}${e(!1,o("Play again"))}
    </div>
  </section>`,shortcuts:[s.playersAction]}}var ct=t=>!!(t.top||t.together||t.teams||t.tournament)&&t.round<t.rounds;function _t({ways:t=[],room:s}){let{solved:e,playing:n}=s.host,r=t.length-Object.keys(s.counts??{}).length;if(!t.length)return o("This hand has no solution.");let a=r?$("{n} way is still undiscovered.","{n} ways are still undiscovered.",r):o("Every way was found!");return`${o("{solved} of {playing} solved it.",{solved:e,playing:n})} ${a}`}function oe(t,s){return Jt(t,s,{turn:n=>s.game.send({type:"turn",way:n}),badge:n=>{let r=t.room.counts?.[n],a=r?$("{n} found this","{n} found this",r):o("Nobody found this");return i`<small>${a}</small>`}})}function Ks(t,s){let{room:e}=t,{table:n,showing:r}=s,a=e.round>=e.rounds,{tournament:l}=e,c=l?Es(l):a?o("Final scores"):o("Next round"),u=s.guarded(s.sending("next","next",c,{primary:!0})),p=l?.tables?.length===1&&et(l.tables[0],!l.worth),h=p?i`<b class="winner">${p}</b>`:us(e),w=(d,x,P)=>({name:d,icon:x,label:P,run:()=>s.show(d)}),v=w("ways","cards",o("Ways"));if(r==="scores")return Fs(t,s,v,u);let k={...w("scores","trophy",o("Scores")),primary:!0,once:!0},y={...w("mistakes","ban",o("Wrong answers")),disabled:!e.host.mistakes.length},{playback:b}=n,A=b&&!b.isAtEnd?Gt(b):ct(e)?s.guarded(k):u;return{...kt(t,s),hidesClock:!0,leadsPlayback:!0,plays:[],note:i`<span class="hint-line">${h}<span>${_t(t)}</span></span>`,extra:r==="ways"?oe(t,n):bs(e.host.mistakes,n),actions:[s.sending("turn","search",o("Show a way"),{keys:["w"],disabled:!t.ways?.includes(null)}),{...r==="ways"?y:v,keys:["e"]},s.playersAction,...[...N(),s.finishAction].map(d=>({...d,rare:!!b})),...s.autoNext.actions,A],shortcuts:[{...A,keys:B},{name:"backward",label:o("Back"),keys:X,run:()=>b?.step(-1)}]}}function Is(t,{seat:s,name:e},n){let r=`seat-name-${s}`;return i`<form class="row ends" @submit=${l=>{l.preventDefault(),n({type:"rename",seat:s,name:Mt(r).value})}}>
    <label class="grow">${t}<input id=${r} maxlength="24" autocomplete="off" value=${e} /></label>
    <button>${o("Rename")}</button>
  </form>`}function Ys({id:t,options:s},e,{send:n,back:r}){let{seat:a,name:l,team:c,partners:u}=e,p=()=>C(o("Remove from the room"),o("{name} is out until you undo it. Meanwhile, anyone new waits for you to let them in.",{name:l}),()=>n({type:"remove",seat:a})),h=Array.from({length:s.teams},(y,b)=>[b,tt(b)]),w=y=>n({type:"set_team",seat:a,team:y}),v=i`<button type="button" @click=${()=>n({type:"stop_sharing",seat:a})}>
    ${o("Stop sharing")}
  </button>`,k=u.length?void 0:a;return i`${Is(o("Name"),e,n)}
    ${u.map(y=>Is(o("Partner"),y,n))}${u.length?v:m}
    ${c===void 0?m:T(o("Team"),h,c,w)}
    ${e.is_trial?m:R(t,{seat:k,isLatest:!0})}
    <div class="row spread">
      <button type="button" @click=${r}>${f("previous")}${o("Players")}</button>
      <button type="button" @click=${p}>${f("bin")}${o("Remove from the room")}</button>
    </div>`}var mt=class{isOpen=!1;actions=[];#s=null;#e="";#t;#o;constructor(s,e){this.#t=s,this.#o=e}open(s=null){this.isOpen||Wt(()=>this.isOpen=!1),this.isOpen=!0,this.#s=s,this.#e="",this.draw(),j("dialog").querySelector("button")?.focus()}complain(s){this.#e=s,this.draw()}draw(){if(!this.isOpen)return;let{room:s}=this.#t.state,e=s.host.roster.find(({seat:c})=>c===this.#s),n=this.#e?i`<p class="problem" role="alert">${this.#e}</p>`:m;if(e){let c=Ys(s.host,e,{send:u=>this.#n(u),back:()=>this.open()});return W(e.name,i`${c}${n}`)}let r=this.seats(s),a=this.#o.panel(s.code),l=i`${gs(s.host,this.#t)}${D(s.host.waiting,this.#t)}
    ${ot(s.host)}`;W(o("Players"),i`${this.#o.hasMoved?[a,l]:[l,a]}${this.switches(s)}
        <div class="row">
          ${this.actions.map(S)}<a
            class="button"
            target="_blank"
            href="/class?code=${s.code}&desk=1"
            >${o("Private view")}</a
          >
        </div>
        ${s.teams?.length?lt(s,r):i`<div class="names">${r}</div>`}
        ${ws(s.host,this.#t)}${n}`)}#n(s){this.#e="",this.#t.send(s)}seats({host:s}){return s.roster.map(({seat:e,name:n,partners:r,face:a,is_here:l,is_trial:c})=>{let u=[n,...r.map(h=>h.name)].join(" & "),p=c?o("your trial"):l?"":o("away");return i`<button
        type="button"
        class=${l?"":"away"}
        data-seat=${e}
        title=${u}
        @click=${()=>this.open(e)}
      >
        ${_(a)}${is(u)}${p?i`<small>${p}</small>`:m}
      </button>`})}switches({host:{options:s,format:e,class_id:n}}){let r=(a,l)=>U(l,!!s[a],c=>this.#t.send({type:"configure",option:a,on:c}));return i`<div class="fields">
      ${n&&!s.host_plays?m:r("host_plays",o("I am playing too"))}
      ${n&&!s.typed_names?m:r("typed_names",o("Players may type their names"))}
      ${r("locked",o("Lock the room"))}
      ${e==="room"?r("leaderboard",o("Show the leaderboard")):m}
      ${r("auto_next",o("Rounds go on by themselves"))}
    </div>`}};var ne=700,re={lobby:Os,round:Ms,reveal:Ks,over:Ws},Y=class{showing="ways";orderBefore=[];#s="";#e=!1;#t=0;#o=!1;#n;constructor(s,e){let n={opening:()=>(this.#o=!0,this.#s?{type:"host",code:this.#s}:s),scene:this.#u.bind(this),idle:()=>({page:this.table.remark?js(this.table.remark):z()}),secondPassed:()=>{this.table.game.state?.room.tournament?.claim&&this.table.draw()},keepsAwake:r=>!r.dismissed,arrived:this.#m.bind(this),refused:(r,a)=>{if(a?.type!=="host")return this.roster.complain(r.message);this.table.game.state=null,this.#r()}};this.table=J(n,e),this.address=new ss(()=>{e.aborted||(this.#l(),this.table.draw(),this.roster.draw())},e),this.autoNext=new nt(this.table,()=>this.#i(),e),this.roster=new mt(this.table.game,this.address),this.showKnock=$s(this.table.game,e),addEventListener("preference",()=>this.roster.draw(),{signal:e}),e.addEventListener("abort",()=>Z(!1))}get playersAction(){let{host:s}=this.table.game.state.room,[e,n]=[K(s.waiting).length,I(s).length],r=$("{n} name to check","{n} names to check",n);return{name:"players",icon:e?"door":n?"help":"people",label:e?wt(e):n?r:o("Players"),keys:["l"],run:()=>this.roster.open()}}get finishAction(){let{label:s,run:e}=this.table.sending("finish",{label:o("End game")}),n=o("The game ends now, with the scores as they stand.");return{name:"finish",icon:"flag",label:s,run:()=>C(s,n,e)}}sending(s,e,n,r){return this.table.sending(s,{icon:e,label:n,once:!0,...r})}guarded(s){return{...s,disabled:this.#e}}show(s){this.showing=s,s==="scores"?this.#a():this.autoNext.hold(),this.table.endPlayback(),this.table.draw()}#i(){let{room:s}=this.table.game.state;this.showing!=="scores"&&ct(s)&&this.show("scores")}#l(){let s=this.table.game.state,e=this.#n&&!this.address.known?.urls.includes(this.#n),n=!this.#n&&this.address.hasMoved;this.#n=this.address.url,!(!(e||n)||!s||s.dismissed||s.room.phase==="lobby")&&(s.room.phase==="round"&&s.clock.running&&this.table.game.send({type:"pause",paused:!0}),this.autoNext.hold(),this.roster.open())}#r(){G(),this.showKnock([]),this.autoNext.follow(null),Z(!1)}#c(s){this.table.playOut(s,1.2),this.autoNext.ownPlayback=this.table.playback}#a(){this.#e=!0,clearTimeout(this.#t),this.#t=setTimeout(()=>{this.#e=!1,this.table.draw()},ne)}#m(s,e){if(s.dismissed)return this.#r();this.showKnock(s.room.host.waiting);let{phase:n,code:r,players:a,tournament:l}=s.room;if(this.#s=r,V(`/class?code=${r}`),this.#o&&this.address.refresh(r),this.#o=!1,queueMicrotask(()=>this.roster.draw()),a>(e?.room.players??0)&&queueMicrotask(Ts),this.autoNext.follow(s.room.host.goes_on_in_ms),e&&e.room.phase!=="round"&&n!==e.room.phase&&(this.orderBefore=ls(e.room)),n===e?.room.phase){let c=n==="reveal"&&Pt(s,e);c&&this.table.playOut(c,1.2);return}this.showing="ways",n==="round"&&(this.address.hasMoved=!1),e&&this.#a(),n==="reveal"&&Rt(_t(s)),l?.winning_way?this.#c(l.winning_way):n==="reveal"&&l?.bracket&&!e&&ct(s.room)&&(this.showing="scores"),n==="over"&&e&&Vt()}#u(s){let{phase:e,me:n}=s.room;return this.roster.actions=[],Z(!s.dismissed&&!(n&&e==="round")),s.dismissed?{page:js(o("This room has been deleted."))}:re[e](s,this)}};function js(t){return i`<section class="panel stack hero narrow">
    <div>${t}</div>
    <a class="button primary large" href="/class">${o("Your rooms")}</a>
  </section>`}function ir(t){let s=new URLSearchParams(location.search);if(s.has("desk"))return vs(s.get("code")??"",t);if(s.has("code"))return new Y({type:"host",code:s.get("code")},t);let e=rt({..._s(),title:"",setup:Ut("class-setup"),hands:s.get("hands")??""}),n=null,r=[],a=s.get("class"),l=xt(new URLSearchParams([...s].filter(([d])=>!a||d!=="pack"))),c=new AbortController;t.addEventListener("abort",()=>c.abort());let u=Ot(It(c.signal),d=>{n=d,b()}),p=d=>u({type:"rooms",delete:d}),h=()=>u({type:"rooms"});function w(){c.abort(),history.pushState(null,"","/class");let d=a?{typed_names:!1,host_plays:!1}:{};new Y({type:"host",...e,...d,class:a},t)}function v(d){l||=d.setup!==e.setup||d.hands!==e.hands,e=d,Bt("room-options",JSON.stringify({...e,setup:void 0,hands:void 0})),b()}function k(){let d=r.find(({id:x})=>x===a)?.pack;d&&!l&&d!==At(e.setup)&&(e=at(e,St(d)))}function y(){let d=[...r.map(({id:O,name:ut})=>[O,ut]),[null,o("No class")]],x=O=>{a=O,k(),b()},P=r.some(({id:O,pupils:ut})=>O===a&&!ut),g=i`<p class="lead">
      ${o("This class has no pupils yet.")} <a href="/classes?id=${a}&add">${o("Add pupils")}</a>
    </p>`;return i`${T(o("For"),d,a,x)}${P?g:m}`}function b(){let d=e.hands?$("{n} hand","{n} hands",e.hands.split("_").length):$("{n} round","{n} rounds",e.rounds),x=$("{n} hand a stage","{n} hands a stage",e.rounds),P=[e.format==="tournament"?x:d,e.seconds?q(e.seconds):o("No limit")],g=n?.type==="error"||!!n?.rooms.length;Ht(i`<section class="stage opening">
        <h2 class="title">${o("Live room")}</h2>
        ${xs(e,v)} ${r.length?y():m}
        <div class="launch">
          ${vt(e,v)}<button type="button" class="primary large go" @click=${w}>
            ${f("people")}${o("Open a room")}
          </button>
        </div>
        <details class="panel">
          <summary>${o("Options")} <span class="soft">· ${P.join(" · ")}</span></summary>
          <div class="stack">${it(e,v,{hasClass:!!a,hasTiles:!0})}</div>
        </details>
        ${g?rs(n,{remove:p,refresh:h}):m}
      </section>`)}b(),h();let A=s.get("played");A&&(V("/class"),ns(A,{changed:h})),"teacher"in document.body.dataset&&Tt({type:"classes"},c.signal).then(d=>{d.type==="classes"&&(r=d.classes.filter(x=>!x.put_away||x.id===a)),k(),c.signal.aborted||b()})}export{ir as open};
