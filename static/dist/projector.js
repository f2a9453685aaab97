import{a as an}from"./chunk-5GO4ZOLE.js";import{a as Z,b as nn,c as en,d as B,e as on,f as tn,g as rn}from"./chunk-YECCISFS.js";import"./chunk-Z36FXXJG.js";import{b as O,c as q}from"./chunk-NCESS2OZ.js";import{F as H,I,J as S,S as K,Y as M,Z as G,_ as z,a as e,aa as J,ca as Q,da as V,e as L,g as d,ha as X,i as k,j as P,l as w,p as v,q as x,r as Y,s as F,t as j}from"./chunk-NQ6EUSPL.js";var sn=!1;function ln(){let[t]=performance.getEntriesByType("navigation"),s=!sn;return sn=!0,s&&t?.type==="reload"&&new URL(t.name).pathname==="/projector"}var _=({number:t,ways:s,hint:c})=>t>1||!!(c||s?.some(Boolean));function $({number:t,own_hands:s,teams:c},r){let i=c.some(Boolean),b=()=>{x(),i&&r.send({type:"reset_tally"}),r.send({type:"start_over"})},m=h=>{i=h,v(e("Start this list again?"),d`<p>
          ${e("It stands at hand {n} of {total}. Starting again hides every answer.",{n:t,total:s})}
        </p>
        ${c.some(Boolean)?q(e("Reset the tally"),h,m):k}
        <div class="row">
          <button id="start-again" type="button" class="primary" @click=${b}>
            ${w("restart")}${e("Start again")}
          </button>
          <button type="button" @click=${x}>${e("Carry on")}</button>
        </div>`)};x(),m(i),P("start-again").focus()}var cn=[0,2,3,4,5,6];function C(t,s,c){let r=[["off",e("Off")],["up",e("Count up")]];for(let l of[30,60,120,300])r.push([l,L(l)]);let i=cn.map(l=>[l,l||e("None")]),b=cn.find(l=>l===t.teams.length)??0,{hands:m}=t,h=S("/worksheet",t.setup,m?{hands:m}:{}),o=d`<button type="button" @click=${()=>s.send({type:"reset_tally"})}>
    ${w("erase")}${e("Reset the tally")}
  </button>`,p=d`<button type="button" @click=${()=>$(t,s)}>
    ${w("restart")}${e("Start again")}
  </button>`;v(e("Options"),d`${O(e("Clock"),r,t.timer,l=>s.send({type:"set_timer",timer:l}))}
      ${O(e("Teams"),i,b,l=>s.send({type:"set_teams",count:l}))}
      ${an(()=>C(t,s,c))}
      <div class="row">
        <button type="button" @click=${c}>${w("list")}${e("Your own hands")}</button>
        <a class="button" target="_blank" href=${h}>${w("print")}${e("Worksheet")}</a>
        ${m&&_(t)?p:k}${t.teams.length?o:k}
      </div>`)}function pn(t,s){return t.map((c,r)=>{let i="ABCDEF"[r];return d`<div class="team">
      <button
        type="button"
        data-team=${i}
        aria-label=${e("Team {name}: {points}. Add a point",{name:i,points:c})}
        @click=${()=>s.send({type:"score",team:r})}
      >
        <small>${i}</small><b>${c}</b>
      </button>
      <button
        type="button"
        aria-label=${e("Take a point from team {name}",{name:i})}
        @click=${()=>s.send({type:"score",team:r,points:-1})}
      >
        −
      </button>
    </div>`})}var _n=1.4,An=3;function se(t){B(!0),t.addEventListener("abort",()=>B(!1));let s=new URLSearchParams(location.search),c=ln(),r=!1,i=!1,b=null,m=null,h=(n,a)=>({type:"start",mode:"projector",setup:n,hands:a}),o=M({opening:n=>({...h(n?.setup??G("class-setup"),n?.hands??s.get("hands")??""),resume:!!n,carry_on:!!n||!I(s)}),keepsAwake:()=>!0,scene:bn,idle:()=>({note:e("Shuffling…")}),arrived:l,refused:fn,leftBox:()=>A(!1)},t),{game:p}=o;function l(n,a){let{hands:y}=n;X(S("/projector",n.setup,y?{hands:y}:{})),i&&D(n);let f=j(n,a);f&&o.playOut(f,0);let u=p.position?.piles.values().next().value?.text,g=!F(n,a);r&&g&&u&&n.status==="solved"&&n.rev!==a?.rev&&R(u,un(n)),g||(r=!1),a||mn(n)}function mn(n){o.remark=m,r=o.box.input.value!=="";let a=!c&&(s.has("hands")||n.number===n.own_hands);n.own_hands&&a&&_(n)&&$(n,p)}function fn(n,a){n.answer&&R(n.answer,K({...n,working:void 0},null)),!(a?.type!=="start"||p.state||m)&&(m=o.remark,p.open({...h(H,""),carry_on:!0}))}function R(n,a){r=!1,b={text:n,verdict:a},o.box.clear(),o.playOut(n,_n)}function A(n){r=n,n||o.box.clear(),o.remark=null,o.endPlayback(),o.draw(),n&&o.box.input.focus()}function D(n){let a=y=>p.open({...h(n.setup,y),fresh:!0});C(n,p,()=>Z(n.hands,n.setup,a)),i||Y(()=>i=!1),i=!0}function hn({ways:n,hint:a},y){let f=n?.filter(Boolean).length??0,{playback:u}=o;return u&&!u.isAtEnd?{label:e("Next step"),run:()=>u.step(1)}:!f&&(!a||a.kind==="aim")?o.sending("hint",{label:a?e("Another hint"):e("Give a hint")}):n?.includes(null)&&f<An?o.sending("turn",{label:e("Show a way")}):y}function yn(n){if(!o.playback)return n.disabled||n.run();if(o.playback.plays.length)return o.playback.step(-1);A(!1)}function bn(n){let{setup:a,status:y,number:f,own_hands:u}=n,g=o.sending("back",{icon:"previous",label:e("Previous"),keys:["ArrowUp"],once:!0,disabled:!n.has_earlier}),W=o.sending("next",{icon:"next",label:e("Next hand"),keys:["n","ArrowDown"],once:!0}),wn={icon:"restart",label:e("Start again"),run:()=>$(n,p)},U=f===u?{...W,...wn}:W,{label:gn,run:kn}=hn(n,U),E={name:"onward",icon:"play",label:gn,run:kn,primary:!0},$n={name:"write",icon:r?"close":"pencil",label:r?e("Cancel"):e("Answer"),keys:["t"],run:()=>A(!r)},vn=o.sending("again",{icon:"search",label:e("Find another way"),keys:["a"],primary:!0}),N=u?e("Hand {n} of {total}",{n:f,total:u}):e("Hand {n}",{n:f}),xn=[{name:"options",icon:"sliders",label:e("Options"),keys:["o"],run:()=>D(n)},...on(),g,U,E],Sn={impossible:!0,auto:e("Mixed")};return{start:J(n,()=>z(a,"class-setup",T=>p.open(h(T,n.hands)),Sn)),end:d`<span class="chip" role="img" aria-label=${N}>
        <span class="wordy">${N}</span
        ><span class="terse">${f}${u?`/${u}`:""}</span></span
      >`,hidesClock:n.timer==="off",isPaused:tn(n),alarm:dn(n),writing:r,takesWorking:!0,note:r?e("Tap the cards and signs, or type, to write the answer that was called out."):un(n),verdict:o.playback?.text===b?.text?b?.verdict:void 0,extra:Q(n,o,{turn:T=>p.send({type:"turn",way:T})}),bar:pn(n.teams,p),outcome:y==="solved"&&!r?[vn]:void 0,actions:[$n,...n.timer==="off"?[]:rn(n,o),...r?[]:xn],shortcuts:[{...E,label:e("Onward: hints, ways, next hand"),keys:nn},{name:"backward",label:e("Back a step or a hand"),keys:en,run:()=>yn(g)},o.sending("hint",{label:e("Hint"),keys:["h"],disabled:y!=="playing"}),o.sending("turn",{label:e("Show a way"),keys:["w"]})]}}}function un(t){return t.status==="solved"?d`<b class="cheer">${V(t)}</b>`:t.ways?.length===0?e("This hand has no solution."):dn(t)}function dn({clock:t}){return t.remaining_ms===0?d`<b class="cheer">${e("Time is up!")}</b>`:void 0}export{se as open};
