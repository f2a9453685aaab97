import{c as se,d as re,e as ae,f as B,g as L,h as ie,j as me,k as ce,l as le,m as pe}from"./chunk-UPSZEJDV.js";import{b as A}from"./chunk-D6HMVNG6.js";import{a as P,b as ne,d as te}from"./chunk-33ZUC3P3.js";import{a as oe}from"./chunk-UTNXTW2N.js";import{a as ee}from"./chunk-QUFBUQS4.js";import"./chunk-HMYN3IWP.js";import"./chunk-OAA5RNGX.js";import{a as x}from"./chunk-BAH5Z35P.js";import"./chunk-KCM34WMM.js";import"./chunk-O34AFA4T.js";import{a as k}from"./chunk-6ZUG426G.js";import{$ as J,B as H,Da as V,J as a,L as l,O as h,Q as g,R as O,Sa as X,Ta as D,V as o,Wa as Z,X as f,Z as F,ba as K,ca as U,ga as z,gb as N,u as C,v as E,xa as Q}from"./chunk-5QCHOFOO.js";var I=t=>t.normalize("NFKC").replace(/\D/g,"");function S(t,n){let r=i=>{i.preventDefault();let u=I(h("room-code").value);u&&N(`/join/${u}`)},m=i=>!i.isComposing&&I(x(i).value).length===6&&r(i),c=i=>x(i).select(),p=i=>x(i).setSelectionRange(0,0);return a`<form class="panel stack hero narrow" @submit=${r}>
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
        @click=${c}
      />
    </label>
    ${n?a`<p class="problem" role="alert">${n}</p>`:l}
    <button class="primary large">${o("Join")}</button>
  </form>`}var M=(t,n,r)=>t.map(m=>{let{number:c,name:p,face:i,is_taken:u}=m;return a`<button
      type="button"
      class=${u?"taken":l}
      aria-label=${u?o("{name}, taken",{name:p}):l}
      aria-disabled=${u&&!r}
      @click=${()=>u?r?.(m):n(c)}
    >
      ${k(i)}<bdi translate="no">${p}</bdi>
    </button>`});function ue(t,n,r){let m=c=>A(o("Yes, that is me"),o("Another device has this name. If it is yours, your teacher can move it here."),()=>n(c.number),{title:o("Is this you?"),whose:c});return a`<section class="stage">
    <h2 class="title">${t.length?o("Tap your name"):o("This class has no pupils yet.")}</h2>
    ${r}
    <div class="names name-list">${M(t,n,m)}</div>
    <p class="soft">${o("Your teacher can see your play.")}</p>
    <button type="button" @click=${()=>n(null)}>${o("I am not on the list")}</button>
  </section>`}function de(t,n){return n.waiting_as?o("Your teacher said no. Is your name another one?"):n.phase==="over"&&t.phase!=="over"?null:o("This device is no longer playing as {name}.",{name:n.me?.name??""})}function j(t){let{room:{me:n},ways:r}=t;return r?.length?n?.answers?.length?z(t)?o("Right!"):o("Solved in {time}!",{time:J(n.ms??0)}):o("Not this time"):o("This hand has no solution.")}function Ne({rivals:t=[],worth:n,is_through:r,comes_next:m}){let c=m==="semi"?o("You are through to the semi-finals!"):o("You are through to the final!"),p=m==="semi"?o("You play on at a new table."):o("Solve the final's hands alongside.");return r!==void 0&&m!=="champion"?a`<b class="winner">${r?c:p}</b>`:a`<b class="winner"><span>${ce(t,!n)}</span></b>`}function he(t){let{room:n,deal:r}=t,m=c=>a`<b class="own-answer" translate="no">${F(c)} = ${r?.rules.target}</b>`;return a`<p class="soft">${te(n)}</p>
    <h2>${j(t)}</h2>
    ${ae(n)}${n.tournament?Ne(n.tournament):l}
    <p class="own-hand">${r?oe(r):l}</p>
    ${n.me?.answers?.map(m)}`}function fe({solved:t,room:n}){return a`<h2>${o("Final scores")}</h2>
    <p class="score">
      <b class="figure-large">${t}/${n.me?.rounds??n.round}</b
      >${f("hand solved","hands solved",t)}
    </p>
    <p class="soft">${o("Stay here if the host is going to play again.")}</p>`}function $e({ways:t=[],tricks:n,room:r,deal:m,setup:c}){let p=($,_)=>{let b=r.counts?.[_],w=b?f("{n} found this","{n} found this",b):l,T=Q(m,c)?l:V(n?.[_],!0);return $&&a`<li><b class="grow" translate="no">${F($)}</b>${T}${w}</li>`},i=t.filter($=>!$).length,u=f("{n} way is still undiscovered.","{n} ways are still undiscovered.",i),d=r.tournament?.rivals??[],v=r.teams?ie(r):d.length?me(d,"listed"):l;return a`${v}
    <h2>${f("{n} way","{n} ways",t.length)}</h2>
    <ul class="rows">
      ${t.map(p)}
    </ul>
    ${i?a`<p class="soft">${u}</p>`:l}
    ${B(r.together,!1)}${r.top?.[0]?.names.length?se(r):l}`}var Ae=2;function Be({can_share_with:t=[],can_rename:n},r){let m=d=>{U(),r.send({type:"share_seat",...d})},c=t.some(d=>!d.is_taken);if(!c&&!n)return m({});let p=d=>{d.preventDefault(),m({name:h("partner-name").value})},i=M(t,d=>m({pupil:d})),u=a`<form class="row ends" @submit=${p}>
    <label class="grow">${o("Name")}<input id="partner-name" maxlength="24" autocomplete="off" /></label>
    <button>${o("Add")}</button>
  </form>`;K(o("Who shares this device?"),c?a`<div class="names">${i}</div>`:u)}function G(t,n){if(!t?.can_share_with)return l;let{partners:r=0}=t,m=a`<button type="button" @click=${()=>Be(t,n)}>
    ${g("people")}${o("Share this device")}
  </button>`,c=a`<button type="button" @click=${()=>n.send({type:"stop_sharing"})}>
    ${o("Stop sharing")}
  </button>`;return a`<div class="row sharing">
    ${r<Ae?m:l}${r?c:l}
  </div>`}var Ie=3e3;function _o(t){let n=I(location.pathname.split("/")[2]?.replace(/%20/g,"")??"");if(!n){X(S(C("last-room")??""));let e=h("room-code");return queueMicrotask(()=>{e.focus(),e.select()})}let r="",m=!1,c=!1,p=null,i=Z({opening:e=>({type:"join",code:n,resume:!!e}),scene:T,idle:()=>({page:r?S(n,r):p??D()}),secondPassed:()=>{let e=i.game.state;e?.mode==="room"&&e.room.tournament?.claim?.ends_ms&&i.draw()},keepsAwake:e=>e.status!=="over",arrived:(e,s)=>{if(e.mode!=="room")return N(`/versus?code=${n}`,"replace");if((r||c)&&(i.remark=null),r="",c=e.dismissed==="removed",s||queueMicrotask(()=>E("last-room",n)),e.room.phase==="round"&&e.room.round===s?.room.round&&s.deal&&H(e,s)&&!e.dismissed&&(i.remark=o("The host skipped that hand. Here is another.")),s&&!e.room.class_names!=!s.room.class_names){let Y=e.room.class_names&&!m;i.remark=Y?de(e.room,s.room):null,m=!1}e.room.phase==="round"&&e.room.me?.had_tapped!==s?.room.me?.had_tapped&&(i.remark=ve(e)??i.remark),!(e.room.phase===s?.room.phase||!e.room.me)&&(e.room.phase==="reveal"&&O(j(e)),e.room.phase==="over"&&O(o("Final scores")),e.room.phase==="over"&&s&&ee())},refused:(e,s)=>{e.retry&&(p=ge(n,null,e.message)),s?.type==="join"&&(c&&["removed","seat_gone"].includes(e.reason)||(c=e.reason==="removed",r=e.message,queueMicrotask(()=>document.getElementById("room-code")?.focus())))}},t),u=setInterval(()=>{c&&!document.hidden&&i.game.open({type:"join",code:n,resume:!0})},Ie);t.addEventListener("abort",()=>clearInterval(u));function d(){m=!0,i.game.send({type:"leave_seat"})}let v=()=>A(o("Leave this seat"),o("The seat and its score stay with the host, and this device can join as someone else."),d),$=({room:e})=>a`<div class="row spread">
      <b class="row">${e.me&&k(e.me.face)}<bdi translate="no">${e.me?.name}</bdi></b>
      <button type="button" @click=${v}>${o("Not you?")}</button>
    </div>`;function _(e){e.preventDefault(),i.remark=null,i.game.send({type:"rename",name:h("own-name").value})}let b=({room:e})=>e.me?.can_rename?a`<form class="row ends" @submit=${_}>
          <label class="grow">
            ${o("Your name")}
            <input id="own-name" maxlength="24" autocomplete="off" />
          </label>
          <button>${o("Rename")}</button>
        </form>`:l;function w(e){let s=i.remark??ve(e);return a`<div role="alert" ?hidden=${!s}>${s}</div>`}function T(e){let{room:s,dismissed:R}=e;if(e.mode!=="room")return{page:D()};if(r||R)return{page:S(n,r||Se(R))};if(s.waiting_as)return{page:ge(n,s.waiting_as,o("Wait for the host to let you in."),d)};if(s.class_names)return{page:ue(s.class_names,y=>i.game.send({type:"claim_name",pupil:y}),w(e))};if(s.phase==="round"){let y=le(e,i);return{...y,actions:[...y.actions??[],{name:"leave",icon:"door",label:o("Not you?"),run:v}]}}if(s.phase==="lobby")return{page:a`<section class="stage">
        <span class="portrait">${s.me&&k(s.me.face)}</span>
        <div>
          <p class="soft">${o("You are in room {code} as",{code:P(s.code)})}</p>
          <h2 class="own-name"><bdi translate="no">${s.me?.name}</bdi></h2>
        </div>
        ${L(s.team)}
        <p class="lead" role="status">${o("Waiting for the host to start.")}</p>
        ${G(s.me,i.game)}${b(e)}${w(e)}
        <button type="button" @click=${v}>${o("Not you?")}</button>
      </section>`};let Y=s.me?.rank?` · ${o("Place {n}",{n:s.me.rank})}`:l,be=a`<p class="soft">
      ${o("This is your trial seat. It is not in the scores or the report.")}
    </p>`,W=s.me?.points??0,we=s.tournament?f("{n} point in all","{n} points in all",W):ne(W),ye=s.teams?L(s.team):a`<p class="ribbon">${we}${Y}</p>`,q=s.phase==="over",ke=s.top?.[0]?.names.length?re(s.top):l,_e=a`<section class="stage own-finale">
      ${B(s.together,!0)}${pe(s)??ke}
    </section>`,xe=a`<div class="columns">
      <section class="panel stack hero">
        ${q?fe(e):he(e)} ${s.me?.points===void 0?be:ye}
        ${w(e)}${$(e)}${G(s.me,i.game)}${b(e)}
      </section>
      ${q?_e:a`<section class="panel stack">${$e(e)}</section>`}
    </div>`;return{page:a`<div class="stage">${xe}</div>`}}}function ge(t,n,r,m){return a`<section class="panel stack hero narrow">
    <span class="emblem">${g("door")}</span>
    <div>
      <p class="soft">${o("Room {code}",{code:P(t)})}</p>
      ${n?a`<h2 class="own-name"><bdi translate="no">${n}</bdi></h2>`:l}
    </div>
    <p role="status">${r}</p>
    ${m?a`<button type="button" @click=${m}>${o("Cancel")}</button>`:l}
  </section>`}function ve({room:{me:t}}){if(t?.had_tapped)return o("Another device has the name {name}. You are now {guest}: tell your teacher.",{name:t.had_tapped,guest:t.name})}function Se(t){return{removed:o("The host has removed you from that room."),moved:o("Your seat has moved to another device."),deleted:o("This room has been deleted."),left:""}[t??"left"]}export{_o as open};
