import{a as Os}from"./chunk-5C7ZKBSR.js";import{b as pt,c as Ps,e as As}from"./chunk-G7XOJPRE.js";import{b as Bs,c as Hs,e as G}from"./chunk-GN54PCIE.js";import{a as Ms,b as Ds,c as Cs,d as Ws,e as Ls,i as Is}from"./chunk-FZV6OC26.js";import"./chunk-HFWNLVLU.js";import{b as _s}from"./chunk-3AEK6DSL.js";import{b as ct}from"./chunk-QUREB53U.js";import{a as Ns}from"./chunk-FRJC33PG.js";import{a as Ts,b as P}from"./chunk-3LCHQLBZ.js";import"./chunk-KGDXJJED.js";import{a as xs,b as Ss}from"./chunk-A6PD2MQC.js";import{a as Tt}from"./chunk-OONX736F.js";import"./chunk-GRF7IIWY.js";import{a as bs,b as ys}from"./chunk-DZBONEE3.js";import{c as $s}from"./chunk-C2ROLGJZ.js";import{a as ks,b as Nt}from"./chunk-HFLWSBKH.js";import{a as W,b as R,c as j}from"./chunk-YABD6GJG.js";import{a as St,b as M}from"./chunk-PG3WEHLL.js";import{c as qt}from"./chunk-SIOK77YP.js";import{a as xt,b as gs}from"./chunk-FGU5XUGP.js";import{$ as C,Ba as H,D as ps,F as ds,Ia as ws,J as i,K as us,L as h,N as ms,O as S,P as hs,Q as f,S as fs,Sa as L,Ta as E,Ua as V,V as o,Va as zt,X as g,Z as J,a as yt,aa as N,ab as vs,b as rs,ba as k,ca as x,da as U,g as it,gb as Q,h as lt,hb as Z,i as st,j as is,ka as _t,l as ls,r as cs,s as gt,t as D,u as kt,v as vt,va as T}from"./chunk-PVRAYHBL.js";function Rs({rows:t,children:s}){let e=new Map;return s.map(({row:n})=>{let a=t[n].join("	");return e.set(a,(e.get(a)??0)+1),`${e.get(a)} ${a}`})}var X=({children:t},s)=>t.filter(e=>e.status===s).map(({name:e})=>e),dt=({rows:t})=>t.every(s=>!s.slice(1).some(Boolean));function Es({rows:t,columns:s,children:e}){return s.length>1?["first_last","last_first","side_by_side"]:e.filter(({status:r})=>r!=="left_out").map(({row:r})=>t[r][s[0]]).some((r="")=>new RegExp("\\p{L}\\.? \\p{L}","u").test(r)&&!r.includes(","))?["first_last","last_first"]:[]}var Ot=class{text="";firstNames=!0;columns=null;order=null;#t=new Map;write(s){let e=new Set(s.split(`
`));this.text.split(`
`).some(n=>n&&e.has(n))||(this.#s(null,null),this.#t.clear()),this.text=s}tapColumn(s,e){let[n,a]=[this.columns??e.columns,this.order??e.order],r=n.filter(c=>c!==s),l=r.length<n.length;a==="side_by_side"&&r.length?this.#s(l?r:[...r,s].slice(-8),a):l?this.#s(r,"first_last"):r.length!==1?this.#s([s],"first_last"):this.#s([...r,s],r[0]<s?"first_last":"last_first"),this.columns?.length===1&&(this.order="first_last")}chooseOrder(s,e){[s,e.order].includes("side_by_side")&&this.#t.clear(),this.order=s}#s(s,e){[e,this.order].includes("side_by_side")&&this.#t.clear();for(let n of this.#t.values())delete n.typed;[this.columns,this.order]=[s,e]}edit(s,e,n){let a=Rs(s)[e];this.#t.set(a,{...this.#t.get(a),...n})}editsIn(s){return Rs(s).map(e=>this.#t.get(e)??{})}request(s){let e=s?this.editsIn(s):[],n=p=>Object.fromEntries(e.flatMap((u,w)=>u[p]===void 0?[]:[[w,u[p]]])),{text:a,firstNames:r,columns:l,order:c}=this;return{text:a,first_names:r,columns:l,order:c,kept:n("kept"),typed:n("typed")}}};var Pt=40,Kt=()=>o("A name is 1 to {most} characters long, with at least one that can be seen.",{most:Pt});function Ce({name:t,status:s},e){return s==="bad_name"?Kt():s==="already_there"?o("Already in the class"):s==="new"&&e&&e.trim()!==t?o("Saved as {name}",{name:t}):""}function We(t){t.key==="Enter"&&!fs(t)&&t.preventDefault()}function Fs(t,s,e){let{id:n,name:a,status:r,other_names:l}=t,c=r==="new"||r==="bad_name",p=c?o("Strike out {name}",{name:a}):r==="left_out"?o("Bring back {name}",{name:a}):o("Add another {name}",{name:a}),u=m=>e({typed:W(m).value,...r==="left_out"&&{kept:!0}}),w=m=>i`<button
      type="button"
      aria-pressed=${m===s}
      @click=${()=>e({typed:m===s?void 0:m})}
    >
      <bdi translate="no">${m}</bdi>
    </button>`,b=i`<div class="choices">${[...new Set(l)].map(w)}</div>`;return i`<div class="listed-name" data-state=${r}>
    <div class="name-card">
      <input
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        maxlength=${Pt}
        aria-label=${o("Name {n}",{n:n+1})}
        aria-invalid=${r==="bad_name"}
        aria-describedby="listed-remark-${n}"
        .value=${s??a}
        @input=${u}
        @keydown=${We}
      />
      <button type="button" aria-label=${p} title=${p} @click=${()=>e({kept:!c})}>
        ${f(c?"close":"plus")}
      </button>
    </div>
    ${c&&l.length?b:h}
    <small id="listed-remark-${n}">${Ce(t,s)||h}</small>
  </div>`}function Le({rows:t,children:s},e){let n=a=>{let[r]=t[a.row];return i`<li class=${a.other_names.length?"wide":""}>
      <bdi class="written" translate="no">${r===a.name?"":r}</bdi>${e(a)}
    </li>`};return i`<ul class="register-names">
    ${s.map(n)}
  </ul>`}function Ie(t,s,e,n){let{rows:a,heading:r,columns:l,children:c}=t,p=Math.max(...a.map(d=>d.map(Boolean).lastIndexOf(!0)+1)),u=[...Array(p).keys()],w=d=>l.includes(d)?"gold":h,b=d=>i`<th scope="col" class=${w(d)}>
      <button
        type="button"
        aria-pressed=${l.includes(d)}
        @click=${()=>e(()=>s.tapColumn(d,t))}
      >
        <bdi translate="no">${a[r??-1]?.[d]||o("Column {n}",{n:d+1})}</bdi>
      </button>
    </th>`,m=(d,$)=>{if($===r&&!s.columns)return h;let y=c.filter(v=>v.row===$),_=y.filter(({name:v})=>v).map(n);return i`<tr class=${y.every(({status:v})=>v!=="new")?"unused":h}>
      ${u.map(v=>i`<td class=${w(v)} translate="no">${d[v]}</td>`)}
      ${l.length?i`<td class="saved">${_}</td>`:h}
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
  </table>`}function Be(t,s){let e={first_last:o("First name first"),last_first:o("Surname first"),side_by_side:o("Each cell a pupil")},n=Es(t).map(a=>i`<button
        type="button"
        aria-pressed=${a===t.order}
        @click=${()=>s(r=>r.chooseOrder(a,t))}
      >
        ${e[a]}
      </button>`);return n.length?i`<div class="choices orders">${n}</div>`:h}function js(t,s,e){if(!t)return i`<div class="register-preview vacant">
      ${M(["otter","panda","owl"])}
      <p class="soft">${o("The names will show here. Nothing else in a register is kept.")}</p>
    </div>`;let n=s.editsIn(t),a=l=>Fs(l,n[l.id].typed,c=>e(()=>s.edit(t,l.id,c))),r=dt(t)?o("Tap a name to change it."):[o("Tap the heading of the column with the names. If surnames have their own, tap that next."),o("Names come from the gold column. Tap it to let it go, or tap the surnames' column too.")][t.columns.length]??o("Names come from the gold columns. Tap a heading to choose another.");return i`<div class="register-preview">
    <p class=${t.columns.length?"soft":"asking"}>${r}</p>
    <div class="register-sheet" role="group" tabindex="0" aria-label=${o("Preview")}>
      ${dt(t)?Le(t,a):Ie(t,s,e,a)}
    </div>
    ${Be(t,e)}
  </div>`}function Gs(){let t=document.querySelector(".register-sheet"),s=[...t?.querySelectorAll("th.gold")??[]],[e,n]=[s[0],s.at(-1)];if(!t)return;if(!n)return void(t.scrollLeft=0);let a=t.clientWidth-(t.querySelector("th.saved")?.clientWidth??0);t.scrollLeft=Math.min(e.offsetLeft,n.offsetLeft+n.offsetWidth-a+8)}function Ys(){document.querySelector('.name-card [aria-invalid="true"], .asking + .register-sheet button')?.focus()}var He=2e3,Re=t=>t==="too_large"?o("That is too much to read. Copy only the columns with the names."):o("The server could not read that. Copy only the columns with the names."),et=class{preview=null;problem="";#t=null;#s=0;#o;#a;#n;constructor(s,e,n){this.#o=s,this.#a=()=>n.aborted||e(),this.#n=n}read(){this.#s+=1,this.#t??=this.#e().finally(()=>this.#t=null),this.#a()}async settled(){let s=this.#s;return await this.#t,s===this.#s&&!this.#n.aborted?this.preview:null}async#e(){let s=this.preview;for(;!this.#n.aborted;){let e=JSON.stringify(this.#o(s)),{reply:n,problem:a="",failure:r}=await Ms("/register",new Blob([e]));if(r==="lost"){this.problem=o("The server is not answering. Trying again…"),this.#a(),await new Promise(l=>setTimeout(l,He));continue}if(s=n??s,e===JSON.stringify(this.#o(s)))return this.preview=n??null,this.problem=r?Re(r):a,void this.#a()}}};function qs(t){let{rows:s,columns:e,room_for:n}=t;return s.length&&!e.length?o("Nobody is added until you tap a column."):X(t,"bad_name").length?o("Change the names in red, or strike them out."):X(t,"new").length<=n?"":g("The class has room for {n} more pupil. Strike some out.","The class has room for {n} more pupils. Strike some out.",n)}function Ee(t){let[s,e]=[X(t,"new").length,X(t,"already_there")],n=t.children.filter(({row:c,status:p})=>p==="left_out"&&c!==t.heading),a=g("{n} pupil will be added.","{n} pupils will be added.",s),r=e.length&&s?o("New: {names}.",{names:X(t,"new").join(", ")}):"",l=t.in_doubt.map(c=>o("More than one child here could be {name}. Check which is marked.",{name:c}));return i`<b>${s?a:o("Nobody new to add.")}</b> ${r}
    ${l.length?i`<span class="problem">${l.join(" ")}</span>`:h}
    ${n.length?g("{n} line left out.","{n} lines left out.",n.length):h}
    <span class="already soft"
      >${e.length?o("Already there: {names}",{names:e.join(", ")}):""}</span
    >`}var ot=class{draft=new Ot;#t="";#s=!1;#o=!1;#a=null;#n;#e;#r;#l;constructor(s,e,n){this.#n=!s,this.#l=n,this.#r=()=>n.aborted||e();let a=null,r=()=>{e(),a!==this.#e.preview&&(a=this.#e.preview,this.#o&&Gs(),this.#o=!1)};this.#e=new et(l=>({...this.draft.request(l),class:s}),r,n)}#i(s){s(this.draft),this.#t="",this.#e.read()}#c(s){this.#o=!0,this.#i(e=>e.write(s))}async#p(s){let{text:e,problem:n=""}=await Ds(s);if(!this.#l.aborted){if(e)return this.#c(S("pupil-list").value=e);this.#t=n,this.#r()}}async submit(s){if(this.#s)return;[this.#s,this.#t]=[!0,""],this.#r(),await this.#a;let e=this.draft.text.trim()?await this.#e.settled():void 0,n=e!==null&&!(e&&qs(e));n&&!this.#t&&(this.#t=await s(e?X(e,"new"):[])),this.#s=!1,this.#r(),e&&!n&&Ys()}draw(s,e=h,n=h){let{draft:a}=this,r=a.text.trim()&&this.#e.preview?.rows.length?this.#e.preview:null,l=this.#t||this.#e.problem||r&&qs(r),c=this.#n&&!r?o("You can add pupils later, too."):h,p=m=>this.#a=this.#p(m),u=Ws(p),w=m=>this.#c(W(m).value),b=j(o("Keep first names only (suggested)"),a.firstNames,m=>this.#i(()=>a.firstNames=m));return i`<div class="register" @dragover=${u} @dragleave=${u} @drop=${u}>
      <div class="register-text">
        ${e}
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
        ${Cs(p)}${b}
      </div>
      ${js(r,a,m=>this.#i(m))} ${n}
      <div class="register-foot">
        <div>
          <p role="status">${r?.columns.length?Ee(r):c}</p>
          <p class="problem" role="alert">${l||h}</p>
        </div>
        <button class="primary large" aria-disabled=${this.#s}>${s}</button>
      </div>
    </div>`}};function ut(t){let s=new AbortController,e=new ot(t.id,a,s.signal);async function n(r){if(!e.draft.text.trim())return o("Type or paste some names first.");let l=r.length?await t.change({type:"add_pupils",names:r}):null;return l?.type==="error"?l.message:(l&&!s.signal.aborted&&x(),"")}function a(){let r=l=>{l.preventDefault(),e.submit(n)};k(o("Add pupils"),i`<form @submit=${r}>${e.draw(o("Add pupils"))}</form>`)}a(),U(()=>s.abort()),S("pupil-list").focus()}var nt=t=>i`<div class="no-pupils">
    ${M(["otter","panda","owl"])}
    <p class="lead">${t.isAway?o("This class has no pupils."):o("This class has no pupils yet.")}</p>
    <button type="button" class="primary large" ?hidden=${t.isAway} @click=${()=>ut(t)}>
      ${f("plus")}${o("Add pupils")}
    </button>
  </div>`;function at(t,s,e=T(t)){let n=o("Pack: {name}",{name:e});return i`<button type="button" class="pack-button" @click=${s}>
    ${t?ks(t,2):f("sliders")}${n}
  </button>`}function Fe({view:t,names:s}){return s.inOrder(t.pupils).filter(n=>n.pack!==t.pack).map(n=>`${s.of(n)} (${T(n.pack)})`).join(", ")}function zs(t,s,e,n,a,r){function l(c,p=""){let u=async()=>{let w=c&&await t.change(a(c));w?.type==="error"?l(c,w.message):r()};k(s,i`${Nt(c,l)}
        <div class="dialog-foot pack-foot class-pack-foot">
          <p role="alert" class="problem">${p||h}</p>
          <div class="grow">${n(c,l)}</div>
          <button type="button" class="primary" data-action="use" @click=${u}>
            ${f("check")}${o("Done")}
          </button>
        </div>`)}x(),l(e)}function Ks(t){let{view:s}=t,e=!1;zs(t,o("The class's pack"),s.pack,(n,a)=>{let r=Fe(t);if(!r)return i`<p class="soft">${o("Practice, rooms, work and worksheets begin from it.")}</p>`;let l=c=>{e=c,a(n)};return i`<p class="soft shelf" tabindex="0">${o("On another pack: {names}",{names:r})}</p>
        ${j(o("Put them on the class's too"),e,l)}`},n=>({type:"class_pack",pack:n,for_all:e}),x)}function Us(t,{id:s,name:e,pack:n},a){let r=o("The class is on {pack}.",{pack:T(t.view.pack)});zs(t,e,n,()=>i`<p class="soft">${r}</p>`,l=>({type:"edit_pupil",pupil:s,pack:l}),a)}function je({ending:t,wrong:s}){return{unaided:s.every(({kind:n})=>n==="unreadable")?o("Right first time"):o("On their own"),helped:o("With help"),shown:o("Was shown"),gave_up:o("Gave up"),too_late:o("Too late")}[t]}function Ge(t,{cards:s},{kind:e,text:n,value:a}){let r=e!=="unreadable"?J(n):t.names.areHidden?"…":n,l=a&&i` = ${$s(ds(ps(a),s).written??a)}`;return i`<li class="wrong">
    ${f("close")}<span><bdi translate="no">${r}${l}</bdi> <small>${G(e)}</small></span>
  </li>`}function Ye(t,s,e){let{at:n,ending:a,answer:r,solution:l,wrong:c,hints:p,ms:u,rules:w}=s,b=a==="unaided"||a==="helped",m=new Date(1e3*n).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),d=[C(u),p&&g("{n} hint","{n} hints",p),m],$=i`<bdi translate="no">${J(r??l)}&nbsp;=&nbsp;${w.target}</bdi>`;return i`<li class="hand-card" data-ending=${a}>
    ${Tt(s,e)}
    <ul>
      ${c.map(y=>Ge(t,s,y))}
      ${b?i`<li class="right">${f("check")}${$}</li>`:i`<li class="one-way">${f("hint")}<span>${o("One way:")} ${$}</span></li>`}
    </ul>
    <p><b>${je(s)}</b><small>${d.filter(Boolean).join(" · ")}</small></p>
  </li>`}var At=(t,s)=>s.length?i`<ul class="hand-cards">
        ${s.map(e=>Ye(t,e,s))}
      </ul>`:h;function Js(t,s,e){let[n,a,r]=[s.name,"",!1],l=new AbortController,c=()=>({text:s.name,class:e.id,first_names:!1,order:null,columns:[0],kept:{0:!0},typed:{0:n}}),p=new et(c,b,l.signal);async function u(m){if(m.preventDefault(),r)return;r=!0;let d=(await p.settled())?.children[0];if(d?.status==="new"){let{name:$}=d,y=await t.change({type:"edit_pupil",pupil:s.id,move_to:e.id,name:$});if(l.signal.aborted)return;if(y.type!=="error")return x();a=y.message,b()}r=!1}function w(m){[n,a]=[W(m).value,""],p.read()}function b(){let m=p.preview?.children[0],d=m?.status==="new"?m.name:"",$=a||p.problem||(m&&!d?Kt():""),y=o("In {class}, this pupil will be {name}.",{class:e.name,name:d});k(o("Move to {class}",{class:e.name}),i`${Ts(s)}
        <form class="stack" @submit=${u}>
          <label>
            ${o("Name")}
            <input
              id="moved-name"
              maxlength=${Pt}
              autocomplete="off"
              value=${s.name}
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
        </form>`)}x(),p.read(),U(()=>l.abort()),S("moved-name").focus()}var Mt=({pack:t})=>!t||!lt(t).dealing.pack,rt=()=>({support:o("Support"),core:o("Core"),stretch:o("Stretch")}),O=t=>t?i`<p class="problem" role="alert">${t}</p>`:h;function mt(t,s,{problem:e,hasNewCard:n}={}){let a=t.view.pupils.find(A=>A.id===s);if(!a)return x();let r=async A=>{let bt=await t.change({type:"edit_pupil",pupil:s,...A});mt(t,s,bt.type==="error"?{problem:bt.message}:{hasNewCard:A.new_card})},l=A=>{A.preventDefault(),r({name:S("pupil-name").value})},c=()=>P(o("Delete this pupil"),o("{name}, their card and all their play are deleted. This cannot be undone.",{name:a.name}),()=>t.changeOrSay({type:"delete_pupil",pupil:s}),{whose:a}),p=()=>P(o("Replace a lost card"),o("The old card stops working, and {name} is signed out everywhere. Their progress stays.",{name:a.name}),()=>r({new_card:!0}),{whose:a}),{is_owner:u}=t.view,w=i`<button type="button" @click=${c}>
    ${f("bin")}${o("Delete this pupil")}
  </button>`,b=Object.entries(rt());b.push(["suggested",o("As suggested")]);let m=R(o("Group"),b,a.is_group_chosen?a.group:"suggested",A=>r({group:A})),$=i`<button type="button" @click=${()=>{t.showsGroups=!0,mt(t,s)}}>
    ${f("people")}${o("Show groups (not on a projector)")}
  </button>`,y=u?t.view.others:[],_=R(o("Move to"),y.map((A,bt)=>[bt,A.name]),-1,A=>Js(t,a,y[A])),v=t.view.pack,z=i`<button type="button" @click=${()=>r({pack:v})}>
    ${f("undo")}${o("Back to the class's: {pack}",{pack:T(v)})}
  </button>`,F=()=>Us(t,{...a,name:t.names.of(a)},()=>mt(t,s)),K=i`${O(e)} ${t.showsGroups?m:$}
    <div class="row">${at(a.pack,F)}${a.pack===v?h:z}</div>`;if(t.names.areHidden){let A=o("Show names to rename, move or delete this pupil, or to print for them.");return k(t.names.of(a),i`${K}
        <p class="soft">${A}</p>`)}k(a.name,i`<form class="row ends" @submit=${l}>
        <label class="grow">${o("Name")}<input id="pupil-name" maxlength="40" value=${a.name} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${K}
      <div class="more">
        <a class="button" target="_blank" href=${t.paper("parents",{pupil:s})}
          >${f("chart")}${o("Page for parents")}</a
        >
        <a
          class="button ${n?"primary":""}"
          target="_blank"
          href=${t.paper("cards",{pupil:s})}
        >
          ${f("print")}${o("Print the card")}
        </a>
        <button type="button" @click=${p}>${f("key")}${o("Replace a lost card")}</button>
        ${u?w:h}
      </div>
      <p role="status" ?hidden=${!n}>${o("The old card no longer works. Print the new one.")}</p>
      ${y.length?_:h}`)}var I={hands:10,trick:5},Y=t=>t.toLocaleString(document.documentElement.lang),ht=(t,s)=>(Os(t,s)/100).toLocaleString(document.documentElement.lang,{style:"percent"}),Ut=(t,s)=>o("{n} of {total}",{n:Y(t),total:Y(s)}),q=t=>i`<span aria-hidden="true">–</span><span class="unseen">${t}</span>`;function B(t,s,e,n){if(!s&&!n)return q(o("Not tried yet"));let[a,r]=n??[ht(t,s),Ut(t,s)];return i`<span class="share ${s<e?"thin":""}">
    <b>${a}</b> <small>${r}</small>
    ${s?i`<i .style=${`--share: ${t/s}`}></i>`:h}
  </span>`}function Dt(t,s){let e=Math.round((Date.parse(t)-Date.parse(s))/864e5);return e<-60?N(t):new Intl.RelativeTimeFormat(document.documentElement.lang,{numeric:"auto"}).format(e,"day")}var qe=24;function ze({total:t,this_week:s}){let e=(n,a)=>i`<tr>
      <th scope="row">${n}</th>
      <td>${a(s)}</td>
      <td>${a(t)}</td>
    </tr>`;return i`<table class="own-figures">
    <tr>
      <td></td>
      <th scope="col">${o("These 7 days")}</th>
      <th scope="col">${o("Since the start")}</th>
    </tr>
    ${e(o("Hands solved"),({solved:n})=>i`<b>${Y(n)}</b>`)}
    ${e(o("On their own"),({unaided:n,tried:a})=>B(n,a,I.hands))}
    ${e(o("Right first time"),({first_time:n,tried:a})=>B(n,a,I.hands))}
    ${e(o("Time for a typical hand"),({middling_ms:n})=>n?i`<b>${C(n)}</b>`:q(o("Too few hands to tell")))}
  </table>`}function Ke({weeks:t}){let s=Math.max(1,...t.map(([,{tried:n}])=>n)),e=([n,{tried:a,solved:r,unaided:l}])=>{let c={day:N(n),tried:a,solved:r,unaided:l},p=o("Week of {day}: tried {tried}, solved {solved}, on their own {unaided}",c),u=[a-r,r-l,l];return i`<span role="img" aria-label=${p} title=${p}>
      <b>${a||"–"}</b>
      <span class="stacked" .style=${`--share: ${a/s}`}>
        ${u.map(w=>i`<i .style=${`flex-grow: ${w}`}></i>`)}
      </span>
      <b class=${a<I.hands?"thin":""}>${a?ht(l,a):" "}</b>
      <small>${N(n)}</small>
    </span>`};return i`<section class="stack">
    <h4>${o("Hands tried each week, and the share on their own")}</h4>
    <div class="own-weeks" role="group" aria-label=${o("Week by week")} tabindex="0">
      <div>${t.map(e)}</div>
    </div>
    <p class="week-key" aria-hidden="true">
      <span>${o("Not solved")}</span><span>${o("With help")}</span><span>${o("On their own")}</span>
    </p>
  </section>`}function Ue({tricks:t}){let s=t.map(({trick:e,unaided:n,tried:a})=>i`<li><span>${H(e)}</span>${B(n,a,I.trick)}</li>`);return i`<section class="stack">
    <h4>${o("Tricks: on their own, of the last ten tries")}</h4>
    <ul class="own-tricks">
      ${s}
    </ul>
  </section>`}function Je({stars:t}){let s=Object.entries(t).map(([e,n])=>{let[a,r]=[n.reduce((l,c)=>l+c),3*n.length];return i`<li><span>${H(e)}</span>${B(a,r,0,[Ut(a,r),""])}</li>`});return i`<section class="stack">
    <h4>${o("Lesson stars")}</h4>
    <ul class="own-tricks">
      ${s}
    </ul>
  </section>`}function Ve(t,{pupil:s,only:e},n){t.show("pupils",{pupil:s,...n&&n!==e&&{only:n}}),document.querySelector(".own-hands")?.scrollIntoView({block:"nearest"})}function Qe(t,s){let e=s.slips.map(([n,a])=>i`<li>
        <button type="button" aria-pressed=${n===s.only} @click=${()=>Ve(t,s,n)}>
          <span>${G(n)}</span>
          ${B(a,s.latest,0,[g("{n} hand","{n} hands",a),""])}
        </button>
      </li>`);return i`<section class="stack">
    <h4>${g("Slips in the last {n} hand","Slips in the last {n} hands",s.latest)}</h4>
    ${e.length?i`<ul class="own-slips">
            ${e}
          </ul>`:i`<p class="soft">${o("No wrong answers.")}</p>`}
  </section>`}function Ze(t,{pupil:s,again:e,waiting:n,only:a}){let r=g("{n} hand is already set as work.","{n} hands are already set as work.",n),l=i`<p class="soft" role="status">${n?r:h}</p>`;if(t.isAway)return h;if(!e)return n?l:h;let c=e.hands.map(([b,m])=>({cards:b,target:m})),p=g("{n} hand to try again","{n} hands to try again",c.length),u=()=>t.setWork({hands:e.task.hands,setup:e.task.setup,pupils:[s],title:p,stays:!0}),w=a&&a!=="missed"?G(a):o("Missed, and not solved since");return i`<div class="set-again">
    <div class="grow">
      <b>${w}</b>
      <div class="again-hands">${c.map(b=>Tt(b,c))}</div>
      ${l}
    </div>
    <button type="button" class="primary" @click=${u}>${f("pencil")}${o("Set these again")}</button>
  </div>`}function Xe(t,s){let{pupil:e,only:n,hands:a,missed:r,latest:l,total:c}=s,p=[[null,o("All")]];(r||n==="missed")&&p.push(["missed",`${o("Missed")} · ${r}`]),n&&n!=="missed"&&p.push([n,G(n)]);let u=p.map(([d,$])=>i`<button
        type="button"
        aria-pressed=${d===n}
        @click=${()=>t.show("pupils",{pupil:e,...d&&{only:d}})}
      >
        ${$}
      </button>`),w=()=>t.show("pupils",{...t.where,most:`${a.length+qe}`}),b=i`<p class="soft">${o("Earlier hands are in the class's spreadsheet.")}</p>`,m=i`<button type="button" class="more-hands" @click=${w}>${o("More hands")}</button>`;return i`<section class="stack">
    <div class="row own-hands">
      <h4 class="grow">${o("Latest hands")}</h4>
      ${u.length>1?i`<div class="choices">${u}</div>`:h}
    </div>
    ${Ze(t,s)} ${At(t,a)}
    ${s.has_more?m:c.hands>l?b:h}
  </section>`}function to(t,s,e){if(!e.latest){let n=t.paper("cards",{pupil:s.id});return i`<div class="row">
      <p class="soft grow">${o("No hands played yet.")}</p>
      <a class="button primary" target="_blank" href=${n}>${f("print")}${o("Print the card")}</a>
    </div>`}return i`<div class="columns">
      ${ze(e)}${Ke(e)}${Mt(s)?Ue(e):Je(e)}${Qe(t,e)}
    </div>
    ${Xe(t,e)}`}function Vs(t,s,e,n){let a=e?.last_played,r=[T(s.pack),a&&o("Last played {when}",{when:Dt(a,t.view.today)})];return i`<div class="stack pupil-page">
    <div class="pupil-head">
      <button type="button" class="round" aria-label=${o("All pupils")} @click=${n}>
        ${f("previous")}
      </button>
      ${t.names.face(s)}
      <div class="grow">
        <h3><bdi translate="no">${t.names.of(s)}</bdi></h3>
        <p class="soft">${r.filter(Boolean).join(" · ")}</p>
      </div>
      <button
        type="button"
        aria-label=${o("More for {name}",{name:t.names.of(s)})}
        @click=${()=>mt(t,s.id)}
      >
        ${f("more")}<span>${o("More")}</span>
      </button>
    </div>
    ${e?to(t,s,e):E()}
  </div>`}var tt=(t,s)=>t.reduce((e,n)=>e+(s(n)??0),0),Zs=(t,s,e)=>({shown:B(t,s,e),order:s?[t/s,t,-s]:null}),Qs=(t,s,e)=>({key:t,heading:s,cell:n=>Zs(tt(n,a=>a.figures?.[e]),tt(n,a=>a.figures?.tried),I.hands)});function so(t){let s=t.flatMap(n=>n.figures?.middling_ms??[]).sort((n,a)=>n-a);if(!s.length)return{shown:q(o("Too few hands to tell")),order:null};let e=(s[s.length-1>>1]+s[s.length>>1])/2;return{shown:C(e),order:[e]}}var eo=t=>[{key:"solved",heading:o("Hands solved"),cell(s){let e=tt(s,n=>n.figures?.solved);return{shown:i`<b>${Y(e)}</b>`,order:[e]}}},Qs("own",o("On their own"),"unaided"),Qs("first",o("Right first time"),"first_time"),{key:"last",heading:o("Last played"),cell(s,e){let n={n:tt(s,r=>r.figures?.hands?1:0),total:s.length};if(e)return{shown:o("{n} of {total} played",n),order:null};let a=s[0].last_played;return{shown:a?Dt(a,t):o("Not yet"),order:[a?Date.parse(a):0]}}},{key:"time",heading:o("Time for a typical hand"),cell:so}],oo=(t,s)=>({key:t,heading:N(t),cell(e){if(!e.some(p=>p.weeks?.[s]))return{shown:q(o("No play")),order:[-1]};let[n,a,r]=[0,1,2].map(p=>tt(e,u=>u.weeks?.[s]?.[p])),l=B(n,a,I.hands,[Y(n),o("of {total}",{total:Y(a)})]),c=r?i`<small>${o("{n} shared",{n:r})}</small>`:h;return{shown:[l,c],order:[n,-a]}}}),no=(t,s)=>({key:t,heading:H(t),cell:e=>Zs(tt(e,n=>n.tricks?.[s].unaided),tt(e,n=>n.tricks?.[s].tried),I.trick)}),Jt=t=>o("A hollow bar rests on fewer than {n} tries.",{n:t});function Xs({show:t,weeks:s},e){if(t==="weeks"){let a=o("Hands solved, of those tried, in the week from each Monday. A dash is a week with no play.");return{columns:s.map(oo),legend:`${a} ${Jt(I.hands)}`}}if(t==="tricks"){let a=o("Solved on their own, of the last ten tries at each trick. A dash is a trick not yet tried.");return{columns:ls.map(no),legend:`${a} ${Jt(I.trick)}`}}let n=o("Shares are of the hands tried. Right first time is on their own, with no wrong answer first.");return{columns:eo(e),legend:`${n} ${Jt(I.hands)}`}}var ao={figures:null,last_played:null,weeks:null,tricks:null};function ro({view:t}){let s=rt(),e=([{id:n}],a)=>{let r=a?null:t.pupils.find(l=>l.id===n)?.group;return r?{shown:s[r],order:[Object.keys(s).indexOf(r)]}:{shown:"",order:null}};return{key:"group",heading:o("Group"),cell:e}}function io(t,s,e){if(!s)return e?[...t].reverse():t;let n=t.map(a=>({line:a,order:s.cell([a.row]).order}));return n.sort(({order:a},{order:r})=>!a||!r?+!a-+!r:(e?-1:1)*(a.map((l,c)=>l-r[c]).find(Boolean)??0)),n.map(({line:a})=>a)}function lo(t,s){let e=t.showsGroups?T(s.pack):o("Own pack"),n=i`<small class="own-pack">${f("cards")}${e}</small>`,a=r=>{r.ctrlKey||r.metaKey||r.shiftKey||r.altKey||(r.preventDefault(),r.stopPropagation(),t.showPupil(s.id))};return i`<a href="/classes?id=${t.id}&tab=pupils&pupil=${s.id}" @click=${a}>
    ${t.names.face(s)}
    <span>
      <bdi translate="no">${t.names.of(s)}</bdi>
      ${s.pack===t.view.pack?h:n}
    </span>
  </a>`}function co(t,s,e){let n=new Map(s.pupils.map(m=>[m.id,m])),a=t.names.inOrder(t.view.pupils).map(m=>({pupil:m,row:n.get(m.id)??{...ao,id:m.id}})),r=t.where.sort??"name",l=e.find(({key:m})=>r===m||r===`-${m}`),c=l?.key??"name",p=r===`-${c}`,u=({key:m,heading:d})=>i`<th scope="col" aria-sort=${m!==c?h:p?"descending":"ascending"}>
      <button type="button" @click=${()=>{t.where={...t.where,sort:m===c&&!p?`-${m}`:m},t.draw()}}>${d}</button>
    </th>`,w=(m,d=!1)=>e.map(({cell:$})=>i`<td>${$(m,d).shown}</td>`),b=({pupil:m,row:d})=>i`<tr @click=${$=>hs($,"a")||t.showPupil(m.id)}>
      <th scope="row">${lo(t,m)}</th>
      ${w([d])}
    </tr>`;return i`<div class="pupil-table" ?data-wide=${e.length>6}>
    <table aria-label=${o("Pupils")}>
      <thead>
        <tr>
          ${[{key:"name",heading:o("Name")},...e].map(u)}
        </tr>
      </thead>
      <tbody class="whole-class">
        <tr>
          <th scope="row">${o("The class")}</th>
          ${w(a.map(({row:m})=>m),!0)}
        </tr>
      </tbody>
      <tbody class="pupils">
        ${io(a,l,p).map(b)}
      </tbody>
    </table>
  </div>`}function po(t,{show:s,earlier:e,has_earlier:n}){let a=[["week",o("These 7 days")],["month",o("These 28 days")],["all",o("Since the start")],["weeks",o("Week by week")]];(s==="tricks"||t.view.pupils.some(Mt))&&a.push(["tricks",o("Trick by trick")]);let r=w=>t.show("pupils",{show:W(w).value,...t.where.sort&&{sort:t.where.sort}}),l=(w,b,m,d)=>i`<button
      type="button"
      class="round"
      aria-label=${m}
      aria-disabled=${!b}
      @click=${()=>b&&t.show("pupils",{...t.where,earlier:`${w}`})}
    >
      ${f(d)}
    </button>`,c=[l(e-1,e>0,o("Later weeks"),"previous"),l(e+1,n,o("Earlier weeks"),"next")],p=t.where.show??"month",u=a.map(([w,b])=>i`<option value=${w} .selected=${w===p}>${b}</option>`);return i`<select aria-label=${o("What the table shows")} @change=${r}>
      ${u}
    </select>
    ${s==="weeks"&&(e||n)?c:h}`}function te(t,s){let{columns:e,legend:n}=Xs(s,t.view.today),a=r=>{t.showsGroups=r,t.draw()};return i`<div class="row pupil-tools">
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
      ${po(t,s)}
    </div>
    ${co(t,s,t.showsGroups?[ro(t),...e]:e)}
    <div class="row table-foot">
      <p class="soft grow">${n}</p>
      ${j(o("Show groups (not on a projector)"),t.showsGroups,a)}
    </div>`}var se=new WeakMap,ee,oe={question({where:{pupil:t,only:s,most:e,show:n="month",earlier:a}}){return t?{type:"class_pupil",pupil:t,only:s,most:Number(e)||void 0}:{type:"class_pupils",show:n,earlier:Number(a)||0}},draw(t,s){let{where:e,view:n}=t;if(e.pupil&&e.pupil!==ee&&ms("page").parentElement?.scrollTo(0,0),ee=e.pupil,s.type==="class_pupils")return se.set(t,e),n.pupils.length?te(t,s):nt(t);let a=n.pupils.find(({id:l})=>l===e.pupil),r=()=>t.show("pupils",se.get(t));return a?Vs(t,a,s.pupil===a.id?s:null,r):E()}};var uo=[5,10,20,30],Vt=t=>ct(t).filter(s=>s!=="first-steps")[0],mo=t=>({kind:"lesson",lesson:Vt(t),setup:lt(t),lists:[],chosen:null,count:10,byGroup:!0,inWriting:!1,hands:"",title:"",due:"",problem:"",isSending:!1});function ho(t,{hands:s="",setup:e,lesson:n,trick:a,inWriting:r=!1,pupils:l,title:c=""}){let p=n??a,u=(e&&st(e))??t,b=[u,"full",...Object.keys(yt)].find($=>!p||ct($).includes(p))??u,m=e&&b===u?e:lt(b),d=!!(a||e||r);return{...mo(b),kind:s?"list":d&&!n?"hands":"lesson",lesson:p??Vt(b),setup:a?{...m,dealing:{...m.dealing,trick:a}}:m,byGroup:m.dealing.level==="auto",chosen:l?new Set(l):null,hands:s,inWriting:r,title:c}}var ne=({kind:t,setup:s})=>t!=="lesson"&&!is(s);function ae({kind:t,lesson:s,count:e,setup:n,hands:a,lists:r}){if(t==="lesson")return o("Lesson: {name}",{name:H(s)});let l=g("{n} hand","{n} hands",t==="list"?a.split("_").length:e);if(t==="list")return r.find(u=>u.hands===a)?.name??l;let{trick:c,pack:p}=n.dealing;return[l,p&&T(p),c&&H(c)].filter(Boolean).join(" · ")}function fo({kind:t,lesson:s,count:e,setup:n,byGroup:a,hands:r,lists:l},c){let p=d=>{let $=st(d)??"full";c({setup:d,byGroup:a&&d.dealing.level==="auto",lesson:ct($).includes(s)?s:Vt($)})},u={levels:t==="hands",tricks:t==="hands"},w=at(st(n),()=>vs(n,"work-setup",p,u),ws(n));if(t==="lesson"){let d=R(o("Lesson"),ct(st(n)).map($=>[$,H($)]),s,$=>c({lesson:$}));return i`${d}
      <div class="row">${w}</div>`}let b=r?g("{n} hand","{n} hands",r.split("_").length):o("Your own hands");if(t==="list")return i`${l.length?R(o("Your lists"),l.map(d=>[d.hands,d.name]),r,d=>c({hands:d})):h}
      <div class="row">
        <button
          type="button"
          @click=${()=>Ls(r,n,d=>c({hands:d}))}
        >
          ${f("list")}${b}
        </button>
        ${w}
      </div>`;let m=d=>c({byGroup:d,setup:{...n,dealing:{...n.dealing,level:"auto"}}});return i`${R(o("Hands"),uo.map(d=>[d,d]),e,d=>c({count:d}))}
    <div class="row">${w}${j(o("Each group at its own level"),a,m)}</div>`}function $o({view:t,names:s},{chosen:e,kind:n,setup:a},r){let{pupils:l}=t;if(!l.length)return i`<p>${o("This class has no pupils yet. They get this work when you add them.")}</p>`;let c=j(o("For the whole class"),!e,$=>r({chosen:$?null:new Set})),p=n!=="lesson"&&l.some(({pack:$})=>$!==t.pack&&$!==st(a)),u=o("Pupils who are on another pack get this work too.");if(!e)return[c,p?i`<p class="soft">${u}</p>`:h];let w=$=>{e.delete($)||e.add($),r({})},b=Object.entries(rt()),m=$=>r({chosen:new Set(l.filter(y=>y.group===$).map(({id:y})=>y))}),d=s.inOrder(l).map($=>i`<button type="button" aria-pressed=${e.has($.id)} @click=${()=>w($.id)}>
        <bdi translate="no">${s.of($)}</bdi>
      </button>`);return i`${c}${R(o("Choose a group, or tap names"),b,null,m)}
    <div class="choices shelf">${d}</div>`}async function re(t,s={}){let e=ho(t.view.pack,s),n=await D({type:"lists"},t.signal),a=c=>l(Object.assign(e,{problem:""},c));async function r(c){c.preventDefault();let{kind:p,lesson:u,hands:w,count:b,setup:m,byGroup:d,chosen:$,title:y,due:_}=e;if(p==="list"&&!w)return a({problem:o("Choose a list first.")});if($?.size===0)return a({problem:o("Choose at least one pupil.")});if(e.isSending)return;e.isSending=!0;let v={lesson:p==="lesson"?u:null,hands:p==="list"?w:"",count:b,setup:m,by_group:p==="hands"&&d,in_writing:e.inWriting&&ne(e),versions:[]},z=await t.change({type:"assign",title:y.trim()||ae(e),task:v,due:_||null,pupils:$&&[...$]});if(z.type==="error")return a({problem:z.message,isSending:!1});x(),s.stays||t.show("work")}function l(c){let p=[["lesson",o("A lesson")],["hands",o("Some hands")],["list",o("Your own hands")]],u=m=>d=>e[m]=W(d).value,w=j(o("Pupils write the whole answer"),c.inWriting,m=>a({inWriting:m})),b=o("A laptop in the classroom cannot be reached from home. You can print this work once it is set.");k(o("Set work"),i`<form class="stack" @submit=${r}>
        ${R(o("What"),p,c.kind,m=>a({kind:m}))} ${fo(c,a)}
        ${ne(c)?w:h} ${$o(t,c,a)}
        <div class="row ends">
          <label class="grow">
            ${o("Title")}<input
              maxlength="60"
              .value=${c.title}
              placeholder=${ae(c)}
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
        ${O(c.problem)}
        <button class="primary large">${o("Set this work")}</button>
      </form>`)}a({lists:n.type==="lists"?n.lists:[]})}var wo=3;async function Qt(t){let s=await t.change({type:"replace_cards"});if(x(),s.type==="error")return k(o("Replace all the cards"),O(s.message));let e=t.view.pupils.slice(0,wo).map(({face:n})=>n);k(o("New cards"),i`<div class="stage new-cards">
      ${M(e,"key")}
      <p role="status">${o("The old cards no longer work. Print the new ones.")}</p>
      <a class="button primary large go" target="_blank" href=${t.paper("cards")}>
        ${f("print")}${o("Print the cards")}
      </a>
    </div>`)}function ie(t){let s=o("Every pupil of {name} is signed out, and needs a new card. Their progress stays.",{name:t.view.name});P(o("Replace all the cards"),s,()=>Qt(t))}function Ct(t,s,e,n){let a=s.every(({id:c})=>e.has(c)),r=(c,p)=>()=>{for(let{id:u}of c)e[p?"add":"delete"](u);n()},l=s.map(c=>i`<button
        type="button"
        aria-pressed=${e.has(c.id)}
        @click=${r([c],!e.has(c.id))}
      >
        <bdi translate="no">${c.name}</bdi>
      </button>`);return i`<fieldset class="several">
    <legend>${t}</legend>
    <button type="button" class="toggle" role="switch" aria-checked=${a} @click=${r(s,!a)}>
      ${o("All of them")}
    </button>
    <div class="choices players">${l}</div>
  </fieldset>`}var Wt=t=>i`<label>
    ${o("Your name, for your colleagues")}
    <input id="own-name" required maxlength="24" autocomplete="off" value=${t??""} />
  </label>`,Lt=t=>{document.body.dataset.name=t};function It(t,s,e,n){let a=new Set(s),[r,l,c]=["",!1,!0];async function p(w){if(w.preventDefault(),l||!a.size)return;l=!0;let[b,...m]=a,d=S("own-name").value,$=await D({type:"invite_colleague",class:b,also:m,own_name:d});if(l=!1,$.type==="class"&&(Lt($.class.own_name??d),n()),!c)return;if($.type!=="class")return r=$.type==="error"?$.message:"",u();let y=g("The first person to accept this link can see and run {n} class of yours. It lasts a week. Keep it from pupils.","The first person to accept this link can see and run {n} classes of yours. It lasts a week. Keep it from pupils.",m.length+1);Ns(o("Share with a colleague"),`/classes?invitation=${$.invitation}`,y)}function u(){k(o("Share with a colleague"),i`<form class="stack" @submit=${p}>
        ${Wt(e)}
        ${t.length>1?Ct(o("Which classes?"),t,a,u):h}
        ${O(r)}
        <button class="primary" aria-disabled=${!a.size}>${f("link")}${o("Make the link")}</button>
      </form>`)}x(),u(),U(()=>c=!1),e||S("own-name").focus()}function le(t,s,e){async function n(a){a.preventDefault();let r=await D({type:"edit_profile",name:S("own-name").value});if(r.type==="error")return le(t,s,r.message);r.type==="profile"&&Lt(t.view.own_name=r.name),s()}k(o("Your name"),i`<form class="stack" @submit=${n}>
      ${Wt(t.view.own_name)} ${O(e)}
      <button class="primary">${o("Rename")}</button>
    </form>`),S("own-name").focus()}function bo(t,s,e){let n=o("{name} will no longer see this class, but could still sign in with a pupil's card. New cards stop that. You will need to print them.",{name:s.name}),a=r=>async()=>{let l=await t.change({type:"remove_colleague",teacher:s.id});l.type==="error"?e(l.message):r()};P(o("Take access back"),n,a(e),{whose:s,further:{label:o("Take it back and replace all the cards"),run:a(()=>Qt(t))}})}function yo(t,s,e){let n=o("{name} will own {class}, and alone can move its pupils, share it or delete it. You go on teaching it. Only {name} can hand it back.",{name:s.name,class:t.view.name}),a=async()=>{let r=await t.change({type:"hand_over",teacher:s.id});e(r.type==="error"?r.message:void 0)};P(o("Hand over"),n,a,{whose:s})}async function Zt(t,{id:s,view:e}){let n=await D({type:t,class:s});if(n.type==="error")return k(e.name,O(n.message));n.type==="classes"&&!n.classes.length&&delete document.body.dataset.teacher,Q("/classes","replace")}function ce(t,s){let{name:e,colleagues:n,owner:a,is_owner:r,own_name:l}=t.view;if(!n.length)return h;let c=(d,$)=>i`<button type="button" @click=${$}>${d}</button>`,p=(d,$,y)=>i`<li>
      ${xt(d.face)}
      <span class="grow"><bdi translate="no">${d.name}</bdi><small>${$}</small></span>
      <span class="row">${y}</span>
    </li>`,u=()=>P(o("Leave the class"),o("You will no longer see {class}, unless its owner invites you again.",{class:e}),()=>Zt("leave_class",t)),w=p({name:l??document.body.dataset.name??"",face:gs()},r?o("You, its owner"):o("You"),[c(l?o("Change your name"):o("Give your name"),()=>le(t,s)),r?h:c(o("Leave the class"),u)]),b=d=>[c(o("Hand over"),()=>yo(t,d,s)),c(o("Take access back"),()=>bo(t,d,s))],m=n.map(d=>p(d,d.id===a?o("Its owner"):"",r?b(d):h));return i`<h3>${o("Its teachers")}</h3>
    <ul class="rows teachers">
      ${w}${m}
    </ul>`}function Xt(t){let s=o("{class} leaves the table of classes, for all its teachers. Its pupils no longer see its work or its games, but their cards still work. Its records stay, and you can bring it back. Like any class, it is deleted once it has gone unused for over a year.",{class:t.view.name});P(o("Put the class away"),s,()=>t.changeOrSay({type:"put_away_class"}))}function pe(t){let s=t.view.put_away;if(!s)return h;let e=i`<button type="button" @click=${()=>t.changeOrSay({type:"bring_back_class"})}>
    ${f("undo")}${o("Bring it back")}
  </button>`;return i`<div class="row put-away-notice">
    <p class="grow">
      <b>${o("Put away on {day}.",{day:N(s)})}</b>
      ${o("Its pupils do not see its work or its games.")}
    </p>
    ${t.view.is_owner?e:h}
  </div>`}function go(t){if(!t.length)return h;let[[s,e]]=t,n=t.map(([,a])=>a).join(", ");return i`<p>
    ${t.length===1?o("The name {old} was taken there, so this pupil is now {name}.",{old:s,name:e}):o("Some names were taken there, so these pupils are now {names}.",{names:n})}
  </p>`}function ko(t,{moved_to:s,renamed:e,class:n},a){if(!s)return x();let r=g("{n} pupil is now in {class}.","{n} pupils are now in {class}.",a.length,{class:s.name}),l=i`<button type="button" @click=${()=>Xt(t)}>
    ${f("folder")}${o("Put {class} away",{class:n.name})}
  </button>`;x(),k(o("Moved"),i`<div class="stack moved-pupils">
      ${M(a.slice(0,3).map(({face:c})=>c),"check")}
      <p role="status"><b>${r}</b></p>
      ${t.names.areHidden?h:go(e)}
      <a class="button primary" href="/classes?id=${s.id}&tab=pupils" @click=${x}
        >${o("Open {class}",{class:s.name})}</a
      >
      ${n.pupils.length||n.put_away?h:l}
    </div>`)}function de(t){let{pupils:s,others:e}=t.view,n=new Set,[a,r,l,c,p]=["","","",!1,!0];async function u(d){if(d.preventDefault(),c||!n.size)return;c=!0;let $=s.filter(({id:v})=>n.has(v)),y=a?{move_to:a}:{new_class:r},_=await t.change({type:"move_pupils",pupils:$.map(({id:v})=>v),...y});if(c=!1,!!p){if(_.type==="class")return ko(t,_,$);l=_.message,await w(),p&&m()}}async function w(){let d=await D({type:"class",class:t.id});if(d.type==="class"){({pupils:s,others:e}=d.class);for(let $ of n)s.some(y=>y.id===$)||n.delete($);e.some(({id:$})=>$===a)||(a="")}}function b(d){[a,l]=[d,""],m(),d||S("next-class").focus()}function m(){let d=t.names.inOrder(s).map(_=>({id:_.id,name:t.names.of(_)})),$=e.map(({id:_,name:v})=>[_,i`<bdi translate="no">${v}</bdi>`]),y=i`<label class=${a?"unneeded":""}>
      ${o("The new class's name")}
      <input
        id="next-class"
        required
        maxlength="40"
        autocomplete="off"
        ?disabled=${!!a}
        @input=${_=>r=W(_).value}
      />
    </label>`;k(o("Move pupils"),i`<form class="stack" @submit=${u}>
        ${Ct(o("Who moves?"),d,n,m)}
        ${e.length?R(o("Move to"),[["",o("New class")],...$],a,b):h}
        ${y}
        <p class="soft">${o("Their cards and all their play go with them. This class's work stays here.")}</p>
        ${O(l)}
        <button class="primary" aria-disabled=${!n.size}>
          ${n.size?g("Move {n} pupil","Move {n} pupils",n.size):o("Choose who moves")}
        </button>
      </form>`)}x(),m(),U(()=>p=!1)}function vo(t){let{view:s}=t,e=[s,...s.others.filter(n=>n.is_owner)];It(e,[s.id],s.own_name,()=>t.refresh())}function _o(t){let s=o("{name} is deleted, with its pupils, all their play, its work and its games. This cannot be undone.",{name:t.view.name});P(o("Delete the class"),s,()=>Zt("delete_class",t))}function Bt(t,s){let{name:e,pack:n,pupils:a,put_away:r,is_owner:l}=t.view,c=async u=>{u.preventDefault();let w=await t.change({type:"rename_class",name:S("class-name").value});Bt(t,w.type==="error"?w.message:void 0),w.type==="class"&&(S("class-name").value=w.class.name)},p=i`<button type="button" @click=${()=>vo(t)}>
      ${f("link")}${o("Share with a colleague")}
    </button>
    <button type="button" ?hidden=${!a.length} @click=${()=>ie(t)}>
      ${f("key")}${o("Replace all the cards")}
    </button>
    <button type="button" ?hidden=${!a.length} @click=${()=>de(t)}>
      ${f("swap")}${o("Move pupils")}
    </button>
    <button type="button" ?hidden=${!!r} @click=${()=>Xt(t)}>
      ${f("folder")}${o("Put the class away")}
    </button>
    <button type="button" @click=${()=>_o(t)}>
      ${f("bin")}${o("Delete the class")}
    </button>`;k(e,i`<form class="row ends" @submit=${c}>
        <label class="grow">${o("Its name")}<input id="class-name" maxlength="40" value=${e} /></label>
        <button>${o("Rename")}</button>
      </form>
      ${O(s)}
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
      ${ce(t,u=>Bt(t,u))}`)}var Ht=class{areHidden=kt("class-names")==="hidden";#t=new Map;#s;constructor(s){this.#s=s}of({id:s,name:e}){if(!this.areHidden)return e;if(!this.#t.has(s)){let n=this.#s.view.pupils.map(a=>a.id).sort();this.#t=new Map(n.map((a,r)=>[a,r+1]))}return o("Pupil {n}",{n:this.#t.get(s)??"?"})}face({face:s}){return this.areHidden?i`<span class="animal face-down" aria-hidden="true"></span>`:xt(s)}inOrder(s){return this.areHidden?[...s].sort((e,n)=>e.id<n.id?-1:1):s}button(){return i`<button type="button" class="hide-names" @click=${()=>{this.areHidden=!this.areHidden,vt("class-names",this.areHidden?"hidden":"shown"),this.#s.draw()}}>
      ${f("screen")}${this.areHidden?o("Show names"):o("Hide names")}
    </button>`}};var Rt=new WeakMap,ue=new WeakMap;function xo(t,s){let[e,n]=[t,s].map(({unaided:a,tried:r})=>Math.round(100*a/r));return e-n>=10||!t.middling_ms||!s.middling_ms?o("Solves {now}% on their own, down from {was}%",{was:e,now:n}):o("A typical hand takes {now}, up from {was}",{was:C(t.middling_ms),now:C(s.middling_ms)})}function me({reason:t,count:s,of:e,days:n,slip:a,before:r,lately:l}){let c=o("Solved {n} of the last {of} on their own",{n:s,of:e});switch(t){case"absent":return n===null?[o("Has never played"),o("May not be signed in")]:[o("Not playing"),g("Last played {n} day ago","Last played {n} days ago",n)];case"gives_up":return[o("Gives up"),o("Gave up {n} of the last {of} hands",{n:s,of:e})];case"too_hard":return[o("Finds this pack too hard"),c];case"ready":return[o("Ready for the next pack"),c];case"guesses":return[o("Guesses"),o("Quick wrong answers on {n} of the last {of} hands",{n:s,of:e})];case"slip":return[a?G(a):"",o("On {n} of the last {of} hands",{n:s,of:e})];case"worse":return[o("Slipping back"),r&&l?xo(r,l):""]}}function So(t,s,e){let[n,a]=me(s),r=()=>{x(),t.showPupil(e.id)};k(`${t.names.of(e)} · ${n}`,i`<div class="row spread">
        <p>${a}</p>
        <button type="button" @click=${r}>${f("chart")}${o("All their play")}</button>
      </div>
      ${At(t,s.hands)}`)}function No(t,{task:s,pack:e},{id:n,pack:a},r){let l=`need-${n}`,c=(m,d,$)=>i`<button type="button" class="act" aria-describedby=${l} @click=${$}>
      ${f(m)}${d}
    </button>`;if(e)return c("cards",o("Give {pack}",{pack:T(e)}),()=>{Rt.set(t,{id:n,from:a,to:e}),t.changeOrSay({type:"edit_pupil",pupil:n,pack:e})});if(!s)return i`<a
      class="button act"
      aria-describedby=${l}
      target="_blank"
      href=${t.paper("cards",{pupil:n})}
      >${f("print")}${o("Print the card")}</a
    >`;if(r&&!r.is_finished){let m=o("Work set: {done}/{total}",{done:r.done,total:r.total});return c("check",m,()=>t.show("work",{work:`${r.id}`}))}let{hands:p,setup:u,in_writing:w}=s,b=()=>{Rt.delete(t),ue.set(t,n),t.setWork({hands:p,setup:u,inWriting:w,pupils:[n],title:o("Another go"),stays:!0})};return c("pencil",w?o("Set in writing"):o("Set these again"),b)}function To(t,s,e){let n=t.view.pupils.find(({id:p})=>p===s.pupil);if(!n||n.pack===s.pack&&s.pack)return h;let[a,r]=me(s),l=()=>s.hands.length?So(t,s,n):t.showPupil(n.id),c=s.task&&e?.is_finished?i`<small
          >${o("Finished the work you set: {n} of {of} solved",{n:e.solved,of:e.total})}</small
        >`:h;return i`<li data-reason=${s.reason}>
    <button type="button" class="why" @click=${l}>
      ${t.names.face(n)}
      <span>
        <b id="need-${n.id}"><bdi translate="no">${t.names.of(n)}</bdi></b>
        <strong>${a}</strong>
        <small>${r}&nbsp;<span aria-hidden="true">›</span></small
        >${c}
      </span>
    </button>
    ${No(t,s,n,e)}
  </li>`}function Oo(t){let s=Rt.get(t),e=t.view.pupils.find(({id:c,pack:p})=>c===s?.id&&p===s.to);if(!s||!e)return h;let{id:n,from:a,to:r}=s,l=a?i`<button
        type="button"
        @click=${()=>t.changeOrSay({type:"edit_pupil",pupil:n,pack:a})}
      >
        ${f("undo")}${o("Undo")}
      </button>`:h;return i`<span class="grow"
      >${o("{name} is now on {pack}.",{name:t.names.of(e),pack:T(r)})}</span
    >${l}`}function Po(t,s){let e=t.view.pupils.find(({id:a})=>a===ue.get(t));return e&&s[e.id]?.is_finished===!1&&!Rt.has(t)?o("Work is set for {name}.",{name:t.names.of(e)}):h}function he(t,{insight:{needs:s,more_needs:e,played:n},own_work:a}){let r=n?o("Nobody stands out. A child is named only after many hands show the same thing."):o("Nobody has played in the last two weeks."),l=i`<ul>
    ${s.map(p=>To(t,p,a[p.pupil]))}
  </ul>`,c=g("{n} more pupil is not shown.","{n} more pupils are not shown.",e);return i`<section class="panel needs">
    <h3>${o("Who needs me")}</h3>
    ${s.length?l:i`<p class="soft">${r}</p>`}
    <div class="row moved" role="status">${Oo(t)}${Po(t,a)}</div>
    ${e?i`<p class="soft">${c}</p>`:h}
  </section>`}function Ao({slip:t,lesson:s,pupils:e,of:n,unaided:a,tried:r}){return t?[G(t),o("{n} of {of} pupils did this more than once",{n:e,of:n})]:[s?H(s):"",o("The class solved {n} of {of} such hands on their own",{n:a,of:r})]}function Mo({cards:t,pack:s,rules:{target:e},wrong:[n]},a){let r=t.some(qt),l=t.map((p,u)=>r?(qt(p)?"hd":"sc")[u%2]:"shcd"[u%4]).join(""),c=a.slip&&n?i`<s translate="no">${J(n.text)}</s>`:h;return i`<li>
    <div>${bs({cards:t,suits:l},s)}</div>
    <p><span>${o("Make {target}",{target:e})}</span>${c}</p>
  </li>`}function fe(t,{insight:{topic:s},topic_work:e}){if(!s?.task)return h;let[n,a]=Ao(s),{hands:r,setup:l}=s.task,c=()=>t.setWork({hands:r,setup:l,title:n,inWriting:s.slip==="brackets",stays:!0}),p=()=>t.show("work",{work:`${e}`});return i`<section class="teach-next">
    <h3>${o("What to teach next")}</h3>
    <p><strong>${n}</strong> <small>${a}</small></p>
    <ul>
      ${s.hands.map(u=>Mo(u,s))}
    </ul>
    <div class="row">
      <a class="button" href=${it("/projector",l,{hands:r})}>${f("screen")}${o("Projector")}</a>
      <button type="button" @click=${e?p:c}>
        ${f(e?"check":"pencil")}${e?o("Work set"):o("Set as work")}
      </button>
      <a class="button" target="_blank" href=${it("/worksheet",l,{hands:r})}
        >${f("print")}${o("Print")}</a
      >
    </div>
  </section>`}var we=t=>(t/100).toLocaleString(document.documentElement.lang,{style:"percent"});function $e(t,s,e,n=1.15*Math.max(...s.map(Number))){let a=s.flatMap((p,u)=>p===null?[]:[{at:u,value:p,x:`${100*u/(s.length-1)}%`,y:`${100-100*p/n}%`}]);if(a.length<2)return h;let[r,l]=[a[0],a[a.length-1]].map(({value:p})=>e(p)),c=a.map(({at:p,x:u,y:w},b)=>{let m=a[Math.max(0,b-1)];return us`<line x1=${m.x} y1=${m.y} x2=${u} y2=${w} class=${p-m.at>1?"gap":""} />
      <circle cx=${u} cy=${w} r="3.5" />`});return i`<p><small>${t}</small><b>${r} → ${l}</b></p>
    <svg role="img" aria-label=${`${t}: ${a.map(({value:p})=>e(p)).join("; ")}`}>
      ${c}
    </svg>`}function Do(t){let s=[o("Week"),o("Pupils"),o("On their own"),o("Allowing for difficulty"),o("Time for a typical hand")],e=({monday:a,pupils:r,tried:l,unaided:c,share:p,middling_ms:u})=>i`<tr>
      <th scope="row">${N(a)}</th>
      <td>${r}</td>
      <td>${l?`${c}/${l}`:"–"}</td>
      <td>${p===null?"–":we(p)}</td>
      <td>${u===null?"–":C(u)}</td>
    </tr>`,n=o("Auto deals harder hands to a child who improves. So the chart compares each pupil with their own earlier play, and estimates how the class would do on hands as hard as the first week's. A dash is too little play to tell.");k(o("Are we improving"),i`<p class="soft">${n}</p>
      <div class="trend-figures" role="group" tabindex="0" aria-label=${o("The figures")}>
        <table>
          <thead>
            <tr>
              ${s.map(a=>i`<th scope="col">${a}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${t.map(e).reverse()}
          </tbody>
        </table>
      </div>`)}function be({weeks:t,direction:s}){let e={rising:o("Yes, getting quicker"),flat:o("No clear change"),falling:o("No, slipping back"),too_early:o("Too early to tell")}[s],n=t.flatMap(({share:l},c)=>l===null?[]:[c]),a=t.slice(n[0],n[n.length-1]+1),r=()=>i`<div class="lines">
      ${$e(o("On their own"),a.map(({share:l})=>l),we,100)}
      ${$e(o("Time for a typical hand"),a.map(({middling_ms:l})=>l),C)}
      <small>${o("Allowing for difficulty")}</small>
      <small class="row spread"
        ><span>${N(a[0].monday)}</span
        ><span>${N(a[a.length-1].monday)}</span></small
      >
    </div>`;return i`<section class="panel trend">
    <div class="row">
      <h3>${o("Are we improving")}</h3>
      <strong class="grow" data-direction=${s}>${e}</strong>
      <button type="button" class="round" aria-label=${o("The figures")} @click=${()=>Do(t)}>
        ${f("list")}
      </button>
    </div>
    ${n.length>1?r():h}
  </section>`}var ye=({network:t})=>!!(t.known&&!t.url&&!t.isCutOff);function Co(t){let s=t.view.pupils.slice(0,3).map(({face:a})=>a),e=[null,null,null],n=i`<li class="panel closed">${St(e,"link")}${t.network.offer()}</li>`;return i`<ol class="first-steps">
      ${ye(t)?n:h}
      <li class="panel">
        ${t.names.areHidden?St(e,"key"):M(s,"key")}
        <a class="button primary" target="_blank" href=${t.paper("cards")}
          >${f("print")}${o("Sign-in cards")}</a
        >
        <p class="soft">${o("One for each pupil, to scan or type on any device.")}</p>
      </li>
      <li class="panel">
        ${St(yt[t.view.pack].sample,"play",t.view.pack)}
        <a class="button primary" href="/class?class=${t.id}">${f("people")}${o("Play together")}</a>
        <p class="soft">${o("A pupil with no card yet taps their name.")}</p>
      </li>
    </ol>
    <p class="hero">${o("Once they have played, Today says who needs you and what to teach next.")}</p>`}var ge={hasOwnPanels:!0,question:()=>({type:"class_today"}),draw(t,s){if(!t.view.pupils.length)return i`<section class="panel">${nt(t)}</section>`;let{weeks:e,needs:n}=s.insight;if(!e.length&&!n.length)return Co(t);let a=()=>i`<section class="panel stack closed">${t.network.offer()}</section>`;return i`<div class="today">
        ${he(t,s)}${fe(t,s)}${be(s.insight)}
      </div>
      ${ye(t)?a():h}`}};function ke(t){let{network:s}=t;if(s.isCutOff)return i`<section class="panel">${s.offer()}</section>`;let e=kt(`cards-${t.id}`),n=e&&!s.known?.urls.includes(e);if(!s.url||t.isAway||!(s.hasMoved||n))return h;let a=xs(s.url),r=()=>{s.hasMoved=!1,vt(`cards-${t.id}`,""),t.draw()},l=o("The printed cards have the old address, so scanning them fails. Their keys still work at {address}.",{address:`${a}/me`}),c=o("Pupils type it into the page that they have open, and carry on."),p=i`<a class="button" target="_blank" href=${t.paper("cards")}
    >${f("print")}${o("Print the cards")}</a
  >`;return i`<section class="panel stack" role="status">
    <p><b>${o("This computer's address is now {address}.",{address:a})}</b></p>
    ${s.hasMoved?i`<p>${c}</p>`:h} ${n?i`<p>${l}</p>`:h}
    <div class="row">
      ${n?p:h}<button type="button" @click=${r}>${o("Close")}</button>
    </div>
  </section>`}var ts=({set_on:t,due:s,in_writing:e,is_closed:n})=>[N(t),..._s({due:s,is_late:!1}),e&&o("Written answers"),n&&o("Closed")].filter(Boolean).join(" · "),ss=(t,s,e)=>t.changeOrSay({type:"close_work",assignments:s,closed:e}),ve=t=>t.show("work",t.where.older?{older:t.where.older}:{});function es(t,{id:s,title:e}){let n=async()=>{await t.changeOrSay({type:"delete_assignment",assignment:s}),ve(t)},a=o("Pupils no longer see it. The hands that they played stay in their record.");return i`<button type="button" @click=${()=>P(o("Delete this work"),a,n,{title:e})}>${f("bin")}${o("Delete this work")}</button>`}function Wo({status:t,snag:s,done:e,solved:n,wrong:a,hints:r,is_late:l},c){let p=[o("Hand {n} of {total}",{n:Math.min(e+1,c),total:c}),a&&g("{n} wrong answer","{n} wrong answers",a),r&&g("{n} hint","{n} hints",r)],u=o("{n} of {total} solved",{n,total:c});return[...{this_hand:e<c?p:[u,...p.slice(1)],too_few:[u],latest_hands:[`${e}/${c}`,o("Missed hands or needed hints")],finished:[o("{n} solved",{n})],working:[`${e}/${c}`],stuck:[],not_begun:[]}[s??t],l&&o("Late")].filter(Boolean).join(" · ")}function Lo(t,{shares:s,work:e}){let{names:n}=t,a=new Map(s.map(l=>[l.pupil,l]));return[["stuck",o("Stuck")],["not_begun",o("Not begun")],["working",o("Working")],["finished",o("Finished")]].map(([l,c])=>{let p=n.inOrder(t.view.pupils).flatMap(u=>{let w=a.get(u.id);return w?.status!==l?[]:i`<li>
        <button type="button" @click=${()=>t.showPupil(u.id)}>
          ${n.face(u)}
          <span><bdi translate="no">${n.of(u)}</bdi><small>${Wo(w,e.total)}</small></span>
        </button>
      </li>`});return i`<section data-status-of=${l}>
      <h4>${c} · ${p.length}</h4>
      <ul>
        ${p}
      </ul>
    </section>`})}function Io({hands:t,mistakes:s,rules:e,pack:n}){if(!t.length)return h;let a={rules:e,dealing:{...rs.dealing,pack:n}},r=[...t,...s].some(({target:u})=>u!==e.target),l=({cards:u,target:w})=>r?`${u}=${w}`:`${u}`,c=({cards:u,target:w,mistake:b,pupils:m})=>i`<li>
      ${ys(u)}${r?i`<span>${o("Make {target}",{target:w})}</span>`:h}<b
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
    ${p(o("The hardest hands"),t)}${s.length?p(o("Wrong answers"),s):h}
  </div>`}function Bo(t,{work:s,versions:e}){let n=`/classes/${t.id}/work/${s.id}`,a=[f("print"),o("Print this work")];if(s.kind==="hands"&&!e.length)return i`<a class="button" href=${n}>${a}</a>`;let l={hands:o("Each group has its own version, with the hands that it gets on screen. No sheet names a group."),lesson:o("A lesson deals as the pupil goes, so the worksheet has other hands on the same idea.")}[s.kind]??o("This older work deals each pupil her own hands, so the worksheet has others like them."),c=(u,w)=>{let m=t.names.inOrder(t.view.pupils).filter(({id:d})=>u.includes(d)).map((d,$)=>i`${$?", ":""}<bdi>${t.names.of(d)}</bdi>`);return i`<li>
      <span class="grow">
        <b
          >${o("Version {number}",{number:w+1})} ·
          ${g("{n} pupil","{n} pupils",u.length)}</b
        >
        <small translate="no">${m}</small>
      </span>
    </li>`};return i`<button type="button" @click=${()=>k(o("Print this work"),i`<p>${l}</p>
        <ul class="rows">
          ${e.map(c)}
        </ul>
        <a class="button primary large" href=${n} target="_blank"
          >${f("print")}${o("Open the worksheet")}</a
        >`)}>${a}</button>`}function _e(t,s){let{work:e}=s,n=()=>ss(t,[e.id],!e.is_closed);return i`<div class="stack work-report">
    <div class="row">
      <button type="button" class="round" aria-label=${o("All work")} @click=${()=>ve(t)}>
        ${f("previous")}
      </button>
      <div class="grow">
        <h3><bdi>${e.title}</bdi></h3>
        <p class="soft">${ts(e)}</p>
      </div>
      <div class="row">
        ${Bo(t,s)}
        <button type="button" ?hidden=${t.isAway} @click=${n}>
          ${e.is_closed?[f("undo"),o("Open it again")]:[f("folder"),o("Close this work")]}
        </button>
      </div>
    </div>
    <div class="who-is-where">${Lo(t,s)}</div>
    ${Io(s)}
    <div class="row">${es(t,e)}</div>
  </div>`}var xe=new WeakMap,Et=t=>/^\d{1,15}$/.test(t??"")?Number(t):null;function Ho(t,s){let{id:e,title:n,kind:a,pupils:r,finished:l,working:c,stuck:p,is_closed:u}=s,w=a!=="unreadable",b=i`<span class="emblem-of" aria-hidden="true"
      >${f(u?"folder":"pencil")}</span
    >
    <span class="grow"
      ><b><bdi>${n}</bdi></b
      ><small
        >${w?ts(s):o("This work cannot be read, so pupils cannot do it.")}</small
      ></span
    >`;if(!w)return i`<li>${b}${es(t,s)}</li>`;let m=Object.entries({finished:l,working:c,stuck:p}).map(([$,y])=>i`<i class=${$} .style=${`--share: ${y/(r||1)}`}></i>`),d=()=>{history.pushState(null,"",location.href),t.show("work",{...t.where,work:`${e}`})};return i`<li>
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
  </li>`}function Se(t,s){let e={remove:a=>t.changeOrSay({type:"delete_game",game:a}),refresh:()=>t.refresh()},n=i`<span class="emblem-of" aria-hidden="true">${f("people")}</span>`;return i`<ul class="rows work-list">
    ${s.map(({work:a,game:r})=>a?Ho(t,a):r&&Hs(r,e,n))}
  </ul>`}function Ro(t,s){let e=s.length?[]:xe.get(t)??[];if(t.isAway||!s.length&&!e.length)return h;let n=e.length?g("{n} piece of work is closed.","{n} pieces of work are closed.",e.length):g("{n} piece of work is past its due day, and pupils still see it.","{n} pieces of work are past their due day, and pupils still see them.",s.length);return i`<div class="row late-work">
    <p class="grow" role="status">${n}</p>
    <button type="button" @click=${r=>{r.detail>1||(s.length&&xe.set(t,s),ss(t,[...s,...e],!e.length))}}>
      ${e.length?[f("undo"),o("Undo")]:[f("folder"),o("Close late work")]}
    </button>
  </div>`}function Eo(t,{older:s,page:e,pages:n,older_count:a}){if(!a)return h;let r=Et(t.where.older)!==null,l=u=>t.show("work",u===null?{}:{older:`${u}`}),c=(u,w,b)=>{let m=u>=0&&u<n;return i`<button
      type="button"
      aria-label=${b}
      aria-disabled=${!m}
      @click=${()=>m&&l(u)}
    >
      ${f(w)}
    </button>`},p=r&&e!==null&&n>1?i`<span class="row">
          ${c(e-1,"previous",o("Newer"))}<span>${e+1} / ${n}</span
          >${c(e+1,"next",o("Older"))}
        </span>`:h;return i`<div class="row spread older-work">
      <button type="button" aria-expanded=${r} @click=${()=>l(r?null:0)}>
        ${f("next")}${o("Older and closed")} · ${a}
      </button>
      ${p}
    </div>
    ${r?e===null?E():Se(t,s):h}`}var Ne={question:({where:t})=>({type:"class_work",assignment:Et(t.work),page:Et(t.older)}),draw(t,{list:s,report:e}){return e&&e.work.id===Et(t.where.work)?_e(t,e):s?s.current.length||s.older_count?[Ro(t,s.overdue),s.current.length?Se(t,s.current):h,Eo(t,s)]:t.view.pupils.length?i`<p class="soft">${o("No work has been set yet.")} ${o("No games yet.")}</p>`:nt(t):E()}};var Fo=15e3,os={today:ge,pupils:oe,work:Ne},Te={pupils:"pupils",weeks:"pupils",tricks:"pupils",work:"work",games:"work"},jo=["id","tab","first","add","played"],Ft=class{reply=null;where;showsGroups=!1;names=new Ht(this);#t;#s=new Map;#o=[];#a;constructor(s,e){let n=new URLSearchParams(location.search),a=n.get("tab")??"";this.id=s,this.signal=e,this.#t=Object.hasOwn(Te,a)?Te[a]:"today",this.where=Object.fromEntries([...n].filter(([c])=>!jo.includes(c))),this.network=new Ss(()=>this.draw(),{isForLesson:!0}),this.#a=gt(_t(e),this.#e.bind(this)),this.refresh(),this.network.ask("GET"),this.network.follow(e);let r=setInterval(()=>document.hidden||this.#o.length||this.refresh(),Fo);e.addEventListener("abort",()=>clearInterval(r)),n.has("first")&&pt(s),n.has("add")&&ut(this);let l=n.get("played");l&&Bs(l,{changed:()=>this.refresh()})}get view(){return this.reply?.class}get isAway(){return!!this.view.put_away}refresh(){this.#n({type:"class"})}#n(s){this.#a({...s,class:this.id})}change(s){return this.#n(s),new Promise(e=>this.#o.push(e))}async changeOrSay(s){let e=await this.change(s);e.type==="error"&&k(this.view.name,i`<p class="problem">${e.message}</p>`)}#e(s,e){let n=cs(e)?this.#o.shift():void 0;if(s.type==="error"&&!n)return e.type!=="class"&&Object.keys(this.where).length>0?this.show(this.#t):L(V(s.message));s.type==="class"?this.reply=s:this.#s.set(s.type,s),this.reply&&this.isAway&&this.#t==="today"&&(this.#t="pupils"),(s.type==="class"||n)&&this.#n(os[this.#t].question(this)),this.draw(),n?.(s)}paper(s,e={}){let{url:n}=this.network;return`/classes/${this.id}/${s}?${new URLSearchParams({...e,...n&&{url:n}})}`}#r(){let s=os[this.#t],e=this.#s.get(s.question(this).type);if(!e)return E();let n=s.draw(this,e);return s.hasOwnPanels?n:i`<section class="panel stack tab-body">${n}</section>`}draw(){if(!this.reply||this.signal.aborted)return;let s=this.#t,{isAway:e}=this,a=[["today",o("Today")],["pupils",o("Pupils")],["work",o("Work")]].map(([l,c])=>i`<button
          type="button"
          aria-pressed=${l===s}
          ?hidden=${e&&l==="today"}
          @click=${()=>this.show(l)}
        >
          ${c}
        </button>`);Z(`/classes?${new URLSearchParams({id:this.id,...s!=="today"&&{tab:s},...this.where})}`);let r=this.view.pupils.length>0;L(i`<div class="stack class-page">
        <div class="row">
          <a class="button round" href="/classes" aria-label=${o("Your classes")}>${f("previous")}</a>
          <h2 class="grow title"><bdi translate="no">${this.view.name}</bdi></h2>
          ${at(this.view.pack,()=>Ks(this))}
          <div class="row">
            <a class="button ${r?"primary":""}" href="/class?class=${this.id}" ?hidden=${e}
              >${f("people")}${o("Live room")}</a
            >
            <button type="button" ?hidden=${e} @click=${()=>this.setWork()}>
              ${f("pencil")}${o("Set work")}
            </button>
            <button type="button" @click=${()=>Bt(this)}>${f("more")}${o("More")}</button>
          </div>
        </div>
        ${pe(this)}${ke(this)}
        <div class="row tabs-row">
          <div class="choices tabs">${a}</div>
          ${r?this.names.button():h}
        </div>
        ${this.#r()}
      </div>`)}show(s,e={}){this.#t=s,this.where=e,this.#n(os[s].question(this)),this.draw()}showPupil(s,e={}){history.pushState(null,"",location.href),this.show("pupils",{...e,pupil:s})}setWork(s){re(this,s)}};var $t=({classes:t,weeks:s})=>t.filter(({id:e})=>e in s).map(e=>{let n=s[e.id];return{...e,...n,each:Math.round(10*n.unaided/(e.pupils||1))/10}}),ns=t=>t.toLocaleString(document.documentElement.lang,{minimumFractionDigits:1}),jt=()=>[["this",o("This week")],["last",o("Last week")]],as=t=>t==="last"?"last":"this",Gt=t=>t==="last"?"/classes?week=last":"/classes",ft=([{monday:t}])=>o("The week from Monday {day}",{day:N(t)}),Yt=({pupils:t,pack:s,is_owner:e,owner:n})=>[g("{n} pupil","{n} pupils",t),T(s),!e&&n].filter(Boolean).join(" · "),wt=({days_left:t})=>t===null?"":g("Deleted in {n} day unless it is used","Deleted in {n} days unless it is used",t);function Oe(t){let s=Math.max(...t.map(({each:a})=>a))||1,e=({played:a,pupils:r,unaided:l,each:c})=>r?[B(a,r,0),B(c,s,0,[ns(c),o("{n} in all",{n:Y(l)})])]:[q(o("No pupils yet")),q(o("No pupils yet"))],n=a=>i`<tr>
      <th scope="row">
        <a href="/classes?id=${a.id}">
          ${M(a.faces)}
          <span>
            <b><bdi translate="no">${a.name}</bdi></b>
            <small>${Yt(a)}</small>
            ${a.days_left===null?h:i`<strong>${wt(a)}</strong>`}
          </span>
        </a>
      </th>
      ${e(a).map(r=>i`<td>${r}</td>`)}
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
  </table>`}var Go=7,Yo=12e3;function Pe({id:t,name:s,owner:e},n){return n.some(r=>r.name===s&&r.id!==t)&&e?`${s} · ${e}`:s}var Ae=t=>t.replace(new RegExp("\\p{Script=Han}","gu"),"..").length;function qo(t){let s=Math.max(...t.map(({each:a})=>a)),e=Math.max(...t.map(({played:a,pupils:r})=>a/r)),n=(a,r)=>i`<span class="prize"
      >${a?i`${f(r)}<span class="unseen">${o("In the lead")}</span>`:h}</span
    >`;return a=>{let{each:r,played:l,pupils:c}=a,p=Pe(a,t);return i`<tr>
      <th scope="row" .style=${`--letters: ${Ae(p)}`}><bdi translate="no">${p}</bdi></th>
      <td class="hands" .style=${`--share: ${r/(s||1)}`}>
        <i></i><b>${ns(r)}</b>${n(s>0&&r===s,"trophy")}
      </td>
      <td class="played" .style=${`--share: ${l/c}`}>
        <i></i><b>${ht(l,c)}</b>${n(l>0&&l/c===e,"star")}
      </td>
    </tr>`}}function Me(t,s){let e=[],[n,a,r]=[0,t,!matchMedia("(prefers-reduced-motion: reduce)").matches],l=gt(_t(s),p),c=()=>l({type:"classes",week:t});function p(d){if(d.type==="error")return L(V(d.message));if(e=$t(d).filter(({pupils:$})=>$>1),!e.length)return Q("/classes","replace");e.sort(($,y)=>y.each-$.each),a=t,b()}function u(d){[t,n]=[d,0],Z(`/classes?wall=${t}`),c()}function w(){[n,r]=[n+1,!1],b()}function b(){let d=Math.ceil(e.length/Go),$=Math.ceil(e.length/d),y=Math.max(...e.map(F=>Ae(Pe(F,e))));n%=d;let _=jt().map(([F,K])=>i`<button type="button" aria-pressed=${F===a} @click=${()=>u(F)}>
          ${K}
        </button>`),v=i`<button type="button" @click=${w}>
      ${o("{n} of {total}",{n:n+1,total:d})}${f("next")}
    </button>`,z=Is().map(({label:F,run:K})=>i`<button type="button" class="round" aria-label=${F} @click=${K}>
          ${f("expand")}
        </button>`);L(i`<section class="school-wall" .style=${`--lanes: ${$}; --longest: ${y}`}>
        <div class="row wall-head">
          <h2 class="grow">${ft(e)}</h2>
          <div class="choices">
            ${d>1?v:h}${_}${z}
            <a class="button round" href=${Gt(a)} aria-label=${o("Your classes")}
              >${f("close")}</a
            >
          </div>
        </div>
        <table aria-label=${ft(e)}>
          <thead>
            <tr>
              <th scope="col"><span class="unseen">${o("The class")}</span></th>
              <th scope="col">${o("Hands solved on their own, per pupil")}</th>
              <th scope="col">${o("Pupils who played")}</th>
            </tr>
          </thead>
          <tbody>
            ${e.slice(n*$,(n+1)*$).map(qo(e))}
          </tbody>
        </table>
      </section>`)}let m=setInterval(()=>{document.hidden||(r&&(n+=1),c())},Yo);s.addEventListener("abort",()=>{clearInterval(m),zt(!1)}),zt(!0),c()}async function Gl(t){let s=new URLSearchParams(location.search),[e,n]=[s.get("id"),s.get("invitation")];if(L(E()),e)return void new Ft(e,t);if(n)return zo(n,t);if(s.has("wall"))return Me(as(s.get("wall")),t);let a=as(s.get("week")),r=await D({type:"classes",week:a},t);r.type==="classes"?Jo(r,a,t):r.type==="error"&&L(V(r.message)),r.type==="classes"&&s.has("first")&&(Z("/classes"),pt(r.classes[0]?.id))}async function De(t,s,e=!1){let n=await D(t,s);if(n.type!=="class")return n.type==="error"?n.message:"";let a=!("teacher"in document.body.dataset);document.body.dataset.teacher="",n.class.own_name&&Lt(n.class.own_name);let r={...!e&&{id:n.class.id},...a&&{first:"1"}};return Q(`/classes?${new URLSearchParams(r)}`,t.type==="accept_invitation"?"replace":"push"),""}async function zo(t,s){let e=await D({type:"invitation",invitation:t},s);if(e.type!=="invitation")return L(V(e.type==="error"?e.message:""));if(e.is_own)return Q("/classes","replace");let{sender:n,classes:a,own_name:r}=e,l=a.length,c=!1,p=async m=>{if(m.preventDefault(),c)return;c=!0;let d=S("own-name").value,$=await De({type:"accept_invitation",invitation:t,own_name:d},s,l>1);c=!1,$&&b($)},u=g("{name} is sharing {n} class with you","{name} is sharing {n} classes with you",l,{name:n??o("A colleague")}),w=o("You accept as the player {name} on this device. Not you? Switch player first.",{name:document.body.dataset.name??""}),b=m=>L(i`<form class="panel stack narrow invited" @submit=${p}>
        <span class="emblem">${f("people")}</span>
        <h2>${u}</h2>
        <ul class="offered" translate="no">
          ${a.map(d=>i`<li><bdi>${d}</bdi></li>`)}
        </ul>
        ${Wt(r)} ${O(m)}
        <button class="primary large">${l>1?o("Open the classes"):o("Open the class")}</button>
        <p class="soft">
          ${r?w:h}
          <a href="/me?teacher" ?hidden=${"teacher"in document.body.dataset}
            >${o("Have classes already? Sign in with your key, then open this link again.")}</a
          >
        </p>
      </form>`);b()}var Ko=t=>i`<a class="tile" href="/classes?id=${t.id}">
    ${M(t.faces)}
    <span class="words">
      <b><bdi translate="no">${t.name}</bdi></b
      ><span>${Yt(t)}</span>
      <strong>${wt(t)}</strong>
    </span>
  </a>`;function Uo(t){let s=t.flatMap(e=>e.put_away?i`<li>
          <a class="grow" href="/classes?id=${e.id}&tab=pupils">
            <b><bdi translate="no">${e.name}</bdi></b>
            <small>${Yt(e)} · ${o("Put away on {day}.",{day:N(e.put_away)})}</small>
          </a>
          <strong>${wt(e)}</strong>
        </li>`:[]);return s.length?i`<details class="put-away" ?open=${t.some(e=>e.put_away&&wt(e))}>
    <summary>${g("{n} class put away","{n} classes put away",s.length)}</summary>
    <ul class="rows">
      ${s}
    </ul>
  </details>`:h}function Jo(t,s,e){let{classes:n,kept_days:a}=t,r=!n.length,l="full",c=new ot(null,m,e);function p(d){d.preventDefault();let $=Intl.DateTimeFormat().resolvedOptions().timeZone;c.submit(y=>De({type:"new_class",name:S("class-name").value,time_zone:$,names:y,pack:l},e))}function u(){let d=i`<h2>${o("New class")}</h2>
      <label
        >${o("Its name")}<input id="class-name" required maxlength="40" placeholder="5A" autocomplete="off"
      /></label>`,$=_=>{l=_,m()},y=i`<fieldset class="class-packs">
      <legend>${o("The class's pack")}</legend>
      ${Nt(l,$)}
    </fieldset>`;return i`<form class="panel stack new-class" @submit=${p}>
      ${c.draw(o("Make the class"),d,y)}
      <p class="soft">
        ${o("It stays on this server, until you delete it or {days} days after its last use.",{days:a})}
        <a href="/me?teacher">${o("Had classes before? Sign in with your key.")}</a>
      </p>
    </form>`}async function w(d){let $=await D({type:"classes",week:d},e);e.aborted||($.type==="classes"&&([t,s]=[$,d]),Z(Gt(s)),m())}function b(){let d=$t(t);if(d.length<2)return i`<div class="tiles class-tiles">${d.map(Ko)}</div>`;let $=jt().map(([y,_])=>i`<button type="button" aria-pressed=${y===s} @click=${()=>w(y)}>${_}</button>`);return i`<div class="panel stack school">
      <div class="row">
        <div class="choices">${$}</div>
        <a class="button" href="/classes?wall=${s}" ?hidden=${!d.some(({pupils:y})=>y)}
          >${f("screen")}${o("Show on a wall")}</a
        >
      </div>
      ${Oe(d)}
    </div>`}function m(){if(e.aborted)return;let d=()=>{r=!0,m(),S("class-name").focus()},$=document.body.dataset.profile??"",y=()=>Ps(()=>As({type:"remove_profile",profile:$},"/")),_=r?h:i`<button type="button" @click=${d}>${f("plus")}${o("New class")}</button>`,v=$t(t).filter(K=>K.is_owner),z=()=>It(v,[],t.own_name,()=>w(s)),F=i`<h2 class="title">${o("Your classes")}</h2>
      ${b()}
      <div class="row">
        ${_}
        <button type="button" ?hidden=${v.length<2} @click=${z}>
          ${f("link")}${o("Share with a colleague")}
        </button>
        <button type="button" @click=${()=>pt(n[0].id)}>
          ${f("key")}${o("Your key")}
        </button>
        <button type="button" @click=${y}>${f("door")}${o("Sign out of this device")}</button>
      </div>
      ${Uo(t.classes)}`;L(i`<section class="stage classes">
        ${n.length?F:h}${r?u():h}
      </section>`)}m()}export{Gl as open};
