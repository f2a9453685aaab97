import{a as rn}from"./chunk-OHAVXHZY.js";import{d as Z}from"./chunk-HVXICPCR.js";import{a as en,b as tn}from"./chunk-2XVNZ3GL.js";import{a as on,c as sn}from"./chunk-VCOL3FRZ.js";import{b as an,c as ln,d as cn}from"./chunk-46JAFUUQ.js";import"./chunk-I3NN2REC.js";import{b as un}from"./chunk-GPZKTNCN.js";import"./chunk-C3QOARSL.js";import"./chunk-IQ6ZRPYX.js";import"./chunk-G3ONGYJM.js";import{a as nn}from"./chunk-EKAFTX42.js";import"./chunk-CBP5ZHLR.js";import"./chunk-KTIWT7ZC.js";import"./chunk-5OOG26IJ.js";import{b as q}from"./chunk-7MTWV4RW.js";import{a as R,c as W}from"./chunk-SWVJ2FOF.js";import"./chunk-PWQEHZP2.js";import"./chunk-5KJANITY.js";import{$a as Q,Ha as L,J as t,L as g,Q as w,R as H,Sa as z,V as e,Va as K,X as T,Za as j,_ as M,_a as J,a as F,ab as V,b as O,cb as X,fa as Y,g as U,j as I,n as _,o as S,y as A}from"./chunk-RH5K3HJX.js";var x=5,vn=1e4;function pn({elapsed_ms:i,remaining_ms:u},a){let l=u??0,m=a?Math.max(0,Math.ceil(l/1e3)-1)*1e3:l;return t`<span class="time-bar ${l<=vn?"short":""}" aria-hidden="true"
    ><i .style=${`scale: ${(m/(i+l)).toFixed(3)} 1`}></i
  ></span>`}function mn(i){let u=Math.floor(Math.max(0,i-1)/x),a=Array.from({length:x},(m,$)=>t`<i class=${u*x+$<i?"won":""}></i>`),l=Array.from({length:Math.min(u,3)},()=>w("flame"));return t`<span class="in-a-row" data-in-a-row=${i}
    >${l}${a}<b>${i>1?e("{n} in a row",{n:i}):""}</b></span
  >`}var dn=[60,120,300],fn=120,kn=2500,yn=300,_n=700;function Vn(i){let u=Number(new URLSearchParams(location.search).get("seconds")),a=fn,l=0,m=-1/0,$=-1/0,v=0,k={type:"start",mode:"sprint",look:!0},o=K({opening:n=>({...k,setup:n?.setup??J()}),scene:bn,idle:()=>({page:z()}),arrived:wn,keepsAwake:({status:n})=>n==="playing",secondPassed:()=>o.draw(),refused:(n,s)=>{y.refused(),s&&"look"in s&&s.look&&!o.game.state&&o.game.open({...k,setup:O})}},i),y=on(o),E=en(i,()=>o.draw()),hn=()=>performance.now()-o.input.dealtAt>yn&&o.game.send({type:"skip"}),N=()=>performance.now()-$<kn,gn=n=>{if(N()||!o.game.state?.solved)return b();if(n)return un(e("New run"),e("This run will not count as a score."),b);$=performance.now(),o.draw()};i.addEventListener("abort",()=>clearTimeout(v));function wn(n,s){s||(a=dn.find(c=>c===u)??n.seconds),B(n.setup),y.arrived(n),n.status==="over"&&E.ask({type:"sprint_family",seconds:n.seconds,setup:n.run_setup}),n.status==="over"&&s?.status==="playing"&&(m=performance.now(),n.solved>(n.ghost?.length??0)&&nn(),H(T("Time is up. {n} hand solved.","Time is up. {n} hands solved.",n.solved))),l=performance.now()+(n.countdown_ms??0),clearTimeout(v),n.countdown_ms!==null&&D()}function B(n){let s=S(A(),{level:"auto",impossible:!1,trick:null}),c=U("/sprint",n,a===fn?{}:{seconds:`${a}`});j(c,_(n,s))}function D(){let n=l-performance.now();n<=0||(Y("countdown"),o.draw(),v=setTimeout(D,(n%1e3||1e3)+2))}function b(){performance.now()-m<_n||o.game.open({type:"start",mode:"sprint",fresh:!0,seconds:a,setup:o.game.state?.setup})}let G=n=>t`<button type="button" class="primary large go" @click=${b}>
      ${n}<kbd aria-hidden="true">S</kbd>
    </button>`;function P({setup:n,bests:s}){let c=r=>t`${M(r)}<small>${r in s?e("Best {n}",{n:s[r]}):"–"}</small>`,d=r=>{a=r,B(n),o.draw()},p=r=>o.game.open({...k,setup:r}),f=()=>{let{level:r,impossible:C}=A().dealing;Q(S(n,{level:r,impossible:C}),null,p,{levels:!1})},h=dn.map(r=>[r,c(r)]);return t`<div class="lengths go">${q(e("Length"),h,a,d)}</div>
      <button type="button" @click=${f}>${w("sliders")}${L(n)}</button>`}function $n(n){let s=n.ghost?.length??0,c=n.solved>s,d=!_(n.run_setup,n.setup),p=t`<p class=${c?"banner":"lead"}>
      ${c?e("A new personal best!"):e("Your best: {n}",{n:s})}
    </p>`,f=an(n.solved,T("hand solved","hands solved",n.solved)),h=t`<p class="soft">
      ${e("That run: {rules}",{rules:L(n.run_setup)})}
    </p>`;return t`<section class="stage">
      <div class="result reviewed">
        <div class="stage headline">
          <h2>${e("Sprint")} · ${M(n.seconds)}</h2>
          ${f} ${W(n.solved)} ${d?h:p} ${G(e("Run again"))}
          ${E.picture(e("Others' bests at this sprint"),({solved:r})=>t`<b>${r}</b>`)}
          ${o.remark??g}
        </div>
        ${tn(n,n.run_setup,y)}
        <div class="stage options">${P(n)}</div>
        <div class="panel stack whole-run">
          ${ln(n.pace,n.ghost,n.seconds)}
          ${I(n.run_setup)?g:cn(n.hands)}
          ${sn(n.hands,n.run_setup)} ${n.solved?Z("sprint"):g}
        </div>
      </div>
    </section>`}function bn(n){let s={name:"again",icon:"bolt",label:e("New run"),keys:["s"],once:!0,run:b};if(n.status==="over")return{page:$n(n),shortcuts:[s]};if(n.status==="waiting"&&n.countdown_ms===null){let{pack:r}=n.setup.dealing;return{page:t`<section class="stage">
        ${r?R(F[r].sample,"bolt",r):R([null,null,3,8],"bolt")}
        <h2 class="title">${e("Sprint")}</h2>
        <p class="lead">
          ${e("Solve as many hands as you can. They get harder as you go, and a skip costs 10 seconds.")}
        </p>
        ${P(n)} ${G(e("Start"))} ${o.remark??g}
      </section>`,shortcuts:[{...s,keys:["s","Enter"]}]}}let c=Math.max(1,Math.ceil((l-performance.now())/1e3)),d={pace:n.ghost,picture:w("ghost"),name:e("Your best")},p=o.clock.now.remaining_ms===0,f=rn(n.solved,o.clock.now.elapsed_ms,d),h=N()&&n.solved?e("Press S again for a new run."):void 0;return{isRace:!0,start:[V(n),pn(o.clock.now,n.clock.running)],end:X(n.solved),caption:mn(n.in_a_row),frozen:p,note:p?e("Time is up!"):h??f,cover:n.status==="waiting"?t`<b class="countdown" role="status">${c}</b>`:void 0,actions:[{name:"skip",icon:"next",label:e("Skip −10 s"),keys:["n"],once:!0,disabled:!o.game.isPlayable,run:hn},{...s,keys:o.game.plays.length?void 0:s.keys,rare:!0,run:gn}]}}}export{Vn as open};
