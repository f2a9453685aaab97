import{a as w}from"./chunk-DORMIM6P.js";import"./chunk-BLY6LP4C.js";import{$ as b,X as k,Y as y,a as o,c as g,ea as v,f as m,g as s,i as u,l,o as h}from"./chunk-NQ6EUSPL.js";var p=5,$=e=>({type:"start",mode:"daily",look:e,utc_offset_minutes:-new Date().getTimezoneOffset()});function H(e){let n=y({opening:()=>$(!0),keepsAwake:({status:t})=>t==="playing",scene:a,idle:()=>({page:k()})},e),r=h(()=>n.game.send({type:"skip"})),i=()=>!document.hidden&&n.game.state?.status!=="playing"&&n.game.open($(!0));document.addEventListener("visibilitychange",i,{signal:e});function a(t){let c=()=>n.game.open($(!1));if(t.status==="over")return{page:T(t)};if(t.status==="waiting"){let d=o("Five hands from easy to expert, the same for everyone today. One try, and the clock does not stop.");return{page:s`<section class="panel stack hero narrow">
        <span class="emblem">${l("calendar")}</span>
        ${S(t)}
        <p>${d}</p>
        ${x(t)}
        <button type="button" class="primary large" @click=${c}>${o("Start")}</button>
        ${n.remark??u}
      </section>`,shortcuts:[{name:"start",label:o("Start"),keys:["Enter"],run:c}]}}return{start:b(t),end:s`<span class="chip">${t.marks.length+1} / ${p}</span>`,note:D(t),actions:[{name:"skip",icon:"next",label:o("Skip"),keys:["n"],once:!0,disabled:!n.game.isPlayable,run:r}]}}}function S({day:e}){let n=new Date(`${e}T12:00`).toLocaleDateString(document.documentElement.lang,{dateStyle:"full"});return s`<div>
    <h2>${o("Daily five")}</h2>
    <p class="soft">${n}</p>
  </div>`}function x({streak:e}){return e?s`<p class="ribbon">${l("flame")}${g("{n} day in a row","{n} days in a row",e)}</p>`:u}function D({marks:e,solved:n}){let r=Array.from({length:p},(i,a)=>a in e?s`<i class=${e[a]?"hit":"miss"}>${l(e[a]?"check":"close")}</i>`:s`<i></i>`);return s`<span class="marks" role="img" aria-label=${o("Solved: {n}",{n})}>${r}</span>`}function _({day:e,marks:n,solved:r,clock:i,streak:a}){let t=n.map(f=>f?"🟩":"⬜").join(""),c=a>1?` · 🔥${a}`:"";return`${`${o("Twenty-Four")} · ${o("Daily five")} · ${e}`}
${t} ${r}/${p} · ${m(i.elapsed_ms)}${c}`}function T(e){let n=r=>v(_(e),r);return s`<div class="columns">
    <section class="panel stack hero">
      ${S(e)}
      <p class="score"><b>${e.solved}/${p}</b>${m(e.clock.elapsed_ms)}</p>
      ${D(e)}${x(e)}
      <button type="button" class="primary large" @click=${n}>${o("Copy result")}</button>
      <p class="soft">${o("Five new hands come at midnight.")}</p>
    </section>
    ${w(e.hands)}
  </div>`}export{H as open};
