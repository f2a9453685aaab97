import{a as Ne}from"./chunk-5C7ZKBSR.js";import{b as pt,c as Te,e as Oe}from"./chunk-L7XKW3RC.js";import{b as Le,c as Ie,e as G}from"./chunk-DICMWFT6.js";import{a as Se,b as P}from"./chunk-2QUA2ZX3.js";import{a as Pe,b as Ae,c as Me,d as De,e as Ce,i as We}from"./chunk-TMAFML5W.js";import"./chunk-AYMRL4DH.js";import{b as ct}from"./chunk-7Z67Y2F5.js";import"./chunk-ZDC4YJ3W.js";import{a as xe}from"./chunk-OOIH62NU.js";import{b as _e}from"./chunk-DIKZ7RO4.js";import{a as St}from"./chunk-VGC4AWGS.js";import"./chunk-4YE5G7EE.js";import{a as we,b as be}from"./chunk-Q3GWBZVI.js";import{c as fe}from"./chunk-PRRU7BJF.js";import{a as ge,b as xt}from"./chunk-OOALUFUM.js";import{a as W,b as R,c as F}from"./chunk-3AUJ6XZB.js";import{a as _t,b as M}from"./chunk-IAO57VOY.js";import{a as vt,b as ye}from"./chunk-63QADGVA.js";import{c as Ft}from"./chunk-NARAZX4L.js";import{b as ve}from"./chunk-YBPM3DLK.js";import{$ as N,D as ce,F as pe,Fa as $e,J as i,K as de,L as h,N as ue,O as S,Oa as L,P as me,Pa as E,Q as f,Qa as V,Ra as Gt,S as he,U as n,W as g,Y as J,Ya as ke,_ as C,a as yt,aa as k,b as ne,ba as x,ca as U,cb as Q,db as Z,g as it,h as lt,i as et,ia as kt,j as oe,l as ae,r as re,s as gt,t as D,ta as T,u as ie,v as le,za as H}from"./chunk-HJ2MODJI.js";function Be({rows:t,children:e}){let s=new Map;return e.map(({row:o})=>{let a=t[o].join("	");return s.set(a,(s.get(a)??0)+1),`${s.get(a)} ${a}`})}var X=({children:t},e)=>t.filter(s=>s.status===e).map(({name:s})=>s),dt=({rows:t})=>t.every(e=>!e.slice(1).some(Boolean));function He({rows:t,columns:e,children:s}){return e.length>1?["first_last","last_first","side_by_side"]:s.filter(({status:r})=>r!=="left_out").map(({row:r})=>t[r][e[0]]).some((r="")=>new RegExp("\\p{L}\\.? \\p{L}","u").test(r)&&!r.includes(","))?["first_last","last_first"]:[]}var Nt=class{text="";firstNames=!0;columns=null;order=null;#t=new Map;write(e){let s=new Set(e.split(`
`));this.text.split(`
`).some(o=>o&&s.has(o))||(this.#e(null,null),this.#t.clear()),this.text=e}tapColumn(e,s){let[o,a]=[this.columns??s.columns,this.order??s.order],r=o.filter(c=>c!==e),l=r.length<o.length;a==="side_by_side"&&r.length?this.#e(l?r:[...r,e].slice(-8),a):l?this.#e(r,"first_last"):r.length!==1?this.#e([e],"first_last"):this.#e([...r,e],r[0]<e?"first_last":"last_first"),this.columns?.length===1&&(this.order="first_last")}chooseOrder(e,s){[e,s.order].includes("side_by_side")&&this.#t.clear(),this.order=e}#e(e,s){[s,this.order].includes("side_by_side")&&this.#t.clear();for(let o of this.#t.values())delete o.typed;[this.columns,this.order]=[e,s]}edit(e,s,o){let a=Be(e)[s];this.#t.set(a,{...this.#t.get(a),...o})}editsIn(e){return Be(e).map(s=>this.#t.get(s)??{})}request(e){let s=e?this.editsIn(e):[],o=p=>Object.fromEntries(s.flatMap((u,w)=>u[p]===void 0?[]:[[w,u[p]]])),{text:a,firstNames:r,columns:l,order:c}=this;return{text:a,first_names:r,columns:l,order:c,kept:o("kept"),typed:o("typed")}}};var Tt=40,Yt=()=>n("A name is 1 to {most} characters long, with at least one that can be seen.",{most:Tt});function As({name:t,status:e},s){return e==="bad_name"?Yt():e==="already_there"?n("Already in the class"):e==="new"&&s&&s.trim()!==t?n("Saved as {name}",{name:t}):""}function Ms(t){t.key==="Enter"&&!he(t)&&t.preventDefault()}function Re(t,e,s){let{id:o,name:a,status:r,other_names:l}=t,c=r==="new"||r==="bad_name",p=c?n("Strike out {name}",{name:a}):r==="left_out"?n("Bring back {name}",{name:a}):n("Add another {name}",{name:a}),u=m=>s({typed:W(m).value,...r==="left_out"&&{kept:!0}}),w=m=>i`<button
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
        maxlength=${Tt}
        aria-label=${n("Name {n}",{n:o+1})}
        aria-invalid=${r==="bad_name"}
        aria-describedby="listed-remark-${o}"
        .value=${e??a}
        @input=${u}
        @keydown=${Ms}
      />
      <button type="button" aria-label=${p} title=${p} @click=${()=>s({kept:!c})}>
        ${f(c?"close":"plus")}
      </button>
    </div>
    ${c&&l.length?b:h}
    <small id="listed-remark-${o}">${As(t,e)||h}</small>
  </div>`}function Ds({rows:t,children:e},s){let o=a=>{let[r]=t[a.row];return i`<li class=${a.other_names.length?"wide":""}>
      <bdi class="written" translate="no">${r===a.name?"":r}</bdi>${s(a)}
    </li>`};return i`<ul class="register-names">
    ${e.map(o)}
  </ul>`}function Cs(t,e,s,o){let{rows:a,heading:r,columns:l,children:c}=t,p=Math.max(...a.map(d=>d.map(Boolean).lastIndexOf(!0)+1)),u=[...Array(p).keys()],w=d=>l.includes(d)?"gold":h,b=d=>i`<th scope="col" class=${w(d)}>
      <button
        type="button"
        aria-pressed=${l.includes(d)}
        @click=${()=>s(()=>e.tapColumn(d,t))}
      >
        <bdi translate="no">${a[r??-1]?.[d]||n("Column {n}",{n:d+1})}</bdi>
      </button>
    </th>`,m=(d,$)=>{if($===r&&!e.columns)return h;let y=c.filter(v=>v.row===$),_=y.filter(({name:v})=>v).map(o);return i`<tr class=${y.every(({status:v})=>v!=="new")?"unused":h}>
      ${u.map(v=>i`<td class=${w(v)} translate="no">${d[v]}</td>`)}
      ${l.length?i`<td class="saved">${_}</td>`:h}
    </tr>`};return i`<table class="register-grid">
    <thead>
      <tr>
        ${u.map(b)}
        ${l.length?i`<th scope="col" class="saved">${n("Saved as")}</th>`:h}
      </tr>
    </thead>
    <tbody>
      ${a.map(m)}
    </tbody>
  </table>`}function Ws(t,e){let s={first_last:n("First name first"),last_first:n("Surname first"),side_by_side:n("Each cell a pupil")},o=He(t).map(a=>i`<button
        type="button"
        aria-pressed=${a===t.order}
        @click=${()=>e(r=>r.chooseOrder(a,t))}
      >
        ${s[a]}
      </button>`);return o.length?i`<div class="choices orders">${o}</div>`:h}function Ee(t,e,s){if(!t)return i`<div class="register-preview vacant">
      ${M(["otter","panda","owl"])}
      <p class="soft">${n("The names will show here. Nothing else in a register is kept.")}</p>
    </div>`;let o=e.editsIn(t),a=l=>Re(l,o[l.id].typed,c=>s(()=>e.edit(t,l.id,c))),r=dt(t)?n("Tap a name to change it."):[n("Tap the heading of the column with the names. If surnames have their own, tap that next."),n("Names come from the gold column. Tap it to let it go, or tap the surnames' column too.")][t.columns.length]??n("Names come from the gold columns. Tap a heading to choose another.");return i`<div class="register-preview">
    <p class=${t.columns.length?"soft":"asking"}>${r}</p>
    <div class="register-sheet" role="group" tabindex="0" aria-label=${n("Preview")}>
      ${dt(t)?Ds(t,a):Cs(t,e,s,a)}
    </div>
    ${Ws(t,s)}
  </div>`}function je(){let t=document.querySelector(".register-sheet"),e=[...t?.querySelectorAll("th.gold")??[]],[s,o]=[e[0],e.at(-1)];if(!t)return;if(!o)return void(t.scrollLeft=0);let a=t.clientWidth-(t.querySelector("th.saved")?.clientWidth??0);t.scrollLeft=Math.min(s.offsetLeft,o.offsetLeft+o.offsetWidth-a+8)}function Fe(){document.querySelector('.name-card [aria-invalid="true"], .asking + .register-sheet button')?.focus()}var Ls=2e3,Is=t=>t==="too_large"?n("That is too much to read. Copy only the columns with the names."):n("The server could not read that. Copy only the columns with the names."),st=class{preview=null;problem="";#t=null;#e=0;#n;#a;#o;constructor(e,s,o){this.#n=e,this.#a=()=>o.aborted||s(),this.#o=o}read(){this.#e+=1,this.#t??=this.#s().finally(()=>this.#t=null),this.#a()}async settled(){let e=this.#e;return await this.#t,e===this.#e&&!this.#o.aborted?this.preview:null}async#s(){let e=this.preview;for(;!this.#o.aborted;){let s=JSON.stringify(this.#n(e)),{reply:o,problem:a="",failure:r}=await Pe("/register",new Blob([s]));if(r==="lost"){this.problem=n("The server is not answering. Trying again…"),this.#a(),await new Promise(l=>setTimeout(l,Ls));continue}if(e=o??e,s===JSON.stringify(this.#n(e)))return this.preview=o??null,this.problem=r?Is(r):a,void this.#a()}}};function Ge(t){let{rows:e,columns:s,room_for:o}=t;return e.length&&!s.length?n("Nobody is added until you tap a column."):X(t,"bad_name").length?n("Change the names in red, or strike them out."):X(t,"new").length<=o?"":g("The class has room for {n} more pupil. Strike some out.","The class has room for {n} more pupils. Strike some out.",o)}function Bs(t){let[e,s]=[X(t,"new").length,X(t,"already_there")],o=t.children.filter(({row:c,status:p})=>p==="left_out"&&c!==t.heading),a=g("{n} pupil will be added.","{n} pupils will be added.",e),r=s.length&&e?n("New: {names}.",{names:X(t,"new").join(", ")}):"",l=t.in_doubt.map(c=>n("More than one child here could be {name}. Check which is marked.",{name:c}));return i`<b>${e?a:n("Nobody new to add.")}</b> ${r}
    ${l.length?i`<span class="problem">${l.join(" ")}</span>`:h}
    ${o.length?g("{n} line left out.","{n} lines left out.",o.length):h}
    <span class="already soft"
      >${s.length?n("Already there: {names}",{names:s.join(", ")}):""}</span
    >`}var nt=class{draft=new Nt;#t="";#e=!1;#n=!1;#a=null;#o;#s;#r;#l;constructor(e,s,o){this.#o=!e,this.#l=o,this.#r=()=>o.aborted||s();let a=null,r=()=>{s(),a!==this.#s.preview&&(a=this.#s.preview,this.#n&&je(),this.#n=!1)};this.#s=new st(l=>({...this.draft.request(l),class:e}),r,o)}#i(e){e(this.draft),this.#t="",this.#s.read()}#c(e){this.#n=!0,this.#i(s=>s.write(e))}async#p(e){let{text:s,problem:o=""}=await Ae(e);if(!this.#l.aborted){if(s)return this.#c(S("pupil-list").value=s);this.#t=o,this.#r()}}async submit(e){if(this.#e)return;[this.#e,this.#t]=[!0,""],this.#r(),await this.#a;let s=this.draft.text.trim()?await this.#s.settled():void 0,o=s!==null&&!(s&&Ge(s));o&&!this.#t&&(this.#t=await e(s?X(s,"new"):[])),this.#e=!1,this.#r(),s&&!o&&Fe()}draw(e,s=h,o=h){let{draft:a}=this,r=a.text.trim()&&this.#s.preview?.rows.length?this.#s.preview:null,l=this.#t||this.#s.problem||r&&Ge(r),c=this.#o&&!r?n("You can add pupils later, too."):h,p=m=>this.#a=this.#p(m),u=De(p),w=m=>this.#c(W(m).value),b=F(n("Keep first names only (suggested)"),a.firstNames,m=>this.#i(()=>a.firstNames=m));return i`<div class="register" @dragover=${u} @dragleave=${u} @drop=${u}>
      <div class="register-text">
        ${s}
        <label>
          ${n("Paste the register, or type one name a line")}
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
        ${Me(p)}${b}
      </div>
      ${Ee(r,a,m=>this.#i(m))} ${o}
      <div class="register-foot">
        <div>
          <p role="status">${r?.columns.length?Bs(r):c}</p>
          <p class="problem" role="alert">${l||h}</p>
        </div>
        <button class="primary large" aria-disabled=${this.#e}>${e}</button>
      </div>
    </div>`}};function ut(t){let e=new AbortController,s=new nt(t.id,a,e.signal);async function o(r){if(!s.draft.text.trim())return n("Type or paste some names first.");let l=r.length?await t.change({type:"add_pupils",names:r}):null;return l?.type==="error"?l.message:(l&&!e.signal.aborted&&x(),"")}function a(){let r=l=>{l.preventDefault(),s.submit(o)};k(n("Add pupils"),i`<form @submit=${r}>${s.draw(n("Add pupils"))}</form>`)}a(),U(()=>e.abort()),S("pupil-list").focus()}var ot=t=>i`<div class="no-pupils">
    ${M(["otter","panda","owl"])}
    <p class="lead">${t.isAway?n("This class has no pupils."):n("This class has no pupils yet.")}</p>
    <button type="button" class="primary large" ?hidden=${t.isAway} @click=${()=>ut(t)}>
      ${f("plus")}${n("Add pupils")}
    </button>
  </div>`;function at(t,e,s=T(t)){let o=n("Pack: {name}",{name:s});return i`<button type="button" class="pack-button" @click=${e}>
    ${t?ge(t,2):f("sliders")}${o}
  </button>`}function Hs({view:t,names:e}){return e.inOrder(t.pupils).filter(o=>o.pack!==t.pack).map(o=>`${e.of(o)} (${T(o.pack)})`).join(", ")}function Ye(t,e,s,o,a,r){function l(c,p=""){let u=async()=>{let w=c&&await t.change(a(c));w?.type==="error"?l(c,w.message):r()};k(e,i`${xt(c,l)}
        <div class="dialog-foot pack-foot class-pack-foot">
          <p role="alert" class="problem">${p||h}</p>
          <div class="grow">${o(c,l)}</div>
          <button type="button" class="primary" data-action="use" @click=${u}>
            ${f("check")}${n("Done")}
          </button>
        </div>`)}x(),l(s)}function qe(t){let{view:e}=t,s=!1;Ye(t,n("The class's pack"),e.pack,(o,a)=>{let r=Hs(t);if(!r)return i`<p class="soft">${n("Practice, rooms, work and worksheets begin from it.")}</p>`;let l=c=>{s=c,a(o)};return i`<p class="soft shelf" tabindex="0">${n("On another pack: {names}",{names:r})}</p>
        ${F(n("Put them on the class's too"),s,l)}`},o=>({type:"class_pack",pack:o,for_all:s}),x)}function ze(t,{id:e,name:s,pack:o},a){let r=n("The class is on {pack}.",{pack:T(t.view.pack)});Ye(t,s,o,()=>i`<p class="soft">${r}</p>`,l=>({type:"edit_pupil",pupil:e,pack:l}),a)}function Rs({ending:t,wrong:e}){return{unaided:e.every(({kind:o})=>o==="unreadable")?n("Right first time"):n("On their own"),helped:n("With help"),shown:n("Was shown"),gave_up:n("Gave up"),too_late:n("Too late")}[t]}function Es(t,{cards:e},{kind:s,text:o,value:a}){let r=s!=="unreadable"?J(o):t.names.areHidden?"…":o,l=a&&i` = ${fe(pe(ce(a),e).written??a)}`;return i`<li class="wrong">
    ${f("close")}<span><bdi translate="no">${r}${l}</bdi> <small>${G(s)}</small></span>
  </li>`}function js(t,e,s){let{at:o,ending:a,answer:r,solution:l,wrong:c,hints:p,ms:u,rules:w}=e,b=a==="unaided"||a==="helped",m=new Date(1e3*o).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),d=[C(u),p&&g("{n} hint","{n} hints",p),m],$=i`<bdi translate="no">${J(r??l)}&nbsp;=&nbsp;${w.target}</bdi>`;return i`<li class="hand-card" data-ending=${a}>
    ${St(e,s)}
    <ul>
      ${c.map(y=>Es(t,e,y))}
      ${b?i`<li class="right">${f("check")}${$}</li>`:i`<li class="one-way">${f("hint")}<span>${n("One way:")} ${$}</span></li>`}
    </ul>
    <p><b>${Rs(e)}</b><small>${d.filter(Boolean).join(" · ")}</small></p>
  </li>`}var Ot=(t,e)=>e.length?i`<ul class="hand-cards">
        ${e.map(s=>js(t,s,e))}
      </ul>`:h;function Ke(t,e,s){let[o,a,r]=[e.name,"",!1],l=new AbortController,c=()=>({text:e.name,class:s.id,first_names:!1,order:null,columns:[0],kept:{0:!0},typed:{0:o}}),p=new st(c,b,l.signal);async function u(m){if(m.preventDefault(),r)return;r=!0;let d=(await p.settled())?.children[0];if(d?.status==="new"){let{name:$}=d,y=await t.change({type:"edit_pupil",pupil:e.id,move_to:s.id,name:$});if(l.signal.aborted)return;if(y.type!=="error")return x();a=y.message,b()}r=!1}function w(m){[o,a]=[W(m).value,""],p.read()}function b(){let m=p.preview?.children[0],d=m?.status==="new"?m.name:"",$=a||p.problem||(m&&!d?Yt():""),y=n("In {class}, this pupil will be {name}.",{class:s.name,name:d});k(n("Move to {class}",{class:s.name}),i`${Se(e)}
        <form class="stack" @submit=${u}>
          <label>
            ${n("Name")}
            <input
              id="moved-name"
              maxlength=${Tt}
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
            <button class="primary">${n("Move this pupil")}</button>
            <button type="button" @click=${x}>${n("Cancel")}</button>
          </div>
        </form>`)}x(),p.read(),U(()=>l.abort()),S("moved-name").focus()}var Pt=({pack:t})=>!t||!lt(t).dealing.pack,rt=()=>({support:n("Support"),core:n("Core"),stretch:n("Stretch")}),O=t=>t?i`<p class="problem" role="alert">${t}</p>`:h;function mt(t,e,{problem:s,hasNewCard:o}={}){let a=t.view.pupils.find(A=>A.id===e);if(!a)return x();let r=async A=>{let bt=await t.change({type:"edit_pupil",pupil:e,...A});mt(t,e,bt.type==="error"?{problem:bt.message}:{hasNewCard:A.new_card})},l=A=>{A.preventDefault(),r({name:S("pupil-name").value})},c=()=>P(n("Delete this pupil"),n("{name}, their card and all their play are deleted. This cannot be undone.",{name:a.name}),()=>t.changeOrSay({type:"delete_pupil",pupil:e}),{whose:a}),p=()=>P(n("Replace a lost card"),n("The old card stops working, and {name} is signed out everywhere. Their progress stays.",{name:a.name}),()=>r({new_card:!0}),{whose:a}),{is_owner:u}=t.view,w=i`<button type="button" @click=${c}>
    ${f("bin")}${n("Delete this pupil")}
  </button>`,b=Object.entries(rt());b.push(["suggested",n("As suggested")]);let m=R(n("Group"),b,a.is_group_chosen?a.group:"suggested",A=>r({group:A})),$=i`<button type="button" @click=${()=>{t.showsGroups=!0,mt(t,e)}}>
    ${f("people")}${n("Show groups (not on a projector)")}
  </button>`,y=u?t.view.others:[],_=R(n("Move to"),y.map((A,bt)=>[bt,A.name]),-1,A=>Ke(t,a,y[A])),v=t.view.pack,z=i`<button type="button" @click=${()=>r({pack:v})}>
    ${f("undo")}${n("Back to the class's: {pack}",{pack:T(v)})}
  </button>`,j=()=>ze(t,{...a,name:t.names.of(a)},()=>mt(t,e)),K=i`${O(s)} ${t.showsGroups?m:$}
    <div class="row">${at(a.pack,j)}${a.pack===v?h:z}</div>`;if(t.names.areHidden){let A=n("Show names to rename, move or delete this pupil, or to print for them.");return k(t.names.of(a),i`${K}
        <p class="soft">${A}</p>`)}k(a.name,i`<form class="row ends" @submit=${l}>
        <label class="grow">${n("Name")}<input id="pupil-name" maxlength="40" value=${a.name} /></label>
        <button>${n("Rename")}</button>
      </form>
      ${K}
      <div class="more">
        <a class="button" target="_blank" href=${t.paper("parents",{pupil:e})}
          >${f("chart")}${n("Page for parents")}</a
        >
        <a
          class="button ${o?"primary":""}"
          target="_blank"
          href=${t.paper("cards",{pupil:e})}
        >
          ${f("print")}${n("Print the card")}
        </a>
        <button type="button" @click=${p}>${f("key")}${n("Replace a lost card")}</button>
        ${u?w:h}
      </div>
      <p role="status" ?hidden=${!o}>${n("The old card no longer works. Print the new one.")}</p>
      ${y.length?_:h}`)}var I={hands:10,trick:5},Y=t=>t.toLocaleString(document.documentElement.lang),ht=(t,e)=>(Ne(t,e)/100).toLocaleString(document.documentElement.lang,{style:"percent"}),qt=(t,e)=>n("{n} of {total}",{n:Y(t),total:Y(e)}),q=t=>i`<span aria-hidden="true">–</span><span class="unseen">${t}</span>`;function B(t,e,s,o){if(!e&&!o)return q(n("Not tried yet"));let[a,r]=o??[ht(t,e),qt(t,e)];return i`<span class="share ${e<s?"thin":""}">
    <b>${a}</b> <small>${r}</small>
    ${e?i`<i .style=${`--share: ${t/e}`}></i>`:h}
  </span>`}function At(t,e){let s=Math.round((Date.parse(t)-Date.parse(e))/864e5);return s<-60?N(t):new Intl.RelativeTimeFormat(document.documentElement.lang,{numeric:"auto"}).format(s,"day")}var Fs=24;function Gs({total:t,this_week:e}){let s=(o,a)=>i`<tr>
      <th scope="row">${o}</th>
      <td>${a(e)}</td>
      <td>${a(t)}</td>
    </tr>`;return i`<table class="own-figures">
    <tr>
      <td></td>
      <th scope="col">${n("These 7 days")}</th>
      <th scope="col">${n("Since the start")}</th>
    </tr>
    ${s(n("Hands solved"),({solved:o})=>i`<b>${Y(o)}</b>`)}
    ${s(n("On their own"),({unaided:o,tried:a})=>B(o,a,I.hands))}
    ${s(n("Right first time"),({first_time:o,tried:a})=>B(o,a,I.hands))}
    ${s(n("Time for a typical hand"),({middling_ms:o})=>o?i`<b>${C(o)}</b>`:q(n("Too few hands to tell")))}
  </table>`}function Ys({weeks:t}){let e=Math.max(1,...t.map(([,{tried:o}])=>o)),s=([o,{tried:a,solved:r,unaided:l}])=>{let c={day:N(o),tried:a,solved:r,unaided:l},p=n("Week of {day}: tried {tried}, solved {solved}, on their own {unaided}",c),u=[a-r,r-l,l];return i`<span role="img" aria-label=${p} title=${p}>
      <b>${a||"–"}</b>
      <span class="stacked" .style=${`--share: ${a/e}`}>
        ${u.map(w=>i`<i .style=${`flex-grow: ${w}`}></i>`)}
      </span>
      <b class=${a<I.hands?"thin":""}>${a?ht(l,a):" "}</b>
      <small>${N(o)}</small>
    </span>`};return i`<section class="stack">
    <h4>${n("Hands tried each week, and the share on their own")}</h4>
    <div class="own-weeks" role="group" aria-label=${n("Week by week")} tabindex="0">
      <div>${t.map(s)}</div>
    </div>
    <p class="week-key" aria-hidden="true">
      <span>${n("Not solved")}</span><span>${n("With help")}</span><span>${n("On their own")}</span>
    </p>
  </section>`}function qs({tricks:t}){let e=t.map(({trick:s,unaided:o,tried:a})=>i`<li><span>${H(s)}</span>${B(o,a,I.trick)}</li>`);return i`<section class="stack">
    <h4>${n("Tricks: on their own, of the last ten tries")}</h4>
    <ul class="own-tricks">
      ${e}
    </ul>
  </section>`}function zs({stars:t}){let e=Object.entries(t).map(([s,o])=>{let[a,r]=[o.reduce((l,c)=>l+c),3*o.length];return i`<li><span>${H(s)}</span>${B(a,r,0,[qt(a,r),""])}</li>`});return i`<section class="stack">
    <h4>${n("Lesson stars")}</h4>
    <ul class="own-tricks">
      ${e}
    </ul>
  </section>`}function Ks(t,{pupil:e,only:s},o){t.show("pupils",{pupil:e,...o&&o!==s&&{only:o}}),document.querySelector(".own-hands")?.scrollIntoView({block:"nearest"})}function Us(t,e){let s=e.slips.map(([o,a])=>i`<li>
        <button type="button" aria-pressed=${o===e.only} @click=${()=>Ks(t,e,o)}>
          <span>${G(o)}</span>
          ${B(a,e.latest,0,[g("{n} hand","{n} hands",a),""])}
        </button>
      </li>`);return i`<section class="stack">
    <h4>${g("Slips in the last {n} hand","Slips in the last {n} hands",e.latest)}</h4>
    ${s.length?i`<ul class="own-slips">
            ${s}
          </ul>`:i`<p class="soft">${n("No wrong answers.")}</p>`}
  </section>`}function Js(t,{pupil:e,again:s,waiting:o,only:a}){let r=g("{n} hand is already set as work.","{n} hands are already set as work.",o),l=i`<p class="soft" role="status">${o?r:h}</p>`;if(t.isAway)return h;if(!s)return o?l:h;let c=s.hands.map(([b,m])=>({cards:b,target:m})),p=g("{n} hand to try again","{n} hands to try again",c.length),u=()=>t.setWork({hands:s.task.hands,setup:s.task.setup,pupils:[e],title:p,stays:!0}),w=a&&a!=="missed"?G(a):n("Missed, and not solved since");return i`<div class="set-again">
    <div class="grow">
      <b>${w}</b>
      <div class="again-hands">${c.map(b=>St(b,c))}</div>
      ${l}
    </div>
    <button type="button" class="primary" @click=${u}>${f("pencil")}${n("Set these again")}</button>
  </div>`}function Vs(t,e){let{pupil:s,only:o,hands:a,missed:r,latest:l,total:c}=e,p=[[null,n("All")]];(r||o==="missed")&&p.push(["missed",`${n("Missed")} · ${r}`]),o&&o!=="missed"&&p.push([o,G(o)]);let u=p.map(([d,$])=>i`<button
        type="button"
        aria-pressed=${d===o}
        @click=${()=>t.show("pupils",{pupil:s,...d&&{only:d}})}
      >
        ${$}
      </button>`),w=()=>t.show("pupils",{...t.where,most:`${a.length+Fs}`}),b=i`<p class="soft">${n("Earlier hands are in the class's spreadsheet.")}</p>`,m=i`<button type="button" class="more-hands" @click=${w}>${n("More hands")}</button>`;return i`<section class="stack">
    <div class="row own-hands">
      <h4 class="grow">${n("Latest hands")}</h4>
      ${u.length>1?i`<div class="choices">${u}</div>`:h}
    </div>
    ${Js(t,e)} ${Ot(t,a)}
    ${e.has_more?m:c.hands>l?b:h}
  </section>`}function Qs(t,e,s){if(!s.latest){let o=t.paper("cards",{pupil:e.id});return i`<div class="row">
      <p class="soft grow">${n("No hands played yet.")}</p>
      <a class="button primary" target="_blank" href=${o}>${f("print")}${n("Print the card")}</a>
    </div>`}return i`<div class="columns">
      ${Gs(s)}${Ys(s)}${Pt(e)?qs(s):zs(s)}${Us(t,s)}
    </div>
    ${Vs(t,s)}`}function Ue(t,e,s,o){let a=s?.last_played,r=[T(e.pack),a&&n("Last played {when}",{when:At(a,t.view.today)})];return i`<div class="stack pupil-page">
    <div class="pupil-head">
      <button type="button" class="round" aria-label=${n("All pupils")} @click=${o}>
        ${f("previous")}
      </button>
      ${t.names.face(e)}
      <div class="grow">
        <h3><bdi translate="no">${t.names.of(e)}</bdi></h3>
        <p class="soft">${r.filter(Boolean).join(" · ")}</p>
      </div>
      <button
        type="button"
        aria-label=${n("More for {name}",{name:t.names.of(e)})}
        @click=${()=>mt(t,e.id)}
      >
        ${f("more")}<span>${n("More")}</span>
      </button>
    </div>
    ${s?Qs(t,e,s):E()}
  </div>`}var tt=(t,e)=>t.reduce((s,o)=>s+(e(o)??0),0),Ve=(t,e,s)=>({shown:B(t,e,s),order:e?[t/e,t,-e]:null}),Je=(t,e,s)=>({key:t,heading:e,cell:o=>Ve(tt(o,a=>a.figures?.[s]),tt(o,a=>a.figures?.tried),I.hands)});function Zs(t){let e=t.flatMap(o=>o.figures?.middling_ms??[]).sort((o,a)=>o-a);if(!e.length)return{shown:q(n("Too few hands to tell")),order:null};let s=(e[e.length-1>>1]+e[e.length>>1])/2;return{shown:C(s),order:[s]}}var Xs=t=>[{key:"solved",heading:n("Hands solved"),cell(e){let s=tt(e,o=>o.figures?.solved);return{shown:i`<b>${Y(s)}</b>`,order:[s]}}},Je("own",n("On their own"),"unaided"),Je("first",n("Right first time"),"first_time"),{key:"last",heading:n("Last played"),cell(e,s){let o={n:tt(e,r=>r.figures?.hands?1:0),total:e.length};if(s)return{shown:n("{n} of {total} played",o),order:null};let a=e[0].last_played;return{shown:a?At(a,t):n("Not yet"),order:[a?Date.parse(a):0]}}},{key:"time",heading:n("Time for a typical hand"),cell:Zs}],tn=(t,e)=>({key:t,heading:N(t),cell(s){if(!s.some(p=>p.weeks?.[e]))return{shown:q(n("No play")),order:[-1]};let[o,a,r]=[0,1,2].map(p=>tt(s,u=>u.weeks?.[e]?.[p])),l=B(o,a,I.hands,[Y(o),n("of {total}",{total:Y(a)})]),c=r?i`<small>${n("{n} shared",{n:r})}</small>`:h;return{shown:[l,c],order:[o,-a]}}}),en=(t,e)=>({key:t,heading:H(t),cell:s=>Ve(tt(s,o=>o.tricks?.[e].unaided),tt(s,o=>o.tricks?.[e].tried),I.trick)}),zt=t=>n("A hollow bar rests on fewer than {n} tries.",{n:t});function Qe({show:t,weeks:e},s){if(t==="weeks"){let a=n("Hands solved, of those tried, in the week from each Monday. A dash is a week with no play.");return{columns:e.map(tn),legend:`${a} ${zt(I.hands)}`}}if(t==="tricks"){let a=n("Solved on their own, of the last ten tries at each trick. A dash is a trick not yet tried.");return{columns:ae.map(en),legend:`${a} ${zt(I.trick)}`}}let o=n("Shares are of the hands tried. Right first time is on their own, with no wrong answer first.");return{columns:Xs(s),legend:`${o} ${zt(I.hands)}`}}var sn={figures:null,last_played:null,weeks:null,tricks:null};function nn({view:t}){let e=rt(),s=([{id:o}],a)=>{let r=a?null:t.pupils.find(l=>l.id===o)?.group;return r?{shown:e[r],order:[Object.keys(e).indexOf(r)]}:{shown:"",order:null}};return{key:"group",heading:n("Group"),cell:s}}function on(t,e,s){if(!e)return s?[...t].reverse():t;let o=t.map(a=>({line:a,order:e.cell([a.row]).order}));return o.sort(({order:a},{order:r})=>!a||!r?+!a-+!r:(s?-1:1)*(a.map((l,c)=>l-r[c]).find(Boolean)??0)),o.map(({line:a})=>a)}function an(t,e){let s=t.showsGroups?T(e.pack):n("Own pack"),o=i`<small class="own-pack">${f("cards")}${s}</small>`,a=r=>{r.ctrlKey||r.metaKey||r.shiftKey||r.altKey||(r.preventDefault(),r.stopPropagation(),t.showPupil(e.id))};return i`<a href="/classes?id=${t.id}&tab=pupils&pupil=${e.id}" @click=${a}>
    ${t.names.face(e)}
    <span>
      <bdi translate="no">${t.names.of(e)}</bdi>
      ${e.pack===t.view.pack?h:o}
    </span>
  </a>`}function rn(t,e,s){let o=new Map(e.pupils.map(m=>[m.id,m])),a=t.names.inOrder(t.view.pupils).map(m=>({pupil:m,row:o.get(m.id)??{...sn,id:m.id}})),r=t.where.sort??"name",l=s.find(({key:m})=>r===m||r===`-${m}`),c=l?.key??"name",p=r===`-${c}`,u=({key:m,heading:d})=>i`<th scope="col" aria-sort=${m!==c?h:p?"descending":"ascending"}>
      <button type="button" @click=${()=>{t.where={...t.where,sort:m===c&&!p?`-${m}`:m},t.draw()}}>${d}</button>
    </th>`,w=(m,d=!1)=>s.map(({cell:$})=>i`<td>${$(m,d).shown}</td>`),b=({pupil:m,row:d})=>i`<tr @click=${$=>me($,"a")||t.showPupil(m.id)}>
      <th scope="row">${an(t,m)}</th>
      ${w([d])}
    </tr>`;return i`<div class="pupil-table" ?data-wide=${s.length>6}>
    <table aria-label=${n("Pupils")}>
      <thead>
        <tr>
          ${[{key:"name",heading:n("Name")},...s].map(u)}
        </tr>
      </thead>
      <tbody class="whole-class">
        <tr>
          <th scope="row">${n("The class")}</th>
          ${w(a.map(({row:m})=>m),!0)}
        </tr>
      </tbody>
      <tbody class="pupils">
        ${on(a,l,p).map(b)}
      </tbody>
    </table>
  </div>`}function ln(t,{show:e,earlier:s,has_earlier:o}){let a=[["week",n("These 7 days")],["month",n("These 28 days")],["all",n("Since the start")],["weeks",n("Week by week")]];(e==="tricks"||t.view.pupils.some(Pt))&&a.push(["tricks",n("Trick by trick")]);let r=w=>t.show("pupils",{show:W(w).value,...t.where.sort&&{sort:t.where.sort}}),l=(w,b,m,d)=>i`<button
      type="button"
      class="round"
      aria-label=${m}
      aria-disabled=${!b}
      @click=${()=>b&&t.show("pupils",{...t.where,earlier:`${w}`})}
    >
      ${f(d)}
    </button>`,c=[l(s-1,s>0,n("Later weeks"),"previous"),l(s+1,o,n("Earlier weeks"),"next")],p=t.where.show??"month",u=a.map(([w,b])=>i`<option value=${w} .selected=${w===p}>${b}</option>`);return i`<select aria-label=${n("What the table shows")} @change=${r}>
      ${u}
    </select>
    ${e==="weeks"&&(s||o)?c:h}`}function Ze(t,e){let{columns:s,legend:o}=Qe(e,t.view.today),a=r=>{t.showsGroups=r,t.draw()};return i`<div class="row pupil-tools">
      <div class="grow">
        <a class="button" target="_blank" href=${t.paper("cards")}
          >${f("print")}${n("Sign-in cards")}</a
        >
        <button type="button" ?hidden=${t.isAway} @click=${()=>ut(t)}>
          ${f("plus")}${n("Add pupils")}
        </button>
        <a class="button" target="_blank" href=${t.paper("parents")}>
          ${f("chart")}${n("Pages for parents")}
        </a>
        <a class="button" download href="/classes/${t.id}.xlsx">
          ${f("download")}${n("Download spreadsheet")}
        </a>
      </div>
      ${ln(t,e)}
    </div>
    ${rn(t,e,t.showsGroups?[nn(t),...s]:s)}
    <div class="row table-foot">
      <p class="soft grow">${o}</p>
      ${F(n("Show groups (not on a projector)"),t.showsGroups,a)}
    </div>`}var Xe=new WeakMap,ts,es={question({where:{pupil:t,only:e,most:s,show:o="month",earlier:a}}){return t?{type:"class_pupil",pupil:t,only:e,most:Number(s)||void 0}:{type:"class_pupils",show:o,earlier:Number(a)||0}},draw(t,e){let{where:s,view:o}=t;if(s.pupil&&s.pupil!==ts&&ue("page").parentElement?.scrollTo(0,0),ts=s.pupil,e.type==="class_pupils")return Xe.set(t,s),o.pupils.length?Ze(t,e):ot(t);let a=o.pupils.find(({id:l})=>l===s.pupil),r=()=>t.show("pupils",Xe.get(t));return a?Ue(t,a,e.pupil===a.id?e:null,r):E()}};var cn=[5,10,20,30],Kt=t=>ct(t).filter(e=>e!=="first-steps")[0],pn=t=>({kind:"lesson",lesson:Kt(t),setup:lt(t),lists:[],chosen:null,count:10,byGroup:!0,inWriting:!1,hands:"",title:"",due:"",problem:"",isSending:!1});function dn(t,{hands:e="",setup:s,lesson:o,trick:a,inWriting:r=!1,pupils:l,title:c=""}){let p=o??a,u=(s&&et(s))??t,b=[u,"full",...Object.keys(yt)].find($=>!p||ct($).includes(p))??u,m=s&&b===u?s:lt(b),d=!!(a||s||r);return{...pn(b),kind:e?"list":d&&!o?"hands":"lesson",lesson:p??Kt(b),setup:a?{...m,dealing:{...m.dealing,trick:a}}:m,byGroup:m.dealing.level==="auto",chosen:l?new Set(l):null,hands:e,inWriting:r,title:c}}var ss=({kind:t,setup:e})=>t!=="lesson"&&!oe(e);function ns({kind:t,lesson:e,count:s,setup:o,hands:a,lists:r}){if(t==="lesson")return n("Lesson: {name}",{name:H(e)});let l=g("{n} hand","{n} hands",t==="list"?a.split("_").length:s);if(t==="list")return r.find(u=>u.hands===a)?.name??l;let{trick:c,pack:p}=o.dealing;return[l,p&&T(p),c&&H(c)].filter(Boolean).join(" · ")}function un({kind:t,lesson:e,count:s,setup:o,byGroup:a,hands:r,lists:l},c){let p=d=>{let $=et(d)??"full";c({setup:d,byGroup:a&&d.dealing.level==="auto",lesson:ct($).includes(e)?e:Kt($)})},u={levels:t==="hands",tricks:t==="hands"},w=at(et(o),()=>ke(o,"work-setup",p,u),$e(o));if(t==="lesson"){let d=R(n("Lesson"),ct(et(o)).map($=>[$,H($)]),e,$=>c({lesson:$}));return i`${d}
      <div class="row">${w}</div>`}let b=r?g("{n} hand","{n} hands",r.split("_").length):n("Your own hands");if(t==="list")return i`${l.length?R(n("Your lists"),l.map(d=>[d.hands,d.name]),r,d=>c({hands:d})):h}
      <div class="row">
        <button
          type="button"
          @click=${()=>Ce(r,o,d=>c({hands:d}))}
        >
          ${f("list")}${b}
        </button>
        ${w}
      </div>`;let m=d=>c({byGroup:d,setup:{...o,dealing:{...o.dealing,level:"auto"}}});return i`${R(n("Hands"),cn.map(d=>[d,d]),s,d=>c({count:d}))}
    <div class="row">${w}${F(n("Each group at its own level"),a,m)}</div>`}function mn({view:t,names:e},{chosen:s,kind:o,setup:a},r){let{pupils:l}=t;if(!l.length)return i`<p>${n("This class has no pupils yet. They get this work when you add them.")}</p>`;let c=F(n("For the whole class"),!s,$=>r({chosen:$?null:new Set})),p=o!=="lesson"&&l.some(({pack:$})=>$!==t.pack&&$!==et(a)),u=n("Pupils who are on another pack get this work too.");if(!s)return[c,p?i`<p class="soft">${u}</p>`:h];let w=$=>{s.delete($)||s.add($),r({})},b=Object.entries(rt()),m=$=>r({chosen:new Set(l.filter(y=>y.group===$).map(({id:y})=>y))}),d=e.inOrder(l).map($=>i`<button type="button" aria-pressed=${s.has($.id)} @click=${()=>w($.id)}>
        <bdi translate="no">${e.of($)}</bdi>
      </button>`);return i`${c}${R(n("Choose a group, or tap names"),b,null,m)}
    <div class="choices shelf">${d}</div>`}async function os(t,e={}){let s=dn(t.view.pack,e),o=await D({type:"lists"},t.signal),a=c=>l(Object.assign(s,{problem:""},c));async function r(c){c.preventDefault();let{kind:p,lesson:u,hands:w,count:b,setup:m,byGroup:d,chosen:$,title:y,due:_}=s;if(p==="list"&&!w)return a({problem:n("Choose a list first.")});if($?.size===0)return a({problem:n("Choose at least one pupil.")});if(s.isSending)return;s.isSending=!0;let v={lesson:p==="lesson"?u:null,hands:p==="list"?w:"",count:b,setup:m,by_group:p==="hands"&&d,in_writing:s.inWriting&&ss(s),versions:[]},z=await t.change({type:"assign",title:y.trim()||ns(s),task:v,due:_||null,pupils:$&&[...$]});if(z.type==="error")return a({problem:z.message,isSending:!1});x(),e.stays||t.show("work")}function l(c){let p=[["lesson",n("A lesson")],["hands",n("Some hands")],["list",n("Your own hands")]],u=m=>d=>s[m]=W(d).value,w=F(n("Pupils write the whole answer"),c.inWriting,m=>a({inWriting:m})),b=n("A laptop in the classroom cannot be reached from home. You can print this work once it is set.");k(n("Set work"),i`<form class="stack" @submit=${r}>
        ${R(n("What"),p,c.kind,m=>a({kind:m}))} ${un(c,a)}
        ${ss(c)?w:h} ${mn(t,c,a)}
        <div class="row ends">
          <label class="grow">
            ${n("Title")}<input
              maxlength="60"
              .value=${c.title}
              placeholder=${ns(c)}
              @input=${u("title")}
            />
          </label>
          <label>
            ${n("Due, if you like")}<input
              type="date"
              min=${t.view.today}
              max="2199-12-31"
              .value=${c.due}
              @input=${u("due")}
            />
          </label>
        </div>
        <p class="soft">${b}</p>
        ${O(c.problem)}
        <button class="primary large">${n("Set this work")}</button>
      </form>`)}a({lists:o.type==="lists"?o.lists:[]})}var hn=3;async function Ut(t){let e=await t.change({type:"replace_cards"});if(x(),e.type==="error")return k(n("Replace all the cards"),O(e.message));let s=t.view.pupils.slice(0,hn).map(({face:o})=>o);k(n("New cards"),i`<div class="stage new-cards">
      ${M(s,"key")}
      <p role="status">${n("The old cards no longer work. Print the new ones.")}</p>
      <a class="button primary large go" target="_blank" href=${t.paper("cards")}>
        ${f("print")}${n("Print the cards")}
      </a>
    </div>`)}function as(t){let e=n("Every pupil of {name} is signed out, and needs a new card. Their progress stays.",{name:t.view.name});P(n("Replace all the cards"),e,()=>Ut(t))}function Mt(t,e,s,o){let a=e.every(({id:c})=>s.has(c)),r=(c,p)=>()=>{for(let{id:u}of c)s[p?"add":"delete"](u);o()},l=e.map(c=>i`<button
        type="button"
        aria-pressed=${s.has(c.id)}
        @click=${r([c],!s.has(c.id))}
      >
        <bdi translate="no">${c.name}</bdi>
      </button>`);return i`<fieldset class="several">
    <legend>${t}</legend>
    <button type="button" class="toggle" role="switch" aria-checked=${a} @click=${r(e,!a)}>
      ${n("All of them")}
    </button>
    <div class="choices players">${l}</div>
  </fieldset>`}var Dt=t=>i`<label>
    ${n("Your name, for your colleagues")}
    <input id="own-name" required maxlength="24" autocomplete="off" value=${t??""} />
  </label>`,Ct=t=>{document.body.dataset.name=t};function Wt(t,e,s,o){let a=new Set(e),[r,l,c]=["",!1,!0];async function p(w){if(w.preventDefault(),l||!a.size)return;l=!0;let[b,...m]=a,d=S("own-name").value,$=await D({type:"invite_colleague",class:b,also:m,own_name:d});if(l=!1,$.type==="class"&&(Ct($.class.own_name??d),o()),!c)return;if($.type!=="class")return r=$.type==="error"?$.message:"",u();let y=g("The first person to accept this link can see and run {n} class of yours. It lasts a week. Keep it from pupils.","The first person to accept this link can see and run {n} classes of yours. It lasts a week. Keep it from pupils.",m.length+1);xe(n("Share with a colleague"),`/classes?invitation=${$.invitation}`,y)}function u(){k(n("Share with a colleague"),i`<form class="stack" @submit=${p}>
        ${Dt(s)}
        ${t.length>1?Mt(n("Which classes?"),t,a,u):h}
        ${O(r)}
        <button class="primary" aria-disabled=${!a.size}>${f("link")}${n("Make the link")}</button>
      </form>`)}x(),u(),U(()=>c=!1),s||S("own-name").focus()}function rs(t,e,s){async function o(a){a.preventDefault();let r=await D({type:"edit_profile",name:S("own-name").value});if(r.type==="error")return rs(t,e,r.message);r.type==="profile"&&Ct(t.view.own_name=r.name),e()}k(n("Your name"),i`<form class="stack" @submit=${o}>
      ${Dt(t.view.own_name)} ${O(s)}
      <button class="primary">${n("Rename")}</button>
    </form>`),S("own-name").focus()}function fn(t,e,s){let o=n("{name} will no longer see this class, but could still sign in with a pupil's card. New cards stop that. You will need to print them.",{name:e.name}),a=r=>async()=>{let l=await t.change({type:"remove_colleague",teacher:e.id});l.type==="error"?s(l.message):r()};P(n("Take access back"),o,a(s),{whose:e,further:{label:n("Take it back and replace all the cards"),run:a(()=>Ut(t))}})}function $n(t,e,s){let o=n("{name} will own {class}, and alone can move its pupils, share it or delete it. You go on teaching it. Only {name} can hand it back.",{name:e.name,class:t.view.name}),a=async()=>{let r=await t.change({type:"hand_over",teacher:e.id});s(r.type==="error"?r.message:void 0)};P(n("Hand over"),o,a,{whose:e})}async function Jt(t,{id:e,view:s}){let o=await D({type:t,class:e});if(o.type==="error")return k(s.name,O(o.message));o.type==="classes"&&!o.classes.length&&delete document.body.dataset.teacher,Q("/classes","replace")}function is(t,e){let{name:s,colleagues:o,owner:a,is_owner:r,own_name:l}=t.view;if(!o.length)return h;let c=(d,$)=>i`<button type="button" @click=${$}>${d}</button>`,p=(d,$,y)=>i`<li>
      ${vt(d.face)}
      <span class="grow"><bdi translate="no">${d.name}</bdi><small>${$}</small></span>
      <span class="row">${y}</span>
    </li>`,u=()=>P(n("Leave the class"),n("You will no longer see {class}, unless its owner invites you again.",{class:s}),()=>Jt("leave_class",t)),w=p({name:l??document.body.dataset.name??"",face:ye()},r?n("You, its owner"):n("You"),[c(l?n("Change your name"):n("Give your name"),()=>rs(t,e)),r?h:c(n("Leave the class"),u)]),b=d=>[c(n("Hand over"),()=>$n(t,d,e)),c(n("Take access back"),()=>fn(t,d,e))],m=o.map(d=>p(d,d.id===a?n("Its owner"):"",r?b(d):h));return i`<h3>${n("Its teachers")}</h3>
    <ul class="rows teachers">
      ${w}${m}
    </ul>`}function Vt(t){let e=n("{class} leaves the table of classes, for all its teachers. Its pupils no longer see its work or its games, but their cards still work. Its records stay, and you can bring it back. Like any class, it is deleted once it has gone unused for over a year.",{class:t.view.name});P(n("Put the class away"),e,()=>t.changeOrSay({type:"put_away_class"}))}function ls(t){let e=t.view.put_away;if(!e)return h;let s=i`<button type="button" @click=${()=>t.changeOrSay({type:"bring_back_class"})}>
    ${f("undo")}${n("Bring it back")}
  </button>`;return i`<div class="row put-away-notice">
    <p class="grow">
      <b>${n("Put away on {day}.",{day:N(e)})}</b>
      ${n("Its pupils do not see its work or its games.")}
    </p>
    ${t.view.is_owner?s:h}
  </div>`}function wn(t){if(!t.length)return h;let[[e,s]]=t,o=t.map(([,a])=>a).join(", ");return i`<p>
    ${t.length===1?n("The name {old} was taken there, so this pupil is now {name}.",{old:e,name:s}):n("Some names were taken there, so these pupils are now {names}.",{names:o})}
  </p>`}function bn(t,{moved_to:e,renamed:s,class:o},a){if(!e)return x();let r=g("{n} pupil is now in {class}.","{n} pupils are now in {class}.",a.length,{class:e.name}),l=i`<button type="button" @click=${()=>Vt(t)}>
    ${f("folder")}${n("Put {class} away",{class:o.name})}
  </button>`;x(),k(n("Moved"),i`<div class="stack moved-pupils">
      ${M(a.slice(0,3).map(({face:c})=>c),"check")}
      <p role="status"><b>${r}</b></p>
      ${t.names.areHidden?h:wn(s)}
      <a class="button primary" href="/classes?id=${e.id}&tab=pupils" @click=${x}
        >${n("Open {class}",{class:e.name})}</a
      >
      ${o.pupils.length||o.put_away?h:l}
    </div>`)}function cs(t){let{pupils:e,others:s}=t.view,o=new Set,[a,r,l,c,p]=["","","",!1,!0];async function u(d){if(d.preventDefault(),c||!o.size)return;c=!0;let $=e.filter(({id:v})=>o.has(v)),y=a?{move_to:a}:{new_class:r},_=await t.change({type:"move_pupils",pupils:$.map(({id:v})=>v),...y});if(c=!1,!!p){if(_.type==="class")return bn(t,_,$);l=_.message,await w(),p&&m()}}async function w(){let d=await D({type:"class",class:t.id});if(d.type==="class"){({pupils:e,others:s}=d.class);for(let $ of o)e.some(y=>y.id===$)||o.delete($);s.some(({id:$})=>$===a)||(a="")}}function b(d){[a,l]=[d,""],m(),d||S("next-class").focus()}function m(){let d=t.names.inOrder(e).map(_=>({id:_.id,name:t.names.of(_)})),$=s.map(({id:_,name:v})=>[_,i`<bdi translate="no">${v}</bdi>`]),y=i`<label class=${a?"unneeded":""}>
      ${n("The new class's name")}
      <input
        id="next-class"
        required
        maxlength="40"
        autocomplete="off"
        ?disabled=${!!a}
        @input=${_=>r=W(_).value}
      />
    </label>`;k(n("Move pupils"),i`<form class="stack" @submit=${u}>
        ${Mt(n("Who moves?"),d,o,m)}
        ${s.length?R(n("Move to"),[["",n("New class")],...$],a,b):h}
        ${y}
        <p class="soft">${n("Their cards and all their play go with them. This class's work stays here.")}</p>
        ${O(l)}
        <button class="primary" aria-disabled=${!o.size}>
          ${o.size?g("Move {n} pupil","Move {n} pupils",o.size):n("Choose who moves")}
        </button>
      </form>`)}x(),m(),U(()=>p=!1)}function yn(t){let{view:e}=t,s=[e,...e.others.filter(o=>o.is_owner)];Wt(s,[e.id],e.own_name,()=>t.refresh())}function gn(t){let e=n("{name} is deleted, with its pupils, all their play, its work and its games. This cannot be undone.",{name:t.view.name});P(n("Delete the class"),e,()=>Jt("delete_class",t))}function Lt(t,e){let{name:s,pack:o,pupils:a,put_away:r,is_owner:l}=t.view,c=async u=>{u.preventDefault();let w=await t.change({type:"rename_class",name:S("class-name").value});Lt(t,w.type==="error"?w.message:void 0),w.type==="class"&&(S("class-name").value=w.class.name)},p=i`<button type="button" @click=${()=>yn(t)}>
      ${f("link")}${n("Share with a colleague")}
    </button>
    <button type="button" ?hidden=${!a.length} @click=${()=>as(t)}>
      ${f("key")}${n("Replace all the cards")}
    </button>
    <button type="button" ?hidden=${!a.length} @click=${()=>cs(t)}>
      ${f("swap")}${n("Move pupils")}
    </button>
    <button type="button" ?hidden=${!!r} @click=${()=>Vt(t)}>
      ${f("folder")}${n("Put the class away")}
    </button>
    <button type="button" @click=${()=>gn(t)}>
      ${f("bin")}${n("Delete the class")}
    </button>`;k(s,i`<form class="row ends" @submit=${c}>
        <label class="grow">${n("Its name")}<input id="class-name" maxlength="40" value=${s} /></label>
        <button>${n("Rename")}</button>
      </form>
      ${O(e)}
      <div class="more">
        <a class="button" href="/worksheet?pack=${o}">${f("print")}${n("Worksheets")}</a>
        <a class="button" href="/projector?pack=${o}">${f("screen")}${n("Projector")}</a>
        <a class="button" ?hidden=${!a.length} target="_blank" href=${t.paper("parents")}
          >${f("print")}${n("Pages for parents")}</a
        >
        <a class="button" ?hidden=${!a.length} download href="/classes/${t.id}.xlsx"
          >${f("download")}${n("Download spreadsheet")}</a
        >
        ${l?p:h}
      </div>
      ${is(t,u=>Lt(t,u))}`)}var It=class{areHidden=ie("class-names")==="hidden";#t=new Map;#e;constructor(e){this.#e=e}of({id:e,name:s}){if(!this.areHidden)return s;if(!this.#t.has(e)){let o=this.#e.view.pupils.map(a=>a.id).sort();this.#t=new Map(o.map((a,r)=>[a,r+1]))}return n("Pupil {n}",{n:this.#t.get(e)??"?"})}face({face:e}){return this.areHidden?i`<span class="animal face-down" aria-hidden="true"></span>`:vt(e)}inOrder(e){return this.areHidden?[...e].sort((s,o)=>s.id<o.id?-1:1):e}button(){return i`<button type="button" class="hide-names" @click=${()=>{this.areHidden=!this.areHidden,le("class-names",this.areHidden?"hidden":"shown"),this.#e.draw()}}>
      ${f("screen")}${this.areHidden?n("Show names"):n("Hide names")}
    </button>`}};var ps=new WeakMap;function kn(t,e){let[s,o]=[t,e].map(({unaided:a,tried:r})=>Math.round(100*a/r));return s-o>=10||!t.middling_ms||!e.middling_ms?n("Solves {now}% on their own, down from {was}%",{was:s,now:o}):n("A typical hand takes {now}, up from {was}",{was:C(t.middling_ms),now:C(e.middling_ms)})}function ds({reason:t,count:e,of:s,days:o,slip:a,before:r,lately:l}){let c=n("Solved {n} of the last {of} on their own",{n:e,of:s});switch(t){case"absent":return o===null?[n("Has never played"),n("May not be signed in")]:[n("Not playing"),g("Last played {n} day ago","Last played {n} days ago",o)];case"gives_up":return[n("Gives up"),n("Gave up {n} of the last {of} hands",{n:e,of:s})];case"too_hard":return[n("Finds this pack too hard"),c];case"ready":return[n("Ready for the next pack"),c];case"guesses":return[n("Guesses"),n("Quick wrong answers on {n} of the last {of} hands",{n:e,of:s})];case"slip":return[a?G(a):"",n("On {n} of the last {of} hands",{n:e,of:s})];case"worse":return[n("Slipping back"),r&&l?kn(r,l):""]}}function vn(t,e,s){let[o,a]=ds(e),r=()=>{x(),t.showPupil(s.id)};k(`${t.names.of(s)} · ${o}`,i`<div class="row spread">
        <p>${a}</p>
        <button type="button" @click=${r}>${f("chart")}${n("All their play")}</button>
      </div>
      ${Ot(t,e.hands)}`)}function _n(t,{task:e,pack:s},{id:o,pack:a},r){let l=`need-${o}`,c=(m,d,$)=>i`<button type="button" class="act" aria-describedby=${l} @click=${$}>
      ${f(m)}${d}
    </button>`;if(s)return c("cards",n("Give {pack}",{pack:T(s)}),()=>{ps.set(t,{id:o,from:a,to:s}),t.changeOrSay({type:"edit_pupil",pupil:o,pack:s})});if(!e)return i`<a
      class="button act"
      aria-describedby=${l}
      target="_blank"
      href=${t.paper("cards",{pupil:o})}
      >${f("print")}${n("Print the card")}</a
    >`;if(r&&!r.is_finished){let m=n("Work set: {done}/{total}",{done:r.done,total:r.total});return c("check",m,()=>t.show("work",{work:`${r.id}`}))}let{hands:p,setup:u,in_writing:w}=e,b=()=>t.setWork({hands:p,setup:u,inWriting:w,pupils:[o],title:n("Another go"),stays:!0});return c("pencil",w?n("Set in writing"):n("Set these again"),b)}function xn(t,e,s){let o=t.view.pupils.find(({id:p})=>p===e.pupil);if(!o||o.pack===e.pack&&e.pack)return h;let[a,r]=ds(e),l=()=>e.hands.length?vn(t,e,o):t.showPupil(o.id),c=e.task&&s?.is_finished?i`<small
          >${n("Finished the work you set: {n} of {of} solved",{n:s.solved,of:s.total})}</small
        >`:h;return i`<li data-reason=${e.reason}>
    <button type="button" class="why" @click=${l}>
      ${t.names.face(o)}
      <span>
        <b id="need-${o.id}"><bdi translate="no">${t.names.of(o)}</bdi></b>
        <strong>${a}</strong>
        <small>${r}&nbsp;<span aria-hidden="true">›</span></small
        >${c}
      </span>
    </button>
    ${_n(t,e,o,s)}
  </li>`}function Sn(t){let e=ps.get(t),s=t.view.pupils.find(({id:c,pack:p})=>c===e?.id&&p===e.to);if(!e||!s)return h;let{id:o,from:a,to:r}=e,l=a?i`<button
        type="button"
        @click=${()=>t.changeOrSay({type:"edit_pupil",pupil:o,pack:a})}
      >
        ${f("undo")}${n("Undo")}
      </button>`:h;return i`<span class="grow"
      >${n("{name} is now on {pack}.",{name:t.names.of(s),pack:T(r)})}</span
    >${l}`}function us(t,{insight:{needs:e,more_needs:s,played:o},own_work:a}){let r=o?n("Nobody stands out. A child is named only after many hands show the same thing."):n("Nobody has played in the last two weeks."),l=i`<ul>
    ${e.map(p=>xn(t,p,a[p.pupil]))}
  </ul>`,c=g("{n} more pupil is waiting for a place here.","{n} more pupils are waiting for a place here.",s);return i`<section class="panel needs">
    <h3>${n("Who needs me")}</h3>
    ${e.length?l:i`<p class="soft">${r}</p>`}
    <div class="row moved" role="status">${Sn(t)}</div>
    ${s?i`<p class="soft">${c}</p>`:h}
  </section>`}function Nn({slip:t,lesson:e,pupils:s,of:o,unaided:a,tried:r}){return t?[G(t),n("{n} of {of} pupils did this more than once",{n:s,of:o})]:[e?H(e):"",n("The class solved {n} of {of} such hands on their own",{n:a,of:r})]}function Tn({cards:t,pack:e,rules:{target:s},wrong:[o]},a){let r=t.some(Ft),l=t.map((p,u)=>r?(Ft(p)?"hd":"sc")[u%2]:"shcd"[u%4]).join(""),c=a.slip&&o?i`<s translate="no">${J(o.text)}</s>`:h;return i`<li>
    <div>${we({cards:t,suits:l},e)}</div>
    <p><span>${n("Make {target}",{target:s})}</span>${c}</p>
  </li>`}function ms(t,{insight:{topic:e},topic_work:s}){if(!e?.task)return h;let[o,a]=Nn(e),{hands:r,setup:l}=e.task,c=()=>t.setWork({hands:r,setup:l,title:o,inWriting:e.slip==="brackets",stays:!0}),p=()=>t.show("work",{work:`${s}`});return i`<section class="teach-next">
    <h3>${n("What to teach next")}</h3>
    <p><strong>${o}</strong> <small>${a}</small></p>
    <ul>
      ${e.hands.map(u=>Tn(u,e))}
    </ul>
    <div class="row">
      <a class="button" href=${it("/projector",l,{hands:r})}>${f("screen")}${n("Projector")}</a>
      <button type="button" @click=${s?p:c}>
        ${f(s?"check":"pencil")}${s?n("Work set"):n("Set as work")}
      </button>
      <a class="button" target="_blank" href=${it("/worksheet",l,{hands:r})}
        >${f("print")}${n("Print")}</a
      >
    </div>
  </section>`}var fs=t=>(t/100).toLocaleString(document.documentElement.lang,{style:"percent"});function hs(t,e,s,o=1.15*Math.max(...e.map(Number))){let a=e.flatMap((p,u)=>p===null?[]:[{at:u,value:p,x:`${100*u/(e.length-1)}%`,y:`${100-100*p/o}%`}]);if(a.length<2)return h;let[r,l]=[a[0],a[a.length-1]].map(({value:p})=>s(p)),c=a.map(({at:p,x:u,y:w},b)=>{let m=a[Math.max(0,b-1)];return de`<line x1=${m.x} y1=${m.y} x2=${u} y2=${w} class=${p-m.at>1?"gap":""} />
      <circle cx=${u} cy=${w} r="3.5" />`});return i`<p><small>${t}</small><b>${r} → ${l}</b></p>
    <svg role="img" aria-label=${`${t}: ${a.map(({value:p})=>s(p)).join("; ")}`}>
      ${c}
    </svg>`}function On(t){let e=[n("Week"),n("Pupils"),n("On their own"),n("Allowing for difficulty"),n("Time for a typical hand")],s=({monday:a,pupils:r,tried:l,unaided:c,share:p,middling_ms:u})=>i`<tr>
      <th scope="row">${N(a)}</th>
      <td>${r}</td>
      <td>${l?`${c}/${l}`:"–"}</td>
      <td>${p===null?"–":fs(p)}</td>
      <td>${u===null?"–":C(u)}</td>
    </tr>`,o=n("Auto deals harder hands to a child who improves. So the chart compares each pupil with their own earlier play, and estimates how the class would do on hands as hard as the first week's. A dash is too little play to tell.");k(n("Are we improving"),i`<p class="soft">${o}</p>
      <div class="trend-figures" role="group" tabindex="0" aria-label=${n("The figures")}>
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
      </div>`)}function $s({weeks:t,direction:e}){let s={rising:n("Yes, getting quicker"),flat:n("No clear change"),falling:n("No, slipping back"),too_early:n("Too early to tell")}[e],o=t.flatMap(({share:l},c)=>l===null?[]:[c]),a=t.slice(o[0],o[o.length-1]+1),r=()=>i`<div class="lines">
      ${hs(n("On their own"),a.map(({share:l})=>l),fs,100)}
      ${hs(n("Time for a typical hand"),a.map(({middling_ms:l})=>l),C)}
      <small>${n("Allowing for difficulty")}</small>
      <small class="row spread"
        ><span>${N(a[0].monday)}</span
        ><span>${N(a[a.length-1].monday)}</span></small
      >
    </div>`;return i`<section class="panel trend">
    <div class="row">
      <h3>${n("Are we improving")}</h3>
      <strong class="grow" data-direction=${e}>${s}</strong>
      <button type="button" class="round" aria-label=${n("The figures")} @click=${()=>On(t)}>
        ${f("list")}
      </button>
    </div>
    ${o.length>1?r():h}
  </section>`}var ws=({network:t})=>!!(t.known&&!t.url);function Pn(t){let e=t.view.pupils.slice(0,3).map(({face:a})=>a),s=[null,null,null],o=i`<li class="panel closed">${_t(s,"link")}${t.network.offer()}</li>`;return i`<ol class="first-steps">
      ${ws(t)?o:h}
      <li class="panel">
        ${t.names.areHidden?_t(s,"key"):M(e,"key")}
        <a class="button primary" target="_blank" href=${t.paper("cards")}
          >${f("print")}${n("Sign-in cards")}</a
        >
        <p class="soft">${n("One for each pupil, to scan or type on any device.")}</p>
      </li>
      <li class="panel">
        ${_t(yt[t.view.pack].sample,"play",t.view.pack)}
        <a class="button primary" href="/class?class=${t.id}">${f("people")}${n("Play together")}</a>
        <p class="soft">${n("A pupil with no card yet taps their name.")}</p>
      </li>
    </ol>
    <p class="hero">${n("Once they have played, Today says who needs you and what to teach next.")}</p>`}var bs={hasOwnPanels:!0,question:()=>({type:"class_today"}),draw(t,e){if(!t.view.pupils.length)return i`<section class="panel">${ot(t)}</section>`;let{weeks:s,needs:o}=e.insight;if(!s.length&&!o.length)return Pn(t);let a=()=>i`<section class="panel stack closed">${t.network.offer()}</section>`;return i`<div class="today">
        ${us(t,e)}${ms(t,e)}${$s(e.insight)}
      </div>
      ${ws(t)?a():h}`}};var Qt=({set_on:t,due:e,in_writing:s,is_closed:o})=>[N(t),...ve({due:e,is_late:!1}),s&&n("Written answers"),o&&n("Closed")].filter(Boolean).join(" · "),Zt=(t,e,s)=>t.changeOrSay({type:"close_work",assignments:e,closed:s}),ys=t=>t.show("work",t.where.older?{older:t.where.older}:{});function Xt(t,{id:e,title:s}){let o=async()=>{await t.changeOrSay({type:"delete_assignment",assignment:e}),ys(t)},a=n("Pupils no longer see it. The hands that they played stay in their record.");return i`<button type="button" @click=${()=>P(n("Delete this work"),a,o,{title:s})}>${f("bin")}${n("Delete this work")}</button>`}function An({status:t,snag:e,done:s,solved:o,wrong:a,hints:r,is_late:l},c){let p=[n("Hand {n} of {total}",{n:Math.min(s+1,c),total:c}),a&&g("{n} wrong answer","{n} wrong answers",a),r&&g("{n} hint","{n} hints",r)],u=n("{n} of {total} solved",{n:o,total:c});return[...{this_hand:s<c?p:[u,...p.slice(1)],too_few:[u],latest_hands:[`${s}/${c}`,n("Missed hands or needed hints")],finished:[n("{n} solved",{n:o})],working:[`${s}/${c}`],stuck:[],not_begun:[]}[e??t],l&&n("Late")].filter(Boolean).join(" · ")}function Mn(t,{shares:e,work:s}){let{names:o}=t,a=new Map(e.map(l=>[l.pupil,l]));return[["stuck",n("Stuck")],["not_begun",n("Not begun")],["working",n("Working")],["finished",n("Finished")]].map(([l,c])=>{let p=o.inOrder(t.view.pupils).flatMap(u=>{let w=a.get(u.id);return w?.status!==l?[]:i`<li>
        <button type="button" @click=${()=>t.showPupil(u.id)}>
          ${o.face(u)}
          <span><bdi translate="no">${o.of(u)}</bdi><small>${An(w,s.total)}</small></span>
        </button>
      </li>`});return i`<section data-status-of=${l}>
      <h4>${c} · ${p.length}</h4>
      <ul>
        ${p}
      </ul>
    </section>`})}function Dn({hands:t,mistakes:e,rules:s,pack:o}){if(!t.length)return h;let a={rules:s,dealing:{...ne.dealing,pack:o}},r=[...t,...e].some(({target:u})=>u!==s.target),l=({cards:u,target:w})=>r?`${u}=${w}`:`${u}`,c=({cards:u,target:w,mistake:b,pupils:m})=>i`<li>
      ${be(u)}${r?i`<span>${n("Make {target}",{target:w})}</span>`:h}<b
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
        ${f("screen")}${n("Put these on the projector")}
      </a>
    </section>`};return i`<div class="columns">
    ${p(n("The hardest hands"),t)}${e.length?p(n("Wrong answers"),e):h}
  </div>`}function Cn(t,{work:e,versions:s}){let o=`/classes/${t.id}/work/${e.id}`,a=[f("print"),n("Print this work")];if(e.kind==="hands"&&!s.length)return i`<a class="button" href=${o}>${a}</a>`;let l={hands:n("Each group has its own version, with the hands that it gets on screen. No sheet names a group."),lesson:n("A lesson deals as the pupil goes, so the worksheet has other hands on the same idea.")}[e.kind]??n("This older work deals each pupil her own hands, so the worksheet has others like them."),c=(u,w)=>{let m=t.names.inOrder(t.view.pupils).filter(({id:d})=>u.includes(d)).map((d,$)=>i`${$?", ":""}<bdi>${t.names.of(d)}</bdi>`);return i`<li>
      <span class="grow">
        <b
          >${n("Version {number}",{number:w+1})} ·
          ${g("{n} pupil","{n} pupils",u.length)}</b
        >
        <small translate="no">${m}</small>
      </span>
    </li>`};return i`<button type="button" @click=${()=>k(n("Print this work"),i`<p>${l}</p>
        <ul class="rows">
          ${s.map(c)}
        </ul>
        <a class="button primary large" href=${o} target="_blank"
          >${f("print")}${n("Open the worksheet")}</a
        >`)}>${a}</button>`}function gs(t,e){let{work:s}=e,o=()=>Zt(t,[s.id],!s.is_closed);return i`<div class="stack work-report">
    <div class="row">
      <button type="button" class="round" aria-label=${n("All work")} @click=${()=>ys(t)}>
        ${f("previous")}
      </button>
      <div class="grow">
        <h3><bdi>${s.title}</bdi></h3>
        <p class="soft">${Qt(s)}</p>
      </div>
      <div class="row">
        ${Cn(t,e)}
        <button type="button" ?hidden=${t.isAway} @click=${o}>
          ${s.is_closed?[f("undo"),n("Open it again")]:[f("folder"),n("Close this work")]}
        </button>
      </div>
    </div>
    <div class="who-is-where">${Mn(t,e)}</div>
    ${Dn(e)}
    <div class="row">${Xt(t,s)}</div>
  </div>`}var ks=new WeakMap,Bt=t=>/^\d{1,15}$/.test(t??"")?Number(t):null;function Wn(t,e){let{id:s,title:o,kind:a,pupils:r,finished:l,working:c,stuck:p,is_closed:u}=e,w=a!=="unreadable",b=i`<span class="emblem-of" aria-hidden="true"
      >${f(u?"folder":"pencil")}</span
    >
    <span class="grow"
      ><b><bdi>${o}</bdi></b
      ><small
        >${w?Qt(e):n("This work cannot be read, so pupils cannot do it.")}</small
      ></span
    >`;if(!w)return i`<li>${b}${Xt(t,e)}</li>`;let m=Object.entries({finished:l,working:c,stuck:p}).map(([$,y])=>i`<i class=${$} .style=${`--share: ${y/(r||1)}`}></i>`),d=()=>{history.pushState(null,"",location.href),t.show("work",{...t.where,work:`${s}`})};return i`<li>
    ${b}
    <span class="row">
      ${p&&!u?i`<b class="stuck-count">${n("{n} stuck",{n:p})}</b>`:h}
      <button type="button" class="how-far" @click=${d}>
        <span>
          ${r?n("{n} of {total} finished",{n:l,total:r}):n("No pupils yet")}
          <span class="meter">${m}</span>
        </span>
        ${f("next")}
      </button>
    </span>
  </li>`}function vs(t,e){let s={remove:a=>t.changeOrSay({type:"delete_game",game:a}),refresh:()=>t.refresh()},o=i`<span class="emblem-of" aria-hidden="true">${f("people")}</span>`;return i`<ul class="rows work-list">
    ${e.map(({work:a,game:r})=>a?Wn(t,a):r&&Ie(r,s,o))}
  </ul>`}function Ln(t,e){let s=e.length?[]:ks.get(t)??[];if(t.isAway||!e.length&&!s.length)return h;let o=s.length?g("{n} piece of work is closed.","{n} pieces of work are closed.",s.length):g("{n} piece of work is past its due day, and pupils still see it.","{n} pieces of work are past their due day, and pupils still see them.",e.length);return i`<div class="row late-work">
    <p class="grow" role="status">${o}</p>
    <button type="button" @click=${r=>{r.detail>1||(e.length&&ks.set(t,e),Zt(t,[...e,...s],!s.length))}}>
      ${s.length?[f("undo"),n("Undo")]:[f("folder"),n("Close late work")]}
    </button>
  </div>`}function In(t,{older:e,page:s,pages:o,older_count:a}){if(!a)return h;let r=Bt(t.where.older)!==null,l=u=>t.show("work",u===null?{}:{older:`${u}`}),c=(u,w,b)=>{let m=u>=0&&u<o;return i`<button
      type="button"
      aria-label=${b}
      aria-disabled=${!m}
      @click=${()=>m&&l(u)}
    >
      ${f(w)}
    </button>`},p=r&&s!==null&&o>1?i`<span class="row">
          ${c(s-1,"previous",n("Newer"))}<span>${s+1} / ${o}</span
          >${c(s+1,"next",n("Older"))}
        </span>`:h;return i`<div class="row spread older-work">
      <button type="button" aria-expanded=${r} @click=${()=>l(r?null:0)}>
        ${f("next")}${n("Older and closed")} · ${a}
      </button>
      ${p}
    </div>
    ${r?s===null?E():vs(t,e):h}`}var _s={question:({where:t})=>({type:"class_work",assignment:Bt(t.work),page:Bt(t.older)}),draw(t,{list:e,report:s}){return s&&s.work.id===Bt(t.where.work)?gs(t,s):e?e.current.length||e.older_count?[Ln(t,e.overdue),e.current.length?vs(t,e.current):h,In(t,e)]:t.view.pupils.length?i`<p class="soft">${n("No work has been set yet.")} ${n("No games yet.")}</p>`:ot(t):E()}};var Bn=15e3,te={today:bs,pupils:es,work:_s},xs={pupils:"pupils",weeks:"pupils",tricks:"pupils",work:"work",games:"work"},Hn=["id","tab","first","add","played"],Ht=class{reply=null;where;showsGroups=!1;names=new It(this);#t;#e=new Map;#n=[];#a;constructor(e,s){let o=new URLSearchParams(location.search),a=o.get("tab")??"";this.id=e,this.signal=s,this.#t=Object.hasOwn(xs,a)?xs[a]:"today",this.where=Object.fromEntries([...o].filter(([c])=>!Hn.includes(c))),this.network=new _e(()=>this.draw()),this.#a=gt(kt(s),this.#s.bind(this)),this.refresh(),this.network.ask("GET");let r=setInterval(()=>document.hidden||this.#n.length||this.refresh(),Bn);s.addEventListener("abort",()=>clearInterval(r)),o.has("first")&&pt(e),o.has("add")&&ut(this);let l=o.get("played");l&&Le(l,{changed:()=>this.refresh()})}get view(){return this.reply?.class}get isAway(){return!!this.view.put_away}refresh(){this.#o({type:"class"})}#o(e){this.#a({...e,class:this.id})}change(e){return this.#o(e),new Promise(s=>this.#n.push(s))}async changeOrSay(e){let s=await this.change(e);s.type==="error"&&k(this.view.name,i`<p class="problem">${s.message}</p>`)}#s(e,s){let o=re(s)?this.#n.shift():void 0;if(e.type==="error"&&!o)return s.type!=="class"&&Object.keys(this.where).length>0?this.show(this.#t):L(V(e.message));e.type==="class"?this.reply=e:this.#e.set(e.type,e),this.reply&&this.isAway&&this.#t==="today"&&(this.#t="pupils"),(e.type==="class"||o)&&this.#o(te[this.#t].question(this)),this.draw(),o?.(e)}paper(e,s={}){let{url:o}=this.network;return`/classes/${this.id}/${e}?${new URLSearchParams({...s,...o&&{url:o}})}`}#r(){let e=te[this.#t],s=this.#e.get(e.question(this).type);if(!s)return E();let o=e.draw(this,s);return e.hasOwnPanels?o:i`<section class="panel stack tab-body">${o}</section>`}draw(){if(!this.reply||this.signal.aborted)return;let e=this.#t,{isAway:s}=this,a=[["today",n("Today")],["pupils",n("Pupils")],["work",n("Work")]].map(([l,c])=>i`<button
          type="button"
          aria-pressed=${l===e}
          ?hidden=${s&&l==="today"}
          @click=${()=>this.show(l)}
        >
          ${c}
        </button>`);Z(`/classes?${new URLSearchParams({id:this.id,...e!=="today"&&{tab:e},...this.where})}`);let r=this.view.pupils.length>0;L(i`<div class="stack class-page">
        <div class="row">
          <a class="button round" href="/classes" aria-label=${n("Your classes")}>${f("previous")}</a>
          <h2 class="grow title"><bdi translate="no">${this.view.name}</bdi></h2>
          ${at(this.view.pack,()=>qe(this))}
          <div class="row">
            <a class="button ${r?"primary":""}" href="/class?class=${this.id}" ?hidden=${s}
              >${f("people")}${n("Live room")}</a
            >
            <button type="button" ?hidden=${s} @click=${()=>this.setWork()}>
              ${f("pencil")}${n("Set work")}
            </button>
            <button type="button" @click=${()=>Lt(this)}>${f("more")}${n("More")}</button>
          </div>
        </div>
        ${ls(this)}
        <div class="row tabs-row">
          <div class="choices tabs">${a}</div>
          ${r?this.names.button():h}
        </div>
        ${this.#r()}
      </div>`)}show(e,s={}){this.#t=e,this.where=s,this.#o(te[e].question(this)),this.draw()}showPupil(e,s={}){history.pushState(null,"",location.href),this.show("pupils",{...s,pupil:e})}setWork(e){os(this,e)}};var $t=({classes:t,weeks:e})=>t.filter(({id:s})=>s in e).map(s=>{let o=e[s.id];return{...s,...o,each:Math.round(10*o.unaided/(s.pupils||1))/10}}),ee=t=>t.toLocaleString(document.documentElement.lang,{minimumFractionDigits:1}),Rt=()=>[["this",n("This week")],["last",n("Last week")]],se=t=>t==="last"?"last":"this",Et=t=>t==="last"?"/classes?week=last":"/classes",ft=([{monday:t}])=>n("The week from Monday {day}",{day:N(t)}),jt=({pupils:t,pack:e,is_owner:s,owner:o})=>[g("{n} pupil","{n} pupils",t),T(e),!s&&o].filter(Boolean).join(" · "),wt=({days_left:t})=>t===null?"":g("Deleted in {n} day unless it is used","Deleted in {n} days unless it is used",t);function Ss(t){let e=Math.max(...t.map(({each:a})=>a))||1,s=({played:a,pupils:r,unaided:l,each:c})=>r?[B(a,r,0),B(c,e,0,[ee(c),n("{n} in all",{n:Y(l)})])]:[q(n("No pupils yet")),q(n("No pupils yet"))],o=a=>i`<tr>
      <th scope="row">
        <a href="/classes?id=${a.id}">
          ${M(a.faces)}
          <span>
            <b><bdi translate="no">${a.name}</bdi></b>
            <small>${jt(a)}</small>
            ${a.days_left===null?h:i`<strong>${wt(a)}</strong>`}
          </span>
        </a>
      </th>
      ${s(a).map(r=>i`<td>${r}</td>`)}
    </tr>`;return i`<table class="class-table" aria-label=${ft(t)}>
    <thead>
      <tr>
        <th scope="col">${ft(t)}</th>
        <th scope="col">${n("Pupils who played")}</th>
        <th scope="col">${n("Hands solved on their own, per pupil")}</th>
      </tr>
    </thead>
    <tbody>
      ${t.map(o)}
    </tbody>
  </table>`}var Rn=7,En=12e3;function Ns({id:t,name:e,owner:s},o){return o.some(r=>r.name===e&&r.id!==t)&&s?`${e} · ${s}`:e}var Ts=t=>t.replace(new RegExp("\\p{Script=Han}","gu"),"..").length;function jn(t){let e=Math.max(...t.map(({each:a})=>a)),s=Math.max(...t.map(({played:a,pupils:r})=>a/r)),o=(a,r)=>i`<span class="prize"
      >${a?i`${f(r)}<span class="unseen">${n("In the lead")}</span>`:h}</span
    >`;return a=>{let{each:r,played:l,pupils:c}=a,p=Ns(a,t);return i`<tr>
      <th scope="row" .style=${`--letters: ${Ts(p)}`}><bdi translate="no">${p}</bdi></th>
      <td class="hands" .style=${`--share: ${r/(e||1)}`}>
        <i></i><b>${ee(r)}</b>${o(e>0&&r===e,"trophy")}
      </td>
      <td class="played" .style=${`--share: ${l/c}`}>
        <i></i><b>${ht(l,c)}</b>${o(l>0&&l/c===s,"star")}
      </td>
    </tr>`}}function Os(t,e){let s=[],[o,a,r]=[0,t,!matchMedia("(prefers-reduced-motion: reduce)").matches],l=gt(kt(e),p),c=()=>l({type:"classes",week:t});function p(d){if(d.type==="error")return L(V(d.message));if(s=$t(d).filter(({pupils:$})=>$),!s.length)return Q("/classes","replace");s.sort(($,y)=>y.each-$.each),a=t,b()}function u(d){[t,o]=[d,0],Z(`/classes?wall=${t}`),c()}function w(){[o,r]=[o+1,!1],b()}function b(){let d=Math.ceil(s.length/Rn),$=Math.ceil(s.length/d),y=Math.max(...s.map(j=>Ts(Ns(j,s))));o%=d;let _=Rt().map(([j,K])=>i`<button type="button" aria-pressed=${j===a} @click=${()=>u(j)}>
          ${K}
        </button>`),v=i`<button type="button" @click=${w}>
      ${n("{n} of {total}",{n:o+1,total:d})}${f("next")}
    </button>`,z=We().map(({label:j,run:K})=>i`<button type="button" class="round" aria-label=${j} @click=${K}>
          ${f("expand")}
        </button>`);L(i`<section class="school-wall" .style=${`--lanes: ${$}; --longest: ${y}`}>
        <div class="row wall-head">
          <h2 class="grow">${ft(s)}</h2>
          <div class="choices">
            ${d>1?v:h}${_}${z}
            <a class="button round" href=${Et(a)} aria-label=${n("Your classes")}
              >${f("close")}</a
            >
          </div>
        </div>
        <table aria-label=${ft(s)}>
          <thead>
            <tr>
              <th scope="col"><span class="unseen">${n("The class")}</span></th>
              <th scope="col">${n("Hands solved on their own, per pupil")}</th>
              <th scope="col">${n("Pupils who played")}</th>
            </tr>
          </thead>
          <tbody>
            ${s.slice(o*$,(o+1)*$).map(jn(s))}
          </tbody>
        </table>
      </section>`)}let m=setInterval(()=>{document.hidden||(r&&(o+=1),c())},En);e.addEventListener("abort",()=>{clearInterval(m),Gt(!1)}),Gt(!0),c()}async function Cl(t){let e=new URLSearchParams(location.search),[s,o]=[e.get("id"),e.get("invitation")];if(L(E()),s)return void new Ht(s,t);if(o)return Fn(o,t);if(e.has("wall"))return Os(se(e.get("wall")),t);let a=se(e.get("week")),r=await D({type:"classes",week:a},t);r.type==="classes"?qn(r,a,t):r.type==="error"&&L(V(r.message)),r.type==="classes"&&e.has("first")&&(Z("/classes"),pt(r.classes[0]?.id))}async function Ps(t,e,s=!1){let o=await D(t,e);if(o.type!=="class")return o.type==="error"?o.message:"";let a=!("teacher"in document.body.dataset);document.body.dataset.teacher="",o.class.own_name&&Ct(o.class.own_name);let r={...!s&&{id:o.class.id},...a&&{first:"1"}};return Q(`/classes?${new URLSearchParams(r)}`,t.type==="accept_invitation"?"replace":"push"),""}async function Fn(t,e){let s=await D({type:"invitation",invitation:t},e);if(s.type!=="invitation")return L(V(s.type==="error"?s.message:""));if(s.is_own)return Q("/classes","replace");let{sender:o,classes:a,own_name:r}=s,l=a.length,c=!1,p=async m=>{if(m.preventDefault(),c)return;c=!0;let d=S("own-name").value,$=await Ps({type:"accept_invitation",invitation:t,own_name:d},e,l>1);c=!1,$&&b($)},u=g("{name} is sharing {n} class with you","{name} is sharing {n} classes with you",l,{name:o??n("A colleague")}),w=n("You accept as the player {name} on this device. Not you? Switch player first.",{name:document.body.dataset.name??""}),b=m=>L(i`<form class="panel stack narrow invited" @submit=${p}>
        <span class="emblem">${f("people")}</span>
        <h2>${u}</h2>
        <ul class="offered" translate="no">
          ${a.map(d=>i`<li><bdi>${d}</bdi></li>`)}
        </ul>
        ${Dt(r)} ${O(m)}
        <button class="primary large">${l>1?n("Open the classes"):n("Open the class")}</button>
        <p class="soft">
          ${r?w:h}
          <a href="/me?teacher" ?hidden=${"teacher"in document.body.dataset}
            >${n("Have classes already? Sign in with your key, then open this link again.")}</a
          >
        </p>
      </form>`);b()}var Gn=t=>i`<a class="tile" href="/classes?id=${t.id}">
    ${M(t.faces)}
    <span class="words">
      <b><bdi translate="no">${t.name}</bdi></b
      ><span>${jt(t)}</span>
      <strong>${wt(t)}</strong>
    </span>
  </a>`;function Yn(t){let e=t.flatMap(s=>s.put_away?i`<li>
          <a class="grow" href="/classes?id=${s.id}&tab=pupils">
            <b><bdi translate="no">${s.name}</bdi></b>
            <small>${jt(s)} · ${n("Put away on {day}.",{day:N(s.put_away)})}</small>
          </a>
          <strong>${wt(s)}</strong>
        </li>`:[]);return e.length?i`<details class="put-away" ?open=${t.some(s=>s.put_away&&wt(s))}>
    <summary>${g("{n} class put away","{n} classes put away",e.length)}</summary>
    <ul class="rows">
      ${e}
    </ul>
  </details>`:h}function qn(t,e,s){let{classes:o,kept_days:a}=t,r=!o.length,l="full",c=new nt(null,m,s);function p(d){d.preventDefault();let $=Intl.DateTimeFormat().resolvedOptions().timeZone;c.submit(y=>Ps({type:"new_class",name:S("class-name").value,time_zone:$,names:y,pack:l},s))}function u(){let d=i`<h2>${n("New class")}</h2>
      <label
        >${n("Its name")}<input id="class-name" required maxlength="40" placeholder="5A" autocomplete="off"
      /></label>`,$=_=>{l=_,m()},y=i`<fieldset class="class-packs">
      <legend>${n("The class's pack")}</legend>
      ${xt(l,$)}
    </fieldset>`;return i`<form class="panel stack new-class" @submit=${p}>
      ${c.draw(n("Make the class"),d,y)}
      <p class="soft">
        ${n("It stays on this server, until you delete it or {days} days after its last use.",{days:a})}
        <a href="/me?teacher">${n("Had classes before? Sign in with your key.")}</a>
      </p>
    </form>`}async function w(d){let $=await D({type:"classes",week:d},s);s.aborted||($.type==="classes"&&([t,e]=[$,d]),Z(Et(e)),m())}function b(){let d=$t(t);if(d.length<2)return i`<div class="tiles class-tiles">${d.map(Gn)}</div>`;let $=Rt().map(([y,_])=>i`<button type="button" aria-pressed=${y===e} @click=${()=>w(y)}>${_}</button>`);return i`<div class="panel stack school">
      <div class="row">
        <div class="choices">${$}</div>
        <a class="button" href="/classes?wall=${e}" ?hidden=${!d.some(({pupils:y})=>y)}
          >${f("screen")}${n("Show on a wall")}</a
        >
      </div>
      ${Ss(d)}
    </div>`}function m(){if(s.aborted)return;let d=()=>{r=!0,m(),S("class-name").focus()},$=document.body.dataset.profile??"",y=()=>Te(()=>Oe({type:"remove_profile",profile:$},"/")),_=r?h:i`<button type="button" @click=${d}>${f("plus")}${n("New class")}</button>`,v=$t(t).filter(K=>K.is_owner),z=()=>Wt(v,[],t.own_name,()=>w(e)),j=i`<h2 class="title">${n("Your classes")}</h2>
      ${b()}
      <div class="row">
        ${_}
        <button type="button" ?hidden=${v.length<2} @click=${z}>
          ${f("link")}${n("Share with a colleague")}
        </button>
        <button type="button" @click=${()=>pt(o[0].id)}>
          ${f("key")}${n("Your key")}
        </button>
        <button type="button" @click=${y}>${f("door")}${n("Sign out of this device")}</button>
      </div>
      ${Yn(t.classes)}`;L(i`<section class="stage classes">
        ${o.length?j:h}${r?u():h}
      </section>`)}m()}export{Cl as open};
