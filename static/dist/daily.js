import{a as v}from"./chunk-42GBD6AX.js";import{a as w}from"./chunk-3ZUHTF6S.js";import"./chunk-EPQSVZJK.js";import{L as y,M as b,Y as k,a as t,b as g,e as m,f as s,h as u,l,o as h}from"./chunk-HQHEU7FV.js";var p=5,$=e=>({type:"start",mode:"daily",look:e,utc_offset_minutes:-new Date().getTimezoneOffset()});function H(e){let n=b({opening:()=>$(!0),scene:r,idle:()=>({page:y()})},e),a=h(()=>n.game.send({type:"skip"})),i=()=>!document.hidden&&n.game.state?.status!=="playing"&&n.game.open($(!0));document.addEventListener("visibilitychange",i,{signal:e});function r(o){let c=()=>n.game.open($(!1));if(o.status==="over")return{page:T(o)};if(o.status==="waiting"){let d=t("Five hands from easy to expert, the same for everyone today. One try, and the clock does not stop.");return{page:s`<section class="panel stack hero narrow">
        <span class="emblem">${l("calendar")}</span>
        ${S(o)}
        <p>${d}</p>
        ${x(o)}
        <button type="button" class="primary large" @click=${c}>${t("Start")}</button>
        ${n.remark??u}
      </section>`,shortcuts:[{name:"start",label:t("Start"),keys:["Enter"],run:c}]}}return{start:k(o),end:s`<span class="chip">${o.marks.length+1} / ${p}</span>`,note:D(o),actions:[{name:"skip",icon:"next",label:t("Skip"),keys:["n"],once:!0,disabled:!n.game.isPlayable,run:a}]}}}function S({day:e}){let n=new Date(`${e}T12:00`).toLocaleDateString(document.documentElement.lang,{dateStyle:"full"});return s`<div>
    <h2>${t("Daily five")}</h2>
    <p class="soft">${n}</p>
  </div>`}function x({streak:e}){return e?s`<p class="ribbon">${l("flame")}${g("{n} day in a row","{n} days in a row",e)}</p>`:u}function D({marks:e,solved:n}){let a=Array.from({length:p},(i,r)=>r in e?s`<i class=${e[r]?"hit":"miss"}>${l(e[r]?"check":"close")}</i>`:s`<i></i>`);return s`<span class="marks" role="img" aria-label=${t("Solved: {n}",{n})}>${a}</span>`}function _({day:e,marks:n,solved:a,clock:i,streak:r}){let o=n.map(f=>f?"🟩":"⬜").join(""),c=r>1?` · 🔥${r}`:"";return`${`${t("Twenty-Four")} · ${t("Daily five")} · ${e}`}
${o} ${a}/${p} · ${m(i.elapsed_ms)}${c}`}function T(e){let n=a=>w(_(e),a);return s`<div class="columns">
    <section class="panel stack hero">
      ${S(e)}
      <p class="score"><b>${e.solved}/${p}</b>${m(e.clock.elapsed_ms)}</p>
      ${D(e)}${x(e)}
      <button type="button" class="primary large" @click=${n}>${t("Copy result")}</button>
      <p class="soft">${t("Five new hands come at midnight.")}</p>
    </section>
    ${v(e.hands)}
  </div>`}export{H as open};
