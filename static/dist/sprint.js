import{a as J}from"./chunk-DSQL3C52.js";import{d as W}from"./chunk-3JUSWAIE.js";import{a as q}from"./chunk-GH6RX3AB.js";import{b as K,c as Q,d as V}from"./chunk-6VXPOIWD.js";import"./chunk-EJERUU6U.js";import"./chunk-JE3OL5YV.js";import"./chunk-Z5AEPNA7.js";import{a as j}from"./chunk-VI56KWRZ.js";import"./chunk-LONSX46G.js";import"./chunk-B4N43VIW.js";import{b as B}from"./chunk-B6RIPUIC.js";import{a as C,c as H}from"./chunk-CLWKP2XB.js";import"./chunk-ZOAGWDM2.js";import"./chunk-K7QOYASJ.js";import{Ba as _,J as i,L as $,La as G,Oa as U,Q as k,R as S,Sa as I,T as o,Ta as O,Ua as Y,V as y,Va as z,Xa as F,Y as T,b as D,da as x,g as N,n as b,o as v,va as P,y as w}from"./chunk-HAIK35XS.js";var X=[60,120,300],Z=120,nn=2500,un=700;function Mn(A){let en=Number(new URLSearchParams(location.search).get("seconds")),l=Z,p=0,L=-1/0,d=-1/0,m=0,f={type:"start",mode:"sprint",look:!0},s=U({opening:n=>({...f,setup:n?.setup??O()}),scene:ln,idle:()=>({page:G()}),arrived:tn,keepsAwake:({status:n})=>n==="playing",secondPassed:()=>s.draw(),refused:(n,e)=>{e&&"look"in e&&e.look&&!s.game.state&&s.game.open({...f,setup:D})}},A),on=P(()=>s.game.send({type:"skip"})),sn=()=>{if(performance.now()-d<nn||!s.game.state?.solved)return g();d=performance.now(),S(o("Sure?")),s.draw()};A.addEventListener("abort",()=>clearTimeout(m));function tn(n,e){e||(l=X.find(r=>r===en)??n.seconds),E(n.setup),n.status==="over"&&e?.status==="playing"&&(L=performance.now(),n.solved>(n.ghost?.length??0)&&j(),S(y("Time is up. {n} hand solved.","Time is up. {n} hands solved.",n.solved))),p=performance.now()+(n.countdown_ms??0),clearTimeout(m),n.countdown_ms!==null&&R()}function E(n){let e=v(w(),{level:"auto",impossible:!1,trick:null}),r=N("/sprint",n,l===Z?{}:{seconds:`${l}`});I(r,b(n,e))}function R(){let n=p-performance.now();n<=0||(x("countdown"),s.draw(),m=setTimeout(R,(n%1e3||1e3)+2))}function g(){performance.now()-L<un||s.game.open({type:"start",mode:"sprint",fresh:!0,seconds:l,setup:s.game.state?.setup})}function M({setup:n,bests:e,status:r}){let a=t=>i`${T(t)}<small>${t in e?o("Best {n}",{n:e[t]}):"–"}</small>`,c=t=>{l=t,E(n),s.draw()},u=t=>s.game.open({...f,setup:t}),h=()=>{let{level:t,impossible:an}=w().dealing;Y(v(n,{level:t,impossible:an}),null,u,{levels:!1})},cn=X.map(t=>[t,a(t)]);return i`<div class="lengths go">${B(o("Length"),cn,l,c)}</div>
      <button type="button" @click=${h}>${k("sliders")}${_(n)}</button>
      <button type="button" class="primary large go" @click=${g}>
        ${r==="over"?o("Run again"):o("Start")}<kbd aria-hidden="true">S</kbd>
      </button>
      ${s.remark??$}`}function rn(n){let e=n.ghost?.length??0,r=n.solved>e,a=!b(n.run_setup,n.setup),c=i`<p class=${r?"banner":"lead"}>
      ${r?o("A new personal best!"):o("Your best: {n}",{n:e})}
    </p>`,u=K(n.solved,y("hand solved","hands solved",n.solved)),h=i`<p class="soft">
      ${o("That run: {rules}",{rules:_(n.run_setup)})}
    </p>`;return i`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2>${o("Sprint")} · ${T(n.seconds)}</h2>
          ${u} ${H(n.solved)} ${a?h:c} ${M(n)}
        </div>
        <div class="panel stack">
          ${Q(n.pace,n.ghost,n.seconds)} ${V(n.hands)}
          ${q(n.hands,n.run_setup)} ${n.solved?W("sprint"):$}
        </div>
      </div>
    </section>`}function ln(n){let e={name:"again",icon:"bolt",label:o("New run"),keys:["s"],once:!0,run:g};if(n.status==="over")return{page:rn(n),shortcuts:[e]};if(n.status==="waiting"&&n.countdown_ms===null)return{page:i`<section class="stage">
        ${C([null,null,3,8],"bolt")}
        <h2 class="title">${o("Sprint")}</h2>
        <p class="lead">
          ${o("Solve as many hands as you can. They get harder as you go, and a skip costs 10 seconds.")}
        </p>
        ${M(n)}
      </section>`,shortcuts:[{...e,keys:["s","Enter"]}]};let r=Math.max(1,Math.ceil((p-performance.now())/1e3)),a={pace:n.ghost,picture:k("ghost"),name:o("Your best")},c=s.clock.now.remaining_ms===0;return{start:z(n),end:F(n.solved),frozen:c,note:c?o("Time is up!"):J(n.solved,s.clock.now.elapsed_ms,a),cover:n.status==="waiting"?i`<b class="countdown" role="status">${r}</b>`:void 0,actions:[{name:"skip",icon:"next",label:o("Skip −10 s"),keys:["n"],once:!0,disabled:!s.game.isPlayable,run:on},{...e,label:performance.now()-d<nn?o("Sure?"):e.label,once:!1,run:sn}]}}}export{Mn as open};
