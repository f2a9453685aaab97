import{a as I}from"./chunk-CKAX6RFB.js";import{b as R}from"./chunk-22EG6CPV.js";import"./chunk-QPI4R4HI.js";import{B as A,L as M,M as x,N as E,Q as L,V as B,W as D,X as N,Y as P,_ as Y,a as s,b as $,ca as G,d as w,f as r,h as S,l as f,m as T,o as _}from"./chunk-W4RLOVNF.js";function W({ghost:i,solved:u},c){if(!i?.length)return;let m=i.filter(a=>a<=c).length,h=Math.max(i.length+1,u),l=(a,d,e)=>r`<span class="lane ${a}">
      ${f(a)}
      <span>${d}</span>
      <i><i .style=${`width: ${100*e/h}%`}></i></i>
      <b>${e}</b>
    </span>`;return r`<span class="lanes" aria-hidden="true">
    ${l("bolt",s("You"),u)}${l("ghost",s("Your best"),m)}
  </span>`}var z=[60,120,300],C=2500,Q=700;function gn(i){let u=Number(new URLSearchParams(location.search).get("seconds")),c=120,m=0,h=-1/0,l=-1/0,a=0,d={type:"start",mode:"sprint",look:!0},e=x({opening:n=>({...d,setup:n?.setup??D("sprint-setup")}),scene:F,idle:()=>({page:M()}),arrived:j,secondPassed:()=>e.draw(),refused:(n,o)=>{o?.type==="start"&&o.look&&!e.game.state&&e.game.open({...d,setup:E})}},i),H=_(()=>e.game.send({type:"skip"})),U=()=>{if(performance.now()-l<C||!e.game.state?.solved)return b();l=performance.now(),e.draw()};i.addEventListener("abort",()=>clearTimeout(a));function j(n,o){o||(c=z.includes(u)?u:n.seconds),G(L("/sprint",n.setup)),n.status==="over"&&o?.status==="playing"&&(h=performance.now(),T($("Time is up. {n} hand solved.","Time is up. {n} hands solved.",n.solved))),m=performance.now()+(n.countdown_ms??0),clearTimeout(a),n.countdown_ms!==null&&k()}function k(){let n=m-performance.now();n<=0||(A("tick"),e.draw(),a=setTimeout(k,(n%1e3||1e3)+2))}function b(){performance.now()-h<Q||e.game.open({type:"start",mode:"sprint",fresh:!0,seconds:c,setup:e.game.state?.setup})}function v({setup:n,bests:o,status:p}){let g=t=>r`${w(t)}<small>${t in o?s("Best {n}",{n:o[t]}):"–"}</small>`,y=t=>{c=t,e.draw()},J=t=>e.game.open({...d,setup:t}),K=()=>N(n,"sprint-setup",J,{levels:!1}),O=z.map(t=>[t,g(t)]);return r`<div class="lengths">${R(s("Length"),O,c,y)}</div>
      <button type="button" @click=${K}>${f("sliders")}${B(n)}</button>
      <button type="button" class="primary large" @click=${b}>
        ${p==="over"?s("Run again"):s("Start")}<kbd aria-hidden="true">G</kbd>
      </button>
      ${e.remark??S}`}function q(n){let o=n.ghost?.length??0,p=n.solved>o;return r`<div class="columns">
      <section class="panel stack hero">
        <h2>${s("Sprint")} · ${w(n.seconds)}</h2>
        <p class="score"><b>${n.solved}</b>${$("hand solved","hands solved",n.solved)}</p>
        <p class=${p?"ribbon":"soft"}>
          ${p?s("A new personal best!"):s("Your best: {n}",{n:o})}
        </p>
        ${v(n)}
      </section>
      ${I(n.hands)}
    </div>`}function F(n){let o={name:"again",icon:"bolt",label:s("New run"),keys:["g"],once:!0,run:b};if(n.status==="over")return{page:q(n),shortcuts:[o]};if(n.status==="waiting"&&n.countdown_ms===null)return{page:r`<section class="panel stack hero narrow">
        <span class="emblem">${f("bolt")}</span>
        <h2>${s("Sprint")}</h2>
        <p>${s("Solve as many hands as you can. They get harder as you go, and a skip costs 10 seconds.")}</p>
        ${v(n)}
      </section>`,shortcuts:[{...o,keys:["g","Enter"]}]};let p=Math.max(1,Math.ceil((m-performance.now())/1e3)),g=e.clock.now.remaining_ms===0;return{start:P(n),end:Y(n.solved),frozen:g,shortcuts:[o],note:g?s("Time is up!"):W(n,e.clock.now.elapsed_ms),cover:n.status==="waiting"?r`<b class="countdown" role="status">${p}</b>`:void 0,actions:[{name:"skip",icon:"next",label:s("Skip −10 s"),keys:["n"],once:!0,disabled:!e.game.isPlayable,run:H},{...o,label:performance.now()-l<C?s("Sure?"):o.label,once:!1,run:U}]}}}export{gn as open};
