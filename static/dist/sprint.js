import{a as z}from"./chunk-DORMIM6P.js";import"./chunk-BLY6LP4C.js";import{b as N}from"./chunk-NCESS2OZ.js";import{$ as G,B as x,F as E,G as y,J as L,Q as S,X as B,Y as D,Z as P,_ as Y,a as s,ba as I,c as k,e as v,g as t,ha as W,i as A,l as f,m as M,o as R}from"./chunk-NQ6EUSPL.js";function C({ghost:c,solved:h},l){if(!c?.length)return;let m=c.filter(a=>a<=l).length,g=Math.max(c.length+1,h),u=(a,d,e)=>t`<span class="lane ${a}">
      ${f(a)}
      <span>${d}</span>
      <i><i .style=${`width: ${100*e/g}%`}></i></i>
      <b>${e}</b>
    </span>`;return t`<span class="lanes" aria-hidden="true">
    ${u("bolt",s("You"),h)}${u("ghost",s("Your best"),m)}
  </span>`}var H=[60,120,300],O=2500,V=700;function bn(c){let h=Number(new URLSearchParams(location.search).get("seconds")),l=120,m=0,g=-1/0,u=-1/0,a=0,d={type:"start",mode:"sprint",look:!0},e=D({opening:n=>({...d,setup:n?.setup??P("sprint-setup")}),scene:F,idle:()=>({page:B()}),arrived:j,keepsAwake:({status:n})=>n==="playing",secondPassed:()=>e.draw(),refused:(n,o)=>{o&&"look"in o&&o.look&&!e.game.state&&e.game.open({...d,setup:E})}},c),Q=R(()=>e.game.send({type:"skip"})),U=()=>{if(performance.now()-u<O||!e.game.state?.solved)return $();u=performance.now(),e.draw()};c.addEventListener("abort",()=>clearTimeout(a));function j(n,o){o||(l=H.find(i=>i===h)??n.seconds),W(L("/sprint",n.setup)),n.status==="over"&&o?.status==="playing"&&(g=performance.now(),M(k("Time is up. {n} hand solved.","Time is up. {n} hands solved.",n.solved))),m=performance.now()+(n.countdown_ms??0),clearTimeout(a),n.countdown_ms!==null&&T()}function T(){let n=m-performance.now();n<=0||(x("tick"),e.draw(),a=setTimeout(T,(n%1e3||1e3)+2))}function $(){performance.now()-g<V||e.game.open({type:"start",mode:"sprint",fresh:!0,seconds:l,setup:e.game.state?.setup})}function _({setup:n,bests:o,status:i}){let p=r=>t`${v(r)}<small>${r in o?s("Best {n}",{n:o[r]}):"–"}</small>`,b=r=>{l=r,e.draw()},w=r=>e.game.open({...d,setup:r}),J=()=>Y(n,"sprint-setup",w,{levels:!1}),K=H.map(r=>[r,p(r)]);return t`<div class="lengths">${N(s("Length"),K,l,b)}</div>
      <button type="button" @click=${J}>${f("sliders")}${S(n)}</button>
      <button type="button" class="primary large" @click=${$}>
        ${i==="over"?s("Run again"):s("Start")}<kbd aria-hidden="true">G</kbd>
      </button>
      ${e.remark??A}`}function q(n){let o=n.ghost?.length??0,i=n.solved>o,p=`${y(n.run_setup)}`!=`${y(n.setup)}`,b=t`<p class=${i?"ribbon":"soft"}>
      ${i?s("A new personal best!"):s("Your best: {n}",{n:o})}
    </p>`,w=t`<p class="soft">
      ${s("That run: {rules}",{rules:S(n.run_setup)})}
    </p>`;return t`<div class="columns">
      <section class="panel stack hero">
        <h2>${s("Sprint")} · ${v(n.seconds)}</h2>
        <p class="score"><b>${n.solved}</b>${k("hand solved","hands solved",n.solved)}</p>
        ${p?w:b} ${_(n)}
      </section>
      ${z(n.hands)}
    </div>`}function F(n){let o={name:"again",icon:"bolt",label:s("New run"),keys:["g"],once:!0,run:$};if(n.status==="over")return{page:q(n),shortcuts:[o]};if(n.status==="waiting"&&n.countdown_ms===null)return{page:t`<section class="panel stack hero narrow">
        <span class="emblem">${f("bolt")}</span>
        <h2>${s("Sprint")}</h2>
        <p>${s("Solve as many hands as you can. They get harder as you go, and a skip costs 10 seconds.")}</p>
        ${_(n)}
      </section>`,shortcuts:[{...o,keys:["g","Enter"]}]};let i=Math.max(1,Math.ceil((m-performance.now())/1e3)),p=e.clock.now.remaining_ms===0;return{start:G(n),end:I(n.solved),frozen:p,shortcuts:[o],note:p?s("Time is up!"):C(n,e.clock.now.elapsed_ms),cover:n.status==="waiting"?t`<b class="countdown" role="status">${i}</b>`:void 0,actions:[{name:"skip",icon:"next",label:s("Skip −10 s"),keys:["n"],once:!0,disabled:!e.game.isPlayable,run:Q},{...o,label:performance.now()-u<O?s("Sure?"):o.label,once:!1,run:U}]}}}export{bn as open};
