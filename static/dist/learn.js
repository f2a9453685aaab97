import{a as K}from"./chunk-LO2WXQ5N.js";import{a as A,b as J}from"./chunk-55A2YGSL.js";import{a as Q}from"./chunk-7Y47I2NM.js";import{b as D}from"./chunk-6SHB65AF.js";import"./chunk-6S3ULUTB.js";import"./chunk-CFLAOWVU.js";import"./chunk-3CP3247Z.js";import{a as z}from"./chunk-KK3PJ2NK.js";import{d as x}from"./chunk-K6XFHPWI.js";import"./chunk-AYE3RUFG.js";import{Ba as L,C as l,D as Y,E as y,Fa as C,Ha as X,J as p,M as s,O as j,Pa as q,Ra as I,Sa as W,_ as B,ma as f,na as w,o as G,v as H,xa as F,ya as R}from"./chunk-TIYSYWX5.js";var V=(n,r)=>s("Stars: {n} of {total}",{n,total:r}),Z=n=>[0,1,2].map(r=>l`<i class=${r<n?"on":""} .style=${`--at: ${r}`}>${p("star")}</i>`),O=n=>l`<span class="stars" role="img" aria-label=${V(n,3)}>${Z(n)}</span>`;function nn(n){let r=n.reduce((o,t)=>o+t);return l`<span class="all-stars" role="img" aria-label=${V(r,3*n.length)}>
    ${n.map(o=>l`<span class="stars">${Z(o)}</span>`)}
  </span>`}var M=5,en=2;function P(n,r){return n==="first-steps"?s("{n} cards",{n:r+2}):[s("With the aim"),s("On your own"),n==="3x8"?s("Harder hands"):s("Mixed")][r]}function sn(n,r,o){let t=n==="first-steps",a={type:"start",mode:"lesson",lesson:n},m=new URLSearchParams(location.search).has("ended"),i=C({opening:e=>({...a,stage:r,resume:!!e||m}),idle:()=>({hidesClock:!0,note:s("Shuffling…")}),scene:un,arrived:v},o),{game:u}=i,$=new K(i,o,()=>u.state?.mode==="lesson"&&S(u.state));function v(e,c){r=e.earned===null?e.stage:null;let d=e.stage===en?"&ended=1":"",h=w(n)+(r===null?d:`&stage=${r+1}`);W(e.is_finished?"/learn":h);let g=!(e.stage||e.marks.length||e.plays.length);if(!c)return g?$.start(n):S(e);e.rev!==c.rev&&$.stop(),e.earned===3&&c.earned===null&&Q(),e.status==="over"&&c.status==="playing"&&!H(e,c)&&e.taught&&!e.is_finished&&i.playOut(e.taught),(e.rev!==c.rev||e.is_led!==c.is_led)&&S(e)}function S({is_led:e,hint:c}){let[d]=e?c?.plays??[]:[];d&&requestAnimationFrame(()=>u.hint===c&&R(i,o,d))}let T=e=>u.open({...a,lesson:n,stage:e,fresh:!0});function ln(e){let c={name:"undo-last",icon:"undo",label:s("Undo"),primary:!0};if(e.status==="playing")return e.is_led&&u.hint?.kind==="undo"?[{...c,keys:["Enter"],run:()=>i.input.apply(()=>u.undo())}]:void 0;let d=e.earned!==null,h=d?e.stage===en?s("Finish"):s("Next stage"):s("Next hand"),g=i.sending("next",{icon:"next",label:h,keys:["n","Enter"],once:!0}),b=()=>i.playOut(e.taught??""),N={name:"taught",icon:"play",label:s("The lesson's way"),keys:["w"],run:b},U={name:"again",icon:"restart",label:s("Try again"),run:()=>T(e.stage)};return!e.stars[e.stage]&&d?[{...g,keys:["n"]},{...U,keys:["Enter"],primary:!0}]:[...rn(e)?[N]:[],{...g,primary:!0}]}function cn(e){let c=rn(e),d={used:f(c??n),taught:f(n)};if(e.status==="playing")return F(e.aim,u.position);if(e.earned!==null)return l`<b class="told">${fn(e,e.earned)}</b>`;if(e.status==="over")return s("That is how it goes.");let h=n!=="first-steps"&&e.tricks?.[e.way??0],g=h?s("You used “{used}”.",{used:f(h)}):y;return l`<span>
      <b class="cheer">${s("Right!")}</b>
      ${c?s("You used “{used}”. The third star needs “{taught}”.",d):g}
    </span>`}function un(e){let c=()=>I(E(n)?w(E(n)):"/");if(e.is_finished)return{page:hn(e,T),shortcuts:[{name:"on",label:s("Next"),keys:["Enter"],run:c}]};let d=$.scene(n,["Enter","n"]),h={start:mn(n,d?s("The idea"):P(n,e.stage)),end:pn(e),caption:e.earned===null&&!d?dn(e):void 0,hidesClock:!0};if(d)return{...h,...d};let g=e.status==="playing",b=e.stars.map((U,k)=>({name:`stage-${k}`,icon:"star",label:P(n,k),rare:!0,disabled:k===e.stage&&e.earned===null,run:()=>T(k)})),N={name:"idea",icon:"play",label:s("The idea"),run:()=>$.start(n)};return{...h,note:cn(e),cover:e.earned===null||i.playback?void 0:O(e.earned),extra:e.status==="over"?q(e,i):void 0,outcome:ln(e),actions:[i.hinting(!e.is_led),{...N,rare:t||!g},i.sending("reveal",{icon:"flag",label:s("Give up"),keys:["g"],rare:!0,disabled:!g}),...b]}}}function E(n){let r=Object.keys(A());return r[r.indexOf(n)+1]}function rn({asks_for:n,status:r,tricks:o,way:t}){let a=r==="solved"&&n&&o?.[t??0];return a&&a!==n?a:void 0}function dn({lesson:n,asks_for:r}){return n==="first-steps"?s("Use every card once, and make 24."):r?s("Make 24. Three stars need this trick."):s("Make 24, with any trick.")}function mn(n,r){return l`<a class="button rules-button" href="/learn" title=${s("All lessons")}>
    ${p("previous")}
    <span class="goal"><b>${f(n)}</b><span class="level">${r}</span></span>
  </a>`}function pn({marks:n,status:r}){let o=Math.min(M,n.length+(r==="playing"?1:0)),t=Array.from({length:M},(m,i)=>l`<i class=${n[i]??""}></i>`),a=s("Hand {n} of {total}",{n:o,total:M});return l`<span class="stage-marks" role="img" aria-label=${a}>${t}</span>`}function fn({lesson:n,asks_for:r},o){return o?n==="first-steps"?o===3?s("All five, right first time!"):s("Good! Fewer slips and hints earn more stars."):o===1?s("A star! Three on your own earn two."):o===3?s("All five, on your own!"):r?s("Two stars! All five on your own with “{taught}” earn three.",{taught:f(r)}):s("Two stars! All five on your own earn three."):s("Solve three of the five for a star.")}function hn({lesson:n,stars:r},o){let t=E(n),a=r.map((i,u)=>l`<button type="button" @click=${()=>o(u)}>
        ${O(i)}${P(n,u)}
      </button>`),m=t?l`<a class="button primary large go" href=${w(t)}>
        ${p("next")}${s("Next: {name}",{name:f(t)})}
      </a>`:l`<a class="button primary large go" href="/">${p("play")}${s("Practice")}</a>`;return l`<section class="stage lesson-end">
    ${x()}
    <h2 class="title">${f(n)}</h2>
    <div class="row">${a}</div>
    ${m}
    <a class="button" href="/learn">${s("All lessons")}</a>
  </section>`}var _={wide:n=>[7+n*10.75,n%2?64:34],tall:n=>{let r=Math.floor(n/3);return[18+32*(r%2?2-n%3:n%3),11+33*r]}};function gn(n,r){let[[o,t],[a,m]]=[_[n](r-1),_[n](r)],i=o>50?22:-22,[u,$]=o===a?[o+i,a+i]:[o+.6*(a-o),a-.6*(a-o)];return`M${o} ${t}C${u} ${t} ${$} ${m} ${a} ${m}`}function on(n,r){let o=r.slice(0,-1).map((t,a)=>Y`<path class=${t?"walked":""} d=${gn(n,a+1)} />`);return l`<svg class="road ${n}" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    ${o}
  </svg>`}function $n([n,{emblem:r,sign:o}],t,a){let[[m,i],[u,$]]=[_.wide(t),_.tall(t)],v=a?.suggested===n;return l`<li .style=${`--wide-x: ${m}%; --wide-y: ${i}%; --x: ${u}%; --y: ${$}%`}>
    <a href=${w(n)} aria-current=${v?"step":y}>
      <span class="place-on-path">
        ${z(r)}<i class="sign" aria-hidden="true">${o}</i>${v?x():y}
        ${a?.under_way.includes(n)?l`<small class="go-on">${s("Go on")}</small>`:y}
      </span>
      <b>${f(n)}</b>${nn(a?.stars[n]??[0,0,0])}
    </a>
  </li>`}function tn(n){let r=Object.entries(A()),o=r.map(([m])=>!!n?.stars[m]?.every(Boolean)),t=n?.suggested??"first-steps",a=l`<a class="button" href="/?review=1">
    ${p("restart")}${j("{n} hand to try again","{n} hands to try again",n?.missed??0)}
  </a>`;return l`<section class="stage learning">
    <h2 class="unseen">${s("Learn")}</h2>
    <a class="button primary large go ${n?"":"concealed"}" href=${w(t)}>
      ${p("play")}${s("Next: {name}",{name:f(t)})}
    </a>
    <div class="journey">
      ${on("wide",o)}${on("tall",o)}
      <ol>
        ${r.map((m,i)=>$n(m,i,n))}
      </ol>
    </div>
    <div class="row">
      <button type="button" @click=${()=>D([])}>${p("help")}${s("How to play")}</button>
      <a class="button" href=${X("/solve")}>${p("search")}${s("Solver")}</a>
      ${n?.missed?a:y}
    </div>
  </section>`}function an(n){L(tn(null)),G(B(n),o=>o.type==="lessons"&&L(tn(o)))({type:"lessons"})}function Zn(n){let r=new URLSearchParams(location.search),o=J(r.get("lesson")),t=["1","2","3"].indexOf(r.get("stage")??"");o?sn(o,t<0?null:t,n):an(n)}export{Zn as open};
