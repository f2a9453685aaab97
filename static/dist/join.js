import{c as se,d as re,e as ae,f as B,g as M,h as ie,j as me,k as ce,l as le,m as pe}from"./chunk-FXKF6AVP.js";import{b as A}from"./chunk-PX6QXCEE.js";import{a as L,b as ne,d as te}from"./chunk-K2TCYBJ3.js";import{a as oe}from"./chunk-UADH4CMA.js";import{a as ee}from"./chunk-62WSMKAP.js";import"./chunk-M5QUKJIP.js";import"./chunk-I7GTZPZW.js";import{a as x}from"./chunk-IDZ3NJ5E.js";import"./chunk-46R5OIE3.js";import"./chunk-Q5Y5VU7N.js";import{a as k}from"./chunk-XTE6XABT.js";import{$ as J,B as H,Da as V,J as a,L as c,O as h,Q as g,R as F,Sa as X,Ta as P,V as o,Wa as Z,X as f,Z as D,ba as K,ca as U,ga as z,gb as N,u as C,v as E,xa as Q}from"./chunk-3MBM7TFR.js";var I=t=>t.normalize("NFKC").replace(/\D/g,"");function S(t,n){let r=i=>{i.preventDefault();let u=I(h("room-code").value);u&&N(`/join/${u}`)},m=i=>!i.isComposing&&I(x(i).value).length===6&&r(i),l=i=>x(i).select(),p=i=>x(i).setSelectionRange(0,0);return a`<form class="panel stack hero narrow" @submit=${r}>
    <span class="emblem">${g("door")}</span>
    <h2>${o("Join a room")}</h2>
    <label>
      ${o("The six digits on the board")}
      <input
        id="room-code"
        class="code"
        inputmode="numeric"
        autocomplete="off"
        maxlength="12"
        value=${t}
        @input=${m}
        @pointerdown=${p}
        @click=${l}
      />
    </label>
    ${n?a`<p class="problem" role="alert">${n}</p>`:c}
    <button class="primary large">${o("Join")}</button>
  </form>`}var j=(t,n,r)=>t.map(m=>{let{number:l,name:p,face:i,is_taken:u}=m;return a`<button
      type="button"
      class=${u?"taken":c}
      aria-label=${u?o("{name}, taken",{name:p}):c}
      aria-disabled=${u&&!r}
      @click=${()=>u?r?.(m):n(l)}
    >
      ${k(i)}<bdi translate="no">${p}</bdi>
    </button>`});function ue(t,n,r){let m=l=>A(o("Yes, that is me"),o("Another device has this name. If it is yours, your teacher can move it here."),()=>n(l.number),{title:o("Is this you?"),whose:l});return a`<section class="stage">
    <h2 class="title">${t.length?o("Tap your name"):o("This class has no pupils yet.")}</h2>
    ${r}
    <div class="names name-list">${j(t,n,m)}</div>
    <p class="soft">${o("Your teacher can see your play.")}</p>
    <button type="button" @click=${()=>n(null)}>${o("I am not on the list")}</button>
  </section>`}function de(t,n){return n.waiting_as?o("Your teacher said no. Is your name another one?"):n.phase==="over"&&t.phase!=="over"?null:o("This device is no longer playing as {name}.",{name:n.me?.name??""})}function G(t){let{room:{me:n},ways:r}=t;return r?.length?n?.was_absent?o("You were not here for this hand."):n?.answers?.length?z(t)?o("Right!"):o("Solved in {time}!",{time:J(n.ms??0)}):o("Not this time"):o("This hand has no solution.")}function Ae({rivals:t=[],worth:n,is_through:r,comes_next:m}){let l=m==="semi"?o("You are through to the semi-finals!"):o("You are through to the final!"),p=m==="semi"?o("You play on at a new table."):o("Solve the final's hands alongside.");return r!==void 0&&m!=="champion"?a`<b class="winner">${r?l:p}</b>`:a`<b class="winner"><span>${ce(t,!n)}</span></b>`}function he(t){let{room:n,deal:r}=t,m=l=>a`<b class="own-answer" translate="no">${D(l)} = ${r?.rules.target}</b>`;return a`<p class="soft">${te(n)}</p>
    <h2>${G(t)}</h2>
    ${ae(n)}${n.tournament?Ae(n.tournament):c}
    <p class="own-hand">${r?oe(r):c}</p>
    ${n.me?.answers?.map(m)}`}function fe({solved:t,room:n}){return a`<h2>${o("Final scores")}</h2>
    <p class="score">
      <b class="figure-large">${t}/${n.me?.rounds??n.round}</b
      >${f("hand solved","hands solved",t)}
    </p>
    <p class="soft">${o("Stay here if the host is going to play again.")}</p>`}function $e({ways:t=[],tricks:n,room:r,deal:m,setup:l}){let p=($,_)=>{let v=r.counts?.[_],w=v?f("{n} found this","{n} found this",v):c,T=Q(m,l)?c:V(n?.[_],!0);return $&&a`<li><b class="grow" translate="no">${D($)}</b>${T}${w}</li>`},i=t.filter($=>!$).length,u=f("{n} way is still undiscovered.","{n} ways are still undiscovered.",i),d=r.tournament?.rivals??[],b=r.teams?ie(r):d.length?me(d,"listed"):c;return a`${b}
    <h2>${f("{n} way","{n} ways",t.length)}</h2>
    <ul class="rows">
      ${t.map(p)}
    </ul>
    ${i?a`<p class="soft">${u}</p>`:c}
    ${B(r.together,!1)}${r.top?.[0]?.names.length?se(r):c}`}var Be=2;function Ie({can_share_with:t=[],can_rename:n},r){let m=d=>{U(),r.send({type:"share_seat",...d})},l=t.some(d=>!d.is_taken);if(!l&&!n)return m({});let p=d=>{d.preventDefault(),m({name:h("partner-name").value})},i=j(t,d=>m({pupil:d})),u=a`<form class="row ends" @submit=${p}>
    <label class="grow">${o("Name")}<input id="partner-name" maxlength="24" autocomplete="off" /></label>
    <button>${o("Add")}</button>
  </form>`;K(o("Who shares this device?"),l?a`<div class="names">${i}</div>`:u)}function W(t,n){if(!t?.can_share_with)return c;let{partners:r=0}=t,m=a`<button type="button" @click=${()=>Ie(t,n)}>
    ${g("people")}${o("Share this device")}
  </button>`,l=a`<button type="button" @click=${()=>n.send({type:"stop_sharing"})}>
    ${o("Stop sharing")}
  </button>`;return a`<div class="row sharing">
    ${r<Be?m:c}${r?l:c}
  </div>`}var Se=3e3;function xo(t){let n=I(location.pathname.split("/")[2]?.replace(/%20/g,"")??"");if(!n){X(S(C("last-room")??""));let e=h("room-code");return queueMicrotask(()=>{e.focus(),e.select()})}let r="",m=!1,l=!1,p=null,i=Z({opening:e=>({type:"join",code:n,resume:!!e}),scene:T,idle:()=>({page:r?S(n,r):p??P()}),secondPassed:()=>{let e=i.game.state;e?.mode==="room"&&e.room.tournament?.claim?.ends_ms&&i.draw()},keepsAwake:e=>e.status!=="over",arrived:(e,s)=>{if(e.mode!=="room")return N(`/versus?code=${n}`,"replace");if((r||l)&&(i.remark=null),r="",l=e.dismissed==="removed",s||queueMicrotask(()=>E("last-room",n)),e.room.phase==="round"&&e.room.round===s?.room.round&&s.deal&&H(e,s)&&!e.dismissed&&(i.remark=o("The host skipped that hand. Here is another.")),s&&!e.room.class_names!=!s.room.class_names){let Y=e.room.class_names&&!m;i.remark=Y?de(e.room,s.room):null,m=!1}e.room.phase==="round"&&e.room.me?.had_tapped!==s?.room.me?.had_tapped&&(i.remark=be(e)??i.remark),!(e.room.phase===s?.room.phase||!e.room.me)&&(e.room.phase==="reveal"&&F(G(e)),e.room.phase==="over"&&F(o("Final scores")),e.room.phase==="over"&&s&&ee())},refused:(e,s)=>{e.retry&&(p=ge(n,null,e.message)),s?.type==="join"&&(l&&["removed","seat_gone"].includes(e.reason)||(l=e.reason==="removed",r=e.message,queueMicrotask(()=>document.getElementById("room-code")?.focus())))}},t),u=setInterval(()=>{l&&!document.hidden&&i.game.open({type:"join",code:n,resume:!0})},Se);t.addEventListener("abort",()=>clearInterval(u));function d(){m=!0,i.game.send({type:"leave_seat"})}let b=()=>A(o("Leave this seat"),o("The seat and its score stay with the host, and this device can join as someone else."),d),$=({room:e})=>a`<div class="row spread">
      <b class="row">${e.me&&k(e.me.face)}<bdi translate="no">${e.me?.name}</bdi></b>
      <button type="button" @click=${b}>${o("Not you?")}</button>
    </div>`;function _(e){e.preventDefault(),i.remark=null,i.game.send({type:"rename",name:h("own-name").value})}let v=({room:e})=>e.me?.can_rename?a`<form class="row ends" @submit=${_}>
          <label class="grow">
            ${o("Your name")}
            <input id="own-name" maxlength="24" autocomplete="off" />
          </label>
          <button>${o("Rename")}</button>
        </form>`:c;function w(e){let s=i.remark??be(e);return a`<div role="alert" ?hidden=${!s}>${s}</div>`}function T(e){let{room:s,dismissed:R}=e;if(e.mode!=="room")return{page:P()};if(r||R)return{page:S(n,r||Te(R))};if(s.waiting_as)return{page:ge(n,s.waiting_as,o("Wait for the host to let you in."),d)};if(s.class_names)return{page:ue(s.class_names,y=>i.game.send({type:"claim_name",pupil:y}),w(e))};if(s.phase==="round"){let y=le(e,i);return{...y,actions:[...y.actions??[],{name:"leave",icon:"door",label:o("Not you?"),run:b}]}}if(s.phase==="lobby")return{page:a`<section class="stage">
        <span class="portrait">${s.me&&k(s.me.face)}</span>
        <div>
          <p class="soft">${o("You are in room {code} as",{code:L(s.code)})}</p>
          <h2 class="own-name"><bdi translate="no">${s.me?.name}</bdi></h2>
        </div>
        ${M(s.team)}
        <p class="lead" role="status">${o("Waiting for the host to start.")}</p>
        ${W(s.me,i.game)}${v(e)}${w(e)}
        <button type="button" @click=${b}>${o("Not you?")}</button>
      </section>`};let Y=s.me?.rank?` · ${o("Place {n}",{n:s.me.rank})}`:c,ve=a`<p class="soft">
      ${o("This is your trial seat. It is not in the scores or the report.")}
    </p>`,O=s.me?.points??0,we=s.tournament?f("{n} point in all","{n} points in all",O):ne(O),ye=O?a`<p class="ribbon">${we}${Y}</p>`:c,ke=s.teams?M(s.team):ye,q=s.phase==="over",_e=s.top?.[0]?.names.length?re(s.top):c,xe=a`<section class="stage own-finale">
      ${B(s.together,!0)}${pe(s)??_e}
    </section>`,Ne=a`<div class="columns">
      <section class="panel stack hero">
        ${q?fe(e):he(e)} ${s.me?.points===void 0?ve:ke}
        ${w(e)}${$(e)}${W(s.me,i.game)}${v(e)}
      </section>
      ${q?xe:a`<section class="panel stack">${$e(e)}</section>`}
    </div>`;return{page:a`<div class="stage">${Ne}</div>`}}}function ge(t,n,r,m){return a`<section class="panel stack hero narrow">
    <span class="emblem">${g("door")}</span>
    <div>
      <p class="soft">${o("Room {code}",{code:L(t)})}</p>
      ${n?a`<h2 class="own-name"><bdi translate="no">${n}</bdi></h2>`:c}
    </div>
    <p role="status">${r}</p>
    ${m?a`<button type="button" @click=${m}>${o("Cancel")}</button>`:c}
  </section>`}function be({room:{me:t}}){if(t?.had_tapped)return o("Another device has the name {name}. You are now {guest}: tell your teacher.",{name:t.had_tapped,guest:t.name})}function Te(t){return{removed:o("The host has removed you from that room."),moved:o("Your seat has moved to another device."),deleted:o("This room has been deleted."),left:""}[t??"left"]}export{xo as open};
