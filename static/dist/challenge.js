import{a as W}from"./chunk-A4ZZHVJQ.js";import{a as j,b as z,c as G}from"./chunk-YB53XPWB.js";import{c as L}from"./chunk-CMJNAPHS.js";import"./chunk-GWWUGUBO.js";import"./chunk-RJ53HAMW.js";import{a as R}from"./chunk-5MWCQC32.js";import"./chunk-GSUAUNUX.js";import"./chunk-RRKWL62N.js";import{b as F}from"./chunk-5BI3V6BI.js";import{a as $,b as T}from"./chunk-ABFHHWOM.js";import"./chunk-RTN44RQT.js";import{H as l,Ha as H,Ia as x,J as v,Ka as N,O as P,R as e,Ra as C,T as S,Ta as E,W as Y,X as u,ra as B,wa as A}from"./chunk-JTQUEPIA.js";var M=({pace:t},o)=>t.length-o.pace.length||(o.pace.at(-1)??0)-(t.at(-1)??0),I=({ends_in_seconds:t})=>Math.max(1,Math.round(t/86400));function ge(t){let o=new URLSearchParams(location.search).get("id")??"",r={type:"start",mode:"challenge",challenge:o},a="",s=0,i=N({opening:n=>({...r,look:!0,resume:n?.status==="playing"}),idle:()=>({page:a?x(a):H()}),refused:(n,p)=>p?.type==="start"&&(a=n.message),keepsAwake:({status:n})=>n==="playing",secondPassed:()=>i.draw(),scene:w,arrived:({results:n},p)=>{p?.status==="playing"&&n?.own_run&&M(n.own_run,n.sender.run)>0&&R()}},t),c=B(()=>i.game.send({type:"skip"})),m=()=>i.game.open(r);function k(n,{sender:p,is_own:h,own_run:b,takers:d}){let g=b?{name:e("You"),face:T(),run:b}:d[s],y=[h?{...p,name:e("You")}:p,...g?[g]:[]],U=d.map(({name:f,run:_},K)=>[K,l`<bdi>${f}</bdi> ${_.pace.length}`]),q=f=>{s=f,i.draw()},D=l`<button
      type="button"
      class="primary large go"
      @click=${()=>L(o,I(n))}
    >
      ${P("link")}${e("Send the link")}
    </button>`,J=l`<a class="button primary large go" href="/versus">${e("Play a duel")}</a>`;return l`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2 class="title">${X(y,h)}</h2>
          ${j(y.map((f,_)=>Z(f,y[1-_])))}
          ${d.length>1?F(e("Who has played it"),U,s,q):v}
          ${h?D:J}
        </div>
        ${ee(y)}
      </div>
    </section>`}function w(n){if(a)return{page:x(a)};if(n.challenge!==o)return{page:O(n,()=>i.game.open({...r,look:!0}))};if(n.results)return{page:k(n,n.results)};if(n.status==="waiting"&&n.marks.length){let g=i.sending("next",{label:e("Next hand"),keys:["n","Enter"]});return{page:V(n,g.run),shortcuts:[g]}}if(n.status==="waiting")return{page:Q(n,m),shortcuts:[{name:"start",label:e("Start"),keys:["Enter"],run:m}]};let{elapsed_ms:p,remaining_ms:h}=i.clock.now,b=n.seconds?e("Skip −10 s"):e("Skip"),d=!i.game.isPlayable;return{start:C(n),end:E(n.solved),frozen:h===0,caption:W(n.solved,p,{pace:n.ghost,picture:$(n.face),name:n.name}),actions:[{name:"skip",icon:"next",label:b,keys:["n"],once:!0,disabled:d,run:c}]}}}function O({status:t,challenge:o},r){let a=t==="playing"?l`<a class="button primary large" href="/challenge?id=${o}"
          >${e("Finish that one first")}</a
        >`:l`<button type="button" class="primary large" @click=${r}>${e("Show this one")}</button>`;return l`<section class="panel stack hero narrow">
    <p>${e("You have another challenge open.")}</p>
    ${a}
  </section>`}function Q(t,o){let{name:r,face:a,ghost:s,total:i,seconds:c,setup:m}=t,k=[e("Make {target}",{target:m.rules.target}),A(m.rules),c?`${e("Sprint")} ${Y(c)}`:S("{n} hand","{n} hands",i),e("no hints")],w=c?e("A skip costs 10 seconds."):i>1&&e("The clock stops between hands."),n=u(s.at(-1)??0),p=S("This link lasts {n} more day.","This link lasts {n} more days.",I(t));return l`<section class="stage sender">
    ${$(a)}
    <h2 class="title">${e("{name} challenges you",{name:r})}</h2>
    <p class="ribbon">${k.filter(Boolean).join(" · ")}</p>
    <p class="lead">${e("To beat: {n} of {total} in {time}.",{n:s.length,total:i,time:n})}</p>
    <button type="button" class="primary large go" @click=${o}>${e("Start")}</button>
    <p class="soft">
      ${e("You have one try, and they will see your name and your times.")} ${w||v} ${p}
    </p>
  </section>`}function V({marks:t,total:o,clock:r},a){return l`<section class="stage sender">
    ${$(T())}
    <h2 class="title" role="status">${t.at(-1)?e("Right!"):e("Skipped")}</h2>
    <p class="lead">${e("The clock has stopped at {time}.",{time:u(r.elapsed_ms)})}</p>
    <button type="button" class="primary large go" @click=${a}>${e("Next hand")}</button>
    <p class="soft">${e("Hand {n} of {total}",{n:t.length+1,total:o})}</p>
  </section>`}function X([t,o],r){if(!o)return e("Nobody has played it yet");let a=M(t.run,o.run);return a?a>0===r?e("You win!"):e("{name} wins",{name:(a>0?t:o).name}):e("A draw!")}function Z({name:t,face:o,run:r},a){let s=r.pace.length?l`<small>${u(r.pace.at(-1)??0)}</small>`:void 0;return{name:t,face:o,score:r.pace.length,isBest:!!(a&&M(r,a.run)>0),label:s}}function ee(t){let o=(s,i)=>{if(!s)return"–";if(!s.is_solved)return s.had_hints?e("Took a hint"):e("Missed");let c=s.had_hints?e("{time}, with a hint",{time:u(s.ms)}):u(s.ms);return i?.is_solved&&i.ms<=s.ms?c:z(c)},[r]=t.map(({run:s})=>s.laps).sort((s,i)=>i.length-s.length),a=r.map(({cards:s},i)=>({cards:s,cells:t.map(({run:c},m)=>o(c.laps[i],t[1-m]?.run.laps[i]))}));return G(t,a)}export{ge as open};
