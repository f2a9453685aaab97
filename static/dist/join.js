import{b as P,c as z,d as E,e as k,f as K}from"./chunk-EXNYA4YD.js";import{a as S,b as G,c as H}from"./chunk-SJE5IQO6.js";import{a as J}from"./chunk-ZZLUIH73.js";import{a as C}from"./chunk-GUX6CGPM.js";import"./chunk-3CZXYEBX.js";import{a as b}from"./chunk-O6ZDXYIY.js";import{A as F,C as A,Da as y,I as D,J as L,T as w,Y as M,a as j,ba as Y,ma as q,na as I,p as s,qa as W,r as m,u as $,v,w as N,x as e,z as g}from"./chunk-YHEJHK6M.js";var x=r=>r.normalize("NFKC").replace(/\D/g,"");function _(r,t){let a=i=>{i.preventDefault();let d=x($("room-code").value);d&&y(`/join/${d}`)},c=i=>!i.isComposing&&x(w(i).value).length===6&&a(i),l=i=>w(i).select(),p=i=>w(i).setSelectionRange(0,0);return s`<form class="panel stack hero narrow" @submit=${a}>
    <span class="emblem">${v("door")}</span>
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
        @input=${c}
        @pointerdown=${p}
        @click=${l}
      />
    </label>
    ${t?s`<p class="problem" role="alert">${t}</p>`:m}
    <button class="primary large">${e("Join")}</button>
  </form>`}function Q(r,t,a){let c=r.map(({number:l,name:p,face:i})=>s`<button type="button" @click=${()=>t(l)}>
        ${b(i)}<bdi translate="no">${p}</bdi>
      </button>`);return s`<section class="stage">
    <h2 class="title">${e("Tap your name")}</h2>
    ${a}
    <div class="names name-list">${c}</div>
    <p class="soft">${e("Your teacher can see your play.")}</p>
    <button type="button" @click=${()=>t(null)}>${e("I am not on the list")}</button>
  </section>`}function B({room:{me:r},ways:t}){return t?.length?r?.answers?.length?e("Solved in {time}!",{time:A(r.ms??0)}):e("Not this time"):e("This hand has no solution.")}function U(r){let{room:t,deal:a}=r,c=l=>s`<b class="own-answer" translate="no">${F(l)} = ${a?.rules.target}</b>`;return s`<p class="soft">${H(t)}</p>
    <h2>${B(r)}</h2>
    ${E(t)}
    <p class="own-hand">${M(a?.cards??[])}</p>
    ${t.me?.answers?.map(c)}`}function V({solved:r,room:t}){return s`<h2>${e("Final scores")}</h2>
    <p class="score">
      <b class="figure-large">${r}/${t.round}</b>${g("hand solved","hands solved",r)}
    </p>
    <p class="soft">${e("Stay here if the host is going to play again.")}</p>`}function X({ways:r=[],tricks:t,room:a}){let c=(i,d)=>{let u=a.counts?.[d],f=u?g("{n} found this","{n} found this",u):m,T=Y(t?.[d],!0);return i&&s`<li><b class="grow" translate="no">${F(i)}</b>${T}${f}</li>`},l=r.filter(i=>!i).length,p=g("{n} way is still undiscovered.","{n} ways are still undiscovered.",l);return s`<h2>${g("{n} way","{n} ways",r.length)}</h2>
    <ul class="rows">
      ${r.map(c)}
    </ul>
    ${l?s`<p class="soft">${p}</p>`:m}
    ${k(a.together,!1)}${a.top?.[0]?.names.length?P(a):m}`}function Wo(r){let t=x(location.pathname.split("/")[2]?.replace(/%20/g,"")??"");if(!t){q(_(D("last-room")??""));let o=$("room-code");return queueMicrotask(()=>{o.focus(),o.select()})}let a="",c=null,l=W({opening:o=>({type:"join",code:t,resume:!!o}),scene:T,idle:()=>({page:a?_(t,a):c??I()}),keepsAwake:o=>o.status!=="over",arrived:(o,n)=>{if(o.mode!=="room")return y(`/versus?code=${t}`,"replace");n||queueMicrotask(()=>L("last-room",t)),o.room.phase==="round"&&o.room.round===n?.room.round&&n.deal&&j(o,n)&&!o.dismissed&&(l.remark=e("The host skipped that hand. Here is another.")),!(o.room.phase===n?.room.phase||!o.room.me)&&(o.room.phase==="reveal"&&N(B(o)),o.room.phase==="over"&&N(e("Final scores")),o.room.phase==="over"&&n&&C())},refused:(o,n)=>{o.retry&&(c=Z(t,null,o.message)),n?.type==="join"&&(a=o.message,queueMicrotask(()=>document.getElementById("room-code")?.focus()))}},r),p=()=>J(e("Leave this seat"),e("The seat and its score stay with the host, and this device can join as someone else."),()=>l.game.send({type:"leave_seat"})),i=({room:o})=>s`<div class="row spread">
      <b class="row">${o.me&&b(o.me.face)}<bdi translate="no">${o.me?.name}</bdi></b>
      <button type="button" @click=${p}>${e("Not you?")}</button>
    </div>`;function d(o){o.preventDefault(),l.remark=null,l.game.send({type:"rename",name:$("own-name").value})}let u=({room:o})=>o.me?.can_rename?s`<form class="row ends" @submit=${d}>
          <label class="grow">
            ${e("Your name")}
            <input id="own-name" maxlength="24" autocomplete="off" />
          </label>
          <button>${e("Rename")}</button>
        </form>`:m,f=()=>s`<div role="alert" ?hidden=${!l.remark}>${l.remark}</div>`;function T(o){let{room:n,dismissed:R}=o;if(o.mode!=="room")return{page:I()};if(a||R)return{page:_(t,a||ro(R))};if(n.waiting_as)return{page:Z(t,n.waiting_as,e("Wait for the host to let you in."))};if(n.free_names)return{page:Q(n.free_names,h=>l.game.send({type:"claim_name",pupil:h}),f())};if(n.phase==="round"){let h=K(o,l);return{...h,actions:[...h.actions??[],{name:"leave",icon:"door",label:e("Not you?"),run:p}]}}if(n.phase==="lobby")return{page:s`<section class="stage">
        <span class="portrait">${n.me&&b(n.me.face)}</span>
        <div>
          <p class="soft">${e("You are in room {code} as",{code:S(n.code)})}</p>
          <h2 class="own-name"><bdi translate="no">${n.me?.name}</bdi></h2>
        </div>
        <p class="lead" role="status">${e("Waiting for the host to start.")}</p>
        ${u(o)}${f()}
        <button type="button" @click=${p}>${e("Not you?")}</button>
      </section>`};let oo=n.me?.rank?` · ${e("Place {n}",{n:n.me.rank})}`:m,eo=s`<p class="soft">
      ${e("This is your trial seat. It is not in the scores or the report.")}
    </p>`,to=s`<p class="ribbon">${G(n.me?.points??0)}${oo}</p>`,O=n.phase==="over",no=s`<section class="stage own-finale">
      ${k(n.together,!0)}${n.top?.[0]?.names.length?z(n.top):m}
    </section>`,so=s`<div class="columns">
      <section class="panel stack hero">
        ${O?V(o):U(o)} ${n.me?.points===void 0?eo:to}
        ${f()}${i(o)}${u(o)}
      </section>
      ${O?no:s`<section class="panel stack">${X(o)}</section>`}
    </div>`;return{page:s`<div class="stage">${so}</div>`}}}function Z(r,t,a){return s`<section class="panel stack hero narrow">
    <span class="emblem">${v("door")}</span>
    <div>
      <p class="soft">${e("Room {code}",{code:S(r)})}</p>
      ${t?s`<h2 class="own-name"><bdi translate="no">${t}</bdi></h2>`:m}
    </div>
    <p role="status">${a}</p>
  </section>`}function ro(r){return{removed:e("The host has removed you from that room."),moved:e("Your seat has moved to another device."),deleted:e("This room has been deleted."),left:""}[r??"left"]}export{Wo as open};
