import{a as z,b as E,c as G}from"./chunk-XIW5BAKQ.js";import{a as W}from"./chunk-O56FGFRW.js";import{c as L}from"./chunk-OLGEP5SO.js";import"./chunk-I75WUHGE.js";import{a as C}from"./chunk-V7VW7KSO.js";import{a as k,b as A}from"./chunk-MCYISNV7.js";import{A as l,C as _,G as S,Ha as B,J as e,Ja as F,L as P,O as g,_ as Y,aa as x,wa as M,xa as $,za as T}from"./chunk-KWKEPYAV.js";var w=({pace:t},a)=>t.length-a.pace.length||(a.pace.at(-1)??0)-(t.at(-1)??0),H=({ends_in_seconds:t})=>Math.max(1,Math.round(t/86400));function un(t){let a=new URLSearchParams(location.search).get("id")??"",r={type:"start",mode:"challenge",challenge:a},s="",o=0,i=T({opening:n=>({...r,look:!0,resume:n?.status==="playing"}),idle:()=>({page:s?$(s):M()}),refused:(n,m)=>m?.type==="start"&&(s=n.message),keepsAwake:({status:n})=>n==="playing",secondPassed:()=>i.draw(),scene:N,arrived:({results:n},m)=>{m?.status==="playing"&&n?.own_run&&w(n.own_run,n.sender.run)>0&&C()}},t),c=Y(()=>i.game.send({type:"skip"})),p=()=>i.game.open(r);function I(n,{sender:m,is_own:u,own_run:f,takers:d}){let v=f?{name:e("You"),face:A(),run:f}:d[o],y=[u?{...m,name:e("You")}:m,...v?[v]:[]],U=d.map(({name:h,run:b},J)=>[J,l`<bdi>${h}</bdi> ${b.pace.length}`]),j=h=>{o=h,i.draw()},q=l`<button
      type="button"
      class="primary large go"
      @click=${()=>L(a,H(n))}
    >
      ${S("link")}${e("Send the link")}
    </button>`,D=l`<a class="button primary large go" href="/versus">${e("Play a duel")}</a>`;return l`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2 class="title">${Q(y,u)}</h2>
          ${z(y.map((h,b)=>R(h,y[1-b])))}
          ${d.length>1?x(e("Who has played it"),U,o,j):_}
          ${u?q:D}
        </div>
        ${V(y)}
      </div>
    </section>`}function N(n){if(s)return{page:$(s)};if(n.challenge!==a)return{page:K(n,()=>i.game.open({...r,look:!0}))};if(n.results)return{page:I(n,n.results)};if(n.status==="waiting")return{page:O(n,p),shortcuts:[{name:"start",label:e("Start"),keys:["Enter"],run:p}]};let{elapsed_ms:m,remaining_ms:u}=i.clock.now,f=n.seconds?e("Skip −10 s"):e("Skip"),d=!i.game.isPlayable;return{start:B(n),end:F(n.solved),frozen:u===0,caption:W(n.solved,m,{pace:n.ghost,picture:k(n.face),name:n.name}),actions:[{name:"skip",icon:"next",label:f,keys:["n"],once:!0,disabled:d,run:c}]}}}function K({status:t,challenge:a},r){let s=t==="playing"?l`<a class="button primary large" href="/challenge?id=${a}"
          >${e("Finish that one first")}</a
        >`:l`<button type="button" class="primary large" @click=${r}>${e("Show this one")}</button>`;return l`<section class="panel stack hero narrow">
    <p>${e("You have another challenge open.")}</p>
    ${s}
  </section>`}function O(t,a){let{name:r,face:s,ghost:o,total:i}=t,c=g(o.at(-1)??0),p=P("This link lasts {n} more day.","This link lasts {n} more days.",H(t));return l`<section class="stage sender">
    ${k(s)}
    <h2 class="title">${e("{name} challenges you",{name:r})}</h2>
    <p class="lead">${e("To beat: {n} of {total} in {time}.",{n:o.length,total:i,time:c})}</p>
    <button type="button" class="primary large go" @click=${a}>${e("Start")}</button>
    <p class="soft">${e("You have one try, and they will see your name and your times.")} ${p}</p>
  </section>`}function Q([t,a],r){if(!a)return e("Nobody has played it yet");let s=w(t.run,a.run);return s?s>0===r?e("You win!"):e("{name} wins",{name:(s>0?t:a).name}):e("A draw!")}function R({name:t,face:a,run:r},s){let o=r.pace.length?l`<small>${g(r.pace.at(-1)??0)}</small>`:void 0;return{name:t,face:a,score:r.pace.length,isBest:!!(s&&w(r,s.run)>0),label:o}}function V(t){let a=(o,i)=>{if(!o?.is_solved)return o?e("Missed"):"–";let c=o.had_hints?e("{time}, with a hint",{time:g(o.ms)}):g(o.ms);return i?.is_solved&&i.ms<=o.ms?c:E(c)},[r]=t.map(({run:o})=>o.laps).sort((o,i)=>i.length-o.length),s=r.map(({cards:o},i)=>({cards:o,cells:t.map(({run:c},p)=>a(c.laps[i],t[1-p]?.run.laps[i]))}));return G(t,s)}export{un as open};
