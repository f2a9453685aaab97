import{a as yn}from"./chunk-UIRQTS57.js";import{a as $,b as F,d as $n}from"./chunk-HXVSTX3Q.js";import{a as wn}from"./chunk-62WSMKAP.js";import{b as cn}from"./chunk-BVDSRFQW.js";import"./chunk-M5QUKJIP.js";import"./chunk-I7GTZPZW.js";import"./chunk-IDZ3NJ5E.js";import{a as A}from"./chunk-46R5OIE3.js";import"./chunk-Q5Y5VU7N.js";import{d as M}from"./chunk-XTE6XABT.js";import{B as sn,Ba as f,Ca as v,J as l,K as tn,L as g,Oa as mn,Pa as un,Q as d,Sa as B,V as e,Wa as fn,X as E,Ya as pn,a as O,ba as q,ca as an,eb as dn,gb as hn,h as V,hb as gn,i as U,j as Z,ka as ln,l as nn,s as rn,t as on,va as T,y as D,z as en}from"./chunk-3MBM7TFR.js";function S(n){let[r,s,t]=[2,3,4].map(c=>e("{n} cards",{n:c})),a=[r,s,t];return{"first-steps":a,"3x8":[e("With the aim"),e("On your own"),e("Harder hands")],"pairs-to-10":[r,s,e("Take away")],"add-and-take":[r,s,e("Past 10")],"make-a-factor":[r,e("Add first"),e("Take away first")],"divide-by-half":a,"times-half":a,"two-negatives":a,squares:a,"two-n":a,"get-close":[e("Just under"),e("Just over"),t]}[n]??[e("With the aim"),e("On your own"),e("Mixed")]}var bn=(n,r)=>e("Stars: {n} of {total}",{n,total:r}),kn=n=>[0,1,2].map(r=>l`<i class=${r<n?"on":""} .style=${`--at: ${r}`}>${d("star")}</i>`),x=n=>l`<span class="stars" role="img" aria-label=${bn(n,3)}>${kn(n)}</span>`;function G(n){let r=n.reduce((s,t)=>s+t);return l`<span class="all-stars" role="img" aria-label=${bn(r,3*n.length)}>
    ${n.map(s=>l`<span class="stars">${kn(s)}</span>`)}
  </span>`}function vn({lesson:n,stars:r},s,t){let a=S(n).map((i,c)=>l`<button type="button" @click=${()=>t(c)}>${x(r[c])}${i}</button>`);return l`<section class="stage lesson-end">
    ${M()}
    <h2 class="title">${f(n)}</h2>
    <div class="row">${a}</div>
    <a class="button primary large go ${s?"":"concealed"}" href=${s?.href??"/learn"}>
      ${d("play")}${s?.label??e("Next")}
    </a>
    <a class="button" href="/learn">${e("All lessons")}</a>
  </section>`}var P=n=>({href:n&&n!==U(D())?`/?pack=${n}`:"/",label:n?e("Play “{pack}”",{pack:T(n)}):e("Practice")}),H=({suggested:n,stars:r,pack:s})=>r[n]?.every(Boolean)?P(s):{href:v(n),label:e("Next: {name}",{name:f(n)})};var I=5,K=2;function An(n,r,s){let{pack:t,idea:a}=$()[n],i=t?P(t):null,c={type:"start",mode:"lesson",lesson:n},h=new URLSearchParams(location.search),[_,k]=[h.has("ended"),h.has("fresh")],m=fn({opening:o=>({...c,stage:r,resume:!!o||_,fresh:k&&!o}),idle:()=>({hidesClock:!0,note:e("Shuffling…")}),scene:En,arrived:R},s),{game:y}=m,N=new yn(m,s,()=>y.state?.mode==="lesson"&&W(y.state));function R(o,u){r=o.earned===null?o.stage:null;let p=o.stage===K?"&ended=1":"",w=v(n)+(r===null?p:`&stage=${r+1}`);gn(o.is_finished?"/learn":w),o.is_finished&&!t&&Cn();let b=!(o.stage||o.marks.length||o.plays.length);if(!u)return b?N.start(n):W(o);o.rev!==u.rev&&N.stop(),o.earned===3&&u.earned===null&&wn(),o.status==="over"&&u.status==="playing"&&!sn(o,u)&&o.taught&&!o.is_finished&&m.playOut(o.taught),(o.rev!==u.rev||o.is_led!==u.is_led)&&W(o)}async function Cn(){i=null;let o=await on({type:"lessons"},s);i=o.type==="lessons"?H(o):P(null),m.draw()}function W({is_led:o,hint:u}){let[p]=o?u?.plays??[]:[];p&&requestAnimationFrame(()=>y.hint===u&&un(m,s,p))}let Y=o=>y.open({...c,lesson:n,stage:o,fresh:!0});function Un(o){let u={name:"undo-last",icon:"undo",label:e("Undo"),primary:!0};if(o.status==="playing")return o.is_led&&y.hint?.kind==="undo"?[{...u,keys:["Enter"],run:()=>m.input.apply(()=>y.undo())}]:void 0;let p=o.earned!==null,w=p?o.stage===K?e("Finish"):e("Next stage"):e("Next hand"),b=m.sending("next",{icon:"next",label:w,keys:["n","Enter"],once:!0}),L=()=>m.playOut(o.taught??""),j={name:"taught",icon:"play",label:e("The lesson's way"),keys:["w"],run:L},Q={name:"again",icon:"restart",label:e("Try again"),run:()=>Y(o.stage)};return!o.stars[o.stage]&&p?[{...b,keys:["n"]},{...Q,keys:["Enter"],primary:!0}]:[..._n(o)?[j]:[],{...b,primary:!0}]}function Dn(o){let u=_n(o),p={used:f(u??n),taught:f(n)};if(o.status==="playing"&&t)return o.stage===K?Mn(o):a;if(o.status==="playing")return mn(o.aim,y.position);if(o.earned!==null)return l`<b class="told">${Rn(o,o.earned)}</b>`;if(o.status==="over")return e("That is how it goes.");let w=n!=="first-steps"&&!t&&o.tricks?.[o.way??0],b=w?e("You used “{used}”.",{used:f(w)}):g;return l`<span>
      <b class="cheer">${e("Right!")}</b>
      ${u?e("You used “{used}”. The third star needs “{taught}”.",p):b}
    </span>`}function En(o){let u=()=>i&&hn(i.href);if(o.is_finished)return{page:vn(o,i,Y),shortcuts:[{name:"on",label:e("Next"),keys:["Enter"],run:u}]};let p=N.scene(n,["Enter","n"]),w={start:Gn(n,p?e("The idea"):S(n)[o.stage]),end:Hn(o),caption:o.earned===null&&!p?Fn(o):void 0,hidesClock:!0};if(p)return{...w,...p};let b=o.status==="playing",L=o.stars.map((Q,C)=>({name:`stage-${C}`,icon:"star",label:S(n)[C],rare:!0,disabled:C===o.stage&&o.earned===null,run:()=>Y(C)})),j={name:"idea",icon:"play",label:e("The idea"),run:()=>N.start(n)};return{...w,note:Dn(o),cover:o.earned===null||m.playback?void 0:x(o.earned),extra:o.status==="over"?dn(o,m):void 0,outcome:Un(o),actions:[m.hinting(!o.is_led),{...j,rare:Sn(o)||!b},m.sending("reveal",{icon:"flag",label:e("Give up"),keys:["g"],rare:!0,disabled:!b}),...L]}}}var Sn=({lesson:n,setup:r})=>n==="first-steps"||Z(r);function _n({asks_for:n,status:r,tricks:s,way:t}){let a=r==="solved"&&n&&s?.[t??0];return a&&a!==n?a:void 0}var Mn=({target:n})=>e("Use every card once, and make {target}.",{target:n??""});function Fn({lesson:n,asks_for:r}){if(!$()[n].pack)return n==="first-steps"?e("Use every card once, and make 24."):r?e("Make 24. Three stars need this trick."):e("Make 24, with any trick.")}function Gn(n,r){return l`<a class="button rules-button" href="/learn" title=${e("All lessons")}>
    ${d("previous")}
    <span class="goal"><b>${f(n)}</b><span class="level">${r}</span></span>
  </a>`}function Hn({marks:n,status:r}){let s=Math.min(I,n.length+(r==="playing"?1:0)),t=Array.from({length:I},(i,c)=>l`<i class=${n[c]??""}></i>`),a=e("Hand {n} of {total}",{n:s,total:I});return l`<span class="stage-marks" role="img" aria-label=${a}>${t}</span>`}function Rn(n,r){let s=n.asks_for;return r?Sn(n)?r===3?e("All five, right first time!"):e("Good! Fewer slips and hints earn more stars."):r===1?e("A star! Three on your own earn two."):r===3?e("All five, on your own!"):s?e("Two stars! All five on your own with “{taught}” earn three.",{taught:f(s)}):e("Two stars! All five on your own earn three."):e("Solve three of the five for a star.")}function Nn(n,r){let s=Object.keys(O).map(t=>{let[a,...i]=F(t),c=i.length?E("{n} lesson","{n} lessons",1+i.length):l`${f(a)}${G(n.stars[a]??[0,0,0])}`,h=()=>{an(),t!==n.pack&&r(t)};return l`<button type="button" aria-current=${t===n.pack||g} @click=${h}>
      ${A(O[t].sample.slice(-2),void 0,t)}<span><b>${T(t)}</b>${c}</span>
    </button>`});q(e("Lessons for every pack"),l`<p class="soft">${e("Choosing one changes your pack. Your stars stay.")}</p>
      <div class="learn-choices">${s}</div>`)}function On(){let n=nn.map(r=>l`<a class="button" href="/?trick=${r}"
        >${A($()[r].emblem)}<b>${f(r)}</b></a
      >`);q(e("Practise a trick"),l`<div class="learn-choices">${n}</div>`)}var X=4,J={wide:(n,r)=>[r>X?7+n*10.75:17+n*22,n%2?64:34],tall:(n,r)=>{let[s,t,a,i,c]=r>X?[3,18,32,11,33]:[2,25,50,19,50],h=Math.floor(n/s);return[t+a*(h%2?s-1-n%s:n%s),i+c*h]}};function Wn([n,r],[s,t]){let a=n>50?22:-22,[i,c]=n===s?[n+a,s+a]:[n+.6*(s-n),s-.6*(s-n)];return`M${n} ${r}C${i} ${r} ${c} ${t} ${s} ${t}`}function Tn(n,r){let s=r.map((a,i)=>J[n](i,r.length)),t=r.slice(0,-1).map(({isDone:a},i)=>tn`<path class=${a?"walked":""} d=${Wn(s[i],s[i+1])} />`);return l`<svg class="road ${n}" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    ${t}
  </svg>`}function z(n,r){let s=n.map(({href:t,name:a,picture:i,sign:c,stars:h,isUnderWay:_},k)=>{let[[m,y],[N,R]]=[J.wide(k,n.length),J.tall(k,n.length)];return l`<li .style=${`--wide-x: ${m}%; --wide-y: ${y}%; --x: ${N}%; --y: ${R}%`}>
      <a href=${t} aria-current=${k===r?"step":g}>
        <span class="place-on-path">
          ${i}<i class="sign" aria-hidden="true">${c}</i>${k===r?M():g}
          ${_?l`<small class="go-on">${e("Go on")}</small>`:g}
        </span>
        <b>${a}</b>${h}
      </a>
    </li>`});return l`<div class="journey ${n.length>X?"":"short"}">
    ${Tn("wide",n)}${Tn("tall",n)}
    <ol>
      ${s}
    </ol>
  </div>`}var Pn=[0,0,0];function Yn(n,r){let s=n.map(t=>{let[{emblem:a,sign:i},c]=[$()[t],r?.stars[t]??Pn];return{href:v(t),name:f(t),picture:A(a),sign:i,stars:G(c),isDone:c.every(Boolean),isUnderWay:r?.under_way.includes(t)}});return z(s,r?n.indexOf(r.suggested):-1)}function jn(n,r,s){let[{emblem:t,counts:a=[]},i]=[$()[n],s?.stars[n]??Pn],c=S(n).map((k,m)=>({href:`${v(n)}&stage=${m+1}&fresh=1`,name:k,picture:A([...Array(a[m]-t.length).fill(null),...t],void 0,r),sign:m+1,stars:x(i[m]),isDone:i[m]>0})),{href:h}=P(r),_={href:h,name:e("Play"),picture:A(O[r].sample.slice(-2),void 0,r),sign:d("play")};return z([...c,_],s?[...i,0].indexOf(0):-1)}function xn(n,r){let s=n?n.pack:U(D()),t=F(s),a=$()[t[0]].pack,i=n?H(n):{href:v(t[0]),label:f(t[0])},c=l`<a class="button" href="/?review=1">
    ${d("restart")}${E("{n} hand to try again","{n} hands to try again",n?.missed??0)}
  </a>`,h=l`<button type="button" @click=${On}>
    ${d("play")}${e("Practise a trick")}
  </button>`,_=l`<a class="button" href=${pn("/solve")}>${d("search")}${e("Solver")}</a>`;return l`<section class="stage learning">
    <h2 class="unseen">${e("Learn")}</h2>
    <a class="button primary large go ${n?"":"concealed"}" href=${i.href}
      >${d("play")}${i.label}</a
    >
    ${a?l`<p class="idea"><b>${T(a)}</b>${$()[t[0]].idea}</p>`:g}
    ${a?jn(t[0],a,n):Yn(t,n)}
    <div class="row">
      <button type="button" data-action="packs" @click=${()=>n&&Nn(n,r)}>
        ${d("sliders")}${e("Other packs")}
      </button>
      ${a?g:h}
      <button type="button" @click=${()=>cn([])}>${d("help")}${e("How to play")}</button>
      ${a&&O[a].is_for_infants?g:_} ${n?.missed?c:g}
    </div>
  </section>`}function Ln(n){let r=rn(ln(n),t=>t.type==="lessons"&&B(xn(t,s)));async function s(t){await en(V(t)),n.aborted||r({type:"lessons"})}B(xn(null,s)),r({type:"lessons"})}function fo(n){let r=new URLSearchParams(location.search),s=$n(r.get("lesson")),t=["1","2","3"].indexOf(r.get("stage")??"");s?An(s,t<0?null:t,n):Ln(n)}export{fo as open};
