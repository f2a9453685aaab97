import{b as ne,c as te,d as se,e as B,f as L,g as re,i as ae,j as ie,k as me,l as ce}from"./chunk-BJTJCZBM.js";import"./chunk-ES3DNZF7.js";import{b as A}from"./chunk-7PQJ2SKP.js";import{a as D,b as ee,d as oe}from"./chunk-YFVSJFTS.js";import{a as Z}from"./chunk-AMKJJSEA.js";import{a as X}from"./chunk-53SALANZ.js";import"./chunk-GDZZ4F27.js";import"./chunk-SYU3NASW.js";import{a as x}from"./chunk-Y7XKIUDL.js";import"./chunk-3VO7C4L2.js";import{a as w}from"./chunk-2QKWIF7A.js";import"./chunk-M2YMHPYF.js";import{$ as J,B as E,J as a,Ka as Q,L as l,La as O,O as f,Oa as V,Q as g,R as Y,T as o,V as $,X as F,Z as H,_a as N,aa as K,ea as U,u as q,v as C,ya as z}from"./chunk-KHMNQKG3.js";var I=t=>t.normalize("NFKC").replace(/\D/g,"");function S(t,n){let r=i=>{i.preventDefault();let u=I(f("room-code").value);u&&N(`/join/${u}`)},m=i=>!i.isComposing&&I(x(i).value).length===6&&r(i),c=i=>x(i).select(),p=i=>x(i).setSelectionRange(0,0);return a`<form class="panel stack hero narrow" @submit=${r}>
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
      ${w(i)}<bdi translate="no">${p}</bdi>
    </button>`});function le(t,n,r){let m=c=>A(o("Yes, that is me"),o("Another device has this name. If it is yours, your teacher can move it here."),()=>n(c.number),{title:o("Is this you?"),whose:c});return a`<section class="stage">
    <h2 class="title">${t.length?o("Tap your name"):o("This class has no pupils yet.")}</h2>
    ${r}
    <div class="names name-list">${M(t,n,m)}</div>
    <p class="soft">${o("Your teacher can see your play.")}</p>
    <button type="button" @click=${()=>n(null)}>${o("I am not on the list")}</button>
  </section>`}function pe(t,n){return n.waiting_as?o("Your teacher said no. Is your name another one?"):n.phase==="over"&&t.phase!=="over"?null:o("This device is no longer playing as {name}.",{name:n.me?.name??""})}function P(t){let{room:{me:n},ways:r}=t;return r?.length?n?.answers?.length?U(t)?o("Right!"):o("Solved in {time}!",{time:H(n.ms??0)}):o("Not this time"):o("This hand has no solution.")}function xe({rivals:t=[],worth:n,is_through:r,comes_next:m}){let c=m==="semi"?o("You are through to the semi-finals!"):o("You are through to the final!"),p=m==="semi"?o("You play on at a new table."):o("Solve the final's hands alongside.");return r!==void 0&&m!=="champion"?a`<b class="winner">${r?c:p}</b>`:a`<b class="winner"><span>${ie(t,!n)}</span></b>`}function ue(t){let{room:n,deal:r}=t,m=c=>a`<b class="own-answer" translate="no">${F(c)} = ${r?.rules.target}</b>`;return a`<p class="soft">${oe(n)}</p>
    <h2>${P(t)}</h2>
    ${se(n)}${n.tournament?xe(n.tournament):l}
    <p class="own-hand">${r?Z(r):l}</p>
    ${n.me?.answers?.map(m)}`}function de({solved:t,room:n}){return a`<h2>${o("Final scores")}</h2>
    <p class="score">
      <b class="figure-large">${t}/${n.me?.rounds??n.round}</b
      >${$("hand solved","hands solved",t)}
    </p>
    <p class="soft">${o("Stay here if the host is going to play again.")}</p>`}function he({ways:t=[],tricks:n,room:r,setup:m}){let c=(h,y)=>{let k=r.counts?.[y],_=k?$("{n} found this","{n} found this",k):l,v=m.dealing.pack?l:z(n?.[y],!0);return h&&a`<li><b class="grow" translate="no">${F(h)}</b>${v}${_}</li>`},p=t.filter(h=>!h).length,i=$("{n} way is still undiscovered.","{n} ways are still undiscovered.",p),u=r.tournament?.rivals??[],d=r.teams?re(r):u.length?ae(u,"listed"):l;return a`${d}
    <h2>${$("{n} way","{n} ways",t.length)}</h2>
    <ul class="rows">
      ${t.map(c)}
    </ul>
    ${p?a`<p class="soft">${i}</p>`:l}
    ${B(r.together,!1)}${r.top?.[0]?.names.length?ne(r):l}`}var Ne=2;function Ae({can_share_with:t=[],can_rename:n},r){let m=d=>{K(),r.send({type:"share_seat",...d})},c=t.some(d=>!d.is_taken);if(!c&&!n)return m({});let p=d=>{d.preventDefault(),m({name:f("partner-name").value})},i=M(t,d=>m({pupil:d})),u=a`<form class="row ends" @submit=${p}>
    <label class="grow">${o("Name")}<input id="partner-name" maxlength="24" autocomplete="off" /></label>
    <button>${o("Add")}</button>
  </form>`;J(o("Who shares this device?"),c?a`<div class="names">${i}</div>`:u)}function j(t,n){if(!t?.can_share_with)return l;let{partners:r=0}=t,m=a`<button type="button" @click=${()=>Ae(t,n)}>
    ${g("people")}${o("Share this device")}
  </button>`,c=a`<button type="button" @click=${()=>n.send({type:"stop_sharing"})}>
    ${o("Stop sharing")}
  </button>`;return a`<div class="row sharing">
    ${r<Ne?m:l}${r?c:l}
  </div>`}var Be=3e3;function yo(t){let n=I(location.pathname.split("/")[2]?.replace(/%20/g,"")??"");if(!n){Q(S(q("last-room")??""));let e=f("room-code");return queueMicrotask(()=>{e.focus(),e.select()})}let r="",m=!1,c=!1,p=null,i=V({opening:e=>({type:"join",code:n,resume:!!e}),scene:ge,idle:()=>({page:r?S(n,r):p??O()}),secondPassed:()=>{let e=i.game.state;e?.mode==="room"&&e.room.tournament?.claim?.ends_ms&&i.draw()},keepsAwake:e=>e.status!=="over",arrived:(e,s)=>{if(e.mode!=="room")return N(`/versus?code=${n}`,"replace");if((r||c)&&(i.remark=null),r="",c=e.dismissed==="removed",s||queueMicrotask(()=>C("last-room",n)),e.room.phase==="round"&&e.room.round===s?.room.round&&s.deal&&E(e,s)&&!e.dismissed&&(i.remark=o("The host skipped that hand. Here is another.")),s&&!e.room.class_names!=!s.room.class_names){let R=e.room.class_names&&!m;i.remark=R?pe(e.room,s.room):null,m=!1}e.room.phase==="round"&&e.room.me?.had_tapped!==s?.room.me?.had_tapped&&(i.remark=$e(e)??i.remark),!(e.room.phase===s?.room.phase||!e.room.me)&&(e.room.phase==="reveal"&&Y(P(e)),e.room.phase==="over"&&Y(o("Final scores")),e.room.phase==="over"&&s&&X())},refused:(e,s)=>{e.retry&&(p=fe(n,null,e.message)),s?.type==="join"&&(c&&["removed","seat_gone"].includes(e.reason)||(c=e.reason==="removed",r=e.message,queueMicrotask(()=>document.getElementById("room-code")?.focus())))}},t),u=setInterval(()=>{c&&!document.hidden&&i.game.open({type:"join",code:n,resume:!0})},Be);t.addEventListener("abort",()=>clearInterval(u));function d(){m=!0,i.game.send({type:"leave_seat"})}let h=()=>A(o("Leave this seat"),o("The seat and its score stay with the host, and this device can join as someone else."),d),y=({room:e})=>a`<div class="row spread">
      <b class="row">${e.me&&w(e.me.face)}<bdi translate="no">${e.me?.name}</bdi></b>
      <button type="button" @click=${h}>${o("Not you?")}</button>
    </div>`;function k(e){e.preventDefault(),i.remark=null,i.game.send({type:"rename",name:f("own-name").value})}let _=({room:e})=>e.me?.can_rename?a`<form class="row ends" @submit=${k}>
          <label class="grow">
            ${o("Your name")}
            <input id="own-name" maxlength="24" autocomplete="off" />
          </label>
          <button>${o("Rename")}</button>
        </form>`:l;function v(e){let s=i.remark??$e(e);return a`<div role="alert" ?hidden=${!s}>${s}</div>`}function ge(e){let{room:s,dismissed:T}=e;if(e.mode!=="room")return{page:O()};if(r||T)return{page:S(n,r||Ie(T))};if(s.waiting_as)return{page:fe(n,s.waiting_as,o("Wait for the host to let you in."),d)};if(s.class_names)return{page:le(s.class_names,b=>i.game.send({type:"claim_name",pupil:b}),v(e))};if(s.phase==="round"){let b=me(e,i);return{...b,actions:[...b.actions??[],{name:"leave",icon:"door",label:o("Not you?"),run:h}]}}if(s.phase==="lobby")return{page:a`<section class="stage">
        <span class="portrait">${s.me&&w(s.me.face)}</span>
        <div>
          <p class="soft">${o("You are in room {code} as",{code:D(s.code)})}</p>
          <h2 class="own-name"><bdi translate="no">${s.me?.name}</bdi></h2>
        </div>
        ${L(s.team)}
        <p class="lead" role="status">${o("Waiting for the host to start.")}</p>
        ${j(s.me,i.game)}${_(e)}${v(e)}
        <button type="button" @click=${h}>${o("Not you?")}</button>
      </section>`};let R=s.me?.rank?` · ${o("Place {n}",{n:s.me.rank})}`:l,ve=a`<p class="soft">
      ${o("This is your trial seat. It is not in the scores or the report.")}
    </p>`,G=s.me?.points??0,be=s.tournament?$("{n} point in all","{n} points in all",G):ee(G),we=s.teams?L(s.team):a`<p class="ribbon">${be}${R}</p>`,W=s.phase==="over",ye=s.top?.[0]?.names.length?te(s.top):l,ke=a`<section class="stage own-finale">
      ${B(s.together,!0)}${ce(s)??ye}
    </section>`,_e=a`<div class="columns">
      <section class="panel stack hero">
        ${W?de(e):ue(e)} ${s.me?.points===void 0?ve:we}
        ${v(e)}${y(e)}${j(s.me,i.game)}${_(e)}
      </section>
      ${W?ke:a`<section class="panel stack">${he(e)}</section>`}
    </div>`;return{page:a`<div class="stage">${_e}</div>`}}}function fe(t,n,r,m){return a`<section class="panel stack hero narrow">
    <span class="emblem">${g("door")}</span>
    <div>
      <p class="soft">${o("Room {code}",{code:D(t)})}</p>
      ${n?a`<h2 class="own-name"><bdi translate="no">${n}</bdi></h2>`:l}
    </div>
    <p role="status">${r}</p>
    ${m?a`<button type="button" @click=${m}>${o("Cancel")}</button>`:l}
  </section>`}function $e({room:{me:t}}){if(t?.had_tapped)return o("Another device has the name {name}. You are now {guest}: tell your teacher.",{name:t.had_tapped,guest:t.name})}function Ie(t){return{removed:o("The host has removed you from that room."),moved:o("Your seat has moved to another device."),deleted:o("This room has been deleted."),left:""}[t??"left"]}export{yo as open};
