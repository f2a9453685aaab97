import{a as S,b as x,d as D}from"./chunk-2WWJDQMG.js";import{a as _}from"./chunk-6DJUPP7O.js";import{a as w}from"./chunk-26VVFPOC.js";import"./chunk-KCGOKQTQ.js";import{O as y,fa as h,ga as k,ma as v,n as s,p,ra as b,s as u,u as o,w as g,z as d}from"./chunk-ZF7GXBGV.js";var c=5,$=e=>({type:"start",mode:"daily",look:e,utc_offset_minutes:-new Date().getTimezoneOffset()});function K(e){let t=k({opening:()=>$(!0),keepsAwake:({status:n})=>n==="playing",scene:r,arrived:(n,l)=>{l?.status==="playing"&&n.status==="over"&&n.solved===c&&_()},idle:()=>({page:h()})},e),a=y(()=>t.game.send({type:"skip"})),i=()=>!document.hidden&&t.game.state?.status!=="playing"&&t.game.open($(!0));document.addEventListener("visibilitychange",i,{signal:e});function r(n){let l=()=>t.game.open($(!1));if(n.status==="over")return{page:j(n)};if(n.status==="waiting"){let m=o("Five hands from easy to expert, the same for everyone today. One try, and the clock does not stop.");return{page:s`<section class="stage">
        ${w([null,null,null,null,5],"calendar")} ${T(n)}
        <p class="lead">${m}</p>
        ${F(n)}
        <button type="button" class="primary large go" @click=${l}>${o("Start")}</button>
        ${t.remark??p}
      </section>`,shortcuts:[{name:"start",label:o("Start"),keys:["Enter"],run:l}]}}return{start:v(n),end:s`<span class="chip">${n.marks.length+1} / ${c}</span>`,note:L(n),actions:[{name:"skip",icon:"next",label:o("Skip"),keys:["n"],once:!0,disabled:!t.game.isPlayable,run:a}]}}}function T({day:e}){let t=new Date(`${e}T12:00`).toLocaleDateString(document.documentElement.lang,{dateStyle:"full"});return s`<div>
    <h2 class="title">${o("Daily five")}</h2>
    <p class="soft">${t}</p>
  </div>`}function F({streak:e}){return e?s`<p class="ribbon">${u("flame")}${g("{n} day in a row","{n} days in a row",e)}</p>`:p}function L({marks:e,solved:t}){let a=Array.from({length:c},(i,r)=>r in e?s`<i class=${e[r]?"hit":"miss"}>${u(e[r]?"check":"close")}</i>`:s`<i></i>`);return s`<span class="marks" role="img" aria-label=${o("Solved: {n}",{n:t})}>${a}</span>`}function E({day:e,marks:t,solved:a,clock:i,streak:r}){let n=t.map(A=>A?"🟩":"⬜").join(""),l=r>1?` · 🔥${r}`:"",m=`${o("Twenty-Four")} · ${o("Daily five")} · ${e}`,f=`${n} ${a}/${c} · ${d(i.elapsed_ms)}${l}`;return[m,f,`${location.origin}/daily`].join(`
`)}function j(e){let t=i=>b(E(e),i),a=x(`${e.solved}/${c}`,d(e.clock.elapsed_ms));return s`<section class="stage">
    <div class="result">
      <div class="stage">
        ${T(e)} ${a} ${L(e)}${F(e)}
        <button type="button" class="primary large go" @click=${t}>${o("Copy result")}</button>
        <p class="soft">${o("Five new hands come at midnight.")}</p>
      </div>
      <div class="panel stack">${D(e.hands)}${S(e.hands)}</div>
    </div>
  </section>`}export{K as open};
