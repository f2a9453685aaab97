import{a as ge}from"./chunk-7GAHAOBB.js";import{a as $e}from"./chunk-ZPRT3LMP.js";import{b as ke}from"./chunk-6P4YVK5C.js";import{a as pe}from"./chunk-5QWCYLGZ.js";import{d as de}from"./chunk-ALPYBWQX.js";import{a as he}from"./chunk-NBYGS5QK.js";import{a as I,b as we,c as ve,d as be}from"./chunk-YRXQRITO.js";import"./chunk-GU43ALZC.js";import{a as fe}from"./chunk-CUM4T3QK.js";import"./chunk-6UTVIEUY.js";import{a as ue}from"./chunk-JLMHX4VU.js";import{a as Z}from"./chunk-URLPXD3J.js";import"./chunk-OMGEWLIH.js";import"./chunk-WQIVOFQM.js";import{b as ne}from"./chunk-73WSOU24.js";import{a as H,c as re}from"./chunk-ESFXCJO2.js";import"./chunk-5VFGD7GE.js";import"./chunk-WSK32QKK.js";import{Aa as ee,Fa as F,G as z,H as J,Ia as oe,J as c,L as f,Q as k,Qa as se,R as Q,Ta as te,U as n,V,W as G,Xa as ie,Ya as ae,Z as P,Za as ce,_,_a as le,a as j,ab as me,b as R,ea as X,g as q,j as x,n as D,o as O,y as B,za as C}from"./chunk-KD5V5WKL.js";var _e=()=>({no_move:n("No move"),dead_end:n("Dead ends"),good_start:n("Good starts"),skip:n("Lost to skips")}),ye=()=>Object.keys(_e()),E=(t,r)=>t.reduce((i,a)=>i+(a.use===r?a.ms:0),0);function Se(t,r){let i=ye().map(a=>c`<i class=${a} .style=${`width: ${100*t(a)/r}%`}></i>`);return c`<span class="spent" aria-hidden="true">${i}</span>`}function Ee(t,r,i){let[a]=["no_move","dead_end","good_start"].sort((s,h)=>E(r,h)-E(r,s)),l=({first_move:s,ms:h},$)=>{let p=s&&z(t.cards,[s])?.steps[0],w=p&&c`<b translate="no">${oe(p.a,p.op,p.b,Z)}</b>`;return V($,{move:w,time:_(h)})},[o,u]=["dead_end","good_start"].map(s=>r.find(h=>h.use===s));if(!r.length)return f;if(!o&&!u)return t.mistakes.length?n("No answer was right."):n("No move at all.");if(!i)return o?l(o,n("{move} was a dead end.")):f;if(a==="dead_end"&&o)return l(o,n("{move} was a dead end: {time} went on it."));if(a==="good_start"&&u)return l(u,n("{move} was a good start: {time} went on the rest."));let b=n("{time} went by with no move.",{time:_(E(r,"no_move"))});return o?[b," ",l(o,n("{move} was a dead end."))]:b}function De(t,{usual_ms:r,cost_ms:i},a){let l=I(t)?n("Right!"):t.ending==="too_late"?n("Time ran out"):n("Skipped");if(!a)return c`<span class="verdict"><b>${l}</b></span>`;let o=_(Math.abs(i)),u=I(t)?n("Solved in {time}",{time:_(t.ms)}):`${l} · ${_(t.ms)}`;return c`<span class="verdict">
    <b class=${i>0?"lost":"saved"}
      >${i>0?n("{time} lost",{time:o}):n("{time} saved",{time:o})}</b
    >
    <small><span>${u} ·</span> <span>${n("usually {time}",{time:_(r)})}</span></small>
  </span>`}function Oe(t){let r={no_move:0,dead_end:0,good_start:0,skip:0,...t},i=ye().filter(o=>r[o]>=100);if(!i.length)return f;let a=i.reduce((o,u)=>o+r[u],0),l=i.map(o=>c`<li><i class=${o}></i>${_e()[o]} <b>${_(r[o])}</b></li>`);return c`<h3>${n("Where the time went")}</h3>
    ${Se(o=>r[o],a)}
    <ul class="spent-key">
      ${l}
    </ul>`}function Te({hands:t,review:r},i,a){if(!r?.costliest.length)return f;let{costliest:l}=r,o=!x(i),u=Math.max(1,...l.map(({spells:$})=>$.reduce((p,w)=>p+w.ms,0))),b=$=>{let{trick:p,spells:w}=$,v=t[$.hand],M=n("Lesson: {name}",{name:C(p)}),N=!i.dealing.pack&&v.rules.target===R.rules.target;return c`<li>
      <details>
        <summary>
          ${fe(v,t)} ${De(v,$,o)}
          ${o&&w.length?Se(y=>E(w,y),u):f}
          <span class="story">${Ee(v,w,o)}</span>
          <span class="opener"
            ><span>${n("Trick: {name}",{name:C(p)})}</span
            ><b>${n("Easiest way")}${k("next")}</b></span
          >
        </summary>
        <div class="easiest">
          <ol translate="no">
            ${$e(v.cards,J(v.solution,v.cards))}
          </ol>
          ${N?c`<a class="button" href=${ee(p)}>${M}</a>`:f}
        </div>
      </details>
    </li>`},s=l[0].cost_ms>0,h=o?s?n("The hands that cost most"):n("Every solve beat its usual time. The closest:"):n("Hands to try again");return c`<section class="panel stack review" aria-label=${n("Review")}>
    <h3>${h}</h3>
    <ol class="costliest">
      ${l.map(b)}
    </ol>
    <button type="button" class="drill" aria-busy=${a.isAsking} @click=${a.ask}>
      ${k("cards")}<span>${n("Drill these")}<small>${n("Then more with the same tricks")}</small></span>
    </button>
    ${o?Oe(r.time_spent):f}
  </section>`}var U=5,Be=1e4;function Ae({elapsed_ms:t,remaining_ms:r},i){let a=r??0,l=i?Math.max(0,Math.ceil(a/1e3)-1)*1e3:a;return c`<span class="time-bar ${a<=Be?"short":""}" aria-hidden="true"
    ><i .style=${`scale: ${(l/(t+a)).toFixed(3)} 1`}></i
  ></span>`}function Le(t){let r=Math.floor(Math.max(0,t-1)/U),i=Array.from({length:U},(l,o)=>c`<i class=${r*U+o<t?"won":""}></i>`),a=Array.from({length:Math.min(r,3)},()=>k("flame"));return c`<span class="in-a-row" data-in-a-row=${t}
    >${a}${i}<b>${t>1?n("{n} in a row",{n:t}):""}</b></span
  >`}var Me=[60,120,300],Ne=120,Ge=2500,Pe=300,Ce=700;function yn(t){let r=Number(new URLSearchParams(location.search).get("seconds")),i=Ne,a=0,l=-1/0,o=-1/0,u=0,b={type:"start",mode:"sprint",look:!0},s=te({opening:e=>({...b,setup:e?.setup??ae()}),scene:xe,idle:()=>({page:se()}),arrived:v,keepsAwake:({status:e})=>e==="playing",secondPassed:()=>s.draw(),refused:(e,m)=>{h.refused(),m&&"look"in m&&m.look&&!s.game.state&&s.game.open({...b,setup:R})}},t),h=pe(s),$=()=>performance.now()-s.input.dealtAt>Pe&&s.game.send({type:"skip"}),p=()=>performance.now()-o<Ge,w=e=>{if(p()||!s.game.state?.solved)return y();if(e)return ke(n("New run"),n("This run will not count as a score."),y);o=performance.now(),s.draw()};t.addEventListener("abort",()=>clearTimeout(u));function v(e,m){m||(i=Me.find(g=>g===r)??e.seconds),M(e.setup),h.arrived(e),e.status==="over"&&m?.status==="playing"&&(l=performance.now(),e.solved>(e.ghost?.length??0)&&ue(),Q(G("Time is up. {n} hand solved.","Time is up. {n} hands solved.",e.solved))),a=performance.now()+(e.countdown_ms??0),clearTimeout(u),e.countdown_ms!==null&&N()}function M(e){let m=O(B(),{level:"auto",impossible:!1,trick:null}),g=q("/sprint",e,i===Ne?{}:{seconds:`${i}`});ie(g,D(e,m))}function N(){let e=a-performance.now();e<=0||(X("countdown"),s.draw(),u=setTimeout(N,(e%1e3||1e3)+2))}function y(){performance.now()-l<Ce||s.game.open({type:"start",mode:"sprint",fresh:!0,seconds:i,setup:s.game.state?.setup})}let K=e=>c`<button type="button" class="primary large go" @click=${y}>
      ${e}<kbd aria-hidden="true">S</kbd>
    </button>`;function W({setup:e,bests:m}){let g=d=>c`${P(d)}<small>${d in m?n("Best {n}",{n:m[d]}):"–"}</small>`,T=d=>{i=d,M(e),s.draw()},S=d=>s.game.open({...b,setup:d}),A=()=>{let{level:d,impossible:Y}=B().dealing;ce(O(e,{level:d,impossible:Y}),null,S,{levels:!1})},L=Me.map(d=>[d,g(d)]);return c`<div class="lengths go">${ne(n("Length"),L,i,T)}</div>
      <button type="button" @click=${A}>${k("sliders")}${F(e)}</button>`}function Re(e){let m=e.ghost?.length??0,g=e.solved>m,T=!D(e.run_setup,e.setup),S=c`<p class=${g?"banner":"lead"}>
      ${g?n("A new personal best!"):n("Your best: {n}",{n:m})}
    </p>`,A=we(e.solved,G("hand solved","hands solved",e.solved)),L=c`<p class="soft">
      ${n("That run: {rules}",{rules:F(e.run_setup)})}
    </p>`;return c`<section class="stage">
      <div class="result reviewed">
        <div class="stage headline">
          <h2>${n("Sprint")} · ${P(e.seconds)}</h2>
          ${A} ${re(e.solved)} ${T?L:S} ${K(n("Run again"))}
          ${s.remark??f}
        </div>
        ${Te(e,e.run_setup,h)}
        <div class="stage options">${W(e)}</div>
        <div class="panel stack whole-run">
          ${ve(e.pace,e.ghost,e.seconds)}
          ${x(e.run_setup)?f:be(e.hands)}
          ${he(e.hands,e.run_setup)} ${e.solved?de("sprint"):f}
        </div>
      </div>
    </section>`}function xe(e){let m={name:"again",icon:"bolt",label:n("New run"),keys:["s"],once:!0,run:y};if(e.status==="over")return{page:Re(e),shortcuts:[m]};if(e.status==="waiting"&&e.countdown_ms===null){let{pack:d}=e.setup.dealing;return{page:c`<section class="stage">
        ${d?H(j[d].sample,"bolt",d):H([null,null,3,8],"bolt")}
        <h2 class="title">${n("Sprint")}</h2>
        <p class="lead">
          ${n("Solve as many hands as you can. They get harder as you go, and a skip costs 10 seconds.")}
        </p>
        ${W(e)} ${K(n("Start"))} ${s.remark??f}
      </section>`,shortcuts:[{...m,keys:["s","Enter"]}]}}let g=Math.max(1,Math.ceil((a-performance.now())/1e3)),T={pace:e.ghost,picture:k("ghost"),name:n("Your best")},S=s.clock.now.remaining_ms===0,A=ge(e.solved,s.clock.now.elapsed_ms,T),L=p()&&e.solved?n("Press S again for a new run."):void 0;return{isRace:!0,start:[le(e),Ae(s.clock.now,e.clock.running)],end:me(e.solved),caption:Le(e.in_a_row),frozen:S,note:S?n("Time is up!"):L??A,cover:e.status==="waiting"?c`<b class="countdown" role="status">${g}</b>`:void 0,actions:[{name:"skip",icon:"next",label:n("Skip −10 s"),keys:["n"],once:!0,disabled:!s.game.isPlayable,run:$},{...m,keys:s.game.plays.length?void 0:m.keys,rare:!0,run:w}]}}}export{yn as open};
