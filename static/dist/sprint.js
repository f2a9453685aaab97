import{a as pe}from"./chunk-UWPGIRK2.js";import{a as ge}from"./chunk-O2TK4JYM.js";import{a as $e}from"./chunk-V7H7SEOV.js";import{b as ke}from"./chunk-U7NTDKNE.js";import{d as de}from"./chunk-FBENAIRD.js";import{a as he}from"./chunk-IX7M4RCQ.js";import{a as I,b as we,c as ve,d as be}from"./chunk-TO2NVDLH.js";import"./chunk-EWFV6AKX.js";import{a as fe}from"./chunk-EQS6HHYM.js";import"./chunk-BIB72IMB.js";import{a as ue}from"./chunk-CLASTTTE.js";import{a as Z}from"./chunk-F6UW2PON.js";import"./chunk-N6UNMXXK.js";import"./chunk-6OI2CU2Q.js";import{b as ne}from"./chunk-DPYQWBX3.js";import{a as H,c as re}from"./chunk-6C7CBEFU.js";import"./chunk-I45MNW7R.js";import"./chunk-RDOZCMQR.js";import{$ as _,$a as le,Aa as C,Ba as ee,G as z,H as J,Ha as F,J as l,Ka as se,L as h,Q as k,R as Q,Sa as oe,V as n,Va as te,W as V,X as G,Za as ie,_ as P,_a as ae,a as j,ab as ce,b as R,cb as me,fa as X,g as q,j as x,n as D,o as O,y as B}from"./chunk-O5YUUBZY.js";var _e=()=>({no_move:n("No move"),dead_end:n("Dead ends"),good_start:n("Good starts"),skip:n("Lost to skips")}),ye=()=>Object.keys(_e()),E=(t,r)=>t.reduce((i,a)=>i+(a.use===r?a.ms:0),0);function Se(t,r){let i=ye().map(a=>l`<i class=${a} .style=${`width: ${100*t(a)/r}%`}></i>`);return l`<span class="spent" aria-hidden="true">${i}</span>`}function Ee(t,r,i){let[a]=["no_move","dead_end","good_start"].sort((o,p)=>E(r,p)-E(r,o)),m=({first_move:o,ms:p},w)=>{let f=o&&z(t.cards,[o])?.steps[0],v=f&&l`<b translate="no">${se(f.a,f.op,f.b,Z)}</b>`;return V(w,{move:v,time:_(p)})},[s,u]=["dead_end","good_start"].map(o=>r.find(p=>p.use===o));if(!r.length)return h;if(!s&&!u)return t.mistakes.length?n("No answer was right."):n("No move at all.");if(!i)return s?m(s,n("{move} was a dead end.")):h;if(a==="dead_end"&&s)return m(s,n("{move} was a dead end: {time} went on it."));if(a==="good_start"&&u)return m(u,n("{move} was a good start: {time} went on the rest."));let g=n("{time} went by with no move.",{time:_(E(r,"no_move"))});return s?[g," ",m(s,n("{move} was a dead end."))]:g}function De(t,{usual_ms:r,cost_ms:i},a,m){let s=I(t)?n("Right!"):t.ending==="too_late"?n("Time ran out"):n("Skipped");if(!a)return l`<span class="verdict"><b>${s}</b></span>`;let u=_(Math.abs(i)),g={time:_(r)},o=m?n("your usual: {time}",g):n("usually {time}",g),p=I(t)?n("Solved in {time}",{time:_(t.ms)}):`${s} · ${_(t.ms)}`;return l`<span class="verdict">
    <b class=${i>0?"lost":"saved"}
      >${i>0?n("{time} lost",{time:u}):n("{time} saved",{time:u})}</b
    >
    <small><span>${p} ·</span> <span>${o}</span></small>
  </span>`}function Oe(t){let r={no_move:0,dead_end:0,good_start:0,skip:0,...t},i=ye().filter(s=>r[s]>=100);if(!i.length)return h;let a=i.reduce((s,u)=>s+r[u],0),m=i.map(s=>l`<li><i class=${s}></i>${_e()[s]} <b>${_(r[s])}</b></li>`);return l`<h3>${n("Where the time went")}</h3>
    ${Se(s=>r[s],a)}
    <ul class="spent-key">
      ${m}
    </ul>`}function Te({hands:t,review:r},i,a){if(!r?.costliest.length)return h;let{costliest:m}=r,s=!x(i),u=Math.max(1,...m.map(({spells:w})=>w.reduce((f,v)=>f+v.ms,0))),g=w=>{let{trick:f,spells:v}=w,b=t[w.hand],M=n("Lesson: {name}",{name:C(f)}),N=!i.dealing.pack&&b.rules.target===R.rules.target;return l`<li>
      <details>
        <summary>
          ${fe(b,t)} ${De(b,w,s,r.is_own_usual)}
          ${s&&v.length?Se(y=>E(v,y),u):h}
          <span class="story">${Ee(b,v,s)}</span>
          <span class="opener"
            ><span>${n("Trick: {name}",{name:C(f)})}</span
            ><b>${n("Easiest way")}${k("next")}</b></span
          >
        </summary>
        <div class="easiest">
          <ol translate="no">
            ${$e(b.cards,J(b.solution,b.cards))}
          </ol>
          ${N?l`<a class="button" href=${ee(f)}>${M}</a>`:h}
        </div>
      </details>
    </li>`},o=m[0].cost_ms>0,p=s?o?n("The hands that cost most"):n("Every solve beat its usual time. The closest:"):n("Hands to try again");return l`<section class="panel stack review" aria-label=${n("Review")}>
    <h3>${p}</h3>
    <ol class="costliest">
      ${m.map(g)}
    </ol>
    <button type="button" class="drill" aria-busy=${a.isAsking} @click=${a.ask}>
      ${k("cards")}<span>${n("Drill these")}<small>${n("Then more with the same tricks")}</small></span>
    </button>
    ${s?Oe(r.time_spent):h}
  </section>`}var U=5,Be=1e4;function Ae({elapsed_ms:t,remaining_ms:r},i){let a=r??0,m=i?Math.max(0,Math.ceil(a/1e3)-1)*1e3:a;return l`<span class="time-bar ${a<=Be?"short":""}" aria-hidden="true"
    ><i .style=${`scale: ${(m/(t+a)).toFixed(3)} 1`}></i
  ></span>`}function Le(t){let r=Math.floor(Math.max(0,t-1)/U),i=Array.from({length:U},(m,s)=>l`<i class=${r*U+s<t?"won":""}></i>`),a=Array.from({length:Math.min(r,3)},()=>k("flame"));return l`<span class="in-a-row" data-in-a-row=${t}
    >${a}${i}<b>${t>1?n("{n} in a row",{n:t}):""}</b></span
  >`}var Me=[60,120,300],Ne=120,Ge=2500,Pe=300,Ce=700;function yn(t){let r=Number(new URLSearchParams(location.search).get("seconds")),i=Ne,a=0,m=-1/0,s=-1/0,u=0,g={type:"start",mode:"sprint",look:!0},o=te({opening:e=>({...g,setup:e?.setup??ae()}),scene:xe,idle:()=>({page:oe()}),arrived:b,keepsAwake:({status:e})=>e==="playing",secondPassed:()=>o.draw(),refused:(e,c)=>{p.refused(),c&&"look"in c&&c.look&&!o.game.state&&o.game.open({...g,setup:R})}},t),p=pe(o),w=()=>performance.now()-o.input.dealtAt>Pe&&o.game.send({type:"skip"}),f=()=>performance.now()-s<Ge,v=e=>{if(f()||!o.game.state?.solved)return y();if(e)return ke(n("New run"),n("This run will not count as a score."),y);s=performance.now(),o.draw()};t.addEventListener("abort",()=>clearTimeout(u));function b(e,c){c||(i=Me.find($=>$===r)??e.seconds),M(e.setup),p.arrived(e),e.status==="over"&&c?.status==="playing"&&(m=performance.now(),e.solved>(e.ghost?.length??0)&&ue(),Q(G("Time is up. {n} hand solved.","Time is up. {n} hands solved.",e.solved))),a=performance.now()+(e.countdown_ms??0),clearTimeout(u),e.countdown_ms!==null&&N()}function M(e){let c=O(B(),{level:"auto",impossible:!1,trick:null}),$=q("/sprint",e,i===Ne?{}:{seconds:`${i}`});ie($,D(e,c))}function N(){let e=a-performance.now();e<=0||(X("countdown"),o.draw(),u=setTimeout(N,(e%1e3||1e3)+2))}function y(){performance.now()-m<Ce||o.game.open({type:"start",mode:"sprint",fresh:!0,seconds:i,setup:o.game.state?.setup})}let K=e=>l`<button type="button" class="primary large go" @click=${y}>
      ${e}<kbd aria-hidden="true">S</kbd>
    </button>`;function W({setup:e,bests:c}){let $=d=>l`${P(d)}<small>${d in c?n("Best {n}",{n:c[d]}):"–"}</small>`,T=d=>{i=d,M(e),o.draw()},S=d=>o.game.open({...g,setup:d}),A=()=>{let{level:d,impossible:Y}=B().dealing;le(O(e,{level:d,impossible:Y}),null,S,{levels:!1})},L=Me.map(d=>[d,$(d)]);return l`<div class="lengths go">${ne(n("Length"),L,i,T)}</div>
      <button type="button" @click=${A}>${k("sliders")}${F(e)}</button>`}function Re(e){let c=e.ghost?.length??0,$=e.solved>c,T=!D(e.run_setup,e.setup),S=l`<p class=${$?"banner":"lead"}>
      ${$?n("A new personal best!"):n("Your best: {n}",{n:c})}
    </p>`,A=we(e.solved,G("hand solved","hands solved",e.solved)),L=l`<p class="soft">
      ${n("That run: {rules}",{rules:F(e.run_setup)})}
    </p>`;return l`<section class="stage">
      <div class="result reviewed">
        <div class="stage headline">
          <h2>${n("Sprint")} · ${P(e.seconds)}</h2>
          ${A} ${re(e.solved)} ${T?L:S} ${K(n("Run again"))}
          ${o.remark??h}
        </div>
        ${Te(e,e.run_setup,p)}
        <div class="stage options">${W(e)}</div>
        <div class="panel stack whole-run">
          ${ve(e.pace,e.ghost,e.seconds)}
          ${x(e.run_setup)?h:be(e.hands)}
          ${he(e.hands,e.run_setup)} ${e.solved?de("sprint"):h}
        </div>
      </div>
    </section>`}function xe(e){let c={name:"again",icon:"bolt",label:n("New run"),keys:["s"],once:!0,run:y};if(e.status==="over")return{page:Re(e),shortcuts:[c]};if(e.status==="waiting"&&e.countdown_ms===null){let{pack:d}=e.setup.dealing;return{page:l`<section class="stage">
        ${d?H(j[d].sample,"bolt",d):H([null,null,3,8],"bolt")}
        <h2 class="title">${n("Sprint")}</h2>
        <p class="lead">
          ${n("Solve as many hands as you can. They get harder as you go, and a skip costs 10 seconds.")}
        </p>
        ${W(e)} ${K(n("Start"))} ${o.remark??h}
      </section>`,shortcuts:[{...c,keys:["s","Enter"]}]}}let $=Math.max(1,Math.ceil((a-performance.now())/1e3)),T={pace:e.ghost,picture:k("ghost"),name:n("Your best")},S=o.clock.now.remaining_ms===0,A=ge(e.solved,o.clock.now.elapsed_ms,T),L=f()&&e.solved?n("Press S again for a new run."):void 0;return{isRace:!0,start:[ce(e),Ae(o.clock.now,e.clock.running)],end:me(e.solved),caption:Le(e.in_a_row),frozen:S,note:S?n("Time is up!"):L??A,cover:e.status==="waiting"?l`<b class="countdown" role="status">${$}</b>`:void 0,actions:[{name:"skip",icon:"next",label:n("Skip −10 s"),keys:["n"],once:!0,disabled:!o.game.isPlayable,run:w},{...c,keys:o.game.plays.length?void 0:c.keys,rare:!0,run:v}]}}}export{yn as open};
