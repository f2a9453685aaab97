import{a as F,b as J,c as L,e as P,f as z,g as E,h as v,i as K}from"./chunk-X4QZMBXS.js";import{a as G}from"./chunk-3UV7OAYB.js";import"./chunk-YVJZE7RY.js";import{a as H}from"./chunk-GR4P7EP2.js";import{a as N}from"./chunk-B7G2R7KR.js";import{A as _,Aa as C,C as O,H as j,I as A,S as b,X as D,a as I,aa as M,la as q,ma as W,na as Y,p as s,r as c,u as h,v as g,w as R,x as e,z as f}from"./chunk-ERGIXT4W.js";var w=r=>r.normalize("NFKC").replace(/\D/g,"");function y(r,t){let i=a=>{a.preventDefault();let d=w(h("room-code").value);d&&C(`/join/${d}`)},m=a=>!a.isComposing&&w(b(a).value).length===6&&i(a),l=a=>b(a).select(),p=a=>b(a).setSelectionRange(0,0);return s`<form class="panel stack hero narrow" @submit=${i}>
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
    ${t?s`<p class="problem" role="alert">${t}</p>`:c}
    <button class="primary large">${e("Join")}</button>
  </form>`}function S({room:{me:r},ways:t}){return t?.length?r?.answers?.length?e("Solved in {time}!",{time:O(r.ms??0)}):e("Not this time"):e("This hand has no solution.")}function Q(r){let{room:t,deal:i}=r,m=l=>s`<b class="own-answer" translate="no">${_(l)} = ${i?.rules.target}</b>`;return s`<p class="soft">${L(t)}</p>
    <h2>${S(r)}</h2>
    ${E(t)}
    <p class="own-hand">${D(i?.cards??[])}</p>
    ${t.me?.answers?.map(m)}`}function U({solved:r,room:t}){return s`<h2>${e("Final scores")}</h2>
    <p class="score">
      <b class="figure-large">${r}/${t.round}</b>${f("hand solved","hands solved",r)}
    </p>
    <p class="soft">${e("Stay here if the host is going to play again.")}</p>`}function V({ways:r=[],tricks:t,room:i}){let m=(a,d)=>{let u=i.counts?.[d],$=u?f("{n} found this","{n} found this",u):c,k=M(t?.[d],!0);return a&&s`<li><b class="grow" translate="no">${_(a)}</b>${k}${$}</li>`},l=r.filter(a=>!a).length,p=f("{n} way is still undiscovered.","{n} ways are still undiscovered.",l);return s`<h2>${f("{n} way","{n} ways",r.length)}</h2>
    <ul class="rows">
      ${r.map(m)}
    </ul>
    ${l?s`<p class="soft">${p}</p>`:c}
    ${v(i.together,!1)}${i.top?.[0]?.names.length?P(i):c}`}function jo(r){let t=w(location.pathname.split("/")[2]?.replace(/%20/g,"")??"");if(!t){q(y(j("last-room")??""));let o=h("room-code");return queueMicrotask(()=>{o.focus(),o.select()})}let i="",m=null,l=Y({opening:o=>({type:"join",code:t,resume:!!o}),scene:k,idle:()=>({page:i?y(t,i):m??W()}),keepsAwake:o=>!o.dismissed&&o.room.phase!=="over",arrived:(o,n)=>{n||queueMicrotask(()=>A("last-room",t)),o.room.phase==="round"&&o.room.round===n?.room.round&&n.deal&&I(o,n)&&!o.dismissed&&(l.remark=e("The host skipped that hand. Here is another.")),!(o.room.phase===n?.room.phase||o.dismissed||o.room.waiting_as)&&(o.room.phase==="reveal"&&R(S(o)),o.room.phase==="over"&&R(e("Final scores")),o.room.phase==="over"&&n&&G())},refused:(o,n)=>{o.retry&&(m=X(t,null,o.message)),n?.type==="join"&&(i=o.message,queueMicrotask(()=>document.getElementById("room-code")?.focus()))}},r),p=()=>H(e("Leave this seat"),e("The seat and its score stay with the host, and this device can join as someone else."),()=>l.game.send({type:"leave_seat"})),a=({room:o})=>s`<div class="row spread">
      <b class="row">${o.me&&N(o.me.face)}<bdi translate="no">${o.me?.name}</bdi></b>
      <button type="button" @click=${p}>${e("Not you?")}</button>
    </div>`;function d(o){o.preventDefault(),l.remark=null,l.game.send({type:"rename",name:h("own-name").value})}let u=({room:o})=>o.me?.can_rename?s`<form class="row inline" @submit=${d}>
          <label class="grow">
            ${e("Your name")}
            <input id="own-name" maxlength="24" autocomplete="off" />
          </label>
          <button>${e("Rename")}</button>
        </form>`:c,$=()=>s`<div role="alert" ?hidden=${!l.remark}>${l.remark}</div>`;function k(o){let{room:n,dismissed:x}=o;if(i||x)return{page:y(t,i||so(x))};if(n.waiting_as)return{page:X(t,n.waiting_as,e("Wait for the host to let you in."))};if(n.phase==="round"){let T=K(o,l);return{...T,actions:[...T.actions??[],{name:"leave",icon:"door",label:e("Not you?"),run:p}]}}if(n.phase==="lobby")return{page:s`<section class="stage">
        <span class="portrait">${n.me&&N(n.me.face)}</span>
        <div>
          <p class="soft">${e("You are in room {code} as",{code:F(n.code)})}</p>
          <h2 class="own-name"><bdi translate="no">${n.me?.name}</bdi></h2>
        </div>
        <p class="lead" role="status">${e("Waiting for the host to start.")}</p>
        ${u(o)}${$()}
        <button type="button" @click=${p}>${e("Not you?")}</button>
      </section>`};let Z=n.me?.rank?` · ${e("Place {n}",{n:n.me.rank})}`:c,oo=s`<p class="soft">
      ${e("This is your trial seat. It is not in the scores or the report.")}
    </p>`,eo=s`<p class="ribbon">${J(n.me?.points??0)}${Z}</p>`,B=n.phase==="over",no=s`<section class="stage own-finale">
      ${v(n.together,!0)}${n.top?.[0]?.names.length?z(n.top):c}
    </section>`,to=s`<div class="columns">
      <section class="panel stack hero">
        ${B?U(o):Q(o)} ${n.me?.points===void 0?oo:eo}
        ${$()}${a(o)}${u(o)}
      </section>
      ${B?no:s`<section class="panel stack">${V(o)}</section>`}
    </div>`;return{page:s`<div class="stage">${to}</div>`}}}function X(r,t,i){return s`<section class="panel stack hero narrow">
    <span class="emblem">${g("door")}</span>
    <div>
      <p class="soft">${e("Room {code}",{code:F(r)})}</p>
      ${t?s`<h2 class="own-name"><bdi translate="no">${t}</bdi></h2>`:c}
    </div>
    <p role="status">${i}</p>
  </section>`}function so(r){return{removed:e("The host has removed you from that room."),moved:e("Your seat has moved to another device."),deleted:e("This room has been deleted."),left:""}[r??"left"]}export{jo as open};
