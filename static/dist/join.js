import{a as q,b as A,c as Y,d as C,e as H,f as J}from"./chunk-2EG33JEK.js";import{a as M}from"./chunk-EGBLIERD.js";import{a as $}from"./chunk-B3GVQLEG.js";import{b as I}from"./chunk-EPQSVZJK.js";import{K as _,L as j,M as B,a as e,b as u,ba as D,c as k,e as N,f as s,h as c,j as h,l as f,m as x,s as R,x as S,y as O}from"./chunk-HQHEU7FV.js";var g=n=>n.normalize("NFKC").replace(/\D/g,"");function b(n,t){let i=m=>{m.preventDefault();let d=g(h("room-code").value);d&&D(`/join/${d}`)},a=m=>!m.isComposing&&g($(m).value).length===6&&i(m),l=m=>$(m).select(),p=m=>$(m).setSelectionRange(0,0);return s`<form class="panel stack hero narrow" @submit=${i}>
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
        @input=${a}
        @pointerdown=${p}
        @click=${l}
      />
    </label>
    ${t?s`<p class="problem" role="alert">${t}</p>`:c}
    <button class="primary large">${e("Join")}</button>
  </form>`}function T({room:{me:n},ways:t}){return t?.length?n?.answers?.length?e("Solved in {time}!",{time:N(n.ms??0)}):e("Not this time"):e("This hand has no solution.")}function P(n){let{room:t,deal:i}=n,a=l=>s`<b class="own-answer">${k(l)} = ${i?.rules.target}</b>`;return s`<p class="soft">${Y(t)}</p>
    <h2>${T(n)}</h2>
    <p class="own-hand">${I(i?.cards??[])}</p>
    ${t.me?.answers?.map(a)}`}function z({solved:n,room:t}){return s`<h2>${e("Final scores")}</h2>
    <p class="score"><b>${n}/${t.round}</b>${u("hand solved","hands solved",n)}</p>
    <p class="soft">${e("Stay here if the host is going to play again.")}</p>`}function E({ways:n=[],room:t}){let i=(p,m)=>{let d=t.counts?.[m],v=d?u("{n} found this","{n} found this",d):c;return p&&s`<li><b class="grow">${k(p)}</b>${v}</li>`},a=n.filter(p=>!p).length,l=u("{n} way is still undiscovered.","{n} ways are still undiscovered.",a);return s`<h2>${u("{n} way","{n} ways",n.length)}</h2>
    <ul class="rows">
      ${n.map(i)}
    </ul>
    ${a?s`<p class="soft">${l}</p>`:c}
    ${t.top?s`<h2>${e("Top five")}</h2>`:c} ${H(t)}`}function vo(n){let t=g(location.pathname.split("/")[2]?.replace(/%20/g,"")??"");if(!t){_(b(S("last-room")??""));let o=h("room-code");return queueMicrotask(()=>{o.focus(),o.select()})}let i="",a=B({opening:o=>({type:"join",code:t,resume:!!o}),scene:v,idle:()=>({page:i?b(t,i):j()}),arrived:(o,r)=>{r||queueMicrotask(()=>O("last-room",t)),o.room.phase==="round"&&o.room.round===r?.room.round&&R(o,r)&&!o.dismissed&&(a.remark=e("The host skipped that hand. Here is another.")),!(o.room.phase===r?.room.phase||o.dismissed)&&(o.room.phase==="reveal"&&x(T(o)),o.room.phase==="over"&&x(e("Final scores")))},refused:(o,r)=>{r?.type==="join"&&(i=o.message,queueMicrotask(()=>document.getElementById("room-code")?.focus()))}},n),l=()=>M(e("Leave this seat"),e("The seat and its score stay with the host, and this device can join as someone else."),()=>a.game.send({type:"leave_seat"})),p=({room:o})=>s`<div class="row spread">
      <b><bdi>${o.me?.name}</bdi></b>
      <button type="button" @click=${l}>${e("Not you?")}</button>
    </div>`;function m(o){o.preventDefault(),a.remark=null,a.game.send({type:"rename",name:h("own-name").value})}let d=({room:o})=>o.me?.can_rename?s`<form class="row inline" @submit=${m}>
            <label class="grow">
              ${e("Your name")}
              <input id="own-name" maxlength="24" autocomplete="off" />
            </label>
            <button>${e("Rename")}</button>
          </form>
          <div role="alert">${a.remark??c}</div>`:c;function v(o){let{room:r,dismissed:w}=o;if(i||w)return{page:b(t,i||L(w))};if(r.phase==="round"){let y=C(o,a);return{...y,actions:[...y.actions??[],{name:"leave",icon:"door",label:e("Not you?"),run:l}]}}if(r.phase==="lobby")return{page:s`<section class="panel stack hero narrow">
        <span class="emblem">${f("check")}</span>
        <div>
          <p class="soft">${e("You are in room {code} as",{code:q(r.code)})}</p>
          <h2 class="own-name"><bdi>${r.me?.name}</bdi></h2>
        </div>
        <p role="status">${e("Waiting for the host to start.")}</p>
        ${d(o)}
        <button type="button" @click=${l}>${e("Not you?")}</button>
      </section>`};let K=r.me?.rank?` · ${e("Place {n}",{n:r.me.rank})}`:c,F=r.phase==="over";return{page:s`<div class="columns">
      <section class="panel stack hero">
        ${F?z(o):P(o)}
        <p class="ribbon">${A(r.me?.points??0)}${K}</p>
        ${p(o)}${d(o)}
      </section>
      <section class="panel stack">${F?J(r):E(o)}</section>
    </div>`}}}function L(n){return{removed:e("The host has removed you from that room."),moved:e("Your seat has moved to another device."),deleted:e("This room has been deleted."),left:""}[n??"left"]}export{vo as open};
