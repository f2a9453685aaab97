import{a as J}from"./chunk-A4KBJCBR.js";import{a as k,b as z}from"./chunk-IE2RVHZK.js";import{a as K}from"./chunk-IV5CCQWB.js";import{a as W}from"./chunk-RINAEOCF.js";import{d as x}from"./chunk-5DHSQKXN.js";import{B as Y,Da as X,Fa as q,Ga as I,a as M,aa as j,ba as f,ca as g,ka as B,oa as D,pa as L,q as l,r as U,s as y,ta as G,ua as C,wa as F,x as m,z as o,za as R}from"./chunk-XD7IIZB5.js";var Q=(n,r)=>o("Stars: {n} of {total}",{n,total:r}),V=n=>[0,1,2].map(r=>l`<i class=${r<n?"on":""} .style=${`--at: ${r}`}>${m("star")}</i>`),O=n=>l`<span class="stars" role="img" aria-label=${Q(n,3)}>${V(n)}</span>`;function Z(n){let r=n.reduce((t,a)=>t+a);return l`<span class="all-stars" role="img" aria-label=${Q(r,3*n.length)}>
    ${n.map(t=>l`<span class="stars">${V(t)}</span>`)}
  </span>`}var T=5,en=2;function E(n,r){return n==="first-steps"?o("{n} cards",{n:r+2}):[o("With the aim"),o("On your own"),n==="3x8"?o("Harder hands"):o("Mixed")][r]}function rn(n,r,t){let a=n==="first-steps",i={type:"start",mode:"lesson",lesson:n},s=G({opening:e=>({...i,stage:r,resume:!!e}),idle:()=>({hidesClock:!0,note:o("Shuffling…")}),scene:cn,arrived:w},t),{game:u}=s,d=new J(s,t);function w(e,c){({lesson:n}=e),r=e.earned===null?e.stage:null;let p=g(n)+(r===null?"":`&stage=${r+1}`);I(e.is_finished?"/learn":p);let h=!(e.stage||e.marks.length||e.plays.length);if(!c&&h&&!a&&d.start(n),!c)return b(e);e.rev!==c.rev&&d.stop(),e.earned===3&&c.earned===null&&K(),e.status==="over"&&c.status==="playing"&&!M(e,c)&&e.taught&&!e.is_finished&&s.playOut(e.taught),(e.rev!==c.rev||e.is_led!==c.is_led)&&b(e)}function b({is_led:e,hint:c}){let[p]=e?c?.plays??[]:[];p&&requestAnimationFrame(()=>u.hint===c&&R(s,t,p))}let _=e=>u.open({...i,lesson:n,stage:e});function an(e){let c={name:"undo-last",icon:"undo",label:o("Undo"),primary:!0};if(e.status==="playing")return e.is_led&&u.hint?.kind==="undo"?[{...c,keys:["Enter"],run:()=>s.input.apply(()=>u.undo())}]:void 0;let p=e.earned!==null,h=p?e.stage===en?o("Finish"):o("Next stage"):o("Next hand"),$=s.sending("next",{icon:"next",label:h,keys:["n","Enter"],once:!0}),N=()=>s.playOut(e.taught??""),S={name:"taught",icon:"play",label:o("The lesson's way"),keys:["w"],run:N},H={name:"again",icon:"restart",label:o("Try again"),run:()=>_(e.stage)};return!e.stars[e.stage]&&p?[{...$,keys:["n"]},{...H,keys:["Enter"],primary:!0}]:[...nn(e)?[S]:[],{...$,primary:!0}]}function ln(e){let c=nn(e),p={used:f(c??n),taught:f(n)};if(e.status==="playing")return B(e.aim,u.position);if(e.earned!==null)return l`<b class="told">${dn(e.earned)}</b>`;if(e.status==="over")return o("That is how it goes.");let h=n!=="first-steps"&&e.tricks?.[e.way??0],$=h?o("You used “{used}”.",{used:f(h)}):y;return l`<span>
      <b class="cheer">${o("Right!")}</b>
      ${c?o("You used “{used}”. It can be done with “{taught}” too.",p):$}
    </span>`}function cn(e){let c=()=>q(P(n)?g(P(n)):"/");if(e.is_finished)return{page:mn(e,_),shortcuts:[{name:"on",label:o("Next"),keys:["Enter"],run:c}]};let p={start:un(e),end:pn(e),hidesClock:!0},h=d.scene(n,["Enter","n"]);if(h)return{...p,...h};let $=e.status==="playing",N=e.stars.map((H,v)=>({name:`stage-${v}`,icon:"star",label:E(n,v),rare:!0,disabled:v===e.stage&&e.earned===null,run:()=>_(v)})),S={name:"idea",icon:"play",label:o("The idea"),run:()=>d.start(n)};return{...p,note:ln(e),cover:e.earned===null||s.playback?void 0:O(e.earned),extra:e.status==="over"?X(e,s):void 0,outcome:an(e),actions:[s.hinting(!e.is_led),{...S,rare:a||!$},s.sending("reveal",{icon:"flag",label:o("Give up"),keys:["g"],rare:!0,disabled:!$}),...N]}}}function P(n){let r=Object.keys(k());return r[r.indexOf(n)+1]}function nn({lesson:n,stage:r,status:t,tricks:a,way:i}){let s=t==="solved"&&n!=="first-steps"&&r!==en&&a?.[i??0];return s&&s!==n?s:void 0}function un({lesson:n,stage:r}){return l`<a class="button rules-button" href="/learn" title=${o("All lessons")}>
    ${m("previous")}
    <span class="goal"
      ><b>${f(n)}</b><span class="level">${E(n,r)}</span></span
    >
  </a>`}function pn({marks:n,status:r}){let t=Math.min(T,n.length+(r==="playing"?1:0)),a=Array.from({length:T},(s,u)=>l`<i class=${n[u]??""}></i>`),i=o("Hand {n} of {total}",{n:t,total:T});return l`<span class="stage-marks" role="img" aria-label=${i}>${a}</span>`}function dn(n){return[o("Solve three of the five for a star."),o("A star! Three on your own earn two."),o("Two stars! All five on your own earn three."),o("All five, with no help!")][n]}function mn({lesson:n,stars:r},t){let a=P(n),i=r.map((u,d)=>l`<button type="button" @click=${()=>t(d)}>
        ${O(u)}${E(n,d)}
      </button>`),s=a?l`<a class="button primary large go" href=${g(a)}>
        ${m("next")}${o("Next: {name}",{name:f(a)})}
      </a>`:l`<a class="button primary large go" href="/">${m("play")}${o("Practice")}</a>`;return l`<section class="stage lesson-end">
    ${x()}
    <h2 class="title">${f(n)}</h2>
    <div class="row">${i}</div>
    ${s}
    <a class="button" href="/learn">${o("All lessons")}</a>
  </section>`}var A={wide:n=>[7+n*10.75,n%2?64:34],tall:n=>{let r=Math.floor(n/3);return[18+32*(r%2?2-n%3:n%3),11+33*r]}};function fn(n,r){let[[t,a],[i,s]]=[A[n](r-1),A[n](r)],u=t>50?22:-22,[d,w]=t===i?[t+u,i+u]:[t+.6*(i-t),i-.6*(i-t)];return`M${t} ${a}C${d} ${a} ${w} ${s} ${i} ${s}`}function on(n,r){let t=r.slice(0,-1).map((a,i)=>U`<path class=${a?"walked":""} d=${fn(n,i+1)} />`);return l`<svg class="road ${n}" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    ${t}
  </svg>`}function hn([n,{emblem:r,sign:t}],a,i){let[[s,u],[d,w]]=[A.wide(a),A.tall(a)],b=i?.suggested===n;return l`<li .style=${`--wide-x: ${s}%; --wide-y: ${u}%; --x: ${d}%; --y: ${w}%`}>
    <a href=${g(n)} aria-current=${b?"step":y}>
      <span class="place-on-path">
        ${W(r)}<i class="sign" aria-hidden="true">${t}</i>${b?x():y}
      </span>
      <b>${f(n)}</b>${Z(i?.stars[n]??[0,0,0])}
    </a>
  </li>`}function tn(n){let r=Object.entries(k()),t=r.map(([s])=>!!n?.stars[s]?.every(Boolean)),a=n?.suggested??"first-steps",i=l`<a class="button" href="/?review=1">
    ${m("restart")}${Y("{n} hand to try again","{n} hands to try again",n?.missed??0)}
  </a>`;return l`<section class="stage learning">
    <h2 class="unseen">${o("Learn")}</h2>
    <a class="button primary large go ${n?"":"concealed"}" href=${g(a)}>
      ${m("play")}${o("Next: {name}",{name:f(a)})}
    </a>
    <div class="journey">
      ${on("wide",t)}${on("tall",t)}
      <ol>
        ${r.map((s,u)=>hn(s,u,n))}
      </ol>
    </div>
    <div class="row">
      <button type="button" @click=${()=>j([])}>${m("help")}${o("How to play")}</button>
      <a class="button" href=${F("/solve")}>${m("search")}${o("Solver")}</a>
      ${n?.missed?i:y}
    </div>
  </section>`}function sn(n){L(tn(null)),C(D(n),t=>t.type==="lessons"&&L(tn(t)))({type:"lessons"})}function Qn(n){let r=new URLSearchParams(location.search),t=z(r.get("lesson")),a=["1","2","3"].indexOf(r.get("stage")??"");t?rn(t,a<0?null:a,n):sn(n)}export{Qn as open};
