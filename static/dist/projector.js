import{a as Z,b as nn,c as on,d as B,e as en,f as tn,g as rn}from"./chunk-XESO7OEB.js";import{a as an}from"./chunk-BCFT7TYZ.js";import{A as x,B as S,C as I,Q as O,R as K,a as L,aa as M,b as P,c as Y,f as F,g as v,ga as q,ka as G,la as z,n as d,na as J,p as k,pa as Q,q as j,qa as V,s as w,ta as X,u as o,y as H}from"./chunk-ZF7GXBGV.js";var sn=!1;function ln(){let[t]=performance.getEntriesByType("navigation"),s=!sn;return sn=!0,s&&t?.type==="reload"&&new URL(t.name).pathname==="/projector"}var _=({number:t,ways:s,hint:c})=>t>1||!!(c||s?.some(Boolean));function $({number:t,own_hands:s,teams:c},r){let i=c.some(Boolean),b=()=>{S(),i&&r.send({type:"reset_tally"}),r.send({type:"start_over"})},m=h=>{i=h,x(o("Start this list again?"),d`<p>
          ${o("It stands at hand {n} of {total}. Starting again hides every answer.",{n:t,total:s})}
        </p>
        ${c.some(Boolean)?K(o("Reset the tally"),h,m):k}
        <div class="row">
          <button id="start-again" type="button" class="primary" @click=${b}>
            ${w("restart")}${o("Start again")}
          </button>
          <button type="button" @click=${S}>${o("Carry on")}</button>
        </div>`)};S(),m(i),j("start-again").focus()}var cn=[0,2,3,4,5,6];function C(t,s,c){let r=[["off",o("Off")],["up",o("Count up")]];for(let l of[30,60,120,300])r.push([l,H(l)]);let i=cn.map(l=>[l,l||o("None")]),b=cn.find(l=>l===t.teams.length)??0,{hands:m}=t,h=v("/worksheet",t.setup,m?{hands:m}:{}),e=d`<button type="button" @click=${()=>s.send({type:"reset_tally"})}>
    ${w("erase")}${o("Reset the tally")}
  </button>`,p=d`<button type="button" @click=${()=>$(t,s)}>
    ${w("restart")}${o("Start again")}
  </button>`;x(o("Options"),d`${O(o("Clock"),r,t.timer,l=>s.send({type:"set_timer",timer:l}))}
      ${O(o("Teams"),i,b,l=>s.send({type:"set_teams",count:l}))}
      ${an(()=>C(t,s,c))}
      <div class="row">
        <button type="button" @click=${c}>${w("list")}${o("Your own hands")}</button>
        <a class="button" target="_blank" href=${h}>${w("print")}${o("Worksheet")}</a>
        ${m&&_(t)?p:k}${t.teams.length?e:k}
      </div>`)}function pn(t,s){return t.map((c,r)=>{let i="ABCDEF"[r];return d`<div class="team">
      <button
        type="button"
        data-team=${i}
        aria-label=${o("Team {name}: {points}. Add a point",{name:i,points:c})}
        @click=${()=>s.send({type:"score",team:r})}
      >
        <small>${i}</small><b>${c}</b>
      </button>
      <button
        type="button"
        aria-label=${o("Take a point from team {name}",{name:i})}
        @click=${()=>s.send({type:"score",team:r,points:-1})}
      >
        −
      </button>
    </div>`})}var _n=1.4,An=3;function so(t){B(!0),t.addEventListener("abort",()=>B(!1));let s=new URLSearchParams(location.search),c=ln(),r=!1,i=!1,b=null,m=null,h=(n,a)=>({type:"start",mode:"projector",setup:n,hands:a}),e=q({opening:n=>({...h(n?.setup??G("class-setup"),n?.hands??s.get("hands")??""),resume:!!n,carry_on:!!n||!F(s)}),keepsAwake:()=>!0,scene:bn,idle:()=>({note:o("Shuffling…")}),arrived:l,refused:fn,leftBox:()=>A(!1)},t),{game:p}=e;function l(n,a){let{hands:y}=n;X(v("/projector",n.setup,y?{hands:y}:{})),i&&D(n);let f=P(n,a);f&&e.playOut(f,0);let u=p.position?.piles.values().next().value?.text,g=!L(n,a);r&&g&&u&&n.status==="solved"&&n.rev!==a?.rev&&R(u,un(n)),g||(r=!1),a||mn(n)}function mn(n){e.remark=m,r=e.box.input.value!=="";let a=!c&&(s.has("hands")||n.number===n.own_hands);n.own_hands&&a&&_(n)&&$(n,p)}function fn(n,a){n.answer&&R(n.answer,M({...n,working:void 0},null)),!(a?.type!=="start"||p.state||m)&&(m=e.remark,p.open({...h(Y,""),carry_on:!0}))}function R(n,a){r=!1,b={text:n,verdict:a},e.box.clear(),e.playOut(n,_n)}function A(n){r=n,n||e.box.clear(),e.remark=null,e.endPlayback(),e.draw(),n&&e.box.input.focus()}function D(n){let a=y=>p.open({...h(n.setup,y),fresh:!0});C(n,p,()=>Z(n.hands,n.setup,a)),i||I(()=>i=!1),i=!0}function hn({ways:n,hint:a},y){let f=n?.filter(Boolean).length??0,{playback:u}=e;return u&&!u.isAtEnd?{label:o("Next step"),run:()=>u.step(1)}:!f&&(!a||a.kind==="aim")?e.sending("hint",{label:a?o("Another hint"):o("Give a hint")}):n?.includes(null)&&f<An?e.sending("turn",{label:o("Show a way")}):y}function yn(n){if(!e.playback)return n.disabled||n.run();if(e.playback.plays.length)return e.playback.step(-1);A(!1)}function bn(n){let{setup:a,status:y,number:f,own_hands:u}=n,g=e.sending("back",{icon:"previous",label:o("Previous"),keys:["ArrowUp"],once:!0,disabled:!n.has_earlier}),W=e.sending("next",{icon:"next",label:o("Next hand"),keys:["n","ArrowDown"],once:!0}),wn={icon:"restart",label:o("Start again"),run:()=>$(n,p)},U=f===u?{...W,...wn}:W,{label:gn,run:kn}=hn(n,U),E={name:"onward",icon:"play",label:gn,run:kn,primary:!0},$n={name:"write",icon:r?"close":"pencil",label:r?o("Cancel"):o("Answer"),keys:["t","i"],run:()=>A(!r)},vn=e.sending("again",{icon:"search",label:o("Find another way"),keys:["a","g"],primary:!0}),N=u?o("Hand {n} of {total}",{n:f,total:u}):o("Hand {n}",{n:f}),xn=[{name:"options",icon:"sliders",label:o("Options"),keys:["o"],run:()=>D(n)},...en(),g,U,E],Sn={impossible:!0,auto:o("Mixed")};return{start:J(n,()=>z(a,"class-setup",T=>p.open(h(T,n.hands)),Sn)),end:d`<span class="chip" role="img" aria-label=${N}>
        <span class="wordy">${N}</span
        ><span class="terse">${f}${u?`/${u}`:""}</span></span
      >`,hidesClock:n.timer==="off",isPaused:tn(n),alarm:dn(n),writing:r,takesWorking:!0,showsAllActions:!0,note:r?o("Tap the cards and signs, or type, to write the answer that was called out."):un(n),verdict:e.playback?.text===b?.text?b?.verdict:void 0,extra:Q(n,e,{turn:T=>p.send({type:"turn",way:T})}),bar:pn(n.teams,p),outcome:y==="solved"&&!r?[vn]:void 0,actions:[$n,...n.timer==="off"?[]:rn(n,e),...r?[]:xn],shortcuts:[{...E,label:o("Onward: hints, ways, next hand"),keys:nn},{name:"backward",label:o("Back a step or a hand"),keys:on,run:()=>yn(g)},e.sending("hint",{label:o("Hint"),keys:["h"],disabled:y!=="playing"}),e.sending("turn",{label:o("Show a way"),keys:["w"]})]}}}function un(t){return t.status==="solved"?d`<b class="cheer">${V(t)}</b>`:t.ways?.length===0?o("This hand has no solution."):dn(t)}function dn({clock:t}){return t.remaining_ms===0?d`<b class="cheer">${o("Time is up!")}</b>`:void 0}export{so as open};
