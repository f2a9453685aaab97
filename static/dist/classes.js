import{a as ee}from"./chunk-5C7ZKBSR.js";import{b as ft,c as se,e as oe}from"./chunk-HSP2QBV3.js";import{b as ce,c as pe,e as z}from"./chunk-FKFZW6XC.js";import{a as te,b as D}from"./chunk-Z333ZO5I.js";import{a as ne,b as re,c as ie,d as ae,e as le}from"./chunk-RAP6UORS.js";import"./chunk-GU5CYTGV.js";import{b as rt}from"./chunk-VAILFQV7.js";import"./chunk-ELMSJDJR.js";import{a as Xt}from"./chunk-WCZGHG3N.js";import{b as Qt}from"./chunk-PLON5MQW.js";import{a as ht}from"./chunk-VPK32Z3W.js";import"./chunk-QALHKSAH.js";import{b as zt}from"./chunk-U7U2U2AW.js";import{c as Yt}from"./chunk-C7FEX64G.js";import{a as Jt,b as ut}from"./chunk-H6KNP6TB.js";import{a as P,b as L,c as O}from"./chunk-GSFPYSHW.js";import{b as R}from"./chunk-JETTZLQD.js";import{a as U}from"./chunk-FRAVETYU.js";import"./chunk-EAQR3DE5.js";import{b as Zt}from"./chunk-BJEEQ5FF.js";import{$ as C,D as jt,Da as Ut,F as Ht,J as a,L as $,Ma as M,N as Gt,Na as E,O as S,Oa as nt,P as Ft,Q as w,S as qt,U as o,W as g,Wa as Vt,Y as ot,_ as Y,a as Ct,aa as y,ab as dt,b as At,ba as _,bb as mt,ca as pt,g as Lt,h as st,ha as Kt,i as K,j as Mt,l as It,r as Bt,s as Wt,sa as T,t as H,u as Et,v as Rt,ya as A}from"./chunk-FE6G4MDJ.js";function ue({rows:e,children:t}){let s=new Map;return t.map(({row:n})=>{let r=e[n].join("	");return s.set(r,(s.get(r)??0)+1),`${s.get(r)} ${r}`})}var G=({children:e},t)=>e.filter(s=>s.status===t).map(({name:s})=>s),it=({rows:e})=>e.every(t=>!t.slice(1).some(Boolean));function de({rows:e,columns:t,children:s}){return t.length>1?["first_last","last_first","side_by_side"]:s.filter(({status:i})=>i!=="left_out").map(({row:i})=>e[i][t[0]]).some((i="")=>new RegExp("\\p{L}\\.? \\p{L}","u").test(i)&&!i.includes(","))?["first_last","last_first"]:[]}var $t=class{text="";firstNames=!0;columns=null;order=null;#t=new Map;write(t){let s=new Set(t.split(`
`));this.text.split(`
`).some(n=>n&&s.has(n))||(this.#e(null,null),this.#t.clear()),this.text=t}tapColumn(t,s){let[n,r]=[this.columns??s.columns,this.order??s.order],i=n.filter(c=>c!==t),l=i.length<n.length;r==="side_by_side"&&i.length?this.#e(l?i:[...i,t].slice(-8),r):l?this.#e(i,"first_last"):i.length!==1?this.#e([t],"first_last"):this.#e([...i,t],i[0]<t?"first_last":"last_first"),this.columns?.length===1&&(this.order="first_last")}chooseOrder(t,s){[t,s.order].includes("side_by_side")&&this.#t.clear(),this.order=t}#e(t,s){[s,this.order].includes("side_by_side")&&this.#t.clear();for(let n of this.#t.values())delete n.typed;[this.columns,this.order]=[t,s]}edit(t,s,n){let r=ue(t)[s];this.#t.set(r,{...this.#t.get(r),...n})}editsIn(t){return ue(t).map(s=>this.#t.get(s)??{})}request(t){let s=t?this.editsIn(t):[],n=u=>Object.fromEntries(s.flatMap((d,h)=>d[u]===void 0?[]:[[h,d[u]]])),{text:r,firstNames:i,columns:l,order:c}=this;return{text:r,first_names:i,columns:l,order:c,kept:n("kept"),typed:n("typed")}}};var wt=40,vt=()=>o("A name is 1 to {most} characters long, with at least one that can be seen.",{most:wt});function je({name:e,status:t},s){return t==="bad_name"?vt():t==="already_there"?o("Already in the class"):t==="new"&&s&&s.trim()!==e?o("Saved as {name}",{name:e}):""}function He(e){e.key==="Enter"&&!qt(e)&&e.preventDefault()}function me(e,t,s){let{id:n,name:r,status:i,other_names:l}=e,c=i==="new"||i==="bad_name",u=c?o("Strike out {name}",{name:r}):i==="left_out"?o("Bring back {name}",{name:r}):o("Add another {name}",{name:r}),d=p=>s({typed:P(p).value,...i==="left_out"&&{kept:!0}}),h=p=>a`<button
      type="button"
      aria-pressed=${p===t}
      @click=${()=>s({typed:p===t?void 0:p})}
    >
      <bdi translate="no">${p}</bdi>
    </button>`,f=a`<div class="choices">${[...new Set(l)].map(h)}</div>`;return a`<div class="listed-name" data-state=${i}>
    <div class="name-card">
      <input
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        maxlength=${wt}
        aria-label=${o("Name {n}",{n:n+1})}
        aria-invalid=${i==="bad_name"}
        aria-describedby="listed-remark-${n}"
        .value=${t??r}
        @input=${d}
        @keydown=${He}
      />
      <button type="button" aria-label=${u} title=${u} @click=${()=>s({kept:!c})}>
        ${w(c?"close":"plus")}
      </button>
    </div>
    ${c&&l.length?f:$}
    <small id="listed-remark-${n}">${je(e,t)||$}</small>
  </div>`}function Ge({rows:e,children:t},s){let n=r=>{let[i]=e[r.row];return a`<li class=${r.other_names.length?"wide":""}>
      <bdi class="written" translate="no">${i===r.name?"":i}</bdi>${s(r)}
    </li>`};return a`<ul class="register-names">
    ${t.map(n)}
  </ul>`}function Fe(e,t,s,n){let{rows:r,heading:i,columns:l,children:c}=e,u=Math.max(...r.map(m=>m.map(Boolean).lastIndexOf(!0)+1)),d=[...Array(u).keys()],h=m=>l.includes(m)?"gold":$,f=m=>a`<th scope="col" class=${h(m)}>
      <button
        type="button"
        aria-pressed=${l.includes(m)}
        @click=${()=>s(()=>t.tapColumn(m,e))}
      >
        <bdi translate="no">${r[i??-1]?.[m]||o("Column {n}",{n:m+1})}</bdi>
      </button>
    </th>`,p=(m,b)=>{if(b===i&&!t.columns)return $;let k=c.filter(v=>v.row===b),W=k.filter(({name:v})=>v).map(n);return a`<tr class=${k.every(({status:v})=>v!=="new")?"unused":$}>
      ${d.map(v=>a`<td class=${h(v)} translate="no">${m[v]}</td>`)}
      ${l.length?a`<td class="saved">${W}</td>`:$}
    </tr>`};return a`<table class="register-grid">
    <thead>
      <tr>
        ${d.map(f)}
        ${l.length?a`<th scope="col" class="saved">${o("Saved as")}</th>`:$}
      </tr>
    </thead>
    <tbody>
      ${r.map(p)}
    </tbody>
  </table>`}function qe(e,t){let s={first_last:o("First name first"),last_first:o("Surname first"),side_by_side:o("Each cell a pupil")},n=de(e).map(r=>a`<button
        type="button"
        aria-pressed=${r===e.order}
        @click=${()=>t(i=>i.chooseOrder(r,e))}
      >
        ${s[r]}
      </button>`);return n.length?a`<div class="choices orders">${n}</div>`:$}function he(e,t,s){if(!e)return a`<div class="register-preview vacant">
      ${R(["otter","panda","owl"])}
      <p class="soft">${o("The names will show here. Nothing else in a register is kept.")}</p>
    </div>`;let n=t.editsIn(e),r=l=>me(l,n[l.id].typed,c=>s(()=>t.edit(e,l.id,c))),i=it(e)?o("Tap a name to change it."):[o("Tap the heading of the column with the names. If surnames have their own, tap that next."),o("Names come from the gold column. Tap it to let it go, or tap the surnames' column too.")][e.columns.length]??o("Names come from the gold columns. Tap a heading to choose another.");return a`<div class="register-preview">
    <p class=${e.columns.length?"soft":"asking"}>${i}</p>
    <div class="register-sheet" role="group" tabindex="0" aria-label=${o("Preview")}>
      ${it(e)?Ge(e,r):Fe(e,t,s,r)}
    </div>
    ${qe(e,s)}
  </div>`}function fe(){let e=document.querySelector(".register-sheet"),t=[...e?.querySelectorAll("th.gold")??[]],[s,n]=[t[0],t.at(-1)];if(!e)return;if(!n)return void(e.scrollLeft=0);let r=e.clientWidth-(e.querySelector("th.saved")?.clientWidth??0);e.scrollLeft=Math.min(s.offsetLeft,n.offsetLeft+n.offsetWidth-r+8)}function $e(){document.querySelector('.name-card [aria-invalid="true"], .asking + .register-sheet button')?.focus()}var Ke=2e3,Ye=e=>e==="too_large"?o("That is too much to read. Copy only the columns with the names."):o("The server could not read that. Copy only the columns with the names."),J=class{preview=null;problem="";#t=null;#e=0;#o;#r;#n;constructor(t,s,n){this.#o=t,this.#r=()=>n.aborted||s(),this.#n=n}read(){this.#e+=1,this.#t??=this.#s().finally(()=>this.#t=null),this.#r()}async settled(){let t=this.#e;return await this.#t,t===this.#e&&!this.#n.aborted?this.preview:null}async#s(){let t=this.preview;for(;!this.#n.aborted;){let s=JSON.stringify(this.#o(t)),{reply:n,problem:r="",failure:i}=await ne("/register",new Blob([s]));if(i==="lost"){this.problem=o("The server is not answering. Trying again…"),this.#r(),await new Promise(l=>setTimeout(l,Ke));continue}if(t=n??t,s===JSON.stringify(this.#o(t)))return this.preview=n??null,this.problem=i?Ye(i):r,void this.#r()}}};function we(e){let{rows:t,columns:s,room_for:n}=e;return t.length&&!s.length?o("Nobody is added until you tap a column."):G(e,"bad_name").length?o("Change the names in red, or strike them out."):G(e,"new").length<=n?"":g("The class has room for {n} more pupil. Strike some out.","The class has room for {n} more pupils. Strike some out.",n)}function Ue(e){let[t,s]=[G(e,"new").length,G(e,"already_there")],n=e.children.filter(({row:c,status:u})=>u==="left_out"&&c!==e.heading),r=g("{n} pupil will be added.","{n} pupils will be added.",t),i=s.length&&t?o("New: {names}.",{names:G(e,"new").join(", ")}):"",l=e.in_doubt.map(c=>o("More than one child here could be {name}. Check which is marked.",{name:c}));return a`<b>${t?r:o("Nobody new to add.")}</b> ${i}
    ${l.length?a`<span class="problem">${l.join(" ")}</span>`:$}
    ${n.length?g("{n} line left out.","{n} lines left out.",n.length):$}
    <span class="already soft"
      >${s.length?o("Already there: {names}",{names:s.join(", ")}):""}</span
    >`}var V=class{draft=new $t;#t="";#e=!1;#o=!1;#r=null;#n;#s;#i;#l;constructor(t,s,n){this.#n=!t,this.#l=n,this.#i=()=>n.aborted||s();let r=null,i=()=>{s(),r!==this.#s.preview&&(r=this.#s.preview,this.#o&&fe(),this.#o=!1)};this.#s=new J(l=>({...this.draft.request(l),class:t}),i,n)}#a(t){t(this.draft),this.#t="",this.#s.read()}#c(t){this.#o=!0,this.#a(s=>s.write(t))}async#p(t){let{text:s,problem:n=""}=await re(t);if(!this.#l.aborted){if(s)return this.#c(S("pupil-list").value=s);this.#t=n,this.#i()}}async submit(t){if(this.#e)return;[this.#e,this.#t]=[!0,""],this.#i(),await this.#r;let s=this.draft.text.trim()?await this.#s.settled():void 0,n=s!==null&&!(s&&we(s));n&&!this.#t&&(this.#t=await t(s?G(s,"new"):[])),this.#e=!1,this.#i(),s&&!n&&$e()}draw(t,s=$,n=$){let{draft:r}=this,i=r.text.trim()&&this.#s.preview?.rows.length?this.#s.preview:null,l=this.#t||this.#s.problem||i&&we(i),c=this.#n&&!i?o("You can add pupils later, too."):$,u=p=>this.#r=this.#p(p),d=ae(u),h=p=>this.#c(P(p).value),f=O(o("Keep first names only (suggested)"),r.firstNames,p=>this.#a(()=>r.firstNames=p));return a`<div class="register" @dragover=${d} @dragleave=${d} @drop=${d}>
      <div class="register-text">
        ${s}
        <label>
          ${o("Paste the register, or type one name a line")}
          <textarea
            id="pupil-list"
            rows="4"
            placeholder=" "
            wrap=${i&&!it(i)?"off":"soft"}
            spellcheck="false"
            @input=${h}
            @paste=${d}
          ></textarea>
        </label>
        ${ie(u)}${f}
      </div>
      ${he(i,r,p=>this.#a(p))} ${n}
      <div class="register-foot">
        <div>
          <p role="status">${i?.columns.length?Ue(i):c}</p>
          <p class="problem" role="alert">${l||$}</p>
        </div>
        <button class="primary large" aria-disabled=${this.#e}>${t}</button>
      </div>
    </div>`}};function at(e){let t=new AbortController,s=new V(e.id,r,t.signal);async function n(i){if(!s.draft.text.trim())return o("Type or paste some names first.");let l=i.length?await e.change({type:"add_pupils",names:i}):null;return l?.type==="error"?l.message:(l&&!t.signal.aborted&&_(),"")}function r(){let i=l=>{l.preventDefault(),s.submit(n)};y(o("Add pupils"),a`<form @submit=${i}>${s.draw(o("Add pupils"))}</form>`)}r(),pt(()=>t.abort()),S("pupil-list").focus()}var Z=e=>a`<div class="no-pupils">
    ${R(["otter","panda","owl"])}
    <p class="lead">${o("This class has no pupils yet.")}</p>
    <button type="button" class="primary large" @click=${()=>at(e)}>
      ${w("plus")}${o("Add pupils")}
    </button>
  </div>`;function Q(e,t,s=T(e)){let n=o("Pack: {name}",{name:s});return a`<button type="button" class="pack-button" @click=${t}>
    ${e?Jt(e,2):w("sliders")}${n}
  </button>`}function _t({pupils:e,pack:t},s){return e.filter(r=>r.pack!==t&&r.pack!==s).map(r=>`${r.name} (${T(r.pack)})`).join(", ")}function be(e,t,s,n,r,i){function l(c,u=""){let d=async()=>{let h=c&&await e.change(r(c));h?.type==="error"?l(c,h.message):i()};y(t,a`${ut(c,l)}
        <div class="dialog-foot pack-foot class-pack-foot">
          <p role="alert" class="problem">${u||$}</p>
          <div class="grow">${n(c,l)}</div>
          <button type="button" class="primary" data-action="use" @click=${d}>
            ${w("check")}${o("Done")}
          </button>
        </div>`)}_(),l(s)}function ge(e){let{view:t}=e,s=!1;be(e,o("The class's pack"),t.pack,(n,r)=>{let i=_t(t,t.pack);if(!i)return a`<p class="soft">${o("Practice, rooms, work and worksheets begin from it.")}</p>`;let l=c=>{s=c,r(n)};return a`<p class="soft shelf" tabindex="0">${o("On another pack: {names}",{names:i})}</p>
        ${O(o("Put them on the class's too"),s,l)}`},n=>({type:"class_pack",pack:n,for_all:s}),_)}function ye(e,{id:t,name:s,pack:n},r){let i=o("The class is on {pack}.",{pack:T(e.view.pack)});be(e,s,n,()=>a`<p class="soft">${i}</p>`,l=>({type:"edit_pupil",pupil:t,pack:l}),r)}function ze({ending:e,wrong:t}){return{unaided:t.every(({kind:n})=>n==="unreadable")?o("Right first time"):o("On their own"),helped:o("With help"),shown:o("Was shown"),gave_up:o("Gave up"),too_late:o("Too late")}[e]}function Je(e,{cards:t},{kind:s,text:n,value:r}){let i=s!=="unreadable"?ot(n):e.names.areHidden?"…":n,l=r&&a` = ${Yt(Ht(jt(r),t).written??r)}`;return a`<li class="wrong">
    ${w("close")}<span><bdi translate="no">${i}${l}</bdi> <small>${z(s)}</small></span>
  </li>`}function Ve(e,t,s){let{at:n,ending:r,answer:i,solution:l,wrong:c,hints:u,ms:d,rules:h}=t,f=r==="unaided"||r==="helped",p=new Date(1e3*n).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),m=[Y(d),u&&g("{n} hint","{n} hints",u),p],b=a`<bdi translate="no">${ot(i??l)}&nbsp;=&nbsp;${h.target}</bdi>`;return a`<li class="hand-card" data-ending=${r}>
    ${ht(t,s)}
    <ul>
      ${c.map(k=>Je(e,t,k))}
      ${f?a`<li class="right">${w("check")}${b}</li>`:a`<li class="one-way">${w("hint")}<span>${o("One way:")} ${b}</span></li>`}
    </ul>
    <p><b>${ze(t)}</b><small>${m.filter(Boolean).join(" · ")}</small></p>
  </li>`}var ke=(e,t)=>t.length?a`<ul class="hand-cards">
        ${t.map(s=>Ve(e,s,t))}
      </ul>`:$;function ve(e,t,s){let[n,r,i]=[t.name,"",!1],l=new AbortController,c=()=>({text:t.name,class:s.id,first_names:!1,order:null,columns:[0],kept:{0:!0},typed:{0:n}}),u=new J(c,f,l.signal);async function d(p){if(p.preventDefault(),i)return;i=!0;let m=(await u.settled())?.children[0];if(m?.status==="new"){let{name:b}=m,k=await e.change({type:"edit_pupil",pupil:t.id,move_to:s.id,name:b});if(l.signal.aborted)return;if(k.type!=="error")return _();r=k.message,f()}i=!1}function h(p){[n,r]=[P(p).value,""],u.read()}function f(){let p=u.preview?.children[0],m=p?.status==="new"?p.name:"",b=r||u.problem||(p&&!m?vt():""),k=o("In {class}, this pupil will be {name}.",{class:s.name,name:m});y(o("Move to {class}",{class:s.name}),a`${te(t)}
        <form class="stack" @submit=${d}>
          <label>
            ${o("Name")}
            <input
              id="moved-name"
              maxlength=${wt}
              autocomplete="off"
              value=${t.name}
              @input=${h}
            />
          </label>
          <div class="moved-as">
            <p role="status"><b>${m?k:$}</b></p>
            <p class="problem" role="alert">${b||$}</p>
          </div>
          <div class="row">
            <button class="primary">${o("Move this pupil")}</button>
            <button type="button" @click=${_}>${o("Cancel")}</button>
          </div>
        </form>`)}_(),u.read(),pt(()=>l.abort()),S("moved-name").focus()}var bt=({pack:e})=>!e||!st(e).dealing.pack,X=()=>({support:o("Support"),core:o("Core"),stretch:o("Stretch")}),I=e=>e?a`<p class="problem" role="alert">${e}</p>`:$;function lt(e,t,{problem:s,hasNewCard:n}={}){let r=e.view.pupils.find(x=>x.id===t);if(!r)return _();let i=async x=>{let ct=await e.change({type:"edit_pupil",pupil:t,...x});lt(e,t,ct.type==="error"?{problem:ct.message}:{hasNewCard:x.new_card})},l=x=>{x.preventDefault(),i({name:S("pupil-name").value})},c=()=>D(o("Delete this pupil"),o("{name}, their card and all their play are deleted. This cannot be undone.",{name:r.name}),()=>e.changeOrSay({type:"delete_pupil",pupil:t}),{whose:r}),u=()=>D(o("Replace a lost card"),o("The old card stops working, and {name} is signed out everywhere. Their progress stays.",{name:r.name}),()=>i({new_card:!0}),{whose:r}),{is_owner:d}=e.view,h=a`<button type="button" @click=${c}>
    ${w("bin")}${o("Delete this pupil")}
  </button>`,f=Object.entries(X());f.push(["suggested",o("As suggested")]);let p=L(o("Group"),f,r.is_group_chosen?r.group:"suggested",x=>i({group:x})),b=a`<button type="button" @click=${()=>{e.showsGroups=!0,lt(e,t)}}>
    ${w("people")}${o("Show groups (not on a projector)")}
  </button>`,k=d?e.view.others:[],W=L(o("Move to"),k.map((x,ct)=>[ct,x.name]),-1,x=>ve(e,r,k[x])),v=e.view.pack,q=a`<button type="button" @click=${()=>i({pack:v})}>
    ${w("undo")}${o("Back to the class's: {pack}",{pack:T(v)})}
  </button>`,Re=()=>ye(e,{...r,name:e.names.of(r)},()=>lt(e,t)),Dt=a`${I(s)} ${e.showsGroups?p:b}
    <div class="row">${Q(r.pack,Re)}${r.pack===v?$:q}</div>`;if(e.names.areHidden){let x=o("Show names to rename, move or delete this pupil, or to print for them.");return y(e.names.of(r),a`${Dt}
        <p class="soft">${x}</p>`)}y(r.name,a`<form class="row ends" @submit=${l}>
        <label class="grow">${o("Name")}<input id="pupil-name" maxlength="40" value=${r.name} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${Dt}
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
        ${d?h:$}
      </div>
      <p role="status" ?hidden=${!n}>${o("The old card no longer works. Print the new one.")}</p>
      ${k.length?W:$}`)}var N={hands:10,trick:5},j=e=>e.toLocaleString(document.documentElement.lang),xt=(e,t)=>(ee(e,t)/100).toLocaleString(document.documentElement.lang,{style:"percent"}),Tt=(e,t)=>o("{n} of {total}",{n:j(e),total:j(t)}),tt=e=>a`<span aria-hidden="true">–</span><span class="unseen">${e}</span>`;function B(e,t,s,n){if(!t&&!n)return tt(o("Not tried yet"));let[r,i]=n??[xt(e,t),Tt(e,t)];return a`<span class="share ${t<s?"thin":""}">
    <b>${r}</b> <small>${i}</small>
    ${t?a`<i .style=${`--share: ${e/t}`}></i>`:$}
  </span>`}function gt(e,t){let s=Math.round((Date.parse(e)-Date.parse(t))/864e5);return s<-60?C(e):new Intl.RelativeTimeFormat(document.documentElement.lang,{numeric:"auto"}).format(s,"day")}var Ze=24;function Qe({total:e,this_week:t}){let s=(n,r)=>a`<tr>
      <th scope="row">${n}</th>
      <td>${r(t)}</td>
      <td>${r(e)}</td>
    </tr>`;return a`<table class="own-figures">
    <tr>
      <td></td>
      <th scope="col">${o("These 7 days")}</th>
      <th scope="col">${o("Since the start")}</th>
    </tr>
    ${s(o("Hands solved"),({solved:n})=>a`<b>${j(n)}</b>`)}
    ${s(o("On their own"),({unaided:n,tried:r})=>B(n,r,N.hands))}
    ${s(o("Right first time"),({first_time:n,tried:r})=>B(n,r,N.hands))}
    ${s(o("Time for a typical hand"),({middling_ms:n})=>n?a`<b>${Y(n)}</b>`:tt(o("Too few hands to tell")))}
  </table>`}function Xe({weeks:e}){let t=Math.max(1,...e.map(([,{tried:n}])=>n)),s=([n,{tried:r,solved:i,unaided:l}])=>{let c={day:C(n),tried:r,solved:i,unaided:l},u=o("Week of {day}: tried {tried}, solved {solved}, on their own {unaided}",c),d=[r-i,i-l,l];return a`<span role="img" aria-label=${u} title=${u}>
      <b>${r||"–"}</b>
      <span class="stacked" .style=${`--share: ${r/t}`}>
        ${d.map(h=>a`<i .style=${`flex-grow: ${h}`}></i>`)}
      </span>
      <b class=${r<N.hands?"thin":""}>${r?xt(l,r):" "}</b>
      <small>${C(n)}</small>
    </span>`};return a`<section class="stack">
    <h4>${o("Hands tried each week, and the share on their own")}</h4>
    <div class="own-weeks" role="group" aria-label=${o("Week by week")} tabindex="0">
      <div>${e.map(s)}</div>
    </div>
    <p class="week-key" aria-hidden="true">
      <span>${o("Not solved")}</span><span>${o("With help")}</span><span>${o("On their own")}</span>
    </p>
  </section>`}function ts({tricks:e}){let t=e.map(({trick:s,unaided:n,tried:r})=>a`<li><span>${A(s)}</span>${B(n,r,N.trick)}</li>`);return a`<section class="stack">
    <h4>${o("Tricks: on their own, of the last ten tries")}</h4>
    <ul class="own-tricks">
      ${t}
    </ul>
  </section>`}function es({stars:e}){let t=Object.entries(e).map(([s,n])=>{let[r,i]=[n.reduce((l,c)=>l+c),3*n.length];return a`<li><span>${A(s)}</span>${B(r,i,0,[Tt(r,i),""])}</li>`});return a`<section class="stack">
    <h4>${o("Lesson stars")}</h4>
    <ul class="own-tricks">
      ${t}
    </ul>
  </section>`}function ss(e,{pupil:t,only:s},n){e.show("pupils",{pupil:t,...n&&n!==s&&{only:n}}),document.querySelector(".own-hands")?.scrollIntoView({block:"nearest"})}function os(e,t){let s=t.slips.map(([n,r])=>a`<li>
        <button type="button" aria-pressed=${n===t.only} @click=${()=>ss(e,t,n)}>
          <span>${z(n)}</span>
          ${B(r,t.latest,0,[g("{n} hand","{n} hands",r),""])}
        </button>
      </li>`);return a`<section class="stack">
    <h4>${g("Slips in the last {n} hand","Slips in the last {n} hands",t.latest)}</h4>
    ${s.length?a`<ul class="own-slips">
            ${s}
          </ul>`:a`<p class="soft">${o("No wrong answers.")}</p>`}
  </section>`}function ns(e,{pupil:t,again:s,waiting:n,only:r}){let i=g("{n} hand is already set as work.","{n} hands are already set as work.",n),l=a`<p class="soft" role="status">${n?i:$}</p>`;if(!s)return n?l:$;let c=s.hands.map(([f,p])=>({cards:f,target:p})),u=g("{n} hand to try again","{n} hands to try again",c.length),d=()=>e.setWork({hands:s.task.hands,setup:s.task.setup,pupils:[t],title:u,stays:!0}),h=r&&r!=="missed"?z(r):o("Missed, and not solved since");return a`<div class="set-again">
    <div class="grow">
      <b>${h}</b>
      <div class="again-hands">${c.map(f=>ht(f,c))}</div>
      ${l}
    </div>
    <button type="button" class="primary" @click=${d}>${w("pencil")}${o("Set these again")}</button>
  </div>`}function rs(e,t){let{pupil:s,only:n,hands:r,missed:i,latest:l,total:c}=t,u=[[null,o("All")]];(i||n==="missed")&&u.push(["missed",`${o("Missed")} · ${i}`]),n&&n!=="missed"&&u.push([n,z(n)]);let d=u.map(([m,b])=>a`<button
        type="button"
        aria-pressed=${m===n}
        @click=${()=>e.show("pupils",{pupil:s,...m&&{only:m}})}
      >
        ${b}
      </button>`),h=()=>e.show("pupils",{...e.where,most:`${r.length+Ze}`}),f=a`<p class="soft">${o("Earlier hands are in the class's spreadsheet.")}</p>`,p=a`<button type="button" class="more-hands" @click=${h}>${o("More hands")}</button>`;return a`<section class="stack">
    <div class="row own-hands">
      <h4 class="grow">${o("Latest hands")}</h4>
      ${d.length>1?a`<div class="choices">${d}</div>`:$}
    </div>
    ${ns(e,t)} ${ke(e,r)}
    ${t.has_more?p:c.hands>l?f:$}
  </section>`}function is(e,t,s){if(!s.latest){let n=e.paper("cards",{pupil:t.id});return a`<div class="row">
      <p class="soft grow">${o("No hands played yet.")}</p>
      <a class="button primary" target="_blank" href=${n}>${w("print")}${o("Print the card")}</a>
    </div>`}return a`<div class="columns">
      ${Qe(s)}${Xe(s)}${bt(t)?ts(s):es(s)}${os(e,s)}
    </div>
    ${rs(e,s)}`}function _e(e,t,s,n){let r=s?.last_played,i=[T(t.pack),r&&o("Last played {when}",{when:gt(r,e.view.today)})];return a`<div class="stack pupil-page">
    <div class="pupil-head">
      <button type="button" class="round" aria-label=${o("All pupils")} @click=${n}>
        ${w("previous")}
      </button>
      ${e.names.face(t)}
      <div class="grow">
        <h3><bdi translate="no">${e.names.of(t)}</bdi></h3>
        <p class="soft">${i.filter(Boolean).join(" · ")}</p>
      </div>
      <button
        type="button"
        aria-label=${o("More for {name}",{name:e.names.of(t)})}
        @click=${()=>lt(e,t.id)}
      >
        ${w("more")}<span>${o("More")}</span>
      </button>
    </div>
    ${s?is(e,t,s):E()}
  </div>`}var F=(e,t)=>e.reduce((s,n)=>s+(t(n)??0),0),Te=(e,t,s)=>({shown:B(e,t,s),order:t?[e/t,e,-t]:null}),xe=(e,t,s)=>({key:e,heading:t,cell:n=>Te(F(n,r=>r.figures?.[s]),F(n,r=>r.figures?.tried),N.hands)});function as(e){let t=e.flatMap(n=>n.figures?.middling_ms??[]).sort((n,r)=>n-r);if(!t.length)return{shown:tt(o("Too few hands to tell")),order:null};let s=(t[t.length-1>>1]+t[t.length>>1])/2;return{shown:Y(s),order:[s]}}var ls=e=>[{key:"solved",heading:o("Hands solved"),cell(t){let s=F(t,n=>n.figures?.solved);return{shown:a`<b>${j(s)}</b>`,order:[s]}}},xe("own",o("On their own"),"unaided"),xe("first",o("Right first time"),"first_time"),{key:"last",heading:o("Last played"),cell(t,s){let n={n:F(t,i=>i.figures?.hands?1:0),total:t.length};if(s)return{shown:o("{n} of {total} played",n),order:null};let r=t[0].last_played;return{shown:r?gt(r,e):o("Not yet"),order:[r?Date.parse(r):0]}}},{key:"time",heading:o("Time for a typical hand"),cell:as}],cs=(e,t)=>({key:e,heading:C(e),cell(s){if(!s.some(u=>u.weeks?.[t]))return{shown:tt(o("No play")),order:[-1]};let[n,r,i]=[0,1,2].map(u=>F(s,d=>d.weeks?.[t]?.[u])),l=B(n,r,N.hands,[j(n),o("of {total}",{total:j(r)})]),c=i?a`<small>${o("{n} shared",{n:i})}</small>`:$;return{shown:[l,c],order:[n,-r]}}}),ps=(e,t)=>({key:e,heading:A(e),cell:s=>Te(F(s,n=>n.tricks?.[t].unaided),F(s,n=>n.tricks?.[t].tried),N.trick)}),St=e=>o("A hollow bar rests on fewer than {n} tries.",{n:e});function Se({show:e,weeks:t},s){if(e==="weeks"){let r=o("Hands solved, of those tried, in the week from each Monday. A dash is a week with no play.");return{columns:t.map(cs),legend:`${r} ${St(N.hands)}`}}if(e==="tricks"){let r=o("Solved on their own, of the last ten tries at each trick. A dash is a trick not yet tried.");return{columns:It.map(ps),legend:`${r} ${St(N.trick)}`}}let n=o("Shares are of the hands tried. Right first time is on their own, with no wrong answer first.");return{columns:ls(s),legend:`${n} ${St(N.hands)}`}}var us={figures:null,last_played:null,weeks:null,tricks:null};function ds({view:e}){let t=X(),s=([{id:n}],r)=>{let i=r?null:e.pupils.find(l=>l.id===n)?.group;return i?{shown:t[i],order:[Object.keys(t).indexOf(i)]}:{shown:"",order:null}};return{key:"group",heading:o("Group"),cell:s}}function ms(e,t,s){if(!t)return s?[...e].reverse():e;let n=e.map(r=>({line:r,order:t.cell([r.row]).order}));return n.sort(({order:r},{order:i})=>!r||!i?+!r-+!i:(s?-1:1)*(r.map((l,c)=>l-i[c]).find(Boolean)??0)),n.map(({line:r})=>r)}function hs(e,t){let s=e.showsGroups?T(t.pack):o("Own pack"),n=a`<small class="own-pack">${w("cards")}${s}</small>`,r=i=>{i.ctrlKey||i.metaKey||i.shiftKey||i.altKey||(i.preventDefault(),i.stopPropagation(),e.showPupil(t.id))};return a`<a href="/classes?id=${e.id}&tab=pupils&pupil=${t.id}" @click=${r}>
    ${e.names.face(t)}
    <span>
      <bdi translate="no">${e.names.of(t)}</bdi>
      ${t.pack===e.view.pack?$:n}
    </span>
  </a>`}function fs(e,t,s){let n=new Map(t.pupils.map(p=>[p.id,p])),r=e.names.inOrder(e.view.pupils).map(p=>({pupil:p,row:n.get(p.id)??{...us,id:p.id}})),i=e.where.sort??"name",l=s.find(({key:p})=>i===p||i===`-${p}`),c=l?.key??"name",u=i===`-${c}`,d=({key:p,heading:m})=>a`<th scope="col" aria-sort=${p!==c?$:u?"descending":"ascending"}>
      <button type="button" @click=${()=>{e.where={...e.where,sort:p===c&&!u?`-${p}`:p},e.draw()}}>${m}</button>
    </th>`,h=(p,m=!1)=>s.map(({cell:b})=>a`<td>${b(p,m).shown}</td>`),f=({pupil:p,row:m})=>a`<tr @click=${b=>Ft(b,"a")||e.showPupil(p.id)}>
      <th scope="row">${hs(e,p)}</th>
      ${h([m])}
    </tr>`;return a`<div class="pupil-table" ?data-wide=${s.length>6}>
    <table aria-label=${o("Pupils")}>
      <thead>
        <tr>
          ${[{key:"name",heading:o("Name")},...s].map(d)}
        </tr>
      </thead>
      <tbody class="whole-class">
        <tr>
          <th scope="row">${o("The class")}</th>
          ${h(r.map(({row:p})=>p),!0)}
        </tr>
      </tbody>
      <tbody class="pupils">
        ${ms(r,l,u).map(f)}
      </tbody>
    </table>
  </div>`}function $s(e,{show:t,earlier:s,has_earlier:n}){let r=[["week",o("These 7 days")],["month",o("These 28 days")],["all",o("Since the start")],["weeks",o("Week by week")]];(t==="tricks"||e.view.pupils.some(bt))&&r.push(["tricks",o("Trick by trick")]);let i=h=>e.show("pupils",{show:P(h).value,...e.where.sort&&{sort:e.where.sort}}),l=(h,f,p,m)=>a`<button
      type="button"
      class="round"
      aria-label=${p}
      aria-disabled=${!f}
      @click=${()=>f&&e.show("pupils",{...e.where,earlier:`${h}`})}
    >
      ${w(m)}
    </button>`,c=[l(s-1,s>0,o("Later weeks"),"previous"),l(s+1,n,o("Earlier weeks"),"next")],u=e.where.show??"month",d=r.map(([h,f])=>a`<option value=${h} .selected=${h===u}>${f}</option>`);return a`<select aria-label=${o("What the table shows")} @change=${i}>
      ${d}
    </select>
    ${t==="weeks"&&(s||n)?c:$}`}function Ne(e,t){let{columns:s,legend:n}=Se(t,e.view.today),r=i=>{e.showsGroups=i,e.draw()};return a`<div class="row pupil-tools">
      <div class="grow">
        <a class="button" target="_blank" href=${e.paper("cards")}
          >${w("print")}${o("Sign-in cards")}</a
        >
        <button type="button" @click=${()=>at(e)}>${w("plus")}${o("Add pupils")}</button>
        <a class="button" target="_blank" href=${e.paper("parents")}>
          ${w("chart")}${o("Pages for parents")}
        </a>
        <a class="button" download href="/classes/${e.id}.xlsx">
          ${w("download")}${o("Download spreadsheet")}
        </a>
      </div>
      ${$s(e,t)}
    </div>
    ${fs(e,t,e.showsGroups?[ds(e),...s]:s)}
    <div class="row table-foot">
      <p class="soft grow">${n}</p>
      ${O(o("Show groups (not on a projector)"),e.showsGroups,r)}
    </div>`}var Pe=new WeakMap,Oe,De={question({where:{pupil:e,only:t,most:s,show:n="month",earlier:r}}){return e?{type:"class_pupil",pupil:e,only:t,most:Number(s)||void 0}:{type:"class_pupils",show:n,earlier:Number(r)||0}},draw(e,t){let{where:s,view:n}=e;if(s.pupil&&s.pupil!==Oe&&Gt("page").parentElement?.scrollTo(0,0),Oe=s.pupil,t.type==="class_pupils")return Pe.set(e,s),n.pupils.length?Ne(e,t):Z(e);let r=n.pupils.find(({id:l})=>l===s.pupil),i=()=>e.show("pupils",Pe.get(e));return r?_e(e,r,t.pupil===r.id?t:null,i):E()}};var ws=[5,10,20,30],Nt=e=>rt(e).filter(t=>t!=="first-steps")[0],bs=e=>({kind:"lesson",lesson:Nt(e),setup:st(e),lists:[],chosen:null,count:10,byGroup:!0,inWriting:!1,hands:"",title:"",due:"",problem:"",isSending:!1});function gs(e,{hands:t="",setup:s,lesson:n,trick:r,inWriting:i=!1,pupils:l,title:c=""}){let u=n??r,d=(s&&K(s))??e,f=[d,"full",...Object.keys(Ct)].find(b=>!u||rt(b).includes(u))??d,p=s&&f===d?s:st(f),m=!!(r||s||i);return{...bs(f),kind:t?"list":m&&!n?"hands":"lesson",lesson:u??Nt(f),setup:r?{...p,dealing:{...p.dealing,trick:r}}:p,byGroup:p.dealing.level==="auto",chosen:l?new Set(l):null,hands:t,inWriting:i,title:c}}var Ce=({kind:e,setup:t})=>e!=="lesson"&&!Mt(t);function Ae({kind:e,lesson:t,count:s,setup:n,hands:r,lists:i}){if(e==="lesson")return o("Lesson: {name}",{name:A(t)});let l=g("{n} hand","{n} hands",e==="list"?r.split("_").length:s);if(e==="list")return i.find(d=>d.hands===r)?.name??l;let{trick:c,pack:u}=n.dealing;return[l,u&&T(u),c&&A(c)].filter(Boolean).join(" · ")}function ys({kind:e,lesson:t,count:s,setup:n,byGroup:r,hands:i,lists:l},c){let u=m=>{let b=K(m)??"full";c({setup:m,byGroup:r&&m.dealing.level==="auto",lesson:rt(b).includes(t)?t:Nt(b)})},d={levels:e==="hands",tricks:e==="hands"},h=Q(K(n),()=>Vt(n,"work-setup",u,d),Ut(n));if(e==="lesson"){let m=L(o("Lesson"),rt(K(n)).map(b=>[b,A(b)]),t,b=>c({lesson:b}));return a`${m}
      <div class="row">${h}</div>`}let f=i?g("{n} hand","{n} hands",i.split("_").length):o("Your own hands");if(e==="list")return a`${l.length?L(o("Your lists"),l.map(m=>[m.hands,m.name]),i,m=>c({hands:m})):$}
      <div class="row">
        <button
          type="button"
          @click=${()=>le(i,n,m=>c({hands:m}))}
        >
          ${w("list")}${f}
        </button>
        ${h}
      </div>`;let p=m=>c({byGroup:m,setup:{...n,dealing:{...n.dealing,level:"auto"}}});return a`${L(o("Hands"),ws.map(m=>[m,m]),s,m=>c({count:m}))}
    <div class="row">${h}${O(o("Each group at its own level"),r,p)}</div>`}function ks({view:e},{chosen:t,kind:s,setup:n},r){let{pupils:i}=e;if(!i.length)return a`<p>${o("This class has no pupils yet. They get this work when you add them.")}</p>`;let l=O(o("For the whole class"),!t,m=>r({chosen:m?null:new Set})),c=s==="lesson"?"":_t(e,K(n)),u=o("Pupils who are on another pack get this work too.");if(!t)return[l,c?a`<p class="soft">${u}</p>`:$];let d=m=>{t.delete(m)||t.add(m),r({})},h=Object.entries(X()),f=m=>r({chosen:new Set(i.filter(b=>b.group===m).map(({id:b})=>b))}),p=i.map(({id:m,name:b})=>a`<button type="button" aria-pressed=${t.has(m)} @click=${()=>d(m)}>
        <bdi translate="no">${b}</bdi>
      </button>`);return a`${l}${L(o("Choose a group, or tap names"),h,null,f)}
    <div class="choices shelf">${p}</div>`}async function Le(e,t={}){let s=gs(e.view.pack,t),n=await H({type:"lists"},e.signal),r=c=>l(Object.assign(s,{problem:""},c));async function i(c){c.preventDefault();let{kind:u,lesson:d,hands:h,count:f,setup:p,byGroup:m,chosen:b,title:k,due:W}=s;if(u==="list"&&!h)return r({problem:o("Choose a list first.")});if(b?.size===0)return r({problem:o("Choose at least one pupil.")});if(s.isSending)return;s.isSending=!0;let v={lesson:u==="lesson"?d:null,hands:u==="list"?h:"",count:f,setup:p,by_group:u==="hands"&&m,in_writing:s.inWriting&&Ce(s)},q=await e.change({type:"assign",title:k.trim()||Ae(s),task:v,due:W||null,pupils:b&&[...b]});if(q.type==="error")return r({problem:q.message,isSending:!1});_(),t.stays||e.show("work")}function l(c){let u=[["lesson",o("A lesson")],["hands",o("Some hands")],["list",o("Your own hands")]],d=p=>m=>s[p]=P(m).value,h=O(o("Pupils write the whole answer"),c.inWriting,p=>r({inWriting:p})),f=o("Pupils can do this at home only if they can reach this server from home. A laptop in the classroom cannot be reached.");y(o("Set work"),a`<form class="stack" @submit=${i}>
        ${L(o("What"),u,c.kind,p=>r({kind:p}))} ${ys(c,r)}
        ${Ce(c)?h:$} ${ks(e,c,r)}
        <div class="row ends">
          <label class="grow">
            ${o("Title")}<input
              maxlength="60"
              .value=${c.title}
              placeholder=${Ae(c)}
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
        <p class="soft">${f}</p>
        ${I(c.problem)}
        <button class="primary large">${o("Set this work")}</button>
      </form>`)}r({lists:n.type==="lists"?n.lists:[]})}var vs=3;async function Pt(e){let t=await e.change({type:"replace_cards"});if(_(),t.type==="error")return y(o("Replace all the cards"),I(t.message));let s=e.view.pupils.slice(0,vs).map(({face:n})=>n);y(o("New cards"),a`<div class="stage new-cards">
      ${R(s,"key")}
      <p role="status">${o("The old cards no longer work. Print the new ones.")}</p>
      <a class="button primary large go" target="_blank" href=${e.paper("cards")}>
        ${w("print")}${o("Print the cards")}
      </a>
    </div>`)}function Me(e){let t=o("Every pupil of {name} is signed out, and needs a new card. Their progress stays.",{name:e.view.name});D(o("Replace all the cards"),t,()=>Pt(e))}async function _s(e){let t=await e.change({type:"invite_colleague"});if(t.type==="error")return et(e,t.message);let s=o("The first person to accept this link can see and run this class. It lasts a week. Keep it from pupils.");Xt(o("Share with a colleague"),`/classes?invitation=${t.invitation}`,s)}function xs({id:e,view:t}){let s=o("{name} is deleted, with its pupils, all their play, its work and its games. This cannot be undone.",{name:t.name});D(o("Delete the class"),s,async()=>{let n=await H({type:"delete_class",class:e});if(n.type==="error")return y(t.name,I(n.message));n.type==="classes"&&!n.classes.length&&delete document.body.dataset.teacher,dt("/classes","replace")})}function Ts(e,t){let s=o("{name} will no longer see this class, but could still sign in with a pupil's card. New cards stop that. You will need to print them.",{name:t.name}),n=r=>async()=>{let i=await e.change({type:"remove_colleague",teacher:t.id});i.type==="error"?et(e,i.message):r(e)};D(o("Take access back"),s,n(et),{whose:t,further:{label:o("Take it back and replace all the cards"),run:n(Pt)}})}function et(e,t){let{name:s,pack:n,colleagues:r,pupils:i,is_owner:l}=e.view,c=async f=>{f.preventDefault();let p=await e.change({type:"rename_class",name:S("class-name").value});et(e,p.type==="error"?p.message:void 0)},u=f=>{let p=()=>Ts(e,f);return a`<li>
      ${U(f.face)}<bdi class="grow" translate="no">${f.name}</bdi>
      ${l?a`<button type="button" @click=${p}>${o("Take access back")}</button>`:$}
    </li>`},d=a`<button type="button" @click=${()=>_s(e)}>
      ${w("link")}${o("Share with a colleague")}
    </button>
    <button type="button" ?hidden=${!i.length} @click=${()=>Me(e)}>
      ${w("key")}${o("Replace all the cards")}
    </button>
    <button type="button" @click=${()=>xs(e)}>
      ${w("bin")}${o("Delete the class")}
    </button>`,h=a`<h3>${o("Its other teachers")}</h3>
    <ul class="rows">
      ${r.map(u)}
    </ul>`;y(s,a`<form class="row ends" @submit=${c}>
        <label class="grow">${o("Its name")}<input id="class-name" maxlength="40" value=${s} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${I(t)}
      <div class="more">
        <a class="button" href="/worksheet?pack=${n}">${w("print")}${o("Worksheets")}</a>
        <a class="button" href="/projector?pack=${n}">${w("screen")}${o("Projector")}</a>
        <a class="button" ?hidden=${!i.length} target="_blank" href=${e.paper("parents")}
          >${w("print")}${o("Pages for parents")}</a
        >
        <a class="button" ?hidden=${!i.length} download href="/classes/${e.id}.xlsx"
          >${w("download")}${o("Download spreadsheet")}</a
        >
        ${l?d:$}
      </div>
      ${r.length?h:$}`)}var yt=class{areHidden=Et("class-names")==="hidden";#t=new Map;#e;constructor(t){this.#e=t}of({id:t,name:s}){if(!this.areHidden)return s;if(!this.#t.has(t)){let n=this.#e.view.pupils.map(r=>r.id).sort();this.#t=new Map(n.map((r,i)=>[r,i+1]))}return o("Pupil {n}",{n:this.#t.get(t)??"?"})}face({face:t}){return this.areHidden?a`<span class="animal face-down" aria-hidden="true"></span>`:U(t)}inOrder(t){return this.areHidden?[...t].sort((s,n)=>s.id<n.id?-1:1):t}button(){return a`<button type="button" class="hide-names" @click=${()=>{this.areHidden=!this.areHidden,Rt("class-names",this.areHidden?"hidden":"shown"),this.#e.draw()}}>
      ${w("screen")}${this.areHidden?o("Show names"):o("Hide names")}
    </button>`}};var Ie={question:()=>({type:"class_today"}),draw:e=>e.view.pupils.length?e.network.offer():Z(e)};function Ss(e,{shares:t},s){let n=new Map(t.map(l=>[l.pupil,l])),r=[["stuck",o("Stuck")],["not_begun",o("Not begun")],["working",o("Working")],["finished",o("Finished")]],i=({status:l,done:c,solved:u,is_late:d})=>[l==="finished"?o("{n} solved",{n:u}):c?`${c}/${s}`:"",d?o("Late"):""].filter(Boolean).join(" · ");return r.map(([l,c])=>{let u=e.view.pupils.flatMap(({id:d,name:h,face:f})=>{let p=n.get(d);return p?.status===l?[a`<li>${U(f)}<bdi translate="no">${h}</bdi><small>${i(p)}</small></li>`]:[]});return a`<section data-status-of=${l}>
      <h3>${c} · ${u.length}</h3>
      <ul>
        ${u}
      </ul>
    </section>`})}function Ns({hands:e,mistakes:t,rules:s},n){if(!e.length)return $;let r={rules:s,dealing:{...At.dealing,pack:n.setup.dealing.pack}},i=[...e,...t].some(({target:d})=>d!==s.target),l=({cards:d,target:h})=>i?`${d}=${h}`:`${d}`,c=({cards:d,target:h,mistake:f,pupils:p})=>a`<li>
      ${zt(d)}${i?a`<span>${o("Make {target}",{target:h})}</span>`:$}<b
        class="grow"
        translate="no"
        >${ot(f??"")}</b
      >${g("{n} pupil","{n} pupils",p)}
    </li>`,u=(d,h)=>{let f=[...new Set(h.map(l))].join("_");return a`<section class="stack">
      <h3>${d}</h3>
      <ul class="rows">
        ${h.map(c)}
      </ul>
      <a class="button" href=${Lt("/projector",r,{hands:f})}>
        ${w("screen")}${o("Put these on the projector")}
      </a>
    </section>`};return a`<div class="columns">
    ${u(o("The hardest hands"),e)}${t.length?u(o("Wrong answers"),t):$}
  </div>`}function Ps(e,{id:t,title:s,set_on:n,due:r,task:i,total:l,finished:c,pupils:u},d){let h=e.where.work===`${t}`,f=h&&d?.id===t?d:null,p=()=>e.show("work",h?{}:{work:`${t}`}),m=()=>D(o("Delete this work"),o("Pupils no longer see it. The hands that they played stay in their record."),()=>e.changeOrSay({type:"delete_assignment",assignment:t})),b=[C(n),...Zt({due:r,is_late:!1})];i?.in_writing&&b.push(o("Written answers"));let k=a`<span class="grow"
    ><b><bdi>${s}</bdi></b
    ><small>${i?b.join(" · "):o("This work cannot be read, so pupils cannot do it.")}</small></span
  >`,W=a`<button type="button" @click=${m}>${w("bin")}${o("Delete this work")}</button>`;if(!i)return a`<li>${k}${W}</li>`;let v=u?o("{n} of {total} finished",{n:c,total:u}):o("No pupils yet"),q=f&&a`<div class="stack report">
      <div class="who-is-where">${Ss(e,f,l)}</div>
      ${Ns(f,i)}
      <div class="row">${W}</div>
    </div>`;return a`<li>
    ${k}
    <button type="button" aria-expanded=${h} @click=${p}>
      ${v}${w(h?"close":"list")}
    </button>
    ${q??$}
  </li>`}var Be={question:({where:e})=>({type:"class_work",assignment:Number(e.work)||null}),draw(e,{assignments:t,games:s,report:n}){if(!t.length&&!s.length&&!e.view.pupils.length)return Z(e);let r=l=>e.changeOrSay({type:"delete_game",game:l}),i=a`<ul class="rows">
      ${t.map(l=>Ps(e,l,n))}
    </ul>`;return a`${t.length?i:a`<p class="soft">${o("No work has been set yet.")}</p>`}
      <h3>${o("Games")}</h3>
      ${s.length?pe(s,{remove:r,refresh:()=>e.refresh()}):a`<p class="soft">${o("No games yet.")}</p>`}`}};var Os=15e3,Ot={today:Ie,pupils:De,work:Be},We={pupils:"pupils",weeks:"pupils",tricks:"pupils",work:"work",games:"work"},Ds=["id","tab","first","add","played"],kt=class{reply=null;where;showsGroups=!1;names=new yt(this);#t;#e=new Map;#o=[];#r;constructor(t,s){let n=new URLSearchParams(location.search),r=n.get("tab")??"";this.id=t,this.signal=s,this.#t=Object.hasOwn(We,r)?We[r]:"today",this.where=Object.fromEntries([...n].filter(([c])=>!Ds.includes(c))),this.network=new Qt(()=>this.draw()),this.#r=Wt(Kt(s),this.#s.bind(this)),this.refresh(),this.network.ask("GET");let i=setInterval(()=>document.hidden||this.#o.length||this.refresh(),Os);s.addEventListener("abort",()=>clearInterval(i)),n.has("first")&&ft(t),n.has("add")&&at(this);let l=n.get("played");l&&ce(l,{changed:()=>this.refresh()})}get view(){return this.reply?.class}refresh(){this.#n({type:"class"})}#n(t){this.#r({...t,class:this.id})}change(t){return this.#n(t),new Promise(s=>this.#o.push(s))}async changeOrSay(t){let s=await this.change(t);s.type==="error"&&y(this.view.name,a`<p class="problem">${s.message}</p>`)}#s(t,s){let n=Bt(s)?this.#o.shift():void 0;if(t.type==="error"&&!n)return s.type!=="class"&&Object.keys(this.where).length>0?this.show(this.#t):M(nt(t.message));t.type==="class"?this.reply=t:this.#e.set(t.type,t),(t.type==="class"||n)&&this.#n(Ot[this.#t].question(this)),this.draw(),n?.(t)}paper(t,s={}){let{url:n}=this.network;return`/classes/${this.id}/${t}?${new URLSearchParams({...s,...n&&{url:n}})}`}#i(){let t=Ot[this.#t],s=this.#e.get(t.question(this).type);return s?t.draw(this,s):E()}draw(){if(!this.reply||this.signal.aborted)return;let t=this.#t,n=[["today",o("Today")],["pupils",o("Pupils")],["work",o("Work")]].map(([i,l])=>a`<button type="button" aria-pressed=${i===t} @click=${()=>this.show(i)}>
          ${l}
        </button>`);mt(`/classes?${new URLSearchParams({id:this.id,...t!=="today"&&{tab:t},...this.where})}`);let r=this.view.pupils.length>0;M(a`<div class="stack class-page">
        <div class="row">
          <a class="button round" href="/classes" aria-label=${o("Your classes")}>${w("previous")}</a>
          <h2 class="grow title"><bdi translate="no">${this.view.name}</bdi></h2>
          ${Q(this.view.pack,()=>ge(this))}
          <div class="row">
            <a class="button ${r?"primary":""}" href="/class?class=${this.id}"
              >${w("people")}${o("Live room")}</a
            >
            <button type="button" @click=${()=>this.setWork()}>${w("pencil")}${o("Set work")}</button>
            <button type="button" @click=${()=>et(this)}>${w("more")}${o("More")}</button>
          </div>
        </div>
        <section class="panel stack">
          <div class="row tabs-row">
            <div class="choices tabs">${n}</div>
            ${this.names.button()}
          </div>
          ${this.#i()}
        </section>
      </div>`)}show(t,s={}){this.#t=t,this.where=s,this.#n(Ot[t].question(this)),this.draw()}showPupil(t,s={}){history.pushState(null,"",location.href),this.show("pupils",{...s,pupil:t})}setWork(t){Le(this,t)}};async function ei(e){let t=new URLSearchParams(location.search),[s,n]=[t.get("id"),t.get("invitation")];if(M(E()),s)return void new kt(s,e);if(n)return Cs(n,e);let r=await H({type:"classes"},e);r.type==="classes"?Ls(r,e):r.type==="error"&&M(nt(r.message))}async function Ee(e,t){let s=await H(e,t);if(s.type!=="class")return s.type==="error"?s.message:"";let n=!("teacher"in document.body.dataset);return document.body.dataset.teacher="",dt(`/classes?id=${s.class.id}${n?"&first=1":""}`),""}function Cs(e,t){mt("/classes");let s=async()=>{let r=await Ee({type:"accept_invitation",invitation:e},t);r&&M(nt(r))},n=o("A colleague is sharing a class with you. It will belong to the player {name} on this device.",{name:document.body.dataset.name??""});M(a`<section class="panel stack hero narrow">
      <p>${n}</p>
      <button type="button" class="primary large" @click=${s}>${o("Open the class")}</button>
    </section>`)}function As({id:e,name:t,pack:s,pupils:n,faces:r,days_left:i}){let l=i===null?"":g("Deleted in {n} day unless it is used","Deleted in {n} days unless it is used",i);return a`<a class="tile" href="/classes?id=${e}">
    ${R(r)}
    <span class="words">
      <b><bdi translate="no">${t}</bdi></b
      ><span>${g("{n} pupil","{n} pupils",n)} · ${T(s)}</span>
      <strong>${l}</strong>
    </span>
  </a>`}function Ls({classes:e,kept_days:t},s){let n=!e.length,r="full",i=new V(null,u,s);function l(d){d.preventDefault();let h=Intl.DateTimeFormat().resolvedOptions().timeZone;i.submit(f=>Ee({type:"new_class",name:S("class-name").value,time_zone:h,names:f,pack:r},s))}function c(){let d=a`<h2>${o("New class")}</h2>
      <label
        >${o("Its name")}<input id="class-name" required maxlength="40" placeholder="5A" autocomplete="off"
      /></label>`,h=p=>{r=p,u()},f=a`<fieldset class="class-packs">
      <legend>${o("The class's pack")}</legend>
      ${ut(r,h)}
    </fieldset>`;return a`<form class="panel stack new-class" @submit=${l}>
      ${i.draw(o("Make the class"),d,f)}
      <p class="soft">
        ${o("It stays on this server, until you delete it or {days} days after its last use.",{days:t})}
        <a href="/me?teacher">${o("Had classes before? Sign in with your key.")}</a>
      </p>
    </form>`}function u(){if(s.aborted)return;let d=()=>{n=!0,u(),S("class-name").focus()},h=document.body.dataset.profile??"",f=()=>se(()=>oe({type:"remove_profile",profile:h},"/")),p=n?$:a`<button type="button" @click=${d}>${w("plus")}${o("New class")}</button>`,m=a`<h2 class="title">${o("Your classes")}</h2>
      <div class="tiles class-tiles">${e.map(As)}</div>
      <div class="row">
        ${p}
        <button type="button" @click=${()=>ft(e[0].id)}>
          ${w("key")}${o("Your key")}
        </button>
        <button type="button" @click=${f}>${w("door")}${o("Sign out of this device")}</button>
      </div>`;M(a`<section class="stage classes">
        ${e.length?m:$}${n?c():$}
      </section>`)}u()}export{ei as open};
