import{b as P,c as z,d as E,e as w,f as K}from"./chunk-SQKVP4QD.js";import{a as B,b as H,c as J}from"./chunk-JYBUPABY.js";import{a as L}from"./chunk-3HXM6YIV.js";import{a as G}from"./chunk-KYX3CWW2.js";import"./chunk-SL7X3YWS.js";import{a as S}from"./chunk-WE5VITQF.js";import{A as N,C as A,Ca as v,H as D,I as M,S as b,X as q,a as j,aa as W,la as Y,ma as F,p as s,pa as C,r as c,u as h,v as g,w as _,x as e,z as f}from"./chunk-EQ5GGWSM.js";var y=r=>r.normalize("NFKC").replace(/\D/g,"");function k(r,n){let i=a=>{a.preventDefault();let d=y(h("room-code").value);d&&v(`/join/${d}`)},m=a=>!a.isComposing&&y(b(a).value).length===6&&i(a),l=a=>b(a).select(),p=a=>b(a).setSelectionRange(0,0);return s`<form class="panel stack hero narrow" @submit=${i}>
    <span class="emblem">${g("door")}</span>
    <h2>${e("Join a room")}</h2>
    <label>
      ${e("The six digits on the board")}
      <input
        id="room-code"
        class="code"
        inputmode="numeric"
        autocomplete="off"
        maxlength="12"
        value=${r}
        @input=${m}
        @pointerdown=${p}
        @click=${l}
      />
    </label>
    ${n?s`<p class="problem" role="alert">${n}</p>`:c}
    <button class="primary large">${e("Join")}</button>
  </form>`}function I({room:{me:r},ways:n}){return n?.length?r?.answers?.length?e("Solved in {time}!",{time:A(r.ms??0)}):e("Not this time"):e("This hand has no solution.")}function Q(r){let{room:n,deal:i}=r,m=l=>s`<b class="own-answer" translate="no">${N(l)} = ${i?.rules.target}</b>`;return s`<p class="soft">${J(n)}</p>
    <h2>${I(r)}</h2>
    ${E(n)}
    <p class="own-hand">${q(i?.cards??[])}</p>
    ${n.me?.answers?.map(m)}`}function U({solved:r,room:n}){return s`<h2>${e("Final scores")}</h2>
    <p class="score">
      <b class="figure-large">${r}/${n.round}</b>${f("hand solved","hands solved",r)}
    </p>
    <p class="soft">${e("Stay here if the host is going to play again.")}</p>`}function V({ways:r=[],tricks:n,room:i}){let m=(a,d)=>{let u=i.counts?.[d],$=u?f("{n} found this","{n} found this",u):c,x=W(n?.[d],!0);return a&&s`<li><b class="grow" translate="no">${N(a)}</b>${x}${$}</li>`},l=r.filter(a=>!a).length,p=f("{n} way is still undiscovered.","{n} ways are still undiscovered.",l);return s`<h2>${f("{n} way","{n} ways",r.length)}</h2>
    <ul class="rows">
      ${r.map(m)}
    </ul>
    ${l?s`<p class="soft">${p}</p>`:c}
    ${w(i.together,!1)}${i.top?.[0]?.names.length?P(i):c}`}function Ao(r){let n=y(location.pathname.split("/")[2]?.replace(/%20/g,"")??"");if(!n){Y(k(D("last-room")??""));let o=h("room-code");return queueMicrotask(()=>{o.focus(),o.select()})}let i="",m=null,l=C({opening:o=>({type:"join",code:n,resume:!!o}),scene:x,idle:()=>({page:i?k(n,i):m??F()}),keepsAwake:o=>o.status!=="over",arrived:(o,t)=>{if(o.mode!=="room")return v(`/versus?code=${n}`,"replace");t||queueMicrotask(()=>M("last-room",n)),o.room.phase==="round"&&o.room.round===t?.room.round&&t.deal&&j(o,t)&&!o.dismissed&&(l.remark=e("The host skipped that hand. Here is another.")),!(o.room.phase===t?.room.phase||o.dismissed||o.room.waiting_as)&&(o.room.phase==="reveal"&&_(I(o)),o.room.phase==="over"&&_(e("Final scores")),o.room.phase==="over"&&t&&G())},refused:(o,t)=>{o.retry&&(m=X(n,null,o.message)),t?.type==="join"&&(i=o.message,queueMicrotask(()=>document.getElementById("room-code")?.focus()))}},r),p=()=>L(e("Leave this seat"),e("The seat and its score stay with the host, and this device can join as someone else."),()=>l.game.send({type:"leave_seat"})),a=({room:o})=>s`<div class="row spread">
      <b class="row">${o.me&&S(o.me.face)}<bdi translate="no">${o.me?.name}</bdi></b>
      <button type="button" @click=${p}>${e("Not you?")}</button>
    </div>`;function d(o){o.preventDefault(),l.remark=null,l.game.send({type:"rename",name:h("own-name").value})}let u=({room:o})=>o.me?.can_rename?s`<form class="row inline" @submit=${d}>
          <label class="grow">
            ${e("Your name")}
            <input id="own-name" maxlength="24" autocomplete="off" />
          </label>
          <button>${e("Rename")}</button>
        </form>`:c,$=()=>s`<div role="alert" ?hidden=${!l.remark}>${l.remark}</div>`;function x(o){let{room:t,dismissed:T}=o;if(o.mode!=="room")return{page:F()};if(i||T)return{page:k(n,i||so(T))};if(t.waiting_as)return{page:X(n,t.waiting_as,e("Wait for the host to let you in."))};if(t.phase==="round"){let R=K(o,l);return{...R,actions:[...R.actions??[],{name:"leave",icon:"door",label:e("Not you?"),run:p}]}}if(t.phase==="lobby")return{page:s`<section class="stage">
        <span class="portrait">${t.me&&S(t.me.face)}</span>
        <div>
          <p class="soft">${e("You are in room {code} as",{code:B(t.code)})}</p>
          <h2 class="own-name"><bdi translate="no">${t.me?.name}</bdi></h2>
        </div>
        <p class="lead" role="status">${e("Waiting for the host to start.")}</p>
        ${u(o)}${$()}
        <button type="button" @click=${p}>${e("Not you?")}</button>
      </section>`};let Z=t.me?.rank?` · ${e("Place {n}",{n:t.me.rank})}`:c,oo=s`<p class="soft">
      ${e("This is your trial seat. It is not in the scores or the report.")}
    </p>`,eo=s`<p class="ribbon">${H(t.me?.points??0)}${Z}</p>`,O=t.phase==="over",no=s`<section class="stage own-finale">
      ${w(t.together,!0)}${t.top?.[0]?.names.length?z(t.top):c}
    </section>`,to=s`<div class="columns">
      <section class="panel stack hero">
        ${O?U(o):Q(o)} ${t.me?.points===void 0?oo:eo}
        ${$()}${a(o)}${u(o)}
      </section>
      ${O?no:s`<section class="panel stack">${V(o)}</section>`}
    </div>`;return{page:s`<div class="stage">${to}</div>`}}}function X(r,n,i){return s`<section class="panel stack hero narrow">
    <span class="emblem">${g("door")}</span>
    <div>
      <p class="soft">${e("Room {code}",{code:B(r)})}</p>
      ${n?s`<h2 class="own-name"><bdi translate="no">${n}</bdi></h2>`:c}
    </div>
    <p role="status">${i}</p>
  </section>`}function so(r){return{removed:e("The host has removed you from that room."),moved:e("Your seat has moved to another device."),deleted:e("This room has been deleted."),left:""}[r??"left"]}export{Ao as open};
