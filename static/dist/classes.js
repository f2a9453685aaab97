import{b as H,c as at,e as lt}from"./chunk-5N2RAVV6.js";import{a as ut}from"./chunk-IIQDCMSX.js";import"./chunk-JQHL6BL3.js";import{a as v}from"./chunk-6KVZBLFD.js";import{a as ct,b as pt}from"./chunk-YTZULX2E.js";import{a as it}from"./chunk-H2GJ2QIN.js";import{a as rt}from"./chunk-XEEBOAP4.js";import{b as nt}from"./chunk-ICOKWULG.js";import{b as E}from"./chunk-GQNC6N4X.js";import{a as A}from"./chunk-H4XHNCJV.js";import{A as k,B as Q,E as j,Ea as M,F as y,Fa as W,G as T,Ga as O,H as V,Ka as ot,U as L,V as g,W as D,Z as X,aa as P,c as I,g as U,ga as tt,i as J,l as Z,ma as B,na as _,oa as et,pa as R,q as i,s as d,sa as F,v as x,w as m,wa as st,y as t}from"./chunk-LYZOXEFX.js";var xt=28e3,N=class{list={pupils:"",order:null,first_names:!0};#t=null;#e="";#s;#n;constructor(e,o){this.#n=e,this.#s=F(B(o),n=>{n.type==="error"?this.#e=n.message:this.#t=n,e()})}#o(e){Object.assign(this.list,e);let o=new Blob([JSON.stringify(this.list)]).size>xt;this.#e=o?t("That is too much to read. Copy only the columns with the names."):"",o?[this.list.pupils,this.#t]=["",null]:this.#s({type:"pupil_list",...this.list}),this.#n()}async#r(e){let[o,n]=[e.dataTransfer?.files[0],L(e)];if(!o)return;e.preventDefault();let{text:r,problem:a}=await ct(o);if(r!==void 0)return this.#o({pupils:n.value=r,order:null});this.#e=a??"",this.#n()}#i({names:e,left_out:o,order:n,most:r}){let a=[["first_last",t("First name, surname")],["last_first",t("Surname, first name")],["side_by_side",t("Different pupils")]],l=k("{n} pupil","{n} pupils",e.length),c=t("A class holds {most} pupils, and that would make {count}.",{most:r,count:e.length}),u=n?g(t("The cells of one line are"),a,n,f=>this.#o({order:f})):d,p=o.length?i`<p class="soft">${t("Left out: {lines}",{lines:o.join(" · ")})}</p>`:d;return i`${u}
      <p role="status" class=${e.length>r?"problem":""}>
        <b>${e.length>r?c:l}</b>
      </p>
      <ul class="name-chips" translate="no" tabindex="0" aria-label=${l}>
        ${e.map(f=>i`<li><bdi>${f}</bdi></li>`)}
      </ul>
      ${p}`}draw(){let e=D(t("Keep first names only (suggested)"),this.list.first_names,o=>this.#o({first_names:o}));return i`<label>
        ${t("Its pupils: paste the register, or type one name a line")}
        <textarea
          id="pupil-list"
          rows="5"
          required
          spellcheck="false"
          @input=${o=>this.#o({pupils:L(o).value})}
          @drop=${o=>this.#r(o)}
        ></textarea>
      </label>
      ${e} ${this.#e?i`<p class="problem" role="alert">${this.#e}</p>`:d}
      ${this.#t&&this.list.pupils?this.#i(this.#t):d}`}};var Y=()=>({support:t("Support"),core:t("Core"),stretch:t("Stretch")}),S=s=>s?i`<p class="problem" role="alert">${s}</p>`:d;function mt(s,e,{problem:o,hasNewCard:n}={}){let r=s.view.pupils.find($=>$.id===e);if(!r)return T();let a=async $=>{let G=await s.change({type:"edit_pupil",pupil:e,...$});mt(s,e,G.type==="error"?{problem:G.message}:{hasNewCard:$.new_card})},l=$=>{$.preventDefault(),a({name:x("pupil-name").value})},c=()=>v(t("Delete this pupil"),t("{name}, their card and all their play are deleted. This cannot be undone.",{name:r.name}),()=>s.changeOrSay({type:"delete_pupil",pupil:e}),{whose:r}),u=()=>v(t("Replace a lost card"),t("The old card stops working, and {name} is signed out everywhere. Their progress stays.",{name:r.name}),()=>a({new_card:!0}),{whose:r}),{is_owner:p}=s.view,f=i`<button type="button" @click=${c}>
    ${m("bin")}${t("Delete this pupil")}
  </button>`,b=Object.entries(Y());b.push(["suggested",t("As suggested")]);let h=g(t("Group"),b,r.is_group_chosen?r.group:"suggested",$=>a({group:$})),w=(p?s.view.others:[]).map($=>[$.id,$.name]);y(r.name,i`<form class="row ends" @submit=${l}>
        <label class="grow">${t("Name")}<input id="pupil-name" maxlength="40" value=${r.name} /></label>
        <button>${t("Rename")}</button>
      </form>
      ${S(o)} ${s.showsGroups?h:d}
      <div class="more">
        <a class="button" target="_blank" href=${s.paper("parents",{pupil:e})}
          >${m("chart")}${t("Page for parents")}</a
        >
        <a
          class="button ${n?"primary":""}"
          target="_blank"
          href=${s.paper("cards",{pupil:e})}
        >
          ${m("print")}${t("Print the card")}
        </a>
        <button type="button" @click=${u}>${m("key")}${t("Replace a lost card")}</button>
        ${p?f:d}
      </div>
      <p role="status" ?hidden=${!n}>${t("The old card no longer works. Print the new one.")}</p>
      ${w.length?g(t("Move to"),w,"",$=>a({move_to:$})):d}`)}function Tt(s){let e=new AbortController,o=new N(()=>e.signal.aborted||a(),e.signal),n=!1,r=async l=>{if(l.preventDefault(),n)return;n=!0;let c=await s.change({type:"add_pupils",...o.list});n=!1,c.type==="error"?a(c.message):T()};function a(l){y(t("Add pupils"),i`<form class="stack" @submit=${r}>
        ${o.draw()}${S(l)}<button class="primary">${t("Add pupils")}</button>
      </form>`)}a(),V(()=>e.abort())}function dt(s){let e=({id:n,name:r,face:a,group:l})=>i`<li>
      <button type="button" @click=${()=>mt(s,n)}>
        ${A(a)}<bdi translate="no">${r}</bdi>
        ${s.showsGroups?i`<small>${Y()[l]}</small>`:d}
      </button>
    </li>`,o=n=>{s.showsGroups=n,s.draw()};return i`<div class="row">
      <a class="button primary" target="_blank" href=${s.paper("cards")}
        >${m("print")}${t("Sign-in cards")}</a
      >
      <button type="button" @click=${()=>Tt(s)}>${m("plus")}${t("Add pupils")}</button>
      ${D(t("Show groups (not on a projector)"),s.showsGroups,o)}
    </div>
    <ul class="pupils">
      ${s.view.pupils.map(e)}
    </ul>`}var Dt=[5,10,20,30],Ot=()=>({kind:"lesson",lesson:"3x8",setup:I,lists:[],chosen:null,count:10,byGroup:!0,hands:"",title:"",due:"",problem:"",isSending:!1});function ht({kind:s,lesson:e,count:o,setup:n,hands:r,lists:a}){if(s==="lesson")return t("Lesson: {name}",{name:P(e)});let l=k("{n} hand","{n} hands",s==="list"?r.split("_").length:o);return s==="list"?a.find(c=>c.hands===r)?.name??l:n.dealing.trick?`${l} · ${P(n.dealing.trick)}`:l}function Pt({kind:s,lesson:e,count:o,setup:n,byGroup:r,hands:a,lists:l},c){if(s==="lesson"){let h=Object.keys(it());return g(t("Lesson"),h.map(w=>[w,P(w)]),e,w=>c({lesson:w}))}let p=i`<button type="button" @click=${()=>st(n,"work-setup",h=>c({setup:h,byGroup:r&&h.dealing.level==="auto"}),{levels:s==="hands"})}>
    ${m("sliders")}${tt(n)}
  </button>`,f=a?k("{n} hand","{n} hands",a.split("_").length):t("Your own hands");if(s==="list")return i`${l.length?g(t("Your lists"),l.map(h=>[h.hands,h.name]),a,h=>c({hands:h})):d}
      <div class="row">
        <button
          type="button"
          @click=${()=>pt(a,n,h=>c({hands:h}))}
        >
          ${m("list")}${f}
        </button>
        ${p}
      </div>`;let b=h=>c({byGroup:h,setup:{...n,dealing:{...n.dealing,level:"auto"}}});return i`${g(t("Hands"),Dt.map(h=>[h,h]),o,h=>c({count:h}))}
    <div class="row">${p}${D(t("Each group at its own level"),r,b)}</div>`}function At({view:{pupils:s}},{chosen:e},o){let n=D(t("For the whole class"),!e,u=>o({chosen:u?null:new Set}));if(!e)return n;let r=u=>{e.delete(u)||e.add(u),o({})},a=Object.entries(Y()),l=u=>o({chosen:new Set(s.filter(p=>p.group===u).map(({id:p})=>p))}),c=s.map(({id:u,name:p})=>i`<button type="button" aria-pressed=${e.has(u)} @click=${()=>r(u)}>
        <bdi translate="no">${p}</bdi>
      </button>`);return i`${n}${g(t("Choose a group, or tap names"),a,null,l)}
    <div class="choices shelf">${c}</div>`}async function ft(s){let e=Ot(),o=await O({type:"lists"},s.signal),n=l=>a(Object.assign(e,{problem:""},l));async function r(l){l.preventDefault();let{kind:c,lesson:u,hands:p,count:f,setup:b,byGroup:h,chosen:w,title:$,due:G}=e;if(c==="list"&&!p)return n({problem:t("Choose a list first.")});if(w?.size===0)return n({problem:t("Choose at least one pupil.")});if(e.isSending)return;e.isSending=!0;let St={lesson:c==="lesson"?u:null,hands:c==="list"?p:"",count:f,setup:b,by_group:c==="hands"&&h},q=await s.change({type:"assign",title:$.trim()||ht(e),task:St,due:G||null,pupils:w&&[...w]});if(q.type==="error")return n({problem:q.message,isSending:!1});T(),s.show("work")}function a(l){let c=[["lesson",t("A lesson")],["hands",t("Some hands")],["list",t("Your own list")]],u=f=>b=>e[f]=L(b).value,p=t("Pupils can do this at home only if they can reach this server from home. A laptop in the classroom cannot be reached.");y(t("Set work"),i`<form class="stack" @submit=${r}>
        ${g(t("What"),c,l.kind,f=>n({kind:f}))} ${Pt(l,n)}
        ${At(s,l,n)}
        <div class="row ends">
          <label class="grow">
            ${t("Title")}<input
              maxlength="60"
              .value=${l.title}
              placeholder=${ht(l)}
              @input=${u("title")}
            />
          </label>
          <label>
            ${t("Due, if you like")}<input
              type="date"
              min=${s.view.today}
              max="2199-12-31"
              .value=${l.due}
              @input=${u("due")}
            />
          </label>
        </div>
        <p class="soft">${p}</p>
        ${S(l.problem)}
        <button class="primary large">${t("Set this work")}</button>
      </form>`)}n({lists:o.type==="lists"?o.lists:[]})}function Nt(s,{shares:e},o){let n=new Map(e.map(l=>[l.pupil,l])),r=[["stuck",t("Stuck")],["not_begun",t("Not begun")],["working",t("Working")],["finished",t("Finished")]],a=({status:l,done:c,solved:u,is_late:p})=>[l==="finished"?t("{n} solved",{n:u}):c?`${c}/${o}`:"",p?t("Late"):""].filter(Boolean).join(" · ");return r.map(([l,c])=>{let u=s.view.pupils.flatMap(({id:p,name:f,face:b})=>{let h=n.get(p);return h?.status===l?[i`<li>${A(b)}<bdi translate="no">${f}</bdi><small>${a(h)}</small></li>`]:[]});return i`<section data-status-of=${l}>
      <h3>${c} · ${u.length}</h3>
      <ul>
        ${u}
      </ul>
    </section>`})}function Ct({hands:s,mistakes:e,rules:o}){if(!s.length)return d;let n=({cards:a,mistake:l,pupils:c})=>i`<li>
      ${X(a)}<b class="grow" translate="no">${Q(l??"")}</b
      >${k("{n} pupil","{n} pupils",c)}
    </li>`,r=(a,l)=>{let c=[...new Set(l.map(({cards:u})=>`${u}`))].join("_");return i`<section class="stack">
      <h3>${a}</h3>
      <ul class="rows">
        ${l.map(n)}
      </ul>
      <a class="button" href=${U("/projector",{...I,rules:o},{hands:c})}>
        ${m("screen")}${t("Put these on the projector")}
      </a>
    </section>`};return i`<div class="columns">
    ${r(t("The hardest hands"),s)}${e.length?r(t("Wrong answers"),e):d}
  </div>`}function Lt(s,{id:e,title:o,set_on:n,due:r,total:a,finished:l,pupils:c}){let u=s.assignment===e,p=u&&s.reply?.report?.id===e?s.reply.report:null,f=()=>{s.assignment=u?null:e,s.draw(),s.refresh()},b=()=>v(t("Delete this work"),t("Pupils no longer see it. The hands that they played stay in their record."),()=>s.changeOrSay({type:"delete_assignment",assignment:e})),h=[j(n),...ot({due:r,is_late:!1})],w=p&&i`<div class="stack report">
      <div class="who-is-where">${Nt(s,p,a)}</div>
      ${Ct(p)}
      <div class="row">
        <button type="button" @click=${b}>${m("bin")}${t("Delete this work")}</button>
      </div>
    </div>`;return i`<li>
    <span class="grow"
      ><b><bdi>${o}</bdi></b
      ><small>${h.join(" · ")}</small></span
    >
    <button type="button" aria-expanded=${u} @click=${f}>
      ${t("{n} of {total} finished",{n:l,total:c})}${m(u?"close":"list")}
    </button>
    ${w??d}
  </li>`}function $t(s){let{assignments:e}=s.view;return e.length?i`<ul class="rows">
    ${e.map(o=>Lt(s,o))}
  </ul>`:i`<p class="soft">${t("No work has been set yet.")}</p>`}var Rt=3;async function K(s){let e=await s.change({type:"replace_cards"});if(T(),e.type==="error")return y(t("Replace all the cards"),S(e.message));let o=s.view.pupils.slice(0,Rt).map(({face:n})=>n);y(t("New cards"),i`<div class="stage new-cards">
      ${E(o,"key")}
      <p role="status">${t("The old cards no longer work. Print the new ones.")}</p>
      <a class="button primary large go" target="_blank" href=${s.paper("cards")}>
        ${m("print")}${t("Print the cards")}
      </a>
    </div>`)}function bt(s){let e=t("Every pupil of {name} is signed out, and needs a new card. Their progress stays.",{name:s.view.name});v(t("Replace all the cards"),e,()=>K(s))}async function Gt(s){let e=await s.change({type:"invite_colleague"});if(e.type==="error")return C(s,e.message);let o=t("The first person to accept this link can see and run this class. It lasts a week. Keep it from pupils.");rt(t("Share with a colleague"),`/classes?invitation=${e.invitation}`,o)}function It({id:s,view:e}){let o=t("{name} is deleted, with its pupils, all their play, its work and its games. This cannot be undone.",{name:e.name});v(t("Delete the class"),o,async()=>{let n=await O({type:"delete_class",class:s});if(n.type==="error")return y(e.name,S(n.message));n.type==="classes"&&!n.classes.length&&delete document.body.dataset.teacher,M("/classes","replace")})}function jt(s,e){let o=t("{name} will no longer see this class, but could still sign in with a pupil's card. New cards stop that. You will need to print them.",{name:e.name}),n=r=>async()=>{let a=await s.change({type:"remove_colleague",teacher:e.id});a.type==="error"?C(s,a.message):r(s)};v(t("Take access back"),o,n(C),{whose:e,further:{label:t("Take it back and replace all the cards"),run:n(K)}})}function C(s,e){let{name:o,colleagues:n,is_owner:r}=s.view,a=async p=>{p.preventDefault();let f=await s.change({type:"rename_class",name:x("class-name").value});C(s,f.type==="error"?f.message:void 0)},l=p=>{let f=()=>jt(s,p);return i`<li>
      ${A(p.face)}<bdi class="grow" translate="no">${p.name}</bdi>
      ${r?i`<button type="button" @click=${f}>${t("Take access back")}</button>`:d}
    </li>`},c=i`<button type="button" @click=${()=>Gt(s)}>
      ${m("link")}${t("Share with a colleague")}
    </button>
    <button type="button" @click=${()=>bt(s)}>
      ${m("key")}${t("Replace all the cards")}
    </button>
    <button type="button" @click=${()=>It(s)}>
      ${m("bin")}${t("Delete the class")}
    </button>`,u=i`<h3>${t("Its other teachers")}</h3>
    <ul class="rows">
      ${n.map(l)}
    </ul>`;y(o,i`<form class="row ends" @submit=${a}>
        <label class="grow">${t("Its name")}<input id="class-name" maxlength="40" value=${o} /></label>
        <button>${t("Rename")}</button>
      </form>
      ${S(e)}
      <div class="more">
        <a class="button" target="_blank" href=${s.paper("parents")}
          >${m("print")}${t("Pages for parents")}</a
        >
        <a class="button" download href="/classes/${s.id}.xlsx"
          >${m("download")}${t("Download spreadsheet")}</a
        >
        ${r?c:d}
      </div>
      ${n.length?u:d}`)}function wt(s,e,o,n=0){let r=n?i`<br /><small>${t("{n} shared",{n})}</small>`:d;return i`<td><b>${s}</b><small>/${e}</small>${r}<i .style=${`--share: ${o}`}></i></td>`}var yt=s=>i`<td><span aria-hidden="true">–</span><span class="unseen">${s}</span></td>`;function gt(s,e,o,n){let r=a=>i`<tr>
      <th scope="row">
        <a target="_blank" href=${s.paper("parents",{pupil:a.id})}
          ><bdi translate="no">${a.name}</bdi></a
        >
      </th>
      ${o(a)}
    </tr>`;return i`<p class="soft">${n}</p>
    <div class="record" role="group" tabindex="0" aria-label=${n}>
      <table>
        <thead>
          <tr>
            <td></td>
            ${e.map(a=>i`<th scope="col">${a}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${s.view.pupils.map(r)}
        </tbody>
      </table>
    </div>
    <div class="row">
      <a class="button" target="_blank" href=${s.paper("parents")}
        >${m("print")}${t("Pages for parents")}</a
      >
      <a class="button" download href="/classes/${s.id}.xlsx"
        >${m("download")}${t("Download spreadsheet")}</a
      >
    </div>`}function kt(s){let{weeks:e,pupils:o}=s.view,n=Math.max(1,...o.flatMap(a=>a.weeks.map(l=>l?.[0]??0))),r=t("No play");return gt(s,e.map(j).reverse(),a=>a.weeks.map((l,c)=>l?wt(...l,l[0]/n,a.shared[c]):yt(r)).reverse(),t("Hands solved, of those played, in the week from each Monday. A dash is a week with no play."))}function vt(s){let e=t("Not tried yet");return gt(s,J.map(P),({tricks:o})=>o.map(({unaided:n,tried:r})=>r?wt(n,r,n/10):yt(e)),t("Solved on their own, of the last ten tries at each trick. A dash is a trick not yet tried."))}var Bt=15e3,z=class{reply=null;assignment=null;showsGroups=!1;#t;#e=[];#s;constructor(e,o){let n=new URLSearchParams(location.search);this.id=e,this.signal=o,this.#t=n.get("tab")??"pupils",this.network=new nt(()=>this.draw()),this.#s=F(B(o),this.#n.bind(this)),this.refresh(),this.network.ask("GET");let r=setInterval(()=>document.hidden||this.#e.length||this.refresh(),Bt);o.addEventListener("abort",()=>clearInterval(r)),n.has("first")&&H(e)}get view(){return this.reply?.class}refresh(){this.#s({type:"class",class:this.id,assignment:this.assignment})}change(e){return this.#s({...e,class:this.id}),new Promise(o=>this.#e.push(o))}async changeOrSay(e){let o=await this.change(e);o.type==="error"&&y(this.view.name,i`<p class="problem">${o.message}</p>`)}#n(e,o){let n=Z(o)?this.#e.shift():void 0;e.type==="class"&&(this.reply=e),e.type==="error"&&!n?_(R(e.message)):this.draw(),n?.(e)}paper(e,o={}){let{url:n}=this.network;return`/classes/${this.id}/${e}?${new URLSearchParams({...o,...n&&{url:n}})}`}#o(){let{games:e}=this.view,o=n=>this.changeOrSay({type:"delete_game",game:n});return e.length?ut(e,o):i`<p class="soft">${t("No games yet.")}</p>`}draw(){if(!this.reply||this.signal.aborted)return;let e={pupils:[t("Pupils"),()=>dt(this)],work:[t("Work"),()=>$t(this)],weeks:[t("Weeks"),()=>kt(this)],tricks:[t("Tricks"),()=>vt(this)],games:[t("Games"),()=>this.#o()]},o=Object.hasOwn(e,this.#t)?this.#t:"pupils",n=Object.entries(e).map(([a,[l]])=>i`<button type="button" aria-pressed=${a===o} @click=${()=>this.show(a)}>
          ${l}
        </button>`);W(`/classes?id=${this.id}${o==="pupils"?"":`&tab=${o}`}`);let r=this.network.known&&!this.network.url&&o==="pupils";_(i`<div class="stack class-page">
        <div class="row">
          <a class="button round" href="/classes" aria-label=${t("Your classes")}>${m("previous")}</a>
          <h2 class="grow title"><bdi translate="no">${this.view.name}</bdi></h2>
          <div class="row">
            <a class="button primary" href="/class?class=${this.id}">${m("people")}${t("Live room")}</a>
            <button type="button" @click=${()=>ft(this)}>
              ${m("pencil")}${t("Set work")}
            </button>
            <button type="button" @click=${()=>C(this)}>${m("more")}${t("More")}</button>
          </div>
        </div>
        <section class="panel stack">
          <div class="choices tabs">${n}</div>
          ${e[o][1]()}
        </section>
        ${r?i`<section class="panel stack closed">${this.network.offer()}</section>`:d}
      </div>`)}show(e){this.#t=e,this.draw()}};async function ks(s){let e=new URLSearchParams(location.search),[o,n]=[e.get("id"),e.get("invitation")];if(_(et()),o)return void new z(o,s);if(n)return Ft(n,s);let r=await O({type:"classes"},s);r.type==="classes"?Wt(r,s):r.type==="error"&&_(R(r.message))}async function _t(s,e){let o=await O(s,e);if(o.type!=="class")return o.type==="error"?o.message:"";let n=!("teacher"in document.body.dataset);return document.body.dataset.teacher="",M(`/classes?id=${o.class.id}${n?"&first=1":""}`),""}function Ft(s,e){W("/classes");let o=async()=>{let r=await _t({type:"accept_invitation",invitation:s},e);r&&_(R(r))},n=t("A colleague is sharing a class with you. It will belong to the player {name} on this device.",{name:document.body.dataset.name??""});_(i`<section class="panel stack hero narrow">
      <p>${n}</p>
      <button type="button" class="primary large" @click=${o}>${t("Open the class")}</button>
    </section>`)}function Mt({id:s,name:e,pupils:o,faces:n,days_left:r}){let a=r===null?"":k("Deleted in {n} day unless it is used","Deleted in {n} days unless it is used",r);return i`<a class="tile" href="/classes?id=${s}">
    ${E(n)}
    <span class="words">
      <b><bdi translate="no">${e}</bdi></b
      ><span>${k("{n} pupil","{n} pupils",o)}</span>
      <strong>${a}</strong>
    </span>
  </a>`}function Wt({classes:s,kept_days:e},o){let[n,r,a]=[!s.length,!1,""],l=new N(p,o);async function c(f){if(f.preventDefault(),r)return;r=!0;let b=Intl.DateTimeFormat().resolvedOptions().timeZone;a=await _t({type:"new_class",name:x("class-name").value,time_zone:b,...l.list},o),r=!1,a&&p()}function u(){return i`<form class="panel stack new-class" @submit=${c}>
      <h2>${t("New class")}</h2>
      <label
        >${t("Its name")}<input id="class-name" required maxlength="40" placeholder="5A" autocomplete="off"
      /></label>
      ${l.draw()} ${a?i`<p class="problem" role="alert">${a}</p>`:d}
      <button class="primary large">${t("Make the class")}</button>
      <p class="soft">
        ${t("It stays on this server, until you delete it or {days} days after its last use.",{days:e})}
        <a href="/me?teacher">${t("Had classes before? Sign in with your key.")}</a>
      </p>
    </form>`}function p(){if(o.aborted)return;let f=()=>{n=!0,p(),x("class-name").focus()},b=document.body.dataset.profile??"",h=()=>at(()=>lt({type:"remove_profile",profile:b},"/")),w=n?d:i`<button type="button" @click=${f}>${m("plus")}${t("New class")}</button>`,$=i`<h2 class="title">${t("Your classes")}</h2>
      <div class="tiles class-tiles">${s.map(Mt)}</div>
      <div class="row">
        ${w}
        <button type="button" @click=${()=>H(s[0].id)}>
          ${m("key")}${t("Your key")}
        </button>
        <button type="button" @click=${h}>${m("door")}${t("Sign out of this device")}</button>
      </div>`;_(i`<section class="stage classes">
        ${s.length?$:d}${n?u():d}
      </section>`)}p()}export{ks as open};
