import{a as J}from"./chunk-DAKIK2IL.js";import{a as x,b as z}from"./chunk-WSP6P66T.js";import{a as K}from"./chunk-DYMPCPZT.js";import{a as W}from"./chunk-EKZTRZHR.js";import{d as k}from"./chunk-6RXATLQP.js";import{Aa as R,B as G,Ea as X,Ha as q,Ia as I,a as H,aa as Y,ba as f,ca as $,ma as j,pa as B,q as l,qa as S,r as U,s as w,ua as D,va as F,w as m,xa as C,z as t}from"./chunk-QG54W4TZ.js";var Q=(n,r)=>t("Stars: {n} of {total}",{n,total:r}),V=n=>[0,1,2].map(r=>l`<i class=${r<n?"on":""} .style=${`--at: ${r}`}>${m("star")}</i>`),L=n=>l`<span class="stars" role="img" aria-label=${Q(n,3)}>${V(n)}</span>`;function Z(n){let r=n.reduce((s,o)=>s+o);return l`<span class="all-stars" role="img" aria-label=${Q(r,3*n.length)}>
    ${n.map(s=>l`<span class="stars">${V(s)}</span>`)}
  </span>`}var O=5,cn=2;function M(n,r){return n==="first-steps"?t("{n} cards",{n:r+2}):[t("With the aim"),t("On your own"),n==="3x8"?t("Harder hands"):t("Mixed")][r]}function en(n,r,s){let o=n==="first-steps",a={type:"start",mode:"lesson",lesson:n},i=D({opening:e=>({...a,stage:r,resume:!!e}),idle:()=>({hidesClock:!0,note:t("Shuffling…")}),scene:ln,arrived:v},s),{game:c}=i,d=new J(i,s,()=>c.state?.mode==="lesson"&&y(c.state));function v(e,u){({lesson:n}=e),r=e.earned===null?e.stage:null;let p=$(n)+(r===null?"":`&stage=${r+1}`);I(e.is_finished?"/learn":p);let h=!(e.stage||e.marks.length||e.plays.length);if(!u)return h?d.start(n):y(e);e.rev!==u.rev&&d.stop(),e.earned===3&&u.earned===null&&K(),e.status==="over"&&u.status==="playing"&&!H(e,u)&&e.taught&&!e.is_finished&&i.playOut(e.taught),(e.rev!==u.rev||e.is_led!==u.is_led)&&y(e)}function y({is_led:e,hint:u}){let[p]=e?u?.plays??[]:[];p&&requestAnimationFrame(()=>c.hint===u&&R(i,s,p))}let _=e=>c.open({...a,lesson:n,stage:e});function on(e){let u={name:"undo-last",icon:"undo",label:t("Undo"),primary:!0};if(e.status==="playing")return e.is_led&&c.hint?.kind==="undo"?[{...u,keys:["Enter"],run:()=>i.input.apply(()=>c.undo())}]:void 0;let p=e.earned!==null,h=p?e.stage===cn?t("Finish"):t("Next stage"):t("Next hand"),g=i.sending("next",{icon:"next",label:h,keys:["n","Enter"],once:!0}),T=()=>i.playOut(e.taught??""),N={name:"taught",icon:"play",label:t("The lesson's way"),keys:["w"],run:T},E={name:"again",icon:"restart",label:t("Try again"),run:()=>_(e.stage)};return!e.stars[e.stage]&&p?[{...g,keys:["n"]},{...E,keys:["Enter"],primary:!0}]:[...nn(e)?[N]:[],{...g,primary:!0}]}function an(e){let u=nn(e),p={used:f(u??n),taught:f(n)};if(e.status==="playing")return j(e.aim,c.position);if(e.earned!==null)return l`<b class="told">${mn(e,e.earned)}</b>`;if(e.status==="over")return t("That is how it goes.");let h=n!=="first-steps"&&e.tricks?.[e.way??0],g=h?t("You used “{used}”.",{used:f(h)}):w;return l`<span>
      <b class="cheer">${t("Right!")}</b>
      ${u?t("You used “{used}”. The third star needs “{taught}”.",p):g}
    </span>`}function ln(e){let u=()=>q(P(n)?$(P(n)):"/");if(e.is_finished)return{page:fn(e,_),shortcuts:[{name:"on",label:t("Next"),keys:["Enter"],run:u}]};let p=d.scene(n,["Enter","n"]),h={start:pn(n,p?t("The idea"):M(n,e.stage)),end:dn(e),caption:e.earned===null?un(e):void 0,hidesClock:!0};if(p)return{...h,...p};let g=e.status==="playing",T=e.stars.map((E,b)=>({name:`stage-${b}`,icon:"star",label:M(n,b),rare:!0,disabled:b===e.stage&&e.earned===null,run:()=>_(b)})),N={name:"idea",icon:"play",label:t("The idea"),run:()=>d.start(n)};return{...h,note:an(e),cover:e.earned===null||i.playback?void 0:L(e.earned),extra:e.status==="over"?X(e,i):void 0,outcome:on(e),actions:[i.hinting(!e.is_led),{...N,rare:o||!g},i.sending("reveal",{icon:"flag",label:t("Give up"),keys:["g"],rare:!0,disabled:!g}),...T]}}}function P(n){let r=Object.keys(x());return r[r.indexOf(n)+1]}function nn({asks_for:n,status:r,tricks:s,way:o}){let a=r==="solved"&&n&&s?.[o??0];return a&&a!==n?a:void 0}function un({lesson:n,asks_for:r}){return n==="first-steps"?t("Use every card once, and make 24."):r?t("Make 24. Three stars need this trick."):t("Make 24, with any trick.")}function pn(n,r){return l`<a class="button rules-button" href="/learn" title=${t("All lessons")}>
    ${m("previous")}
    <span class="goal"><b>${f(n)}</b><span class="level">${r}</span></span>
  </a>`}function dn({marks:n,status:r}){let s=Math.min(O,n.length+(r==="playing"?1:0)),o=Array.from({length:O},(i,c)=>l`<i class=${n[c]??""}></i>`),a=t("Hand {n} of {total}",{n:s,total:O});return l`<span class="stage-marks" role="img" aria-label=${a}>${o}</span>`}function mn({lesson:n,asks_for:r},s){return s?n==="first-steps"?s===3?t("All five, right first time!"):t("Good! Fewer slips and hints earn more stars."):s===1?t("A star! Three on your own earn two."):s===3?t("All five, on your own!"):r?t("Two stars! All five on your own with “{taught}” earn three.",{taught:f(r)}):t("Two stars! All five on your own earn three."):t("Solve three of the five for a star.")}function fn({lesson:n,stars:r},s){let o=P(n),a=r.map((c,d)=>l`<button type="button" @click=${()=>s(d)}>
        ${L(c)}${M(n,d)}
      </button>`),i=o?l`<a class="button primary large go" href=${$(o)}>
        ${m("next")}${t("Next: {name}",{name:f(o)})}
      </a>`:l`<a class="button primary large go" href="/">${m("play")}${t("Practice")}</a>`;return l`<section class="stage lesson-end">
    ${k()}
    <h2 class="title">${f(n)}</h2>
    <div class="row">${a}</div>
    ${i}
    <a class="button" href="/learn">${t("All lessons")}</a>
  </section>`}var A={wide:n=>[7+n*10.75,n%2?64:34],tall:n=>{let r=Math.floor(n/3);return[18+32*(r%2?2-n%3:n%3),11+33*r]}};function hn(n,r){let[[s,o],[a,i]]=[A[n](r-1),A[n](r)],c=s>50?22:-22,[d,v]=s===a?[s+c,a+c]:[s+.6*(a-s),a-.6*(a-s)];return`M${s} ${o}C${d} ${o} ${v} ${i} ${a} ${i}`}function rn(n,r){let s=r.slice(0,-1).map((o,a)=>U`<path class=${o?"walked":""} d=${hn(n,a+1)} />`);return l`<svg class="road ${n}" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    ${s}
  </svg>`}function gn([n,{emblem:r,sign:s}],o,a){let[[i,c],[d,v]]=[A.wide(o),A.tall(o)],y=a?.suggested===n;return l`<li .style=${`--wide-x: ${i}%; --wide-y: ${c}%; --x: ${d}%; --y: ${v}%`}>
    <a href=${$(n)} aria-current=${y?"step":w}>
      <span class="place-on-path">
        ${W(r)}<i class="sign" aria-hidden="true">${s}</i>${y?k():w}
      </span>
      <b>${f(n)}</b>${Z(a?.stars[n]??[0,0,0])}
    </a>
  </li>`}function tn(n){let r=Object.entries(x()),s=r.map(([i])=>!!n?.stars[i]?.every(Boolean)),o=n?.suggested??"first-steps",a=l`<a class="button" href="/?review=1">
    ${m("restart")}${G("{n} hand to try again","{n} hands to try again",n?.missed??0)}
  </a>`;return l`<section class="stage learning">
    <h2 class="unseen">${t("Learn")}</h2>
    <a class="button primary large go ${n?"":"concealed"}" href=${$(o)}>
      ${m("play")}${t("Next: {name}",{name:f(o)})}
    </a>
    <div class="journey">
      ${rn("wide",s)}${rn("tall",s)}
      <ol>
        ${r.map((i,c)=>gn(i,c,n))}
      </ol>
    </div>
    <div class="row">
      <button type="button" @click=${()=>Y([])}>${m("help")}${t("How to play")}</button>
      <a class="button" href=${C("/solve")}>${m("search")}${t("Solver")}</a>
      ${n?.missed?a:w}
    </div>
  </section>`}function sn(n){S(tn(null)),F(B(n),s=>s.type==="lessons"&&S(tn(s)))({type:"lessons"})}function Vn(n){let r=new URLSearchParams(location.search),s=z(r.get("lesson")),o=["1","2","3"].indexOf(r.get("stage")??"");s?en(s,o<0?null:o,n):sn(n)}export{Vn as open};
