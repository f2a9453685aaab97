import{a as D}from"./chunk-XIPZ2EYZ.js";import{b as F,d as L}from"./chunk-OS4RY7AJ.js";import{a as S}from"./chunk-FCZ4FGU7.js";import{a as x}from"./chunk-IV5CCQWB.js";import{a as _}from"./chunk-RINAEOCF.js";import"./chunk-5DHSQKXN.js";import{Aa as b,B as h,E as f,Ja as w,U as y,q as r,qa as k,s as m,ta as v,x as d,z as s}from"./chunk-XD7IIZB5.js";var u=5,$=e=>({type:"start",mode:"daily",look:e,utc_offset_minutes:-new Date().getTimezoneOffset()});function U(e){let t=null,o=v({opening:()=>$(!0),keepsAwake:({status:n})=>n==="playing",scene:p,arrived:(n,l)=>{l?.status==="playing"&&n.status==="over"&&n.solved===u&&x(),n.status==="over"&&w(e,c=>{({standing:t}=c),o.draw()})},idle:()=>({page:k()})},e),i=y(()=>o.game.send({type:"skip"})),a=()=>!document.hidden&&o.game.state?.status!=="playing"&&o.game.open($(!0));document.addEventListener("visibilitychange",a,{signal:e});function p(n){let l=()=>o.game.open($(!1));if(n.status==="over")return{page:q(n,t)};if(n.status==="waiting"){let c=s("Five hands from easy to expert, the same for everyone today. One try, and the clock does not stop.");return{page:r`<section class="stage">
        ${_([null,null,null,null,5],"calendar")} ${T(n)}
        <p class="lead">${c}</p>
        ${A(n)}
        <button type="button" class="primary large go" @click=${l}>${s("Start")}</button>
        ${o.remark??m}
      </section>`,shortcuts:[{name:"start",label:s("Start"),keys:["Enter"],run:l}]}}return{start:b(n),end:r`<span class="chip">${n.marks.length+1} / ${u}</span>`,note:E(n),actions:[{name:"skip",icon:"next",label:s("Skip"),keys:["n"],once:!0,disabled:!o.game.isPlayable,run:i}]}}}function T({day:e}){let t=new Date(`${e}T12:00`).toLocaleDateString(document.documentElement.lang,{dateStyle:"full"});return r`<div>
    <h2 class="title">${s("Daily five")}</h2>
    <p class="soft">${t}</p>
  </div>`}function A({streak:e}){return e?r`<p class="ribbon">
        ${d("flame")}${h("{n} daily in a row","{n} dailies in a row",e)}
      </p>`:m}function E({marks:e,solved:t}){let o=Array.from({length:u},(i,a)=>a in e?r`<i class=${e[a]?"hit":"miss"}>${d(e[a]?"check":"close")}</i>`:r`<i></i>`);return r`<span class="marks" role="img" aria-label=${s("Solved: {n}",{n:t})}>${o}</span>`}function j({day:e,marks:t,solved:o,clock:i,streak:a}){let p=t.map(g=>g?"🟩":"⬜").join(""),n=a>1?` · 🔥${a}`:"",l=`${s("Twenty-Four")} · ${s("Daily five")} · ${e}`,c=`${p} ${o}/${u} · ${f(i.elapsed_ms)}${n}`;return[l,c,`${location.origin}/daily`].join(`
`)}function O({players:e,ahead_of:t}){return 2*t>=e-1?s("Ahead of {n} of the {total} others who finished today.",{n:t,total:e-1}):s("{n} players have finished today, and you are one of them.",{n:e})}function q(e,t){let o=a=>S(j(e),a),i=F(`${e.solved}/${u}`,f(e.clock.elapsed_ms));return r`<section class="stage">
    <div class="result">
      <div class="stage">
        ${T(e)} ${i} ${E(e)}${A(e)}
        ${t?r`<p class="lead">${O(t)}</p>`:m}
        <button type="button" class="primary large go" @click=${o}>${s("Copy result")}</button>
        <p class="soft">${s("Five new hands come at midnight.")}</p>
      </div>
      <div class="panel stack">${L(e.hands)}${D(e.hands)}</div>
    </div>
  </section>`}export{U as open};
