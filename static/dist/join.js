import{b as Z,c as ee,d as oe,e as B,f as D,g as te,i as ne,j as se,k as re,l as ae}from"./chunk-3QBR2OZZ.js";import{a as O,b as V,d as X}from"./chunk-NIPP5UMA.js";import{b as x}from"./chunk-SZQZHVBK.js";import{a as Q}from"./chunk-BOEASDEE.js";import"./chunk-V7GPEWWX.js";import{a as w}from"./chunk-UO4HGQMD.js";import{A as a,C as l,F as h,G as f,H as I,I as e,K as v,Ka as _,L as Y,N as C,P as E,Q as H,_ as k,da as J,ia as U,p as G,q as W,sa as z,ta as F,u as q,wa as K}from"./chunk-44GOVIF3.js";var N=n=>n.normalize("NFKC").replace(/\D/g,"");function T(n,o){let r=p=>{p.preventDefault();let u=N(h("room-code").value);u&&_(`/join/${u}`)},i=p=>!p.isComposing&&N(k(p).value).length===6&&r(p),c=p=>k(p).select(),m=p=>k(p).setSelectionRange(0,0);return a`<form class="panel stack hero narrow" @submit=${r}>
    <span class="emblem">${f("door")}</span>
    <h2>${e("Join a room")}</h2>
    <label>
      ${e("The six digits on the board")}
      <input
        id="room-code"
        class="code"
        inputmode="numeric"
        autocomplete="off"
        maxlength="12"
        value=${n}
        @input=${i}
        @pointerdown=${m}
        @click=${c}
      />
    </label>
    ${o?a`<p class="problem" role="alert">${o}</p>`:l}
    <button class="primary large">${e("Join")}</button>
  </form>`}var P=(n,o,r)=>n.map(i=>{let{number:c,name:m,face:p,is_taken:u}=i;return a`<button
      type="button"
      class=${u?"taken":l}
      aria-label=${u?e("{name}, taken",{name:m}):l}
      aria-disabled=${u&&!r}
      @click=${()=>u?r?.(i):o(c)}
    >
      ${w(p)}<bdi translate="no">${m}</bdi>
    </button>`});function ie(n,o,r){let i=c=>x(e("Yes, that is me"),e("Another device has this name. If it is yours, your teacher can move it here."),()=>o(c.number),{title:e("Is this you?"),whose:c});return a`<section class="stage">
    <h2 class="title">${e("Tap your name")}</h2>
    ${r}
    <div class="names name-list">${P(n,o,i)}</div>
    <p class="soft">${e("Your teacher can see your play.")}</p>
    <button type="button" @click=${()=>o(null)}>${e("I am not on the list")}</button>
  </section>`}function me(n,o){return o.waiting_as?e("Your teacher said no. Is your name another one?"):o.phase==="over"&&n.phase!=="over"?null:e("This device is no longer playing as {name}.",{name:o.me?.name??""})}function L({room:{me:n},ways:o}){return o?.length?n?.answers?.length?e("Solved in {time}!",{time:C(n.ms??0)}):e("Not this time"):e("This hand has no solution.")}function be({rivals:n=[],worth:o,is_through:r,comes_next:i}){let c=i==="semi"?e("You are through to the semi-finals!"):e("You are through to the final!"),m=i==="semi"?e("You play on at a new table."):e("Solve the final's hands alongside.");return r!==void 0&&i!=="champion"?a`<b class="winner">${r?c:m}</b>`:a`<b class="winner"><span>${se(n,!o)}</span></b>`}function ce(n){let{room:o,deal:r}=n,i=c=>a`<b class="own-answer" translate="no">${Y(c)} = ${r?.rules.target}</b>`;return a`<p class="soft">${X(o)}</p>
    <h2>${L(n)}</h2>
    ${oe(o)}${o.tournament?be(o.tournament):l}
    <p class="own-hand">${J(r?.cards??[])}</p>
    ${o.me?.answers?.map(i)}`}function le({solved:n,room:o}){return a`<h2>${e("Final scores")}</h2>
    <p class="score">
      <b class="figure-large">${n}/${o.me?.rounds??o.round}</b
      >${v("hand solved","hands solved",n)}
    </p>
    <p class="soft">${e("Stay here if the host is going to play again.")}</p>`}function pe({ways:n=[],tricks:o,room:r}){let i=(d,y)=>{let $=r.counts?.[y],g=$?v("{n} found this","{n} found this",$):l,S=U(o?.[y],!0);return d&&a`<li><b class="grow" translate="no">${Y(d)}</b>${S}${g}</li>`},c=n.filter(d=>!d).length,m=v("{n} way is still undiscovered.","{n} ways are still undiscovered.",c),p=r.tournament?.rivals??[],u=r.teams?te(r):p.length?ne(p,"listed"):l;return a`${u}
    <h2>${v("{n} way","{n} ways",n.length)}</h2>
    <ul class="rows">
      ${n.map(i)}
    </ul>
    ${c?a`<p class="soft">${m}</p>`:l}
    ${B(r.together,!1)}${r.top?.[0]?.names.length?Z(r):l}`}var ve=2;function we({can_share_with:n=[],can_rename:o},r){let i=d=>{H(),r.send({type:"share_seat",...d})},c=n.some(d=>!d.is_taken);if(!c&&!o)return i({});let m=d=>{d.preventDefault(),i({name:h("partner-name").value})},p=P(n,d=>i({pupil:d})),u=a`<form class="row ends" @submit=${m}>
    <label class="grow">${e("Name")}<input id="partner-name" maxlength="24" autocomplete="off" /></label>
    <button>${e("Add")}</button>
  </form>`;E(e("Who shares this device?"),c?a`<div class="names">${p}</div>`:u)}function M(n,o){if(!n?.can_share_with)return l;let{partners:r=0}=n,i=a`<button type="button" @click=${()=>we(n,o)}>
    ${f("people")}${e("Share this device")}
  </button>`,c=a`<button type="button" @click=${()=>o.send({type:"stop_sharing"})}>
    ${e("Stop sharing")}
  </button>`;return a`<div class="row sharing">
    ${r<ve?i:l}${r?c:l}
  </div>`}function uo(n){let o=N(location.pathname.split("/")[2]?.replace(/%20/g,"")??"");if(!o){z(T(G("last-room")??""));let t=h("room-code");return queueMicrotask(()=>{t.focus(),t.select()})}let r="",i=!1,c=null,m=K({opening:t=>({type:"join",code:o,resume:!!t}),scene:S,idle:()=>({page:r?T(o,r):c??F()}),secondPassed:()=>{m.game.state?.room.tournament?.claim?.ends_ms&&m.draw()},keepsAwake:t=>t.status!=="over",arrived:(t,s)=>{if(t.mode!=="room")return _(`/versus?code=${o}`,"replace");if(s||queueMicrotask(()=>W("last-room",o)),t.room.phase==="round"&&t.room.round===s?.room.round&&s.deal&&q(t,s)&&!t.dismissed&&(m.remark=e("The host skipped that hand. Here is another.")),s&&!t.room.class_names!=!s.room.class_names){let A=t.room.class_names&&!i;m.remark=A?me(t.room,s.room):null,i=!1}t.room.phase===s?.room.phase||!t.room.me||(t.room.phase==="reveal"&&I(L(t)),t.room.phase==="over"&&I(e("Final scores")),t.room.phase==="over"&&s&&Q())},refused:(t,s)=>{t.retry&&(c=ue(o,null,t.message)),s?.type==="join"&&(r=t.message,queueMicrotask(()=>document.getElementById("room-code")?.focus()))}},n);function p(){i=!0,m.game.send({type:"leave_seat"})}let u=()=>x(e("Leave this seat"),e("The seat and its score stay with the host, and this device can join as someone else."),p),d=({room:t})=>a`<div class="row spread">
      <b class="row">${t.me&&w(t.me.face)}<bdi translate="no">${t.me?.name}</bdi></b>
      <button type="button" @click=${u}>${e("Not you?")}</button>
    </div>`;function y(t){t.preventDefault(),m.remark=null,m.game.send({type:"rename",name:h("own-name").value})}let $=({room:t})=>t.me?.can_rename?a`<form class="row ends" @submit=${y}>
          <label class="grow">
            ${e("Your name")}
            <input id="own-name" maxlength="24" autocomplete="off" />
          </label>
          <button>${e("Rename")}</button>
        </form>`:l,g=()=>a`<div role="alert" ?hidden=${!m.remark}>${m.remark}</div>`;function S(t){let{room:s,dismissed:R}=t;if(t.mode!=="room")return{page:F()};if(r||R)return{page:T(o,r||ye(R))};if(s.waiting_as)return{page:ue(o,s.waiting_as,e("Wait for the host to let you in."),p)};if(s.class_names)return{page:ie(s.class_names,b=>m.game.send({type:"claim_name",pupil:b}),g())};if(s.phase==="round"){let b=re(t,m);return{...b,actions:[...b.actions??[],{name:"leave",icon:"door",label:e("Not you?"),run:u}]}}if(s.phase==="lobby")return{page:a`<section class="stage">
        <span class="portrait">${s.me&&w(s.me.face)}</span>
        <div>
          <p class="soft">${e("You are in room {code} as",{code:O(s.code)})}</p>
          <h2 class="own-name"><bdi translate="no">${s.me?.name}</bdi></h2>
        </div>
        ${D(s.team)}
        <p class="lead" role="status">${e("Waiting for the host to start.")}</p>
        ${M(s.me,m.game)}${$(t)}${g()}
        <button type="button" @click=${u}>${e("Not you?")}</button>
      </section>`};let A=s.me?.rank?` · ${e("Place {n}",{n:s.me.rank})}`:l,de=a`<p class="soft">
      ${e("This is your trial seat. It is not in the scores or the report.")}
    </p>`,he=s.teams?D(s.team):a`<p class="ribbon">${V(s.me?.points??0)}${A}</p>`,j=s.phase==="over",fe=s.top?.[0]?.names.length?ee(s.top):l,$e=a`<section class="stage own-finale">
      ${B(s.together,!0)}${ae(s)??fe}
    </section>`,ge=a`<div class="columns">
      <section class="panel stack hero">
        ${j?le(t):ce(t)} ${s.me?.points===void 0?de:he}
        ${g()}${d(t)}${M(s.me,m.game)}${$(t)}
      </section>
      ${j?$e:a`<section class="panel stack">${pe(t)}</section>`}
    </div>`;return{page:a`<div class="stage">${ge}</div>`}}}function ue(n,o,r,i){return a`<section class="panel stack hero narrow">
    <span class="emblem">${f("door")}</span>
    <div>
      <p class="soft">${e("Room {code}",{code:O(n)})}</p>
      ${o?a`<h2 class="own-name"><bdi translate="no">${o}</bdi></h2>`:l}
    </div>
    <p role="status">${r}</p>
    ${i?a`<button type="button" @click=${i}>${e("Cancel")}</button>`:l}
  </section>`}function ye(n){return{removed:e("The host has removed you from that room."),moved:e("Your seat has moved to another device."),deleted:e("This room has been deleted."),left:""}[n??"left"]}export{uo as open};
