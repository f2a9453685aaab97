import{a as k,b as q,c as I}from"./chunk-F4H6U7TL.js";import{a as W}from"./chunk-3UV7OAYB.js";import{a as X}from"./chunk-YVJZE7RY.js";import{b as x}from"./chunk-B7G2R7KR.js";import{$ as y,Ba as F,Z as U,_ as f,a as H,ha as j,ka as B,la as _,na as D,oa as E,p as l,q as M,qa as G,r as g,ta as R,v as p,x as o,xa as C,z as Y}from"./chunk-ERGIXT4W.js";var z=(n,t)=>o("Stars: {n} of {total}",{n,total:t}),J=n=>[0,1,2].map(t=>l`<i class=${t<n?"on":""} .style=${`--at: ${t}`}>${p("star")}</i>`),N=n=>l`<span class="stars" role="img" aria-label=${z(n,3)}>${J(n)}</span>`;function K(n){let t=n.reduce((s,i)=>s+i);return l`<span class="all-stars" role="img" aria-label=${z(t,3*n.length)}>
    ${n.map(s=>l`<span class="stars">${J(s)}</span>`)}
  </span>`}var L=5,V=2;function O(n,t){return n==="first-steps"?o("{n} cards",{n:t+2}):[o("With the aim"),o("On your own"),n==="3x8"?o("Harder hands"):o("Mixed")][t]}function Z(n,t,s){let i=n==="first-steps",a={type:"start",mode:"lesson",lesson:n},r=D({opening:e=>({...a,stage:t,resume:!!e}),idle:()=>({hidesClock:!0,note:o("Shuffling…")}),scene:rn,arrived:h},s),{game:u}=r,m=new I(r,s);function h(e,c){({lesson:n}=e),t=e.earned===null?e.stage:null,F(y(n)+(t===null?"":`&stage=${t+1}`));let d=!(e.stage||e.marks.length||e.plays.length);if(!c&&d&&!i&&m.start(n),!c)return w(e);e.rev!==c.rev&&m.stop(),e.earned===3&&c.earned===null&&W(),e.status==="over"&&c.status==="playing"&&!H(e,c)&&e.taught&&!e.is_finished&&r.playOut(e.taught),(e.rev!==c.rev||e.is_led!==c.is_led)&&w(e)}function w({is_led:e,hint:c}){let[d]=e?c?.plays??[]:[];d&&requestAnimationFrame(()=>u.hint===c&&R(r,s,d))}let T=e=>u.open({...a,lesson:n,stage:e});function sn(e){let c={name:"undo-last",icon:"undo",label:o("Undo"),primary:!0};if(e.status==="playing")return e.is_led&&u.hint?.kind==="undo"?[{...c,keys:["Enter"],run:()=>r.input.apply(()=>u.undo())}]:void 0;let $=e.earned!==null?e.stage===V?o("Finish"):o("Next stage"):o("Next hand"),v=r.sending("next",{icon:"next",label:$,keys:["n","Enter"],once:!0}),S=()=>r.playOut(e.taught??""),P={name:"taught",icon:"play",label:o("The lesson's way"),keys:["w"],run:S};return[...Q(e)?[P]:[],{...v,primary:!0}]}function on(e){let c=Q(e),d={used:f(c??n),taught:f(n)};if(e.status==="playing")return e.aim&&u.position?j(e.aim,u.position,24):void 0;if(e.status==="over")return o("That is how it goes. You will get the next one!");let $=n!=="first-steps"&&e.tricks?.[e.way??0],v=$?o("You used “{used}”.",{used:f($)}):g;return l`<span>
      <b class="cheer">${o("Right!")}</b>
      ${c?o("You used “{used}”. It can be done with “{taught}” too.",d):v}
    </span>`}function rn(e){if(e.is_finished)return{page:un(e,T)};let c={start:an(e),end:ln(e),hidesClock:!0},d=m.scene(n,["Enter","n"]);if(d)return{...c,...d};let $=e.status==="playing",v=e.stars.map((P,b)=>({name:`stage-${b}`,icon:"star",label:O(n,b),rare:!0,disabled:b===e.stage&&e.earned===null,run:()=>T(b)})),S={name:"idea",icon:"play",label:o("The idea"),run:()=>m.start(n)};return{...c,note:on(e),cover:e.earned===null||r.playback?void 0:cn(e.earned),extra:e.status==="over"?C(e,r):void 0,outcome:sn(e),actions:[r.hinting(!e.is_led),{...S,rare:i||!$},r.sending("reveal",{icon:"flag",label:o("Give up"),keys:["g"],rare:!0,disabled:!$}),...v]}}}function Q({lesson:n,stage:t,status:s,tricks:i,way:a}){let r=s==="solved"&&n!=="first-steps"&&t!==V&&i?.[a??0];return r&&r!==n?r:void 0}function an({lesson:n,stage:t}){return l`<a class="button rules-button" href="/learn" title=${o("All lessons")}>
    ${p("previous")}
    <span class="goal"
      ><b>${f(n)}</b><span class="level">${O(n,t)}</span></span
    >
  </a>`}function ln({marks:n,status:t}){let s=Math.min(L,n.length+(t==="playing"?1:0)),i=Array.from({length:L},(r,u)=>l`<i class=${n[u]??""}></i>`),a=o("Hand {n} of {total}",{n:s,total:L});return l`<span class="stage-marks" role="img" aria-label=${a}>${i}</span>`}function cn(n){let t=[o("Solve three of the five for a star."),o("A star! Three without a hint earn two."),o("Two stars! All five without a hint earn three."),o("All five, with no help!")];return l`<div class="panel stage-result" role="status">${N(n)}<b>${t[n]}</b></div>`}function un({lesson:n,stars:t},s){let i=Object.keys(k()),a=i[i.indexOf(n)+1],r=t.map((m,h)=>l`<button type="button" @click=${()=>s(h)}>
        ${N(m)}${O(n,h)}
      </button>`),u=a?l`<a class="button primary large go" href=${y(a)}>
        ${p("next")}${o("Next: {name}",{name:f(a)})}
      </a>`:l`<a class="button primary large go" href="/">${p("play")}${o("Practice")}</a>`;return l`<section class="stage lesson-end">
    ${x()}
    <h2 class="title">${f(n)}</h2>
    <div class="row">${r}</div>
    ${u}
    <a class="button" href="/learn">${o("All lessons")}</a>
  </section>`}var A={wide:n=>[7+n*10.75,n%2?64:34],tall:n=>{let t=Math.floor(n/3);return[18+32*(t%2?2-n%3:n%3),11+33*t]}};function pn(n,t){let[[s,i],[a,r]]=[A[n](t-1),A[n](t)],u=s>50?22:-22,[m,h]=s===a?[s+u,a+u]:[s+.6*(a-s),a-.6*(a-s)];return`M${s} ${i}C${m} ${i} ${h} ${r} ${a} ${r}`}function nn(n,t){let s=t.slice(0,-1).map((i,a)=>M`<path class=${i?"walked":""} d=${pn(n,a+1)} />`);return l`<svg class="road ${n}" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    ${s}
  </svg>`}function mn([n,{emblem:t,sign:s}],i,a){let[[r,u],[m,h]]=[A.wide(i),A.tall(i)],w=a?.suggested===n;return l`<li .style=${`--wide-x: ${r}%; --wide-y: ${u}%; --x: ${m}%; --y: ${h}%`}>
    <a href=${y(n)} aria-current=${w?"step":g}>
      <span class="place-on-path">
        ${X(t)}<i class="sign" aria-hidden="true">${s}</i>${w?x():g}
      </span>
      <b>${f(n)}</b>${K(a?.stars[n]??[0,0,0])}
    </a>
  </li>`}function en(n){let t=Object.entries(k()),s=t.map(([r])=>!!n?.stars[r]?.every(Boolean)),i=n?.suggested??"first-steps",a=l`<a class="button" href="/?review=1">
    ${p("restart")}${Y("{n} hand to try again","{n} hands to try again",n?.missed??0)}
  </a>`;return l`<section class="stage learning">
    <h2 class="unseen">${o("Learn")}</h2>
    <a class="button primary large go ${n?"":"concealed"}" href=${y(i)}>
      ${p("play")}${o("Next: {name}",{name:f(i)})}
    </a>
    <div class="journey">
      ${nn("wide",s)}${nn("tall",s)}
      <ol>
        ${t.map((r,u)=>mn(r,u,n))}
      </ol>
    </div>
    <div class="row">
      <button type="button" @click=${()=>U([])}>${p("help")}${o("How to play")}</button>
      <a class="button" href=${G("/solve")}>${p("search")}${o("Solver")}</a>
      ${n?.missed?a:g}
    </div>
  </section>`}function tn(n){_(en(null)),E(B(n),s=>s.type==="lessons"&&_(en(s)))({type:"lessons"})}function zn(n){let t=new URLSearchParams(location.search),s=q(t.get("lesson")),i=["1","2","3"].indexOf(t.get("stage")??"");s?Z(s,i<0?null:i,n):tn(n)}export{zn as open};
