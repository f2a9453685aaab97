import{a as xe}from"./chunk-5C7ZKBSR.js";import{b as ct,c as Se,e as Ne}from"./chunk-WTAHWCAL.js";import{b as Ce,c as We,e as G}from"./chunk-XV2XU3QA.js";import{a as _e,b as P}from"./chunk-XNNRCNKD.js";import{a as Te,b as Oe,c as Pe,d as Ae,e as Me,i as De}from"./chunk-46T3I676.js";import"./chunk-3FAJLG5M.js";import{b as lt}from"./chunk-BMQHPHKL.js";import"./chunk-KHPVSPPN.js";import{a as ve}from"./chunk-QPMPAKE5.js";import{b as ke}from"./chunk-OX3VD3GN.js";import{a as St}from"./chunk-LZGU77B2.js";import"./chunk-HIJCA63C.js";import{a as fe,b as $e}from"./chunk-CK2ABRGT.js";import{c as me}from"./chunk-IDAIEIEP.js";import{a as be,b as xt}from"./chunk-U4E5EZ57.js";import{a as C,b as E,c as F}from"./chunk-6ERVNVHV.js";import{a as _t,b as M}from"./chunk-OODJ6ULM.js";import{a as vt,b as we}from"./chunk-UTRTJAC3.js";import{c as jt}from"./chunk-RSTAT5FL.js";import{b as ge}from"./chunk-DH6WMGBR.js";import{$ as N,D as ie,F as le,Fa as he,J as i,K as ce,L as h,N as pe,O as _,Oa as W,P as de,Pa as j,Q as f,Qa as J,Ra as Ft,S as ue,U as o,W as g,Y as U,Ya as ye,_ as D,a as yt,aa as k,b as ee,ba as v,ca as z,cb as V,db as Q,g as rt,h as it,i as tt,ia as kt,j as se,l as oe,r as ne,s as gt,t as H,ta as T,u as ae,v as re,za as R}from"./chunk-XMU7NM4Z.js";function Le({rows:t,children:e}){let s=new Map;return e.map(({row:n})=>{let a=t[n].join("	");return s.set(a,(s.get(a)??0)+1),`${s.get(a)} ${a}`})}var Z=({children:t},e)=>t.filter(s=>s.status===e).map(({name:s})=>s),pt=({rows:t})=>t.every(e=>!e.slice(1).some(Boolean));function Be({rows:t,columns:e,children:s}){return e.length>1?["first_last","last_first","side_by_side"]:s.filter(({status:r})=>r!=="left_out").map(({row:r})=>t[r][e[0]]).some((r="")=>new RegExp("\\p{L}\\.? \\p{L}","u").test(r)&&!r.includes(","))?["first_last","last_first"]:[]}var Nt=class{text="";firstNames=!0;columns=null;order=null;#t=new Map;write(e){let s=new Set(e.split(`
`));this.text.split(`
`).some(n=>n&&s.has(n))||(this.#e(null,null),this.#t.clear()),this.text=e}tapColumn(e,s){let[n,a]=[this.columns??s.columns,this.order??s.order],r=n.filter(c=>c!==e),l=r.length<n.length;a==="side_by_side"&&r.length?this.#e(l?r:[...r,e].slice(-8),a):l?this.#e(r,"first_last"):r.length!==1?this.#e([e],"first_last"):this.#e([...r,e],r[0]<e?"first_last":"last_first"),this.columns?.length===1&&(this.order="first_last")}chooseOrder(e,s){[e,s.order].includes("side_by_side")&&this.#t.clear(),this.order=e}#e(e,s){[s,this.order].includes("side_by_side")&&this.#t.clear();for(let n of this.#t.values())delete n.typed;[this.columns,this.order]=[e,s]}edit(e,s,n){let a=Le(e)[s];this.#t.set(a,{...this.#t.get(a),...n})}editsIn(e){return Le(e).map(s=>this.#t.get(s)??{})}request(e){let s=e?this.editsIn(e):[],n=p=>Object.fromEntries(s.flatMap((d,w)=>d[p]===void 0?[]:[[w,d[p]]])),{text:a,firstNames:r,columns:l,order:c}=this;return{text:a,first_names:r,columns:l,order:c,kept:n("kept"),typed:n("typed")}}};var Tt=40,Gt=()=>o("A name is 1 to {most} characters long, with at least one that can be seen.",{most:Tt});function Ns({name:t,status:e},s){return e==="bad_name"?Gt():e==="already_there"?o("Already in the class"):e==="new"&&s&&s.trim()!==t?o("Saved as {name}",{name:t}):""}function Ts(t){t.key==="Enter"&&!ue(t)&&t.preventDefault()}function Ie(t,e,s){let{id:n,name:a,status:r,other_names:l}=t,c=r==="new"||r==="bad_name",p=c?o("Strike out {name}",{name:a}):r==="left_out"?o("Bring back {name}",{name:a}):o("Add another {name}",{name:a}),d=u=>s({typed:C(u).value,...r==="left_out"&&{kept:!0}}),w=u=>i`<button
      type="button"
      aria-pressed=${u===e}
      @click=${()=>s({typed:u===e?void 0:u})}
    >
      <bdi translate="no">${u}</bdi>
    </button>`,b=i`<div class="choices">${[...new Set(l)].map(w)}</div>`;return i`<div class="listed-name" data-state=${r}>
    <div class="name-card">
      <input
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        maxlength=${Tt}
        aria-label=${o("Name {n}",{n:n+1})}
        aria-invalid=${r==="bad_name"}
        aria-describedby="listed-remark-${n}"
        .value=${e??a}
        @input=${d}
        @keydown=${Ts}
      />
      <button type="button" aria-label=${p} title=${p} @click=${()=>s({kept:!c})}>
        ${f(c?"close":"plus")}
      </button>
    </div>
    ${c&&l.length?b:h}
    <small id="listed-remark-${n}">${Ns(t,e)||h}</small>
  </div>`}function Os({rows:t,children:e},s){let n=a=>{let[r]=t[a.row];return i`<li class=${a.other_names.length?"wide":""}>
      <bdi class="written" translate="no">${r===a.name?"":r}</bdi>${s(a)}
    </li>`};return i`<ul class="register-names">
    ${e.map(n)}
  </ul>`}function Ps(t,e,s,n){let{rows:a,heading:r,columns:l,children:c}=t,p=Math.max(...a.map(m=>m.map(Boolean).lastIndexOf(!0)+1)),d=[...Array(p).keys()],w=m=>l.includes(m)?"gold":h,b=m=>i`<th scope="col" class=${w(m)}>
      <button
        type="button"
        aria-pressed=${l.includes(m)}
        @click=${()=>s(()=>e.tapColumn(m,t))}
      >
        <bdi translate="no">${a[r??-1]?.[m]||o("Column {n}",{n:m+1})}</bdi>
      </button>
    </th>`,u=(m,$)=>{if($===r&&!e.columns)return h;let y=c.filter(S=>S.row===$),x=y.filter(({name:S})=>S).map(n);return i`<tr class=${y.every(({status:S})=>S!=="new")?"unused":h}>
      ${d.map(S=>i`<td class=${w(S)} translate="no">${m[S]}</td>`)}
      ${l.length?i`<td class="saved">${x}</td>`:h}
    </tr>`};return i`<table class="register-grid">
    <thead>
      <tr>
        ${d.map(b)}
        ${l.length?i`<th scope="col" class="saved">${o("Saved as")}</th>`:h}
      </tr>
    </thead>
    <tbody>
      ${a.map(u)}
    </tbody>
  </table>`}function As(t,e){let s={first_last:o("First name first"),last_first:o("Surname first"),side_by_side:o("Each cell a pupil")},n=Be(t).map(a=>i`<button
        type="button"
        aria-pressed=${a===t.order}
        @click=${()=>e(r=>r.chooseOrder(a,t))}
      >
        ${s[a]}
      </button>`);return n.length?i`<div class="choices orders">${n}</div>`:h}function He(t,e,s){if(!t)return i`<div class="register-preview vacant">
      ${M(["otter","panda","owl"])}
      <p class="soft">${o("The names will show here. Nothing else in a register is kept.")}</p>
    </div>`;let n=e.editsIn(t),a=l=>Ie(l,n[l.id].typed,c=>s(()=>e.edit(t,l.id,c))),r=pt(t)?o("Tap a name to change it."):[o("Tap the heading of the column with the names. If surnames have their own, tap that next."),o("Names come from the gold column. Tap it to let it go, or tap the surnames' column too.")][t.columns.length]??o("Names come from the gold columns. Tap a heading to choose another.");return i`<div class="register-preview">
    <p class=${t.columns.length?"soft":"asking"}>${r}</p>
    <div class="register-sheet" role="group" tabindex="0" aria-label=${o("Preview")}>
      ${pt(t)?Os(t,a):Ps(t,e,s,a)}
    </div>
    ${As(t,s)}
  </div>`}function Re(){let t=document.querySelector(".register-sheet"),e=[...t?.querySelectorAll("th.gold")??[]],[s,n]=[e[0],e.at(-1)];if(!t)return;if(!n)return void(t.scrollLeft=0);let a=t.clientWidth-(t.querySelector("th.saved")?.clientWidth??0);t.scrollLeft=Math.min(s.offsetLeft,n.offsetLeft+n.offsetWidth-a+8)}function Ee(){document.querySelector('.name-card [aria-invalid="true"], .asking + .register-sheet button')?.focus()}var Ms=2e3,Ds=t=>t==="too_large"?o("That is too much to read. Copy only the columns with the names."):o("The server could not read that. Copy only the columns with the names."),et=class{preview=null;problem="";#t=null;#e=0;#o;#a;#n;constructor(e,s,n){this.#o=e,this.#a=()=>n.aborted||s(),this.#n=n}read(){this.#e+=1,this.#t??=this.#s().finally(()=>this.#t=null),this.#a()}async settled(){let e=this.#e;return await this.#t,e===this.#e&&!this.#n.aborted?this.preview:null}async#s(){let e=this.preview;for(;!this.#n.aborted;){let s=JSON.stringify(this.#o(e)),{reply:n,problem:a="",failure:r}=await Te("/register",new Blob([s]));if(r==="lost"){this.problem=o("The server is not answering. Trying again…"),this.#a(),await new Promise(l=>setTimeout(l,Ms));continue}if(e=n??e,s===JSON.stringify(this.#o(e)))return this.preview=n??null,this.problem=r?Ds(r):a,void this.#a()}}};function je(t){let{rows:e,columns:s,room_for:n}=t;return e.length&&!s.length?o("Nobody is added until you tap a column."):Z(t,"bad_name").length?o("Change the names in red, or strike them out."):Z(t,"new").length<=n?"":g("The class has room for {n} more pupil. Strike some out.","The class has room for {n} more pupils. Strike some out.",n)}function Cs(t){let[e,s]=[Z(t,"new").length,Z(t,"already_there")],n=t.children.filter(({row:c,status:p})=>p==="left_out"&&c!==t.heading),a=g("{n} pupil will be added.","{n} pupils will be added.",e),r=s.length&&e?o("New: {names}.",{names:Z(t,"new").join(", ")}):"",l=t.in_doubt.map(c=>o("More than one child here could be {name}. Check which is marked.",{name:c}));return i`<b>${e?a:o("Nobody new to add.")}</b> ${r}
    ${l.length?i`<span class="problem">${l.join(" ")}</span>`:h}
    ${n.length?g("{n} line left out.","{n} lines left out.",n.length):h}
    <span class="already soft"
      >${s.length?o("Already there: {names}",{names:s.join(", ")}):""}</span
    >`}var st=class{draft=new Nt;#t="";#e=!1;#o=!1;#a=null;#n;#s;#r;#l;constructor(e,s,n){this.#n=!e,this.#l=n,this.#r=()=>n.aborted||s();let a=null,r=()=>{s(),a!==this.#s.preview&&(a=this.#s.preview,this.#o&&Re(),this.#o=!1)};this.#s=new et(l=>({...this.draft.request(l),class:e}),r,n)}#i(e){e(this.draft),this.#t="",this.#s.read()}#c(e){this.#o=!0,this.#i(s=>s.write(e))}async#p(e){let{text:s,problem:n=""}=await Oe(e);if(!this.#l.aborted){if(s)return this.#c(_("pupil-list").value=s);this.#t=n,this.#r()}}async submit(e){if(this.#e)return;[this.#e,this.#t]=[!0,""],this.#r(),await this.#a;let s=this.draft.text.trim()?await this.#s.settled():void 0,n=s!==null&&!(s&&je(s));n&&!this.#t&&(this.#t=await e(s?Z(s,"new"):[])),this.#e=!1,this.#r(),s&&!n&&Ee()}draw(e,s=h,n=h){let{draft:a}=this,r=a.text.trim()&&this.#s.preview?.rows.length?this.#s.preview:null,l=this.#t||this.#s.problem||r&&je(r),c=this.#n&&!r?o("You can add pupils later, too."):h,p=u=>this.#a=this.#p(u),d=Ae(p),w=u=>this.#c(C(u).value),b=F(o("Keep first names only (suggested)"),a.firstNames,u=>this.#i(()=>a.firstNames=u));return i`<div class="register" @dragover=${d} @dragleave=${d} @drop=${d}>
      <div class="register-text">
        ${s}
        <label>
          ${o("Paste the register, or type one name a line")}
          <textarea
            id="pupil-list"
            rows="4"
            placeholder=" "
            wrap=${r&&!pt(r)?"off":"soft"}
            spellcheck="false"
            @input=${w}
            @paste=${d}
          ></textarea>
        </label>
        ${Pe(p)}${b}
      </div>
      ${He(r,a,u=>this.#i(u))} ${n}
      <div class="register-foot">
        <div>
          <p role="status">${r?.columns.length?Cs(r):c}</p>
          <p class="problem" role="alert">${l||h}</p>
        </div>
        <button class="primary large" aria-disabled=${this.#e}>${e}</button>
      </div>
    </div>`}};function dt(t){let e=new AbortController,s=new st(t.id,a,e.signal);async function n(r){if(!s.draft.text.trim())return o("Type or paste some names first.");let l=r.length?await t.change({type:"add_pupils",names:r}):null;return l?.type==="error"?l.message:(l&&!e.signal.aborted&&v(),"")}function a(){let r=l=>{l.preventDefault(),s.submit(n)};k(o("Add pupils"),i`<form @submit=${r}>${s.draw(o("Add pupils"))}</form>`)}a(),z(()=>e.abort()),_("pupil-list").focus()}var ot=t=>i`<div class="no-pupils">
    ${M(["otter","panda","owl"])}
    <p class="lead">${o("This class has no pupils yet.")}</p>
    <button type="button" class="primary large" @click=${()=>dt(t)}>
      ${f("plus")}${o("Add pupils")}
    </button>
  </div>`;function nt(t,e,s=T(t)){let n=o("Pack: {name}",{name:s});return i`<button type="button" class="pack-button" @click=${e}>
    ${t?be(t,2):f("sliders")}${n}
  </button>`}function Ws({view:t,names:e}){return e.inOrder(t.pupils).filter(n=>n.pack!==t.pack).map(n=>`${e.of(n)} (${T(n.pack)})`).join(", ")}function Fe(t,e,s,n,a,r){function l(c,p=""){let d=async()=>{let w=c&&await t.change(a(c));w?.type==="error"?l(c,w.message):r()};k(e,i`${xt(c,l)}
        <div class="dialog-foot pack-foot class-pack-foot">
          <p role="alert" class="problem">${p||h}</p>
          <div class="grow">${n(c,l)}</div>
          <button type="button" class="primary" data-action="use" @click=${d}>
            ${f("check")}${o("Done")}
          </button>
        </div>`)}v(),l(s)}function Ge(t){let{view:e}=t,s=!1;Fe(t,o("The class's pack"),e.pack,(n,a)=>{let r=Ws(t);if(!r)return i`<p class="soft">${o("Practice, rooms, work and worksheets begin from it.")}</p>`;let l=c=>{s=c,a(n)};return i`<p class="soft shelf" tabindex="0">${o("On another pack: {names}",{names:r})}</p>
        ${F(o("Put them on the class's too"),s,l)}`},n=>({type:"class_pack",pack:n,for_all:s}),v)}function Ye(t,{id:e,name:s,pack:n},a){let r=o("The class is on {pack}.",{pack:T(t.view.pack)});Fe(t,s,n,()=>i`<p class="soft">${r}</p>`,l=>({type:"edit_pupil",pupil:e,pack:l}),a)}function Ls({ending:t,wrong:e}){return{unaided:e.every(({kind:n})=>n==="unreadable")?o("Right first time"):o("On their own"),helped:o("With help"),shown:o("Was shown"),gave_up:o("Gave up"),too_late:o("Too late")}[t]}function Bs(t,{cards:e},{kind:s,text:n,value:a}){let r=s!=="unreadable"?U(n):t.names.areHidden?"…":n,l=a&&i` = ${me(le(ie(a),e).written??a)}`;return i`<li class="wrong">
    ${f("close")}<span><bdi translate="no">${r}${l}</bdi> <small>${G(s)}</small></span>
  </li>`}function Is(t,e,s){let{at:n,ending:a,answer:r,solution:l,wrong:c,hints:p,ms:d,rules:w}=e,b=a==="unaided"||a==="helped",u=new Date(1e3*n).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),m=[D(d),p&&g("{n} hint","{n} hints",p),u],$=i`<bdi translate="no">${U(r??l)}&nbsp;=&nbsp;${w.target}</bdi>`;return i`<li class="hand-card" data-ending=${a}>
    ${St(e,s)}
    <ul>
      ${c.map(y=>Bs(t,e,y))}
      ${b?i`<li class="right">${f("check")}${$}</li>`:i`<li class="one-way">${f("hint")}<span>${o("One way:")} ${$}</span></li>`}
    </ul>
    <p><b>${Ls(e)}</b><small>${m.filter(Boolean).join(" · ")}</small></p>
  </li>`}var Ot=(t,e)=>e.length?i`<ul class="hand-cards">
        ${e.map(s=>Is(t,s,e))}
      </ul>`:h;function qe(t,e,s){let[n,a,r]=[e.name,"",!1],l=new AbortController,c=()=>({text:e.name,class:s.id,first_names:!1,order:null,columns:[0],kept:{0:!0},typed:{0:n}}),p=new et(c,b,l.signal);async function d(u){if(u.preventDefault(),r)return;r=!0;let m=(await p.settled())?.children[0];if(m?.status==="new"){let{name:$}=m,y=await t.change({type:"edit_pupil",pupil:e.id,move_to:s.id,name:$});if(l.signal.aborted)return;if(y.type!=="error")return v();a=y.message,b()}r=!1}function w(u){[n,a]=[C(u).value,""],p.read()}function b(){let u=p.preview?.children[0],m=u?.status==="new"?u.name:"",$=a||p.problem||(u&&!m?Gt():""),y=o("In {class}, this pupil will be {name}.",{class:s.name,name:m});k(o("Move to {class}",{class:s.name}),i`${_e(e)}
        <form class="stack" @submit=${d}>
          <label>
            ${o("Name")}
            <input
              id="moved-name"
              maxlength=${Tt}
              autocomplete="off"
              value=${e.name}
              @input=${w}
            />
          </label>
          <div class="moved-as">
            <p role="status"><b>${m?y:h}</b></p>
            <p class="problem" role="alert">${$||h}</p>
          </div>
          <div class="row">
            <button class="primary">${o("Move this pupil")}</button>
            <button type="button" @click=${v}>${o("Cancel")}</button>
          </div>
        </form>`)}v(),p.read(),z(()=>l.abort()),_("moved-name").focus()}var Pt=({pack:t})=>!t||!it(t).dealing.pack,at=()=>({support:o("Support"),core:o("Core"),stretch:o("Stretch")}),O=t=>t?i`<p class="problem" role="alert">${t}</p>`:h;function ut(t,e,{problem:s,hasNewCard:n}={}){let a=t.view.pupils.find(A=>A.id===e);if(!a)return v();let r=async A=>{let bt=await t.change({type:"edit_pupil",pupil:e,...A});ut(t,e,bt.type==="error"?{problem:bt.message}:{hasNewCard:A.new_card})},l=A=>{A.preventDefault(),r({name:_("pupil-name").value})},c=()=>P(o("Delete this pupil"),o("{name}, their card and all their play are deleted. This cannot be undone.",{name:a.name}),()=>t.changeOrSay({type:"delete_pupil",pupil:e}),{whose:a}),p=()=>P(o("Replace a lost card"),o("The old card stops working, and {name} is signed out everywhere. Their progress stays.",{name:a.name}),()=>r({new_card:!0}),{whose:a}),{is_owner:d}=t.view,w=i`<button type="button" @click=${c}>
    ${f("bin")}${o("Delete this pupil")}
  </button>`,b=Object.entries(at());b.push(["suggested",o("As suggested")]);let u=E(o("Group"),b,a.is_group_chosen?a.group:"suggested",A=>r({group:A})),$=i`<button type="button" @click=${()=>{t.showsGroups=!0,ut(t,e)}}>
    ${f("people")}${o("Show groups (not on a projector)")}
  </button>`,y=d?t.view.others:[],x=E(o("Move to"),y.map((A,bt)=>[bt,A.name]),-1,A=>qe(t,a,y[A])),S=t.view.pack,I=i`<button type="button" @click=${()=>r({pack:S})}>
    ${f("undo")}${o("Back to the class's: {pack}",{pack:T(S)})}
  </button>`,K=()=>Ye(t,{...a,name:t.names.of(a)},()=>ut(t,e)),wt=i`${O(s)} ${t.showsGroups?u:$}
    <div class="row">${nt(a.pack,K)}${a.pack===S?h:I}</div>`;if(t.names.areHidden){let A=o("Show names to rename, move or delete this pupil, or to print for them.");return k(t.names.of(a),i`${wt}
        <p class="soft">${A}</p>`)}k(a.name,i`<form class="row ends" @submit=${l}>
        <label class="grow">${o("Name")}<input id="pupil-name" maxlength="40" value=${a.name} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${wt}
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
        ${d?w:h}
      </div>
      <p role="status" ?hidden=${!n}>${o("The old card no longer works. Print the new one.")}</p>
      ${y.length?x:h}`)}var L={hands:10,trick:5},Y=t=>t.toLocaleString(document.documentElement.lang),mt=(t,e)=>(xe(t,e)/100).toLocaleString(document.documentElement.lang,{style:"percent"}),Yt=(t,e)=>o("{n} of {total}",{n:Y(t),total:Y(e)}),q=t=>i`<span aria-hidden="true">–</span><span class="unseen">${t}</span>`;function B(t,e,s,n){if(!e&&!n)return q(o("Not tried yet"));let[a,r]=n??[mt(t,e),Yt(t,e)];return i`<span class="share ${e<s?"thin":""}">
    <b>${a}</b> <small>${r}</small>
    ${e?i`<i .style=${`--share: ${t/e}`}></i>`:h}
  </span>`}function At(t,e){let s=Math.round((Date.parse(t)-Date.parse(e))/864e5);return s<-60?N(t):new Intl.RelativeTimeFormat(document.documentElement.lang,{numeric:"auto"}).format(s,"day")}var Hs=24;function Rs({total:t,this_week:e}){let s=(n,a)=>i`<tr>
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
    ${s(o("On their own"),({unaided:n,tried:a})=>B(n,a,L.hands))}
    ${s(o("Right first time"),({first_time:n,tried:a})=>B(n,a,L.hands))}
    ${s(o("Time for a typical hand"),({middling_ms:n})=>n?i`<b>${D(n)}</b>`:q(o("Too few hands to tell")))}
  </table>`}function Es({weeks:t}){let e=Math.max(1,...t.map(([,{tried:n}])=>n)),s=([n,{tried:a,solved:r,unaided:l}])=>{let c={day:N(n),tried:a,solved:r,unaided:l},p=o("Week of {day}: tried {tried}, solved {solved}, on their own {unaided}",c),d=[a-r,r-l,l];return i`<span role="img" aria-label=${p} title=${p}>
      <b>${a||"–"}</b>
      <span class="stacked" .style=${`--share: ${a/e}`}>
        ${d.map(w=>i`<i .style=${`flex-grow: ${w}`}></i>`)}
      </span>
      <b class=${a<L.hands?"thin":""}>${a?mt(l,a):" "}</b>
      <small>${N(n)}</small>
    </span>`};return i`<section class="stack">
    <h4>${o("Hands tried each week, and the share on their own")}</h4>
    <div class="own-weeks" role="group" aria-label=${o("Week by week")} tabindex="0">
      <div>${t.map(s)}</div>
    </div>
    <p class="week-key" aria-hidden="true">
      <span>${o("Not solved")}</span><span>${o("With help")}</span><span>${o("On their own")}</span>
    </p>
  </section>`}function js({tricks:t}){let e=t.map(({trick:s,unaided:n,tried:a})=>i`<li><span>${R(s)}</span>${B(n,a,L.trick)}</li>`);return i`<section class="stack">
    <h4>${o("Tricks: on their own, of the last ten tries")}</h4>
    <ul class="own-tricks">
      ${e}
    </ul>
  </section>`}function Fs({stars:t}){let e=Object.entries(t).map(([s,n])=>{let[a,r]=[n.reduce((l,c)=>l+c),3*n.length];return i`<li><span>${R(s)}</span>${B(a,r,0,[Yt(a,r),""])}</li>`});return i`<section class="stack">
    <h4>${o("Lesson stars")}</h4>
    <ul class="own-tricks">
      ${e}
    </ul>
  </section>`}function Gs(t,{pupil:e,only:s},n){t.show("pupils",{pupil:e,...n&&n!==s&&{only:n}}),document.querySelector(".own-hands")?.scrollIntoView({block:"nearest"})}function Ys(t,e){let s=e.slips.map(([n,a])=>i`<li>
        <button type="button" aria-pressed=${n===e.only} @click=${()=>Gs(t,e,n)}>
          <span>${G(n)}</span>
          ${B(a,e.latest,0,[g("{n} hand","{n} hands",a),""])}
        </button>
      </li>`);return i`<section class="stack">
    <h4>${g("Slips in the last {n} hand","Slips in the last {n} hands",e.latest)}</h4>
    ${s.length?i`<ul class="own-slips">
            ${s}
          </ul>`:i`<p class="soft">${o("No wrong answers.")}</p>`}
  </section>`}function qs(t,{pupil:e,again:s,waiting:n,only:a}){let r=g("{n} hand is already set as work.","{n} hands are already set as work.",n),l=i`<p class="soft" role="status">${n?r:h}</p>`;if(!s)return n?l:h;let c=s.hands.map(([b,u])=>({cards:b,target:u})),p=g("{n} hand to try again","{n} hands to try again",c.length),d=()=>t.setWork({hands:s.task.hands,setup:s.task.setup,pupils:[e],title:p,stays:!0}),w=a&&a!=="missed"?G(a):o("Missed, and not solved since");return i`<div class="set-again">
    <div class="grow">
      <b>${w}</b>
      <div class="again-hands">${c.map(b=>St(b,c))}</div>
      ${l}
    </div>
    <button type="button" class="primary" @click=${d}>${f("pencil")}${o("Set these again")}</button>
  </div>`}function zs(t,e){let{pupil:s,only:n,hands:a,missed:r,latest:l,total:c}=e,p=[[null,o("All")]];(r||n==="missed")&&p.push(["missed",`${o("Missed")} · ${r}`]),n&&n!=="missed"&&p.push([n,G(n)]);let d=p.map(([m,$])=>i`<button
        type="button"
        aria-pressed=${m===n}
        @click=${()=>t.show("pupils",{pupil:s,...m&&{only:m}})}
      >
        ${$}
      </button>`),w=()=>t.show("pupils",{...t.where,most:`${a.length+Hs}`}),b=i`<p class="soft">${o("Earlier hands are in the class's spreadsheet.")}</p>`,u=i`<button type="button" class="more-hands" @click=${w}>${o("More hands")}</button>`;return i`<section class="stack">
    <div class="row own-hands">
      <h4 class="grow">${o("Latest hands")}</h4>
      ${d.length>1?i`<div class="choices">${d}</div>`:h}
    </div>
    ${qs(t,e)} ${Ot(t,a)}
    ${e.has_more?u:c.hands>l?b:h}
  </section>`}function Ks(t,e,s){if(!s.latest){let n=t.paper("cards",{pupil:e.id});return i`<div class="row">
      <p class="soft grow">${o("No hands played yet.")}</p>
      <a class="button primary" target="_blank" href=${n}>${f("print")}${o("Print the card")}</a>
    </div>`}return i`<div class="columns">
      ${Rs(s)}${Es(s)}${Pt(e)?js(s):Fs(s)}${Ys(t,s)}
    </div>
    ${zs(t,s)}`}function ze(t,e,s,n){let a=s?.last_played,r=[T(e.pack),a&&o("Last played {when}",{when:At(a,t.view.today)})];return i`<div class="stack pupil-page">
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
        @click=${()=>ut(t,e.id)}
      >
        ${f("more")}<span>${o("More")}</span>
      </button>
    </div>
    ${s?Ks(t,e,s):j()}
  </div>`}var X=(t,e)=>t.reduce((s,n)=>s+(e(n)??0),0),Ue=(t,e,s)=>({shown:B(t,e,s),order:e?[t/e,t,-e]:null}),Ke=(t,e,s)=>({key:t,heading:e,cell:n=>Ue(X(n,a=>a.figures?.[s]),X(n,a=>a.figures?.tried),L.hands)});function Us(t){let e=t.flatMap(n=>n.figures?.middling_ms??[]).sort((n,a)=>n-a);if(!e.length)return{shown:q(o("Too few hands to tell")),order:null};let s=(e[e.length-1>>1]+e[e.length>>1])/2;return{shown:D(s),order:[s]}}var Js=t=>[{key:"solved",heading:o("Hands solved"),cell(e){let s=X(e,n=>n.figures?.solved);return{shown:i`<b>${Y(s)}</b>`,order:[s]}}},Ke("own",o("On their own"),"unaided"),Ke("first",o("Right first time"),"first_time"),{key:"last",heading:o("Last played"),cell(e,s){let n={n:X(e,r=>r.figures?.hands?1:0),total:e.length};if(s)return{shown:o("{n} of {total} played",n),order:null};let a=e[0].last_played;return{shown:a?At(a,t):o("Not yet"),order:[a?Date.parse(a):0]}}},{key:"time",heading:o("Time for a typical hand"),cell:Us}],Vs=(t,e)=>({key:t,heading:N(t),cell(s){if(!s.some(p=>p.weeks?.[e]))return{shown:q(o("No play")),order:[-1]};let[n,a,r]=[0,1,2].map(p=>X(s,d=>d.weeks?.[e]?.[p])),l=B(n,a,L.hands,[Y(n),o("of {total}",{total:Y(a)})]),c=r?i`<small>${o("{n} shared",{n:r})}</small>`:h;return{shown:[l,c],order:[n,-a]}}}),Qs=(t,e)=>({key:t,heading:R(t),cell:s=>Ue(X(s,n=>n.tricks?.[e].unaided),X(s,n=>n.tricks?.[e].tried),L.trick)}),qt=t=>o("A hollow bar rests on fewer than {n} tries.",{n:t});function Je({show:t,weeks:e},s){if(t==="weeks"){let a=o("Hands solved, of those tried, in the week from each Monday. A dash is a week with no play.");return{columns:e.map(Vs),legend:`${a} ${qt(L.hands)}`}}if(t==="tricks"){let a=o("Solved on their own, of the last ten tries at each trick. A dash is a trick not yet tried.");return{columns:oe.map(Qs),legend:`${a} ${qt(L.trick)}`}}let n=o("Shares are of the hands tried. Right first time is on their own, with no wrong answer first.");return{columns:Js(s),legend:`${n} ${qt(L.hands)}`}}var Zs={figures:null,last_played:null,weeks:null,tricks:null};function Xs({view:t}){let e=at(),s=([{id:n}],a)=>{let r=a?null:t.pupils.find(l=>l.id===n)?.group;return r?{shown:e[r],order:[Object.keys(e).indexOf(r)]}:{shown:"",order:null}};return{key:"group",heading:o("Group"),cell:s}}function to(t,e,s){if(!e)return s?[...t].reverse():t;let n=t.map(a=>({line:a,order:e.cell([a.row]).order}));return n.sort(({order:a},{order:r})=>!a||!r?+!a-+!r:(s?-1:1)*(a.map((l,c)=>l-r[c]).find(Boolean)??0)),n.map(({line:a})=>a)}function eo(t,e){let s=t.showsGroups?T(e.pack):o("Own pack"),n=i`<small class="own-pack">${f("cards")}${s}</small>`,a=r=>{r.ctrlKey||r.metaKey||r.shiftKey||r.altKey||(r.preventDefault(),r.stopPropagation(),t.showPupil(e.id))};return i`<a href="/classes?id=${t.id}&tab=pupils&pupil=${e.id}" @click=${a}>
    ${t.names.face(e)}
    <span>
      <bdi translate="no">${t.names.of(e)}</bdi>
      ${e.pack===t.view.pack?h:n}
    </span>
  </a>`}function so(t,e,s){let n=new Map(e.pupils.map(u=>[u.id,u])),a=t.names.inOrder(t.view.pupils).map(u=>({pupil:u,row:n.get(u.id)??{...Zs,id:u.id}})),r=t.where.sort??"name",l=s.find(({key:u})=>r===u||r===`-${u}`),c=l?.key??"name",p=r===`-${c}`,d=({key:u,heading:m})=>i`<th scope="col" aria-sort=${u!==c?h:p?"descending":"ascending"}>
      <button type="button" @click=${()=>{t.where={...t.where,sort:u===c&&!p?`-${u}`:u},t.draw()}}>${m}</button>
    </th>`,w=(u,m=!1)=>s.map(({cell:$})=>i`<td>${$(u,m).shown}</td>`),b=({pupil:u,row:m})=>i`<tr @click=${$=>de($,"a")||t.showPupil(u.id)}>
      <th scope="row">${eo(t,u)}</th>
      ${w([m])}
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
          ${w(a.map(({row:u})=>u),!0)}
        </tr>
      </tbody>
      <tbody class="pupils">
        ${to(a,l,p).map(b)}
      </tbody>
    </table>
  </div>`}function oo(t,{show:e,earlier:s,has_earlier:n}){let a=[["week",o("These 7 days")],["month",o("These 28 days")],["all",o("Since the start")],["weeks",o("Week by week")]];(e==="tricks"||t.view.pupils.some(Pt))&&a.push(["tricks",o("Trick by trick")]);let r=w=>t.show("pupils",{show:C(w).value,...t.where.sort&&{sort:t.where.sort}}),l=(w,b,u,m)=>i`<button
      type="button"
      class="round"
      aria-label=${u}
      aria-disabled=${!b}
      @click=${()=>b&&t.show("pupils",{...t.where,earlier:`${w}`})}
    >
      ${f(m)}
    </button>`,c=[l(s-1,s>0,o("Later weeks"),"previous"),l(s+1,n,o("Earlier weeks"),"next")],p=t.where.show??"month",d=a.map(([w,b])=>i`<option value=${w} .selected=${w===p}>${b}</option>`);return i`<select aria-label=${o("What the table shows")} @change=${r}>
      ${d}
    </select>
    ${e==="weeks"&&(s||n)?c:h}`}function Ve(t,e){let{columns:s,legend:n}=Je(e,t.view.today),a=r=>{t.showsGroups=r,t.draw()};return i`<div class="row pupil-tools">
      <div class="grow">
        <a class="button" target="_blank" href=${t.paper("cards")}
          >${f("print")}${o("Sign-in cards")}</a
        >
        <button type="button" @click=${()=>dt(t)}>${f("plus")}${o("Add pupils")}</button>
        <a class="button" target="_blank" href=${t.paper("parents")}>
          ${f("chart")}${o("Pages for parents")}
        </a>
        <a class="button" download href="/classes/${t.id}.xlsx">
          ${f("download")}${o("Download spreadsheet")}
        </a>
      </div>
      ${oo(t,e)}
    </div>
    ${so(t,e,t.showsGroups?[Xs(t),...s]:s)}
    <div class="row table-foot">
      <p class="soft grow">${n}</p>
      ${F(o("Show groups (not on a projector)"),t.showsGroups,a)}
    </div>`}var Qe=new WeakMap,Ze,Xe={question({where:{pupil:t,only:e,most:s,show:n="month",earlier:a}}){return t?{type:"class_pupil",pupil:t,only:e,most:Number(s)||void 0}:{type:"class_pupils",show:n,earlier:Number(a)||0}},draw(t,e){let{where:s,view:n}=t;if(s.pupil&&s.pupil!==Ze&&pe("page").parentElement?.scrollTo(0,0),Ze=s.pupil,e.type==="class_pupils")return Qe.set(t,s),n.pupils.length?Ve(t,e):ot(t);let a=n.pupils.find(({id:l})=>l===s.pupil),r=()=>t.show("pupils",Qe.get(t));return a?ze(t,a,e.pupil===a.id?e:null,r):j()}};var no=[5,10,20,30],zt=t=>lt(t).filter(e=>e!=="first-steps")[0],ao=t=>({kind:"lesson",lesson:zt(t),setup:it(t),lists:[],chosen:null,count:10,byGroup:!0,inWriting:!1,hands:"",title:"",due:"",problem:"",isSending:!1});function ro(t,{hands:e="",setup:s,lesson:n,trick:a,inWriting:r=!1,pupils:l,title:c=""}){let p=n??a,d=(s&&tt(s))??t,b=[d,"full",...Object.keys(yt)].find($=>!p||lt($).includes(p))??d,u=s&&b===d?s:it(b),m=!!(a||s||r);return{...ao(b),kind:e?"list":m&&!n?"hands":"lesson",lesson:p??zt(b),setup:a?{...u,dealing:{...u.dealing,trick:a}}:u,byGroup:u.dealing.level==="auto",chosen:l?new Set(l):null,hands:e,inWriting:r,title:c}}var ts=({kind:t,setup:e})=>t!=="lesson"&&!se(e);function es({kind:t,lesson:e,count:s,setup:n,hands:a,lists:r}){if(t==="lesson")return o("Lesson: {name}",{name:R(e)});let l=g("{n} hand","{n} hands",t==="list"?a.split("_").length:s);if(t==="list")return r.find(d=>d.hands===a)?.name??l;let{trick:c,pack:p}=n.dealing;return[l,p&&T(p),c&&R(c)].filter(Boolean).join(" · ")}function io({kind:t,lesson:e,count:s,setup:n,byGroup:a,hands:r,lists:l},c){let p=m=>{let $=tt(m)??"full";c({setup:m,byGroup:a&&m.dealing.level==="auto",lesson:lt($).includes(e)?e:zt($)})},d={levels:t==="hands",tricks:t==="hands"},w=nt(tt(n),()=>ye(n,"work-setup",p,d),he(n));if(t==="lesson"){let m=E(o("Lesson"),lt(tt(n)).map($=>[$,R($)]),e,$=>c({lesson:$}));return i`${m}
      <div class="row">${w}</div>`}let b=r?g("{n} hand","{n} hands",r.split("_").length):o("Your own hands");if(t==="list")return i`${l.length?E(o("Your lists"),l.map(m=>[m.hands,m.name]),r,m=>c({hands:m})):h}
      <div class="row">
        <button
          type="button"
          @click=${()=>Me(r,n,m=>c({hands:m}))}
        >
          ${f("list")}${b}
        </button>
        ${w}
      </div>`;let u=m=>c({byGroup:m,setup:{...n,dealing:{...n.dealing,level:"auto"}}});return i`${E(o("Hands"),no.map(m=>[m,m]),s,m=>c({count:m}))}
    <div class="row">${w}${F(o("Each group at its own level"),a,u)}</div>`}function lo({view:t,names:e},{chosen:s,kind:n,setup:a},r){let{pupils:l}=t;if(!l.length)return i`<p>${o("This class has no pupils yet. They get this work when you add them.")}</p>`;let c=F(o("For the whole class"),!s,$=>r({chosen:$?null:new Set})),p=n!=="lesson"&&l.some(({pack:$})=>$!==t.pack&&$!==tt(a)),d=o("Pupils who are on another pack get this work too.");if(!s)return[c,p?i`<p class="soft">${d}</p>`:h];let w=$=>{s.delete($)||s.add($),r({})},b=Object.entries(at()),u=$=>r({chosen:new Set(l.filter(y=>y.group===$).map(({id:y})=>y))}),m=e.inOrder(l).map($=>i`<button type="button" aria-pressed=${s.has($.id)} @click=${()=>w($.id)}>
        <bdi translate="no">${e.of($)}</bdi>
      </button>`);return i`${c}${E(o("Choose a group, or tap names"),b,null,u)}
    <div class="choices shelf">${m}</div>`}async function ss(t,e={}){let s=ro(t.view.pack,e),n=await H({type:"lists"},t.signal),a=c=>l(Object.assign(s,{problem:""},c));async function r(c){c.preventDefault();let{kind:p,lesson:d,hands:w,count:b,setup:u,byGroup:m,chosen:$,title:y,due:x}=s;if(p==="list"&&!w)return a({problem:o("Choose a list first.")});if($?.size===0)return a({problem:o("Choose at least one pupil.")});if(s.isSending)return;s.isSending=!0;let S={lesson:p==="lesson"?d:null,hands:p==="list"?w:"",count:b,setup:u,by_group:p==="hands"&&m,in_writing:s.inWriting&&ts(s)},I=await t.change({type:"assign",title:y.trim()||es(s),task:S,due:x||null,pupils:$&&[...$]});if(I.type==="error")return a({problem:I.message,isSending:!1});v(),e.stays||t.show("work")}function l(c){let p=[["lesson",o("A lesson")],["hands",o("Some hands")],["list",o("Your own hands")]],d=u=>m=>s[u]=C(m).value,w=F(o("Pupils write the whole answer"),c.inWriting,u=>a({inWriting:u})),b=o("A laptop in the classroom cannot be reached from home. You can print this work once it is set.");k(o("Set work"),i`<form class="stack" @submit=${r}>
        ${E(o("What"),p,c.kind,u=>a({kind:u}))} ${io(c,a)}
        ${ts(c)?w:h} ${lo(t,c,a)}
        <div class="row ends">
          <label class="grow">
            ${o("Title")}<input
              maxlength="60"
              .value=${c.title}
              placeholder=${es(c)}
              @input=${d("title")}
            />
          </label>
          <label>
            ${o("Due, if you like")}<input
              type="date"
              min=${t.view.today}
              max="2199-12-31"
              .value=${c.due}
              @input=${d("due")}
            />
          </label>
        </div>
        <p class="soft">${b}</p>
        ${O(c.problem)}
        <button class="primary large">${o("Set this work")}</button>
      </form>`)}a({lists:n.type==="lists"?n.lists:[]})}var co=3;async function Kt(t){let e=await t.change({type:"replace_cards"});if(v(),e.type==="error")return k(o("Replace all the cards"),O(e.message));let s=t.view.pupils.slice(0,co).map(({face:n})=>n);k(o("New cards"),i`<div class="stage new-cards">
      ${M(s,"key")}
      <p role="status">${o("The old cards no longer work. Print the new ones.")}</p>
      <a class="button primary large go" target="_blank" href=${t.paper("cards")}>
        ${f("print")}${o("Print the cards")}
      </a>
    </div>`)}function os(t){let e=o("Every pupil of {name} is signed out, and needs a new card. Their progress stays.",{name:t.view.name});P(o("Replace all the cards"),e,()=>Kt(t))}function Mt(t,e,s,n){let a=e.every(({id:c})=>s.has(c)),r=(c,p)=>()=>{for(let{id:d}of c)s[p?"add":"delete"](d);n()},l=e.map(c=>i`<button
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
  </fieldset>`}var Dt=t=>i`<label>
    ${o("Your name, for your colleagues")}
    <input id="own-name" required maxlength="24" autocomplete="off" value=${t??""} />
  </label>`,Ct=t=>{document.body.dataset.name=t};function Wt(t,e,s,n){let a=new Set(e),[r,l,c]=["",!1,!0];async function p(w){if(w.preventDefault(),l||!a.size)return;l=!0;let[b,...u]=a,m=_("own-name").value,$=await H({type:"invite_colleague",class:b,also:u,own_name:m});if(l=!1,$.type==="class"&&(Ct($.class.own_name??m),n()),!c)return;if($.type!=="class")return r=$.type==="error"?$.message:"",d();let y=g("The first person to accept this link can see and run {n} class of yours. It lasts a week. Keep it from pupils.","The first person to accept this link can see and run {n} classes of yours. It lasts a week. Keep it from pupils.",u.length+1);ve(o("Share with a colleague"),`/classes?invitation=${$.invitation}`,y)}function d(){k(o("Share with a colleague"),i`<form class="stack" @submit=${p}>
        ${Dt(s)}
        ${t.length>1?Mt(o("Which classes?"),t,a,d):h}
        ${O(r)}
        <button class="primary" ?disabled=${!a.size}>${f("link")}${o("Make the link")}</button>
      </form>`)}v(),d(),z(()=>c=!1),s||_("own-name").focus()}function ns(t,e,s){async function n(a){a.preventDefault();let r=await H({type:"edit_profile",name:_("own-name").value});if(r.type==="error")return ns(t,e,r.message);r.type==="profile"&&Ct(t.view.own_name=r.name),e()}k(o("Your name"),i`<form class="stack" @submit=${n}>
      ${Dt(t.view.own_name)} ${O(s)}
      <button class="primary">${o("Rename")}</button>
    </form>`),_("own-name").focus()}function po(t,e,s){let n=o("{name} will no longer see this class, but could still sign in with a pupil's card. New cards stop that. You will need to print them.",{name:e.name}),a=r=>async()=>{let l=await t.change({type:"remove_colleague",teacher:e.id});l.type==="error"?s(l.message):r()};P(o("Take access back"),n,a(s),{whose:e,further:{label:o("Take it back and replace all the cards"),run:a(()=>Kt(t))}})}function uo(t,e,s){let n=o("{name} will own {class}, and alone can move its pupils, share it or delete it. You go on teaching it. Only {name} can hand it back.",{name:e.name,class:t.view.name}),a=async()=>{let r=await t.change({type:"hand_over",teacher:e.id});s(r.type==="error"?r.message:void 0)};P(o("Hand over"),n,a,{whose:e})}async function Ut(t,{id:e,view:s}){let n=await H({type:t,class:e});if(n.type==="error")return k(s.name,O(n.message));n.type==="classes"&&!n.classes.length&&delete document.body.dataset.teacher,V("/classes","replace")}function as(t,e){let{name:s,colleagues:n,owner:a,is_owner:r,own_name:l}=t.view;if(!n.length)return h;let c=(m,$)=>i`<button type="button" @click=${$}>${m}</button>`,p=(m,$,y)=>i`<li>
      ${vt(m.face)}
      <span class="grow"><bdi translate="no">${m.name}</bdi><small>${$}</small></span>
      <span class="row">${y}</span>
    </li>`,d=()=>P(o("Leave the class"),o("You will no longer see {class}, unless its owner invites you again.",{class:s}),()=>Ut("leave_class",t)),w=p({name:l??document.body.dataset.name??"",face:we()},r?o("You, its owner"):o("You"),[c(l?o("Change your name"):o("Give your name"),()=>ns(t,e)),r?h:c(o("Leave the class"),d)]),b=m=>[c(o("Hand over"),()=>uo(t,m,e)),c(o("Take access back"),()=>po(t,m,e))],u=n.map(m=>p(m,m.id===a?o("Its owner"):"",r?b(m):h));return i`<h3>${o("Its teachers")}</h3>
    <ul class="rows teachers">
      ${w}${u}
    </ul>`}function Jt(t){let e=o("{class} leaves your table of classes, and its pupils no longer see its work or its games. Their cards still work, and its records stay. You can bring it back. Like any class, it is deleted after long disuse.",{class:t.view.name});P(o("Put the class away"),e,()=>t.changeOrSay({type:"put_away_class"}))}function rs(t){let e=t.view.put_away;if(!e)return h;let s=i`<button type="button" @click=${()=>t.changeOrSay({type:"bring_back_class"})}>
    ${f("undo")}${o("Bring it back")}
  </button>`;return i`<div class="row put-away-notice">
    <p class="grow">
      <b>${o("Put away on {day}.",{day:N(e)})}</b>
      ${o("Its pupils do not see its work or its games.")}
    </p>
    ${t.view.is_owner?s:h}
  </div>`}function mo(t,{moved_to:e,renamed:s,class:n},a){if(!e)return v();let r=g("{n} pupil is now in {class}.","{n} pupils are now in {class}.",a.length,{class:e.name}),l=s.map(([p,d])=>t.names.areHidden?h:i`<p>${o("The name {old} was taken there, so this pupil is now {name}.",{old:p,name:d})}</p>`),c=i`<button type="button" @click=${()=>Jt(t)}>
    ${f("folder")}${o("Put {class} away",{class:n.name})}
  </button>`;v(),k(o("Moved"),i`<div class="stack moved">
      ${M(a.slice(0,3).map(({face:p})=>p),"check")}
      <p role="status"><b>${r}</b></p>
      ${l}
      <a class="button primary" href="/classes?id=${e.id}&tab=pupils" @click=${v}
        >${o("Open {class}",{class:e.name})}</a
      >
      ${n.pupils.length||n.put_away?h:c}
    </div>`)}function is(t){let{pupils:e,others:s}=t.view,n=new Set,[a,r,l,c,p]=["","","",!1,!0];async function d(u){if(u.preventDefault(),c||!n.size)return;c=!0;let m=e.filter(({id:x})=>n.has(x)),$=a?{move_to:a}:{new_class:r},y=await t.change({type:"move_pupils",pupils:m.map(({id:x})=>x),...$});if(c=!1,!!p){if(y.type==="class")return mo(t,y,m);l=y.message,b()}}function w(u){[a,l]=[u,""],b(),u||_("next-class").focus()}function b(){let u=t.names.inOrder(e).map(y=>({id:y.id,name:t.names.of(y)})),m=s.map(({id:y,name:x})=>[y,i`<bdi translate="no">${x}</bdi>`]),$=i`<label class=${a?"unneeded":""}>
      ${o("The new class's name")}
      <input
        id="next-class"
        required
        maxlength="40"
        autocomplete="off"
        ?disabled=${!!a}
        @input=${y=>r=C(y).value}
      />
    </label>`;k(o("Move pupils"),i`<form class="stack" @submit=${d}>
        ${Mt(o("Who moves?"),u,n,b)}
        ${s.length?E(o("Move to"),[["",o("New class")],...m],a,w):h}
        ${$}
        <p class="soft">${o("Their cards and all their play go with them. This class's work stays here.")}</p>
        ${O(l)}
        <button class="primary" ?disabled=${!n.size}>
          ${n.size?g("Move {n} pupil","Move {n} pupils",n.size):o("Choose who moves")}
        </button>
      </form>`)}v(),b(),z(()=>p=!1)}function ho(t){let{view:e}=t,s=[e,...e.others.filter(n=>n.is_owner)];Wt(s,[e.id],e.own_name,()=>t.refresh())}function fo(t){let e=o("{name} is deleted, with its pupils, all their play, its work and its games. This cannot be undone.",{name:t.view.name});P(o("Delete the class"),e,()=>Ut("delete_class",t))}function Lt(t,e){let{name:s,pack:n,pupils:a,put_away:r,is_owner:l}=t.view,c=async d=>{d.preventDefault();let w=await t.change({type:"rename_class",name:_("class-name").value});Lt(t,w.type==="error"?w.message:void 0)},p=i`<button type="button" @click=${()=>ho(t)}>
      ${f("link")}${o("Share with a colleague")}
    </button>
    <button type="button" ?hidden=${!a.length} @click=${()=>os(t)}>
      ${f("key")}${o("Replace all the cards")}
    </button>
    <button type="button" ?hidden=${!a.length} @click=${()=>is(t)}>
      ${f("swap")}${o("Move pupils")}
    </button>
    <button type="button" ?hidden=${!!r} @click=${()=>Jt(t)}>
      ${f("folder")}${o("Put the class away")}
    </button>
    <button type="button" @click=${()=>fo(t)}>
      ${f("bin")}${o("Delete the class")}
    </button>`;k(s,i`<form class="row ends" @submit=${c}>
        <label class="grow">${o("Its name")}<input id="class-name" maxlength="40" value=${s} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${O(e)}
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
      ${as(t,d=>Lt(t,d))}`)}var Bt=class{areHidden=ae("class-names")==="hidden";#t=new Map;#e;constructor(e){this.#e=e}of({id:e,name:s}){if(!this.areHidden)return s;if(!this.#t.has(e)){let n=this.#e.view.pupils.map(a=>a.id).sort();this.#t=new Map(n.map((a,r)=>[a,r+1]))}return o("Pupil {n}",{n:this.#t.get(e)??"?"})}face({face:e}){return this.areHidden?i`<span class="animal face-down" aria-hidden="true"></span>`:vt(e)}inOrder(e){return this.areHidden?[...e].sort((s,n)=>s.id<n.id?-1:1):e}button(){return i`<button type="button" class="hide-names" @click=${()=>{this.areHidden=!this.areHidden,re("class-names",this.areHidden?"hidden":"shown"),this.#e.draw()}}>
      ${f("screen")}${this.areHidden?o("Show names"):o("Hide names")}
    </button>`}};var ls=new WeakMap;function $o(t,e){let[s,n]=[t,e].map(({unaided:a,tried:r})=>Math.round(100*a/r));return s-n>=10||!t.middling_ms||!e.middling_ms?o("Solves {now}% on their own, down from {was}%",{was:s,now:n}):o("A typical hand takes {now}, up from {was}",{was:D(t.middling_ms),now:D(e.middling_ms)})}function cs({reason:t,count:e,of:s,days:n,slip:a,before:r,lately:l}){let c=o("Solved {n} of the last {of} on their own",{n:e,of:s});switch(t){case"absent":return n===null?[o("Has never played"),o("May not be signed in")]:[o("Not playing"),g("Last played {n} day ago","Last played {n} days ago",n)];case"gives_up":return[o("Gives up"),o("Gave up {n} of the last {of} hands",{n:e,of:s})];case"too_hard":return[o("Finds this pack too hard"),c];case"ready":return[o("Ready for the next pack"),c];case"guesses":return[o("Guesses"),o("Quick wrong answers on {n} of the last {of} hands",{n:e,of:s})];case"slip":return[a?G(a):"",o("On {n} of the last {of} hands",{n:e,of:s})];case"worse":return[o("Slipping back"),r&&l?$o(r,l):""]}}function wo(t,e,s){let[n,a]=cs(e),r=()=>{v(),t.showPupil(s.id)};k(`${t.names.of(s)} · ${n}`,i`<div class="row spread">
        <p>${a}</p>
        <button type="button" @click=${r}>${f("chart")}${o("All their play")}</button>
      </div>
      ${Ot(t,e.hands)}`)}function bo(t,{task:e,pack:s},{id:n,pack:a},r){let l=`need-${n}`,c=(u,m,$)=>i`<button type="button" class="act" aria-describedby=${l} @click=${$}>
      ${f(u)}${m}
    </button>`;if(s)return c("cards",o("Give {pack}",{pack:T(s)}),()=>{ls.set(t,{id:n,from:a,to:s}),t.changeOrSay({type:"edit_pupil",pupil:n,pack:s})});if(!e)return i`<a
      class="button act"
      aria-describedby=${l}
      target="_blank"
      href=${t.paper("cards",{pupil:n})}
      >${f("print")}${o("Print the card")}</a
    >`;if(r&&!r.is_finished){let u=o("Work set: {done}/{total}",{done:r.done,total:r.total});return c("check",u,()=>t.show("work",{work:`${r.id}`}))}let{hands:p,setup:d,in_writing:w}=e,b=()=>t.setWork({hands:p,setup:d,inWriting:w,pupils:[n],title:o("Another go"),stays:!0});return c("pencil",w?o("Set in writing"):o("Set these again"),b)}function yo(t,e,s){let n=t.view.pupils.find(({id:p})=>p===e.pupil);if(!n||n.pack===e.pack&&e.pack)return h;let[a,r]=cs(e),l=()=>e.hands.length?wo(t,e,n):t.showPupil(n.id),c=e.task&&s?.is_finished?i`<small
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
    ${bo(t,e,n,s)}
  </li>`}function go(t){let e=ls.get(t),s=t.view.pupils.find(({id:c,pack:p})=>c===e?.id&&p===e.to);if(!e||!s)return h;let{id:n,from:a,to:r}=e,l=a?i`<button
        type="button"
        @click=${()=>t.changeOrSay({type:"edit_pupil",pupil:n,pack:a})}
      >
        ${f("undo")}${o("Undo")}
      </button>`:h;return i`<span class="grow"
      >${o("{name} is now on {pack}.",{name:t.names.of(s),pack:T(r)})}</span
    >${l}`}function ps(t,{insight:{needs:e,more_needs:s,played:n},own_work:a}){let r=n?o("Nobody stands out. A child is named only after many hands show the same thing."):o("Nobody has played in the last two weeks."),l=i`<ul>
    ${e.map(p=>yo(t,p,a[p.pupil]))}
  </ul>`,c=g("{n} more pupil is waiting for a place here.","{n} more pupils are waiting for a place here.",s);return i`<section class="panel needs">
    <h3>${o("Who needs me")}</h3>
    ${e.length?l:i`<p class="soft">${r}</p>`}
    <div class="row moved" role="status">${go(t)}</div>
    ${s?i`<p class="soft">${c}</p>`:h}
  </section>`}function ko({slip:t,lesson:e,pupils:s,of:n,unaided:a,tried:r}){return t?[G(t),o("{n} of {of} pupils did this more than once",{n:s,of:n})]:[e?R(e):"",o("The class solved {n} of {of} such hands on their own",{n:a,of:r})]}function vo({cards:t,pack:e,rules:{target:s},wrong:[n]},a){let r=t.some(jt),l=t.map((p,d)=>r?(jt(p)?"hd":"sc")[d%2]:"shcd"[d%4]).join(""),c=a.slip&&n?i`<s translate="no">${U(n.text)}</s>`:h;return i`<li>
    <div>${fe({cards:t,suits:l},e)}</div>
    <p><span>${o("Make {target}",{target:s})}</span>${c}</p>
  </li>`}function ds(t,{insight:{topic:e},topic_work:s}){if(!e?.task)return h;let[n,a]=ko(e),{hands:r,setup:l}=e.task,c=()=>t.setWork({hands:r,setup:l,title:n,inWriting:e.slip==="brackets",stays:!0}),p=()=>t.show("work",{work:`${s}`});return i`<section class="teach-next">
    <h3>${o("What to teach next")}</h3>
    <p><strong>${n}</strong> <small>${a}</small></p>
    <ul>
      ${e.hands.map(d=>vo(d,e))}
    </ul>
    <div class="row">
      <a class="button" href=${rt("/projector",l,{hands:r})}>${f("screen")}${o("Projector")}</a>
      <button type="button" @click=${s?p:c}>
        ${f(s?"check":"pencil")}${s?o("Work set"):o("Set as work")}
      </button>
      <a class="button" target="_blank" href=${rt("/worksheet",l,{hands:r})}
        >${f("print")}${o("Print")}</a
      >
    </div>
  </section>`}var ms=t=>(t/100).toLocaleString(document.documentElement.lang,{style:"percent"});function us(t,e,s,n=1.15*Math.max(...e.map(Number))){let a=e.flatMap((p,d)=>p===null?[]:[{at:d,value:p,x:`${100*d/(e.length-1)}%`,y:`${100-100*p/n}%`}]);if(a.length<2)return h;let[r,l]=[a[0],a[a.length-1]].map(({value:p})=>s(p)),c=a.map(({at:p,x:d,y:w},b)=>{let u=a[Math.max(0,b-1)];return ce`<line x1=${u.x} y1=${u.y} x2=${d} y2=${w} class=${p-u.at>1?"gap":""} /><circle cx=${d} cy=${w} r="3.5" />`});return i`<p><small>${t}</small><b>${r} → ${l}</b></p>
    <svg role="img" aria-label=${`${t}: ${a.map(({value:p})=>s(p)).join("; ")}`}>
      ${c}
    </svg>`}function _o(t){let e=[o("Week"),o("Pupils"),o("On their own"),o("Allowing for difficulty"),o("Time for a typical hand")],s=({monday:n,pupils:a,tried:r,unaided:l,share:c,middling_ms:p})=>i`<tr>
      <th scope="row">${N(n)}</th>
      <td>${a}</td>
      <td>${r?`${l}/${r}`:"–"}</td>
      <td>${c===null?"–":ms(c)}</td>
      <td>${p===null?"–":D(p)}</td>
    </tr>`;k(o("Are we improving"),i`<p class="soft">
        ${o("Auto deals harder hands to a child who improves. So the chart compares each pupil with their own earlier play, and estimates how the class would do on hands as hard as the first week's. A dash is too little play to tell.")}
      </p>
      <div class="trend-figures" role="group" tabindex="0" aria-label=${o("The figures")}>
        <table>
          <thead>
            <tr>
              ${e.map(n=>i`<th scope="col">${n}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${t.map(s).reverse()}
          </tbody>
        </table>
      </div>`)}function hs({weeks:t,direction:e}){let s={rising:o("Yes, getting quicker"),flat:o("No clear change"),falling:o("No, slipping back"),too_early:o("Too early to tell")}[e],n=t.flatMap(({share:l},c)=>l===null?[]:[c]),a=t.slice(n[0],n[n.length-1]+1),r=()=>i`<div class="lines">
      ${us(o("On their own"),a.map(({share:l})=>l),ms,100)}
      ${us(o("Time for a typical hand"),a.map(({middling_ms:l})=>l),D)}
      <small>${o("Allowing for difficulty")}</small>
      <small class="row spread"
        ><span>${N(a[0].monday)}</span
        ><span>${N(a[a.length-1].monday)}</span></small
      >
    </div>`;return i`<section class="panel trend">
    <div class="row">
      <h3>${o("Are we improving")}</h3>
      <strong class="grow" data-direction=${e}>${s}</strong>
      <button type="button" class="round" aria-label=${o("The figures")} @click=${()=>_o(t)}>
        ${f("list")}
      </button>
    </div>
    ${n.length>1?r():h}
  </section>`}var fs=({network:t})=>!!(t.known&&!t.url);function xo(t){let e=t.view.pupils.slice(0,3).map(({face:a})=>a),s=[null,null,null],n=i`<li class="panel closed">${_t(s,"link")}${t.network.offer()}</li>`;return i`<ol class="first-steps">
      ${fs(t)?n:h}
      <li class="panel">
        ${t.names.areHidden?_t(s,"key"):M(e,"key")}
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
    <p class="hero">${o("Once they have played, Today says who needs you and what to teach next.")}</p>`}var $s={hasOwnPanels:!0,question:()=>({type:"class_today"}),draw(t,e){if(!t.view.pupils.length)return i`<section class="panel">${ot(t)}</section>`;let{weeks:s,needs:n}=e.insight;return!s.length&&!n.length?xo(t):i`<div class="today">
        ${ps(t,e)}${ds(t,e)}${hs(e.insight)}
      </div>
      ${fs(t)?i`<section class="panel stack closed">${t.network.offer()}</section>`:h}`}};var Vt=({set_on:t,due:e,in_writing:s,is_closed:n})=>[N(t),...ge({due:e,is_late:!1}),s&&o("Written answers"),n&&o("Closed")].filter(Boolean).join(" · "),Qt=(t,e,s)=>t.changeOrSay({type:"close_work",assignments:e,closed:s}),ws=t=>t.show("work",t.where.older?{older:t.where.older}:{});function Zt(t,{id:e,title:s}){let n=async()=>{await t.changeOrSay({type:"delete_assignment",assignment:e}),ws(t)},a=o("Pupils no longer see it. The hands that they played stay in their record.");return i`<button type="button" @click=${()=>P(o("Delete this work"),a,n,{title:s})}>${f("bin")}${o("Delete this work")}</button>`}function So({status:t,snag:e,done:s,solved:n,wrong:a,hints:r,is_late:l},c){let p=[o("Hand {n} of {total}",{n:Math.min(s+1,c),total:c}),a&&g("{n} wrong answer","{n} wrong answers",a),r&&g("{n} hint","{n} hints",r)],d=o("{n} of {total} solved",{n,total:c});return[...{this_hand:s<c?p:[d,...p.slice(1)],too_few:[d],latest_hands:[`${s}/${c}`,o("Missed hands or needed hints")],finished:[o("{n} solved",{n})],working:[`${s}/${c}`],stuck:[],not_begun:[]}[e??t],l&&o("Late")].filter(Boolean).join(" · ")}function No(t,{shares:e,work:s}){let{names:n}=t,a=new Map(e.map(l=>[l.pupil,l]));return[["stuck",o("Stuck")],["not_begun",o("Not begun")],["working",o("Working")],["finished",o("Finished")]].map(([l,c])=>{let p=n.inOrder(t.view.pupils).flatMap(d=>{let w=a.get(d.id);return w?.status!==l?[]:i`<li>
        <button type="button" @click=${()=>t.showPupil(d.id)}>
          ${n.face(d)}
          <span><bdi translate="no">${n.of(d)}</bdi><small>${So(w,s.total)}</small></span>
        </button>
      </li>`});return i`<section data-status-of=${l}>
      <h4>${c} · ${p.length}</h4>
      <ul>
        ${p}
      </ul>
    </section>`})}function To({hands:t,mistakes:e,rules:s,pack:n}){if(!t.length)return h;let a={rules:s,dealing:{...ee.dealing,pack:n}},r=[...t,...e].some(({target:d})=>d!==s.target),l=({cards:d,target:w})=>r?`${d}=${w}`:`${d}`,c=({cards:d,target:w,mistake:b,pupils:u})=>i`<li>
      ${$e(d)}${r?i`<span>${o("Make {target}",{target:w})}</span>`:h}<b
        class="grow"
        translate="no"
        >${U(b??"")}</b
      >${g("{n} pupil","{n} pupils",u)}
    </li>`,p=(d,w)=>{let b=[...new Set(w.map(l))].join("_");return i`<section class="stack">
      <h4>${d}</h4>
      <ul class="rows">
        ${w.map(c)}
      </ul>
      <a class="button" href=${rt("/projector",a,{hands:b})}>
        ${f("screen")}${o("Put these on the projector")}
      </a>
    </section>`};return i`<div class="columns">
    ${p(o("The hardest hands"),t)}${e.length?p(o("Wrong answers"),e):h}
  </div>`}function Oo(t,{work:e,versions:s}){let n=`/classes/${t.id}/work/${e.id}`,a=[f("print"),o("Print this work")];if(e.kind==="hands"&&!s.length)return i`<a class="button" href=${n}>${a}</a>`;let r={hands:o("Each group has its own version, with the hands that it gets on screen. No sheet names a group."),lesson:o("A lesson deals as the pupil goes, so the worksheet has other hands on the same idea.")}[`${e.kind}`],l=(p,d)=>{let w=t.names.inOrder(t.view.pupils).filter(({id:b})=>p.includes(b));return i`<li>
      <span class="grow">
        <b
          >${o("Version {number}",{number:d+1})} ·
          ${g("{n} pupil","{n} pupils",p.length)}</b
        >
        <small translate="no"
          >${w.map((b,u)=>i`${u?", ":""}<bdi>${t.names.of(b)}</bdi>`)}</small
        >
      </span>
    </li>`};return i`<button type="button" @click=${()=>k(o("Print this work"),i`<p>
          ${r??o("This older work deals each pupil her own hands, so the worksheet has others like them.")}
        </p>
        <ul class="rows">
          ${s.map(l)}
        </ul>
        <a class="button primary large" href=${n} target="_blank"
          >${f("print")}${o("Open the worksheet")}</a
        >`)}>${a}</button>`}function bs(t,e){let{work:s}=e,n=()=>Qt(t,[s.id],!s.is_closed);return i`<div class="stack work-report">
    <div class="row">
      <button type="button" class="round" aria-label=${o("All work")} @click=${()=>ws(t)}>
        ${f("previous")}
      </button>
      <div class="grow">
        <h3><bdi>${s.title}</bdi></h3>
        <p class="soft">${Vt(s)}</p>
      </div>
      <div class="row">
        ${Oo(t,e)}
        <button type="button" @click=${n}>
          ${s.is_closed?[f("undo"),o("Open it again")]:[f("folder"),o("Close this work")]}
        </button>
      </div>
    </div>
    <div class="who-is-where">${No(t,e)}</div>
    ${To(e)}
    <div class="row">${Zt(t,s)}</div>
  </div>`}var ys=new WeakMap,It=t=>/^\d{1,15}$/.test(t??"")?Number(t):null;function Po(t,e){let{id:s,title:n,kind:a,pupils:r,finished:l,working:c,stuck:p,is_closed:d}=e,w=a!=="unreadable",b=i`<span class="emblem-of" aria-hidden="true"
      >${f(d?"folder":"pencil")}</span
    >
    <span class="grow"
      ><b><bdi>${n}</bdi></b
      ><small
        >${w?Vt(e):o("This work cannot be read, so pupils cannot do it.")}</small
      ></span
    >`;if(!w)return i`<li>${b}${Zt(t,e)}</li>`;let u=Object.entries({finished:l,working:c,stuck:p}).map(([$,y])=>i`<i class=${$} .style=${`--share: ${y/(r||1)}`}></i>`),m=()=>{history.pushState(null,"",location.href),t.show("work",{...t.where,work:`${s}`})};return i`<li>
    ${b}
    <span class="row">
      ${p&&!d?i`<b class="stuck-count">${o("{n} stuck",{n:p})}</b>`:h}
      <button type="button" class="how-far" @click=${m}>
        <span>
          ${r?o("{n} of {total} finished",{n:l,total:r}):o("No pupils yet")}
          <span class="meter">${u}</span>
        </span>
        ${f("next")}
      </button>
    </span>
  </li>`}function gs(t,e){let s={remove:a=>t.changeOrSay({type:"delete_game",game:a}),refresh:()=>t.refresh()},n=i`<span class="emblem-of" aria-hidden="true">${f("people")}</span>`;return i`<ul class="rows work-list">
    ${e.map(({work:a,game:r})=>a?Po(t,a):r&&We(r,s,n))}
  </ul>`}function Ao(t,e){let s=e.length?[]:ys.get(t)??[];if(!e.length&&!s.length)return h;let n=s.length?g("{n} piece of work is closed.","{n} pieces of work are closed.",s.length):g("{n} piece of work is past its due day, and pupils still see it.","{n} pieces of work are past their due day, and pupils still see them.",e.length);return i`<div class="row late-work">
    <p class="grow" role="status">${n}</p>
    <button type="button" @click=${r=>{r.detail>1||(e.length&&ys.set(t,e),Qt(t,[...e,...s],!s.length))}}>
      ${s.length?[f("undo"),o("Undo")]:[f("folder"),o("Close late work")]}
    </button>
  </div>`}function Mo(t,{older:e,page:s,pages:n,older_count:a}){if(!a)return h;let r=It(t.where.older)!==null,l=d=>t.show("work",d===null?{}:{older:`${d}`}),c=(d,w,b)=>{let u=d>=0&&d<n;return i`<button
      type="button"
      aria-label=${b}
      aria-disabled=${!u}
      @click=${()=>u&&l(d)}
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
    ${r?s===null?j():gs(t,e):h}`}var ks={question:({where:t})=>({type:"class_work",assignment:It(t.work),page:It(t.older)}),draw(t,{list:e,report:s}){return s&&s.work.id===It(t.where.work)?bs(t,s):e?e.current.length||e.older_count?[Ao(t,e.overdue),e.current.length?gs(t,e.current):h,Mo(t,e)]:t.view.pupils.length?i`<p class="soft">${o("No work has been set yet.")} ${o("No games yet.")}</p>`:ot(t):j()}};var Do=15e3,Xt={today:$s,pupils:Xe,work:ks},vs={pupils:"pupils",weeks:"pupils",tricks:"pupils",work:"work",games:"work"},Co=["id","tab","first","add","played"],Ht=class{reply=null;where;showsGroups=!1;names=new Bt(this);#t;#e=new Map;#o=[];#a;constructor(e,s){let n=new URLSearchParams(location.search),a=n.get("tab")??"";this.id=e,this.signal=s,this.#t=Object.hasOwn(vs,a)?vs[a]:"today",this.where=Object.fromEntries([...n].filter(([c])=>!Co.includes(c))),this.network=new ke(()=>this.draw()),this.#a=gt(kt(s),this.#s.bind(this)),this.refresh(),this.network.ask("GET");let r=setInterval(()=>document.hidden||this.#o.length||this.refresh(),Do);s.addEventListener("abort",()=>clearInterval(r)),n.has("first")&&ct(e),n.has("add")&&dt(this);let l=n.get("played");l&&Ce(l,{changed:()=>this.refresh()})}get view(){return this.reply?.class}refresh(){this.#n({type:"class"})}#n(e){this.#a({...e,class:this.id})}change(e){return this.#n(e),new Promise(s=>this.#o.push(s))}async changeOrSay(e){let s=await this.change(e);s.type==="error"&&k(this.view.name,i`<p class="problem">${s.message}</p>`)}#s(e,s){let n=ne(s)?this.#o.shift():void 0;if(e.type==="error"&&!n)return s.type!=="class"&&Object.keys(this.where).length>0?this.show(this.#t):W(J(e.message));e.type==="class"?this.reply=e:this.#e.set(e.type,e),(e.type==="class"||n)&&this.#n(Xt[this.#t].question(this)),this.draw(),n?.(e)}paper(e,s={}){let{url:n}=this.network;return`/classes/${this.id}/${e}?${new URLSearchParams({...s,...n&&{url:n}})}`}#r(){let e=Xt[this.#t],s=this.#e.get(e.question(this).type);if(!s)return j();let n=e.draw(this,s);return e.hasOwnPanels?n:i`<section class="panel stack tab-body">${n}</section>`}draw(){if(!this.reply||this.signal.aborted)return;let e=this.#t,n=[["today",o("Today")],["pupils",o("Pupils")],["work",o("Work")]].map(([l,c])=>i`<button type="button" aria-pressed=${l===e} @click=${()=>this.show(l)}>
          ${c}
        </button>`);Q(`/classes?${new URLSearchParams({id:this.id,...e!=="today"&&{tab:e},...this.where})}`);let a=!!this.view.put_away,r=this.view.pupils.length>0;W(i`<div class="stack class-page">
        <div class="row">
          <a class="button round" href="/classes" aria-label=${o("Your classes")}>${f("previous")}</a>
          <h2 class="grow title"><bdi translate="no">${this.view.name}</bdi></h2>
          ${nt(this.view.pack,()=>Ge(this))}
          <div class="row">
            <a class="button ${r?"primary":""}" href="/class?class=${this.id}" ?hidden=${a}
              >${f("people")}${o("Live room")}</a
            >
            <button type="button" ?hidden=${a} @click=${()=>this.setWork()}>
              ${f("pencil")}${o("Set work")}
            </button>
            <button type="button" @click=${()=>Lt(this)}>${f("more")}${o("More")}</button>
          </div>
        </div>
        ${rs(this)}
        <div class="row tabs-row">
          <div class="choices tabs">${n}</div>
          ${r?this.names.button():h}
        </div>
        ${this.#r()}
      </div>`)}show(e,s={}){this.#t=e,this.where=s,this.#n(Xt[e].question(this)),this.draw()}showPupil(e,s={}){history.pushState(null,"",location.href),this.show("pupils",{...s,pupil:e})}setWork(e){ss(this,e)}};var ft=({classes:t,weeks:e})=>t.filter(({id:s})=>s in e).map(s=>{let n=e[s.id];return{...s,...n,each:Math.round(10*n.unaided/(s.pupils||1))/10}}),te=t=>t.toLocaleString(document.documentElement.lang,{minimumFractionDigits:1}),Rt=()=>[["this",o("This week")],["last",o("Last week")]],ht=([{monday:t}])=>o("The week from Monday {day}",{day:N(t)}),Et=({pupils:t,pack:e,is_owner:s,owner:n})=>[g("{n} pupil","{n} pupils",t),T(e),!s&&n].filter(Boolean).join(" · "),$t=({days_left:t})=>t===null?"":g("Deleted in {n} day unless it is used","Deleted in {n} days unless it is used",t);function _s(t){let e=Math.max(...t.map(({each:a})=>a))||1,s=({played:a,pupils:r,unaided:l,each:c})=>r?[B(a,r,0),B(c,e,0,[te(c),o("{n} in all",{n:Y(l)})])]:[q(o("No pupils yet")),q(o("No pupils yet"))],n=a=>i`<tr>
      <th scope="row">
        <a href="/classes?id=${a.id}">
          ${M(a.faces)}
          <span>
            <b><bdi translate="no">${a.name}</bdi></b>
            <small>${Et(a)}</small>
            ${a.days_left===null?h:i`<strong>${$t(a)}</strong>`}
          </span>
        </a>
      </th>
      ${s(a).map(r=>i`<td>${r}</td>`)}
    </tr>`;return i`<table class="class-table" aria-label=${ht(t)}>
    <thead>
      <tr>
        <th scope="col">${ht(t)}</th>
        <th scope="col">${o("Pupils who played")}</th>
        <th scope="col">${o("Hands solved on their own, per pupil")}</th>
      </tr>
    </thead>
    <tbody>
      ${t.map(n)}
    </tbody>
  </table>`}var Wo=7,Lo=12e3;function Bo(t){let e=Math.max(...t.map(({each:a})=>a)),s=Math.max(...t.map(({played:a,pupils:r})=>a/r)),n=(a,r)=>i`<span class="prize"
      >${a?i`${f(r)}<span class="unseen">${o("In the lead")}</span>`:h}</span
    >`;return({id:a,name:r,owner:l,each:c,played:p,pupils:d})=>{let b=t.some(u=>u.name===r&&u.id!==a)&&l?`${r} · ${l}`:r;return i`<tr>
      <th scope="row" .style=${`--letters: ${b.length}`}><bdi translate="no">${b}</bdi></th>
      <td class="hands" .style=${`--share: ${c/(e||1)}`}>
        <i></i><b>${te(c)}</b>${n(e>0&&c===e,"trophy")}
      </td>
      <td class="played" .style=${`--share: ${p/d}`}>
        <i></i><b>${mt(p,d)}</b>${n(p>0&&p/d===s,"star")}
      </td>
    </tr>`}}function xs(t,e){let s=[],[n,a,r]=[0,t,!matchMedia("(prefers-reduced-motion: reduce)").matches],l=gt(kt(e),p),c=()=>l({type:"classes",week:t});function p(m){if(m.type==="error")return W(J(m.message));if(s=ft(m).filter(({pupils:$})=>$),!s.length)return V("/classes","replace");s.sort(($,y)=>y.each-$.each),a=t,b()}function d(m){[t,n]=[m,0],Q(`/classes?wall=${t}`),c()}function w(){[n,r]=[n+1,!1],b()}function b(){let m=Math.ceil(s.length/Wo),$=Math.ceil(s.length/m);n%=m;let y=Rt().map(([I,K])=>i`<button type="button" aria-pressed=${I===a} @click=${()=>d(I)}>
          ${K}
        </button>`),x=i`<button type="button" @click=${w}>
      ${o("{n} of {total}",{n:n+1,total:m})}${f("next")}
    </button>`,S=De().map(({label:I,run:K})=>i`<button type="button" class="round" aria-label=${I} @click=${K}>
          ${f("expand")}
        </button>`);W(i`<section class="school-wall" .style=${`--lanes: ${$}`}>
        <div class="row wall-head">
          <h2 class="grow">${ht(s)}</h2>
          <div class="choices">
            ${m>1?x:h}${y}${S}
            <a class="button round" href="/classes" aria-label=${o("Your classes")}>${f("close")}</a>
          </div>
        </div>
        <table aria-label=${ht(s)}>
          <thead>
            <tr>
              <th scope="col"><span class="unseen">${o("The class")}</span></th>
              <th scope="col">${o("Hands solved on their own, per pupil")}</th>
              <th scope="col">${o("Pupils who played")}</th>
            </tr>
          </thead>
          <tbody>
            ${s.slice(n*$,(n+1)*$).map(Bo(s))}
          </tbody>
        </table>
      </section>`)}let u=setInterval(()=>{document.hidden||(r&&(n+=1),c())},Lo);e.addEventListener("abort",()=>{clearInterval(u),Ft(!1)}),Ft(!0),c()}async function Tl(t){let e=new URLSearchParams(location.search),[s,n]=[e.get("id"),e.get("invitation")];if(W(j()),s)return void new Ht(s,t);if(n)return Io(n,t);if(e.has("wall"))return xs(e.get("wall")==="last"?"last":"this",t);let a=await H({type:"classes",week:"this"},t);a.type==="classes"?Eo(a,t):a.type==="error"&&W(J(a.message)),a.type==="classes"&&e.has("first")&&(Q("/classes"),ct(a.classes[0]?.id))}async function Ss(t,e,s=!1){let n=await H(t,e);if(n.type!=="class")return n.type==="error"?n.message:"";let a=!("teacher"in document.body.dataset);document.body.dataset.teacher="",n.class.own_name&&Ct(n.class.own_name);let r={...!s&&{id:n.class.id},...a&&{first:"1"}};return V(`/classes?${new URLSearchParams(r)}`),""}async function Io(t,e){let s=await H({type:"invitation",invitation:t},e);if(s.type!=="invitation")return W(J(s.type==="error"?s.message:""));if(s.is_own)return V("/classes","replace");Q("/classes");let{sender:n,classes:a,own_name:r}=s,l=a.length,c=!1,p=async u=>{if(u.preventDefault(),c)return;c=!0;let m=_("own-name").value,$=await Ss({type:"accept_invitation",invitation:t,own_name:m},e,l>1);c=!1,$&&b($)},d=g("{name} is sharing {n} class with you","{name} is sharing {n} classes with you",l,{name:n??o("A colleague")}),w=o("You accept as the player {name} on this device. Not you? Switch player first.",{name:document.body.dataset.name??""}),b=u=>W(i`<form class="panel stack narrow invited" @submit=${p}>
        <span class="emblem">${f("people")}</span>
        <h2>${d}</h2>
        <p><b translate="no">${a.join(" · ")}</b></p>
        ${Dt(r)} ${O(u)}
        <button class="primary large">${l>1?o("Open the classes"):o("Open the class")}</button>
        <p class="soft">
          ${r?w:h}
          <a href="/me?teacher" ?hidden=${"teacher"in document.body.dataset}
            >${o("Have classes already? Sign in with your key, then open this link again.")}</a
          >
        </p>
      </form>`);b()}var Ho=t=>i`<a class="tile" href="/classes?id=${t.id}">
    ${M(t.faces)}
    <span class="words">
      <b><bdi translate="no">${t.name}</bdi></b
      ><span>${Et(t)}</span>
      <strong>${$t(t)}</strong>
    </span>
  </a>`;function Ro(t){let e=t.flatMap(s=>s.put_away?i`<li>
          <a class="grow" href="/classes?id=${s.id}&tab=pupils">
            <b><bdi translate="no">${s.name}</bdi></b>
            <small>${Et(s)} · ${o("Put away on {day}.",{day:N(s.put_away)})}</small>
          </a>
          <strong>${$t(s)}</strong>
        </li>`:[]);return e.length?i`<details class="put-away" ?open=${t.some(s=>s.put_away&&$t(s))}>
    <summary>${g("{n} class put away","{n} classes put away",e.length)}</summary>
    <ul class="rows">
      ${e}
    </ul>
  </details>`:h}function Eo(t,e){let{classes:s,kept_days:n}=t,a="this",r=!s.length,l="full",c=new st(null,u,e);function p(m){m.preventDefault();let $=Intl.DateTimeFormat().resolvedOptions().timeZone;c.submit(y=>Ss({type:"new_class",name:_("class-name").value,time_zone:$,names:y,pack:l},e))}function d(){let m=i`<h2>${o("New class")}</h2>
      <label
        >${o("Its name")}<input id="class-name" required maxlength="40" placeholder="5A" autocomplete="off"
      /></label>`,$=x=>{l=x,u()},y=i`<fieldset class="class-packs">
      <legend>${o("The class's pack")}</legend>
      ${xt(l,$)}
    </fieldset>`;return i`<form class="panel stack new-class" @submit=${p}>
      ${c.draw(o("Make the class"),m,y)}
      <p class="soft">
        ${o("It stays on this server, until you delete it or {days} days after its last use.",{days:n})}
        <a href="/me?teacher">${o("Had classes before? Sign in with your key.")}</a>
      </p>
    </form>`}async function w(m){let $=await H({type:"classes",week:m},e);$.type==="classes"&&([t,a]=[$,m]),u()}function b(){let m=ft(t);if(m.length<2)return i`<div class="tiles class-tiles">${m.map(Ho)}</div>`;let $=Rt().map(([y,x])=>i`<button type="button" aria-pressed=${y===a} @click=${()=>w(y)}>${x}</button>`);return i`<div class="panel stack school">
      <div class="row">
        <div class="choices">${$}</div>
        <a class="button" href="/classes?wall=${a}" ?hidden=${!m.some(({pupils:y})=>y)}
          >${f("screen")}${o("Show on a wall")}</a
        >
      </div>
      ${_s(m)}
    </div>`}function u(){if(e.aborted)return;let m=()=>{r=!0,u(),_("class-name").focus()},$=document.body.dataset.profile??"",y=()=>Se(()=>Ne({type:"remove_profile",profile:$},"/")),x=r?h:i`<button type="button" @click=${m}>${f("plus")}${o("New class")}</button>`,S=ft(t).filter(wt=>wt.is_owner),I=()=>Wt(S,[],t.own_name,()=>w(a)),K=i`<h2 class="title">${o("Your classes")}</h2>
      ${b()}
      <div class="row">
        ${x}
        <button type="button" ?hidden=${S.length<2} @click=${I}>
          ${f("link")}${o("Share with a colleague")}
        </button>
        <button type="button" @click=${()=>ct(s[0].id)}>
          ${f("key")}${o("Your key")}
        </button>
        <button type="button" @click=${y}>${f("door")}${o("Sign out of this device")}</button>
      </div>
      ${Ro(t.classes)}`;W(i`<section class="stage classes">
        ${s.length?K:h}${r?d():h}
      </section>`)}u()}export{Tl as open};
