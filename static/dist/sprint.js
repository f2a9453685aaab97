import{a as U}from"./chunk-73TIKYGY.js";import{d as z}from"./chunk-3XN2EIPW.js";import"./chunk-2P6QOGLD.js";import{a as Q}from"./chunk-XIPZ2EYZ.js";import{b as W,c as j,d as q}from"./chunk-OS4RY7AJ.js";import"./chunk-FCZ4FGU7.js";import{a as O}from"./chunk-IV5CCQWB.js";import{a as F,c as H}from"./chunk-RINAEOCF.js";import"./chunk-5DHSQKXN.js";import{Aa as C,B as w,Ca as I,D as k,Ga as Y,O as M,U as x,W as D,c as L,d as b,g as R,ha as y,q as i,qa as N,s as v,ta as P,x as $,xa as B,y as E,ya as G,z as e}from"./chunk-XD7IIZB5.js";var J=[60,120,300],K=2500,tn=700;function _n(S){let V=Number(new URLSearchParams(location.search).get("seconds")),l=120,p=0,T=-1/0,d=-1/0,m=0,f={type:"start",mode:"sprint",look:!0},s=P({opening:n=>({...f,setup:n?.setup??B("sprint-setup")}),scene:en,idle:()=>({page:N()}),arrived:nn,keepsAwake:({status:n})=>n==="playing",secondPassed:()=>s.draw(),refused:(n,o)=>{o&&"look"in o&&o.look&&!s.game.state&&s.game.open({...f,setup:L})}},S),X=x(()=>s.game.send({type:"skip"})),Z=()=>{if(performance.now()-d<K||!s.game.state?.solved)return g();d=performance.now(),s.draw()};S.addEventListener("abort",()=>clearTimeout(m));function nn(n,o){o||(l=J.find(r=>r===V)??n.seconds),Y(R("/sprint",n.setup)),n.status==="over"&&o?.status==="playing"&&(T=performance.now(),n.solved>(n.ghost?.length??0)&&O(),E(w("Time is up. {n} hand solved.","Time is up. {n} hands solved.",n.solved))),p=performance.now()+(n.countdown_ms??0),clearTimeout(m),n.countdown_ms!==null&&_()}function _(){let n=p-performance.now();n<=0||(M("countdown"),s.draw(),m=setTimeout(_,(n%1e3||1e3)+2))}function g(){performance.now()-T<tn||s.game.open({type:"start",mode:"sprint",fresh:!0,seconds:l,setup:s.game.state?.setup})}function A({setup:n,bests:o,status:r}){let c=t=>i`${k(t)}<small>${t in o?e("Best {n}",{n:o[t]}):"–"}</small>`,a=t=>{l=t,s.draw()},u=t=>s.game.open({...f,setup:t}),h=()=>G(n,"sprint-setup",u,{levels:!1}),sn=J.map(t=>[t,c(t)]);return i`<div class="lengths go">${D(e("Length"),sn,l,a)}</div>
      <button type="button" @click=${h}>${$("sliders")}${y(n)}</button>
      <button type="button" class="primary large go" @click=${g}>
        ${r==="over"?e("Run again"):e("Start")}<kbd aria-hidden="true">G</kbd>
      </button>
      ${s.remark??v}`}function on(n){let o=n.ghost?.length??0,r=n.solved>o,c=`${b(n.run_setup)}`!=`${b(n.setup)}`,a=i`<p class=${r?"banner":"lead"}>
      ${r?e("A new personal best!"):e("Your best: {n}",{n:o})}
    </p>`,u=W(n.solved,w("hand solved","hands solved",n.solved)),h=i`<p class="soft">
      ${e("That run: {rules}",{rules:y(n.run_setup)})}
    </p>`;return i`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2>${e("Sprint")} · ${k(n.seconds)}</h2>
          ${u} ${H(n.solved)} ${c?h:a} ${A(n)}
        </div>
        <div class="panel stack">
          ${j(n.pace,n.ghost,n.seconds)} ${q(n.hands)}
          ${Q(n.hands)} ${n.solved?z("sprint"):v}
        </div>
      </div>
    </section>`}function en(n){let o={name:"again",icon:"bolt",label:e("New run"),keys:["g"],once:!0,run:g};if(n.status==="over")return{page:on(n),shortcuts:[o]};if(n.status==="waiting"&&n.countdown_ms===null)return{page:i`<section class="stage">
        ${F([null,null,3,8],"bolt")}
        <h2 class="title">${e("Sprint")}</h2>
        <p class="lead">
          ${e("Solve as many hands as you can. They get harder as you go, and a skip costs 10 seconds.")}
        </p>
        ${A(n)}
      </section>`,shortcuts:[{...o,keys:["g","Enter"]}]};let r=Math.max(1,Math.ceil((p-performance.now())/1e3)),c={pace:n.ghost,picture:$("ghost"),name:e("Your best")},a=s.clock.now.remaining_ms===0;return{start:C(n),end:I(n.solved),frozen:a,shortcuts:[o],note:a?e("Time is up!"):U(n.solved,s.clock.now.elapsed_ms,c),cover:n.status==="waiting"?i`<b class="countdown" role="status">${r}</b>`:void 0,actions:[{name:"skip",icon:"next",label:e("Skip −10 s"),keys:["n"],once:!0,disabled:!s.game.isPlayable,run:X},{...o,label:performance.now()-d<K?e("Sure?"):o.label,once:!1,run:Z}]}}}export{_n as open};
