import{b as et,c as Ot,e as Dt}from"./chunk-FI34YBNQ.js";import{b as Mt,c as Rt}from"./chunk-7JH2AKMU.js";import{a as Wt}from"./chunk-REURE7OA.js";import{a as Nt,b as N}from"./chunk-WNGXJN27.js";import{a as Ct,b as At,c as It,d as Bt,e as Lt}from"./chunk-T6G623UQ.js";import"./chunk-QMEKOXBW.js";import{b as tt}from"./chunk-ZTMVXNOL.js";import"./chunk-JTH6L5ZC.js";import{a as Pt}from"./chunk-YXKL4FLK.js";import{b as Tt}from"./chunk-SCLMXG67.js";import"./chunk-HMDFFQRI.js";import{b as kt}from"./chunk-BITQTI2S.js";import"./chunk-2B327ZNY.js";import{a as _t,b as Q}from"./chunk-FOMMVFIC.js";import{a as C,b as O,c as P}from"./chunk-2S2YUMKZ.js";import{b as A}from"./chunk-22WVT4HV.js";import{a as j}from"./chunk-RLG3D63N.js";import"./chunk-PE5XCKLW.js";import{b as St}from"./chunk-X4B6POTC.js";import{$ as g,$a as X,Ba as yt,J as l,Ka as D,L as d,La as vt,Ma as H,O as _,Q as $,S as bt,T as s,Ua as xt,V as S,X as wt,_ as J,_a as V,aa as v,b as pt,ba as Z,g as ut,ga as gt,h as mt,i as Y,j as dt,l as ht,r as ft,ra as T,s as $t,t as M,wa as W}from"./chunk-MOXG2WX5.js";function jt({rows:t,children:e}){let o=new Map;return e.map(({row:n})=>{let r=t[n].join("	");return o.set(r,(o.get(r)??0)+1),`${o.get(r)} ${r}`})}var R=({children:t},e)=>t.filter(o=>o.status===e).map(({name:o})=>o),K=({rows:t})=>t.every(e=>!e.slice(1).some(Boolean));function Et({rows:t,columns:e,children:o}){return e.length>1?["first_last","last_first","side_by_side"]:o.filter(({status:i})=>i!=="left_out").map(({row:i})=>t[i][e[0]]).some((i="")=>new RegExp("\\p{L}\\.? \\p{L}","u").test(i)&&!i.includes(","))?["first_last","last_first"]:[]}var st=class{text="";firstNames=!0;columns=null;order=null;#t=new Map;write(e){let o=new Set(e.split(`
`));this.text.split(`
`).some(n=>n&&o.has(n))||(this.#e(null,null),this.#t.clear()),this.text=e}tapColumn(e,o){let[n,r]=[this.columns??o.columns,this.order??o.order],i=n.filter(c=>c!==e),a=i.length<n.length;r==="side_by_side"&&i.length?this.#e(a?i:[...i,e].slice(-8),r):a?this.#e(i,"first_last"):i.length!==1?this.#e([e],"first_last"):this.#e([...i,e],i[0]<e?"first_last":"last_first"),this.columns?.length===1&&(this.order="first_last")}chooseOrder(e,o){[e,o.order].includes("side_by_side")&&this.#t.clear(),this.order=e}#e(e,o){[o,this.order].includes("side_by_side")&&this.#t.clear();for(let n of this.#t.values())delete n.typed;[this.columns,this.order]=[e,o]}edit(e,o,n){let r=jt(e)[o];this.#t.set(r,{...this.#t.get(r),...n})}editsIn(e){return jt(e).map(o=>this.#t.get(o)??{})}request(e){let o=e?this.editsIn(e):[],n=m=>Object.fromEntries(o.flatMap((u,f)=>u[m]===void 0?[]:[[f,u[m]]])),{text:r,firstNames:i,columns:a,order:c}=this;return{text:r,first_names:i,columns:a,order:c,kept:n("kept"),typed:n("typed")}}};var ot=40,it=()=>s("A name is 1 to {most} characters long, with at least one that can be seen.",{most:ot});function ce({name:t,status:e},o){return e==="bad_name"?it():e==="already_there"?s("Already in the class"):e==="new"&&o&&o.trim()!==t?s("Saved as {name}",{name:t}):""}function pe(t){t.key==="Enter"&&!bt(t)&&t.preventDefault()}function Gt(t,e,o){let{id:n,name:r,status:i,other_names:a}=t,c=i==="new"||i==="bad_name",m=c?s("Strike out {name}",{name:r}):i==="left_out"?s("Bring back {name}",{name:r}):s("Add another {name}",{name:r}),u=h=>o({typed:C(h).value,...i==="left_out"&&{kept:!0}}),f=h=>l`<button
      type="button"
      aria-pressed=${h===e}
      @click=${()=>o({typed:h===e?void 0:h})}
    >
      <bdi translate="no">${h}</bdi>
    </button>`,b=l`<div class="choices">${[...new Set(a)].map(f)}</div>`;return l`<div class="listed-name" data-state=${i}>
    <div class="name-card">
      <input
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        maxlength=${ot}
        aria-label=${s("Name {n}",{n:n+1})}
        aria-invalid=${i==="bad_name"}
        aria-describedby="listed-remark-${n}"
        .value=${e??r}
        @input=${u}
        @keydown=${pe}
      />
      <button type="button" aria-label=${m} title=${m} @click=${()=>o({kept:!c})}>
        ${$(c?"close":"plus")}
      </button>
    </div>
    ${c&&a.length?b:d}
    <small id="listed-remark-${n}">${ce(t,e)||d}</small>
  </div>`}function ue({rows:t,children:e},o){let n=r=>{let[i]=t[r.row];return l`<li class=${r.other_names.length?"wide":""}>
      <bdi class="written" translate="no">${i===r.name?"":i}</bdi>${o(r)}
    </li>`};return l`<ul class="register-names">
    ${e.map(n)}
  </ul>`}function me(t,e,o,n){let{rows:r,heading:i,columns:a,children:c}=t,m=Math.max(...r.map(p=>p.map(Boolean).lastIndexOf(!0)+1)),u=[...Array(m).keys()],f=p=>a.includes(p)?"gold":d,b=p=>l`<th scope="col" class=${f(p)}>
      <button
        type="button"
        aria-pressed=${a.includes(p)}
        @click=${()=>o(()=>e.tapColumn(p,t))}
      >
        <bdi translate="no">${r[i??-1]?.[p]||s("Column {n}",{n:p+1})}</bdi>
      </button>
    </th>`,h=(p,w)=>{if(w===i&&!e.columns)return d;let y=c.filter(k=>k.row===w),L=y.filter(({name:k})=>k).map(n);return l`<tr class=${y.every(({status:k})=>k!=="new")?"unused":d}>
      ${u.map(k=>l`<td class=${f(k)} translate="no">${p[k]}</td>`)}
      ${a.length?l`<td class="saved">${L}</td>`:d}
    </tr>`};return l`<table class="register-grid">
    <thead>
      <tr>
        ${u.map(b)}
        ${a.length?l`<th scope="col" class="saved">${s("Saved as")}</th>`:d}
      </tr>
    </thead>
    <tbody>
      ${r.map(h)}
    </tbody>
  </table>`}function de(t,e){let o={first_last:s("First name first"),last_first:s("Surname first"),side_by_side:s("Each cell a pupil")},n=Et(t).map(r=>l`<button
        type="button"
        aria-pressed=${r===t.order}
        @click=${()=>e(i=>i.chooseOrder(r,t))}
      >
        ${o[r]}
      </button>`);return n.length?l`<div class="choices orders">${n}</div>`:d}function Ft(t,e,o){if(!t)return l`<div class="register-preview vacant">
      ${A(["otter","panda","owl"])}
      <p class="soft">${s("The names will show here. Nothing else in a register is kept.")}</p>
    </div>`;let n=e.editsIn(t),r=a=>Gt(a,n[a.id].typed,c=>o(()=>e.edit(t,a.id,c))),i=K(t)?s("Tap a name to change it."):[s("Tap the heading of the column with the names. If surnames have their own, tap that next."),s("Names come from the gold column. Tap it to let it go, or tap the surnames' column too.")][t.columns.length]??s("Names come from the gold columns. Tap a heading to choose another.");return l`<div class="register-preview">
    <p class=${t.columns.length?"soft":"asking"}>${i}</p>
    <div class="register-sheet" role="group" tabindex="0" aria-label=${s("Preview")}>
      ${K(t)?ue(t,r):me(t,e,o,r)}
    </div>
    ${de(t,o)}
  </div>`}function qt(){let t=document.querySelector(".register-sheet"),e=[...t?.querySelectorAll("th.gold")??[]],[o,n]=[e[0],e.at(-1)];if(!t)return;if(!n)return void(t.scrollLeft=0);let r=t.clientWidth-(t.querySelector("th.saved")?.clientWidth??0);t.scrollLeft=Math.min(o.offsetLeft,n.offsetLeft+n.offsetWidth-r+8)}function Yt(){document.querySelector('.name-card [aria-invalid="true"], .asking + .register-sheet button')?.focus()}var he=2e3,fe=t=>t==="too_large"?s("That is too much to read. Copy only the columns with the names."):s("The server could not read that. Copy only the columns with the names."),E=class{preview=null;problem="";#t=null;#e=0;#s;#n;#r;constructor(e,o,n){this.#s=e,this.#n=()=>n.aborted||o(),this.#r=n}read(){this.#e+=1,this.#t??=this.#o().finally(()=>this.#t=null),this.#n()}async settled(){let e=this.#e;return await this.#t,e===this.#e&&!this.#r.aborted?this.preview:null}async#o(){let e=this.preview;for(;!this.#r.aborted;){let o=JSON.stringify(this.#s(e)),{reply:n,problem:r="",failure:i}=await Ct("/register",new Blob([o]));if(i==="lost"){this.problem=s("The server is not answering. Trying again…"),this.#n(),await new Promise(a=>setTimeout(a,he));continue}if(e=n??e,o===JSON.stringify(this.#s(e)))return this.preview=n??null,this.problem=i?fe(i):r,void this.#n()}}};function Ht(t){let{rows:e,columns:o,room_for:n}=t;return e.length&&!o.length?s("Nobody is added until you tap a column."):R(t,"bad_name").length?s("Change the names in red, or strike them out."):R(t,"new").length<=n?"":S("The class has room for {n} more pupil. Strike some out.","The class has room for {n} more pupils. Strike some out.",n)}function $e(t){let[e,o]=[R(t,"new").length,R(t,"already_there")],n=t.children.filter(({row:c,status:m})=>m==="left_out"&&c!==t.heading),r=S("{n} pupil will be added.","{n} pupils will be added.",e),i=o.length&&e?s("New: {names}.",{names:R(t,"new").join(", ")}):"",a=t.in_doubt.map(c=>s("More than one child here could be {name}. Check which is marked.",{name:c}));return l`<b>${e?r:s("Nobody new to add.")}</b> ${i}
    ${a.length?l`<span class="problem">${a.join(" ")}</span>`:d}
    ${n.length?S("{n} line left out.","{n} lines left out.",n.length):d}
    <span class="already soft"
      >${o.length?s("Already there: {names}",{names:o.join(", ")}):""}</span
    >`}var G=class{draft=new st;#t="";#e=!1;#s=!1;#n=null;#r;#o;#i;#l;constructor(e,o,n){this.#r=!e,this.#l=n,this.#i=()=>n.aborted||o();let r=null,i=()=>{o(),r!==this.#o.preview&&(r=this.#o.preview,this.#s&&qt(),this.#s=!1)};this.#o=new E(a=>({...this.draft.request(a),class:e}),i,n)}#a(e){e(this.draft),this.#t="",this.#o.read()}#c(e){this.#s=!0,this.#a(o=>o.write(e))}async#p(e){let{text:o,problem:n=""}=await At(e);if(!this.#l.aborted){if(o)return this.#c(_("pupil-list").value=o);this.#t=n,this.#i()}}async submit(e){if(this.#e)return;[this.#e,this.#t]=[!0,""],this.#i(),await this.#n;let o=this.draft.text.trim()?await this.#o.settled():void 0,n=o!==null&&!(o&&Ht(o));n&&!this.#t&&(this.#t=await e(o?R(o,"new"):[])),this.#e=!1,this.#i(),o&&!n&&Yt()}draw(e,o=d,n=d){let{draft:r}=this,i=r.text.trim()&&this.#o.preview?.rows.length?this.#o.preview:null,a=this.#t||this.#o.problem||i&&Ht(i),c=this.#r&&!i?s("You can add pupils later, too."):d,m=h=>this.#n=this.#p(h),u=Bt(m),f=h=>this.#c(C(h).value),b=P(s("Keep first names only (suggested)"),r.firstNames,h=>this.#a(()=>r.firstNames=h));return l`<div class="register" @dragover=${u} @dragleave=${u} @drop=${u}>
      <div class="register-text">
        ${o}
        <label>
          ${s("Paste the register, or type one name a line")}
          <textarea
            id="pupil-list"
            rows="4"
            placeholder=" "
            wrap=${i&&!K(i)?"off":"soft"}
            spellcheck="false"
            @input=${f}
            @paste=${u}
          ></textarea>
        </label>
        ${It(m)}${b}
      </div>
      ${Ft(i,r,h=>this.#a(h))} ${n}
      <div class="register-foot">
        <div>
          <p role="status">${i?.columns.length?$e(i):c}</p>
          <p class="problem" role="alert">${a||d}</p>
        </div>
        <button class="primary large" aria-disabled=${this.#e}>${e}</button>
      </div>
    </div>`}};function U(t){let e=new AbortController,o=new G(t.id,r,e.signal);async function n(i){if(!o.draft.text.trim())return s("Type or paste some names first.");let a=i.length?await t.change({type:"add_pupils",names:i}):null;return a?.type==="error"?a.message:(a&&!e.signal.aborted&&v(),"")}function r(){let i=a=>{a.preventDefault(),o.submit(n)};g(s("Add pupils"),l`<form @submit=${i}>${o.draw(s("Add pupils"))}</form>`)}r(),Z(()=>e.abort()),_("pupil-list").focus()}var I=t=>l`<div class="no-pupils">
    ${A(["otter","panda","owl"])}
    <p class="lead">${s("This class has no pupils yet.")}</p>
    <button type="button" class="primary large" @click=${()=>U(t)}>
      ${$("plus")}${s("Add pupils")}
    </button>
  </div>`;function F(t,e,o=T(t)){let n=s("Pack: {name}",{name:o});return l`<button type="button" class="pack-button" @click=${e}>
    ${t?_t(t,2):$("sliders")}${n}
  </button>`}function at({pupils:t,pack:e},o){return t.filter(r=>r.pack!==e&&r.pack!==o).map(r=>`${r.name} (${T(r.pack)})`).join(", ")}function Kt(t,e,o,n,r,i){function a(c,m=""){let u=async()=>{let f=c&&await t.change(r(c));f?.type==="error"?a(c,f.message):i()};g(e,l`${Q(c,a)}
        <div class="dialog-foot pack-foot class-pack-foot">
          <p role="alert" class="problem">${m||d}</p>
          <div class="grow">${n(c,a)}</div>
          <button type="button" class="primary" data-action="use" @click=${u}>
            ${$("check")}${s("Done")}
          </button>
        </div>`)}v(),a(o)}function Ut(t){let{view:e}=t,o=!1;Kt(t,s("The class's pack"),e.pack,(n,r)=>{let i=at(e,e.pack);if(!i)return l`<p class="soft">${s("Practice, rooms, work and worksheets begin from it.")}</p>`;let a=c=>{o=c,r(n)};return l`<p class="soft shelf" tabindex="0">${s("On another pack: {names}",{names:i})}</p>
        ${P(s("Put them on the class's too"),o,a)}`},n=>({type:"class_pack",pack:n,for_all:o}),v)}function zt(t,{id:e,name:o,pack:n},r){let i=s("The class is on {pack}.",{pack:T(t.view.pack)});Kt(t,o,n,()=>l`<p class="soft">${i}</p>`,a=>({type:"edit_pupil",pupil:e,pack:a}),r)}function Jt(t,e,o){let[n,r,i]=[e.name,"",!1],a=new AbortController,c=()=>({text:e.name,class:o.id,first_names:!1,order:null,columns:[0],kept:{0:!0},typed:{0:n}}),m=new E(c,b,a.signal);async function u(h){if(h.preventDefault(),i)return;i=!0;let p=(await m.settled())?.children[0];if(p?.status==="new"){let{name:w}=p,y=await t.change({type:"edit_pupil",pupil:e.id,move_to:o.id,name:w});if(a.signal.aborted)return;if(y.type!=="error")return v();r=y.message,b()}i=!1}function f(h){[n,r]=[C(h).value,""],m.read()}function b(){let h=m.preview?.children[0],p=h?.status==="new"?h.name:"",w=r||m.problem||(h&&!p?it():""),y=s("In {class}, this pupil will be {name}.",{class:o.name,name:p});g(s("Move to {class}",{class:o.name}),l`${Nt(e)}
        <form class="stack" @submit=${u}>
          <label>
            ${s("Name")}
            <input
              id="moved-name"
              maxlength=${ot}
              autocomplete="off"
              value=${e.name}
              @input=${f}
            />
          </label>
          <div class="moved-as">
            <p role="status"><b>${p?y:d}</b></p>
            <p class="problem" role="alert">${w||d}</p>
          </div>
          <div class="row">
            <button class="primary">${s("Move this pupil")}</button>
            <button type="button" @click=${v}>${s("Cancel")}</button>
          </div>
        </form>`)}v(),m.read(),Z(()=>a.abort()),_("moved-name").focus()}var nt=()=>({support:s("Support"),core:s("Core"),stretch:s("Stretch")}),B=t=>t?l`<p class="problem" role="alert">${t}</p>`:d;function lt(t,e,{problem:o,hasNewCard:n}={}){let r=t.view.pupils.find(x=>x.id===e);if(!r)return v();let i=async x=>{let z=await t.change({type:"edit_pupil",pupil:e,...x});lt(t,e,z.type==="error"?{problem:z.message}:{hasNewCard:x.new_card})},a=x=>{x.preventDefault(),i({name:_("pupil-name").value})},c=()=>N(s("Delete this pupil"),s("{name}, their card and all their play are deleted. This cannot be undone.",{name:r.name}),()=>t.changeOrSay({type:"delete_pupil",pupil:e}),{whose:r}),m=()=>N(s("Replace a lost card"),s("The old card stops working, and {name} is signed out everywhere. Their progress stays.",{name:r.name}),()=>i({new_card:!0}),{whose:r}),{is_owner:u}=t.view,f=l`<button type="button" @click=${c}>
    ${$("bin")}${s("Delete this pupil")}
  </button>`,b=Object.entries(nt());b.push(["suggested",s("As suggested")]);let h=O(s("Group"),b,r.is_group_chosen?r.group:"suggested",x=>i({group:x})),p=u?t.view.others:[],w=O(s("Move to"),p.map((x,z)=>[z,x.name]),-1,x=>Jt(t,r,p[x])),y=t.view.pack,L=l`<button type="button" @click=${()=>i({pack:y})}>
    ${$("undo")}${s("Back to the class's: {pack}",{pack:T(y)})}
  </button>`,k=()=>zt(t,r,()=>lt(t,e));g(r.name,l`<form class="row ends" @submit=${a}>
        <label class="grow">${s("Name")}<input id="pupil-name" maxlength="40" value=${r.name} /></label>
        <button>${s("Rename")}</button>
      </form>
      ${B(o)} ${t.showsGroups?h:d}
      <div class="row">${F(r.pack,k)}${r.pack===y?d:L}</div>
      <div class="more">
        <a class="button" target="_blank" href=${t.paper("parents",{pupil:e})}
          >${$("chart")}${s("Page for parents")}</a
        >
        <a
          class="button ${n?"primary":""}"
          target="_blank"
          href=${t.paper("cards",{pupil:e})}
        >
          ${$("print")}${s("Print the card")}
        </a>
        <button type="button" @click=${m}>${$("key")}${s("Replace a lost card")}</button>
        ${u?f:d}
      </div>
      <p role="status" ?hidden=${!n}>${s("The old card no longer works. Print the new one.")}</p>
      ${p.length?w:d}`)}function Zt(t){if(!t.view.pupils.length)return I(t);let e=r=>l`<small class="own-pack"
      >${$("cards")}${t.showsGroups?T(r):s("Own pack")}</small
    >`,o=({id:r,name:i,face:a,group:c,pack:m})=>l`<li>
      <button type="button" @click=${()=>lt(t,r)}>
        ${j(a)}${Wt(i)}
        ${t.showsGroups?l`<small>${nt()[c]}</small>`:d}
        ${m===t.view.pack?d:e(m)}
      </button>
    </li>`,n=r=>{t.showsGroups=r,t.draw()};return l`<div class="row">
      <a class="button primary" target="_blank" href=${t.paper("cards")}
        >${$("print")}${s("Sign-in cards")}</a
      >
      <button type="button" @click=${()=>U(t)}>${$("plus")}${s("Add pupils")}</button>
      ${P(s("Show groups (not on a projector)"),t.showsGroups,n)}
    </div>
    <ul class="pupils">
      ${t.view.pupils.map(o)}
    </ul>`}var be=[5,10,20,30],Xt=t=>tt(t).filter(e=>e!=="first-steps")[0],we=t=>({kind:"lesson",lesson:Xt(t),setup:mt(t),lists:[],chosen:null,count:10,byGroup:!0,inWriting:!1,hands:"",title:"",due:"",problem:"",isSending:!1}),Qt=({kind:t,setup:e})=>t!=="lesson"&&!dt(e);function Vt({kind:t,lesson:e,count:o,setup:n,hands:r,lists:i}){if(t==="lesson")return s("Lesson: {name}",{name:W(e)});let a=S("{n} hand","{n} hands",t==="list"?r.split("_").length:o);if(t==="list")return i.find(u=>u.hands===r)?.name??a;let{trick:c,pack:m}=n.dealing;return[a,m&&T(m),c&&W(c)].filter(Boolean).join(" · ")}function ge({kind:t,lesson:e,count:o,setup:n,byGroup:r,hands:i,lists:a},c){let m=p=>{let w=Y(p)??"full";c({setup:p,byGroup:r&&p.dealing.level==="auto",lesson:tt(w).includes(e)?e:Xt(w)})},u={levels:t==="hands",tricks:t==="hands"},f=F(Y(n),()=>xt(n,"work-setup",m,u),yt(n));if(t==="lesson"){let p=O(s("Lesson"),tt(Y(n)).map(w=>[w,W(w)]),e,w=>c({lesson:w}));return l`${p}
      <div class="row">${f}</div>`}let b=i?S("{n} hand","{n} hands",i.split("_").length):s("Your own hands");if(t==="list")return l`${a.length?O(s("Your lists"),a.map(p=>[p.hands,p.name]),i,p=>c({hands:p})):d}
      <div class="row">
        <button
          type="button"
          @click=${()=>Lt(i,n,p=>c({hands:p}))}
        >
          ${$("list")}${b}
        </button>
        ${f}
      </div>`;let h=p=>c({byGroup:p,setup:{...n,dealing:{...n.dealing,level:"auto"}}});return l`${O(s("Hands"),be.map(p=>[p,p]),o,p=>c({count:p}))}
    <div class="row">${f}${P(s("Each group at its own level"),r,h)}</div>`}function ye({view:t},{chosen:e,kind:o,setup:n},r){let{pupils:i}=t;if(!i.length)return l`<p>${s("This class has no pupils yet. They get this work when you add them.")}</p>`;let a=P(s("For the whole class"),!e,p=>r({chosen:p?null:new Set})),c=o==="lesson"?"":at(t,Y(n)),m=s("Pupils who are on another pack get this work too.");if(!e)return[a,c?l`<p class="soft">${m}</p>`:d];let u=p=>{e.delete(p)||e.add(p),r({})},f=Object.entries(nt()),b=p=>r({chosen:new Set(i.filter(w=>w.group===p).map(({id:w})=>w))}),h=i.map(({id:p,name:w})=>l`<button type="button" aria-pressed=${e.has(p)} @click=${()=>u(p)}>
        <bdi translate="no">${w}</bdi>
      </button>`);return l`${a}${O(s("Choose a group, or tap names"),f,null,b)}
    <div class="choices shelf">${h}</div>`}async function te(t){let e=we(t.view.pack),o=await M({type:"lists"},t.signal),n=a=>i(Object.assign(e,{problem:""},a));async function r(a){a.preventDefault();let{kind:c,lesson:m,hands:u,count:f,setup:b,byGroup:h,chosen:p,title:w,due:y}=e;if(c==="list"&&!u)return n({problem:s("Choose a list first.")});if(p?.size===0)return n({problem:s("Choose at least one pupil.")});if(e.isSending)return;e.isSending=!0;let L={lesson:c==="lesson"?m:null,hands:c==="list"?u:"",count:f,setup:b,by_group:c==="hands"&&h,in_writing:e.inWriting&&Qt(e)},k=await t.change({type:"assign",title:w.trim()||Vt(e),task:L,due:y||null,pupils:p&&[...p]});if(k.type==="error")return n({problem:k.message,isSending:!1});v(),t.show("work")}function i(a){let c=[["lesson",s("A lesson")],["hands",s("Some hands")],["list",s("Your own hands")]],m=b=>h=>e[b]=C(h).value,u=P(s("Pupils write the whole answer"),a.inWriting,b=>n({inWriting:b})),f=s("Pupils can do this at home only if they can reach this server from home. A laptop in the classroom cannot be reached.");g(s("Set work"),l`<form class="stack" @submit=${r}>
        ${O(s("What"),c,a.kind,b=>n({kind:b}))} ${ge(a,n)}
        ${Qt(a)?u:d} ${ye(t,a,n)}
        <div class="row ends">
          <label class="grow">
            ${s("Title")}<input
              maxlength="60"
              .value=${a.title}
              placeholder=${Vt(a)}
              @input=${m("title")}
            />
          </label>
          <label>
            ${s("Due, if you like")}<input
              type="date"
              min=${t.view.today}
              max="2199-12-31"
              .value=${a.due}
              @input=${m("due")}
            />
          </label>
        </div>
        <p class="soft">${f}</p>
        ${B(a.problem)}
        <button class="primary large">${s("Set this work")}</button>
      </form>`)}n({lists:o.type==="lists"?o.lists:[]})}function ke(t,{shares:e},o){let n=new Map(e.map(a=>[a.pupil,a])),r=[["stuck",s("Stuck")],["not_begun",s("Not begun")],["working",s("Working")],["finished",s("Finished")]],i=({status:a,done:c,solved:m,is_late:u})=>[a==="finished"?s("{n} solved",{n:m}):c?`${c}/${o}`:"",u?s("Late"):""].filter(Boolean).join(" · ");return r.map(([a,c])=>{let m=t.view.pupils.flatMap(({id:u,name:f,face:b})=>{let h=n.get(u);return h?.status===a?[l`<li>${j(b)}<bdi translate="no">${f}</bdi><small>${i(h)}</small></li>`]:[]});return l`<section data-status-of=${a}>
      <h3>${c} · ${m.length}</h3>
      <ul>
        ${m}
      </ul>
    </section>`})}function ve({hands:t,mistakes:e,rules:o},n){if(!t.length)return d;let r={rules:o,dealing:{...pt.dealing,pack:n.setup.dealing.pack}},i=[...t,...e].some(({target:u})=>u!==o.target),a=({cards:u,target:f})=>i?`${u}=${f}`:`${u}`,c=({cards:u,target:f,mistake:b,pupils:h})=>l`<li>
      ${kt(u)}${i?l`<span>${s("Make {target}",{target:f})}</span>`:d}<b
        class="grow"
        translate="no"
        >${wt(b??"")}</b
      >${S("{n} pupil","{n} pupils",h)}
    </li>`,m=(u,f)=>{let b=[...new Set(f.map(a))].join("_");return l`<section class="stack">
      <h3>${u}</h3>
      <ul class="rows">
        ${f.map(c)}
      </ul>
      <a class="button" href=${ut("/projector",r,{hands:b})}>
        ${$("screen")}${s("Put these on the projector")}
      </a>
    </section>`};return l`<div class="columns">
    ${m(s("The hardest hands"),t)}${e.length?m(s("Wrong answers"),e):d}
  </div>`}function _e(t,{id:e,title:o,set_on:n,due:r,task:i,total:a,finished:c,pupils:m}){let u=t.assignment===e,f=u&&t.reply?.report?.id===e?t.reply.report:null,b=()=>{t.assignment=u?null:e,t.draw(),t.refresh()},h=()=>N(s("Delete this work"),s("Pupils no longer see it. The hands that they played stay in their record."),()=>t.changeOrSay({type:"delete_assignment",assignment:e})),p=[J(n),...St({due:r,is_late:!1})];i?.in_writing&&p.push(s("Written answers"));let w=l`<span class="grow"
    ><b><bdi>${o}</bdi></b
    ><small>${i?p.join(" · "):s("This work cannot be read, so pupils cannot do it.")}</small></span
  >`,y=l`<button type="button" @click=${h}>${$("bin")}${s("Delete this work")}</button>`;if(!i)return l`<li>${w}${y}</li>`;let L=m?s("{n} of {total} finished",{n:c,total:m}):s("No pupils yet"),k=f&&l`<div class="stack report">
      <div class="who-is-where">${ke(t,f,a)}</div>
      ${ve(f,i)}
      <div class="row">${y}</div>
    </div>`;return l`<li>
    ${w}
    <button type="button" aria-expanded=${u} @click=${b}>
      ${L}${$(u?"close":"list")}
    </button>
    ${k??d}
  </li>`}function ee(t){let{assignments:e,pupils:o}=t.view;return!e.length&&!o.length?I(t):e.length?l`<ul class="rows">
    ${e.map(n=>_e(t,n))}
  </ul>`:l`<p class="soft">${s("No work has been set yet.")}</p>`}var xe=3;async function ct(t){let e=await t.change({type:"replace_cards"});if(v(),e.type==="error")return g(s("Replace all the cards"),B(e.message));let o=t.view.pupils.slice(0,xe).map(({face:n})=>n);g(s("New cards"),l`<div class="stage new-cards">
      ${A(o,"key")}
      <p role="status">${s("The old cards no longer work. Print the new ones.")}</p>
      <a class="button primary large go" target="_blank" href=${t.paper("cards")}>
        ${$("print")}${s("Print the cards")}
      </a>
    </div>`)}function se(t){let e=s("Every pupil of {name} is signed out, and needs a new card. Their progress stays.",{name:t.view.name});N(s("Replace all the cards"),e,()=>ct(t))}async function Se(t){let e=await t.change({type:"invite_colleague"});if(e.type==="error")return q(t,e.message);let o=s("The first person to accept this link can see and run this class. It lasts a week. Keep it from pupils.");Pt(s("Share with a colleague"),`/classes?invitation=${e.invitation}`,o)}function Te({id:t,view:e}){let o=s("{name} is deleted, with its pupils, all their play, its work and its games. This cannot be undone.",{name:e.name});N(s("Delete the class"),o,async()=>{let n=await M({type:"delete_class",class:t});if(n.type==="error")return g(e.name,B(n.message));n.type==="classes"&&!n.classes.length&&delete document.body.dataset.teacher,V("/classes","replace")})}function Pe(t,e){let o=s("{name} will no longer see this class, but could still sign in with a pupil's card. New cards stop that. You will need to print them.",{name:e.name}),n=r=>async()=>{let i=await t.change({type:"remove_colleague",teacher:e.id});i.type==="error"?q(t,i.message):r(t)};N(s("Take access back"),o,n(q),{whose:e,further:{label:s("Take it back and replace all the cards"),run:n(ct)}})}function q(t,e){let{name:o,pack:n,colleagues:r,pupils:i,is_owner:a}=t.view,c=async b=>{b.preventDefault();let h=await t.change({type:"rename_class",name:_("class-name").value});q(t,h.type==="error"?h.message:void 0)},m=b=>{let h=()=>Pe(t,b);return l`<li>
      ${j(b.face)}<bdi class="grow" translate="no">${b.name}</bdi>
      ${a?l`<button type="button" @click=${h}>${s("Take access back")}</button>`:d}
    </li>`},u=l`<button type="button" @click=${()=>Se(t)}>
      ${$("link")}${s("Share with a colleague")}
    </button>
    <button type="button" ?hidden=${!i.length} @click=${()=>se(t)}>
      ${$("key")}${s("Replace all the cards")}
    </button>
    <button type="button" @click=${()=>Te(t)}>
      ${$("bin")}${s("Delete the class")}
    </button>`,f=l`<h3>${s("Its other teachers")}</h3>
    <ul class="rows">
      ${r.map(m)}
    </ul>`;g(o,l`<form class="row ends" @submit=${c}>
        <label class="grow">${s("Its name")}<input id="class-name" maxlength="40" value=${o} /></label>
        <button>${s("Rename")}</button>
      </form>
      ${B(e)}
      <div class="more">
        <a class="button" href="/worksheet?pack=${n}">${$("print")}${s("Worksheets")}</a>
        <a class="button" href="/projector?pack=${n}">${$("screen")}${s("Projector")}</a>
        <a class="button" ?hidden=${!i.length} target="_blank" href=${t.paper("parents")}
          >${$("print")}${s("Pages for parents")}</a
        >
        <a class="button" ?hidden=${!i.length} download href="/classes/${t.id}.xlsx"
          >${$("download")}${s("Download spreadsheet")}</a
        >
        ${a?u:d}
      </div>
      ${r.length?f:d}`)}function oe(t,e,o,n=0){let r=n?l`<br /><small>${s("{n} shared",{n})}</small>`:d;return l`<td><b>${t}</b><small>/${e}</small>${r}<i .style=${`--share: ${o}`}></i></td>`}var ne=t=>l`<td><span aria-hidden="true">–</span><span class="unseen">${t}</span></td>`;function re(t,e,o,n){if(!t.view.pupils.length)return I(t);let r=i=>l`<tr>
      <th scope="row">
        <a target="_blank" href=${t.paper("parents",{pupil:i.id})}
          ><bdi translate="no">${i.name}</bdi></a
        >
      </th>
      ${o(i)}
    </tr>`;return l`<p class="soft">${n}</p>
    <div class="record" role="group" tabindex="0" aria-label=${n}>
      <table>
        <thead>
          <tr>
            <td></td>
            ${e.map(i=>l`<th scope="col">${i}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${t.view.pupils.map(r)}
        </tbody>
      </table>
    </div>
    <div class="row">
      <a class="button" target="_blank" href=${t.paper("parents")}
        >${$("print")}${s("Pages for parents")}</a
      >
      <a class="button" download href="/classes/${t.id}.xlsx"
        >${$("download")}${s("Download spreadsheet")}</a
      >
    </div>`}function ie(t){let{weeks:e,pupils:o}=t.view,n=Math.max(1,...o.flatMap(i=>i.weeks.map(a=>a?.[0]??0))),r=s("No play");return re(t,e.map(J).reverse(),i=>i.weeks.map((a,c)=>a?oe(...a,a[0]/n,i.shared[c]):ne(r)).reverse(),s("Hands solved, of those tried, in the week from each Monday. A dash is a week with no play."))}function ae(t){let e=s("Not tried yet");return re(t,ht.map(W),({tricks:o})=>o.map(({unaided:n,tried:r})=>r?oe(n,r,n/10):ne(e)),s("Solved on their own, of the last ten tries at each trick. A dash is a trick not yet tried."))}var Ne=15e3,rt=class{reply=null;assignment=null;showsGroups=!1;#t;#e=[];#s;constructor(e,o){let n=new URLSearchParams(location.search);this.id=e,this.signal=o,this.#t=n.get("tab")??"pupils",this.network=new Tt(()=>this.draw()),this.#s=$t(gt(o),this.#n.bind(this)),this.refresh(),this.network.ask("GET");let r=setInterval(()=>document.hidden||this.#e.length||this.refresh(),Ne);o.addEventListener("abort",()=>clearInterval(r)),n.has("first")&&et(e),n.has("add")&&U(this);let i=n.get("played");i&&Mt(i,{changed:()=>this.refresh()})}get view(){return this.reply?.class}refresh(){this.#s({type:"class",class:this.id,assignment:this.assignment})}change(e){return this.#s({...e,class:this.id}),new Promise(o=>this.#e.push(o))}async changeOrSay(e){let o=await this.change(e);o.type==="error"&&g(this.view.name,l`<p class="problem">${o.message}</p>`)}#n(e,o){let n=ft(o)?this.#e.shift():void 0;e.type==="class"&&(this.reply=e),e.type==="error"&&!n?D(H(e.message)):this.draw(),n?.(e)}paper(e,o={}){let{url:n}=this.network;return`/classes/${this.id}/${e}?${new URLSearchParams({...o,...n&&{url:n}})}`}#r(){let{games:e,pupils:o}=this.view;if(!e.length&&!o.length)return I(this);let n=i=>this.changeOrSay({type:"delete_game",game:i}),r=()=>this.refresh();return e.length?Rt(e,{remove:n,refresh:r}):l`<p class="soft">${s("No games yet.")}</p>`}draw(){if(!this.reply||this.signal.aborted)return;let e={pupils:[s("Pupils"),()=>Zt(this)],work:[s("Work"),()=>ee(this)],weeks:[s("Weeks"),()=>ie(this)],tricks:[s("Tricks"),()=>ae(this)],games:[s("Games"),()=>this.#r()]},o=Object.hasOwn(e,this.#t)?this.#t:"pupils",n=Object.entries(e).map(([a,[c]])=>l`<button type="button" aria-pressed=${a===o} @click=${()=>this.show(a)}>
          ${c}
        </button>`);X(`/classes?id=${this.id}${o==="pupils"?"":`&tab=${o}`}`);let r=this.view.pupils.length>0,i=this.network.known&&!this.network.url&&o==="pupils"&&r;D(l`<div class="stack class-page">
        <div class="row">
          <a class="button round" href="/classes" aria-label=${s("Your classes")}>${$("previous")}</a>
          <h2 class="grow title"><bdi translate="no">${this.view.name}</bdi></h2>
          ${F(this.view.pack,()=>Ut(this))}
          <div class="row">
            <a class="button ${r?"primary":""}" href="/class?class=${this.id}"
              >${$("people")}${s("Live room")}</a
            >
            <button type="button" @click=${()=>te(this)}>
              ${$("pencil")}${s("Set work")}
            </button>
            <button type="button" @click=${()=>q(this)}>${$("more")}${s("More")}</button>
          </div>
        </div>
        <section class="panel stack">
          <div class="choices tabs">${n}</div>
          ${e[o][1]()}
        </section>
        ${i?l`<section class="panel stack closed">${this.network.offer()}</section>`:d}
      </div>`)}show(e){this.#t=e,this.draw()}};async function ln(t){let e=new URLSearchParams(location.search),[o,n]=[e.get("id"),e.get("invitation")];if(D(vt()),o)return void new rt(o,t);if(n)return Oe(n,t);let r=await M({type:"classes"},t);r.type==="classes"?Ce(r,t):r.type==="error"&&D(H(r.message))}async function le(t,e){let o=await M(t,e);if(o.type!=="class")return o.type==="error"?o.message:"";let n=!("teacher"in document.body.dataset);return document.body.dataset.teacher="",V(`/classes?id=${o.class.id}${n?"&first=1":""}`),""}function Oe(t,e){X("/classes");let o=async()=>{let r=await le({type:"accept_invitation",invitation:t},e);r&&D(H(r))},n=s("A colleague is sharing a class with you. It will belong to the player {name} on this device.",{name:document.body.dataset.name??""});D(l`<section class="panel stack hero narrow">
      <p>${n}</p>
      <button type="button" class="primary large" @click=${o}>${s("Open the class")}</button>
    </section>`)}function De({id:t,name:e,pack:o,pupils:n,faces:r,days_left:i}){let a=i===null?"":S("Deleted in {n} day unless it is used","Deleted in {n} days unless it is used",i);return l`<a class="tile" href="/classes?id=${t}">
    ${A(r)}
    <span class="words">
      <b><bdi translate="no">${e}</bdi></b
      ><span>${S("{n} pupil","{n} pupils",n)} · ${T(o)}</span>
      <strong>${a}</strong>
    </span>
  </a>`}function Ce({classes:t,kept_days:e},o){let n=!t.length,r="full",i=new G(null,m,o);function a(u){u.preventDefault();let f=Intl.DateTimeFormat().resolvedOptions().timeZone;i.submit(b=>le({type:"new_class",name:_("class-name").value,time_zone:f,names:b,pack:r},o))}function c(){let u=l`<h2>${s("New class")}</h2>
      <label
        >${s("Its name")}<input id="class-name" required maxlength="40" placeholder="5A" autocomplete="off"
      /></label>`,f=h=>{r=h,m()},b=l`<fieldset class="class-packs">
      <legend>${s("The class's pack")}</legend>
      ${Q(r,f)}
    </fieldset>`;return l`<form class="panel stack new-class" @submit=${a}>
      ${i.draw(s("Make the class"),u,b)}
      <p class="soft">
        ${s("It stays on this server, until you delete it or {days} days after its last use.",{days:e})}
        <a href="/me?teacher">${s("Had classes before? Sign in with your key.")}</a>
      </p>
    </form>`}function m(){if(o.aborted)return;let u=()=>{n=!0,m(),_("class-name").focus()},f=document.body.dataset.profile??"",b=()=>Ot(()=>Dt({type:"remove_profile",profile:f},"/")),h=n?d:l`<button type="button" @click=${u}>${$("plus")}${s("New class")}</button>`,p=l`<h2 class="title">${s("Your classes")}</h2>
      <div class="tiles class-tiles">${t.map(De)}</div>
      <div class="row">
        ${h}
        <button type="button" @click=${()=>et(t[0].id)}>
          ${$("key")}${s("Your key")}
        </button>
        <button type="button" @click=${b}>${$("door")}${s("Sign out of this device")}</button>
      </div>`;D(l`<section class="stage classes">
        ${t.length?p:d}${n?c():d}
      </section>`)}m()}export{ln as open};
