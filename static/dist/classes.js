import{b as M,c as nt,e as rt}from"./chunk-4FVZERE2.js";import{a as lt}from"./chunk-PZBXVTMX.js";import"./chunk-ZKDX4WEY.js";import{a as O}from"./chunk-CIDHYB3E.js";import{a as it,b as at}from"./chunk-TMUHV5AB.js";import{a as ot}from"./chunk-XH3VRSEP.js";import{a as st}from"./chunk-B4N6F574.js";import{b as tt}from"./chunk-SUMLBHU6.js";import{b as et}from"./chunk-YEKMCV2B.js";import{a as T}from"./chunk-RBBTG2GF.js";import{$ as D,A as q,D as I,Da as R,E as g,Ea as F,F as A,Fa as S,G as U,Ja as X,T as N,U as w,V as _,Y as J,c as G,fa as Z,g as z,i as K,la as j,ma as k,na as Q,oa as L,p as l,r as $,ra as C,u as v,v as d,va as V,x as s,z as y}from"./chunk-WFX6F2GN.js";var vt=28e3,P=class{list={pupils:"",order:null,first_names:!0};#s=null;#t="";#e;#n;constructor(t,o){this.#n=t,this.#e=C(j(o),n=>{n.type==="error"?this.#t=n.message:this.#s=n,t()})}#o(t){Object.assign(this.list,t);let o=new Blob([JSON.stringify(this.list)]).size>vt;this.#t=o?s("That is too much to read. Copy only the columns with the names."):"",o?[this.list.pupils,this.#s]=["",null]:this.#e({type:"pupil_list",...this.list}),this.#n()}async#r(t){let[o,n]=[t.dataTransfer?.files[0],N(t)];if(!o)return;t.preventDefault();let{text:r,problem:i}=await it(o);if(r!==void 0)return this.#o({pupils:n.value=r,order:null});this.#t=i??"",this.#n()}#i({names:t,left_out:o,order:n,most:r}){let i=[["first_last",s("First name, surname")],["last_first",s("Surname, first name")],["side_by_side",s("Different pupils")]],a=y("{n} pupil","{n} pupils",t.length),c=s("A class holds {most} pupils, and that would make {count}.",{most:r,count:t.length}),p=n?w(s("The cells of one line are"),i,n,f=>this.#o({order:f})):$,u=o.length?l`<p class="soft">${s("Left out: {lines}",{lines:o.join(" · ")})}</p>`:$;return l`${p}
      <p role="status" class=${t.length>r?"problem":""}>
        <b>${t.length>r?c:a}</b>
      </p>
      <ul class="name-chips" translate="no" tabindex="0" aria-label=${a}>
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
          @drop=${o=>this.#r(o)}
        ></textarea>
      </label>
      ${t} ${this.#t?l`<p class="problem" role="alert">${this.#t}</p>`:$}
      ${this.#s&&this.list.pupils?this.#i(this.#s):$}`}};var B=()=>({support:s("Support"),core:s("Core"),stretch:s("Stretch")}),x=e=>e?l`<p class="problem" role="alert">${e}</p>`:$;function ct(e,t,{problem:o,hasNewCard:n}={}){let r=e.view.pupils.find(m=>m.id===t);if(!r)return A();let i=async m=>{let h=await e.change({type:"edit_pupil",pupil:t,...m});ct(e,t,h.type==="error"?{problem:h.message}:{hasNewCard:m.new_card})},a=m=>{m.preventDefault(),i({name:v("pupil-name").value})},c=()=>O(s("Delete this pupil"),s("{name}, their card and all their play are deleted. This cannot be undone.",{name:r.name}),()=>e.changeOrSay({type:"delete_pupil",pupil:t})),p=Object.entries(B());p.push(["suggested",s("As suggested")]);let u=w(s("Group"),p,r.is_group_chosen?r.group:"suggested",m=>i({group:m})),f=e.view.others.map(m=>[m.id,m.name]);g(r.name,l`<form class="row ends" @submit=${a}>
        <label class="grow">${s("Name")}<input id="pupil-name" maxlength="40" value=${r.name} /></label>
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
        <button type="button" @click=${()=>i({new_card:!0})}>
          ${d("key")}${s("Replace a lost card")}
        </button>
        <button type="button" @click=${c}>${d("bin")}${s("Delete this pupil")}</button>
      </div>
      <p role="status" ?hidden=${!n}>${s("The old card no longer works. Print the new one.")}</p>
      ${f.length?w(s("Move to"),f,"",m=>i({move_to:m})):$}`)}function _t(e){let t=new AbortController,o=new P(()=>t.signal.aborted||i(),t.signal),n=!1,r=async a=>{if(a.preventDefault(),n)return;n=!0;let c=await e.change({type:"add_pupils",...o.list});n=!1,c.type==="error"?i(c.message):A()};function i(a){g(s("Add pupils"),l`<form class="stack" @submit=${r}>
        ${o.draw()}${x(a)}<button class="primary">${s("Add pupils")}</button>
      </form>`)}i(),U(()=>t.abort())}function pt(e){let t=({id:n,name:r,face:i,group:a})=>l`<li>
      <button type="button" @click=${()=>ct(e,n)}>
        ${T(i)}<bdi translate="no">${r}</bdi>
        ${e.showsGroups?l`<small>${B()[a]}</small>`:$}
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
    </ul>`}var St=[5,10,20,30],xt=()=>({kind:"lesson",lesson:"3x8",setup:G,lists:[],chosen:null,count:10,byGroup:!0,hands:"",title:"",due:"",problem:"",isSending:!1});function ut({kind:e,lesson:t,count:o,setup:n,hands:r,lists:i}){if(e==="lesson")return s("Lesson: {name}",{name:D(t)});let a=y("{n} hand","{n} hands",e==="list"?r.split("_").length:o);return e==="list"?i.find(c=>c.hands===r)?.name??a:n.dealing.trick?`${a} · ${D(n.dealing.trick)}`:a}function Dt({kind:e,lesson:t,count:o,setup:n,byGroup:r,hands:i,lists:a},c){if(e==="lesson"){let h=Object.keys(ot());return w(s("Lesson"),h.map(b=>[b,D(b)]),t,b=>c({lesson:b}))}let u=l`<button type="button" @click=${()=>V(n,"work-setup",h=>c({setup:h,byGroup:r&&h.dealing.level==="auto"}),{levels:e==="hands"})}>
    ${d("sliders")}${Z(n)}
  </button>`,f=i?y("{n} hand","{n} hands",i.split("_").length):s("Your own hands");if(e==="list")return l`${a.length?w(s("Your lists"),a.map(h=>[h.hands,h.name]),i,h=>c({hands:h})):$}
      <div class="row">
        <button
          type="button"
          @click=${()=>at(i,n,h=>c({hands:h}))}
        >
          ${d("list")}${f}
        </button>
        ${u}
      </div>`;let m=h=>c({byGroup:h,setup:{...n,dealing:{...n.dealing,level:"auto"}}});return l`${w(s("Hands"),St.map(h=>[h,h]),o,h=>c({count:h}))}
    <div class="row">${u}${_(s("Each group at its own level"),r,m)}</div>`}function Tt({view:{pupils:e}},{chosen:t},o){let n=_(s("For the whole class"),!t,p=>o({chosen:p?null:new Set}));if(!t)return n;let r=p=>{t.delete(p)||t.add(p),o({})},i=Object.entries(B()),a=p=>o({chosen:new Set(e.filter(u=>u.group===p).map(({id:u})=>u))}),c=e.map(({id:p,name:u})=>l`<button type="button" aria-pressed=${t.has(p)} @click=${()=>r(p)}>
        <bdi translate="no">${u}</bdi>
      </button>`);return l`${n}${w(s("Choose a group, or tap names"),i,null,a)}
    <div class="choices shelf">${c}</div>`}async function mt(e){let t=xt(),o=await S({type:"lists"},e.signal),n=a=>i(Object.assign(t,{problem:""},a));async function r(a){a.preventDefault();let{kind:c,lesson:p,hands:u,count:f,setup:m,byGroup:h,chosen:b,title:Y,due:gt}=t;if(c==="list"&&!u)return n({problem:s("Choose a list first.")});if(b?.size===0)return n({problem:s("Choose at least one pupil.")});if(t.isSending)return;t.isSending=!0;let kt={lesson:c==="lesson"?p:null,hands:c==="list"?u:"",count:f,setup:m,by_group:c==="hands"&&h},E=await e.change({type:"assign",title:Y.trim()||ut(t),task:kt,due:gt||null,pupils:b&&[...b]});if(E.type==="error")return n({problem:E.message,isSending:!1});A(),e.show("work")}function i(a){let c=[["lesson",s("A lesson")],["hands",s("Some hands")],["list",s("Your own list")]],p=f=>m=>t[f]=N(m).value,u=s("Pupils can do this at home only if they can reach this server from home. A laptop in the classroom cannot be reached.");g(s("Set work"),l`<form class="stack" @submit=${r}>
        ${w(s("What"),c,a.kind,f=>n({kind:f}))} ${Dt(a,n)}
        ${Tt(e,a,n)}
        <div class="row ends">
          <label class="grow">
            ${s("Title")}<input
              maxlength="60"
              .value=${a.title}
              placeholder=${ut(a)}
              @input=${p("title")}
            />
          </label>
          <label>
            ${s("Due, if you like")}<input
              type="date"
              min=${e.view.today}
              max="2199-12-31"
              .value=${a.due}
              @input=${p("due")}
            />
          </label>
        </div>
        <p class="soft">${u}</p>
        ${x(a.problem)}
        <button class="primary large">${s("Set this work")}</button>
      </form>`)}n({lists:o.type==="lists"?o.lists:[]})}function Ot(e,{shares:t},o){let n=new Map(t.map(a=>[a.pupil,a])),r=[["stuck",s("Stuck")],["not_begun",s("Not begun")],["working",s("Working")],["finished",s("Finished")]],i=({status:a,done:c,solved:p,is_late:u})=>[a==="finished"?s("{n} solved",{n:p}):c?`${c}/${o}`:"",u?s("Late"):""].filter(Boolean).join(" · ");return r.map(([a,c])=>{let p=e.view.pupils.flatMap(({id:u,name:f,face:m})=>{let h=n.get(u);return h?.status===a?[l`<li>${T(m)}<bdi translate="no">${f}</bdi><small>${i(h)}</small></li>`]:[]});return l`<section data-status-of=${a}>
      <h3>${c} · ${p.length}</h3>
      <ul>
        ${p}
      </ul>
    </section>`})}function Pt({hands:e,mistakes:t,rules:o}){if(!e.length)return $;let n=({cards:i,mistake:a,pupils:c})=>l`<li>
      ${J(i)}<b class="grow" translate="no">${q(a??"")}</b
      >${y("{n} pupil","{n} pupils",c)}
    </li>`,r=(i,a)=>{let c=[...new Set(a.map(({cards:p})=>`${p}`))].join("_");return l`<section class="stack">
      <h3>${i}</h3>
      <ul class="rows">
        ${a.map(n)}
      </ul>
      <a class="button" href=${z("/projector",{...G,rules:o},{hands:c})}>
        ${d("screen")}${s("Put these on the projector")}
      </a>
    </section>`};return l`<div class="columns">
    ${r(s("The hardest hands"),e)}${t.length?r(s("Wrong answers"),t):$}
  </div>`}function At(e,{id:t,title:o,set_on:n,due:r,total:i,finished:a,pupils:c}){let p=e.assignment===t,u=p&&e.reply?.report?.id===t?e.reply.report:null,f=()=>{e.assignment=p?null:t,e.draw(),e.refresh()},m=()=>O(s("Delete this work"),s("Pupils no longer see it. The hands that they played stay in their record."),()=>e.changeOrSay({type:"delete_assignment",assignment:t})),h=[I(n),...X({due:r,is_late:!1})],b=u&&l`<div class="stack report">
      <div class="who-is-where">${Ot(e,u,i)}</div>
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
      ${s("{n} of {total} finished",{n:a,total:c})}${d(p?"close":"list")}
    </button>
    ${b??$}
  </li>`}function ht(e){let{assignments:t}=e.view;return t.length?l`<ul class="rows">
    ${t.map(o=>At(e,o))}
  </ul>`:l`<p class="soft">${s("No work has been set yet.")}</p>`}async function Nt(e){let t=await e.change({type:"invite_colleague"});if(t.type==="error")return W(e,t.message);let o=s("The first person to accept this link can see and run this class. It lasts a week. Keep it from pupils.");st(s("Share with a colleague"),`/classes?invitation=${t.invitation}`,o)}function Lt({id:e,view:t}){let o=s("{name} is deleted, with its pupils, all their play, its work and its games. This cannot be undone.",{name:t.name});O(s("Delete the class"),o,async()=>{let n=await S({type:"delete_class",class:e});if(n.type==="error")return g(t.name,x(n.message));n.type==="classes"&&!n.classes.length&&delete document.body.dataset.teacher,R("/classes","replace")})}function W(e,t){let{name:o,colleagues:n,is_owner:r}=e.view,i=async f=>{let m=await e.change(f);W(e,m.type==="error"?m.message:void 0)},a=f=>{f.preventDefault(),i({type:"rename_class",name:v("class-name").value})},c=({id:f,name:m,face:h})=>{let b=()=>i({type:"remove_colleague",teacher:f});return l`<li>
      ${T(h)}<bdi class="grow" translate="no">${m}</bdi>
      ${r?l`<button type="button" @click=${b}>${s("Take access back")}</button>`:$}
    </li>`},p=l`<button type="button" @click=${()=>Nt(e)}>
      ${d("link")}${s("Share with a colleague")}
    </button>
    <button type="button" @click=${()=>Lt(e)}>
      ${d("bin")}${s("Delete the class")}
    </button>`,u=l`<h3>${s("Its other teachers")}</h3>
    <ul class="rows">
      ${n.map(c)}
    </ul>`;g(o,l`<form class="row ends" @submit=${a}>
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
        ${r?p:$}
      </div>
      ${n.length?u:$}`)}function dt(e,t,o,n=0){let r=n?l`<br /><small>${s("{n} shared",{n})}</small>`:$;return l`<td><b>${e}</b><small>/${t}</small>${r}<i .style=${`--share: ${o}`}></i></td>`}var ft=e=>l`<td><span aria-hidden="true">–</span><span class="unseen">${e}</span></td>`;function $t(e,t,o,n){let r=i=>l`<tr>
      <th scope="row">
        <a target="_blank" href=${e.paper("parents",{pupil:i.id})}
          ><bdi translate="no">${i.name}</bdi></a
        >
      </th>
      ${o(i)}
    </tr>`;return l`<p class="soft">${n}</p>
    <div class="record" role="group" tabindex="0" aria-label=${n}>
      <table>
        <thead>
          <tr>
            <td></td>
            ${t.map(i=>l`<th scope="col">${i}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${e.view.pupils.map(r)}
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
    </div>`}function bt(e){let{weeks:t,pupils:o}=e.view,n=Math.max(1,...o.flatMap(i=>i.weeks.map(a=>a?.[0]??0))),r=s("No play");return $t(e,t.map(I).reverse(),i=>i.weeks.map((a,c)=>a?dt(...a,a[0]/n,i.shared[c]):ft(r)).reverse(),s("Hands solved, of those played, in the week from each Monday. A dash is a week with no play."))}function wt(e){let t=s("Not tried yet");return $t(e,K.map(D),({tricks:o})=>o.map(({unaided:n,tried:r})=>r?dt(n,r,n/10):ft(t)),s("Solved with no hint, of the last ten tries at each trick. A dash is a trick not yet tried."))}var Gt=15e3,H=class{reply=null;assignment=null;showsGroups=!1;#s;#t=null;#e;constructor(t,o){let n=new URLSearchParams(location.search);this.id=t,this.signal=o,this.#s=n.get("tab")??"pupils",this.network=new tt(()=>this.draw()),this.#e=C(j(o),i=>this.#n(i)),this.refresh(),this.network.ask("GET");let r=setInterval(()=>document.hidden||this.#t||this.refresh(),Gt);o.addEventListener("abort",()=>clearInterval(r)),n.has("first")&&M(t)}get view(){return this.reply?.class}refresh(){this.#e({type:"class",class:this.id,assignment:this.assignment})}change(t){return this.#e({...t,class:this.id}),new Promise(o=>this.#t=o)}async changeOrSay(t){let o=await this.change(t);o.type==="error"&&g(this.view.name,l`<p class="problem">${o.message}</p>`)}#n(t){let o=this.#t;this.#t=null,t.type==="class"&&(this.reply=t),t.type==="error"&&!o?k(L(t.message)):this.draw(),o?.(t)}paper(t,o={}){let{url:n}=this.network;return`/classes/${this.id}/${t}?${new URLSearchParams({...o,...n&&{url:n}})}`}#o(){let{games:t}=this.view,o=n=>this.changeOrSay({type:"delete_game",game:n});return t.length?lt(t,o):l`<p class="soft">${s("No games yet.")}</p>`}draw(){if(!this.reply||this.signal.aborted)return;let t={pupils:[s("Pupils"),()=>pt(this)],work:[s("Work"),()=>ht(this)],weeks:[s("Weeks"),()=>bt(this)],tricks:[s("Tricks"),()=>wt(this)],games:[s("Games"),()=>this.#o()]},o=Object.hasOwn(t,this.#s)?this.#s:"pupils",n=Object.entries(t).map(([i,[a]])=>l`<button type="button" aria-pressed=${i===o} @click=${()=>this.show(i)}>
          ${a}
        </button>`);F(`/classes?id=${this.id}${o==="pupils"?"":`&tab=${o}`}`);let r=this.network.known&&!this.network.url&&o==="pupils";k(l`<div class="stack class-page">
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
        ${r?l`<section class="panel stack closed">${this.network.offer()}</section>`:$}
      </div>`)}show(t){this.#s=t,this.draw()}};async function ae(e){let t=new URLSearchParams(location.search),[o,n]=[t.get("id"),t.get("invitation")];if(k(Q()),o)return void new H(o,e);if(n)return It(n,e);let r=await S({type:"classes"},e);r.type==="classes"?Ct(r,e):r.type==="error"&&k(L(r.message))}async function yt(e,t){let o=await S(e,t);if(o.type!=="class")return o.type==="error"?o.message:"";let n=!("teacher"in document.body.dataset);return document.body.dataset.teacher="",R(`/classes?id=${o.class.id}${n?"&first=1":""}`),""}function It(e,t){F("/classes");let o=async()=>{let r=await yt({type:"accept_invitation",invitation:e},t);r&&k(L(r))},n=s("A colleague is sharing a class with you. It will belong to the player {name} on this device.",{name:document.body.dataset.name??""});k(l`<section class="panel stack hero narrow">
      <p>${n}</p>
      <button type="button" class="primary large" @click=${o}>${s("Open the class")}</button>
    </section>`)}function jt({id:e,name:t,pupils:o,faces:n,days_left:r}){let i=r===null?"":y("Deleted in {n} day unless it is used","Deleted in {n} days unless it is used",r);return l`<a class="tile" href="/classes?id=${e}">
    ${et(n)}
    <span class="words">
      <b><bdi translate="no">${t}</bdi></b
      ><span>${y("{n} pupil","{n} pupils",o)}</span>
      <strong>${i}</strong>
    </span>
  </a>`}function Ct({classes:e,kept_days:t},o){let[n,r,i]=[!e.length,!1,""],a=new P(u,o);async function c(f){if(f.preventDefault(),r)return;r=!0;let m=Intl.DateTimeFormat().resolvedOptions().timeZone;i=await yt({type:"new_class",name:v("class-name").value,time_zone:m,...a.list},o),r=!1,i&&u()}function p(){return l`<form class="panel stack new-class" @submit=${c}>
      <h2>${s("New class")}</h2>
      <label
        >${s("Its name")}<input id="class-name" required maxlength="40" placeholder="5A" autocomplete="off"
      /></label>
      ${a.draw()} ${i?l`<p class="problem" role="alert">${i}</p>`:$}
      <button class="primary large">${s("Make the class")}</button>
      <p class="soft">
        ${s("It stays on this server, until you delete it or {days} days after its last use.",{days:t})}
        <a href="/me?teacher">${s("Had classes before? Sign in with your key.")}</a>
      </p>
    </form>`}function u(){if(o.aborted)return;let f=()=>{n=!0,u(),v("class-name").focus()},m=document.body.dataset.profile??"",h=()=>nt(()=>rt({type:"remove_profile",profile:m},"/")),b=n?$:l`<button type="button" @click=${f}>${d("plus")}${s("New class")}</button>`,Y=l`<h2 class="title">${s("Your classes")}</h2>
      <div class="tiles class-tiles">${e.map(jt)}</div>
      <div class="row">
        ${b}
        <button type="button" @click=${()=>M(e[0].id)}>
          ${d("key")}${s("Your key")}
        </button>
        <button type="button" @click=${h}>${d("door")}${s("Sign out of this device")}</button>
      </div>`;k(l`<section class="stage classes">
        ${e.length?Y:$}${n?p():$}
      </section>`)}u()}export{ae as open};
