import{b as J,c as wt,e as gt}from"./chunk-RTYW5GGY.js";import{b as St,c as Tt}from"./chunk-RI5GU5TW.js";import{a as Nt}from"./chunk-E6ERYNA2.js";import{a as bt,b as T}from"./chunk-3XWMD7RA.js";import{a as yt,b as vt,c as kt,d as _t,e as xt}from"./chunk-SGHPECX4.js";import{a as $t}from"./chunk-AKOSS66M.js";import"./chunk-RIY2DX47.js";import{a as ft}from"./chunk-BN4FCYLQ.js";import{b as ht}from"./chunk-QFVGPSQ2.js";import"./chunk-7Q66Q4YX.js";import{b as pt}from"./chunk-BCN32XP6.js";import"./chunk-7M5EO6WK.js";import{a as D,b as N,c as R}from"./chunk-2ETMN3R3.js";import{b as P}from"./chunk-AIXNLD6S.js";import{a as B}from"./chunk-RVHPNMCE.js";import"./chunk-V2REQSAS.js";import{b as dt}from"./chunk-TRVEYSJF.js";import{Fa as O,G as l,Ga as ut,Ha as W,I as d,L as k,N as h,P as it,Pa as mt,Q as o,S as _,U as at,Va as U,Wa as z,X as H,Y as g,Z as x,_ as K,b as Y,ca as lt,f as st,k as ot,q as nt,qa as M,r as rt,s as I,wa as ct}from"./chunk-GC3ZNKA5.js";function Ot({rows:e,children:t}){let s=new Map;return t.map(({row:n})=>{let r=e[n].join("	");return s.set(r,(s.get(r)??0)+1),`${s.get(r)} ${r}`})}var L=({children:e},t)=>e.filter(s=>s.status===t).map(({name:s})=>s),F=({rows:e})=>e.every(t=>!t.slice(1).some(Boolean));function Dt({rows:e,columns:t,children:s}){return t.length>1?["first_last","last_first","side_by_side"]:s.filter(({status:i})=>i!=="left_out").map(({row:i})=>e[i][t[0]]).some((i="")=>new RegExp("\\p{L}\\.? \\p{L}","u").test(i)&&!i.includes(","))?["first_last","last_first"]:[]}var Z=class{text="";firstNames=!0;columns=null;order=null;#t=new Map;write(t){let s=new Set(t.split(`
`));this.text.split(`
`).some(n=>n&&s.has(n))||(this.#e(null,null),this.#t.clear()),this.text=t}tapColumn(t,s){let[n,r]=[this.columns??s.columns,this.order??s.order],i=n.filter(c=>c!==t),a=i.length<n.length;r==="side_by_side"&&i.length?this.#e(a?i:[...i,t].slice(-8),r):a?this.#e(i,"first_last"):i.length!==1?this.#e([t],"first_last"):this.#e([...i,t],i[0]<t?"first_last":"last_first"),this.columns?.length===1&&(this.order="first_last")}chooseOrder(t,s){[t,s.order].includes("side_by_side")&&this.#t.clear(),this.order=t}#e(t,s){[s,this.order].includes("side_by_side")&&this.#t.clear();for(let n of this.#t.values())delete n.typed;[this.columns,this.order]=[t,s]}edit(t,s,n){let r=Ot(t)[s];this.#t.set(r,{...this.#t.get(r),...n})}editsIn(t){return Ot(t).map(s=>this.#t.get(s)??{})}request(t){let s=t?this.editsIn(t):[],n=p=>Object.fromEntries(s.flatMap((m,f)=>m[p]===void 0?[]:[[f,m[p]]])),{text:r,firstNames:i,columns:a,order:c}=this;return{text:r,first_names:i,columns:a,order:c,kept:n("kept"),typed:n("typed")}}};var Q=40,tt=()=>o("A name is 1 to {most} characters long, with at least one that can be seen.",{most:Q});function zt({name:e,status:t},s){return t==="bad_name"?tt():t==="already_there"?o("Already in the class"):t==="new"&&s&&s.trim()!==e?o("Saved as {name}",{name:e}):""}function Jt(e){e.key==="Enter"&&!it(e)&&e.preventDefault()}function Pt(e,t,s){let{id:n,name:r,status:i,other_names:a}=e,c=i==="new"||i==="bad_name",p=c?o("Strike out {name}",{name:r}):i==="left_out"?o("Bring back {name}",{name:r}):o("Add another {name}",{name:r}),m=u=>s({typed:D(u).value,...i==="left_out"&&{kept:!0}}),f=u=>l`<button
      type="button"
      aria-pressed=${u===t}
      @click=${()=>s({typed:u===t?void 0:u})}
    >
      <bdi translate="no">${u}</bdi>
    </button>`,$=l`<div class="choices">${[...new Set(a)].map(f)}</div>`;return l`<div class="listed-name" data-state=${i}>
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
        @input=${m}
        @keydown=${Jt}
      />
      <button type="button" aria-label=${p} title=${p} @click=${()=>s({kept:!c})}>
        ${h(c?"close":"plus")}
      </button>
    </div>
    ${c&&a.length?$:d}
    <small id="listed-remark-${n}">${zt(e,t)||d}</small>
  </div>`}function Zt({rows:e,children:t},s){let n=r=>{let[i]=e[r.row];return l`<li class=${r.other_names.length?"wide":""}>
      <bdi class="written" translate="no">${i===r.name?"":i}</bdi>${s(r)}
    </li>`};return l`<ul class="register-names">
    ${t.map(n)}
  </ul>`}function Qt(e,t,s,n){let{rows:r,heading:i,columns:a,children:c}=e,p=Math.max(...r.map(b=>b.map(Boolean).lastIndexOf(!0)+1)),m=[...Array(p).keys()],f=b=>a.includes(b)?"gold":d,$=b=>l`<th scope="col" class=${f(b)}>
      <button
        type="button"
        aria-pressed=${a.includes(b)}
        @click=${()=>s(()=>t.tapColumn(b,e))}
      >
        <bdi translate="no">${r[i??-1]?.[b]||o("Column {n}",{n:b+1})}</bdi>
      </button>
    </th>`,u=(b,y)=>{if(y===i&&!t.columns)return d;let w=c.filter(v=>v.row===y),S=w.filter(({name:v})=>v).map(n);return l`<tr class=${w.every(({status:v})=>v!=="new")?"unused":d}>
      ${m.map(v=>l`<td class=${f(v)} translate="no">${b[v]}</td>`)}
      ${a.length?l`<td class="saved">${S}</td>`:d}
    </tr>`};return l`<table class="register-grid">
    <thead>
      <tr>
        ${m.map($)}
        ${a.length?l`<th scope="col" class="saved">${o("Saved as")}</th>`:d}
      </tr>
    </thead>
    <tbody>
      ${r.map(u)}
    </tbody>
  </table>`}function Vt(e,t){let s={first_last:o("First name first"),last_first:o("Surname first"),side_by_side:o("Each cell a pupil")},n=Dt(e).map(r=>l`<button
        type="button"
        aria-pressed=${r===e.order}
        @click=${()=>t(i=>i.chooseOrder(r,e))}
      >
        ${s[r]}
      </button>`);return n.length?l`<div class="choices orders">${n}</div>`:d}function Ct(e,t,s){if(!e)return l`<div class="register-preview vacant">
      ${P(["otter","panda","owl"])}
      <p class="soft">${o("The names will show here. Nothing else in a register is kept.")}</p>
    </div>`;let n=t.editsIn(e),r=a=>Pt(a,n[a.id].typed,c=>s(()=>t.edit(e,a.id,c))),i=F(e)?o("Tap a name to change it."):[o("Tap the heading of the column with the names. If surnames have their own, tap that next."),o("Names come from the gold column. Tap it to let it go, or tap the surnames' column too.")][e.columns.length]??o("Names come from the gold columns. Tap a heading to choose another.");return l`<div class="register-preview">
    <p class=${e.columns.length?"soft":"asking"}>${i}</p>
    <div class="register-sheet" role="group" tabindex="0" aria-label=${o("Preview")}>
      ${F(e)?Zt(e,r):Qt(e,t,s,r)}
    </div>
    ${Vt(e,s)}
  </div>`}function At(){let e=document.querySelector(".register-sheet"),t=[...e?.querySelectorAll("th.gold")??[]],[s,n]=[t[0],t.at(-1)];if(!e)return;if(!n)return void(e.scrollLeft=0);let r=e.clientWidth-(e.querySelector("th.saved")?.clientWidth??0);e.scrollLeft=Math.min(s.offsetLeft,n.offsetLeft+n.offsetWidth-r+8)}function It(){document.querySelector('.name-card [aria-invalid="true"], .asking + .register-sheet button')?.focus()}var Xt=2e3,te=e=>e==="too_large"?o("That is too much to read. Copy only the columns with the names."):o("The server could not read that. Copy only the columns with the names."),E=class{preview=null;problem="";#t=null;#e=0;#s;#n;#r;constructor(t,s,n){this.#s=t,this.#n=()=>n.aborted||s(),this.#r=n}read(){this.#e+=1,this.#t??=this.#o().finally(()=>this.#t=null),this.#n()}async settled(){let t=this.#e;return await this.#t,t===this.#e&&!this.#r.aborted?this.preview:null}async#o(){let t=this.preview;for(;!this.#r.aborted;){let s=JSON.stringify(this.#s(t)),{reply:n,problem:r="",failure:i}=await yt("/register",new Blob([s]));if(i==="lost"){this.problem=o("The server is not answering. Trying again…"),this.#n(),await new Promise(a=>setTimeout(a,Xt));continue}if(t=n??t,s===JSON.stringify(this.#s(t)))return this.preview=n??null,this.problem=i?te(i):r,void this.#n()}}};function Rt(e){let{rows:t,columns:s,room_for:n}=e;return t.length&&!s.length?o("Nobody is added until you tap a column."):L(e,"bad_name").length?o("Change the names in red, or strike them out."):L(e,"new").length<=n?"":_("The class has room for {n} more pupil. Strike some out.","The class has room for {n} more pupils. Strike some out.",n)}function ee(e){let[t,s]=[L(e,"new").length,L(e,"already_there")],n=e.children.filter(({row:c,status:p})=>p==="left_out"&&c!==e.heading),r=_("{n} pupil will be added.","{n} pupils will be added.",t),i=s.length&&t?o("New: {names}.",{names:L(e,"new").join(", ")}):"",a=e.in_doubt.map(c=>o("More than one child here could be {name}. Check which is marked.",{name:c}));return l`<b>${t?r:o("Nobody new to add.")}</b> ${i}
    ${a.length?l`<span class="problem">${a.join(" ")}</span>`:d}
    ${n.length?_("{n} line left out.","{n} lines left out.",n.length):d}
    <span class="already soft"
      >${s.length?o("Already there: {names}",{names:s.join(", ")}):""}</span
    >`}var G=class{draft=new Z;#t="";#e=!1;#s=!1;#n=null;#r;#o;#i;#l;constructor(t,s,n){this.#r=!t,this.#l=n,this.#i=()=>n.aborted||s();let r=null,i=()=>{s(),r!==this.#o.preview&&(r=this.#o.preview,this.#s&&At(),this.#s=!1)};this.#o=new E(a=>({...this.draft.request(a),class:t}),i,n)}#a(t){t(this.draft),this.#t="",this.#o.read()}#c(t){this.#s=!0,this.#a(s=>s.write(t))}async#p(t){let{text:s,problem:n=""}=await vt(t);if(!this.#l.aborted){if(s)return this.#c(k("pupil-list").value=s);this.#t=n,this.#i()}}async submit(t){if(this.#e)return;[this.#e,this.#t]=[!0,""],this.#i(),await this.#n;let s=this.draft.text.trim()?await this.#o.settled():void 0,n=s!==null&&!(s&&Rt(s));n&&!this.#t&&(this.#t=await t(s?L(s,"new"):[])),this.#e=!1,this.#i(),s&&!n&&It()}draw(t,s=d){let{draft:n}=this,r=n.text.trim()&&this.#o.preview?.rows.length?this.#o.preview:null,i=this.#t||this.#o.problem||r&&Rt(r),a=this.#r&&!r?o("You can add pupils later, too."):d,c=$=>this.#n=this.#p($),p=_t(c),m=$=>this.#c(D($).value),f=R(o("Keep first names only (suggested)"),n.firstNames,$=>this.#a(()=>n.firstNames=$));return l`<div class="register" @dragover=${p} @dragleave=${p} @drop=${p}>
      <div class="register-text">
        ${s}
        <label>
          ${o("Paste the register, or type one name a line")}
          <textarea
            id="pupil-list"
            rows="4"
            placeholder=" "
            wrap=${r&&!F(r)?"off":"soft"}
            spellcheck="false"
            @input=${m}
            @paste=${p}
          ></textarea>
        </label>
        ${kt(c)}${f}
      </div>
      ${Ct(r,n,$=>this.#a($))}
      <div class="register-foot">
        <div>
          <p role="status">${r?.columns.length?ee(r):a}</p>
          <p class="problem" role="alert">${i||d}</p>
        </div>
        <button class="primary large" aria-disabled=${this.#e}>${t}</button>
      </div>
    </div>`}};function q(e){let t=new AbortController,s=new G(e.id,r,t.signal);async function n(i){if(!s.draft.text.trim())return o("Type or paste some names first.");let a=i.length?await e.change({type:"add_pupils",names:i}):null;return a?.type==="error"?a.message:(a&&!t.signal.aborted&&x(),"")}function r(){let i=a=>{a.preventDefault(),s.submit(n)};g(o("Add pupils"),l`<form @submit=${i}>${s.draw(o("Add pupils"))}</form>`)}r(),K(()=>t.abort()),k("pupil-list").focus()}var C=e=>l`<div class="no-pupils">
    ${P(["otter","panda","owl"])}
    <p class="lead">${o("This class has no pupils yet.")}</p>
    <button type="button" class="primary large" @click=${()=>q(e)}>
      ${h("plus")}${o("Add pupils")}
    </button>
  </div>`;function Lt(e,t,s){let[n,r,i]=[t.name,"",!1],a=new AbortController,c=()=>({text:t.name,class:s.id,first_names:!1,order:null,columns:[0],kept:{0:!0},typed:{0:n}}),p=new E(c,$,a.signal);async function m(u){if(u.preventDefault(),i)return;i=!0;let b=(await p.settled())?.children[0];if(b?.status==="new"){let{name:y}=b,w=await e.change({type:"edit_pupil",pupil:t.id,move_to:s.id,name:y});if(a.signal.aborted)return;if(w.type!=="error")return x();r=w.message,$()}i=!1}function f(u){[n,r]=[D(u).value,""],p.read()}function $(){let u=p.preview?.children[0],b=u?.status==="new"?u.name:"",y=r||p.problem||(u&&!b?tt():""),w=o("In {class}, this pupil will be {name}.",{class:s.name,name:b});g(o("Move to {class}",{class:s.name}),l`${bt(t)}
        <form class="stack" @submit=${m}>
          <label>
            ${o("Name")}
            <input
              id="moved-name"
              maxlength=${Q}
              autocomplete="off"
              value=${t.name}
              @input=${f}
            />
          </label>
          <div class="moved-as">
            <p role="status"><b>${b?w:d}</b></p>
            <p class="problem" role="alert">${y||d}</p>
          </div>
          <div class="row">
            <button class="primary">${o("Move this pupil")}</button>
            <button type="button" @click=${x}>${o("Cancel")}</button>
          </div>
        </form>`)}x(),p.read(),K(()=>a.abort()),k("moved-name").focus()}var V=()=>({support:o("Support"),core:o("Core"),stretch:o("Stretch")}),A=e=>e?l`<p class="problem" role="alert">${e}</p>`:d;function Mt(e,t,{problem:s,hasNewCard:n}={}){let r=e.view.pupils.find(w=>w.id===t);if(!r)return x();let i=async w=>{let S=await e.change({type:"edit_pupil",pupil:t,...w});Mt(e,t,S.type==="error"?{problem:S.message}:{hasNewCard:w.new_card})},a=w=>{w.preventDefault(),i({name:k("pupil-name").value})},c=()=>T(o("Delete this pupil"),o("{name}, their card and all their play are deleted. This cannot be undone.",{name:r.name}),()=>e.changeOrSay({type:"delete_pupil",pupil:t}),{whose:r}),p=()=>T(o("Replace a lost card"),o("The old card stops working, and {name} is signed out everywhere. Their progress stays.",{name:r.name}),()=>i({new_card:!0}),{whose:r}),{is_owner:m}=e.view,f=l`<button type="button" @click=${c}>
    ${h("bin")}${o("Delete this pupil")}
  </button>`,$=Object.entries(V());$.push(["suggested",o("As suggested")]);let u=N(o("Group"),$,r.is_group_chosen?r.group:"suggested",w=>i({group:w})),b=m?e.view.others:[],y=N(o("Move to"),b.map((w,S)=>[S,w.name]),-1,w=>Lt(e,r,b[w]));g(r.name,l`<form class="row ends" @submit=${a}>
        <label class="grow">${o("Name")}<input id="pupil-name" maxlength="40" value=${r.name} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${A(s)} ${e.showsGroups?u:d}
      <div class="more">
        <a class="button" target="_blank" href=${e.paper("parents",{pupil:t})}
          >${h("chart")}${o("Page for parents")}</a
        >
        <a
          class="button ${n?"primary":""}"
          target="_blank"
          href=${e.paper("cards",{pupil:t})}
        >
          ${h("print")}${o("Print the card")}
        </a>
        <button type="button" @click=${p}>${h("key")}${o("Replace a lost card")}</button>
        ${m?f:d}
      </div>
      <p role="status" ?hidden=${!n}>${o("The old card no longer works. Print the new one.")}</p>
      ${b.length?y:d}`)}function Bt(e){if(!e.view.pupils.length)return C(e);let t=({id:n,name:r,face:i,group:a})=>l`<li>
      <button type="button" @click=${()=>Mt(e,n)}>
        ${B(i)}${Nt(r)}
        ${e.showsGroups?l`<small>${V()[a]}</small>`:d}
      </button>
    </li>`,s=n=>{e.showsGroups=n,e.draw()};return l`<div class="row">
      <a class="button primary" target="_blank" href=${e.paper("cards")}
        >${h("print")}${o("Sign-in cards")}</a
      >
      <button type="button" @click=${()=>q(e)}>${h("plus")}${o("Add pupils")}</button>
      ${R(o("Show groups (not on a projector)"),e.showsGroups,s)}
    </div>
    <ul class="pupils">
      ${e.view.pupils.map(t)}
    </ul>`}var se=[5,10,20,30],oe=()=>({kind:"lesson",lesson:"3x8",setup:Y,lists:[],chosen:null,count:10,byGroup:!0,hands:"",title:"",due:"",problem:"",isSending:!1});function Et({kind:e,lesson:t,count:s,setup:n,hands:r,lists:i}){if(e==="lesson")return o("Lesson: {name}",{name:M(t)});let a=_("{n} hand","{n} hands",e==="list"?r.split("_").length:s);return e==="list"?i.find(c=>c.hands===r)?.name??a:n.dealing.trick?`${a} · ${M(n.dealing.trick)}`:a}function ne({kind:e,lesson:t,count:s,setup:n,byGroup:r,hands:i,lists:a},c){if(e==="lesson"){let u=Object.keys($t());return N(o("Lesson"),u.map(b=>[b,M(b)]),t,b=>c({lesson:b}))}let m=l`<button type="button" @click=${()=>mt(n,"work-setup",u=>c({setup:u,byGroup:r&&u.dealing.level==="auto"}),{levels:e==="hands"})}>
    ${h("sliders")}${ct(n)}
  </button>`,f=i?_("{n} hand","{n} hands",i.split("_").length):o("Your own hands");if(e==="list")return l`${a.length?N(o("Your lists"),a.map(u=>[u.hands,u.name]),i,u=>c({hands:u})):d}
      <div class="row">
        <button
          type="button"
          @click=${()=>xt(i,n,u=>c({hands:u}))}
        >
          ${h("list")}${f}
        </button>
        ${m}
      </div>`;let $=u=>c({byGroup:u,setup:{...n,dealing:{...n.dealing,level:"auto"}}});return l`${N(o("Hands"),se.map(u=>[u,u]),s,u=>c({count:u}))}
    <div class="row">${m}${R(o("Each group at its own level"),r,$)}</div>`}function re({view:{pupils:e}},{chosen:t},s){if(!e.length)return l`<p>${o("This class has no pupils yet. They get this work when you add them.")}</p>`;let n=R(o("For the whole class"),!t,p=>s({chosen:p?null:new Set}));if(!t)return n;let r=p=>{t.delete(p)||t.add(p),s({})},i=Object.entries(V()),a=p=>s({chosen:new Set(e.filter(m=>m.group===p).map(({id:m})=>m))}),c=e.map(({id:p,name:m})=>l`<button type="button" aria-pressed=${t.has(p)} @click=${()=>r(p)}>
        <bdi translate="no">${m}</bdi>
      </button>`);return l`${n}${N(o("Choose a group, or tap names"),i,null,a)}
    <div class="choices shelf">${c}</div>`}async function Gt(e){let t=oe(),s=await I({type:"lists"},e.signal),n=a=>i(Object.assign(t,{problem:""},a));async function r(a){a.preventDefault();let{kind:c,lesson:p,hands:m,count:f,setup:$,byGroup:u,chosen:b,title:y,due:w}=t;if(c==="list"&&!m)return n({problem:o("Choose a list first.")});if(b?.size===0)return n({problem:o("Choose at least one pupil.")});if(t.isSending)return;t.isSending=!0;let S={lesson:c==="lesson"?p:null,hands:c==="list"?m:"",count:f,setup:$,by_group:c==="hands"&&u,in_writing:!1},v=await e.change({type:"assign",title:y.trim()||Et(t),task:S,due:w||null,pupils:b&&[...b]});if(v.type==="error")return n({problem:v.message,isSending:!1});x(),e.show("work")}function i(a){let c=[["lesson",o("A lesson")],["hands",o("Some hands")],["list",o("Your own hands")]],p=f=>$=>t[f]=D($).value,m=o("Pupils can do this at home only if they can reach this server from home. A laptop in the classroom cannot be reached.");g(o("Set work"),l`<form class="stack" @submit=${r}>
        ${N(o("What"),c,a.kind,f=>n({kind:f}))} ${ne(a,n)}
        ${re(e,a,n)}
        <div class="row ends">
          <label class="grow">
            ${o("Title")}<input
              maxlength="60"
              .value=${a.title}
              placeholder=${Et(a)}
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
        <p class="soft">${m}</p>
        ${A(a.problem)}
        <button class="primary large">${o("Set this work")}</button>
      </form>`)}n({lists:s.type==="lists"?s.lists:[]})}function ie(e,{shares:t},s){let n=new Map(t.map(a=>[a.pupil,a])),r=[["stuck",o("Stuck")],["not_begun",o("Not begun")],["working",o("Working")],["finished",o("Finished")]],i=({status:a,done:c,solved:p,is_late:m})=>[a==="finished"?o("{n} solved",{n:p}):c?`${c}/${s}`:"",m?o("Late"):""].filter(Boolean).join(" · ");return r.map(([a,c])=>{let p=e.view.pupils.flatMap(({id:m,name:f,face:$})=>{let u=n.get(m);return u?.status===a?[l`<li>${B($)}<bdi translate="no">${f}</bdi><small>${i(u)}</small></li>`]:[]});return l`<section data-status-of=${a}>
      <h3>${c} · ${p.length}</h3>
      <ul>
        ${p}
      </ul>
    </section>`})}function ae({hands:e,mistakes:t,rules:s}){if(!e.length)return d;let n=({cards:i,mistake:a,pupils:c})=>l`<li>
      ${pt(i)}<b class="grow" translate="no">${at(a??"")}</b
      >${_("{n} pupil","{n} pupils",c)}
    </li>`,r=(i,a)=>{let c=[...new Set(a.map(({cards:p})=>`${p}`))].join("_");return l`<section class="stack">
      <h3>${i}</h3>
      <ul class="rows">
        ${a.map(n)}
      </ul>
      <a class="button" href=${st("/projector",{...Y,rules:s},{hands:c})}>
        ${h("screen")}${o("Put these on the projector")}
      </a>
    </section>`};return l`<div class="columns">
    ${r(o("The hardest hands"),e)}${t.length?r(o("Wrong answers"),t):d}
  </div>`}function le(e,{id:t,title:s,set_on:n,due:r,task:i,total:a,finished:c,pupils:p}){let m=e.assignment===t,f=m&&e.reply?.report?.id===t?e.reply.report:null,$=()=>{e.assignment=m?null:t,e.draw(),e.refresh()},u=()=>T(o("Delete this work"),o("Pupils no longer see it. The hands that they played stay in their record."),()=>e.changeOrSay({type:"delete_assignment",assignment:t})),b=[H(n),...dt({due:r,is_late:!1})],y=l`<span class="grow"
    ><b><bdi>${s}</bdi></b
    ><small>${i?b.join(" · "):o("This work cannot be read, so pupils cannot do it.")}</small></span
  >`,w=l`<button type="button" @click=${u}>${h("bin")}${o("Delete this work")}</button>`;if(!i)return l`<li>${y}${w}</li>`;let S=p?o("{n} of {total} finished",{n:c,total:p}):o("No pupils yet"),v=f&&l`<div class="stack report">
      <div class="who-is-where">${ie(e,f,a)}</div>
      ${ae(f)}
      <div class="row">${w}</div>
    </div>`;return l`<li>
    ${y}
    <button type="button" aria-expanded=${m} @click=${$}>
      ${S}${h(m?"close":"list")}
    </button>
    ${v??d}
  </li>`}function jt(e){let{assignments:t,pupils:s}=e.view;return!t.length&&!s.length?C(e):t.length?l`<ul class="rows">
    ${t.map(n=>le(e,n))}
  </ul>`:l`<p class="soft">${o("No work has been set yet.")}</p>`}var ce=3;async function et(e){let t=await e.change({type:"replace_cards"});if(x(),t.type==="error")return g(o("Replace all the cards"),A(t.message));let s=e.view.pupils.slice(0,ce).map(({face:n})=>n);g(o("New cards"),l`<div class="stage new-cards">
      ${P(s,"key")}
      <p role="status">${o("The old cards no longer work. Print the new ones.")}</p>
      <a class="button primary large go" target="_blank" href=${e.paper("cards")}>
        ${h("print")}${o("Print the cards")}
      </a>
    </div>`)}function Wt(e){let t=o("Every pupil of {name} is signed out, and needs a new card. Their progress stays.",{name:e.view.name});T(o("Replace all the cards"),t,()=>et(e))}async function pe(e){let t=await e.change({type:"invite_colleague"});if(t.type==="error")return j(e,t.message);let s=o("The first person to accept this link can see and run this class. It lasts a week. Keep it from pupils.");ft(o("Share with a colleague"),`/classes?invitation=${t.invitation}`,s)}function ue({id:e,view:t}){let s=o("{name} is deleted, with its pupils, all their play, its work and its games. This cannot be undone.",{name:t.name});T(o("Delete the class"),s,async()=>{let n=await I({type:"delete_class",class:e});if(n.type==="error")return g(t.name,A(n.message));n.type==="classes"&&!n.classes.length&&delete document.body.dataset.teacher,U("/classes","replace")})}function me(e,t){let s=o("{name} will no longer see this class, but could still sign in with a pupil's card. New cards stop that. You will need to print them.",{name:t.name}),n=r=>async()=>{let i=await e.change({type:"remove_colleague",teacher:t.id});i.type==="error"?j(e,i.message):r(e)};T(o("Take access back"),s,n(j),{whose:t,further:{label:o("Take it back and replace all the cards"),run:n(et)}})}function j(e,t){let{name:s,colleagues:n,pupils:r,is_owner:i}=e.view,a=async f=>{f.preventDefault();let $=await e.change({type:"rename_class",name:k("class-name").value});j(e,$.type==="error"?$.message:void 0)},c=f=>{let $=()=>me(e,f);return l`<li>
      ${B(f.face)}<bdi class="grow" translate="no">${f.name}</bdi>
      ${i?l`<button type="button" @click=${$}>${o("Take access back")}</button>`:d}
    </li>`},p=l`<button type="button" @click=${()=>pe(e)}>
      ${h("link")}${o("Share with a colleague")}
    </button>
    <button type="button" ?hidden=${!r.length} @click=${()=>Wt(e)}>
      ${h("key")}${o("Replace all the cards")}
    </button>
    <button type="button" @click=${()=>ue(e)}>
      ${h("bin")}${o("Delete the class")}
    </button>`,m=l`<h3>${o("Its other teachers")}</h3>
    <ul class="rows">
      ${n.map(c)}
    </ul>`;g(s,l`<form class="row ends" @submit=${a}>
        <label class="grow">${o("Its name")}<input id="class-name" maxlength="40" value=${s} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${A(t)}
      <div class="more">
        <a class="button" ?hidden=${!r.length} target="_blank" href=${e.paper("parents")}
          >${h("print")}${o("Pages for parents")}</a
        >
        <a class="button" ?hidden=${!r.length} download href="/classes/${e.id}.xlsx"
          >${h("download")}${o("Download spreadsheet")}</a
        >
        ${i?p:d}
      </div>
      ${n.length?m:d}`)}function Ft(e,t,s,n=0){let r=n?l`<br /><small>${o("{n} shared",{n})}</small>`:d;return l`<td><b>${e}</b><small>/${t}</small>${r}<i .style=${`--share: ${s}`}></i></td>`}var qt=e=>l`<td><span aria-hidden="true">–</span><span class="unseen">${e}</span></td>`;function Yt(e,t,s,n){if(!e.view.pupils.length)return C(e);let r=i=>l`<tr>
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
        >${h("print")}${o("Pages for parents")}</a
      >
      <a class="button" download href="/classes/${e.id}.xlsx"
        >${h("download")}${o("Download spreadsheet")}</a
      >
    </div>`}function Ht(e){let{weeks:t,pupils:s}=e.view,n=Math.max(1,...s.flatMap(i=>i.weeks.map(a=>a?.[0]??0))),r=o("No play");return Yt(e,t.map(H).reverse(),i=>i.weeks.map((a,c)=>a?Ft(...a,a[0]/n,i.shared[c]):qt(r)).reverse(),o("Hands solved, of those tried, in the week from each Monday. A dash is a week with no play."))}function Kt(e){let t=o("Not tried yet");return Yt(e,ot.map(M),({tricks:s})=>s.map(({unaided:n,tried:r})=>r?Ft(n,r,n/10):qt(t)),o("Solved on their own, of the last ten tries at each trick. A dash is a trick not yet tried."))}var de=15e3,X=class{reply=null;assignment=null;showsGroups=!1;#t;#e=[];#s;constructor(t,s){let n=new URLSearchParams(location.search);this.id=t,this.signal=s,this.#t=n.get("tab")??"pupils",this.network=new ht(()=>this.draw()),this.#s=rt(lt(s),this.#n.bind(this)),this.refresh(),this.network.ask("GET");let r=setInterval(()=>document.hidden||this.#e.length||this.refresh(),de);s.addEventListener("abort",()=>clearInterval(r)),n.has("first")&&J(t),n.has("add")&&q(this);let i=n.get("played");i&&St(i,{changed:()=>this.refresh()})}get view(){return this.reply?.class}refresh(){this.#s({type:"class",class:this.id,assignment:this.assignment})}change(t){return this.#s({...t,class:this.id}),new Promise(s=>this.#e.push(s))}async changeOrSay(t){let s=await this.change(t);s.type==="error"&&g(this.view.name,l`<p class="problem">${s.message}</p>`)}#n(t,s){let n=nt(s)?this.#e.shift():void 0;t.type==="class"&&(this.reply=t),t.type==="error"&&!n?O(W(t.message)):this.draw(),n?.(t)}paper(t,s={}){let{url:n}=this.network;return`/classes/${this.id}/${t}?${new URLSearchParams({...s,...n&&{url:n}})}`}#r(){let{games:t,pupils:s}=this.view;if(!t.length&&!s.length)return C(this);let n=i=>this.changeOrSay({type:"delete_game",game:i}),r=()=>this.refresh();return t.length?Tt(t,{remove:n,refresh:r}):l`<p class="soft">${o("No games yet.")}</p>`}draw(){if(!this.reply||this.signal.aborted)return;let t={pupils:[o("Pupils"),()=>Bt(this)],work:[o("Work"),()=>jt(this)],weeks:[o("Weeks"),()=>Ht(this)],tricks:[o("Tricks"),()=>Kt(this)],games:[o("Games"),()=>this.#r()]},s=Object.hasOwn(t,this.#t)?this.#t:"pupils",n=Object.entries(t).map(([a,[c]])=>l`<button type="button" aria-pressed=${a===s} @click=${()=>this.show(a)}>
          ${c}
        </button>`);z(`/classes?id=${this.id}${s==="pupils"?"":`&tab=${s}`}`);let r=this.view.pupils.length>0,i=this.network.known&&!this.network.url&&s==="pupils"&&r;O(l`<div class="stack class-page">
        <div class="row">
          <a class="button round" href="/classes" aria-label=${o("Your classes")}>${h("previous")}</a>
          <h2 class="grow title"><bdi translate="no">${this.view.name}</bdi></h2>
          <div class="row">
            <a class="button ${r?"primary":""}" href="/class?class=${this.id}"
              >${h("people")}${o("Live room")}</a
            >
            <button type="button" @click=${()=>Gt(this)}>
              ${h("pencil")}${o("Set work")}
            </button>
            <button type="button" @click=${()=>j(this)}>${h("more")}${o("More")}</button>
          </div>
        </div>
        <section class="panel stack">
          <div class="choices tabs">${n}</div>
          ${t[s][1]()}
        </section>
        ${i?l`<section class="panel stack closed">${this.network.offer()}</section>`:d}
      </div>`)}show(t){this.#t=t,this.draw()}};async function Ao(e){let t=new URLSearchParams(location.search),[s,n]=[t.get("id"),t.get("invitation")];if(O(ut()),s)return void new X(s,e);if(n)return he(n,e);let r=await I({type:"classes"},e);r.type==="classes"?$e(r,e):r.type==="error"&&O(W(r.message))}async function Ut(e,t){let s=await I(e,t);if(s.type!=="class")return s.type==="error"?s.message:"";let n=!("teacher"in document.body.dataset);return document.body.dataset.teacher="",U(`/classes?id=${s.class.id}${n?"&first=1":""}`),""}function he(e,t){z("/classes");let s=async()=>{let r=await Ut({type:"accept_invitation",invitation:e},t);r&&O(W(r))},n=o("A colleague is sharing a class with you. It will belong to the player {name} on this device.",{name:document.body.dataset.name??""});O(l`<section class="panel stack hero narrow">
      <p>${n}</p>
      <button type="button" class="primary large" @click=${s}>${o("Open the class")}</button>
    </section>`)}function fe({id:e,name:t,pupils:s,faces:n,days_left:r}){let i=r===null?"":_("Deleted in {n} day unless it is used","Deleted in {n} days unless it is used",r);return l`<a class="tile" href="/classes?id=${e}">
    ${P(n)}
    <span class="words">
      <b><bdi translate="no">${t}</bdi></b
      ><span>${_("{n} pupil","{n} pupils",s)}</span>
      <strong>${i}</strong>
    </span>
  </a>`}function $e({classes:e,kept_days:t},s){let n=!e.length,r=new G(null,c,s);function i(p){p.preventDefault();let m=Intl.DateTimeFormat().resolvedOptions().timeZone;r.submit(f=>Ut({type:"new_class",name:k("class-name").value,time_zone:m,names:f},s))}function a(){let p=l`<h2>${o("New class")}</h2>
      <label
        >${o("Its name")}<input id="class-name" required maxlength="40" placeholder="5A" autocomplete="off"
      /></label>`;return l`<form class="panel stack new-class" @submit=${i}>
      ${r.draw(o("Make the class"),p)}
      <p class="soft">
        ${o("It stays on this server, until you delete it or {days} days after its last use.",{days:t})}
        <a href="/me?teacher">${o("Had classes before? Sign in with your key.")}</a>
      </p>
    </form>`}function c(){if(s.aborted)return;let p=()=>{n=!0,c(),k("class-name").focus()},m=document.body.dataset.profile??"",f=()=>wt(()=>gt({type:"remove_profile",profile:m},"/")),$=n?d:l`<button type="button" @click=${p}>${h("plus")}${o("New class")}</button>`,u=l`<h2 class="title">${o("Your classes")}</h2>
      <div class="tiles class-tiles">${e.map(fe)}</div>
      <div class="row">
        ${$}
        <button type="button" @click=${()=>J(e[0].id)}>
          ${h("key")}${o("Your key")}
        </button>
        <button type="button" @click=${f}>${h("door")}${o("Sign out of this device")}</button>
      </div>`;O(l`<section class="stage classes">
        ${e.length?u:d}${n?a():d}
      </section>`)}c()}export{Ao as open};
