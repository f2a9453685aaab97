import{a as Q}from"./chunk-GYYIPEOU.js";import{a as A,b as K}from"./chunk-WSAR4L4S.js";import{a as V}from"./chunk-BOEASDEE.js";import{a as J}from"./chunk-V7GPEWWX.js";import{d as k}from"./chunk-UO4HGQMD.js";import{A as l,B as j,C as y,Da as q,G as m,Ha as I,I as o,K as B,Ka as W,La as z,fa as D,ga as f,ha as w,n as G,pa as R,ra as C,sa as L,u as Y,wa as F,ya as X}from"./chunk-44GOVIF3.js";var Z=(n,r)=>o("Stars: {n} of {total}",{n,total:r}),nn=n=>[0,1,2].map(r=>l`<i class=${r<n?"on":""} .style=${`--at: ${r}`}>${m("star")}</i>`),O=n=>l`<span class="stars" role="img" aria-label=${Z(n,3)}>${nn(n)}</span>`;function en(n){let r=n.reduce((s,t)=>s+t);return l`<span class="all-stars" role="img" aria-label=${Z(r,3*n.length)}>
    ${n.map(s=>l`<span class="stars">${nn(s)}</span>`)}
  </span>`}var T=5,P=2;function H(n,r){return n==="first-steps"?o("{n} cards",{n:r+2}):[o("With the aim"),o("On your own"),n==="3x8"?o("Harder hands"):o("Mixed")][r]}function on(n,r,s){let t=n==="first-steps",a={type:"start",mode:"lesson",lesson:n},u=new URLSearchParams(location.search).has("ended"),i=F({opening:e=>({...a,stage:r,resume:!!e||u}),idle:()=>({hidesClock:!0,note:o("Shuffling…")}),scene:un,arrived:b},s),{game:d}=i,g=new Q(i,s);function b(e,c){r=e.earned===null?e.stage:null;let p=e.stage===P?"&ended=1":"",h=w(n)+(r===null?p:`&stage=${r+1}`);z(e.is_finished?"/learn":h);let $=!(e.stage||e.marks.length||e.plays.length);if(!c&&$&&!t&&g.start(n),!c)return M(e);e.rev!==c.rev&&g.stop(),e.earned===3&&c.earned===null&&V(),e.status==="over"&&c.status==="playing"&&!Y(e,c)&&e.taught&&!e.is_finished&&i.playOut(e.taught),(e.rev!==c.rev||e.is_led!==c.is_led)&&M(e)}function M({is_led:e,hint:c}){let[p]=e?c?.plays??[]:[];p&&requestAnimationFrame(()=>d.hint===c&&q(i,s,p))}let S=e=>d.open({...a,lesson:n,stage:e});function ln(e){let c={name:"undo-last",icon:"undo",label:o("Undo"),primary:!0};if(e.status==="playing")return e.is_led&&d.hint?.kind==="undo"?[{...c,keys:["Enter"],run:()=>i.input.apply(()=>d.undo())}]:void 0;let p=e.earned!==null,h=p?e.stage===P?o("Finish"):o("Next stage"):o("Next hand"),$=i.sending("next",{icon:"next",label:h,keys:["n","Enter"],once:!0}),v=()=>i.playOut(e.taught??""),N={name:"taught",icon:"play",label:o("The lesson's way"),keys:["w"],run:v},U={name:"again",icon:"restart",label:o("Try again"),run:()=>S(e.stage)};return!e.stars[e.stage]&&p?[{...$,keys:["n"]},{...U,keys:["Enter"],primary:!0}]:[...rn(e)?[N]:[],{...$,primary:!0}]}function cn(e){let c=rn(e),p={used:f(c??n),taught:f(n)};if(e.status==="playing")return R(e.aim,d.position);if(e.earned!==null)return l`<b class="told">${mn(e.earned)}</b>`;if(e.status==="over")return o("That is how it goes.");let h=n!=="first-steps"&&e.tricks?.[e.way??0],$=h?o("You used “{used}”.",{used:f(h)}):y;return l`<span>
      <b class="cheer">${o("Right!")}</b>
      ${c?o("You used “{used}”. It can be done with “{taught}” too.",p):$}
    </span>`}function un(e){let c=()=>W(E(n)?w(E(n)):"/");if(e.is_finished)return{page:fn(e,S),shortcuts:[{name:"on",label:o("Next"),keys:["Enter"],run:c}]};let p={start:dn(e),end:pn(e),hidesClock:!0},h=g.scene(n,["Enter","n"]);if(h)return{...p,...h};let $=e.status==="playing",v=e.stars.map((U,x)=>({name:`stage-${x}`,icon:"star",label:H(n,x),rare:!0,disabled:x===e.stage&&e.earned===null,run:()=>S(x)})),N={name:"idea",icon:"play",label:o("The idea"),run:()=>g.start(n)};return{...p,note:cn(e),cover:e.earned===null||i.playback?void 0:O(e.earned),extra:e.status==="over"?I(e,i):void 0,outcome:ln(e),actions:[i.hinting(!e.is_led),{...N,rare:t||!$},i.sending("reveal",{icon:"flag",label:o("Give up"),keys:["g"],rare:!0,disabled:!$}),...v]}}}function E(n){let r=Object.keys(A());return r[r.indexOf(n)+1]}function rn({lesson:n,stage:r,status:s,tricks:t,way:a}){let u=s==="solved"&&n!=="first-steps"&&r!==P&&t?.[a??0];return u&&u!==n?u:void 0}function dn({lesson:n,stage:r}){return l`<a class="button rules-button" href="/learn" title=${o("All lessons")}>
    ${m("previous")}
    <span class="goal"
      ><b>${f(n)}</b><span class="level">${H(n,r)}</span></span
    >
  </a>`}function pn({marks:n,status:r}){let s=Math.min(T,n.length+(r==="playing"?1:0)),t=Array.from({length:T},(u,i)=>l`<i class=${n[i]??""}></i>`),a=o("Hand {n} of {total}",{n:s,total:T});return l`<span class="stage-marks" role="img" aria-label=${a}>${t}</span>`}function mn(n){return[o("Solve three of the five for a star."),o("A star! Three on your own earn two."),o("Two stars! All five on your own earn three."),o("All five, with no help!")][n]}function fn({lesson:n,stars:r},s){let t=E(n),a=r.map((i,d)=>l`<button type="button" @click=${()=>s(d)}>
        ${O(i)}${H(n,d)}
      </button>`),u=t?l`<a class="button primary large go" href=${w(t)}>
        ${m("next")}${o("Next: {name}",{name:f(t)})}
      </a>`:l`<a class="button primary large go" href="/">${m("play")}${o("Practice")}</a>`;return l`<section class="stage lesson-end">
    ${k()}
    <h2 class="title">${f(n)}</h2>
    <div class="row">${a}</div>
    ${u}
    <a class="button" href="/learn">${o("All lessons")}</a>
  </section>`}var _={wide:n=>[7+n*10.75,n%2?64:34],tall:n=>{let r=Math.floor(n/3);return[18+32*(r%2?2-n%3:n%3),11+33*r]}};function hn(n,r){let[[s,t],[a,u]]=[_[n](r-1),_[n](r)],i=s>50?22:-22,[d,g]=s===a?[s+i,a+i]:[s+.6*(a-s),a-.6*(a-s)];return`M${s} ${t}C${d} ${t} ${g} ${u} ${a} ${u}`}function sn(n,r){let s=r.slice(0,-1).map((t,a)=>j`<path class=${t?"walked":""} d=${hn(n,a+1)} />`);return l`<svg class="road ${n}" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    ${s}
  </svg>`}function $n([n,{emblem:r,sign:s}],t,a){let[[u,i],[d,g]]=[_.wide(t),_.tall(t)],b=a?.suggested===n;return l`<li .style=${`--wide-x: ${u}%; --wide-y: ${i}%; --x: ${d}%; --y: ${g}%`}>
    <a href=${w(n)} aria-current=${b?"step":y}>
      <span class="place-on-path">
        ${J(r)}<i class="sign" aria-hidden="true">${s}</i>${b?k():y}
        ${a?.under_way.includes(n)?l`<small class="go-on">${o("Go on")}</small>`:y}
      </span>
      <b>${f(n)}</b>${en(a?.stars[n]??[0,0,0])}
    </a>
  </li>`}function tn(n){let r=Object.entries(A()),s=r.map(([u])=>!!n?.stars[u]?.every(Boolean)),t=n?.suggested??"first-steps",a=l`<a class="button" href="/?review=1">
    ${m("restart")}${B("{n} hand to try again","{n} hands to try again",n?.missed??0)}
  </a>`;return l`<section class="stage learning">
    <h2 class="unseen">${o("Learn")}</h2>
    <a class="button primary large go ${n?"":"concealed"}" href=${w(t)}>
      ${m("play")}${o("Next: {name}",{name:f(t)})}
    </a>
    <div class="journey">
      ${sn("wide",s)}${sn("tall",s)}
      <ol>
        ${r.map((u,i)=>$n(u,i,n))}
      </ol>
    </div>
    <div class="row">
      <button type="button" @click=${()=>D([])}>${m("help")}${o("How to play")}</button>
      <a class="button" href=${X("/solve")}>${m("search")}${o("Solver")}</a>
      ${n?.missed?a:y}
    </div>
  </section>`}function an(n){L(tn(null)),G(C(n),s=>s.type==="lessons"&&L(tn(s)))({type:"lessons"})}function Vn(n){let r=new URLSearchParams(location.search),s=K(r.get("lesson")),t=["1","2","3"].indexOf(r.get("stage")??"");s?on(s,t<0?null:t,n):an(n)}export{Vn as open};
