import{a as rn}from"./chunk-ZZ2ANJUI.js";import{d as Z}from"./chunk-PYN3DNQ5.js";import{a as en,b as tn}from"./chunk-Z2ZRRZGT.js";import{a as on,d as sn}from"./chunk-TVQUUIKZ.js";import{b as an,c as ln,d as cn}from"./chunk-KD6SKWJN.js";import"./chunk-IWK6VW2X.js";import{b as un}from"./chunk-PX6QXCEE.js";import"./chunk-PAJGU76L.js";import"./chunk-UADH4CMA.js";import"./chunk-IEKYLX6B.js";import{a as nn}from"./chunk-62WSMKAP.js";import"./chunk-5VA3TSDF.js";import"./chunk-M5QUKJIP.js";import"./chunk-I7GTZPZW.js";import{b as z}from"./chunk-IDZ3NJ5E.js";import{a as E,c as W}from"./chunk-46R5OIE3.js";import"./chunk-Q5Y5VU7N.js";import"./chunk-XTE6XABT.js";import{$a as J,Ia as R,J as t,L as m,Q as w,R as Y,Ta as x,V as e,Wa as K,X as M,_ as L,_a as j,a as O,ab as Q,b as U,bb as V,db as X,fa as q,g as I,j as H,n as S,o as A,y as T}from"./chunk-3MBM7TFR.js";var N=5,vn=1e4;function pn({elapsed_ms:i,remaining_ms:u},l){let c=u??0,d=l?Math.max(0,Math.ceil(c/1e3)-1)*1e3:c;return t`<span class="time-bar ${c<=vn?"short":""}" aria-hidden="true"
    ><i .style=${`scale: ${(d/(i+c)).toFixed(3)} 1`}></i
  ></span>`}function mn(i){let u=Math.floor(Math.max(0,i-1)/N),l=Array.from({length:N},(d,$)=>t`<i class=${u*N+$<i?"won":""}></i>`),c=Array.from({length:Math.min(u,3)},()=>w("flame"));return t`<span class="in-a-row" data-in-a-row=${i}
    >${c}${l}<b>${i>1?e("{n} in a row",{n:i}):""}</b></span
  >`}var dn=[60,120,300],fn=120,kn=2500,yn=300,_n=700;function Vn(i){let u=Number(new URLSearchParams(location.search).get("seconds")),l=fn,c=0,d=-1/0,$=-1/0,v=0,k={type:"start",mode:"sprint",look:!0},o=K({opening:n=>({...k,setup:n?.setup??J()}),scene:bn,idle:()=>({page:x()}),arrived:wn,keepsAwake:({status:n})=>n==="playing",secondPassed:()=>o.draw(),refused:(n,s)=>{y.refused(),s&&"look"in s&&s.look&&!o.game.state&&o.game.open({...k,setup:U})}},i),y=on(o),_=en(i,()=>o.draw()),hn=()=>performance.now()-o.input.dealtAt>yn&&o.game.send({type:"skip"}),B=()=>performance.now()-$<kn,gn=n=>{if(B()||!o.game.state?.solved)return b();if(n)return un(e("New run"),e("This run will not count as a score."),b);$=performance.now(),o.draw()};i.addEventListener("abort",()=>clearTimeout(v));function wn(n,s){s||(l=dn.find(a=>a===u)??n.seconds),D(n.setup),y.arrived(n),n.status==="over"&&_.ask({type:"sprint_family",seconds:n.seconds,setup:n.run_setup}),n.status==="over"&&s?.status==="playing"&&(d=performance.now(),n.solved>(n.ghost?.length??0)&&nn(),Y(M("Time is up. {n} hand solved.","Time is up. {n} hands solved.",n.solved))),c=performance.now()+(n.countdown_ms??0),clearTimeout(v),n.countdown_ms!==null&&G()}function D(n){let s=A(T(),{level:"auto",impossible:!1,trick:null}),a=I("/sprint",n,l===fn?{}:{seconds:`${l}`});j(a,S(n,s))}function G(){let n=c-performance.now();n<=0||(q("countdown"),o.draw(),v=setTimeout(G,(n%1e3||1e3)+2))}function b(){performance.now()-d<_n||o.game.open({type:"start",mode:"sprint",fresh:!0,seconds:l,setup:o.game.state?.setup})}let P=n=>t`<button type="button" class="primary large go" @click=${b}>
      ${n}<kbd aria-hidden="true">S</kbd>
    </button>`;function C({setup:n,bests:s}){let a=r=>t`${L(r)}<small>${s[r]?e("Best {n}",{n:s[r]}):"–"}</small>`,f=r=>{l=r,D(n),o.draw()},p=r=>o.game.open({...k,setup:r}),h=()=>{let{level:r,impossible:F}=T().dealing;Q(A(n,{level:r,impossible:F}),null,p,{levels:!1})},g=dn.map(r=>[r,a(r)]);return t`<div class="lengths go">${z(e("Length"),g,l,f)}</div>
      <button type="button" @click=${h}>${w("sliders")}${R(n)}</button>`}function $n(n){let s=n.ghost?.length??0,a=n.solved>s,f=!S(n.run_setup,n.setup),p=t`<p class=${a?"banner":"lead"}>
      ${a?e("A new personal best!"):e("Your best: {n}",{n:s})}
    </p>`,h=an(n.solved,M("hand solved","hands solved",n.solved)),g=t`<p class="soft">
      ${e("That run: {rules}",{rules:R(n.run_setup)})}
    </p>`;return t`<section class="stage">
      <div class="result reviewed">
        <div class="stage headline">
          <h2>${e("Sprint")} · ${L(n.seconds)}</h2>
          ${h} ${W(n.solved)} ${f?g:a||s?p:m}
          ${P(e("Run again"))}
          ${_.picture(e("Others' bests at this sprint"),({solved:r})=>t`<b>${r}</b>`)}
          ${o.remark??m}
        </div>
        ${tn(n,n.run_setup,y)}
        <div class="stage options">${C(n)}</div>
        <div class="panel stack whole-run">
          ${ln(n.pace,n.ghost,n.seconds)}
          ${H(n.run_setup)?m:cn(n.hands)}
          ${sn(n.hands,n.run_setup)} ${n.solved?Z("sprint"):m}
        </div>
      </div>
    </section>`}function bn(n){let s={name:"again",icon:"bolt",label:e("New run"),keys:["s"],once:!0,run:b};if(n.status==="over")return{page:_.isAwaited()?x():$n(n),shortcuts:[s]};if(n.status==="waiting"&&n.countdown_ms===null){let{pack:r}=n.setup.dealing;return{page:t`<section class="stage">
        ${r?E(O[r].sample,"bolt",r):E([null,null,3,8],"bolt")}
        <h2 class="title">${e("Sprint")}</h2>
        <p class="lead">
          ${e("Solve as many hands as you can. They get harder as you go, and a skip costs 10 seconds.")}
        </p>
        ${C(n)} ${P(e("Start"))} ${o.remark??m}
      </section>`,shortcuts:[{...s,keys:["s","Enter"]}]}}let a=Math.max(1,Math.ceil((c-performance.now())/1e3)),f={pace:n.ghost,picture:w("ghost"),name:e("Your best")},p=o.clock.now.remaining_ms===0,h=rn(n.solved,o.clock.now.elapsed_ms,f),g=B()&&n.solved?e("Press S again for a new run."):void 0;return{isRace:!0,start:[V(n),pn(o.clock.now,n.clock.running)],end:X(n.solved),caption:mn(n.in_a_row),frozen:p,note:p?e("Time is up!"):g??h,cover:n.status==="waiting"?t`<b class="countdown" role="status">${a}</b>`:void 0,actions:[{name:"skip",icon:"next",label:e("Skip −10 s"),keys:["n"],once:!0,disabled:!o.game.isPlayable,run:hn},{...s,keys:o.game.plays.length?void 0:s.keys,rare:!0,run:gn}]}}}export{Vn as open};
