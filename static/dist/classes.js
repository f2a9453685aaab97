import{a as Ae}from"./chunk-5C7ZKBSR.js";import{b as pt,c as Me,e as De}from"./chunk-E7ZPKDSS.js";import{b as Re,c as Ee,e as G}from"./chunk-BUR6W7SC.js";import{a as We,b as Ce,c as Le,d as Be,e as Ie,i as He}from"./chunk-X67TPKHU.js";import"./chunk-FAOSQ7WQ.js";import{b as Ne}from"./chunk-UT4OUHNN.js";import{b as ct}from"./chunk-4TRCXILY.js";import{a as Te}from"./chunk-W4IV36YJ.js";import{a as Pe,b as M}from"./chunk-C6NFL5M3.js";import"./chunk-GWZXGHB2.js";import{b as Oe}from"./chunk-NCSF3B4Z.js";import{a as St}from"./chunk-YV4K3JNB.js";import"./chunk-5A2GEFH6.js";import{a as ke,b as ve}from"./chunk-XLDZNFHP.js";import{c as ye}from"./chunk-A2FZXGEE.js";import{a as xe,b as xt}from"./chunk-SBWFRA3V.js";import{a as C,b as R,c as j}from"./chunk-UORJK2UX.js";import{a as _t,b as D}from"./chunk-6LZ5BU4O.js";import{c as qt}from"./chunk-4737SNT5.js";import{a as vt,b as _e}from"./chunk-4LWO7LHQ.js";import{$ as W,$a as Se,Aa as H,D as me,F as he,Ha as ge,J as i,K as fe,L as h,N as $e,O as S,P as we,Q as f,Ra as L,S as be,Sa as E,Ta as V,Ua as Kt,V as o,X as g,Z as J,a as yt,aa as N,b as ie,ba as k,ca as x,da as U,fb as Q,g as it,gb as Z,h as lt,i as et,j as le,ja as kt,l as ce,r as pe,s as gt,t as A,u as de,ua as P,v as ue}from"./chunk-E4XEAXZ2.js";function Fe({rows:t,children:e}){let s=new Map;return e.map(({row:n})=>{let a=t[n].join("	");return s.set(a,(s.get(a)??0)+1),`${s.get(a)} ${a}`})}var X=({children:t},e)=>t.filter(s=>s.status===e).map(({name:s})=>s),dt=({rows:t})=>t.every(e=>!e.slice(1).some(Boolean));function je({rows:t,columns:e,children:s}){return e.length>1?["first_last","last_first","side_by_side"]:s.filter(({status:r})=>r!=="left_out").map(({row:r})=>t[r][e[0]]).some((r="")=>new RegExp("\\p{L}\\.? \\p{L}","u").test(r)&&!r.includes(","))?["first_last","last_first"]:[]}var Nt=class{text="";firstNames=!0;columns=null;order=null;#t=new Map;write(e){let s=new Set(e.split(`
`));this.text.split(`
`).some(n=>n&&s.has(n))||(this.#e(null,null),this.#t.clear()),this.text=e}tapColumn(e,s){let[n,a]=[this.columns??s.columns,this.order??s.order],r=n.filter(c=>c!==e),l=r.length<n.length;a==="side_by_side"&&r.length?this.#e(l?r:[...r,e].slice(-8),a):l?this.#e(r,"first_last"):r.length!==1?this.#e([e],"first_last"):this.#e([...r,e],r[0]<e?"first_last":"last_first"),this.columns?.length===1&&(this.order="first_last")}chooseOrder(e,s){[e,s.order].includes("side_by_side")&&this.#t.clear(),this.order=e}#e(e,s){[s,this.order].includes("side_by_side")&&this.#t.clear();for(let n of this.#t.values())delete n.typed;[this.columns,this.order]=[e,s]}edit(e,s,n){let a=Fe(e)[s];this.#t.set(a,{...this.#t.get(a),...n})}editsIn(e){return Fe(e).map(s=>this.#t.get(s)??{})}request(e){let s=e?this.editsIn(e):[],n=p=>Object.fromEntries(s.flatMap((u,w)=>u[p]===void 0?[]:[[w,u[p]]])),{text:a,firstNames:r,columns:l,order:c}=this;return{text:a,first_names:r,columns:l,order:c,kept:n("kept"),typed:n("typed")}}};var Ot=40,zt=()=>o("A name is 1 to {most} characters long, with at least one that can be seen.",{most:Ot});function Cs({name:t,status:e},s){return e==="bad_name"?zt():e==="already_there"?o("Already in the class"):e==="new"&&s&&s.trim()!==t?o("Saved as {name}",{name:t}):""}function Ls(t){t.key==="Enter"&&!be(t)&&t.preventDefault()}function Ge(t,e,s){let{id:n,name:a,status:r,other_names:l}=t,c=r==="new"||r==="bad_name",p=c?o("Strike out {name}",{name:a}):r==="left_out"?o("Bring back {name}",{name:a}):o("Add another {name}",{name:a}),u=m=>s({typed:C(m).value,...r==="left_out"&&{kept:!0}}),w=m=>i`<button
      type="button"
      aria-pressed=${m===e}
      @click=${()=>s({typed:m===e?void 0:m})}
    >
      <bdi translate="no">${m}</bdi>
    </button>`,b=i`<div class="choices">${[...new Set(l)].map(w)}</div>`;return i`<div class="listed-name" data-state=${r}>
    <div class="name-card">
      <input
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        maxlength=${Ot}
        aria-label=${o("Name {n}",{n:n+1})}
        aria-invalid=${r==="bad_name"}
        aria-describedby="listed-remark-${n}"
        .value=${e??a}
        @input=${u}
        @keydown=${Ls}
      />
      <button type="button" aria-label=${p} title=${p} @click=${()=>s({kept:!c})}>
        ${f(c?"close":"plus")}
      </button>
    </div>
    ${c&&l.length?b:h}
    <small id="listed-remark-${n}">${Cs(t,e)||h}</small>
  </div>`}function Bs({rows:t,children:e},s){let n=a=>{let[r]=t[a.row];return i`<li class=${a.other_names.length?"wide":""}>
      <bdi class="written" translate="no">${r===a.name?"":r}</bdi>${s(a)}
    </li>`};return i`<ul class="register-names">
    ${e.map(n)}
  </ul>`}function Is(t,e,s,n){let{rows:a,heading:r,columns:l,children:c}=t,p=Math.max(...a.map(d=>d.map(Boolean).lastIndexOf(!0)+1)),u=[...Array(p).keys()],w=d=>l.includes(d)?"gold":h,b=d=>i`<th scope="col" class=${w(d)}>
      <button
        type="button"
        aria-pressed=${l.includes(d)}
        @click=${()=>s(()=>e.tapColumn(d,t))}
      >
        <bdi translate="no">${a[r??-1]?.[d]||o("Column {n}",{n:d+1})}</bdi>
      </button>
    </th>`,m=(d,$)=>{if($===r&&!e.columns)return h;let y=c.filter(_=>_.row===$),v=y.filter(({name:_})=>_).map(n);return i`<tr class=${y.every(({status:_})=>_!=="new")?"unused":h}>
      ${u.map(_=>i`<td class=${w(_)} translate="no">${d[_]}</td>`)}
      ${l.length?i`<td class="saved">${v}</td>`:h}
    </tr>`};return i`<table class="register-grid">
    <thead>
      <tr>
        ${u.map(b)}
        ${l.length?i`<th scope="col" class="saved">${o("Saved as")}</th>`:h}
      </tr>
    </thead>
    <tbody>
      ${a.map(m)}
    </tbody>
  </table>`}function Hs(t,e){let s={first_last:o("First name first"),last_first:o("Surname first"),side_by_side:o("Each cell a pupil")},n=je(t).map(a=>i`<button
        type="button"
        aria-pressed=${a===t.order}
        @click=${()=>e(r=>r.chooseOrder(a,t))}
      >
        ${s[a]}
      </button>`);return n.length?i`<div class="choices orders">${n}</div>`:h}function Ye(t,e,s){if(!t)return i`<div class="register-preview vacant">
      ${D(["otter","panda","owl"])}
      <p class="soft">${o("The names will show here. Nothing else in a register is kept.")}</p>
    </div>`;let n=e.editsIn(t),a=l=>Ge(l,n[l.id].typed,c=>s(()=>e.edit(t,l.id,c))),r=dt(t)?o("Tap a name to change it."):[o("Tap the heading of the column with the names. If surnames have their own, tap that next."),o("Names come from the gold column. Tap it to let it go, or tap the surnames' column too.")][t.columns.length]??o("Names come from the gold columns. Tap a heading to choose another.");return i`<div class="register-preview">
    <p class=${t.columns.length?"soft":"asking"}>${r}</p>
    <div class="register-sheet" role="group" tabindex="0" aria-label=${o("Preview")}>
      ${dt(t)?Bs(t,a):Is(t,e,s,a)}
    </div>
    ${Hs(t,s)}
  </div>`}function qe(){let t=document.querySelector(".register-sheet"),e=[...t?.querySelectorAll("th.gold")??[]],[s,n]=[e[0],e.at(-1)];if(!t)return;if(!n)return void(t.scrollLeft=0);let a=t.clientWidth-(t.querySelector("th.saved")?.clientWidth??0);t.scrollLeft=Math.min(s.offsetLeft,n.offsetLeft+n.offsetWidth-a+8)}function Ke(){document.querySelector('.name-card [aria-invalid="true"], .asking + .register-sheet button')?.focus()}var Rs=2e3,Es=t=>t==="too_large"?o("That is too much to read. Copy only the columns with the names."):o("The server could not read that. Copy only the columns with the names."),st=class{preview=null;problem="";#t=null;#e=0;#o;#n;#a;constructor(e,s,n){this.#o=e,this.#n=()=>n.aborted||s(),this.#a=n}read(){this.#e+=1,this.#t??=this.#s().finally(()=>this.#t=null),this.#n()}async settled(){let e=this.#e;return await this.#t,e===this.#e&&!this.#a.aborted?this.preview:null}async#s(){let e=this.preview;for(;!this.#a.aborted;){let s=JSON.stringify(this.#o(e)),{reply:n,problem:a="",failure:r}=await We("/register",new Blob([s]));if(r==="lost"){this.problem=o("The server is not answering. Trying again…"),this.#n(),await new Promise(l=>setTimeout(l,Rs));continue}if(e=n??e,s===JSON.stringify(this.#o(e)))return this.preview=n??null,this.problem=r?Es(r):a,void this.#n()}}};function ze(t){let{rows:e,columns:s,room_for:n}=t;return e.length&&!s.length?o("Nobody is added until you tap a column."):X(t,"bad_name").length?o("Change the names in red, or strike them out."):X(t,"new").length<=n?"":g("The class has room for {n} more pupil. Strike some out.","The class has room for {n} more pupils. Strike some out.",n)}function Fs(t){let[e,s]=[X(t,"new").length,X(t,"already_there")],n=t.children.filter(({row:c,status:p})=>p==="left_out"&&c!==t.heading),a=g("{n} pupil will be added.","{n} pupils will be added.",e),r=s.length&&e?o("New: {names}.",{names:X(t,"new").join(", ")}):"",l=t.in_doubt.map(c=>o("More than one child here could be {name}. Check which is marked.",{name:c}));return i`<b>${e?a:o("Nobody new to add.")}</b> ${r}
    ${l.length?i`<span class="problem">${l.join(" ")}</span>`:h}
    ${n.length?g("{n} line left out.","{n} lines left out.",n.length):h}
    <span class="already soft"
      >${s.length?o("Already there: {names}",{names:s.join(", ")}):""}</span
    >`}var ot=class{draft=new Nt;#t="";#e=!1;#o=!1;#n=null;#a;#s;#r;#i;constructor(e,s,n){this.#a=!e,this.#i=n,this.#r=()=>n.aborted||s();let a=null,r=()=>{s(),a!==this.#s.preview&&(a=this.#s.preview,this.#o&&qe(),this.#o=!1)};this.#s=new st(l=>({...this.draft.request(l),class:e}),r,n)}#l(e){e(this.draft),this.#t="",this.#s.read()}#c(e){this.#o=!0,this.#l(s=>s.write(e))}async#p(e){let{text:s,problem:n=""}=await Ce(e);if(!this.#i.aborted){if(s)return this.#c(S("pupil-list").value=s);this.#t=n,this.#r()}}async submit(e){if(this.#e)return;[this.#e,this.#t]=[!0,""],this.#r(),await this.#n;let s=this.draft.text.trim()?await this.#s.settled():void 0,n=s!==null&&!(s&&ze(s));n&&!this.#t&&(this.#t=await e(s?X(s,"new"):[])),this.#e=!1,this.#r(),s&&!n&&Ke()}draw(e,s=h,n=h){let{draft:a}=this,r=a.text.trim()&&this.#s.preview?.rows.length?this.#s.preview:null,l=this.#t||this.#s.problem||r&&ze(r),c=this.#a&&!r?o("You can add pupils later, too."):h,p=m=>this.#n=this.#p(m),u=Be(p),w=m=>this.#c(C(m).value),b=j(o("Keep first names only (suggested)"),a.firstNames,m=>this.#l(()=>a.firstNames=m));return i`<div class="register" @dragover=${u} @dragleave=${u} @drop=${u}>
      <div class="register-text">
        ${s}
        <label>
          ${o("Paste the register, or type one name a line")}
          <textarea
            id="pupil-list"
            rows="4"
            placeholder=" "
            wrap=${r&&!dt(r)?"off":"soft"}
            spellcheck="false"
            @input=${w}
            @paste=${u}
          ></textarea>
        </label>
        ${Le(p)}${b}
      </div>
      ${Ye(r,a,m=>this.#l(m))} ${n}
      <div class="register-foot">
        <div>
          <p role="status">${r?.columns.length?Fs(r):c}</p>
          <p class="problem" role="alert">${l||h}</p>
        </div>
        <button class="primary large" aria-disabled=${this.#e}>${e}</button>
      </div>
    </div>`}};function ut(t){let e=new AbortController,s=new ot(t.id,a,e.signal);async function n(r){if(!s.draft.text.trim())return o("Type or paste some names first.");let l=r.length?await t.change({type:"add_pupils",names:r}):null;return l?.type==="error"?l.message:(l&&!e.signal.aborted&&x(),"")}function a(){let r=l=>{l.preventDefault(),s.submit(n)};k(o("Add pupils"),i`<form @submit=${r}>${s.draw(o("Add pupils"))}</form>`)}a(),U(()=>e.abort()),S("pupil-list").focus()}var nt=t=>i`<div class="no-pupils">
    ${D(["otter","panda","owl"])}
    <p class="lead">${t.isAway?o("This class has no pupils."):o("This class has no pupils yet.")}</p>
    <button type="button" class="primary large" ?hidden=${t.isAway} @click=${()=>ut(t)}>
      ${f("plus")}${o("Add pupils")}
    </button>
  </div>`;function at(t,e,s=P(t)){let n=o("Pack: {name}",{name:s});return i`<button type="button" class="pack-button" @click=${e}>
    ${t?xe(t,2):f("sliders")}${n}
  </button>`}function js({view:t,names:e}){return e.inOrder(t.pupils).filter(n=>n.pack!==t.pack).map(n=>`${e.of(n)} (${P(n.pack)})`).join(", ")}function Ue(t,e,s,n,a,r){function l(c,p=""){let u=async()=>{let w=c&&await t.change(a(c));w?.type==="error"?l(c,w.message):r()};k(e,i`${xt(c,l)}
        <div class="dialog-foot pack-foot class-pack-foot">
          <p role="alert" class="problem">${p||h}</p>
          <div class="grow">${n(c,l)}</div>
          <button type="button" class="primary" data-action="use" @click=${u}>
            ${f("check")}${o("Done")}
          </button>
        </div>`)}x(),l(s)}function Je(t){let{view:e}=t,s=!1;Ue(t,o("The class's pack"),e.pack,(n,a)=>{let r=js(t);if(!r)return i`<p class="soft">${o("Practice, rooms, work and worksheets begin from it.")}</p>`;let l=c=>{s=c,a(n)};return i`<p class="soft shelf" tabindex="0">${o("On another pack: {names}",{names:r})}</p>
        ${j(o("Put them on the class's too"),s,l)}`},n=>({type:"class_pack",pack:n,for_all:s}),x)}function Ve(t,{id:e,name:s,pack:n},a){let r=o("The class is on {pack}.",{pack:P(t.view.pack)});Ue(t,s,n,()=>i`<p class="soft">${r}</p>`,l=>({type:"edit_pupil",pupil:e,pack:l}),a)}function Gs({ending:t,wrong:e}){return{unaided:e.every(({kind:n})=>n==="unreadable")?o("Right first time"):o("On their own"),helped:o("With help"),shown:o("Was shown"),gave_up:o("Gave up"),too_late:o("Too late")}[t]}function Ys(t,{cards:e},{kind:s,text:n,value:a}){let r=s!=="unreadable"?J(n):t.names.areHidden?"…":n,l=a&&i` = ${ye(he(me(a),e).written??a)}`;return i`<li class="wrong">
    ${f("close")}<span><bdi translate="no">${r}${l}</bdi> <small>${G(s)}</small></span>
  </li>`}function qs(t,e,s){let{at:n,ending:a,answer:r,solution:l,wrong:c,hints:p,ms:u,rules:w}=e,b=a==="unaided"||a==="helped",m=new Date(1e3*n).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),d=[W(u),p&&g("{n} hint","{n} hints",p),m],$=i`<bdi translate="no">${J(r??l)}&nbsp;=&nbsp;${w.target}</bdi>`;return i`<li class="hand-card" data-ending=${a}>
    ${St(e,s)}
    <ul>
      ${c.map(y=>Ys(t,e,y))}
      ${b?i`<li class="right">${f("check")}${$}</li>`:i`<li class="one-way">${f("hint")}<span>${o("One way:")} ${$}</span></li>`}
    </ul>
    <p><b>${Gs(e)}</b><small>${d.filter(Boolean).join(" · ")}</small></p>
  </li>`}var Tt=(t,e)=>e.length?i`<ul class="hand-cards">
        ${e.map(s=>qs(t,s,e))}
      </ul>`:h;var Ut=(t,e,s)=>M(o("Delete for good"),o("You will not be able to bring {name} back.",{name:t}),e,{whose:s});function Pt(t,e,s,n,a){let r={label:o("Delete for good"),run:()=>Ut(s,()=>n(!0),a)};M(t,e,()=>n(!1),{whose:a,further:r})}function Qe(t,e,s){let[n,a,r]=[e.name,"",!1],l=new AbortController,c=()=>({text:e.name,class:s.id,first_names:!1,order:null,columns:[0],kept:{0:!0},typed:{0:n}}),p=new st(c,b,l.signal);async function u(m){if(m.preventDefault(),r)return;r=!0;let d=(await p.settled())?.children[0];if(d?.status==="new"){let{name:$}=d,y=await t.change({type:"edit_pupil",pupil:e.id,move_to:s.id,name:$});if(l.signal.aborted)return;if(y.type!=="error")return x();a=y.message,b()}r=!1}function w(m){[n,a]=[C(m).value,""],p.read()}function b(){let m=p.preview?.children[0],d=m?.status==="new"?m.name:"",$=a||p.problem||(m&&!d?zt():""),y=o("In {class}, this pupil will be {name}.",{class:s.name,name:d});k(o("Move to {class}",{class:s.name}),i`${Pe(e)}
        <form class="stack" @submit=${u}>
          <label>
            ${o("Name")}
            <input
              id="moved-name"
              maxlength=${Ot}
              autocomplete="off"
              value=${e.name}
              @input=${w}
            />
          </label>
          <div class="moved-as">
            <p role="status"><b>${d?y:h}</b></p>
            <p class="problem" role="alert">${$||h}</p>
          </div>
          <div class="row">
            <button class="primary">${o("Move this pupil")}</button>
            <button type="button" @click=${x}>${o("Cancel")}</button>
          </div>
        </form>`)}x(),p.read(),U(()=>l.abort()),S("moved-name").focus()}var At=({pack:t})=>!t||!lt(t).dealing.pack,rt=()=>({support:o("Support"),core:o("Core"),stretch:o("Stretch")}),T=t=>t?i`<p class="problem" role="alert">${t}</p>`:h;function mt(t,e,{problem:s,hasNewCard:n}={}){let a=t.view.pupils.find(O=>O.id===e);if(!a)return x();let r=async O=>{let bt=await t.change({type:"edit_pupil",pupil:e,...O});mt(t,e,bt.type==="error"?{problem:bt.message}:{hasNewCard:O.new_card})},l=O=>{O.preventDefault(),r({name:S("pupil-name").value})},c=()=>Pt(o("Delete this pupil"),o("{name}, their card and all their play are deleted. For 30 days you can bring them back, from Your classes.",{name:a.name}),a.name,O=>t.changeOrSay({type:"delete_pupil",pupil:e,for_good:O}),a),p=()=>M(o("Replace a lost card"),o("The old card stops working, and {name} is signed out everywhere. Their progress stays.",{name:a.name}),()=>r({new_card:!0}),{whose:a}),{is_owner:u}=t.view,w=i`<button type="button" @click=${c}>
    ${f("bin")}${o("Delete this pupil")}
  </button>`,b=Object.entries(rt());b.push(["suggested",o("As suggested")]);let m=R(o("Group"),b,a.is_group_chosen?a.group:"suggested",O=>r({group:O})),$=i`<button type="button" @click=${()=>{t.showsGroups=!0,mt(t,e)}}>
    ${f("people")}${o("Show groups (not on a projector)")}
  </button>`,y=u?t.view.others:[],v=R(o("Move to"),y.map((O,bt)=>[bt,O.name]),-1,O=>Qe(t,a,y[O])),_=t.view.pack,q=i`<button type="button" @click=${()=>r({pack:_})}>
    ${f("undo")}${o("Back to the class's: {pack}",{pack:P(_)})}
  </button>`,F=()=>Ve(t,{...a,name:t.names.of(a)},()=>mt(t,e)),z=i`${T(s)} ${t.showsGroups?m:$}
    <div class="row">${at(a.pack,F)}${a.pack===_?h:q}</div>`;if(t.names.areHidden){let O=o("Show names to rename, move or delete this pupil, or to print for them.");return k(t.names.of(a),i`${z}
        <p class="soft">${O}</p>`)}k(a.name,i`<form class="row ends" @submit=${l}>
        <label class="grow">${o("Name")}<input id="pupil-name" maxlength="40" value=${a.name} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${z}
      <div class="more">
        <a class="button" target="_blank" href=${t.paper("parents",{pupil:e})}
          >${f("chart")}${o("Page for parents")}</a
        >
        <a
          class="button ${n?"primary":""}"
          target="_blank"
          href=${t.paper("cards",{pupil:e})}
        >
          ${f("print")}${o("Print the card")}
        </a>
        <button type="button" @click=${p}>${f("key")}${o("Replace a lost card")}</button>
        ${u?w:h}
      </div>
      <p role="status" ?hidden=${!n}>${o("The old card no longer works. Print the new one.")}</p>
      ${y.length?v:h}`)}var B={hands:10,trick:5},Y=t=>t.toLocaleString(document.documentElement.lang),ht=(t,e)=>(Ae(t,e)/100).toLocaleString(document.documentElement.lang,{style:"percent"}),Jt=(t,e)=>o("{n} of {total}",{n:Y(t),total:Y(e)}),K=t=>i`<span aria-hidden="true">–</span><span class="unseen">${t}</span>`;function I(t,e,s,n){if(!e&&!n)return K(o("Not tried yet"));let[a,r]=n??[ht(t,e),Jt(t,e)];return i`<span class="share ${e<s?"thin":""}">
    <b>${a}</b> <small>${r}</small>
    ${e?i`<i .style=${`--share: ${t/e}`}></i>`:h}
  </span>`}function Mt(t,e){let s=Math.round((Date.parse(t)-Date.parse(e))/864e5);return s<-60?N(t):new Intl.RelativeTimeFormat(document.documentElement.lang,{numeric:"auto"}).format(s,"day")}var Ks=24;function zs({total:t,this_week:e}){let s=(n,a)=>i`<tr>
      <th scope="row">${n}</th>
      <td>${a(e)}</td>
      <td>${a(t)}</td>
    </tr>`;return i`<table class="own-figures">
    <tr>
      <td></td>
      <th scope="col">${o("These 7 days")}</th>
      <th scope="col">${o("Since the start")}</th>
    </tr>
    ${s(o("Hands solved"),({solved:n})=>i`<b>${Y(n)}</b>`)}
    ${s(o("On their own"),({unaided:n,tried:a})=>I(n,a,B.hands))}
    ${s(o("Right first time"),({first_time:n,tried:a})=>I(n,a,B.hands))}
    ${s(o("Time for a typical hand"),({middling_ms:n})=>n?i`<b>${W(n)}</b>`:K(o("Too few hands to tell")))}
  </table>`}function Us({weeks:t}){let e=Math.max(1,...t.map(([,{tried:n}])=>n)),s=([n,{tried:a,solved:r,unaided:l}])=>{let c={day:N(n),tried:a,solved:r,unaided:l},p=o("Week of {day}: tried {tried}, solved {solved}, on their own {unaided}",c),u=[a-r,r-l,l];return i`<span role="img" aria-label=${p} title=${p}>
      <b>${a||"–"}</b>
      <span class="stacked" .style=${`--share: ${a/e}`}>
        ${u.map(w=>i`<i .style=${`flex-grow: ${w}`}></i>`)}
      </span>
      <b class=${a<B.hands?"thin":""}>${a?ht(l,a):" "}</b>
      <small>${N(n)}</small>
    </span>`};return i`<section class="stack">
    <h4>${o("Hands tried each week, and the share on their own")}</h4>
    <div class="own-weeks" role="group" aria-label=${o("Week by week")} tabindex="0">
      <div>${t.map(s)}</div>
    </div>
    <p class="week-key" aria-hidden="true">
      <span>${o("Not solved")}</span><span>${o("With help")}</span><span>${o("On their own")}</span>
    </p>
  </section>`}function Js({tricks:t}){let e=t.map(({trick:s,unaided:n,tried:a})=>i`<li><span>${H(s)}</span>${I(n,a,B.trick)}</li>`);return i`<section class="stack">
    <h4>${o("Tricks: on their own, of the last ten tries")}</h4>
    <ul class="own-tricks">
      ${e}
    </ul>
  </section>`}function Vs({stars:t}){let e=Object.entries(t).map(([s,n])=>{let[a,r]=[n.reduce((l,c)=>l+c),3*n.length];return i`<li><span>${H(s)}</span>${I(a,r,0,[Jt(a,r),""])}</li>`});return i`<section class="stack">
    <h4>${o("Lesson stars")}</h4>
    <ul class="own-tricks">
      ${e}
    </ul>
  </section>`}function Qs(t,{pupil:e,only:s},n){t.show("pupils",{pupil:e,...n&&n!==s&&{only:n}}),document.querySelector(".own-hands")?.scrollIntoView({block:"nearest"})}function Zs(t,e){let s=e.slips.map(([n,a])=>i`<li>
        <button type="button" aria-pressed=${n===e.only} @click=${()=>Qs(t,e,n)}>
          <span>${G(n)}</span>
          ${I(a,e.latest,0,[g("{n} hand","{n} hands",a),""])}
        </button>
      </li>`);return i`<section class="stack">
    <h4>${g("Slips in the last {n} hand","Slips in the last {n} hands",e.latest)}</h4>
    ${s.length?i`<ul class="own-slips">
            ${s}
          </ul>`:i`<p class="soft">${o("No wrong answers.")}</p>`}
  </section>`}function Xs(t,{pupil:e,again:s,waiting:n,only:a}){let r=g("{n} hand is already set as work.","{n} hands are already set as work.",n),l=i`<p class="soft" role="status">${n?r:h}</p>`;if(t.isAway)return h;if(!s)return n?l:h;let c=s.hands.map(([b,m])=>({cards:b,target:m})),p=g("{n} hand to try again","{n} hands to try again",c.length),u=()=>t.setWork({hands:s.task.hands,setup:s.task.setup,pupils:[e],title:p,stays:!0}),w=a&&a!=="missed"?G(a):o("Missed, and not solved since");return i`<div class="set-again">
    <div class="grow">
      <b>${w}</b>
      <div class="again-hands">${c.map(b=>St(b,c))}</div>
      ${l}
    </div>
    <button type="button" class="primary" @click=${u}>${f("pencil")}${o("Set these again")}</button>
  </div>`}function to(t,e){let{pupil:s,only:n,hands:a,missed:r,latest:l,total:c}=e,p=[[null,o("All")]];(r||n==="missed")&&p.push(["missed",`${o("Missed")} · ${r}`]),n&&n!=="missed"&&p.push([n,G(n)]);let u=p.map(([d,$])=>i`<button
        type="button"
        aria-pressed=${d===n}
        @click=${()=>t.show("pupils",{pupil:s,...d&&{only:d}})}
      >
        ${$}
      </button>`),w=()=>t.show("pupils",{...t.where,most:`${a.length+Ks}`}),b=i`<p class="soft">${o("Earlier hands are in the class's spreadsheet.")}</p>`,m=i`<button type="button" class="more-hands" @click=${w}>${o("More hands")}</button>`;return i`<section class="stack">
    <div class="row own-hands">
      <h4 class="grow">${o("Latest hands")}</h4>
      ${u.length>1?i`<div class="choices">${u}</div>`:h}
    </div>
    ${Xs(t,e)} ${Tt(t,a)}
    ${e.has_more?m:c.hands>l?b:h}
  </section>`}function eo(t,e,s){if(!s.latest){let n=t.paper("cards",{pupil:e.id});return i`<div class="row">
      <p class="soft grow">${o("No hands played yet.")}</p>
      <a class="button primary" target="_blank" href=${n}>${f("print")}${o("Print the card")}</a>
    </div>`}return i`<div class="columns">
      ${zs(s)}${Us(s)}${At(e)?Js(s):Vs(s)}${Zs(t,s)}
    </div>
    ${to(t,s)}`}function Ze(t,e,s,n){let a=s?.last_played,r=[P(e.pack),a&&o("Last played {when}",{when:Mt(a,t.view.today)})];return i`<div class="stack pupil-page">
    <div class="pupil-head">
      <button type="button" class="round" aria-label=${o("All pupils")} @click=${n}>
        ${f("previous")}
      </button>
      ${t.names.face(e)}
      <div class="grow">
        <h3><bdi translate="no">${t.names.of(e)}</bdi></h3>
        <p class="soft">${r.filter(Boolean).join(" · ")}</p>
      </div>
      <button
        type="button"
        aria-label=${o("More for {name}",{name:t.names.of(e)})}
        @click=${()=>mt(t,e.id)}
      >
        ${f("more")}<span>${o("More")}</span>
      </button>
    </div>
    ${s?eo(t,e,s):E()}
  </div>`}var tt=(t,e)=>t.reduce((s,n)=>s+(e(n)??0),0),ts=(t,e,s)=>({shown:I(t,e,s),order:e?[t/e,t,-e]:null}),Xe=(t,e,s)=>({key:t,heading:e,cell:n=>ts(tt(n,a=>a.figures?.[s]),tt(n,a=>a.figures?.tried),B.hands)});function so(t){let e=t.flatMap(n=>n.figures?.middling_ms??[]).sort((n,a)=>n-a);if(!e.length)return{shown:K(o("Too few hands to tell")),order:null};let s=(e[e.length-1>>1]+e[e.length>>1])/2;return{shown:W(s),order:[s]}}var oo=t=>[{key:"solved",heading:o("Hands solved"),cell(e){let s=tt(e,n=>n.figures?.solved);return{shown:i`<b>${Y(s)}</b>`,order:[s]}}},Xe("own",o("On their own"),"unaided"),Xe("first",o("Right first time"),"first_time"),{key:"last",heading:o("Last played"),cell(e,s){let n={n:tt(e,r=>r.figures?.hands?1:0),total:e.length};if(s)return{shown:o("{n} of {total} played",n),order:null};let a=e[0].last_played;return{shown:a?Mt(a,t):o("Not yet"),order:[a?Date.parse(a):0]}}},{key:"time",heading:o("Time for a typical hand"),cell:so}],no=(t,e)=>({key:t,heading:N(t),cell(s){if(!s.some(p=>p.weeks?.[e]))return{shown:K(o("No play")),order:[-1]};let[n,a,r]=[0,1,2].map(p=>tt(s,u=>u.weeks?.[e]?.[p])),l=I(n,a,B.hands,[Y(n),o("of {total}",{total:Y(a)})]),c=r?i`<small>${o("{n} shared",{n:r})}</small>`:h;return{shown:[l,c],order:[n,-a]}}}),ao=(t,e)=>({key:t,heading:H(t),cell:s=>ts(tt(s,n=>n.tricks?.[e].unaided),tt(s,n=>n.tricks?.[e].tried),B.trick)}),Vt=t=>o("A hollow bar rests on fewer than {n} tries.",{n:t});function es({show:t,weeks:e},s){if(t==="weeks"){let a=o("Hands solved, of those tried, in the week from each Monday. A dash is a week with no play.");return{columns:e.map(no),legend:`${a} ${Vt(B.hands)}`}}if(t==="tricks"){let a=o("Solved on their own, of the last ten tries at each trick. A dash is a trick not yet tried.");return{columns:ce.map(ao),legend:`${a} ${Vt(B.trick)}`}}let n=o("Shares are of the hands tried. Right first time is on their own, with no wrong answer first.");return{columns:oo(s),legend:`${n} ${Vt(B.hands)}`}}var ro={figures:null,last_played:null,weeks:null,tricks:null};function io({view:t}){let e=rt(),s=([{id:n}],a)=>{let r=a?null:t.pupils.find(l=>l.id===n)?.group;return r?{shown:e[r],order:[Object.keys(e).indexOf(r)]}:{shown:"",order:null}};return{key:"group",heading:o("Group"),cell:s}}function lo(t,e,s){if(!e)return s?[...t].reverse():t;let n=t.map(a=>({line:a,order:e.cell([a.row]).order}));return n.sort(({order:a},{order:r})=>!a||!r?+!a-+!r:(s?-1:1)*(a.map((l,c)=>l-r[c]).find(Boolean)??0)),n.map(({line:a})=>a)}function co(t,e){let s=t.showsGroups?P(e.pack):o("Own pack"),n=i`<small class="own-pack">${f("cards")}${s}</small>`,a=r=>{r.ctrlKey||r.metaKey||r.shiftKey||r.altKey||(r.preventDefault(),r.stopPropagation(),t.showPupil(e.id))};return i`<a href="/classes?id=${t.id}&tab=pupils&pupil=${e.id}" @click=${a}>
    ${t.names.face(e)}
    <span>
      <bdi translate="no">${t.names.of(e)}</bdi>
      ${e.pack===t.view.pack?h:n}
    </span>
  </a>`}function po(t,e,s){let n=new Map(e.pupils.map(m=>[m.id,m])),a=t.names.inOrder(t.view.pupils).map(m=>({pupil:m,row:n.get(m.id)??{...ro,id:m.id}})),r=t.where.sort??"name",l=s.find(({key:m})=>r===m||r===`-${m}`),c=l?.key??"name",p=r===`-${c}`,u=({key:m,heading:d})=>i`<th scope="col" aria-sort=${m!==c?h:p?"descending":"ascending"}>
      <button type="button" @click=${()=>{t.where={...t.where,sort:m===c&&!p?`-${m}`:m},t.draw()}}>${d}</button>
    </th>`,w=(m,d=!1)=>s.map(({cell:$})=>i`<td>${$(m,d).shown}</td>`),b=({pupil:m,row:d})=>i`<tr @click=${$=>we($,"a")||t.showPupil(m.id)}>
      <th scope="row">${co(t,m)}</th>
      ${w([d])}
    </tr>`;return i`<div class="pupil-table" ?data-wide=${s.length>6}>
    <table aria-label=${o("Pupils")}>
      <thead>
        <tr>
          ${[{key:"name",heading:o("Name")},...s].map(u)}
        </tr>
      </thead>
      <tbody class="whole-class">
        <tr>
          <th scope="row">${o("The class")}</th>
          ${w(a.map(({row:m})=>m),!0)}
        </tr>
      </tbody>
      <tbody class="pupils">
        ${lo(a,l,p).map(b)}
      </tbody>
    </table>
  </div>`}function uo(t,{show:e,earlier:s,has_earlier:n}){let a=[["week",o("These 7 days")],["month",o("These 28 days")],["all",o("Since the start")],["weeks",o("Week by week")]];(e==="tricks"||t.view.pupils.some(At))&&a.push(["tricks",o("Trick by trick")]);let r=w=>t.show("pupils",{show:C(w).value,...t.where.sort&&{sort:t.where.sort}}),l=(w,b,m,d)=>i`<button
      type="button"
      class="round"
      aria-label=${m}
      aria-disabled=${!b}
      @click=${()=>b&&t.show("pupils",{...t.where,earlier:`${w}`})}
    >
      ${f(d)}
    </button>`,c=[l(s-1,s>0,o("Later weeks"),"previous"),l(s+1,n,o("Earlier weeks"),"next")],p=t.where.show??"month",u=a.map(([w,b])=>i`<option value=${w} .selected=${w===p}>${b}</option>`);return i`<select aria-label=${o("What the table shows")} @change=${r}>
      ${u}
    </select>
    ${e==="weeks"&&(s||n)?c:h}`}function ss(t,e){let{columns:s,legend:n}=es(e,t.view.today),a=r=>{t.showsGroups=r,t.draw()};return i`<div class="row pupil-tools">
      <div class="grow">
        <a class="button" target="_blank" href=${t.paper("cards")}
          >${f("print")}${o("Sign-in cards")}</a
        >
        <button type="button" ?hidden=${t.isAway} @click=${()=>ut(t)}>
          ${f("plus")}${o("Add pupils")}
        </button>
        <a class="button" target="_blank" href=${t.paper("parents")}>
          ${f("chart")}${o("Pages for parents")}
        </a>
        <a class="button" download href="/classes/${t.id}.xlsx">
          ${f("download")}${o("Download spreadsheet")}
        </a>
      </div>
      ${uo(t,e)}
    </div>
    ${po(t,e,t.showsGroups?[io(t),...s]:s)}
    <div class="row table-foot">
      <p class="soft grow">${n}</p>
      ${j(o("Show groups (not on a projector)"),t.showsGroups,a)}
    </div>`}var os=new WeakMap,ns,as={question({where:{pupil:t,only:e,most:s,show:n="month",earlier:a}}){return t?{type:"class_pupil",pupil:t,only:e,most:Number(s)||void 0}:{type:"class_pupils",show:n,earlier:Number(a)||0}},draw(t,e){let{where:s,view:n}=t;if(s.pupil&&s.pupil!==ns&&$e("page").parentElement?.scrollTo(0,0),ns=s.pupil,e.type==="class_pupils")return os.set(t,s),n.pupils.length?ss(t,e):nt(t);let a=n.pupils.find(({id:l})=>l===s.pupil),r=()=>t.show("pupils",os.get(t));return a?Ze(t,a,e.pupil===a.id?e:null,r):E()}};var mo=[5,10,20,30],Qt=t=>ct(t).filter(e=>e!=="first-steps")[0],ho=t=>({kind:"lesson",lesson:Qt(t),setup:lt(t),lists:[],chosen:null,count:10,byGroup:!0,inWriting:!1,hands:"",title:"",due:"",problem:"",isSending:!1});function fo(t,{hands:e="",setup:s,lesson:n,trick:a,inWriting:r=!1,pupils:l,title:c=""}){let p=n??a,u=(s&&et(s))??t,b=[u,"full",...Object.keys(yt)].find($=>!p||ct($).includes(p))??u,m=s&&b===u?s:lt(b),d=!!(a||s||r);return{...ho(b),kind:e?"list":d&&!n?"hands":"lesson",lesson:p??Qt(b),setup:a?{...m,dealing:{...m.dealing,trick:a}}:m,byGroup:m.dealing.level==="auto",chosen:l?new Set(l):null,hands:e,inWriting:r,title:c}}var rs=({kind:t,setup:e})=>t!=="lesson"&&!le(e);function is({kind:t,lesson:e,count:s,setup:n,hands:a,lists:r}){if(t==="lesson")return o("Lesson: {name}",{name:H(e)});let l=g("{n} hand","{n} hands",t==="list"?a.split("_").length:s);if(t==="list")return r.find(u=>u.hands===a)?.name??l;let{trick:c,pack:p}=n.dealing;return[l,p&&P(p),c&&H(c)].filter(Boolean).join(" · ")}function $o({kind:t,lesson:e,count:s,setup:n,byGroup:a,hands:r,lists:l},c){let p=d=>{let $=et(d)??"full";c({setup:d,byGroup:a&&d.dealing.level==="auto",lesson:ct($).includes(e)?e:Qt($)})},u={levels:t==="hands",tricks:t==="hands"},w=at(et(n),()=>Se(n,"work-setup",p,u),ge(n));if(t==="lesson"){let d=R(o("Lesson"),ct(et(n)).map($=>[$,H($)]),e,$=>c({lesson:$}));return i`${d}
      <div class="row">${w}</div>`}let b=r?g("{n} hand","{n} hands",r.split("_").length):o("Your own hands");if(t==="list")return i`${l.length?R(o("Your lists"),l.map(d=>[d.hands,d.name]),r,d=>c({hands:d})):h}
      <div class="row">
        <button
          type="button"
          @click=${()=>Ie(r,n,d=>c({hands:d}))}
        >
          ${f("list")}${b}
        </button>
        ${w}
      </div>`;let m=d=>c({byGroup:d,setup:{...n,dealing:{...n.dealing,level:"auto"}}});return i`${R(o("Hands"),mo.map(d=>[d,d]),s,d=>c({count:d}))}
    <div class="row">${w}${j(o("Each group at its own level"),a,m)}</div>`}function wo({view:t,names:e},{chosen:s,kind:n,setup:a},r){let{pupils:l}=t;if(!l.length)return i`<p>${o("This class has no pupils yet. They get this work when you add them.")}</p>`;let c=j(o("For the whole class"),!s,$=>r({chosen:$?null:new Set})),p=n!=="lesson"&&l.some(({pack:$})=>$!==t.pack&&$!==et(a)),u=o("Pupils who are on another pack get this work too.");if(!s)return[c,p?i`<p class="soft">${u}</p>`:h];let w=$=>{s.delete($)||s.add($),r({})},b=Object.entries(rt()),m=$=>r({chosen:new Set(l.filter(y=>y.group===$).map(({id:y})=>y))}),d=e.inOrder(l).map($=>i`<button type="button" aria-pressed=${s.has($.id)} @click=${()=>w($.id)}>
        <bdi translate="no">${e.of($)}</bdi>
      </button>`);return i`${c}${R(o("Choose a group, or tap names"),b,null,m)}
    <div class="choices shelf">${d}</div>`}async function ls(t,e={}){let s=fo(t.view.pack,e),n=await A({type:"lists"},t.signal),a=c=>l(Object.assign(s,{problem:""},c));async function r(c){c.preventDefault();let{kind:p,lesson:u,hands:w,count:b,setup:m,byGroup:d,chosen:$,title:y,due:v}=s;if(p==="list"&&!w)return a({problem:o("Choose a list first.")});if($?.size===0)return a({problem:o("Choose at least one pupil.")});if(s.isSending)return;s.isSending=!0;let _={lesson:p==="lesson"?u:null,hands:p==="list"?w:"",count:b,setup:m,by_group:p==="hands"&&d,in_writing:s.inWriting&&rs(s),versions:[]},q=await t.change({type:"assign",title:y.trim()||is(s),task:_,due:v||null,pupils:$&&[...$]});if(q.type==="error")return a({problem:q.message,isSending:!1});x(),e.stays||t.show("work")}function l(c){let p=[["lesson",o("A lesson")],["hands",o("Some hands")],["list",o("Your own hands")]],u=m=>d=>s[m]=C(d).value,w=j(o("Pupils write the whole answer"),c.inWriting,m=>a({inWriting:m})),b=o("A laptop in the classroom cannot be reached from home. You can print this work once it is set.");k(o("Set work"),i`<form class="stack" @submit=${r}>
        ${R(o("What"),p,c.kind,m=>a({kind:m}))} ${$o(c,a)}
        ${rs(c)?w:h} ${wo(t,c,a)}
        <div class="row ends">
          <label class="grow">
            ${o("Title")}<input
              maxlength="60"
              .value=${c.title}
              placeholder=${is(c)}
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
        <p class="soft">${b}</p>
        ${T(c.problem)}
        <button class="primary large">${o("Set this work")}</button>
      </form>`)}a({lists:n.type==="lists"?n.lists:[]})}var bo=3;async function Zt(t){let e=await t.change({type:"replace_cards"});if(x(),e.type==="error")return k(o("Replace all the cards"),T(e.message));let s=t.view.pupils.slice(0,bo).map(({face:n})=>n);k(o("New cards"),i`<div class="stage new-cards">
      ${D(s,"key")}
      <p role="status">${o("The old cards no longer work. Print the new ones.")}</p>
      <a class="button primary large go" target="_blank" href=${t.paper("cards")}>
        ${f("print")}${o("Print the cards")}
      </a>
    </div>`)}function cs(t){let e=o("Every pupil of {name} is signed out, and needs a new card. Their progress stays.",{name:t.view.name});M(o("Replace all the cards"),e,()=>Zt(t))}function Dt(t,e,s,n){let a=e.every(({id:c})=>s.has(c)),r=(c,p)=>()=>{for(let{id:u}of c)s[p?"add":"delete"](u);n()},l=e.map(c=>i`<button
        type="button"
        aria-pressed=${s.has(c.id)}
        @click=${r([c],!s.has(c.id))}
      >
        <bdi translate="no">${c.name}</bdi>
      </button>`);return i`<fieldset class="several">
    <legend>${t}</legend>
    <button type="button" class="toggle" role="switch" aria-checked=${a} @click=${r(e,!a)}>
      ${o("All of them")}
    </button>
    <div class="choices players">${l}</div>
  </fieldset>`}var Wt=t=>i`<label>
    ${o("Your name, for your colleagues")}
    <input id="own-name" required maxlength="24" autocomplete="off" value=${t??""} />
  </label>`,Ct=t=>{document.body.dataset.name=t};function Lt(t,e,s,n){let a=new Set(e),[r,l,c]=["",!1,!0];async function p(w){if(w.preventDefault(),l||!a.size)return;l=!0;let[b,...m]=a,d=S("own-name").value,$=await A({type:"invite_colleague",class:b,also:m,own_name:d});if(l=!1,$.type==="class"&&(Ct($.class.own_name??d),n()),!c)return;if($.type!=="class")return r=$.type==="error"?$.message:"",u();let y=g("The first person to accept this link can see and run {n} class of yours. It lasts a week. Keep it from pupils.","The first person to accept this link can see and run {n} classes of yours. It lasts a week. Keep it from pupils.",m.length+1);Te(o("Share with a colleague"),`/classes?invitation=${$.invitation}`,y)}function u(){k(o("Share with a colleague"),i`<form class="stack" @submit=${p}>
        ${Wt(s)}
        ${t.length>1?Dt(o("Which classes?"),t,a,u):h}
        ${T(r)}
        <button class="primary" aria-disabled=${!a.size}>${f("link")}${o("Make the link")}</button>
      </form>`)}x(),u(),U(()=>c=!1),s||S("own-name").focus()}function ps(t,e,s){async function n(a){a.preventDefault();let r=await A({type:"edit_profile",name:S("own-name").value});if(r.type==="error")return ps(t,e,r.message);r.type==="profile"&&Ct(t.view.own_name=r.name),e()}k(o("Your name"),i`<form class="stack" @submit=${n}>
      ${Wt(t.view.own_name)} ${T(s)}
      <button class="primary">${o("Rename")}</button>
    </form>`),S("own-name").focus()}function yo(t,e,s){let n=o("{name} will no longer see this class, but could still sign in with a pupil's card. New cards stop that. You will need to print them.",{name:e.name}),a=r=>async()=>{let l=await t.change({type:"remove_colleague",teacher:e.id});l.type==="error"?s(l.message):r()};M(o("Take access back"),n,a(s),{whose:e,further:{label:o("Take it back and replace all the cards"),run:a(()=>Zt(t))}})}function go(t,e,s){let n=o("{name} will own {class}, and alone can move its pupils, share it or delete it. You go on teaching it. Only {name} can hand it back.",{name:e.name,class:t.view.name}),a=async()=>{let r=await t.change({type:"hand_over",teacher:e.id});s(r.type==="error"?r.message:void 0)};M(o("Hand over"),n,a,{whose:e})}async function Xt(t,{id:e,view:s}){let n=await A({...t,class:e});if(n.type==="error")return k(s.name,T(n.message));n.type==="classes"&&!n.classes.length&&!n.deleted&&delete document.body.dataset.teacher,Q("/classes","replace")}function ds(t,e){let{name:s,colleagues:n,owner:a,is_owner:r,own_name:l}=t.view;if(!n.length)return h;let c=(d,$)=>i`<button type="button" @click=${$}>${d}</button>`,p=(d,$,y)=>i`<li>
      ${vt(d.face)}
      <span class="grow"><bdi translate="no">${d.name}</bdi><small>${$}</small></span>
      <span class="row">${y}</span>
    </li>`,u=()=>M(o("Leave the class"),o("You will no longer see {class}, unless its owner invites you again.",{class:s}),()=>Xt({type:"leave_class"},t)),w=p({name:l??document.body.dataset.name??"",face:_e()},r?o("You, its owner"):o("You"),[c(l?o("Change your name"):o("Give your name"),()=>ps(t,e)),r?h:c(o("Leave the class"),u)]),b=d=>[c(o("Hand over"),()=>go(t,d,e)),c(o("Take access back"),()=>yo(t,d,e))],m=n.map(d=>p(d,d.id===a?o("Its owner"):"",r?b(d):h));return i`<h3>${o("Its teachers")}</h3>
    <ul class="rows teachers">
      ${w}${m}
    </ul>`}function te(t){let e=o("{class} leaves the table of classes, for all its teachers. Its pupils no longer see its work or its games, but their cards still work. Its records stay, and you can bring it back. Like any class, it is deleted once it has gone unused for over a year.",{class:t.view.name});M(o("Put the class away"),e,()=>t.changeOrSay({type:"put_away_class"}))}function us(t){let e=t.view.put_away;if(!e)return h;let s=i`<button type="button" @click=${()=>t.changeOrSay({type:"bring_back_class"})}>
    ${f("undo")}${o("Bring it back")}
  </button>`;return i`<div class="row put-away-notice">
    <p class="grow">
      <b>${o("Put away on {day}.",{day:N(e)})}</b>
      ${o("Its pupils do not see its work or its games.")}
    </p>
    ${t.view.is_owner?s:h}
  </div>`}function ko(t){if(!t.length)return h;let[[e,s]]=t,n=t.map(([,a])=>a).join(", ");return i`<p>
    ${t.length===1?o("The name {old} was taken there, so this pupil is now {name}.",{old:e,name:s}):o("Some names were taken there, so these pupils are now {names}.",{names:n})}
  </p>`}function vo(t,{moved_to:e,renamed:s,class:n},a){if(!e)return x();let r=g("{n} pupil is now in {class}.","{n} pupils are now in {class}.",a.length,{class:e.name}),l=i`<button type="button" @click=${()=>te(t)}>
    ${f("folder")}${o("Put {class} away",{class:n.name})}
  </button>`;x(),k(o("Moved"),i`<div class="stack moved-pupils">
      ${D(a.slice(0,3).map(({face:c})=>c),"check")}
      <p role="status"><b>${r}</b></p>
      ${t.names.areHidden?h:ko(s)}
      <a class="button primary" href="/classes?id=${e.id}&tab=pupils" @click=${x}
        >${o("Open {class}",{class:e.name})}</a
      >
      ${n.pupils.length||n.put_away?h:l}
    </div>`)}function ms(t){let{pupils:e,others:s}=t.view,n=new Set,[a,r,l,c,p]=["","","",!1,!0];async function u(d){if(d.preventDefault(),c||!n.size)return;c=!0;let $=e.filter(({id:_})=>n.has(_)),y=a?{move_to:a}:{new_class:r},v=await t.change({type:"move_pupils",pupils:$.map(({id:_})=>_),...y});if(c=!1,!!p){if(v.type==="class")return vo(t,v,$);l=v.message,await w(),p&&m()}}async function w(){let d=await A({type:"class",class:t.id});if(d.type==="class"){({pupils:e,others:s}=d.class);for(let $ of n)e.some(y=>y.id===$)||n.delete($);s.some(({id:$})=>$===a)||(a="")}}function b(d){[a,l]=[d,""],m(),d||S("next-class").focus()}function m(){let d=t.names.inOrder(e).map(v=>({id:v.id,name:t.names.of(v)})),$=s.map(({id:v,name:_})=>[v,i`<bdi translate="no">${_}</bdi>`]),y=i`<label class=${a?"unneeded":""}>
      ${o("The new class's name")}
      <input
        id="next-class"
        required
        maxlength="40"
        autocomplete="off"
        ?disabled=${!!a}
        @input=${v=>r=C(v).value}
      />
    </label>`;k(o("Move pupils"),i`<form class="stack" @submit=${u}>
        ${Dt(o("Who moves?"),d,n,m)}
        ${s.length?R(o("Move to"),[["",o("New class")],...$],a,b):h}
        ${y}
        <p class="soft">${o("Their cards and all their play go with them. This class's work stays here.")}</p>
        ${T(l)}
        <button class="primary" aria-disabled=${!n.size}>
          ${n.size?g("Move {n} pupil","Move {n} pupils",n.size):o("Choose who moves")}
        </button>
      </form>`)}x(),m(),U(()=>p=!1)}function _o(t){let{view:e}=t,s=[e,...e.others.filter(n=>n.is_owner)];Lt(s,[e.id],e.own_name,()=>t.refresh())}function xo(t){let e=o("{name} is deleted, with its pupils, all their play, its work and its games. For 30 days you can bring it back, from Your classes.",{name:t.view.name});Pt(o("Delete the class"),e,t.view.name,s=>Xt({type:"delete_class",for_good:s},t))}function Bt(t,e){let{name:s,pack:n,pupils:a,put_away:r,is_owner:l}=t.view,c=async u=>{u.preventDefault();let w=await t.change({type:"rename_class",name:S("class-name").value});Bt(t,w.type==="error"?w.message:void 0),w.type==="class"&&(S("class-name").value=w.class.name)},p=i`<button type="button" @click=${()=>_o(t)}>
      ${f("link")}${o("Share with a colleague")}
    </button>
    <button type="button" ?hidden=${!a.length} @click=${()=>cs(t)}>
      ${f("key")}${o("Replace all the cards")}
    </button>
    <button type="button" ?hidden=${!a.length} @click=${()=>ms(t)}>
      ${f("swap")}${o("Move pupils")}
    </button>
    <button type="button" ?hidden=${!!r} @click=${()=>te(t)}>
      ${f("folder")}${o("Put the class away")}
    </button>
    <button type="button" @click=${()=>xo(t)}>
      ${f("bin")}${o("Delete the class")}
    </button>`;k(s,i`<form class="row ends" @submit=${c}>
        <label class="grow">${o("Its name")}<input id="class-name" maxlength="40" value=${s} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${T(e)}
      <div class="more">
        <a class="button" href="/worksheet?pack=${n}">${f("print")}${o("Worksheets")}</a>
        <a class="button" href="/projector?pack=${n}">${f("screen")}${o("Projector")}</a>
        <a class="button" ?hidden=${!a.length} target="_blank" href=${t.paper("parents")}
          >${f("print")}${o("Pages for parents")}</a
        >
        <a class="button" ?hidden=${!a.length} download href="/classes/${t.id}.xlsx"
          >${f("download")}${o("Download spreadsheet")}</a
        >
        ${l?p:h}
      </div>
      ${ds(t,u=>Bt(t,u))}`)}var It=class{areHidden=de("class-names")==="hidden";#t=new Map;#e;constructor(e){this.#e=e}of({id:e,name:s}){if(!this.areHidden)return s;if(!this.#t.has(e)){let n=this.#e.view.pupils.map(a=>a.id).sort();this.#t=new Map(n.map((a,r)=>[a,r+1]))}return o("Pupil {n}",{n:this.#t.get(e)??"?"})}face({face:e}){return this.areHidden?i`<span class="animal face-down" aria-hidden="true"></span>`:vt(e)}inOrder(e){return this.areHidden?[...e].sort((s,n)=>s.id<n.id?-1:1):e}button(){return i`<button type="button" class="hide-names" @click=${()=>{this.areHidden=!this.areHidden,ue("class-names",this.areHidden?"hidden":"shown"),this.#e.draw()}}>
      ${f("screen")}${this.areHidden?o("Show names"):o("Hide names")}
    </button>`}};var Ht=new WeakMap,hs=new WeakMap;function So(t,e){let[s,n]=[t,e].map(({unaided:a,tried:r})=>Math.round(100*a/r));return s-n>=10||!t.middling_ms||!e.middling_ms?o("Solves {now}% on their own, down from {was}%",{was:s,now:n}):o("A typical hand takes {now}, up from {was}",{was:W(t.middling_ms),now:W(e.middling_ms)})}function fs({reason:t,count:e,of:s,days:n,slip:a,before:r,lately:l}){let c=o("Solved {n} of the last {of} on their own",{n:e,of:s});switch(t){case"absent":return n===null?[o("Has never played"),o("May not be signed in")]:[o("Not playing"),g("Last played {n} day ago","Last played {n} days ago",n)];case"gives_up":return[o("Gives up"),o("Gave up {n} of the last {of} hands",{n:e,of:s})];case"too_hard":return[o("Finds this pack too hard"),c];case"ready":return[o("Ready for the next pack"),c];case"guesses":return[o("Guesses"),o("Quick wrong answers on {n} of the last {of} hands",{n:e,of:s})];case"slip":return[a?G(a):"",o("On {n} of the last {of} hands",{n:e,of:s})];case"worse":return[o("Slipping back"),r&&l?So(r,l):""]}}function No(t,e,s){let[n,a]=fs(e),r=()=>{x(),t.showPupil(s.id)};k(`${t.names.of(s)} · ${n}`,i`<div class="row spread">
        <p>${a}</p>
        <button type="button" @click=${r}>${f("chart")}${o("All their play")}</button>
      </div>
      ${Tt(t,e.hands)}`)}function Oo(t,{task:e,pack:s},{id:n,pack:a},r){let l=`need-${n}`,c=(m,d,$)=>i`<button type="button" class="act" aria-describedby=${l} @click=${$}>
      ${f(m)}${d}
    </button>`;if(s)return c("cards",o("Give {pack}",{pack:P(s)}),()=>{Ht.set(t,{id:n,from:a,to:s}),t.changeOrSay({type:"edit_pupil",pupil:n,pack:s})});if(!e)return i`<a
      class="button act"
      aria-describedby=${l}
      target="_blank"
      href=${t.paper("cards",{pupil:n})}
      >${f("print")}${o("Print the card")}</a
    >`;if(r&&!r.is_finished){let m=o("Work set: {done}/{total}",{done:r.done,total:r.total});return c("check",m,()=>t.show("work",{work:`${r.id}`}))}let{hands:p,setup:u,in_writing:w}=e,b=()=>{Ht.delete(t),hs.set(t,n),t.setWork({hands:p,setup:u,inWriting:w,pupils:[n],title:o("Another go"),stays:!0})};return c("pencil",w?o("Set in writing"):o("Set these again"),b)}function To(t,e,s){let n=t.view.pupils.find(({id:p})=>p===e.pupil);if(!n||n.pack===e.pack&&e.pack)return h;let[a,r]=fs(e),l=()=>e.hands.length?No(t,e,n):t.showPupil(n.id),c=e.task&&s?.is_finished?i`<small
          >${o("Finished the work you set: {n} of {of} solved",{n:s.solved,of:s.total})}</small
        >`:h;return i`<li data-reason=${e.reason}>
    <button type="button" class="why" @click=${l}>
      ${t.names.face(n)}
      <span>
        <b id="need-${n.id}"><bdi translate="no">${t.names.of(n)}</bdi></b>
        <strong>${a}</strong>
        <small>${r}&nbsp;<span aria-hidden="true">›</span></small
        >${c}
      </span>
    </button>
    ${Oo(t,e,n,s)}
  </li>`}function Po(t){let e=Ht.get(t),s=t.view.pupils.find(({id:c,pack:p})=>c===e?.id&&p===e.to);if(!e||!s)return h;let{id:n,from:a,to:r}=e,l=a?i`<button
        type="button"
        @click=${()=>t.changeOrSay({type:"edit_pupil",pupil:n,pack:a})}
      >
        ${f("undo")}${o("Undo")}
      </button>`:h;return i`<span class="grow"
      >${o("{name} is now on {pack}.",{name:t.names.of(s),pack:P(r)})}</span
    >${l}`}function Ao(t,e){let s=t.view.pupils.find(({id:a})=>a===hs.get(t));return s&&e[s.id]?.is_finished===!1&&!Ht.has(t)?o("Work is set for {name}.",{name:t.names.of(s)}):h}function $s(t,{insight:{needs:e,more_needs:s,played:n},own_work:a}){let r=n?o("Nobody stands out. A child is named only after many hands show the same thing."):o("Nobody has played in the last two weeks."),l=i`<ul>
    ${e.map(p=>To(t,p,a[p.pupil]))}
  </ul>`,c=g("{n} more pupil is not shown.","{n} more pupils are not shown.",s);return i`<section class="panel needs">
    <h3>${o("Who needs me")}</h3>
    ${e.length?l:i`<p class="soft">${r}</p>`}
    <div class="row moved" role="status">${Po(t)}${Ao(t,a)}</div>
    ${s?i`<p class="soft">${c}</p>`:h}
  </section>`}function Mo({slip:t,lesson:e,pupils:s,of:n,unaided:a,tried:r}){return t?[G(t),o("{n} of {of} pupils did this more than once",{n:s,of:n})]:[e?H(e):"",o("The class solved {n} of {of} such hands on their own",{n:a,of:r})]}function Do({cards:t,pack:e,rules:{target:s},wrong:[n]},a){let r=t.some(qt),l=t.map((p,u)=>r?(qt(p)?"hd":"sc")[u%2]:"shcd"[u%4]).join(""),c=a.slip&&n?i`<s translate="no">${J(n.text)}</s>`:h;return i`<li>
    <div>${ke({cards:t,suits:l},e)}</div>
    <p><span>${o("Make {target}",{target:s})}</span>${c}</p>
  </li>`}function ws(t,{insight:{topic:e},topic_work:s}){if(!e?.task)return h;let[n,a]=Mo(e),{hands:r,setup:l}=e.task,c=()=>t.setWork({hands:r,setup:l,title:n,inWriting:e.slip==="brackets",stays:!0}),p=()=>t.show("work",{work:`${s}`});return i`<section class="teach-next">
    <h3>${o("What to teach next")}</h3>
    <p><strong>${n}</strong> <small>${a}</small></p>
    <ul>
      ${e.hands.map(u=>Do(u,e))}
    </ul>
    <div class="row">
      <a class="button" href=${it("/projector",l,{hands:r})}>${f("screen")}${o("Projector")}</a>
      <button type="button" @click=${s?p:c}>
        ${f(s?"check":"pencil")}${s?o("Work set"):o("Set as work")}
      </button>
      <a class="button" target="_blank" href=${it("/worksheet",l,{hands:r})}
        >${f("print")}${o("Print")}</a
      >
    </div>
  </section>`}var ys=t=>(t/100).toLocaleString(document.documentElement.lang,{style:"percent"});function bs(t,e,s,n=1.15*Math.max(...e.map(Number))){let a=e.flatMap((p,u)=>p===null?[]:[{at:u,value:p,x:`${100*u/(e.length-1)}%`,y:`${100-100*p/n}%`}]);if(a.length<2)return h;let[r,l]=[a[0],a[a.length-1]].map(({value:p})=>s(p)),c=a.map(({at:p,x:u,y:w},b)=>{let m=a[Math.max(0,b-1)];return fe`<line x1=${m.x} y1=${m.y} x2=${u} y2=${w} class=${p-m.at>1?"gap":""} />
      <circle cx=${u} cy=${w} r="3.5" />`});return i`<p><small>${t}</small><b>${r} → ${l}</b></p>
    <svg role="img" aria-label=${`${t}: ${a.map(({value:p})=>s(p)).join("; ")}`}>
      ${c}
    </svg>`}function Wo(t){let e=[o("Week"),o("Pupils"),o("On their own"),o("Allowing for difficulty"),o("Time for a typical hand")],s=({monday:a,pupils:r,tried:l,unaided:c,share:p,middling_ms:u})=>i`<tr>
      <th scope="row">${N(a)}</th>
      <td>${r}</td>
      <td>${l?`${c}/${l}`:"–"}</td>
      <td>${p===null?"–":ys(p)}</td>
      <td>${u===null?"–":W(u)}</td>
    </tr>`,n=o("Auto deals harder hands to a child who improves. So the chart compares each pupil with their own earlier play, and estimates how the class would do on hands as hard as the first week's. A dash is too little play to tell.");k(o("Are we improving"),i`<p class="soft">${n}</p>
      <div class="trend-figures" role="group" tabindex="0" aria-label=${o("The figures")}>
        <table>
          <thead>
            <tr>
              ${e.map(a=>i`<th scope="col">${a}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${t.map(s).reverse()}
          </tbody>
        </table>
      </div>`)}function gs({weeks:t,direction:e}){let s={rising:o("Yes, getting quicker"),flat:o("No clear change"),falling:o("No, slipping back"),too_early:o("Too early to tell")}[e],n=t.flatMap(({share:l},c)=>l===null?[]:[c]),a=t.slice(n[0],n[n.length-1]+1),r=()=>i`<div class="lines">
      ${bs(o("On their own"),a.map(({share:l})=>l),ys,100)}
      ${bs(o("Time for a typical hand"),a.map(({middling_ms:l})=>l),W)}
      <small>${o("Allowing for difficulty")}</small>
      <small class="row spread"
        ><span>${N(a[0].monday)}</span
        ><span>${N(a[a.length-1].monday)}</span></small
      >
    </div>`;return i`<section class="panel trend">
    <div class="row">
      <h3>${o("Are we improving")}</h3>
      <strong class="grow" data-direction=${e}>${s}</strong>
      <button type="button" class="round" aria-label=${o("The figures")} @click=${()=>Wo(t)}>
        ${f("list")}
      </button>
    </div>
    ${n.length>1?r():h}
  </section>`}var ks=({network:t})=>!!(t.known&&!t.url);function Co(t){let e=t.view.pupils.slice(0,3).map(({face:a})=>a),s=[null,null,null],n=i`<li class="panel closed">${_t(s,"link")}${t.network.offer()}</li>`;return i`<ol class="first-steps">
      ${ks(t)?n:h}
      <li class="panel">
        ${t.names.areHidden?_t(s,"key"):D(e,"key")}
        <a class="button primary" target="_blank" href=${t.paper("cards")}
          >${f("print")}${o("Sign-in cards")}</a
        >
        <p class="soft">${o("One for each pupil, to scan or type on any device.")}</p>
      </li>
      <li class="panel">
        ${_t(yt[t.view.pack].sample,"play",t.view.pack)}
        <a class="button primary" href="/class?class=${t.id}">${f("people")}${o("Play together")}</a>
        <p class="soft">${o("A pupil with no card yet taps their name.")}</p>
      </li>
    </ol>
    <p class="hero">${o("Once they have played, Today says who needs you and what to teach next.")}</p>`}var vs={hasOwnPanels:!0,question:()=>({type:"class_today"}),draw(t,e){if(!t.view.pupils.length)return i`<section class="panel">${nt(t)}</section>`;let{weeks:s,needs:n}=e.insight;if(!s.length&&!n.length)return Co(t);let a=()=>i`<section class="panel stack closed">${t.network.offer()}</section>`;return i`<div class="today">
        ${$s(t,e)}${ws(t,e)}${gs(e.insight)}
      </div>
      ${ks(t)?a():h}`}};var ee=({set_on:t,due:e,in_writing:s,is_closed:n})=>[N(t),...Ne({due:e,is_late:!1}),s&&o("Written answers"),n&&o("Closed")].filter(Boolean).join(" · "),se=(t,e,s)=>t.changeOrSay({type:"close_work",assignments:e,closed:s}),_s=t=>t.show("work",t.where.older?{older:t.where.older}:{});function oe(t,{id:e,title:s}){let n=async()=>{await t.changeOrSay({type:"delete_assignment",assignment:e}),_s(t)},a=o("Pupils no longer see it. The hands that they played stay in their record.");return i`<button type="button" @click=${()=>M(o("Delete this work"),a,n,{title:s})}>${f("bin")}${o("Delete this work")}</button>`}function Lo({status:t,snag:e,done:s,solved:n,wrong:a,hints:r,is_late:l},c){let p=[o("Hand {n} of {total}",{n:Math.min(s+1,c),total:c}),a&&g("{n} wrong answer","{n} wrong answers",a),r&&g("{n} hint","{n} hints",r)],u=o("{n} of {total} solved",{n,total:c});return[...{this_hand:s<c?p:[u,...p.slice(1)],too_few:[u],latest_hands:[`${s}/${c}`,o("Missed hands or needed hints")],finished:[o("{n} solved",{n})],working:[`${s}/${c}`],stuck:[],not_begun:[]}[e??t],l&&o("Late")].filter(Boolean).join(" · ")}function Bo(t,{shares:e,work:s}){let{names:n}=t,a=new Map(e.map(l=>[l.pupil,l]));return[["stuck",o("Stuck")],["not_begun",o("Not begun")],["working",o("Working")],["finished",o("Finished")]].map(([l,c])=>{let p=n.inOrder(t.view.pupils).flatMap(u=>{let w=a.get(u.id);return w?.status!==l?[]:i`<li>
        <button type="button" @click=${()=>t.showPupil(u.id)}>
          ${n.face(u)}
          <span><bdi translate="no">${n.of(u)}</bdi><small>${Lo(w,s.total)}</small></span>
        </button>
      </li>`});return i`<section data-status-of=${l}>
      <h4>${c} · ${p.length}</h4>
      <ul>
        ${p}
      </ul>
    </section>`})}function Io({hands:t,mistakes:e,rules:s,pack:n}){if(!t.length)return h;let a={rules:s,dealing:{...ie.dealing,pack:n}},r=[...t,...e].some(({target:u})=>u!==s.target),l=({cards:u,target:w})=>r?`${u}=${w}`:`${u}`,c=({cards:u,target:w,mistake:b,pupils:m})=>i`<li>
      ${ve(u)}${r?i`<span>${o("Make {target}",{target:w})}</span>`:h}<b
        class="grow"
        translate="no"
        >${J(b??"")}</b
      >${g("{n} pupil","{n} pupils",m)}
    </li>`,p=(u,w)=>{let b=[...new Set(w.map(l))].join("_");return i`<section class="stack">
      <h4>${u}</h4>
      <ul class="rows">
        ${w.map(c)}
      </ul>
      <a class="button" href=${it("/projector",a,{hands:b})}>
        ${f("screen")}${o("Put these on the projector")}
      </a>
    </section>`};return i`<div class="columns">
    ${p(o("The hardest hands"),t)}${e.length?p(o("Wrong answers"),e):h}
  </div>`}function Ho(t,{work:e,versions:s}){let n=`/classes/${t.id}/work/${e.id}`,a=[f("print"),o("Print this work")];if(e.kind==="hands"&&!s.length)return i`<a class="button" href=${n}>${a}</a>`;let l={hands:o("Each group has its own version, with the hands that it gets on screen. No sheet names a group."),lesson:o("A lesson deals as the pupil goes, so the worksheet has other hands on the same idea.")}[e.kind]??o("This older work deals each pupil her own hands, so the worksheet has others like them."),c=(u,w)=>{let m=t.names.inOrder(t.view.pupils).filter(({id:d})=>u.includes(d)).map((d,$)=>i`${$?", ":""}<bdi>${t.names.of(d)}</bdi>`);return i`<li>
      <span class="grow">
        <b
          >${o("Version {number}",{number:w+1})} ·
          ${g("{n} pupil","{n} pupils",u.length)}</b
        >
        <small translate="no">${m}</small>
      </span>
    </li>`};return i`<button type="button" @click=${()=>k(o("Print this work"),i`<p>${l}</p>
        <ul class="rows">
          ${s.map(c)}
        </ul>
        <a class="button primary large" href=${n} target="_blank"
          >${f("print")}${o("Open the worksheet")}</a
        >`)}>${a}</button>`}function xs(t,e){let{work:s}=e,n=()=>se(t,[s.id],!s.is_closed);return i`<div class="stack work-report">
    <div class="row">
      <button type="button" class="round" aria-label=${o("All work")} @click=${()=>_s(t)}>
        ${f("previous")}
      </button>
      <div class="grow">
        <h3><bdi>${s.title}</bdi></h3>
        <p class="soft">${ee(s)}</p>
      </div>
      <div class="row">
        ${Ho(t,e)}
        <button type="button" ?hidden=${t.isAway} @click=${n}>
          ${s.is_closed?[f("undo"),o("Open it again")]:[f("folder"),o("Close this work")]}
        </button>
      </div>
    </div>
    <div class="who-is-where">${Bo(t,e)}</div>
    ${Io(e)}
    <div class="row">${oe(t,s)}</div>
  </div>`}var Ss=new WeakMap,Rt=t=>/^\d{1,15}$/.test(t??"")?Number(t):null;function Ro(t,e){let{id:s,title:n,kind:a,pupils:r,finished:l,working:c,stuck:p,is_closed:u}=e,w=a!=="unreadable",b=i`<span class="emblem-of" aria-hidden="true"
      >${f(u?"folder":"pencil")}</span
    >
    <span class="grow"
      ><b><bdi>${n}</bdi></b
      ><small
        >${w?ee(e):o("This work cannot be read, so pupils cannot do it.")}</small
      ></span
    >`;if(!w)return i`<li>${b}${oe(t,e)}</li>`;let m=Object.entries({finished:l,working:c,stuck:p}).map(([$,y])=>i`<i class=${$} .style=${`--share: ${y/(r||1)}`}></i>`),d=()=>{history.pushState(null,"",location.href),t.show("work",{...t.where,work:`${s}`})};return i`<li>
    ${b}
    <span class="row">
      ${p&&!u?i`<b class="stuck-count">${o("{n} stuck",{n:p})}</b>`:h}
      <button type="button" class="how-far" @click=${d}>
        <span>
          ${r?o("{n} of {total} finished",{n:l,total:r}):o("No pupils yet")}
          <span class="meter">${m}</span>
        </span>
        ${f("next")}
      </button>
    </span>
  </li>`}function Ns(t,e){let s={remove:a=>t.changeOrSay({type:"delete_game",game:a}),refresh:()=>t.refresh()},n=i`<span class="emblem-of" aria-hidden="true">${f("people")}</span>`;return i`<ul class="rows work-list">
    ${e.map(({work:a,game:r})=>a?Ro(t,a):r&&Ee(r,s,n))}
  </ul>`}function Eo(t,e){let s=e.length?[]:Ss.get(t)??[];if(t.isAway||!e.length&&!s.length)return h;let n=s.length?g("{n} piece of work is closed.","{n} pieces of work are closed.",s.length):g("{n} piece of work is past its due day, and pupils still see it.","{n} pieces of work are past their due day, and pupils still see them.",e.length);return i`<div class="row late-work">
    <p class="grow" role="status">${n}</p>
    <button type="button" @click=${r=>{r.detail>1||(e.length&&Ss.set(t,e),se(t,[...e,...s],!s.length))}}>
      ${s.length?[f("undo"),o("Undo")]:[f("folder"),o("Close late work")]}
    </button>
  </div>`}function Fo(t,{older:e,page:s,pages:n,older_count:a}){if(!a)return h;let r=Rt(t.where.older)!==null,l=u=>t.show("work",u===null?{}:{older:`${u}`}),c=(u,w,b)=>{let m=u>=0&&u<n;return i`<button
      type="button"
      aria-label=${b}
      aria-disabled=${!m}
      @click=${()=>m&&l(u)}
    >
      ${f(w)}
    </button>`},p=r&&s!==null&&n>1?i`<span class="row">
          ${c(s-1,"previous",o("Newer"))}<span>${s+1} / ${n}</span
          >${c(s+1,"next",o("Older"))}
        </span>`:h;return i`<div class="row spread older-work">
      <button type="button" aria-expanded=${r} @click=${()=>l(r?null:0)}>
        ${f("next")}${o("Older and closed")} · ${a}
      </button>
      ${p}
    </div>
    ${r?s===null?E():Ns(t,e):h}`}var Os={question:({where:t})=>({type:"class_work",assignment:Rt(t.work),page:Rt(t.older)}),draw(t,{list:e,report:s}){return s&&s.work.id===Rt(t.where.work)?xs(t,s):e?e.current.length||e.older_count?[Eo(t,e.overdue),e.current.length?Ns(t,e.current):h,Fo(t,e)]:t.view.pupils.length?i`<p class="soft">${o("No work has been set yet.")} ${o("No games yet.")}</p>`:nt(t):E()}};var jo=15e3,ne={today:vs,pupils:as,work:Os},Ts={pupils:"pupils",weeks:"pupils",tricks:"pupils",work:"work",games:"work"},Go=["id","tab","first","add","played"],Et=class{reply=null;where;showsGroups=!1;names=new It(this);#t;#e=new Map;#o=[];#n;constructor(e,s){let n=new URLSearchParams(location.search),a=n.get("tab")??"";this.id=e,this.signal=s,this.#t=Object.hasOwn(Ts,a)?Ts[a]:"today",this.where=Object.fromEntries([...n].filter(([c])=>!Go.includes(c))),this.network=new Oe(()=>this.draw()),this.#n=gt(kt(s),this.#s.bind(this)),this.refresh(),this.network.ask("GET");let r=setInterval(()=>document.hidden||this.#o.length||this.refresh(),jo);s.addEventListener("abort",()=>clearInterval(r)),n.has("first")&&pt(e),n.has("add")&&ut(this);let l=n.get("played");l&&Re(l,{changed:()=>this.refresh()})}get view(){return this.reply?.class}get isAway(){return!!this.view.put_away}refresh(){this.#a({type:"class"})}#a(e){this.#n({...e,class:this.id})}change(e){return this.#a(e),new Promise(s=>this.#o.push(s))}async changeOrSay(e){let s=await this.change(e);s.type==="error"&&k(this.view.name,i`<p class="problem">${s.message}</p>`)}#s(e,s){let n=pe(s)?this.#o.shift():void 0;if(e.type==="error"&&!n)return s.type!=="class"&&Object.keys(this.where).length>0?this.show(this.#t):L(V(e.message));e.type==="class"?this.reply=e:this.#e.set(e.type,e),this.reply&&this.isAway&&this.#t==="today"&&(this.#t="pupils"),(e.type==="class"||n)&&this.#a(ne[this.#t].question(this)),this.draw(),n?.(e)}paper(e,s={}){let{url:n}=this.network;return`/classes/${this.id}/${e}?${new URLSearchParams({...s,...n&&{url:n}})}`}#r(){let e=ne[this.#t],s=this.#e.get(e.question(this).type);if(!s)return E();let n=e.draw(this,s);return e.hasOwnPanels?n:i`<section class="panel stack tab-body">${n}</section>`}draw(){if(!this.reply||this.signal.aborted)return;let e=this.#t,{isAway:s}=this,a=[["today",o("Today")],["pupils",o("Pupils")],["work",o("Work")]].map(([l,c])=>i`<button
          type="button"
          aria-pressed=${l===e}
          ?hidden=${s&&l==="today"}
          @click=${()=>this.show(l)}
        >
          ${c}
        </button>`);Z(`/classes?${new URLSearchParams({id:this.id,...e!=="today"&&{tab:e},...this.where})}`);let r=this.view.pupils.length>0;L(i`<div class="stack class-page">
        <div class="row">
          <a class="button round" href="/classes" aria-label=${o("Your classes")}>${f("previous")}</a>
          <h2 class="grow title"><bdi translate="no">${this.view.name}</bdi></h2>
          ${at(this.view.pack,()=>Je(this))}
          <div class="row">
            <a class="button ${r?"primary":""}" href="/class?class=${this.id}" ?hidden=${s}
              >${f("people")}${o("Live room")}</a
            >
            <button type="button" ?hidden=${s} @click=${()=>this.setWork()}>
              ${f("pencil")}${o("Set work")}
            </button>
            <button type="button" @click=${()=>Bt(this)}>${f("more")}${o("More")}</button>
          </div>
        </div>
        ${us(this)}
        <div class="row tabs-row">
          <div class="choices tabs">${a}</div>
          ${r?this.names.button():h}
        </div>
        ${this.#r()}
      </div>`)}show(e,s={}){this.#t=e,this.where=s,this.#a(ne[e].question(this)),this.draw()}showPupil(e,s={}){history.pushState(null,"",location.href),this.show("pupils",{...s,pupil:e})}setWork(e){ls(this,e)}};var $t=({classes:t,weeks:e})=>t.filter(({id:s})=>s in e).map(s=>{let n=e[s.id];return{...s,...n,each:Math.round(10*n.unaided/(s.pupils||1))/10}}),ae=t=>t.toLocaleString(document.documentElement.lang,{minimumFractionDigits:1}),Ft=()=>[["this",o("This week")],["last",o("Last week")]],re=t=>t==="last"?"last":"this",jt=t=>t==="last"?"/classes?week=last":"/classes",ft=([{monday:t}])=>o("The week from Monday {day}",{day:N(t)}),Gt=({pupils:t,pack:e,is_owner:s,owner:n})=>[g("{n} pupil","{n} pupils",t),P(e),!s&&n].filter(Boolean).join(" · "),wt=({days_left:t})=>t===null?"":g("May be deleted in {n} day unless it is used","May be deleted in {n} days unless it is used",t);function Ps(t){let e=Math.max(...t.map(({each:a})=>a))||1,s=({played:a,pupils:r,unaided:l,each:c})=>r?[I(a,r,0),I(c,e,0,[ae(c),o("{n} in all",{n:Y(l)})])]:[K(o("No pupils yet")),K(o("No pupils yet"))],n=a=>i`<tr>
      <th scope="row">
        <a href="/classes?id=${a.id}">
          ${D(a.faces)}
          <span>
            <b><bdi translate="no">${a.name}</bdi></b>
            <small>${Gt(a)}</small>
            ${a.days_left===null?h:i`<strong>${wt(a)}</strong>`}
          </span>
        </a>
      </th>
      ${s(a).map(r=>i`<td>${r}</td>`)}
    </tr>`;return i`<table class="class-table" aria-label=${ft(t)}>
    <thead>
      <tr>
        <th scope="col">${ft(t)}</th>
        <th scope="col">${o("Pupils who played")}</th>
        <th scope="col">${o("Hands solved on their own, per pupil")}</th>
      </tr>
    </thead>
    <tbody>
      ${t.map(n)}
    </tbody>
  </table>`}var Yt=class{#t=[];#e="";#o="";#n=!1;#a;#s;constructor(e,s){this.#a=e,this.#s=s}async#r(e,s=""){if(this.#n)return;this.#n=!0;let n=await A(e,this.#s);[this.#e,this.#o]=n.type==="error"?["",n.message]:[s,""];let a=n.type==="deleted"?n:await A({type:"deleted"},this.#s);a.type==="deleted"&&(this.#t=a.deleted),await this.#a(),this.#n=!1,s&&document.getElementById("deleted-news")?.focus()}#i({id:e,name:s,face:n,class_name:a,days_left:r}){let l=p=>{p.detail<2&&this.#r({type:"undelete",which:e},o("{name} is back.",{name:s}))},c=()=>this.#r({type:"delete_for_good",which:e},o("{name} is deleted for good.",{name:s}));return i`<li>
      <span class="grow">
        <b translate="no"><bdi>${s}</bdi>${a?i` · <bdi>${a}</bdi>`:h}</b>
        <small>${g("Kept for {n} more day","Kept for {n} more days",r)}</small>
      </span>
      <span class="row" role="group" aria-label=${s}>
        <button type="button" @click=${l}>${f("undo")}${o("Bring back")}</button>
        <button type="button" @click=${()=>Ut(s,c,n?{name:s,face:n}:void 0)}>
          ${o("Delete for good")}
        </button>
      </span>
    </li>`}draw(e){return i`<details class="put-away deleted" ?hidden=${!e} @toggle=${n=>{n.newState==="open"&&this.#r({type:"deleted"})}}>
        <summary>${o("Recently deleted: {n}",{n:e})}</summary>
        <ul class="rows">
          ${this.#t.map(n=>this.#i(n))}
        </ul>
      </details>
      <p id="deleted-news" role="status" tabindex="-1" ?hidden=${!this.#e}>${this.#e}</p>
      ${this.#o?T(this.#o):h}`}};var Yo=7,qo=12e3;function As({id:t,name:e,owner:s},n){return n.some(r=>r.name===e&&r.id!==t)&&s?`${e} · ${s}`:e}var Ms=t=>t.replace(new RegExp("\\p{Script=Han}","gu"),"..").length;function Ko(t){let e=Math.max(...t.map(({each:a})=>a)),s=Math.max(...t.map(({played:a,pupils:r})=>a/r)),n=(a,r)=>i`<span class="prize"
      >${a?i`${f(r)}<span class="unseen">${o("In the lead")}</span>`:h}</span
    >`;return a=>{let{each:r,played:l,pupils:c}=a,p=As(a,t);return i`<tr>
      <th scope="row" .style=${`--letters: ${Ms(p)}`}><bdi translate="no">${p}</bdi></th>
      <td class="hands" .style=${`--share: ${r/(e||1)}`}>
        <i></i><b>${ae(r)}</b>${n(e>0&&r===e,"trophy")}
      </td>
      <td class="played" .style=${`--share: ${l/c}`}>
        <i></i><b>${ht(l,c)}</b>${n(l>0&&l/c===s,"star")}
      </td>
    </tr>`}}function Ds(t,e){let s=[],[n,a,r]=[0,t,!matchMedia("(prefers-reduced-motion: reduce)").matches],l=gt(kt(e),p),c=()=>l({type:"classes",week:t});function p(d){if(d.type==="error")return L(V(d.message));if(s=$t(d).filter(({pupils:$})=>$>1),!s.length)return Q("/classes","replace");s.sort(($,y)=>y.each-$.each),a=t,b()}function u(d){[t,n]=[d,0],Z(`/classes?wall=${t}`),c()}function w(){[n,r]=[n+1,!1],b()}function b(){let d=Math.ceil(s.length/Yo),$=Math.ceil(s.length/d),y=Math.max(...s.map(F=>Ms(As(F,s))));n%=d;let v=Ft().map(([F,z])=>i`<button type="button" aria-pressed=${F===a} @click=${()=>u(F)}>
          ${z}
        </button>`),_=i`<button type="button" @click=${w}>
      ${o("{n} of {total}",{n:n+1,total:d})}${f("next")}
    </button>`,q=He().map(({label:F,run:z})=>i`<button type="button" class="round" aria-label=${F} @click=${z}>
          ${f("expand")}
        </button>`);L(i`<section class="school-wall" .style=${`--lanes: ${$}; --longest: ${y}`}>
        <div class="row wall-head">
          <h2 class="grow">${ft(s)}</h2>
          <div class="choices">
            ${d>1?_:h}${v}${q}
            <a class="button round" href=${jt(a)} aria-label=${o("Your classes")}
              >${f("close")}</a
            >
          </div>
        </div>
        <table aria-label=${ft(s)}>
          <thead>
            <tr>
              <th scope="col"><span class="unseen">${o("The class")}</span></th>
              <th scope="col">${o("Hands solved on their own, per pupil")}</th>
              <th scope="col">${o("Pupils who played")}</th>
            </tr>
          </thead>
          <tbody>
            ${s.slice(n*$,(n+1)*$).map(Ko(s))}
          </tbody>
        </table>
      </section>`)}let m=setInterval(()=>{document.hidden||(r&&(n+=1),c())},qo);e.addEventListener("abort",()=>{clearInterval(m),Kt(!1)}),Kt(!0),c()}async function Jl(t){let e=new URLSearchParams(location.search),[s,n]=[e.get("id"),e.get("invitation")];if(L(E()),s)return void new Et(s,t);if(n)return zo(n,t);if(e.has("wall"))return Ds(re(e.get("wall")),t);let a=re(e.get("week")),r=await A({type:"classes",week:a},t);r.type==="classes"?Vo(r,a,t):r.type==="error"&&L(V(r.message)),r.type==="classes"&&e.has("first")&&(Z("/classes"),pt(r.classes[0]?.id))}async function Ws(t,e,s=!1){let n=await A(t,e);if(n.type!=="class")return n.type==="error"?n.message:"";let a=!("teacher"in document.body.dataset);document.body.dataset.teacher="",n.class.own_name&&Ct(n.class.own_name);let r={...!s&&{id:n.class.id},...a&&{first:"1"}};return Q(`/classes?${new URLSearchParams(r)}`,t.type==="accept_invitation"?"replace":"push"),""}async function zo(t,e){let s=await A({type:"invitation",invitation:t},e);if(s.type!=="invitation")return L(V(s.type==="error"?s.message:""));if(s.is_own)return Q("/classes","replace");let{sender:n,classes:a,own_name:r}=s,l=a.length,c=!1,p=async m=>{if(m.preventDefault(),c)return;c=!0;let d=S("own-name").value,$=await Ws({type:"accept_invitation",invitation:t,own_name:d},e,l>1);c=!1,$&&b($)},u=g("{name} is sharing {n} class with you","{name} is sharing {n} classes with you",l,{name:n??o("A colleague")}),w=o("You accept as the player {name} on this device. Not you? Switch player first.",{name:document.body.dataset.name??""}),b=m=>L(i`<form class="panel stack narrow invited" @submit=${p}>
        <span class="emblem">${f("people")}</span>
        <h2>${u}</h2>
        <ul class="offered" translate="no">
          ${a.map(d=>i`<li><bdi>${d}</bdi></li>`)}
        </ul>
        ${Wt(r)} ${T(m)}
        <button class="primary large">${l>1?o("Open the classes"):o("Open the class")}</button>
        <p class="soft">
          ${r?w:h}
          <a href="/me?teacher" ?hidden=${"teacher"in document.body.dataset}
            >${o("Have classes already? Sign in with your key, then open this link again.")}</a
          >
        </p>
      </form>`);b()}var Uo=t=>i`<a class="tile" href="/classes?id=${t.id}">
    ${D(t.faces)}
    <span class="words">
      <b><bdi translate="no">${t.name}</bdi></b
      ><span>${Gt(t)}</span>
      <strong>${wt(t)}</strong>
    </span>
  </a>`;function Jo(t){let e=t.flatMap(s=>s.put_away?i`<li>
          <a class="grow" href="/classes?id=${s.id}&tab=pupils">
            <b><bdi translate="no">${s.name}</bdi></b>
            <small>${Gt(s)} · ${o("Put away on {day}.",{day:N(s.put_away)})}</small>
          </a>
          <strong>${wt(s)}</strong>
        </li>`:[]);return e.length?i`<details class="put-away" ?open=${t.some(s=>s.put_away&&wt(s))}>
    <summary>${g("{n} class put away","{n} classes put away",e.length)}</summary>
    <ul class="rows">
      ${e}
    </ul>
  </details>`:h}function Vo(t,e,s){let n=t.kept_days,a=!1,r=new Yt(()=>w(e),s),l="full",c=new ot(null,m,s);function p(d){d.preventDefault();let $=Intl.DateTimeFormat().resolvedOptions().timeZone;c.submit(y=>Ws({type:"new_class",name:S("class-name").value,time_zone:$,names:y,pack:l},s))}function u(){let d=i`<h2>${o("New class")}</h2>
      <label
        >${o("Its name")}<input id="class-name" required maxlength="40" placeholder="5A" autocomplete="off"
      /></label>`,$=v=>{l=v,m()},y=i`<fieldset class="class-packs">
      <legend>${o("The class's pack")}</legend>
      ${xt(l,$)}
    </fieldset>`;return i`<form class="panel stack new-class" @submit=${p}>
      ${c.draw(o("Make the class"),d,y)}
      <p class="soft">
        ${o("It stays on this server, until you delete it or {days} days after its last use.",{days:n})}
        <a href="/me?teacher">${o("Had classes before? Sign in with your key.")}</a>
      </p>
    </form>`}async function w(d){let $=await A({type:"classes",week:d},s);s.aborted||($.type==="classes"&&([t,e]=[$,d]),Z(jt(e)),m())}function b(){let d=$t(t);if(d.length<2)return i`<div class="tiles class-tiles">${d.map(Uo)}</div>`;let $=Ft().map(([y,v])=>i`<button type="button" aria-pressed=${y===e} @click=${()=>w(y)}>${v}</button>`);return i`<div class="panel stack school">
      <div class="row">
        <div class="choices">${$}</div>
        <a class="button" href="/classes?wall=${e}" ?hidden=${!d.some(({pupils:y})=>y)}
          >${f("screen")}${o("Show on a wall")}</a
        >
      </div>
      ${Ps(d)}
    </div>`}function m(){if(s.aborted)return;let{classes:d}=t,$=()=>{a=!0,m(),S("class-name").focus()},y=document.body.dataset.profile??"",v=()=>Me(()=>De({type:"remove_profile",profile:y},"/")),_=a?h:i`<button type="button" @click=${$}>${f("plus")}${o("New class")}</button>`,q=$t(t).filter(O=>O.is_owner),F=()=>Lt(q,[],t.own_name,()=>w(e)),z=i`<h2 class="title">${o("Your classes")}</h2>
      ${b()}
      <div class="row">
        ${_}
        <button type="button" ?hidden=${q.length<2} @click=${F}>
          ${f("link")}${o("Share with a colleague")}
        </button>
        <button type="button" @click=${()=>pt(d[0].id)}>
          ${f("key")}${o("Your key")}
        </button>
        <button type="button" @click=${v}>${f("door")}${o("Sign out of this device")}</button>
      </div>
      ${Jo(t.classes)}`;L(i`<section class="stage classes">
        ${d.length?z:h}${r.draw(t.deleted)}
        ${a||!d.length?u():h}
      </section>`)}m()}export{Jl as open};
