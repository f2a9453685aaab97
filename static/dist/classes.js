import{b as J,c as wt,e as gt}from"./chunk-4IFFY4VI.js";import{b as St,c as Tt}from"./chunk-MJJZQVPL.js";import{a as Dt}from"./chunk-UDS6PDUW.js";import"./chunk-I7USKLCK.js";import{a as bt,b as T}from"./chunk-DB4GXU5Q.js";import{a as yt,b as vt,c as kt,d as _t,e as xt}from"./chunk-WZ32MV2C.js";import{a as $t}from"./chunk-VR6RCQ5S.js";import{a as ft}from"./chunk-TUWLWDQA.js";import{b as ht}from"./chunk-UVKZT2FE.js";import{b as P}from"./chunk-JO7HCPXY.js";import{a as M}from"./chunk-P22UM64O.js";import{B as k,C as it,F as H,Fa as U,G as y,Ga as z,H as _,Ha as R,I as K,La as dt,V as O,W as D,X as I,_ as at,ba as L,c as q,g as st,ha as lt,i as ot,l as nt,na as ct,oa as N,pa as pt,q as l,qa as W,s as h,ta as ut,v,w as f,xa as mt,y as rt,z as o}from"./chunk-FMOYS5SQ.js";function Nt({rows:e,children:t}){let s=new Map;return t.map(({row:n})=>{let r=e[n].join("	");return s.set(r,(s.get(r)??0)+1),`${s.get(r)} ${r}`})}var B=({children:e},t)=>e.filter(s=>s.status===t).map(({name:s})=>s),F=({rows:e})=>e.every(t=>!t.slice(1).some(Boolean));function Ot({rows:e,columns:t,children:s}){return t.length>1?["first_last","last_first","side_by_side"]:s.filter(({status:i})=>i!=="left_out").map(({row:i})=>e[i][t[0]]).some((i="")=>new RegExp("\\p{L}\\.? \\p{L}","u").test(i)&&!i.includes(","))?["first_last","last_first"]:[]}var Z=class{text="";firstNames=!0;columns=null;order=null;#t=new Map;write(t,s){let n=new Set(t.split(`
`));(s||!this.text.split(`
`).some(r=>r&&n.has(r)))&&this.#e(null,null),this.text=t}tapColumn(t,s){let[n,r]=[this.columns??s.columns,this.order??s.order],i=n.filter(c=>c!==t),a=i.length<n.length;r==="side_by_side"&&i.length?this.#e(a?i:[...i,t].slice(-8),r):a?this.#e(i,"first_last"):i.length!==1?this.#e([t],"first_last"):this.#e([...i,t],i[0]<t?"first_last":"last_first"),this.columns?.length===1&&(this.order="first_last")}chooseOrder(t,s){[t,s.order].includes("side_by_side")&&this.#t.clear(),this.order=t}#e(t,s){[this.columns,this.order]=[t,s],this.#t.clear()}edit(t,s,n){let r=Nt(t)[s];this.#t.set(r,{...this.#t.get(r),...n})}editsIn(t){return Nt(t).map(s=>this.#t.get(s)??{})}request(t){let s=t?this.editsIn(t):[],n=p=>Object.fromEntries(s.flatMap((d,m)=>d[p]===void 0?[]:[[m,d[p]]])),{text:r,firstNames:i,columns:a,order:c}=this;return{text:r,first_names:i,columns:a,order:c,kept:n("kept"),typed:n("typed")}}};var Q=40,tt=()=>o("A name is 1 to {most} characters long, with at least one that can be seen.",{most:Q});function Ut({name:e,status:t},s){return t==="bad_name"?tt():t==="already_there"?o("Already in the class"):t==="new"&&s&&s.trim()!==e?o("Saved as {name}",{name:e}):""}function zt(e){e.key==="Enter"&&!rt(e)&&e.preventDefault()}function Pt(e,t,s){let{id:n,name:r,status:i,other_names:a}=e,c=i==="new"||i==="bad_name",p=c?o("Strike out {name}",{name:r}):i==="left_out"?o("Bring back {name}",{name:r}):o("Add another {name}",{name:r}),d=u=>s({typed:O(u).value,...i==="left_out"&&{kept:!0}}),m=u=>l`<button
      type="button"
      aria-pressed=${u===t}
      @click=${()=>s({typed:u===t?void 0:u})}
    >
      <bdi translate="no">${u}</bdi>
    </button>`,$=l`<div class="choices">${[...new Set(a)].map(m)}</div>`;return l`<div class="listed-name" data-state=${i}>
    <div class="name-card">
      <input
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        maxlength=${Q}
        aria-label=${o("Name {n}",{n:n+1})}
        aria-invalid=${i==="bad_name"}
        aria-describedby="listed-remark-${n}"
        .value=${t??r}
        @input=${d}
        @keydown=${zt}
      />
      <button type="button" aria-label=${p} title=${p} @click=${()=>s({kept:!c})}>
        ${f(c?"close":"plus")}
      </button>
    </div>
    ${c&&a.length?$:h}
    <small id="listed-remark-${n}">${Ut(e,t)||h}</small>
  </div>`}function Jt({rows:e,children:t},s){let n=r=>{let[i]=e[r.row];return l`<li class=${r.other_names.length?"wide":""}>
      <bdi class="written" translate="no">${i===r.name?"":i}</bdi>${s(r)}
    </li>`};return l`<ul class="register-names">
    ${t.map(n)}
  </ul>`}function Zt(e,t,s,n){let{rows:r,heading:i,columns:a,children:c}=e,p=Math.max(...r.map(g=>g.map(Boolean).lastIndexOf(!0)+1)),d=[...Array(p).keys()],m=g=>a.includes(g)?"gold":h,$=g=>l`<th scope="col" class=${m(g)}>
      <button
        type="button"
        aria-pressed=${a.includes(g)}
        @click=${()=>s(()=>t.tapColumn(g,e))}
      >
        <bdi translate="no">${r[i??-1]?.[g]||o("Column {n}",{n:g+1})}</bdi>
      </button>
    </th>`,u=(g,b)=>{if(b===i&&!t.columns)return h;let x=c.filter(S=>S.row===b);return l`<tr class=${x.every(({status:S})=>S!=="new")?"unused":h}>
      ${d.map(S=>l`<td class=${m(S)} translate="no">${g[S]}</td>`)}
      ${a.length?l`<td class="saved">${x.map(n)}</td>`:h}
    </tr>`},w=l`<th scope="col" class="saved">${o("Saved as")}</th>`;return l`<table class="register-grid">
    <thead>
      <tr>
        ${d.map($)}${a.length?w:h}
      </tr>
    </thead>
    <tbody>
      ${r.map(u)}
    </tbody>
  </table>`}function Qt(e,t){let s={first_last:o("First name first"),last_first:o("Surname first"),side_by_side:o("Each cell a pupil")},n=Ot(e).map(r=>l`<button
        type="button"
        aria-pressed=${r===e.order}
        @click=${()=>t(i=>i.chooseOrder(r,e))}
      >
        ${s[r]}
      </button>`);return n.length?l`<div class="choices orders">${n}</div>`:h}function At(e,t,s){if(!e)return l`<div class="register-preview vacant">
      ${P(["otter","panda","owl"])}
      <p class="soft">${o("The names will show here. Nothing else in a register is kept.")}</p>
    </div>`;let n=t.editsIn(e),r=a=>Pt(a,n[a.id].typed,c=>s(()=>t.edit(e,a.id,c))),i=F(e)?o("Tap a name to change it."):e.columns.length?o("Names come from the gold columns. Tap a heading to choose another."):o("Tap the heading of the column with the names. If surnames have their own, tap that next.");return l`<div class="register-preview">
    <p class=${e.columns.length?"soft":"asking"}>${i}</p>
    <div class="register-sheet" role="group" tabindex="0" aria-label=${o("Preview")}>
      ${F(e)?Jt(e,r):Zt(e,t,s,r)}
    </div>
    ${Qt(e,s)}
  </div>`}function Ct(){let e=document.querySelector(".register-sheet"),t=[...e?.querySelectorAll("th.gold")??[]],[s,n]=[t[0],t.at(-1)];if(!e||!n)return;let r=e.clientWidth-(e.querySelector("th.saved")?.clientWidth??0);e.scrollLeft=Math.min(s.offsetLeft,n.offsetLeft+n.offsetWidth-r+8)}var Vt=2e3,E=class{preview=null;problem="";#t=null;#e=0;#o;#n;#s;constructor(t,s,n){this.#o=t,this.#n=()=>n.aborted||s(),this.#s=n}read(){this.#e+=1,this.#t??=this.#r().finally(()=>this.#t=null),this.#n()}async settled(){let t=this.#e;return await this.#t,t===this.#e&&!this.#s.aborted?this.preview:null}async#r(){let t=this.preview;for(;!this.#s.aborted;){let s=JSON.stringify(this.#o(t)),{reply:n,problem:r="",failure:i}=await yt("/register",new Blob([s]));if(i==="lost"){this.problem=o("The server is not answering. Trying again…"),this.#n(),await new Promise(a=>setTimeout(a,Vt));continue}if(t=n??t,s===JSON.stringify(this.#o(t)))return this.preview=n??null,this.problem=i?o("That is too much to read. Copy only the columns with the names."):r,void this.#n()}}};function It(e){let{rows:t,columns:s,room_for:n}=e;return t.length&&!s.length?o("Nobody is added until you tap a column."):B(e,"bad_name").length?o("Change the names in red, or strike them out."):B(e,"new").length<=n?"":k("The class has room for {n} more pupil. Strike some out.","The class has room for {n} more pupils. Strike some out.",n)}function Xt(e){let[t,s]=[B(e,"new").length,B(e,"already_there")],n=e.children.filter(({row:i,status:a})=>a==="left_out"&&i!==e.heading),r=k("{n} pupil will be added.","{n} pupils will be added.",t);return l`<b>${t?r:o("Nobody new to add.")}</b>
    ${n.length?k("{n} line left out.","{n} lines left out.",n.length):h}
    <span class="already soft"
      >${s.length?o("Already there: {names}",{names:s.join(", ")}):""}</span
    >`}var G=class{draft=new Z;#t="";#e=!1;#o=!1;#n=null;#s;#r;#a;constructor(t,s,n){this.#a=n,this.#r=()=>n.aborted||s();let r=null,i=()=>{s(),r!==this.#s.preview&&(r=this.#s.preview,this.#o&&Ct(),this.#o=!1)};this.#s=new E(a=>({...this.draft.request(a),class:t}),i,n)}#i(t){t(this.draft),this.#t="",this.#s.read()}#l(t,s){this.#o=!0,this.#i(n=>n.write(t,s))}async#c(t){let{text:s,problem:n=""}=await vt(t);if(!this.#a.aborted){if(s?.trim())return this.#l(v("pupil-list").value=s,!0);this.#t=n||o("That file is empty."),this.#r()}}async submit(t){if(this.#e)return;[this.#e,this.#t]=[!0,""],this.#r(),await this.#n;let s=this.draft.text.trim()?await this.#s.settled():void 0;s!==null&&!(s&&It(s))&&!this.#t&&(this.#t=await t(s?B(s,"new"):[])),this.#e=!1,this.#r()}draw(t,s=h){let{draft:n}=this,r=n.text.trim()&&this.#s.preview?.rows.length?this.#s.preview:null,i=this.#t||this.#s.problem||r&&It(r),a=m=>this.#n=this.#c(m),c=_t(a),p=m=>this.#l(O(m).value,/Paste|Drop/.test(m.inputType)),d=I(o("Keep first names only (suggested)"),n.firstNames,m=>this.#i(()=>n.firstNames=m));return l`<div class="register" @dragover=${c} @dragleave=${c} @drop=${c}>
      <div class="register-text">
        ${s}
        <label>
          ${o("Its pupils: paste the register, or type one name a line")}
          <textarea
            id="pupil-list"
            rows="4"
            wrap=${r&&!F(r)?"off":"soft"}
            spellcheck="false"
            @input=${p}
            @paste=${c}
          ></textarea>
        </label>
        ${kt(a)}${d}
      </div>
      ${At(r,n,m=>this.#i(m))}
      <div class="register-foot">
        <div>
          <p role="status">${r?.columns.length?Xt(r):h}</p>
          <p class="problem" role="alert">${i||h}</p>
        </div>
        <button class="primary large" aria-disabled=${this.#e}>${t}</button>
      </div>
    </div>`}};function Y(e){let t=new AbortController,s=new G(e.id,r,t.signal);async function n(i){if(!s.draft.text.trim())return o("Type or paste some names first.");let a=i.length?await e.change({type:"add_pupils",names:i}):null;return a?.type==="error"?a.message:(a&&!t.signal.aborted&&_(),"")}function r(){let i=a=>{a.preventDefault(),s.submit(n)};y(o("Add pupils"),l`<form @submit=${i}>${s.draw(o("Add pupils"))}</form>`)}r(),K(()=>t.abort()),v("pupil-list").focus()}var A=e=>l`<div class="no-pupils">
    ${P(["otter","panda","owl"])}
    <p class="lead">${o("This class has no pupils yet.")}</p>
    <button type="button" class="primary large" @click=${()=>Y(e)}>
      ${f("plus")}${o("Add pupils")}
    </button>
  </div>`;function Rt(e,t,s){let[n,r,i]=[t.name,"",!1],a=new AbortController,c=()=>({text:t.name,class:s.id,first_names:!1,order:null,columns:[0],kept:{0:!0},typed:{0:n}}),p=new E(c,$,a.signal);async function d(u){if(u.preventDefault(),i)return;i=!0;let w=(await p.settled())?.children[0];if(w?.status==="new"){let{name:g}=w,b=await e.change({type:"edit_pupil",pupil:t.id,move_to:s.id,name:g});if(a.signal.aborted)return;if(b.type!=="error")return _();r=b.message,$()}i=!1}function m(u){[n,r]=[O(u).value,""],p.read()}function $(){let u=p.preview?.children[0],w=u?.status==="new"?u.name:"",g=r||p.problem||(u&&!w?tt():""),b=o("In {class}, this pupil will be {name}.",{class:s.name,name:w});y(o("Move to {class}",{class:s.name}),l`${bt(t)}
        <form class="stack" @submit=${d}>
          <label>
            ${o("Name")}
            <input
              id="moved-name"
              maxlength=${Q}
              autocomplete="off"
              value=${t.name}
              @input=${m}
            />
          </label>
          <div class="moved-as">
            <p role="status"><b>${w?b:h}</b></p>
            <p class="problem" role="alert">${g||h}</p>
          </div>
          <div class="row">
            <button class="primary">${o("Move this pupil")}</button>
            <button type="button" @click=${_}>${o("Cancel")}</button>
          </div>
        </form>`)}_(),p.read(),K(()=>a.abort()),v("moved-name").focus()}var V=()=>({support:o("Support"),core:o("Core"),stretch:o("Stretch")}),C=e=>e?l`<p class="problem" role="alert">${e}</p>`:h;function Lt(e,t,{problem:s,hasNewCard:n}={}){let r=e.view.pupils.find(b=>b.id===t);if(!r)return _();let i=async b=>{let x=await e.change({type:"edit_pupil",pupil:t,...b});Lt(e,t,x.type==="error"?{problem:x.message}:{hasNewCard:b.new_card})},a=b=>{b.preventDefault(),i({name:v("pupil-name").value})},c=()=>T(o("Delete this pupil"),o("{name}, their card and all their play are deleted. This cannot be undone.",{name:r.name}),()=>e.changeOrSay({type:"delete_pupil",pupil:t}),{whose:r}),p=()=>T(o("Replace a lost card"),o("The old card stops working, and {name} is signed out everywhere. Their progress stays.",{name:r.name}),()=>i({new_card:!0}),{whose:r}),{is_owner:d}=e.view,m=l`<button type="button" @click=${c}>
    ${f("bin")}${o("Delete this pupil")}
  </button>`,$=Object.entries(V());$.push(["suggested",o("As suggested")]);let u=D(o("Group"),$,r.is_group_chosen?r.group:"suggested",b=>i({group:b})),w=d?e.view.others:[],g=D(o("Move to"),w.map((b,x)=>[x,b.name]),-1,b=>Rt(e,r,w[b]));y(r.name,l`<form class="row ends" @submit=${a}>
        <label class="grow">${o("Name")}<input id="pupil-name" maxlength="40" value=${r.name} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${C(s)} ${e.showsGroups?u:h}
      <div class="more">
        <a class="button" target="_blank" href=${e.paper("parents",{pupil:t})}
          >${f("chart")}${o("Page for parents")}</a
        >
        <a
          class="button ${n?"primary":""}"
          target="_blank"
          href=${e.paper("cards",{pupil:t})}
        >
          ${f("print")}${o("Print the card")}
        </a>
        <button type="button" @click=${p}>${f("key")}${o("Replace a lost card")}</button>
        ${d?m:h}
      </div>
      <p role="status" ?hidden=${!n}>${o("The old card no longer works. Print the new one.")}</p>
      ${w.length?g:h}`)}function Mt(e){if(!e.view.pupils.length)return A(e);let t=({id:n,name:r,face:i,group:a})=>l`<li>
      <button type="button" @click=${()=>Lt(e,n)}>
        ${M(i)}${Dt(r)}
        ${e.showsGroups?l`<small>${V()[a]}</small>`:h}
      </button>
    </li>`,s=n=>{e.showsGroups=n,e.draw()};return l`<div class="row">
      <a class="button primary" target="_blank" href=${e.paper("cards")}
        >${f("print")}${o("Sign-in cards")}</a
      >
      <button type="button" @click=${()=>Y(e)}>${f("plus")}${o("Add pupils")}</button>
      ${I(o("Show groups (not on a projector)"),e.showsGroups,s)}
    </div>
    <ul class="pupils">
      ${e.view.pupils.map(t)}
    </ul>`}var te=[5,10,20,30],ee=()=>({kind:"lesson",lesson:"3x8",setup:q,lists:[],chosen:null,count:10,byGroup:!0,hands:"",title:"",due:"",problem:"",isSending:!1});function Bt({kind:e,lesson:t,count:s,setup:n,hands:r,lists:i}){if(e==="lesson")return o("Lesson: {name}",{name:L(t)});let a=k("{n} hand","{n} hands",e==="list"?r.split("_").length:s);return e==="list"?i.find(c=>c.hands===r)?.name??a:n.dealing.trick?`${a} · ${L(n.dealing.trick)}`:a}function se({kind:e,lesson:t,count:s,setup:n,byGroup:r,hands:i,lists:a},c){if(e==="lesson"){let u=Object.keys($t());return D(o("Lesson"),u.map(w=>[w,L(w)]),t,w=>c({lesson:w}))}let d=l`<button type="button" @click=${()=>mt(n,"work-setup",u=>c({setup:u,byGroup:r&&u.dealing.level==="auto"}),{levels:e==="hands"})}>
    ${f("sliders")}${lt(n)}
  </button>`,m=i?k("{n} hand","{n} hands",i.split("_").length):o("Your own hands");if(e==="list")return l`${a.length?D(o("Your lists"),a.map(u=>[u.hands,u.name]),i,u=>c({hands:u})):h}
      <div class="row">
        <button
          type="button"
          @click=${()=>xt(i,n,u=>c({hands:u}))}
        >
          ${f("list")}${m}
        </button>
        ${d}
      </div>`;let $=u=>c({byGroup:u,setup:{...n,dealing:{...n.dealing,level:"auto"}}});return l`${D(o("Hands"),te.map(u=>[u,u]),s,u=>c({count:u}))}
    <div class="row">${d}${I(o("Each group at its own level"),r,$)}</div>`}function oe({view:{pupils:e}},{chosen:t},s){if(!e.length)return l`<p>${o("This class has no pupils yet. They get this work when you add them.")}</p>`;let n=I(o("For the whole class"),!t,p=>s({chosen:p?null:new Set}));if(!t)return n;let r=p=>{t.delete(p)||t.add(p),s({})},i=Object.entries(V()),a=p=>s({chosen:new Set(e.filter(d=>d.group===p).map(({id:d})=>d))}),c=e.map(({id:p,name:d})=>l`<button type="button" aria-pressed=${t.has(p)} @click=${()=>r(p)}>
        <bdi translate="no">${d}</bdi>
      </button>`);return l`${n}${D(o("Choose a group, or tap names"),i,null,a)}
    <div class="choices shelf">${c}</div>`}async function Et(e){let t=ee(),s=await R({type:"lists"},e.signal),n=a=>i(Object.assign(t,{problem:""},a));async function r(a){a.preventDefault();let{kind:c,lesson:p,hands:d,count:m,setup:$,byGroup:u,chosen:w,title:g,due:b}=t;if(c==="list"&&!d)return n({problem:o("Choose a list first.")});if(w?.size===0)return n({problem:o("Choose at least one pupil.")});if(t.isSending)return;t.isSending=!0;let x={lesson:c==="lesson"?p:null,hands:c==="list"?d:"",count:m,setup:$,by_group:c==="hands"&&u},S=await e.change({type:"assign",title:g.trim()||Bt(t),task:x,due:b||null,pupils:w&&[...w]});if(S.type==="error")return n({problem:S.message,isSending:!1});_(),e.show("work")}function i(a){let c=[["lesson",o("A lesson")],["hands",o("Some hands")],["list",o("Your own list")]],p=m=>$=>t[m]=O($).value,d=o("Pupils can do this at home only if they can reach this server from home. A laptop in the classroom cannot be reached.");y(o("Set work"),l`<form class="stack" @submit=${r}>
        ${D(o("What"),c,a.kind,m=>n({kind:m}))} ${se(a,n)}
        ${oe(e,a,n)}
        <div class="row ends">
          <label class="grow">
            ${o("Title")}<input
              maxlength="60"
              .value=${a.title}
              placeholder=${Bt(a)}
              @input=${p("title")}
            />
          </label>
          <label>
            ${o("Due, if you like")}<input
              type="date"
              min=${e.view.today}
              max="2199-12-31"
              .value=${a.due}
              @input=${p("due")}
            />
          </label>
        </div>
        <p class="soft">${d}</p>
        ${C(a.problem)}
        <button class="primary large">${o("Set this work")}</button>
      </form>`)}n({lists:s.type==="lists"?s.lists:[]})}function ne(e,{shares:t},s){let n=new Map(t.map(a=>[a.pupil,a])),r=[["stuck",o("Stuck")],["not_begun",o("Not begun")],["working",o("Working")],["finished",o("Finished")]],i=({status:a,done:c,solved:p,is_late:d})=>[a==="finished"?o("{n} solved",{n:p}):c?`${c}/${s}`:"",d?o("Late"):""].filter(Boolean).join(" · ");return r.map(([a,c])=>{let p=e.view.pupils.flatMap(({id:d,name:m,face:$})=>{let u=n.get(d);return u?.status===a?[l`<li>${M($)}<bdi translate="no">${m}</bdi><small>${i(u)}</small></li>`]:[]});return l`<section data-status-of=${a}>
      <h3>${c} · ${p.length}</h3>
      <ul>
        ${p}
      </ul>
    </section>`})}function re({hands:e,mistakes:t,rules:s}){if(!e.length)return h;let n=({cards:i,mistake:a,pupils:c})=>l`<li>
      ${at(i)}<b class="grow" translate="no">${it(a??"")}</b
      >${k("{n} pupil","{n} pupils",c)}
    </li>`,r=(i,a)=>{let c=[...new Set(a.map(({cards:p})=>`${p}`))].join("_");return l`<section class="stack">
      <h3>${i}</h3>
      <ul class="rows">
        ${a.map(n)}
      </ul>
      <a class="button" href=${st("/projector",{...q,rules:s},{hands:c})}>
        ${f("screen")}${o("Put these on the projector")}
      </a>
    </section>`};return l`<div class="columns">
    ${r(o("The hardest hands"),e)}${t.length?r(o("Wrong answers"),t):h}
  </div>`}function ie(e,{id:t,title:s,set_on:n,due:r,task:i,total:a,finished:c,pupils:p}){let d=e.assignment===t,m=d&&e.reply?.report?.id===t?e.reply.report:null,$=()=>{e.assignment=d?null:t,e.draw(),e.refresh()},u=()=>T(o("Delete this work"),o("Pupils no longer see it. The hands that they played stay in their record."),()=>e.changeOrSay({type:"delete_assignment",assignment:t})),w=[H(n),...dt({due:r,is_late:!1})],g=l`<span class="grow"
    ><b><bdi>${s}</bdi></b
    ><small>${i?w.join(" · "):o("This work cannot be read, so pupils cannot do it.")}</small></span
  >`,b=l`<button type="button" @click=${u}>${f("bin")}${o("Delete this work")}</button>`;if(!i)return l`<li>${g}${b}</li>`;let x=p?o("{n} of {total} finished",{n:c,total:p}):o("No pupils yet"),S=m&&l`<div class="stack report">
      <div class="who-is-where">${ne(e,m,a)}</div>
      ${re(m)}
      <div class="row">${b}</div>
    </div>`;return l`<li>
    ${g}
    <button type="button" aria-expanded=${d} @click=${$}>
      ${x}${f(d?"close":"list")}
    </button>
    ${S??h}
  </li>`}function Gt(e){let{assignments:t,pupils:s}=e.view;return!t.length&&!s.length?A(e):t.length?l`<ul class="rows">
    ${t.map(n=>ie(e,n))}
  </ul>`:l`<p class="soft">${o("No work has been set yet.")}</p>`}var ae=3;async function et(e){let t=await e.change({type:"replace_cards"});if(_(),t.type==="error")return y(o("Replace all the cards"),C(t.message));let s=e.view.pupils.slice(0,ae).map(({face:n})=>n);y(o("New cards"),l`<div class="stage new-cards">
      ${P(s,"key")}
      <p role="status">${o("The old cards no longer work. Print the new ones.")}</p>
      <a class="button primary large go" target="_blank" href=${e.paper("cards")}>
        ${f("print")}${o("Print the cards")}
      </a>
    </div>`)}function jt(e){let t=o("Every pupil of {name} is signed out, and needs a new card. Their progress stays.",{name:e.view.name});T(o("Replace all the cards"),t,()=>et(e))}async function le(e){let t=await e.change({type:"invite_colleague"});if(t.type==="error")return j(e,t.message);let s=o("The first person to accept this link can see and run this class. It lasts a week. Keep it from pupils.");ft(o("Share with a colleague"),`/classes?invitation=${t.invitation}`,s)}function ce({id:e,view:t}){let s=o("{name} is deleted, with its pupils, all their play, its work and its games. This cannot be undone.",{name:t.name});T(o("Delete the class"),s,async()=>{let n=await R({type:"delete_class",class:e});if(n.type==="error")return y(t.name,C(n.message));n.type==="classes"&&!n.classes.length&&delete document.body.dataset.teacher,U("/classes","replace")})}function pe(e,t){let s=o("{name} will no longer see this class, but could still sign in with a pupil's card. New cards stop that. You will need to print them.",{name:t.name}),n=r=>async()=>{let i=await e.change({type:"remove_colleague",teacher:t.id});i.type==="error"?j(e,i.message):r(e)};T(o("Take access back"),s,n(j),{whose:t,further:{label:o("Take it back and replace all the cards"),run:n(et)}})}function j(e,t){let{name:s,colleagues:n,pupils:r,is_owner:i}=e.view,a=async m=>{m.preventDefault();let $=await e.change({type:"rename_class",name:v("class-name").value});j(e,$.type==="error"?$.message:void 0)},c=m=>{let $=()=>pe(e,m);return l`<li>
      ${M(m.face)}<bdi class="grow" translate="no">${m.name}</bdi>
      ${i?l`<button type="button" @click=${$}>${o("Take access back")}</button>`:h}
    </li>`},p=l`<button type="button" @click=${()=>le(e)}>
      ${f("link")}${o("Share with a colleague")}
    </button>
    <button type="button" ?hidden=${!r.length} @click=${()=>jt(e)}>
      ${f("key")}${o("Replace all the cards")}
    </button>
    <button type="button" @click=${()=>ce(e)}>
      ${f("bin")}${o("Delete the class")}
    </button>`,d=l`<h3>${o("Its other teachers")}</h3>
    <ul class="rows">
      ${n.map(c)}
    </ul>`;y(s,l`<form class="row ends" @submit=${a}>
        <label class="grow">${o("Its name")}<input id="class-name" maxlength="40" value=${s} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${C(t)}
      <div class="more">
        <a class="button" ?hidden=${!r.length} target="_blank" href=${e.paper("parents")}
          >${f("print")}${o("Pages for parents")}</a
        >
        <a class="button" ?hidden=${!r.length} download href="/classes/${e.id}.xlsx"
          >${f("download")}${o("Download spreadsheet")}</a
        >
        ${i?p:h}
      </div>
      ${n.length?d:h}`)}function Wt(e,t,s,n=0){let r=n?l`<br /><small>${o("{n} shared",{n})}</small>`:h;return l`<td><b>${e}</b><small>/${t}</small>${r}<i .style=${`--share: ${s}`}></i></td>`}var Ft=e=>l`<td><span aria-hidden="true">–</span><span class="unseen">${e}</span></td>`;function Yt(e,t,s,n){if(!e.view.pupils.length)return A(e);let r=i=>l`<tr>
      <th scope="row">
        <a target="_blank" href=${e.paper("parents",{pupil:i.id})}
          ><bdi translate="no">${i.name}</bdi></a
        >
      </th>
      ${s(i)}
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
        >${f("print")}${o("Pages for parents")}</a
      >
      <a class="button" download href="/classes/${e.id}.xlsx"
        >${f("download")}${o("Download spreadsheet")}</a
      >
    </div>`}function qt(e){let{weeks:t,pupils:s}=e.view,n=Math.max(1,...s.flatMap(i=>i.weeks.map(a=>a?.[0]??0))),r=o("No play");return Yt(e,t.map(H).reverse(),i=>i.weeks.map((a,c)=>a?Wt(...a,a[0]/n,i.shared[c]):Ft(r)).reverse(),o("Hands solved, of those tried, in the week from each Monday. A dash is a week with no play."))}function Ht(e){let t=o("Not tried yet");return Yt(e,ot.map(L),({tricks:s})=>s.map(({unaided:n,tried:r})=>r?Wt(n,r,n/10):Ft(t)),o("Solved on their own, of the last ten tries at each trick. A dash is a trick not yet tried."))}var ue=15e3,X=class{reply=null;assignment=null;showsGroups=!1;#t;#e=[];#o;constructor(t,s){let n=new URLSearchParams(location.search);this.id=t,this.signal=s,this.#t=n.get("tab")??"pupils",this.network=new ht(()=>this.draw()),this.#o=ut(ct(s),this.#n.bind(this)),this.refresh(),this.network.ask("GET");let r=setInterval(()=>document.hidden||this.#e.length||this.refresh(),ue);s.addEventListener("abort",()=>clearInterval(r)),n.has("first")&&J(t),n.has("add")&&Y(this);let i=n.get("played");i&&St(i,{changed:()=>this.refresh()})}get view(){return this.reply?.class}refresh(){this.#o({type:"class",class:this.id,assignment:this.assignment})}change(t){return this.#o({...t,class:this.id}),new Promise(s=>this.#e.push(s))}async changeOrSay(t){let s=await this.change(t);s.type==="error"&&y(this.view.name,l`<p class="problem">${s.message}</p>`)}#n(t,s){let n=nt(s)?this.#e.shift():void 0;t.type==="class"&&(this.reply=t),t.type==="error"&&!n?N(W(t.message)):this.draw(),n?.(t)}paper(t,s={}){let{url:n}=this.network;return`/classes/${this.id}/${t}?${new URLSearchParams({...s,...n&&{url:n}})}`}#s(){let{games:t,pupils:s}=this.view;if(!t.length&&!s.length)return A(this);let n=i=>this.changeOrSay({type:"delete_game",game:i}),r=()=>this.refresh();return t.length?Tt(t,{remove:n,refresh:r}):l`<p class="soft">${o("No games yet.")}</p>`}draw(){if(!this.reply||this.signal.aborted)return;let t={pupils:[o("Pupils"),()=>Mt(this)],work:[o("Work"),()=>Gt(this)],weeks:[o("Weeks"),()=>qt(this)],tricks:[o("Tricks"),()=>Ht(this)],games:[o("Games"),()=>this.#s()]},s=Object.hasOwn(t,this.#t)?this.#t:"pupils",n=Object.entries(t).map(([a,[c]])=>l`<button type="button" aria-pressed=${a===s} @click=${()=>this.show(a)}>
          ${c}
        </button>`);z(`/classes?id=${this.id}${s==="pupils"?"":`&tab=${s}`}`);let r=this.view.pupils.length>0,i=this.network.known&&!this.network.url&&s==="pupils"&&r;N(l`<div class="stack class-page">
        <div class="row">
          <a class="button round" href="/classes" aria-label=${o("Your classes")}>${f("previous")}</a>
          <h2 class="grow title"><bdi translate="no">${this.view.name}</bdi></h2>
          <div class="row">
            <a class="button ${r?"primary":""}" href="/class?class=${this.id}"
              >${f("people")}${o("Live room")}</a
            >
            <button type="button" @click=${()=>Et(this)}>
              ${f("pencil")}${o("Set work")}
            </button>
            <button type="button" @click=${()=>j(this)}>${f("more")}${o("More")}</button>
          </div>
        </div>
        <section class="panel stack">
          <div class="choices tabs">${n}</div>
          ${t[s][1]()}
        </section>
        ${i?l`<section class="panel stack closed">${this.network.offer()}</section>`:h}
      </div>`)}show(t){this.#t=t,this.draw()}};async function Po(e){let t=new URLSearchParams(location.search),[s,n]=[t.get("id"),t.get("invitation")];if(N(pt()),s)return void new X(s,e);if(n)return me(n,e);let r=await R({type:"classes"},e);r.type==="classes"?he(r,e):r.type==="error"&&N(W(r.message))}async function Kt(e,t){let s=await R(e,t);if(s.type!=="class")return s.type==="error"?s.message:"";let n=!("teacher"in document.body.dataset);return document.body.dataset.teacher="",U(`/classes?id=${s.class.id}${n?"&first=1":""}`),""}function me(e,t){z("/classes");let s=async()=>{let r=await Kt({type:"accept_invitation",invitation:e},t);r&&N(W(r))},n=o("A colleague is sharing a class with you. It will belong to the player {name} on this device.",{name:document.body.dataset.name??""});N(l`<section class="panel stack hero narrow">
      <p>${n}</p>
      <button type="button" class="primary large" @click=${s}>${o("Open the class")}</button>
    </section>`)}function de({id:e,name:t,pupils:s,faces:n,days_left:r}){let i=r===null?"":k("Deleted in {n} day unless it is used","Deleted in {n} days unless it is used",r);return l`<a class="tile" href="/classes?id=${e}">
    ${P(n)}
    <span class="words">
      <b><bdi translate="no">${t}</bdi></b
      ><span>${k("{n} pupil","{n} pupils",s)}</span>
      <strong>${i}</strong>
    </span>
  </a>`}function he({classes:e,kept_days:t},s){let n=!e.length,r=new G(null,c,s);function i(p){p.preventDefault();let d=Intl.DateTimeFormat().resolvedOptions().timeZone;r.submit(m=>Kt({type:"new_class",name:v("class-name").value,time_zone:d,names:m},s))}function a(){let p=l`<h2>${o("New class")}</h2>
      <label
        >${o("Its name")}<input id="class-name" required maxlength="40" placeholder="5A" autocomplete="off"
      /></label>`;return l`<form class="panel stack new-class" @submit=${i}>
      ${r.draw(o("Make the class"),p)}
      <p class="soft">
        ${o("You can add pupils later, too.")}
        ${o("It stays on this server, until you delete it or {days} days after its last use.",{days:t})}
        <a href="/me?teacher">${o("Had classes before? Sign in with your key.")}</a>
      </p>
    </form>`}function c(){if(s.aborted)return;let p=()=>{n=!0,c(),v("class-name").focus()},d=document.body.dataset.profile??"",m=()=>wt(()=>gt({type:"remove_profile",profile:d},"/")),$=n?h:l`<button type="button" @click=${p}>${f("plus")}${o("New class")}</button>`,u=l`<h2 class="title">${o("Your classes")}</h2>
      <div class="tiles class-tiles">${e.map(de)}</div>
      <div class="row">
        ${$}
        <button type="button" @click=${()=>J(e[0].id)}>
          ${f("key")}${o("Your key")}
        </button>
        <button type="button" @click=${m}>${f("door")}${o("Sign out of this device")}</button>
      </div>`;N(l`<section class="stage classes">
        ${e.length?u:h}${n?a():h}
      </section>`)}c()}export{Po as open};
