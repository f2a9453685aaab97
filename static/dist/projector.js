import{a as Sn}from"./chunk-KK2N7CH6.js";import{e as gn,f as A,g as K,h as F,i as $n,j as _n,k as vn}from"./chunk-ZB65KBP3.js";import"./chunk-UN6TH7GY.js";import{a as kn}from"./chunk-SPI2GNGW.js";import{b as bn,d as wn}from"./chunk-C6N2MPV5.js";import"./chunk-Q3FWTHRJ.js";import"./chunk-DK7KVGUG.js";import"./chunk-CY7DPIAE.js";import"./chunk-7C4DH2R4.js";import"./chunk-NM2DBTHO.js";import{b as W,c as rn}from"./chunk-CXXHBM3P.js";import"./chunk-PUXUVTDP.js";import"./chunk-TV64BCSW.js";import{B as on,C as en,Ga as sn,Ha as an,J as u,Ja as ln,Ka as cn,L as x,N as D,Q as $,Sa as pn,U as o,Xa as un,Ya as mn,Z as tn,_a as dn,aa as E,ab as fn,b as V,ba as _,bb as hn,ca as R,db as yn,f as X,g as C,i as Z,l as nn,za as L}from"./chunk-ZLPO37WK.js";function xn(e){let a=[..."1234567890"].map(m=>u`<button type="button" @click=${()=>e.insert(m,!0)}>${m}</button>`);return u`<div class="digits" role="group" aria-label=${o("Digits")}>${a}</div>`}var An=!1;function On(){let[e]=performance.getEntriesByType("navigation"),a=!An;return An=!0,a&&e?.type==="reload"&&new URL(e.name).pathname==="/projector"}var T=({number:e,ways:a,hint:m})=>e>1||!!(m||a?.some(Boolean));function O({number:e,own_hands:a,teams:m},s){let l=!1,b=()=>{_(),l&&s.send({type:"reset_tally"}),s.send({type:"start_over"})},h=y=>{l=y,E(o("Start this list again?"),u`<p>
          ${o("It stands at hand {n} of {total}. Starting again hides every answer.",{n:e,total:a})}
        </p>
        ${m.some(Boolean)?rn(o("Reset the tally"),y,h):x}
        <div class="row">
          <button id="start-again" type="button" class="primary" @click=${b}>
            ${$("restart")}${o("Start again")}
          </button>
          <button type="button" @click=${_}>${o("Carry on")}</button>
        </div>`)};_(),h(l),D("start-again").focus(),D("dialog").addEventListener("keydown",Tn),R(()=>D("dialog").removeEventListener("keydown",Tn))}function Tn(e){e.key===" "||![...A,...K].includes(e.key)||(e.stopPropagation(),_())}var Bn=[0,2,3,4,5,6];function I(e,a,m){let s=[["off",o("Off")],["up",o("Count up")]];for(let i of[30,60,120,300])s.push([i,tn(i)]);let l=Bn.map(i=>[i,i||o("None")]),b=Bn.find(i=>i===e.teams.length)??0,{hands:h}=e,y=nn.find(i=>i===e.lesson),t=C("/worksheet",e.setup,y?{trick:y}:h?{hands:h}:{}),c=u`<button type="button" @click=${()=>a.send({type:"reset_tally"})}>
    ${$("erase")}${o("Reset the tally")}
  </button>`,v=u`<button type="button" @click=${()=>O(e,a)}>
    ${$("restart")}${o("Start again")}
  </button>`,B=[...new Set([...bn(Z(e.own_setup)),...e.lesson?[e.lesson]:[]])].map(i=>[i,L(i)]),N=i=>{_(),a.open({type:"start",mode:"projector",lesson:i,fresh:!!i})};E(o("Options"),u`${W(o("Clock"),s,e.timer,i=>a.send({type:"set_timer",timer:i}))}
      ${W(o("Teams"),l,b,i=>a.send({type:"set_teams",count:i}))}
      ${W(o("Lesson"),[[null,o("No lesson")],...B],e.lesson,N)}
      ${Sn(()=>I(e,a,m))}
      <div class="row">
        <button type="button" @click=${m}>${$("list")}${o("Your own hands")}</button>
        <a class="button" target="_blank" href=${t}>${$("print")}${o("Worksheet")}</a>
        ${h&&T(e)?v:x}${e.teams.length?c:x}
      </div>`)}function Cn(e,a){return e.map((m,s)=>{let l="ABCDEF"[s];return u`<div class="team">
      <button
        type="button"
        data-team=${l}
        aria-label=${o("Team {name}: {points}. Add a point",{name:l,points:m})}
        @click=${()=>a.send({type:"score",team:s})}
      >
        <small>${l}</small><b>${m}</b>
      </button>
      <button
        type="button"
        aria-label=${o("Take a point from team {name}",{name:l})}
        @click=${()=>a.send({type:"score",team:s,points:-1})}
      >
        −
      </button>
    </div>`})}var qn=1.4,Gn=3;function Yo(e){F(!0),e.addEventListener("abort",()=>F(!1));let a=new URLSearchParams(location.search),m=On(),s=!1,l=!1,b=null,h=null,y=(n,r)=>({type:"start",mode:"projector",setup:n,hands:r}),t=pn({opening:n=>({...y(n?.own_setup??un("class-setup"),n?.hands??a.get("hands")??""),lesson:n?n.lesson:wn(a.get("lesson")),resume:!!n,carry_on:!!n||!(X(a)||a.has("lesson"))}),keepsAwake:()=>!0,scene:Nn,idle:()=>({note:o("Shuffling…")}),arrived:j,refused:Ln,leftBox:()=>P(!1)},e),{game:c}=t,v=new kn(t,e);function j(n,r){let{hands:f,lesson:d}=n;yn(C("/projector",n.own_setup,d?{lesson:d}:f?{hands:f}:{})),l&&M(n);let p=en(n,r);p&&t.playOut(p,0);let w=c.position?.piles.values().next().value?.text,k=!on(n,r);s&&k&&w&&n.status==="solved"&&n.rev!==r?.rev&&H(w,Dn(n)),k||(s=!1),r||Rn(n),k||v.stop();let S=n.number===1&&!T(n)&&(!r||r.number!==2||d!==r.lesson);d&&!k&&S&&B(d)}function B(n){v.start(n),c.send({type:"pause",paused:!0})}function N(n,{timer:r}){let f=()=>{n.run(),r!=="off"&&c.send({type:"pause",paused:!1})};return n.primary?{...n,run:f}:n}function i(){t.remark=o("That was the last hand."),t.draw()}function Rn(n){t.remark=h,s=t.box.input.value!=="";let r=!m&&(a.has("hands")||n.number===n.own_hands);n.own_hands&&r&&T(n)&&O(n,c)}function Ln(n,r){n.answer&&H(n.answer,ln({...n,working:void 0},null)),!(r?.type!=="start"||c.state||h)&&(h=t.remark,c.open({...y(V,""),carry_on:!0}))}function H(n,r){s=!1,b={text:n,verdict:r},t.box.clear(),t.playOut(n,qn)}function P(n){s=n,n||t.box.clear(),t.remark=null,t.endPlayback(),t.draw(),n&&t.box.input.focus()}function M(n){let r=f=>c.open({...y(n.own_setup,f),fresh:!0});I(n,c,()=>gn(n.hands,n.own_setup,r)),l||R(()=>l=!1),l=!0}function Wn({ways:n,hint:r},f){let d=n?.filter(Boolean).length??0,{playback:p}=t;return p&&!p.isAtEnd?sn(p):p&&p.text===b?.text?an(t):!d&&(!r||r.kind==="aim")?t.sending("hint",{label:r?o("Another hint"):o("Give a hint")}):n?.includes(null)&&d<Gn?t.sending("turn",{label:o("Show a way")}):f}function Kn(n){if(!t.playback)return n.disabled||n.run();if(t.playback.plays.length)return t.playback.step(-1);P(!1)}function Nn(n){let{own_setup:r,status:f,number:d,lesson:p,own_hands:w}=n,k=p?o("Lesson: {name}",{name:L(p)}):void 0,S=p&&v.scene(p,A);if(S)return{...S,caption:k,outcome:S.outcome?.map(g=>N(g,n))};let q=t.sending("back",{icon:"previous",label:o("Previous"),keys:["ArrowUp"],once:!0,disabled:!n.has_earlier}),U=t.sending("next",{icon:"next",label:o("Next hand"),keys:["n","ArrowDown"],once:!0}),Pn={name:"start-again",icon:"restart",label:o("Start again"),run:()=>O(n,c)},Y=d===w,G={...U,label:o("End of the list"),run:i},{label:Un,run:Yn}=Wn(n,Y?G:U),z=g=>({...g,rare:!!t.playback}),J={name:"onward",icon:"play",label:Un,run:Yn,primary:!0},Fn={name:"write",icon:s?"close":"pencil",label:s?o("Cancel"):o("Answer"),keys:["t","i"],run:()=>P(!s)},In=t.sending("again",{icon:"search",label:o("Find another way"),keys:["a","g"]}),Q=w?o("Hand {n} of {total}",{n:d,total:w}):o("Hand {n}",{n:d}),jn={name:"idea",icon:"hint",label:o("The idea"),rare:!0},Hn=[...p?[{...jn,run:()=>B(p)}]:[],{name:"options",icon:"sliders",label:o("Options"),keys:["o"],run:()=>M(n)},...[...$n(),q].map(z),Y?Pn:U,J],Mn={impossible:!0,auto:o("Mixed"),tricks:!0};return{start:dn(n,()=>mn(r,"class-setup",g=>c.open(y(g,n.hands)),Mn)),end:u`<span class="chip" role="img" aria-label=${Q}>
        <span class="wordy">${Q}</span
        ><span class="terse">${d}${w?`/${w}`:""}</span></span
      >`,caption:k,hidesClock:n.timer==="off",isPaused:_n(n),alarm:En(n),writing:s,takesWorking:!0,leadsPlayback:!0,showsAllActions:!0,note:s?o("Tap the cards and signs, or type, to write the answer that was called out."):Dn(n)??cn(n.aim,c.position),verdict:t.playback?.text===b?.text?b?.verdict:void 0,extra:fn(n,t,{turn:g=>c.send({type:"turn",way:g})}),bar:s?xn(t.box):Cn(n.teams,c),outcome:f==="solved"&&!s?[In]:void 0,actions:[Fn,...n.timer==="off"?[]:vn(n,t).map(z),...s?[]:Hn],shortcuts:[...Y&&!s?[G]:[],{...J,label:o("Onward: hints, ways, next hand"),keys:A},{name:"backward",label:o("Back a step or a hand"),keys:K,run:()=>Kn(q)},t.sending("hint",{label:o("Hint"),keys:["h"],disabled:f!=="playing"}),t.sending("turn",{label:o("Show a way"),keys:["w"]})]}}}function Dn(e){return e.status==="solved"?u`<b class="cheer">${hn(e)}</b>`:e.ways?.length===0?o("This hand has no solution."):En(e)}function En({clock:e}){return e.remaining_ms===0?u`<b class="cheer">${o("Time is up!")}</b>`:void 0}export{Yo as open};
