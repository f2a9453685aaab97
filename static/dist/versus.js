import{a as me,b as de,c as ue}from"./chunk-2JFEYRAM.js";import{a as pe}from"./chunk-UPWPNRP6.js";import"./chunk-IIUCVLMX.js";import"./chunk-SA63Y6N6.js";import{a as le}from"./chunk-4ZJ2XIDC.js";import{a as N}from"./chunk-KXU3MGOJ.js";import{a as v}from"./chunk-CHB6PRDU.js";import{Aa as ae,B as S,C as z,E as M,Fa as re,G as V,Ga as F,Ha as ce,J as X,O as Z,W,X as q,e as K,g as _,ha as Y,la as ee,ma as te,o as U,oa as B,p as G,pa as L,q as l,qa as D,ra as O,s as g,sa as j,ta as se,u as J,ua as ne,x as b,xa as oe,ya as ie,z as o}from"./chunk-DKGESKRC.js";var H=({is_computer:t})=>t?l`<small class="computer">${b("chip")}${o("Computer")}</small>`:void 0;function _e({is_here:t,has_passed:e,cards_left:s}){if(!t)return l`<small>${o("Away")}</small>`;if(e)return l`<small>${o("Passed")}</small>`;let n=S("{n} card left","{n} cards left",s),c=Array.from({length:s},()=>l`<i></i>`);return s?l`<span class="holding" role="img" aria-label=${n}>${c}</span>`:g}function ke(t,{seat:e,goal:s}){let{name:n,face:c,points:p}=t,a=Array.from({length:s},(d,h)=>l`<i class=${h<p?"won":""}></i>`),r=o("Hands won: {n} of {total}",{n:p,total:s}),f=t.seat===e;return l`<li class=${f?"own":"rival"} data-points=${p}>
    ${v(c)}
    <span class="who"><bdi translate="no">${n}</bdi>${H(t)}</span>
    <span class="winnings" role="img" aria-label=${r}>${a}</span>
    <span class="doing">${f?g:_e(t)}</span>
  </li>`}function fe(t){let e=[...t.players].sort((s,n)=>+(n.seat===t.seat)-+(s.seat===t.seat));return l`<ul class="scoreboard" data-players=${e.length}>
    ${e.map(s=>ke(s,t))}
  </ul>`}var Se=.35,Ae=2400,x=class{isLingering=!1;#t;#s=0;#n=0;#e;#o;constructor(e,s,n){this.#e=e,this.#o=s,n.addEventListener("abort",()=>this.#i())}#i(){clearTimeout(this.#n),this.#t?.stop()}arrived({versus:e,deal:s},n){if(e.phase===n?.versus.phase&&s?.name===n.deal?.name&&s)return;this.#i();let c=e.hands.at(-1),p=s&&c&&c.winner!==e.seat,a=()=>this.#e.draw();this.#t=p?new G(U(c.way,s.cards),{pace:Se},a):void 0,this.isLingering=e.phase==="over"&&n?.versus.phase==="round",this.isLingering&&(this.#n=setTimeout(()=>this.#r(),Ae)),this.#s=performance.now()+(e.starts_in_ms??0),this.#a()}#r(){this.isLingering=!1,this.#o(),this.#e.draw()}#a(){let e=this.#s-performance.now();e<=0||(e<3100&&Z("countdown"),this.#e.draw(),this.#n=setTimeout(()=>this.#a(),(e%1e3||1e3)+2))}scene(e){let{versus:s,deal:n,status:c}=e,p=this.#e,a=s.players.some(({seat:h,has_passed:i})=>h===s.seat&&i),r=!p.game.isPlayable||a,f=Math.max(1,Math.ceil((this.#s-performance.now())/1e3)),d=s.phase!=="round"&&!!n;return{start:ae(e),end:l`<b class="chip" aria-hidden="true">${s.mine} – ${s.theirs}</b>`,frozen:a,bar:fe(s),cover:s.starts_in_ms===null?void 0:l`<b class="countdown" role="status">${f}</b>`,example:n&&this.#t?{deal:n,playback:this.#t,wasLost:!0}:void 0,note:d?xe(e):Te(e,a),outcome:d?[]:void 0,actions:[p.sending("skip",{icon:"flag",label:o("Pass"),keys:["p"],once:!0,disabled:r})]}}};function Te({versus:t,status:e},s){return t.phase==="round"&&t.starts_in_ms!==null?o("You can look, but not move yet."):s&&e==="playing"?o("You have passed."):void 0}function xe({versus:t}){let e=t.hands.at(-1),s=t.players.find(({seat:c})=>c===e?.winner),n=s?o("{name} takes it:",{name:s.name}):o("Nobody saw it:");return l`<span>
    ${s?.seat===t.seat?l`<b class="cheer">${o("Yours!")}</b>`:n}
    <b class="told" translate="no">${z(e?.way??"")}</b>
  </span>`}function C({players:t}){let[e,s]=[...t].sort((n,c)=>c.points-n.points);return e.points>(s?.points??0)?e:void 0}function Le({winner:t,efforts:e},{seat:s}){let n=e[s];if(!n)return"–";if(n.ms!==null)return s===t?de(M(n.ms)):M(n.ms);if(n.has_passed)return o("Passed");let c=l`<small>${S("{n} card left","{n} cards left",n.cards_left)}</small>`,p=t===null?null:e[t].ms;return p===null?c:l`<span>&gt; ${M(p)}</span><br />${c}`}function De({players:t,seat:e,kind:s}){if(s!=="friends")return[];let n=t.filter(r=>r.seat!==e),c=t.filter(r=>r.wants_rematch),p=c.some(r=>r.seat===e),a=n.flatMap(({name:r,is_here:f,is_latecomer:d,wants_rematch:h})=>f?h?[o("{name} wants a rematch",{name:r})]:d?[o("{name} is here for the next duel.",{name:r})]:[]:d?[]:[o("{name} has left.",{name:r})]);return t.some(r=>r.seat===e&&r.is_latecomer)&&a.unshift(o("This duel ended before you came. You can play in the rematch.")),c.length>1?a.push(o("The rematch starts in a few seconds.")):p&&a.push(n.some(r=>r.is_here)?o("Waiting for the others…"):o("Waiting for a friend…")),a}function R({versus:t},e,s){let{hands:n,kind:c}=t,p=t.players.filter(i=>!i.is_latecomer),a=C(t),f=a?.seat===t.seat&&c!=="side_by_side"?o("You win!"):a?o("{name} wins",{name:a.name}):o("A draw!"),d=t.players.some(i=>i.seat===t.seat&&i.wants_rematch),h=n.map(i=>({...i,cells:p.map($=>Le(i,$))}));return l`<section class="stage">
    <div class="result">
      <div class="stage">
        <h2 class="title">${f}</h2>
        ${me(p.map(i=>({...i,score:i.points,isBest:i===a,label:H(i)})))}
        <button type="button" class="primary large go" aria-disabled=${d} @click=${e}>
          ${b("restart")}${o("Rematch")}
        </button>
        <div class="rematch-news" role="status">
          ${De(t).map(i=>l`<p>${i}</p>`)}
        </div>
        <div class="row">
          ${s??g}<a class="button" href="/versus">${o("Other opponents")}</a>
        </div>
      </div>
      ${ue(p,h)}
    </div>
  </section>`}var Oe=4,Pe=6;function he(t,e){let s=t.get("code"),n="",c=t.has("opponent")?Number(t.get("opponent")):null,p=se({opening:d,scene:k,arrived:h,idle:()=>({page:n?O(n):D()}),refused:(m,u)=>["start","join"].includes(u?.type??"")&&(n=m.message),keepsAwake:({status:m})=>m!=="over",sleepsWhenHidden:c!==null},e),{game:a}=p,r=new pe(()=>p.draw(),e),f=new x(p,i,e);function d(m){if(s)return{type:"join",code:s};let u=!!m||t.has("ended");return{type:"start",mode:"versus",setup:K(t),opponent:c,friends:c===null,resume:u}}function h(m,u){if(m.mode!=="versus")return re(`/join/${s}`,"replace");let{versus:w}=m;({code:s}=w);let A={opponent:`${w.opponent}`,...w.phase==="over"&&{ended:"1"}};F(s?`/versus?code=${s}`:_("/versus",m.setup,A)),s&&w.phase==="lobby"&&u?.versus.phase!=="lobby"&&r.refresh(s),f.arrived(m,u)}function i(){let{versus:m}=a.state;C(m)?.seat===m.seat&&N()}function $({versus:m,setup:u}){let{players:w}=m,A=`${r.url??location.origin}/join/${s}`,T=w.filter(E=>E.is_here).length>1,P=()=>T&&a.send({type:"next"}),we=l`<button type="button" class="primary large go" @click=${P}>
      ${o("Start")}
    </button>`,ve=Array.from({length:Oe},(E,I)=>w[I]?l`<li>${v(w[I].face)}<bdi translate="no">${w[I].name}</bdi></li>`:l`<li aria-hidden="true"><i class="animal empty"></i></li>`);return{page:l`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2 class="title" aria-live="polite">${T?o("Ready?"):o("Waiting for a friend…")}</h2>
          <ul class="finalists">
            ${ve}
          </ul>
          <p class="soft">${Y(u)}</p>
          ${T?we:g} ${p.remark??g}
        </div>
        <div class="panel stack invitation">
          ${r.panel(s??"")}
          <button type="button" @click=${E=>le(A,E)}>
            ${b("link")}${o("Copy link")}
          </button>
        </div>
      </div>
    </section>`,shortcuts:[{name:"start",label:o("Start"),keys:["Enter"],run:P}]}}let y=m=>l`<section class="stage">
      <h2 class="title">${o("The duel has gone on without you.")}</h2>
      <a class="button primary large go" href="/join/${m}">${o("Join")}</a>
    </section>`;function k(m){if(m.mode!=="versus")return{page:D()};let{versus:u,setup:w}=m;if(m.dismissed==="left"&&s&&!n)return{page:y(s)};if(n||m.dismissed)return{page:O(n||o("This duel has ended."))};if(u.phase==="lobby")return $(m);if(u.phase!=="over"||f.isLingering)return f.scene(m);let A=()=>a.send({type:"play_again"}),T=u.opponent&&u.opponent<Pe&&u.mine>u.theirs&&u.opponent+1,P=l`<a class="button" href=${_("/versus",w,{opponent:`${T}`})}>
      ${b("next")}${o("A stronger one")}
    </a>`;return{page:R(m,A,T?P:void 0),shortcuts:[{name:"rematch",label:o("Rematch"),keys:["Enter"],run:A}]}}}var Q="",Ee=[0,5,10,20,40];async function ge(t){let e=await ce({type:"profiles"}),s=e.type==="profiles"?e.profiles:[],n=[s[0]?.id??Q,Q],c={seconds:0,helped:0,isFacing:matchMedia("(orientation: portrait)").matches},p=d=>{Object.assign(c,d),f()},a=d=>d?o("Player 2"):o("Player 1");function r(d){let h=({id:i,name:$,face:y})=>[i,l`${v(y)}<bdi translate="no">${$}</bdi>`];return W(a(d),[...s.map(h),[Q,o("Guest")]],n[d],i=>{i===n[1-d]&&(n[1-d]=n[d]),n[d]=i,f()})}function f(){let{seconds:d,helped:h,isFacing:i}=c,$=h?[d,0]:[0,d],y={sides:`${n}`,waits:`${$}`,...i&&{facing:"1"}},k=Ee.map(u=>[u,u?o("{n} s",{n:u}):o("None")]),m=[0,1].map(u=>[u,a(u)]);V(o("Two on this screen"),l`<div class="stack sides">${r(0)}${r(1)}</div>
        ${W(o("A head start on each hand"),k,d,u=>p({seconds:u}))}
        ${d?W(o("Who gets it"),m,h,u=>p({helped:u})):g}
        ${d?l`<p class="soft">${o("The other player can see the cards too, but must wait to move.")}</p>`:g}
        ${q(o("We sit opposite each other"),i,u=>p({isFacing:u}))}
        <a class="button primary large" href=${_("/versus",t,y)}>${o("Start")}</a>`)}f()}function Ke({number:t,name:e,face:s,is_beaten:n},c,p){let a=o("Strength {n} of 6",{n:t}),r=Array.from({length:6},(d,h)=>l`<i class=${h<t?"on":""}></i>`),f=l`<span class="badge" role="img" aria-label=${o("Beaten")}>${b("trophy")}</span>`;return l`<li>
    <a class=${c?"suggested":""} href=${_("/versus",p,{opponent:`${t}`})}>
      <span class="portrait">${v(s)}${n?f:g}</span>
      <b translate="no">${e}</b>
      <span class="level" role="img" aria-label=${a}><span>${r}</span></span>
      <small>${c?o("Your match"):""}</small>
    </a>
  </li>`}function Me({id:t,at:e,hands:s,takers:n}){let c=new Date(e*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"});return l`<a class="button" href="/challenge?id=${t}">
    ${c} · ${S("{n} hand","{n} hands",s)} ·
    ${S("{n} played it","{n} played it",n.length)}${n.slice(0,3).map(v)}
  </a>`}function $e(t){let e=oe("duel-setup");function s(n){let{opponents:c,suggested:p,challenges:a}=n,r=d=>{e=d,s(n)},f=l`<h3>${o("Your challenges")}</h3>
      <div class="row">${a.map(Me)}</div>`;L(l`<section class="stage opponents">
        <h2 class="title">${o("First to five wins")}</h2>
        <h3>${b("chip")}${o("Against the computer")}</h3>
        <ul class="characters">
          ${c.map(d=>Ke(d,d.number===p,e))}
        </ul>
        <div class="row two-ways">
          <a class="button large" href=${_("/versus",e,{friends:"1"})}>
            ${b("link")}${o("Friends, by link")}
          </a>
          <button type="button" class="large" @click=${()=>ge(e)}>
            ${b("people")}${o("Two on this screen")}
          </button>
        </div>
        <button type="button" data-action="rules" @click=${()=>ie(e,"duel-setup",r)}>
          ${b("sliders")}${Y(e)}
        </button>
        ${a.length?f:g}
      </section>`)}L(D()),ne(B(t),n=>n.type==="rivals"&&s(n))({type:"rivals"})}var be=[{cards:["Digit1","Digit2","Digit3","Digit4","Digit5"],signs:"QWER",undo:"KeyA",pass:"KeyS"},{cards:["Digit7","Digit8","Digit9","Digit0","Minus"],signs:"UIOP",undo:"KeyJ",pass:"KeyK"}];function We({code:t},e,{cards:s,signs:n,undo:c,pass:p}){let a=[...n].findIndex(r=>t===`Key${r}`);s.includes(t)?e.input.chooseCard(s.indexOf(t)):a>=0?e.input.chooseOperator("+-*/"[a]):t===c&&e.game.plays.length?e.input.apply(()=>e.game.undo()):t===p&&e.scene.actions?.find(({disabled:r})=>!r)?.run()}function Ye({elements:{root:t}},{cards:e,signs:s,undo:n,pass:c}){let p=[...e.map((a,r)=>[`[data-place="${r}"]`,a==="Minus"?"-":a]),...[...s].map((a,r)=>[`[data-op="${"+-*/"[r]}"]`,a]),["[data-action=undo]",n],["[data-action=skip]",c]];for(let[a,r]of p){let f=t.querySelector(a);f instanceof HTMLElement&&f.style.setProperty("--key",`"${r.at(-1)}"`)}}function ye(t,e){let[s,n]=["sides","waits"].map(i=>(t.get(i)??"").split(",")),c=[0,1].map(i=>({profile:s[i]||null,waits_seconds:Number(n[i]??0)})),p=t.has("facing")&&innerHeight>560,a=[],r=i=>L(l`<div class="duo ${p?"facing":""}" ?hidden=${!!i}>
          <section id="side-0" aria-label=${o("Player 1")}></section>
          <section
            id="side-1"
            class=${p?"table turned":"table"}
            aria-label=${o("Player 2")}
          ></section>
        </div>
        ${i??g}`);function f(i,$){r($?R(i,()=>a[0].game.send({type:"play_again"})):void 0),t[i.status==="over"?"set":"delete"]("ended","1"),F(`/versus?${t}`),j(!$)}function d(i){let $={type:"start",mode:"versus",sides:c,side:i,setup:K(t)},y=new te(J(`side-${i}`),B(e),{opening:m=>({...$,resume:!!(m||i)||t.has("ended")}),scene:m=>(i||f(m,m.status==="over"&&!k.isLingering),queueMicrotask(()=>Ye(y,be[i])),k.scene(m)),arrived:(m,u)=>{k.arrived(m,u),a[1]||d(1)},refused:(m,u)=>u?.type==="start"&&r(O(m.message))},{signal:e,keysFrom:document.createElement("div")}),k=new x(y,()=>i||N(),e);a.push(y)}function h(i){i.ctrlKey||i.metaKey||i.altKey||i.repeat||X()||a.forEach(($,y)=>We(i,$,be[y]))}r(),d(0),ee(document.body,".result button",e),addEventListener("keydown",h,{signal:e}),e.addEventListener("abort",()=>j(!1))}function Zt(t){let e=new URLSearchParams(location.search);e.has("sides")?ye(e,t):["opponent","friends","code"].some(s=>e.has(s))?he(e,t):$e(t)}export{Zt as open};
