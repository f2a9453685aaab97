import{a as Q,b as U,c as j,d as q}from"./chunk-IOSDYMO7.js";import{a as O}from"./chunk-3UV7OAYB.js";import{a as F,c as H}from"./chunk-YVJZE7RY.js";import{b as z}from"./chunk-B7G2R7KR.js";import{B as S,Ba as W,L as E,R as B,T as D,c as L,d as k,ea as T,g as M,ma as N,na as P,p as t,r as R,ra as Y,sa as C,ua as G,v as $,w as x,wa as I,x as s,z as y}from"./chunk-ERGIXT4W.js";function J({ghost:l,solved:f},c){if(!l?.length)return;let d=l.filter(i=>i<=c).length,h=Math.max(l.length+1,f),u=(i,m,o)=>t`<span class="lane ${i}">
      ${i==="ghost"?$(i):z()}
      <span>${m}</span>
      <i><i .style=${`width: ${100*o/h}%`}></i></i>
      <b>${o}</b>
    </span>`;return t`<span class="lanes" aria-hidden="true">
    ${u("bolt",s("You"),f)}${u("ghost",s("Your best"),d)}
  </span>`}var K=[60,120,300],V=2500,tn=700;function Mn(l){let f=Number(new URLSearchParams(location.search).get("seconds")),c=120,d=0,h=-1/0,u=-1/0,i=0,m={type:"start",mode:"sprint",look:!0},o=P({opening:n=>({...m,setup:n?.setup??Y("sprint-setup")}),scene:en,idle:()=>({page:N()}),arrived:nn,keepsAwake:({status:n})=>n==="playing",secondPassed:()=>o.draw(),refused:(n,e)=>{e&&"look"in e&&e.look&&!o.game.state&&o.game.open({...m,setup:L})}},l),X=B(()=>o.game.send({type:"skip"})),Z=()=>{if(performance.now()-u<V||!o.game.state?.solved)return b();u=performance.now(),o.draw()};l.addEventListener("abort",()=>clearTimeout(i));function nn(n,e){e||(c=K.find(a=>a===f)??n.seconds),W(M("/sprint",n.setup)),n.status==="over"&&e?.status==="playing"&&(h=performance.now(),n.solved>(n.ghost?.length??0)&&O(),x(y("Time is up. {n} hand solved.","Time is up. {n} hands solved.",n.solved))),d=performance.now()+(n.countdown_ms??0),clearTimeout(i),n.countdown_ms!==null&&_()}function _(){let n=d-performance.now();n<=0||(E("countdown"),o.draw(),i=setTimeout(_,(n%1e3||1e3)+2))}function b(){performance.now()-h<tn||o.game.open({type:"start",mode:"sprint",fresh:!0,seconds:c,setup:o.game.state?.setup})}function A({setup:n,bests:e,status:a}){let p=r=>t`${S(r)}<small>${r in e?s("Best {n}",{n:e[r]}):"–"}</small>`,g=r=>{c=r,o.draw()},w=r=>o.game.open({...m,setup:r}),v=()=>C(n,"sprint-setup",w,{levels:!1}),sn=K.map(r=>[r,p(r)]);return t`<div class="lengths go">${D(s("Length"),sn,c,g)}</div>
      <button type="button" @click=${v}>${$("sliders")}${T(n)}</button>
      <button type="button" class="primary large go" @click=${b}>
        ${a==="over"?s("Run again"):s("Start")}<kbd aria-hidden="true">G</kbd>
      </button>
      ${o.remark??R}`}function on(n){let e=n.ghost?.length??0,a=n.solved>e,p=`${k(n.run_setup)}`!=`${k(n.setup)}`,g=t`<p class=${a?"banner":"lead"}>
      ${a?s("A new personal best!"):s("Your best: {n}",{n:e})}
    </p>`,w=U(n.solved,y("hand solved","hands solved",n.solved)),v=t`<p class="soft">
      ${s("That run: {rules}",{rules:T(n.run_setup)})}
    </p>`;return t`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2>${s("Sprint")} · ${S(n.seconds)}</h2>
          ${w} ${H(n.solved)} ${p?v:g} ${A(n)}
        </div>
        <div class="panel stack">
          ${j(n.pace,n.ghost,n.seconds)} ${q(n.hands)}
          ${Q(n.hands)}
        </div>
      </div>
    </section>`}function en(n){let e={name:"again",icon:"bolt",label:s("New run"),keys:["g"],once:!0,run:b};if(n.status==="over")return{page:on(n),shortcuts:[e]};if(n.status==="waiting"&&n.countdown_ms===null)return{page:t`<section class="stage">
        ${F([null,null,3,8],"bolt")}
        <h2 class="title">${s("Sprint")}</h2>
        <p class="lead">
          ${s("Solve as many hands as you can. They get harder as you go, and a skip costs 10 seconds.")}
        </p>
        ${A(n)}
      </section>`,shortcuts:[{...e,keys:["g","Enter"]}]};let a=Math.max(1,Math.ceil((d-performance.now())/1e3)),p=o.clock.now.remaining_ms===0;return{start:G(n),end:I(n.solved),frozen:p,shortcuts:[e],note:p?s("Time is up!"):J(n,o.clock.now.elapsed_ms),cover:n.status==="waiting"?t`<b class="countdown" role="status">${a}</b>`:void 0,actions:[{name:"skip",icon:"next",label:s("Skip −10 s"),keys:["n"],once:!0,disabled:!o.game.isPlayable,run:X},{...e,label:performance.now()-u<V?s("Sure?"):e.label,once:!1,run:Z}]}}}export{Mn as open};
