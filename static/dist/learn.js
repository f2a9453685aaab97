import{a as J}from"./chunk-BHXLZ2QZ.js";import{a as k,b as z}from"./chunk-5SYCE3BU.js";import{a as K}from"./chunk-HRLNTH5F.js";import{a as W}from"./chunk-N5VYTYZI.js";import{d as x}from"./chunk-WASASNHA.js";import{$ as j,A as Y,Ba as X,Ea as q,Fa as I,a as M,aa as f,ba as g,ja as B,ma as D,na as L,q as l,r as U,ra as G,s as y,sa as C,ua as F,w as m,xa as R,y as t}from"./chunk-35XB3GQH.js";var Q=(n,r)=>t("Stars: {n} of {total}",{n,total:r}),V=n=>[0,1,2].map(r=>l`<i class=${r<n?"on":""} .style=${`--at: ${r}`}>${m("star")}</i>`),O=n=>l`<span class="stars" role="img" aria-label=${Q(n,3)}>${V(n)}</span>`;function Z(n){let r=n.reduce((o,a)=>o+a);return l`<span class="all-stars" role="img" aria-label=${Q(r,3*n.length)}>
    ${n.map(o=>l`<span class="stars">${V(o)}</span>`)}
  </span>`}var T=5,en=2;function E(n,r){return n==="first-steps"?t("{n} cards",{n:r+2}):[t("With the aim"),t("On your own"),n==="3x8"?t("Harder hands"):t("Mixed")][r]}function rn(n,r,o){let a=n==="first-steps",i={type:"start",mode:"lesson",lesson:n},s=G({opening:e=>({...i,stage:r,resume:!!e}),idle:()=>({hidesClock:!0,note:t("Shuffling…")}),scene:cn,arrived:w},o),{game:u}=s,d=new J(s,o);function w(e,c){({lesson:n}=e),r=e.earned===null?e.stage:null;let p=g(n)+(r===null?"":`&stage=${r+1}`);I(e.is_finished?"/learn":p);let h=!(e.stage||e.marks.length||e.plays.length);if(!c&&h&&!a&&d.start(n),!c)return b(e);e.rev!==c.rev&&d.stop(),e.earned===3&&c.earned===null&&K(),e.status==="over"&&c.status==="playing"&&!M(e,c)&&e.taught&&!e.is_finished&&s.playOut(e.taught),(e.rev!==c.rev||e.is_led!==c.is_led)&&b(e)}function b({is_led:e,hint:c}){let[p]=e?c?.plays??[]:[];p&&requestAnimationFrame(()=>u.hint===c&&R(s,o,p))}let _=e=>u.open({...i,lesson:n,stage:e});function an(e){let c={name:"undo-last",icon:"undo",label:t("Undo"),primary:!0};if(e.status==="playing")return e.is_led&&u.hint?.kind==="undo"?[{...c,keys:["Enter"],run:()=>s.input.apply(()=>u.undo())}]:void 0;let p=e.earned!==null,h=p?e.stage===en?t("Finish"):t("Next stage"):t("Next hand"),$=s.sending("next",{icon:"next",label:h,keys:["n","Enter"],once:!0}),N=()=>s.playOut(e.taught??""),S={name:"taught",icon:"play",label:t("The lesson's way"),keys:["w"],run:N},H={name:"again",icon:"restart",label:t("Try again"),run:()=>_(e.stage)};return!e.stars[e.stage]&&p?[{...$,keys:["n"]},{...H,keys:["Enter"],primary:!0}]:[...nn(e)?[S]:[],{...$,primary:!0}]}function ln(e){let c=nn(e),p={used:f(c??n),taught:f(n)};if(e.status==="playing")return B(e.aim,u.position);if(e.earned!==null)return l`<b class="told">${dn(e.earned)}</b>`;if(e.status==="over")return t("That is how it goes.");let h=n!=="first-steps"&&e.tricks?.[e.way??0],$=h?t("You used “{used}”.",{used:f(h)}):y;return l`<span>
      <b class="cheer">${t("Right!")}</b>
      ${c?t("You used “{used}”. It can be done with “{taught}” too.",p):$}
    </span>`}function cn(e){let c=()=>q(P(n)?g(P(n)):"/");if(e.is_finished)return{page:mn(e,_),shortcuts:[{name:"on",label:t("Next"),keys:["Enter"],run:c}]};let p={start:un(e),end:pn(e),hidesClock:!0},h=d.scene(n,["Enter","n"]);if(h)return{...p,...h};let $=e.status==="playing",N=e.stars.map((H,v)=>({name:`stage-${v}`,icon:"star",label:E(n,v),rare:!0,disabled:v===e.stage&&e.earned===null,run:()=>_(v)})),S={name:"idea",icon:"play",label:t("The idea"),run:()=>d.start(n)};return{...p,note:ln(e),cover:e.earned===null||s.playback?void 0:O(e.earned),extra:e.status==="over"?X(e,s):void 0,outcome:an(e),actions:[s.hinting(!e.is_led),{...S,rare:a||!$},s.sending("reveal",{icon:"flag",label:t("Give up"),keys:["g"],rare:!0,disabled:!$}),...N]}}}function P(n){let r=Object.keys(k());return r[r.indexOf(n)+1]}function nn({lesson:n,stage:r,status:o,tricks:a,way:i}){let s=o==="solved"&&n!=="first-steps"&&r!==en&&a?.[i??0];return s&&s!==n?s:void 0}function un({lesson:n,stage:r}){return l`<a class="button rules-button" href="/learn" title=${t("All lessons")}>
    ${m("previous")}
    <span class="goal"
      ><b>${f(n)}</b><span class="level">${E(n,r)}</span></span
    >
  </a>`}function pn({marks:n,status:r}){let o=Math.min(T,n.length+(r==="playing"?1:0)),a=Array.from({length:T},(s,u)=>l`<i class=${n[u]??""}></i>`),i=t("Hand {n} of {total}",{n:o,total:T});return l`<span class="stage-marks" role="img" aria-label=${i}>${a}</span>`}function dn(n){return[t("Solve three of the five for a star."),t("A star! Three without a hint earn two."),t("Two stars! All five without a hint earn three."),t("All five, with no help!")][n]}function mn({lesson:n,stars:r},o){let a=P(n),i=r.map((u,d)=>l`<button type="button" @click=${()=>o(d)}>
        ${O(u)}${E(n,d)}
      </button>`),s=a?l`<a class="button primary large go" href=${g(a)}>
        ${m("next")}${t("Next: {name}",{name:f(a)})}
      </a>`:l`<a class="button primary large go" href="/">${m("play")}${t("Practice")}</a>`;return l`<section class="stage lesson-end">
    ${x()}
    <h2 class="title">${f(n)}</h2>
    <div class="row">${i}</div>
    ${s}
    <a class="button" href="/learn">${t("All lessons")}</a>
  </section>`}var A={wide:n=>[7+n*10.75,n%2?64:34],tall:n=>{let r=Math.floor(n/3);return[18+32*(r%2?2-n%3:n%3),11+33*r]}};function fn(n,r){let[[o,a],[i,s]]=[A[n](r-1),A[n](r)],u=o>50?22:-22,[d,w]=o===i?[o+u,i+u]:[o+.6*(i-o),i-.6*(i-o)];return`M${o} ${a}C${d} ${a} ${w} ${s} ${i} ${s}`}function tn(n,r){let o=r.slice(0,-1).map((a,i)=>U`<path class=${a?"walked":""} d=${fn(n,i+1)} />`);return l`<svg class="road ${n}" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    ${o}
  </svg>`}function hn([n,{emblem:r,sign:o}],a,i){let[[s,u],[d,w]]=[A.wide(a),A.tall(a)],b=i?.suggested===n;return l`<li .style=${`--wide-x: ${s}%; --wide-y: ${u}%; --x: ${d}%; --y: ${w}%`}>
    <a href=${g(n)} aria-current=${b?"step":y}>
      <span class="place-on-path">
        ${W(r)}<i class="sign" aria-hidden="true">${o}</i>${b?x():y}
      </span>
      <b>${f(n)}</b>${Z(i?.stars[n]??[0,0,0])}
    </a>
  </li>`}function on(n){let r=Object.entries(k()),o=r.map(([s])=>!!n?.stars[s]?.every(Boolean)),a=n?.suggested??"first-steps",i=l`<a class="button" href="/?review=1">
    ${m("restart")}${Y("{n} hand to try again","{n} hands to try again",n?.missed??0)}
  </a>`;return l`<section class="stage learning">
    <h2 class="unseen">${t("Learn")}</h2>
    <a class="button primary large go ${n?"":"concealed"}" href=${g(a)}>
      ${m("play")}${t("Next: {name}",{name:f(a)})}
    </a>
    <div class="journey">
      ${tn("wide",o)}${tn("tall",o)}
      <ol>
        ${r.map((s,u)=>hn(s,u,n))}
      </ol>
    </div>
    <div class="row">
      <button type="button" @click=${()=>j([])}>${m("help")}${t("How to play")}</button>
      <a class="button" href=${F("/solve")}>${m("search")}${t("Solver")}</a>
      ${n?.missed?i:y}
    </div>
  </section>`}function sn(n){L(on(null)),C(D(n),o=>o.type==="lessons"&&L(on(o)))({type:"lessons"})}function Qn(n){let r=new URLSearchParams(location.search),o=z(r.get("lesson")),a=["1","2","3"].indexOf(r.get("stage")??"");o?rn(o,a<0?null:a,n):sn(n)}export{Qn as open};
