import{a as ge}from"./chunk-4JXFCN4I.js";import{a as $e}from"./chunk-MRDX34E6.js";import{b as ke}from"./chunk-MKAOXCLT.js";import{a as pe}from"./chunk-IXJGYTHN.js";import{d as de}from"./chunk-FDAKQPAO.js";import{a as he}from"./chunk-7F6GXF37.js";import{a as I,b as we,c as ve,d as be}from"./chunk-NHFHYZAL.js";import"./chunk-CJ24IQYB.js";import{a as fe}from"./chunk-26CP43SY.js";import"./chunk-JUC4G5O4.js";import{a as ue}from"./chunk-PTUQBIVF.js";import{a as Z}from"./chunk-Z2ZLTCDE.js";import"./chunk-2DV7F6UW.js";import"./chunk-KD23F7MT.js";import{b as ne}from"./chunk-ZJJM3N2Q.js";import{a as H,c as re}from"./chunk-GRZLG6EW.js";import"./chunk-K3DROL7J.js";import"./chunk-IP56FZNX.js";import{Aa as ee,Fa as F,G as z,H as J,Ia as oe,J as l,L as p,Q as k,Qa as se,R as Q,Ta as te,U as n,V,W as G,Xa as ie,Ya as ae,Z as P,Za as le,_,_a as ce,a as j,ab as me,b as R,ea as X,g as q,j as x,n as D,o as O,y as B,za as C}from"./chunk-CWK353BZ.js";var _e=()=>({no_move:n("No move"),dead_end:n("Dead ends"),good_start:n("Good starts"),skip:n("Lost to skips")}),ye=()=>Object.keys(_e()),E=(o,r)=>o.reduce((a,i)=>a+(i.use===r?i.ms:0),0);function Se(o,r){let a=ye().map(i=>l`<i class=${i} .style=${`width: ${100*o(i)/r}%`}></i>`);return l`<span class="spent" aria-hidden="true">${a}</span>`}function Ee(o,r,a){let[i]=["no_move","dead_end","good_start"].sort((s,h)=>E(r,h)-E(r,s)),t=({first_move:s,ms:h},$)=>{let u=s&&z(o.cards,[s])?.steps[0],w=u&&l`<b translate="no">${oe(u.a,u.op,u.b,Z)}</b>`;return V($,{move:w,time:_(h)})},[c,f]=["dead_end","good_start"].map(s=>r.find(h=>h.use===s));if(!r.length)return p;if(!c&&!f)return o.mistakes.length?n("No answer was right."):n("No move at all.");if(!a)return c?t(c,n("{move} was a dead end.")):p;if(i==="dead_end"&&c)return t(c,n("{move} was a dead end: {time} went on it."));if(i==="good_start"&&f)return t(f,n("{move} was a good start: {time} went on the rest."));let b=n("{time} went by with no move.",{time:_(E(r,"no_move"))});return c?[b," ",t(c,n("{move} was a dead end."))]:b}function De(o,{usual_ms:r,cost_ms:a},i){let t=I(o)?n("Right!"):o.ending==="too_late"?n("Time ran out"):n("Skipped");if(!i)return l`<span class="verdict"><b>${t}</b></span>`;let c=_(Math.abs(a)),f=I(o)?n("Solved in {time}",{time:_(o.ms)}):`${t} · ${_(o.ms)}`;return l`<span class="verdict">
    <b class=${a>0?"lost":"saved"}
      >${a>0?n("{time} lost",{time:c}):n("{time} saved",{time:c})}</b
    >
    <small><span>${f} ·</span> <span>${n("usually {time}",{time:_(r)})}</span></small>
  </span>`}function Oe(o){let r=ye().filter(t=>o[t]>=100);if(!r.length)return p;let a=r.reduce((t,c)=>t+o[c],0),i=r.map(t=>l`<li><i class=${t}></i>${_e()[t]} <b>${_(o[t])}</b></li>`);return l`<h3>${n("Where the time went")}</h3>
    ${Se(t=>o[t],a)}
    <ul class="spent-key">
      ${i}
    </ul>`}function Te({hands:o,review:r},a,i){if(!r?.costliest.length)return p;let{costliest:t}=r,c=!x(a),f=Math.max(1,...t.map(({spells:$})=>$.reduce((u,w)=>u+w.ms,0))),b=$=>{let{trick:u,spells:w}=$,v=o[$.hand],M=n("Lesson: {name}",{name:C(u)}),N=!a.dealing.pack&&v.rules.target===R.rules.target;return l`<li>
      <details>
        <summary>
          ${fe(v,o)} ${De(v,$,c)}
          ${c&&w.length?Se(y=>E(w,y),f):p}
          <span class="story">${Ee(v,w,c)}</span>
          <span class="opener"
            ><span>${n("Trick: {name}",{name:C(u)})}</span
            ><b>${n("Easiest way")}${k("next")}</b></span
          >
        </summary>
        <div class="easiest">
          <ol translate="no">
            ${$e(v.cards,J(v.solution,v.cards))}
          </ol>
          ${N?l`<a class="button" href=${ee(u)}>${M}</a>`:p}
        </div>
      </details>
    </li>`},s=t[0].cost_ms>0,h=c?s?n("The hands that cost most"):n("Every solve beat its usual time. The closest:"):n("Hands to try again");return l`<section class="panel stack review" aria-label=${n("Review")}>
    <h3>${h}</h3>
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
  >`}var Me=[60,120,300],Ne=120,Ge=2500,Pe=300,Ce=700;function yn(o){let r=Number(new URLSearchParams(location.search).get("seconds")),a=Ne,i=0,t=-1/0,c=-1/0,f=0,b={type:"start",mode:"sprint",look:!0},s=te({opening:e=>({...b,setup:e?.setup??ae()}),scene:xe,idle:()=>({page:se()}),arrived:v,keepsAwake:({status:e})=>e==="playing",secondPassed:()=>s.draw(),refused:(e,m)=>{h.refused(),m&&"look"in m&&m.look&&!s.game.state&&s.game.open({...b,setup:R})}},o),h=pe(s),$=()=>performance.now()-s.input.dealtAt>Pe&&s.game.send({type:"skip"}),u=()=>performance.now()-c<Ge,w=e=>{if(u()||!s.game.state?.solved)return y();if(e)return ke(n("New run"),n("This run will not count as a score."),y);c=performance.now(),s.draw()};o.addEventListener("abort",()=>clearTimeout(f));function v(e,m){m||(a=Me.find(g=>g===r)??e.seconds),M(e.setup),h.arrived(e),e.status==="over"&&m?.status==="playing"&&(t=performance.now(),e.solved>(e.ghost?.length??0)&&ue(),Q(G("Time is up. {n} hand solved.","Time is up. {n} hands solved.",e.solved))),i=performance.now()+(e.countdown_ms??0),clearTimeout(f),e.countdown_ms!==null&&N()}function M(e){let m=O(B(),{level:"auto",impossible:!1,trick:null}),g=q("/sprint",e,a===Ne?{}:{seconds:`${a}`});ie(g,D(e,m))}function N(){let e=i-performance.now();e<=0||(X("countdown"),s.draw(),f=setTimeout(N,(e%1e3||1e3)+2))}function y(){performance.now()-t<Ce||s.game.open({type:"start",mode:"sprint",fresh:!0,seconds:a,setup:s.game.state?.setup})}let K=e=>l`<button type="button" class="primary large go" @click=${y}>
      ${e}<kbd aria-hidden="true">S</kbd>
    </button>`;function W({setup:e,bests:m}){let g=d=>l`${P(d)}<small>${d in m?n("Best {n}",{n:m[d]}):"–"}</small>`,T=d=>{a=d,M(e),s.draw()},S=d=>s.game.open({...b,setup:d}),A=()=>{let{level:d,impossible:Y}=B().dealing;le(O(e,{level:d,impossible:Y}),null,S,{levels:!1})},L=Me.map(d=>[d,g(d)]);return l`<div class="lengths go">${ne(n("Length"),L,a,T)}</div>
      <button type="button" @click=${A}>${k("sliders")}${F(e)}</button>`}function Re(e){let m=e.ghost?.length??0,g=e.solved>m,T=!D(e.run_setup,e.setup),S=l`<p class=${g?"banner":"lead"}>
      ${g?n("A new personal best!"):n("Your best: {n}",{n:m})}
    </p>`,A=we(e.solved,G("hand solved","hands solved",e.solved)),L=l`<p class="soft">
      ${n("That run: {rules}",{rules:F(e.run_setup)})}
    </p>`;return l`<section class="stage">
      <div class="result reviewed">
        <div class="stage headline">
          <h2>${n("Sprint")} · ${P(e.seconds)}</h2>
          ${A} ${re(e.solved)} ${T?L:S} ${K(n("Run again"))}
          ${s.remark??p}
        </div>
        ${Te(e,e.run_setup,h)}
        <div class="stage options">${W(e)}</div>
        <div class="panel stack whole-run">
          ${ve(e.pace,e.ghost,e.seconds)}
          ${x(e.run_setup)?p:be(e.hands)}
          ${he(e.hands,e.run_setup)} ${e.solved?de("sprint"):p}
        </div>
      </div>
    </section>`}function xe(e){let m={name:"again",icon:"bolt",label:n("New run"),keys:["s"],once:!0,run:y};if(e.status==="over")return{page:Re(e),shortcuts:[m]};if(e.status==="waiting"&&e.countdown_ms===null){let{pack:d}=e.setup.dealing;return{page:l`<section class="stage">
        ${d?H(j[d].sample,"bolt",d):H([null,null,3,8],"bolt")}
        <h2 class="title">${n("Sprint")}</h2>
        <p class="lead">
          ${n("Solve as many hands as you can. They get harder as you go, and a skip costs 10 seconds.")}
        </p>
        ${W(e)} ${K(n("Start"))} ${s.remark??p}
      </section>`,shortcuts:[{...m,keys:["s","Enter"]}]}}let g=Math.max(1,Math.ceil((i-performance.now())/1e3)),T={pace:e.ghost,picture:k("ghost"),name:n("Your best")},S=s.clock.now.remaining_ms===0,A=ge(e.solved,s.clock.now.elapsed_ms,T),L=u()&&e.solved?n("Press S again for a new run."):void 0;return{isRace:!0,start:[ce(e),Ae(s.clock.now,e.clock.running)],end:me(e.solved),caption:Le(e.in_a_row),frozen:S,note:S?n("Time is up!"):L??A,cover:e.status==="waiting"?l`<b class="countdown" role="status">${g}</b>`:void 0,actions:[{name:"skip",icon:"next",label:n("Skip −10 s"),keys:["n"],once:!0,disabled:!s.game.isPlayable,run:$},{...m,keys:s.game.plays.length?void 0:m.keys,rare:!0,run:w}]}}}export{yn as open};
