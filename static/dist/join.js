import{b as Q,c as V,d as X,e as _,f as D,g as Z,i as ee,j as oe,k as te,l as ne}from"./chunk-KR4OBS6U.js";import{a as O,b as z,d as K}from"./chunk-JQHL6BL3.js";import{a as U}from"./chunk-6KVZBLFD.js";import{a as J}from"./chunk-4ATVRCWP.js";import"./chunk-GQNC6N4X.js";import{a as v}from"./chunk-H4XHNCJV.js";import{A as b,B as T,D as P,Ea as k,F as j,G as L,J as W,K as q,U as y,Z as C,a as M,ca as E,na as G,oa as N,q as r,ra as H,s as l,v as h,w as $,x as S,y as e}from"./chunk-LYZOXEFX.js";var x=n=>n.normalize("NFKC").replace(/\D/g,"");function B(n,t){let a=c=>{c.preventDefault();let p=x(h("room-code").value);p&&k(`/join/${p}`)},m=c=>!c.isComposing&&x(y(c).value).length===6&&a(c),i=c=>y(c).select(),u=c=>y(c).setSelectionRange(0,0);return r`<form class="panel stack hero narrow" @submit=${a}>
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
        value=${n}
        @input=${m}
        @pointerdown=${u}
        @click=${i}
      />
    </label>
    ${t?r`<p class="problem" role="alert">${t}</p>`:l}
    <button class="primary large">${e("Join")}</button>
  </form>`}var I=(n,t)=>n.map(({number:a,name:m,face:i})=>r`<button type="button" @click=${()=>t(a)}>
        ${v(i)}<bdi translate="no">${m}</bdi>
      </button>`);function se(n,t,a){return r`<section class="stage">
    <h2 class="title">${e("Tap your name")}</h2>
    ${a}
    <div class="names name-list">${I(n,t)}</div>
    <p class="soft">${e("Your teacher can see your play.")}</p>
    <button type="button" @click=${()=>t(null)}>${e("I am not on the list")}</button>
  </section>`}function Y({room:{me:n},ways:t}){return t?.length?n?.answers?.length?e("Solved in {time}!",{time:P(n.ms??0)}):e("Not this time"):e("This hand has no solution.")}function fe({rivals:n=[],worth:t,is_through:a,comes_next:m}){let i=m==="semi"?e("You are through to the semi-finals!"):e("You are through to the final!"),u=m==="semi"?e("You play on at a new table."):e("Solve the final's hands alongside.");return a!==void 0&&m!=="champion"?r`<b class="winner">${a?i:u}</b>`:r`<b class="winner"><span>${oe(n,!t)}</span></b>`}function re(n){let{room:t,deal:a}=n,m=i=>r`<b class="own-answer" translate="no">${T(i)} = ${a?.rules.target}</b>`;return r`<p class="soft">${K(t)}</p>
    <h2>${Y(n)}</h2>
    ${X(t)}${t.tournament?fe(t.tournament):l}
    <p class="own-hand">${C(a?.cards??[])}</p>
    ${t.me?.answers?.map(m)}`}function ae({solved:n,room:t}){return r`<h2>${e("Final scores")}</h2>
    <p class="score">
      <b class="figure-large">${n}/${t.round}</b>${b("hand solved","hands solved",n)}
    </p>
    <p class="soft">${e("Stay here if the host is going to play again.")}</p>`}function ie({ways:n=[],tricks:t,room:a}){let m=(d,f)=>{let w=a.counts?.[f],o=w?b("{n} found this","{n} found this",w):l,s=E(t?.[f],!0);return d&&r`<li><b class="grow" translate="no">${T(d)}</b>${s}${o}</li>`},i=n.filter(d=>!d).length,u=b("{n} way is still undiscovered.","{n} ways are still undiscovered.",i),c=a.tournament?.rivals??[],p=a.teams?Z(a):c.length?ee(c,"listed"):l;return r`${p}
    <h2>${b("{n} way","{n} ways",n.length)}</h2>
    <ul class="rows">
      ${n.map(m)}
    </ul>
    ${i?r`<p class="soft">${u}</p>`:l}
    ${_(a.together,!1)}${a.top?.[0]?.names.length?Q(a):l}`}var $e=2;function ge({can_share_with:n=[],can_rename:t},a){let m=p=>{L(),a.send({type:"share_seat",...p})};if(!n.length&&!t)return m({});let i=p=>{p.preventDefault(),m({name:h("partner-name").value})},u=I(n,p=>m({pupil:p})),c=r`<form class="row ends" @submit=${i}>
    <label class="grow">${e("Name")}<input id="partner-name" maxlength="24" autocomplete="off" /></label>
    <button>${e("Add")}</button>
  </form>`;j(e("Who shares this device?"),n.length?r`<div class="names">${u}</div>`:c)}function A(n,t){if(!n?.can_share_with)return l;let{partners:a=0}=n,m=r`<button type="button" @click=${()=>ge(n,t)}>
    ${$("people")}${e("Share this device")}
  </button>`,i=r`<button type="button" @click=${()=>t.send({type:"stop_sharing"})}>
    ${e("Stop sharing")}
  </button>`;return r`<div class="row sharing">
    ${a<$e?m:l}${a?i:l}
  </div>`}function mo(n){let t=x(location.pathname.split("/")[2]?.replace(/%20/g,"")??"");if(!t){G(B(W("last-room")??""));let o=h("room-code");return queueMicrotask(()=>{o.focus(),o.select()})}let a="",m=null,i=H({opening:o=>({type:"join",code:t,resume:!!o}),scene:w,idle:()=>({page:a?B(t,a):m??N()}),secondPassed:()=>{i.game.state?.room.tournament?.claim?.ends_ms&&i.draw()},keepsAwake:o=>o.status!=="over",arrived:(o,s)=>{if(o.mode!=="room")return k(`/versus?code=${t}`,"replace");s||queueMicrotask(()=>q("last-room",t)),o.room.phase==="round"&&o.room.round===s?.room.round&&s.deal&&M(o,s)&&!o.dismissed&&(i.remark=e("The host skipped that hand. Here is another.")),!(o.room.phase===s?.room.phase||!o.room.me)&&(o.room.phase==="reveal"&&S(Y(o)),o.room.phase==="over"&&S(e("Final scores")),o.room.phase==="over"&&s&&J())},refused:(o,s)=>{o.retry&&(m=me(t,null,o.message)),s?.type==="join"&&(a=o.message,queueMicrotask(()=>document.getElementById("room-code")?.focus()))}},n),u=()=>U(e("Leave this seat"),e("The seat and its score stay with the host, and this device can join as someone else."),()=>i.game.send({type:"leave_seat"})),c=({room:o})=>r`<div class="row spread">
      <b class="row">${o.me&&v(o.me.face)}<bdi translate="no">${o.me?.name}</bdi></b>
      <button type="button" @click=${u}>${e("Not you?")}</button>
    </div>`;function p(o){o.preventDefault(),i.remark=null,i.game.send({type:"rename",name:h("own-name").value})}let d=({room:o})=>o.me?.can_rename?r`<form class="row ends" @submit=${p}>
          <label class="grow">
            ${e("Your name")}
            <input id="own-name" maxlength="24" autocomplete="off" />
          </label>
          <button>${e("Rename")}</button>
        </form>`:l,f=()=>r`<div role="alert" ?hidden=${!i.remark}>${i.remark}</div>`;function w(o){let{room:s,dismissed:R}=o;if(o.mode!=="room")return{page:N()};if(a||R)return{page:B(t,a||be(R))};if(s.waiting_as)return{page:me(t,s.waiting_as,e("Wait for the host to let you in."))};if(s.free_names)return{page:se(s.free_names,g=>i.game.send({type:"claim_name",pupil:g}),f())};if(s.phase==="round"){let g=te(o,i);return{...g,actions:[...g.actions??[],{name:"leave",icon:"door",label:e("Not you?"),run:u}]}}if(s.phase==="lobby")return{page:r`<section class="stage">
        <span class="portrait">${s.me&&v(s.me.face)}</span>
        <div>
          <p class="soft">${e("You are in room {code} as",{code:O(s.code)})}</p>
          <h2 class="own-name"><bdi translate="no">${s.me?.name}</bdi></h2>
        </div>
        ${D(s.team)}
        <p class="lead" role="status">${e("Waiting for the host to start.")}</p>
        ${A(s.me,i.game)}${d(o)}${f()}
        <button type="button" @click=${u}>${e("Not you?")}</button>
      </section>`};let le=s.me?.rank?` · ${e("Place {n}",{n:s.me.rank})}`:l,ce=r`<p class="soft">
      ${e("This is your trial seat. It is not in the scores or the report.")}
    </p>`,pe=s.teams?D(s.team):r`<p class="ribbon">${z(s.me?.points??0)}${le}</p>`,F=s.phase==="over",ue=s.top?.[0]?.names.length?V(s.top):l,de=r`<section class="stage own-finale">
      ${_(s.together,!0)}${ne(s)??ue}
    </section>`,he=r`<div class="columns">
      <section class="panel stack hero">
        ${F?ae(o):re(o)} ${s.me?.points===void 0?ce:pe}
        ${f()}${c(o)}${A(s.me,i.game)}${d(o)}
      </section>
      ${F?de:r`<section class="panel stack">${ie(o)}</section>`}
    </div>`;return{page:r`<div class="stage">${he}</div>`}}}function me(n,t,a){return r`<section class="panel stack hero narrow">
    <span class="emblem">${$("door")}</span>
    <div>
      <p class="soft">${e("Room {code}",{code:O(n)})}</p>
      ${t?r`<h2 class="own-name"><bdi translate="no">${t}</bdi></h2>`:l}
    </div>
    <p role="status">${a}</p>
  </section>`}function be(n){return{removed:e("The host has removed you from that room."),moved:e("Your seat has moved to another device."),deleted:e("This room has been deleted."),left:""}[n??"left"]}export{mo as open};
