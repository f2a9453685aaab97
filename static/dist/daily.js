import{b as S}from"./chunk-BK7ZRW7H.js";import{a as D}from"./chunk-IX7M4RCQ.js";import{b as F,d as L}from"./chunk-TO2NVDLH.js";import"./chunk-EQS6HHYM.js";import{a as _}from"./chunk-BIB72IMB.js";import{a as x}from"./chunk-CLASTTTE.js";import"./chunk-N6UNMXXK.js";import"./chunk-6OI2CU2Q.js";import{a as b}from"./chunk-6C7CBEFU.js";import"./chunk-I45MNW7R.js";import"./chunk-RDOZCMQR.js";import{$ as f,J as i,L as m,Q as p,Sa as v,V as s,Va as k,X as h,ab as w,za as y}from"./chunk-O5YUUBZY.js";var d=5,$=e=>({type:"start",mode:"daily",look:e,utc_offset_minutes:-new Date().getTimezoneOffset()});function U(e){let o=null,t=k({opening:()=>$(!0),keepsAwake:({status:n})=>n==="playing",scene:c,arrived:(n,l)=>{l?.status==="playing"&&n.status==="over"&&n.solved===d&&x(),n.status==="over"&&S(e,u=>{o=u,t.draw()})},idle:()=>({page:v()})},e),r=y(()=>t.game.send({type:"skip"})),a=()=>!document.hidden&&t.game.state?.status!=="playing"&&t.game.open($(!0));document.addEventListener("visibilitychange",a,{signal:e});function c(n){let l=()=>t.game.open($(!1));if(n.status==="over")return{page:q(n,o)};if(n.status==="waiting"){let u=s("Five hands from easy to expert, the same for everyone today. One try, and the clock does not stop.");return{page:i`<section class="stage">
        ${b([null,null,null,null,5],"calendar")} ${T(n)}
        <p class="lead">${u}</p>
        <button type="button" class="primary large go" @click=${l}>${s("Start")}</button>
        ${t.remark??m}
      </section>`,shortcuts:[{name:"start",label:s("Start"),keys:["Enter"],run:l}]}}return{start:w(n),end:i`<span class="chip">${n.marks.length+1} / ${d}</span>`,note:A(n),actions:[{name:"skip",icon:"next",label:s("Skip"),keys:["n"],once:!0,disabled:!t.game.isPlayable,run:r}]}}}function T({day:e}){let o=new Date(`${e}T12:00`).toLocaleDateString(document.documentElement.lang,{dateStyle:"full"});return i`<div>
    <h2 class="title">${s("Daily five")}</h2>
    <p class="soft">${o}</p>
  </div>`}function E(e){return i`<p class="ribbon" .style=${e?"":"visibility: hidden"}>
    ${p("flame")}${h("{n} day in a row","{n} days in a row",e)}
  </p>`}function A({marks:e,solved:o}){let t=Array.from({length:d},(r,a)=>a in e?i`<i class=${e[a]?"hit":"miss"}>${p(e[a]?"check":"close")}</i>`:i`<i></i>`);return i`<span class="marks" role="img" aria-label=${s("Solved: {n}",{n:o})}>${t}</span>`}function j({day:e,marks:o,solved:t,clock:r},a){let c=o.map(g=>g?"🟩":"⬜").join(""),n=a>1?` · 🔥${a}`:"",l=`${s("Twenty-Four")} · ${s("Daily five")} · ${e}`,u=`${c} ${t}/${d} · ${f(r.elapsed_ms)}${n}`;return[l,u,`${location.origin}/daily`].join(`
`)}function O({players:e,ahead_of:o}){return 2*o>=e-1?s("Ahead of {n} of the {total} others who finished today.",{n:o,total:e-1}):s("{n} players have finished today, and you are one of them.",{n:e})}function q(e,o){let{standing:t,streak:r=0}=o??{},a=n=>_(j(e,r),n),c=F(`${e.solved}/${d}`,f(e.clock.elapsed_ms));return i`<section class="stage">
    <div class="result">
      <div class="stage">
        ${T(e)} ${c} ${A(e)}${E(r)}
        ${t?i`<p class="lead">${O(t)}</p>`:m}
        <button type="button" class="primary large go" @click=${a}>${s("Copy result")}</button>
        <p class="soft">${s("Five new hands come at midnight.")}</p>
      </div>
      <div class="panel stack">${L(e.hands)}${D(e.hands)}</div>
    </div>
  </section>`}export{U as open};
