import{a as ge,b as $e,c as be}from"./chunk-YB53XPWB.js";import{a as he}from"./chunk-7GQYKJKS.js";import"./chunk-5ITEXFWT.js";import"./chunk-GWWUGUBO.js";import{a as fe}from"./chunk-RJ53HAMW.js";import{a as F}from"./chunk-5MWCQC32.js";import"./chunk-GSUAUNUX.js";import"./chunk-RRKWL62N.js";import{b as B,c as se}from"./chunk-5BI3V6BI.js";import{a as v}from"./chunk-ABFHHWOM.js";import"./chunk-RTN44RQT.js";import{Ea as oe,F as V,Fa as ie,G as X,Ga as L,H as p,Ha as D,Ia as O,J as $,Ja as I,Ka as ae,L as Z,Na as re,O as w,Oa as ce,Pa as le,Qa as pe,R as o,Ra as me,T as A,V as q,Wa as de,X as M,Xa as ue,Z as ee,aa as te,ba as ne,da as W,e as K,g as _,n as G,o as Q,s as U,t as J,xa as Y,y as z}from"./chunk-JTQUEPIA.js";var j=({is_computer:t})=>t?p`<small class="computer">${w("chip")}${o("Computer")}</small>`:void 0;function xe({is_here:t,has_passed:e,cards_left:n}){if(!t)return p`<small>${o("Away")}</small>`;if(e)return p`<small>${o("Skipped")}</small>`;let s=A("{n} card left","{n} cards left",n),r=Array.from({length:n},()=>p`<i></i>`);return n?p`<span class="holding" role="img" aria-label=${s}>${r}</span>`:$}function Le(t,{seat:e,goal:n}){let{name:s,face:r,points:l}=t,c=Array.from({length:n},(d,g)=>p`<i class=${g<l?"won":""}></i>`),a=o("Hands won: {n} of {total}",{n:l,total:n}),u=t.seat===e;return p`<li class=${u?"own":"rival"} data-points=${l}>
    ${v(r)}
    <span class="who"><bdi translate="no">${s}</bdi>${j(t)}</span>
    <span class="winnings" role="img" aria-label=${a}>${c}</span>
    <span class="doing">${u?$:xe(t)}</span>
  </li>`}function we(t){let e=[...t.players].sort((n,s)=>+(s.seat===t.seat)-+(n.seat===t.seat));return p`<ul class="scoreboard" data-players=${e.length}>
    ${e.map(n=>Le(n,t))}
  </ul>`}var De=.35,Oe=2400,x=class{isLingering=!1;#t;#n=0;#s=0;#e;#o;constructor(e,n,s){this.#e=e,this.#o=n,s.addEventListener("abort",()=>this.#i())}#i(){clearTimeout(this.#s),this.#t?.stop()}arrived({versus:e,deal:n},s){if(e.phase===s?.versus.phase&&n?.name===s.deal?.name&&n)return;this.#i();let r=e.hands.at(-1),l=n&&r&&r.winner!==e.seat,c=()=>this.#e.draw();this.#t=l?new X(V(r.way,n.cards),{pace:De},c):void 0,this.isLingering=e.phase==="over"&&s?.versus.phase==="round",this.isLingering&&(this.#s=setTimeout(()=>this.#r(),Oe)),this.#n=performance.now()+(e.starts_in_ms??0),this.#a()}#r(){this.isLingering=!1,this.#o(),this.#e.draw()}#a(){let e=this.#n-performance.now();e<=0||(e<3100&&ne("countdown"),this.#e.draw(),this.#s=setTimeout(()=>this.#a(),(e%1e3||1e3)+2))}scene(e){let{versus:n,deal:s}=e,r=this.#e,l=n.players.some(({seat:d,has_passed:g})=>d===n.seat&&g),c=!r.game.isPlayable||l,a=Math.max(1,Math.ceil((this.#n-performance.now())/1e3)),u=n.phase!=="round"&&!!s;return{start:me(e),end:p`<b class="chip" aria-hidden="true">${n.mine} – ${n.theirs}</b>`,frozen:l,bar:we(n),cover:n.starts_in_ms===null?void 0:p`<b class="countdown" role="status">${a}</b>`,example:s&&this.#t?{deal:s,playback:this.#t,wasLost:!0}:void 0,note:u?Pe(e):Ee(e,l),outcome:u?[]:void 0,actions:[r.sending("skip",{icon:"flag",label:o("Skip"),keys:["p"],once:!0,disabled:c})]}}};function Ee({versus:t,status:e},n){return t.phase==="round"&&t.starts_in_ms!==null?o("You can look, but not move yet."):n&&e==="playing"?o("You have skipped this hand."):void 0}function Pe({versus:t}){let e=t.hands.at(-1),n=t.players.find(({seat:r})=>r===e?.winner),s=n?o("{name} takes it:",{name:n.name}):o("Nobody saw it:");return p`<span>
    ${n?.seat===t.seat?p`<b class="cheer">${o("Yours!")}</b>`:s}
    <b class="told" translate="no">${q(e?.way??"")}</b>
  </span>`}function H({players:t}){let[e,n]=[...t].sort((s,r)=>r.points-s.points);return e.points>(n?.points??0)?e:void 0}function Ke({winner:t,efforts:e},{seat:n}){let s=e[n];if(!s)return"–";if(s.ms!==null)return n===t?$e(M(s.ms)):M(s.ms);if(s.has_passed)return o("Skipped");let r=p`<small>${A("{n} card left","{n} cards left",s.cards_left)}</small>`,l=t===null?null:e[t].ms;return l===null?r:p`<span>&gt; ${M(l)}</span><br />${r}`}function Me({players:t,seat:e,kind:n}){if(n!=="friends")return[];let s=t.filter(a=>a.seat!==e),r=t.filter(a=>a.wants_rematch),l=r.some(a=>a.seat===e),c=s.flatMap(({name:a,is_here:u,is_latecomer:d,wants_rematch:g})=>u?g?[o("{name} wants a rematch",{name:a})]:d?[o("{name} is here for the next duel.",{name:a})]:[]:d?[]:[o("{name} has left.",{name:a})]);return t.some(a=>a.seat===e&&a.is_latecomer)&&c.unshift(o("This duel ended before you came. You can play in the rematch.")),r.length>1?c.push(o("The rematch starts in a few seconds.")):l&&c.push(s.some(a=>a.is_here)?o("Waiting for the others…"):o("Waiting for a friend…")),c}function N({versus:t},e,n){let{hands:s,kind:r}=t,l=t.players.filter(i=>!i.is_latecomer),c=H(t),u=c?.seat===t.seat&&r!=="side_by_side"?o("You win!"):c?o("{name} wins",{name:c.name}):o("A draw!"),d=t.players.some(i=>i.seat===t.seat&&i.wants_rematch),g=s.map(i=>({...i,cells:l.map(b=>Ke(i,b))}));return p`<section class="stage">
    <div class="result">
      <div class="stage">
        <h2 class="title">${u}</h2>
        ${ge(l.map(i=>({...i,score:i.points,isBest:i===c,label:j(i)})))}
        <button type="button" class="primary large go" aria-disabled=${d} @click=${e}>
          ${w("restart")}${o("Rematch")}
        </button>
        <div class="rematch-news" role="status">
          ${Me(t).map(i=>p`<p>${i}</p>`)}
        </div>
        <div class="row">
          ${n??$}<a class="button" href="/versus">${o("Other opponents")}</a>
        </div>
      </div>
      ${be(l,g)}
    </div>
  </section>`}var We=4,Ye=6;function ye(t,e){let n=t.get("code"),s="",r=t.has("opponent")?Number(t.get("opponent")):null,l=ae({opening:d,scene:S,arrived:g,idle:()=>({page:s?O(s):D()}),refused:(m,h)=>["start","join"].includes(h?.type??"")&&(s=m.message),keepsAwake:({status:m})=>m!=="over",sleepsWhenHidden:r!==null},e),{game:c}=l,a=new he(()=>l.draw(),e),u=new x(l,i,e);function d(m){if(n)return{type:"join",code:n};let h=!!m||t.has("ended");return{type:"start",mode:"versus",setup:re()?K(t):null,opponent:r,friends:r===null,resume:h}}function g(m,h){if(m.mode!=="versus")return de(`/join/${n}`,"replace");let{versus:f}=m;({code:n}=f);let T={opponent:`${f.opponent}`,...f.phase==="over"&&{ended:"1"}},k=G(m.setup,Q(z(),{impossible:!1}));ce(n?`/versus?code=${n}`:_("/versus",m.setup,T),k),n&&f.phase==="lobby"&&h?.versus.phase!=="lobby"&&a.refresh(n),u.arrived(m,h)}function i(){let{versus:m}=c.state;H(m)?.seat===m.seat&&F()}function b({versus:m,setup:h}){let{players:f}=m,T=`${a.url??location.origin}/join/${n}`,k=f.filter(P=>P.is_here).length>1,E=()=>k&&c.send({type:"next"}),Ae=p`<button type="button" class="primary large go" @click=${E}>
      ${o("Start")}
    </button>`,Te=Array.from({length:We},(P,R)=>f[R]?p`<li>${v(f[R].face)}<bdi translate="no">${f[R].name}</bdi></li>`:p`<li aria-hidden="true"><i class="animal empty"></i></li>`);return{page:p`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2 class="title" aria-live="polite">${k?o("Ready?"):o("Waiting for a friend…")}</h2>
          <ul class="finalists">
            ${Te}
          </ul>
          <p class="soft">${Y(h)}</p>
          ${k?Ae:$} ${l.remark??$}
        </div>
        <div class="panel stack invitation">
          ${a.panel(n??"")}
          <button type="button" @click=${P=>fe(T,P)}>
            ${w("link")}${o("Copy link")}
          </button>
        </div>
      </div>
    </section>`,shortcuts:[{name:"start",label:o("Start"),keys:["Enter"],run:E}]}}let y=m=>p`<section class="stage">
      <h2 class="title">${o("The duel has gone on without you.")}</h2>
      <a class="button primary large go" href="/join/${m}">${o("Join")}</a>
    </section>`;function S(m){if(m.mode!=="versus")return{page:D()};let{versus:h,setup:f}=m;if(m.dismissed==="left"&&n&&!s)return{page:y(n)};if(s||m.dismissed)return{page:O(s||o("This duel has ended."))};if(h.phase==="lobby")return b(m);if(h.phase!=="over"||u.isLingering)return u.scene(m);let T=()=>c.send({type:"play_again"}),k=h.opponent&&h.opponent<Ye&&h.mine>h.theirs&&h.opponent+1,E=p`<a class="button" href=${_("/versus",f,{opponent:`${k}`})}>
      ${w("next")}${o("A stronger one")}
    </a>`;return{page:N(m,T,k?E:void 0),shortcuts:[{name:"rematch",label:o("Rematch"),keys:["Enter"],run:T}]}}}var C="",Be=[0,5,10,20,40];async function ve(t){let e=await J({type:"profiles"}),n=e.type==="profiles"?e.profiles:[],s=[n[0]?.id??C,C],r={seconds:0,helped:0,isFacing:matchMedia("(orientation: portrait)").matches},l=d=>{Object.assign(r,d),u()},c=d=>d?o("Player 2"):o("Player 1");function a(d){let g=({id:i,name:b,face:y})=>[i,p`${v(y)}<bdi translate="no">${b}</bdi>`];return B(c(d),[...n.map(g),[C,o("Guest")]],s[d],i=>{i===s[1-d]&&(s[1-d]=s[d]),s[d]=i,u()})}function u(){let{seconds:d,helped:g,isFacing:i}=r,b=g?[d,0]:[0,d],y={sides:`${s}`,waits:`${b}`,...i&&{facing:"1"}},S=Be.map(f=>[f,f?o("{n} s",{n:f}):o("None")]),m=[0,1].map(f=>[f,c(f)]),h=p`<p class="soft">
      ${o("The other player can see the cards too, but must wait to move.")}
    </p>`;ee(o("Two on this screen"),p`<div class="stack sides">${a(0)}${a(1)}</div>
        ${B(o("A head start on each hand"),S,d,f=>l({seconds:f}))}
        ${d?B(o("Who gets it"),m,g,f=>l({helped:f})):$}
        ${d?h:$}
        ${se(o("We sit opposite each other"),i,f=>l({isFacing:f}))}
        <a class="button primary large" href=${_("/versus",t,y)}>${o("Start")}</a>`)}u()}function Fe({number:t,name:e,face:n,is_beaten:s,under_way:r},l,c){let a=o("Strength {n} of 6",{n:t}),u=Array.from({length:6},(g,i)=>p`<i class=${i<t?"on":""}></i>`),d=p`<span class="badge" role="img" aria-label=${o("Beaten")}>${w("trophy")}</span>`;return p`<li>
    <a
      class=${l?"suggested":""}
      href=${_("/versus",r??c,{opponent:`${t}`})}
    >
      <span class="portrait">${v(n)}${s?d:$}</span>
      <b translate="no">${e}</b>
      <span class="level" role="img" aria-label=${a}><span>${u}</span></span>
      <small>${r?o("Go on"):l?o("Your match"):""}</small>
    </a>
  </li>`}function Ne({id:t,at:e,hands:n,takers:s}){let r=new Date(e*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"});return p`<a class="button" href="/challenge?id=${t}">
    ${r} · ${A("{n} hand","{n} hands",n)} ·
    ${A("{n} played it","{n} played it",s.length)}${s.slice(0,3).map(v)}
  </a>`}function ke(t){let e=le();function n(s){let{opponents:r,suggested:l,challenges:c}=s,a=d=>{e=d,n(s)},u=p`<h3>${o("Your challenges")}</h3>
      <div class="row">${c.map(Ne)}</div>`;L(p`<section class="stage opponents">
        <h2 class="title">${o("First to five wins")}</h2>
        <h3>${w("chip")}${o("Against the computer")}</h3>
        <ul class="characters">
          ${r.map(d=>Fe(d,d.number===l,e))}
        </ul>
        <div class="row two-ways">
          <a class="button large" href=${_("/versus",e,{friends:"1"})}>
            ${w("link")}${o("Friends, by link")}
          </a>
          <button type="button" class="large" @click=${()=>ve(e)}>
            ${w("people")}${o("Two on this screen")}
          </button>
        </div>
        <button type="button" data-action="rules" @click=${()=>pe(e,null,a)}>
          ${w("sliders")}${Y(e)}
        </button>
        ${c.length?u:$}
      </section>`)}L(D()),U(W(t),s=>s.type==="rivals"&&n(s))({type:"rivals"})}var _e=[{cards:["Digit1","Digit2","Digit3","Digit4","Digit5"],signs:"QWER",undo:"KeyA",pass:"KeyS"},{cards:["Digit7","Digit8","Digit9","Digit0","Minus"],signs:"UIOP",undo:"KeyJ",pass:"KeyK"}];function Re({code:t},e,{cards:n,signs:s,undo:r,pass:l}){let c=[...s].findIndex(a=>t===`Key${a}`);n.includes(t)?e.input.chooseCard(n.indexOf(t)):c>=0?e.input.chooseOperator("+-*/"[c]):t===r&&e.game.plays.length?e.input.apply(()=>e.game.undo()):t===l&&e.scene.actions?.find(({disabled:a})=>!a)?.run()}function Ie({elements:{root:t}},{cards:e,signs:n,undo:s,pass:r}){let l=[...e.map((c,a)=>[`[data-place="${a}"]`,c==="Minus"?"-":c]),...[...n].map((c,a)=>[`[data-op="${"+-*/"[a]}"]`,c]),["[data-action=undo]",s],["[data-action=skip]",r]];for(let[c,a]of l){let u=t.querySelector(c);u instanceof HTMLElement&&u.style.setProperty("--key",`"${a.at(-1)}"`)}}function Se(t,e){let[n,s]=["sides","waits"].map(i=>(t.get(i)??"").split(",")),r=[0,1].map(i=>({profile:n[i]||null,waits_seconds:Number(s[i]??0)})),l=t.has("facing")&&innerHeight>560,c=[],a=i=>L(p`<div class="duo ${l?"facing":""}" ?hidden=${!!i}>
          <section id="side-0" aria-label=${o("Player 1")}></section>
          <section
            id="side-1"
            class=${l?"table turned":"table"}
            aria-label=${o("Player 2")}
          ></section>
        </div>
        ${i??$}`);function u(i,b){a(b?N(i,()=>c[0].game.send({type:"play_again"})):void 0),t[i.status==="over"?"set":"delete"]("ended","1"),ue(`/versus?${t}`),I(!b)}function d(i){let b={type:"start",mode:"versus",sides:r,side:i,setup:K(t)},y=new ie(Z(`side-${i}`),W(e),{opening:m=>({...b,resume:!!(m||i)||t.has("ended")}),scene:m=>(i||u(m,m.status==="over"&&!S.isLingering),queueMicrotask(()=>Ie(y,_e[i])),S.scene(m)),arrived:(m,h)=>{S.arrived(m,h),c[1]||d(1)},refused:(m,h)=>h?.type==="start"&&a(O(m.message))},{signal:e,keysFrom:document.createElement("div")}),S=new x(y,()=>i||F(),e);c.push(y)}function g(i){i.ctrlKey||i.metaKey||i.altKey||i.repeat||te()||c.forEach((b,y)=>Re(i,b,_e[y]))}a(),d(0),oe(document.body,".result button",e),addEventListener("keydown",g,{signal:e}),e.addEventListener("abort",()=>I(!1))}function an(t){let e=new URLSearchParams(location.search);e.has("sides")?Se(e,t):["opponent","friends","code"].some(n=>e.has(n))?ye(e,t):ke(t)}export{an as open};
