import{b as st,c as Lt,e as Mt}from"./chunk-BCMPLPR2.js";import{b as Ht,c as Ft}from"./chunk-3L7SZLTP.js";import{a as qt}from"./chunk-3I3CPYOL.js";import{a as It,b as N}from"./chunk-B352FWYW.js";import{a as Rt,b as Gt,c as Wt,d as jt,e as Et}from"./chunk-I7URTSBN.js";import"./chunk-GZA4SAJZ.js";import{b as K}from"./chunk-C3C7UYOL.js";import"./chunk-PN4SXIAW.js";import{a as Bt}from"./chunk-7J2I7AWJ.js";import{b as Ct}from"./chunk-GHTXFV3J.js";import"./chunk-WKMGQ5X6.js";import{b as Nt}from"./chunk-ZXGRKRLS.js";import"./chunk-XBLVARWS.js";import{a as Ot,b as X}from"./chunk-FINJGLQJ.js";import{a as B,b as O,c as T}from"./chunk-EMYI24BR.js";import{b as L}from"./chunk-EAAEXVVA.js";import{a as I}from"./chunk-POMK7VVG.js";import"./chunk-3DDMSMXD.js";import{b as At}from"./chunk-M4O3MCAS.js";import{$ as Z,Da as Tt,J as l,L as f,Ma as D,Na as V,O as x,Oa as Y,Q as w,S as xt,U as o,W as S,Wa as Dt,Y as St,a as ft,aa as g,ab as tt,b as $t,ba as v,bb as et,ca as Q,g as wt,h as lt,ha as Pt,i as W,j as bt,l as gt,r as yt,s as kt,sa as P,t as R,u as vt,v as _t,ya as j}from"./chunk-TWAGATZM.js";function Yt({rows:e,children:t}){let s=new Map;return t.map(({row:n})=>{let r=e[n].join("	");return s.set(r,(s.get(r)??0)+1),`${s.get(r)} ${r}`})}var G=({children:e},t)=>e.filter(s=>s.status===t).map(({name:s})=>s),U=({rows:e})=>e.every(t=>!t.slice(1).some(Boolean));function Kt({rows:e,columns:t,children:s}){return t.length>1?["first_last","last_first","side_by_side"]:s.filter(({status:i})=>i!=="left_out").map(({row:i})=>e[i][t[0]]).some((i="")=>new RegExp("\\p{L}\\.? \\p{L}","u").test(i)&&!i.includes(","))?["first_last","last_first"]:[]}var ot=class{text="";firstNames=!0;columns=null;order=null;#t=new Map;write(t){let s=new Set(t.split(`
`));this.text.split(`
`).some(n=>n&&s.has(n))||(this.#e(null,null),this.#t.clear()),this.text=t}tapColumn(t,s){let[n,r]=[this.columns??s.columns,this.order??s.order],i=n.filter(c=>c!==t),a=i.length<n.length;r==="side_by_side"&&i.length?this.#e(a?i:[...i,t].slice(-8),r):a?this.#e(i,"first_last"):i.length!==1?this.#e([t],"first_last"):this.#e([...i,t],i[0]<t?"first_last":"last_first"),this.columns?.length===1&&(this.order="first_last")}chooseOrder(t,s){[t,s.order].includes("side_by_side")&&this.#t.clear(),this.order=t}#e(t,s){[s,this.order].includes("side_by_side")&&this.#t.clear();for(let n of this.#t.values())delete n.typed;[this.columns,this.order]=[t,s]}edit(t,s,n){let r=Yt(t)[s];this.#t.set(r,{...this.#t.get(r),...n})}editsIn(t){return Yt(t).map(s=>this.#t.get(s)??{})}request(t){let s=t?this.editsIn(t):[],n=u=>Object.fromEntries(s.flatMap((d,h)=>d[u]===void 0?[]:[[h,d[u]]])),{text:r,firstNames:i,columns:a,order:c}=this;return{text:r,first_names:i,columns:a,order:c,kept:n("kept"),typed:n("typed")}}};var nt=40,ct=()=>o("A name is 1 to {most} characters long, with at least one that can be seen.",{most:nt});function $e({name:e,status:t},s){return t==="bad_name"?ct():t==="already_there"?o("Already in the class"):t==="new"&&s&&s.trim()!==e?o("Saved as {name}",{name:e}):""}function we(e){e.key==="Enter"&&!xt(e)&&e.preventDefault()}function Ut(e,t,s){let{id:n,name:r,status:i,other_names:a}=e,c=i==="new"||i==="bad_name",u=c?o("Strike out {name}",{name:r}):i==="left_out"?o("Bring back {name}",{name:r}):o("Add another {name}",{name:r}),d=m=>s({typed:B(m).value,...i==="left_out"&&{kept:!0}}),h=m=>l`<button
      type="button"
      aria-pressed=${m===t}
      @click=${()=>s({typed:m===t?void 0:m})}
    >
      <bdi translate="no">${m}</bdi>
    </button>`,$=l`<div class="choices">${[...new Set(a)].map(h)}</div>`;return l`<div class="listed-name" data-state=${i}>
    <div class="name-card">
      <input
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        maxlength=${nt}
        aria-label=${o("Name {n}",{n:n+1})}
        aria-invalid=${i==="bad_name"}
        aria-describedby="listed-remark-${n}"
        .value=${t??r}
        @input=${d}
        @keydown=${we}
      />
      <button type="button" aria-label=${u} title=${u} @click=${()=>s({kept:!c})}>
        ${w(c?"close":"plus")}
      </button>
    </div>
    ${c&&a.length?$:f}
    <small id="listed-remark-${n}">${$e(e,t)||f}</small>
  </div>`}function be({rows:e,children:t},s){let n=r=>{let[i]=e[r.row];return l`<li class=${r.other_names.length?"wide":""}>
      <bdi class="written" translate="no">${i===r.name?"":i}</bdi>${s(r)}
    </li>`};return l`<ul class="register-names">
    ${t.map(n)}
  </ul>`}function ge(e,t,s,n){let{rows:r,heading:i,columns:a,children:c}=e,u=Math.max(...r.map(p=>p.map(Boolean).lastIndexOf(!0)+1)),d=[...Array(u).keys()],h=p=>a.includes(p)?"gold":f,$=p=>l`<th scope="col" class=${h(p)}>
      <button
        type="button"
        aria-pressed=${a.includes(p)}
        @click=${()=>s(()=>t.tapColumn(p,e))}
      >
        <bdi translate="no">${r[i??-1]?.[p]||o("Column {n}",{n:p+1})}</bdi>
      </button>
    </th>`,m=(p,b)=>{if(b===i&&!t.columns)return f;let k=c.filter(_=>_.row===b),C=k.filter(({name:_})=>_).map(n);return l`<tr class=${k.every(({status:_})=>_!=="new")?"unused":f}>
      ${d.map(_=>l`<td class=${h(_)} translate="no">${p[_]}</td>`)}
      ${a.length?l`<td class="saved">${C}</td>`:f}
    </tr>`};return l`<table class="register-grid">
    <thead>
      <tr>
        ${d.map($)}
        ${a.length?l`<th scope="col" class="saved">${o("Saved as")}</th>`:f}
      </tr>
    </thead>
    <tbody>
      ${r.map(m)}
    </tbody>
  </table>`}function ye(e,t){let s={first_last:o("First name first"),last_first:o("Surname first"),side_by_side:o("Each cell a pupil")},n=Kt(e).map(r=>l`<button
        type="button"
        aria-pressed=${r===e.order}
        @click=${()=>t(i=>i.chooseOrder(r,e))}
      >
        ${s[r]}
      </button>`);return n.length?l`<div class="choices orders">${n}</div>`:f}function zt(e,t,s){if(!e)return l`<div class="register-preview vacant">
      ${L(["otter","panda","owl"])}
      <p class="soft">${o("The names will show here. Nothing else in a register is kept.")}</p>
    </div>`;let n=t.editsIn(e),r=a=>Ut(a,n[a.id].typed,c=>s(()=>t.edit(e,a.id,c))),i=U(e)?o("Tap a name to change it."):[o("Tap the heading of the column with the names. If surnames have their own, tap that next."),o("Names come from the gold column. Tap it to let it go, or tap the surnames' column too.")][e.columns.length]??o("Names come from the gold columns. Tap a heading to choose another.");return l`<div class="register-preview">
    <p class=${e.columns.length?"soft":"asking"}>${i}</p>
    <div class="register-sheet" role="group" tabindex="0" aria-label=${o("Preview")}>
      ${U(e)?be(e,r):ge(e,t,s,r)}
    </div>
    ${ye(e,s)}
  </div>`}function Jt(){let e=document.querySelector(".register-sheet"),t=[...e?.querySelectorAll("th.gold")??[]],[s,n]=[t[0],t.at(-1)];if(!e)return;if(!n)return void(e.scrollLeft=0);let r=e.clientWidth-(e.querySelector("th.saved")?.clientWidth??0);e.scrollLeft=Math.min(s.offsetLeft,n.offsetLeft+n.offsetWidth-r+8)}function Zt(){document.querySelector('.name-card [aria-invalid="true"], .asking + .register-sheet button')?.focus()}var ke=2e3,ve=e=>e==="too_large"?o("That is too much to read. Copy only the columns with the names."):o("The server could not read that. Copy only the columns with the names."),E=class{preview=null;problem="";#t=null;#e=0;#o;#r;#n;constructor(t,s,n){this.#o=t,this.#r=()=>n.aborted||s(),this.#n=n}read(){this.#e+=1,this.#t??=this.#s().finally(()=>this.#t=null),this.#r()}async settled(){let t=this.#e;return await this.#t,t===this.#e&&!this.#n.aborted?this.preview:null}async#s(){let t=this.preview;for(;!this.#n.aborted;){let s=JSON.stringify(this.#o(t)),{reply:n,problem:r="",failure:i}=await Rt("/register",new Blob([s]));if(i==="lost"){this.problem=o("The server is not answering. Trying again…"),this.#r(),await new Promise(a=>setTimeout(a,ke));continue}if(t=n??t,s===JSON.stringify(this.#o(t)))return this.preview=n??null,this.problem=i?ve(i):r,void this.#r()}}};function Qt(e){let{rows:t,columns:s,room_for:n}=e;return t.length&&!s.length?o("Nobody is added until you tap a column."):G(e,"bad_name").length?o("Change the names in red, or strike them out."):G(e,"new").length<=n?"":S("The class has room for {n} more pupil. Strike some out.","The class has room for {n} more pupils. Strike some out.",n)}function _e(e){let[t,s]=[G(e,"new").length,G(e,"already_there")],n=e.children.filter(({row:c,status:u})=>u==="left_out"&&c!==e.heading),r=S("{n} pupil will be added.","{n} pupils will be added.",t),i=s.length&&t?o("New: {names}.",{names:G(e,"new").join(", ")}):"",a=e.in_doubt.map(c=>o("More than one child here could be {name}. Check which is marked.",{name:c}));return l`<b>${t?r:o("Nobody new to add.")}</b> ${i}
    ${a.length?l`<span class="problem">${a.join(" ")}</span>`:f}
    ${n.length?S("{n} line left out.","{n} lines left out.",n.length):f}
    <span class="already soft"
      >${s.length?o("Already there: {names}",{names:s.join(", ")}):""}</span
    >`}var H=class{draft=new ot;#t="";#e=!1;#o=!1;#r=null;#n;#s;#i;#l;constructor(t,s,n){this.#n=!t,this.#l=n,this.#i=()=>n.aborted||s();let r=null,i=()=>{s(),r!==this.#s.preview&&(r=this.#s.preview,this.#o&&Jt(),this.#o=!1)};this.#s=new E(a=>({...this.draft.request(a),class:t}),i,n)}#a(t){t(this.draft),this.#t="",this.#s.read()}#c(t){this.#o=!0,this.#a(s=>s.write(t))}async#p(t){let{text:s,problem:n=""}=await Gt(t);if(!this.#l.aborted){if(s)return this.#c(x("pupil-list").value=s);this.#t=n,this.#i()}}async submit(t){if(this.#e)return;[this.#e,this.#t]=[!0,""],this.#i(),await this.#r;let s=this.draft.text.trim()?await this.#s.settled():void 0,n=s!==null&&!(s&&Qt(s));n&&!this.#t&&(this.#t=await t(s?G(s,"new"):[])),this.#e=!1,this.#i(),s&&!n&&Zt()}draw(t,s=f,n=f){let{draft:r}=this,i=r.text.trim()&&this.#s.preview?.rows.length?this.#s.preview:null,a=this.#t||this.#s.problem||i&&Qt(i),c=this.#n&&!i?o("You can add pupils later, too."):f,u=m=>this.#r=this.#p(m),d=jt(u),h=m=>this.#c(B(m).value),$=T(o("Keep first names only (suggested)"),r.firstNames,m=>this.#a(()=>r.firstNames=m));return l`<div class="register" @dragover=${d} @dragleave=${d} @drop=${d}>
      <div class="register-text">
        ${s}
        <label>
          ${o("Paste the register, or type one name a line")}
          <textarea
            id="pupil-list"
            rows="4"
            placeholder=" "
            wrap=${i&&!U(i)?"off":"soft"}
            spellcheck="false"
            @input=${h}
            @paste=${d}
          ></textarea>
        </label>
        ${Wt(u)}${$}
      </div>
      ${zt(i,r,m=>this.#a(m))} ${n}
      <div class="register-foot">
        <div>
          <p role="status">${i?.columns.length?_e(i):c}</p>
          <p class="problem" role="alert">${a||f}</p>
        </div>
        <button class="primary large" aria-disabled=${this.#e}>${t}</button>
      </div>
    </div>`}};function z(e){let t=new AbortController,s=new H(e.id,r,t.signal);async function n(i){if(!s.draft.text.trim())return o("Type or paste some names first.");let a=i.length?await e.change({type:"add_pupils",names:i}):null;return a?.type==="error"?a.message:(a&&!t.signal.aborted&&v(),"")}function r(){let i=a=>{a.preventDefault(),s.submit(n)};g(o("Add pupils"),l`<form @submit=${i}>${s.draw(o("Add pupils"))}</form>`)}r(),Q(()=>t.abort()),x("pupil-list").focus()}var A=e=>l`<div class="no-pupils">
    ${L(["otter","panda","owl"])}
    <p class="lead">${o("This class has no pupils yet.")}</p>
    <button type="button" class="primary large" @click=${()=>z(e)}>
      ${w("plus")}${o("Add pupils")}
    </button>
  </div>`;function F(e,t,s=P(e)){let n=o("Pack: {name}",{name:s});return l`<button type="button" class="pack-button" @click=${t}>
    ${e?Ot(e,2):w("sliders")}${n}
  </button>`}function pt({pupils:e,pack:t},s){return e.filter(r=>r.pack!==t&&r.pack!==s).map(r=>`${r.name} (${P(r.pack)})`).join(", ")}function Vt(e,t,s,n,r,i){function a(c,u=""){let d=async()=>{let h=c&&await e.change(r(c));h?.type==="error"?a(c,h.message):i()};g(t,l`${X(c,a)}
        <div class="dialog-foot pack-foot class-pack-foot">
          <p role="alert" class="problem">${u||f}</p>
          <div class="grow">${n(c,a)}</div>
          <button type="button" class="primary" data-action="use" @click=${d}>
            ${w("check")}${o("Done")}
          </button>
        </div>`)}v(),a(s)}function Xt(e){let{view:t}=e,s=!1;Vt(e,o("The class's pack"),t.pack,(n,r)=>{let i=pt(t,t.pack);if(!i)return l`<p class="soft">${o("Practice, rooms, work and worksheets begin from it.")}</p>`;let a=c=>{s=c,r(n)};return l`<p class="soft shelf" tabindex="0">${o("On another pack: {names}",{names:i})}</p>
        ${T(o("Put them on the class's too"),s,a)}`},n=>({type:"class_pack",pack:n,for_all:s}),v)}function te(e,{id:t,name:s,pack:n},r){let i=o("The class is on {pack}.",{pack:P(e.view.pack)});Vt(e,s,n,()=>l`<p class="soft">${i}</p>`,a=>({type:"edit_pupil",pupil:t,pack:a}),r)}function ee(e,t,s,n=0){let r=n?l`<br /><small>${o("{n} shared",{n})}</small>`:f;return l`<td><b>${e}</b><small>/${t}</small>${r}<i .style=${`--share: ${s}`}></i></td>`}var se=e=>l`<td><span aria-hidden="true">–</span><span class="unseen">${e}</span></td>`;function oe(e,t,s,n,r){if(!e.view.pupils.length)return A(e);let i=a=>l`<tr>
      <th scope="row">
        <a target="_blank" href=${e.paper("parents",{pupil:a.id})}
          ><bdi translate="no">${a.name}</bdi></a
        >
      </th>
      ${r.filter(({id:c})=>c===a.id).map(s)}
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
        >${w("print")}${o("Pages for parents")}</a
      >
      <a class="button" download href="/classes/${e.id}.xlsx"
        >${w("download")}${o("Download spreadsheet")}</a
      >
    </div>`}function ne(e,{weeks:t,pupils:s}){let n=Math.max(1,...s.flatMap(i=>i.weeks.map(a=>a?.[0]??0))),r=o("No play");return oe(e,t.map(Z).reverse(),i=>i.weeks.map((a,c)=>a?ee(...a,a[0]/n,i.shared[c]):se(r)).reverse(),o("Hands solved, of those tried, in the week from each Monday. A dash is a week with no play."),s)}function re(e,{pupils:t}){let s=o("Not tried yet");return oe(e,gt.map(j),({tricks:n})=>n.map(({unaided:r,tried:i})=>i?ee(r,i,r/10):se(s)),o("Solved on their own, of the last ten tries at each trick. A dash is a trick not yet tried."),t)}function ie(e,t,s){let[n,r,i]=[t.name,"",!1],a=new AbortController,c=()=>({text:t.name,class:s.id,first_names:!1,order:null,columns:[0],kept:{0:!0},typed:{0:n}}),u=new E(c,$,a.signal);async function d(m){if(m.preventDefault(),i)return;i=!0;let p=(await u.settled())?.children[0];if(p?.status==="new"){let{name:b}=p,k=await e.change({type:"edit_pupil",pupil:t.id,move_to:s.id,name:b});if(a.signal.aborted)return;if(k.type!=="error")return v();r=k.message,$()}i=!1}function h(m){[n,r]=[B(m).value,""],u.read()}function $(){let m=u.preview?.children[0],p=m?.status==="new"?m.name:"",b=r||u.problem||(m&&!p?ct():""),k=o("In {class}, this pupil will be {name}.",{class:s.name,name:p});g(o("Move to {class}",{class:s.name}),l`${It(t)}
        <form class="stack" @submit=${d}>
          <label>
            ${o("Name")}
            <input
              id="moved-name"
              maxlength=${nt}
              autocomplete="off"
              value=${t.name}
              @input=${h}
            />
          </label>
          <div class="moved-as">
            <p role="status"><b>${p?k:f}</b></p>
            <p class="problem" role="alert">${b||f}</p>
          </div>
          <div class="row">
            <button class="primary">${o("Move this pupil")}</button>
            <button type="button" @click=${v}>${o("Cancel")}</button>
          </div>
        </form>`)}v(),u.read(),Q(()=>a.abort()),x("moved-name").focus()}var rt=()=>({support:o("Support"),core:o("Core"),stretch:o("Stretch")}),M=e=>e?l`<p class="problem" role="alert">${e}</p>`:f;function ut(e,t,{problem:s,hasNewCard:n}={}){let r=e.view.pupils.find(y=>y.id===t);if(!r)return v();let i=async y=>{let J=await e.change({type:"edit_pupil",pupil:t,...y});ut(e,t,J.type==="error"?{problem:J.message}:{hasNewCard:y.new_card})},a=y=>{y.preventDefault(),i({name:x("pupil-name").value})},c=()=>N(o("Delete this pupil"),o("{name}, their card and all their play are deleted. This cannot be undone.",{name:r.name}),()=>e.changeOrSay({type:"delete_pupil",pupil:t}),{whose:r}),u=()=>N(o("Replace a lost card"),o("The old card stops working, and {name} is signed out everywhere. Their progress stays.",{name:r.name}),()=>i({new_card:!0}),{whose:r}),{is_owner:d}=e.view,h=l`<button type="button" @click=${c}>
    ${w("bin")}${o("Delete this pupil")}
  </button>`,$=Object.entries(rt());$.push(["suggested",o("As suggested")]);let m=O(o("Group"),$,r.is_group_chosen?r.group:"suggested",y=>i({group:y})),p=d?e.view.others:[],b=O(o("Move to"),p.map((y,J)=>[J,y.name]),-1,y=>ie(e,r,p[y])),k=e.view.pack,C=l`<button type="button" @click=${()=>i({pack:k})}>
    ${w("undo")}${o("Back to the class's: {pack}",{pack:P(k)})}
  </button>`,_=()=>te(e,r,()=>ut(e,t));g(r.name,l`<form class="row ends" @submit=${a}>
        <label class="grow">${o("Name")}<input id="pupil-name" maxlength="40" value=${r.name} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${M(s)} ${e.showsGroups?m:f}
      <div class="row">${F(r.pack,_)}${r.pack===k?f:C}</div>
      <div class="more">
        <a class="button" target="_blank" href=${e.paper("parents",{pupil:t})}
          >${w("chart")}${o("Page for parents")}</a
        >
        <a
          class="button ${n?"primary":""}"
          target="_blank"
          href=${e.paper("cards",{pupil:t})}
        >
          ${w("print")}${o("Print the card")}
        </a>
        <button type="button" @click=${u}>${w("key")}${o("Replace a lost card")}</button>
        ${d?h:f}
      </div>
      <p role="status" ?hidden=${!n}>${o("The old card no longer works. Print the new one.")}</p>
      ${p.length?b:f}`)}function xe(e){if(!e.view.pupils.length)return A(e);let t=r=>l`<small class="own-pack"
      >${w("cards")}${e.showsGroups?P(r):o("Own pack")}</small
    >`,s=({id:r,name:i,face:a,group:c,pack:u})=>l`<li>
      <button type="button" @click=${()=>ut(e,r)}>
        ${I(a)}${qt(i)}
        ${e.showsGroups?l`<small>${rt()[c]}</small>`:f}
        ${u===e.view.pack?f:t(u)}
      </button>
    </li>`,n=r=>{e.showsGroups=r,e.draw()};return l`<div class="row">
      <a class="button primary" target="_blank" href=${e.paper("cards")}
        >${w("print")}${o("Sign-in cards")}</a
      >
      <button type="button" @click=${()=>z(e)}>${w("plus")}${o("Add pupils")}</button>
      ${T(o("Show groups (not on a projector)"),e.showsGroups,n)}
    </div>
    <ul class="pupils">
      ${e.view.pupils.map(s)}
    </ul>`}var ae={question:()=>({type:"class_pupils"}),draw:(e,t)=>e.view.pupils.length?[xe(e),ne(e,t),re(e,t)]:A(e)};var Se=[5,10,20,30],mt=e=>K(e).filter(t=>t!=="first-steps")[0],Pe=e=>({kind:"lesson",lesson:mt(e),setup:lt(e),lists:[],chosen:null,count:10,byGroup:!0,inWriting:!1,hands:"",title:"",due:"",problem:"",isSending:!1});function Te(e,{hands:t="",setup:s,lesson:n,trick:r,inWriting:i=!1,pupils:a,title:c=""}){let u=n??r,d=(s&&W(s))??e,$=[d,"full",...Object.keys(ft)].find(b=>!u||K(b).includes(u))??d,m=s&&$===d?s:lt($),p=!!(r||s||i);return{...Pe($),kind:t?"list":p&&!n?"hands":"lesson",lesson:u??mt($),setup:r?{...m,dealing:{...m.dealing,trick:r}}:m,byGroup:m.dealing.level==="auto",chosen:a?new Set(a):null,hands:t,inWriting:i,title:c}}var le=({kind:e,setup:t})=>e!=="lesson"&&!bt(t);function ce({kind:e,lesson:t,count:s,setup:n,hands:r,lists:i}){if(e==="lesson")return o("Lesson: {name}",{name:j(t)});let a=S("{n} hand","{n} hands",e==="list"?r.split("_").length:s);if(e==="list")return i.find(d=>d.hands===r)?.name??a;let{trick:c,pack:u}=n.dealing;return[a,u&&P(u),c&&j(c)].filter(Boolean).join(" · ")}function Ne({kind:e,lesson:t,count:s,setup:n,byGroup:r,hands:i,lists:a},c){let u=p=>{let b=W(p)??"full";c({setup:p,byGroup:r&&p.dealing.level==="auto",lesson:K(b).includes(t)?t:mt(b)})},d={levels:e==="hands",tricks:e==="hands"},h=F(W(n),()=>Dt(n,"work-setup",u,d),Tt(n));if(e==="lesson"){let p=O(o("Lesson"),K(W(n)).map(b=>[b,j(b)]),t,b=>c({lesson:b}));return l`${p}
      <div class="row">${h}</div>`}let $=i?S("{n} hand","{n} hands",i.split("_").length):o("Your own hands");if(e==="list")return l`${a.length?O(o("Your lists"),a.map(p=>[p.hands,p.name]),i,p=>c({hands:p})):f}
      <div class="row">
        <button
          type="button"
          @click=${()=>Et(i,n,p=>c({hands:p}))}
        >
          ${w("list")}${$}
        </button>
        ${h}
      </div>`;let m=p=>c({byGroup:p,setup:{...n,dealing:{...n.dealing,level:"auto"}}});return l`${O(o("Hands"),Se.map(p=>[p,p]),s,p=>c({count:p}))}
    <div class="row">${h}${T(o("Each group at its own level"),r,m)}</div>`}function Oe({view:e},{chosen:t,kind:s,setup:n},r){let{pupils:i}=e;if(!i.length)return l`<p>${o("This class has no pupils yet. They get this work when you add them.")}</p>`;let a=T(o("For the whole class"),!t,p=>r({chosen:p?null:new Set})),c=s==="lesson"?"":pt(e,W(n)),u=o("Pupils who are on another pack get this work too.");if(!t)return[a,c?l`<p class="soft">${u}</p>`:f];let d=p=>{t.delete(p)||t.add(p),r({})},h=Object.entries(rt()),$=p=>r({chosen:new Set(i.filter(b=>b.group===p).map(({id:b})=>b))}),m=i.map(({id:p,name:b})=>l`<button type="button" aria-pressed=${t.has(p)} @click=${()=>d(p)}>
        <bdi translate="no">${b}</bdi>
      </button>`);return l`${a}${O(o("Choose a group, or tap names"),h,null,$)}
    <div class="choices shelf">${m}</div>`}async function pe(e,t={}){let s=Te(e.view.pack,t),n=await R({type:"lists"},e.signal),r=c=>a(Object.assign(s,{problem:""},c));async function i(c){c.preventDefault();let{kind:u,lesson:d,hands:h,count:$,setup:m,byGroup:p,chosen:b,title:k,due:C}=s;if(u==="list"&&!h)return r({problem:o("Choose a list first.")});if(b?.size===0)return r({problem:o("Choose at least one pupil.")});if(s.isSending)return;s.isSending=!0;let _={lesson:u==="lesson"?d:null,hands:u==="list"?h:"",count:$,setup:m,by_group:u==="hands"&&p,in_writing:s.inWriting&&le(s)},y=await e.change({type:"assign",title:k.trim()||ce(s),task:_,due:C||null,pupils:b&&[...b]});if(y.type==="error")return r({problem:y.message,isSending:!1});v(),t.stays||e.show("work")}function a(c){let u=[["lesson",o("A lesson")],["hands",o("Some hands")],["list",o("Your own hands")]],d=m=>p=>s[m]=B(p).value,h=T(o("Pupils write the whole answer"),c.inWriting,m=>r({inWriting:m})),$=o("Pupils can do this at home only if they can reach this server from home. A laptop in the classroom cannot be reached.");g(o("Set work"),l`<form class="stack" @submit=${i}>
        ${O(o("What"),u,c.kind,m=>r({kind:m}))} ${Ne(c,r)}
        ${le(c)?h:f} ${Oe(e,c,r)}
        <div class="row ends">
          <label class="grow">
            ${o("Title")}<input
              maxlength="60"
              .value=${c.title}
              placeholder=${ce(c)}
              @input=${d("title")}
            />
          </label>
          <label>
            ${o("Due, if you like")}<input
              type="date"
              min=${e.view.today}
              max="2199-12-31"
              .value=${c.due}
              @input=${d("due")}
            />
          </label>
        </div>
        <p class="soft">${$}</p>
        ${M(c.problem)}
        <button class="primary large">${o("Set this work")}</button>
      </form>`)}r({lists:n.type==="lists"?n.lists:[]})}var De=3;async function dt(e){let t=await e.change({type:"replace_cards"});if(v(),t.type==="error")return g(o("Replace all the cards"),M(t.message));let s=e.view.pupils.slice(0,De).map(({face:n})=>n);g(o("New cards"),l`<div class="stage new-cards">
      ${L(s,"key")}
      <p role="status">${o("The old cards no longer work. Print the new ones.")}</p>
      <a class="button primary large go" target="_blank" href=${e.paper("cards")}>
        ${w("print")}${o("Print the cards")}
      </a>
    </div>`)}function ue(e){let t=o("Every pupil of {name} is signed out, and needs a new card. Their progress stays.",{name:e.view.name});N(o("Replace all the cards"),t,()=>dt(e))}async function Ae(e){let t=await e.change({type:"invite_colleague"});if(t.type==="error")return q(e,t.message);let s=o("The first person to accept this link can see and run this class. It lasts a week. Keep it from pupils.");Bt(o("Share with a colleague"),`/classes?invitation=${t.invitation}`,s)}function Ce({id:e,view:t}){let s=o("{name} is deleted, with its pupils, all their play, its work and its games. This cannot be undone.",{name:t.name});N(o("Delete the class"),s,async()=>{let n=await R({type:"delete_class",class:e});if(n.type==="error")return g(t.name,M(n.message));n.type==="classes"&&!n.classes.length&&delete document.body.dataset.teacher,tt("/classes","replace")})}function Be(e,t){let s=o("{name} will no longer see this class, but could still sign in with a pupil's card. New cards stop that. You will need to print them.",{name:t.name}),n=r=>async()=>{let i=await e.change({type:"remove_colleague",teacher:t.id});i.type==="error"?q(e,i.message):r(e)};N(o("Take access back"),s,n(q),{whose:t,further:{label:o("Take it back and replace all the cards"),run:n(dt)}})}function q(e,t){let{name:s,pack:n,colleagues:r,pupils:i,is_owner:a}=e.view,c=async $=>{$.preventDefault();let m=await e.change({type:"rename_class",name:x("class-name").value});q(e,m.type==="error"?m.message:void 0)},u=$=>{let m=()=>Be(e,$);return l`<li>
      ${I($.face)}<bdi class="grow" translate="no">${$.name}</bdi>
      ${a?l`<button type="button" @click=${m}>${o("Take access back")}</button>`:f}
    </li>`},d=l`<button type="button" @click=${()=>Ae(e)}>
      ${w("link")}${o("Share with a colleague")}
    </button>
    <button type="button" ?hidden=${!i.length} @click=${()=>ue(e)}>
      ${w("key")}${o("Replace all the cards")}
    </button>
    <button type="button" @click=${()=>Ce(e)}>
      ${w("bin")}${o("Delete the class")}
    </button>`,h=l`<h3>${o("Its other teachers")}</h3>
    <ul class="rows">
      ${r.map(u)}
    </ul>`;g(s,l`<form class="row ends" @submit=${c}>
        <label class="grow">${o("Its name")}<input id="class-name" maxlength="40" value=${s} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${M(t)}
      <div class="more">
        <a class="button" href="/worksheet?pack=${n}">${w("print")}${o("Worksheets")}</a>
        <a class="button" href="/projector?pack=${n}">${w("screen")}${o("Projector")}</a>
        <a class="button" ?hidden=${!i.length} target="_blank" href=${e.paper("parents")}
          >${w("print")}${o("Pages for parents")}</a
        >
        <a class="button" ?hidden=${!i.length} download href="/classes/${e.id}.xlsx"
          >${w("download")}${o("Download spreadsheet")}</a
        >
        ${a?d:f}
      </div>
      ${r.length?h:f}`)}var it=class{areHidden=vt("class-names")==="hidden";#t=new Map;#e;constructor(t){this.#e=t}of({id:t,name:s}){if(!this.areHidden)return s;if(!this.#t.has(t)){let n=this.#e.view.pupils.map(r=>r.id).sort();this.#t=new Map(n.map((r,i)=>[r,i+1]))}return o("Pupil {n}",{n:this.#t.get(t)??"?"})}face({face:t}){return this.areHidden?l`<span class="animal face-down" aria-hidden="true"></span>`:I(t)}inOrder(t){return this.areHidden?[...t].sort((s,n)=>s.id<n.id?-1:1):t}button(){return l`<button type="button" class="hide-names" @click=${()=>{this.areHidden=!this.areHidden,_t("class-names",this.areHidden?"hidden":"shown"),this.#e.draw()}}>
      ${w("screen")}${this.areHidden?o("Show names"):o("Hide names")}
    </button>`}};var me={question:()=>({type:"class_today"}),draw:e=>e.view.pupils.length?e.network.offer():A(e)};function Ie(e,{shares:t},s){let n=new Map(t.map(a=>[a.pupil,a])),r=[["stuck",o("Stuck")],["not_begun",o("Not begun")],["working",o("Working")],["finished",o("Finished")]],i=({status:a,done:c,solved:u,is_late:d})=>[a==="finished"?o("{n} solved",{n:u}):c?`${c}/${s}`:"",d?o("Late"):""].filter(Boolean).join(" · ");return r.map(([a,c])=>{let u=e.view.pupils.flatMap(({id:d,name:h,face:$})=>{let m=n.get(d);return m?.status===a?[l`<li>${I($)}<bdi translate="no">${h}</bdi><small>${i(m)}</small></li>`]:[]});return l`<section data-status-of=${a}>
      <h3>${c} · ${u.length}</h3>
      <ul>
        ${u}
      </ul>
    </section>`})}function Le({hands:e,mistakes:t,rules:s},n){if(!e.length)return f;let r={rules:s,dealing:{...$t.dealing,pack:n.setup.dealing.pack}},i=[...e,...t].some(({target:d})=>d!==s.target),a=({cards:d,target:h})=>i?`${d}=${h}`:`${d}`,c=({cards:d,target:h,mistake:$,pupils:m})=>l`<li>
      ${Nt(d)}${i?l`<span>${o("Make {target}",{target:h})}</span>`:f}<b
        class="grow"
        translate="no"
        >${St($??"")}</b
      >${S("{n} pupil","{n} pupils",m)}
    </li>`,u=(d,h)=>{let $=[...new Set(h.map(a))].join("_");return l`<section class="stack">
      <h3>${d}</h3>
      <ul class="rows">
        ${h.map(c)}
      </ul>
      <a class="button" href=${wt("/projector",r,{hands:$})}>
        ${w("screen")}${o("Put these on the projector")}
      </a>
    </section>`};return l`<div class="columns">
    ${u(o("The hardest hands"),e)}${t.length?u(o("Wrong answers"),t):f}
  </div>`}function Me(e,{id:t,title:s,set_on:n,due:r,task:i,total:a,finished:c,pupils:u},d){let h=e.where.work===`${t}`,$=h&&d?.id===t?d:null,m=()=>e.show("work",h?{}:{work:`${t}`}),p=()=>N(o("Delete this work"),o("Pupils no longer see it. The hands that they played stay in their record."),()=>e.changeOrSay({type:"delete_assignment",assignment:t})),b=[Z(n),...At({due:r,is_late:!1})];i?.in_writing&&b.push(o("Written answers"));let k=l`<span class="grow"
    ><b><bdi>${s}</bdi></b
    ><small>${i?b.join(" · "):o("This work cannot be read, so pupils cannot do it.")}</small></span
  >`,C=l`<button type="button" @click=${p}>${w("bin")}${o("Delete this work")}</button>`;if(!i)return l`<li>${k}${C}</li>`;let _=u?o("{n} of {total} finished",{n:c,total:u}):o("No pupils yet"),y=$&&l`<div class="stack report">
      <div class="who-is-where">${Ie(e,$,a)}</div>
      ${Le($,i)}
      <div class="row">${C}</div>
    </div>`;return l`<li>
    ${k}
    <button type="button" aria-expanded=${h} @click=${m}>
      ${_}${w(h?"close":"list")}
    </button>
    ${y??f}
  </li>`}var de={question:({where:e})=>({type:"class_work",assignment:Number(e.work)||null}),draw(e,{assignments:t,games:s,report:n}){if(!t.length&&!s.length&&!e.view.pupils.length)return A(e);let r=a=>e.changeOrSay({type:"delete_game",game:a}),i=l`<ul class="rows">
      ${t.map(a=>Me(e,a,n))}
    </ul>`;return l`${t.length?i:l`<p class="soft">${o("No work has been set yet.")}</p>`}
      <h3>${o("Games")}</h3>
      ${s.length?Ft(s,{remove:r,refresh:()=>e.refresh()}):l`<p class="soft">${o("No games yet.")}</p>`}`}};var Re=15e3,ht={today:me,pupils:ae,work:de},he={pupils:"pupils",weeks:"pupils",tricks:"pupils",work:"work",games:"work"},Ge=["id","tab","first","add","played"],at=class{reply=null;where;showsGroups=!1;names=new it(this);#t;#e=new Map;#o=[];#r;constructor(t,s){let n=new URLSearchParams(location.search),r=n.get("tab")??"";this.id=t,this.signal=s,this.#t=Object.hasOwn(he,r)?he[r]:"today",this.where=Object.fromEntries([...n].filter(([c])=>!Ge.includes(c))),this.network=new Ct(()=>this.draw()),this.#r=kt(Pt(s),this.#s.bind(this)),this.refresh(),this.network.ask("GET");let i=setInterval(()=>document.hidden||this.#o.length||this.refresh(),Re);s.addEventListener("abort",()=>clearInterval(i)),n.has("first")&&st(t),n.has("add")&&z(this);let a=n.get("played");a&&Ht(a,{changed:()=>this.refresh()})}get view(){return this.reply?.class}refresh(){this.#n({type:"class"})}#n(t){this.#r({...t,class:this.id})}change(t){return this.#n(t),new Promise(s=>this.#o.push(s))}async changeOrSay(t){let s=await this.change(t);s.type==="error"&&g(this.view.name,l`<p class="problem">${s.message}</p>`)}#s(t,s){let n=yt(s)?this.#o.shift():void 0;if(t.type==="error"&&!n)return s.type!=="class"&&Object.keys(this.where).length>0?this.show(this.#t):D(Y(t.message));t.type==="class"?this.reply=t:this.#e.set(t.type,t),(t.type==="class"||n)&&this.#n(ht[this.#t].question(this)),this.draw(),n?.(t)}paper(t,s={}){let{url:n}=this.network;return`/classes/${this.id}/${t}?${new URLSearchParams({...s,...n&&{url:n}})}`}#i(){let t=ht[this.#t],s=this.#e.get(t.question(this).type);return s?t.draw(this,s):V()}draw(){if(!this.reply||this.signal.aborted)return;let t=this.#t,n=[["today",o("Today")],["pupils",o("Pupils")],["work",o("Work")]].map(([i,a])=>l`<button type="button" aria-pressed=${i===t} @click=${()=>this.show(i)}>
          ${a}
        </button>`);et(`/classes?${new URLSearchParams({id:this.id,...t!=="today"&&{tab:t},...this.where})}`);let r=this.view.pupils.length>0;D(l`<div class="stack class-page">
        <div class="row">
          <a class="button round" href="/classes" aria-label=${o("Your classes")}>${w("previous")}</a>
          <h2 class="grow title"><bdi translate="no">${this.view.name}</bdi></h2>
          ${F(this.view.pack,()=>Xt(this))}
          <div class="row">
            <a class="button ${r?"primary":""}" href="/class?class=${this.id}"
              >${w("people")}${o("Live room")}</a
            >
            <button type="button" @click=${()=>this.setWork()}>${w("pencil")}${o("Set work")}</button>
            <button type="button" @click=${()=>q(this)}>${w("more")}${o("More")}</button>
          </div>
        </div>
        <section class="panel stack">
          <div class="row tabs-row">
            <div class="choices tabs">${n}</div>
            ${this.names.button()}
          </div>
          ${this.#i()}
        </section>
      </div>`)}show(t,s={}){this.#t=t,this.where=s,this.#n(ht[t].question(this)),this.draw()}showPupil(t,s={}){history.pushState(null,"",location.href),this.show("pupils",{...s,pupil:t})}setWork(t){pe(this,t)}};async function Nn(e){let t=new URLSearchParams(location.search),[s,n]=[t.get("id"),t.get("invitation")];if(D(V()),s)return void new at(s,e);if(n)return We(n,e);let r=await R({type:"classes"},e);r.type==="classes"?Ee(r,e):r.type==="error"&&D(Y(r.message))}async function fe(e,t){let s=await R(e,t);if(s.type!=="class")return s.type==="error"?s.message:"";let n=!("teacher"in document.body.dataset);return document.body.dataset.teacher="",tt(`/classes?id=${s.class.id}${n?"&first=1":""}`),""}function We(e,t){et("/classes");let s=async()=>{let r=await fe({type:"accept_invitation",invitation:e},t);r&&D(Y(r))},n=o("A colleague is sharing a class with you. It will belong to the player {name} on this device.",{name:document.body.dataset.name??""});D(l`<section class="panel stack hero narrow">
      <p>${n}</p>
      <button type="button" class="primary large" @click=${s}>${o("Open the class")}</button>
    </section>`)}function je({id:e,name:t,pack:s,pupils:n,faces:r,days_left:i}){let a=i===null?"":S("Deleted in {n} day unless it is used","Deleted in {n} days unless it is used",i);return l`<a class="tile" href="/classes?id=${e}">
    ${L(r)}
    <span class="words">
      <b><bdi translate="no">${t}</bdi></b
      ><span>${S("{n} pupil","{n} pupils",n)} · ${P(s)}</span>
      <strong>${a}</strong>
    </span>
  </a>`}function Ee({classes:e,kept_days:t},s){let n=!e.length,r="full",i=new H(null,u,s);function a(d){d.preventDefault();let h=Intl.DateTimeFormat().resolvedOptions().timeZone;i.submit($=>fe({type:"new_class",name:x("class-name").value,time_zone:h,names:$,pack:r},s))}function c(){let d=l`<h2>${o("New class")}</h2>
      <label
        >${o("Its name")}<input id="class-name" required maxlength="40" placeholder="5A" autocomplete="off"
      /></label>`,h=m=>{r=m,u()},$=l`<fieldset class="class-packs">
      <legend>${o("The class's pack")}</legend>
      ${X(r,h)}
    </fieldset>`;return l`<form class="panel stack new-class" @submit=${a}>
      ${i.draw(o("Make the class"),d,$)}
      <p class="soft">
        ${o("It stays on this server, until you delete it or {days} days after its last use.",{days:t})}
        <a href="/me?teacher">${o("Had classes before? Sign in with your key.")}</a>
      </p>
    </form>`}function u(){if(s.aborted)return;let d=()=>{n=!0,u(),x("class-name").focus()},h=document.body.dataset.profile??"",$=()=>Lt(()=>Mt({type:"remove_profile",profile:h},"/")),m=n?f:l`<button type="button" @click=${d}>${w("plus")}${o("New class")}</button>`,p=l`<h2 class="title">${o("Your classes")}</h2>
      <div class="tiles class-tiles">${e.map(je)}</div>
      <div class="row">
        ${m}
        <button type="button" @click=${()=>st(e[0].id)}>
          ${w("key")}${o("Your key")}
        </button>
        <button type="button" @click=${$}>${w("door")}${o("Sign out of this device")}</button>
      </div>`;D(l`<section class="stage classes">
        ${e.length?p:f}${n?c():f}
      </section>`)}u()}export{Nn as open};
