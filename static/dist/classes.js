import{b as M,c as it,e as rt}from"./chunk-LVK5YQRO.js";import{a as ct}from"./chunk-2CD7BFTR.js";import"./chunk-ZHSD67HH.js";import{a as O}from"./chunk-AHDQD2YC.js";import{a as at,b as lt}from"./chunk-LLVKZJIO.js";import{a as nt}from"./chunk-F4ZX47UY.js";import{a as et}from"./chunk-7ZH7WRSV.js";import{b as st}from"./chunk-RL2LBJ5D.js";import{b as ot}from"./chunk-CHBPT2JZ.js";import{a as T}from"./chunk-AN6SMOVX.js";import{A as y,B as U,E as I,Ea as R,F as g,Fa as F,G as A,Ga as S,H as J,Ka as tt,U as N,V as w,W as _,Z,aa as D,c as G,g as z,ga as Q,i as K,l as q,ma as C,na as k,oa as V,pa as L,q as l,s as $,sa as j,v,w as d,wa as X,y as s}from"./chunk-2Z4ARKLJ.js";var _t=28e3,P=class{list={pupils:"",order:null,first_names:!0};#t=null;#s="";#e;#n;constructor(t,o){this.#n=t,this.#e=j(C(o),n=>{n.type==="error"?this.#s=n.message:this.#t=n,t()})}#o(t){Object.assign(this.list,t);let o=new Blob([JSON.stringify(this.list)]).size>_t;this.#s=o?s("That is too much to read. Copy only the columns with the names."):"",o?[this.list.pupils,this.#t]=["",null]:this.#e({type:"pupil_list",...this.list}),this.#n()}async#i(t){let[o,n]=[t.dataTransfer?.files[0],N(t)];if(!o)return;t.preventDefault();let{text:i,problem:a}=await at(o);if(i!==void 0)return this.#o({pupils:n.value=i,order:null});this.#s=a??"",this.#n()}#r({names:t,left_out:o,order:n,most:i}){let a=[["first_last",s("First name, surname")],["last_first",s("Surname, first name")],["side_by_side",s("Different pupils")]],r=y("{n} pupil","{n} pupils",t.length),c=s("A class holds {most} pupils, and that would make {count}.",{most:i,count:t.length}),p=n?w(s("The cells of one line are"),a,n,f=>this.#o({order:f})):$,u=o.length?l`<p class="soft">${s("Left out: {lines}",{lines:o.join(" · ")})}</p>`:$;return l`${p}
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
      ${t} ${this.#s?l`<p class="problem" role="alert">${this.#s}</p>`:$}
      ${this.#t&&this.list.pupils?this.#r(this.#t):$}`}};var B=()=>({support:s("Support"),core:s("Core"),stretch:s("Stretch")}),x=e=>e?l`<p class="problem" role="alert">${e}</p>`:$;function pt(e,t,{problem:o,hasNewCard:n}={}){let i=e.view.pupils.find(m=>m.id===t);if(!i)return A();let a=async m=>{let h=await e.change({type:"edit_pupil",pupil:t,...m});pt(e,t,h.type==="error"?{problem:h.message}:{hasNewCard:m.new_card})},r=m=>{m.preventDefault(),a({name:v("pupil-name").value})},c=()=>O(s("Delete this pupil"),s("{name}, their card and all their play are deleted. This cannot be undone.",{name:i.name}),()=>e.changeOrSay({type:"delete_pupil",pupil:t})),p=Object.entries(B());p.push(["suggested",s("As suggested")]);let u=w(s("Group"),p,i.is_group_chosen?i.group:"suggested",m=>a({group:m})),f=e.view.others.map(m=>[m.id,m.name]);g(i.name,l`<form class="row ends" @submit=${r}>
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
      ${f.length?w(s("Move to"),f,"",m=>a({move_to:m})):$}`)}function St(e){let t=new AbortController,o=new P(()=>t.signal.aborted||a(),t.signal),n=!1,i=async r=>{if(r.preventDefault(),n)return;n=!0;let c=await e.change({type:"add_pupils",...o.list});n=!1,c.type==="error"?a(c.message):A()};function a(r){g(s("Add pupils"),l`<form class="stack" @submit=${i}>
        ${o.draw()}${x(r)}<button class="primary">${s("Add pupils")}</button>
      </form>`)}a(),J(()=>t.abort())}function ut(e){let t=({id:n,name:i,face:a,group:r})=>l`<li>
      <button type="button" @click=${()=>pt(e,n)}>
        ${T(a)}<bdi translate="no">${i}</bdi>
        ${e.showsGroups?l`<small>${B()[r]}</small>`:$}
      </button>
    </li>`,o=n=>{e.showsGroups=n,e.draw()};return l`<div class="row">
      <a class="button primary" target="_blank" href=${e.paper("cards")}
        >${d("print")}${s("Sign-in cards")}</a
      >
      <button type="button" @click=${()=>St(e)}>${d("plus")}${s("Add pupils")}</button>
      ${_(s("Show groups (not on a projector)"),e.showsGroups,o)}
    </div>
    <ul class="pupils">
      ${e.view.pupils.map(t)}
    </ul>`}var xt=[5,10,20,30],Dt=()=>({kind:"lesson",lesson:"3x8",setup:G,lists:[],chosen:null,count:10,byGroup:!0,hands:"",title:"",due:"",problem:"",isSending:!1});function mt({kind:e,lesson:t,count:o,setup:n,hands:i,lists:a}){if(e==="lesson")return s("Lesson: {name}",{name:D(t)});let r=y("{n} hand","{n} hands",e==="list"?i.split("_").length:o);return e==="list"?a.find(c=>c.hands===i)?.name??r:n.dealing.trick?`${r} · ${D(n.dealing.trick)}`:r}function Tt({kind:e,lesson:t,count:o,setup:n,byGroup:i,hands:a,lists:r},c){if(e==="lesson"){let h=Object.keys(nt());return w(s("Lesson"),h.map(b=>[b,D(b)]),t,b=>c({lesson:b}))}let u=l`<button type="button" @click=${()=>X(n,"work-setup",h=>c({setup:h,byGroup:i&&h.dealing.level==="auto"}),{levels:e==="hands"})}>
    ${d("sliders")}${Q(n)}
  </button>`,f=a?y("{n} hand","{n} hands",a.split("_").length):s("Your own hands");if(e==="list")return l`${r.length?w(s("Your lists"),r.map(h=>[h.hands,h.name]),a,h=>c({hands:h})):$}
      <div class="row">
        <button
          type="button"
          @click=${()=>lt(a,n,h=>c({hands:h}))}
        >
          ${d("list")}${f}
        </button>
        ${u}
      </div>`;let m=h=>c({byGroup:h,setup:{...n,dealing:{...n.dealing,level:"auto"}}});return l`${w(s("Hands"),xt.map(h=>[h,h]),o,h=>c({count:h}))}
    <div class="row">${u}${_(s("Each group at its own level"),i,m)}</div>`}function Ot({view:{pupils:e}},{chosen:t},o){let n=_(s("For the whole class"),!t,p=>o({chosen:p?null:new Set}));if(!t)return n;let i=p=>{t.delete(p)||t.add(p),o({})},a=Object.entries(B()),r=p=>o({chosen:new Set(e.filter(u=>u.group===p).map(({id:u})=>u))}),c=e.map(({id:p,name:u})=>l`<button type="button" aria-pressed=${t.has(p)} @click=${()=>i(p)}>
        <bdi translate="no">${u}</bdi>
      </button>`);return l`${n}${w(s("Choose a group, or tap names"),a,null,r)}
    <div class="choices shelf">${c}</div>`}async function ht(e){let t=Dt(),o=await S({type:"lists"},e.signal),n=r=>a(Object.assign(t,{problem:""},r));async function i(r){r.preventDefault();let{kind:c,lesson:p,hands:u,count:f,setup:m,byGroup:h,chosen:b,title:Y,due:kt}=t;if(c==="list"&&!u)return n({problem:s("Choose a list first.")});if(b?.size===0)return n({problem:s("Choose at least one pupil.")});if(t.isSending)return;t.isSending=!0;let vt={lesson:c==="lesson"?p:null,hands:c==="list"?u:"",count:f,setup:m,by_group:c==="hands"&&h},E=await e.change({type:"assign",title:Y.trim()||mt(t),task:vt,due:kt||null,pupils:b&&[...b]});if(E.type==="error")return n({problem:E.message,isSending:!1});A(),e.show("work")}function a(r){let c=[["lesson",s("A lesson")],["hands",s("Some hands")],["list",s("Your own list")]],p=f=>m=>t[f]=N(m).value,u=s("Pupils can do this at home only if they can reach this server from home. A laptop in the classroom cannot be reached.");g(s("Set work"),l`<form class="stack" @submit=${i}>
        ${w(s("What"),c,r.kind,f=>n({kind:f}))} ${Tt(r,n)}
        ${Ot(e,r,n)}
        <div class="row ends">
          <label class="grow">
            ${s("Title")}<input
              maxlength="60"
              .value=${r.title}
              placeholder=${mt(r)}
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
      </form>`)}n({lists:o.type==="lists"?o.lists:[]})}function Pt(e,{shares:t},o){let n=new Map(t.map(r=>[r.pupil,r])),i=[["stuck",s("Stuck")],["not_begun",s("Not begun")],["working",s("Working")],["finished",s("Finished")]],a=({status:r,done:c,solved:p,is_late:u})=>[r==="finished"?s("{n} solved",{n:p}):c?`${c}/${o}`:"",u?s("Late"):""].filter(Boolean).join(" · ");return i.map(([r,c])=>{let p=e.view.pupils.flatMap(({id:u,name:f,face:m})=>{let h=n.get(u);return h?.status===r?[l`<li>${T(m)}<bdi translate="no">${f}</bdi><small>${a(h)}</small></li>`]:[]});return l`<section data-status-of=${r}>
      <h3>${c} · ${p.length}</h3>
      <ul>
        ${p}
      </ul>
    </section>`})}function At({hands:e,mistakes:t,rules:o}){if(!e.length)return $;let n=({cards:a,mistake:r,pupils:c})=>l`<li>
      ${Z(a)}<b class="grow" translate="no">${U(r??"")}</b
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
  </div>`}function Nt(e,{id:t,title:o,set_on:n,due:i,total:a,finished:r,pupils:c}){let p=e.assignment===t,u=p&&e.reply?.report?.id===t?e.reply.report:null,f=()=>{e.assignment=p?null:t,e.draw(),e.refresh()},m=()=>O(s("Delete this work"),s("Pupils no longer see it. The hands that they played stay in their record."),()=>e.changeOrSay({type:"delete_assignment",assignment:t})),h=[I(n),...tt({due:i,is_late:!1})],b=u&&l`<div class="stack report">
      <div class="who-is-where">${Pt(e,u,a)}</div>
      ${At(u)}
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
  </li>`}function dt(e){let{assignments:t}=e.view;return t.length?l`<ul class="rows">
    ${t.map(o=>Nt(e,o))}
  </ul>`:l`<p class="soft">${s("No work has been set yet.")}</p>`}async function Lt(e){let t=await e.change({type:"invite_colleague"});if(t.type==="error")return W(e,t.message);let o=s("The first person to accept this link can see and run this class. It lasts a week. Keep it from pupils.");et(s("Share with a colleague"),`/classes?invitation=${t.invitation}`,o)}function Gt({id:e,view:t}){let o=s("{name} is deleted, with its pupils, all their play, its work and its games. This cannot be undone.",{name:t.name});O(s("Delete the class"),o,async()=>{let n=await S({type:"delete_class",class:e});if(n.type==="error")return g(t.name,x(n.message));n.type==="classes"&&!n.classes.length&&delete document.body.dataset.teacher,R("/classes","replace")})}function W(e,t){let{name:o,colleagues:n,is_owner:i}=e.view,a=async f=>{let m=await e.change(f);W(e,m.type==="error"?m.message:void 0)},r=f=>{f.preventDefault(),a({type:"rename_class",name:v("class-name").value})},c=({id:f,name:m,face:h})=>{let b=()=>a({type:"remove_colleague",teacher:f});return l`<li>
      ${T(h)}<bdi class="grow" translate="no">${m}</bdi>
      ${i?l`<button type="button" @click=${b}>${s("Take access back")}</button>`:$}
    </li>`},p=l`<button type="button" @click=${()=>Lt(e)}>
      ${d("link")}${s("Share with a colleague")}
    </button>
    <button type="button" @click=${()=>Gt(e)}>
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
      ${n.length?u:$}`)}function ft(e,t,o,n=0){let i=n?l`<br /><small>${s("{n} shared",{n})}</small>`:$;return l`<td><b>${e}</b><small>/${t}</small>${i}<i .style=${`--share: ${o}`}></i></td>`}var $t=e=>l`<td><span aria-hidden="true">–</span><span class="unseen">${e}</span></td>`;function bt(e,t,o,n){let i=a=>l`<tr>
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
    </div>`}function wt(e){let{weeks:t,pupils:o}=e.view,n=Math.max(1,...o.flatMap(a=>a.weeks.map(r=>r?.[0]??0))),i=s("No play");return bt(e,t.map(I).reverse(),a=>a.weeks.map((r,c)=>r?ft(...r,r[0]/n,a.shared[c]):$t(i)).reverse(),s("Hands solved, of those played, in the week from each Monday. A dash is a week with no play."))}function yt(e){let t=s("Not tried yet");return bt(e,K.map(D),({tricks:o})=>o.map(({unaided:n,tried:i})=>i?ft(n,i,n/10):$t(t)),s("Solved with no hint, of the last ten tries at each trick. A dash is a trick not yet tried."))}var It=15e3,H=class{reply=null;assignment=null;showsGroups=!1;#t;#s=[];#e;constructor(t,o){let n=new URLSearchParams(location.search);this.id=t,this.signal=o,this.#t=n.get("tab")??"pupils",this.network=new st(()=>this.draw()),this.#e=j(C(o),this.#n.bind(this)),this.refresh(),this.network.ask("GET");let i=setInterval(()=>document.hidden||this.#s.length||this.refresh(),It);o.addEventListener("abort",()=>clearInterval(i)),n.has("first")&&M(t)}get view(){return this.reply?.class}refresh(){this.#e({type:"class",class:this.id,assignment:this.assignment})}change(t){return this.#e({...t,class:this.id}),new Promise(o=>this.#s.push(o))}async changeOrSay(t){let o=await this.change(t);o.type==="error"&&g(this.view.name,l`<p class="problem">${o.message}</p>`)}#n(t,o){let n=q(o)?this.#s.shift():void 0;t.type==="class"&&(this.reply=t),t.type==="error"&&!n?k(L(t.message)):this.draw(),n?.(t)}paper(t,o={}){let{url:n}=this.network;return`/classes/${this.id}/${t}?${new URLSearchParams({...o,...n&&{url:n}})}`}#o(){let{games:t}=this.view,o=n=>this.changeOrSay({type:"delete_game",game:n});return t.length?ct(t,o):l`<p class="soft">${s("No games yet.")}</p>`}draw(){if(!this.reply||this.signal.aborted)return;let t={pupils:[s("Pupils"),()=>ut(this)],work:[s("Work"),()=>dt(this)],weeks:[s("Weeks"),()=>wt(this)],tricks:[s("Tricks"),()=>yt(this)],games:[s("Games"),()=>this.#o()]},o=Object.hasOwn(t,this.#t)?this.#t:"pupils",n=Object.entries(t).map(([a,[r]])=>l`<button type="button" aria-pressed=${a===o} @click=${()=>this.show(a)}>
          ${r}
        </button>`);F(`/classes?id=${this.id}${o==="pupils"?"":`&tab=${o}`}`);let i=this.network.known&&!this.network.url&&o==="pupils";k(l`<div class="stack class-page">
        <div class="row">
          <a class="button round" href="/classes" aria-label=${s("Your classes")}>${d("previous")}</a>
          <h2 class="grow title"><bdi translate="no">${this.view.name}</bdi></h2>
          <div class="row">
            <a class="button primary" href="/class?class=${this.id}">${d("people")}${s("Live room")}</a>
            <button type="button" @click=${()=>ht(this)}>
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
      </div>`)}show(t){this.#t=t,this.draw()}};async function ce(e){let t=new URLSearchParams(location.search),[o,n]=[t.get("id"),t.get("invitation")];if(k(V()),o)return void new H(o,e);if(n)return Ct(n,e);let i=await S({type:"classes"},e);i.type==="classes"?Rt(i,e):i.type==="error"&&k(L(i.message))}async function gt(e,t){let o=await S(e,t);if(o.type!=="class")return o.type==="error"?o.message:"";let n=!("teacher"in document.body.dataset);return document.body.dataset.teacher="",R(`/classes?id=${o.class.id}${n?"&first=1":""}`),""}function Ct(e,t){F("/classes");let o=async()=>{let i=await gt({type:"accept_invitation",invitation:e},t);i&&k(L(i))},n=s("A colleague is sharing a class with you. It will belong to the player {name} on this device.",{name:document.body.dataset.name??""});k(l`<section class="panel stack hero narrow">
      <p>${n}</p>
      <button type="button" class="primary large" @click=${o}>${s("Open the class")}</button>
    </section>`)}function jt({id:e,name:t,pupils:o,faces:n,days_left:i}){let a=i===null?"":y("Deleted in {n} day unless it is used","Deleted in {n} days unless it is used",i);return l`<a class="tile" href="/classes?id=${e}">
    ${ot(n)}
    <span class="words">
      <b><bdi translate="no">${t}</bdi></b
      ><span>${y("{n} pupil","{n} pupils",o)}</span>
      <strong>${a}</strong>
    </span>
  </a>`}function Rt({classes:e,kept_days:t},o){let[n,i,a]=[!e.length,!1,""],r=new P(u,o);async function c(f){if(f.preventDefault(),i)return;i=!0;let m=Intl.DateTimeFormat().resolvedOptions().timeZone;a=await gt({type:"new_class",name:v("class-name").value,time_zone:m,...r.list},o),i=!1,a&&u()}function p(){return l`<form class="panel stack new-class" @submit=${c}>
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
    </form>`}function u(){if(o.aborted)return;let f=()=>{n=!0,u(),v("class-name").focus()},m=document.body.dataset.profile??"",h=()=>it(()=>rt({type:"remove_profile",profile:m},"/")),b=n?$:l`<button type="button" @click=${f}>${d("plus")}${s("New class")}</button>`,Y=l`<h2 class="title">${s("Your classes")}</h2>
      <div class="tiles class-tiles">${e.map(jt)}</div>
      <div class="row">
        ${b}
        <button type="button" @click=${()=>M(e[0].id)}>
          ${d("key")}${s("Your key")}
        </button>
        <button type="button" @click=${h}>${d("door")}${s("Sign out of this device")}</button>
      </div>`;k(l`<section class="stage classes">
        ${e.length?Y:$}${n?p():$}
      </section>`)}u()}export{ce as open};
