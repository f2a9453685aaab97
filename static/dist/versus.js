import{a as be,b as j,c as we}from"./chunk-ENLL62UQ.js";import{a as $e}from"./chunk-O6HNWC5E.js";import"./chunk-SHTIRFXP.js";import"./chunk-KSJ37C5B.js";import"./chunk-DJJJMRA4.js";import{a as ge}from"./chunk-3YJTPQO4.js";import{a as B}from"./chunk-PLLPDWVO.js";import"./chunk-4IOAWBCJ.js";import"./chunk-TEQET4C6.js";import{b as Y,c as ie}from"./chunk-FAUTCFQP.js";import{a as v}from"./chunk-FFYGJPOJ.js";import"./chunk-TATCKDET.js";import{Fa as W,H as X,I as Z,J as c,L as b,N as q,Na as re,Oa as ae,Pa as T,Q as y,Qa as D,Ra as O,Sa as I,Ta as ce,U as o,W as A,Wa as le,Xa as pe,Y as ee,Ya as me,Za as de,_ as M,_a as ue,aa as te,da as se,db as fe,e as K,ea as ne,eb as he,fa as oe,g as _,ia as R,n as Q,o as U,s as J,t as z,y as V}from"./chunk-7H5E4AG3.js";var H=({is_computer:s})=>s?c`<small class="computer">${y("chip")}${o("Computer")}</small>`:void 0;function Te({is_here:s,has_passed:e,cards_left:t}){if(!s)return c`<small>${o("Away")}</small>`;if(e)return c`<small>${o("Skipped")}</small>`;let n=A("{n} card left","{n} cards left",t),r=Array.from({length:t},()=>c`<i></i>`);return t?c`<span class="holding" role="img" aria-label=${n}>${r}</span>`:b}function De(s,{seat:e,goal:t}){let{name:n,face:r,points:p}=s,a=Array.from({length:t},(d,$)=>c`<i class=${$<p?"won":""}></i>`),i=o("Hands won: {n} of {total}",{n:p,total:t}),f=s.seat===e;return c`<li class=${f?"own":"rival"} data-points=${p}>
    ${v(r)}
    <span class="who"><bdi translate="no">${n}</bdi>${H(s)}</span>
    <span class="winnings" role="img" aria-label=${i}>${a}</span>
    <span class="doing">${f?b:Te(s)}</span>
  </li>`}function ye(s){let e=[...s.players].sort((t,n)=>+(n.seat===s.seat)-+(t.seat===s.seat));return c`<ul class="scoreboard" data-players=${e.length}>
    ${e.map(t=>De(t,s))}
  </ul>`}var Oe=.35,Ee=2400,L=class{isLingering=!1;#t;#s=0;#n=0;#e;#o;constructor(e,t,n){this.#e=e,this.#o=t,n.addEventListener("abort",()=>this.#i())}#i(){clearTimeout(this.#n),this.#t?.stop()}arrived({versus:e,deal:t},n){if(e.phase===n?.versus.phase&&t?.name===n.deal?.name&&t)return;this.#i();let r=e.hands.at(-1),p=t&&r&&r.winner!==e.seat,a=()=>this.#e.draw();this.#t=p?new Z(X(r.way,t.cards),{pace:Oe},a):void 0,this.isLingering=e.phase==="over"&&n?.versus.phase==="round",this.isLingering&&(this.#n=setTimeout(()=>this.#a(),Ee)),this.#s=performance.now()+(e.starts_in_ms??0),this.#r()}#a(){this.isLingering=!1,this.#o(),this.#e.draw()}#r(){let e=this.#s-performance.now();e<=0||(e<3100&&ne("countdown"),this.#e.draw(),this.#n=setTimeout(()=>this.#r(),(e%1e3||1e3)+2))}scene(e){let{versus:t,deal:n}=e,r=this.#e,p=t.players.some(({seat:d,has_passed:$})=>d===t.seat&&$),a=!r.game.isPlayable||p,i=Math.max(1,Math.ceil((this.#s-performance.now())/1e3)),f=t.phase!=="round"&&!!n;return{start:ue(e),end:c`<b class="chip" aria-hidden="true">${t.mine} – ${t.theirs}</b>`,frozen:p,bar:ye(t),cover:t.starts_in_ms===null?void 0:c`<b class="countdown" role="status">${i}</b>`,example:n&&this.#t?{deal:n,playback:this.#t,wasLost:!0}:void 0,note:f?Ke(e):Pe(e,p),outcome:f?[]:void 0,actions:[r.sending("skip",{icon:"flag",label:o("Skip"),keys:["p"],once:!0,disabled:a})]}}};function Pe({versus:s,status:e},t){return s.phase==="round"&&s.starts_in_ms!==null?o("You can look, but not move yet."):t&&e==="playing"?o("You have skipped this hand."):void 0}function Ke({versus:s}){let e=s.hands.at(-1),t=s.players.find(({seat:r})=>r===e?.winner),n=t?o("{name} takes it:",{name:t.name}):o("Nobody saw it:");return c`<span>
    ${t?.seat===s.seat?c`<b class="cheer">${o("Yours!")}</b>`:n}
    <b class="told" translate="no">${ee(e?.way??"")}</b>
  </span>`}function C({players:s}){let[e,t]=[...s].sort((n,r)=>r.points-n.points);return e.points>(t?.points??0)?e:void 0}function Me({winner:s,efforts:e},{seat:t},n){let r=e[t];if(!n&&t===s)return j(o("Right!"));if(!r||!n)return"–";if(r.ms!==null)return t===s?j(M(r.ms)):M(r.ms);if(r.has_passed)return o("Skipped");let p=c`<small>${A("{n} card left","{n} cards left",r.cards_left)}</small>`,a=s===null?null:e[s].ms;return a===null?p:c`<span>&gt; ${M(a)}</span><br />${p}`}function Re({players:s,seat:e,kind:t}){if(t!=="friends")return[];let n=s.filter(i=>i.seat!==e),r=s.filter(i=>i.wants_rematch),p=r.some(i=>i.seat===e),a=n.flatMap(({name:i,is_here:f,is_latecomer:d,wants_rematch:$})=>f?$?[o("{name} wants a rematch",{name:i})]:d?[o("{name} is here for the next duel.",{name:i})]:[]:d?[]:[o("{name} has left.",{name:i})]);return s.some(i=>i.seat===e&&i.is_latecomer)&&a.unshift(o("This duel ended before you came. You can play in the rematch.")),r.length>1?a.push(o("The rematch starts in a few seconds.")):p&&a.push(n.some(i=>i.is_here)?o("Waiting for the others…"):o("Waiting for a friend…")),a}function F(s,e,t){let{versus:n}=s,{hands:r,kind:p}=n,a=n.players.filter(u=>!u.is_latecomer),i=C(n),d=i?.seat===n.seat&&p!=="side_by_side"?o("You win!"):i?o("{name} wins",{name:i.name}):o("A draw!"),$=n.players.some(u=>u.seat===n.seat&&u.wants_rematch),m=r.map(u=>({...u,cells:a.map(w=>Me(u,w,!oe(s)))}));return c`<section class="stage">
    <div class="result">
      <div class="stage">
        <h2 class="title">${d}</h2>
        ${be(a.map(u=>({...u,score:u.points,isBest:u===i,label:H(u)})))}
        <button type="button" class="primary large go" aria-disabled=${$} @click=${e}>
          ${y("restart")}${o("Rematch")}
        </button>
        <div class="rematch-news" role="status">
          ${Re(n).map(u=>c`<p>${u}</p>`)}
        </div>
        <div class="row">
          ${t??b}<a class="button" href="/versus">${o("Other opponents")}</a>
        </div>
      </div>
      ${we(a,m)}
    </div>
  </section>`}var We=4,Ye=6;function ve(s,e){let t=s.get("code"),n="",r=s.has("opponent")?Number(s.get("opponent")):null,p=ce({opening:d,scene:S,arrived:$,idle:()=>({page:n?O(n):D()}),refused:(l,g)=>["start","join"].includes(g?.type??"")&&(n=l.message),keepsAwake:({status:l})=>l!=="over",sleepsWhenHidden:r!==null},e),{game:a}=p,i=new $e(()=>p.draw(),e),f=new L(p,m,e);function d(l){if(t)return{type:"join",code:t};let g=!!l||s.has("ended");return{type:"start",mode:"versus",setup:le()?K(s):null,opponent:r,friends:r===null,resume:g}}function $(l,g){if(l.mode!=="versus")return fe(`/join/${t}`,"replace");let{versus:h}=l;({code:t}=h);let x={opponent:`${h.opponent}`,...h.phase==="over"&&{ended:"1"}},k=Q(l.setup,U(V(),{impossible:!1}));pe(t?`/versus?code=${t}`:_("/versus",l.setup,x),k),t&&h.phase==="lobby"&&g?.versus.phase!=="lobby"&&i.refresh(t),f.arrived(l,g)}function m(){let{versus:l}=a.state;C(l)?.seat===l.seat&&B()}function u({versus:l,setup:g}){let{players:h}=l,x=`${i.url??location.origin}/join/${t}`,k=h.filter(P=>P.is_here).length>1,E=()=>k&&a.send({type:"next"}),xe=c`<button type="button" class="primary large go" @click=${E}>
      ${o("Start")}
    </button>`,Le=Array.from({length:We},(P,N)=>h[N]?c`<li>${v(h[N].face)}<bdi translate="no">${h[N].name}</bdi></li>`:c`<li aria-hidden="true"><i class="animal empty"></i></li>`);return{page:c`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2 class="title" aria-live="polite">${k?o("Ready?"):o("Waiting for a friend…")}</h2>
          <ul class="finalists">
            ${Le}
          </ul>
          <p class="soft">${W(g)}</p>
          ${k?xe:b} ${p.remark??b}
        </div>
        <div class="panel stack invitation">
          ${i.panel(t??"")}
          <button type="button" @click=${P=>ge(x,P)}>
            ${y("link")}${o("Copy link")}
          </button>
        </div>
      </div>
    </section>`,shortcuts:[{name:"start",label:o("Start"),keys:["Enter"],run:E}]}}let w=l=>c`<section class="stage">
      <h2 class="title">${o("The duel has gone on without you.")}</h2>
      <a class="button primary large go" href="/join/${l}">${o("Join")}</a>
    </section>`;function S(l){if(l.mode!=="versus")return{page:D()};let{versus:g,setup:h}=l;if(l.dismissed==="left"&&t&&!n)return{page:w(t)};if(n||l.dismissed)return{page:O(n||o("This duel has ended."))};if(g.phase==="lobby")return u(l);if(g.phase!=="over"||f.isLingering)return f.scene(l);let x=()=>a.send({type:"play_again"}),k=g.opponent&&g.opponent<Ye&&g.mine>g.theirs&&g.opponent+1,E=c`<a class="button" href=${_("/versus",h,{opponent:`${k}`})}>
      ${y("next")}${o("A stronger one")}
    </a>`;return{page:F(l,x,k?E:void 0),shortcuts:[{name:"rematch",label:o("Rematch"),keys:["Enter"],run:x}]}}}var G="",Be=[0,5,10,20,40];async function ke(s){let e=await z({type:"profiles"}),t=e.type==="profiles"?e.profiles:[],n=[t[0]?.id??G,G],r={seconds:0,helped:0,isFacing:matchMedia("(orientation: portrait)").matches},p=d=>{Object.assign(r,d),f()},a=d=>d?o("Player 2"):o("Player 1");function i(d){let $=({id:m,name:u,face:w})=>[m,c`${v(w)}<bdi translate="no">${u}</bdi>`];return Y(a(d),[...t.map($),[G,o("Guest")]],n[d],m=>{m===n[1-d]&&(n[1-d]=n[d]),n[d]=m,f()})}function f(){let{seconds:d,helped:$,isFacing:m}=r,u=$?[d,0]:[0,d],w={sides:`${n}`,waits:`${u}`,...m&&{facing:"1"}},S=Be.map(h=>[h,h?o("{n} s",{n:h}):o("None")]),l=[0,1].map(h=>[h,a(h)]),g=c`<p class="soft">
      ${o("The other player can see the cards too, but must wait to move.")}
    </p>`;te(o("Two on this screen"),c`<div class="stack sides">${i(0)}${i(1)}</div>
        ${Y(o("A head start on each hand"),S,d,h=>p({seconds:h}))}
        ${d?Y(o("Who gets it"),l,$,h=>p({helped:h})):b}
        ${d?g:b}
        ${ie(o("We sit opposite each other"),m,h=>p({isFacing:h}))}
        <a class="button primary large" href=${_("/versus",s,w)}>${o("Start")}</a>`)}f()}function Fe({number:s,name:e,face:t,is_beaten:n,under_way:r},p,a){let i=o("Strength {n} of 6",{n:s}),f=Array.from({length:6},($,m)=>c`<i class=${m<s?"on":""}></i>`),d=c`<span class="badge" role="img" aria-label=${o("Beaten")}>${y("trophy")}</span>`;return c`<li>
    <a
      class=${p?"suggested":""}
      href=${_("/versus",r??a,{opponent:`${s}`})}
    >
      <span class="portrait">${v(t)}${n?d:b}</span>
      <b translate="no">${e}</b>
      <span class="level" role="img" aria-label=${i}><span>${f}</span></span>
      <small>${r?o("Go on"):p?o("Your match"):""}</small>
    </a>
  </li>`}function Ne({id:s,at:e,hands:t,takers:n}){let r=new Date(e*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"});return c`<a class="button" href="/challenge?id=${s}">
    ${r} · ${A("{n} hand","{n} hands",t)} ·
    ${A("{n} played it","{n} played it",n.length)}${n.slice(0,3).map(v)}
  </a>`}function _e(s){let e=me();function t(n){let{opponents:r,suggested:p,challenges:a}=n,i=d=>{e=d,t(n)},f=c`<h3>${o("Your challenges")}</h3>
      <div class="row">${a.map(Ne)}</div>`;T(c`<section class="stage opponents">
        <h2 class="title">${o("First to five wins")}</h2>
        <h3>${y("chip")}${o("Against the computer")}</h3>
        <ul class="characters">
          ${r.map(d=>Fe(d,d.number===p,e))}
        </ul>
        <div class="row two-ways">
          <a class="button large" href=${_("/versus",e,{friends:"1"})}>
            ${y("link")}${o("Friends, by link")}
          </a>
          <button type="button" class="large" @click=${()=>ke(e)}>
            ${y("people")}${o("Two on this screen")}
          </button>
        </div>
        <button type="button" data-action="rules" @click=${()=>de(e,null,i)}>
          ${y("sliders")}${W(e)}
        </button>
        ${a.length?f:b}
      </section>`)}T(D()),J(R(s),n=>n.type==="rivals"&&t(n))({type:"rivals"})}var Se=[{cards:["Digit1","Digit2","Digit3","Digit4","Digit5"],signs:"QWER",undo:"KeyA",pass:"KeyS"},{cards:["Digit7","Digit8","Digit9","Digit0","Minus"],signs:"UIOP",undo:"KeyJ",pass:"KeyK"}];function Ie({code:s},e,{cards:t,signs:n,undo:r,pass:p}){let a=[...n].findIndex(i=>s===`Key${i}`);t.includes(s)?e.input.chooseCard(t.indexOf(s)):a>=0?e.input.chooseOperator("+-*/"[a]):s===r&&e.game.plays.length?e.input.apply(()=>e.game.undo()):s===p&&e.scene.actions?.find(({disabled:i})=>!i)?.run()}function je({elements:{root:s}},{cards:e,signs:t,undo:n,pass:r}){let p=[...e.map((a,i)=>[`[data-place="${i}"]`,a==="Minus"?"-":a]),...[...t].map((a,i)=>[`[data-op="${"+-*/"[i]}"]`,a]),["[data-action=undo]",n],["[data-action=skip]",r]];for(let[a,i]of p){let f=s.querySelector(a);f instanceof HTMLElement&&f.style.setProperty("--key",`"${i.at(-1)}"`)}}function Ae(s,e){let[t,n]=["sides","waits"].map(m=>(s.get(m)??"").split(",")),r=[0,1].map(m=>({profile:t[m]||null,waits_seconds:Number(n[m]??0)})),p=s.has("facing")&&innerHeight>560,a=[],i=m=>T(c`<div class="duo ${p?"facing":""}" ?hidden=${!!m}>
          <section id="side-0" aria-label=${o("Player 1")}></section>
          <section
            id="side-1"
            class=${p?"table turned":"table"}
            aria-label=${o("Player 2")}
          ></section>
        </div>
        ${m??b}`);function f(m,u){i(u?F(m,()=>a[0].game.send({type:"play_again"})):void 0),s[m.status==="over"?"set":"delete"]("ended","1"),he(`/versus?${s}`),I(!u)}function d(m){let u={type:"start",mode:"versus",sides:r,side:m,setup:K(s)},w=new ae(q(`side-${m}`),R(e),{opening:l=>({...u,resume:!!(l||m)||s.has("ended")}),scene:l=>(m||f(l,l.status==="over"&&!S.isLingering),queueMicrotask(()=>je(w,Se[m])),S.scene(l)),arrived:(l,g)=>{S.arrived(l,g),a[1]||d(1)},refused:(l,g)=>g?.type==="start"&&i(O(l.message))},{signal:e,keysFrom:document.createElement("div")}),S=new L(w,()=>m||B(),e);a.push(w)}function $(m){m.ctrlKey||m.metaKey||m.altKey||m.repeat||se()||a.forEach((u,w)=>Ie(m,u,Se[w]))}i(),d(0),re(document.body,".result button",e),addEventListener("keydown",$,{signal:e}),e.addEventListener("abort",()=>I(!1))}function as(s){let e=new URLSearchParams(location.search);e.has("sides")?Ae(e,s):["opponent","friends","code"].some(t=>e.has(t))?ve(e,s):_e(s)}export{as as open};
