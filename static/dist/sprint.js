import{a as J}from"./chunk-E3D2YSBQ.js";import{d as W}from"./chunk-2SNEA4SQ.js";import{a as q}from"./chunk-YJWHTZ4K.js";import{b as Q,c as V,d as X}from"./chunk-57LL7GWO.js";import"./chunk-HMWB77A5.js";import"./chunk-U5T6UQ7O.js";import"./chunk-VKR3JTTG.js";import{a as j}from"./chunk-IGCKMLXD.js";import"./chunk-ACACA3YL.js";import"./chunk-Z3IIFJMK.js";import{b as G}from"./chunk-HSSW5UDP.js";import{a as A,c as I}from"./chunk-MFMBT6UP.js";import"./chunk-CHL5HU2Q.js";import"./chunk-M2IBPIZB.js";import{Ga as _,J as i,L as $,Q as k,Qa as U,R as S,Ta as H,U as e,W as y,Xa as O,Ya as Y,Z as T,Za as z,_a as F,a as N,ab as K,b as P,ea as B,g as x,n as b,o as v,y as w,ya as C}from"./chunk-QX354AX3.js";var Z=[60,120,300],nn=120,on=2500,pn=700;function Nn(L){let en=Number(new URLSearchParams(location.search).get("seconds")),c=nn,d=0,E=-1/0,m=-1/0,f=0,g={type:"start",mode:"sprint",look:!0},s=H({opening:n=>({...g,setup:n?.setup??Y()}),scene:cn,idle:()=>({page:U()}),arrived:rn,keepsAwake:({status:n})=>n==="playing",secondPassed:()=>s.draw(),refused:(n,o)=>{o&&"look"in o&&o.look&&!s.game.state&&s.game.open({...g,setup:P})}},L),sn=C(()=>s.game.send({type:"skip"})),tn=()=>{if(performance.now()-m<on||!s.game.state?.solved)return h();m=performance.now(),S(e("Sure?")),s.draw()};L.addEventListener("abort",()=>clearTimeout(f));function rn(n,o){o||(c=Z.find(r=>r===en)??n.seconds),R(n.setup),n.status==="over"&&o?.status==="playing"&&(E=performance.now(),n.solved>(n.ghost?.length??0)&&j(),S(y("Time is up. {n} hand solved.","Time is up. {n} hands solved.",n.solved))),d=performance.now()+(n.countdown_ms??0),clearTimeout(f),n.countdown_ms!==null&&M()}function R(n){let o=v(w(),{level:"auto",impossible:!1,trick:null}),r=x("/sprint",n,c===nn?{}:{seconds:`${c}`});O(r,b(n,o))}function M(){let n=d-performance.now();n<=0||(B("countdown"),s.draw(),f=setTimeout(M,(n%1e3||1e3)+2))}function h(){performance.now()-E<pn||s.game.open({type:"start",mode:"sprint",fresh:!0,seconds:c,setup:s.game.state?.setup})}function D({setup:n,bests:o,status:r}){let u=t=>i`${T(t)}<small>${t in o?e("Best {n}",{n:o[t]}):"–"}</small>`,a=t=>{c=t,R(n),s.draw()},l=t=>s.game.open({...g,setup:t}),p=()=>{let{level:t,impossible:un}=w().dealing;z(v(n,{level:t,impossible:un}),null,l,{levels:!1})},an=Z.map(t=>[t,u(t)]);return i`<div class="lengths go">${G(e("Length"),an,c,a)}</div>
      <button type="button" @click=${p}>${k("sliders")}${_(n)}</button>
      <button type="button" class="primary large go" @click=${h}>
        ${r==="over"?e("Run again"):e("Start")}<kbd aria-hidden="true">S</kbd>
      </button>
      ${s.remark??$}`}function ln(n){let o=n.ghost?.length??0,r=n.solved>o,u=!b(n.run_setup,n.setup),a=i`<p class=${r?"banner":"lead"}>
      ${r?e("A new personal best!"):e("Your best: {n}",{n:o})}
    </p>`,l=Q(n.solved,y("hand solved","hands solved",n.solved)),p=i`<p class="soft">
      ${e("That run: {rules}",{rules:_(n.run_setup)})}
    </p>`;return i`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2>${e("Sprint")} · ${T(n.seconds)}</h2>
          ${l} ${I(n.solved)} ${u?p:a} ${D(n)}
        </div>
        <div class="panel stack">
          ${V(n.pace,n.ghost,n.seconds)} ${X(n.hands)}
          ${q(n.hands,n.run_setup)} ${n.solved?W("sprint"):$}
        </div>
      </div>
    </section>`}function cn(n){let o={name:"again",icon:"bolt",label:e("New run"),keys:["s"],once:!0,run:h};if(n.status==="over")return{page:ln(n),shortcuts:[o]};if(n.status==="waiting"&&n.countdown_ms===null){let{pack:l}=n.setup.dealing;return{page:i`<section class="stage">
        ${l?A(N[l].sample,"bolt",l):A([null,null,3,8],"bolt")}
        <h2 class="title">${e("Sprint")}</h2>
        <p class="lead">
          ${e("Solve as many hands as you can. They get harder as you go, and a skip costs 10 seconds.")}
        </p>
        ${D(n)}
      </section>`,shortcuts:[{...o,keys:["s","Enter"]}]}}let r=Math.max(1,Math.ceil((d-performance.now())/1e3)),u={pace:n.ghost,picture:k("ghost"),name:e("Your best")},a=s.clock.now.remaining_ms===0;return{start:F(n),end:K(n.solved),frozen:a,note:a?e("Time is up!"):J(n.solved,s.clock.now.elapsed_ms,u),cover:n.status==="waiting"?i`<b class="countdown" role="status">${r}</b>`:void 0,actions:[{name:"skip",icon:"next",label:e("Skip −10 s"),keys:["n"],once:!0,disabled:!s.game.isPlayable,run:sn},{...o,label:performance.now()-m<on?e("Sure?"):o.label,once:!1,run:tn}]}}}export{Nn as open};
