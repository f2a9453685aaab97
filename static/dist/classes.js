import{a as is}from"./chunk-5C7ZKBSR.js";import{b as bt,c as as,e as ls}from"./chunk-ROJTWQYM.js";import{b as hs,c as fs,e as L}from"./chunk-J27KF66E.js";import{a as rs,b as W}from"./chunk-II5TNFYO.js";import{a as cs,b as ps,c as ds,d as us,e as ms}from"./chunk-RWSCZ6XO.js";import"./chunk-Q7JXSTQY.js";import{b as it}from"./chunk-EBDLBPAE.js";import"./chunk-KXUL5BQW.js";import{a as ns}from"./chunk-V5JIZTU3.js";import{b as os}from"./chunk-BVIC35PD.js";import{a as wt}from"./chunk-URC4MQGM.js";import"./chunk-YJK2LVVY.js";import{a as Zt,b as Xt}from"./chunk-6TX4QWID.js";import{c as Qt}from"./chunk-X6OYQSJQ.js";import{a as ts,b as ht}from"./chunk-5GJLVTFK.js";import{a as D,b as I,c as C}from"./chunk-ZH622EVS.js";import{a as mt,b as M}from"./chunk-3EMT6OCH.js";import{a as J}from"./chunk-7E5QNJ25.js";import{c as Nt}from"./chunk-F4EZFJBZ.js";import{b as es}from"./chunk-XUGFR73S.js";import{$ as T,D as Ft,Da as Vt,F as qt,J as a,K as Kt,L as m,Ma as B,N as Yt,Na as j,O as N,Oa as rt,P as Ut,Q as $,S as zt,U as o,W as y,Wa as ss,Y as q,_ as P,a as dt,aa as g,ab as ft,b as It,ba as v,bb as $t,ca as ut,g as ot,h as nt,ha as Jt,i as z,j as Bt,l as Et,r as Rt,s as Ht,sa as _,t as F,u as jt,v as Gt,ya as A}from"./chunk-3RFG2APC.js";function $s({rows:t,children:s}){let e=new Map;return s.map(({row:n})=>{let r=t[n].join("	");return e.set(r,(e.get(r)??0)+1),`${e.get(r)} ${r}`})}var K=({children:t},s)=>t.filter(e=>e.status===s).map(({name:e})=>e),at=({rows:t})=>t.every(s=>!s.slice(1).some(Boolean));function ws({rows:t,columns:s,children:e}){return s.length>1?["first_last","last_first","side_by_side"]:e.filter(({status:i})=>i!=="left_out").map(({row:i})=>t[i][s[0]]).some((i="")=>new RegExp("\\p{L}\\.? \\p{L}","u").test(i)&&!i.includes(","))?["first_last","last_first"]:[]}var gt=class{text="";firstNames=!0;columns=null;order=null;#t=new Map;write(s){let e=new Set(s.split(`
`));this.text.split(`
`).some(n=>n&&e.has(n))||(this.#s(null,null),this.#t.clear()),this.text=s}tapColumn(s,e){let[n,r]=[this.columns??e.columns,this.order??e.order],i=n.filter(c=>c!==s),l=i.length<n.length;r==="side_by_side"&&i.length?this.#s(l?i:[...i,s].slice(-8),r):l?this.#s(i,"first_last"):i.length!==1?this.#s([s],"first_last"):this.#s([...i,s],i[0]<s?"first_last":"last_first"),this.columns?.length===1&&(this.order="first_last")}chooseOrder(s,e){[s,e.order].includes("side_by_side")&&this.#t.clear(),this.order=s}#s(s,e){[e,this.order].includes("side_by_side")&&this.#t.clear();for(let n of this.#t.values())delete n.typed;[this.columns,this.order]=[s,e]}edit(s,e,n){let r=$s(s)[e];this.#t.set(r,{...this.#t.get(r),...n})}editsIn(s){return $s(s).map(e=>this.#t.get(e)??{})}request(s){let e=s?this.editsIn(s):[],n=p=>Object.fromEntries(e.flatMap((u,f)=>u[p]===void 0?[]:[[f,u[p]]])),{text:r,firstNames:i,columns:l,order:c}=this;return{text:r,first_names:i,columns:l,order:c,kept:n("kept"),typed:n("typed")}}};var yt=40,Tt=()=>o("A name is 1 to {most} characters long, with at least one that can be seen.",{most:yt});function Zs({name:t,status:s},e){return s==="bad_name"?Tt():s==="already_there"?o("Already in the class"):s==="new"&&e&&e.trim()!==t?o("Saved as {name}",{name:t}):""}function Xs(t){t.key==="Enter"&&!zt(t)&&t.preventDefault()}function bs(t,s,e){let{id:n,name:r,status:i,other_names:l}=t,c=i==="new"||i==="bad_name",p=c?o("Strike out {name}",{name:r}):i==="left_out"?o("Bring back {name}",{name:r}):o("Add another {name}",{name:r}),u=d=>e({typed:D(d).value,...i==="left_out"&&{kept:!0}}),f=d=>a`<button
      type="button"
      aria-pressed=${d===s}
      @click=${()=>e({typed:d===s?void 0:d})}
    >
      <bdi translate="no">${d}</bdi>
    </button>`,w=a`<div class="choices">${[...new Set(l)].map(f)}</div>`;return a`<div class="listed-name" data-state=${i}>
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
        @input=${u}
        @keydown=${Xs}
      />
      <button type="button" aria-label=${p} title=${p} @click=${()=>e({kept:!c})}>
        ${$(c?"close":"plus")}
      </button>
    </div>
    ${c&&l.length?w:m}
    <small id="listed-remark-${n}">${Zs(t,s)||m}</small>
  </div>`}function te({rows:t,children:s},e){let n=r=>{let[i]=t[r.row];return a`<li class=${r.other_names.length?"wide":""}>
      <bdi class="written" translate="no">${i===r.name?"":i}</bdi>${e(r)}
    </li>`};return a`<ul class="register-names">
    ${s.map(n)}
  </ul>`}function se(t,s,e,n){let{rows:r,heading:i,columns:l,children:c}=t,p=Math.max(...r.map(h=>h.map(Boolean).lastIndexOf(!0)+1)),u=[...Array(p).keys()],f=h=>l.includes(h)?"gold":m,w=h=>a`<th scope="col" class=${f(h)}>
      <button
        type="button"
        aria-pressed=${l.includes(h)}
        @click=${()=>e(()=>s.tapColumn(h,t))}
      >
        <bdi translate="no">${r[i??-1]?.[h]||o("Column {n}",{n:h+1})}</bdi>
      </button>
    </th>`,d=(h,b)=>{if(b===i&&!s.columns)return m;let k=c.filter(x=>x.row===b),H=k.filter(({name:x})=>x).map(n);return a`<tr class=${k.every(({status:x})=>x!=="new")?"unused":m}>
      ${u.map(x=>a`<td class=${f(x)} translate="no">${h[x]}</td>`)}
      ${l.length?a`<td class="saved">${H}</td>`:m}
    </tr>`};return a`<table class="register-grid">
    <thead>
      <tr>
        ${u.map(w)}
        ${l.length?a`<th scope="col" class="saved">${o("Saved as")}</th>`:m}
      </tr>
    </thead>
    <tbody>
      ${r.map(d)}
    </tbody>
  </table>`}function ee(t,s){let e={first_last:o("First name first"),last_first:o("Surname first"),side_by_side:o("Each cell a pupil")},n=ws(t).map(r=>a`<button
        type="button"
        aria-pressed=${r===t.order}
        @click=${()=>s(i=>i.chooseOrder(r,t))}
      >
        ${e[r]}
      </button>`);return n.length?a`<div class="choices orders">${n}</div>`:m}function gs(t,s,e){if(!t)return a`<div class="register-preview vacant">
      ${M(["otter","panda","owl"])}
      <p class="soft">${o("The names will show here. Nothing else in a register is kept.")}</p>
    </div>`;let n=s.editsIn(t),r=l=>bs(l,n[l.id].typed,c=>e(()=>s.edit(t,l.id,c))),i=at(t)?o("Tap a name to change it."):[o("Tap the heading of the column with the names. If surnames have their own, tap that next."),o("Names come from the gold column. Tap it to let it go, or tap the surnames' column too.")][t.columns.length]??o("Names come from the gold columns. Tap a heading to choose another.");return a`<div class="register-preview">
    <p class=${t.columns.length?"soft":"asking"}>${i}</p>
    <div class="register-sheet" role="group" tabindex="0" aria-label=${o("Preview")}>
      ${at(t)?te(t,r):se(t,s,e,r)}
    </div>
    ${ee(t,e)}
  </div>`}function ys(){let t=document.querySelector(".register-sheet"),s=[...t?.querySelectorAll("th.gold")??[]],[e,n]=[s[0],s.at(-1)];if(!t)return;if(!n)return void(t.scrollLeft=0);let r=t.clientWidth-(t.querySelector("th.saved")?.clientWidth??0);t.scrollLeft=Math.min(e.offsetLeft,n.offsetLeft+n.offsetWidth-r+8)}function ks(){document.querySelector('.name-card [aria-invalid="true"], .asking + .register-sheet button')?.focus()}var oe=2e3,ne=t=>t==="too_large"?o("That is too much to read. Copy only the columns with the names."):o("The server could not read that. Copy only the columns with the names."),Q=class{preview=null;problem="";#t=null;#s=0;#o;#r;#n;constructor(s,e,n){this.#o=s,this.#r=()=>n.aborted||e(),this.#n=n}read(){this.#s+=1,this.#t??=this.#e().finally(()=>this.#t=null),this.#r()}async settled(){let s=this.#s;return await this.#t,s===this.#s&&!this.#n.aborted?this.preview:null}async#e(){let s=this.preview;for(;!this.#n.aborted;){let e=JSON.stringify(this.#o(s)),{reply:n,problem:r="",failure:i}=await cs("/register",new Blob([e]));if(i==="lost"){this.problem=o("The server is not answering. Trying again…"),this.#r(),await new Promise(l=>setTimeout(l,oe));continue}if(s=n??s,e===JSON.stringify(this.#o(s)))return this.preview=n??null,this.problem=i?ne(i):r,void this.#r()}}};function vs(t){let{rows:s,columns:e,room_for:n}=t;return s.length&&!e.length?o("Nobody is added until you tap a column."):K(t,"bad_name").length?o("Change the names in red, or strike them out."):K(t,"new").length<=n?"":y("The class has room for {n} more pupil. Strike some out.","The class has room for {n} more pupils. Strike some out.",n)}function re(t){let[s,e]=[K(t,"new").length,K(t,"already_there")],n=t.children.filter(({row:c,status:p})=>p==="left_out"&&c!==t.heading),r=y("{n} pupil will be added.","{n} pupils will be added.",s),i=e.length&&s?o("New: {names}.",{names:K(t,"new").join(", ")}):"",l=t.in_doubt.map(c=>o("More than one child here could be {name}. Check which is marked.",{name:c}));return a`<b>${s?r:o("Nobody new to add.")}</b> ${i}
    ${l.length?a`<span class="problem">${l.join(" ")}</span>`:m}
    ${n.length?y("{n} line left out.","{n} lines left out.",n.length):m}
    <span class="already soft"
      >${e.length?o("Already there: {names}",{names:e.join(", ")}):""}</span
    >`}var V=class{draft=new gt;#t="";#s=!1;#o=!1;#r=null;#n;#e;#i;#l;constructor(s,e,n){this.#n=!s,this.#l=n,this.#i=()=>n.aborted||e();let r=null,i=()=>{e(),r!==this.#e.preview&&(r=this.#e.preview,this.#o&&ys(),this.#o=!1)};this.#e=new Q(l=>({...this.draft.request(l),class:s}),i,n)}#a(s){s(this.draft),this.#t="",this.#e.read()}#c(s){this.#o=!0,this.#a(e=>e.write(s))}async#p(s){let{text:e,problem:n=""}=await ps(s);if(!this.#l.aborted){if(e)return this.#c(N("pupil-list").value=e);this.#t=n,this.#i()}}async submit(s){if(this.#s)return;[this.#s,this.#t]=[!0,""],this.#i(),await this.#r;let e=this.draft.text.trim()?await this.#e.settled():void 0,n=e!==null&&!(e&&vs(e));n&&!this.#t&&(this.#t=await s(e?K(e,"new"):[])),this.#s=!1,this.#i(),e&&!n&&ks()}draw(s,e=m,n=m){let{draft:r}=this,i=r.text.trim()&&this.#e.preview?.rows.length?this.#e.preview:null,l=this.#t||this.#e.problem||i&&vs(i),c=this.#n&&!i?o("You can add pupils later, too."):m,p=d=>this.#r=this.#p(d),u=us(p),f=d=>this.#c(D(d).value),w=C(o("Keep first names only (suggested)"),r.firstNames,d=>this.#a(()=>r.firstNames=d));return a`<div class="register" @dragover=${u} @dragleave=${u} @drop=${u}>
      <div class="register-text">
        ${e}
        <label>
          ${o("Paste the register, or type one name a line")}
          <textarea
            id="pupil-list"
            rows="4"
            placeholder=" "
            wrap=${i&&!at(i)?"off":"soft"}
            spellcheck="false"
            @input=${f}
            @paste=${u}
          ></textarea>
        </label>
        ${ds(p)}${w}
      </div>
      ${gs(i,r,d=>this.#a(d))} ${n}
      <div class="register-foot">
        <div>
          <p role="status">${i?.columns.length?re(i):c}</p>
          <p class="problem" role="alert">${l||m}</p>
        </div>
        <button class="primary large" aria-disabled=${this.#s}>${s}</button>
      </div>
    </div>`}};function lt(t){let s=new AbortController,e=new V(t.id,r,s.signal);async function n(i){if(!e.draft.text.trim())return o("Type or paste some names first.");let l=i.length?await t.change({type:"add_pupils",names:i}):null;return l?.type==="error"?l.message:(l&&!s.signal.aborted&&v(),"")}function r(){let i=l=>{l.preventDefault(),e.submit(n)};g(o("Add pupils"),a`<form @submit=${i}>${e.draw(o("Add pupils"))}</form>`)}r(),ut(()=>s.abort()),N("pupil-list").focus()}var Z=t=>a`<div class="no-pupils">
    ${M(["otter","panda","owl"])}
    <p class="lead">${o("This class has no pupils yet.")}</p>
    <button type="button" class="primary large" @click=${()=>lt(t)}>
      ${$("plus")}${o("Add pupils")}
    </button>
  </div>`;function X(t,s,e=_(t)){let n=o("Pack: {name}",{name:e});return a`<button type="button" class="pack-button" @click=${s}>
    ${t?ts(t,2):$("sliders")}${n}
  </button>`}function Pt({pupils:t,pack:s},e){return t.filter(r=>r.pack!==s&&r.pack!==e).map(r=>`${r.name} (${_(r.pack)})`).join(", ")}function _s(t,s,e,n,r,i){function l(c,p=""){let u=async()=>{let f=c&&await t.change(r(c));f?.type==="error"?l(c,f.message):i()};g(s,a`${ht(c,l)}
        <div class="dialog-foot pack-foot class-pack-foot">
          <p role="alert" class="problem">${p||m}</p>
          <div class="grow">${n(c,l)}</div>
          <button type="button" class="primary" data-action="use" @click=${u}>
            ${$("check")}${o("Done")}
          </button>
        </div>`)}v(),l(e)}function xs(t){let{view:s}=t,e=!1;_s(t,o("The class's pack"),s.pack,(n,r)=>{let i=Pt(s,s.pack);if(!i)return a`<p class="soft">${o("Practice, rooms, work and worksheets begin from it.")}</p>`;let l=c=>{e=c,r(n)};return a`<p class="soft shelf" tabindex="0">${o("On another pack: {names}",{names:i})}</p>
        ${C(o("Put them on the class's too"),e,l)}`},n=>({type:"class_pack",pack:n,for_all:e}),v)}function Ss(t,{id:s,name:e,pack:n},r){let i=o("The class is on {pack}.",{pack:_(t.view.pack)});_s(t,e,n,()=>a`<p class="soft">${i}</p>`,l=>({type:"edit_pupil",pupil:s,pack:l}),r)}function ie({ending:t,wrong:s}){return{unaided:s.every(({kind:n})=>n==="unreadable")?o("Right first time"):o("On their own"),helped:o("With help"),shown:o("Was shown"),gave_up:o("Gave up"),too_late:o("Too late")}[t]}function ae(t,{cards:s},{kind:e,text:n,value:r}){let i=e!=="unreadable"?q(n):t.names.areHidden?"…":n,l=r&&a` = ${Qt(qt(Ft(r),s).written??r)}`;return a`<li class="wrong">
    ${$("close")}<span><bdi translate="no">${i}${l}</bdi> <small>${L(e)}</small></span>
  </li>`}function le(t,s,e){let{at:n,ending:r,answer:i,solution:l,wrong:c,hints:p,ms:u,rules:f}=s,w=r==="unaided"||r==="helped",d=new Date(1e3*n).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),h=[P(u),p&&y("{n} hint","{n} hints",p),d],b=a`<bdi translate="no">${q(i??l)}&nbsp;=&nbsp;${f.target}</bdi>`;return a`<li class="hand-card" data-ending=${r}>
    ${wt(s,e)}
    <ul>
      ${c.map(k=>ae(t,s,k))}
      ${w?a`<li class="right">${$("check")}${b}</li>`:a`<li class="one-way">${$("hint")}<span>${o("One way:")} ${b}</span></li>`}
    </ul>
    <p><b>${ie(s)}</b><small>${h.filter(Boolean).join(" · ")}</small></p>
  </li>`}var kt=(t,s)=>s.length?a`<ul class="hand-cards">
        ${s.map(e=>le(t,e,s))}
      </ul>`:m;function Ns(t,s,e){let[n,r,i]=[s.name,"",!1],l=new AbortController,c=()=>({text:s.name,class:e.id,first_names:!1,order:null,columns:[0],kept:{0:!0},typed:{0:n}}),p=new Q(c,w,l.signal);async function u(d){if(d.preventDefault(),i)return;i=!0;let h=(await p.settled())?.children[0];if(h?.status==="new"){let{name:b}=h,k=await t.change({type:"edit_pupil",pupil:s.id,move_to:e.id,name:b});if(l.signal.aborted)return;if(k.type!=="error")return v();r=k.message,w()}i=!1}function f(d){[n,r]=[D(d).value,""],p.read()}function w(){let d=p.preview?.children[0],h=d?.status==="new"?d.name:"",b=r||p.problem||(d&&!h?Tt():""),k=o("In {class}, this pupil will be {name}.",{class:e.name,name:h});g(o("Move to {class}",{class:e.name}),a`${rs(s)}
        <form class="stack" @submit=${u}>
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
            <p role="status"><b>${h?k:m}</b></p>
            <p class="problem" role="alert">${b||m}</p>
          </div>
          <div class="row">
            <button class="primary">${o("Move this pupil")}</button>
            <button type="button" @click=${v}>${o("Cancel")}</button>
          </div>
        </form>`)}v(),p.read(),ut(()=>l.abort()),N("moved-name").focus()}var vt=({pack:t})=>!t||!nt(t).dealing.pack,tt=()=>({support:o("Support"),core:o("Core"),stretch:o("Stretch")}),E=t=>t?a`<p class="problem" role="alert">${t}</p>`:m;function ct(t,s,{problem:e,hasNewCard:n}={}){let r=t.view.pupils.find(S=>S.id===s);if(!r)return v();let i=async S=>{let pt=await t.change({type:"edit_pupil",pupil:s,...S});ct(t,s,pt.type==="error"?{problem:pt.message}:{hasNewCard:S.new_card})},l=S=>{S.preventDefault(),i({name:N("pupil-name").value})},c=()=>W(o("Delete this pupil"),o("{name}, their card and all their play are deleted. This cannot be undone.",{name:r.name}),()=>t.changeOrSay({type:"delete_pupil",pupil:s}),{whose:r}),p=()=>W(o("Replace a lost card"),o("The old card stops working, and {name} is signed out everywhere. Their progress stays.",{name:r.name}),()=>i({new_card:!0}),{whose:r}),{is_owner:u}=t.view,f=a`<button type="button" @click=${c}>
    ${$("bin")}${o("Delete this pupil")}
  </button>`,w=Object.entries(tt());w.push(["suggested",o("As suggested")]);let d=I(o("Group"),w,r.is_group_chosen?r.group:"suggested",S=>i({group:S})),b=a`<button type="button" @click=${()=>{t.showsGroups=!0,ct(t,s)}}>
    ${$("people")}${o("Show groups (not on a projector)")}
  </button>`,k=u?t.view.others:[],H=I(o("Move to"),k.map((S,pt)=>[pt,S.name]),-1,S=>Ns(t,r,k[S])),x=t.view.pack,U=a`<button type="button" @click=${()=>i({pack:x})}>
    ${$("undo")}${o("Back to the class's: {pack}",{pack:_(x)})}
  </button>`,Vs=()=>Ss(t,{...r,name:t.names.of(r)},()=>ct(t,s)),Lt=a`${E(e)} ${t.showsGroups?d:b}
    <div class="row">${X(r.pack,Vs)}${r.pack===x?m:U}</div>`;if(t.names.areHidden){let S=o("Show names to rename, move or delete this pupil, or to print for them.");return g(t.names.of(r),a`${Lt}
        <p class="soft">${S}</p>`)}g(r.name,a`<form class="row ends" @submit=${l}>
        <label class="grow">${o("Name")}<input id="pupil-name" maxlength="40" value=${r.name} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${Lt}
      <div class="more">
        <a class="button" target="_blank" href=${t.paper("parents",{pupil:s})}
          >${$("chart")}${o("Page for parents")}</a
        >
        <a
          class="button ${n?"primary":""}"
          target="_blank"
          href=${t.paper("cards",{pupil:s})}
        >
          ${$("print")}${o("Print the card")}
        </a>
        <button type="button" @click=${p}>${$("key")}${o("Replace a lost card")}</button>
        ${u?f:m}
      </div>
      <p role="status" ?hidden=${!n}>${o("The old card no longer works. Print the new one.")}</p>
      ${k.length?H:m}`)}var O={hands:10,trick:5},G=t=>t.toLocaleString(document.documentElement.lang),Ot=(t,s)=>(is(t,s)/100).toLocaleString(document.documentElement.lang,{style:"percent"}),At=(t,s)=>o("{n} of {total}",{n:G(t),total:G(s)}),st=t=>a`<span aria-hidden="true">–</span><span class="unseen">${t}</span>`;function R(t,s,e,n){if(!s&&!n)return st(o("Not tried yet"));let[r,i]=n??[Ot(t,s),At(t,s)];return a`<span class="share ${s<e?"thin":""}">
    <b>${r}</b> <small>${i}</small>
    ${s?a`<i .style=${`--share: ${t/s}`}></i>`:m}
  </span>`}function _t(t,s){let e=Math.round((Date.parse(t)-Date.parse(s))/864e5);return e<-60?T(t):new Intl.RelativeTimeFormat(document.documentElement.lang,{numeric:"auto"}).format(e,"day")}var ce=24;function pe({total:t,this_week:s}){let e=(n,r)=>a`<tr>
      <th scope="row">${n}</th>
      <td>${r(s)}</td>
      <td>${r(t)}</td>
    </tr>`;return a`<table class="own-figures">
    <tr>
      <td></td>
      <th scope="col">${o("These 7 days")}</th>
      <th scope="col">${o("Since the start")}</th>
    </tr>
    ${e(o("Hands solved"),({solved:n})=>a`<b>${G(n)}</b>`)}
    ${e(o("On their own"),({unaided:n,tried:r})=>R(n,r,O.hands))}
    ${e(o("Right first time"),({first_time:n,tried:r})=>R(n,r,O.hands))}
    ${e(o("Time for a typical hand"),({middling_ms:n})=>n?a`<b>${P(n)}</b>`:st(o("Too few hands to tell")))}
  </table>`}function de({weeks:t}){let s=Math.max(1,...t.map(([,{tried:n}])=>n)),e=([n,{tried:r,solved:i,unaided:l}])=>{let c={day:T(n),tried:r,solved:i,unaided:l},p=o("Week of {day}: tried {tried}, solved {solved}, on their own {unaided}",c),u=[r-i,i-l,l];return a`<span role="img" aria-label=${p} title=${p}>
      <b>${r||"–"}</b>
      <span class="stacked" .style=${`--share: ${r/s}`}>
        ${u.map(f=>a`<i .style=${`flex-grow: ${f}`}></i>`)}
      </span>
      <b class=${r<O.hands?"thin":""}>${r?Ot(l,r):" "}</b>
      <small>${T(n)}</small>
    </span>`};return a`<section class="stack">
    <h4>${o("Hands tried each week, and the share on their own")}</h4>
    <div class="own-weeks" role="group" aria-label=${o("Week by week")} tabindex="0">
      <div>${t.map(e)}</div>
    </div>
    <p class="week-key" aria-hidden="true">
      <span>${o("Not solved")}</span><span>${o("With help")}</span><span>${o("On their own")}</span>
    </p>
  </section>`}function ue({tricks:t}){let s=t.map(({trick:e,unaided:n,tried:r})=>a`<li><span>${A(e)}</span>${R(n,r,O.trick)}</li>`);return a`<section class="stack">
    <h4>${o("Tricks: on their own, of the last ten tries")}</h4>
    <ul class="own-tricks">
      ${s}
    </ul>
  </section>`}function me({stars:t}){let s=Object.entries(t).map(([e,n])=>{let[r,i]=[n.reduce((l,c)=>l+c),3*n.length];return a`<li><span>${A(e)}</span>${R(r,i,0,[At(r,i),""])}</li>`});return a`<section class="stack">
    <h4>${o("Lesson stars")}</h4>
    <ul class="own-tricks">
      ${s}
    </ul>
  </section>`}function he(t,{pupil:s,only:e},n){t.show("pupils",{pupil:s,...n&&n!==e&&{only:n}}),document.querySelector(".own-hands")?.scrollIntoView({block:"nearest"})}function fe(t,s){let e=s.slips.map(([n,r])=>a`<li>
        <button type="button" aria-pressed=${n===s.only} @click=${()=>he(t,s,n)}>
          <span>${L(n)}</span>
          ${R(r,s.latest,0,[y("{n} hand","{n} hands",r),""])}
        </button>
      </li>`);return a`<section class="stack">
    <h4>${y("Slips in the last {n} hand","Slips in the last {n} hands",s.latest)}</h4>
    ${e.length?a`<ul class="own-slips">
            ${e}
          </ul>`:a`<p class="soft">${o("No wrong answers.")}</p>`}
  </section>`}function $e(t,{pupil:s,again:e,waiting:n,only:r}){let i=y("{n} hand is already set as work.","{n} hands are already set as work.",n),l=a`<p class="soft" role="status">${n?i:m}</p>`;if(!e)return n?l:m;let c=e.hands.map(([w,d])=>({cards:w,target:d})),p=y("{n} hand to try again","{n} hands to try again",c.length),u=()=>t.setWork({hands:e.task.hands,setup:e.task.setup,pupils:[s],title:p,stays:!0}),f=r&&r!=="missed"?L(r):o("Missed, and not solved since");return a`<div class="set-again">
    <div class="grow">
      <b>${f}</b>
      <div class="again-hands">${c.map(w=>wt(w,c))}</div>
      ${l}
    </div>
    <button type="button" class="primary" @click=${u}>${$("pencil")}${o("Set these again")}</button>
  </div>`}function we(t,s){let{pupil:e,only:n,hands:r,missed:i,latest:l,total:c}=s,p=[[null,o("All")]];(i||n==="missed")&&p.push(["missed",`${o("Missed")} · ${i}`]),n&&n!=="missed"&&p.push([n,L(n)]);let u=p.map(([h,b])=>a`<button
        type="button"
        aria-pressed=${h===n}
        @click=${()=>t.show("pupils",{pupil:e,...h&&{only:h}})}
      >
        ${b}
      </button>`),f=()=>t.show("pupils",{...t.where,most:`${r.length+ce}`}),w=a`<p class="soft">${o("Earlier hands are in the class's spreadsheet.")}</p>`,d=a`<button type="button" class="more-hands" @click=${f}>${o("More hands")}</button>`;return a`<section class="stack">
    <div class="row own-hands">
      <h4 class="grow">${o("Latest hands")}</h4>
      ${u.length>1?a`<div class="choices">${u}</div>`:m}
    </div>
    ${$e(t,s)} ${kt(t,r)}
    ${s.has_more?d:c.hands>l?w:m}
  </section>`}function be(t,s,e){if(!e.latest){let n=t.paper("cards",{pupil:s.id});return a`<div class="row">
      <p class="soft grow">${o("No hands played yet.")}</p>
      <a class="button primary" target="_blank" href=${n}>${$("print")}${o("Print the card")}</a>
    </div>`}return a`<div class="columns">
      ${pe(e)}${de(e)}${vt(s)?ue(e):me(e)}${fe(t,e)}
    </div>
    ${we(t,e)}`}function Ts(t,s,e,n){let r=e?.last_played,i=[_(s.pack),r&&o("Last played {when}",{when:_t(r,t.view.today)})];return a`<div class="stack pupil-page">
    <div class="pupil-head">
      <button type="button" class="round" aria-label=${o("All pupils")} @click=${n}>
        ${$("previous")}
      </button>
      ${t.names.face(s)}
      <div class="grow">
        <h3><bdi translate="no">${t.names.of(s)}</bdi></h3>
        <p class="soft">${i.filter(Boolean).join(" · ")}</p>
      </div>
      <button
        type="button"
        aria-label=${o("More for {name}",{name:t.names.of(s)})}
        @click=${()=>ct(t,s.id)}
      >
        ${$("more")}<span>${o("More")}</span>
      </button>
    </div>
    ${e?be(t,s,e):j()}
  </div>`}var Y=(t,s)=>t.reduce((e,n)=>e+(s(n)??0),0),Os=(t,s,e)=>({shown:R(t,s,e),order:s?[t/s,t,-s]:null}),Ps=(t,s,e)=>({key:t,heading:s,cell:n=>Os(Y(n,r=>r.figures?.[e]),Y(n,r=>r.figures?.tried),O.hands)});function ge(t){let s=t.flatMap(n=>n.figures?.middling_ms??[]).sort((n,r)=>n-r);if(!s.length)return{shown:st(o("Too few hands to tell")),order:null};let e=(s[s.length-1>>1]+s[s.length>>1])/2;return{shown:P(e),order:[e]}}var ye=t=>[{key:"solved",heading:o("Hands solved"),cell(s){let e=Y(s,n=>n.figures?.solved);return{shown:a`<b>${G(e)}</b>`,order:[e]}}},Ps("own",o("On their own"),"unaided"),Ps("first",o("Right first time"),"first_time"),{key:"last",heading:o("Last played"),cell(s,e){let n={n:Y(s,i=>i.figures?.hands?1:0),total:s.length};if(e)return{shown:o("{n} of {total} played",n),order:null};let r=s[0].last_played;return{shown:r?_t(r,t):o("Not yet"),order:[r?Date.parse(r):0]}}},{key:"time",heading:o("Time for a typical hand"),cell:ge}],ke=(t,s)=>({key:t,heading:T(t),cell(e){if(!e.some(p=>p.weeks?.[s]))return{shown:st(o("No play")),order:[-1]};let[n,r,i]=[0,1,2].map(p=>Y(e,u=>u.weeks?.[s]?.[p])),l=R(n,r,O.hands,[G(n),o("of {total}",{total:G(r)})]),c=i?a`<small>${o("{n} shared",{n:i})}</small>`:m;return{shown:[l,c],order:[n,-r]}}}),ve=(t,s)=>({key:t,heading:A(t),cell:e=>Os(Y(e,n=>n.tricks?.[s].unaided),Y(e,n=>n.tricks?.[s].tried),O.trick)}),Dt=t=>o("A hollow bar rests on fewer than {n} tries.",{n:t});function As({show:t,weeks:s},e){if(t==="weeks"){let r=o("Hands solved, of those tried, in the week from each Monday. A dash is a week with no play.");return{columns:s.map(ke),legend:`${r} ${Dt(O.hands)}`}}if(t==="tricks"){let r=o("Solved on their own, of the last ten tries at each trick. A dash is a trick not yet tried.");return{columns:Et.map(ve),legend:`${r} ${Dt(O.trick)}`}}let n=o("Shares are of the hands tried. Right first time is on their own, with no wrong answer first.");return{columns:ye(e),legend:`${n} ${Dt(O.hands)}`}}var _e={figures:null,last_played:null,weeks:null,tricks:null};function xe({view:t}){let s=tt(),e=([{id:n}],r)=>{let i=r?null:t.pupils.find(l=>l.id===n)?.group;return i?{shown:s[i],order:[Object.keys(s).indexOf(i)]}:{shown:"",order:null}};return{key:"group",heading:o("Group"),cell:e}}function Se(t,s,e){if(!s)return e?[...t].reverse():t;let n=t.map(r=>({line:r,order:s.cell([r.row]).order}));return n.sort(({order:r},{order:i})=>!r||!i?+!r-+!i:(e?-1:1)*(r.map((l,c)=>l-i[c]).find(Boolean)??0)),n.map(({line:r})=>r)}function Ne(t,s){let e=t.showsGroups?_(s.pack):o("Own pack"),n=a`<small class="own-pack">${$("cards")}${e}</small>`,r=i=>{i.ctrlKey||i.metaKey||i.shiftKey||i.altKey||(i.preventDefault(),i.stopPropagation(),t.showPupil(s.id))};return a`<a href="/classes?id=${t.id}&tab=pupils&pupil=${s.id}" @click=${r}>
    ${t.names.face(s)}
    <span>
      <bdi translate="no">${t.names.of(s)}</bdi>
      ${s.pack===t.view.pack?m:n}
    </span>
  </a>`}function Te(t,s,e){let n=new Map(s.pupils.map(d=>[d.id,d])),r=t.names.inOrder(t.view.pupils).map(d=>({pupil:d,row:n.get(d.id)??{..._e,id:d.id}})),i=t.where.sort??"name",l=e.find(({key:d})=>i===d||i===`-${d}`),c=l?.key??"name",p=i===`-${c}`,u=({key:d,heading:h})=>a`<th scope="col" aria-sort=${d!==c?m:p?"descending":"ascending"}>
      <button type="button" @click=${()=>{t.where={...t.where,sort:d===c&&!p?`-${d}`:d},t.draw()}}>${h}</button>
    </th>`,f=(d,h=!1)=>e.map(({cell:b})=>a`<td>${b(d,h).shown}</td>`),w=({pupil:d,row:h})=>a`<tr @click=${b=>Ut(b,"a")||t.showPupil(d.id)}>
      <th scope="row">${Ne(t,d)}</th>
      ${f([h])}
    </tr>`;return a`<div class="pupil-table" ?data-wide=${e.length>6}>
    <table aria-label=${o("Pupils")}>
      <thead>
        <tr>
          ${[{key:"name",heading:o("Name")},...e].map(u)}
        </tr>
      </thead>
      <tbody class="whole-class">
        <tr>
          <th scope="row">${o("The class")}</th>
          ${f(r.map(({row:d})=>d),!0)}
        </tr>
      </tbody>
      <tbody class="pupils">
        ${Se(r,l,p).map(w)}
      </tbody>
    </table>
  </div>`}function Pe(t,{show:s,earlier:e,has_earlier:n}){let r=[["week",o("These 7 days")],["month",o("These 28 days")],["all",o("Since the start")],["weeks",o("Week by week")]];(s==="tricks"||t.view.pupils.some(vt))&&r.push(["tricks",o("Trick by trick")]);let i=f=>t.show("pupils",{show:D(f).value,...t.where.sort&&{sort:t.where.sort}}),l=(f,w,d,h)=>a`<button
      type="button"
      class="round"
      aria-label=${d}
      aria-disabled=${!w}
      @click=${()=>w&&t.show("pupils",{...t.where,earlier:`${f}`})}
    >
      ${$(h)}
    </button>`,c=[l(e-1,e>0,o("Later weeks"),"previous"),l(e+1,n,o("Earlier weeks"),"next")],p=t.where.show??"month",u=r.map(([f,w])=>a`<option value=${f} .selected=${f===p}>${w}</option>`);return a`<select aria-label=${o("What the table shows")} @change=${i}>
      ${u}
    </select>
    ${s==="weeks"&&(e||n)?c:m}`}function Ds(t,s){let{columns:e,legend:n}=As(s,t.view.today),r=i=>{t.showsGroups=i,t.draw()};return a`<div class="row pupil-tools">
      <div class="grow">
        <a class="button" target="_blank" href=${t.paper("cards")}
          >${$("print")}${o("Sign-in cards")}</a
        >
        <button type="button" @click=${()=>lt(t)}>${$("plus")}${o("Add pupils")}</button>
        <a class="button" target="_blank" href=${t.paper("parents")}>
          ${$("chart")}${o("Pages for parents")}
        </a>
        <a class="button" download href="/classes/${t.id}.xlsx">
          ${$("download")}${o("Download spreadsheet")}
        </a>
      </div>
      ${Pe(t,s)}
    </div>
    ${Te(t,s,t.showsGroups?[xe(t),...e]:e)}
    <div class="row table-foot">
      <p class="soft grow">${n}</p>
      ${C(o("Show groups (not on a projector)"),t.showsGroups,r)}
    </div>`}var Cs=new WeakMap,Ms,Ws={question({where:{pupil:t,only:s,most:e,show:n="month",earlier:r}}){return t?{type:"class_pupil",pupil:t,only:s,most:Number(e)||void 0}:{type:"class_pupils",show:n,earlier:Number(r)||0}},draw(t,s){let{where:e,view:n}=t;if(e.pupil&&e.pupil!==Ms&&Yt("page").parentElement?.scrollTo(0,0),Ms=e.pupil,s.type==="class_pupils")return Cs.set(t,e),n.pupils.length?Ds(t,s):Z(t);let r=n.pupils.find(({id:l})=>l===e.pupil),i=()=>t.show("pupils",Cs.get(t));return r?Ts(t,r,s.pupil===r.id?s:null,i):j()}};var Oe=[5,10,20,30],Ct=t=>it(t).filter(s=>s!=="first-steps")[0],Ae=t=>({kind:"lesson",lesson:Ct(t),setup:nt(t),lists:[],chosen:null,count:10,byGroup:!0,inWriting:!1,hands:"",title:"",due:"",problem:"",isSending:!1});function De(t,{hands:s="",setup:e,lesson:n,trick:r,inWriting:i=!1,pupils:l,title:c=""}){let p=n??r,u=(e&&z(e))??t,w=[u,"full",...Object.keys(dt)].find(b=>!p||it(b).includes(p))??u,d=e&&w===u?e:nt(w),h=!!(r||e||i);return{...Ae(w),kind:s?"list":h&&!n?"hands":"lesson",lesson:p??Ct(w),setup:r?{...d,dealing:{...d.dealing,trick:r}}:d,byGroup:d.dealing.level==="auto",chosen:l?new Set(l):null,hands:s,inWriting:i,title:c}}var Ls=({kind:t,setup:s})=>t!=="lesson"&&!Bt(s);function Is({kind:t,lesson:s,count:e,setup:n,hands:r,lists:i}){if(t==="lesson")return o("Lesson: {name}",{name:A(s)});let l=y("{n} hand","{n} hands",t==="list"?r.split("_").length:e);if(t==="list")return i.find(u=>u.hands===r)?.name??l;let{trick:c,pack:p}=n.dealing;return[l,p&&_(p),c&&A(c)].filter(Boolean).join(" · ")}function Ce({kind:t,lesson:s,count:e,setup:n,byGroup:r,hands:i,lists:l},c){let p=h=>{let b=z(h)??"full";c({setup:h,byGroup:r&&h.dealing.level==="auto",lesson:it(b).includes(s)?s:Ct(b)})},u={levels:t==="hands",tricks:t==="hands"},f=X(z(n),()=>ss(n,"work-setup",p,u),Vt(n));if(t==="lesson"){let h=I(o("Lesson"),it(z(n)).map(b=>[b,A(b)]),s,b=>c({lesson:b}));return a`${h}
      <div class="row">${f}</div>`}let w=i?y("{n} hand","{n} hands",i.split("_").length):o("Your own hands");if(t==="list")return a`${l.length?I(o("Your lists"),l.map(h=>[h.hands,h.name]),i,h=>c({hands:h})):m}
      <div class="row">
        <button
          type="button"
          @click=${()=>ms(i,n,h=>c({hands:h}))}
        >
          ${$("list")}${w}
        </button>
        ${f}
      </div>`;let d=h=>c({byGroup:h,setup:{...n,dealing:{...n.dealing,level:"auto"}}});return a`${I(o("Hands"),Oe.map(h=>[h,h]),e,h=>c({count:h}))}
    <div class="row">${f}${C(o("Each group at its own level"),r,d)}</div>`}function Me({view:t},{chosen:s,kind:e,setup:n},r){let{pupils:i}=t;if(!i.length)return a`<p>${o("This class has no pupils yet. They get this work when you add them.")}</p>`;let l=C(o("For the whole class"),!s,h=>r({chosen:h?null:new Set})),c=e==="lesson"?"":Pt(t,z(n)),p=o("Pupils who are on another pack get this work too.");if(!s)return[l,c?a`<p class="soft">${p}</p>`:m];let u=h=>{s.delete(h)||s.add(h),r({})},f=Object.entries(tt()),w=h=>r({chosen:new Set(i.filter(b=>b.group===h).map(({id:b})=>b))}),d=i.map(({id:h,name:b})=>a`<button type="button" aria-pressed=${s.has(h)} @click=${()=>u(h)}>
        <bdi translate="no">${b}</bdi>
      </button>`);return a`${l}${I(o("Choose a group, or tap names"),f,null,w)}
    <div class="choices shelf">${d}</div>`}async function Bs(t,s={}){let e=De(t.view.pack,s),n=await F({type:"lists"},t.signal),r=c=>l(Object.assign(e,{problem:""},c));async function i(c){c.preventDefault();let{kind:p,lesson:u,hands:f,count:w,setup:d,byGroup:h,chosen:b,title:k,due:H}=e;if(p==="list"&&!f)return r({problem:o("Choose a list first.")});if(b?.size===0)return r({problem:o("Choose at least one pupil.")});if(e.isSending)return;e.isSending=!0;let x={lesson:p==="lesson"?u:null,hands:p==="list"?f:"",count:w,setup:d,by_group:p==="hands"&&h,in_writing:e.inWriting&&Ls(e)},U=await t.change({type:"assign",title:k.trim()||Is(e),task:x,due:H||null,pupils:b&&[...b]});if(U.type==="error")return r({problem:U.message,isSending:!1});v(),s.stays||t.show("work")}function l(c){let p=[["lesson",o("A lesson")],["hands",o("Some hands")],["list",o("Your own hands")]],u=d=>h=>e[d]=D(h).value,f=C(o("Pupils write the whole answer"),c.inWriting,d=>r({inWriting:d})),w=o("Pupils can do this at home only if they can reach this server from home. A laptop in the classroom cannot be reached.");g(o("Set work"),a`<form class="stack" @submit=${i}>
        ${I(o("What"),p,c.kind,d=>r({kind:d}))} ${Ce(c,r)}
        ${Ls(c)?f:m} ${Me(t,c,r)}
        <div class="row ends">
          <label class="grow">
            ${o("Title")}<input
              maxlength="60"
              .value=${c.title}
              placeholder=${Is(c)}
              @input=${u("title")}
            />
          </label>
          <label>
            ${o("Due, if you like")}<input
              type="date"
              min=${t.view.today}
              max="2199-12-31"
              .value=${c.due}
              @input=${u("due")}
            />
          </label>
        </div>
        <p class="soft">${w}</p>
        ${E(c.problem)}
        <button class="primary large">${o("Set this work")}</button>
      </form>`)}r({lists:n.type==="lists"?n.lists:[]})}var We=3;async function Mt(t){let s=await t.change({type:"replace_cards"});if(v(),s.type==="error")return g(o("Replace all the cards"),E(s.message));let e=t.view.pupils.slice(0,We).map(({face:n})=>n);g(o("New cards"),a`<div class="stage new-cards">
      ${M(e,"key")}
      <p role="status">${o("The old cards no longer work. Print the new ones.")}</p>
      <a class="button primary large go" target="_blank" href=${t.paper("cards")}>
        ${$("print")}${o("Print the cards")}
      </a>
    </div>`)}function Es(t){let s=o("Every pupil of {name} is signed out, and needs a new card. Their progress stays.",{name:t.view.name});W(o("Replace all the cards"),s,()=>Mt(t))}async function Le(t){let s=await t.change({type:"invite_colleague"});if(s.type==="error")return et(t,s.message);let e=o("The first person to accept this link can see and run this class. It lasts a week. Keep it from pupils.");ns(o("Share with a colleague"),`/classes?invitation=${s.invitation}`,e)}function Ie({id:t,view:s}){let e=o("{name} is deleted, with its pupils, all their play, its work and its games. This cannot be undone.",{name:s.name});W(o("Delete the class"),e,async()=>{let n=await F({type:"delete_class",class:t});if(n.type==="error")return g(s.name,E(n.message));n.type==="classes"&&!n.classes.length&&delete document.body.dataset.teacher,ft("/classes","replace")})}function Be(t,s){let e=o("{name} will no longer see this class, but could still sign in with a pupil's card. New cards stop that. You will need to print them.",{name:s.name}),n=r=>async()=>{let i=await t.change({type:"remove_colleague",teacher:s.id});i.type==="error"?et(t,i.message):r(t)};W(o("Take access back"),e,n(et),{whose:s,further:{label:o("Take it back and replace all the cards"),run:n(Mt)}})}function et(t,s){let{name:e,pack:n,colleagues:r,pupils:i,is_owner:l}=t.view,c=async w=>{w.preventDefault();let d=await t.change({type:"rename_class",name:N("class-name").value});et(t,d.type==="error"?d.message:void 0)},p=w=>{let d=()=>Be(t,w);return a`<li>
      ${J(w.face)}<bdi class="grow" translate="no">${w.name}</bdi>
      ${l?a`<button type="button" @click=${d}>${o("Take access back")}</button>`:m}
    </li>`},u=a`<button type="button" @click=${()=>Le(t)}>
      ${$("link")}${o("Share with a colleague")}
    </button>
    <button type="button" ?hidden=${!i.length} @click=${()=>Es(t)}>
      ${$("key")}${o("Replace all the cards")}
    </button>
    <button type="button" @click=${()=>Ie(t)}>
      ${$("bin")}${o("Delete the class")}
    </button>`,f=a`<h3>${o("Its other teachers")}</h3>
    <ul class="rows">
      ${r.map(p)}
    </ul>`;g(e,a`<form class="row ends" @submit=${c}>
        <label class="grow">${o("Its name")}<input id="class-name" maxlength="40" value=${e} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${E(s)}
      <div class="more">
        <a class="button" href="/worksheet?pack=${n}">${$("print")}${o("Worksheets")}</a>
        <a class="button" href="/projector?pack=${n}">${$("screen")}${o("Projector")}</a>
        <a class="button" ?hidden=${!i.length} target="_blank" href=${t.paper("parents")}
          >${$("print")}${o("Pages for parents")}</a
        >
        <a class="button" ?hidden=${!i.length} download href="/classes/${t.id}.xlsx"
          >${$("download")}${o("Download spreadsheet")}</a
        >
        ${l?u:m}
      </div>
      ${r.length?f:m}`)}var xt=class{areHidden=jt("class-names")==="hidden";#t=new Map;#s;constructor(s){this.#s=s}of({id:s,name:e}){if(!this.areHidden)return e;if(!this.#t.has(s)){let n=this.#s.view.pupils.map(r=>r.id).sort();this.#t=new Map(n.map((r,i)=>[r,i+1]))}return o("Pupil {n}",{n:this.#t.get(s)??"?"})}face({face:s}){return this.areHidden?a`<span class="animal face-down" aria-hidden="true"></span>`:J(s)}inOrder(s){return this.areHidden?[...s].sort((e,n)=>e.id<n.id?-1:1):s}button(){return a`<button type="button" class="hide-names" @click=${()=>{this.areHidden=!this.areHidden,Gt("class-names",this.areHidden?"hidden":"shown"),this.#s.draw()}}>
      ${$("screen")}${this.areHidden?o("Show names"):o("Hide names")}
    </button>`}};var Rs=new WeakMap;function Ee(t,s){let[e,n]=[t,s].map(({unaided:r,tried:i})=>Math.round(100*r/i));return e-n>=10||!t.middling_ms||!s.middling_ms?o("Solves {now}% on their own, down from {was}%",{was:e,now:n}):o("A middling hand takes {now}, up from {was}",{was:P(t.middling_ms),now:P(s.middling_ms)})}function Hs({reason:t,count:s,of:e,days:n,slip:r,before:i,lately:l}){let c=o("Solved {n} of the last {of} on their own",{n:s,of:e});switch(t){case"absent":return n===null?[o("Has never played"),o("May not be signed in")]:[o("Not playing"),y("Last played {n} day ago","Last played {n} days ago",n)];case"gives_up":return[o("Gives up"),o("Gave up {n} of the last {of} hands",{n:s,of:e})];case"too_hard":return[o("Finds this pack too hard"),c];case"ready":return[o("Ready for the next pack"),c];case"guesses":return[o("Guesses"),o("Quick wrong answers on {n} of the last {of} hands",{n:s,of:e})];case"slip":return[r?L(r):"",o("On {n} of the last {of} hands",{n:s,of:e})];case"worse":return[o("Slipping back"),i&&l?Ee(i,l):""]}}function Re(t,s,e){let[n,r]=Hs(s),i=()=>{v(),t.showPupil(e.id)};g(`${t.names.of(e)} · ${n}`,a`<div class="row spread">
        <p>${r}</p>
        <button type="button" @click=${i}>${$("chart")}${o("All their play")}</button>
      </div>
      ${kt(t,s.hands)}`)}function He(t,{task:s,pack:e},{id:n,pack:r},i){let l=`need-${n}`,c=(d,h,b,k="primary")=>a`<button type="button" class="act ${k}" aria-describedby=${l} @click=${b}>
      ${$(d)}${h}
    </button>`;if(e)return c("cards",o("Give {pack}",{pack:_(e)}),()=>{Rs.set(t,{id:n,from:r,to:e}),t.changeOrSay({type:"edit_pupil",pupil:n,pack:e})});if(!s)return a`<a
      class="button act primary"
      aria-describedby=${l}
      target="_blank"
      href=${t.paper("cards",{pupil:n})}
      >${$("print")}${o("Print the card")}</a
    >`;if(i&&!i.is_finished){let d=o("Work set: {done}/{total}",{done:i.done,total:i.total});return c("check",d,()=>t.show("work",{work:`${i.id}`}),"")}let{hands:p,setup:u,in_writing:f}=s,w=()=>t.setWork({hands:p,setup:u,inWriting:f,pupils:[n],title:o("Another go"),stays:!0});return c("pencil",f?o("Set in writing"):o("Set these again"),w)}function je(t,s,e){let n=t.view.pupils.find(({id:p})=>p===s.pupil);if(!n||n.pack===s.pack&&s.pack)return m;let[r,i]=Hs(s),l=()=>s.hands.length?Re(t,s,n):t.showPupil(n.id),c=s.task&&e?.is_finished?a`<small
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
    ${He(t,s,n,e)}
  </li>`}function Ge(t){let s=Rs.get(t),e=t.view.pupils.find(({id:c,pack:p})=>c===s?.id&&p===s.to);if(!s||!e)return m;let{id:n,from:r,to:i}=s,l=r?a`<button
        type="button"
        @click=${()=>t.changeOrSay({type:"edit_pupil",pupil:n,pack:r})}
      >
        ${$("undo")}${o("Undo")}
      </button>`:m;return a`<span class="grow"
      >${o("{name} is now on {pack}.",{name:t.names.of(e),pack:_(i)})}</span
    >${l}`}function js(t,{insight:{needs:s,more_needs:e,played:n},own_work:r}){let i=n?o("Nobody stands out. A child is named only after many hands show the same thing."):o("Nobody has played in the last two weeks."),l=a`<ul>
    ${s.map(p=>je(t,p,r[p.pupil]))}
  </ul>`,c=y("{n} more pupil is waiting for a place here.","{n} more pupils are waiting for a place here.",e);return a`<section class="panel needs">
    <h3>${o("Who needs me")}</h3>
    ${s.length?l:a`<p class="soft">${i}</p>`}
    <div class="row moved" role="status">${Ge(t)}</div>
    ${e?a`<p class="soft">${c}</p>`:m}
  </section>`}function Fe({slip:t,lesson:s,pupils:e,of:n,unaided:r,tried:i}){return t?[L(t),o("{n} of {of} pupils did this more than once",{n:e,of:n})]:[s?A(s):"",o("The class solved {n} of {of} such hands on their own",{n:r,of:i})]}function qe({cards:t,pack:s,rules:{target:e},wrong:[n]},r){let i=t.some(Nt),l=t.map((p,u)=>i?(Nt(p)?"hd":"sc")[u%2]:"shcd"[u%4]).join(""),c=r.slip&&n?a`<s translate="no">${q(n.text)}</s>`:m;return a`<li>
    <div>${Zt({cards:t,suits:l},s)}</div>
    <p><span>${o("Make {target}",{target:e})}</span>${c}</p>
  </li>`}function Gs(t,{insight:{topic:s},topic_work:e}){if(!s?.task)return m;let[n,r]=Fe(s),{hands:i,setup:l}=s.task,c=()=>t.setWork({hands:i,setup:l,title:n,inWriting:s.slip==="brackets",stays:!0}),p=()=>t.show("work",{work:`${e}`});return a`<section class="teach-next">
    <h3>${o("What to teach next")}</h3>
    <p><strong>${n}</strong> <small>${r}</small></p>
    <ul>
      ${s.hands.map(u=>qe(u,s))}
    </ul>
    <div class="row">
      <a class="button primary" href=${ot("/projector",l,{hands:i})}
        >${$("screen")}${o("Projector")}</a
      >
      <button type="button" @click=${e?p:c}>
        ${$(e?"check":"pencil")}${e?o("Work set"):o("Set as work")}
      </button>
      <a class="button" target="_blank" href=${ot("/worksheet",l,{hands:i})}
        >${$("print")}${o("Print")}</a
      >
    </div>
  </section>`}var qs=t=>(t/100).toLocaleString(document.documentElement.lang,{style:"percent"});function Fs(t,s,e,n=1.15*Math.max(...s.map(Number))){let r=s.flatMap((p,u)=>p===null?[]:[{at:u,value:p,x:`${100*u/(s.length-1)}%`,y:`${100-100*p/n}%`}]);if(r.length<2)return m;let[i,l]=[r[0],r[r.length-1]].map(({value:p})=>e(p)),c=r.map(({at:p,x:u,y:f},w)=>{let d=r[Math.max(0,w-1)];return Kt`<line x1=${d.x} y1=${d.y} x2=${u} y2=${f} class=${p-d.at>1?"gap":""} /><circle cx=${u} cy=${f} r="3.5" />`});return a`<p><small>${t}</small><b>${i} → ${l}</b></p>
    <svg role="img" aria-label=${`${t}: ${r.map(({value:p})=>e(p)).join("; ")}`}>
      ${c}
    </svg>`}function Ke(t){let s=[o("Week"),o("Pupils"),o("On their own"),o("Allowing for difficulty"),o("A middling hand")],e=({monday:n,pupils:r,tried:i,unaided:l,share:c,middling_ms:p})=>a`<tr>
      <th scope="row">${T(n)}</th>
      <td>${r}</td>
      <td>${i?`${l}/${i}`:"–"}</td>
      <td>${c===null?"–":qs(c)}</td>
      <td>${p===null?"–":P(p)}</td>
    </tr>`;g(o("Are we improving"),a`<p class="soft">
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
      </div>`)}function Ks({weeks:t,direction:s}){let e={rising:o("Yes, clearly"),flat:o("No clear change"),falling:o("No, slipping back"),too_early:o("Too early to tell")}[s],n=t.flatMap(({share:l},c)=>l===null?[]:[c]),r=t.slice(n[0],n[n.length-1]+1),i=()=>a`<div class="lines">
      ${Fs(o("On their own"),r.map(({share:l})=>l),qs,100)}
      ${Fs(o("A middling hand"),r.map(({middling_ms:l})=>l),P)}
      <small>${o("Allowing for difficulty")}</small>
      <small class="row spread"
        ><span>${T(r[0].monday)}</span
        ><span>${T(r[r.length-1].monday)}</span></small
      >
    </div>`;return a`<section class="panel trend">
    <div class="row">
      <h3>${o("Are we improving")}</h3>
      <strong class="grow" data-direction=${s}>${e}</strong>
      <button type="button" class="round" aria-label=${o("The figures")} @click=${()=>Ke(t)}>
        ${$("list")}
      </button>
    </div>
    ${n.length>1?i():m}
  </section>`}var Ys=({network:t})=>!!(t.known&&!t.url);function Ye(t){let s=t.view.pupils.slice(0,3).map(({face:r})=>r),e=[null,null,null],n=a`<li class="panel closed">${mt(e,"link")}${t.network.offer()}</li>`;return a`<ol class="first-steps">
      ${Ys(t)?n:m}
      <li class="panel">
        ${t.names.areHidden?mt(e,"key"):M(s,"key")}
        <a class="button primary" target="_blank" href=${t.paper("cards")}
          >${$("print")}${o("Sign-in cards")}</a
        >
        <p class="soft">${o("One for each pupil, to scan or type on any device.")}</p>
      </li>
      <li class="panel">
        ${mt(dt[t.view.pack].sample,"play",t.view.pack)}
        <a class="button primary" href="/class?class=${t.id}">${$("people")}${o("Play together")}</a>
        <p class="soft">${o("A pupil with no card yet taps their name.")}</p>
      </li>
    </ol>
    <p class="hero">${o("Once they have played, Today says who needs you and what to teach next.")}</p>`}var Us={hasOwnPanels:!0,question:()=>({type:"class_today"}),draw(t,s){if(!t.view.pupils.length)return a`<section class="panel">${Z(t)}</section>`;let{weeks:e,needs:n}=s.insight;return!e.length&&!n.length?Ye(t):a`<div class="today">
        ${js(t,s)}${Gs(t,s)}${Ks(s.insight)}
      </div>
      ${Ys(t)?a`<section class="panel stack closed">${t.network.offer()}</section>`:m}`}};function Ue(t,{shares:s},e){let n=new Map(s.map(l=>[l.pupil,l])),r=[["stuck",o("Stuck")],["not_begun",o("Not begun")],["working",o("Working")],["finished",o("Finished")]],i=({status:l,done:c,solved:p,is_late:u})=>[l==="finished"?o("{n} solved",{n:p}):c?`${c}/${e}`:"",u?o("Late"):""].filter(Boolean).join(" · ");return r.map(([l,c])=>{let p=t.view.pupils.flatMap(({id:u,name:f,face:w})=>{let d=n.get(u);return d?.status===l?[a`<li>${J(w)}<bdi translate="no">${f}</bdi><small>${i(d)}</small></li>`]:[]});return a`<section data-status-of=${l}>
      <h3>${c} · ${p.length}</h3>
      <ul>
        ${p}
      </ul>
    </section>`})}function ze({hands:t,mistakes:s,rules:e},n){if(!t.length)return m;let r={rules:e,dealing:{...It.dealing,pack:n.setup.dealing.pack}},i=[...t,...s].some(({target:u})=>u!==e.target),l=({cards:u,target:f})=>i?`${u}=${f}`:`${u}`,c=({cards:u,target:f,mistake:w,pupils:d})=>a`<li>
      ${Xt(u)}${i?a`<span>${o("Make {target}",{target:f})}</span>`:m}<b
        class="grow"
        translate="no"
        >${q(w??"")}</b
      >${y("{n} pupil","{n} pupils",d)}
    </li>`,p=(u,f)=>{let w=[...new Set(f.map(l))].join("_");return a`<section class="stack">
      <h3>${u}</h3>
      <ul class="rows">
        ${f.map(c)}
      </ul>
      <a class="button" href=${ot("/projector",r,{hands:w})}>
        ${$("screen")}${o("Put these on the projector")}
      </a>
    </section>`};return a`<div class="columns">
    ${p(o("The hardest hands"),t)}${s.length?p(o("Wrong answers"),s):m}
  </div>`}function Je(t,{id:s,title:e,set_on:n,due:r,task:i,total:l,finished:c,pupils:p},u){let f=t.where.work===`${s}`,w=f&&u?.id===s?u:null,d=()=>t.show("work",f?{}:{work:`${s}`}),h=()=>W(o("Delete this work"),o("Pupils no longer see it. The hands that they played stay in their record."),()=>t.changeOrSay({type:"delete_assignment",assignment:s})),b=[T(n),...es({due:r,is_late:!1})];i?.in_writing&&b.push(o("Written answers"));let k=a`<span class="grow"
    ><b><bdi>${e}</bdi></b
    ><small>${i?b.join(" · "):o("This work cannot be read, so pupils cannot do it.")}</small></span
  >`,H=a`<button type="button" @click=${h}>${$("bin")}${o("Delete this work")}</button>`;if(!i)return a`<li>${k}${H}</li>`;let x=p?o("{n} of {total} finished",{n:c,total:p}):o("No pupils yet"),U=w&&a`<div class="stack report">
      <div class="who-is-where">${Ue(t,w,l)}</div>
      ${ze(w,i)}
      <div class="row">${H}</div>
    </div>`;return a`<li>
    ${k}
    <button type="button" aria-expanded=${f} @click=${d}>
      ${x}${$(f?"close":"list")}
    </button>
    ${U??m}
  </li>`}var zs={question:({where:t})=>({type:"class_work",assignment:Number(t.work)||null}),draw(t,{assignments:s,games:e,report:n}){if(!s.length&&!e.length&&!t.view.pupils.length)return Z(t);let r=l=>t.changeOrSay({type:"delete_game",game:l}),i=a`<ul class="rows">
      ${s.map(l=>Je(t,l,n))}
    </ul>`;return a`${s.length?i:a`<p class="soft">${o("No work has been set yet.")}</p>`}
      <h3>${o("Games")}</h3>
      ${e.length?fs(e,{remove:r,refresh:()=>t.refresh()}):a`<p class="soft">${o("No games yet.")}</p>`}`}};var Qe=15e3,Wt={today:Us,pupils:Ws,work:zs},Js={pupils:"pupils",weeks:"pupils",tricks:"pupils",work:"work",games:"work"},Ve=["id","tab","first","add","played"],St=class{reply=null;where;showsGroups=!1;names=new xt(this);#t;#s=new Map;#o=[];#r;constructor(s,e){let n=new URLSearchParams(location.search),r=n.get("tab")??"";this.id=s,this.signal=e,this.#t=Object.hasOwn(Js,r)?Js[r]:"today",this.where=Object.fromEntries([...n].filter(([c])=>!Ve.includes(c))),this.network=new os(()=>this.draw()),this.#r=Ht(Jt(e),this.#e.bind(this)),this.refresh(),this.network.ask("GET");let i=setInterval(()=>document.hidden||this.#o.length||this.refresh(),Qe);e.addEventListener("abort",()=>clearInterval(i)),n.has("first")&&bt(s),n.has("add")&&lt(this);let l=n.get("played");l&&hs(l,{changed:()=>this.refresh()})}get view(){return this.reply?.class}refresh(){this.#n({type:"class"})}#n(s){this.#r({...s,class:this.id})}change(s){return this.#n(s),new Promise(e=>this.#o.push(e))}async changeOrSay(s){let e=await this.change(s);e.type==="error"&&g(this.view.name,a`<p class="problem">${e.message}</p>`)}#e(s,e){let n=Rt(e)?this.#o.shift():void 0;if(s.type==="error"&&!n)return e.type!=="class"&&Object.keys(this.where).length>0?this.show(this.#t):B(rt(s.message));s.type==="class"?this.reply=s:this.#s.set(s.type,s),(s.type==="class"||n)&&this.#n(Wt[this.#t].question(this)),this.draw(),n?.(s)}paper(s,e={}){let{url:n}=this.network;return`/classes/${this.id}/${s}?${new URLSearchParams({...e,...n&&{url:n}})}`}#i(){let s=Wt[this.#t],e=this.#s.get(s.question(this).type);if(!e)return j();let n=s.draw(this,e);return s.hasOwnPanels?n:a`<section class="panel stack tab-body">${n}</section>`}draw(){if(!this.reply||this.signal.aborted)return;let s=this.#t,n=[["today",o("Today")],["pupils",o("Pupils")],["work",o("Work")]].map(([i,l])=>a`<button type="button" aria-pressed=${i===s} @click=${()=>this.show(i)}>
          ${l}
        </button>`);$t(`/classes?${new URLSearchParams({id:this.id,...s!=="today"&&{tab:s},...this.where})}`);let r=this.view.pupils.length>0;B(a`<div class="stack class-page">
        <div class="row">
          <a class="button round" href="/classes" aria-label=${o("Your classes")}>${$("previous")}</a>
          <h2 class="grow title"><bdi translate="no">${this.view.name}</bdi></h2>
          ${X(this.view.pack,()=>xs(this))}
          <div class="row">
            <a class="button ${r?"primary":""}" href="/class?class=${this.id}"
              >${$("people")}${o("Live room")}</a
            >
            <button type="button" @click=${()=>this.setWork()}>${$("pencil")}${o("Set work")}</button>
            <button type="button" @click=${()=>et(this)}>${$("more")}${o("More")}</button>
          </div>
        </div>
        <div class="row tabs-row">
          <div class="choices tabs">${n}</div>
          ${r?this.names.button():m}
        </div>
        ${this.#i()}
      </div>`)}show(s,e={}){this.#t=s,this.where=e,this.#n(Wt[s].question(this)),this.draw()}showPupil(s,e={}){history.pushState(null,"",location.href),this.show("pupils",{...e,pupil:s})}setWork(s){Bs(this,s)}};async function zi(t){let s=new URLSearchParams(location.search),[e,n]=[s.get("id"),s.get("invitation")];if(B(j()),e)return void new St(e,t);if(n)return Ze(n,t);let r=await F({type:"classes"},t);r.type==="classes"?to(r,t):r.type==="error"&&B(rt(r.message))}async function Qs(t,s){let e=await F(t,s);if(e.type!=="class")return e.type==="error"?e.message:"";let n=!("teacher"in document.body.dataset);return document.body.dataset.teacher="",ft(`/classes?id=${e.class.id}${n?"&first=1":""}`),""}function Ze(t,s){$t("/classes");let e=async()=>{let r=await Qs({type:"accept_invitation",invitation:t},s);r&&B(rt(r))},n=o("A colleague is sharing a class with you. It will belong to the player {name} on this device.",{name:document.body.dataset.name??""});B(a`<section class="panel stack hero narrow">
      <p>${n}</p>
      <button type="button" class="primary large" @click=${e}>${o("Open the class")}</button>
    </section>`)}function Xe({id:t,name:s,pack:e,pupils:n,faces:r,days_left:i}){let l=i===null?"":y("Deleted in {n} day unless it is used","Deleted in {n} days unless it is used",i);return a`<a class="tile" href="/classes?id=${t}">
    ${M(r)}
    <span class="words">
      <b><bdi translate="no">${s}</bdi></b
      ><span>${y("{n} pupil","{n} pupils",n)} · ${_(e)}</span>
      <strong>${l}</strong>
    </span>
  </a>`}function to({classes:t,kept_days:s},e){let n=!t.length,r="full",i=new V(null,p,e);function l(u){u.preventDefault();let f=Intl.DateTimeFormat().resolvedOptions().timeZone;i.submit(w=>Qs({type:"new_class",name:N("class-name").value,time_zone:f,names:w,pack:r},e))}function c(){let u=a`<h2>${o("New class")}</h2>
      <label
        >${o("Its name")}<input id="class-name" required maxlength="40" placeholder="5A" autocomplete="off"
      /></label>`,f=d=>{r=d,p()},w=a`<fieldset class="class-packs">
      <legend>${o("The class's pack")}</legend>
      ${ht(r,f)}
    </fieldset>`;return a`<form class="panel stack new-class" @submit=${l}>
      ${i.draw(o("Make the class"),u,w)}
      <p class="soft">
        ${o("It stays on this server, until you delete it or {days} days after its last use.",{days:s})}
        <a href="/me?teacher">${o("Had classes before? Sign in with your key.")}</a>
      </p>
    </form>`}function p(){if(e.aborted)return;let u=()=>{n=!0,p(),N("class-name").focus()},f=document.body.dataset.profile??"",w=()=>as(()=>ls({type:"remove_profile",profile:f},"/")),d=n?m:a`<button type="button" @click=${u}>${$("plus")}${o("New class")}</button>`,h=a`<h2 class="title">${o("Your classes")}</h2>
      <div class="tiles class-tiles">${t.map(Xe)}</div>
      <div class="row">
        ${d}
        <button type="button" @click=${()=>bt(t[0].id)}>
          ${$("key")}${o("Your key")}
        </button>
        <button type="button" @click=${w}>${$("door")}${o("Sign out of this device")}</button>
      </div>`;B(a`<section class="stage classes">
        ${t.length?h:m}${n?c():m}
      </section>`)}p()}export{zi as open};
