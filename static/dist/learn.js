import{a as J}from"./chunk-NWPFEFTX.js";import{a as x,b as z}from"./chunk-E4OSGJCP.js";import{a as K}from"./chunk-2XKP4SR6.js";import{a as W}from"./chunk-JD3GZ6LW.js";import{d as k}from"./chunk-BCGX7Y3J.js";import{$ as Y,A as G,Ba as X,Ea as q,Fa as I,a as H,aa as m,ba as $,ja as j,ma as B,na as T,q as l,r as U,ra as D,s as w,sa as F,ua as C,w as f,xa as R,y as t}from"./chunk-YWLYMH4G.js";var Q=(n,e)=>t("Stars: {n} of {total}",{n,total:e}),V=n=>[0,1,2].map(e=>l`<i class=${e<n?"on":""} .style=${`--at: ${e}`}>${f("star")}</i>`),L=n=>l`<span class="stars" role="img" aria-label=${Q(n,3)}>${V(n)}</span>`;function Z(n){let e=n.reduce((s,o)=>s+o);return l`<span class="all-stars" role="img" aria-label=${Q(e,3*n.length)}>
    ${n.map(s=>l`<span class="stars">${V(s)}</span>`)}
  </span>`}var O=5,cn=2;function P(n,e){return n==="first-steps"?t("{n} cards",{n:e+2}):[t("With the aim"),t("On your own"),n==="3x8"?t("Harder hands"):t("Mixed")][e]}function rn(n,e,s){let o=n==="first-steps",a={type:"start",mode:"lesson",lesson:n},i=D({opening:r=>({...a,stage:e,resume:!!r}),idle:()=>({hidesClock:!0,note:t("Shuffling…")}),scene:ln,arrived:v},s),{game:c}=i,d=new J(i,s,()=>c.state&&y(c.state));function v(r,u){({lesson:n}=r),e=r.earned===null?r.stage:null;let p=$(n)+(e===null?"":`&stage=${e+1}`);I(r.is_finished?"/learn":p);let h=!(r.stage||r.marks.length||r.plays.length);if(!u)return h?d.start(n):y(r);r.rev!==u.rev&&d.stop(),r.earned===3&&u.earned===null&&K(),r.status==="over"&&u.status==="playing"&&!H(r,u)&&r.taught&&!r.is_finished&&i.playOut(r.taught),(r.rev!==u.rev||r.is_led!==u.is_led)&&y(r)}function y({is_led:r,hint:u}){let[p]=r?u?.plays??[]:[];p&&requestAnimationFrame(()=>c.hint===u&&R(i,s,p))}let _=r=>c.open({...a,lesson:n,stage:r});function on(r){let u={name:"undo-last",icon:"undo",label:t("Undo"),primary:!0};if(r.status==="playing")return r.is_led&&c.hint?.kind==="undo"?[{...u,keys:["Enter"],run:()=>i.input.apply(()=>c.undo())}]:void 0;let p=r.earned!==null,h=p?r.stage===cn?t("Finish"):t("Next stage"):t("Next hand"),g=i.sending("next",{icon:"next",label:h,keys:["n","Enter"],once:!0}),N=()=>i.playOut(r.taught??""),S={name:"taught",icon:"play",label:t("The lesson's way"),keys:["w"],run:N},E={name:"again",icon:"restart",label:t("Try again"),run:()=>_(r.stage)};return!r.stars[r.stage]&&p?[{...g,keys:["n"]},{...E,keys:["Enter"],primary:!0}]:[...nn(r)?[S]:[],{...g,primary:!0}]}function an(r){let u=nn(r),p={used:m(u??n),taught:m(n)};if(r.status==="playing")return j(r.aim,c.position);if(r.earned!==null)return l`<b class="told">${dn(r,r.earned)}</b>`;if(r.status==="over")return t("That is how it goes.");let h=n!=="first-steps"&&r.tricks?.[r.way??0],g=h?t("You used “{used}”.",{used:m(h)}):w;return l`<span>
      <b class="cheer">${t("Right!")}</b>
      ${u?t("You used “{used}”. The third star needs “{taught}”.",p):g}
    </span>`}function ln(r){let u=()=>q(M(n)?$(M(n)):"/");if(r.is_finished)return{page:fn(r,_),shortcuts:[{name:"on",label:t("Next"),keys:["Enter"],run:u}]};let p={start:pn(r),end:mn(r),hidesClock:!0},h=d.scene(n,["Enter","n"]);if(h)return{...p,...h};let g=r.status==="playing",N=r.stars.map((E,b)=>({name:`stage-${b}`,icon:"star",label:P(n,b),rare:!0,disabled:b===r.stage&&r.earned===null,run:()=>_(b)})),S={name:"idea",icon:"play",label:t("The idea"),run:()=>d.start(n)};return{...p,caption:r.earned===null?un(r):void 0,note:an(r),cover:r.earned===null||i.playback?void 0:L(r.earned),extra:r.status==="over"?X(r,i):void 0,outcome:on(r),actions:[i.hinting(!r.is_led),{...S,rare:o||!g},i.sending("reveal",{icon:"flag",label:t("Give up"),keys:["g"],rare:!0,disabled:!g}),...N]}}}function M(n){let e=Object.keys(x());return e[e.indexOf(n)+1]}function nn({asks_for:n,status:e,tricks:s,way:o}){let a=e==="solved"&&n&&s?.[o??0];return a&&a!==n?a:void 0}function un({lesson:n,asks_for:e}){return n==="first-steps"?t("Use every card once, and make 24."):e?t("Make 24. The third star needs “{taught}”.",{taught:m(e)}):t("Make 24, with any trick.")}function pn({lesson:n,stage:e}){return l`<a class="button rules-button" href="/learn" title=${t("All lessons")}>
    ${f("previous")}
    <span class="goal"
      ><b>${m(n)}</b><span class="level">${P(n,e)}</span></span
    >
  </a>`}function mn({marks:n,status:e}){let s=Math.min(O,n.length+(e==="playing"?1:0)),o=Array.from({length:O},(i,c)=>l`<i class=${n[c]??""}></i>`),a=t("Hand {n} of {total}",{n:s,total:O});return l`<span class="stage-marks" role="img" aria-label=${a}>${o}</span>`}function dn({lesson:n,asks_for:e},s){return s?n==="first-steps"?s===3?t("All five, right first time!"):t("Good! Fewer slips and hints earn more stars."):s===1?t("A star! Three on your own earn two."):s===3?t("All five, on your own!"):e?t("Two stars! All five on your own with “{taught}” earn three.",{taught:m(e)}):t("Two stars! All five on your own earn three."):t("Solve three of the five for a star.")}function fn({lesson:n,stars:e},s){let o=M(n),a=e.map((c,d)=>l`<button type="button" @click=${()=>s(d)}>
        ${L(c)}${P(n,d)}
      </button>`),i=o?l`<a class="button primary large go" href=${$(o)}>
        ${f("next")}${t("Next: {name}",{name:m(o)})}
      </a>`:l`<a class="button primary large go" href="/">${f("play")}${t("Practice")}</a>`;return l`<section class="stage lesson-end">
    ${k()}
    <h2 class="title">${m(n)}</h2>
    <div class="row">${a}</div>
    ${i}
    <a class="button" href="/learn">${t("All lessons")}</a>
  </section>`}var A={wide:n=>[7+n*10.75,n%2?64:34],tall:n=>{let e=Math.floor(n/3);return[18+32*(e%2?2-n%3:n%3),11+33*e]}};function hn(n,e){let[[s,o],[a,i]]=[A[n](e-1),A[n](e)],c=s>50?22:-22,[d,v]=s===a?[s+c,a+c]:[s+.6*(a-s),a-.6*(a-s)];return`M${s} ${o}C${d} ${o} ${v} ${i} ${a} ${i}`}function en(n,e){let s=e.slice(0,-1).map((o,a)=>U`<path class=${o?"walked":""} d=${hn(n,a+1)} />`);return l`<svg class="road ${n}" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    ${s}
  </svg>`}function gn([n,{emblem:e,sign:s}],o,a){let[[i,c],[d,v]]=[A.wide(o),A.tall(o)],y=a?.suggested===n;return l`<li .style=${`--wide-x: ${i}%; --wide-y: ${c}%; --x: ${d}%; --y: ${v}%`}>
    <a href=${$(n)} aria-current=${y?"step":w}>
      <span class="place-on-path">
        ${W(e)}<i class="sign" aria-hidden="true">${s}</i>${y?k():w}
      </span>
      <b>${m(n)}</b>${Z(a?.stars[n]??[0,0,0])}
    </a>
  </li>`}function tn(n){let e=Object.entries(x()),s=e.map(([i])=>!!n?.stars[i]?.every(Boolean)),o=n?.suggested??"first-steps",a=l`<a class="button" href="/?review=1">
    ${f("restart")}${G("{n} hand to try again","{n} hands to try again",n?.missed??0)}
  </a>`;return l`<section class="stage learning">
    <h2 class="unseen">${t("Learn")}</h2>
    <a class="button primary large go ${n?"":"concealed"}" href=${$(o)}>
      ${f("play")}${t("Next: {name}",{name:m(o)})}
    </a>
    <div class="journey">
      ${en("wide",s)}${en("tall",s)}
      <ol>
        ${e.map((i,c)=>gn(i,c,n))}
      </ol>
    </div>
    <div class="row">
      <button type="button" @click=${()=>Y([])}>${f("help")}${t("How to play")}</button>
      <a class="button" href=${C("/solve")}>${f("search")}${t("Solver")}</a>
      ${n?.missed?a:w}
    </div>
  </section>`}function sn(n){T(tn(null)),F(B(n),s=>s.type==="lessons"&&T(tn(s)))({type:"lessons"})}function Vn(n){let e=new URLSearchParams(location.search),s=z(e.get("lesson")),o=["1","2","3"].indexOf(e.get("stage")??"");s?rn(s,o<0?null:o,n):sn(n)}export{Vn as open};
