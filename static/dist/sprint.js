import{a as I}from"./chunk-42GBD6AX.js";import{b as R}from"./chunk-B3GVQLEG.js";import"./chunk-EPQSVZJK.js";import{B as A,L as M,M as x,N as E,Q as L,V as B,W as D,X as N,Y as P,_ as Y,a as s,b as $,ca as G,d as w,f as r,h as S,l as d,m as T,o as _}from"./chunk-HQHEU7FV.js";function W({ghost:c,solved:f},l){if(!c?.length)return;let u=c.filter(a=>a<=l).length,h=Math.max(c.length+1,f),p=(a,m,e)=>r`<span class="lane ${a}">
      ${d(a)}
      <span>${m}</span>
      <i><i .style=${`width: ${100*e/h}%`}></i></i>
      <b>${e}</b>
    </span>`;return r`<span class="lanes" aria-hidden="true">
    ${p("bolt",s("You"),f)}${p("ghost",s("Your best"),u)}
  </span>`}var z=[60,120,300],C=2500,Q=700;function gn(c){let f=Number(new URLSearchParams(location.search).get("seconds")),l=120,u=0,h=-1/0,p=-1/0,a=0,m={type:"start",mode:"sprint",look:!0},e=x({opening:n=>({...m,setup:n?.setup??D("sprint-setup")}),scene:F,idle:()=>({page:M()}),arrived:j,secondPassed:()=>e.draw(),refused:(n,o)=>{o&&"look"in o&&o.look&&!e.game.state&&e.game.open({...m,setup:E})}},c),H=_(()=>e.game.send({type:"skip"})),U=()=>{if(performance.now()-p<C||!e.game.state?.solved)return b();p=performance.now(),e.draw()};c.addEventListener("abort",()=>clearTimeout(a));function j(n,o){o||(l=z.find(i=>i===f)??n.seconds),G(L("/sprint",n.setup)),n.status==="over"&&o?.status==="playing"&&(h=performance.now(),T($("Time is up. {n} hand solved.","Time is up. {n} hands solved.",n.solved))),u=performance.now()+(n.countdown_ms??0),clearTimeout(a),n.countdown_ms!==null&&k()}function k(){let n=u-performance.now();n<=0||(A("tick"),e.draw(),a=setTimeout(k,(n%1e3||1e3)+2))}function b(){performance.now()-h<Q||e.game.open({type:"start",mode:"sprint",fresh:!0,seconds:l,setup:e.game.state?.setup})}function v({setup:n,bests:o,status:i}){let g=t=>r`${w(t)}<small>${t in o?s("Best {n}",{n:o[t]}):"–"}</small>`,y=t=>{l=t,e.draw()},J=t=>e.game.open({...m,setup:t}),K=()=>N(n,"sprint-setup",J,{levels:!1}),O=z.map(t=>[t,g(t)]);return r`<div class="lengths">${R(s("Length"),O,l,y)}</div>
      <button type="button" @click=${K}>${d("sliders")}${B(n)}</button>
      <button type="button" class="primary large" @click=${b}>
        ${i==="over"?s("Run again"):s("Start")}<kbd aria-hidden="true">G</kbd>
      </button>
      ${e.remark??S}`}function q(n){let o=n.ghost?.length??0,i=n.solved>o;return r`<div class="columns">
      <section class="panel stack hero">
        <h2>${s("Sprint")} · ${w(n.seconds)}</h2>
        <p class="score"><b>${n.solved}</b>${$("hand solved","hands solved",n.solved)}</p>
        <p class=${i?"ribbon":"soft"}>
          ${i?s("A new personal best!"):s("Your best: {n}",{n:o})}
        </p>
        ${v(n)}
      </section>
      ${I(n.hands)}
    </div>`}function F(n){let o={name:"again",icon:"bolt",label:s("New run"),keys:["g"],once:!0,run:b};if(n.status==="over")return{page:q(n),shortcuts:[o]};if(n.status==="waiting"&&n.countdown_ms===null)return{page:r`<section class="panel stack hero narrow">
        <span class="emblem">${d("bolt")}</span>
        <h2>${s("Sprint")}</h2>
        <p>${s("Solve as many hands as you can. They get harder as you go, and a skip costs 10 seconds.")}</p>
        ${v(n)}
      </section>`,shortcuts:[{...o,keys:["g","Enter"]}]};let i=Math.max(1,Math.ceil((u-performance.now())/1e3)),g=e.clock.now.remaining_ms===0;return{start:P(n),end:Y(n.solved),frozen:g,shortcuts:[o],note:g?s("Time is up!"):W(n,e.clock.now.elapsed_ms),cover:n.status==="waiting"?r`<b class="countdown" role="status">${i}</b>`:void 0,actions:[{name:"skip",icon:"next",label:s("Skip −10 s"),keys:["n"],once:!0,disabled:!e.game.isPlayable,run:H},{...o,label:performance.now()-p<C?s("Sure?"):o.label,once:!1,run:U}]}}}export{gn as open};
