import{a as x,b as D,d as _}from"./chunk-IOSDYMO7.js";import{a as S}from"./chunk-3UV7OAYB.js";import{a as w}from"./chunk-YVJZE7RY.js";import"./chunk-B7G2R7KR.js";import{C as d,R as y,ma as h,na as k,p as s,r as p,ua as v,v as u,x as o,z as g,za as b}from"./chunk-ERGIXT4W.js";var c=5,$=e=>({type:"start",mode:"daily",look:e,utc_offset_minutes:-new Date().getTimezoneOffset()});function K(e){let t=k({opening:()=>$(!0),keepsAwake:({status:n})=>n==="playing",scene:r,arrived:(n,l)=>{l?.status==="playing"&&n.status==="over"&&n.solved===c&&S()},idle:()=>({page:h()})},e),i=y(()=>t.game.send({type:"skip"})),a=()=>!document.hidden&&t.game.state?.status!=="playing"&&t.game.open($(!0));document.addEventListener("visibilitychange",a,{signal:e});function r(n){let l=()=>t.game.open($(!1));if(n.status==="over")return{page:j(n)};if(n.status==="waiting"){let m=o("Five hands from easy to expert, the same for everyone today. One try, and the clock does not stop.");return{page:s`<section class="stage">
        ${w([null,null,null,null,5],"calendar")} ${T(n)}
        <p class="lead">${m}</p>
        ${F(n)}
        <button type="button" class="primary large go" @click=${l}>${o("Start")}</button>
        ${t.remark??p}
      </section>`,shortcuts:[{name:"start",label:o("Start"),keys:["Enter"],run:l}]}}return{start:v(n),end:s`<span class="chip">${n.marks.length+1} / ${c}</span>`,note:L(n),actions:[{name:"skip",icon:"next",label:o("Skip"),keys:["n"],once:!0,disabled:!t.game.isPlayable,run:i}]}}}function T({day:e}){let t=new Date(`${e}T12:00`).toLocaleDateString(document.documentElement.lang,{dateStyle:"full"});return s`<div>
    <h2 class="title">${o("Daily five")}</h2>
    <p class="soft">${t}</p>
  </div>`}function F({streak:e}){return e?s`<p class="ribbon">
        ${u("flame")}${g("{n} daily in a row","{n} dailies in a row",e)}
      </p>`:p}function L({marks:e,solved:t}){let i=Array.from({length:c},(a,r)=>r in e?s`<i class=${e[r]?"hit":"miss"}>${u(e[r]?"check":"close")}</i>`:s`<i></i>`);return s`<span class="marks" role="img" aria-label=${o("Solved: {n}",{n:t})}>${i}</span>`}function E({day:e,marks:t,solved:i,clock:a,streak:r}){let n=t.map(A=>A?"🟩":"⬜").join(""),l=r>1?` · 🔥${r}`:"",m=`${o("Twenty-Four")} · ${o("Daily five")} · ${e}`,f=`${n} ${i}/${c} · ${d(a.elapsed_ms)}${l}`;return[m,f,`${location.origin}/daily`].join(`
`)}function j(e){let t=a=>b(E(e),a),i=D(`${e.solved}/${c}`,d(e.clock.elapsed_ms));return s`<section class="stage">
    <div class="result">
      <div class="stage">
        ${T(e)} ${i} ${L(e)}${F(e)}
        <button type="button" class="primary large go" @click=${t}>${o("Copy result")}</button>
        <p class="soft">${o("Five new hands come at midnight.")}</p>
      </div>
      <div class="panel stack">${_(e.hands)}${x(e.hands)}</div>
    </div>
  </section>`}export{K as open};
