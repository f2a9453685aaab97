import{a as vn}from"./chunk-2LUDQ5ZJ.js";import{a as T,b as K,c as F,d as gn,e as wn,f as $n}from"./chunk-4TZFIMCK.js";import{e as kn}from"./chunk-IA6YLAG3.js";import"./chunk-QMEKOXBW.js";import{a as bn}from"./chunk-4DXI3GVV.js";import{a as hn,d as yn}from"./chunk-6IYEVLKB.js";import"./chunk-S6N3KYCM.js";import"./chunk-7MZQIGOG.js";import"./chunk-JKSF3EF3.js";import"./chunk-5R63PLWW.js";import"./chunk-LM62P2LQ.js";import{b as W,c as en}from"./chunk-2YTP3RK2.js";import"./chunk-4JCREF3L.js";import"./chunk-WBK47NBA.js";import{$ as v,$a as fn,B as Z,Ba as tn,C as nn,Ca as rn,Fa as sn,Ga as an,I as u,K as _,M as E,Oa as ln,P as $,S as o,Ta as cn,Ua as pn,Wa as un,X as on,Ya as mn,Za as dn,_ as R,aa as L,b as x,f as X,g as D,va as N}from"./chunk-UQ4L2NAN.js";function An(e){let a=[..."1234567890"].map(m=>u`<button type="button" @click=${()=>e.insert(m,!0)}>${m}</button>`);return u`<div class="digits" role="group" aria-label=${o("Digits")}>${a}</div>`}var Sn=!1;function _n(){let[e]=performance.getEntriesByType("navigation"),a=!Sn;return Sn=!0,a&&e?.type==="reload"&&new URL(e.name).pathname==="/projector"}var O=({number:e,ways:a,hint:m})=>e>1||!!(m||a?.some(Boolean));function B({number:e,own_hands:a,teams:m},s){let c=!1,b=()=>{v(),c&&s.send({type:"reset_tally"}),s.send({type:"start_over"})},h=y=>{c=y,R(o("Start this list again?"),u`<p>
          ${o("It stands at hand {n} of {total}. Starting again hides every answer.",{n:e,total:a})}
        </p>
        ${m.some(Boolean)?en(o("Reset the tally"),y,h):_}
        <div class="row">
          <button id="start-again" type="button" class="primary" @click=${b}>
            ${$("restart")}${o("Start again")}
          </button>
          <button type="button" @click=${v}>${o("Carry on")}</button>
        </div>`)};v(),h(c),E("start-again").focus(),E("dialog").addEventListener("keydown",xn),L(()=>E("dialog").removeEventListener("keydown",xn))}function xn(e){e.key===" "||![...T,...K].includes(e.key)||(e.stopPropagation(),v())}var Tn=[0,2,3,4,5,6];function H(e,a,m){let s=[["off",o("Off")],["up",o("Count up")]];for(let i of[30,60,120,300])s.push([i,on(i)]);let c=Tn.map(i=>[i,i||o("None")]),b=Tn.find(i=>i===e.teams.length)??0,{hands:h}=e,y=e.lesson&&e.lesson!=="first-steps"&&{trick:e.lesson},t=D("/worksheet",e.lesson?x:e.setup,y||(h?{hands:h}:{})),p=u`<button type="button" @click=${()=>a.send({type:"reset_tally"})}>
    ${$("erase")}${o("Reset the tally")}
  </button>`,A=u`<button type="button" @click=${()=>B(e,a)}>
    ${$("restart")}${o("Start again")}
  </button>`,C=Object.keys(hn()).map(i=>[i,N(i)]),P=i=>{v(),a.open({type:"start",mode:"projector",lesson:i,fresh:!!i})};R(o("Options"),u`${W(o("Clock"),s,e.timer,i=>a.send({type:"set_timer",timer:i}))}
      ${W(o("Teams"),c,b,i=>a.send({type:"set_teams",count:i}))}
      ${W(o("Lesson"),[[null,o("No lesson")],...C],e.lesson,P)}
      ${vn(()=>H(e,a,m))}
      <div class="row">
        <button type="button" @click=${m}>${$("list")}${o("Your own hands")}</button>
        <a class="button" target="_blank" href=${t}>${$("print")}${o("Worksheet")}</a>
        ${h&&O(e)?A:_}${e.teams.length?p:_}
      </div>`)}function On(e,a){return e.map((m,s)=>{let c="ABCDEF"[s];return u`<div class="team">
      <button
        type="button"
        data-team=${c}
        aria-label=${o("Team {name}: {points}. Add a point",{name:c,points:m})}
        @click=${()=>a.send({type:"score",team:s})}
      >
        <small>${c}</small><b>${m}</b>
      </button>
      <button
        type="button"
        aria-label=${o("Take a point from team {name}",{name:c})}
        @click=${()=>a.send({type:"score",team:s,points:-1})}
      >
        −
      </button>
    </div>`})}var In=1.4,Mn=3;function Po(e){F(!0),e.addEventListener("abort",()=>F(!1));let a=new URLSearchParams(location.search),m=_n(),s=!1,c=!1,b=null,h=null,y=(n,r)=>({type:"start",mode:"projector",setup:n,hands:r}),t=ln({opening:n=>({...y(n?.setup??cn("class-setup"),n?.hands??a.get("hands")??""),lesson:n?n.lesson:yn(a.get("lesson")),resume:!!n,carry_on:!!n||!(X(a)||a.has("lesson"))}),keepsAwake:()=>!0,scene:Nn,idle:()=>({note:o("Shuffling…")}),arrived:I,refused:En,leftBox:()=>U(!1)},e),{game:p}=t,A=new bn(t,e);function I(n,r){let{hands:f,lesson:d}=n;fn(D("/projector",n.setup,d?{lesson:d}:f?{hands:f}:{})),c&&q(n);let l=nn(n,r);l&&t.playOut(l,0);let k=p.position?.piles.values().next().value?.text,g=!Z(n,r);s&&g&&k&&n.status==="solved"&&n.rev!==r?.rev&&M(k,Bn(n)),g||(s=!1),r||Dn(n),g||A.stop();let S=n.number===1&&!O(n)&&(!r||r.number!==2||d!==r.lesson);d&&!g&&S&&C(d)}function C(n){A.start(n),p.send({type:"pause",paused:!0})}function P(n,{timer:r}){let f=()=>{n.run(),r!=="off"&&p.send({type:"pause",paused:!1})};return n.primary?{...n,run:f}:n}function i(){t.remark=o("That was the last hand."),t.draw()}function Dn(n){t.remark=h,s=t.box.input.value!=="";let r=!m&&(a.has("hands")||n.number===n.own_hands);n.own_hands&&r&&O(n)&&B(n,p)}function En(n,r){n.answer&&M(n.answer,sn({...n,working:void 0},null)),!(r?.type!=="start"||p.state||h)&&(h=t.remark,p.open({...y(x,""),carry_on:!0}))}function M(n,r){s=!1,b={text:n,verdict:r},t.box.clear(),t.playOut(n,In)}function U(n){s=n,n||t.box.clear(),t.remark=null,t.endPlayback(),t.draw(),n&&t.box.input.focus()}function q(n){let r=f=>p.open({...y(n.setup,f),fresh:!0});H(n,p,()=>kn(n.hands,n.setup,r)),c||L(()=>c=!1),c=!0}function Rn({ways:n,hint:r},f){let d=n?.filter(Boolean).length??0,{playback:l}=t;return l&&!l.isAtEnd?tn(l):l&&l.text===b?.text?rn(t):!d&&(!r||r.kind==="aim")?t.sending("hint",{label:r?o("Another hint"):o("Give a hint")}):n?.includes(null)&&d<Mn?t.sending("turn",{label:o("Show a way")}):f}function Ln(n){if(!t.playback)return n.disabled||n.run();if(t.playback.plays.length)return t.playback.step(-1);U(!1)}function Nn(n){let{setup:r,status:f,number:d,lesson:l,own_hands:k}=n,g=l?o("Lesson: {name}",{name:N(l)}):void 0,S=l&&A.scene(l,T);if(S)return{...S,caption:g,outcome:S.outcome?.map(w=>P(w,n))};let G=t.sending("back",{icon:"previous",label:o("Previous"),keys:["ArrowUp"],once:!0,disabled:!n.has_earlier}),Y=t.sending("next",{icon:"next",label:o("Next hand"),keys:["n","ArrowDown"],once:!0}),Wn={name:"start-again",icon:"restart",label:o("Start again"),run:()=>B(n,p)},j=d===k,z={...Y,label:o("End of the list"),run:i},{label:Kn,run:Pn}=Rn(n,j?z:Y),J=w=>({...w,rare:!!t.playback}),Q={name:"onward",icon:"play",label:Kn,run:Pn,primary:!0},Un={name:"write",icon:s?"close":"pencil",label:s?o("Cancel"):o("Answer"),keys:["t","i"],run:()=>U(!s)},Yn=t.sending("again",{icon:"search",label:o("Find another way"),keys:["a","g"]}),V=k?o("Hand {n} of {total}",{n:d,total:k}):o("Hand {n}",{n:d}),jn={name:"idea",icon:"hint",label:o("The idea"),rare:!0},Fn=[...l?[{...jn,run:()=>C(l)}]:[],{name:"options",icon:"sliders",label:o("Options"),keys:["o"],run:()=>q(n)},...[...gn(),G].map(J),j?Wn:Y,Q],Hn={impossible:!0,auto:o("Mixed"),tricks:!0};return{start:un(l?{...n,setup:x}:n,()=>pn(r,"class-setup",w=>p.open(y(w,n.hands)),Hn)),end:u`<span class="chip" role="img" aria-label=${V}>
        <span class="wordy">${V}</span
        ><span class="terse">${d}${k?`/${k}`:""}</span></span
      >`,caption:g,hidesClock:n.timer==="off",isPaused:wn(n),alarm:Cn(n),writing:s,takesWorking:!0,leadsPlayback:!0,showsAllActions:!0,note:s?o("Tap the cards and signs, or type, to write the answer that was called out."):Bn(n)??an(n.aim,p.position),verdict:t.playback?.text===b?.text?b?.verdict:void 0,extra:mn(n,t,{turn:w=>p.send({type:"turn",way:w})}),bar:s?An(t.box):On(n.teams,p),outcome:f==="solved"&&!s?[Yn]:void 0,actions:[Un,...n.timer==="off"?[]:$n(n,t).map(J),...s?[]:Fn],shortcuts:[...j&&!s?[z]:[],{...Q,label:o("Onward: hints, ways, next hand"),keys:T},{name:"backward",label:o("Back a step or a hand"),keys:K,run:()=>Ln(G)},t.sending("hint",{label:o("Hint"),keys:["h"],disabled:f!=="playing"}),t.sending("turn",{label:o("Show a way"),keys:["w"]})]}}}function Bn(e){return e.status==="solved"?u`<b class="cheer">${dn(e)}</b>`:e.ways?.length===0?o("This hand has no solution."):Cn(e)}function Cn({clock:e}){return e.remaining_ms===0?u`<b class="cheer">${o("Time is up!")}</b>`:void 0}export{Po as open};
