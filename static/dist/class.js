import{a as Vt,b as Xt,c as Zt,d as ts,e as dt,f as Z,g as tt,h as ss,i as ht,j as st,k as es,l as os}from"./chunk-E6IN3EK6.js";import{a as T,b as V,c as X,d as B,e as zt,f as ut}from"./chunk-JDRY2EHY.js";import{a as R,b as Jt,d as Ut}from"./chunk-CS7ARUA5.js";import{a as Qt}from"./chunk-HXHZEI5F.js";import{b as E}from"./chunk-QK7ALI2M.js";import{e as Gt}from"./chunk-72MAPGQF.js";import{a as Ht}from"./chunk-7GQYKJKS.js";import{a as qt,c as pt,d as N}from"./chunk-5ITEXFWT.js";import"./chunk-CMJNAPHS.js";import{a as jt}from"./chunk-GWWUGUBO.js";import"./chunk-RJ53HAMW.js";import{a as It}from"./chunk-5MWCQC32.js";import{b as Mt}from"./chunk-GSUAUNUX.js";import"./chunk-RRKWL62N.js";import{a as Rt,b as O,c as G}from"./chunk-5BI3V6BI.js";import{a as U,b as mt}from"./chunk-EWX6BCV3.js";import{a as v}from"./chunk-ABFHHWOM.js";import"./chunk-RTN44RQT.js";import{$ as Pt,Aa as Dt,B as kt,C as _t,E as xt,Ga as Ft,H as i,Ha as z,Ia as ct,J as m,K as St,Ka as J,L as j,M as At,O as h,P as Ot,Pa as Wt,Qa as Kt,R as o,S as Lt,T as $,Ua as Yt,V as D,W as I,X as Tt,Xa as Q,Z as F,_ as q,aa as Bt,da as Nt,ma as Et,qa as k,s as yt,t as wt,u as bt,v as vt,xa as H,ya as Ct}from"./chunk-JTQUEPIA.js";function ns({seat:t,name:s,face:e,wants_taken_name:n},r){let a=(c,p,u)=>k({name:c,label:p,once:!0,run:()=>r.send({type:c,seat:t}),...u}),l=i`<b><bdi translate="no">${s}</bdi></b>`;return n?i`<li class="asking">
    ${v(e)}<span class="grow">${l}<small>${o("On a new device?")}</small></span>
    ${a("let_in",o("Yes"),{icon:"check",primary:!0})}${a("remove",o("No"))}
  </li>`:i`<li>
      <span class="grow">${l}</span>
      ${a("let_in",o("Let in"),{icon:"check"})}${a("remove",o("Turn away"))}
    </li>`}var W=t=>t.filter(s=>!s.wants_taken_name);function M(t,s){if(!t.length)return m;let e=i`<button type="button" @click=${()=>s.send({type:"let_in"})}>
    ${o("Let them all in")}
  </button>`;return i`<section class="door">
    <div class="row spread">
      <b role="status">${ft(t.length)}</b
      >${W(t).length>1?e:m}
    </div>
    <ul class="rows">
      ${t.map(n=>ns(n,s))}
    </ul>
  </section>`}function rs(t,s){let e=document.createElement("div");return e.setAttribute("aria-live","polite"),j("table").before(e),s.addEventListener("abort",()=>e.remove()),n=>{let r=n.find(l=>l.wants_taken_name),a=r&&i`<div class="panel knock">
        <ul class="rows">
          ${ns(r,t)}
        </ul>
      </div>`;St(a??m,e)}}var ft=t=>$("{n} waiting to join","{n} waiting to join",t),K=({roster:t})=>t.filter(s=>s.had_tapped);function et(t){let s=({seat:n,name:r,face:a,had_tapped:l})=>i`<li class="asking">
      ${v(a)}<span class="grow"
        ><b><bdi translate="no">${r}</bdi></b
        ><small>${o("Had tapped the name {name}",{name:l??""})}</small></span
      >
      ${R(t.id,{seat:n,isLatest:!0})}
    </li>`,e=K(t).map(s);return e.length?i`<section class="door">
        <ul class="rows">
          ${e}
        </ul>
      </section>`:m}function as({removed:t},s){if(!t.length)return m;let e=({seat:n,name:r})=>i`<li>
      <span class="grow"><bdi translate="no">${r}</bdi></span>
      <button type="button" @click=${()=>s.send({type:"let_in",seat:n})}>
        ${h("undo")}${o("Let back in")}
      </button>
    </li>`;return i`<details>
    <summary>${$("{n} removed","{n} removed",t.length)}</summary>
    <ul class="rows">
      ${t.map(e)}
    </ul>
  </details>`}function Es({name:t,face:s,cards:e,plays:n,tried:r,hints:a,ms:l}){let c=l===null?xt(e,n)?.steps??[]:[],p=r.map(({text:f,value:g})=>i`<li>${h("close")}${D(f)}${g?` = ${g}`:""}</li>`),u=[l!==null&&Tt(l),a&&o("Hints: {n}",{n:a})].filter(Boolean);return i`<li>
    ${v(s)}
    <span class="grow"
      ><b><bdi translate="no">${t}</bdi></b
      ><small>${u.join(" · ")}</small></span
    >
    ${Mt(e)}
    ${p.length||c.length?i`<ul class="tried" translate="no">
            ${p}${c.map(Dt)}
          </ul>`:m}
  </li>`}function Rs({room:t},s){let{waiting:e}=t.host,r=[["stuck",o("Stuck")],["working",o("Working")],["solved",o("Solved")],["away",o("Away")]].map(([a,l])=>{let c=t.host.desk?.filter(u=>u.status===a)??[],p=i`<section class="panel" data-status-of=${a}>
      <h3>${l} · ${c.length}</h3>
      <ul class="rows">
        ${c.map(Es)}
      </ul>
    </section>`;return c.length?p:m});return i`<div class="stack">
    <div class="row spread">
      <h2>${o("Private view")} · ${t.round?N(t):o("Waiting for players…")}</h2>
      ${t.players?R(t.host.id,{isLatest:!0}):m}
    </div>
    ${e.length?i`<div class="panel">${M(e,s)}</div>`:m}
    ${K(t.host).length?i`<div class="panel">${et(t.host)}</div>`:m}
    <div class="columns">${r}</div>
  </div>`}function is(t,s){let e="",n=J({opening:()=>({type:"host",code:t,at_desk:!0}),idle:()=>({page:e?ct(e):z()}),refused:(r,a)=>{e=r.message,a?.type==="host"&&(n.game.state=null,q())},keepsAwake:()=>!0,scene:r=>({page:r.dismissed?ct(o("This room has been deleted.")):Rs(r,n.game)})},s)}var Ms=7,Cs=2,Ds=200,ot=class{ownPlayback=null;#t=0;#e=0;#s;#o;constructor(s,e,n){this.#s=s,this.#o=e,n.addEventListener("abort",()=>this.follow(null))}follow(s){if(clearInterval(this.#e),this.#t=0,s===null)return;let e=performance.now()+s,n=()=>Math.max(1,Math.ceil((e-performance.now())/1e3));this.#t=n(),this.#e=setInterval(()=>this.#n(n()),Ds)}#n(s){let{playback:e}=this.#s;if(Bt()&&s<=Cs||e&&e!==this.ownPlayback)return this.hold();s!==this.#t&&(this.#t=s,s<=Ms&&this.#o(),this.#s.draw())}hold(){this.#t&&(this.follow(null),this.#s.game.send({type:"hold"}))}get actions(){let s=()=>this.hold(),e=o("Hold ({n})",{n:this.#t});return this.#t?[{name:"hold",icon:"pause",label:e,keys:["p","b","."],run:s}]:[]}};function L(t,s,e=""){let n=Math.max(1,Math.round(Math.sqrt(t.length/s))),r=Math.max(1,Math.ceil(t.length/n)),a=t.length>60?"throng":"";return i`<ul class="crowd ${e} ${a}" .style=${`--columns: ${r}; --rows: ${n}`}>
    ${t.map(l=>i`<li>${l}</li>`)}
  </ul>`}function nt(t,s,{hasClass:e,hasTiles:n}){let{setup:r,hands:a,teams:l}=t,c=t.format==="tournament",p=y=>lt=>s({...t,[y]:lt}),u=(y,lt)=>G(lt,t[y],p(y)),f=[["equal",o("All together")],["first",o("Race")],["ways",o("Many ways")]],g=[30,60,120,300].map(y=>[y,I(y)]),_=[3,5,10,15,20].map(y=>[y,y]),w=c?o("Hands in each stage"):o("Rounds"),b=[2,3,4,5,6].map(y=>[y,y]),d=f.filter(([y])=>!l||y!=="first"),S=l||!(c||n),x=e&&!a&&!c&&!(l&&t.scoring==="ways"),P=a?$("{n} hand","{n} hands",a.split("_").length):o("Your own hands"),A=()=>Kt(r,"class-setup",p("setup"),{auto:o("Mixed")}),C=y=>p("title")(Rt(y).value);return i`<label
      >${o("Title")}<input maxlength="60" autocomplete="off" .value=${t.title} @change=${C}
    /></label>
    <div class="row">
      <button type="button" @click=${A}>${h("sliders")}${H(r)}</button>
      <button type="button" @click=${()=>Gt(a,r,p("hands"))}>
        ${h("list")}${P}
      </button>
    </div>
    ${l?O(o("Teams"),b,l,p("teams")):m}
    ${a&&!c?m:O(w,_,t.rounds,p("rounds"))}
    ${O(o("Time for a round"),[...g,[null,o("No limit")]],t.seconds,p("seconds"))}
    ${S?O(o("Game"),d,t.scoring,p("scoring")):m}
    <div class="fields">
      ${c?u("claims",o("Claim the hand before playing it")):u("hints",o("Hints"))}
      ${l||c?m:u("leaderboard",o("Show the leaderboard"))}
      ${u("write",o("Pupils write the whole answer"))}
      ${e?m:u("typed_names",o("Players may type their names"))}
      ${e?m:u("host_plays",o("I am playing too"))}
      ${u("auto_next",o("Rounds go on by themselves"))}
      ${x?u("by_group",o("Each group at its own level")):m}
    </div>`}function ls({teams:t,players:s},e){if(!t)return[];let n=t.length?o("Shuffle the teams"):o("Deal the teams");return[e.sending("shuffle","shuffle",n,{disabled:!s})]}function rt({teams:t=[],host:s},e){let n=l=>i`<section data-colour=${l}>
      <h3>${Z(l)}</h3>
      <div class="names">${e.filter((c,p)=>s.roster[p].team===l)}</div>
    </section>`,r=[...t.keys()].map(l=>s.roster.filter(c=>c.team===l).length),a=`--teams: ${t.length}; --members: ${Math.max(1,...r)}`;return i`<div class="team-columns" .style=${a}>${[...t.keys()].map(n)}</div>`}function cs(t,s,e){let n=({format:r,...a})=>{s.send({type:"replan",options:a}),cs({format:r,...a},s,e)};F(o("Options"),nt(t,n,{hasClass:e}))}function ms({room:t},s){let{table:e,address:n,roster:r}=s,a=s.sending("next","play",o("Start"),{primary:t.players>0||!!n.url,keys:T}),l=t.host.roster.filter(x=>!x.is_trial).length,c=l?$("{n} player","{n} players",l):o("Waiting for players…"),{options:p,format:u,hands:f,class_id:g}=t.host,_=()=>cs({...p,format:u,hands:f},e.game,!!g),w=r.seats(t),b=i`<div class="floor">${L(w,1.7,"seats")}</div>`,d=o("This tournament takes up to about {n} minutes.",{n:t.tournament?.minutes??0});return{page:i`<div class="stage lobby">
    <section class="panel stack">${n.panel(t.code)}</section>
    <section class="arrivals">
      <div class="row spread">
        <h2 aria-live="polite">${c}</h2>
        <div class="row large-buttons">${[...ls(t,s),a].map(k)}</div>
      </div>
      ${M(W(t.host.waiting),e.game)}
      ${t.teams?.length?rt(t,w):b}
      ${t.tournament?i`<p class="lead">${d}</p>`:m} ${e.remark??m}
      <div class="row">
        <a class="button" target="_blank" href="/join/${t.code}">
          ${h("door")}${o("Try it as a pupil")}
        </a>
        ${k(s.playersAction)}
        <button type="button" @click=${_}>${h("sliders")}${o("Options")}</button>
        ${B().map(k)}
      </div>
    </section>
  </div>`,shortcuts:[a,s.playersAction,...B()]}}function ps(){let t=document.querySelector(".lobby .floor");t?.scrollTo(0,t.scrollHeight)}function us(t){return{wrong_value:o("A wrong answer"),wrong_cards:o("Not each card once"),wrong_step:o("A wrong step"),divide_by_zero:o("Divided by zero"),not_allowed:o("Against the rules"),unary_minus:o("A card made negative"),ambiguous:o("Needs brackets")}[t]??o("Could not be read")}function Fs({reason:t,text:s,value:e,count:n},r){let a=e===null?null:Et(_t(e)),l=$("{n} got this","{n} got this",n);if(s&&a)return i`<button
      type="button"
      class="way"
      aria-pressed=${r.playback?.text===s}
      @click=${()=>r.playOut(s,1.2)}
    >
      ${h("close")}<span translate="no">${D(s)} = ${a}</span><small>${l}</small>
    </button>`;if(s)return i`<div class="way">
      ${h("close")}<span translate="no">${D(s)}</span>
      <small>${t==="wrong_value"?l:`${us(t)} · ${l}`}</small>
    </div>`;let c=a?Lt(o("Made {value}"),{value:a}):us(t);return i`<div class="way">${h("close")}<span>${c}</span><small>${l}</small></div>`}function ds(t,s){return i`<section class="ways">
    <ol tabindex="0" aria-label=${o("Wrong answers")}>
      ${t.map(e=>i`<li>${Fs(e,s)}</li>`)}
    </ol>
  </section>`}var Ws=16,hs=({stage:t,tables:s=[],worth:e})=>t==="final"||(!e||s.length===1)&&s.flat().length<=6;function fs(t,s,e){let n=t.slice(0,8).map(({face:r},a,l)=>i`<i .style=${`--turn: ${(a+.5)/l.length}turn`}>${v(r)}</i>`);return i`<div class="round-table ${s.length?"lit":""}">
    <span aria-hidden="true">${n}<b>${s.length?v(s[0].face):m}</b></span
    >${e}
  </div>`}function gs(t){let{tables:s=[]}=t;if(hs(t))return ht(s.flat());let e=s.map(n=>fs(n,n.filter(r=>r.took)));return i`<div class="glance">${L(e,12)}</div>`}function Ks(t){let s=t.map(e=>{let n=Math.max(1,...e.map(c=>c.points)),r=e.filter(c=>c.points===n),a=r.map(c=>c.name).join(", "),l=i`<small
      ><bdi translate="no">${a}</bdi><b>${r.length?n:"–"}</b></small
    >`;return fs(e,r,t.length<=Ws?l:m)});return i`<div class="floor">${L(s,2.6)}</div>`}function Ys(t){let s=n=>!!t[n]?.tables.length,e=({kind:n,tables:r},a)=>{let l=(t[a+1]?.tables??[]).flat().map(u=>u.name),c=({name:u,face:f,points:g})=>i`<li class=${l.includes(u)?"took":""}>
        ${v(f)}<bdi translate="no">${u}</bdi>${s(a+1)?i`<b>${g}</b>`:m}
      </li>`,p=u=>i`<ul>
        ${u.map(c)}
      </ul>`;return i`<section>
        <h3>${pt(n)}</h3>
        <div>${r.length?r.map(p):i`<p class="unknown">?</p>`}</div>
      </section>
      ${h("next")}`};return i`<div class="bracket">${t.map(e)}<span class="cup">${h("trophy")}</span></div>`}function $s(t){let{tables:s=[],bracket:e=[],comes_next:n}=t;if(e.some(a=>a.tables.length))return Ys(e);let r=n==="decider"?i`<p class="banner">${o("One more hand settles the tie.")}</p>`:m;return i`${r}${hs(t)?ht(s.flat(),"large"):Ks(s)}`}function ys({comes_next:t}){return t==="champion"?o("Final scores"):t==="decider"?o("Decider"):t?o("Next: {stage}",{stage:pt(t,2)}):o("Next hand")}function ws({tables:t=[],worth:s}){let e=s?ss(s):o("One more hand settles the tie."),n=t.filter(r=>r.some(a=>a.took)).length;return t.length===1?st(t[0],!s)??e:n?o("Taken at {n} of {total} tables",{n,total:t.length}):e}function gt({room:t,setup:s},{address:{url:e}}){let n=o("Make {target}",{target:s.rules.target}),r=e?`${jt(e)}/join`:m;return{watching:!0,showsAllActions:!0,start:i`<span class="goal"><b>${n}</b><small>${N(t)}</small></span>`,end:i`<span class="goal wordy" translate="no"
      ><b>${qt(t.code)}</b><small>${r}</small></span
    >`}}function js({solvers:t,solved:s,playing:e}){let n=a=>i`<svg class="animal ${a<s?"lit":"unlit"}" viewBox="0 0 64 64">
      <circle cx="32" cy="32" r="31" />
      <path d="m18 33 10 10 18-20" />
    </svg>`,r=Array.from({length:e},(a,l)=>t[l]?v(t[l]):n(l));return i`<div aria-hidden="true">${L(r,10)}</div>`}function Is({room:t},s){let e=s.sending("skip","shuffle",o("Skip hand")),n=o("Nobody's answer to this hand will count.");return t.host.solved>0||t.round===t.rounds?{...e,run:()=>E(e.label,n,e.run)}:s.guarded(e)}function bs(t,s){let{table:e,playersAction:n,finishAction:r}=s,a=s.guarded(s.sending("next","check",o("End round"))),l=Is(t,s);if(t.room.me){s.roster.actions=[l,r];let b=es(t,e);return{...b,actions:[...b.actions??[],...ut(t,e),n,a]}}let{solved:c,playing:p}=t.room.host,{teams:u,tournament:f}=t.room,g=o("{solved} of {playing} have solved it",{solved:c,playing:p}),_=t.clock.running?f?ws(f):g:o("Paused"),w=u?tt(t.room):f&&gs(f);return{...gt(t,s),isPaused:zt(t),note:i`<b class="cheer">${_}</b>`,cover:t.deal?void 0:i`<b class="paused">${o("Your hand is on your own screen")}</b>`,extra:w??js(t.room.host),actions:[...ut(t,e),l,n,...B(),r,{...a,primary:!0,keys:T}]}}var vs=({top:t})=>!!t?.[0]?.names.length;function ks({host:{roster:t}}){let s=t.filter(n=>!n.is_trial),e=(s.length?s:t).map(({face:n})=>v(n));return i`<div class="floor" aria-hidden="true">${L(e,4)}</div>`}function _s({room:t},s,e,n){let r=t.together&&!vs(t)?ks(t):Xt(t,s.orderBefore),a=t.teams?tt(t):t.tournament?$s(t.tournament):r,l=[s.playersAction,...s.autoNext.actions];return{page:i`<section class="stage wall-scores">
    <h2 class="title">${N(t)}</h2>
    <div class="middle">${dt(t.together,!1)}${a}</div>
    <div class="row large-buttons">${k(e)}${l.map(k)}${k(n)}</div>
  </section>`,shortcuts:[{...n,keys:T},{...e,keys:V},...l]}}function xs({room:t},s){let e=(p,u)=>{let f=()=>s.table.game.send({type:"play_again",same_hands:p});return k(s.guarded({name:"play_again",icon:"restart",label:u,primary:!p,run:f}))},n=i`<a class="button" href="/classes?id=${t.host.class_id}"
    >${o("Back to the class")}</a
  >`,r=t.together?.goal?m:i`<p class="banner">${o("Well played, everyone!")}</p>`,a=t.top&&vs(t)?Zt(t.top):i`${r}${ks(t)}`,l=i`<a class="button" target="_blank" href="/report/${t.host.id}/certificates"
    >${h("print")}${o("Certificates")}</a
  >`;return{page:i`<section class="stage wall-scores standings">
    <h2 class="title">${o("Final scores")}</h2>
    <div class="middle">${dt(t.together,!0)}${os(t)??a}</div>
    <div class="row">
      ${t.host.class_id?n:i`<a class="button" href="/class">${o("Your rooms")}</a>`}
      ${k(s.playersAction)}
      <a class="button" target="_blank" href="/report/${t.host.id}">${h("list")}${o("Report")}</a>
      ${t.tournament?l:m}
      ${t.host.hands?e(!0,o("Same hands again")):m}${e(!1,o("Play again"))}
    </div>
  </section>`,shortcuts:[s.playersAction]}}var at=t=>!!(t.top||t.together||t.teams||t.tournament)&&t.round<t.rounds;function $t({ways:t=[],room:s}){let{solved:e,playing:n}=s.host,r=t.length-Object.keys(s.counts??{}).length;if(!t.length)return o("This hand has no solution.");let a=r?$("{n} way is still undiscovered.","{n} ways are still undiscovered.",r):o("Every way was found!");return`${o("{solved} of {playing} solved it.",{solved:e,playing:n})} ${a}`}function qs(t,s){return Yt(t,s,{turn:n=>s.game.send({type:"turn",way:n}),badge:n=>{let r=t.room.counts?.[n],a=r?$("{n} found this","{n} found this",r):o("Nobody found this");return i`<small>${a}</small>`}})}function Ss(t,s){let{room:e}=t,{table:n,showing:r}=s,a=e.round>=e.rounds,{tournament:l}=e,c=l?ys(l):a?o("Final scores"):o("Next round"),p=s.guarded(s.sending("next","next",c,{primary:!0})),u=l?.tables?.length===1&&st(l.tables[0],!l.worth),f=u?i`<b class="winner">${u}</b>`:ts(e),g=(x,P,A)=>({name:x,icon:P,label:A,run:()=>s.show(x)}),_=g("ways","cards",o("Ways"));if(r==="scores")return _s(t,s,_,p);let w={...g("scores","trophy",o("Scores")),primary:!0,once:!0},b={...g("mistakes","ban",o("Wrong answers")),disabled:!e.host.mistakes.length},{playback:d}=n,S=d&&!d.isAtEnd?Ct(d):at(e)?s.guarded(w):p;return{...gt(t,s),hidesClock:!0,leadsPlayback:!0,plays:[],note:i`<span class="hint-line">${f}<span>${$t(t)}</span></span>`,extra:r==="ways"?qs(t,n):ds(e.host.mistakes,n),actions:[s.sending("turn","search",o("Show a way"),{keys:["w"],disabled:!t.ways?.includes(null)}),{...r==="ways"?b:_,keys:["e"]},s.playersAction,...[...B(),s.finishAction].map(x=>({...x,rare:!!d})),...s.autoNext.actions,S],shortcuts:[{...S,keys:T},{name:"backward",label:o("Back"),keys:V,run:()=>d?.step(-1)}]}}function As(t,{seat:s,name:e},n){let r=`seat-name-${s}`;return i`<form class="row ends" @submit=${l=>{l.preventDefault(),n({type:"rename",seat:s,name:At(r).value})}}>
    <label class="grow">${t}<input id=${r} maxlength="24" autocomplete="off" value=${e} /></label>
    <button>${o("Rename")}</button>
  </form>`}function Os({id:t,options:s},e,{send:n,back:r}){let{seat:a,name:l,team:c,partners:p}=e,u=()=>E(o("Remove from the room"),o("{name} is out until you undo it. Meanwhile, anyone new waits for you to let them in.",{name:l}),()=>n({type:"remove",seat:a})),f=Array.from({length:s.teams},(b,d)=>[d,Z(d)]),g=b=>n({type:"set_team",seat:a,team:b}),_=i`<button type="button" @click=${()=>n({type:"stop_sharing",seat:a})}>
    ${o("Stop sharing")}
  </button>`,w=p.length?void 0:a;return i`${As(o("Name"),e,n)}
    ${p.map(b=>As(o("Partner"),b,n))}${p.length?_:m}
    ${c===void 0?m:O(o("Team"),f,c,g)}
    ${e.is_trial?m:R(t,{seat:w,isLatest:!0})}
    <div class="row spread">
      <button type="button" @click=${r}>${h("previous")}${o("Players")}</button>
      <button type="button" @click=${u}>${h("bin")}${o("Remove from the room")}</button>
    </div>`}var it=class{isOpen=!1;actions=[];#t=null;#e="";#s;#o;constructor(s,e){this.#s=s,this.#o=e}open(s=null){this.isOpen||Pt(()=>this.isOpen=!1),this.isOpen=!0,this.#t=s,this.#e="",this.draw(),j("dialog").querySelector("button")?.focus()}complain(s){this.#e=s,this.draw()}draw(){if(!this.isOpen)return;let{room:s}=this.#s.state,e=s.host.roster.find(({seat:a})=>a===this.#t),n=this.#e?i`<p class="problem" role="alert">${this.#e}</p>`:m;if(e){let a=Os(s.host,e,{send:l=>this.#n(l),back:()=>this.open()});return F(e.name,i`${a}${n}`)}let r=this.seats(s);F(o("Players"),i`${M(s.host.waiting,this.#s)}${et(s.host)}
        ${this.#o.panel(s.code)}${this.switches(s)}
        <div class="row">
          ${this.actions.map(k)}<a
            class="button"
            target="_blank"
            href="/class?code=${s.code}&desk=1"
            >${o("Private view")}</a
          >
        </div>
        ${s.teams?.length?rt(s,r):i`<div class="names">${r}</div>`}
        ${as(s.host,this.#s)}${n}`)}#n(s){this.#e="",this.#s.send(s)}seats({host:s}){return s.roster.map(({seat:e,name:n,partners:r,face:a,is_here:l,is_trial:c})=>{let p=[n,...r.map(f=>f.name)].join(" & "),u=c?o("your trial"):l?"":o("away");return i`<button
        type="button"
        class=${l?"":"away"}
        data-seat=${e}
        title=${p}
        @click=${()=>this.open(e)}
      >
        ${v(a)}${Qt(p)}${u?i`<small>${u}</small>`:m}
      </button>`})}switches({host:{options:s,format:e,class_id:n}}){let r=(a,l)=>G(l,!!s[a],c=>this.#s.send({type:"configure",option:a,on:c}));return i`<div class="fields">
      ${n&&!s.host_plays?m:r("host_plays",o("I am playing too"))}
      ${n&&!s.typed_names?m:r("typed_names",o("Players may type their names"))}
      ${r("locked",o("Lock the room"))}
      ${e==="room"?r("leaderboard",o("Show the leaderboard")):m}
      ${r("auto_next",o("Rounds go on by themselves"))}
    </div>`}};var Hs=700,Gs={lobby:ms,round:bs,reveal:Ss,over:xs},Y=class{showing="ways";orderBefore=[];#t="";#e=!1;#s=0;#o=!1;constructor(s,e){let n={opening:()=>(this.#o=!0,this.#t?{type:"host",code:this.#t}:s),scene:this.#c.bind(this),idle:()=>({page:this.table.remark?Ls(this.table.remark):z()}),secondPassed:()=>{this.table.game.state?.room.tournament?.claim&&this.table.draw()},keepsAwake:r=>!r.dismissed,arrived:this.#l.bind(this),refused:(r,a)=>{if(a?.type!=="host")return this.roster.complain(r.message);this.table.game.state=null,this.#r()}};this.table=J(n,e),this.address=new Ht(()=>{e.aborted||(this.table.draw(),this.roster.draw())},e),this.autoNext=new ot(this.table,()=>this.#n(),e),this.roster=new it(this.table.game,this.address),this.showKnock=rs(this.table.game,e),addEventListener("preference",()=>this.roster.draw(),{signal:e}),e.addEventListener("abort",()=>X(!1))}get playersAction(){let{host:s}=this.table.game.state.room,[e,n]=[W(s.waiting).length,K(s).length],r=$("{n} name to check","{n} names to check",n);return{name:"players",icon:e?"door":n?"help":"people",label:e?ft(e):n?r:o("Players"),keys:["l"],run:()=>this.roster.open()}}get finishAction(){let{label:s,run:e}=this.table.sending("finish",{label:o("End game")}),n=o("The game ends now, with the scores as they stand.");return{name:"finish",icon:"flag",label:s,run:()=>E(s,n,e)}}sending(s,e,n,r){return this.table.sending(s,{icon:e,label:n,once:!0,...r})}guarded(s){return{...s,disabled:this.#e}}show(s){this.showing=s,s==="scores"?this.#a():this.autoNext.hold(),this.table.endPlayback(),this.table.draw()}#n(){let{room:s}=this.table.game.state;this.showing!=="scores"&&at(s)&&this.show("scores")}#r(){q(),this.showKnock([]),this.autoNext.follow(null),X(!1)}#i(s){this.table.playOut(s,1.2),this.autoNext.ownPlayback=this.table.playback}#a(){this.#e=!0,clearTimeout(this.#s),this.#s=setTimeout(()=>{this.#e=!1,this.table.draw()},Hs)}#l(s,e){if(s.dismissed)return this.#r();this.showKnock(s.room.host.waiting);let{phase:n,code:r,players:a,tournament:l}=s.room;if(this.#t=r,Q(`/class?code=${r}`),this.#o&&this.address.refresh(r),this.#o=!1,queueMicrotask(()=>this.roster.draw()),a>(e?.room.players??0)&&queueMicrotask(ps),this.autoNext.follow(s.room.host.goes_on_in_ms),e&&e.room.phase!=="round"&&n!==e.room.phase&&(this.orderBefore=Vt(e.room)),n===e?.room.phase){let c=n==="reveal"&&kt(s,e);c&&this.table.playOut(c,1.2);return}this.showing="ways",e&&this.#a(),n==="reveal"&&Ot($t(s)),l?.winning_way?this.#i(l.winning_way):n==="reveal"&&l?.bracket&&!e&&at(s.room)&&(this.showing="scores"),n==="over"&&e&&It()}#c(s){let{phase:e,me:n}=s.room;return this.roster.actions=[],X(!s.dismissed&&!(n&&e==="round")),s.dismissed?{page:Ls(o("This room has been deleted."))}:Gs[e](s,this)}};function Ls(t){return i`<section class="panel stack hero narrow">
    <div>${t}</div>
    <a class="button primary large" href="/class">${o("Your rooms")}</a>
  </section>`}var Ps={format:"room",rounds:5,seconds:60,scoring:"equal",write:!1,hints:!0,leaderboard:!0,typed_names:!1,host_plays:!1,locked:!1,auto_next:!1,title:"",by_group:!1,teams:0,claims:!1};function Bs(){let{tournament:t,...s}=JSON.parse(bt("room-options")??"{}");return{...Ps,format:s.teams?"teams":t?"tournament":"room",...s}}var zs=()=>[{title:o("All together"),about:o("Every right answer fills the class's goal."),picture:mt(["panda","lion","gecko"],"flag"),options:{}},{title:o("Race"),about:o("The first right answer takes the round."),picture:U([null,4,6],"bolt"),options:{scoring:"first",rounds:10,hints:!1}},{title:o("Many ways"),about:o("A point for each different way."),picture:U([2,4,8,10],"search"),options:{scoring:"ways",rounds:3,seconds:120}},{title:o("Teams"),about:o("Every member's answer counts. Devices can be shared."),picture:mt(["lynx","koala","owl"],"flame"),options:{format:"teams",teams:4,rounds:5}},{title:o("Tournament"),about:o("Tables of four, a final and certificates."),picture:U([3,8,null],"trophy"),options:{format:"tournament",scoring:"first",rounds:5,hints:!1,auto_next:!0}}];function Ts({format:t,scoring:s}){return t==="room"?s:t}function Ns(t,s){let e=zs().map(({title:n,about:r,picture:a,options:l})=>{let c={...Ps,title:t.title,...l},p=Ts(c)===Ts(t);return i`<button
      type="button"
      class="tile"
      aria-pressed=${p}
      @click=${()=>s({...t,...c})}
    >
      ${a}<span class="words"><b>${n}</b><span>${r}</span></span>
    </button>`});return i`<div class="tiles presets">${e}</div>`}function jn(t){let s=new URLSearchParams(location.search);if(s.has("desk"))return is(s.get("code")??"",t);if(s.has("code"))return new Y({type:"host",code:s.get("code")},t);let e={...Bs(),title:"",setup:Wt("class-setup"),hands:s.get("hands")??""},n=null,r=[],a=s.get("class"),l=new AbortController;t.addEventListener("abort",()=>l.abort());let c=yt(Nt(l.signal),d=>{n=d,w()}),p=d=>c({type:"rooms",delete:d}),u=()=>c({type:"rooms"});function f(){l.abort(),history.pushState(null,"","/class");let d=a?{typed_names:!1,host_plays:!1}:{};new Y({type:"host",...e,...d,class:a},t)}function g(d){e=d,vt("room-options",JSON.stringify({...e,setup:void 0,hands:void 0})),w()}function _(){let d=[...r.map(({id:A,name:C})=>[A,C]),[null,o("No class")]],S=A=>{a=A,w()},x=r.some(({id:A,pupils:C})=>A===a&&!C),P=i`<p class="lead">
      ${o("This class has no pupils yet.")} <a href="/classes?id=${a}&add">${o("Add pupils")}</a>
    </p>`;return i`${O(o("For"),d,a,S)}${x?P:m}`}function w(){let d=e.hands?$("{n} hand","{n} hands",e.hands.split("_").length):$("{n} round","{n} rounds",e.rounds),S=$("{n} hand a stage","{n} hands a stage",e.rounds),x=[e.format==="tournament"?S:d,e.seconds?I(e.seconds):o("No limit"),H(e.setup)],P=n?.type==="error"||!!n?.rooms.length;Ft(i`<section class="stage opening">
        <h2 class="title">${o("Live room")}</h2>
        ${Ns(e,g)} ${r.length?_():m}
        <button type="button" class="primary large go" @click=${f}>
          ${h("people")}${o("Open a room")}
        </button>
        <details class="panel">
          <summary>${o("Options")} <span class="soft">· ${x.join(" · ")}</span></summary>
          <div class="stack">${nt(e,g,{hasClass:!!a,hasTiles:!0})}</div>
        </details>
        ${P?Ut(n,{remove:p,refresh:u}):m}
      </section>`)}w(),u();let b=s.get("played");b&&(Q("/class"),Jt(b,{changed:u})),"teacher"in document.body.dataset&&wt({type:"classes"},l.signal).then(d=>{d.type==="classes"&&({classes:r}=d),w()})}export{jn as open};
