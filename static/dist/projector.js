import{a as bn}from"./chunk-RNFK2HTP.js";import{a as L,b as dn,c as U,d as fn,e as hn,f as yn}from"./chunk-CD2N27FA.js";import{b as mn}from"./chunk-P4EDWV4G.js";import{a as un}from"./chunk-A4KBJCBR.js";import{a as cn,b as pn}from"./chunk-IE2RVHZK.js";import"./chunk-3XN2EIPW.js";import"./chunk-2P6QOGLD.js";import"./chunk-FCZ4FGU7.js";import"./chunk-5DHSQKXN.js";import{Ba as rn,D as Q,Da as sn,Ea as an,G as O,Ga as ln,H as v,I as V,W as B,X,a as M,b as q,ba as C,c as G,f as z,g as T,ja as Z,ka as nn,q as d,s as x,ta as on,u as J,x as k,xa as en,ya as tn,z as o}from"./chunk-XD7IIZB5.js";var wn=!1;function gn(){let[e]=performance.getEntriesByType("navigation"),a=!wn;return wn=!0,a&&e?.type==="reload"&&new URL(e.name).pathname==="/projector"}var S=({number:e,ways:a,hint:m})=>e>1||!!(m||a?.some(Boolean));function A({number:e,own_hands:a,teams:m},s){let l=m.some(Boolean),w=()=>{v(),l&&s.send({type:"reset_tally"}),s.send({type:"start_over"})},f=h=>{l=h,O(o("Start this list again?"),d`<p>
          ${o("It stands at hand {n} of {total}. Starting again hides every answer.",{n:e,total:a})}
        </p>
        ${m.some(Boolean)?X(o("Reset the tally"),h,f):x}
        <div class="row">
          <button id="start-again" type="button" class="primary" @click=${w}>
            ${k("restart")}${o("Start again")}
          </button>
          <button type="button" @click=${v}>${o("Carry on")}</button>
        </div>`)};v(),f(l),J("start-again").focus()}var kn=[0,2,3,4,5,6];function E(e,a,m){let s=[["off",o("Off")],["up",o("Count up")]];for(let i of[30,60,120,300])s.push([i,Q(i)]);let l=kn.map(i=>[i,i||o("None")]),w=kn.find(i=>i===e.teams.length)??0,{hands:f}=e,h=e.lesson&&e.lesson!=="first-steps"&&{trick:e.lesson},t=T("/worksheet",e.setup,h||(f?{hands:f}:{})),c=d`<button type="button" @click=${()=>a.send({type:"reset_tally"})}>
    ${k("erase")}${o("Reset the tally")}
  </button>`,$=d`<button type="button" @click=${()=>A(e,a)}>
    ${k("restart")}${o("Start again")}
  </button>`,D=Object.keys(cn()).map(i=>[i,C(i)]),N=i=>{v(),a.open({type:"start",mode:"projector",lesson:i,fresh:!!i})};O(o("Options"),d`${B(o("Clock"),s,e.timer,i=>a.send({type:"set_timer",timer:i}))}
      ${B(o("Teams"),l,w,i=>a.send({type:"set_teams",count:i}))}
      ${B(o("Lesson"),[[null,o("None")],...D],e.lesson,N)}
      ${bn(()=>E(e,a,m))}
      <div class="row">
        <button type="button" @click=${m}>${k("list")}${o("Your own hands")}</button>
        <a class="button" target="_blank" href=${t}>${k("print")}${o("Worksheet")}</a>
        ${f&&S(e)?$:x}${e.teams.length?c:x}
      </div>`)}function $n(e,a){return e.map((m,s)=>{let l="ABCDEF"[s];return d`<div class="team">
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
    </div>`})}var Ln=1.4,Un=3;function xo(e){U(!0),e.addEventListener("abort",()=>U(!1));let a=new URLSearchParams(location.search),m=gn(),s=!1,l=!1,w=null,f=null,h=(n,r)=>({type:"start",mode:"projector",setup:n,hands:r}),t=on({opening:n=>({...h(n?.setup??en("class-setup"),n?.hands??a.get("hands")??""),lesson:n?n.lesson:pn(a.get("lesson")),resume:!!n,carry_on:!!n||!(z(a)||a.has("lesson"))}),keepsAwake:()=>!0,scene:_n,idle:()=>({note:o("Shuffling…")}),arrived:j,refused:N,leftBox:()=>R(!1)},e),{game:c}=t,$=new un(t,e);function j(n,r){let{hands:y,lesson:p}=n;ln(T("/projector",n.setup,p?{lesson:p}:y?{hands:y}:{})),l&&P(n);let u=q(n,r);u&&t.playOut(u,0);let b=c.position?.piles.values().next().value?.text,g=!M(n,r);s&&g&&b&&n.status==="solved"&&n.rev!==r?.rev&&i(b,vn(n)),g||(s=!1),r||D(n),g||$.stop();let _=n.number===1&&!S(n)&&(!r||r.number!==2||p!==r.lesson);p&&!g&&_&&$.start(p)}function D(n){t.remark=f,s=t.box.input.value!=="";let r=!m&&(a.has("hands")||n.number===n.own_hands);n.own_hands&&r&&S(n)&&A(n,c)}function N(n,r){n.answer&&i(n.answer,Z({...n,working:void 0},null)),!(r?.type!=="start"||c.state||f)&&(f=t.remark,c.open({...h(G,""),carry_on:!0}))}function i(n,r){s=!1,w={text:n,verdict:r},t.box.clear(),t.playOut(n,Ln)}function R(n){s=n,n||t.box.clear(),t.remark=null,t.endPlayback(),t.draw(),n&&t.box.input.focus()}function P(n){let r=y=>c.open({...h(n.setup,y),fresh:!0});E(n,c,()=>mn(n.hands,n.setup,r)),l||V(()=>l=!1),l=!0}function Sn({ways:n,hint:r},y){let p=n?.filter(Boolean).length??0,{playback:u}=t;return u&&!u.isAtEnd?{label:o("Next step"),run:()=>u.step(1)}:!p&&(!r||r.kind==="aim")?t.sending("hint",{label:r?o("Another hint"):o("Give a hint")}):n?.includes(null)&&p<Un?t.sending("turn",{label:o("Show a way")}):y}function An(n){if(!t.playback)return n.disabled||n.run();if(t.playback.plays.length)return t.playback.step(-1);R(!1)}function _n(n){let{setup:r,status:y,number:p,lesson:u,own_hands:b}=n,g=u?o("Lesson: {name}",{name:C(u)}):void 0,_=u&&$.scene(u,L);if(_)return{..._,caption:g};let Y=t.sending("back",{icon:"previous",label:o("Previous"),keys:["ArrowUp"],once:!0,disabled:!n.has_earlier}),F=t.sending("next",{icon:"next",label:o("Next hand"),keys:["n","ArrowDown"],once:!0}),Tn={icon:"restart",label:o("Start again"),run:()=>A(n,c)},H=p===b?{...F,...Tn}:F,{label:On,run:Bn}=Sn(n,H),I={name:"onward",icon:"play",label:On,run:Bn,primary:!0},Cn={name:"write",icon:s?"close":"pencil",label:s?o("Cancel"):o("Answer"),keys:["t","i"],run:()=>R(!s)},Dn=t.sending("again",{icon:"search",label:o("Find another way"),keys:["a","g"],primary:!0}),K=b?o("Hand {n} of {total}",{n:p,total:b}):o("Hand {n}",{n:p}),Nn={name:"idea",icon:"hint",label:o("The idea"),rare:!0},Rn=[...u?[{...Nn,run:()=>$.start(u)}]:[],{name:"options",icon:"sliders",label:o("Options"),keys:["o"],run:()=>P(n)},...fn(),Y,H,I],Wn={impossible:!0,auto:o("Mixed")};return{start:rn(n,()=>tn(r,"class-setup",W=>c.open(h(W,n.hands)),Wn)),end:d`<span class="chip" role="img" aria-label=${K}>
        <span class="wordy">${K}</span
        ><span class="terse">${p}${b?`/${b}`:""}</span></span
      >`,caption:g,hidesClock:n.timer==="off",isPaused:hn(n),alarm:xn(n),writing:s,takesWorking:!0,showsAllActions:!0,note:s?o("Tap the cards and signs, or type, to write the answer that was called out."):vn(n)??nn(n.aim,c.position),verdict:t.playback?.text===w?.text?w?.verdict:void 0,extra:sn(n,t,{turn:W=>c.send({type:"turn",way:W})}),bar:$n(n.teams,c),outcome:y==="solved"&&!s?[Dn]:void 0,actions:[Cn,...n.timer==="off"?[]:yn(n,t),...s?[]:Rn],shortcuts:[{...I,label:o("Onward: hints, ways, next hand"),keys:L},{name:"backward",label:o("Back a step or a hand"),keys:dn,run:()=>An(Y)},t.sending("hint",{label:o("Hint"),keys:["h"],disabled:y!=="playing"}),t.sending("turn",{label:o("Show a way"),keys:["w"]})]}}}function vn(e){return e.status==="solved"?d`<b class="cheer">${an(e)}</b>`:e.ways?.length===0?o("This hand has no solution."):xn(e)}function xn({clock:e}){return e.remaining_ms===0?d`<b class="cheer">${o("Time is up!")}</b>`:void 0}export{xo as open};
