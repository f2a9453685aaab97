import{a as G,b as H,c as N}from"./chunk-6KRWLTJP.js";import{a as E}from"./chunk-BNVRPOLZ.js";import{c as F}from"./chunk-SGIHHLCU.js";import"./chunk-KFGYC7LK.js";import{a as z}from"./chunk-KYX3CWW2.js";import{a as w,b as W}from"./chunk-WE5VITQF.js";import{B as M,C as g,R as T,T as Y,ma as B,na as k,p as c,pa as L,r as S,v as P,wa as A,x as s,ya as C,z as x}from"./chunk-EQ5GGWSM.js";var v=({pace:t},o)=>t.length-o.pace.length||(o.pace.at(-1)??0)-(t.at(-1)??0),U=({ends_in_seconds:t})=>Math.max(1,Math.round(t/86400));function pn(t){let o=new URLSearchParams(location.search).get("id")??"",r={type:"start",mode:"challenge",challenge:o},e="",a=0,i=L({opening:n=>({...r,look:!0,resume:n?.status==="playing"}),idle:()=>({page:e?k(e):B()}),refused:(n,l)=>l?.type==="start"&&(e=n.message),keepsAwake:({status:n})=>n==="playing",secondPassed:()=>i.draw(),scene:j,arrived:({results:n},l)=>{l?.status==="playing"&&n?.own_run&&v(n.own_run,n.sender.run)>0&&z()}},t),m=T(()=>i.game.send({type:"skip"})),h=()=>i.game.open(r);function b(n,{sender:l,is_own:u,own_run:f,takers:p}){let _=f?{name:s("You"),face:W(),run:f}:p[a],y=[u?{...l,name:s("You")}:l,..._?[_]:[]],q=p.map(({name:d,run:$},K)=>[K,c`<bdi>${d}</bdi> ${$.pace.length}`]),D=d=>{a=d,i.draw()},I=c`<button
      type="button"
      class="primary large go"
      @click=${()=>F(o,U(n))}
    >
      ${P("link")}${s("Send the link")}
    </button>`,J=c`<a class="button primary large go" href="/versus">${s("Play a duel")}</a>`;return c`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2 class="title">${R(y,u)}</h2>
          ${G(y.map((d,$)=>V(d,y[1-$])))}
          ${p.length>1?Y(s("Who has played it"),q,a,D):S}
          ${u?I:J}
        </div>
        ${X(y)}
      </div>
    </section>`}function j(n){if(e)return{page:k(e)};if(n.results)return{page:b(n,n.results)};if(n.status==="waiting")return{page:Q(n,h),shortcuts:[{name:"start",label:s("Start"),keys:["Enter"],run:h}]};let{elapsed_ms:l,remaining_ms:u}=i.clock.now,f=n.seconds?s("Skip −10 s"):s("Skip"),p=!i.game.isPlayable;return{start:A(n),end:C(n.solved),frozen:u===0,caption:E(n.solved,l,{pace:n.ghost,picture:w(n.face),name:n.name}),actions:[{name:"skip",icon:"next",label:f,keys:["n"],once:!0,disabled:p,run:m}]}}}function Q(t,o){let{name:r,face:e,ghost:a,seconds:i,total:m}=t,h=i?M(i):g(a.at(-1)??0),b=x("This link lasts {n} more day.","This link lasts {n} more days.",U(t));return c`<section class="stage sender">
    ${w(e)}
    <h2 class="title">${s("{name} challenges you",{name:r})}</h2>
    <p class="lead">${s("To beat: {n} of {total} in {time}.",{n:a.length,total:m,time:h})}</p>
    <button type="button" class="primary large go" @click=${o}>${s("Start")}</button>
    <p class="soft">${s("You have one try, and they will see your name and your times.")} ${b}</p>
  </section>`}function R([t,o],r){if(!o)return s("Nobody has played it yet");let e=v(t.run,o.run);return e?e>0===r?s("You win!"):s("{name} wins",{name:(e>0?t:o).name}):s("A draw!")}function V({name:t,face:o,run:r},e){let a=r.pace.length?c`<small>${g(r.pace.at(-1)??0)}</small>`:void 0;return{name:t,face:o,score:r.pace.length,isBest:!!(e&&v(r,e.run)>0),label:a}}function X(t){let o=(e,a)=>{if(!e?.is_solved)return e?s("Missed"):"–";let i=e.had_hints?s("{time}, with a hint",{time:g(e.ms)}):g(e.ms);return a?.is_solved&&a.ms<=e.ms?i:H(i)},r=t[0].run.laps.map(({cards:e},a)=>({cards:e,cells:t.map(({run:i},m)=>o(i.laps[a],t[1-m]?.run.laps[a]))}));return N(t,r)}export{pn as open};
