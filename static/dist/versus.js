import{a as pt,b as mt,c as dt}from"./chunk-NVAVAHWQ.js";import{a as lt}from"./chunk-RNY7HC45.js";import"./chunk-E6J34TKE.js";import"./chunk-HAWJ2LEE.js";import{a as N}from"./chunk-WXWYOT6M.js";import{a as v}from"./chunk-BYLFZVO6.js";import{$ as M,A as c,Aa as ot,Ba as at,C as b,Da as it,E as V,G as w,I as o,Ia as rt,Ja as ct,K as _,Ka as F,L as X,N as K,P as Z,S as q,T as tt,aa as et,c as E,d as G,e as k,ma as B,n as Q,o as U,qa as st,ra as R,sa as x,ta as D,ua as T,va as I,wa as nt,y as J,z}from"./chunk-OZWVWJH7.js";var j=({is_computer:s})=>s?c`<small class="computer">${w("chip")}${o("Computer")}</small>`:void 0;function vt({is_here:s,has_passed:t,cards_left:e}){if(!s)return c`<small>${o("Away")}</small>`;if(t)return c`<small>${o("Passed")}</small>`;let n=_("{n} card left","{n} cards left",e),r=Array.from({length:e},()=>c`<i></i>`);return e?c`<span class="holding" role="img" aria-label=${n}>${r}</span>`:b}function kt(s,{seat:t,goal:e}){let{name:n,face:r,points:l}=s,i=Array.from({length:e},(p,$)=>c`<i class=${$<l?"won":""}></i>`),d=o("Hands won: {n} of {total}",{n:l,total:e}),g=s.seat===t;return c`<li class=${g?"own":"rival"} data-points=${l}>
    ${v(r)}
    <span class="who"><bdi translate="no">${n}</bdi>${j(s)}</span>
    <span class="winnings" role="img" aria-label=${d}>${i}</span>
    <span class="doing">${g?b:vt(s)}</span>
  </li>`}function ut(s){let t=[...s.players].sort((e,n)=>+(n.seat===s.seat)-+(e.seat===s.seat));return c`<ul class="scoreboard" data-players=${t.length}>
    ${t.map(e=>kt(e,s))}
  </ul>`}var _t=.35,St=2400,L=class{isLingering=!1;#e;#s=0;#n=0;#t;#o;constructor(t,e,n){this.#t=t,this.#o=e,n.addEventListener("abort",()=>this.#a())}#a(){clearTimeout(this.#n),this.#e?.stop()}arrived({versus:t,deal:e},n){if(t.phase===n?.versus.phase&&e?.name===n.deal?.name&&e)return;this.#a();let r=t.hands.at(-1),l=e&&r&&r.winner!==t.seat,i=()=>this.#t.draw();this.#e=l?new z(J(r.way,e.cards),{pace:_t},i):void 0,this.isLingering=t.phase==="over"&&n?.versus.phase==="round",this.isLingering&&(this.#n=setTimeout(()=>this.#r(),St)),this.#s=performance.now()+(t.starts_in_ms??0),this.#i()}#r(){this.isLingering=!1,this.#o(),this.#t.draw()}#i(){let t=this.#s-performance.now();t<=0||(t<3100&&tt("countdown"),this.#t.draw(),this.#n=setTimeout(()=>this.#i(),(t%1e3||1e3)+2))}scene(t){let{versus:e,deal:n,status:r}=t,l=this.#t,i=e.players.some(({seat:$,has_passed:a})=>$===e.seat&&a),d=!l.game.isPlayable||i,g=Math.max(1,Math.ceil((this.#s-performance.now())/1e3)),p=e.phase!=="round"&&!!n;return{start:it(t),end:c`<b class="chip" aria-hidden="true">${e.mine} – ${e.theirs}</b>`,frozen:i,bar:ut(e),cover:e.starts_in_ms===null?void 0:c`<b class="countdown" role="status">${g}</b>`,example:n&&this.#e?{deal:n,playback:this.#e,wasLost:!0}:void 0,note:p?At(t):i&&r==="playing"?o("You have passed."):void 0,outcome:p?[]:void 0,actions:[l.sending("skip",{icon:"flag",label:o("Pass"),keys:["p"],once:!0,disabled:d})]}}};function At({versus:s}){let t=s.hands.at(-1),e=s.players.find(({seat:r})=>r===t?.winner),n=e?o("{name} takes it:",{name:e.name}):o("Nobody saw it:");return c`<span>
    ${e?.seat===s.seat?c`<b class="cheer">${o("Yours!")}</b>`:n}
    <b class="told" translate="no">${X(t?.way??"")}</b>
  </span>`}function H({players:s}){let[t,e]=[...s].sort((n,r)=>r.points-n.points);return t.points>(e?.points??0)?t:void 0}function Lt({winner:s,efforts:t},{seat:e}){let n=t[e];if(!n)return"–";if(n.ms!==null)return e===s?mt(K(n.ms)):K(n.ms);if(n.has_passed)return o("Passed");let r=c`<small>${_("{n} card left","{n} cards left",n.cards_left)}</small>`,l=s===null?null:t[s].ms;return l===null?r:c`<span>&gt; ${K(l)}</span><br />${r}`}function W({versus:s},t,e){let{players:n,hands:r,kind:l}=s,i=H(s),g=i?.seat===s.seat&&l!=="side_by_side"?o("You win!"):i?o("{name} wins",{name:i.name}):o("A draw!"),p=n.some(h=>h.seat===s.seat&&h.wants_rematch),$=n.find(h=>h.wants_rematch),a=p?o("Waiting for the others…"):$&&o("{name} wants a rematch",{name:$.name}),y=r.map(h=>({...h,cells:n.map(m=>Lt(h,m))}));return c`<section class="stage">
    <div class="result">
      <div class="stage">
        <h2 class="title">${g}</h2>
        ${pt(n.map(h=>({...h,score:h.points,isBest:h===i,label:j(h)})))}
        <button type="button" class="primary large go" aria-disabled=${p} @click=${t}>
          ${w("restart")}${o("Rematch")}
        </button>
        <p role="status" ?hidden=${!a}>${a}</p>
        <div class="row">
          ${e??b}<a class="button" href="/versus">${o("Other opponents")}</a>
        </div>
      </div>
      ${dt(n,y)}
    </div>
  </section>`}var xt=4,Dt=6;function ft(s,t){let e=s.get("code"),n="",r=s.has("opponent")?Number(s.get("opponent")):null,l=nt({opening:p,scene:h,arrived:$,idle:()=>({page:n?T(n):D()}),refused:(m,u)=>["start","join"].includes(u?.type??"")&&(n=m.message),keepsAwake:({status:m})=>m!=="over",sleepsWhenHidden:r!==null},t),{game:i}=l,d=new lt(()=>l.draw(),t),g=new L(l,a,t);function p(m){if(e)return{type:"join",code:e};let u=!!m||s.has("ended");return{type:"start",mode:"versus",setup:G(s)?E(s):null,opponent:r,friends:r===null,resume:u}}function $(m,u){if(m.mode!=="versus")return ct(`/join/${e}`,"replace");let{versus:f}=m;({code:e}=f);let S={opponent:`${f.opponent}`,...f.phase==="over"&&{ended:"1"}};F(e?`/versus?code=${e}`:k("/versus",m.setup,S)),e&&f.phase==="lobby"&&u?.versus.phase!=="lobby"&&d.refresh(e),g.arrived(m,u)}function a(){let{versus:m}=i.state;H(m)?.seat===m.seat&&N()}function y({versus:m,setup:u}){let{players:f}=m,S=`${d.url??location.origin}/join/${e}`,A=f.filter(P=>P.is_here).length>1,O=()=>A&&i.send({type:"next"}),yt=c`<button type="button" class="primary large go" @click=${O}>
      ${o("Start")}
    </button>`,wt=Array.from({length:xt},(P,Y)=>f[Y]?c`<li>${v(f[Y].face)}<bdi translate="no">${f[Y].name}</bdi></li>`:c`<li aria-hidden="true"><i class="animal empty"></i></li>`);return{page:c`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2 class="title" aria-live="polite">${A?o("Ready?"):o("Waiting for a friend…")}</h2>
          <ul class="finalists">
            ${wt}
          </ul>
          <p class="soft">${B(u)}</p>
          ${A?yt:b} ${l.remark??b}
        </div>
        <div class="panel stack invitation">
          ${d.panel(e??"")}
          <button type="button" @click=${P=>rt(S,P)}>
            ${w("link")}${o("Copy link")}
          </button>
        </div>
      </div>
    </section>`,shortcuts:[{name:"start",label:o("Start"),keys:["Enter"],run:O}]}}function h(m){if(m.mode!=="versus")return{page:D()};let{versus:u,setup:f}=m;if(n||m.dismissed)return{page:T(n||o("This duel has ended."))};if(u.phase==="lobby")return y(m);if(u.phase!=="over"||g.isLingering)return g.scene(m);let S=()=>i.send({type:"play_again"}),A=u.opponent&&u.opponent<Dt&&u.mine>u.theirs&&u.opponent+1,O=c`<a class="button" href=${k("/versus",f,{opponent:`${A}`})}>
      ${w("next")}${o("A stronger one")}
    </a>`;return{page:W(m,S,A?O:void 0),shortcuts:[{name:"rematch",label:o("Rematch"),keys:["Enter"],run:S}]}}}var C="",Tt=[0,5,10,20,40];async function ht(s){let t=await U({type:"profiles"}),e=t.type==="profiles"?t.profiles:[],n=[e[0]?.id??C,C],r={seconds:0,helped:0,isFacing:matchMedia("(orientation: portrait)").matches},l=p=>{Object.assign(r,p),g()},i=p=>p?o("Player 2"):o("Player 1");function d(p){let $=({id:a,name:y,face:h})=>[a,c`${v(h)}<bdi translate="no">${y}</bdi>`];return M(i(p),[...e.map($),[C,o("Guest")]],n[p],a=>{a===n[1-p]&&(n[1-p]=n[p]),n[p]=a,g()})}function g(){let{seconds:p,helped:$,isFacing:a}=r,y=$?[p,0]:[0,p],h={sides:`${n}`,waits:`${y}`,...a&&{facing:"1"}},m=Tt.map(f=>[f,f?o("{n} s",{n:f}):o("None")]),u=[0,1].map(f=>[f,i(f)]);Z(o("Two on this screen"),c`<div class="stack sides">${d(0)}${d(1)}</div>
        ${M(o("A head start on each hand"),m,p,f=>l({seconds:f}))}
        ${p?M(o("Who gets it"),u,$,f=>l({helped:f})):b}
        ${et(o("We sit opposite each other"),a,f=>l({isFacing:f}))}
        <a class="button primary large" href=${k("/versus",s,h)}>${o("Start")}</a>`)}g()}function Ot({number:s,name:t,face:e,is_beaten:n,under_way:r},l,i){let d=o("Strength {n} of 6",{n:s}),g=Array.from({length:6},($,a)=>c`<i class=${a<s?"on":""}></i>`),p=c`<span class="badge" role="img" aria-label=${o("Beaten")}>${w("trophy")}</span>`;return c`<li>
    <a
      class=${l?"suggested":""}
      href=${k("/versus",r??i,{opponent:`${s}`})}
    >
      <span class="portrait">${v(e)}${n?p:b}</span>
      <b translate="no">${t}</b>
      <span class="level" role="img" aria-label=${d}><span>${g}</span></span>
      <small>${r?o("Go on"):l?o("Your match"):""}</small>
    </a>
  </li>`}function Pt({id:s,at:t,hands:e,takers:n}){let r=new Date(t*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"});return c`<a class="button" href="/challenge?id=${s}">
    ${r} · ${_("{n} hand","{n} hands",e)} ·
    ${_("{n} played it","{n} played it",n.length)}${n.slice(0,3).map(v)}
  </a>`}function gt(s){let t=ot();function e(n){let{opponents:r,suggested:l,challenges:i}=n,d=p=>{t=p,e(n)},g=c`<h3>${o("Your challenges")}</h3>
      <div class="row">${i.map(Pt)}</div>`;x(c`<section class="stage opponents">
        <h2 class="title">${o("First to five wins")}</h2>
        <h3>${w("chip")}${o("Against the computer")}</h3>
        <ul class="characters">
          ${r.map(p=>Ot(p,p.number===l,t))}
        </ul>
        <div class="row two-ways">
          <a class="button large" href=${k("/versus",t,{friends:"1"})}>
            ${w("link")}${o("Friends, by link")}
          </a>
          <button type="button" class="large" @click=${()=>ht(t)}>
            ${w("people")}${o("Two on this screen")}
          </button>
        </div>
        <button type="button" data-action="rules" @click=${()=>at(t,null,d)}>
          ${w("sliders")}${B(t)}
        </button>
        ${i.length?g:b}
      </section>`)}x(D()),Q(R(s),n=>n.type==="rivals"&&e(n))({type:"rivals"})}var $t=[{cards:["Digit1","Digit2","Digit3","Digit4","Digit5"],signs:"QWER",undo:"KeyA",pass:"KeyS"},{cards:["Digit7","Digit8","Digit9","Digit0","Minus"],signs:"UIOP",undo:"KeyJ",pass:"KeyK"}];function Et({code:s},t,{cards:e,signs:n,undo:r,pass:l}){let i=[...n].findIndex(d=>s===`Key${d}`);e.includes(s)?t.input.chooseCard(e.indexOf(s)):i>=0?t.input.chooseOperator("+-*/"[i]):s===r&&t.game.plays.length?t.input.apply(()=>t.game.undo()):s===l&&t.scene.actions?.find(({disabled:d})=>!d)?.run()}function Kt({elements:{root:s}},{cards:t,signs:e,undo:n,pass:r}){let l=[...t.map((i,d)=>[`[data-place="${d}"]`,i==="Minus"?"-":i]),...[...e].map((i,d)=>[`[data-op="${"+-*/"[d]}"]`,i]),["[data-action=undo]",n],["[data-action=skip]",r]];for(let[i,d]of l){let g=s.querySelector(i);g instanceof HTMLElement&&g.style.setProperty("--key",`"${d.at(-1)}"`)}}function bt(s,t){let[e,n]=["sides","waits"].map(a=>(s.get(a)??"").split(",")),r=[0,1].map(a=>({profile:e[a]||null,waits_seconds:Number(n[a]??0)})),l=s.has("facing")&&innerHeight>560,i=[],d=a=>x(c`<div class="duo ${l?"facing":""}" ?hidden=${!!a}>
          <section id="side-0" aria-label=${o("Player 1")}></section>
          <section
            id="side-1"
            class=${l?"table turned":"table"}
            aria-label=${o("Player 2")}
          ></section>
        </div>
        ${a??b}`);function g(a,y){d(y?W(a,()=>i[0].game.send({type:"play_again"})):void 0),s[a.status==="over"?"set":"delete"]("ended","1"),F(`/versus?${s}`),I(!y)}function p(a){let y={type:"start",mode:"versus",sides:r,side:a,setup:E(s)},h=new st(V(`side-${a}`),R(t),{opening:u=>({...y,resume:!!(u||a)||s.has("ended")}),scene:u=>(a||g(u,u.status==="over"&&!m.isLingering),queueMicrotask(()=>Kt(h,$t[a])),m.scene(u)),arrived:(u,f)=>{m.arrived(u,f),i[1]||p(1)},refused:(u,f)=>f?.type==="start"&&d(T(u.message))},{signal:t,keysFrom:document.createElement("div")}),m=new L(h,()=>a||N(),t);i.push(h)}function $(a){a.ctrlKey||a.metaKey||a.altKey||a.repeat||q()||i.forEach((y,h)=>Et(a,y,$t[h]))}d(),p(0),addEventListener("keydown",$,{signal:t}),t.addEventListener("abort",()=>I(!1))}function Je(s){let t=new URLSearchParams(location.search);t.has("sides")?bt(t,s):["opponent","friends","code"].some(e=>t.has(e))?ft(t,s):gt(s)}export{Je as open};
