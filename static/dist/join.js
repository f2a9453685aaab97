import{b as U,c as Q,d as V,e as _,f as D,g as X,i as Z,j as ee,k as oe,l as te}from"./chunk-JQAUZ4FW.js";import{a as O,b as J,d as z}from"./chunk-EGBG6WBP.js";import{a as K}from"./chunk-C46F4RUJ.js";import{a as H}from"./chunk-A2V5WAY6.js";import"./chunk-64CVAPSM.js";import{a as $}from"./chunk-BIJLIMCF.js";import{A as B,C as M,Da as k,E as P,F as j,I as L,J as W,T as y,Y as q,a as F,ba as C,ma as E,na as N,p as s,qa as G,r as c,u as f,v as g,w as T,x as e,z as v}from"./chunk-VRGIPUGD.js";var x=r=>r.normalize("NFKC").replace(/\D/g,"");function R(r,t){let a=l=>{l.preventDefault();let u=x(f("room-code").value);u&&k(`/join/${u}`)},m=l=>!l.isComposing&&x(y(l).value).length===6&&a(l),i=l=>y(l).select(),p=l=>y(l).setSelectionRange(0,0);return s`<form class="panel stack hero narrow" @submit=${a}>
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
        @click=${i}
      />
    </label>
    ${t?s`<p class="problem" role="alert">${t}</p>`:c}
    <button class="primary large">${e("Join")}</button>
  </form>`}function ne(r,t,a){let m=r.map(({number:i,name:p,face:l})=>s`<button type="button" @click=${()=>t(i)}>
        ${$(l)}<bdi translate="no">${p}</bdi>
      </button>`);return s`<section class="stage">
    <h2 class="title">${e("Tap your name")}</h2>
    ${a}
    <div class="names name-list">${m}</div>
    <p class="soft">${e("Your teacher can see your play.")}</p>
    <button type="button" @click=${()=>t(null)}>${e("I am not on the list")}</button>
  </section>`}function I({room:{me:r},ways:t}){return t?.length?r?.answers?.length?e("Solved in {time}!",{time:M(r.ms??0)}):e("Not this time"):e("This hand has no solution.")}function he({rivals:r=[],worth:t,is_through:a,comes_next:m}){let i=m==="semi"?e("You are through to the semi-finals!"):e("You are through to the final!"),p=m==="semi"?e("You play on at a new table."):e("Solve the final's hands alongside.");return a!==void 0&&m!=="champion"?s`<b class="winner">${a?i:p}</b>`:s`<b class="winner"><span>${ee(r,!t)}</span></b>`}function se(r){let{room:t,deal:a}=r,m=i=>s`<b class="own-answer" translate="no">${B(i)} = ${a?.rules.target}</b>`;return s`<p class="soft">${z(t)}</p>
    <h2>${I(r)}</h2>
    ${V(t)}${t.tournament?he(t.tournament):c}
    <p class="own-hand">${q(a?.cards??[])}</p>
    ${t.me?.answers?.map(m)}`}function re({solved:r,room:t}){return s`<h2>${e("Final scores")}</h2>
    <p class="score">
      <b class="figure-large">${r}/${t.round}</b>${v("hand solved","hands solved",r)}
    </p>
    <p class="soft">${e("Stay here if the host is going to play again.")}</p>`}function ae({ways:r=[],tricks:t,room:a}){let m=(d,h)=>{let w=a.counts?.[h],o=w?v("{n} found this","{n} found this",w):c,n=C(t?.[h],!0);return d&&s`<li><b class="grow" translate="no">${B(d)}</b>${n}${o}</li>`},i=r.filter(d=>!d).length,p=v("{n} way is still undiscovered.","{n} ways are still undiscovered.",i),l=a.tournament?.rivals??[],u=a.teams?X(a):l.length?Z(l,"listed"):c;return s`${u}
    <h2>${v("{n} way","{n} ways",r.length)}</h2>
    <ul class="rows">
      ${r.map(m)}
    </ul>
    ${i?s`<p class="soft">${p}</p>`:c}
    ${_(a.together,!1)}${a.top?.[0]?.names.length?U(a):c}`}var fe=2;function $e({can_share_with:r=[],can_rename:t},a){let m=u=>{j(),a.send({type:"share_seat",...u})};if(!r.length&&!t)return m({});let i=u=>{u.preventDefault(),m({name:f("partner-name").value})},p=r.map(({number:u,name:d,face:h})=>s`<button type="button" @click=${()=>m({pupil:u})}>
        ${$(h)}<bdi translate="no">${d}</bdi>
      </button>`),l=s`<form class="row ends" @submit=${i}>
    <label class="grow">${e("Name")}<input id="partner-name" maxlength="24" autocomplete="off" /></label>
    <button>${e("Add")}</button>
  </form>`;P(e("Who shares this device?"),r.length?s`<div class="names">${p}</div>`:l)}function Y(r,t){if(!r?.can_share_with)return c;let{partners:a=0}=r,m=s`<button type="button" @click=${()=>$e(r,t)}>
    ${g("people")}${e("Share this device")}
  </button>`,i=s`<button type="button" @click=${()=>t.send({type:"stop_sharing"})}>
    ${e("Stop sharing")}
  </button>`;return s`<div class="row sharing">
    ${a<fe?m:c}${a?i:c}
  </div>`}function io(r){let t=x(location.pathname.split("/")[2]?.replace(/%20/g,"")??"");if(!t){E(R(L("last-room")??""));let o=f("room-code");return queueMicrotask(()=>{o.focus(),o.select()})}let a="",m=null,i=G({opening:o=>({type:"join",code:t,resume:!!o}),scene:w,idle:()=>({page:a?R(t,a):m??N()}),secondPassed:()=>{i.game.state?.room.tournament?.claim?.ends_ms&&i.draw()},keepsAwake:o=>o.status!=="over",arrived:(o,n)=>{if(o.mode!=="room")return k(`/versus?code=${t}`,"replace");n||queueMicrotask(()=>W("last-room",t)),o.room.phase==="round"&&o.room.round===n?.room.round&&n.deal&&F(o,n)&&!o.dismissed&&(i.remark=e("The host skipped that hand. Here is another.")),!(o.room.phase===n?.room.phase||!o.room.me)&&(o.room.phase==="reveal"&&T(I(o)),o.room.phase==="over"&&T(e("Final scores")),o.room.phase==="over"&&n&&H())},refused:(o,n)=>{o.retry&&(m=ie(t,null,o.message)),n?.type==="join"&&(a=o.message,queueMicrotask(()=>document.getElementById("room-code")?.focus()))}},r),p=()=>K(e("Leave this seat"),e("The seat and its score stay with the host, and this device can join as someone else."),()=>i.game.send({type:"leave_seat"})),l=({room:o})=>s`<div class="row spread">
      <b class="row">${o.me&&$(o.me.face)}<bdi translate="no">${o.me?.name}</bdi></b>
      <button type="button" @click=${p}>${e("Not you?")}</button>
    </div>`;function u(o){o.preventDefault(),i.remark=null,i.game.send({type:"rename",name:f("own-name").value})}let d=({room:o})=>o.me?.can_rename?s`<form class="row ends" @submit=${u}>
          <label class="grow">
            ${e("Your name")}
            <input id="own-name" maxlength="24" autocomplete="off" />
          </label>
          <button>${e("Rename")}</button>
        </form>`:c,h=()=>s`<div role="alert" ?hidden=${!i.remark}>${i.remark}</div>`;function w(o){let{room:n,dismissed:S}=o;if(o.mode!=="room")return{page:N()};if(a||S)return{page:R(t,a||ge(S))};if(n.waiting_as)return{page:ie(t,n.waiting_as,e("Wait for the host to let you in."))};if(n.free_names)return{page:ne(n.free_names,b=>i.game.send({type:"claim_name",pupil:b}),h())};if(n.phase==="round"){let b=oe(o,i);return{...b,actions:[...b.actions??[],{name:"leave",icon:"door",label:e("Not you?"),run:p}]}}if(n.phase==="lobby")return{page:s`<section class="stage">
        <span class="portrait">${n.me&&$(n.me.face)}</span>
        <div>
          <p class="soft">${e("You are in room {code} as",{code:O(n.code)})}</p>
          <h2 class="own-name"><bdi translate="no">${n.me?.name}</bdi></h2>
        </div>
        ${D(n.team)}
        <p class="lead" role="status">${e("Waiting for the host to start.")}</p>
        ${Y(n.me,i.game)}${d(o)}${h()}
        <button type="button" @click=${p}>${e("Not you?")}</button>
      </section>`};let me=n.me?.rank?` · ${e("Place {n}",{n:n.me.rank})}`:c,le=s`<p class="soft">
      ${e("This is your trial seat. It is not in the scores or the report.")}
    </p>`,ce=n.teams?D(n.team):s`<p class="ribbon">${J(n.me?.points??0)}${me}</p>`,A=n.phase==="over",pe=n.top?.[0]?.names.length?Q(n.top):c,ue=s`<section class="stage own-finale">
      ${_(n.together,!0)}${te(n)??pe}
    </section>`,de=s`<div class="columns">
      <section class="panel stack hero">
        ${A?re(o):se(o)} ${n.me?.points===void 0?le:ce}
        ${h()}${l(o)}${Y(n.me,i.game)}${d(o)}
      </section>
      ${A?ue:s`<section class="panel stack">${ae(o)}</section>`}
    </div>`;return{page:s`<div class="stage">${de}</div>`}}}function ie(r,t,a){return s`<section class="panel stack hero narrow">
    <span class="emblem">${g("door")}</span>
    <div>
      <p class="soft">${e("Room {code}",{code:O(r)})}</p>
      ${t?s`<h2 class="own-name"><bdi translate="no">${t}</bdi></h2>`:c}
    </div>
    <p role="status">${a}</p>
  </section>`}function ge(r){return{removed:e("The host has removed you from that room."),moved:e("Your seat has moved to another device."),deleted:e("This room has been deleted."),left:""}[r??"left"]}export{io as open};
