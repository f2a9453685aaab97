import{a as ge}from"./chunk-W5P4P76L.js";import{a as $e}from"./chunk-CCAD6DQ6.js";import{b as ke}from"./chunk-ITKRPVUZ.js";import{a as ue}from"./chunk-KX32VIM2.js";import{d as me}from"./chunk-L6GW7DAT.js";import{a as he}from"./chunk-D4THKZU5.js";import{a as pe,b as we,c as ve,d as be}from"./chunk-VCZJZHMP.js";import"./chunk-BNADH6MZ.js";import{a as fe}from"./chunk-ER4GI3RI.js";import"./chunk-NHUO2KW4.js";import{a as de}from"./chunk-5UTR2RYI.js";import{a as X}from"./chunk-LI6P3HSP.js";import"./chunk-CC45I3BM.js";import"./chunk-AJX3WA2M.js";import{b as ee}from"./chunk-MPLVVZSW.js";import{a as H,c as te}from"./chunk-Z5DTXMWA.js";import"./chunk-6PLFB6UJ.js";import"./chunk-BEUSDQ2C.js";import{Aa as Z,Fa as C,G as q,H as z,Ia as ne,J as l,L as p,Q as k,Qa as oe,R as J,Ta as se,U as n,V as Q,W as B,Xa as re,Ya as ie,Z as G,Za as ae,_,_a as le,a as W,ab as ce,b as R,ea as V,g as Y,j,n as E,o as D,y as O,za as P}from"./chunk-NENWXB4S.js";var _e=()=>({no_move:n("No move"),dead_end:n("Dead ends"),good_start:n("Good starts"),skip:n("Skips")}),ye=()=>Object.keys(_e()),x=(o,r)=>o.reduce((a,i)=>a+(i.use===r?i.ms:0),0);function Se(o,r){let a=ye().map(i=>l`<i class=${i} .style=${`width: ${100*o(i)/r}%`}></i>`);return l`<span class="spent" aria-hidden="true">${a}</span>`}function Ee(o,r,a){let[i]=["no_move","dead_end","good_start"].sort((s,f)=>x(r,f)-x(r,s)),t=({first_move:s,ms:f},$)=>{let u=s&&q(o.cards,[s])?.steps[0],w=u&&l`<b translate="no">${ne(u.a,u.op,u.b,X)}</b>`;return Q($,{move:w,time:_(f)})},[c,g]=["dead_end","good_start"].map(s=>r.find(f=>f.use===s));if(!r.length)return p;if(!c&&!g)return o.mistakes.length?n("No answer was right."):n("No move at all.");if(!a)return c?t(c,n("{move} was a dead end.")):p;if(i==="dead_end"&&c)return t(c,n("{move} was a dead end: {time} went on it."));if(i==="good_start"&&g)return t(g,n("{move} was a good start: {time} went on the rest."));let b=n("{time} went by with no move.",{time:_(x(r,"no_move"))});return c?[b," ",t(c,n("{move} was a dead end."))]:b}function De(o,{usual_ms:r,cost_ms:a},i){let t=pe(o)?n("Solved"):o.ending==="too_late"?n("Time ran out"):n("Skipped");if(!i)return l`<span class="verdict"><b>${t}</b></span>`;let c=_(Math.abs(a));return l`<span class="verdict">
    <b class=${a>0?"lost":"saved"}
      >${a>0?n("{time} lost",{time:c}):n("{time} saved",{time:c})}</b
    >
    <small>${t} · ${_(o.ms)} · ${n("usually {time}",{time:_(r)})}</small>
  </span>`}function Oe(o){let r=ye().filter(t=>o[t]>=100);if(!r.length)return p;let a=r.reduce((t,c)=>t+o[c],0),i=r.map(t=>l`<li><i class=${t}></i>${_e()[t]} <b>${_(o[t])}</b></li>`);return l`<h3>${n("Where the time went")}</h3>
    ${Se(t=>o[t],a)}
    <ul class="spent-key">
      ${i}
    </ul>`}function Te({hands:o,review:r},a,i){if(!r?.costliest.length)return p;let{costliest:t}=r,c=!j(a),g=Math.max(1,...t.map(({spells:$})=>$.reduce((u,w)=>u+w.ms,0))),b=$=>{let{trick:u,spells:w}=$,v=o[$.hand],M=n("Lesson: {name}",{name:P(u)}),N=!a.dealing.pack&&v.rules.target===R.rules.target;return l`<li>
      <details>
        <summary>
          ${fe(v,o)} ${De(v,$,c)}
          ${c&&w.length?Se(y=>x(w,y),g):p}
          <span class="story">${Ee(v,w,c)}</span>
          <span class="opener"
            ><span>${n("Trick: {name}",{name:P(u)})}</span
            ><b>${n("Easiest way")}${k("next")}</b></span
          >
        </summary>
        <div class="easiest">
          <ol translate="no">
            ${$e(v.cards,z(v.solution,v.cards))}
          </ol>
          ${N?l`<a class="button" href=${Z(u)}>${M}</a>`:p}
        </div>
      </details>
    </li>`},s=t[0].cost_ms>0,f=c?s?n("The hands that cost most"):n("Every solve beat its usual time. The closest:"):n("Hands to try again");return l`<section class="panel stack review" aria-label=${n("Review")}>
    <h3>${f}</h3>
    <ol class="costliest">
      ${t.map(b)}
    </ol>
    <button type="button" class="drill" aria-busy=${i.isAsking} @click=${i.ask}>
      ${k("cards")}<span>${n("Drill these")}<small>${n("Then more with the same tricks")}</small></span>
    </button>
    ${c?Oe(r.time_spent):p}
  </section>`}var U=5,Be=1e4;function Ae({elapsed_ms:o,remaining_ms:r},a){let i=r??0,t=a?Math.max(0,Math.ceil(i/1e3)-1)*1e3:i;return l`<span class="time-bar ${i<=Be?"short":""}" aria-hidden="true"
    ><i .style=${`scale: ${(t/(o+i)).toFixed(3)} 1`}></i
  ></span>`}function Le(o){let r=Math.floor(Math.max(0,o-1)/U),a=Array.from({length:U},(t,c)=>l`<i class=${r*U+c<o?"won":""}></i>`),i=Array.from({length:Math.min(r,3)},()=>k("flame"));return l`<span class="in-a-row" data-in-a-row=${o}
    >${i}${a}<b>${o>1?n("{n} in a row",{n:o}):""}</b></span
  >`}var Me=[60,120,300],Ne=120,Ge=2500,Pe=300,Ce=700;function yn(o){let r=Number(new URLSearchParams(location.search).get("seconds")),a=Ne,i=0,t=-1/0,c=-1/0,g=0,b={type:"start",mode:"sprint",look:!0},s=se({opening:e=>({...b,setup:e?.setup??ie()}),scene:xe,idle:()=>({page:oe()}),arrived:v,keepsAwake:({status:e})=>e==="playing",secondPassed:()=>s.draw(),refused:(e,m)=>{f.refused(),m&&"look"in m&&m.look&&!s.game.state&&s.game.open({...b,setup:R})}},o),f=ue(s),$=()=>performance.now()-s.input.dealtAt>Pe&&s.game.send({type:"skip"}),u=()=>performance.now()-c<Ge,w=e=>{if(u()||!s.game.state?.solved)return y();if(e)return ke(n("New run"),n("This run will not count as a score."),y);c=performance.now(),s.draw()};o.addEventListener("abort",()=>clearTimeout(g));function v(e,m){m||(a=Me.find(h=>h===r)??e.seconds),M(e.setup),f.arrived(e),e.status==="over"&&m?.status==="playing"&&(t=performance.now(),e.solved>(e.ghost?.length??0)&&de(),J(B("Time is up. {n} hand solved.","Time is up. {n} hands solved.",e.solved))),i=performance.now()+(e.countdown_ms??0),clearTimeout(g),e.countdown_ms!==null&&N()}function M(e){let m=D(O(),{level:"auto",impossible:!1,trick:null}),h=Y("/sprint",e,a===Ne?{}:{seconds:`${a}`});re(h,E(e,m))}function N(){let e=i-performance.now();e<=0||(V("countdown"),s.draw(),g=setTimeout(N,(e%1e3||1e3)+2))}function y(){performance.now()-t<Ce||s.game.open({type:"start",mode:"sprint",fresh:!0,seconds:a,setup:s.game.state?.setup})}let F=e=>l`<button type="button" class="primary large go" @click=${y}>
      ${e}<kbd aria-hidden="true">S</kbd>
    </button>`;function I({setup:e,bests:m}){let h=d=>l`${G(d)}<small>${d in m?n("Best {n}",{n:m[d]}):"–"}</small>`,T=d=>{a=d,M(e),s.draw()},S=d=>s.game.open({...b,setup:d}),A=()=>{let{level:d,impossible:K}=O().dealing;ae(D(e,{level:d,impossible:K}),null,S,{levels:!1})},L=Me.map(d=>[d,h(d)]);return l`<div class="lengths go">${ee(n("Length"),L,a,T)}</div>
      <button type="button" @click=${A}>${k("sliders")}${C(e)}</button>`}function Re(e){let m=e.ghost?.length??0,h=e.solved>m,T=!E(e.run_setup,e.setup),S=l`<p class=${h?"banner":"lead"}>
      ${h?n("A new personal best!"):n("Your best: {n}",{n:m})}
    </p>`,A=we(e.solved,B("hand solved","hands solved",e.solved)),L=l`<p class="soft">
      ${n("That run: {rules}",{rules:C(e.run_setup)})}
    </p>`;return l`<section class="stage">
      <div class="result reviewed">
        <div class="stage headline">
          <h2>${n("Sprint")} · ${G(e.seconds)}</h2>
          ${A} ${te(e.solved)} ${T?L:S} ${F(n("Run again"))}
          ${s.remark??p}
        </div>
        ${Te(e,e.run_setup,f)}
        <div class="stage options">${I(e)}</div>
        <div class="panel stack whole-run">
          ${ve(e.pace,e.ghost,e.seconds)} ${be(e.hands)}
          ${he(e.hands,e.run_setup)} ${e.solved?me("sprint"):p}
        </div>
      </div>
    </section>`}function xe(e){let m={name:"again",icon:"bolt",label:n("New run"),keys:["s"],once:!0,run:y};if(e.status==="over")return{page:Re(e),shortcuts:[m]};if(e.status==="waiting"&&e.countdown_ms===null){let{pack:d}=e.setup.dealing;return{page:l`<section class="stage">
        ${d?H(W[d].sample,"bolt",d):H([null,null,3,8],"bolt")}
        <h2 class="title">${n("Sprint")}</h2>
        <p class="lead">
          ${n("Solve as many hands as you can. They get harder as you go, and a skip costs 10 seconds.")}
        </p>
        ${I(e)} ${F(n("Start"))} ${s.remark??p}
      </section>`,shortcuts:[{...m,keys:["s","Enter"]}]}}let h=Math.max(1,Math.ceil((i-performance.now())/1e3)),T={pace:e.ghost,picture:k("ghost"),name:n("Your best")},S=s.clock.now.remaining_ms===0,A=ge(e.solved,s.clock.now.elapsed_ms,T),L=u()&&e.solved?n("Press S again for a new run."):void 0;return{isRace:!0,start:[le(e),Ae(s.clock.now,e.clock.running)],end:ce(e.solved),caption:Le(e.in_a_row),frozen:S,note:S?n("Time is up!"):L??A,cover:e.status==="waiting"?l`<b class="countdown" role="status">${h}</b>`:void 0,actions:[{name:"skip",icon:"next",label:n("Skip −10 s"),keys:["n"],once:!0,disabled:!s.game.isPlayable,run:$},{...m,keys:s.game.plays.length?void 0:m.keys,rare:!0,run:w}]}}}export{yn as open};
