import{b as E,c as lt,e as ct}from"./chunk-EZDSR5SS.js";import{b as mt,c as dt}from"./chunk-NATCTCMX.js";import"./chunk-WJFJPQX6.js";import{b as v}from"./chunk-JRUBXHTF.js";import{a as pt,b as ut}from"./chunk-P4EDWV4G.js";import{a as at}from"./chunk-IE2RVHZK.js";import{a as it}from"./chunk-3XN2EIPW.js";import{b as rt}from"./chunk-2P6QOGLD.js";import"./chunk-FCZ4FGU7.js";import{b as H}from"./chunk-RINAEOCF.js";import{a as N}from"./chunk-5DHSQKXN.js";import{B as k,C as V,F as j,Fa as M,G as y,Ga as W,H as D,Ha as P,I as X,La as nt,V as R,W as g,X as O,_ as tt,ba as A,c as I,g as J,ha as et,i as Z,l as Q,oa as B,pa as _,q as a,qa as st,ra as G,s as d,ua as F,v as T,x as u,ya as ot,z as t}from"./chunk-XD7IIZB5.js";var Tt=28e3,C=class{list={pupils:"",order:null,first_names:!0};#t=null;#e="";#s;#n;constructor(e,o){this.#n=e,this.#s=F(B(o),n=>{n.type==="error"?this.#e=n.message:this.#t=n,e()})}#o(e){Object.assign(this.list,e);let o=new Blob([JSON.stringify(this.list)]).size>Tt;this.#e=o?t("That is too much to read. Copy only the columns with the names."):"",o?[this.list.pupils,this.#t]=["",null]:this.#s({type:"pupil_list",...this.list}),this.#n()}async#r(e){let[o,n]=[e.dataTransfer?.files[0],R(e)];if(!o)return;e.preventDefault();let{text:r,problem:i}=await pt(o);if(r!==void 0)return this.#o({pupils:n.value=r,order:null});this.#e=i??"",this.#n()}#i({names:e,left_out:o,order:n,most:r}){let i=[["first_last",t("First name, surname")],["last_first",t("Surname, first name")],["side_by_side",t("Different pupils")]],l=k("{n} pupil","{n} pupils",e.length),c=t("A class holds {most} pupils, and that would make {count}.",{most:r,count:e.length}),m=n?g(t("The cells of one line are"),i,n,h=>this.#o({order:h})):d,p=o.length?a`<p class="soft">${t("Left out: {lines}",{lines:o.join(" · ")})}</p>`:d;return a`${m}
      <p role="status" class=${e.length>r?"problem":""}>
        <b>${e.length>r?c:l}</b>
      </p>
      <ul class="name-chips" translate="no" tabindex="0" aria-label=${l}>
        ${e.map(h=>a`<li><bdi>${h}</bdi></li>`)}
      </ul>
      ${p}`}draw(){let e=O(t("Keep first names only (suggested)"),this.list.first_names,o=>this.#o({first_names:o}));return a`<label>
        ${t("Its pupils: paste the register, or type one name a line")}
        <textarea
          id="pupil-list"
          rows="5"
          required
          spellcheck="false"
          @input=${o=>this.#o({pupils:R(o).value})}
          @drop=${o=>this.#r(o)}
        ></textarea>
      </label>
      ${e} ${this.#e?a`<p class="problem" role="alert">${this.#e}</p>`:d}
      ${this.#t&&this.list.pupils?this.#i(this.#t):d}`}};var Y=()=>({support:t("Support"),core:t("Core"),stretch:t("Stretch")}),S=s=>s?a`<p class="problem" role="alert">${s}</p>`:d;function ht(s,e,{problem:o,hasNewCard:n}={}){let r=s.view.pupils.find($=>$.id===e);if(!r)return D();let i=async $=>{let x=await s.change({type:"edit_pupil",pupil:e,...$});ht(s,e,x.type==="error"?{problem:x.message}:{hasNewCard:$.new_card})},l=$=>{$.preventDefault(),i({name:T("pupil-name").value})},c=()=>v(t("Delete this pupil"),t("{name}, their card and all their play are deleted. This cannot be undone.",{name:r.name}),()=>s.changeOrSay({type:"delete_pupil",pupil:e}),{whose:r}),m=()=>v(t("Replace a lost card"),t("The old card stops working, and {name} is signed out everywhere. Their progress stays.",{name:r.name}),()=>i({new_card:!0}),{whose:r}),{is_owner:p}=s.view,h=a`<button type="button" @click=${c}>
    ${u("bin")}${t("Delete this pupil")}
  </button>`,b=Object.entries(Y());b.push(["suggested",t("As suggested")]);let f=g(t("Group"),b,r.is_group_chosen?r.group:"suggested",$=>i({group:$})),w=(p?s.view.others:[]).map($=>[$.id,$.name]);y(r.name,a`<form class="row ends" @submit=${l}>
        <label class="grow">${t("Name")}<input id="pupil-name" maxlength="40" value=${r.name} /></label>
        <button>${t("Rename")}</button>
      </form>
      ${S(o)} ${s.showsGroups?f:d}
      <div class="more">
        <a class="button" target="_blank" href=${s.paper("parents",{pupil:e})}
          >${u("chart")}${t("Page for parents")}</a
        >
        <a
          class="button ${n?"primary":""}"
          target="_blank"
          href=${s.paper("cards",{pupil:e})}
        >
          ${u("print")}${t("Print the card")}
        </a>
        <button type="button" @click=${m}>${u("key")}${t("Replace a lost card")}</button>
        ${p?h:d}
      </div>
      <p role="status" ?hidden=${!n}>${t("The old card no longer works. Print the new one.")}</p>
      ${w.length?g(t("Move to"),w,"",$=>i({move_to:$})):d}`)}function Dt(s){let e=new AbortController,o=new C(()=>e.signal.aborted||i(),e.signal),n=!1,r=async l=>{if(l.preventDefault(),n)return;n=!0;let c=await s.change({type:"add_pupils",...o.list});n=!1,c.type==="error"?i(c.message):D()};function i(l){y(t("Add pupils"),a`<form class="stack" @submit=${r}>
        ${o.draw()}${S(l)}<button class="primary">${t("Add pupils")}</button>
      </form>`)}i(),X(()=>e.abort())}function ft(s){let e=({id:n,name:r,face:i,group:l})=>a`<li>
      <button type="button" @click=${()=>ht(s,n)}>
        ${N(i)}<bdi translate="no">${r}</bdi>
        ${s.showsGroups?a`<small>${Y()[l]}</small>`:d}
      </button>
    </li>`,o=n=>{s.showsGroups=n,s.draw()};return a`<div class="row">
      <a class="button primary" target="_blank" href=${s.paper("cards")}
        >${u("print")}${t("Sign-in cards")}</a
      >
      <button type="button" @click=${()=>Dt(s)}>${u("plus")}${t("Add pupils")}</button>
      ${O(t("Show groups (not on a projector)"),s.showsGroups,o)}
    </div>
    <ul class="pupils">
      ${s.view.pupils.map(e)}
    </ul>`}var Ot=[5,10,20,30],Pt=()=>({kind:"lesson",lesson:"3x8",setup:I,lists:[],chosen:null,count:10,byGroup:!0,hands:"",title:"",due:"",problem:"",isSending:!1});function $t({kind:s,lesson:e,count:o,setup:n,hands:r,lists:i}){if(s==="lesson")return t("Lesson: {name}",{name:A(e)});let l=k("{n} hand","{n} hands",s==="list"?r.split("_").length:o);return s==="list"?i.find(c=>c.hands===r)?.name??l:n.dealing.trick?`${l} · ${A(n.dealing.trick)}`:l}function At({kind:s,lesson:e,count:o,setup:n,byGroup:r,hands:i,lists:l},c){if(s==="lesson"){let f=Object.keys(at());return g(t("Lesson"),f.map(w=>[w,A(w)]),e,w=>c({lesson:w}))}let p=a`<button type="button" @click=${()=>ot(n,"work-setup",f=>c({setup:f,byGroup:r&&f.dealing.level==="auto"}),{levels:s==="hands"})}>
    ${u("sliders")}${et(n)}
  </button>`,h=i?k("{n} hand","{n} hands",i.split("_").length):t("Your own hands");if(s==="list")return a`${l.length?g(t("Your lists"),l.map(f=>[f.hands,f.name]),i,f=>c({hands:f})):d}
      <div class="row">
        <button
          type="button"
          @click=${()=>ut(i,n,f=>c({hands:f}))}
        >
          ${u("list")}${h}
        </button>
        ${p}
      </div>`;let b=f=>c({byGroup:f,setup:{...n,dealing:{...n.dealing,level:"auto"}}});return a`${g(t("Hands"),Ot.map(f=>[f,f]),o,f=>c({count:f}))}
    <div class="row">${p}${O(t("Each group at its own level"),r,b)}</div>`}function Nt({view:{pupils:s}},{chosen:e},o){let n=O(t("For the whole class"),!e,m=>o({chosen:m?null:new Set}));if(!e)return n;let r=m=>{e.delete(m)||e.add(m),o({})},i=Object.entries(Y()),l=m=>o({chosen:new Set(s.filter(p=>p.group===m).map(({id:p})=>p))}),c=s.map(({id:m,name:p})=>a`<button type="button" aria-pressed=${e.has(m)} @click=${()=>r(m)}>
        <bdi translate="no">${p}</bdi>
      </button>`);return a`${n}${g(t("Choose a group, or tap names"),i,null,l)}
    <div class="choices shelf">${c}</div>`}async function bt(s){let e=Pt(),o=await P({type:"lists"},s.signal),n=l=>i(Object.assign(e,{problem:""},l));async function r(l){l.preventDefault();let{kind:c,lesson:m,hands:p,count:h,setup:b,byGroup:f,chosen:w,title:$,due:x}=e;if(c==="list"&&!p)return n({problem:t("Choose a list first.")});if(w?.size===0)return n({problem:t("Choose at least one pupil.")});if(e.isSending)return;e.isSending=!0;let K={lesson:c==="lesson"?m:null,hands:c==="list"?p:"",count:h,setup:b,by_group:c==="hands"&&f},U=await s.change({type:"assign",title:$.trim()||$t(e),task:K,due:x||null,pupils:w&&[...w]});if(U.type==="error")return n({problem:U.message,isSending:!1});D(),s.show("work")}function i(l){let c=[["lesson",t("A lesson")],["hands",t("Some hands")],["list",t("Your own list")]],m=h=>b=>e[h]=R(b).value,p=t("Pupils can do this at home only if they can reach this server from home. A laptop in the classroom cannot be reached.");y(t("Set work"),a`<form class="stack" @submit=${r}>
        ${g(t("What"),c,l.kind,h=>n({kind:h}))} ${At(l,n)}
        ${Nt(s,l,n)}
        <div class="row ends">
          <label class="grow">
            ${t("Title")}<input
              maxlength="60"
              .value=${l.title}
              placeholder=${$t(l)}
              @input=${m("title")}
            />
          </label>
          <label>
            ${t("Due, if you like")}<input
              type="date"
              min=${s.view.today}
              max="2199-12-31"
              .value=${l.due}
              @input=${m("due")}
            />
          </label>
        </div>
        <p class="soft">${p}</p>
        ${S(l.problem)}
        <button class="primary large">${t("Set this work")}</button>
      </form>`)}n({lists:o.type==="lists"?o.lists:[]})}function Ct(s,{shares:e},o){let n=new Map(e.map(l=>[l.pupil,l])),r=[["stuck",t("Stuck")],["not_begun",t("Not begun")],["working",t("Working")],["finished",t("Finished")]],i=({status:l,done:c,solved:m,is_late:p})=>[l==="finished"?t("{n} solved",{n:m}):c?`${c}/${o}`:"",p?t("Late"):""].filter(Boolean).join(" · ");return r.map(([l,c])=>{let m=s.view.pupils.flatMap(({id:p,name:h,face:b})=>{let f=n.get(p);return f?.status===l?[a`<li>${N(b)}<bdi translate="no">${h}</bdi><small>${i(f)}</small></li>`]:[]});return a`<section data-status-of=${l}>
      <h3>${c} · ${m.length}</h3>
      <ul>
        ${m}
      </ul>
    </section>`})}function Lt({hands:s,mistakes:e,rules:o}){if(!s.length)return d;let n=({cards:i,mistake:l,pupils:c})=>a`<li>
      ${tt(i)}<b class="grow" translate="no">${V(l??"")}</b
      >${k("{n} pupil","{n} pupils",c)}
    </li>`,r=(i,l)=>{let c=[...new Set(l.map(({cards:m})=>`${m}`))].join("_");return a`<section class="stack">
      <h3>${i}</h3>
      <ul class="rows">
        ${l.map(n)}
      </ul>
      <a class="button" href=${J("/projector",{...I,rules:o},{hands:c})}>
        ${u("screen")}${t("Put these on the projector")}
      </a>
    </section>`};return a`<div class="columns">
    ${r(t("The hardest hands"),s)}${e.length?r(t("Wrong answers"),e):d}
  </div>`}function Rt(s,{id:e,title:o,set_on:n,due:r,task:i,total:l,finished:c,pupils:m}){let p=s.assignment===e,h=p&&s.reply?.report?.id===e?s.reply.report:null,b=()=>{s.assignment=p?null:e,s.draw(),s.refresh()},f=()=>v(t("Delete this work"),t("Pupils no longer see it. The hands that they played stay in their record."),()=>s.changeOrSay({type:"delete_assignment",assignment:e})),w=[j(n),...nt({due:r,is_late:!1})],$=a`<span class="grow"
    ><b><bdi>${o}</bdi></b
    ><small>${i?w.join(" · "):t("This work cannot be read, so pupils cannot do it.")}</small></span
  >`,x=a`<button type="button" @click=${f}>${u("bin")}${t("Delete this work")}</button>`;if(!i)return a`<li>${$}${x}</li>`;let K=h&&a`<div class="stack report">
      <div class="who-is-where">${Ct(s,h,l)}</div>
      ${Lt(h)}
      <div class="row">${x}</div>
    </div>`;return a`<li>
    ${$}
    <button type="button" aria-expanded=${p} @click=${b}>
      ${t("{n} of {total} finished",{n:c,total:m})}${u(p?"close":"list")}
    </button>
    ${K??d}
  </li>`}function wt(s){let{assignments:e}=s.view;return e.length?a`<ul class="rows">
    ${e.map(o=>Rt(s,o))}
  </ul>`:a`<p class="soft">${t("No work has been set yet.")}</p>`}var Gt=3;async function q(s){let e=await s.change({type:"replace_cards"});if(D(),e.type==="error")return y(t("Replace all the cards"),S(e.message));let o=s.view.pupils.slice(0,Gt).map(({face:n})=>n);y(t("New cards"),a`<div class="stage new-cards">
      ${H(o,"key")}
      <p role="status">${t("The old cards no longer work. Print the new ones.")}</p>
      <a class="button primary large go" target="_blank" href=${s.paper("cards")}>
        ${u("print")}${t("Print the cards")}
      </a>
    </div>`)}function yt(s){let e=t("Every pupil of {name} is signed out, and needs a new card. Their progress stays.",{name:s.view.name});v(t("Replace all the cards"),e,()=>q(s))}async function It(s){let e=await s.change({type:"invite_colleague"});if(e.type==="error")return L(s,e.message);let o=t("The first person to accept this link can see and run this class. It lasts a week. Keep it from pupils.");it(t("Share with a colleague"),`/classes?invitation=${e.invitation}`,o)}function jt({id:s,view:e}){let o=t("{name} is deleted, with its pupils, all their play, its work and its games. This cannot be undone.",{name:e.name});v(t("Delete the class"),o,async()=>{let n=await P({type:"delete_class",class:s});if(n.type==="error")return y(e.name,S(n.message));n.type==="classes"&&!n.classes.length&&delete document.body.dataset.teacher,M("/classes","replace")})}function Bt(s,e){let o=t("{name} will no longer see this class, but could still sign in with a pupil's card. New cards stop that. You will need to print them.",{name:e.name}),n=r=>async()=>{let i=await s.change({type:"remove_colleague",teacher:e.id});i.type==="error"?L(s,i.message):r(s)};v(t("Take access back"),o,n(L),{whose:e,further:{label:t("Take it back and replace all the cards"),run:n(q)}})}function L(s,e){let{name:o,colleagues:n,is_owner:r}=s.view,i=async p=>{p.preventDefault();let h=await s.change({type:"rename_class",name:T("class-name").value});L(s,h.type==="error"?h.message:void 0)},l=p=>{let h=()=>Bt(s,p);return a`<li>
      ${N(p.face)}<bdi class="grow" translate="no">${p.name}</bdi>
      ${r?a`<button type="button" @click=${h}>${t("Take access back")}</button>`:d}
    </li>`},c=a`<button type="button" @click=${()=>It(s)}>
      ${u("link")}${t("Share with a colleague")}
    </button>
    <button type="button" @click=${()=>yt(s)}>
      ${u("key")}${t("Replace all the cards")}
    </button>
    <button type="button" @click=${()=>jt(s)}>
      ${u("bin")}${t("Delete the class")}
    </button>`,m=a`<h3>${t("Its other teachers")}</h3>
    <ul class="rows">
      ${n.map(l)}
    </ul>`;y(o,a`<form class="row ends" @submit=${i}>
        <label class="grow">${t("Its name")}<input id="class-name" maxlength="40" value=${o} /></label>
        <button>${t("Rename")}</button>
      </form>
      ${S(e)}
      <div class="more">
        <a class="button" target="_blank" href=${s.paper("parents")}
          >${u("print")}${t("Pages for parents")}</a
        >
        <a class="button" download href="/classes/${s.id}.xlsx"
          >${u("download")}${t("Download spreadsheet")}</a
        >
        ${r?c:d}
      </div>
      ${n.length?m:d}`)}function gt(s,e,o,n=0){let r=n?a`<br /><small>${t("{n} shared",{n})}</small>`:d;return a`<td><b>${s}</b><small>/${e}</small>${r}<i .style=${`--share: ${o}`}></i></td>`}var kt=s=>a`<td><span aria-hidden="true">–</span><span class="unseen">${s}</span></td>`;function vt(s,e,o,n){let r=i=>a`<tr>
      <th scope="row">
        <a target="_blank" href=${s.paper("parents",{pupil:i.id})}
          ><bdi translate="no">${i.name}</bdi></a
        >
      </th>
      ${o(i)}
    </tr>`;return a`<p class="soft">${n}</p>
    <div class="record" role="group" tabindex="0" aria-label=${n}>
      <table>
        <thead>
          <tr>
            <td></td>
            ${e.map(i=>a`<th scope="col">${i}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${s.view.pupils.map(r)}
        </tbody>
      </table>
    </div>
    <div class="row">
      <a class="button" target="_blank" href=${s.paper("parents")}
        >${u("print")}${t("Pages for parents")}</a
      >
      <a class="button" download href="/classes/${s.id}.xlsx"
        >${u("download")}${t("Download spreadsheet")}</a
      >
    </div>`}function _t(s){let{weeks:e,pupils:o}=s.view,n=Math.max(1,...o.flatMap(i=>i.weeks.map(l=>l?.[0]??0))),r=t("No play");return vt(s,e.map(j).reverse(),i=>i.weeks.map((l,c)=>l?gt(...l,l[0]/n,i.shared[c]):kt(r)).reverse(),t("Hands solved, of those tried, in the week from each Monday. A dash is a week with no play."))}function St(s){let e=t("Not tried yet");return vt(s,Z.map(A),({tricks:o})=>o.map(({unaided:n,tried:r})=>r?gt(n,r,n/10):kt(e)),t("Solved on their own, of the last ten tries at each trick. A dash is a trick not yet tried."))}var Ft=15e3,z=class{reply=null;assignment=null;showsGroups=!1;#t;#e=[];#s;constructor(e,o){let n=new URLSearchParams(location.search);this.id=e,this.signal=o,this.#t=n.get("tab")??"pupils",this.network=new rt(()=>this.draw()),this.#s=F(B(o),this.#n.bind(this)),this.refresh(),this.network.ask("GET");let r=setInterval(()=>document.hidden||this.#e.length||this.refresh(),Ft);o.addEventListener("abort",()=>clearInterval(r)),n.has("first")&&E(e);let i=n.get("played");i&&mt(i,{changed:()=>this.refresh()})}get view(){return this.reply?.class}refresh(){this.#s({type:"class",class:this.id,assignment:this.assignment})}change(e){return this.#s({...e,class:this.id}),new Promise(o=>this.#e.push(o))}async changeOrSay(e){let o=await this.change(e);o.type==="error"&&y(this.view.name,a`<p class="problem">${o.message}</p>`)}#n(e,o){let n=Q(o)?this.#e.shift():void 0;e.type==="class"&&(this.reply=e),e.type==="error"&&!n?_(G(e.message)):this.draw(),n?.(e)}paper(e,o={}){let{url:n}=this.network;return`/classes/${this.id}/${e}?${new URLSearchParams({...o,...n&&{url:n}})}`}#o(){let{games:e}=this.view,o=r=>this.changeOrSay({type:"delete_game",game:r}),n=()=>this.refresh();return e.length?dt(e,{remove:o,refresh:n}):a`<p class="soft">${t("No games yet.")}</p>`}draw(){if(!this.reply||this.signal.aborted)return;let e={pupils:[t("Pupils"),()=>ft(this)],work:[t("Work"),()=>wt(this)],weeks:[t("Weeks"),()=>_t(this)],tricks:[t("Tricks"),()=>St(this)],games:[t("Games"),()=>this.#o()]},o=Object.hasOwn(e,this.#t)?this.#t:"pupils",n=Object.entries(e).map(([i,[l]])=>a`<button type="button" aria-pressed=${i===o} @click=${()=>this.show(i)}>
          ${l}
        </button>`);W(`/classes?id=${this.id}${o==="pupils"?"":`&tab=${o}`}`);let r=this.network.known&&!this.network.url&&o==="pupils";_(a`<div class="stack class-page">
        <div class="row">
          <a class="button round" href="/classes" aria-label=${t("Your classes")}>${u("previous")}</a>
          <h2 class="grow title"><bdi translate="no">${this.view.name}</bdi></h2>
          <div class="row">
            <a class="button primary" href="/class?class=${this.id}">${u("people")}${t("Live room")}</a>
            <button type="button" @click=${()=>bt(this)}>
              ${u("pencil")}${t("Set work")}
            </button>
            <button type="button" @click=${()=>L(this)}>${u("more")}${t("More")}</button>
          </div>
        </div>
        <section class="panel stack">
          <div class="choices tabs">${n}</div>
          ${e[o][1]()}
        </section>
        ${r?a`<section class="panel stack closed">${this.network.offer()}</section>`:d}
      </div>`)}show(e){this.#t=e,this.draw()}};async function _s(s){let e=new URLSearchParams(location.search),[o,n]=[e.get("id"),e.get("invitation")];if(_(st()),o)return void new z(o,s);if(n)return Mt(n,s);let r=await P({type:"classes"},s);r.type==="classes"?Ht(r,s):r.type==="error"&&_(G(r.message))}async function xt(s,e){let o=await P(s,e);if(o.type!=="class")return o.type==="error"?o.message:"";let n=!("teacher"in document.body.dataset);return document.body.dataset.teacher="",M(`/classes?id=${o.class.id}${n?"&first=1":""}`),""}function Mt(s,e){W("/classes");let o=async()=>{let r=await xt({type:"accept_invitation",invitation:s},e);r&&_(G(r))},n=t("A colleague is sharing a class with you. It will belong to the player {name} on this device.",{name:document.body.dataset.name??""});_(a`<section class="panel stack hero narrow">
      <p>${n}</p>
      <button type="button" class="primary large" @click=${o}>${t("Open the class")}</button>
    </section>`)}function Wt({id:s,name:e,pupils:o,faces:n,days_left:r}){let i=r===null?"":k("Deleted in {n} day unless it is used","Deleted in {n} days unless it is used",r);return a`<a class="tile" href="/classes?id=${s}">
    ${H(n)}
    <span class="words">
      <b><bdi translate="no">${e}</bdi></b
      ><span>${k("{n} pupil","{n} pupils",o)}</span>
      <strong>${i}</strong>
    </span>
  </a>`}function Ht({classes:s,kept_days:e},o){let[n,r,i]=[!s.length,!1,""],l=new C(p,o);async function c(h){if(h.preventDefault(),r)return;r=!0;let b=Intl.DateTimeFormat().resolvedOptions().timeZone;i=await xt({type:"new_class",name:T("class-name").value,time_zone:b,...l.list},o),r=!1,i&&p()}function m(){return a`<form class="panel stack new-class" @submit=${c}>
      <h2>${t("New class")}</h2>
      <label
        >${t("Its name")}<input id="class-name" required maxlength="40" placeholder="5A" autocomplete="off"
      /></label>
      ${l.draw()} ${i?a`<p class="problem" role="alert">${i}</p>`:d}
      <button class="primary large">${t("Make the class")}</button>
      <p class="soft">
        ${t("It stays on this server, until you delete it or {days} days after its last use.",{days:e})}
        <a href="/me?teacher">${t("Had classes before? Sign in with your key.")}</a>
      </p>
    </form>`}function p(){if(o.aborted)return;let h=()=>{n=!0,p(),T("class-name").focus()},b=document.body.dataset.profile??"",f=()=>lt(()=>ct({type:"remove_profile",profile:b},"/")),w=n?d:a`<button type="button" @click=${h}>${u("plus")}${t("New class")}</button>`,$=a`<h2 class="title">${t("Your classes")}</h2>
      <div class="tiles class-tiles">${s.map(Wt)}</div>
      <div class="row">
        ${w}
        <button type="button" @click=${()=>E(s[0].id)}>
          ${u("key")}${t("Your key")}
        </button>
        <button type="button" @click=${f}>${u("door")}${t("Sign out of this device")}</button>
      </div>`;_(a`<section class="stage classes">
        ${s.length?$:d}${n?m():d}
      </section>`)}p()}export{_s as open};
