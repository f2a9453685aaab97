import{a as me,b as de,c as ue}from"./chunk-YMHOJPEP.js";import{a as pe}from"./chunk-EWTWIAEA.js";import"./chunk-WJFJPQX6.js";import"./chunk-2P6QOGLD.js";import{a as le}from"./chunk-FCZ4FGU7.js";import{a as N}from"./chunk-IV5CCQWB.js";import{a as v}from"./chunk-5DHSQKXN.js";import{Aa as ae,B as S,C as z,E as M,Fa as re,G as V,Ga as F,Ha as ce,J as X,O as Z,W,X as q,e as K,g as _,ha as Y,la as ee,ma as te,o as U,oa as B,p as G,pa as L,q as l,qa as D,ra as O,s as $,sa as j,ta as se,u as J,ua as ne,x as y,xa as oe,ya as ie,z as o}from"./chunk-XD7IIZB5.js";var H=({is_computer:t})=>t?l`<small class="computer">${y("chip")}${o("Computer")}</small>`:void 0;function _e({is_here:t,has_passed:e,cards_left:s}){if(!t)return l`<small>${o("Away")}</small>`;if(e)return l`<small>${o("Passed")}</small>`;let n=S("{n} card left","{n} cards left",s),r=Array.from({length:s},()=>l`<i></i>`);return s?l`<span class="holding" role="img" aria-label=${n}>${r}</span>`:$}function ke(t,{seat:e,goal:s}){let{name:n,face:r,points:p}=t,c=Array.from({length:s},(d,g)=>l`<i class=${g<p?"won":""}></i>`),a=o("Hands won: {n} of {total}",{n:p,total:s}),u=t.seat===e;return l`<li class=${u?"own":"rival"} data-points=${p}>
    ${v(r)}
    <span class="who"><bdi translate="no">${n}</bdi>${H(t)}</span>
    <span class="winnings" role="img" aria-label=${a}>${c}</span>
    <span class="doing">${u?$:_e(t)}</span>
  </li>`}function fe(t){let e=[...t.players].sort((s,n)=>+(n.seat===t.seat)-+(s.seat===t.seat));return l`<ul class="scoreboard" data-players=${e.length}>
    ${e.map(s=>ke(s,t))}
  </ul>`}var Se=.35,Ae=2400,x=class{isLingering=!1;#t;#s=0;#n=0;#e;#o;constructor(e,s,n){this.#e=e,this.#o=s,n.addEventListener("abort",()=>this.#i())}#i(){clearTimeout(this.#n),this.#t?.stop()}arrived({versus:e,deal:s},n){if(e.phase===n?.versus.phase&&s?.name===n.deal?.name&&s)return;this.#i();let r=e.hands.at(-1),p=s&&r&&r.winner!==e.seat,c=()=>this.#e.draw();this.#t=p?new G(U(r.way,s.cards),{pace:Se},c):void 0,this.isLingering=e.phase==="over"&&n?.versus.phase==="round",this.isLingering&&(this.#n=setTimeout(()=>this.#r(),Ae)),this.#s=performance.now()+(e.starts_in_ms??0),this.#a()}#r(){this.isLingering=!1,this.#o(),this.#e.draw()}#a(){let e=this.#s-performance.now();e<=0||(e<3100&&Z("countdown"),this.#e.draw(),this.#n=setTimeout(()=>this.#a(),(e%1e3||1e3)+2))}scene(e){let{versus:s,deal:n}=e,r=this.#e,p=s.players.some(({seat:d,has_passed:g})=>d===s.seat&&g),c=!r.game.isPlayable||p,a=Math.max(1,Math.ceil((this.#s-performance.now())/1e3)),u=s.phase!=="round"&&!!n;return{start:ae(e),end:l`<b class="chip" aria-hidden="true">${s.mine} – ${s.theirs}</b>`,frozen:p,bar:fe(s),cover:s.starts_in_ms===null?void 0:l`<b class="countdown" role="status">${a}</b>`,example:n&&this.#t?{deal:n,playback:this.#t,wasLost:!0}:void 0,note:u?xe(e):Te(e,p),outcome:u?[]:void 0,actions:[r.sending("skip",{icon:"flag",label:o("Pass"),keys:["p"],once:!0,disabled:c})]}}};function Te({versus:t,status:e},s){return t.phase==="round"&&t.starts_in_ms!==null?o("You can look, but not move yet."):s&&e==="playing"?o("You have passed."):void 0}function xe({versus:t}){let e=t.hands.at(-1),s=t.players.find(({seat:r})=>r===e?.winner),n=s?o("{name} takes it:",{name:s.name}):o("Nobody saw it:");return l`<span>
    ${s?.seat===t.seat?l`<b class="cheer">${o("Yours!")}</b>`:n}
    <b class="told" translate="no">${z(e?.way??"")}</b>
  </span>`}function C({players:t}){let[e,s]=[...t].sort((n,r)=>r.points-n.points);return e.points>(s?.points??0)?e:void 0}function Le({winner:t,efforts:e},{seat:s}){let n=e[s];if(!n)return"–";if(n.ms!==null)return s===t?de(M(n.ms)):M(n.ms);if(n.has_passed)return o("Passed");let r=l`<small>${S("{n} card left","{n} cards left",n.cards_left)}</small>`,p=t===null?null:e[t].ms;return p===null?r:l`<span>&gt; ${M(p)}</span><br />${r}`}function De({players:t,seat:e,kind:s}){if(s!=="friends")return[];let n=t.filter(a=>a.seat!==e),r=t.filter(a=>a.wants_rematch),p=r.some(a=>a.seat===e),c=n.flatMap(({name:a,is_here:u,is_latecomer:d,wants_rematch:g})=>u?g?[o("{name} wants a rematch",{name:a})]:d?[o("{name} is here for the next duel.",{name:a})]:[]:d?[]:[o("{name} has left.",{name:a})]);return t.some(a=>a.seat===e&&a.is_latecomer)&&c.unshift(o("This duel ended before you came. You can play in the rematch.")),r.length>1?c.push(o("The rematch starts in a few seconds.")):p&&c.push(n.some(a=>a.is_here)?o("Waiting for the others…"):o("Waiting for a friend…")),c}function R({versus:t},e,s){let{hands:n,kind:r}=t,p=t.players.filter(i=>!i.is_latecomer),c=C(t),u=c?.seat===t.seat&&r!=="side_by_side"?o("You win!"):c?o("{name} wins",{name:c.name}):o("A draw!"),d=t.players.some(i=>i.seat===t.seat&&i.wants_rematch),g=n.map(i=>({...i,cells:p.map(b=>Le(i,b))}));return l`<section class="stage">
    <div class="result">
      <div class="stage">
        <h2 class="title">${u}</h2>
        ${me(p.map(i=>({...i,score:i.points,isBest:i===c,label:H(i)})))}
        <button type="button" class="primary large go" aria-disabled=${d} @click=${e}>
          ${y("restart")}${o("Rematch")}
        </button>
        <div class="rematch-news" role="status">
          ${De(t).map(i=>l`<p>${i}</p>`)}
        </div>
        <div class="row">
          ${s??$}<a class="button" href="/versus">${o("Other opponents")}</a>
        </div>
      </div>
      ${ue(p,g)}
    </div>
  </section>`}var Oe=4,Pe=6;function he(t,e){let s=t.get("code"),n="",r=t.has("opponent")?Number(t.get("opponent")):null,p=se({opening:d,scene:k,arrived:g,idle:()=>({page:n?O(n):D()}),refused:(m,h)=>["start","join"].includes(h?.type??"")&&(n=m.message),keepsAwake:({status:m})=>m!=="over",sleepsWhenHidden:r!==null},e),{game:c}=p,a=new pe(()=>p.draw(),e),u=new x(p,i,e);function d(m){if(s)return{type:"join",code:s};let h=!!m||t.has("ended");return{type:"start",mode:"versus",setup:K(t),opponent:r,friends:r===null,resume:h}}function g(m,h){if(m.mode!=="versus")return re(`/join/${s}`,"replace");let{versus:f}=m;({code:s}=f);let A={opponent:`${f.opponent}`,...f.phase==="over"&&{ended:"1"}};F(s?`/versus?code=${s}`:_("/versus",m.setup,A)),s&&f.phase==="lobby"&&h?.versus.phase!=="lobby"&&a.refresh(s),u.arrived(m,h)}function i(){let{versus:m}=c.state;C(m)?.seat===m.seat&&N()}function b({versus:m,setup:h}){let{players:f}=m,A=`${a.url??location.origin}/join/${s}`,T=f.filter(E=>E.is_here).length>1,P=()=>T&&c.send({type:"next"}),we=l`<button type="button" class="primary large go" @click=${P}>
      ${o("Start")}
    </button>`,ve=Array.from({length:Oe},(E,I)=>f[I]?l`<li>${v(f[I].face)}<bdi translate="no">${f[I].name}</bdi></li>`:l`<li aria-hidden="true"><i class="animal empty"></i></li>`);return{page:l`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2 class="title" aria-live="polite">${T?o("Ready?"):o("Waiting for a friend…")}</h2>
          <ul class="finalists">
            ${ve}
          </ul>
          <p class="soft">${Y(h)}</p>
          ${T?we:$} ${p.remark??$}
        </div>
        <div class="panel stack invitation">
          ${a.panel(s??"")}
          <button type="button" @click=${E=>le(A,E)}>
            ${y("link")}${o("Copy link")}
          </button>
        </div>
      </div>
    </section>`,shortcuts:[{name:"start",label:o("Start"),keys:["Enter"],run:P}]}}let w=m=>l`<section class="stage">
      <h2 class="title">${o("The duel has gone on without you.")}</h2>
      <a class="button primary large go" href="/join/${m}">${o("Join")}</a>
    </section>`;function k(m){if(m.mode!=="versus")return{page:D()};let{versus:h,setup:f}=m;if(m.dismissed==="left"&&s&&!n)return{page:w(s)};if(n||m.dismissed)return{page:O(n||o("This duel has ended."))};if(h.phase==="lobby")return b(m);if(h.phase!=="over"||u.isLingering)return u.scene(m);let A=()=>c.send({type:"play_again"}),T=h.opponent&&h.opponent<Pe&&h.mine>h.theirs&&h.opponent+1,P=l`<a class="button" href=${_("/versus",f,{opponent:`${T}`})}>
      ${y("next")}${o("A stronger one")}
    </a>`;return{page:R(m,A,T?P:void 0),shortcuts:[{name:"rematch",label:o("Rematch"),keys:["Enter"],run:A}]}}}var Q="",Ee=[0,5,10,20,40];async function ge(t){let e=await ce({type:"profiles"}),s=e.type==="profiles"?e.profiles:[],n=[s[0]?.id??Q,Q],r={seconds:0,helped:0,isFacing:matchMedia("(orientation: portrait)").matches},p=d=>{Object.assign(r,d),u()},c=d=>d?o("Player 2"):o("Player 1");function a(d){let g=({id:i,name:b,face:w})=>[i,l`${v(w)}<bdi translate="no">${b}</bdi>`];return W(c(d),[...s.map(g),[Q,o("Guest")]],n[d],i=>{i===n[1-d]&&(n[1-d]=n[d]),n[d]=i,u()})}function u(){let{seconds:d,helped:g,isFacing:i}=r,b=g?[d,0]:[0,d],w={sides:`${n}`,waits:`${b}`,...i&&{facing:"1"}},k=Ee.map(f=>[f,f?o("{n} s",{n:f}):o("None")]),m=[0,1].map(f=>[f,c(f)]),h=l`<p class="soft">
      ${o("The other player can see the cards too, but must wait to move.")}
    </p>`;V(o("Two on this screen"),l`<div class="stack sides">${a(0)}${a(1)}</div>
        ${W(o("A head start on each hand"),k,d,f=>p({seconds:f}))}
        ${d?W(o("Who gets it"),m,g,f=>p({helped:f})):$}
        ${d?h:$}
        ${q(o("We sit opposite each other"),i,f=>p({isFacing:f}))}
        <a class="button primary large" href=${_("/versus",t,w)}>${o("Start")}</a>`)}u()}function Ke({number:t,name:e,face:s,is_beaten:n},r,p){let c=o("Strength {n} of 6",{n:t}),a=Array.from({length:6},(d,g)=>l`<i class=${g<t?"on":""}></i>`),u=l`<span class="badge" role="img" aria-label=${o("Beaten")}>${y("trophy")}</span>`;return l`<li>
    <a class=${r?"suggested":""} href=${_("/versus",p,{opponent:`${t}`})}>
      <span class="portrait">${v(s)}${n?u:$}</span>
      <b translate="no">${e}</b>
      <span class="level" role="img" aria-label=${c}><span>${a}</span></span>
      <small>${r?o("Your match"):""}</small>
    </a>
  </li>`}function Me({id:t,at:e,hands:s,takers:n}){let r=new Date(e*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"});return l`<a class="button" href="/challenge?id=${t}">
    ${r} · ${S("{n} hand","{n} hands",s)} ·
    ${S("{n} played it","{n} played it",n.length)}${n.slice(0,3).map(v)}
  </a>`}function $e(t){let e=oe("duel-setup");function s(n){let{opponents:r,suggested:p,challenges:c}=n,a=d=>{e=d,s(n)},u=l`<h3>${o("Your challenges")}</h3>
      <div class="row">${c.map(Me)}</div>`;L(l`<section class="stage opponents">
        <h2 class="title">${o("First to five wins")}</h2>
        <h3>${y("chip")}${o("Against the computer")}</h3>
        <ul class="characters">
          ${r.map(d=>Ke(d,d.number===p,e))}
        </ul>
        <div class="row two-ways">
          <a class="button large" href=${_("/versus",e,{friends:"1"})}>
            ${y("link")}${o("Friends, by link")}
          </a>
          <button type="button" class="large" @click=${()=>ge(e)}>
            ${y("people")}${o("Two on this screen")}
          </button>
        </div>
        <button type="button" data-action="rules" @click=${()=>ie(e,"duel-setup",a)}>
          ${y("sliders")}${Y(e)}
        </button>
        ${c.length?u:$}
      </section>`)}L(D()),ne(B(t),n=>n.type==="rivals"&&s(n))({type:"rivals"})}var be=[{cards:["Digit1","Digit2","Digit3","Digit4","Digit5"],signs:"QWER",undo:"KeyA",pass:"KeyS"},{cards:["Digit7","Digit8","Digit9","Digit0","Minus"],signs:"UIOP",undo:"KeyJ",pass:"KeyK"}];function We({code:t},e,{cards:s,signs:n,undo:r,pass:p}){let c=[...n].findIndex(a=>t===`Key${a}`);s.includes(t)?e.input.chooseCard(s.indexOf(t)):c>=0?e.input.chooseOperator("+-*/"[c]):t===r&&e.game.plays.length?e.input.apply(()=>e.game.undo()):t===p&&e.scene.actions?.find(({disabled:a})=>!a)?.run()}function Ye({elements:{root:t}},{cards:e,signs:s,undo:n,pass:r}){let p=[...e.map((c,a)=>[`[data-place="${a}"]`,c==="Minus"?"-":c]),...[...s].map((c,a)=>[`[data-op="${"+-*/"[a]}"]`,c]),["[data-action=undo]",n],["[data-action=skip]",r]];for(let[c,a]of p){let u=t.querySelector(c);u instanceof HTMLElement&&u.style.setProperty("--key",`"${a.at(-1)}"`)}}function ye(t,e){let[s,n]=["sides","waits"].map(i=>(t.get(i)??"").split(",")),r=[0,1].map(i=>({profile:s[i]||null,waits_seconds:Number(n[i]??0)})),p=t.has("facing")&&innerHeight>560,c=[],a=i=>L(l`<div class="duo ${p?"facing":""}" ?hidden=${!!i}>
          <section id="side-0" aria-label=${o("Player 1")}></section>
          <section
            id="side-1"
            class=${p?"table turned":"table"}
            aria-label=${o("Player 2")}
          ></section>
        </div>
        ${i??$}`);function u(i,b){a(b?R(i,()=>c[0].game.send({type:"play_again"})):void 0),t[i.status==="over"?"set":"delete"]("ended","1"),F(`/versus?${t}`),j(!b)}function d(i){let b={type:"start",mode:"versus",sides:r,side:i,setup:K(t)},w=new te(J(`side-${i}`),B(e),{opening:m=>({...b,resume:!!(m||i)||t.has("ended")}),scene:m=>(i||u(m,m.status==="over"&&!k.isLingering),queueMicrotask(()=>Ye(w,be[i])),k.scene(m)),arrived:(m,h)=>{k.arrived(m,h),c[1]||d(1)},refused:(m,h)=>h?.type==="start"&&a(O(m.message))},{signal:e,keysFrom:document.createElement("div")}),k=new x(w,()=>i||N(),e);c.push(w)}function g(i){i.ctrlKey||i.metaKey||i.altKey||i.repeat||X()||c.forEach((b,w)=>We(i,b,be[w]))}a(),d(0),ee(document.body,".result button",e),addEventListener("keydown",g,{signal:e}),e.addEventListener("abort",()=>j(!1))}function Zt(t){let e=new URLSearchParams(location.search);e.has("sides")?ye(e,t):["opponent","friends","code"].some(s=>e.has(s))?he(e,t):$e(t)}export{Zt as open};
