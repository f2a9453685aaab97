import{a as cs}from"./chunk-5C7ZKBSR.js";import{b as bt,c as ds,e as ps}from"./chunk-AKAJBVPS.js";import{b as ws,c as bs,e as B}from"./chunk-5MAJ66IY.js";import{a as ls,b as L}from"./chunk-62BZJTGN.js";import{a as us,b as hs,c as ms,d as fs,e as $s}from"./chunk-ILSGOGEF.js";import"./chunk-NXDTCQOS.js";import{b as nt}from"./chunk-356WCUSN.js";import"./chunk-2JIGOUM3.js";import{a as as}from"./chunk-TGHFP3SZ.js";import{b as is}from"./chunk-K3GJ7LFC.js";import{a as wt}from"./chunk-3MBJ2PIN.js";import"./chunk-W3X5DARL.js";import{a as ss,b as es}from"./chunk-PTNDWUGL.js";import{c as Xt}from"./chunk-TX47TGQ3.js";import{a as os,b as mt}from"./chunk-4FSO4QQI.js";import{a as D,b as I,c as M}from"./chunk-ANVTORND.js";import{a as ht,b as W}from"./chunk-EXILUSF4.js";import{a as ut}from"./chunk-3IXGQLZU.js";import{c as Nt}from"./chunk-D6YA46JU.js";import{b as rs}from"./chunk-L5XR6NOV.js";import{$ as N,D as Kt,F as Ut,Fa as ts,J as a,K as zt,L as m,N as Jt,O as T,Oa as R,P as Vt,Pa as C,Q as h,Qa as ot,S as Qt,U as o,W as g,Y as G,Ya as ns,_ as O,a as dt,aa as y,b as Et,ba as v,ca as pt,cb as ft,db as $t,g as st,h as et,i as K,ia as Zt,j as Ht,l as jt,r as Ft,s as Gt,t as F,ta as _,u as qt,v as Yt,za as A}from"./chunk-7NF354W7.js";function gs({rows:t,children:s}){let e=new Map;return s.map(({row:n})=>{let r=t[n].join("	");return e.set(r,(e.get(r)??0)+1),`${e.get(r)} ${r}`})}var q=({children:t},s)=>t.filter(e=>e.status===s).map(({name:e})=>e),rt=({rows:t})=>t.every(s=>!s.slice(1).some(Boolean));function ys({rows:t,columns:s,children:e}){return s.length>1?["first_last","last_first","side_by_side"]:e.filter(({status:i})=>i!=="left_out").map(({row:i})=>t[i][s[0]]).some((i="")=>new RegExp("\\p{L}\\.? \\p{L}","u").test(i)&&!i.includes(","))?["first_last","last_first"]:[]}var gt=class{text="";firstNames=!0;columns=null;order=null;#t=new Map;write(s){let e=new Set(s.split(`
`));this.text.split(`
`).some(n=>n&&e.has(n))||(this.#s(null,null),this.#t.clear()),this.text=s}tapColumn(s,e){let[n,r]=[this.columns??e.columns,this.order??e.order],i=n.filter(c=>c!==s),l=i.length<n.length;r==="side_by_side"&&i.length?this.#s(l?i:[...i,s].slice(-8),r):l?this.#s(i,"first_last"):i.length!==1?this.#s([s],"first_last"):this.#s([...i,s],i[0]<s?"first_last":"last_first"),this.columns?.length===1&&(this.order="first_last")}chooseOrder(s,e){[s,e.order].includes("side_by_side")&&this.#t.clear(),this.order=s}#s(s,e){[e,this.order].includes("side_by_side")&&this.#t.clear();for(let n of this.#t.values())delete n.typed;[this.columns,this.order]=[s,e]}edit(s,e,n){let r=gs(s)[e];this.#t.set(r,{...this.#t.get(r),...n})}editsIn(s){return gs(s).map(e=>this.#t.get(e)??{})}request(s){let e=s?this.editsIn(s):[],n=d=>Object.fromEntries(e.flatMap((p,f)=>p[d]===void 0?[]:[[f,p[d]]])),{text:r,firstNames:i,columns:l,order:c}=this;return{text:r,first_names:i,columns:l,order:c,kept:n("kept"),typed:n("typed")}}};var yt=40,Ot=()=>o("A name is 1 to {most} characters long, with at least one that can be seen.",{most:yt});function re({name:t,status:s},e){return s==="bad_name"?Ot():s==="already_there"?o("Already in the class"):s==="new"&&e&&e.trim()!==t?o("Saved as {name}",{name:t}):""}function ie(t){t.key==="Enter"&&!Qt(t)&&t.preventDefault()}function ks(t,s,e){let{id:n,name:r,status:i,other_names:l}=t,c=i==="new"||i==="bad_name",d=c?o("Strike out {name}",{name:r}):i==="left_out"?o("Bring back {name}",{name:r}):o("Add another {name}",{name:r}),p=u=>e({typed:D(u).value,...i==="left_out"&&{kept:!0}}),f=u=>a`<button
      type="button"
      aria-pressed=${u===s}
      @click=${()=>e({typed:u===s?void 0:u})}
    >
      <bdi translate="no">${u}</bdi>
    </button>`,$=a`<div class="choices">${[...new Set(l)].map(f)}</div>`;return a`<div class="listed-name" data-state=${i}>
    <div class="name-card">
      <input
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        maxlength=${yt}
        aria-label=${o("Name {n}",{n:n+1})}
        aria-invalid=${i==="bad_name"}
        aria-describedby="listed-remark-${n}"
        .value=${s??r}
        @input=${p}
        @keydown=${ie}
      />
      <button type="button" aria-label=${d} title=${d} @click=${()=>e({kept:!c})}>
        ${h(c?"close":"plus")}
      </button>
    </div>
    ${c&&l.length?$:m}
    <small id="listed-remark-${n}">${re(t,s)||m}</small>
  </div>`}function ae({rows:t,children:s},e){let n=r=>{let[i]=t[r.row];return a`<li class=${r.other_names.length?"wide":""}>
      <bdi class="written" translate="no">${i===r.name?"":i}</bdi>${e(r)}
    </li>`};return a`<ul class="register-names">
    ${s.map(n)}
  </ul>`}function le(t,s,e,n){let{rows:r,heading:i,columns:l,children:c}=t,d=Math.max(...r.map(w=>w.map(Boolean).lastIndexOf(!0)+1)),p=[...Array(d).keys()],f=w=>l.includes(w)?"gold":m,$=w=>a`<th scope="col" class=${f(w)}>
      <button
        type="button"
        aria-pressed=${l.includes(w)}
        @click=${()=>e(()=>s.tapColumn(w,t))}
      >
        <bdi translate="no">${r[i??-1]?.[w]||o("Column {n}",{n:w+1})}</bdi>
      </button>
    </th>`,u=(w,b)=>{if(b===i&&!s.columns)return m;let k=c.filter(x=>x.row===b),tt=k.filter(({name:x})=>x).map(n);return a`<tr class=${k.every(({status:x})=>x!=="new")?"unused":m}>
      ${p.map(x=>a`<td class=${f(x)} translate="no">${w[x]}</td>`)}
      ${l.length?a`<td class="saved">${tt}</td>`:m}
    </tr>`};return a`<table class="register-grid">
    <thead>
      <tr>
        ${p.map($)}
        ${l.length?a`<th scope="col" class="saved">${o("Saved as")}</th>`:m}
      </tr>
    </thead>
    <tbody>
      ${r.map(u)}
    </tbody>
  </table>`}function ce(t,s){let e={first_last:o("First name first"),last_first:o("Surname first"),side_by_side:o("Each cell a pupil")},n=ys(t).map(r=>a`<button
        type="button"
        aria-pressed=${r===t.order}
        @click=${()=>s(i=>i.chooseOrder(r,t))}
      >
        ${e[r]}
      </button>`);return n.length?a`<div class="choices orders">${n}</div>`:m}function vs(t,s,e){if(!t)return a`<div class="register-preview vacant">
      ${W(["otter","panda","owl"])}
      <p class="soft">${o("The names will show here. Nothing else in a register is kept.")}</p>
    </div>`;let n=s.editsIn(t),r=l=>ks(l,n[l.id].typed,c=>e(()=>s.edit(t,l.id,c))),i=rt(t)?o("Tap a name to change it."):[o("Tap the heading of the column with the names. If surnames have their own, tap that next."),o("Names come from the gold column. Tap it to let it go, or tap the surnames' column too.")][t.columns.length]??o("Names come from the gold columns. Tap a heading to choose another.");return a`<div class="register-preview">
    <p class=${t.columns.length?"soft":"asking"}>${i}</p>
    <div class="register-sheet" role="group" tabindex="0" aria-label=${o("Preview")}>
      ${rt(t)?ae(t,r):le(t,s,e,r)}
    </div>
    ${ce(t,e)}
  </div>`}function _s(){let t=document.querySelector(".register-sheet"),s=[...t?.querySelectorAll("th.gold")??[]],[e,n]=[s[0],s.at(-1)];if(!t)return;if(!n)return void(t.scrollLeft=0);let r=t.clientWidth-(t.querySelector("th.saved")?.clientWidth??0);t.scrollLeft=Math.min(e.offsetLeft,n.offsetLeft+n.offsetWidth-r+8)}function xs(){document.querySelector('.name-card [aria-invalid="true"], .asking + .register-sheet button')?.focus()}var de=2e3,pe=t=>t==="too_large"?o("That is too much to read. Copy only the columns with the names."):o("The server could not read that. Copy only the columns with the names."),U=class{preview=null;problem="";#t=null;#s=0;#o;#r;#n;constructor(s,e,n){this.#o=s,this.#r=()=>n.aborted||e(),this.#n=n}read(){this.#s+=1,this.#t??=this.#e().finally(()=>this.#t=null),this.#r()}async settled(){let s=this.#s;return await this.#t,s===this.#s&&!this.#n.aborted?this.preview:null}async#e(){let s=this.preview;for(;!this.#n.aborted;){let e=JSON.stringify(this.#o(s)),{reply:n,problem:r="",failure:i}=await us("/register",new Blob([e]));if(i==="lost"){this.problem=o("The server is not answering. Trying again…"),this.#r(),await new Promise(l=>setTimeout(l,de));continue}if(s=n??s,e===JSON.stringify(this.#o(s)))return this.preview=n??null,this.problem=i?pe(i):r,void this.#r()}}};function Ss(t){let{rows:s,columns:e,room_for:n}=t;return s.length&&!e.length?o("Nobody is added until you tap a column."):q(t,"bad_name").length?o("Change the names in red, or strike them out."):q(t,"new").length<=n?"":g("The class has room for {n} more pupil. Strike some out.","The class has room for {n} more pupils. Strike some out.",n)}function ue(t){let[s,e]=[q(t,"new").length,q(t,"already_there")],n=t.children.filter(({row:c,status:d})=>d==="left_out"&&c!==t.heading),r=g("{n} pupil will be added.","{n} pupils will be added.",s),i=e.length&&s?o("New: {names}.",{names:q(t,"new").join(", ")}):"",l=t.in_doubt.map(c=>o("More than one child here could be {name}. Check which is marked.",{name:c}));return a`<b>${s?r:o("Nobody new to add.")}</b> ${i}
    ${l.length?a`<span class="problem">${l.join(" ")}</span>`:m}
    ${n.length?g("{n} line left out.","{n} lines left out.",n.length):m}
    <span class="already soft"
      >${e.length?o("Already there: {names}",{names:e.join(", ")}):""}</span
    >`}var z=class{draft=new gt;#t="";#s=!1;#o=!1;#r=null;#n;#e;#i;#l;constructor(s,e,n){this.#n=!s,this.#l=n,this.#i=()=>n.aborted||e();let r=null,i=()=>{e(),r!==this.#e.preview&&(r=this.#e.preview,this.#o&&_s(),this.#o=!1)};this.#e=new U(l=>({...this.draft.request(l),class:s}),i,n)}#a(s){s(this.draft),this.#t="",this.#e.read()}#c(s){this.#o=!0,this.#a(e=>e.write(s))}async#d(s){let{text:e,problem:n=""}=await hs(s);if(!this.#l.aborted){if(e)return this.#c(T("pupil-list").value=e);this.#t=n,this.#i()}}async submit(s){if(this.#s)return;[this.#s,this.#t]=[!0,""],this.#i(),await this.#r;let e=this.draft.text.trim()?await this.#e.settled():void 0,n=e!==null&&!(e&&Ss(e));n&&!this.#t&&(this.#t=await s(e?q(e,"new"):[])),this.#s=!1,this.#i(),e&&!n&&xs()}draw(s,e=m,n=m){let{draft:r}=this,i=r.text.trim()&&this.#e.preview?.rows.length?this.#e.preview:null,l=this.#t||this.#e.problem||i&&Ss(i),c=this.#n&&!i?o("You can add pupils later, too."):m,d=u=>this.#r=this.#d(u),p=fs(d),f=u=>this.#c(D(u).value),$=M(o("Keep first names only (suggested)"),r.firstNames,u=>this.#a(()=>r.firstNames=u));return a`<div class="register" @dragover=${p} @dragleave=${p} @drop=${p}>
      <div class="register-text">
        ${e}
        <label>
          ${o("Paste the register, or type one name a line")}
          <textarea
            id="pupil-list"
            rows="4"
            placeholder=" "
            wrap=${i&&!rt(i)?"off":"soft"}
            spellcheck="false"
            @input=${f}
            @paste=${p}
          ></textarea>
        </label>
        ${ms(d)}${$}
      </div>
      ${vs(i,r,u=>this.#a(u))} ${n}
      <div class="register-foot">
        <div>
          <p role="status">${i?.columns.length?ue(i):c}</p>
          <p class="problem" role="alert">${l||m}</p>
        </div>
        <button class="primary large" aria-disabled=${this.#s}>${s}</button>
      </div>
    </div>`}};function it(t){let s=new AbortController,e=new z(t.id,r,s.signal);async function n(i){if(!e.draft.text.trim())return o("Type or paste some names first.");let l=i.length?await t.change({type:"add_pupils",names:i}):null;return l?.type==="error"?l.message:(l&&!s.signal.aborted&&v(),"")}function r(){let i=l=>{l.preventDefault(),e.submit(n)};y(o("Add pupils"),a`<form @submit=${i}>${e.draw(o("Add pupils"))}</form>`)}r(),pt(()=>s.abort()),T("pupil-list").focus()}var J=t=>a`<div class="no-pupils">
    ${W(["otter","panda","owl"])}
    <p class="lead">${o("This class has no pupils yet.")}</p>
    <button type="button" class="primary large" @click=${()=>it(t)}>
      ${h("plus")}${o("Add pupils")}
    </button>
  </div>`;function V(t,s,e=_(t)){let n=o("Pack: {name}",{name:e});return a`<button type="button" class="pack-button" @click=${s}>
    ${t?os(t,2):h("sliders")}${n}
  </button>`}function he({view:t,names:s}){return s.inOrder(t.pupils).filter(n=>n.pack!==t.pack).map(n=>`${s.of(n)} (${_(n.pack)})`).join(", ")}function Ts(t,s,e,n,r,i){function l(c,d=""){let p=async()=>{let f=c&&await t.change(r(c));f?.type==="error"?l(c,f.message):i()};y(s,a`${mt(c,l)}
        <div class="dialog-foot pack-foot class-pack-foot">
          <p role="alert" class="problem">${d||m}</p>
          <div class="grow">${n(c,l)}</div>
          <button type="button" class="primary" data-action="use" @click=${p}>
            ${h("check")}${o("Done")}
          </button>
        </div>`)}v(),l(e)}function Ns(t){let{view:s}=t,e=!1;Ts(t,o("The class's pack"),s.pack,(n,r)=>{let i=he(t);if(!i)return a`<p class="soft">${o("Practice, rooms, work and worksheets begin from it.")}</p>`;let l=c=>{e=c,r(n)};return a`<p class="soft shelf" tabindex="0">${o("On another pack: {names}",{names:i})}</p>
        ${M(o("Put them on the class's too"),e,l)}`},n=>({type:"class_pack",pack:n,for_all:e}),v)}function Os(t,{id:s,name:e,pack:n},r){let i=o("The class is on {pack}.",{pack:_(t.view.pack)});Ts(t,e,n,()=>a`<p class="soft">${i}</p>`,l=>({type:"edit_pupil",pupil:s,pack:l}),r)}function me({ending:t,wrong:s}){return{unaided:s.every(({kind:n})=>n==="unreadable")?o("Right first time"):o("On their own"),helped:o("With help"),shown:o("Was shown"),gave_up:o("Gave up"),too_late:o("Too late")}[t]}function fe(t,{cards:s},{kind:e,text:n,value:r}){let i=e!=="unreadable"?G(n):t.names.areHidden?"…":n,l=r&&a` = ${Xt(Ut(Kt(r),s).written??r)}`;return a`<li class="wrong">
    ${h("close")}<span><bdi translate="no">${i}${l}</bdi> <small>${B(e)}</small></span>
  </li>`}function $e(t,s,e){let{at:n,ending:r,answer:i,solution:l,wrong:c,hints:d,ms:p,rules:f}=s,$=r==="unaided"||r==="helped",u=new Date(1e3*n).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),w=[O(p),d&&g("{n} hint","{n} hints",d),u],b=a`<bdi translate="no">${G(i??l)}&nbsp;=&nbsp;${f.target}</bdi>`;return a`<li class="hand-card" data-ending=${r}>
    ${wt(s,e)}
    <ul>
      ${c.map(k=>fe(t,s,k))}
      ${$?a`<li class="right">${h("check")}${b}</li>`:a`<li class="one-way">${h("hint")}<span>${o("One way:")} ${b}</span></li>`}
    </ul>
    <p><b>${me(s)}</b><small>${w.filter(Boolean).join(" · ")}</small></p>
  </li>`}var kt=(t,s)=>s.length?a`<ul class="hand-cards">
        ${s.map(e=>$e(t,e,s))}
      </ul>`:m;function Ps(t,s,e){let[n,r,i]=[s.name,"",!1],l=new AbortController,c=()=>({text:s.name,class:e.id,first_names:!1,order:null,columns:[0],kept:{0:!0},typed:{0:n}}),d=new U(c,$,l.signal);async function p(u){if(u.preventDefault(),i)return;i=!0;let w=(await d.settled())?.children[0];if(w?.status==="new"){let{name:b}=w,k=await t.change({type:"edit_pupil",pupil:s.id,move_to:e.id,name:b});if(l.signal.aborted)return;if(k.type!=="error")return v();r=k.message,$()}i=!1}function f(u){[n,r]=[D(u).value,""],d.read()}function $(){let u=d.preview?.children[0],w=u?.status==="new"?u.name:"",b=r||d.problem||(u&&!w?Ot():""),k=o("In {class}, this pupil will be {name}.",{class:e.name,name:w});y(o("Move to {class}",{class:e.name}),a`${ls(s)}
        <form class="stack" @submit=${p}>
          <label>
            ${o("Name")}
            <input
              id="moved-name"
              maxlength=${yt}
              autocomplete="off"
              value=${s.name}
              @input=${f}
            />
          </label>
          <div class="moved-as">
            <p role="status"><b>${w?k:m}</b></p>
            <p class="problem" role="alert">${b||m}</p>
          </div>
          <div class="row">
            <button class="primary">${o("Move this pupil")}</button>
            <button type="button" @click=${v}>${o("Cancel")}</button>
          </div>
        </form>`)}v(),d.read(),pt(()=>l.abort()),T("moved-name").focus()}var vt=({pack:t})=>!t||!et(t).dealing.pack,Q=()=>({support:o("Support"),core:o("Core"),stretch:o("Stretch")}),E=t=>t?a`<p class="problem" role="alert">${t}</p>`:m;function at(t,s,{problem:e,hasNewCard:n}={}){let r=t.view.pupils.find(S=>S.id===s);if(!r)return v();let i=async S=>{let ct=await t.change({type:"edit_pupil",pupil:s,...S});at(t,s,ct.type==="error"?{problem:ct.message}:{hasNewCard:S.new_card})},l=S=>{S.preventDefault(),i({name:T("pupil-name").value})},c=()=>L(o("Delete this pupil"),o("{name}, their card and all their play are deleted. This cannot be undone.",{name:r.name}),()=>t.changeOrSay({type:"delete_pupil",pupil:s}),{whose:r}),d=()=>L(o("Replace a lost card"),o("The old card stops working, and {name} is signed out everywhere. Their progress stays.",{name:r.name}),()=>i({new_card:!0}),{whose:r}),{is_owner:p}=t.view,f=a`<button type="button" @click=${c}>
    ${h("bin")}${o("Delete this pupil")}
  </button>`,$=Object.entries(Q());$.push(["suggested",o("As suggested")]);let u=I(o("Group"),$,r.is_group_chosen?r.group:"suggested",S=>i({group:S})),b=a`<button type="button" @click=${()=>{t.showsGroups=!0,at(t,s)}}>
    ${h("people")}${o("Show groups (not on a projector)")}
  </button>`,k=p?t.view.others:[],tt=I(o("Move to"),k.map((S,ct)=>[ct,S.name]),-1,S=>Ps(t,r,k[S])),x=t.view.pack,lt=a`<button type="button" @click=${()=>i({pack:x})}>
    ${h("undo")}${o("Back to the class's: {pack}",{pack:_(x)})}
  </button>`,ne=()=>Os(t,{...r,name:t.names.of(r)},()=>at(t,s)),Rt=a`${E(e)} ${t.showsGroups?u:b}
    <div class="row">${V(r.pack,ne)}${r.pack===x?m:lt}</div>`;if(t.names.areHidden){let S=o("Show names to rename, move or delete this pupil, or to print for them.");return y(t.names.of(r),a`${Rt}
        <p class="soft">${S}</p>`)}y(r.name,a`<form class="row ends" @submit=${l}>
        <label class="grow">${o("Name")}<input id="pupil-name" maxlength="40" value=${r.name} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${Rt}
      <div class="more">
        <a class="button" target="_blank" href=${t.paper("parents",{pupil:s})}
          >${h("chart")}${o("Page for parents")}</a
        >
        <a
          class="button ${n?"primary":""}"
          target="_blank"
          href=${t.paper("cards",{pupil:s})}
        >
          ${h("print")}${o("Print the card")}
        </a>
        <button type="button" @click=${d}>${h("key")}${o("Replace a lost card")}</button>
        ${p?f:m}
      </div>
      <p role="status" ?hidden=${!n}>${o("The old card no longer works. Print the new one.")}</p>
      ${k.length?tt:m}`)}var P={hands:10,trick:5},j=t=>t.toLocaleString(document.documentElement.lang),Pt=(t,s)=>(cs(t,s)/100).toLocaleString(document.documentElement.lang,{style:"percent"}),At=(t,s)=>o("{n} of {total}",{n:j(t),total:j(s)}),Z=t=>a`<span aria-hidden="true">–</span><span class="unseen">${t}</span>`;function H(t,s,e,n){if(!s&&!n)return Z(o("Not tried yet"));let[r,i]=n??[Pt(t,s),At(t,s)];return a`<span class="share ${s<e?"thin":""}">
    <b>${r}</b> <small>${i}</small>
    ${s?a`<i .style=${`--share: ${t/s}`}></i>`:m}
  </span>`}function _t(t,s){let e=Math.round((Date.parse(t)-Date.parse(s))/864e5);return e<-60?N(t):new Intl.RelativeTimeFormat(document.documentElement.lang,{numeric:"auto"}).format(e,"day")}var we=24;function be({total:t,this_week:s}){let e=(n,r)=>a`<tr>
      <th scope="row">${n}</th>
      <td>${r(s)}</td>
      <td>${r(t)}</td>
    </tr>`;return a`<table class="own-figures">
    <tr>
      <td></td>
      <th scope="col">${o("These 7 days")}</th>
      <th scope="col">${o("Since the start")}</th>
    </tr>
    ${e(o("Hands solved"),({solved:n})=>a`<b>${j(n)}</b>`)}
    ${e(o("On their own"),({unaided:n,tried:r})=>H(n,r,P.hands))}
    ${e(o("Right first time"),({first_time:n,tried:r})=>H(n,r,P.hands))}
    ${e(o("Time for a typical hand"),({middling_ms:n})=>n?a`<b>${O(n)}</b>`:Z(o("Too few hands to tell")))}
  </table>`}function ge({weeks:t}){let s=Math.max(1,...t.map(([,{tried:n}])=>n)),e=([n,{tried:r,solved:i,unaided:l}])=>{let c={day:N(n),tried:r,solved:i,unaided:l},d=o("Week of {day}: tried {tried}, solved {solved}, on their own {unaided}",c),p=[r-i,i-l,l];return a`<span role="img" aria-label=${d} title=${d}>
      <b>${r||"–"}</b>
      <span class="stacked" .style=${`--share: ${r/s}`}>
        ${p.map(f=>a`<i .style=${`flex-grow: ${f}`}></i>`)}
      </span>
      <b class=${r<P.hands?"thin":""}>${r?Pt(l,r):" "}</b>
      <small>${N(n)}</small>
    </span>`};return a`<section class="stack">
    <h4>${o("Hands tried each week, and the share on their own")}</h4>
    <div class="own-weeks" role="group" aria-label=${o("Week by week")} tabindex="0">
      <div>${t.map(e)}</div>
    </div>
    <p class="week-key" aria-hidden="true">
      <span>${o("Not solved")}</span><span>${o("With help")}</span><span>${o("On their own")}</span>
    </p>
  </section>`}function ye({tricks:t}){let s=t.map(({trick:e,unaided:n,tried:r})=>a`<li><span>${A(e)}</span>${H(n,r,P.trick)}</li>`);return a`<section class="stack">
    <h4>${o("Tricks: on their own, of the last ten tries")}</h4>
    <ul class="own-tricks">
      ${s}
    </ul>
  </section>`}function ke({stars:t}){let s=Object.entries(t).map(([e,n])=>{let[r,i]=[n.reduce((l,c)=>l+c),3*n.length];return a`<li><span>${A(e)}</span>${H(r,i,0,[At(r,i),""])}</li>`});return a`<section class="stack">
    <h4>${o("Lesson stars")}</h4>
    <ul class="own-tricks">
      ${s}
    </ul>
  </section>`}function ve(t,{pupil:s,only:e},n){t.show("pupils",{pupil:s,...n&&n!==e&&{only:n}}),document.querySelector(".own-hands")?.scrollIntoView({block:"nearest"})}function _e(t,s){let e=s.slips.map(([n,r])=>a`<li>
        <button type="button" aria-pressed=${n===s.only} @click=${()=>ve(t,s,n)}>
          <span>${B(n)}</span>
          ${H(r,s.latest,0,[g("{n} hand","{n} hands",r),""])}
        </button>
      </li>`);return a`<section class="stack">
    <h4>${g("Slips in the last {n} hand","Slips in the last {n} hands",s.latest)}</h4>
    ${e.length?a`<ul class="own-slips">
            ${e}
          </ul>`:a`<p class="soft">${o("No wrong answers.")}</p>`}
  </section>`}function xe(t,{pupil:s,again:e,waiting:n,only:r}){let i=g("{n} hand is already set as work.","{n} hands are already set as work.",n),l=a`<p class="soft" role="status">${n?i:m}</p>`;if(!e)return n?l:m;let c=e.hands.map(([$,u])=>({cards:$,target:u})),d=g("{n} hand to try again","{n} hands to try again",c.length),p=()=>t.setWork({hands:e.task.hands,setup:e.task.setup,pupils:[s],title:d,stays:!0}),f=r&&r!=="missed"?B(r):o("Missed, and not solved since");return a`<div class="set-again">
    <div class="grow">
      <b>${f}</b>
      <div class="again-hands">${c.map($=>wt($,c))}</div>
      ${l}
    </div>
    <button type="button" class="primary" @click=${p}>${h("pencil")}${o("Set these again")}</button>
  </div>`}function Se(t,s){let{pupil:e,only:n,hands:r,missed:i,latest:l,total:c}=s,d=[[null,o("All")]];(i||n==="missed")&&d.push(["missed",`${o("Missed")} · ${i}`]),n&&n!=="missed"&&d.push([n,B(n)]);let p=d.map(([w,b])=>a`<button
        type="button"
        aria-pressed=${w===n}
        @click=${()=>t.show("pupils",{pupil:e,...w&&{only:w}})}
      >
        ${b}
      </button>`),f=()=>t.show("pupils",{...t.where,most:`${r.length+we}`}),$=a`<p class="soft">${o("Earlier hands are in the class's spreadsheet.")}</p>`,u=a`<button type="button" class="more-hands" @click=${f}>${o("More hands")}</button>`;return a`<section class="stack">
    <div class="row own-hands">
      <h4 class="grow">${o("Latest hands")}</h4>
      ${p.length>1?a`<div class="choices">${p}</div>`:m}
    </div>
    ${xe(t,s)} ${kt(t,r)}
    ${s.has_more?u:c.hands>l?$:m}
  </section>`}function Te(t,s,e){if(!e.latest){let n=t.paper("cards",{pupil:s.id});return a`<div class="row">
      <p class="soft grow">${o("No hands played yet.")}</p>
      <a class="button primary" target="_blank" href=${n}>${h("print")}${o("Print the card")}</a>
    </div>`}return a`<div class="columns">
      ${be(e)}${ge(e)}${vt(s)?ye(e):ke(e)}${_e(t,e)}
    </div>
    ${Se(t,e)}`}function As(t,s,e,n){let r=e?.last_played,i=[_(s.pack),r&&o("Last played {when}",{when:_t(r,t.view.today)})];return a`<div class="stack pupil-page">
    <div class="pupil-head">
      <button type="button" class="round" aria-label=${o("All pupils")} @click=${n}>
        ${h("previous")}
      </button>
      ${t.names.face(s)}
      <div class="grow">
        <h3><bdi translate="no">${t.names.of(s)}</bdi></h3>
        <p class="soft">${i.filter(Boolean).join(" · ")}</p>
      </div>
      <button
        type="button"
        aria-label=${o("More for {name}",{name:t.names.of(s)})}
        @click=${()=>at(t,s.id)}
      >
        ${h("more")}<span>${o("More")}</span>
      </button>
    </div>
    ${e?Te(t,s,e):C()}
  </div>`}var Y=(t,s)=>t.reduce((e,n)=>e+(s(n)??0),0),Ds=(t,s,e)=>({shown:H(t,s,e),order:s?[t/s,t,-s]:null}),Cs=(t,s,e)=>({key:t,heading:s,cell:n=>Ds(Y(n,r=>r.figures?.[e]),Y(n,r=>r.figures?.tried),P.hands)});function Ne(t){let s=t.flatMap(n=>n.figures?.middling_ms??[]).sort((n,r)=>n-r);if(!s.length)return{shown:Z(o("Too few hands to tell")),order:null};let e=(s[s.length-1>>1]+s[s.length>>1])/2;return{shown:O(e),order:[e]}}var Oe=t=>[{key:"solved",heading:o("Hands solved"),cell(s){let e=Y(s,n=>n.figures?.solved);return{shown:a`<b>${j(e)}</b>`,order:[e]}}},Cs("own",o("On their own"),"unaided"),Cs("first",o("Right first time"),"first_time"),{key:"last",heading:o("Last played"),cell(s,e){let n={n:Y(s,i=>i.figures?.hands?1:0),total:s.length};if(e)return{shown:o("{n} of {total} played",n),order:null};let r=s[0].last_played;return{shown:r?_t(r,t):o("Not yet"),order:[r?Date.parse(r):0]}}},{key:"time",heading:o("Time for a typical hand"),cell:Ne}],Pe=(t,s)=>({key:t,heading:N(t),cell(e){if(!e.some(d=>d.weeks?.[s]))return{shown:Z(o("No play")),order:[-1]};let[n,r,i]=[0,1,2].map(d=>Y(e,p=>p.weeks?.[s]?.[d])),l=H(n,r,P.hands,[j(n),o("of {total}",{total:j(r)})]),c=i?a`<small>${o("{n} shared",{n:i})}</small>`:m;return{shown:[l,c],order:[n,-r]}}}),Ae=(t,s)=>({key:t,heading:A(t),cell:e=>Ds(Y(e,n=>n.tricks?.[s].unaided),Y(e,n=>n.tricks?.[s].tried),P.trick)}),Ct=t=>o("A hollow bar rests on fewer than {n} tries.",{n:t});function Ms({show:t,weeks:s},e){if(t==="weeks"){let r=o("Hands solved, of those tried, in the week from each Monday. A dash is a week with no play.");return{columns:s.map(Pe),legend:`${r} ${Ct(P.hands)}`}}if(t==="tricks"){let r=o("Solved on their own, of the last ten tries at each trick. A dash is a trick not yet tried.");return{columns:jt.map(Ae),legend:`${r} ${Ct(P.trick)}`}}let n=o("Shares are of the hands tried. Right first time is on their own, with no wrong answer first.");return{columns:Oe(e),legend:`${n} ${Ct(P.hands)}`}}var Ce={figures:null,last_played:null,weeks:null,tricks:null};function De({view:t}){let s=Q(),e=([{id:n}],r)=>{let i=r?null:t.pupils.find(l=>l.id===n)?.group;return i?{shown:s[i],order:[Object.keys(s).indexOf(i)]}:{shown:"",order:null}};return{key:"group",heading:o("Group"),cell:e}}function Me(t,s,e){if(!s)return e?[...t].reverse():t;let n=t.map(r=>({line:r,order:s.cell([r.row]).order}));return n.sort(({order:r},{order:i})=>!r||!i?+!r-+!i:(e?-1:1)*(r.map((l,c)=>l-i[c]).find(Boolean)??0)),n.map(({line:r})=>r)}function We(t,s){let e=t.showsGroups?_(s.pack):o("Own pack"),n=a`<small class="own-pack">${h("cards")}${e}</small>`,r=i=>{i.ctrlKey||i.metaKey||i.shiftKey||i.altKey||(i.preventDefault(),i.stopPropagation(),t.showPupil(s.id))};return a`<a href="/classes?id=${t.id}&tab=pupils&pupil=${s.id}" @click=${r}>
    ${t.names.face(s)}
    <span>
      <bdi translate="no">${t.names.of(s)}</bdi>
      ${s.pack===t.view.pack?m:n}
    </span>
  </a>`}function Le(t,s,e){let n=new Map(s.pupils.map(u=>[u.id,u])),r=t.names.inOrder(t.view.pupils).map(u=>({pupil:u,row:n.get(u.id)??{...Ce,id:u.id}})),i=t.where.sort??"name",l=e.find(({key:u})=>i===u||i===`-${u}`),c=l?.key??"name",d=i===`-${c}`,p=({key:u,heading:w})=>a`<th scope="col" aria-sort=${u!==c?m:d?"descending":"ascending"}>
      <button type="button" @click=${()=>{t.where={...t.where,sort:u===c&&!d?`-${u}`:u},t.draw()}}>${w}</button>
    </th>`,f=(u,w=!1)=>e.map(({cell:b})=>a`<td>${b(u,w).shown}</td>`),$=({pupil:u,row:w})=>a`<tr @click=${b=>Vt(b,"a")||t.showPupil(u.id)}>
      <th scope="row">${We(t,u)}</th>
      ${f([w])}
    </tr>`;return a`<div class="pupil-table" ?data-wide=${e.length>6}>
    <table aria-label=${o("Pupils")}>
      <thead>
        <tr>
          ${[{key:"name",heading:o("Name")},...e].map(p)}
        </tr>
      </thead>
      <tbody class="whole-class">
        <tr>
          <th scope="row">${o("The class")}</th>
          ${f(r.map(({row:u})=>u),!0)}
        </tr>
      </tbody>
      <tbody class="pupils">
        ${Me(r,l,d).map($)}
      </tbody>
    </table>
  </div>`}function Be(t,{show:s,earlier:e,has_earlier:n}){let r=[["week",o("These 7 days")],["month",o("These 28 days")],["all",o("Since the start")],["weeks",o("Week by week")]];(s==="tricks"||t.view.pupils.some(vt))&&r.push(["tricks",o("Trick by trick")]);let i=f=>t.show("pupils",{show:D(f).value,...t.where.sort&&{sort:t.where.sort}}),l=(f,$,u,w)=>a`<button
      type="button"
      class="round"
      aria-label=${u}
      aria-disabled=${!$}
      @click=${()=>$&&t.show("pupils",{...t.where,earlier:`${f}`})}
    >
      ${h(w)}
    </button>`,c=[l(e-1,e>0,o("Later weeks"),"previous"),l(e+1,n,o("Earlier weeks"),"next")],d=t.where.show??"month",p=r.map(([f,$])=>a`<option value=${f} .selected=${f===d}>${$}</option>`);return a`<select aria-label=${o("What the table shows")} @change=${i}>
      ${p}
    </select>
    ${s==="weeks"&&(e||n)?c:m}`}function Ws(t,s){let{columns:e,legend:n}=Ms(s,t.view.today),r=i=>{t.showsGroups=i,t.draw()};return a`<div class="row pupil-tools">
      <div class="grow">
        <a class="button" target="_blank" href=${t.paper("cards")}
          >${h("print")}${o("Sign-in cards")}</a
        >
        <button type="button" @click=${()=>it(t)}>${h("plus")}${o("Add pupils")}</button>
        <a class="button" target="_blank" href=${t.paper("parents")}>
          ${h("chart")}${o("Pages for parents")}
        </a>
        <a class="button" download href="/classes/${t.id}.xlsx">
          ${h("download")}${o("Download spreadsheet")}
        </a>
      </div>
      ${Be(t,s)}
    </div>
    ${Le(t,s,t.showsGroups?[De(t),...e]:e)}
    <div class="row table-foot">
      <p class="soft grow">${n}</p>
      ${M(o("Show groups (not on a projector)"),t.showsGroups,r)}
    </div>`}var Ls=new WeakMap,Bs,Is={question({where:{pupil:t,only:s,most:e,show:n="month",earlier:r}}){return t?{type:"class_pupil",pupil:t,only:s,most:Number(e)||void 0}:{type:"class_pupils",show:n,earlier:Number(r)||0}},draw(t,s){let{where:e,view:n}=t;if(e.pupil&&e.pupil!==Bs&&Jt("page").parentElement?.scrollTo(0,0),Bs=e.pupil,s.type==="class_pupils")return Ls.set(t,e),n.pupils.length?Ws(t,s):J(t);let r=n.pupils.find(({id:l})=>l===e.pupil),i=()=>t.show("pupils",Ls.get(t));return r?As(t,r,s.pupil===r.id?s:null,i):C()}};var Ie=[5,10,20,30],Dt=t=>nt(t).filter(s=>s!=="first-steps")[0],Re=t=>({kind:"lesson",lesson:Dt(t),setup:et(t),lists:[],chosen:null,count:10,byGroup:!0,inWriting:!1,hands:"",title:"",due:"",problem:"",isSending:!1});function Ee(t,{hands:s="",setup:e,lesson:n,trick:r,inWriting:i=!1,pupils:l,title:c=""}){let d=n??r,p=(e&&K(e))??t,$=[p,"full",...Object.keys(dt)].find(b=>!d||nt(b).includes(d))??p,u=e&&$===p?e:et($),w=!!(r||e||i);return{...Re($),kind:s?"list":w&&!n?"hands":"lesson",lesson:d??Dt($),setup:r?{...u,dealing:{...u.dealing,trick:r}}:u,byGroup:u.dealing.level==="auto",chosen:l?new Set(l):null,hands:s,inWriting:i,title:c}}var Rs=({kind:t,setup:s})=>t!=="lesson"&&!Ht(s);function Es({kind:t,lesson:s,count:e,setup:n,hands:r,lists:i}){if(t==="lesson")return o("Lesson: {name}",{name:A(s)});let l=g("{n} hand","{n} hands",t==="list"?r.split("_").length:e);if(t==="list")return i.find(p=>p.hands===r)?.name??l;let{trick:c,pack:d}=n.dealing;return[l,d&&_(d),c&&A(c)].filter(Boolean).join(" · ")}function He({kind:t,lesson:s,count:e,setup:n,byGroup:r,hands:i,lists:l},c){let d=w=>{let b=K(w)??"full";c({setup:w,byGroup:r&&w.dealing.level==="auto",lesson:nt(b).includes(s)?s:Dt(b)})},p={levels:t==="hands",tricks:t==="hands"},f=V(K(n),()=>ns(n,"work-setup",d,p),ts(n));if(t==="lesson"){let w=I(o("Lesson"),nt(K(n)).map(b=>[b,A(b)]),s,b=>c({lesson:b}));return a`${w}
      <div class="row">${f}</div>`}let $=i?g("{n} hand","{n} hands",i.split("_").length):o("Your own hands");if(t==="list")return a`${l.length?I(o("Your lists"),l.map(w=>[w.hands,w.name]),i,w=>c({hands:w})):m}
      <div class="row">
        <button
          type="button"
          @click=${()=>$s(i,n,w=>c({hands:w}))}
        >
          ${h("list")}${$}
        </button>
        ${f}
      </div>`;let u=w=>c({byGroup:w,setup:{...n,dealing:{...n.dealing,level:"auto"}}});return a`${I(o("Hands"),Ie.map(w=>[w,w]),e,w=>c({count:w}))}
    <div class="row">${f}${M(o("Each group at its own level"),r,u)}</div>`}function je({view:t,names:s},{chosen:e,kind:n,setup:r},i){let{pupils:l}=t;if(!l.length)return a`<p>${o("This class has no pupils yet. They get this work when you add them.")}</p>`;let c=M(o("For the whole class"),!e,b=>i({chosen:b?null:new Set})),d=n!=="lesson"&&l.some(({pack:b})=>b!==t.pack&&b!==K(r)),p=o("Pupils who are on another pack get this work too.");if(!e)return[c,d?a`<p class="soft">${p}</p>`:m];let f=b=>{e.delete(b)||e.add(b),i({})},$=Object.entries(Q()),u=b=>i({chosen:new Set(l.filter(k=>k.group===b).map(({id:k})=>k))}),w=s.inOrder(l).map(b=>a`<button type="button" aria-pressed=${e.has(b.id)} @click=${()=>f(b.id)}>
        <bdi translate="no">${s.of(b)}</bdi>
      </button>`);return a`${c}${I(o("Choose a group, or tap names"),$,null,u)}
    <div class="choices shelf">${w}</div>`}async function Hs(t,s={}){let e=Ee(t.view.pack,s),n=await F({type:"lists"},t.signal),r=c=>l(Object.assign(e,{problem:""},c));async function i(c){c.preventDefault();let{kind:d,lesson:p,hands:f,count:$,setup:u,byGroup:w,chosen:b,title:k,due:tt}=e;if(d==="list"&&!f)return r({problem:o("Choose a list first.")});if(b?.size===0)return r({problem:o("Choose at least one pupil.")});if(e.isSending)return;e.isSending=!0;let x={lesson:d==="lesson"?p:null,hands:d==="list"?f:"",count:$,setup:u,by_group:d==="hands"&&w,in_writing:e.inWriting&&Rs(e)},lt=await t.change({type:"assign",title:k.trim()||Es(e),task:x,due:tt||null,pupils:b&&[...b]});if(lt.type==="error")return r({problem:lt.message,isSending:!1});v(),s.stays||t.show("work")}function l(c){let d=[["lesson",o("A lesson")],["hands",o("Some hands")],["list",o("Your own hands")]],p=u=>w=>e[u]=D(w).value,f=M(o("Pupils write the whole answer"),c.inWriting,u=>r({inWriting:u})),$=o("A laptop in the classroom cannot be reached from home. You can print this work once it is set.");y(o("Set work"),a`<form class="stack" @submit=${i}>
        ${I(o("What"),d,c.kind,u=>r({kind:u}))} ${He(c,r)}
        ${Rs(c)?f:m} ${je(t,c,r)}
        <div class="row ends">
          <label class="grow">
            ${o("Title")}<input
              maxlength="60"
              .value=${c.title}
              placeholder=${Es(c)}
              @input=${p("title")}
            />
          </label>
          <label>
            ${o("Due, if you like")}<input
              type="date"
              min=${t.view.today}
              max="2199-12-31"
              .value=${c.due}
              @input=${p("due")}
            />
          </label>
        </div>
        <p class="soft">${$}</p>
        ${E(c.problem)}
        <button class="primary large">${o("Set this work")}</button>
      </form>`)}r({lists:n.type==="lists"?n.lists:[]})}var Fe=3;async function Mt(t){let s=await t.change({type:"replace_cards"});if(v(),s.type==="error")return y(o("Replace all the cards"),E(s.message));let e=t.view.pupils.slice(0,Fe).map(({face:n})=>n);y(o("New cards"),a`<div class="stage new-cards">
      ${W(e,"key")}
      <p role="status">${o("The old cards no longer work. Print the new ones.")}</p>
      <a class="button primary large go" target="_blank" href=${t.paper("cards")}>
        ${h("print")}${o("Print the cards")}
      </a>
    </div>`)}function js(t){let s=o("Every pupil of {name} is signed out, and needs a new card. Their progress stays.",{name:t.view.name});L(o("Replace all the cards"),s,()=>Mt(t))}async function Ge(t){let s=await t.change({type:"invite_colleague"});if(s.type==="error")return X(t,s.message);let e=o("The first person to accept this link can see and run this class. It lasts a week. Keep it from pupils.");as(o("Share with a colleague"),`/classes?invitation=${s.invitation}`,e)}function qe({id:t,view:s}){let e=o("{name} is deleted, with its pupils, all their play, its work and its games. This cannot be undone.",{name:s.name});L(o("Delete the class"),e,async()=>{let n=await F({type:"delete_class",class:t});if(n.type==="error")return y(s.name,E(n.message));n.type==="classes"&&!n.classes.length&&delete document.body.dataset.teacher,ft("/classes","replace")})}function Ye(t,s){let e=o("{name} will no longer see this class, but could still sign in with a pupil's card. New cards stop that. You will need to print them.",{name:s.name}),n=r=>async()=>{let i=await t.change({type:"remove_colleague",teacher:s.id});i.type==="error"?X(t,i.message):r(t)};L(o("Take access back"),e,n(X),{whose:s,further:{label:o("Take it back and replace all the cards"),run:n(Mt)}})}function X(t,s){let{name:e,pack:n,colleagues:r,pupils:i,is_owner:l}=t.view,c=async $=>{$.preventDefault();let u=await t.change({type:"rename_class",name:T("class-name").value});X(t,u.type==="error"?u.message:void 0)},d=$=>{let u=()=>Ye(t,$);return a`<li>
      ${ut($.face)}<bdi class="grow" translate="no">${$.name}</bdi>
      ${l?a`<button type="button" @click=${u}>${o("Take access back")}</button>`:m}
    </li>`},p=a`<button type="button" @click=${()=>Ge(t)}>
      ${h("link")}${o("Share with a colleague")}
    </button>
    <button type="button" ?hidden=${!i.length} @click=${()=>js(t)}>
      ${h("key")}${o("Replace all the cards")}
    </button>
    <button type="button" @click=${()=>qe(t)}>
      ${h("bin")}${o("Delete the class")}
    </button>`,f=a`<h3>${o("Its other teachers")}</h3>
    <ul class="rows">
      ${r.map(d)}
    </ul>`;y(e,a`<form class="row ends" @submit=${c}>
        <label class="grow">${o("Its name")}<input id="class-name" maxlength="40" value=${e} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${E(s)}
      <div class="more">
        <a class="button" href="/worksheet?pack=${n}">${h("print")}${o("Worksheets")}</a>
        <a class="button" href="/projector?pack=${n}">${h("screen")}${o("Projector")}</a>
        <a class="button" ?hidden=${!i.length} target="_blank" href=${t.paper("parents")}
          >${h("print")}${o("Pages for parents")}</a
        >
        <a class="button" ?hidden=${!i.length} download href="/classes/${t.id}.xlsx"
          >${h("download")}${o("Download spreadsheet")}</a
        >
        ${l?p:m}
      </div>
      ${r.length?f:m}`)}var xt=class{areHidden=qt("class-names")==="hidden";#t=new Map;#s;constructor(s){this.#s=s}of({id:s,name:e}){if(!this.areHidden)return e;if(!this.#t.has(s)){let n=this.#s.view.pupils.map(r=>r.id).sort();this.#t=new Map(n.map((r,i)=>[r,i+1]))}return o("Pupil {n}",{n:this.#t.get(s)??"?"})}face({face:s}){return this.areHidden?a`<span class="animal face-down" aria-hidden="true"></span>`:ut(s)}inOrder(s){return this.areHidden?[...s].sort((e,n)=>e.id<n.id?-1:1):s}button(){return a`<button type="button" class="hide-names" @click=${()=>{this.areHidden=!this.areHidden,Yt("class-names",this.areHidden?"hidden":"shown"),this.#s.draw()}}>
      ${h("screen")}${this.areHidden?o("Show names"):o("Hide names")}
    </button>`}};var Fs=new WeakMap;function Ke(t,s){let[e,n]=[t,s].map(({unaided:r,tried:i})=>Math.round(100*r/i));return e-n>=10||!t.middling_ms||!s.middling_ms?o("Solves {now}% on their own, down from {was}%",{was:e,now:n}):o("A middling hand takes {now}, up from {was}",{was:O(t.middling_ms),now:O(s.middling_ms)})}function Gs({reason:t,count:s,of:e,days:n,slip:r,before:i,lately:l}){let c=o("Solved {n} of the last {of} on their own",{n:s,of:e});switch(t){case"absent":return n===null?[o("Has never played"),o("May not be signed in")]:[o("Not playing"),g("Last played {n} day ago","Last played {n} days ago",n)];case"gives_up":return[o("Gives up"),o("Gave up {n} of the last {of} hands",{n:s,of:e})];case"too_hard":return[o("Finds this pack too hard"),c];case"ready":return[o("Ready for the next pack"),c];case"guesses":return[o("Guesses"),o("Quick wrong answers on {n} of the last {of} hands",{n:s,of:e})];case"slip":return[r?B(r):"",o("On {n} of the last {of} hands",{n:s,of:e})];case"worse":return[o("Slipping back"),i&&l?Ke(i,l):""]}}function Ue(t,s,e){let[n,r]=Gs(s),i=()=>{v(),t.showPupil(e.id)};y(`${t.names.of(e)} · ${n}`,a`<div class="row spread">
        <p>${r}</p>
        <button type="button" @click=${i}>${h("chart")}${o("All their play")}</button>
      </div>
      ${kt(t,s.hands)}`)}function ze(t,{task:s,pack:e},{id:n,pack:r},i){let l=`need-${n}`,c=(u,w,b,k="primary")=>a`<button type="button" class="act ${k}" aria-describedby=${l} @click=${b}>
      ${h(u)}${w}
    </button>`;if(e)return c("cards",o("Give {pack}",{pack:_(e)}),()=>{Fs.set(t,{id:n,from:r,to:e}),t.changeOrSay({type:"edit_pupil",pupil:n,pack:e})});if(!s)return a`<a
      class="button act primary"
      aria-describedby=${l}
      target="_blank"
      href=${t.paper("cards",{pupil:n})}
      >${h("print")}${o("Print the card")}</a
    >`;if(i&&!i.is_finished){let u=o("Work set: {done}/{total}",{done:i.done,total:i.total});return c("check",u,()=>t.show("work",{work:`${i.id}`}),"")}let{hands:d,setup:p,in_writing:f}=s,$=()=>t.setWork({hands:d,setup:p,inWriting:f,pupils:[n],title:o("Another go"),stays:!0});return c("pencil",f?o("Set in writing"):o("Set these again"),$)}function Je(t,s,e){let n=t.view.pupils.find(({id:d})=>d===s.pupil);if(!n||n.pack===s.pack&&s.pack)return m;let[r,i]=Gs(s),l=()=>s.hands.length?Ue(t,s,n):t.showPupil(n.id),c=s.task&&e?.is_finished?a`<small
          >${o("Finished the work you set: {n} of {of} solved",{n:e.solved,of:e.total})}</small
        >`:m;return a`<li data-reason=${s.reason}>
    <button type="button" class="why" @click=${l}>
      ${t.names.face(n)}
      <span>
        <b id="need-${n.id}"><bdi translate="no">${t.names.of(n)}</bdi></b>
        <strong>${r}</strong>
        <small>${i}&nbsp;<span aria-hidden="true">›</span></small
        >${c}
      </span>
    </button>
    ${ze(t,s,n,e)}
  </li>`}function Ve(t){let s=Fs.get(t),e=t.view.pupils.find(({id:c,pack:d})=>c===s?.id&&d===s.to);if(!s||!e)return m;let{id:n,from:r,to:i}=s,l=r?a`<button
        type="button"
        @click=${()=>t.changeOrSay({type:"edit_pupil",pupil:n,pack:r})}
      >
        ${h("undo")}${o("Undo")}
      </button>`:m;return a`<span class="grow"
      >${o("{name} is now on {pack}.",{name:t.names.of(e),pack:_(i)})}</span
    >${l}`}function qs(t,{insight:{needs:s,more_needs:e,played:n},own_work:r}){let i=n?o("Nobody stands out. A child is named only after many hands show the same thing."):o("Nobody has played in the last two weeks."),l=a`<ul>
    ${s.map(d=>Je(t,d,r[d.pupil]))}
  </ul>`,c=g("{n} more pupil is waiting for a place here.","{n} more pupils are waiting for a place here.",e);return a`<section class="panel needs">
    <h3>${o("Who needs me")}</h3>
    ${s.length?l:a`<p class="soft">${i}</p>`}
    <div class="row moved" role="status">${Ve(t)}</div>
    ${e?a`<p class="soft">${c}</p>`:m}
  </section>`}function Qe({slip:t,lesson:s,pupils:e,of:n,unaided:r,tried:i}){return t?[B(t),o("{n} of {of} pupils did this more than once",{n:e,of:n})]:[s?A(s):"",o("The class solved {n} of {of} such hands on their own",{n:r,of:i})]}function Ze({cards:t,pack:s,rules:{target:e},wrong:[n]},r){let i=t.some(Nt),l=t.map((d,p)=>i?(Nt(d)?"hd":"sc")[p%2]:"shcd"[p%4]).join(""),c=r.slip&&n?a`<s translate="no">${G(n.text)}</s>`:m;return a`<li>
    <div>${ss({cards:t,suits:l},s)}</div>
    <p><span>${o("Make {target}",{target:e})}</span>${c}</p>
  </li>`}function Ys(t,{insight:{topic:s},topic_work:e}){if(!s?.task)return m;let[n,r]=Qe(s),{hands:i,setup:l}=s.task,c=()=>t.setWork({hands:i,setup:l,title:n,inWriting:s.slip==="brackets",stays:!0}),d=()=>t.show("work",{work:`${e}`});return a`<section class="teach-next">
    <h3>${o("What to teach next")}</h3>
    <p><strong>${n}</strong> <small>${r}</small></p>
    <ul>
      ${s.hands.map(p=>Ze(p,s))}
    </ul>
    <div class="row">
      <a class="button primary" href=${st("/projector",l,{hands:i})}
        >${h("screen")}${o("Projector")}</a
      >
      <button type="button" @click=${e?d:c}>
        ${h(e?"check":"pencil")}${e?o("Work set"):o("Set as work")}
      </button>
      <a class="button" target="_blank" href=${st("/worksheet",l,{hands:i})}
        >${h("print")}${o("Print")}</a
      >
    </div>
  </section>`}var Us=t=>(t/100).toLocaleString(document.documentElement.lang,{style:"percent"});function Ks(t,s,e,n=1.15*Math.max(...s.map(Number))){let r=s.flatMap((d,p)=>d===null?[]:[{at:p,value:d,x:`${100*p/(s.length-1)}%`,y:`${100-100*d/n}%`}]);if(r.length<2)return m;let[i,l]=[r[0],r[r.length-1]].map(({value:d})=>e(d)),c=r.map(({at:d,x:p,y:f},$)=>{let u=r[Math.max(0,$-1)];return zt`<line x1=${u.x} y1=${u.y} x2=${p} y2=${f} class=${d-u.at>1?"gap":""} /><circle cx=${p} cy=${f} r="3.5" />`});return a`<p><small>${t}</small><b>${i} → ${l}</b></p>
    <svg role="img" aria-label=${`${t}: ${r.map(({value:d})=>e(d)).join("; ")}`}>
      ${c}
    </svg>`}function Xe(t){let s=[o("Week"),o("Pupils"),o("On their own"),o("Allowing for difficulty"),o("A middling hand")],e=({monday:n,pupils:r,tried:i,unaided:l,share:c,middling_ms:d})=>a`<tr>
      <th scope="row">${N(n)}</th>
      <td>${r}</td>
      <td>${i?`${l}/${i}`:"–"}</td>
      <td>${c===null?"–":Us(c)}</td>
      <td>${d===null?"–":O(d)}</td>
    </tr>`;y(o("Are we improving"),a`<p class="soft">
        ${o("Auto deals harder hands to a child who improves. So the chart compares each pupil with their own earlier play, and estimates how the class would do on hands as hard as the first week's. A dash is too little play to tell.")}
      </p>
      <div class="trend-figures" role="group" tabindex="0" aria-label=${o("The figures")}>
        <table>
          <thead>
            <tr>
              ${s.map(n=>a`<th scope="col">${n}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${t.map(e).reverse()}
          </tbody>
        </table>
      </div>`)}function zs({weeks:t,direction:s}){let e={rising:o("Yes, clearly"),flat:o("No clear change"),falling:o("No, slipping back"),too_early:o("Too early to tell")}[s],n=t.flatMap(({share:l},c)=>l===null?[]:[c]),r=t.slice(n[0],n[n.length-1]+1),i=()=>a`<div class="lines">
      ${Ks(o("On their own"),r.map(({share:l})=>l),Us,100)}
      ${Ks(o("A middling hand"),r.map(({middling_ms:l})=>l),O)}
      <small>${o("Allowing for difficulty")}</small>
      <small class="row spread"
        ><span>${N(r[0].monday)}</span
        ><span>${N(r[r.length-1].monday)}</span></small
      >
    </div>`;return a`<section class="panel trend">
    <div class="row">
      <h3>${o("Are we improving")}</h3>
      <strong class="grow" data-direction=${s}>${e}</strong>
      <button type="button" class="round" aria-label=${o("The figures")} @click=${()=>Xe(t)}>
        ${h("list")}
      </button>
    </div>
    ${n.length>1?i():m}
  </section>`}var Js=({network:t})=>!!(t.known&&!t.url);function to(t){let s=t.view.pupils.slice(0,3).map(({face:r})=>r),e=[null,null,null],n=a`<li class="panel closed">${ht(e,"link")}${t.network.offer()}</li>`;return a`<ol class="first-steps">
      ${Js(t)?n:m}
      <li class="panel">
        ${t.names.areHidden?ht(e,"key"):W(s,"key")}
        <a class="button primary" target="_blank" href=${t.paper("cards")}
          >${h("print")}${o("Sign-in cards")}</a
        >
        <p class="soft">${o("One for each pupil, to scan or type on any device.")}</p>
      </li>
      <li class="panel">
        ${ht(dt[t.view.pack].sample,"play",t.view.pack)}
        <a class="button primary" href="/class?class=${t.id}">${h("people")}${o("Play together")}</a>
        <p class="soft">${o("A pupil with no card yet taps their name.")}</p>
      </li>
    </ol>
    <p class="hero">${o("Once they have played, Today says who needs you and what to teach next.")}</p>`}var Vs={hasOwnPanels:!0,question:()=>({type:"class_today"}),draw(t,s){if(!t.view.pupils.length)return a`<section class="panel">${J(t)}</section>`;let{weeks:e,needs:n}=s.insight;return!e.length&&!n.length?to(t):a`<div class="today">
        ${qs(t,s)}${Ys(t,s)}${zs(s.insight)}
      </div>
      ${Js(t)?a`<section class="panel stack closed">${t.network.offer()}</section>`:m}`}};var Wt=({set_on:t,due:s,in_writing:e,is_closed:n})=>[N(t),...rs({due:s,is_late:!1}),e&&o("Written answers"),n&&o("Closed")].filter(Boolean).join(" · "),Lt=(t,s,e)=>t.changeOrSay({type:"close_work",assignments:s,closed:e}),Qs=t=>t.show("work",t.where.older?{older:t.where.older}:{});function Bt(t,{id:s,title:e}){let n=async()=>{await t.changeOrSay({type:"delete_assignment",assignment:s}),Qs(t)},r=o("Pupils no longer see it. The hands that they played stay in their record.");return a`<button type="button" @click=${()=>L(o("Delete this work"),r,n,{title:e})}>${h("bin")}${o("Delete this work")}</button>`}function so({status:t,snag:s,done:e,solved:n,wrong:r,hints:i,is_late:l},c){let d=[o("Hand {n} of {total}",{n:Math.min(e+1,c),total:c}),r&&g("{n} wrong answer","{n} wrong answers",r),i&&g("{n} hint","{n} hints",i)],p=o("{n} of {total} solved",{n,total:c});return[...{this_hand:e<c?d:[p,...d.slice(1)],too_few:[p],latest_hands:[`${e}/${c}`,o("Missed hands or needed hints")],finished:[o("{n} solved",{n})],working:[`${e}/${c}`],stuck:[],not_begun:[]}[s??t],l&&o("Late")].filter(Boolean).join(" · ")}function eo(t,{shares:s,work:e}){let{names:n}=t,r=new Map(s.map(l=>[l.pupil,l]));return[["stuck",o("Stuck")],["not_begun",o("Not begun")],["working",o("Working")],["finished",o("Finished")]].map(([l,c])=>{let d=n.inOrder(t.view.pupils).flatMap(p=>{let f=r.get(p.id);return f?.status!==l?[]:a`<li>
        <button type="button" @click=${()=>t.showPupil(p.id)}>
          ${n.face(p)}
          <span><bdi translate="no">${n.of(p)}</bdi><small>${so(f,e.total)}</small></span>
        </button>
      </li>`});return a`<section data-status-of=${l}>
      <h4>${c} · ${d.length}</h4>
      <ul>
        ${d}
      </ul>
    </section>`})}function oo({hands:t,mistakes:s,rules:e,pack:n}){if(!t.length)return m;let r={rules:e,dealing:{...Et.dealing,pack:n}},i=[...t,...s].some(({target:p})=>p!==e.target),l=({cards:p,target:f})=>i?`${p}=${f}`:`${p}`,c=({cards:p,target:f,mistake:$,pupils:u})=>a`<li>
      ${es(p)}${i?a`<span>${o("Make {target}",{target:f})}</span>`:m}<b
        class="grow"
        translate="no"
        >${G($??"")}</b
      >${g("{n} pupil","{n} pupils",u)}
    </li>`,d=(p,f)=>{let $=[...new Set(f.map(l))].join("_");return a`<section class="stack">
      <h4>${p}</h4>
      <ul class="rows">
        ${f.map(c)}
      </ul>
      <a class="button" href=${st("/projector",r,{hands:$})}>
        ${h("screen")}${o("Put these on the projector")}
      </a>
    </section>`};return a`<div class="columns">
    ${d(o("The hardest hands"),t)}${s.length?d(o("Wrong answers"),s):m}
  </div>`}function no(t,{work:s,versions:e}){let n=`/classes/${t.id}/work/${s.id}`,r=[h("print"),o("Print this work")];if(s.kind==="hands"&&!e.length)return a`<a class="button" href=${n}>${r}</a>`;let i={hands:o("Each group has its own version, with the hands that it gets on screen. No sheet names a group."),lesson:o("A lesson deals as the pupil goes, so the worksheet has other hands on the same idea.")}[`${s.kind}`],l=(d,p)=>{let f=t.names.inOrder(t.view.pupils).filter(({id:$})=>d.includes($));return a`<li>
      <span class="grow">
        <b
          >${o("Version {number}",{number:p+1})} ·
          ${g("{n} pupil","{n} pupils",d.length)}</b
        >
        <small translate="no"
          >${f.map(($,u)=>a`${u?", ":""}<bdi>${t.names.of($)}</bdi>`)}</small
        >
      </span>
    </li>`};return a`<button type="button" @click=${()=>y(o("Print this work"),a`<p>
          ${i??o("This older work deals each pupil her own hands, so the worksheet has others like them.")}
        </p>
        <ul class="rows">
          ${e.map(l)}
        </ul>
        <a class="button primary large" href=${n} target="_blank"
          >${h("print")}${o("Open the worksheet")}</a
        >`)}>${r}</button>`}function Zs(t,s){let{work:e}=s,n=()=>Lt(t,[e.id],!e.is_closed);return a`<div class="stack work-report">
    <div class="row">
      <button type="button" class="round" aria-label=${o("All work")} @click=${()=>Qs(t)}>
        ${h("previous")}
      </button>
      <div class="grow">
        <h3><bdi>${e.title}</bdi></h3>
        <p class="soft">${Wt(e)}</p>
      </div>
      <div class="row">
        ${no(t,s)}
        <button type="button" @click=${n}>
          ${e.is_closed?[h("undo"),o("Open it again")]:[h("folder"),o("Close this work")]}
        </button>
      </div>
    </div>
    <div class="who-is-where">${eo(t,s)}</div>
    ${oo(s)}
    <div class="row">${Bt(t,e)}</div>
  </div>`}var Xs=new WeakMap,St=t=>/^\d{1,15}$/.test(t??"")?Number(t):null;function ro(t,s){let{id:e,title:n,kind:r,pupils:i,finished:l,working:c,stuck:d,is_closed:p}=s,f=r!=="unreadable",$=a`<span class="emblem-of" aria-hidden="true"
      >${h(p?"folder":"pencil")}</span
    >
    <span class="grow"
      ><b><bdi>${n}</bdi></b
      ><small
        >${f?Wt(s):o("This work cannot be read, so pupils cannot do it.")}</small
      ></span
    >`;if(!f)return a`<li>${$}${Bt(t,s)}</li>`;let u=Object.entries({finished:l,working:c,stuck:d}).map(([b,k])=>a`<i class=${b} .style=${`--share: ${k/(i||1)}`}></i>`),w=()=>{history.pushState(null,"",location.href),t.show("work",{...t.where,work:`${e}`})};return a`<li>
    ${$}
    <span class="row">
      ${d&&!p?a`<b class="stuck-count">${o("{n} stuck",{n:d})}</b>`:m}
      <button type="button" class="how-far" @click=${w}>
        <span>
          ${i?o("{n} of {total} finished",{n:l,total:i}):o("No pupils yet")}
          <span class="meter">${u}</span>
        </span>
        ${h("next")}
      </button>
    </span>
  </li>`}function te(t,s){let e={remove:r=>t.changeOrSay({type:"delete_game",game:r}),refresh:()=>t.refresh()},n=a`<span class="emblem-of" aria-hidden="true">${h("people")}</span>`;return a`<ul class="rows work-list">
    ${s.map(({work:r,game:i})=>r?ro(t,r):i&&bs(i,e,n))}
  </ul>`}function io(t,s){let e=s.length?[]:Xs.get(t)??[];if(!s.length&&!e.length)return m;let n=e.length?g("{n} piece of work is closed.","{n} pieces of work are closed.",e.length):g("{n} piece of work is past its due day, and pupils still see it.","{n} pieces of work are past their due day, and pupils still see them.",s.length);return a`<div class="row late-work">
    <p class="grow" role="status">${n}</p>
    <button type="button" @click=${i=>{i.detail>1||(s.length&&Xs.set(t,s),Lt(t,[...s,...e],!e.length))}}>
      ${e.length?[h("undo"),o("Undo")]:[h("folder"),o("Close late work")]}
    </button>
  </div>`}function ao(t,{older:s,page:e,pages:n,older_count:r}){if(!r)return m;let i=St(t.where.older)!==null,l=p=>t.show("work",p===null?{}:{older:`${p}`}),c=(p,f,$)=>{let u=p>=0&&p<n;return a`<button
      type="button"
      aria-label=${$}
      aria-disabled=${!u}
      @click=${()=>u&&l(p)}
    >
      ${h(f)}
    </button>`},d=i&&e!==null&&n>1?a`<span class="row">
          ${c(e-1,"previous",o("Newer"))}<span>${e+1} / ${n}</span
          >${c(e+1,"next",o("Older"))}
        </span>`:m;return a`<div class="row spread older-work">
      <button type="button" aria-expanded=${i} @click=${()=>l(i?null:0)}>
        ${h("next")}${o("Older and closed")} · ${r}
      </button>
      ${d}
    </div>
    ${i?e===null?C():te(t,s):m}`}var se={question:({where:t})=>({type:"class_work",assignment:St(t.work),page:St(t.older)}),draw(t,{list:s,report:e}){return e&&e.work.id===St(t.where.work)?Zs(t,e):s?s.current.length||s.older_count?[io(t,s.overdue),s.current.length?te(t,s.current):m,ao(t,s)]:t.view.pupils.length?a`<p class="soft">${o("No work has been set yet.")} ${o("No games yet.")}</p>`:J(t):C()}};var lo=15e3,It={today:Vs,pupils:Is,work:se},ee={pupils:"pupils",weeks:"pupils",tricks:"pupils",work:"work",games:"work"},co=["id","tab","first","add","played"],Tt=class{reply=null;where;showsGroups=!1;names=new xt(this);#t;#s=new Map;#o=[];#r;constructor(s,e){let n=new URLSearchParams(location.search),r=n.get("tab")??"";this.id=s,this.signal=e,this.#t=Object.hasOwn(ee,r)?ee[r]:"today",this.where=Object.fromEntries([...n].filter(([c])=>!co.includes(c))),this.network=new is(()=>this.draw()),this.#r=Gt(Zt(e),this.#e.bind(this)),this.refresh(),this.network.ask("GET");let i=setInterval(()=>document.hidden||this.#o.length||this.refresh(),lo);e.addEventListener("abort",()=>clearInterval(i)),n.has("first")&&bt(s),n.has("add")&&it(this);let l=n.get("played");l&&ws(l,{changed:()=>this.refresh()})}get view(){return this.reply?.class}refresh(){this.#n({type:"class"})}#n(s){this.#r({...s,class:this.id})}change(s){return this.#n(s),new Promise(e=>this.#o.push(e))}async changeOrSay(s){let e=await this.change(s);e.type==="error"&&y(this.view.name,a`<p class="problem">${e.message}</p>`)}#e(s,e){let n=Ft(e)?this.#o.shift():void 0;if(s.type==="error"&&!n)return e.type!=="class"&&Object.keys(this.where).length>0?this.show(this.#t):R(ot(s.message));s.type==="class"?this.reply=s:this.#s.set(s.type,s),(s.type==="class"||n)&&this.#n(It[this.#t].question(this)),this.draw(),n?.(s)}paper(s,e={}){let{url:n}=this.network;return`/classes/${this.id}/${s}?${new URLSearchParams({...e,...n&&{url:n}})}`}#i(){let s=It[this.#t],e=this.#s.get(s.question(this).type);if(!e)return C();let n=s.draw(this,e);return s.hasOwnPanels?n:a`<section class="panel stack tab-body">${n}</section>`}draw(){if(!this.reply||this.signal.aborted)return;let s=this.#t,n=[["today",o("Today")],["pupils",o("Pupils")],["work",o("Work")]].map(([i,l])=>a`<button type="button" aria-pressed=${i===s} @click=${()=>this.show(i)}>
          ${l}
        </button>`);$t(`/classes?${new URLSearchParams({id:this.id,...s!=="today"&&{tab:s},...this.where})}`);let r=this.view.pupils.length>0;R(a`<div class="stack class-page">
        <div class="row">
          <a class="button round" href="/classes" aria-label=${o("Your classes")}>${h("previous")}</a>
          <h2 class="grow title"><bdi translate="no">${this.view.name}</bdi></h2>
          ${V(this.view.pack,()=>Ns(this))}
          <div class="row">
            <a class="button ${r?"primary":""}" href="/class?class=${this.id}"
              >${h("people")}${o("Live room")}</a
            >
            <button type="button" @click=${()=>this.setWork()}>${h("pencil")}${o("Set work")}</button>
            <button type="button" @click=${()=>X(this)}>${h("more")}${o("More")}</button>
          </div>
        </div>
        <div class="row tabs-row">
          <div class="choices tabs">${n}</div>
          ${r?this.names.button():m}
        </div>
        ${this.#i()}
      </div>`)}show(s,e={}){this.#t=s,this.where=e,this.#n(It[s].question(this)),this.draw()}showPupil(s,e={}){history.pushState(null,"",location.href),this.show("pupils",{...e,pupil:s})}setWork(s){Hs(this,s)}};async function pa(t){let s=new URLSearchParams(location.search),[e,n]=[s.get("id"),s.get("invitation")];if(R(C()),e)return void new Tt(e,t);if(n)return po(n,t);let r=await F({type:"classes"},t);r.type==="classes"?ho(r,t):r.type==="error"&&R(ot(r.message))}async function oe(t,s){let e=await F(t,s);if(e.type!=="class")return e.type==="error"?e.message:"";let n=!("teacher"in document.body.dataset);return document.body.dataset.teacher="",ft(`/classes?id=${e.class.id}${n?"&first=1":""}`),""}function po(t,s){$t("/classes");let e=async()=>{let r=await oe({type:"accept_invitation",invitation:t},s);r&&R(ot(r))},n=o("A colleague is sharing a class with you. It will belong to the player {name} on this device.",{name:document.body.dataset.name??""});R(a`<section class="panel stack hero narrow">
      <p>${n}</p>
      <button type="button" class="primary large" @click=${e}>${o("Open the class")}</button>
    </section>`)}function uo({id:t,name:s,pack:e,pupils:n,faces:r,days_left:i}){let l=i===null?"":g("Deleted in {n} day unless it is used","Deleted in {n} days unless it is used",i);return a`<a class="tile" href="/classes?id=${t}">
    ${W(r)}
    <span class="words">
      <b><bdi translate="no">${s}</bdi></b
      ><span>${g("{n} pupil","{n} pupils",n)} · ${_(e)}</span>
      <strong>${l}</strong>
    </span>
  </a>`}function ho({classes:t,kept_days:s},e){let n=!t.length,r="full",i=new z(null,d,e);function l(p){p.preventDefault();let f=Intl.DateTimeFormat().resolvedOptions().timeZone;i.submit($=>oe({type:"new_class",name:T("class-name").value,time_zone:f,names:$,pack:r},e))}function c(){let p=a`<h2>${o("New class")}</h2>
      <label
        >${o("Its name")}<input id="class-name" required maxlength="40" placeholder="5A" autocomplete="off"
      /></label>`,f=u=>{r=u,d()},$=a`<fieldset class="class-packs">
      <legend>${o("The class's pack")}</legend>
      ${mt(r,f)}
    </fieldset>`;return a`<form class="panel stack new-class" @submit=${l}>
      ${i.draw(o("Make the class"),p,$)}
      <p class="soft">
        ${o("It stays on this server, until you delete it or {days} days after its last use.",{days:s})}
        <a href="/me?teacher">${o("Had classes before? Sign in with your key.")}</a>
      </p>
    </form>`}function d(){if(e.aborted)return;let p=()=>{n=!0,d(),T("class-name").focus()},f=document.body.dataset.profile??"",$=()=>ds(()=>ps({type:"remove_profile",profile:f},"/")),u=n?m:a`<button type="button" @click=${p}>${h("plus")}${o("New class")}</button>`,w=a`<h2 class="title">${o("Your classes")}</h2>
      <div class="tiles class-tiles">${t.map(uo)}</div>
      <div class="row">
        ${u}
        <button type="button" @click=${()=>bt(t[0].id)}>
          ${h("key")}${o("Your key")}
        </button>
        <button type="button" @click=${$}>${h("door")}${o("Sign out of this device")}</button>
      </div>`;R(a`<section class="stage classes">
        ${t.length?w:m}${n?c():m}
      </section>`)}d()}export{pa as open};
