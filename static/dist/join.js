import{b as Z,c as ee,d as oe,e as B,f as D,g as te,i as ne,j as se,k as re,l as ae}from"./chunk-UL5BH3HT.js";import{a as O,b as V,d as X}from"./chunk-WJFJPQX6.js";import{b as x}from"./chunk-JRUBXHTF.js";import{a as Q}from"./chunk-IV5CCQWB.js";import"./chunk-RINAEOCF.js";import{a as w}from"./chunk-5DHSQKXN.js";import{B as v,C as Y,E as W,Fa as _,G as q,H as C,K as E,L as H,V as k,_ as J,a as G,da as U,pa as z,q as a,qa as F,s as l,ta as K,v as h,x as f,y as I,z as e}from"./chunk-XD7IIZB5.js";var N=n=>n.normalize("NFKC").replace(/\D/g,"");function T(n,t){let r=p=>{p.preventDefault();let u=N(h("room-code").value);u&&_(`/join/${u}`)},i=p=>!p.isComposing&&N(k(p).value).length===6&&r(p),c=p=>k(p).select(),m=p=>k(p).setSelectionRange(0,0);return a`<form class="panel stack hero narrow" @submit=${r}>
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
    ${t?a`<p class="problem" role="alert">${t}</p>`:l}
    <button class="primary large">${e("Join")}</button>
  </form>`}var P=(n,t,r)=>n.map(i=>{let{number:c,name:m,face:p,is_taken:u}=i;return a`<button
      type="button"
      class=${u?"taken":l}
      aria-label=${u?e("{name}, taken",{name:m}):l}
      aria-disabled=${u&&!r}
      @click=${()=>u?r?.(i):t(c)}
    >
      ${w(p)}<bdi translate="no">${m}</bdi>
    </button>`});function ie(n,t,r){let i=c=>x(e("Yes, that is me"),e("Another device has this name. If it is yours, your teacher can move it here."),()=>t(c.number),{title:e("Is this you?"),whose:c});return a`<section class="stage">
    <h2 class="title">${e("Tap your name")}</h2>
    ${r}
    <div class="names name-list">${P(n,t,i)}</div>
    <p class="soft">${e("Your teacher can see your play.")}</p>
    <button type="button" @click=${()=>t(null)}>${e("I am not on the list")}</button>
  </section>`}function me(n,t){return t.waiting_as?e("Your teacher said no. Is your name another one?"):t.phase==="over"&&n.phase!=="over"?null:e("This device is no longer playing as {name}.",{name:t.me?.name??""})}function L({room:{me:n},ways:t}){return t?.length?n?.answers?.length?e("Solved in {time}!",{time:W(n.ms??0)}):e("Not this time"):e("This hand has no solution.")}function be({rivals:n=[],worth:t,is_through:r,comes_next:i}){let c=i==="semi"?e("You are through to the semi-finals!"):e("You are through to the final!"),m=i==="semi"?e("You play on at a new table."):e("Solve the final's hands alongside.");return r!==void 0&&i!=="champion"?a`<b class="winner">${r?c:m}</b>`:a`<b class="winner"><span>${se(n,!t)}</span></b>`}function ce(n){let{room:t,deal:r}=n,i=c=>a`<b class="own-answer" translate="no">${Y(c)} = ${r?.rules.target}</b>`;return a`<p class="soft">${X(t)}</p>
    <h2>${L(n)}</h2>
    ${oe(t)}${t.tournament?be(t.tournament):l}
    <p class="own-hand">${J(r?.cards??[])}</p>
    ${t.me?.answers?.map(i)}`}function le({solved:n,room:t}){return a`<h2>${e("Final scores")}</h2>
    <p class="score">
      <b class="figure-large">${n}/${t.me?.rounds??t.round}</b
      >${v("hand solved","hands solved",n)}
    </p>
    <p class="soft">${e("Stay here if the host is going to play again.")}</p>`}function pe({ways:n=[],tricks:t,room:r}){let i=(d,y)=>{let $=r.counts?.[y],g=$?v("{n} found this","{n} found this",$):l,S=U(t?.[y],!0);return d&&a`<li><b class="grow" translate="no">${Y(d)}</b>${S}${g}</li>`},c=n.filter(d=>!d).length,m=v("{n} way is still undiscovered.","{n} ways are still undiscovered.",c),p=r.tournament?.rivals??[],u=r.teams?te(r):p.length?ne(p,"listed"):l;return a`${u}
    <h2>${v("{n} way","{n} ways",n.length)}</h2>
    <ul class="rows">
      ${n.map(i)}
    </ul>
    ${c?a`<p class="soft">${m}</p>`:l}
    ${B(r.together,!1)}${r.top?.[0]?.names.length?Z(r):l}`}var ve=2;function we({can_share_with:n=[],can_rename:t},r){let i=d=>{C(),r.send({type:"share_seat",...d})},c=n.some(d=>!d.is_taken);if(!c&&!t)return i({});let m=d=>{d.preventDefault(),i({name:h("partner-name").value})},p=P(n,d=>i({pupil:d})),u=a`<form class="row ends" @submit=${m}>
    <label class="grow">${e("Name")}<input id="partner-name" maxlength="24" autocomplete="off" /></label>
    <button>${e("Add")}</button>
  </form>`;q(e("Who shares this device?"),c?a`<div class="names">${p}</div>`:u)}function M(n,t){if(!n?.can_share_with)return l;let{partners:r=0}=n,i=a`<button type="button" @click=${()=>we(n,t)}>
    ${f("people")}${e("Share this device")}
  </button>`,c=a`<button type="button" @click=${()=>t.send({type:"stop_sharing"})}>
    ${e("Stop sharing")}
  </button>`;return a`<div class="row sharing">
    ${r<ve?i:l}${r?c:l}
  </div>`}function uo(n){let t=N(location.pathname.split("/")[2]?.replace(/%20/g,"")??"");if(!t){z(T(E("last-room")??""));let o=h("room-code");return queueMicrotask(()=>{o.focus(),o.select()})}let r="",i=!1,c=null,m=K({opening:o=>({type:"join",code:t,resume:!!o}),scene:S,idle:()=>({page:r?T(t,r):c??F()}),secondPassed:()=>{let o=m.game.state;o?.mode==="room"&&o.room.tournament?.claim?.ends_ms&&m.draw()},keepsAwake:o=>o.status!=="over",arrived:(o,s)=>{if(o.mode!=="room")return _(`/versus?code=${t}`,"replace");if(s||queueMicrotask(()=>H("last-room",t)),o.room.phase==="round"&&o.room.round===s?.room.round&&s.deal&&G(o,s)&&!o.dismissed&&(m.remark=e("The host skipped that hand. Here is another.")),s&&!o.room.class_names!=!s.room.class_names){let A=o.room.class_names&&!i;m.remark=A?me(o.room,s.room):null,i=!1}o.room.phase===s?.room.phase||!o.room.me||(o.room.phase==="reveal"&&I(L(o)),o.room.phase==="over"&&I(e("Final scores")),o.room.phase==="over"&&s&&Q())},refused:(o,s)=>{o.retry&&(c=ue(t,null,o.message)),s?.type==="join"&&(r=o.message,queueMicrotask(()=>document.getElementById("room-code")?.focus()))}},n);function p(){i=!0,m.game.send({type:"leave_seat"})}let u=()=>x(e("Leave this seat"),e("The seat and its score stay with the host, and this device can join as someone else."),p),d=({room:o})=>a`<div class="row spread">
      <b class="row">${o.me&&w(o.me.face)}<bdi translate="no">${o.me?.name}</bdi></b>
      <button type="button" @click=${u}>${e("Not you?")}</button>
    </div>`;function y(o){o.preventDefault(),m.remark=null,m.game.send({type:"rename",name:h("own-name").value})}let $=({room:o})=>o.me?.can_rename?a`<form class="row ends" @submit=${y}>
          <label class="grow">
            ${e("Your name")}
            <input id="own-name" maxlength="24" autocomplete="off" />
          </label>
          <button>${e("Rename")}</button>
        </form>`:l,g=()=>a`<div role="alert" ?hidden=${!m.remark}>${m.remark}</div>`;function S(o){let{room:s,dismissed:R}=o;if(o.mode!=="room")return{page:F()};if(r||R)return{page:T(t,r||ye(R))};if(s.waiting_as)return{page:ue(t,s.waiting_as,e("Wait for the host to let you in."),p)};if(s.class_names)return{page:ie(s.class_names,b=>m.game.send({type:"claim_name",pupil:b}),g())};if(s.phase==="round"){let b=re(o,m);return{...b,actions:[...b.actions??[],{name:"leave",icon:"door",label:e("Not you?"),run:u}]}}if(s.phase==="lobby")return{page:a`<section class="stage">
        <span class="portrait">${s.me&&w(s.me.face)}</span>
        <div>
          <p class="soft">${e("You are in room {code} as",{code:O(s.code)})}</p>
          <h2 class="own-name"><bdi translate="no">${s.me?.name}</bdi></h2>
        </div>
        ${D(s.team)}
        <p class="lead" role="status">${e("Waiting for the host to start.")}</p>
        ${M(s.me,m.game)}${$(o)}${g()}
        <button type="button" @click=${u}>${e("Not you?")}</button>
      </section>`};let A=s.me?.rank?` · ${e("Place {n}",{n:s.me.rank})}`:l,de=a`<p class="soft">
      ${e("This is your trial seat. It is not in the scores or the report.")}
    </p>`,he=s.teams?D(s.team):a`<p class="ribbon">${V(s.me?.points??0)}${A}</p>`,j=s.phase==="over",fe=s.top?.[0]?.names.length?ee(s.top):l,$e=a`<section class="stage own-finale">
      ${B(s.together,!0)}${ae(s)??fe}
    </section>`,ge=a`<div class="columns">
      <section class="panel stack hero">
        ${j?le(o):ce(o)} ${s.me?.points===void 0?de:he}
        ${g()}${d(o)}${M(s.me,m.game)}${$(o)}
      </section>
      ${j?$e:a`<section class="panel stack">${pe(o)}</section>`}
    </div>`;return{page:a`<div class="stage">${ge}</div>`}}}function ue(n,t,r,i){return a`<section class="panel stack hero narrow">
    <span class="emblem">${f("door")}</span>
    <div>
      <p class="soft">${e("Room {code}",{code:O(n)})}</p>
      ${t?a`<h2 class="own-name"><bdi translate="no">${t}</bdi></h2>`:l}
    </div>
    <p role="status">${r}</p>
    ${i?a`<button type="button" @click=${i}>${e("Cancel")}</button>`:l}
  </section>`}function ye(n){return{removed:e("The host has removed you from that room."),moved:e("Your seat has moved to another device."),deleted:e("This room has been deleted."),left:""}[n??"left"]}export{uo as open};
