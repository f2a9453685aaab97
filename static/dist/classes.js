import{a as De}from"./chunk-5C7ZKBSR.js";import{b as ut,c as Ce,e as We}from"./chunk-E4Z46T6B.js";import{b as Ee,c as je,e as q}from"./chunk-A75QSFTU.js";import{a as Le,b as Ie,c as Be,d as He,e as Fe,i as Re}from"./chunk-DKNZCPVC.js";import"./chunk-EPLMYNCL.js";import{b as Ne}from"./chunk-343FRB2Q.js";import{b as pt}from"./chunk-HXVSTX3Q.js";import{a as Ae}from"./chunk-PYN3DNQ5.js";import{a as Me,b as M}from"./chunk-PX6QXCEE.js";import"./chunk-K2TCYBJ3.js";import{a as Te,b as Pe}from"./chunk-PAJGU76L.js";import{a as Nt}from"./chunk-UADH4CMA.js";import"./chunk-IEKYLX6B.js";import{a as ve,b as _e}from"./chunk-M5QUKJIP.js";import{c as ge}from"./chunk-I7GTZPZW.js";import{a as Se,b as Ot}from"./chunk-P2572EQN.js";import{a as L,b as E,c as Y}from"./chunk-IDZ3NJ5E.js";import{a as St,b as D}from"./chunk-46R5OIE3.js";import{c as zt}from"./chunk-Q5Y5VU7N.js";import{a as xt,b as xe}from"./chunk-XTE6XABT.js";import{$ as W,Ba as R,D as me,F as he,Ia as ke,J as i,K as fe,L as m,N as $e,O as S,P as we,Q as $,S as be,Sa as I,Ta as j,Ua as V,V as o,Va as Ut,X as g,Z as J,a as gt,aa as N,ab as Oe,b as ce,ba as k,ca as x,da as G,ea as ye,g as ct,gb as Q,h as dt,hb as Z,i as st,j as de,ka as ot,l as pe,r as ue,s as kt,t as A,u as vt,v as _t,va as P}from"./chunk-3MBM7TFR.js";function Ge({rows:t,children:e}){let s=new Map;return e.map(({row:n})=>{let r=t[n].join("	");return s.set(r,(s.get(r)??0)+1),`${s.get(r)} ${r}`})}var X=({children:t},e)=>t.filter(s=>s.status===e).map(({name:s})=>s),mt=({rows:t})=>t.every(e=>!e.slice(1).some(Boolean));function Ye({rows:t,columns:e,children:s}){return e.length>1?["first_last","last_first","side_by_side"]:s.filter(({status:a})=>a!=="left_out").map(({row:a})=>t[a][e[0]]).some((a="")=>new RegExp("\\p{L}\\.? \\p{L}","u").test(a)&&!a.includes(","))?["first_last","last_first"]:[]}var Tt=class{text="";firstNames=!0;columns=null;order=null;#t=new Map;write(e){let s=new Set(e.split(`
`));this.text.split(`
`).some(n=>n&&s.has(n))||(this.#e(null,null),this.#t.clear()),this.text=e}tapColumn(e,s){let[n,r]=[this.columns??s.columns,this.order??s.order],a=n.filter(c=>c!==e),l=a.length<n.length;r==="side_by_side"&&a.length?this.#e(l?a:[...a,e].slice(-8),r):l?this.#e(a,"first_last"):a.length!==1?this.#e([e],"first_last"):this.#e([...a,e],a[0]<e?"first_last":"last_first"),this.columns?.length===1&&(this.order="first_last")}chooseOrder(e,s){[e,s.order].includes("side_by_side")&&this.#t.clear(),this.order=e}#e(e,s){[s,this.order].includes("side_by_side")&&this.#t.clear();for(let n of this.#t.values())delete n.typed;[this.columns,this.order]=[e,s]}edit(e,s,n){let r=Ge(e)[s];this.#t.set(r,{...this.#t.get(r),...n})}editsIn(e){return Ge(e).map(s=>this.#t.get(s)??{})}request(e){let s=e?this.editsIn(e):[],n=p=>Object.fromEntries(s.flatMap((d,w)=>d[p]===void 0?[]:[[w,d[p]]])),{text:r,firstNames:a,columns:l,order:c}=this;return{text:r,first_names:a,columns:l,order:c,kept:n("kept"),typed:n("typed")}}};var Pt=40,Jt=()=>o("A name is 1 to {most} characters long, with at least one that can be seen.",{most:Pt});function Bs({name:t,status:e},s){return e==="bad_name"?Jt():e==="already_there"?o("Already in the class"):e==="new"&&s&&s.trim()!==t?o("Saved as {name}",{name:t}):""}function Hs(t){t.key==="Enter"&&!be(t)&&t.preventDefault()}function qe(t,e,s){let{id:n,name:r,status:a,other_names:l}=t,c=a==="new"||a==="bad_name",p=c?o("Strike out {name}",{name:r}):a==="left_out"?o("Bring back {name}",{name:r}):o("Add another {name}",{name:r}),d=u=>s({typed:L(u).value,...a==="left_out"&&{kept:!0}}),w=u=>i`<button
      type="button"
      aria-pressed=${u===e}
      @click=${()=>s({typed:u===e?void 0:u})}
    >
      <bdi translate="no">${u}</bdi>
    </button>`,b=i`<div class="choices">${[...new Set(l)].map(w)}</div>`;return i`<div class="listed-name" data-state=${a}>
    <div class="name-card">
      <input
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        maxlength=${Pt}
        aria-label=${o("Name {n}",{n:n+1})}
        aria-invalid=${a==="bad_name"}
        aria-describedby="listed-remark-${n}"
        .value=${e??r}
        @input=${d}
        @keydown=${Hs}
      />
      <button type="button" aria-label=${p} title=${p} @click=${()=>s({kept:!c})}>
        ${$(c?"close":"plus")}
      </button>
    </div>
    ${c&&l.length?b:m}
    <small id="listed-remark-${n}">${Bs(t,e)||m}</small>
  </div>`}function Fs({rows:t,children:e},s){let n=r=>{let[a]=t[r.row];return i`<li class=${r.other_names.length?"wide":""}>
      <bdi class="written" translate="no">${a===r.name?"":a}</bdi>${s(r)}
    </li>`};return i`<ul class="register-names">
    ${e.map(n)}
  </ul>`}function Rs(t,e,s,n){let{rows:r,heading:a,columns:l,children:c}=t,p=Math.max(...r.map(f=>f.map(Boolean).lastIndexOf(!0)+1)),d=[...Array(p).keys()],w=f=>l.includes(f)?"gold":m,b=f=>i`<th scope="col" class=${w(f)}>
      <button
        type="button"
        aria-pressed=${l.includes(f)}
        @click=${()=>s(()=>e.tapColumn(f,t))}
      >
        <bdi translate="no">${r[a??-1]?.[f]||o("Column {n}",{n:f+1})}</bdi>
      </button>
    </th>`,u=(f,h)=>{if(h===a&&!e.columns)return m;let y=c.filter(_=>_.row===h),v=y.filter(({name:_})=>_).map(n);return i`<tr class=${y.every(({status:_})=>_!=="new")?"unused":m}>
      ${d.map(_=>i`<td class=${w(_)} translate="no">${f[_]}</td>`)}
      ${l.length?i`<td class="saved">${v}</td>`:m}
    </tr>`};return i`<table class="register-grid">
    <thead>
      <tr>
        ${d.map(b)}
        ${l.length?i`<th scope="col" class="saved">${o("Saved as")}</th>`:m}
      </tr>
    </thead>
    <tbody>
      ${r.map(u)}
    </tbody>
  </table>`}function Es(t,e){let s={first_last:o("First name first"),last_first:o("Surname first"),side_by_side:o("Each cell a pupil")},n=Ye(t).map(r=>i`<button
        type="button"
        aria-pressed=${r===t.order}
        @click=${()=>e(a=>a.chooseOrder(r,t))}
      >
        ${s[r]}
      </button>`);return n.length?i`<div class="choices orders">${n}</div>`:m}function Ke(t,e,s){if(!t)return i`<div class="register-preview vacant">
      ${D(["otter","panda","owl"])}
      <p class="soft">${o("The names will show here. Nothing else in a register is kept.")}</p>
    </div>`;let n=e.editsIn(t),r=l=>qe(l,n[l.id].typed,c=>s(()=>e.edit(t,l.id,c))),a=mt(t)?o("Tap a name to change it."):[o("Tap the heading of the column with the names. If surnames have their own, tap that next."),o("Names come from the gold column. Tap it to let it go, or tap the surnames' column too.")][t.columns.length]??o("Names come from the gold columns. Tap a heading to choose another.");return i`<div class="register-preview">
    <p class=${t.columns.length?"soft":"asking"}>${a}</p>
    <div class="register-sheet" role="group" tabindex="0" aria-label=${o("Preview")}>
      ${mt(t)?Fs(t,r):Rs(t,e,s,r)}
    </div>
    ${Es(t,s)}
  </div>`}function ze(){let t=document.querySelector(".register-sheet"),e=[...t?.querySelectorAll("th.gold")??[]],[s,n]=[e[0],e.at(-1)];if(!t)return;if(!n)return void(t.scrollLeft=0);let r=t.clientWidth-(t.querySelector("th.saved")?.clientWidth??0);t.scrollLeft=Math.min(s.offsetLeft,n.offsetLeft+n.offsetWidth-r+8)}function Ue(){document.querySelector('.name-card [aria-invalid="true"], .asking + .register-sheet button')?.focus()}var js=2e3,Gs=t=>t==="too_large"?o("That is too much to read. Copy only the columns with the names."):o("The server could not read that. Copy only the columns with the names."),nt=class{preview=null;problem="";#t=null;#e=0;#o;#n;#r;constructor(e,s,n){this.#o=e,this.#n=()=>n.aborted||s(),this.#r=n}read(){this.#e+=1,this.#t??=this.#s().finally(()=>this.#t=null),this.#n()}async settled(){let e=this.#e;return await this.#t,e===this.#e&&!this.#r.aborted?this.preview:null}async#s(){let e=this.preview;for(;!this.#r.aborted;){let s=JSON.stringify(this.#o(e)),{reply:n,problem:r="",failure:a}=await Le("/register",new Blob([s]));if(a==="lost"){this.problem=o("The server is not answering. Trying again…"),this.#n(),await new Promise(l=>setTimeout(l,js));continue}if(e=n??e,s===JSON.stringify(this.#o(e)))return this.preview=n??null,this.problem=a?Gs(a):r,void this.#n()}}};function Je(t){let{rows:e,columns:s,room_for:n}=t;return e.length&&!s.length?o("Nobody is added until you tap a column."):X(t,"bad_name").length?o("Change the names in red, or strike them out."):X(t,"new").length<=n?"":g("The class has room for {n} more pupil. Strike some out.","The class has room for {n} more pupils. Strike some out.",n)}function Ys(t){let[e,s]=[X(t,"new").length,X(t,"already_there")],n=t.children.filter(({row:c,status:p})=>p==="left_out"&&c!==t.heading),r=g("{n} pupil will be added.","{n} pupils will be added.",e),a=s.length&&e?o("New: {names}.",{names:X(t,"new").join(", ")}):"",l=t.in_doubt.map(c=>o("More than one child here could be {name}. Check which is marked.",{name:c}));return i`<b>${e?r:o("Nobody new to add.")}</b> ${a}
    ${l.length?i`<span class="problem">${l.join(" ")}</span>`:m}
    ${n.length?g("{n} line left out.","{n} lines left out.",n.length):m}
    <span class="already soft"
      >${s.length?o("Already there: {names}",{names:s.join(", ")}):""}</span
    >`}var rt=class{draft=new Tt;#t="";#e=!1;#o=!1;#n=null;#r;#s;#a;#i;constructor(e,s,n){this.#r=!e,this.#i=n,this.#a=()=>n.aborted||s();let r=null,a=()=>{s(),r!==this.#s.preview&&(r=this.#s.preview,this.#o&&ze(),this.#o=!1)};this.#s=new nt(l=>({...this.draft.request(l),class:e}),a,n)}#l(e){e(this.draft),this.#t="",this.#s.read()}#c(e){this.#o=!0,this.#l(s=>s.write(e))}async#d(e){let{text:s,problem:n=""}=await Ie(e);if(!this.#i.aborted){if(s)return this.#c(S("pupil-list").value=s);this.#t=n,this.#a()}}async submit(e){if(this.#e)return;[this.#e,this.#t]=[!0,""],this.#a(),await this.#n;let s=this.draft.text.trim()?await this.#s.settled():void 0,n=s!==null&&!(s&&Je(s));n&&!this.#t&&(this.#t=await e(s?X(s,"new"):[])),this.#e=!1,this.#a(),s&&!n&&Ue()}draw(e,s=m,n=m){let{draft:r}=this,a=r.text.trim()&&this.#s.preview?.rows.length?this.#s.preview:null,l=this.#t||this.#s.problem||a&&Je(a),c=this.#r&&!a?o("You can add pupils later, too."):m,p=u=>this.#n=this.#d(u),d=He(p),w=u=>this.#c(L(u).value),b=Y(o("Keep first names only (suggested)"),r.firstNames,u=>this.#l(()=>r.firstNames=u));return i`<div class="register" @dragover=${d} @dragleave=${d} @drop=${d}>
      <div class="register-text">
        ${s}
        <label>
          ${o("Paste the register, or type one name a line")}
          <textarea
            id="pupil-list"
            rows="4"
            placeholder=" "
            wrap=${a&&!mt(a)?"off":"soft"}
            spellcheck="false"
            @input=${w}
            @paste=${d}
          ></textarea>
        </label>
        ${Be(p)}${b}
      </div>
      ${Ke(a,r,u=>this.#l(u))} ${n}
      <div class="register-foot">
        <div>
          <p role="status">${a?.columns.length?Ys(a):c}</p>
          <p class="problem" role="alert">${l||m}</p>
        </div>
        <button class="primary large" aria-disabled=${this.#e}>${e}</button>
      </div>
    </div>`}};function ht(t){let e=new AbortController,s=new rt(t.id,r,e.signal);async function n(a){if(!s.draft.text.trim())return o("Type or paste some names first.");let l=a.length?await t.change({type:"add_pupils",names:a}):null;return l?.type==="error"?l.message:(l&&!e.signal.aborted&&x(),"")}function r(){let a=l=>{l.preventDefault(),s.submit(n)};k(o("Add pupils"),i`<form @submit=${a}>${s.draw(o("Add pupils"))}</form>`)}r(),G(()=>e.abort()),S("pupil-list").focus()}var at=t=>i`<div class="no-pupils">
    ${D(["otter","panda","owl"])}
    <p class="lead">${t.isAway?o("This class has no pupils."):o("This class has no pupils yet.")}</p>
    <button type="button" class="primary large" ?hidden=${t.isAway} @click=${()=>ht(t)}>
      ${$("plus")}${o("Add pupils")}
    </button>
  </div>`;function it(t,e,s=P(t)){let n=o("Pack: {name}",{name:s});return i`<button type="button" class="pack-button" @click=${e}>
    ${t?Se(t,2):$("sliders")}${n}
  </button>`}function qs({view:t,names:e}){return e.inOrder(t.pupils).filter(n=>n.pack!==t.pack).map(n=>`${e.of(n)} (${P(n.pack)})`).join(", ")}function Ve(t,e,s,n,r,a){function l(c,p=""){let d=async()=>{let w=c&&await t.change(r(c));w?.type==="error"?l(c,w.message):a()};k(e,i`${Ot(c,l)}
        <div class="dialog-foot pack-foot class-pack-foot">
          <p role="alert" class="problem">${p||m}</p>
          <div class="grow">${n(c,l)}</div>
          <button type="button" class="primary" data-action="use" @click=${d}>
            ${$("check")}${o("Done")}
          </button>
        </div>`)}x(),l(s)}function Qe(t){let{view:e}=t,s=!1;Ve(t,o("The class's pack"),e.pack,(n,r)=>{let a=qs(t);if(!a)return i`<p class="soft">${o("Practice, rooms, work and worksheets begin from it.")}</p>`;let l=c=>{s=c,r(n)};return i`<p class="soft shelf" tabindex="0">${o("On another pack: {names}",{names:a})}</p>
        ${Y(o("Put them on the class's too"),s,l)}`},n=>({type:"class_pack",pack:n,for_all:s}),x)}function Ze(t,{id:e,name:s,pack:n},r){let a=o("The class is on {pack}.",{pack:P(t.view.pack)});Ve(t,s,n,()=>i`<p class="soft">${a}</p>`,l=>({type:"edit_pupil",pupil:e,pack:l}),r)}function Ks({ending:t,wrong:e}){return{unaided:e.every(({kind:n})=>n==="unreadable")?o("Right first time"):o("On their own"),helped:o("With help"),shown:o("Was shown"),gave_up:o("Gave up"),too_late:o("Too late")}[t]}function zs(t,{cards:e},{kind:s,text:n,value:r}){let a=s!=="unreadable"?J(n):t.names.areHidden?"…":n,l=r&&i` = ${ge(he(me(r),e).written??r)}`;return i`<li class="wrong">
    ${$("close")}<span><bdi translate="no">${a}${l}</bdi> <small>${q(s)}</small></span>
  </li>`}function Us(t,e,s){let{at:n,ending:r,answer:a,solution:l,wrong:c,hints:p,ms:d,rules:w}=e,b=r==="unaided"||r==="helped",u=new Date(1e3*n).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),f=[W(d),p&&g("{n} hint","{n} hints",p),u],h=i`<bdi translate="no">${J(a??l)}&nbsp;=&nbsp;${w.target}</bdi>`;return i`<li class="hand-card" data-ending=${r}>
    ${Nt(e,s)}
    <ul>
      ${c.map(y=>zs(t,e,y))}
      ${b?i`<li class="right">${$("check")}${h}</li>`:i`<li class="one-way">${$("hint")}<span>${o("One way:")} ${h}</span></li>`}
    </ul>
    <p><b>${Ks(e)}</b><small>${f.filter(Boolean).join(" · ")}</small></p>
  </li>`}var At=(t,e)=>e.length?i`<ul class="hand-cards">
        ${e.map(s=>Us(t,s,e))}
      </ul>`:m;var Vt=(t,e,s)=>M(o("Delete for good"),o("You will not be able to bring {name} back.",{name:t}),e,{whose:s});function Mt(t,e,s,n,r){let a={label:o("Delete for good"),run:()=>Vt(s,()=>n(!0),r)};M(t,e,()=>n(!1),{whose:r,further:a})}function Xe(t,e,s){let[n,r,a]=[e.name,"",!1],l=new AbortController,c=()=>({text:e.name,class:s.id,first_names:!1,order:null,columns:[0],kept:{0:!0},typed:{0:n}}),p=new nt(c,b,l.signal);async function d(u){if(u.preventDefault(),a)return;a=!0;let f=(await p.settled())?.children[0];if(f?.status==="new"){let{name:h}=f,y=await t.change({type:"edit_pupil",pupil:e.id,move_to:s.id,name:h});if(l.signal.aborted)return;if(y.type!=="error")return x();r=y.message,b()}a=!1}function w(u){[n,r]=[L(u).value,""],p.read()}function b(){let u=p.preview?.children[0],f=u?.status==="new"?u.name:"",h=r||p.problem||(u&&!f?Jt():""),y=o("In {class}, this pupil will be {name}.",{class:s.name,name:f});k(o("Move to {class}",{class:s.name}),i`${Me(e)}
        <form class="stack" @submit=${d}>
          <label>
            ${o("Name")}
            <input
              id="moved-name"
              maxlength=${Pt}
              autocomplete="off"
              value=${e.name}
              @input=${w}
            />
          </label>
          <div class="moved-as">
            <p role="status"><b>${f?y:m}</b></p>
            <p class="problem" role="alert">${h||m}</p>
          </div>
          <div class="row">
            <button class="primary">${o("Move this pupil")}</button>
            <button type="button" @click=${x}>${o("Cancel")}</button>
          </div>
        </form>`)}x(),p.read(),G(()=>l.abort()),S("moved-name").focus()}var Dt=({pack:t})=>!t||!dt(t).dealing.pack,lt=()=>({support:o("Support"),core:o("Core"),stretch:o("Stretch")}),T=t=>t?i`<p class="problem" role="alert">${t}</p>`:m;function ft(t,e,{problem:s,hasNewCard:n}={}){let r=t.view.pupils.find(O=>O.id===e);if(!r)return x();let a=async O=>{let et=await t.change({type:"edit_pupil",pupil:e,...O});ft(t,e,et.type==="error"?{problem:et.message}:{hasNewCard:O.new_card})},l=O=>{O.preventDefault(),a({name:S("pupil-name").value})},c=()=>Mt(o("Delete this pupil"),o("{name}, their card and all their play are deleted. For 30 days you can bring them back, from Your classes.",{name:r.name}),r.name,O=>t.changeOrSay({type:"delete_pupil",pupil:e,for_good:O}),r),p=()=>M(o("Replace a lost card"),o("The old card stops working, and {name} is signed out everywhere. Their progress stays.",{name:r.name}),()=>a({new_card:!0}),{whose:r}),{is_owner:d}=t.view,w=i`<button type="button" @click=${c}>
    ${$("bin")}${o("Delete this pupil")}
  </button>`,b=Object.entries(lt());b.push(["suggested",o("As suggested")]);let u=E(o("Group"),b,r.is_group_chosen?r.group:"suggested",O=>a({group:O})),h=i`<button type="button" @click=${()=>{t.showsGroups=!0,ft(t,e)}}>
    ${$("people")}${o("Show groups (not on a projector)")}
  </button>`,y=d?t.view.others:[],v=E(o("Move to"),y.map((O,et)=>[et,O.name]),-1,O=>Xe(t,r,y[O])),_=t.view.pack,U=i`<button type="button" @click=${()=>a({pack:_})}>
    ${$("undo")}${o("Back to the class's: {pack}",{pack:P(_)})}
  </button>`,C=()=>Ze(t,{...r,name:t.names.of(r)},()=>ft(t,e)),F=i`${T(s)} ${t.showsGroups?u:h}
    <div class="row">${it(r.pack,C)}${r.pack===_?m:U}</div>`;if(t.names.areHidden){let O=o("Show names to rename, move or delete this pupil, or to print for them.");return k(t.names.of(r),i`${F}
        <p class="soft">${O}</p>`)}k(r.name,i`<form class="row ends" @submit=${l}>
        <label class="grow">${o("Name")}<input id="pupil-name" maxlength="40" value=${r.name} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${F}
      <div class="more">
        <a class="button" target="_blank" href=${t.paper("parents",{pupil:e})}
          >${$("chart")}${o("Page for parents")}</a
        >
        <a
          class="button ${n?"primary":""}"
          target="_blank"
          href=${t.paper("cards",{pupil:e})}
        >
          ${$("print")}${o("Print the card")}
        </a>
        <button type="button" @click=${p}>${$("key")}${o("Replace a lost card")}</button>
        ${d?w:m}
      </div>
      <p role="status" ?hidden=${!n}>${o("The old card no longer works. Print the new one.")}</p>
      ${y.length?v:m}`)}var B={hands:10,trick:5},K=t=>t.toLocaleString(document.documentElement.lang),$t=(t,e)=>(De(t,e)/100).toLocaleString(document.documentElement.lang,{style:"percent"}),Qt=(t,e)=>o("{n} of {total}",{n:K(t),total:K(e)}),z=t=>i`<span aria-hidden="true">–</span><span class="unseen">${t}</span>`;function H(t,e,s,n){if(!e&&!n)return z(o("Not tried yet"));let[r,a]=n??[$t(t,e),Qt(t,e)];return i`<span class="share ${e<s?"thin":""}">
    <b>${r}</b> <small>${a}</small>
    ${e?i`<i .style=${`--share: ${t/e}`}></i>`:m}
  </span>`}function Ct(t,e){let s=Math.round((Date.parse(t)-Date.parse(e))/864e5);return s<-60?N(t):new Intl.RelativeTimeFormat(document.documentElement.lang,{numeric:"auto"}).format(s,"day")}var Js=24;function Vs({total:t,this_week:e}){let s=(n,r)=>i`<tr>
      <th scope="row">${n}</th>
      <td>${r(e)}</td>
      <td>${r(t)}</td>
    </tr>`;return i`<table class="own-figures">
    <tr>
      <td></td>
      <th scope="col">${o("These 7 days")}</th>
      <th scope="col">${o("Since the start")}</th>
    </tr>
    ${s(o("Hands solved"),({solved:n})=>i`<b>${K(n)}</b>`)}
    ${s(o("On their own"),({unaided:n,tried:r})=>H(n,r,B.hands))}
    ${s(o("Right first time"),({first_time:n,tried:r})=>H(n,r,B.hands))}
    ${s(o("Time for a typical hand"),({middling_ms:n})=>n?i`<b>${W(n)}</b>`:z(o("Too few hands to tell")))}
  </table>`}function Qs({weeks:t}){let e=Math.max(1,...t.map(([,{tried:n}])=>n)),s=([n,{tried:r,solved:a,unaided:l}])=>{let c={day:N(n),tried:r,solved:a,unaided:l},p=o("Week of {day}: tried {tried}, solved {solved}, on their own {unaided}",c),d=[r-a,a-l,l];return i`<span role="img" aria-label=${p} title=${p}>
      <b>${r||"–"}</b>
      <span class="stacked" .style=${`--share: ${r/e}`}>
        ${d.map(w=>i`<i .style=${`flex-grow: ${w}`}></i>`)}
      </span>
      <b class=${r<B.hands?"thin":""}>${r?$t(l,r):" "}</b>
      <small>${N(n)}</small>
    </span>`};return i`<section class="stack">
    <h4>${o("Hands tried each week, and the share on their own")}</h4>
    <div class="own-weeks" role="group" aria-label=${o("Week by week")} tabindex="0">
      <div>${t.map(s)}</div>
    </div>
    <p class="week-key" aria-hidden="true">
      <span>${o("Not solved")}</span><span>${o("With help")}</span><span>${o("On their own")}</span>
    </p>
  </section>`}function Zs({tricks:t}){let e=t.map(({trick:s,unaided:n,tried:r})=>i`<li><span>${R(s)}</span>${H(n,r,B.trick)}</li>`);return i`<section class="stack">
    <h4>${o("Tricks: on their own, of the last ten tries")}</h4>
    <ul class="own-tricks">
      ${e}
    </ul>
  </section>`}function Xs({stars:t}){let e=Object.entries(t).map(([s,n])=>{let[r,a]=[n.reduce((l,c)=>l+c),3*n.length];return i`<li><span>${R(s)}</span>${H(r,a,0,[Qt(r,a),""])}</li>`});return i`<section class="stack">
    <h4>${o("Lesson stars")}</h4>
    <ul class="own-tricks">
      ${e}
    </ul>
  </section>`}function to(t,{pupil:e,only:s},n){t.show("pupils",{pupil:e,...n&&n!==s&&{only:n}}),document.querySelector(".own-hands")?.scrollIntoView({block:"nearest"})}function eo(t,e){let s=e.slips.map(([n,r])=>i`<li>
        <button type="button" aria-pressed=${n===e.only} @click=${()=>to(t,e,n)}>
          <span>${q(n)}</span>
          ${H(r,e.latest,0,[g("{n} hand","{n} hands",r),""])}
        </button>
      </li>`);return i`<section class="stack">
    <h4>${g("Slips in the last {n} hand","Slips in the last {n} hands",e.latest)}</h4>
    ${s.length?i`<ul class="own-slips">
            ${s}
          </ul>`:i`<p class="soft">${o("No wrong answers.")}</p>`}
  </section>`}function so(t,{pupil:e,again:s,waiting:n,only:r}){let a=g("{n} hand is already set as work.","{n} hands are already set as work.",n),l=i`<p class="soft" role="status">${n?a:m}</p>`;if(t.isAway)return m;if(!s)return n?l:m;let c=s.hands.map(([b,u])=>({cards:b,target:u})),p=g("{n} hand to try again","{n} hands to try again",c.length),d=()=>t.setWork({hands:s.task.hands,setup:s.task.setup,pupils:[e],title:p,stays:!0}),w=r&&r!=="missed"?q(r):o("Missed, and not solved since");return i`<div class="set-again">
    <div class="grow">
      <b>${w}</b>
      <div class="again-hands">${c.map(b=>Nt(b,c))}</div>
      ${l}
    </div>
    <button type="button" class="primary" @click=${d}>${$("pencil")}${o("Set these again")}</button>
  </div>`}function oo(t,e){let{pupil:s,only:n,hands:r,missed:a,latest:l,total:c}=e,p=[[null,o("All")]];(a||n==="missed")&&p.push(["missed",`${o("Missed")} · ${a}`]),n&&n!=="missed"&&p.push([n,q(n)]);let d=p.map(([f,h])=>i`<button
        type="button"
        aria-pressed=${f===n}
        @click=${()=>t.show("pupils",{pupil:s,...f&&{only:f}})}
      >
        ${h}
      </button>`),w=()=>t.show("pupils",{...t.where,most:`${r.length+Js}`}),b=i`<p class="soft">${o("Earlier hands are in the class's spreadsheet.")}</p>`,u=i`<button type="button" class="more-hands" @click=${w}>${o("More hands")}</button>`;return i`<section class="stack">
    <div class="row own-hands">
      <h4 class="grow">${o("Latest hands")}</h4>
      ${d.length>1?i`<div class="choices">${d}</div>`:m}
    </div>
    ${so(t,e)} ${At(t,r)}
    ${e.has_more?u:c.hands>l?b:m}
  </section>`}function no(t,e,s){if(!s.latest){let n=t.paper("cards",{pupil:e.id});return i`<div class="row">
      <p class="soft grow">${o("No hands played yet.")}</p>
      <a class="button primary" target="_blank" href=${n}>${$("print")}${o("Print the card")}</a>
    </div>`}return i`<div class="columns">
      ${Vs(s)}${Qs(s)}${Dt(e)?Zs(s):Xs(s)}${eo(t,s)}
    </div>
    ${oo(t,s)}`}function ts(t,e,s,n){let r=s?.last_played,a=[P(e.pack),r&&o("Last played {when}",{when:Ct(r,t.view.today)})];return i`<div class="stack pupil-page">
    <div class="pupil-head">
      <button type="button" class="round" aria-label=${o("All pupils")} @click=${n}>
        ${$("previous")}
      </button>
      ${t.names.face(e)}
      <div class="grow">
        <h3><bdi translate="no">${t.names.of(e)}</bdi></h3>
        <p class="soft">${a.filter(Boolean).join(" · ")}</p>
      </div>
      <button
        type="button"
        aria-label=${o("More for {name}",{name:t.names.of(e)})}
        @click=${()=>ft(t,e.id)}
      >
        ${$("more")}<span>${o("More")}</span>
      </button>
    </div>
    ${s?no(t,e,s):j()}
  </div>`}var tt=(t,e)=>t.reduce((s,n)=>s+(e(n)??0),0),ss=(t,e,s)=>({shown:H(t,e,s),order:e?[t/e,t,-e]:null}),es=(t,e,s)=>({key:t,heading:e,cell:n=>ss(tt(n,r=>r.figures?.[s]),tt(n,r=>r.figures?.tried),B.hands)});function ro(t){let e=t.flatMap(n=>n.figures?.middling_ms??[]).sort((n,r)=>n-r);if(!e.length)return{shown:z(o("Too few hands to tell")),order:null};let s=(e[e.length-1>>1]+e[e.length>>1])/2;return{shown:W(s),order:[s]}}var ao=t=>[{key:"solved",heading:o("Hands solved"),cell(e){let s=tt(e,n=>n.figures?.solved);return{shown:i`<b>${K(s)}</b>`,order:[s]}}},es("own",o("On their own"),"unaided"),es("first",o("Right first time"),"first_time"),{key:"last",heading:o("Last played"),cell(e,s){let n={n:tt(e,a=>a.figures?.hands?1:0),total:e.length};if(s)return{shown:o("{n} of {total} played",n),order:null};let r=e[0].last_played;return{shown:r?Ct(r,t):o("Not yet"),order:[r?Date.parse(r):0]}}},{key:"time",heading:o("Time for a typical hand"),cell:ro}],io=(t,e)=>({key:t,heading:N(t),cell(s){if(!s.some(p=>p.weeks?.[e]))return{shown:z(o("No play")),order:[-1]};let[n,r,a]=[0,1,2].map(p=>tt(s,d=>d.weeks?.[e]?.[p])),l=H(n,r,B.hands,[K(n),o("of {total}",{total:K(r)})]),c=a?i`<small>${o("{n} shared",{n:a})}</small>`:m;return{shown:[l,c],order:[n,-r]}}}),lo=(t,e)=>({key:t,heading:R(t),cell:s=>ss(tt(s,n=>n.tricks?.[e].unaided),tt(s,n=>n.tricks?.[e].tried),B.trick)}),Zt=t=>o("A hollow bar rests on fewer than {n} tries.",{n:t});function os({show:t,weeks:e},s){if(t==="weeks"){let r=o("Hands solved, of those tried, in the week from each Monday. A dash is a week with no play.");return{columns:e.map(io),legend:`${r} ${Zt(B.hands)}`}}if(t==="tricks"){let r=o("Solved on their own, of the last ten tries at each trick. A dash is a trick not yet tried.");return{columns:pe.map(lo),legend:`${r} ${Zt(B.trick)}`}}let n=o("Shares are of the hands tried. Right first time is on their own, with no wrong answer first.");return{columns:ao(s),legend:`${n} ${Zt(B.hands)}`}}var co={figures:null,last_played:null,weeks:null,tricks:null};function po({view:t}){let e=lt(),s=([{id:n}],r)=>{let a=r?null:t.pupils.find(l=>l.id===n)?.group;return a?{shown:e[a],order:[Object.keys(e).indexOf(a)]}:{shown:"",order:null}};return{key:"group",heading:o("Group"),cell:s}}function uo(t,e,s){if(!e)return s?[...t].reverse():t;let n=t.map(r=>({line:r,order:e.cell([r.row]).order}));return n.sort(({order:r},{order:a})=>!r||!a?+!r-+!a:(s?-1:1)*(r.map((l,c)=>l-a[c]).find(Boolean)??0)),n.map(({line:r})=>r)}function mo(t,e){let s=t.showsGroups?P(e.pack):o("Own pack"),n=i`<small class="own-pack">${$("cards")}${s}</small>`,r=a=>{a.ctrlKey||a.metaKey||a.shiftKey||a.altKey||(a.preventDefault(),a.stopPropagation(),t.showPupil(e.id))};return i`<a href="/classes?id=${t.id}&tab=pupils&pupil=${e.id}" @click=${r}>
    ${t.names.face(e)}
    <span>
      <bdi translate="no">${t.names.of(e)}</bdi>
      ${e.pack===t.view.pack?m:n}
    </span>
  </a>`}function ho(t,e,s){let n=new Map(e.pupils.map(u=>[u.id,u])),r=t.names.inOrder(t.view.pupils).map(u=>({pupil:u,row:n.get(u.id)??{...co,id:u.id}})),a=t.where.sort??"name",l=s.find(({key:u})=>a===u||a===`-${u}`),c=l?.key??"name",p=a===`-${c}`,d=({key:u,heading:f})=>i`<th scope="col" aria-sort=${u!==c?m:p?"descending":"ascending"}>
      <button type="button" @click=${()=>{t.where={...t.where,sort:u===c&&!p?`-${u}`:u},t.draw()}}>${f}</button>
    </th>`,w=(u,f=!1)=>s.map(({cell:h})=>i`<td>${h(u,f).shown}</td>`),b=({pupil:u,row:f})=>i`<tr @click=${h=>we(h,"a")||t.showPupil(u.id)}>
      <th scope="row">${mo(t,u)}</th>
      ${w([f])}
    </tr>`;return i`<div class="pupil-table" ?data-wide=${s.length>6}>
    <table aria-label=${o("Pupils")}>
      <thead>
        <tr>
          ${[{key:"name",heading:o("Name")},...s].map(d)}
        </tr>
      </thead>
      <tbody class="whole-class">
        <tr>
          <th scope="row">${o("The class")}</th>
          ${w(r.map(({row:u})=>u),!0)}
        </tr>
      </tbody>
      <tbody class="pupils">
        ${uo(r,l,p).map(b)}
      </tbody>
    </table>
  </div>`}function fo(t,{show:e,earlier:s,has_earlier:n}){let r=[["week",o("These 7 days")],["month",o("These 28 days")],["all",o("Since the start")],["weeks",o("Week by week")]];(e==="tricks"||t.view.pupils.some(Dt))&&r.push(["tricks",o("Trick by trick")]);let a=w=>t.show("pupils",{show:L(w).value,...t.where.sort&&{sort:t.where.sort}}),l=(w,b,u,f)=>i`<button
      type="button"
      class="round"
      aria-label=${u}
      aria-disabled=${!b}
      @click=${()=>b&&t.show("pupils",{...t.where,earlier:`${w}`})}
    >
      ${$(f)}
    </button>`,c=[l(s-1,s>0,o("Later weeks"),"previous"),l(s+1,n,o("Earlier weeks"),"next")],p=t.where.show??"month",d=r.map(([w,b])=>i`<option value=${w} .selected=${w===p}>${b}</option>`);return i`<select aria-label=${o("What the table shows")} @change=${a}>
      ${d}
    </select>
    ${e==="weeks"&&(s||n)?c:m}`}function ns(t,e){let{columns:s,legend:n}=os(e,t.view.today),r=a=>{t.showsGroups=a,t.draw()};return i`<div class="row pupil-tools">
      <div class="grow">
        <a class="button" target="_blank" href=${t.paper("cards")}
          >${$("print")}${o("Sign-in cards")}</a
        >
        <button type="button" ?hidden=${t.isAway} @click=${()=>ht(t)}>
          ${$("plus")}${o("Add pupils")}
        </button>
        <a class="button" target="_blank" href=${t.paper("parents")}>
          ${$("chart")}${o("Pages for parents")}
        </a>
        <a class="button" download href="/classes/${t.id}.xlsx">
          ${$("download")}${o("Download spreadsheet")}
        </a>
      </div>
      ${fo(t,e)}
    </div>
    ${ho(t,e,t.showsGroups?[po(t),...s]:s)}
    <div class="row table-foot">
      <p class="soft grow">${n}</p>
      ${Y(o("Show groups (not on a projector)"),t.showsGroups,r)}
    </div>`}var rs=new WeakMap,as,is={question({where:{pupil:t,only:e,most:s,show:n="month",earlier:r}}){return t?{type:"class_pupil",pupil:t,only:e,most:Number(s)||void 0}:{type:"class_pupils",show:n,earlier:Number(r)||0}},draw(t,e){let{where:s,view:n}=t;if(s.pupil&&s.pupil!==as&&$e("page").parentElement?.scrollTo(0,0),as=s.pupil,e.type==="class_pupils")return rs.set(t,s),n.pupils.length?ns(t,e):at(t);let r=n.pupils.find(({id:l})=>l===s.pupil),a=()=>t.show("pupils",rs.get(t));return r?ts(t,r,e.pupil===r.id?e:null,a):j()}};var $o=[5,10,20,30],Xt=t=>pt(t).filter(e=>e!=="first-steps")[0],wo=t=>({kind:"lesson",lesson:Xt(t),setup:dt(t),lists:[],chosen:null,count:10,byGroup:!0,inWriting:!1,hands:"",title:"",due:"",problem:"",isSending:!1});function bo(t,{hands:e="",setup:s,lesson:n,trick:r,inWriting:a=!1,pupils:l,title:c=""}){let p=n??r,d=(s&&st(s))??t,b=[d,"full",...Object.keys(gt)].find(h=>!p||pt(h).includes(p))??d,u=s&&b===d?s:dt(b),f=!!(r||s||a);return{...wo(b),kind:e?"list":f&&!n?"hands":"lesson",lesson:p??Xt(b),setup:r?{...u,dealing:{...u.dealing,trick:r}}:u,byGroup:u.dealing.level==="auto",chosen:l?new Set(l):null,hands:e,inWriting:a,title:c}}var ls=({kind:t,setup:e})=>t!=="lesson"&&!de(e);function cs({kind:t,lesson:e,count:s,setup:n,hands:r,lists:a}){if(t==="lesson")return o("Lesson: {name}",{name:R(e)});if(t==="list"&&!r)return"";let l=g("{n} hand","{n} hands",t==="list"?r.split("_").length:s);if(t==="list")return a.find(d=>d.hands===r)?.name??l;let{trick:c,pack:p}=n.dealing;return[l,p&&P(p),c&&R(c)].filter(Boolean).join(" · ")}function yo({kind:t,lesson:e,count:s,setup:n,byGroup:r,hands:a,lists:l},c,p){let d=h=>{let y=st(h)??"full";c({setup:h,byGroup:r&&h.dealing.level==="auto",lesson:pt(y).includes(e)?e:Xt(y)})},w={levels:t==="hands",tricks:t==="hands"},b=it(st(n),()=>Oe(n,"work-setup",d,w),ke(n));if(t==="lesson"){let h=E(o("Lesson"),pt(st(n)).map(y=>[y,R(y)]),e,y=>c({lesson:y}));return i`${h}
      <div class="row">${b}</div>`}let u=a?g("{n} hand","{n} hands",a.split("_").length):o("Your own hands");if(t==="list")return i`${l.length?E(o("Your lists"),l.map(h=>[h.hands,h.name]),a,h=>c({hands:h})):m}
      <div class="row">
        <button type="button" @click=${p}>${$("list")}${u}</button>
        ${b}
      </div>`;let f=h=>c({byGroup:h,setup:{...n,dealing:{...n.dealing,level:"auto"}}});return i`${E(o("Hands"),$o.map(h=>[h,h]),s,h=>c({count:h}))}
    <div class="row">${b}${Y(o("Each group at its own level"),r,f)}</div>`}function go({view:t,names:e},{chosen:s,kind:n,setup:r},a){let{pupils:l}=t;if(!l.length)return i`<p>${o("This class has no pupils yet. They get this work when you add them.")}</p>`;let c=Y(o("For the whole class"),!s,h=>a({chosen:h?null:new Set})),p=n!=="lesson"&&l.some(({pack:h})=>h!==t.pack&&h!==st(r)),d=o("Pupils who are on another pack get this work too.");if(!s)return[c,p?i`<p class="soft">${d}</p>`:m];let w=h=>{s.delete(h)||s.add(h),a({})},b=Object.entries(lt()),u=h=>a({chosen:new Set(l.filter(y=>y.group===h).map(({id:y})=>y))}),f=e.inOrder(l).map(h=>i`<button type="button" aria-pressed=${s.has(h.id)} @click=${()=>w(h.id)}>
        <bdi translate="no">${e.of(h)}</bdi>
      </button>`);return i`${c}${E(o("Choose a group, or tap names"),b,null,u)}
    <div class="choices shelf">${f}</div>`}async function ds(t,e={}){let s=bo(t.view.pack,e),n=await A({type:"lists"},t.signal),r=d=>p(Object.assign(s,{problem:""},d));async function a(d){d.preventDefault();let{kind:w,lesson:b,hands:u,count:f,setup:h,byGroup:y,chosen:v,title:_,due:U}=s;if(w==="list"&&!u)return r({problem:o("Choose a list first.")});if(v?.size===0)return r({problem:o("Choose at least one pupil.")});if(s.isSending)return;s.isSending=!0;let C={lesson:w==="lesson"?b:null,hands:w==="list"?u:"",count:f,setup:h,by_group:w==="hands"&&y,in_writing:s.inWriting&&ls(s),versions:[]},F=await t.change({type:"assign",title:_.trim()||cs(s),task:C,due:U||null,pupils:v&&[...v]});if(F.type==="error")return r({problem:F.message,isSending:!1});x(),e.stays||t.show("work")}function l(d){r({kind:d}),d==="list"&&!s.hands&&!s.lists.length&&c()}function c(){Fe(s.hands,s.setup,d=>r({hands:d})),G(()=>setTimeout(()=>t.signal.aborted||ye()||r({})))}function p(d){let w=[["lesson",o("A lesson")],["hands",o("Some hands")],["list",o("Your own hands")]],b=h=>y=>s[h]=L(y).value,u=Y(o("Pupils write the whole answer"),d.inWriting,h=>r({inWriting:h})),f=o("A laptop in the classroom cannot be reached from home. You can print this work once it is set.");k(o("Set work"),i`<form class="stack" @submit=${a}>
        ${E(o("What"),w,d.kind,l)} ${yo(d,r,c)}
        ${ls(d)?u:m} ${go(t,d,r)}
        <div class="row ends">
          <label class="grow">
            ${o("Title")}<input
              maxlength="60"
              .value=${d.title}
              placeholder=${cs(d)}
              @input=${b("title")}
            />
          </label>
          <label>
            ${o("Due, if you like")}<input
              type="date"
              min=${t.view.today}
              max="2199-12-31"
              .value=${d.due}
              @input=${b("due")}
            />
          </label>
        </div>
        <p class="soft">${f}</p>
        ${T(d.problem)}
        <button class="primary large">${o("Set this work")}</button>
      </form>`)}r({lists:n.type==="lists"?n.lists:[]})}var ko=3;async function te(t){let e=await t.change({type:"replace_cards"});if(x(),e.type==="error")return k(o("Replace all the cards"),T(e.message));let s=t.view.pupils.slice(0,ko).map(({face:n})=>n);k(o("New cards"),i`<div class="stage new-cards">
      ${D(s,"key")}
      <p role="status">${o("The old cards no longer work. Print the new ones.")}</p>
      <a class="button primary large go" target="_blank" href=${t.paper("cards")}>
        ${$("print")}${o("Print the cards")}
      </a>
    </div>`)}function ps(t){let e=o("Every pupil of {name} is signed out, and needs a new card. Their progress stays.",{name:t.view.name});M(o("Replace all the cards"),e,()=>te(t))}function Wt(t,e,s,n){let r=e.every(({id:c})=>s.has(c)),a=(c,p)=>()=>{for(let{id:d}of c)s[p?"add":"delete"](d);n()},l=e.map(c=>i`<button
        type="button"
        aria-pressed=${s.has(c.id)}
        @click=${a([c],!s.has(c.id))}
      >
        <bdi translate="no">${c.name}</bdi>
      </button>`);return i`<fieldset class="several">
    <legend>${t}</legend>
    <button type="button" class="toggle" role="switch" aria-checked=${r} @click=${a(e,!r)}>
      ${o("All of them")}
    </button>
    <div class="choices players">${l}</div>
  </fieldset>`}var Lt=t=>i`<label>
    ${o("Your name, for your colleagues")}
    <input id="own-name" required maxlength="24" autocomplete="off" value=${t??""} />
  </label>`,It=t=>{document.body.dataset.name=t};function Bt(t,e,s,n){let r=new Set(e),[a,l,c]=["",!1,!0];async function p(w){if(w.preventDefault(),l||!r.size)return;l=!0;let[b,...u]=r,f=S("own-name").value,h=await A({type:"invite_colleague",class:b,also:u,own_name:f});if(l=!1,h.type==="class"&&(It(h.class.own_name??f),n()),!c)return;if(h.type!=="class")return a=h.type==="error"?h.message:"",d();let y=g("The first person to accept this link can see and run {n} class of yours. It lasts a week. Keep it from pupils.","The first person to accept this link can see and run {n} classes of yours. It lasts a week. Keep it from pupils.",u.length+1);Ae(o("Share with a colleague"),`/classes?invitation=${h.invitation}`,y)}function d(){k(o("Share with a colleague"),i`<form class="stack" @submit=${p}>
        ${Lt(s)}
        ${t.length>1?Wt(o("Which classes?"),t,r,d):m}
        ${T(a)}
        <button class="primary" aria-disabled=${!r.size}>${$("link")}${o("Make the link")}</button>
      </form>`)}x(),d(),G(()=>c=!1),s||S("own-name").focus()}function us(t,e,s){async function n(r){r.preventDefault();let a=await A({type:"edit_profile",name:S("own-name").value});if(a.type==="error")return us(t,e,a.message);a.type==="profile"&&It(t.view.own_name=a.name),e()}k(o("Your name"),i`<form class="stack" @submit=${n}>
      ${Lt(t.view.own_name)} ${T(s)}
      <button class="primary">${o("Rename")}</button>
    </form>`),S("own-name").focus()}function vo(t,e,s){let n=o("{name} will no longer see this class, but could still sign in with a pupil's card. New cards stop that. You will need to print them.",{name:e.name}),r=a=>async()=>{let l=await t.change({type:"remove_colleague",teacher:e.id});l.type==="error"?s(l.message):a()};M(o("Take access back"),n,r(s),{whose:e,further:{label:o("Take it back and replace all the cards"),run:r(()=>te(t))}})}function _o(t,e,s){let n=o("{name} will own {class}, and alone can move its pupils, share it or delete it. You go on teaching it. Only {name} can hand it back.",{name:e.name,class:t.view.name}),r=async()=>{let a=await t.change({type:"hand_over",teacher:e.id});s(a.type==="error"?a.message:void 0)};M(o("Hand over"),n,r,{whose:e})}async function ee(t,{id:e,view:s}){let n=await A({...t,class:e});if(n.type==="error")return k(s.name,T(n.message));n.type==="classes"&&!n.classes.length&&!n.deleted&&delete document.body.dataset.teacher,Q("/classes","replace")}function ms(t,e){let{name:s,colleagues:n,owner:r,is_owner:a,own_name:l}=t.view;if(!n.length)return m;let c=(f,h)=>i`<button type="button" @click=${h}>${f}</button>`,p=(f,h,y)=>i`<li>
      ${xt(f.face)}
      <span class="grow"><bdi translate="no">${f.name}</bdi><small>${h}</small></span>
      <span class="row">${y}</span>
    </li>`,d=()=>M(o("Leave the class"),o("You will no longer see {class}, unless its owner invites you again.",{class:s}),()=>ee({type:"leave_class"},t)),w=p({name:l??document.body.dataset.name??"",face:xe()},a?o("You, its owner"):o("You"),[c(l?o("Change your name"):o("Give your name"),()=>us(t,e)),a?m:c(o("Leave the class"),d)]),b=f=>[c(o("Hand over"),()=>_o(t,f,e)),c(o("Take access back"),()=>vo(t,f,e))],u=n.map(f=>p(f,f.id===r?o("Its owner"):"",a?b(f):m));return i`<h3>${o("Its teachers")}</h3>
    <ul class="rows teachers">
      ${w}${u}
    </ul>`}function se(t){let e=o("{class} leaves the table of classes, for all its teachers. Its pupils no longer see its work or its games, but their cards still work. Its records stay, and you can bring it back. Like any class, it is deleted once it has gone unused for over a year.",{class:t.view.name});M(o("Put the class away"),e,()=>t.changeOrSay({type:"put_away_class"}))}function hs(t){let e=t.view.put_away;if(!e)return m;let s=i`<button type="button" @click=${()=>t.changeOrSay({type:"bring_back_class"})}>
    ${$("undo")}${o("Bring it back")}
  </button>`;return i`<div class="row put-away-notice">
    <p class="grow">
      <b>${o("Put away on {day}.",{day:N(e)})}</b>
      ${o("Its pupils do not see its work or its games.")}
    </p>
    ${t.view.is_owner?s:m}
  </div>`}function xo(t){if(!t.length)return m;let[[e,s]]=t,n=t.map(([,r])=>r).join(", ");return i`<p>
    ${t.length===1?o("The name {old} was taken there, so this pupil is now {name}.",{old:e,name:s}):o("Some names were taken there, so these pupils are now {names}.",{names:n})}
  </p>`}function So(t,{moved_to:e,renamed:s,class:n},r){if(!e)return x();let a=g("{n} pupil is now in {class}.","{n} pupils are now in {class}.",r.length,{class:e.name}),l=i`<button type="button" @click=${()=>se(t)}>
    ${$("folder")}${o("Put {class} away",{class:n.name})}
  </button>`;x(),k(o("Moved"),i`<div class="stack moved-pupils">
      ${D(r.slice(0,3).map(({face:c})=>c),"check")}
      <p role="status"><b>${a}</b></p>
      ${t.names.areHidden?m:xo(s)}
      <a class="button primary" href="/classes?id=${e.id}&tab=pupils" @click=${x}
        >${o("Open {class}",{class:e.name})}</a
      >
      ${n.pupils.length||n.put_away?m:l}
    </div>`)}function fs(t){let{pupils:e,others:s}=t.view,n=new Set,[r,a,l,c,p]=["","","",!1,!0];async function d(f){if(f.preventDefault(),c||!n.size)return;c=!0;let h=e.filter(({id:_})=>n.has(_)),y=r?{move_to:r}:{new_class:a},v=await t.change({type:"move_pupils",pupils:h.map(({id:_})=>_),...y});if(c=!1,!!p){if(v.type==="class")return So(t,v,h);l=v.message,await w(),p&&u()}}async function w(){let f=await A({type:"class",class:t.id});if(f.type==="class"){({pupils:e,others:s}=f.class);for(let h of n)e.some(y=>y.id===h)||n.delete(h);s.some(({id:h})=>h===r)||(r="")}}function b(f){[r,l]=[f,""],u(),f||S("next-class").focus()}function u(){let f=t.names.inOrder(e).map(v=>({id:v.id,name:t.names.of(v)})),h=s.map(({id:v,name:_})=>[v,i`<bdi translate="no">${_}</bdi>`]),y=i`<label class=${r?"unneeded":""}>
      ${o("The new class's name")}
      <input
        id="next-class"
        required
        maxlength="40"
        autocomplete="off"
        ?disabled=${!!r}
        @input=${v=>a=L(v).value}
      />
    </label>`;k(o("Move pupils"),i`<form class="stack" @submit=${d}>
        ${Wt(o("Who moves?"),f,n,u)}
        ${s.length?E(o("Move to"),[["",o("New class")],...h],r,b):m}
        ${y}
        <p class="soft">${o("Their cards and all their play go with them. This class's work stays here.")}</p>
        ${T(l)}
        <button class="primary" aria-disabled=${!n.size}>
          ${n.size?g("Move {n} pupil","Move {n} pupils",n.size):o("Choose who moves")}
        </button>
      </form>`)}x(),u(),G(()=>p=!1)}function Oo(t){let{view:e}=t,s=[e,...e.others.filter(n=>n.is_owner)];Bt(s,[e.id],e.own_name,()=>t.refresh())}function No(t){let e=o("{name} is deleted, with its pupils, all their play, its work and its games. For 30 days you can bring it back, from Your classes.",{name:t.view.name});Mt(o("Delete the class"),e,t.view.name,s=>ee({type:"delete_class",for_good:s},t))}function Ht(t,e){let{name:s,pack:n,pupils:r,put_away:a,is_owner:l}=t.view,c=async d=>{d.preventDefault();let w=await t.change({type:"rename_class",name:S("class-name").value});Ht(t,w.type==="error"?w.message:void 0),w.type==="class"&&(S("class-name").value=w.class.name)},p=i`<button type="button" @click=${()=>Oo(t)}>
      ${$("link")}${o("Share with a colleague")}
    </button>
    <button type="button" ?hidden=${!r.length} @click=${()=>ps(t)}>
      ${$("key")}${o("Replace all the cards")}
    </button>
    <button type="button" ?hidden=${!r.length} @click=${()=>fs(t)}>
      ${$("swap")}${o("Move pupils")}
    </button>
    <button type="button" ?hidden=${!!a} @click=${()=>se(t)}>
      ${$("folder")}${o("Put the class away")}
    </button>
    <button type="button" @click=${()=>No(t)}>
      ${$("bin")}${o("Delete the class")}
    </button>`;k(s,i`<form class="row ends" @submit=${c}>
        <label class="grow">${o("Its name")}<input id="class-name" maxlength="40" value=${s} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${T(e)}
      <div class="more">
        <a class="button" href="/worksheet?pack=${n}">${$("print")}${o("Worksheets")}</a>
        <a class="button" href="/projector?pack=${n}">${$("screen")}${o("Projector")}</a>
        <a class="button" ?hidden=${!r.length} target="_blank" href=${t.paper("parents")}
          >${$("print")}${o("Pages for parents")}</a
        >
        <a class="button" ?hidden=${!r.length} download href="/classes/${t.id}.xlsx"
          >${$("download")}${o("Download spreadsheet")}</a
        >
        ${l?p:m}
      </div>
      ${ms(t,d=>Ht(t,d))}`)}var Ft=class{areHidden=vt("class-names")==="hidden";#t=new Map;#e;constructor(e){this.#e=e}of({id:e,name:s}){if(!this.areHidden)return s;if(!this.#t.has(e)){let n=this.#e.view.pupils.map(r=>r.id).sort();this.#t=new Map(n.map((r,a)=>[r,a+1]))}return o("Pupil {n}",{n:this.#t.get(e)??"?"})}face({face:e}){return this.areHidden?i`<span class="animal face-down" aria-hidden="true"></span>`:xt(e)}inOrder(e){return this.areHidden?[...e].sort((s,n)=>s.id<n.id?-1:1):e}button(){return i`<button type="button" class="hide-names" @click=${()=>{this.areHidden=!this.areHidden,_t("class-names",this.areHidden?"hidden":"shown"),this.#e.draw()}}>
      ${$("screen")}${this.areHidden?o("Show names"):o("Hide names")}
    </button>`}};var Rt=new WeakMap,$s=new WeakMap;function To(t,e){let[s,n]=[t,e].map(({unaided:r,tried:a})=>Math.round(100*r/a));return s-n>=10||!t.middling_ms||!e.middling_ms?o("Solves {now}% on their own, down from {was}%",{was:s,now:n}):o("A typical hand takes {now}, up from {was}",{was:W(t.middling_ms),now:W(e.middling_ms)})}function ws({reason:t,count:e,of:s,days:n,slip:r,before:a,lately:l}){let c=o("Solved {n} of the last {of} on their own",{n:e,of:s});switch(t){case"absent":return n===null?[o("Has never played"),o("May not be signed in")]:[o("Not playing"),g("Last played {n} day ago","Last played {n} days ago",n)];case"gives_up":return[o("Gives up"),o("Gave up {n} of the last {of} hands",{n:e,of:s})];case"too_hard":return[o("Finds this pack too hard"),c];case"ready":return[o("Ready for the next pack"),c];case"guesses":return[o("Guesses"),o("Quick wrong answers on {n} of the last {of} hands",{n:e,of:s})];case"slip":return[r?q(r):"",o("On {n} of the last {of} hands",{n:e,of:s})];case"worse":return[o("Slipping back"),a&&l?To(a,l):""]}}function Po(t,e,s){let[n,r]=ws(e),a=()=>{x(),t.showPupil(s.id)};k(`${t.names.of(s)} · ${n}`,i`<div class="row spread">
        <p>${r}</p>
        <button type="button" @click=${a}>${$("chart")}${o("All their play")}</button>
      </div>
      ${At(t,e.hands)}`)}function Ao(t,{task:e,pack:s},{id:n,pack:r},a){let l=`need-${n}`,c=(u,f,h)=>i`<button type="button" class="act" aria-describedby=${l} @click=${h}>
      ${$(u)}${f}
    </button>`;if(s)return c("cards",o("Give {pack}",{pack:P(s)}),()=>{Rt.set(t,{id:n,from:r,to:s}),t.changeOrSay({type:"edit_pupil",pupil:n,pack:s})});if(!e)return i`<a
      class="button act"
      aria-describedby=${l}
      target="_blank"
      href=${t.paper("cards",{pupil:n})}
      >${$("print")}${o("Print the card")}</a
    >`;if(a&&!a.is_finished){let u=o("Work set: {done}/{total}",{done:a.done,total:a.total});return c("check",u,()=>t.show("work",{work:`${a.id}`}))}let{hands:p,setup:d,in_writing:w}=e,b=()=>{Rt.delete(t),$s.set(t,n),t.setWork({hands:p,setup:d,inWriting:w,pupils:[n],title:o("Another go"),stays:!0})};return c("pencil",w?o("Set in writing"):o("Set these again"),b)}function Mo(t,e,s){let n=t.view.pupils.find(({id:p})=>p===e.pupil);if(!n||n.pack===e.pack&&e.pack)return m;let[r,a]=ws(e),l=()=>e.hands.length?Po(t,e,n):t.showPupil(n.id),c=e.task&&s?.is_finished?i`<small
          >${o("Finished the work you set: {n} of {of} solved",{n:s.solved,of:s.total})}</small
        >`:m;return i`<li data-reason=${e.reason}>
    <button type="button" class="why" @click=${l}>
      ${t.names.face(n)}
      <span>
        <b id="need-${n.id}"><bdi translate="no">${t.names.of(n)}</bdi></b>
        <strong>${r}</strong>
        <small>${a}&nbsp;<span aria-hidden="true">›</span></small
        >${c}
      </span>
    </button>
    ${Ao(t,e,n,s)}
  </li>`}function Do(t){let e=Rt.get(t),s=t.view.pupils.find(({id:c,pack:p})=>c===e?.id&&p===e.to);if(!e||!s)return m;let{id:n,from:r,to:a}=e,l=r?i`<button
        type="button"
        @click=${()=>t.changeOrSay({type:"edit_pupil",pupil:n,pack:r})}
      >
        ${$("undo")}${o("Undo")}
      </button>`:m;return i`<span class="grow"
      >${o("{name} is now on {pack}.",{name:t.names.of(s),pack:P(a)})}</span
    >${l}`}function Co(t,e){let s=t.view.pupils.find(({id:r})=>r===$s.get(t));return s&&e[s.id]?.is_finished===!1&&!Rt.has(t)?o("Work is set for {name}.",{name:t.names.of(s)}):m}function bs(t,{insight:{needs:e,more_needs:s,played:n},own_work:r}){let a=n?o("Nobody stands out. A child is named only after many hands show the same thing."):o("Nobody has played in the last two weeks."),l=i`<ul>
    ${e.map(p=>Mo(t,p,r[p.pupil]))}
  </ul>`,c=g("{n} more pupil is not shown.","{n} more pupils are not shown.",s);return i`<section class="panel needs">
    <h3>${o("Who needs me")}</h3>
    ${e.length?l:i`<p class="soft">${a}</p>`}
    <div class="row moved" role="status">${Do(t)}${Co(t,r)}</div>
    ${s?i`<p class="soft">${c}</p>`:m}
  </section>`}function Wo({slip:t,lesson:e,pupils:s,of:n,unaided:r,tried:a}){return t?[q(t),o("{n} of {of} pupils did this more than once",{n:s,of:n})]:[e?R(e):"",o("The class solved {n} of {of} such hands on their own",{n:r,of:a})]}function Lo({cards:t,pack:e,rules:{target:s},wrong:[n]},r){let a=t.some(zt),l=t.map((p,d)=>a?(zt(p)?"hd":"sc")[d%2]:"shcd"[d%4]).join(""),c=r.slip&&n?i`<s translate="no">${J(n.text)}</s>`:m;return i`<li>
    <div>${ve({cards:t,suits:l},e)}</div>
    <p><span>${o("Make {target}",{target:s})}</span>${c}</p>
  </li>`}function ys(t,{insight:{topic:e},topic_work:s}){if(!e?.task)return m;let[n,r]=Wo(e),{hands:a,setup:l}=e.task,c=()=>t.setWork({hands:a,setup:l,title:n,inWriting:e.slip==="brackets",stays:!0}),p=()=>t.show("work",{work:`${s}`});return i`<section class="teach-next">
    <h3>${o("What to teach next")}</h3>
    <p><strong>${n}</strong> <small>${r}</small></p>
    <ul>
      ${e.hands.map(d=>Lo(d,e))}
    </ul>
    <div class="row">
      <a class="button" href=${ct("/projector",l,{hands:a})}>${$("screen")}${o("Projector")}</a>
      <button type="button" @click=${s?p:c}>
        ${$(s?"check":"pencil")}${s?o("Work set"):o("Set as work")}
      </button>
      <a class="button" target="_blank" href=${ct("/worksheet",l,{hands:a})}
        >${$("print")}${o("Print")}</a
      >
    </div>
  </section>`}var ks=t=>(t/100).toLocaleString(document.documentElement.lang,{style:"percent"});function gs(t,e,s,n=1.15*Math.max(...e.map(Number))){let r=e.flatMap((p,d)=>p===null?[]:[{at:d,value:p,x:`${100*d/(e.length-1)}%`,y:`${100-100*p/n}%`}]);if(r.length<2)return m;let[a,l]=[r[0],r[r.length-1]].map(({value:p})=>s(p)),c=r.map(({at:p,x:d,y:w},b)=>{let u=r[Math.max(0,b-1)];return fe`<line x1=${u.x} y1=${u.y} x2=${d} y2=${w} class=${p-u.at>1?"gap":""} />
      <circle cx=${d} cy=${w} r="3.5" />`});return i`<p><small>${t}</small><b>${a} → ${l}</b></p>
    <svg role="img" aria-label=${`${t}: ${r.map(({value:p})=>s(p)).join("; ")}`}>
      ${c}
    </svg>`}function Io(t){let e=[o("Week"),o("Pupils"),o("On their own"),o("Allowing for difficulty"),o("Time for a typical hand")],s=({monday:r,pupils:a,tried:l,unaided:c,share:p,middling_ms:d})=>i`<tr>
      <th scope="row">${N(r)}</th>
      <td>${a}</td>
      <td>${l?`${c}/${l}`:"–"}</td>
      <td>${p===null?"–":ks(p)}</td>
      <td>${d===null?"–":W(d)}</td>
    </tr>`,n=o("Auto deals harder hands to a child who improves. So the chart compares each pupil with their own earlier play, and estimates how the class would do on hands as hard as the first week's. A dash is too little play to tell.");k(o("Are we improving"),i`<p class="soft">${n}</p>
      <div class="trend-figures" role="group" tabindex="0" aria-label=${o("The figures")}>
        <table>
          <thead>
            <tr>
              ${e.map(r=>i`<th scope="col">${r}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${t.map(s).reverse()}
          </tbody>
        </table>
      </div>`)}function vs({weeks:t,direction:e}){let s={rising:o("Yes, getting quicker"),flat:o("No clear change"),falling:o("No, slipping back"),too_early:o("Too early to tell")}[e],n=t.flatMap(({share:l},c)=>l===null?[]:[c]),r=t.slice(n[0],n[n.length-1]+1),a=()=>i`<div class="lines">
      ${gs(o("On their own"),r.map(({share:l})=>l),ks,100)}
      ${gs(o("Time for a typical hand"),r.map(({middling_ms:l})=>l),W)}
      <small>${o("Allowing for difficulty")}</small>
      <small class="row spread"
        ><span>${N(r[0].monday)}</span
        ><span>${N(r[r.length-1].monday)}</span></small
      >
    </div>`;return i`<section class="panel trend">
    <div class="row">
      <h3>${o("Are we improving")}</h3>
      <strong class="grow" data-direction=${e}>${s}</strong>
      <button type="button" class="round" aria-label=${o("The figures")} @click=${()=>Io(t)}>
        ${$("list")}
      </button>
    </div>
    ${n.length>1?a():m}
  </section>`}var _s=({network:t})=>!!(t.known&&!t.url&&!t.isCutOff);function Bo(t){let e=t.view.pupils.slice(0,3).map(({face:r})=>r),s=[null,null,null],n=i`<li class="panel closed">${St(s,"link")}${t.network.offer()}</li>`;return i`<ol class="first-steps">
      ${_s(t)?n:m}
      <li class="panel">
        ${t.names.areHidden?St(s,"key"):D(e,"key")}
        <a class="button primary" target="_blank" href=${t.paper("cards")}
          >${$("print")}${o("Sign-in cards")}</a
        >
        <p class="soft">${o("One for each pupil, to scan or type on any device.")}</p>
      </li>
      <li class="panel">
        ${St(gt[t.view.pack].sample,"play",t.view.pack)}
        <a class="button primary" href="/class?class=${t.id}">${$("people")}${o("Play together")}</a>
        <p class="soft">${o("A pupil with no card yet taps their name.")}</p>
      </li>
    </ol>
    <p class="hero">${o("Once they have played, Today says who needs you and what to teach next.")}</p>`}var xs={hasOwnPanels:!0,question:()=>({type:"class_today"}),draw(t,e){if(!t.view.pupils.length)return i`<section class="panel">${at(t)}</section>`;let{weeks:s,needs:n}=e.insight;if(!s.length&&!n.length)return Bo(t);let r=()=>i`<section class="panel stack closed">${t.network.offer()}</section>`;return i`<div class="today">
        ${bs(t,e)}${ys(t,e)}${vs(e.insight)}
      </div>
      ${_s(t)?r():m}`}};function Ss(t){let{network:e}=t;if(e.isCutOff)return i`<section class="panel">${e.offer()}</section>`;let s=vt(`cards-${t.id}`),n=s&&!e.known?.urls.includes(s);if(!e.url||t.isAway||!(e.hasMoved||n))return m;let r=Te(e.url),a=()=>{e.hasMoved=!1,_t(`cards-${t.id}`,""),t.draw()},l=o("The printed cards have the old address, so scanning them fails. Their keys still work at {address}.",{address:`${r}/me`}),c=o("Pupils type it into the page that they have open, and carry on."),p=i`<a class="button" target="_blank" href=${t.paper("cards")}
    >${$("print")}${o("Print the cards")}</a
  >`;return i`<section class="panel stack" role="status">
    <p><b>${o("This computer's address is now {address}.",{address:r})}</b></p>
    ${e.hasMoved?i`<p>${c}</p>`:m} ${n?i`<p>${l}</p>`:m}
    <div class="row">
      ${n?p:m}<button type="button" @click=${a}>${o("Close")}</button>
    </div>
  </section>`}var oe=({set_on:t,due:e,in_writing:s,is_closed:n})=>[N(t),...Ne({due:e,is_late:!1}),s&&o("Written answers"),n&&o("Closed")].filter(Boolean).join(" · "),ne=(t,e,s)=>t.changeOrSay({type:"close_work",assignments:e,closed:s}),Os=t=>t.show("work",t.where.older?{older:t.where.older}:{});function re(t,{id:e,title:s}){let n=async()=>{await t.changeOrSay({type:"delete_assignment",assignment:e}),Os(t)},r=o("Pupils no longer see it. The hands that they played stay in their record.");return i`<button type="button" @click=${()=>M(o("Delete this work"),r,n,{title:s})}>${$("bin")}${o("Delete this work")}</button>`}function Ho({status:t,snag:e,done:s,solved:n,wrong:r,hints:a,is_late:l},c){let p=[o("Hand {n} of {total}",{n:Math.min(s+1,c),total:c}),r&&g("{n} wrong answer","{n} wrong answers",r),a&&g("{n} hint","{n} hints",a)],d=o("{n} of {total} solved",{n,total:c});return[...{this_hand:s<c?p:[d,...p.slice(1)],too_few:[d],latest_hands:[`${s}/${c}`,o("Missed hands or needed hints")],finished:[o("{n} solved",{n})],working:[`${s}/${c}`],stuck:[],not_begun:[]}[e??t],l&&o("Late")].filter(Boolean).join(" · ")}function Fo(t,{shares:e,work:s}){let{names:n}=t,r=new Map(e.map(l=>[l.pupil,l]));return[["stuck",o("Stuck")],["not_begun",o("Not begun")],["working",o("Working")],["finished",o("Finished")]].map(([l,c])=>{let p=n.inOrder(t.view.pupils).flatMap(d=>{let w=r.get(d.id);return w?.status!==l?[]:i`<li>
        <button type="button" @click=${()=>t.showPupil(d.id)}>
          ${n.face(d)}
          <span><bdi translate="no">${n.of(d)}</bdi><small>${Ho(w,s.total)}</small></span>
        </button>
      </li>`});return i`<section data-status-of=${l}>
      <h4>${c} · ${p.length}</h4>
      <ul>
        ${p}
      </ul>
    </section>`})}function Ro({hands:t,mistakes:e,rules:s,pack:n}){if(!t.length)return m;let r={rules:s,dealing:{...ce.dealing,pack:n}},a=[...t,...e].some(({target:d})=>d!==s.target),l=({cards:d,target:w})=>a?`${d}=${w}`:`${d}`,c=({cards:d,target:w,mistake:b,pupils:u})=>i`<li>
      ${_e(d)}${a?i`<span>${o("Make {target}",{target:w})}</span>`:m}<b
        class="grow"
        translate="no"
        >${J(b??"")}</b
      >${g("{n} pupil","{n} pupils",u)}
    </li>`,p=(d,w)=>{let b=[...new Set(w.map(l))].join("_");return i`<section class="stack">
      <h4>${d}</h4>
      <ul class="rows">
        ${w.map(c)}
      </ul>
      <a class="button" href=${ct("/projector",r,{hands:b})}>
        ${$("screen")}${o("Put these on the projector")}
      </a>
    </section>`};return i`<div class="columns">
    ${p(o("The hardest hands"),t)}${e.length?p(o("Wrong answers"),e):m}
  </div>`}function Eo(t,{work:e,versions:s}){let n=`/classes/${t.id}/work/${e.id}`,r=[$("print"),o("Print this work")];if(e.kind==="hands"&&!s.length)return i`<a class="button" href=${n}>${r}</a>`;let l={hands:o("Each group has its own version, with the hands that it gets on screen. No sheet names a group."),lesson:o("A lesson deals as the pupil goes, so the worksheet has other hands on the same idea.")}[e.kind]??o("This older work deals each pupil her own hands, so the worksheet has others like them."),c=(d,w)=>{let u=t.names.inOrder(t.view.pupils).filter(({id:f})=>d.includes(f)).map((f,h)=>i`${h?", ":""}<bdi>${t.names.of(f)}</bdi>`);return i`<li>
      <span class="grow">
        <b
          >${o("Version {number}",{number:w+1})} ·
          ${g("{n} pupil","{n} pupils",d.length)}</b
        >
        <small translate="no">${u}</small>
      </span>
    </li>`};return i`<button type="button" @click=${()=>k(o("Print this work"),i`<p>${l}</p>
        <ul class="rows">
          ${s.map(c)}
        </ul>
        <a class="button primary large" href=${n} target="_blank"
          >${$("print")}${o("Open the worksheet")}</a
        >`)}>${r}</button>`}function Ns(t,e){let{work:s}=e,n=()=>ne(t,[s.id],!s.is_closed);return i`<div class="stack work-report">
    <div class="row">
      <button type="button" class="round" aria-label=${o("All work")} @click=${()=>Os(t)}>
        ${$("previous")}
      </button>
      <div class="grow">
        <h3><bdi>${s.title}</bdi></h3>
        <p class="soft">${oe(s)}</p>
      </div>
      <div class="row">
        ${Eo(t,e)}
        <button type="button" ?hidden=${t.isAway} @click=${n}>
          ${s.is_closed?[$("undo"),o("Open it again")]:[$("folder"),o("Close this work")]}
        </button>
      </div>
    </div>
    <div class="who-is-where">${Fo(t,e)}</div>
    ${Ro(e)}
    <div class="row">${re(t,s)}</div>
  </div>`}var Ts=new WeakMap,Et=t=>/^\d{1,15}$/.test(t??"")?Number(t):null;function jo(t,e){let{id:s,title:n,kind:r,pupils:a,finished:l,working:c,stuck:p,is_closed:d}=e,w=r!=="unreadable",b=i`<span class="emblem-of" aria-hidden="true"
      >${$(d?"folder":"pencil")}</span
    >
    <span class="grow"
      ><b><bdi>${n}</bdi></b
      ><small
        >${w?oe(e):o("This work cannot be read, so pupils cannot do it.")}</small
      ></span
    >`;if(!w)return i`<li>${b}${re(t,e)}</li>`;let u=Object.entries({finished:l,working:c,stuck:p}).map(([h,y])=>i`<i class=${h} .style=${`--share: ${y/(a||1)}`}></i>`),f=()=>{history.pushState(null,"",location.href),t.show("work",{...t.where,work:`${s}`})};return i`<li>
    ${b}
    <span class="row">
      ${p&&!d?i`<b class="stuck-count">${o("{n} stuck",{n:p})}</b>`:m}
      <button type="button" class="how-far" @click=${f}>
        <span>
          ${a?o("{n} of {total} finished",{n:l,total:a}):o("No pupils yet")}
          <span class="meter">${u}</span>
        </span>
        ${$("next")}
      </button>
    </span>
  </li>`}function Ps(t,e){let s={remove:r=>t.changeOrSay({type:"delete_game",game:r}),refresh:()=>t.refresh()},n=i`<span class="emblem-of" aria-hidden="true">${$("people")}</span>`;return i`<ul class="rows work-list">
    ${e.map(({work:r,game:a})=>r?jo(t,r):a&&je(a,s,n))}
  </ul>`}function Go(t,e){let s=e.length?[]:Ts.get(t)??[];if(t.isAway||!e.length&&!s.length)return m;let n=s.length?g("{n} piece of work is closed.","{n} pieces of work are closed.",s.length):g("{n} piece of work is past its due day, and pupils still see it.","{n} pieces of work are past their due day, and pupils still see them.",e.length);return i`<div class="row late-work">
    <p class="grow" role="status">${n}</p>
    <button type="button" @click=${a=>{a.detail>1||(e.length&&Ts.set(t,e),ne(t,[...e,...s],!s.length))}}>
      ${s.length?[$("undo"),o("Undo")]:[$("folder"),o("Close late work")]}
    </button>
  </div>`}function Yo(t,{older:e,page:s,pages:n,older_count:r}){if(!r)return m;let a=Et(t.where.older)!==null,l=d=>t.show("work",d===null?{}:{older:`${d}`}),c=(d,w,b)=>{let u=d>=0&&d<n;return i`<button
      type="button"
      aria-label=${b}
      aria-disabled=${!u}
      @click=${()=>u&&l(d)}
    >
      ${$(w)}
    </button>`},p=a&&s!==null&&n>1?i`<span class="row">
          ${c(s-1,"previous",o("Newer"))}<span>${s+1} / ${n}</span
          >${c(s+1,"next",o("Older"))}
        </span>`:m;return i`<div class="row spread older-work">
      <button type="button" aria-expanded=${a} @click=${()=>l(a?null:0)}>
        ${$("next")}${o("Older and closed")} · ${r}
      </button>
      ${p}
    </div>
    ${a?s===null?j():Ps(t,e):m}`}var As={question:({where:t})=>({type:"class_work",assignment:Et(t.work),page:Et(t.older)}),draw(t,{list:e,report:s}){return s&&s.work.id===Et(t.where.work)?Ns(t,s):e?e.current.length||e.older_count?[Go(t,e.overdue),e.current.length?Ps(t,e.current):m,Yo(t,e)]:t.view.pupils.length?i`<p class="soft">${o("No work has been set yet.")} ${o("No games yet.")}</p>`:at(t):j()}};var qo=15e3,ae={today:xs,pupils:is,work:As},Ms={pupils:"pupils",weeks:"pupils",tricks:"pupils",work:"work",games:"work"},Ko=["id","tab","first","add","played"],jt=class{reply=null;where;showsGroups=!1;names=new Ft(this);#t;#e=new Map;#o=[];#n;constructor(e,s){let n=new URLSearchParams(location.search),r=n.get("tab")??"";this.id=e,this.signal=s,this.#t=Object.hasOwn(Ms,r)?Ms[r]:"today",this.where=Object.fromEntries([...n].filter(([c])=>!Ko.includes(c))),this.network=new Pe(()=>this.draw(),{isForLesson:!0}),this.#n=kt(ot(s),this.#s.bind(this)),this.refresh(),this.network.ask("GET"),this.network.follow(s);let a=setInterval(()=>document.hidden||this.#o.length||this.refresh(),qo);s.addEventListener("abort",()=>clearInterval(a)),n.has("first")&&ut(e),n.has("add")&&ht(this);let l=n.get("played");l&&Ee(l,{changed:()=>this.refresh()})}get view(){return this.reply?.class}get isAway(){return!!this.view.put_away}refresh(){this.#r({type:"class"})}#r(e){this.#n({...e,class:this.id})}change(e){return this.#r(e),new Promise(s=>this.#o.push(s))}async changeOrSay(e){let s=await this.change(e);s.type==="error"&&k(this.view.name,i`<p class="problem">${s.message}</p>`)}#s(e,s){let n=ue(s)?this.#o.shift():void 0;if(e.type==="error"&&!n)return s.type!=="class"&&Object.keys(this.where).length>0?this.show(this.#t):I(V(e.message));e.type==="class"?this.reply=e:this.#e.set(e.type,e),this.reply&&this.isAway&&this.#t==="today"&&(this.#t="pupils"),(e.type==="class"||n)&&this.#r(ae[this.#t].question(this)),this.draw(),n?.(e)}paper(e,s={}){let{url:n}=this.network;return`/classes/${this.id}/${e}?${new URLSearchParams({...s,...n&&{url:n}})}`}#a(){let e=ae[this.#t],s=this.#e.get(e.question(this).type);if(!s)return j();let n=e.draw(this,s);return e.hasOwnPanels?n:i`<section class="panel stack tab-body">${n}</section>`}draw(){if(!this.reply||this.signal.aborted)return;let e=this.#t,{isAway:s}=this,r=[["today",o("Today")],["pupils",o("Pupils")],["work",o("Work")]].map(([l,c])=>i`<button
          type="button"
          aria-pressed=${l===e}
          ?hidden=${s&&l==="today"}
          @click=${()=>this.show(l)}
        >
          ${c}
        </button>`);Z(`/classes?${new URLSearchParams({id:this.id,...e!=="today"&&{tab:e},...this.where})}`);let a=this.view.pupils.length>0;I(i`<div class="stack class-page">
        <div class="row">
          <a class="button round" href="/classes" aria-label=${o("Your classes")}>${$("previous")}</a>
          <h2 class="grow title"><bdi translate="no">${this.view.name}</bdi></h2>
          ${it(this.view.pack,()=>Qe(this))}
          <div class="row">
            <a class="button ${a?"primary":""}" href="/class?class=${this.id}" ?hidden=${s}
              >${$("people")}${o("Live room")}</a
            >
            <button type="button" ?hidden=${s} @click=${()=>this.setWork()}>
              ${$("pencil")}${o("Set work")}
            </button>
            <button type="button" @click=${()=>Ht(this)}>${$("more")}${o("More")}</button>
          </div>
        </div>
        ${hs(this)}${Ss(this)}
        <div class="row tabs-row">
          <div class="choices tabs">${r}</div>
          ${a?this.names.button():m}
        </div>
        ${this.#a()}
      </div>`)}show(e,s={}){this.#t=e,this.where=s,this.#r(ae[e].question(this)),this.draw()}showPupil(e,s={}){history.pushState(null,"",location.href),this.show("pupils",{...s,pupil:e})}setWork(e){ds(this,e)}};var bt=({classes:t,weeks:e})=>t.filter(({id:s})=>s in e).map(s=>{let n=e[s.id];return{...s,...n,each:Math.round(10*n.unaided/(s.pupils||1))/10}}),ie=t=>t.toLocaleString(document.documentElement.lang,{minimumFractionDigits:1}),Gt=()=>[["this",o("This week")],["last",o("Last week")]],le=t=>t==="last"?"last":"this",Yt=t=>t==="last"?"/classes?week=last":"/classes",wt=([{monday:t}])=>o("The week from Monday {day}",{day:N(t)}),qt=({pupils:t,pack:e,is_owner:s,owner:n})=>[g("{n} pupil","{n} pupils",t),P(e),!s&&n].filter(Boolean).join(" · "),yt=({days_left:t})=>t===null?"":g("May be deleted in {n} day unless it is used","May be deleted in {n} days unless it is used",t);function Ds(t){let e=Math.max(...t.map(({each:r})=>r))||1,s=({played:r,pupils:a,unaided:l,each:c})=>a?[H(r,a,0),H(c,e,0,[ie(c),o("{n} in all",{n:K(l)})])]:[z(o("No pupils yet")),z(o("No pupils yet"))],n=r=>i`<tr>
      <th scope="row">
        <a href="/classes?id=${r.id}">
          ${D(r.faces)}
          <span>
            <b><bdi translate="no">${r.name}</bdi></b>
            <small>${qt(r)}</small>
            ${r.days_left===null?m:i`<strong>${yt(r)}</strong>`}
          </span>
        </a>
      </th>
      ${s(r).map(a=>i`<td>${a}</td>`)}
    </tr>`;return i`<table class="class-table" aria-label=${wt(t)}>
    <thead>
      <tr>
        <th scope="col">${wt(t)}</th>
        <th scope="col">${o("Pupils who played")}</th>
        <th scope="col">${o("Hands solved on their own, per pupil")}</th>
      </tr>
    </thead>
    <tbody>
      ${t.map(n)}
    </tbody>
  </table>`}var Kt=class{#t=[];#e="";#o="";#n=!1;#r;#s;constructor(e,s){this.#r=e,this.#s=s}async#a(e,s=""){if(this.#n)return;this.#n=!0;let n=await A(e,this.#s);[this.#e,this.#o]=n.type==="error"?["",n.message]:[s,""];let r=n.type==="deleted"?n:await A({type:"deleted"},this.#s);r.type==="deleted"&&(this.#t=r.deleted),await this.#r(),this.#n=!1,s&&document.getElementById("deleted-news")?.focus()}#i({id:e,name:s,face:n,class_name:r,has_card:a,days_left:l}){let c=a?o("{name} is back, and must sign in again with the same card.",{name:s}):o("{name} is back, and needs a new card.",{name:s}),p=n?c:o("{name} is back. Its pupils must sign in again, with the same cards.",{name:s}),d=b=>{b.detail<2&&this.#a({type:"undelete",which:e},p)},w=()=>this.#a({type:"delete_for_good",which:e},o("{name} is deleted for good.",{name:s}));return i`<li>
      <span class="grow">
        <b translate="no"><bdi>${s}</bdi>${r?i` · <bdi>${r}</bdi>`:m}</b>
        <small>${g("Kept for {n} more day","Kept for {n} more days",l)}</small>
      </span>
      <span class="row" role="group" aria-label=${s}>
        <button type="button" @click=${d}>${$("undo")}${o("Bring back")}</button>
        <button type="button" @click=${()=>Vt(s,w,n?{name:s,face:n}:void 0)}>
          ${o("Delete for good")}
        </button>
      </span>
    </li>`}draw(e){return i`<details class="put-away deleted" ?hidden=${!e} @toggle=${n=>{n.newState==="open"&&this.#a({type:"deleted"})}}>
        <summary>${o("Recently deleted: {n}",{n:e})}</summary>
        <ul class="rows">
          ${this.#t.map(n=>this.#i(n))}
        </ul>
      </details>
      <p id="deleted-news" role="status" tabindex="-1" ?hidden=${!this.#e}>${this.#e}</p>
      ${this.#o?T(this.#o):m}`}};var zo=7,Uo=12e3;function Cs({id:t,name:e,owner:s},n){return n.some(a=>a.name===e&&a.id!==t)&&s?`${e} · ${s}`:e}var Ws=t=>t.replace(new RegExp("\\p{Script=Han}","gu"),"..").length;function Jo(t){let e=Math.max(...t.map(({each:r})=>r)),s=Math.max(...t.map(({played:r,pupils:a})=>r/a)),n=(r,a)=>i`<span class="prize"
      >${r?i`${$(a)}<span class="unseen">${o("In the lead")}</span>`:m}</span
    >`;return r=>{let{each:a,played:l,pupils:c}=r,p=Cs(r,t);return i`<tr>
      <th scope="row" .style=${`--letters: ${Ws(p)}`}><bdi translate="no">${p}</bdi></th>
      <td class="hands" .style=${`--share: ${a/(e||1)}`}>
        <i></i><b>${ie(a)}</b>${n(e>0&&a===e,"trophy")}
      </td>
      <td class="played" .style=${`--share: ${l/c}`}>
        <i></i><b>${$t(l,c)}</b>${n(l>0&&l/c===s,"star")}
      </td>
    </tr>`}}function Ls(t,e){let s=[],[n,r,a]=[0,t,!matchMedia("(prefers-reduced-motion: reduce)").matches],l=kt(ot(e),p),c=()=>l({type:"classes",week:t});function p(f){if(f.type==="error")return I(V(f.message));if(s=bt(f).filter(({pupils:h})=>h>1),!s.length)return Q("/classes","replace");s.sort((h,y)=>y.each-h.each),r=t,b()}function d(f){[t,n]=[f,0],Z(`/classes?wall=${t}`),c()}function w(){[n,a]=[n+1,!1],b()}function b(){let f=Math.ceil(s.length/zo),h=Math.ceil(s.length/f),y=Math.max(...s.map(C=>Ws(Cs(C,s))));n%=f;let v=Gt().map(([C,F])=>i`<button type="button" aria-pressed=${C===r} @click=${()=>d(C)}>
          ${F}
        </button>`),_=i`<button type="button" @click=${w}>
      ${o("{n} of {total}",{n:n+1,total:f})}${$("next")}
    </button>`,U=Re().map(({label:C,run:F})=>i`<button type="button" class="round" aria-label=${C} @click=${F}>
          ${$("expand")}
        </button>`);I(i`<section class="school-wall" .style=${`--lanes: ${h}; --longest: ${y}`}>
        <div class="row wall-head">
          <h2 class="grow">${wt(s)}</h2>
          <div class="choices">
            ${f>1?_:m}${v}${U}
            <a class="button round" href=${Yt(r)} aria-label=${o("Your classes")}
              >${$("close")}</a
            >
          </div>
        </div>
        <table aria-label=${wt(s)}>
          <thead>
            <tr>
              <th scope="col"><span class="unseen">${o("The class")}</span></th>
              <th scope="col">${o("Hands solved on their own, per pupil")}</th>
              <th scope="col">${o("Pupils who played")}</th>
            </tr>
          </thead>
          <tbody>
            ${s.slice(n*h,(n+1)*h).map(Jo(s))}
          </tbody>
        </table>
      </section>`)}let u=setInterval(()=>{document.hidden||(a&&(n+=1),c())},Uo);e.addEventListener("abort",()=>{clearInterval(u),Ut(!1)}),Ut(!0),c()}async function rc(t){let e=new URLSearchParams(location.search),[s,n]=[e.get("id"),e.get("invitation")];if(I(j()),s)return void new jt(s,t);if(n)return Vo(n,t);if(e.has("wall"))return Ls(le(e.get("wall")),t);let r=le(e.get("week")),a=await A({type:"classes",week:r},t,ot);a.type==="classes"?Xo(a,r,t):a.type==="error"&&I(V(a.message)),a.type==="classes"&&e.has("first")&&(Z("/classes"),ut(a.classes[0]?.id))}async function Is(t,e,s=!1){let n=await A(t,e);if(n.type!=="class")return n.type==="error"?n.message:"";let r=!("teacher"in document.body.dataset);document.body.dataset.teacher="",n.class.own_name&&It(n.class.own_name);let a={...!s&&{id:n.class.id},...r&&{first:"1"}};return Q(`/classes?${new URLSearchParams(a)}`,t.type==="accept_invitation"?"replace":"push"),""}async function Vo(t,e){let s=await A({type:"invitation",invitation:t},e);if(s.type!=="invitation")return I(V(s.type==="error"?s.message:""));if(s.is_own)return Q("/classes","replace");let{sender:n,classes:r,own_name:a}=s,l=r.length,c=!1,p=async u=>{if(u.preventDefault(),c)return;c=!0;let f=S("own-name").value,h=await Is({type:"accept_invitation",invitation:t,own_name:f},e,l>1);c=!1,h&&b(h)},d=g("{name} is sharing {n} class with you","{name} is sharing {n} classes with you",l,{name:n??o("A colleague")}),w=o("You accept as the player {name} on this device. Not you? Switch player first.",{name:document.body.dataset.name??""}),b=u=>I(i`<form class="panel stack narrow invited" @submit=${p}>
        <span class="emblem">${$("people")}</span>
        <h2>${d}</h2>
        <ul class="offered" translate="no">
          ${r.map(f=>i`<li><bdi>${f}</bdi></li>`)}
        </ul>
        ${Lt(a)} ${T(u)}
        <button class="primary large">${l>1?o("Open the classes"):o("Open the class")}</button>
        <p class="soft">
          ${a?w:m}
          <a href="/me?teacher" ?hidden=${"teacher"in document.body.dataset}
            >${o("Have classes already? Sign in with your key, then open this link again.")}</a
          >
        </p>
      </form>`);b()}var Qo=t=>i`<a class="tile" href="/classes?id=${t.id}">
    ${D(t.faces)}
    <span class="words">
      <b><bdi translate="no">${t.name}</bdi></b
      ><span>${qt(t)}</span>
      <strong>${yt(t)}</strong>
    </span>
  </a>`;function Zo(t){let e=t.flatMap(s=>s.put_away?i`<li>
          <a class="grow" href="/classes?id=${s.id}&tab=pupils">
            <b><bdi translate="no">${s.name}</bdi></b>
            <small>${qt(s)} · ${o("Put away on {day}.",{day:N(s.put_away)})}</small>
          </a>
          <strong>${yt(s)}</strong>
        </li>`:[]);return e.length?i`<details class="put-away" ?open=${t.some(s=>s.put_away&&yt(s))}>
    <summary>${g("{n} class put away","{n} classes put away",e.length)}</summary>
    <ul class="rows">
      ${e}
    </ul>
  </details>`:m}function Xo(t,e,s){let n=t.kept_days,r=!1,a=new Kt(()=>w(e),s),l="full",c=new rt(null,u,s);function p(f){f.preventDefault();let h=Intl.DateTimeFormat().resolvedOptions().timeZone;c.submit(y=>Is({type:"new_class",name:S("class-name").value,time_zone:h,names:y,pack:l},s))}function d(){let f=i`<h2>${o("New class")}</h2>
      <label
        >${o("Its name")}<input id="class-name" required maxlength="40" placeholder="5A" autocomplete="off"
      /></label>`,h=v=>{l=v,u()},y=i`<fieldset class="class-packs">
      <legend>${o("The class's pack")}</legend>
      ${Ot(l,h)}
    </fieldset>`;return i`<form class="panel stack new-class" @submit=${p}>
      ${c.draw(o("Make the class"),f,y)}
      <p class="soft">
        ${o("It stays on this server, until you delete it or {days} days after its last use.",{days:n})}
        <a href="/me?teacher">${o("Had classes before? Sign in with your key.")}</a>
      </p>
    </form>`}async function w(f){let h=await A({type:"classes",week:f},s);s.aborted||(h.type==="classes"&&([t,e]=[h,f]),Z(Yt(e)),u())}function b(){let f=bt(t);if(f.length<2)return i`<div class="tiles class-tiles">${f.map(Qo)}</div>`;let h=Gt().map(([y,v])=>i`<button type="button" aria-pressed=${y===e} @click=${()=>w(y)}>${v}</button>`);return i`<div class="panel stack school">
      <div class="row">
        <div class="choices">${h}</div>
        <a class="button" href="/classes?wall=${e}" ?hidden=${!f.some(({pupils:y})=>y)}
          >${$("screen")}${o("Show on a wall")}</a
        >
      </div>
      ${Ds(f)}
    </div>`}function u(){if(s.aborted)return;let{classes:f}=t,h=()=>{r=!0,u(),S("class-name").focus()},y=document.body.dataset.profile??"",v=()=>Ce(()=>We({type:"remove_profile",profile:y},"/")),_=r?m:i`<button type="button" @click=${h}>${$("plus")}${o("New class")}</button>`,U=bt(t).filter(et=>et.is_owner),C=()=>Bt(U,[],t.own_name,()=>w(e)),F=i`<h2 class="title">${o("Your classes")}</h2>
      ${b()}
      <div class="row">
        ${_}
        <button type="button" ?hidden=${U.length<2} @click=${C}>
          ${$("link")}${o("Share with a colleague")}
        </button>
        <button type="button" @click=${()=>ut(f[0]?.id)}>
          ${$("key")}${o("Your key")}
        </button>
        <button type="button" @click=${v}>${$("door")}${o("Sign out of this device")}</button>
      </div>
      ${Zo(t.classes)}`,O=f.length>0||t.deleted>0&&!r;I(i`<section class="stage classes">
        ${O?F:m}${r||!O?d():m}${a.draw(t.deleted)}
      </section>`)}u()}export{rc as open};
