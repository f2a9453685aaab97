import{a as yn}from"./chunk-D5EBC4MJ.js";import{a as y,b as F,d as $n}from"./chunk-A7W75Z5K.js";import{a as wn}from"./chunk-BJLBIC47.js";import{b as cn}from"./chunk-O75R4XET.js";import"./chunk-EOVR3UBR.js";import"./chunk-ZV4N6GXE.js";import"./chunk-OYDJOWX3.js";import{a as A}from"./chunk-KOUXMONF.js";import{d as M}from"./chunk-PT4DCSN5.js";import"./chunk-2RUF4ESF.js";import{$ as q,$a as gn,B as sn,Ga as mn,Ha as un,J as l,K as tn,Ka as B,L as $,Oa as fn,Q as h,Qa as pn,T as e,V as E,Ya as dn,_a as hn,a as O,aa as an,ga as ln,h as V,i as U,j as Z,l as nn,ra as T,s as rn,t as on,wa as f,xa as v,y as D,z as en}from"./chunk-DK7CIT5L.js";function S(n){let[r,s,t]=[2,3,4].map(c=>e("{n} cards",{n:c})),a=[r,s,t];return{"first-steps":a,"3x8":[e("With the aim"),e("On your own"),e("Harder hands")],"pairs-to-10":[r,s,e("Take away")],"add-and-take":[r,s,e("Past 10")],"make-a-factor":[r,e("Add first"),e("Take away first")],"divide-by-half":a,"times-half":a,"two-negatives":a,squares:a,"two-n":a,"get-close":[e("Just under"),e("Just over"),t]}[n]??[e("With the aim"),e("On your own"),e("Mixed")]}var bn=(n,r)=>e("Stars: {n} of {total}",{n,total:r}),kn=n=>[0,1,2].map(r=>l`<i class=${r<n?"on":""} .style=${`--at: ${r}`}>${h("star")}</i>`),x=n=>l`<span class="stars" role="img" aria-label=${bn(n,3)}>${kn(n)}</span>`;function G(n){let r=n.reduce((s,t)=>s+t);return l`<span class="all-stars" role="img" aria-label=${bn(r,3*n.length)}>
    ${n.map(s=>l`<span class="stars">${kn(s)}</span>`)}
  </span>`}function vn({lesson:n,stars:r},s,t){let a=S(n).map((i,c)=>l`<button type="button" @click=${()=>t(c)}>${x(r[c])}${i}</button>`);return l`<section class="stage lesson-end">
    ${M()}
    <h2 class="title">${f(n)}</h2>
    <div class="row">${a}</div>
    <a class="button primary large go ${s?"":"concealed"}" href=${s?.href??"/learn"}>
      ${h("play")}${s?.label??e("Next")}
    </a>
    <a class="button" href="/learn">${e("All lessons")}</a>
  </section>`}var P=n=>({href:n&&n!==U(D())?`/?pack=${n}`:"/",label:n?e("Play “{pack}”",{pack:T(n)}):e("Practice")}),H=({suggested:n,stars:r,pack:s})=>r[n]?.every(Boolean)?P(s):{href:v(n),label:e("Next: {name}",{name:f(n)})};var I=5,K=2;function An(n,r,s){let{pack:t,idea:a}=y()[n],i=t?P(t):null,c={type:"start",mode:"lesson",lesson:n},g=new URLSearchParams(location.search),[_,k]=[g.has("ended"),g.has("fresh")],u=fn({opening:o=>({...c,stage:r,resume:!!o||_,fresh:k&&!o}),idle:()=>({hidesClock:!0,note:e("Shuffling…")}),scene:En,arrived:R},s),{game:p}=u,N=new yn(u,s,()=>p.state?.mode==="lesson"&&W(p.state));function R(o,m){r=o.earned===null?o.stage:null;let d=o.stage===K?"&ended=1":"",w=v(n)+(r===null?d:`&stage=${r+1}`);gn(o.is_finished?"/learn":w),o.is_finished&&!t&&Cn();let b=!(o.stage||o.marks.length||o.plays.length);if(!m)return b?N.start(n):W(o);o.rev!==m.rev&&N.stop(),o.earned===3&&m.earned===null&&wn(),o.status==="over"&&m.status==="playing"&&!sn(o,m)&&o.taught&&!o.is_finished&&u.playOut(o.taught),(o.rev!==m.rev||o.is_led!==m.is_led)&&W(o)}async function Cn(){i=null;let o=await on({type:"lessons"},s);i=o.type==="lessons"?H(o):P(null),u.draw()}function W({is_led:o,hint:m}){let[d]=o?m?.plays??[]:[];d&&requestAnimationFrame(()=>p.hint===m&&un(u,s,d))}let Y=o=>p.open({...c,lesson:n,stage:o,fresh:!0});function Un(o){let m={name:"undo-last",icon:"undo",label:e("Undo"),primary:!0};if(o.status==="playing")return o.is_led&&p.hint?.kind==="undo"?[{...m,keys:["Enter"],run:()=>u.input.apply(()=>p.undo())}]:void 0;let d=o.earned!==null,w=d?o.stage===K?e("Finish"):e("Next stage"):e("Next hand"),b=u.sending("next",{icon:"next",label:w,keys:["n","Enter"],once:!0}),L=()=>u.playOut(o.taught??""),j={name:"taught",icon:"play",label:e("The lesson's way"),keys:["w"],run:L},Q={name:"again",icon:"restart",label:e("Try again"),run:()=>Y(o.stage)};return!o.stars[o.stage]&&d?[{...b,keys:["n"]},{...Q,keys:["Enter"],primary:!0}]:[..._n(o)?[j]:[],{...b,primary:!0}]}function Dn(o){let m=_n(o),d={used:f(m??n),taught:f(n)};if(o.status==="playing"&&t)return o.stage===K?Mn(o):a;if(o.status==="playing")return mn(o.aim,p.position);if(o.earned!==null)return l`<b class="told">${Rn(o,o.earned)}</b>`;if(o.status==="over")return e("That is how it goes.");let w=n!=="first-steps"&&!t&&o.tricks?.[o.way??0],b=w?e("You used “{used}”.",{used:f(w)}):$;return l`<span>
      <b class="cheer">${e("Right!")}</b>
      ${m?e("You used “{used}”. The third star needs “{taught}”.",d):b}
    </span>`}function En(o){let m=()=>i&&hn(i.href);if(o.is_finished)return{page:vn(o,i,Y),shortcuts:[{name:"on",label:e("Next"),keys:["Enter"],run:m}]};let d=N.scene(n,["Enter","n"]),w={start:Gn(n,d?e("The idea"):S(n)[o.stage]),end:Hn(o),caption:o.earned===null&&!d?Fn(o):void 0,hidesClock:!0};if(d)return{...w,...d};let b=o.status==="playing",L=o.stars.map((Q,C)=>({name:`stage-${C}`,icon:"star",label:S(n)[C],rare:!0,disabled:C===o.stage&&o.earned===null,run:()=>Y(C)})),j={name:"idea",icon:"play",label:e("The idea"),run:()=>N.start(n)};return{...w,note:Dn(o),cover:o.earned===null||u.playback?void 0:x(o.earned),extra:o.status==="over"?dn(o,u):void 0,outcome:Un(o),actions:[u.hinting(!o.is_led),{...j,rare:Sn(o)||!b},u.sending("reveal",{icon:"flag",label:e("Give up"),keys:["g"],rare:!0,disabled:!b}),...L]}}}var Sn=({lesson:n,setup:r})=>n==="first-steps"||Z(r);function _n({asks_for:n,status:r,tricks:s,way:t}){let a=r==="solved"&&n&&s?.[t??0];return a&&a!==n?a:void 0}var Mn=({target:n})=>e("Use every card once, and make {target}.",{target:n??""});function Fn({lesson:n,asks_for:r}){if(!y()[n].pack)return n==="first-steps"?e("Use every card once, and make 24."):r?e("Make 24. Three stars need this trick."):e("Make 24, with any trick.")}function Gn(n,r){return l`<a class="button rules-button" href="/learn" title=${e("All lessons")}>
    ${h("previous")}
    <span class="goal"><b>${f(n)}</b><span class="level">${r}</span></span>
  </a>`}function Hn({marks:n,status:r}){let s=Math.min(I,n.length+(r==="playing"?1:0)),t=Array.from({length:I},(i,c)=>l`<i class=${n[c]??""}></i>`),a=e("Hand {n} of {total}",{n:s,total:I});return l`<span class="stage-marks" role="img" aria-label=${a}>${t}</span>`}function Rn(n,r){let s=n.asks_for;return r?Sn(n)?r===3?e("All five, right first time!"):e("Good! Fewer slips and hints earn more stars."):r===1?e("A star! Three on your own earn two."):r===3?e("All five, on your own!"):s?e("Two stars! All five on your own with “{taught}” earn three.",{taught:f(s)}):e("Two stars! All five on your own earn three."):e("Solve three of the five for a star.")}function Nn(n,r){let s=Object.keys(O).map(t=>{let[a,...i]=F(t),c=i.length?E("{n} lesson","{n} lessons",1+i.length):l`${f(a)}${G(n.stars[a]??[0,0,0])}`,g=()=>{an(),t!==n.pack&&r(t)};return l`<button type="button" aria-current=${t===n.pack||$} @click=${g}>
      ${A(O[t].sample.slice(-2),void 0,t)}<span><b>${T(t)}</b>${c}</span>
    </button>`});q(e("Lessons for every pack"),l`<p class="soft">${e("Choosing one changes your pack. Your stars stay.")}</p>
      <div class="learn-choices">${s}</div>`)}function On(){let n=nn.map(r=>l`<a class="button" href="/?trick=${r}"
        >${A(y()[r].emblem)}<b>${f(r)}</b></a
      >`);q(e("Practise a trick"),l`<div class="learn-choices">${n}</div>`)}var X=4,J={wide:(n,r)=>[r>X?7+n*10.75:17+n*22,n%2?64:34],tall:(n,r)=>{let[s,t,a,i,c]=r>X?[3,18,32,11,33]:[2,25,50,19,50],g=Math.floor(n/s);return[t+a*(g%2?s-1-n%s:n%s),i+c*g]}};function Wn([n,r],[s,t]){let a=n>50?22:-22,[i,c]=n===s?[n+a,s+a]:[n+.6*(s-n),s-.6*(s-n)];return`M${n} ${r}C${i} ${r} ${c} ${t} ${s} ${t}`}function Tn(n,r){let s=r.map((a,i)=>J[n](i,r.length)),t=r.slice(0,-1).map(({isDone:a},i)=>tn`<path class=${a?"walked":""} d=${Wn(s[i],s[i+1])} />`);return l`<svg class="road ${n}" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    ${t}
  </svg>`}function z(n,r){let s=n.map(({href:t,name:a,picture:i,sign:c,stars:g,isUnderWay:_},k)=>{let[[u,p],[N,R]]=[J.wide(k,n.length),J.tall(k,n.length)];return l`<li .style=${`--wide-x: ${u}%; --wide-y: ${p}%; --x: ${N}%; --y: ${R}%`}>
      <a href=${t} aria-current=${k===r?"step":$}>
        <span class="place-on-path">
          ${i}<i class="sign" aria-hidden="true">${c}</i>${k===r?M():$}
          ${_?l`<small class="go-on">${e("Go on")}</small>`:$}
        </span>
        <b>${a}</b>${g}
      </a>
    </li>`});return l`<div class="journey ${n.length>X?"":"short"}">
    ${Tn("wide",n)}${Tn("tall",n)}
    <ol>
      ${s}
    </ol>
  </div>`}var Pn=[0,0,0];function Yn(n,r){let s=n.map(t=>{let[{emblem:a,sign:i},c]=[y()[t],r?.stars[t]??Pn];return{href:v(t),name:f(t),picture:A(a),sign:i,stars:G(c),isDone:c.every(Boolean),isUnderWay:r?.under_way.includes(t)}});return z(s,r?n.indexOf(r.suggested):-1)}function jn(n,r,s){let[{emblem:t,counts:a=[]},i]=[y()[n],s?.stars[n]??Pn],c=S(n).map((u,p)=>({href:`${v(n)}&stage=${p+1}&fresh=1`,name:u,picture:A([...Array(a[p]-t.length).fill(null),...t],void 0,r),sign:p+1,stars:x(i[p]),isDone:i[p]>0})),{href:g,label:_}=P(r),k={href:g,name:_,picture:A(O[r].sample.slice(-2),void 0,r),sign:h("play")};return z([...c,k],s?[...i,0].indexOf(0):-1)}function xn(n,r){let s=n?n.pack:U(D()),t=F(s),a=y()[t[0]].pack,i=n?H(n):{href:v(t[0]),label:f(t[0])},c=l`<a class="button" href="/?review=1">
    ${h("restart")}${E("{n} hand to try again","{n} hands to try again",n?.missed??0)}
  </a>`,g=l`<button type="button" @click=${On}>
    ${h("play")}${e("Practise a trick")}
  </button>`,_=l`<a class="button" href=${pn("/solve")}>${h("search")}${e("Solver")}</a>`;return l`<section class="stage learning">
    <h2 class="unseen">${e("Learn")}</h2>
    <a class="button primary large go ${n?"":"concealed"}" href=${i.href}
      >${h("play")}${i.label}</a
    >
    ${a?l`<p class="idea"><b>${T(a)}</b>${y()[t[0]].idea}</p>`:$}
    ${a?jn(t[0],a,n):Yn(t,n)}
    <div class="row">
      <button type="button" data-action="packs" @click=${()=>n&&Nn(n,r)}>
        ${h("sliders")}${e("Other packs")}
      </button>
      ${a?$:g}
      <button type="button" @click=${()=>cn([])}>${h("help")}${e("How to play")}</button>
      ${a&&O[a].is_for_infants?$:_} ${n?.missed?c:$}
    </div>
  </section>`}function Ln(n){let r=rn(ln(n),t=>t.type==="lessons"&&B(xn(t,s)));async function s(t){await en(V(t)),n.aborted||r({type:"lessons"})}B(xn(null,s)),r({type:"lessons"})}function fo(n){let r=new URLSearchParams(location.search),s=$n(r.get("lesson")),t=["1","2","3"].indexOf(r.get("stage")??"");s?An(s,t<0?null:t,n):Ln(n)}export{fo as open};
