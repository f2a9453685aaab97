import{a as ft,b as ht,c as gt}from"./chunk-XIW5BAKQ.js";import{a as ut}from"./chunk-NMATG7WG.js";import"./chunk-AYWYGHWW.js";import"./chunk-I75WUHGE.js";import{a as F}from"./chunk-V7VW7KSO.js";import{a as v}from"./chunk-MCYISNV7.js";import{A as l,C as b,Ca as it,Da as at,E as X,Ea as rt,Fa as lt,G as y,Ha as ct,J as o,L as S,M as Z,Ma as pt,Na as mt,O as K,Oa as dt,Q as q,T as tt,U as et,aa as M,ba as st,c as E,e as _,i as C,j as G,n as Q,na as B,o as U,t as J,ta as nt,ua as R,va as x,wa as D,xa as O,y as z,ya as Y,z as V,za as ot}from"./chunk-KWKEPYAV.js";var I=({is_computer:s})=>s?l`<small class="computer">${y("chip")}${o("Computer")}</small>`:void 0;function Lt({is_here:s,has_passed:t,cards_left:e}){if(!s)return l`<small>${o("Away")}</small>`;if(t)return l`<small>${o("Passed")}</small>`;let n=S("{n} card left","{n} cards left",e),r=Array.from({length:e},()=>l`<i></i>`);return e?l`<span class="holding" role="img" aria-label=${n}>${r}</span>`:b}function At(s,{seat:t,goal:e}){let{name:n,face:r,points:c}=s,a=Array.from({length:e},(p,$)=>l`<i class=${$<c?"won":""}></i>`),d=o("Hands won: {n} of {total}",{n:c,total:e}),g=s.seat===t;return l`<li class=${g?"own":"rival"} data-points=${c}>
    ${v(r)}
    <span class="who"><bdi translate="no">${n}</bdi>${I(s)}</span>
    <span class="winnings" role="img" aria-label=${d}>${a}</span>
    <span class="doing">${g?b:Lt(s)}</span>
  </li>`}function $t(s){let t=[...s.players].sort((e,n)=>+(n.seat===s.seat)-+(e.seat===s.seat));return l`<ul class="scoreboard" data-players=${t.length}>
    ${t.map(e=>At(e,s))}
  </ul>`}var xt=.35,Dt=2400,A=class{isLingering=!1;#e;#s=0;#n=0;#t;#o;constructor(t,e,n){this.#t=t,this.#o=e,n.addEventListener("abort",()=>this.#i())}#i(){clearTimeout(this.#n),this.#e?.stop()}arrived({versus:t,deal:e},n){if(t.phase===n?.versus.phase&&e?.name===n.deal?.name&&e)return;this.#i();let r=t.hands.at(-1),c=e&&r&&r.winner!==t.seat,a=()=>this.#t.draw();this.#e=c?new V(z(r.way,e.cards),{pace:xt},a):void 0,this.isLingering=t.phase==="over"&&n?.versus.phase==="round",this.isLingering&&(this.#n=setTimeout(()=>this.#r(),Dt)),this.#s=performance.now()+(t.starts_in_ms??0),this.#a()}#r(){this.isLingering=!1,this.#o(),this.#t.draw()}#a(){let t=this.#s-performance.now();t<=0||(t<3100&&et("countdown"),this.#t.draw(),this.#n=setTimeout(()=>this.#a(),(t%1e3||1e3)+2))}scene(t){let{versus:e,deal:n,status:r}=t,c=this.#t,a=e.players.some(({seat:$,has_passed:i})=>$===e.seat&&i),d=!c.game.isPlayable||a,g=Math.max(1,Math.ceil((this.#s-performance.now())/1e3)),p=e.phase!=="round"&&!!n;return{start:ct(t),end:l`<b class="chip" aria-hidden="true">${e.mine} – ${e.theirs}</b>`,frozen:a,bar:$t(e),cover:e.starts_in_ms===null?void 0:l`<b class="countdown" role="status">${g}</b>`,example:n&&this.#e?{deal:n,playback:this.#e,wasLost:!0}:void 0,note:p?Ot(t):a&&r==="playing"?o("You have passed."):void 0,outcome:p?[]:void 0,actions:[c.sending("skip",{icon:"flag",label:o("Pass"),keys:["p"],once:!0,disabled:d})]}}};function Ot({versus:s}){let t=s.hands.at(-1),e=s.players.find(({seat:r})=>r===t?.winner),n=e?o("{name} takes it:",{name:e.name}):o("Nobody saw it:");return l`<span>
    ${e?.seat===s.seat?l`<b class="cheer">${o("Yours!")}</b>`:n}
    <b class="told" translate="no">${Z(t?.way??"")}</b>
  </span>`}function j({players:s}){let[t,e]=[...s].sort((n,r)=>r.points-n.points);return t.points>(e?.points??0)?t:void 0}function Tt({winner:s,efforts:t},{seat:e}){let n=t[e];if(!n)return"–";if(n.ms!==null)return e===s?ht(K(n.ms)):K(n.ms);if(n.has_passed)return o("Passed");let r=l`<small>${S("{n} card left","{n} cards left",n.cards_left)}</small>`,c=s===null?null:t[s].ms;return c===null?r:l`<span>&gt; ${K(c)}</span><br />${r}`}function N({versus:s},t,e){let{players:n,hands:r,kind:c}=s,a=j(s),g=a?.seat===s.seat&&c!=="side_by_side"?o("You win!"):a?o("{name} wins",{name:a.name}):o("A draw!"),p=n.some(h=>h.seat===s.seat&&h.wants_rematch),$=n.find(h=>h.wants_rematch),i=p?o("Waiting for the others…"):$&&o("{name} wants a rematch",{name:$.name}),w=r.map(h=>({...h,cells:n.map(m=>Tt(h,m))}));return l`<section class="stage">
    <div class="result">
      <div class="stage">
        <h2 class="title">${g}</h2>
        ${ft(n.map(h=>({...h,score:h.points,isBest:h===a,label:I(h)})))}
        <button type="button" class="primary large go" aria-disabled=${p} @click=${t}>
          ${y("restart")}${o("Rematch")}
        </button>
        <p role="status" ?hidden=${!i}>${i}</p>
        <div class="row">
          ${e??b}<a class="button" href="/versus">${o("Other opponents")}</a>
        </div>
      </div>
      ${gt(n,w)}
    </div>
  </section>`}var Pt=4,Et=6;function bt(s,t){let e=s.get("code"),n="",r=s.has("opponent")?Number(s.get("opponent")):null,c=ot({opening:p,scene:h,arrived:$,idle:()=>({page:n?O(n):D()}),refused:(m,u)=>["start","join"].includes(u?.type??"")&&(n=m.message),keepsAwake:({status:m})=>m!=="over",sleepsWhenHidden:r!==null},t),{game:a}=c,d=new ut(()=>c.draw(),t),g=new A(c,i,t);function p(m){if(e)return{type:"join",code:e};let u=!!m||s.has("ended");return{type:"start",mode:"versus",setup:it()?E(s):null,opponent:r,friends:r===null,resume:u}}function $(m,u){if(m.mode!=="versus")return mt(`/join/${e}`,"replace");let{versus:f}=m;({code:e}=f);let L={opponent:`${f.opponent}`,...f.phase==="over"&&{ended:"1"}},k=C(m.setup,G(J(),{impossible:!1}));at(e?`/versus?code=${e}`:_("/versus",m.setup,L),k),e&&f.phase==="lobby"&&u?.versus.phase!=="lobby"&&d.refresh(e),g.arrived(m,u)}function i(){let{versus:m}=a.state;j(m)?.seat===m.seat&&F()}function w({versus:m,setup:u}){let{players:f}=m,L=`${d.url??location.origin}/join/${e}`,k=f.filter(P=>P.is_here).length>1,T=()=>k&&a.send({type:"next"}),_t=l`<button type="button" class="primary large go" @click=${T}>
      ${o("Start")}
    </button>`,St=Array.from({length:Pt},(P,W)=>f[W]?l`<li>${v(f[W].face)}<bdi translate="no">${f[W].name}</bdi></li>`:l`<li aria-hidden="true"><i class="animal empty"></i></li>`);return{page:l`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2 class="title" aria-live="polite">${k?o("Ready?"):o("Waiting for a friend…")}</h2>
          <ul class="finalists">
            ${St}
          </ul>
          <p class="soft">${B(u)}</p>
          ${k?_t:b} ${c.remark??b}
        </div>
        <div class="panel stack invitation">
          ${d.panel(e??"")}
          <button type="button" @click=${P=>pt(L,P)}>
            ${y("link")}${o("Copy link")}
          </button>
        </div>
      </div>
    </section>`,shortcuts:[{name:"start",label:o("Start"),keys:["Enter"],run:T}]}}function h(m){if(m.mode!=="versus")return{page:D()};let{versus:u,setup:f}=m;if(n||m.dismissed)return{page:O(n||o("This duel has ended."))};if(u.phase==="lobby")return w(m);if(u.phase!=="over"||g.isLingering)return g.scene(m);let L=()=>a.send({type:"play_again"}),k=u.opponent&&u.opponent<Et&&u.mine>u.theirs&&u.opponent+1,T=l`<a class="button" href=${_("/versus",f,{opponent:`${k}`})}>
      ${y("next")}${o("A stronger one")}
    </a>`;return{page:N(m,L,k?T:void 0),shortcuts:[{name:"rematch",label:o("Rematch"),keys:["Enter"],run:L}]}}}var H="",Kt=[0,5,10,20,40];async function wt(s){let t=await U({type:"profiles"}),e=t.type==="profiles"?t.profiles:[],n=[e[0]?.id??H,H],r={seconds:0,helped:0,isFacing:matchMedia("(orientation: portrait)").matches},c=p=>{Object.assign(r,p),g()},a=p=>p?o("Player 2"):o("Player 1");function d(p){let $=({id:i,name:w,face:h})=>[i,l`${v(h)}<bdi translate="no">${w}</bdi>`];return M(a(p),[...e.map($),[H,o("Guest")]],n[p],i=>{i===n[1-p]&&(n[1-p]=n[p]),n[p]=i,g()})}function g(){let{seconds:p,helped:$,isFacing:i}=r,w=$?[p,0]:[0,p],h={sides:`${n}`,waits:`${w}`,...i&&{facing:"1"}},m=Kt.map(f=>[f,f?o("{n} s",{n:f}):o("None")]),u=[0,1].map(f=>[f,a(f)]);q(o("Two on this screen"),l`<div class="stack sides">${d(0)}${d(1)}</div>
        ${M(o("A head start on each hand"),m,p,f=>c({seconds:f}))}
        ${p?M(o("Who gets it"),u,$,f=>c({helped:f})):b}
        ${st(o("We sit opposite each other"),i,f=>c({isFacing:f}))}
        <a class="button primary large" href=${_("/versus",s,h)}>${o("Start")}</a>`)}g()}function Mt({number:s,name:t,face:e,is_beaten:n,under_way:r},c,a){let d=o("Strength {n} of 6",{n:s}),g=Array.from({length:6},($,i)=>l`<i class=${i<s?"on":""}></i>`),p=l`<span class="badge" role="img" aria-label=${o("Beaten")}>${y("trophy")}</span>`;return l`<li>
    <a
      class=${c?"suggested":""}
      href=${_("/versus",r??a,{opponent:`${s}`})}
    >
      <span class="portrait">${v(e)}${n?p:b}</span>
      <b translate="no">${t}</b>
      <span class="level" role="img" aria-label=${d}><span>${g}</span></span>
      <small>${r?o("Go on"):c?o("Your match"):""}</small>
    </a>
  </li>`}function Bt({id:s,at:t,hands:e,takers:n}){let r=new Date(t*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"});return l`<a class="button" href="/challenge?id=${s}">
    ${r} · ${S("{n} hand","{n} hands",e)} ·
    ${S("{n} played it","{n} played it",n.length)}${n.slice(0,3).map(v)}
  </a>`}function yt(s){let t=rt();function e(n){let{opponents:r,suggested:c,challenges:a}=n,d=p=>{t=p,e(n)},g=l`<h3>${o("Your challenges")}</h3>
      <div class="row">${a.map(Bt)}</div>`;x(l`<section class="stage opponents">
        <h2 class="title">${o("First to five wins")}</h2>
        <h3>${y("chip")}${o("Against the computer")}</h3>
        <ul class="characters">
          ${r.map(p=>Mt(p,p.number===c,t))}
        </ul>
        <div class="row two-ways">
          <a class="button large" href=${_("/versus",t,{friends:"1"})}>
            ${y("link")}${o("Friends, by link")}
          </a>
          <button type="button" class="large" @click=${()=>wt(t)}>
            ${y("people")}${o("Two on this screen")}
          </button>
        </div>
        <button type="button" data-action="rules" @click=${()=>lt(t,null,d)}>
          ${y("sliders")}${B(t)}
        </button>
        ${a.length?g:b}
      </section>`)}x(D()),Q(R(s),n=>n.type==="rivals"&&e(n))({type:"rivals"})}var vt=[{cards:["Digit1","Digit2","Digit3","Digit4","Digit5"],signs:"QWER",undo:"KeyA",pass:"KeyS"},{cards:["Digit7","Digit8","Digit9","Digit0","Minus"],signs:"UIOP",undo:"KeyJ",pass:"KeyK"}];function Rt({code:s},t,{cards:e,signs:n,undo:r,pass:c}){let a=[...n].findIndex(d=>s===`Key${d}`);e.includes(s)?t.input.chooseCard(e.indexOf(s)):a>=0?t.input.chooseOperator("+-*/"[a]):s===r&&t.game.plays.length?t.input.apply(()=>t.game.undo()):s===c&&t.scene.actions?.find(({disabled:d})=>!d)?.run()}function Ft({elements:{root:s}},{cards:t,signs:e,undo:n,pass:r}){let c=[...t.map((a,d)=>[`[data-place="${d}"]`,a==="Minus"?"-":a]),...[...e].map((a,d)=>[`[data-op="${"+-*/"[d]}"]`,a]),["[data-action=undo]",n],["[data-action=skip]",r]];for(let[a,d]of c){let g=s.querySelector(a);g instanceof HTMLElement&&g.style.setProperty("--key",`"${d.at(-1)}"`)}}function kt(s,t){let[e,n]=["sides","waits"].map(i=>(s.get(i)??"").split(",")),r=[0,1].map(i=>({profile:e[i]||null,waits_seconds:Number(n[i]??0)})),c=s.has("facing")&&innerHeight>560,a=[],d=i=>x(l`<div class="duo ${c?"facing":""}" ?hidden=${!!i}>
          <section id="side-0" aria-label=${o("Player 1")}></section>
          <section
            id="side-1"
            class=${c?"table turned":"table"}
            aria-label=${o("Player 2")}
          ></section>
        </div>
        ${i??b}`);function g(i,w){d(w?N(i,()=>a[0].game.send({type:"play_again"})):void 0),s[i.status==="over"?"set":"delete"]("ended","1"),dt(`/versus?${s}`),Y(!w)}function p(i){let w={type:"start",mode:"versus",sides:r,side:i,setup:E(s)},h=new nt(X(`side-${i}`),R(t),{opening:u=>({...w,resume:!!(u||i)||s.has("ended")}),scene:u=>(i||g(u,u.status==="over"&&!m.isLingering),queueMicrotask(()=>Ft(h,vt[i])),m.scene(u)),arrived:(u,f)=>{m.arrived(u,f),a[1]||p(1)},refused:(u,f)=>f?.type==="start"&&d(O(u.message))},{signal:t,keysFrom:document.createElement("div")}),m=new A(h,()=>i||F(),t);a.push(h)}function $(i){i.ctrlKey||i.metaKey||i.altKey||i.repeat||tt()||a.forEach((w,h)=>Rt(i,w,vt[h]))}d(),p(0),addEventListener("keydown",$,{signal:t}),t.addEventListener("abort",()=>Y(!1))}function ts(s){let t=new URLSearchParams(location.search);t.has("sides")?kt(t,s):["opponent","friends","code"].some(e=>t.has(e))?bt(t,s):yt(s)}export{ts as open};
