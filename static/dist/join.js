import{b as M}from"./chunk-BLY6LP4C.js";import{a as T,b as Y,c as C,d as H,e as J,f as P}from"./chunk-P4F6OS3X.js";import{a as q}from"./chunk-N5WEV2VS.js";import{a as g}from"./chunk-NCESS2OZ.js";import{W as O,X as j,Y as A,a as e,c as u,d as k,f as N,g as s,ga as D,i as m,k as h,l as f,m as x,s as S,x as B,y as I}from"./chunk-NQ6EUSPL.js";var b=t=>t.normalize("NFKC").replace(/\D/g,"");function v(t,n){let i=l=>{l.preventDefault();let d=b(h("room-code").value);d&&D(`/join/${d}`)},p=l=>!l.isComposing&&b(g(l).value).length===6&&i(l),a=l=>g(l).select(),c=l=>g(l).setSelectionRange(0,0);return s`<form class="panel stack hero narrow" @submit=${i}>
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
        value=${t}
        @input=${p}
        @pointerdown=${c}
        @click=${a}
      />
    </label>
    ${n?s`<p class="problem" role="alert">${n}</p>`:m}
    <button class="primary large">${e("Join")}</button>
  </form>`}function R({room:{me:t},ways:n}){return n?.length?t?.answers?.length?e("Solved in {time}!",{time:N(t.ms??0)}):e("Not this time"):e("This hand has no solution.")}function W(t){let{room:n,deal:i}=t,p=a=>s`<b class="own-answer" translate="no">${k(a)} = ${i?.rules.target}</b>`;return s`<p class="soft">${C(n)}</p>
    <h2>${R(t)}</h2>
    <p class="own-hand">${M(i?.cards??[])}</p>
    ${n.me?.answers?.map(p)}`}function z({solved:t,room:n}){return s`<h2>${e("Final scores")}</h2>
    <p class="score"><b>${t}/${n.round}</b>${u("hand solved","hands solved",t)}</p>
    <p class="soft">${e("Stay here if the host is going to play again.")}</p>`}function E({ways:t=[],room:n}){let i=(c,l)=>{let d=n.counts?.[l],$=d?u("{n} found this","{n} found this",d):m;return c&&s`<li><b class="grow" translate="no">${k(c)}</b>${$}</li>`},p=t.filter(c=>!c).length,a=u("{n} way is still undiscovered.","{n} ways are still undiscovered.",p);return s`<h2>${u("{n} way","{n} ways",t.length)}</h2>
    <ul class="rows">
      ${t.map(i)}
    </ul>
    ${p?s`<p class="soft">${a}</p>`:m}
    ${n.top?s`<h2>${e("Top five")}</h2>`:m} ${J(n)}`}function To(t){let n=b(location.pathname.split("/")[2]?.replace(/%20/g,"")??"");if(!n){O(v(B("last-room")??""));let o=h("room-code");return queueMicrotask(()=>{o.focus(),o.select()})}let i="",p=null,a=A({opening:o=>({type:"join",code:n,resume:!!o}),scene:L,idle:()=>({page:i?v(n,i):p??j()}),keepsAwake:o=>!o.dismissed&&o.room.phase!=="over",arrived:(o,r)=>{r||queueMicrotask(()=>I("last-room",n)),o.room.phase==="round"&&o.room.round===r?.room.round&&r.deal&&S(o,r)&&!o.dismissed&&(a.remark=e("The host skipped that hand. Here is another.")),!(o.room.phase===r?.room.phase||o.dismissed||o.room.waiting_as)&&(o.room.phase==="reveal"&&x(R(o)),o.room.phase==="over"&&x(e("Final scores")))},refused:(o,r)=>{o.retry&&(p=K(n,null,o.message)),r?.type==="join"&&(i=o.message,queueMicrotask(()=>document.getElementById("room-code")?.focus()))}},t),c=()=>q(e("Leave this seat"),e("The seat and its score stay with the host, and this device can join as someone else."),()=>a.game.send({type:"leave_seat"})),l=({room:o})=>s`<div class="row spread">
      <b><bdi translate="no">${o.me?.name}</bdi></b>
      <button type="button" @click=${c}>${e("Not you?")}</button>
    </div>`;function d(o){o.preventDefault(),a.remark=null,a.game.send({type:"rename",name:h("own-name").value})}let $=({room:o})=>o.me?.can_rename?s`<form class="row inline" @submit=${d}>
          <label class="grow">
            ${e("Your name")}
            <input id="own-name" maxlength="24" autocomplete="off" />
          </label>
          <button>${e("Rename")}</button>
        </form>`:m,_=()=>s`<div role="alert" ?hidden=${!a.remark}>${a.remark}</div>`;function L(o){let{room:r,dismissed:w}=o;if(i||w)return{page:v(n,i||V(w))};if(r.waiting_as)return{page:K(n,r.waiting_as,e("Wait for the host to let you in."))};if(r.phase==="round"){let y=H(o,a);return{...y,actions:[...y.actions??[],{name:"leave",icon:"door",label:e("Not you?"),run:c}]}}if(r.phase==="lobby")return{page:s`<section class="panel stack hero narrow">
        <span class="emblem">${f("check")}</span>
        <div>
          <p class="soft">${e("You are in room {code} as",{code:T(r.code)})}</p>
          <h2 class="own-name"><bdi translate="no">${r.me?.name}</bdi></h2>
        </div>
        <p role="status">${e("Waiting for the host to start.")}</p>
        ${$(o)}${_()}
        <button type="button" @click=${c}>${e("Not you?")}</button>
      </section>`};let G=r.me?.rank?` · ${e("Place {n}",{n:r.me.rank})}`:m,Q=s`<p class="soft">
      ${e("This is your trial seat. It is not in the scores or the report.")}
    </p>`,U=s`<p class="ribbon">${Y(r.me?.points??0)}${G}</p>`,F=r.phase==="over";return{page:s`<div class="columns">
      <section class="panel stack hero">
        ${F?z(o):W(o)} ${r.me?.points===void 0?Q:U}
        ${_()}${l(o)}${$(o)}
      </section>
      <section class="panel stack">${F?P(r):E(o)}</section>
    </div>`}}}function K(t,n,i){return s`<section class="panel stack hero narrow">
    <span class="emblem">${f("door")}</span>
    <div>
      <p class="soft">${e("Room {code}",{code:T(t)})}</p>
      ${n?s`<h2 class="own-name"><bdi translate="no">${n}</bdi></h2>`:m}
    </div>
    <p role="status">${i}</p>
  </section>`}function V(t){return{removed:e("The host has removed you from that room."),moved:e("Your seat has moved to another device."),deleted:e("This room has been deleted."),left:""}[t??"left"]}export{To as open};
