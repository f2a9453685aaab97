import{b as M,c as nt,e as it}from"./chunk-RNC2HXAB.js";import{a as lt}from"./chunk-EM2X5OCM.js";import"./chunk-SJE5IQO6.js";import{a as O}from"./chunk-ZZLUIH73.js";import{a as rt,b as at}from"./chunk-ICYGNWND.js";import{a as ot}from"./chunk-IHX4XUAG.js";import{a as st}from"./chunk-WSANZ5U4.js";import{b as tt}from"./chunk-Y65O7PGR.js";import{b as et}from"./chunk-3CZXYEBX.js";import{a as T}from"./chunk-O6ZDXYIY.js";import{$ as D,A as q,D as I,Da as R,E as g,Ea as F,F as A,Fa as S,G as U,Ja as X,T as N,U as w,V as _,Y as J,c as G,fa as Z,g as z,i as K,la as j,ma as v,na as Q,oa as L,p as l,r as $,ra as C,u as k,v as d,va as V,x as s,z as y}from"./chunk-YHEJHK6M.js";var kt=28e3,P=class{list={pupils:"",order:null,first_names:!0};#s=null;#t="";#e;#n;constructor(t,o){this.#n=t,this.#e=C(j(o),n=>{n.type==="error"?this.#t=n.message:this.#s=n,t()})}#o(t){Object.assign(this.list,t);let o=new Blob([JSON.stringify(this.list)]).size>kt;this.#t=o?s("That is too much to read. Copy only the columns with the names."):"",o?[this.list.pupils,this.#s]=["",null]:this.#e({type:"pupil_list",...this.list}),this.#n()}async#i(t){let[o,n]=[t.dataTransfer?.files[0],N(t)];if(!o)return;t.preventDefault();let{text:i,problem:a}=await rt(o);if(i!==void 0)return this.#o({pupils:n.value=i,order:null});this.#t=a??"",this.#n()}#r({names:t,left_out:o,order:n,most:i}){let a=[["first_last",s("First name, surname")],["last_first",s("Surname, first name")],["side_by_side",s("Different pupils")]],r=y("{n} pupil","{n} pupils",t.length),c=s("A class holds {most} pupils, and that would make {count}.",{most:i,count:t.length}),p=n?w(s("The cells of one line are"),a,n,f=>this.#o({order:f})):$,u=o.length?l`<p class="soft">${s("Left out: {lines}",{lines:o.join(" · ")})}</p>`:$;return l`${p}
      <p role="status" class=${t.length>i?"problem":""}>
        <b>${t.length>i?c:r}</b>
      </p>
      <ul class="name-chips" translate="no" tabindex="0" aria-label=${r}>
        ${t.map(f=>l`<li><bdi>${f}</bdi></li>`)}
      </ul>
      ${u}`}draw(){let t=_(s("Keep first names only (suggested)"),this.list.first_names,o=>this.#o({first_names:o}));return l`<label>
        ${s("Its pupils: paste the register, or type one name a line")}
        <textarea
          id="pupil-list"
          rows="5"
          required
          spellcheck="false"
          @input=${o=>this.#o({pupils:N(o).value})}
          @drop=${o=>this.#i(o)}
        ></textarea>
      </label>
      ${t} ${this.#t?l`<p class="problem" role="alert">${this.#t}</p>`:$}
      ${this.#s&&this.list.pupils?this.#r(this.#s):$}`}};var B=()=>({support:s("Support"),core:s("Core"),stretch:s("Stretch")}),x=e=>e?l`<p class="problem" role="alert">${e}</p>`:$;function ct(e,t,{problem:o,hasNewCard:n}={}){let i=e.view.pupils.find(m=>m.id===t);if(!i)return A();let a=async m=>{let h=await e.change({type:"edit_pupil",pupil:t,...m});ct(e,t,h.type==="error"?{problem:h.message}:{hasNewCard:m.new_card})},r=m=>{m.preventDefault(),a({name:k("pupil-name").value})},c=()=>O(s("Delete this pupil"),s("{name}, their card and all their play are deleted. This cannot be undone.",{name:i.name}),()=>e.changeOrSay({type:"delete_pupil",pupil:t})),p=Object.entries(B());p.push(["suggested",s("As suggested")]);let u=w(s("Group"),p,i.is_group_chosen?i.group:"suggested",m=>a({group:m})),f=e.view.others.map(m=>[m.id,m.name]);g(i.name,l`<form class="row ends" @submit=${r}>
        <label class="grow">${s("Name")}<input id="pupil-name" maxlength="40" value=${i.name} /></label>
        <button>${s("Rename")}</button>
      </form>
      ${x(o)} ${e.showsGroups?u:$}
      <div class="more">
        <a class="button" target="_blank" href=${e.paper("parents",{pupil:t})}
          >${d("chart")}${s("Page for parents")}</a
        >
        <a
          class="button ${n?"primary":""}"
          target="_blank"
          href=${e.paper("cards",{pupil:t})}
        >
          ${d("print")}${s("Print the card")}
        </a>
        <button type="button" @click=${()=>a({new_card:!0})}>
          ${d("key")}${s("Replace a lost card")}
        </button>
        <button type="button" @click=${c}>${d("bin")}${s("Delete this pupil")}</button>
      </div>
      <p role="status" ?hidden=${!n}>${s("The old card no longer works. Print the new one.")}</p>
      ${f.length?w(s("Move to"),f,"",m=>a({move_to:m})):$}`)}function _t(e){let t=new AbortController,o=new P(()=>t.signal.aborted||a(),t.signal),n=!1,i=async r=>{if(r.preventDefault(),n)return;n=!0;let c=await e.change({type:"add_pupils",...o.list});n=!1,c.type==="error"?a(c.message):A()};function a(r){g(s("Add pupils"),l`<form class="stack" @submit=${i}>
        ${o.draw()}${x(r)}<button class="primary">${s("Add pupils")}</button>
      </form>`)}a(),U(()=>t.abort())}function pt(e){let t=({id:n,name:i,face:a,group:r})=>l`<li>
      <button type="button" @click=${()=>ct(e,n)}>
        ${T(a)}<bdi translate="no">${i}</bdi>
        ${e.showsGroups?l`<small>${B()[r]}</small>`:$}
      </button>
    </li>`,o=n=>{e.showsGroups=n,e.draw()};return l`<div class="row">
      <a class="button primary" target="_blank" href=${e.paper("cards")}
        >${d("print")}${s("Sign-in cards")}</a
      >
      <button type="button" @click=${()=>_t(e)}>${d("plus")}${s("Add pupils")}</button>
      ${_(s("Show groups (not on a projector)"),e.showsGroups,o)}
    </div>
    <ul class="pupils">
      ${e.view.pupils.map(t)}
    </ul>`}var St=[5,10,20,30],xt=()=>({kind:"lesson",lesson:"3x8",setup:G,lists:[],chosen:null,count:10,byGroup:!0,hands:"",title:"",due:"",problem:"",isSending:!1});function ut({kind:e,lesson:t,count:o,setup:n,hands:i,lists:a}){if(e==="lesson")return s("Lesson: {name}",{name:D(t)});let r=y("{n} hand","{n} hands",e==="list"?i.split("_").length:o);return e==="list"?a.find(c=>c.hands===i)?.name??r:n.dealing.trick?`${r} · ${D(n.dealing.trick)}`:r}function Dt({kind:e,lesson:t,count:o,setup:n,byGroup:i,hands:a,lists:r},c){if(e==="lesson"){let h=Object.keys(ot());return w(s("Lesson"),h.map(b=>[b,D(b)]),t,b=>c({lesson:b}))}let u=l`<button type="button" @click=${()=>V(n,"work-setup",h=>c({setup:h,byGroup:i&&h.dealing.level==="auto"}),{levels:e==="hands"})}>
    ${d("sliders")}${Z(n)}
  </button>`,f=a?y("{n} hand","{n} hands",a.split("_").length):s("Your own hands");if(e==="list")return l`${r.length?w(s("Your lists"),r.map(h=>[h.hands,h.name]),a,h=>c({hands:h})):$}
      <div class="row">
        <button
          type="button"
          @click=${()=>at(a,n,h=>c({hands:h}))}
        >
          ${d("list")}${f}
        </button>
        ${u}
      </div>`;let m=h=>c({byGroup:h,setup:{...n,dealing:{...n.dealing,level:"auto"}}});return l`${w(s("Hands"),St.map(h=>[h,h]),o,h=>c({count:h}))}
    <div class="row">${u}${_(s("Each group at its own level"),i,m)}</div>`}function Tt({view:{pupils:e}},{chosen:t},o){let n=_(s("For the whole class"),!t,p=>o({chosen:p?null:new Set}));if(!t)return n;let i=p=>{t.delete(p)||t.add(p),o({})},a=Object.entries(B()),r=p=>o({chosen:new Set(e.filter(u=>u.group===p).map(({id:u})=>u))}),c=e.map(({id:p,name:u})=>l`<button type="button" aria-pressed=${t.has(p)} @click=${()=>i(p)}>
        <bdi translate="no">${u}</bdi>
      </button>`);return l`${n}${w(s("Choose a group, or tap names"),a,null,r)}
    <div class="choices shelf">${c}</div>`}async function mt(e){let t=xt(),o=await S({type:"lists"},e.signal),n=r=>a(Object.assign(t,{problem:""},r));async function i(r){r.preventDefault();let{kind:c,lesson:p,hands:u,count:f,setup:m,byGroup:h,chosen:b,title:Y,due:gt}=t;if(c==="list"&&!u)return n({problem:s("Choose a list first.")});if(b?.size===0)return n({problem:s("Choose at least one pupil.")});if(t.isSending)return;t.isSending=!0;let vt={lesson:c==="lesson"?p:null,hands:c==="list"?u:"",count:f,setup:m,by_group:c==="hands"&&h},E=await e.change({type:"assign",title:Y.trim()||ut(t),task:vt,due:gt||null,pupils:b&&[...b]});if(E.type==="error")return n({problem:E.message,isSending:!1});A(),e.show("work")}function a(r){let c=[["lesson",s("A lesson")],["hands",s("Some hands")],["list",s("Your own list")]],p=f=>m=>t[f]=N(m).value,u=s("Pupils can do this at home only if they can reach this server from home. A laptop in the classroom cannot be reached.");g(s("Set work"),l`<form class="stack" @submit=${i}>
        ${w(s("What"),c,r.kind,f=>n({kind:f}))} ${Dt(r,n)}
        ${Tt(e,r,n)}
        <div class="row ends">
          <label class="grow">
            ${s("Title")}<input
              maxlength="60"
              .value=${r.title}
              placeholder=${ut(r)}
              @input=${p("title")}
            />
          </label>
          <label>
            ${s("Due, if you like")}<input
              type="date"
              min=${e.view.today}
              max="2199-12-31"
              .value=${r.due}
              @input=${p("due")}
            />
          </label>
        </div>
        <p class="soft">${u}</p>
        ${x(r.problem)}
        <button class="primary large">${s("Set this work")}</button>
      </form>`)}n({lists:o.type==="lists"?o.lists:[]})}function Ot(e,{shares:t},o){let n=new Map(t.map(r=>[r.pupil,r])),i=[["stuck",s("Stuck")],["not_begun",s("Not begun")],["working",s("Working")],["finished",s("Finished")]],a=({status:r,done:c,solved:p,is_late:u})=>[r==="finished"?s("{n} solved",{n:p}):c?`${c}/${o}`:"",u?s("Late"):""].filter(Boolean).join(" · ");return i.map(([r,c])=>{let p=e.view.pupils.flatMap(({id:u,name:f,face:m})=>{let h=n.get(u);return h?.status===r?[l`<li>${T(m)}<bdi translate="no">${f}</bdi><small>${a(h)}</small></li>`]:[]});return l`<section data-status-of=${r}>
      <h3>${c} · ${p.length}</h3>
      <ul>
        ${p}
      </ul>
    </section>`})}function Pt({hands:e,mistakes:t,rules:o}){if(!e.length)return $;let n=({cards:a,mistake:r,pupils:c})=>l`<li>
      ${J(a)}<b class="grow" translate="no">${q(r??"")}</b
      >${y("{n} pupil","{n} pupils",c)}
    </li>`,i=(a,r)=>{let c=[...new Set(r.map(({cards:p})=>`${p}`))].join("_");return l`<section class="stack">
      <h3>${a}</h3>
      <ul class="rows">
        ${r.map(n)}
      </ul>
      <a class="button" href=${z("/projector",{...G,rules:o},{hands:c})}>
        ${d("screen")}${s("Put these on the projector")}
      </a>
    </section>`};return l`<div class="columns">
    ${i(s("The hardest hands"),e)}${t.length?i(s("Wrong answers"),t):$}
  </div>`}function At(e,{id:t,title:o,set_on:n,due:i,total:a,finished:r,pupils:c}){let p=e.assignment===t,u=p&&e.reply?.report?.id===t?e.reply.report:null,f=()=>{e.assignment=p?null:t,e.draw(),e.refresh()},m=()=>O(s("Delete this work"),s("Pupils no longer see it. The hands that they played stay in their record."),()=>e.changeOrSay({type:"delete_assignment",assignment:t})),h=[I(n),...X({due:i,is_late:!1})],b=u&&l`<div class="stack report">
      <div class="who-is-where">${Ot(e,u,a)}</div>
      ${Pt(u)}
      <div class="row">
        <button type="button" @click=${m}>${d("bin")}${s("Delete this work")}</button>
      </div>
    </div>`;return l`<li>
    <span class="grow"
      ><b><bdi>${o}</bdi></b
      ><small>${h.join(" · ")}</small></span
    >
    <button type="button" aria-expanded=${p} @click=${f}>
      ${s("{n} of {total} finished",{n:r,total:c})}${d(p?"close":"list")}
    </button>
    ${b??$}
  </li>`}function ht(e){let{assignments:t}=e.view;return t.length?l`<ul class="rows">
    ${t.map(o=>At(e,o))}
  </ul>`:l`<p class="soft">${s("No work has been set yet.")}</p>`}async function Nt(e){let t=await e.change({type:"invite_colleague"});if(t.type==="error")return W(e,t.message);let o=s("The first person to accept this link can see and run this class. It lasts a week. Keep it from pupils.");st(s("Share with a colleague"),`/classes?invitation=${t.invitation}`,o)}function Lt({id:e,view:t}){let o=s("{name} is deleted, with its pupils, all their play, its work and its games. This cannot be undone.",{name:t.name});O(s("Delete the class"),o,async()=>{let n=await S({type:"delete_class",class:e});if(n.type==="error")return g(t.name,x(n.message));n.type==="classes"&&!n.classes.length&&delete document.body.dataset.teacher,R("/classes","replace")})}function W(e,t){let{name:o,colleagues:n,is_owner:i}=e.view,a=async f=>{let m=await e.change(f);W(e,m.type==="error"?m.message:void 0)},r=f=>{f.preventDefault(),a({type:"rename_class",name:k("class-name").value})},c=({id:f,name:m,face:h})=>{let b=()=>a({type:"remove_colleague",teacher:f});return l`<li>
      ${T(h)}<bdi class="grow" translate="no">${m}</bdi>
      ${i?l`<button type="button" @click=${b}>${s("Take access back")}</button>`:$}
    </li>`},p=l`<button type="button" @click=${()=>Nt(e)}>
      ${d("link")}${s("Share with a colleague")}
    </button>
    <button type="button" @click=${()=>Lt(e)}>
      ${d("bin")}${s("Delete the class")}
    </button>`,u=l`<h3>${s("Its other teachers")}</h3>
    <ul class="rows">
      ${n.map(c)}
    </ul>`;g(o,l`<form class="row ends" @submit=${r}>
        <label class="grow">${s("Its name")}<input id="class-name" maxlength="40" value=${o} /></label>
        <button>${s("Rename")}</button>
      </form>
      ${x(t)}
      <div class="more">
        <a class="button" target="_blank" href=${e.paper("parents")}
          >${d("print")}${s("Pages for parents")}</a
        >
        <a class="button" download href="/classes/${e.id}.xlsx"
          >${d("download")}${s("Download spreadsheet")}</a
        >
        ${i?p:$}
      </div>
      ${n.length?u:$}`)}var dt=(e,t,o)=>l`<td><b>${e}</b><small>/${t}</small><i .style=${`--share: ${o}`}></i></td>`,ft=e=>l`<td><span aria-hidden="true">–</span><span class="unseen">${e}</span></td>`;function $t(e,t,o,n){let i=a=>l`<tr>
      <th scope="row">
        <a target="_blank" href=${e.paper("parents",{pupil:a.id})}
          ><bdi translate="no">${a.name}</bdi></a
        >
      </th>
      ${o(a)}
    </tr>`;return l`<p class="soft">${n}</p>
    <div class="record" role="group" tabindex="0" aria-label=${n}>
      <table>
        <thead>
          <tr>
            <td></td>
            ${t.map(a=>l`<th scope="col">${a}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${e.view.pupils.map(i)}
        </tbody>
      </table>
    </div>
    <div class="row">
      <a class="button" target="_blank" href=${e.paper("parents")}
        >${d("print")}${s("Pages for parents")}</a
      >
      <a class="button" download href="/classes/${e.id}.xlsx"
        >${d("download")}${s("Download spreadsheet")}</a
      >
    </div>`}function bt(e){let{weeks:t,pupils:o}=e.view,n=Math.max(1,...o.flatMap(a=>a.weeks.map(r=>r?.[0]??0))),i=s("No play");return $t(e,t.map(I).reverse(),a=>a.weeks.map(r=>r?dt(...r,r[0]/n):ft(i)).reverse(),s("Hands solved, of those played, in the week from each Monday. A dash is a week with no play."))}function wt(e){let t=s("Not tried yet");return $t(e,K.map(D),({tricks:o})=>o.map(({unaided:n,tried:i})=>i?dt(n,i,n/10):ft(t)),s("Solved with no hint, of the last ten tries at each trick. A dash is a trick not yet tried."))}var Gt=15e3,H=class{reply=null;assignment=null;showsGroups=!1;#s;#t=null;#e;constructor(t,o){let n=new URLSearchParams(location.search);this.id=t,this.signal=o,this.#s=n.get("tab")??"pupils",this.network=new tt(()=>this.draw()),this.#e=C(j(o),a=>this.#n(a)),this.refresh(),this.network.ask("GET");let i=setInterval(()=>document.hidden||this.#t||this.refresh(),Gt);o.addEventListener("abort",()=>clearInterval(i)),n.has("first")&&M(t)}get view(){return this.reply?.class}refresh(){this.#e({type:"class",class:this.id,assignment:this.assignment})}change(t){return this.#e({...t,class:this.id}),new Promise(o=>this.#t=o)}async changeOrSay(t){let o=await this.change(t);o.type==="error"&&g(this.view.name,l`<p class="problem">${o.message}</p>`)}#n(t){let o=this.#t;this.#t=null,t.type==="class"&&(this.reply=t),t.type==="error"&&!o?v(L(t.message)):this.draw(),o?.(t)}paper(t,o={}){let{url:n}=this.network;return`/classes/${this.id}/${t}?${new URLSearchParams({...o,...n&&{url:n}})}`}#o(){let{games:t}=this.view,o=n=>this.changeOrSay({type:"delete_game",game:n});return t.length?lt(t,o):l`<p class="soft">${s("No games yet.")}</p>`}draw(){if(!this.reply||this.signal.aborted)return;let t={pupils:[s("Pupils"),()=>pt(this)],work:[s("Work"),()=>ht(this)],weeks:[s("Weeks"),()=>bt(this)],tricks:[s("Tricks"),()=>wt(this)],games:[s("Games"),()=>this.#o()]},o=Object.hasOwn(t,this.#s)?this.#s:"pupils",n=Object.entries(t).map(([a,[r]])=>l`<button type="button" aria-pressed=${a===o} @click=${()=>this.show(a)}>
          ${r}
        </button>`);F(`/classes?id=${this.id}${o==="pupils"?"":`&tab=${o}`}`);let i=this.network.known&&!this.network.url&&o==="pupils";v(l`<div class="stack class-page">
        <div class="row">
          <a class="button round" href="/classes" aria-label=${s("Your classes")}>${d("previous")}</a>
          <h2 class="grow title"><bdi translate="no">${this.view.name}</bdi></h2>
          <div class="row">
            <a class="button primary" href="/class?class=${this.id}">${d("people")}${s("Live room")}</a>
            <button type="button" @click=${()=>mt(this)}>
              ${d("pencil")}${s("Set work")}
            </button>
            <button type="button" @click=${()=>W(this)}>${d("more")}${s("More")}</button>
          </div>
        </div>
        <section class="panel stack">
          <div class="choices tabs">${n}</div>
          ${t[o][1]()}
        </section>
        ${i?l`<section class="panel stack closed">${this.network.offer()}</section>`:$}
      </div>`)}show(t){this.#s=t,this.draw()}};async function ae(e){let t=new URLSearchParams(location.search),[o,n]=[t.get("id"),t.get("invitation")];if(v(Q()),o)return void new H(o,e);if(n)return It(n,e);let i=await S({type:"classes"},e);i.type==="classes"?Ct(i,e):i.type==="error"&&v(L(i.message))}async function yt(e,t){let o=await S(e,t);if(o.type!=="class")return o.type==="error"?o.message:"";let n=!("teacher"in document.body.dataset);return document.body.dataset.teacher="",R(`/classes?id=${o.class.id}${n?"&first=1":""}`),""}function It(e,t){F("/classes");let o=async()=>{let i=await yt({type:"accept_invitation",invitation:e},t);i&&v(L(i))},n=s("A colleague is sharing a class with you. It will belong to the player {name} on this device.",{name:document.body.dataset.name??""});v(l`<section class="panel stack hero narrow">
      <p>${n}</p>
      <button type="button" class="primary large" @click=${o}>${s("Open the class")}</button>
    </section>`)}function jt({id:e,name:t,pupils:o,faces:n,days_left:i}){let a=i===null?"":y("Deleted in {n} day unless it is used","Deleted in {n} days unless it is used",i);return l`<a class="tile" href="/classes?id=${e}">
    ${et(n)}
    <span class="words">
      <b><bdi translate="no">${t}</bdi></b
      ><span>${y("{n} pupil","{n} pupils",o)}</span>
      <strong>${a}</strong>
    </span>
  </a>`}function Ct({classes:e,kept_days:t},o){let[n,i,a]=[!e.length,!1,""],r=new P(u,o);async function c(f){if(f.preventDefault(),i)return;i=!0;let m=Intl.DateTimeFormat().resolvedOptions().timeZone;a=await yt({type:"new_class",name:k("class-name").value,time_zone:m,...r.list},o),i=!1,a&&u()}function p(){return l`<form class="panel stack new-class" @submit=${c}>
      <h2>${s("New class")}</h2>
      <label
        >${s("Its name")}<input id="class-name" required maxlength="40" placeholder="5A" autocomplete="off"
      /></label>
      ${r.draw()} ${a?l`<p class="problem" role="alert">${a}</p>`:$}
      <button class="primary large">${s("Make the class")}</button>
      <p class="soft">
        ${s("It stays on this server, until you delete it or {days} days after its last use.",{days:t})}
        <a href="/me?teacher">${s("Had classes before? Sign in with your key.")}</a>
      </p>
    </form>`}function u(){if(o.aborted)return;let f=()=>{n=!0,u(),k("class-name").focus()},m=document.body.dataset.profile??"",h=()=>nt(()=>it({type:"remove_profile",profile:m},"/")),b=n?$:l`<button type="button" @click=${f}>${d("plus")}${s("New class")}</button>`,Y=l`<h2 class="title">${s("Your classes")}</h2>
      <div class="tiles class-tiles">${e.map(jt)}</div>
      <div class="row">
        ${b}
        <button type="button" @click=${()=>M(e[0].id)}>
          ${d("key")}${s("Your key")}
        </button>
        <button type="button" @click=${h}>${d("door")}${s("Sign out of this device")}</button>
      </div>`;v(l`<section class="stage classes">
        ${e.length?Y:$}${n?p():$}
      </section>`)}u()}export{ae as open};
