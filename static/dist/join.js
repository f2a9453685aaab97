import{a as _,b as G,c as H,e as J,f as P,g as z,h as b,i as E}from"./chunk-74Y7DWZR.js";import{a as Y}from"./chunk-6DJUPP7O.js";import"./chunk-26VVFPOC.js";import{a as R}from"./chunk-KCGOKQTQ.js";import{a as C}from"./chunk-BXZI3SMY.js";import{E as O,F as j,P as g,U as A,a as B,ea as D,fa as M,ga as q,n as s,p as c,r as u,s as $,sa as W,t as x,u as e,w as h,x as T,z as I}from"./chunk-ZF7GXBGV.js";var v=r=>r.normalize("NFKC").replace(/\D/g,"");function w(r,n){let a=l=>{l.preventDefault();let d=v(u("room-code").value);d&&W(`/join/${d}`)},p=l=>!l.isComposing&&v(g(l).value).length===6&&a(l),i=l=>g(l).select(),m=l=>g(l).setSelectionRange(0,0);return s`<form class="panel stack hero narrow" @submit=${a}>
    <span class="emblem">${$("door")}</span>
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
        @input=${p}
        @pointerdown=${m}
        @click=${i}
      />
    </label>
    ${n?s`<p class="problem" role="alert">${n}</p>`:c}
    <button class="primary large">${e("Join")}</button>
  </form>`}function N({room:{me:r},ways:n}){return n?.length?r?.answers?.length?e("Solved in {time}!",{time:I(r.ms??0)}):e("Not this time"):e("This hand has no solution.")}function K(r){let{room:n,deal:a}=r,p=i=>s`<b class="own-answer" translate="no">${T(i)} = ${a?.rules.target}</b>`;return s`<p class="soft">${H(n)}</p>
    <h2>${N(r)}</h2>
    ${z(n)}
    <p class="own-hand">${A(a?.cards??[])}</p>
    ${n.me?.answers?.map(p)}`}function L({solved:r,room:n}){return s`<h2>${e("Final scores")}</h2>
    <p class="score">
      <b class="figure-large">${r}/${n.round}</b>${h("hand solved","hands solved",r)}
    </p>
    <p class="soft">${e("Stay here if the host is going to play again.")}</p>`}function Q({ways:r=[],room:n}){let a=(m,l)=>{let d=n.counts?.[l],f=d?h("{n} found this","{n} found this",d):c;return m&&s`<li><b class="grow" translate="no">${T(m)}</b>${f}</li>`},p=r.filter(m=>!m).length,i=h("{n} way is still undiscovered.","{n} ways are still undiscovered.",p);return s`<h2>${h("{n} way","{n} ways",r.length)}</h2>
    <ul class="rows">
      ${r.map(a)}
    </ul>
    ${p?s`<p class="soft">${i}</p>`:c}
    ${b(n.together,!1)}${n.top?.[0]?.names.length?J(n):c}`}function Io(r){let n=v(location.pathname.split("/")[2]?.replace(/%20/g,"")??"");if(!n){D(w(O("last-room")??""));let o=u("room-code");return queueMicrotask(()=>{o.focus(),o.select()})}let a="",p=null,i=q({opening:o=>({type:"join",code:n,resume:!!o}),scene:V,idle:()=>({page:a?w(n,a):p??M()}),keepsAwake:o=>!o.dismissed&&o.room.phase!=="over",arrived:(o,t)=>{t||queueMicrotask(()=>j("last-room",n)),o.room.phase==="round"&&o.room.round===t?.room.round&&t.deal&&B(o,t)&&!o.dismissed&&(i.remark=e("The host skipped that hand. Here is another.")),!(o.room.phase===t?.room.phase||o.dismissed||o.room.waiting_as)&&(o.room.phase==="reveal"&&x(N(o)),o.room.phase==="over"&&x(e("Final scores")),o.room.phase==="over"&&t&&Y())},refused:(o,t)=>{o.retry&&(p=U(n,null,o.message)),t?.type==="join"&&(a=o.message,queueMicrotask(()=>document.getElementById("room-code")?.focus()))}},r),m=()=>C(e("Leave this seat"),e("The seat and its score stay with the host, and this device can join as someone else."),()=>i.game.send({type:"leave_seat"})),l=({room:o})=>s`<div class="row spread">
      <b class="row">${o.me&&R(o.me.face)}<bdi translate="no">${o.me?.name}</bdi></b>
      <button type="button" @click=${m}>${e("Not you?")}</button>
    </div>`;function d(o){o.preventDefault(),i.remark=null,i.game.send({type:"rename",name:u("own-name").value})}let f=({room:o})=>o.me?.can_rename?s`<form class="row inline" @submit=${d}>
          <label class="grow">
            ${e("Your name")}
            <input id="own-name" maxlength="24" autocomplete="off" />
          </label>
          <button>${e("Rename")}</button>
        </form>`:c,F=()=>s`<div role="alert" ?hidden=${!i.remark}>${i.remark}</div>`;function V(o){let{room:t,dismissed:y}=o;if(a||y)return{page:w(n,a||to(y))};if(t.waiting_as)return{page:U(n,t.waiting_as,e("Wait for the host to let you in."))};if(t.phase==="round"){let k=E(o,i);return{...k,actions:[...k.actions??[],{name:"leave",icon:"door",label:e("Not you?"),run:m}]}}if(t.phase==="lobby")return{page:s`<section class="stage">
        <span class="portrait">${t.me&&R(t.me.face)}</span>
        <div>
          <p class="soft">${e("You are in room {code} as",{code:_(t.code)})}</p>
          <h2 class="own-name"><bdi translate="no">${t.me?.name}</bdi></h2>
        </div>
        <p class="lead" role="status">${e("Waiting for the host to start.")}</p>
        ${f(o)}${F()}
        <button type="button" @click=${m}>${e("Not you?")}</button>
      </section>`};let X=t.me?.rank?` · ${e("Place {n}",{n:t.me.rank})}`:c,Z=s`<p class="soft">
      ${e("This is your trial seat. It is not in the scores or the report.")}
    </p>`,oo=s`<p class="ribbon">${G(t.me?.points??0)}${X}</p>`,S=t.phase==="over",eo=s`<section class="stage own-finale">
      ${b(t.together,!0)}${t.top?.[0]?.names.length?P(t.top):c}
    </section>`,no=s`<div class="columns">
      <section class="panel stack hero">
        ${S?L(o):K(o)} ${t.me?.points===void 0?Z:oo}
        ${F()}${l(o)}${f(o)}
      </section>
      ${S?eo:s`<section class="panel stack">${Q(o)}</section>`}
    </div>`;return{page:s`<div class="stage">${no}</div>`}}}function U(r,n,a){return s`<section class="panel stack hero narrow">
    <span class="emblem">${$("door")}</span>
    <div>
      <p class="soft">${e("Room {code}",{code:_(r)})}</p>
      ${n?s`<h2 class="own-name"><bdi translate="no">${n}</bdi></h2>`:c}
    </div>
    <p role="status">${a}</p>
  </section>`}function to(r){return{removed:e("The host has removed you from that room."),moved:e("Your seat has moved to another device."),deleted:e("This room has been deleted."),left:""}[r??"left"]}export{Io as open};
