import{a as I}from"./chunk-ZZ2ANJUI.js";import{c as z}from"./chunk-PYN3DNQ5.js";import{a as R,b as U,c as q}from"./chunk-4DHXQUOU.js";import"./chunk-PAJGU76L.js";import"./chunk-UADH4CMA.js";import"./chunk-IEKYLX6B.js";import{a as G}from"./chunk-62WSMKAP.js";import"./chunk-M5QUKJIP.js";import"./chunk-I7GTZPZW.js";import{b as C}from"./chunk-IDZ3NJ5E.js";import"./chunk-Q5Y5VU7N.js";import{a as w,b as x}from"./chunk-XTE6XABT.js";import{$ as f,Aa as F,Ha as H,J as c,L as k,Q as M,R as Y,Ta as E,Ua as T,V as e,Wa as L,X as S,_ as B,bb as W,db as j,va as N}from"./chunk-3MBM7TFR.js";var P=({pace:t},a)=>t.length-a.pace.length||(a.pace.at(-1)??0)-(t.at(-1)??0),D=({ends_in_seconds:t})=>Math.max(1,Math.round(t/86400));function ke(t){let a=new URLSearchParams(location.search).get("id")??"",r={type:"start",mode:"challenge",challenge:a},o="",s,i=L({opening:n=>({...r,look:!0,resume:n?.status==="playing"}),idle:()=>({page:o?T(o):E()}),refused:(n,m)=>m?.type==="start"&&(o=n.message),keepsAwake:({status:n})=>n==="playing",secondPassed:()=>i.draw(),scene:_,arrived:({results:n},m)=>{m?.status==="playing"&&n?.own_run&&P(n.own_run,n.sender.run)>0&&G();let[l,h]=[m?.results?.takers,n?.takers.at(-1)];l&&h&&l.length<(n?.takers.length??0)&&(s=void 0,Y(e("{name} has played your challenge.",{name:h.name})))}},t),p=F(()=>i.game.send({type:"skip"})),u=()=>i.game.open(r);function g(n,{sender:m,is_own:l,own_run:h,takers:d}){let y=s??d.length-1,A=h?{name:e("You"),face:x(),run:h}:d[y],b=[l?{...m,name:e("You")}:m,...A?[A]:[]],J=d.map(({name:$,run:v},Z)=>[Z,c`<bdi>${$}</bdi> ${v.pace.length}`]),K=$=>{s=$,i.draw()},Q=c`<button
      type="button"
      class="primary large go"
      @click=${()=>z(a,D(n))}
    >
      ${M("link")}${e("Send the link")}
    </button>`,V=c`<p class="soft">${e("A friend's result shows here as soon as they finish.")}</p>`,X=c`<a class="button primary large go" href="/versus">${e("Play a duel")}</a>`;return c`<section class="stage">
      <div class=${l?"result sent":"result"}>
        <div class="stage">
          <h2 class="title">${te(b,l)}</h2>
          ${R(b.map(($,v)=>se($,b[1-v])))} ${l?Q:X}
          ${l&&!d.length?V:k}
          ${d.length>1?C(e("Who has played it"),J,y,K):k}
        </div>
        ${ae(b)}
      </div>
    </section>`}function _(n){if(o)return{page:T(o)};if(n.challenge!==a)return{page:O(n,()=>i.game.open({...r,look:!0}))};if(n.results)return{page:g(n,n.results)};if(n.status==="waiting"&&n.marks.length){let y=i.sending("next",{label:e("Next hand"),keys:["n","Enter"]});return{page:ne(n,y.run),shortcuts:[y]}}if(n.status==="waiting")return{page:ee(n,u),shortcuts:[{name:"start",label:e("Start"),keys:["Enter"],run:u}]};let{elapsed_ms:m,remaining_ms:l}=i.clock.now,h=n.seconds?e("Skip −10 s"):e("Skip"),d=!i.game.isPlayable;return{start:W(n),end:j(n.solved),frozen:l===0,caption:I(n.solved,m,{pace:n.ghost,picture:w(n.face),name:n.name}),actions:[{name:"skip",icon:"next",label:h,keys:["n"],once:!0,disabled:d,run:p}]}}}function O({status:t,challenge:a},r){let o=t==="playing"?c`<a class="button primary large" href="/challenge?id=${a}"
          >${e("Finish that one first")}</a
        >`:c`<button type="button" class="primary large" @click=${r}>${e("Show this one")}</button>`;return c`<section class="panel stack hero narrow">
    <p>${e("You have another challenge open.")}</p>
    ${o}
  </section>`}function ee(t,a){let{name:r,face:o,ghost:s,total:i,seconds:p,setup:u}=t,{pack:g}=u.dealing,_=t.changes_target?e("A target for each hand"):e("Make {target}",{target:u.rules.target}),n=[g&&N(g),_,H(u.rules,u),p?`${e("Sprint")} ${B(p)}`:S("{n} hand","{n} hands",i),e("no hints")],m=p?e("A skip costs 10 seconds."):i>1&&e("The clock stops between hands."),l=f(s.at(-1)??0),h=S("This link lasts {n} more day.","This link lasts {n} more days.",D(t));return c`<section class="stage sender">
    ${w(o)}
    <h2 class="title">${e("{name} challenges you",{name:r})}</h2>
    <p class="ribbon">${n.filter(Boolean).join(" · ")}</p>
    <p class="lead">${e("To beat: {n} of {total} in {time}.",{n:s.length,total:i,time:l})}</p>
    <button type="button" class="primary large go" @click=${a}>${e("Start")}</button>
    <p class="soft">
      ${e("You have one try, and they will see your name and your times.")} ${m||k} ${h}
    </p>
  </section>`}function ne({marks:t,total:a,clock:r},o){return c`<section class="stage sender">
    ${w(x())}
    <h2 class="title" role="status">${t.at(-1)?e("Right!"):e("Skipped")}</h2>
    <p class="lead">${e("The clock has stopped at {time}.",{time:f(r.elapsed_ms)})}</p>
    <button type="button" class="primary large go" @click=${o}>${e("Next hand")}</button>
    <p class="soft">${e("Hand {n} of {total}",{n:t.length+1,total:a})}</p>
  </section>`}function te([t,a],r){if(!a)return e("Nobody has played it yet");let o=P(t.run,a.run);return o?o>0===r?e("You win!"):e("{name} wins",{name:(o>0?t:a).name}):e("A draw!")}function se({name:t,face:a,run:r},o){let s=r.pace.length?c`<small>${f(r.pace.at(-1)??0)}</small>`:void 0;return{name:t,face:a,score:r.pace.length,isBest:!!(o&&P(r,o.run)>0),label:s}}function ae(t){let a=(s,i)=>{if(!s)return"–";if(!s.is_solved)return s.had_hints?e("Took a hint"):e("Missed");let p=s.had_hints?e("{time}, with a hint",{time:f(s.ms)}):f(s.ms);return i?.is_solved&&i.ms<=s.ms?p:U(p)},[r]=t.map(({run:s})=>s).sort((s,i)=>i.laps.length-s.laps.length),o=r.laps.map(({cards:s,target:i},p)=>({cards:s,target:i??r.rules.target,cells:t.map(({run:u},g)=>a(u.laps[p],t[1-g]?.run.laps[p]))}));return q(t,o)}export{ke as open};
