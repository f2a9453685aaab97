import{b as et,c as Ct,e as At}from"./chunk-SFZJFUAQ.js";import{b as Wt,c as jt}from"./chunk-6NYLTAAU.js";import{a as Gt}from"./chunk-ZWH5HXUE.js";import{a as Dt,b as N}from"./chunk-OHC27DBN.js";import{a as Bt,b as It,c as Lt,d as Mt,e as Rt}from"./chunk-N4TERJ5J.js";import"./chunk-QMEKOXBW.js";import{b as K}from"./chunk-QG6QSO5Q.js";import"./chunk-TQRU6OKU.js";import{a as Ot}from"./chunk-UPNWDPJ2.js";import{b as Nt}from"./chunk-3AOMHDV6.js";import"./chunk-7TSLT4TD.js";import{b as _t}from"./chunk-T6TJN4RH.js";import"./chunk-AP6WGYF4.js";import{a as St,b as V}from"./chunk-QBMG5YRK.js";import{a as C,b as O,c as P}from"./chunk-PP35DDCD.js";import{b as A}from"./chunk-JE7EKX5J.js";import{a as G}from"./chunk-2RELKRSA.js";import"./chunk-PEFYJ72N.js";import{b as Pt}from"./chunk-P43PNO22.js";import{$ as g,$a as tt,Ba as vt,J as a,Ka as D,L as h,La as xt,Ma as H,O as x,Q as b,S as gt,T as o,Ua as Tt,V as S,X as yt,_ as Z,_a as X,a as mt,aa as v,b as dt,ba as Q,g as ht,ga as kt,h as it,i as W,j as ft,l as $t,r as bt,ra as T,s as wt,t as M,wa as j}from"./chunk-X4BKGXTU.js";function Et({rows:t,children:e}){let s=new Map;return e.map(({row:n})=>{let r=t[n].join("	");return s.set(r,(s.get(r)??0)+1),`${s.get(r)} ${r}`})}var R=({children:t},e)=>t.filter(s=>s.status===e).map(({name:s})=>s),U=({rows:t})=>t.every(e=>!e.slice(1).some(Boolean));function Ft({rows:t,columns:e,children:s}){return e.length>1?["first_last","last_first","side_by_side"]:s.filter(({status:i})=>i!=="left_out").map(({row:i})=>t[i][e[0]]).some((i="")=>new RegExp("\\p{L}\\.? \\p{L}","u").test(i)&&!i.includes(","))?["first_last","last_first"]:[]}var st=class{text="";firstNames=!0;columns=null;order=null;#t=new Map;write(e){let s=new Set(e.split(`
`));this.text.split(`
`).some(n=>n&&s.has(n))||(this.#e(null,null),this.#t.clear()),this.text=e}tapColumn(e,s){let[n,r]=[this.columns??s.columns,this.order??s.order],i=n.filter(c=>c!==e),l=i.length<n.length;r==="side_by_side"&&i.length?this.#e(l?i:[...i,e].slice(-8),r):l?this.#e(i,"first_last"):i.length!==1?this.#e([e],"first_last"):this.#e([...i,e],i[0]<e?"first_last":"last_first"),this.columns?.length===1&&(this.order="first_last")}chooseOrder(e,s){[e,s.order].includes("side_by_side")&&this.#t.clear(),this.order=e}#e(e,s){[s,this.order].includes("side_by_side")&&this.#t.clear();for(let n of this.#t.values())delete n.typed;[this.columns,this.order]=[e,s]}edit(e,s,n){let r=Et(e)[s];this.#t.set(r,{...this.#t.get(r),...n})}editsIn(e){return Et(e).map(s=>this.#t.get(s)??{})}request(e){let s=e?this.editsIn(e):[],n=u=>Object.fromEntries(s.flatMap((m,f)=>m[u]===void 0?[]:[[f,m[u]]])),{text:r,firstNames:i,columns:l,order:c}=this;return{text:r,first_names:i,columns:l,order:c,kept:n("kept"),typed:n("typed")}}};var ot=40,at=()=>o("A name is 1 to {most} characters long, with at least one that can be seen.",{most:ot});function pe({name:t,status:e},s){return e==="bad_name"?at():e==="already_there"?o("Already in the class"):e==="new"&&s&&s.trim()!==t?o("Saved as {name}",{name:t}):""}function ue(t){t.key==="Enter"&&!gt(t)&&t.preventDefault()}function qt(t,e,s){let{id:n,name:r,status:i,other_names:l}=t,c=i==="new"||i==="bad_name",u=c?o("Strike out {name}",{name:r}):i==="left_out"?o("Bring back {name}",{name:r}):o("Add another {name}",{name:r}),m=d=>s({typed:C(d).value,...i==="left_out"&&{kept:!0}}),f=d=>a`<button
      type="button"
      aria-pressed=${d===e}
      @click=${()=>s({typed:d===e?void 0:d})}
    >
      <bdi translate="no">${d}</bdi>
    </button>`,$=a`<div class="choices">${[...new Set(l)].map(f)}</div>`;return a`<div class="listed-name" data-state=${i}>
    <div class="name-card">
      <input
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        maxlength=${ot}
        aria-label=${o("Name {n}",{n:n+1})}
        aria-invalid=${i==="bad_name"}
        aria-describedby="listed-remark-${n}"
        .value=${e??r}
        @input=${m}
        @keydown=${ue}
      />
      <button type="button" aria-label=${u} title=${u} @click=${()=>s({kept:!c})}>
        ${b(c?"close":"plus")}
      </button>
    </div>
    ${c&&l.length?$:h}
    <small id="listed-remark-${n}">${pe(t,e)||h}</small>
  </div>`}function me({rows:t,children:e},s){let n=r=>{let[i]=t[r.row];return a`<li class=${r.other_names.length?"wide":""}>
      <bdi class="written" translate="no">${i===r.name?"":i}</bdi>${s(r)}
    </li>`};return a`<ul class="register-names">
    ${e.map(n)}
  </ul>`}function de(t,e,s,n){let{rows:r,heading:i,columns:l,children:c}=t,u=Math.max(...r.map(p=>p.map(Boolean).lastIndexOf(!0)+1)),m=[...Array(u).keys()],f=p=>l.includes(p)?"gold":h,$=p=>a`<th scope="col" class=${f(p)}>
      <button
        type="button"
        aria-pressed=${l.includes(p)}
        @click=${()=>s(()=>e.tapColumn(p,t))}
      >
        <bdi translate="no">${r[i??-1]?.[p]||o("Column {n}",{n:p+1})}</bdi>
      </button>
    </th>`,d=(p,w)=>{if(w===i&&!e.columns)return h;let y=c.filter(_=>_.row===w),L=y.filter(({name:_})=>_).map(n);return a`<tr class=${y.every(({status:_})=>_!=="new")?"unused":h}>
      ${m.map(_=>a`<td class=${f(_)} translate="no">${p[_]}</td>`)}
      ${l.length?a`<td class="saved">${L}</td>`:h}
    </tr>`};return a`<table class="register-grid">
    <thead>
      <tr>
        ${m.map($)}
        ${l.length?a`<th scope="col" class="saved">${o("Saved as")}</th>`:h}
      </tr>
    </thead>
    <tbody>
      ${r.map(d)}
    </tbody>
  </table>`}function he(t,e){let s={first_last:o("First name first"),last_first:o("Surname first"),side_by_side:o("Each cell a pupil")},n=Ft(t).map(r=>a`<button
        type="button"
        aria-pressed=${r===t.order}
        @click=${()=>e(i=>i.chooseOrder(r,t))}
      >
        ${s[r]}
      </button>`);return n.length?a`<div class="choices orders">${n}</div>`:h}function Yt(t,e,s){if(!t)return a`<div class="register-preview vacant">
      ${A(["otter","panda","owl"])}
      <p class="soft">${o("The names will show here. Nothing else in a register is kept.")}</p>
    </div>`;let n=e.editsIn(t),r=l=>qt(l,n[l.id].typed,c=>s(()=>e.edit(t,l.id,c))),i=U(t)?o("Tap a name to change it."):[o("Tap the heading of the column with the names. If surnames have their own, tap that next."),o("Names come from the gold column. Tap it to let it go, or tap the surnames' column too.")][t.columns.length]??o("Names come from the gold columns. Tap a heading to choose another.");return a`<div class="register-preview">
    <p class=${t.columns.length?"soft":"asking"}>${i}</p>
    <div class="register-sheet" role="group" tabindex="0" aria-label=${o("Preview")}>
      ${U(t)?me(t,r):de(t,e,s,r)}
    </div>
    ${he(t,s)}
  </div>`}function Ht(){let t=document.querySelector(".register-sheet"),e=[...t?.querySelectorAll("th.gold")??[]],[s,n]=[e[0],e.at(-1)];if(!t)return;if(!n)return void(t.scrollLeft=0);let r=t.clientWidth-(t.querySelector("th.saved")?.clientWidth??0);t.scrollLeft=Math.min(s.offsetLeft,n.offsetLeft+n.offsetWidth-r+8)}function Kt(){document.querySelector('.name-card [aria-invalid="true"], .asking + .register-sheet button')?.focus()}var fe=2e3,$e=t=>t==="too_large"?o("That is too much to read. Copy only the columns with the names."):o("The server could not read that. Copy only the columns with the names."),E=class{preview=null;problem="";#t=null;#e=0;#s;#n;#r;constructor(e,s,n){this.#s=e,this.#n=()=>n.aborted||s(),this.#r=n}read(){this.#e+=1,this.#t??=this.#o().finally(()=>this.#t=null),this.#n()}async settled(){let e=this.#e;return await this.#t,e===this.#e&&!this.#r.aborted?this.preview:null}async#o(){let e=this.preview;for(;!this.#r.aborted;){let s=JSON.stringify(this.#s(e)),{reply:n,problem:r="",failure:i}=await Bt("/register",new Blob([s]));if(i==="lost"){this.problem=o("The server is not answering. Trying again…"),this.#n(),await new Promise(l=>setTimeout(l,fe));continue}if(e=n??e,s===JSON.stringify(this.#s(e)))return this.preview=n??null,this.problem=i?$e(i):r,void this.#n()}}};function Ut(t){let{rows:e,columns:s,room_for:n}=t;return e.length&&!s.length?o("Nobody is added until you tap a column."):R(t,"bad_name").length?o("Change the names in red, or strike them out."):R(t,"new").length<=n?"":S("The class has room for {n} more pupil. Strike some out.","The class has room for {n} more pupils. Strike some out.",n)}function be(t){let[e,s]=[R(t,"new").length,R(t,"already_there")],n=t.children.filter(({row:c,status:u})=>u==="left_out"&&c!==t.heading),r=S("{n} pupil will be added.","{n} pupils will be added.",e),i=s.length&&e?o("New: {names}.",{names:R(t,"new").join(", ")}):"",l=t.in_doubt.map(c=>o("More than one child here could be {name}. Check which is marked.",{name:c}));return a`<b>${e?r:o("Nobody new to add.")}</b> ${i}
    ${l.length?a`<span class="problem">${l.join(" ")}</span>`:h}
    ${n.length?S("{n} line left out.","{n} lines left out.",n.length):h}
    <span class="already soft"
      >${s.length?o("Already there: {names}",{names:s.join(", ")}):""}</span
    >`}var F=class{draft=new st;#t="";#e=!1;#s=!1;#n=null;#r;#o;#i;#l;constructor(e,s,n){this.#r=!e,this.#l=n,this.#i=()=>n.aborted||s();let r=null,i=()=>{s(),r!==this.#o.preview&&(r=this.#o.preview,this.#s&&Ht(),this.#s=!1)};this.#o=new E(l=>({...this.draft.request(l),class:e}),i,n)}#a(e){e(this.draft),this.#t="",this.#o.read()}#c(e){this.#s=!0,this.#a(s=>s.write(e))}async#p(e){let{text:s,problem:n=""}=await It(e);if(!this.#l.aborted){if(s)return this.#c(x("pupil-list").value=s);this.#t=n,this.#i()}}async submit(e){if(this.#e)return;[this.#e,this.#t]=[!0,""],this.#i(),await this.#n;let s=this.draft.text.trim()?await this.#o.settled():void 0,n=s!==null&&!(s&&Ut(s));n&&!this.#t&&(this.#t=await e(s?R(s,"new"):[])),this.#e=!1,this.#i(),s&&!n&&Kt()}draw(e,s=h,n=h){let{draft:r}=this,i=r.text.trim()&&this.#o.preview?.rows.length?this.#o.preview:null,l=this.#t||this.#o.problem||i&&Ut(i),c=this.#r&&!i?o("You can add pupils later, too."):h,u=d=>this.#n=this.#p(d),m=Mt(u),f=d=>this.#c(C(d).value),$=P(o("Keep first names only (suggested)"),r.firstNames,d=>this.#a(()=>r.firstNames=d));return a`<div class="register" @dragover=${m} @dragleave=${m} @drop=${m}>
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
            @input=${f}
            @paste=${m}
          ></textarea>
        </label>
        ${Lt(u)}${$}
      </div>
      ${Yt(i,r,d=>this.#a(d))} ${n}
      <div class="register-foot">
        <div>
          <p role="status">${i?.columns.length?be(i):c}</p>
          <p class="problem" role="alert">${l||h}</p>
        </div>
        <button class="primary large" aria-disabled=${this.#e}>${e}</button>
      </div>
    </div>`}};function z(t){let e=new AbortController,s=new F(t.id,r,e.signal);async function n(i){if(!s.draft.text.trim())return o("Type or paste some names first.");let l=i.length?await t.change({type:"add_pupils",names:i}):null;return l?.type==="error"?l.message:(l&&!e.signal.aborted&&v(),"")}function r(){let i=l=>{l.preventDefault(),s.submit(n)};g(o("Add pupils"),a`<form @submit=${i}>${s.draw(o("Add pupils"))}</form>`)}r(),Q(()=>e.abort()),x("pupil-list").focus()}var B=t=>a`<div class="no-pupils">
    ${A(["otter","panda","owl"])}
    <p class="lead">${o("This class has no pupils yet.")}</p>
    <button type="button" class="primary large" @click=${()=>z(t)}>
      ${b("plus")}${o("Add pupils")}
    </button>
  </div>`;function q(t,e,s=T(t)){let n=o("Pack: {name}",{name:s});return a`<button type="button" class="pack-button" @click=${e}>
    ${t?St(t,2):b("sliders")}${n}
  </button>`}function lt({pupils:t,pack:e},s){return t.filter(r=>r.pack!==e&&r.pack!==s).map(r=>`${r.name} (${T(r.pack)})`).join(", ")}function zt(t,e,s,n,r,i){function l(c,u=""){let m=async()=>{let f=c&&await t.change(r(c));f?.type==="error"?l(c,f.message):i()};g(e,a`${V(c,l)}
        <div class="dialog-foot pack-foot class-pack-foot">
          <p role="alert" class="problem">${u||h}</p>
          <div class="grow">${n(c,l)}</div>
          <button type="button" class="primary" data-action="use" @click=${m}>
            ${b("check")}${o("Done")}
          </button>
        </div>`)}v(),l(s)}function Jt(t){let{view:e}=t,s=!1;zt(t,o("The class's pack"),e.pack,(n,r)=>{let i=lt(e,e.pack);if(!i)return a`<p class="soft">${o("Practice, rooms, work and worksheets begin from it.")}</p>`;let l=c=>{s=c,r(n)};return a`<p class="soft shelf" tabindex="0">${o("On another pack: {names}",{names:i})}</p>
        ${P(o("Put them on the class's too"),s,l)}`},n=>({type:"class_pack",pack:n,for_all:s}),v)}function Zt(t,{id:e,name:s,pack:n},r){let i=o("The class is on {pack}.",{pack:T(t.view.pack)});zt(t,s,n,()=>a`<p class="soft">${i}</p>`,l=>({type:"edit_pupil",pupil:e,pack:l}),r)}function Qt(t,e,s){let[n,r,i]=[e.name,"",!1],l=new AbortController,c=()=>({text:e.name,class:s.id,first_names:!1,order:null,columns:[0],kept:{0:!0},typed:{0:n}}),u=new E(c,$,l.signal);async function m(d){if(d.preventDefault(),i)return;i=!0;let p=(await u.settled())?.children[0];if(p?.status==="new"){let{name:w}=p,y=await t.change({type:"edit_pupil",pupil:e.id,move_to:s.id,name:w});if(l.signal.aborted)return;if(y.type!=="error")return v();r=y.message,$()}i=!1}function f(d){[n,r]=[C(d).value,""],u.read()}function $(){let d=u.preview?.children[0],p=d?.status==="new"?d.name:"",w=r||u.problem||(d&&!p?at():""),y=o("In {class}, this pupil will be {name}.",{class:s.name,name:p});g(o("Move to {class}",{class:s.name}),a`${Dt(e)}
        <form class="stack" @submit=${m}>
          <label>
            ${o("Name")}
            <input
              id="moved-name"
              maxlength=${ot}
              autocomplete="off"
              value=${e.name}
              @input=${f}
            />
          </label>
          <div class="moved-as">
            <p role="status"><b>${p?y:h}</b></p>
            <p class="problem" role="alert">${w||h}</p>
          </div>
          <div class="row">
            <button class="primary">${o("Move this pupil")}</button>
            <button type="button" @click=${v}>${o("Cancel")}</button>
          </div>
        </form>`)}v(),u.read(),Q(()=>l.abort()),x("moved-name").focus()}var nt=()=>({support:o("Support"),core:o("Core"),stretch:o("Stretch")}),I=t=>t?a`<p class="problem" role="alert">${t}</p>`:h;function ct(t,e,{problem:s,hasNewCard:n}={}){let r=t.view.pupils.find(k=>k.id===e);if(!r)return v();let i=async k=>{let J=await t.change({type:"edit_pupil",pupil:e,...k});ct(t,e,J.type==="error"?{problem:J.message}:{hasNewCard:k.new_card})},l=k=>{k.preventDefault(),i({name:x("pupil-name").value})},c=()=>N(o("Delete this pupil"),o("{name}, their card and all their play are deleted. This cannot be undone.",{name:r.name}),()=>t.changeOrSay({type:"delete_pupil",pupil:e}),{whose:r}),u=()=>N(o("Replace a lost card"),o("The old card stops working, and {name} is signed out everywhere. Their progress stays.",{name:r.name}),()=>i({new_card:!0}),{whose:r}),{is_owner:m}=t.view,f=a`<button type="button" @click=${c}>
    ${b("bin")}${o("Delete this pupil")}
  </button>`,$=Object.entries(nt());$.push(["suggested",o("As suggested")]);let d=O(o("Group"),$,r.is_group_chosen?r.group:"suggested",k=>i({group:k})),p=m?t.view.others:[],w=O(o("Move to"),p.map((k,J)=>[J,k.name]),-1,k=>Qt(t,r,p[k])),y=t.view.pack,L=a`<button type="button" @click=${()=>i({pack:y})}>
    ${b("undo")}${o("Back to the class's: {pack}",{pack:T(y)})}
  </button>`,_=()=>Zt(t,r,()=>ct(t,e));g(r.name,a`<form class="row ends" @submit=${l}>
        <label class="grow">${o("Name")}<input id="pupil-name" maxlength="40" value=${r.name} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${I(s)} ${t.showsGroups?d:h}
      <div class="row">${q(r.pack,_)}${r.pack===y?h:L}</div>
      <div class="more">
        <a class="button" target="_blank" href=${t.paper("parents",{pupil:e})}
          >${b("chart")}${o("Page for parents")}</a
        >
        <a
          class="button ${n?"primary":""}"
          target="_blank"
          href=${t.paper("cards",{pupil:e})}
        >
          ${b("print")}${o("Print the card")}
        </a>
        <button type="button" @click=${u}>${b("key")}${o("Replace a lost card")}</button>
        ${m?f:h}
      </div>
      <p role="status" ?hidden=${!n}>${o("The old card no longer works. Print the new one.")}</p>
      ${p.length?w:h}`)}function Vt(t){if(!t.view.pupils.length)return B(t);let e=r=>a`<small class="own-pack"
      >${b("cards")}${t.showsGroups?T(r):o("Own pack")}</small
    >`,s=({id:r,name:i,face:l,group:c,pack:u})=>a`<li>
      <button type="button" @click=${()=>ct(t,r)}>
        ${G(l)}${Gt(i)}
        ${t.showsGroups?a`<small>${nt()[c]}</small>`:h}
        ${u===t.view.pack?h:e(u)}
      </button>
    </li>`,n=r=>{t.showsGroups=r,t.draw()};return a`<div class="row">
      <a class="button primary" target="_blank" href=${t.paper("cards")}
        >${b("print")}${o("Sign-in cards")}</a
      >
      <button type="button" @click=${()=>z(t)}>${b("plus")}${o("Add pupils")}</button>
      ${P(o("Show groups (not on a projector)"),t.showsGroups,n)}
    </div>
    <ul class="pupils">
      ${t.view.pupils.map(s)}
    </ul>`}var we=[5,10,20,30],pt=t=>K(t).filter(e=>e!=="first-steps")[0],ge=t=>({kind:"lesson",lesson:pt(t),setup:it(t),lists:[],chosen:null,count:10,byGroup:!0,inWriting:!1,hands:"",title:"",due:"",problem:"",isSending:!1});function ye(t,{hands:e="",setup:s,lesson:n,trick:r,inWriting:i=!1,pupils:l,title:c=""}){let u=n??r,m=(s&&W(s))??t,$=[m,"full",...Object.keys(mt)].find(w=>!u||K(w).includes(u))??m,d=s&&$===m?s:it($),p=!!(r||s||i);return{...ge($),kind:e?"list":p&&!n?"hands":"lesson",lesson:u??pt($),setup:r?{...d,dealing:{...d.dealing,trick:r}}:d,byGroup:d.dealing.level==="auto",chosen:l?new Set(l):null,hands:e,inWriting:i,title:c}}var Xt=({kind:t,setup:e})=>t!=="lesson"&&!ft(e);function te({kind:t,lesson:e,count:s,setup:n,hands:r,lists:i}){if(t==="lesson")return o("Lesson: {name}",{name:j(e)});let l=S("{n} hand","{n} hands",t==="list"?r.split("_").length:s);if(t==="list")return i.find(m=>m.hands===r)?.name??l;let{trick:c,pack:u}=n.dealing;return[l,u&&T(u),c&&j(c)].filter(Boolean).join(" · ")}function ke({kind:t,lesson:e,count:s,setup:n,byGroup:r,hands:i,lists:l},c){let u=p=>{let w=W(p)??"full";c({setup:p,byGroup:r&&p.dealing.level==="auto",lesson:K(w).includes(e)?e:pt(w)})},m={levels:t==="hands",tricks:t==="hands"},f=q(W(n),()=>Tt(n,"work-setup",u,m),vt(n));if(t==="lesson"){let p=O(o("Lesson"),K(W(n)).map(w=>[w,j(w)]),e,w=>c({lesson:w}));return a`${p}
      <div class="row">${f}</div>`}let $=i?S("{n} hand","{n} hands",i.split("_").length):o("Your own hands");if(t==="list")return a`${l.length?O(o("Your lists"),l.map(p=>[p.hands,p.name]),i,p=>c({hands:p})):h}
      <div class="row">
        <button
          type="button"
          @click=${()=>Rt(i,n,p=>c({hands:p}))}
        >
          ${b("list")}${$}
        </button>
        ${f}
      </div>`;let d=p=>c({byGroup:p,setup:{...n,dealing:{...n.dealing,level:"auto"}}});return a`${O(o("Hands"),we.map(p=>[p,p]),s,p=>c({count:p}))}
    <div class="row">${f}${P(o("Each group at its own level"),r,d)}</div>`}function ve({view:t},{chosen:e,kind:s,setup:n},r){let{pupils:i}=t;if(!i.length)return a`<p>${o("This class has no pupils yet. They get this work when you add them.")}</p>`;let l=P(o("For the whole class"),!e,p=>r({chosen:p?null:new Set})),c=s==="lesson"?"":lt(t,W(n)),u=o("Pupils who are on another pack get this work too.");if(!e)return[l,c?a`<p class="soft">${u}</p>`:h];let m=p=>{e.delete(p)||e.add(p),r({})},f=Object.entries(nt()),$=p=>r({chosen:new Set(i.filter(w=>w.group===p).map(({id:w})=>w))}),d=i.map(({id:p,name:w})=>a`<button type="button" aria-pressed=${e.has(p)} @click=${()=>m(p)}>
        <bdi translate="no">${w}</bdi>
      </button>`);return a`${l}${O(o("Choose a group, or tap names"),f,null,$)}
    <div class="choices shelf">${d}</div>`}async function ee(t,e={}){let s=ye(t.view.pack,e),n=await M({type:"lists"},t.signal),r=c=>l(Object.assign(s,{problem:""},c));async function i(c){c.preventDefault();let{kind:u,lesson:m,hands:f,count:$,setup:d,byGroup:p,chosen:w,title:y,due:L}=s;if(u==="list"&&!f)return r({problem:o("Choose a list first.")});if(w?.size===0)return r({problem:o("Choose at least one pupil.")});if(s.isSending)return;s.isSending=!0;let _={lesson:u==="lesson"?m:null,hands:u==="list"?f:"",count:$,setup:d,by_group:u==="hands"&&p,in_writing:s.inWriting&&Xt(s)},k=await t.change({type:"assign",title:y.trim()||te(s),task:_,due:L||null,pupils:w&&[...w]});if(k.type==="error")return r({problem:k.message,isSending:!1});v(),t.show("work")}function l(c){let u=[["lesson",o("A lesson")],["hands",o("Some hands")],["list",o("Your own hands")]],m=d=>p=>s[d]=C(p).value,f=P(o("Pupils write the whole answer"),c.inWriting,d=>r({inWriting:d})),$=o("Pupils can do this at home only if they can reach this server from home. A laptop in the classroom cannot be reached.");g(o("Set work"),a`<form class="stack" @submit=${i}>
        ${O(o("What"),u,c.kind,d=>r({kind:d}))} ${ke(c,r)}
        ${Xt(c)?f:h} ${ve(t,c,r)}
        <div class="row ends">
          <label class="grow">
            ${o("Title")}<input
              maxlength="60"
              .value=${c.title}
              placeholder=${te(c)}
              @input=${m("title")}
            />
          </label>
          <label>
            ${o("Due, if you like")}<input
              type="date"
              min=${t.view.today}
              max="2199-12-31"
              .value=${c.due}
              @input=${m("due")}
            />
          </label>
        </div>
        <p class="soft">${$}</p>
        ${I(c.problem)}
        <button class="primary large">${o("Set this work")}</button>
      </form>`)}r({lists:n.type==="lists"?n.lists:[]})}function _e(t,{shares:e},s){let n=new Map(e.map(l=>[l.pupil,l])),r=[["stuck",o("Stuck")],["not_begun",o("Not begun")],["working",o("Working")],["finished",o("Finished")]],i=({status:l,done:c,solved:u,is_late:m})=>[l==="finished"?o("{n} solved",{n:u}):c?`${c}/${s}`:"",m?o("Late"):""].filter(Boolean).join(" · ");return r.map(([l,c])=>{let u=t.view.pupils.flatMap(({id:m,name:f,face:$})=>{let d=n.get(m);return d?.status===l?[a`<li>${G($)}<bdi translate="no">${f}</bdi><small>${i(d)}</small></li>`]:[]});return a`<section data-status-of=${l}>
      <h3>${c} · ${u.length}</h3>
      <ul>
        ${u}
      </ul>
    </section>`})}function xe({hands:t,mistakes:e,rules:s},n){if(!t.length)return h;let r={rules:s,dealing:{...dt.dealing,pack:n.setup.dealing.pack}},i=[...t,...e].some(({target:m})=>m!==s.target),l=({cards:m,target:f})=>i?`${m}=${f}`:`${m}`,c=({cards:m,target:f,mistake:$,pupils:d})=>a`<li>
      ${_t(m)}${i?a`<span>${o("Make {target}",{target:f})}</span>`:h}<b
        class="grow"
        translate="no"
        >${yt($??"")}</b
      >${S("{n} pupil","{n} pupils",d)}
    </li>`,u=(m,f)=>{let $=[...new Set(f.map(l))].join("_");return a`<section class="stack">
      <h3>${m}</h3>
      <ul class="rows">
        ${f.map(c)}
      </ul>
      <a class="button" href=${ht("/projector",r,{hands:$})}>
        ${b("screen")}${o("Put these on the projector")}
      </a>
    </section>`};return a`<div class="columns">
    ${u(o("The hardest hands"),t)}${e.length?u(o("Wrong answers"),e):h}
  </div>`}function Se(t,{id:e,title:s,set_on:n,due:r,task:i,total:l,finished:c,pupils:u}){let m=t.assignment===e,f=m&&t.reply?.report?.id===e?t.reply.report:null,$=()=>{t.assignment=m?null:e,t.draw(),t.refresh()},d=()=>N(o("Delete this work"),o("Pupils no longer see it. The hands that they played stay in their record."),()=>t.changeOrSay({type:"delete_assignment",assignment:e})),p=[Z(n),...Pt({due:r,is_late:!1})];i?.in_writing&&p.push(o("Written answers"));let w=a`<span class="grow"
    ><b><bdi>${s}</bdi></b
    ><small>${i?p.join(" · "):o("This work cannot be read, so pupils cannot do it.")}</small></span
  >`,y=a`<button type="button" @click=${d}>${b("bin")}${o("Delete this work")}</button>`;if(!i)return a`<li>${w}${y}</li>`;let L=u?o("{n} of {total} finished",{n:c,total:u}):o("No pupils yet"),_=f&&a`<div class="stack report">
      <div class="who-is-where">${_e(t,f,l)}</div>
      ${xe(f,i)}
      <div class="row">${y}</div>
    </div>`;return a`<li>
    ${w}
    <button type="button" aria-expanded=${m} @click=${$}>
      ${L}${b(m?"close":"list")}
    </button>
    ${_??h}
  </li>`}function se(t){let{assignments:e,pupils:s}=t.view;return!e.length&&!s.length?B(t):e.length?a`<ul class="rows">
    ${e.map(n=>Se(t,n))}
  </ul>`:a`<p class="soft">${o("No work has been set yet.")}</p>`}var Te=3;async function ut(t){let e=await t.change({type:"replace_cards"});if(v(),e.type==="error")return g(o("Replace all the cards"),I(e.message));let s=t.view.pupils.slice(0,Te).map(({face:n})=>n);g(o("New cards"),a`<div class="stage new-cards">
      ${A(s,"key")}
      <p role="status">${o("The old cards no longer work. Print the new ones.")}</p>
      <a class="button primary large go" target="_blank" href=${t.paper("cards")}>
        ${b("print")}${o("Print the cards")}
      </a>
    </div>`)}function oe(t){let e=o("Every pupil of {name} is signed out, and needs a new card. Their progress stays.",{name:t.view.name});N(o("Replace all the cards"),e,()=>ut(t))}async function Pe(t){let e=await t.change({type:"invite_colleague"});if(e.type==="error")return Y(t,e.message);let s=o("The first person to accept this link can see and run this class. It lasts a week. Keep it from pupils.");Ot(o("Share with a colleague"),`/classes?invitation=${e.invitation}`,s)}function Ne({id:t,view:e}){let s=o("{name} is deleted, with its pupils, all their play, its work and its games. This cannot be undone.",{name:e.name});N(o("Delete the class"),s,async()=>{let n=await M({type:"delete_class",class:t});if(n.type==="error")return g(e.name,I(n.message));n.type==="classes"&&!n.classes.length&&delete document.body.dataset.teacher,X("/classes","replace")})}function Oe(t,e){let s=o("{name} will no longer see this class, but could still sign in with a pupil's card. New cards stop that. You will need to print them.",{name:e.name}),n=r=>async()=>{let i=await t.change({type:"remove_colleague",teacher:e.id});i.type==="error"?Y(t,i.message):r(t)};N(o("Take access back"),s,n(Y),{whose:e,further:{label:o("Take it back and replace all the cards"),run:n(ut)}})}function Y(t,e){let{name:s,pack:n,colleagues:r,pupils:i,is_owner:l}=t.view,c=async $=>{$.preventDefault();let d=await t.change({type:"rename_class",name:x("class-name").value});Y(t,d.type==="error"?d.message:void 0)},u=$=>{let d=()=>Oe(t,$);return a`<li>
      ${G($.face)}<bdi class="grow" translate="no">${$.name}</bdi>
      ${l?a`<button type="button" @click=${d}>${o("Take access back")}</button>`:h}
    </li>`},m=a`<button type="button" @click=${()=>Pe(t)}>
      ${b("link")}${o("Share with a colleague")}
    </button>
    <button type="button" ?hidden=${!i.length} @click=${()=>oe(t)}>
      ${b("key")}${o("Replace all the cards")}
    </button>
    <button type="button" @click=${()=>Ne(t)}>
      ${b("bin")}${o("Delete the class")}
    </button>`,f=a`<h3>${o("Its other teachers")}</h3>
    <ul class="rows">
      ${r.map(u)}
    </ul>`;g(s,a`<form class="row ends" @submit=${c}>
        <label class="grow">${o("Its name")}<input id="class-name" maxlength="40" value=${s} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${I(e)}
      <div class="more">
        <a class="button" href="/worksheet?pack=${n}">${b("print")}${o("Worksheets")}</a>
        <a class="button" href="/projector?pack=${n}">${b("screen")}${o("Projector")}</a>
        <a class="button" ?hidden=${!i.length} target="_blank" href=${t.paper("parents")}
          >${b("print")}${o("Pages for parents")}</a
        >
        <a class="button" ?hidden=${!i.length} download href="/classes/${t.id}.xlsx"
          >${b("download")}${o("Download spreadsheet")}</a
        >
        ${l?m:h}
      </div>
      ${r.length?f:h}`)}function ne(t,e,s,n=0){let r=n?a`<br /><small>${o("{n} shared",{n})}</small>`:h;return a`<td><b>${t}</b><small>/${e}</small>${r}<i .style=${`--share: ${s}`}></i></td>`}var re=t=>a`<td><span aria-hidden="true">–</span><span class="unseen">${t}</span></td>`;function ie(t,e,s,n){if(!t.view.pupils.length)return B(t);let r=i=>a`<tr>
      <th scope="row">
        <a target="_blank" href=${t.paper("parents",{pupil:i.id})}
          ><bdi translate="no">${i.name}</bdi></a
        >
      </th>
      ${s(i)}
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
          ${t.view.pupils.map(r)}
        </tbody>
      </table>
    </div>
    <div class="row">
      <a class="button" target="_blank" href=${t.paper("parents")}
        >${b("print")}${o("Pages for parents")}</a
      >
      <a class="button" download href="/classes/${t.id}.xlsx"
        >${b("download")}${o("Download spreadsheet")}</a
      >
    </div>`}function ae(t){let{weeks:e,pupils:s}=t.view,n=Math.max(1,...s.flatMap(i=>i.weeks.map(l=>l?.[0]??0))),r=o("No play");return ie(t,e.map(Z).reverse(),i=>i.weeks.map((l,c)=>l?ne(...l,l[0]/n,i.shared[c]):re(r)).reverse(),o("Hands solved, of those tried, in the week from each Monday. A dash is a week with no play."))}function le(t){let e=o("Not tried yet");return ie(t,$t.map(j),({tricks:s})=>s.map(({unaided:n,tried:r})=>r?ne(n,r,n/10):re(e)),o("Solved on their own, of the last ten tries at each trick. A dash is a trick not yet tried."))}var De=15e3,rt=class{reply=null;assignment=null;showsGroups=!1;#t;#e=[];#s;constructor(e,s){let n=new URLSearchParams(location.search);this.id=e,this.signal=s,this.#t=n.get("tab")??"pupils",this.network=new Nt(()=>this.draw()),this.#s=wt(kt(s),this.#n.bind(this)),this.refresh(),this.network.ask("GET");let r=setInterval(()=>document.hidden||this.#e.length||this.refresh(),De);s.addEventListener("abort",()=>clearInterval(r)),n.has("first")&&et(e),n.has("add")&&z(this);let i=n.get("played");i&&Wt(i,{changed:()=>this.refresh()})}get view(){return this.reply?.class}refresh(){this.#s({type:"class",class:this.id,assignment:this.assignment})}change(e){return this.#s({...e,class:this.id}),new Promise(s=>this.#e.push(s))}async changeOrSay(e){let s=await this.change(e);s.type==="error"&&g(this.view.name,a`<p class="problem">${s.message}</p>`)}#n(e,s){let n=bt(s)?this.#e.shift():void 0;e.type==="class"&&(this.reply=e),e.type==="error"&&!n?D(H(e.message)):this.draw(),n?.(e)}paper(e,s={}){let{url:n}=this.network;return`/classes/${this.id}/${e}?${new URLSearchParams({...s,...n&&{url:n}})}`}#r(){let{games:e,pupils:s}=this.view;if(!e.length&&!s.length)return B(this);let n=i=>this.changeOrSay({type:"delete_game",game:i}),r=()=>this.refresh();return e.length?jt(e,{remove:n,refresh:r}):a`<p class="soft">${o("No games yet.")}</p>`}draw(){if(!this.reply||this.signal.aborted)return;let e={pupils:[o("Pupils"),()=>Vt(this)],work:[o("Work"),()=>se(this)],weeks:[o("Weeks"),()=>ae(this)],tricks:[o("Tricks"),()=>le(this)],games:[o("Games"),()=>this.#r()]},s=Object.hasOwn(e,this.#t)?this.#t:"pupils",n=Object.entries(e).map(([l,[c]])=>a`<button type="button" aria-pressed=${l===s} @click=${()=>this.show(l)}>
          ${c}
        </button>`);tt(`/classes?id=${this.id}${s==="pupils"?"":`&tab=${s}`}`);let r=this.view.pupils.length>0,i=this.network.known&&!this.network.url&&s==="pupils"&&r;D(a`<div class="stack class-page">
        <div class="row">
          <a class="button round" href="/classes" aria-label=${o("Your classes")}>${b("previous")}</a>
          <h2 class="grow title"><bdi translate="no">${this.view.name}</bdi></h2>
          ${q(this.view.pack,()=>Jt(this))}
          <div class="row">
            <a class="button ${r?"primary":""}" href="/class?class=${this.id}"
              >${b("people")}${o("Live room")}</a
            >
            <button type="button" @click=${()=>ee(this)}>
              ${b("pencil")}${o("Set work")}
            </button>
            <button type="button" @click=${()=>Y(this)}>${b("more")}${o("More")}</button>
          </div>
        </div>
        <section class="panel stack">
          <div class="choices tabs">${n}</div>
          ${e[s][1]()}
        </section>
        ${i?a`<section class="panel stack closed">${this.network.offer()}</section>`:h}
      </div>`)}show(e){this.#t=e,this.draw()}};async function un(t){let e=new URLSearchParams(location.search),[s,n]=[e.get("id"),e.get("invitation")];if(D(xt()),s)return void new rt(s,t);if(n)return Ce(n,t);let r=await M({type:"classes"},t);r.type==="classes"?Be(r,t):r.type==="error"&&D(H(r.message))}async function ce(t,e){let s=await M(t,e);if(s.type!=="class")return s.type==="error"?s.message:"";let n=!("teacher"in document.body.dataset);return document.body.dataset.teacher="",X(`/classes?id=${s.class.id}${n?"&first=1":""}`),""}function Ce(t,e){tt("/classes");let s=async()=>{let r=await ce({type:"accept_invitation",invitation:t},e);r&&D(H(r))},n=o("A colleague is sharing a class with you. It will belong to the player {name} on this device.",{name:document.body.dataset.name??""});D(a`<section class="panel stack hero narrow">
      <p>${n}</p>
      <button type="button" class="primary large" @click=${s}>${o("Open the class")}</button>
    </section>`)}function Ae({id:t,name:e,pack:s,pupils:n,faces:r,days_left:i}){let l=i===null?"":S("Deleted in {n} day unless it is used","Deleted in {n} days unless it is used",i);return a`<a class="tile" href="/classes?id=${t}">
    ${A(r)}
    <span class="words">
      <b><bdi translate="no">${e}</bdi></b
      ><span>${S("{n} pupil","{n} pupils",n)} · ${T(s)}</span>
      <strong>${l}</strong>
    </span>
  </a>`}function Be({classes:t,kept_days:e},s){let n=!t.length,r="full",i=new F(null,u,s);function l(m){m.preventDefault();let f=Intl.DateTimeFormat().resolvedOptions().timeZone;i.submit($=>ce({type:"new_class",name:x("class-name").value,time_zone:f,names:$,pack:r},s))}function c(){let m=a`<h2>${o("New class")}</h2>
      <label
        >${o("Its name")}<input id="class-name" required maxlength="40" placeholder="5A" autocomplete="off"
      /></label>`,f=d=>{r=d,u()},$=a`<fieldset class="class-packs">
      <legend>${o("The class's pack")}</legend>
      ${V(r,f)}
    </fieldset>`;return a`<form class="panel stack new-class" @submit=${l}>
      ${i.draw(o("Make the class"),m,$)}
      <p class="soft">
        ${o("It stays on this server, until you delete it or {days} days after its last use.",{days:e})}
        <a href="/me?teacher">${o("Had classes before? Sign in with your key.")}</a>
      </p>
    </form>`}function u(){if(s.aborted)return;let m=()=>{n=!0,u(),x("class-name").focus()},f=document.body.dataset.profile??"",$=()=>Ct(()=>At({type:"remove_profile",profile:f},"/")),d=n?h:a`<button type="button" @click=${m}>${b("plus")}${o("New class")}</button>`,p=a`<h2 class="title">${o("Your classes")}</h2>
      <div class="tiles class-tiles">${t.map(Ae)}</div>
      <div class="row">
        ${d}
        <button type="button" @click=${()=>et(t[0].id)}>
          ${b("key")}${o("Your key")}
        </button>
        <button type="button" @click=${$}>${b("door")}${o("Sign out of this device")}</button>
      </div>`;D(a`<section class="stage classes">
        ${t.length?p:h}${n?c():h}
      </section>`)}u()}export{un as open};
