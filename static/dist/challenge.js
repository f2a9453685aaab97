import{a as z}from"./chunk-ESP33TQA.js";import{a as G,b as I,c as R}from"./chunk-ENLL62UQ.js";import{c as W}from"./chunk-TJMFAGWJ.js";import"./chunk-KSJ37C5B.js";import"./chunk-DJJJMRA4.js";import"./chunk-3YJTPQO4.js";import{a as j}from"./chunk-PLLPDWVO.js";import"./chunk-4IOAWBCJ.js";import"./chunk-TEQET4C6.js";import{b as F}from"./chunk-FAUTCFQP.js";import{a as k,b as x}from"./chunk-FFYGJPOJ.js";import"./chunk-TATCKDET.js";import{Ea as N,J as c,L as v,Q as P,Qa as H,Ra as T,Ta as C,U as e,W as S,Z as Y,_ as g,_a as E,ab as L,ta as A,ya as B}from"./chunk-7H5E4AG3.js";var M=({pace:t},o)=>t.length-o.pace.length||(o.pace.at(-1)??0)-(t.at(-1)??0),U=({ends_in_seconds:t})=>Math.max(1,Math.round(t/86400));function be(t){let o=new URLSearchParams(location.search).get("id")??"",r={type:"start",mode:"challenge",challenge:o},a="",s=0,i=C({opening:n=>({...r,look:!0,resume:n?.status==="playing"}),idle:()=>({page:a?T(a):H()}),refused:(n,p)=>p?.type==="start"&&(a=n.message),keepsAwake:({status:n})=>n==="playing",secondPassed:()=>i.draw(),scene:w,arrived:({results:n},p)=>{p?.status==="playing"&&n?.own_run&&M(n.own_run,n.sender.run)>0&&j()}},t),l=B(()=>i.game.send({type:"skip"})),m=()=>i.game.open(r);function h(n,{sender:p,is_own:u,own_run:d,takers:f}){let b=d?{name:e("You"),face:x(),run:d}:f[s],$=[u?{...p,name:e("You")}:p,...b?[b]:[]],q=f.map(({name:y,run:_},O)=>[O,c`<bdi>${y}</bdi> ${_.pace.length}`]),D=y=>{s=y,i.draw()},J=c`<button
      type="button"
      class="primary large go"
      @click=${()=>W(o,U(n))}
    >
      ${P("link")}${e("Send the link")}
    </button>`,K=c`<a class="button primary large go" href="/versus">${e("Play a duel")}</a>`;return c`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2 class="title">${Z($,u)}</h2>
          ${G($.map((y,_)=>ee(y,$[1-_])))}
          ${f.length>1?F(e("Who has played it"),q,s,D):v}
          ${u?J:K}
        </div>
        ${ne($)}
      </div>
    </section>`}function w(n){if(a)return{page:T(a)};if(n.challenge!==o)return{page:Q(n,()=>i.game.open({...r,look:!0}))};if(n.results)return{page:h(n,n.results)};if(n.status==="waiting"&&n.marks.length){let b=i.sending("next",{label:e("Next hand"),keys:["n","Enter"]});return{page:X(n,b.run),shortcuts:[b]}}if(n.status==="waiting")return{page:V(n,m),shortcuts:[{name:"start",label:e("Start"),keys:["Enter"],run:m}]};let{elapsed_ms:p,remaining_ms:u}=i.clock.now,d=n.seconds?e("Skip −10 s"):e("Skip"),f=!i.game.isPlayable;return{start:E(n),end:L(n.solved),frozen:u===0,caption:z(n.solved,p,{pace:n.ghost,picture:k(n.face),name:n.name}),actions:[{name:"skip",icon:"next",label:d,keys:["n"],once:!0,disabled:f,run:l}]}}}function Q({status:t,challenge:o},r){let a=t==="playing"?c`<a class="button primary large" href="/challenge?id=${o}"
          >${e("Finish that one first")}</a
        >`:c`<button type="button" class="primary large" @click=${r}>${e("Show this one")}</button>`;return c`<section class="panel stack hero narrow">
    <p>${e("You have another challenge open.")}</p>
    ${a}
  </section>`}function V(t,o){let{name:r,face:a,ghost:s,total:i,seconds:l,setup:m}=t,{pack:h}=m.dealing,w=t.changes_target?e("A target for each hand"):e("Make {target}",{target:m.rules.target}),n=[h&&A(h),w,N(m.rules,m),l?`${e("Sprint")} ${Y(l)}`:S("{n} hand","{n} hands",i),e("no hints")],p=l?e("A skip costs 10 seconds."):i>1&&e("The clock stops between hands."),u=g(s.at(-1)??0),d=S("This link lasts {n} more day.","This link lasts {n} more days.",U(t));return c`<section class="stage sender">
    ${k(a)}
    <h2 class="title">${e("{name} challenges you",{name:r})}</h2>
    <p class="ribbon">${n.filter(Boolean).join(" · ")}</p>
    <p class="lead">${e("To beat: {n} of {total} in {time}.",{n:s.length,total:i,time:u})}</p>
    <button type="button" class="primary large go" @click=${o}>${e("Start")}</button>
    <p class="soft">
      ${e("You have one try, and they will see your name and your times.")} ${p||v} ${d}
    </p>
  </section>`}function X({marks:t,total:o,clock:r},a){return c`<section class="stage sender">
    ${k(x())}
    <h2 class="title" role="status">${t.at(-1)?e("Right!"):e("Skipped")}</h2>
    <p class="lead">${e("The clock has stopped at {time}.",{time:g(r.elapsed_ms)})}</p>
    <button type="button" class="primary large go" @click=${a}>${e("Next hand")}</button>
    <p class="soft">${e("Hand {n} of {total}",{n:t.length+1,total:o})}</p>
  </section>`}function Z([t,o],r){if(!o)return e("Nobody has played it yet");let a=M(t.run,o.run);return a?a>0===r?e("You win!"):e("{name} wins",{name:(a>0?t:o).name}):e("A draw!")}function ee({name:t,face:o,run:r},a){let s=r.pace.length?c`<small>${g(r.pace.at(-1)??0)}</small>`:void 0;return{name:t,face:o,score:r.pace.length,isBest:!!(a&&M(r,a.run)>0),label:s}}function ne(t){let o=(s,i)=>{if(!s)return"–";if(!s.is_solved)return s.had_hints?e("Took a hint"):e("Missed");let l=s.had_hints?e("{time}, with a hint",{time:g(s.ms)}):g(s.ms);return i?.is_solved&&i.ms<=s.ms?l:I(l)},[r]=t.map(({run:s})=>s).sort((s,i)=>i.laps.length-s.laps.length),a=r.laps.map(({cards:s,target:i},l)=>({cards:s,target:i??r.rules.target,cells:t.map(({run:m},h)=>o(m.laps[l],t[1-h]?.run.laps[l]))}));return R(t,a)}export{be as open};
