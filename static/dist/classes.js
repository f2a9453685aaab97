import{a as Ts}from"./chunk-5C7ZKBSR.js";import{b as pt,c as Os,e as Ps}from"./chunk-JAUSHMH6.js";import{b as Is,c as Bs,e as G}from"./chunk-Z5CNPTXT.js";import{a as As,b as Ms,c as Ds,d as Ws,e as Cs,i as Ls}from"./chunk-2XG5QM2I.js";import"./chunk-GR5RBUGM.js";import{b as _s}from"./chunk-6YNTGCNW.js";import{b as ct}from"./chunk-LGJUYKDV.js";import{a as Ss}from"./chunk-NZARTDFH.js";import{a as Ns,b as P}from"./chunk-TVQJDVDO.js";import"./chunk-DLANLR3R.js";import{b as xs}from"./chunk-YMMOLPS3.js";import{a as St}from"./chunk-J6WQCVIP.js";import"./chunk-KWXBJWGL.js";import{a as bs,b as ys}from"./chunk-YOR6YYBX.js";import{c as $s}from"./chunk-G3F23ZJ7.js";import{a as ks,b as xt}from"./chunk-EQR4YTSM.js";import{a as C,b as R,c as F}from"./chunk-24WA7CU6.js";import{a as _t,b as M}from"./chunk-LYMS5N7R.js";import{c as Gt}from"./chunk-4JC3T66B.js";import{a as vt,b as gs}from"./chunk-JA6CFSWH.js";import{$ as W,$a as vs,Aa as H,D as ps,F as ds,Ha as ws,J as i,K as us,L as h,N as ms,O as S,P as hs,Q as f,Ra as L,S as fs,Sa as E,Ta as V,Ua as Yt,V as n,X as g,Z as J,a as yt,aa as N,b as os,ba as k,ca as x,da as U,fb as Q,g as it,gb as Z,h as lt,i as st,j as as,ja as kt,l as rs,r as is,s as gt,t as D,u as ls,ua as T,v as cs}from"./chunk-K3CNGYHI.js";function Hs({rows:t,children:s}){let e=new Map;return s.map(({row:o})=>{let a=t[o].join("	");return e.set(a,(e.get(a)??0)+1),`${e.get(a)} ${a}`})}var X=({children:t},s)=>t.filter(e=>e.status===s).map(({name:e})=>e),dt=({rows:t})=>t.every(s=>!s.slice(1).some(Boolean));function Rs({rows:t,columns:s,children:e}){return s.length>1?["first_last","last_first","side_by_side"]:e.filter(({status:r})=>r!=="left_out").map(({row:r})=>t[r][s[0]]).some((r="")=>new RegExp("\\p{L}\\.? \\p{L}","u").test(r)&&!r.includes(","))?["first_last","last_first"]:[]}var Nt=class{text="";firstNames=!0;columns=null;order=null;#t=new Map;write(s){let e=new Set(s.split(`
`));this.text.split(`
`).some(o=>o&&e.has(o))||(this.#s(null,null),this.#t.clear()),this.text=s}tapColumn(s,e){let[o,a]=[this.columns??e.columns,this.order??e.order],r=o.filter(c=>c!==s),l=r.length<o.length;a==="side_by_side"&&r.length?this.#s(l?r:[...r,s].slice(-8),a):l?this.#s(r,"first_last"):r.length!==1?this.#s([s],"first_last"):this.#s([...r,s],r[0]<s?"first_last":"last_first"),this.columns?.length===1&&(this.order="first_last")}chooseOrder(s,e){[s,e.order].includes("side_by_side")&&this.#t.clear(),this.order=s}#s(s,e){[e,this.order].includes("side_by_side")&&this.#t.clear();for(let o of this.#t.values())delete o.typed;[this.columns,this.order]=[s,e]}edit(s,e,o){let a=Hs(s)[e];this.#t.set(a,{...this.#t.get(a),...o})}editsIn(s){return Hs(s).map(e=>this.#t.get(e)??{})}request(s){let e=s?this.editsIn(s):[],o=p=>Object.fromEntries(e.flatMap((u,w)=>u[p]===void 0?[]:[[w,u[p]]])),{text:a,firstNames:r,columns:l,order:c}=this;return{text:a,first_names:r,columns:l,order:c,kept:o("kept"),typed:o("typed")}}};var Tt=40,qt=()=>n("A name is 1 to {most} characters long, with at least one that can be seen.",{most:Tt});function Me({name:t,status:s},e){return s==="bad_name"?qt():s==="already_there"?n("Already in the class"):s==="new"&&e&&e.trim()!==t?n("Saved as {name}",{name:t}):""}function De(t){t.key==="Enter"&&!fs(t)&&t.preventDefault()}function Es(t,s,e){let{id:o,name:a,status:r,other_names:l}=t,c=r==="new"||r==="bad_name",p=c?n("Strike out {name}",{name:a}):r==="left_out"?n("Bring back {name}",{name:a}):n("Add another {name}",{name:a}),u=m=>e({typed:C(m).value,...r==="left_out"&&{kept:!0}}),w=m=>i`<button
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
        maxlength=${Tt}
        aria-label=${n("Name {n}",{n:o+1})}
        aria-invalid=${r==="bad_name"}
        aria-describedby="listed-remark-${o}"
        .value=${s??a}
        @input=${u}
        @keydown=${De}
      />
      <button type="button" aria-label=${p} title=${p} @click=${()=>e({kept:!c})}>
        ${f(c?"close":"plus")}
      </button>
    </div>
    ${c&&l.length?b:h}
    <small id="listed-remark-${o}">${Me(t,s)||h}</small>
  </div>`}function We({rows:t,children:s},e){let o=a=>{let[r]=t[a.row];return i`<li class=${a.other_names.length?"wide":""}>
      <bdi class="written" translate="no">${r===a.name?"":r}</bdi>${e(a)}
    </li>`};return i`<ul class="register-names">
    ${s.map(o)}
  </ul>`}function Ce(t,s,e,o){let{rows:a,heading:r,columns:l,children:c}=t,p=Math.max(...a.map(d=>d.map(Boolean).lastIndexOf(!0)+1)),u=[...Array(p).keys()],w=d=>l.includes(d)?"gold":h,b=d=>i`<th scope="col" class=${w(d)}>
      <button
        type="button"
        aria-pressed=${l.includes(d)}
        @click=${()=>e(()=>s.tapColumn(d,t))}
      >
        <bdi translate="no">${a[r??-1]?.[d]||n("Column {n}",{n:d+1})}</bdi>
      </button>
    </th>`,m=(d,$)=>{if($===r&&!s.columns)return h;let y=c.filter(v=>v.row===$),_=y.filter(({name:v})=>v).map(o);return i`<tr class=${y.every(({status:v})=>v!=="new")?"unused":h}>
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
  </table>`}function Le(t,s){let e={first_last:n("First name first"),last_first:n("Surname first"),side_by_side:n("Each cell a pupil")},o=Rs(t).map(a=>i`<button
        type="button"
        aria-pressed=${a===t.order}
        @click=${()=>s(r=>r.chooseOrder(a,t))}
      >
        ${e[a]}
      </button>`);return o.length?i`<div class="choices orders">${o}</div>`:h}function js(t,s,e){if(!t)return i`<div class="register-preview vacant">
      ${M(["otter","panda","owl"])}
      <p class="soft">${n("The names will show here. Nothing else in a register is kept.")}</p>
    </div>`;let o=s.editsIn(t),a=l=>Es(l,o[l.id].typed,c=>e(()=>s.edit(t,l.id,c))),r=dt(t)?n("Tap a name to change it."):[n("Tap the heading of the column with the names. If surnames have their own, tap that next."),n("Names come from the gold column. Tap it to let it go, or tap the surnames' column too.")][t.columns.length]??n("Names come from the gold columns. Tap a heading to choose another.");return i`<div class="register-preview">
    <p class=${t.columns.length?"soft":"asking"}>${r}</p>
    <div class="register-sheet" role="group" tabindex="0" aria-label=${n("Preview")}>
      ${dt(t)?We(t,a):Ce(t,s,e,a)}
    </div>
    ${Le(t,e)}
  </div>`}function Fs(){let t=document.querySelector(".register-sheet"),s=[...t?.querySelectorAll("th.gold")??[]],[e,o]=[s[0],s.at(-1)];if(!t)return;if(!o)return void(t.scrollLeft=0);let a=t.clientWidth-(t.querySelector("th.saved")?.clientWidth??0);t.scrollLeft=Math.min(e.offsetLeft,o.offsetLeft+o.offsetWidth-a+8)}function Gs(){document.querySelector('.name-card [aria-invalid="true"], .asking + .register-sheet button')?.focus()}var Ie=2e3,Be=t=>t==="too_large"?n("That is too much to read. Copy only the columns with the names."):n("The server could not read that. Copy only the columns with the names."),et=class{preview=null;problem="";#t=null;#s=0;#n;#a;#o;constructor(s,e,o){this.#n=s,this.#a=()=>o.aborted||e(),this.#o=o}read(){this.#s+=1,this.#t??=this.#e().finally(()=>this.#t=null),this.#a()}async settled(){let s=this.#s;return await this.#t,s===this.#s&&!this.#o.aborted?this.preview:null}async#e(){let s=this.preview;for(;!this.#o.aborted;){let e=JSON.stringify(this.#n(s)),{reply:o,problem:a="",failure:r}=await As("/register",new Blob([e]));if(r==="lost"){this.problem=n("The server is not answering. Trying again…"),this.#a(),await new Promise(l=>setTimeout(l,Ie));continue}if(s=o??s,e===JSON.stringify(this.#n(s)))return this.preview=o??null,this.problem=r?Be(r):a,void this.#a()}}};function Ys(t){let{rows:s,columns:e,room_for:o}=t;return s.length&&!e.length?n("Nobody is added until you tap a column."):X(t,"bad_name").length?n("Change the names in red, or strike them out."):X(t,"new").length<=o?"":g("The class has room for {n} more pupil. Strike some out.","The class has room for {n} more pupils. Strike some out.",o)}function He(t){let[s,e]=[X(t,"new").length,X(t,"already_there")],o=t.children.filter(({row:c,status:p})=>p==="left_out"&&c!==t.heading),a=g("{n} pupil will be added.","{n} pupils will be added.",s),r=e.length&&s?n("New: {names}.",{names:X(t,"new").join(", ")}):"",l=t.in_doubt.map(c=>n("More than one child here could be {name}. Check which is marked.",{name:c}));return i`<b>${s?a:n("Nobody new to add.")}</b> ${r}
    ${l.length?i`<span class="problem">${l.join(" ")}</span>`:h}
    ${o.length?g("{n} line left out.","{n} lines left out.",o.length):h}
    <span class="already soft"
      >${e.length?n("Already there: {names}",{names:e.join(", ")}):""}</span
    >`}var nt=class{draft=new Nt;#t="";#s=!1;#n=!1;#a=null;#o;#e;#r;#l;constructor(s,e,o){this.#o=!s,this.#l=o,this.#r=()=>o.aborted||e();let a=null,r=()=>{e(),a!==this.#e.preview&&(a=this.#e.preview,this.#n&&Fs(),this.#n=!1)};this.#e=new et(l=>({...this.draft.request(l),class:s}),r,o)}#i(s){s(this.draft),this.#t="",this.#e.read()}#c(s){this.#n=!0,this.#i(e=>e.write(s))}async#p(s){let{text:e,problem:o=""}=await Ms(s);if(!this.#l.aborted){if(e)return this.#c(S("pupil-list").value=e);this.#t=o,this.#r()}}async submit(s){if(this.#s)return;[this.#s,this.#t]=[!0,""],this.#r(),await this.#a;let e=this.draft.text.trim()?await this.#e.settled():void 0,o=e!==null&&!(e&&Ys(e));o&&!this.#t&&(this.#t=await s(e?X(e,"new"):[])),this.#s=!1,this.#r(),e&&!o&&Gs()}draw(s,e=h,o=h){let{draft:a}=this,r=a.text.trim()&&this.#e.preview?.rows.length?this.#e.preview:null,l=this.#t||this.#e.problem||r&&Ys(r),c=this.#o&&!r?n("You can add pupils later, too."):h,p=m=>this.#a=this.#p(m),u=Ws(p),w=m=>this.#c(C(m).value),b=F(n("Keep first names only (suggested)"),a.firstNames,m=>this.#i(()=>a.firstNames=m));return i`<div class="register" @dragover=${u} @dragleave=${u} @drop=${u}>
      <div class="register-text">
        ${e}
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
        ${Ds(p)}${b}
      </div>
      ${js(r,a,m=>this.#i(m))} ${o}
      <div class="register-foot">
        <div>
          <p role="status">${r?.columns.length?He(r):c}</p>
          <p class="problem" role="alert">${l||h}</p>
        </div>
        <button class="primary large" aria-disabled=${this.#s}>${s}</button>
      </div>
    </div>`}};function ut(t){let s=new AbortController,e=new nt(t.id,a,s.signal);async function o(r){if(!e.draft.text.trim())return n("Type or paste some names first.");let l=r.length?await t.change({type:"add_pupils",names:r}):null;return l?.type==="error"?l.message:(l&&!s.signal.aborted&&x(),"")}function a(){let r=l=>{l.preventDefault(),e.submit(o)};k(n("Add pupils"),i`<form @submit=${r}>${e.draw(n("Add pupils"))}</form>`)}a(),U(()=>s.abort()),S("pupil-list").focus()}var ot=t=>i`<div class="no-pupils">
    ${M(["otter","panda","owl"])}
    <p class="lead">${t.isAway?n("This class has no pupils."):n("This class has no pupils yet.")}</p>
    <button type="button" class="primary large" ?hidden=${t.isAway} @click=${()=>ut(t)}>
      ${f("plus")}${n("Add pupils")}
    </button>
  </div>`;function at(t,s,e=T(t)){let o=n("Pack: {name}",{name:e});return i`<button type="button" class="pack-button" @click=${s}>
    ${t?ks(t,2):f("sliders")}${o}
  </button>`}function Re({view:t,names:s}){return s.inOrder(t.pupils).filter(o=>o.pack!==t.pack).map(o=>`${s.of(o)} (${T(o.pack)})`).join(", ")}function qs(t,s,e,o,a,r){function l(c,p=""){let u=async()=>{let w=c&&await t.change(a(c));w?.type==="error"?l(c,w.message):r()};k(s,i`${xt(c,l)}
        <div class="dialog-foot pack-foot class-pack-foot">
          <p role="alert" class="problem">${p||h}</p>
          <div class="grow">${o(c,l)}</div>
          <button type="button" class="primary" data-action="use" @click=${u}>
            ${f("check")}${n("Done")}
          </button>
        </div>`)}x(),l(e)}function zs(t){let{view:s}=t,e=!1;qs(t,n("The class's pack"),s.pack,(o,a)=>{let r=Re(t);if(!r)return i`<p class="soft">${n("Practice, rooms, work and worksheets begin from it.")}</p>`;let l=c=>{e=c,a(o)};return i`<p class="soft shelf" tabindex="0">${n("On another pack: {names}",{names:r})}</p>
        ${F(n("Put them on the class's too"),e,l)}`},o=>({type:"class_pack",pack:o,for_all:e}),x)}function Ks(t,{id:s,name:e,pack:o},a){let r=n("The class is on {pack}.",{pack:T(t.view.pack)});qs(t,e,o,()=>i`<p class="soft">${r}</p>`,l=>({type:"edit_pupil",pupil:s,pack:l}),a)}function Ee({ending:t,wrong:s}){return{unaided:s.every(({kind:o})=>o==="unreadable")?n("Right first time"):n("On their own"),helped:n("With help"),shown:n("Was shown"),gave_up:n("Gave up"),too_late:n("Too late")}[t]}function je(t,{cards:s},{kind:e,text:o,value:a}){let r=e!=="unreadable"?J(o):t.names.areHidden?"…":o,l=a&&i` = ${$s(ds(ps(a),s).written??a)}`;return i`<li class="wrong">
    ${f("close")}<span><bdi translate="no">${r}${l}</bdi> <small>${G(e)}</small></span>
  </li>`}function Fe(t,s,e){let{at:o,ending:a,answer:r,solution:l,wrong:c,hints:p,ms:u,rules:w}=s,b=a==="unaided"||a==="helped",m=new Date(1e3*o).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"}),d=[W(u),p&&g("{n} hint","{n} hints",p),m],$=i`<bdi translate="no">${J(r??l)}&nbsp;=&nbsp;${w.target}</bdi>`;return i`<li class="hand-card" data-ending=${a}>
    ${St(s,e)}
    <ul>
      ${c.map(y=>je(t,s,y))}
      ${b?i`<li class="right">${f("check")}${$}</li>`:i`<li class="one-way">${f("hint")}<span>${n("One way:")} ${$}</span></li>`}
    </ul>
    <p><b>${Ee(s)}</b><small>${d.filter(Boolean).join(" · ")}</small></p>
  </li>`}var Ot=(t,s)=>s.length?i`<ul class="hand-cards">
        ${s.map(e=>Fe(t,e,s))}
      </ul>`:h;function Us(t,s,e){let[o,a,r]=[s.name,"",!1],l=new AbortController,c=()=>({text:s.name,class:e.id,first_names:!1,order:null,columns:[0],kept:{0:!0},typed:{0:o}}),p=new et(c,b,l.signal);async function u(m){if(m.preventDefault(),r)return;r=!0;let d=(await p.settled())?.children[0];if(d?.status==="new"){let{name:$}=d,y=await t.change({type:"edit_pupil",pupil:s.id,move_to:e.id,name:$});if(l.signal.aborted)return;if(y.type!=="error")return x();a=y.message,b()}r=!1}function w(m){[o,a]=[C(m).value,""],p.read()}function b(){let m=p.preview?.children[0],d=m?.status==="new"?m.name:"",$=a||p.problem||(m&&!d?qt():""),y=n("In {class}, this pupil will be {name}.",{class:e.name,name:d});k(n("Move to {class}",{class:e.name}),i`${Ns(s)}
        <form class="stack" @submit=${u}>
          <label>
            ${n("Name")}
            <input
              id="moved-name"
              maxlength=${Tt}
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
            <button class="primary">${n("Move this pupil")}</button>
            <button type="button" @click=${x}>${n("Cancel")}</button>
          </div>
        </form>`)}x(),p.read(),U(()=>l.abort()),S("moved-name").focus()}var Pt=({pack:t})=>!t||!lt(t).dealing.pack,rt=()=>({support:n("Support"),core:n("Core"),stretch:n("Stretch")}),O=t=>t?i`<p class="problem" role="alert">${t}</p>`:h;function mt(t,s,{problem:e,hasNewCard:o}={}){let a=t.view.pupils.find(A=>A.id===s);if(!a)return x();let r=async A=>{let bt=await t.change({type:"edit_pupil",pupil:s,...A});mt(t,s,bt.type==="error"?{problem:bt.message}:{hasNewCard:A.new_card})},l=A=>{A.preventDefault(),r({name:S("pupil-name").value})},c=()=>P(n("Delete this pupil"),n("{name}, their card and all their play are deleted. This cannot be undone.",{name:a.name}),()=>t.changeOrSay({type:"delete_pupil",pupil:s}),{whose:a}),p=()=>P(n("Replace a lost card"),n("The old card stops working, and {name} is signed out everywhere. Their progress stays.",{name:a.name}),()=>r({new_card:!0}),{whose:a}),{is_owner:u}=t.view,w=i`<button type="button" @click=${c}>
    ${f("bin")}${n("Delete this pupil")}
  </button>`,b=Object.entries(rt());b.push(["suggested",n("As suggested")]);let m=R(n("Group"),b,a.is_group_chosen?a.group:"suggested",A=>r({group:A})),$=i`<button type="button" @click=${()=>{t.showsGroups=!0,mt(t,s)}}>
    ${f("people")}${n("Show groups (not on a projector)")}
  </button>`,y=u?t.view.others:[],_=R(n("Move to"),y.map((A,bt)=>[bt,A.name]),-1,A=>Us(t,a,y[A])),v=t.view.pack,z=i`<button type="button" @click=${()=>r({pack:v})}>
    ${f("undo")}${n("Back to the class's: {pack}",{pack:T(v)})}
  </button>`,j=()=>Ks(t,{...a,name:t.names.of(a)},()=>mt(t,s)),K=i`${O(e)} ${t.showsGroups?m:$}
    <div class="row">${at(a.pack,j)}${a.pack===v?h:z}</div>`;if(t.names.areHidden){let A=n("Show names to rename, move or delete this pupil, or to print for them.");return k(t.names.of(a),i`${K}
        <p class="soft">${A}</p>`)}k(a.name,i`<form class="row ends" @submit=${l}>
        <label class="grow">${n("Name")}<input id="pupil-name" maxlength="40" value=${a.name} /></label>
        <button>${n("Rename")}</button>
      </form>
      ${K}
      <div class="more">
        <a class="button" target="_blank" href=${t.paper("parents",{pupil:s})}
          >${f("chart")}${n("Page for parents")}</a
        >
        <a
          class="button ${o?"primary":""}"
          target="_blank"
          href=${t.paper("cards",{pupil:s})}
        >
          ${f("print")}${n("Print the card")}
        </a>
        <button type="button" @click=${p}>${f("key")}${n("Replace a lost card")}</button>
        ${u?w:h}
      </div>
      <p role="status" ?hidden=${!o}>${n("The old card no longer works. Print the new one.")}</p>
      ${y.length?_:h}`)}var I={hands:10,trick:5},Y=t=>t.toLocaleString(document.documentElement.lang),ht=(t,s)=>(Ts(t,s)/100).toLocaleString(document.documentElement.lang,{style:"percent"}),zt=(t,s)=>n("{n} of {total}",{n:Y(t),total:Y(s)}),q=t=>i`<span aria-hidden="true">–</span><span class="unseen">${t}</span>`;function B(t,s,e,o){if(!s&&!o)return q(n("Not tried yet"));let[a,r]=o??[ht(t,s),zt(t,s)];return i`<span class="share ${s<e?"thin":""}">
    <b>${a}</b> <small>${r}</small>
    ${s?i`<i .style=${`--share: ${t/s}`}></i>`:h}
  </span>`}function At(t,s){let e=Math.round((Date.parse(t)-Date.parse(s))/864e5);return e<-60?N(t):new Intl.RelativeTimeFormat(document.documentElement.lang,{numeric:"auto"}).format(e,"day")}var Ge=24;function Ye({total:t,this_week:s}){let e=(o,a)=>i`<tr>
      <th scope="row">${o}</th>
      <td>${a(s)}</td>
      <td>${a(t)}</td>
    </tr>`;return i`<table class="own-figures">
    <tr>
      <td></td>
      <th scope="col">${n("These 7 days")}</th>
      <th scope="col">${n("Since the start")}</th>
    </tr>
    ${e(n("Hands solved"),({solved:o})=>i`<b>${Y(o)}</b>`)}
    ${e(n("On their own"),({unaided:o,tried:a})=>B(o,a,I.hands))}
    ${e(n("Right first time"),({first_time:o,tried:a})=>B(o,a,I.hands))}
    ${e(n("Time for a typical hand"),({middling_ms:o})=>o?i`<b>${W(o)}</b>`:q(n("Too few hands to tell")))}
  </table>`}function qe({weeks:t}){let s=Math.max(1,...t.map(([,{tried:o}])=>o)),e=([o,{tried:a,solved:r,unaided:l}])=>{let c={day:N(o),tried:a,solved:r,unaided:l},p=n("Week of {day}: tried {tried}, solved {solved}, on their own {unaided}",c),u=[a-r,r-l,l];return i`<span role="img" aria-label=${p} title=${p}>
      <b>${a||"–"}</b>
      <span class="stacked" .style=${`--share: ${a/s}`}>
        ${u.map(w=>i`<i .style=${`flex-grow: ${w}`}></i>`)}
      </span>
      <b class=${a<I.hands?"thin":""}>${a?ht(l,a):" "}</b>
      <small>${N(o)}</small>
    </span>`};return i`<section class="stack">
    <h4>${n("Hands tried each week, and the share on their own")}</h4>
    <div class="own-weeks" role="group" aria-label=${n("Week by week")} tabindex="0">
      <div>${t.map(e)}</div>
    </div>
    <p class="week-key" aria-hidden="true">
      <span>${n("Not solved")}</span><span>${n("With help")}</span><span>${n("On their own")}</span>
    </p>
  </section>`}function ze({tricks:t}){let s=t.map(({trick:e,unaided:o,tried:a})=>i`<li><span>${H(e)}</span>${B(o,a,I.trick)}</li>`);return i`<section class="stack">
    <h4>${n("Tricks: on their own, of the last ten tries")}</h4>
    <ul class="own-tricks">
      ${s}
    </ul>
  </section>`}function Ke({stars:t}){let s=Object.entries(t).map(([e,o])=>{let[a,r]=[o.reduce((l,c)=>l+c),3*o.length];return i`<li><span>${H(e)}</span>${B(a,r,0,[zt(a,r),""])}</li>`});return i`<section class="stack">
    <h4>${n("Lesson stars")}</h4>
    <ul class="own-tricks">
      ${s}
    </ul>
  </section>`}function Ue(t,{pupil:s,only:e},o){t.show("pupils",{pupil:s,...o&&o!==e&&{only:o}}),document.querySelector(".own-hands")?.scrollIntoView({block:"nearest"})}function Je(t,s){let e=s.slips.map(([o,a])=>i`<li>
        <button type="button" aria-pressed=${o===s.only} @click=${()=>Ue(t,s,o)}>
          <span>${G(o)}</span>
          ${B(a,s.latest,0,[g("{n} hand","{n} hands",a),""])}
        </button>
      </li>`);return i`<section class="stack">
    <h4>${g("Slips in the last {n} hand","Slips in the last {n} hands",s.latest)}</h4>
    ${e.length?i`<ul class="own-slips">
            ${e}
          </ul>`:i`<p class="soft">${n("No wrong answers.")}</p>`}
  </section>`}function Ve(t,{pupil:s,again:e,waiting:o,only:a}){let r=g("{n} hand is already set as work.","{n} hands are already set as work.",o),l=i`<p class="soft" role="status">${o?r:h}</p>`;if(t.isAway)return h;if(!e)return o?l:h;let c=e.hands.map(([b,m])=>({cards:b,target:m})),p=g("{n} hand to try again","{n} hands to try again",c.length),u=()=>t.setWork({hands:e.task.hands,setup:e.task.setup,pupils:[s],title:p,stays:!0}),w=a&&a!=="missed"?G(a):n("Missed, and not solved since");return i`<div class="set-again">
    <div class="grow">
      <b>${w}</b>
      <div class="again-hands">${c.map(b=>St(b,c))}</div>
      ${l}
    </div>
    <button type="button" class="primary" @click=${u}>${f("pencil")}${n("Set these again")}</button>
  </div>`}function Qe(t,s){let{pupil:e,only:o,hands:a,missed:r,latest:l,total:c}=s,p=[[null,n("All")]];(r||o==="missed")&&p.push(["missed",`${n("Missed")} · ${r}`]),o&&o!=="missed"&&p.push([o,G(o)]);let u=p.map(([d,$])=>i`<button
        type="button"
        aria-pressed=${d===o}
        @click=${()=>t.show("pupils",{pupil:e,...d&&{only:d}})}
      >
        ${$}
      </button>`),w=()=>t.show("pupils",{...t.where,most:`${a.length+Ge}`}),b=i`<p class="soft">${n("Earlier hands are in the class's spreadsheet.")}</p>`,m=i`<button type="button" class="more-hands" @click=${w}>${n("More hands")}</button>`;return i`<section class="stack">
    <div class="row own-hands">
      <h4 class="grow">${n("Latest hands")}</h4>
      ${u.length>1?i`<div class="choices">${u}</div>`:h}
    </div>
    ${Ve(t,s)} ${Ot(t,a)}
    ${s.has_more?m:c.hands>l?b:h}
  </section>`}function Ze(t,s,e){if(!e.latest){let o=t.paper("cards",{pupil:s.id});return i`<div class="row">
      <p class="soft grow">${n("No hands played yet.")}</p>
      <a class="button primary" target="_blank" href=${o}>${f("print")}${n("Print the card")}</a>
    </div>`}return i`<div class="columns">
      ${Ye(e)}${qe(e)}${Pt(s)?ze(e):Ke(e)}${Je(t,e)}
    </div>
    ${Qe(t,e)}`}function Js(t,s,e,o){let a=e?.last_played,r=[T(s.pack),a&&n("Last played {when}",{when:At(a,t.view.today)})];return i`<div class="stack pupil-page">
    <div class="pupil-head">
      <button type="button" class="round" aria-label=${n("All pupils")} @click=${o}>
        ${f("previous")}
      </button>
      ${t.names.face(s)}
      <div class="grow">
        <h3><bdi translate="no">${t.names.of(s)}</bdi></h3>
        <p class="soft">${r.filter(Boolean).join(" · ")}</p>
      </div>
      <button
        type="button"
        aria-label=${n("More for {name}",{name:t.names.of(s)})}
        @click=${()=>mt(t,s.id)}
      >
        ${f("more")}<span>${n("More")}</span>
      </button>
    </div>
    ${e?Ze(t,s,e):E()}
  </div>`}var tt=(t,s)=>t.reduce((e,o)=>e+(s(o)??0),0),Qs=(t,s,e)=>({shown:B(t,s,e),order:s?[t/s,t,-s]:null}),Vs=(t,s,e)=>({key:t,heading:s,cell:o=>Qs(tt(o,a=>a.figures?.[e]),tt(o,a=>a.figures?.tried),I.hands)});function Xe(t){let s=t.flatMap(o=>o.figures?.middling_ms??[]).sort((o,a)=>o-a);if(!s.length)return{shown:q(n("Too few hands to tell")),order:null};let e=(s[s.length-1>>1]+s[s.length>>1])/2;return{shown:W(e),order:[e]}}var tn=t=>[{key:"solved",heading:n("Hands solved"),cell(s){let e=tt(s,o=>o.figures?.solved);return{shown:i`<b>${Y(e)}</b>`,order:[e]}}},Vs("own",n("On their own"),"unaided"),Vs("first",n("Right first time"),"first_time"),{key:"last",heading:n("Last played"),cell(s,e){let o={n:tt(s,r=>r.figures?.hands?1:0),total:s.length};if(e)return{shown:n("{n} of {total} played",o),order:null};let a=s[0].last_played;return{shown:a?At(a,t):n("Not yet"),order:[a?Date.parse(a):0]}}},{key:"time",heading:n("Time for a typical hand"),cell:Xe}],sn=(t,s)=>({key:t,heading:N(t),cell(e){if(!e.some(p=>p.weeks?.[s]))return{shown:q(n("No play")),order:[-1]};let[o,a,r]=[0,1,2].map(p=>tt(e,u=>u.weeks?.[s]?.[p])),l=B(o,a,I.hands,[Y(o),n("of {total}",{total:Y(a)})]),c=r?i`<small>${n("{n} shared",{n:r})}</small>`:h;return{shown:[l,c],order:[o,-a]}}}),en=(t,s)=>({key:t,heading:H(t),cell:e=>Qs(tt(e,o=>o.tricks?.[s].unaided),tt(e,o=>o.tricks?.[s].tried),I.trick)}),Kt=t=>n("A hollow bar rests on fewer than {n} tries.",{n:t});function Zs({show:t,weeks:s},e){if(t==="weeks"){let a=n("Hands solved, of those tried, in the week from each Monday. A dash is a week with no play.");return{columns:s.map(sn),legend:`${a} ${Kt(I.hands)}`}}if(t==="tricks"){let a=n("Solved on their own, of the last ten tries at each trick. A dash is a trick not yet tried.");return{columns:rs.map(en),legend:`${a} ${Kt(I.trick)}`}}let o=n("Shares are of the hands tried. Right first time is on their own, with no wrong answer first.");return{columns:tn(e),legend:`${o} ${Kt(I.hands)}`}}var nn={figures:null,last_played:null,weeks:null,tricks:null};function on({view:t}){let s=rt(),e=([{id:o}],a)=>{let r=a?null:t.pupils.find(l=>l.id===o)?.group;return r?{shown:s[r],order:[Object.keys(s).indexOf(r)]}:{shown:"",order:null}};return{key:"group",heading:n("Group"),cell:e}}function an(t,s,e){if(!s)return e?[...t].reverse():t;let o=t.map(a=>({line:a,order:s.cell([a.row]).order}));return o.sort(({order:a},{order:r})=>!a||!r?+!a-+!r:(e?-1:1)*(a.map((l,c)=>l-r[c]).find(Boolean)??0)),o.map(({line:a})=>a)}function rn(t,s){let e=t.showsGroups?T(s.pack):n("Own pack"),o=i`<small class="own-pack">${f("cards")}${e}</small>`,a=r=>{r.ctrlKey||r.metaKey||r.shiftKey||r.altKey||(r.preventDefault(),r.stopPropagation(),t.showPupil(s.id))};return i`<a href="/classes?id=${t.id}&tab=pupils&pupil=${s.id}" @click=${a}>
    ${t.names.face(s)}
    <span>
      <bdi translate="no">${t.names.of(s)}</bdi>
      ${s.pack===t.view.pack?h:o}
    </span>
  </a>`}function ln(t,s,e){let o=new Map(s.pupils.map(m=>[m.id,m])),a=t.names.inOrder(t.view.pupils).map(m=>({pupil:m,row:o.get(m.id)??{...nn,id:m.id}})),r=t.where.sort??"name",l=e.find(({key:m})=>r===m||r===`-${m}`),c=l?.key??"name",p=r===`-${c}`,u=({key:m,heading:d})=>i`<th scope="col" aria-sort=${m!==c?h:p?"descending":"ascending"}>
      <button type="button" @click=${()=>{t.where={...t.where,sort:m===c&&!p?`-${m}`:m},t.draw()}}>${d}</button>
    </th>`,w=(m,d=!1)=>e.map(({cell:$})=>i`<td>${$(m,d).shown}</td>`),b=({pupil:m,row:d})=>i`<tr @click=${$=>hs($,"a")||t.showPupil(m.id)}>
      <th scope="row">${rn(t,m)}</th>
      ${w([d])}
    </tr>`;return i`<div class="pupil-table" ?data-wide=${e.length>6}>
    <table aria-label=${n("Pupils")}>
      <thead>
        <tr>
          ${[{key:"name",heading:n("Name")},...e].map(u)}
        </tr>
      </thead>
      <tbody class="whole-class">
        <tr>
          <th scope="row">${n("The class")}</th>
          ${w(a.map(({row:m})=>m),!0)}
        </tr>
      </tbody>
      <tbody class="pupils">
        ${an(a,l,p).map(b)}
      </tbody>
    </table>
  </div>`}function cn(t,{show:s,earlier:e,has_earlier:o}){let a=[["week",n("These 7 days")],["month",n("These 28 days")],["all",n("Since the start")],["weeks",n("Week by week")]];(s==="tricks"||t.view.pupils.some(Pt))&&a.push(["tricks",n("Trick by trick")]);let r=w=>t.show("pupils",{show:C(w).value,...t.where.sort&&{sort:t.where.sort}}),l=(w,b,m,d)=>i`<button
      type="button"
      class="round"
      aria-label=${m}
      aria-disabled=${!b}
      @click=${()=>b&&t.show("pupils",{...t.where,earlier:`${w}`})}
    >
      ${f(d)}
    </button>`,c=[l(e-1,e>0,n("Later weeks"),"previous"),l(e+1,o,n("Earlier weeks"),"next")],p=t.where.show??"month",u=a.map(([w,b])=>i`<option value=${w} .selected=${w===p}>${b}</option>`);return i`<select aria-label=${n("What the table shows")} @change=${r}>
      ${u}
    </select>
    ${s==="weeks"&&(e||o)?c:h}`}function Xs(t,s){let{columns:e,legend:o}=Zs(s,t.view.today),a=r=>{t.showsGroups=r,t.draw()};return i`<div class="row pupil-tools">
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
      ${cn(t,s)}
    </div>
    ${ln(t,s,t.showsGroups?[on(t),...e]:e)}
    <div class="row table-foot">
      <p class="soft grow">${o}</p>
      ${F(n("Show groups (not on a projector)"),t.showsGroups,a)}
    </div>`}var te=new WeakMap,se,ee={question({where:{pupil:t,only:s,most:e,show:o="month",earlier:a}}){return t?{type:"class_pupil",pupil:t,only:s,most:Number(e)||void 0}:{type:"class_pupils",show:o,earlier:Number(a)||0}},draw(t,s){let{where:e,view:o}=t;if(e.pupil&&e.pupil!==se&&ms("page").parentElement?.scrollTo(0,0),se=e.pupil,s.type==="class_pupils")return te.set(t,e),o.pupils.length?Xs(t,s):ot(t);let a=o.pupils.find(({id:l})=>l===e.pupil),r=()=>t.show("pupils",te.get(t));return a?Js(t,a,s.pupil===a.id?s:null,r):E()}};var pn=[5,10,20,30],Ut=t=>ct(t).filter(s=>s!=="first-steps")[0],dn=t=>({kind:"lesson",lesson:Ut(t),setup:lt(t),lists:[],chosen:null,count:10,byGroup:!0,inWriting:!1,hands:"",title:"",due:"",problem:"",isSending:!1});function un(t,{hands:s="",setup:e,lesson:o,trick:a,inWriting:r=!1,pupils:l,title:c=""}){let p=o??a,u=(e&&st(e))??t,b=[u,"full",...Object.keys(yt)].find($=>!p||ct($).includes(p))??u,m=e&&b===u?e:lt(b),d=!!(a||e||r);return{...dn(b),kind:s?"list":d&&!o?"hands":"lesson",lesson:p??Ut(b),setup:a?{...m,dealing:{...m.dealing,trick:a}}:m,byGroup:m.dealing.level==="auto",chosen:l?new Set(l):null,hands:s,inWriting:r,title:c}}var ne=({kind:t,setup:s})=>t!=="lesson"&&!as(s);function oe({kind:t,lesson:s,count:e,setup:o,hands:a,lists:r}){if(t==="lesson")return n("Lesson: {name}",{name:H(s)});let l=g("{n} hand","{n} hands",t==="list"?a.split("_").length:e);if(t==="list")return r.find(u=>u.hands===a)?.name??l;let{trick:c,pack:p}=o.dealing;return[l,p&&T(p),c&&H(c)].filter(Boolean).join(" · ")}function mn({kind:t,lesson:s,count:e,setup:o,byGroup:a,hands:r,lists:l},c){let p=d=>{let $=st(d)??"full";c({setup:d,byGroup:a&&d.dealing.level==="auto",lesson:ct($).includes(s)?s:Ut($)})},u={levels:t==="hands",tricks:t==="hands"},w=at(st(o),()=>vs(o,"work-setup",p,u),ws(o));if(t==="lesson"){let d=R(n("Lesson"),ct(st(o)).map($=>[$,H($)]),s,$=>c({lesson:$}));return i`${d}
      <div class="row">${w}</div>`}let b=r?g("{n} hand","{n} hands",r.split("_").length):n("Your own hands");if(t==="list")return i`${l.length?R(n("Your lists"),l.map(d=>[d.hands,d.name]),r,d=>c({hands:d})):h}
      <div class="row">
        <button
          type="button"
          @click=${()=>Cs(r,o,d=>c({hands:d}))}
        >
          ${f("list")}${b}
        </button>
        ${w}
      </div>`;let m=d=>c({byGroup:d,setup:{...o,dealing:{...o.dealing,level:"auto"}}});return i`${R(n("Hands"),pn.map(d=>[d,d]),e,d=>c({count:d}))}
    <div class="row">${w}${F(n("Each group at its own level"),a,m)}</div>`}function hn({view:t,names:s},{chosen:e,kind:o,setup:a},r){let{pupils:l}=t;if(!l.length)return i`<p>${n("This class has no pupils yet. They get this work when you add them.")}</p>`;let c=F(n("For the whole class"),!e,$=>r({chosen:$?null:new Set})),p=o!=="lesson"&&l.some(({pack:$})=>$!==t.pack&&$!==st(a)),u=n("Pupils who are on another pack get this work too.");if(!e)return[c,p?i`<p class="soft">${u}</p>`:h];let w=$=>{e.delete($)||e.add($),r({})},b=Object.entries(rt()),m=$=>r({chosen:new Set(l.filter(y=>y.group===$).map(({id:y})=>y))}),d=s.inOrder(l).map($=>i`<button type="button" aria-pressed=${e.has($.id)} @click=${()=>w($.id)}>
        <bdi translate="no">${s.of($)}</bdi>
      </button>`);return i`${c}${R(n("Choose a group, or tap names"),b,null,m)}
    <div class="choices shelf">${d}</div>`}async function ae(t,s={}){let e=un(t.view.pack,s),o=await D({type:"lists"},t.signal),a=c=>l(Object.assign(e,{problem:""},c));async function r(c){c.preventDefault();let{kind:p,lesson:u,hands:w,count:b,setup:m,byGroup:d,chosen:$,title:y,due:_}=e;if(p==="list"&&!w)return a({problem:n("Choose a list first.")});if($?.size===0)return a({problem:n("Choose at least one pupil.")});if(e.isSending)return;e.isSending=!0;let v={lesson:p==="lesson"?u:null,hands:p==="list"?w:"",count:b,setup:m,by_group:p==="hands"&&d,in_writing:e.inWriting&&ne(e),versions:[]},z=await t.change({type:"assign",title:y.trim()||oe(e),task:v,due:_||null,pupils:$&&[...$]});if(z.type==="error")return a({problem:z.message,isSending:!1});x(),s.stays||t.show("work")}function l(c){let p=[["lesson",n("A lesson")],["hands",n("Some hands")],["list",n("Your own hands")]],u=m=>d=>e[m]=C(d).value,w=F(n("Pupils write the whole answer"),c.inWriting,m=>a({inWriting:m})),b=n("A laptop in the classroom cannot be reached from home. You can print this work once it is set.");k(n("Set work"),i`<form class="stack" @submit=${r}>
        ${R(n("What"),p,c.kind,m=>a({kind:m}))} ${mn(c,a)}
        ${ne(c)?w:h} ${hn(t,c,a)}
        <div class="row ends">
          <label class="grow">
            ${n("Title")}<input
              maxlength="60"
              .value=${c.title}
              placeholder=${oe(c)}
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
      </form>`)}a({lists:o.type==="lists"?o.lists:[]})}var fn=3;async function Jt(t){let s=await t.change({type:"replace_cards"});if(x(),s.type==="error")return k(n("Replace all the cards"),O(s.message));let e=t.view.pupils.slice(0,fn).map(({face:o})=>o);k(n("New cards"),i`<div class="stage new-cards">
      ${M(e,"key")}
      <p role="status">${n("The old cards no longer work. Print the new ones.")}</p>
      <a class="button primary large go" target="_blank" href=${t.paper("cards")}>
        ${f("print")}${n("Print the cards")}
      </a>
    </div>`)}function re(t){let s=n("Every pupil of {name} is signed out, and needs a new card. Their progress stays.",{name:t.view.name});P(n("Replace all the cards"),s,()=>Jt(t))}function Mt(t,s,e,o){let a=s.every(({id:c})=>e.has(c)),r=(c,p)=>()=>{for(let{id:u}of c)e[p?"add":"delete"](u);o()},l=s.map(c=>i`<button
        type="button"
        aria-pressed=${e.has(c.id)}
        @click=${r([c],!e.has(c.id))}
      >
        <bdi translate="no">${c.name}</bdi>
      </button>`);return i`<fieldset class="several">
    <legend>${t}</legend>
    <button type="button" class="toggle" role="switch" aria-checked=${a} @click=${r(s,!a)}>
      ${n("All of them")}
    </button>
    <div class="choices players">${l}</div>
  </fieldset>`}var Dt=t=>i`<label>
    ${n("Your name, for your colleagues")}
    <input id="own-name" required maxlength="24" autocomplete="off" value=${t??""} />
  </label>`,Wt=t=>{document.body.dataset.name=t};function Ct(t,s,e,o){let a=new Set(s),[r,l,c]=["",!1,!0];async function p(w){if(w.preventDefault(),l||!a.size)return;l=!0;let[b,...m]=a,d=S("own-name").value,$=await D({type:"invite_colleague",class:b,also:m,own_name:d});if(l=!1,$.type==="class"&&(Wt($.class.own_name??d),o()),!c)return;if($.type!=="class")return r=$.type==="error"?$.message:"",u();let y=g("The first person to accept this link can see and run {n} class of yours. It lasts a week. Keep it from pupils.","The first person to accept this link can see and run {n} classes of yours. It lasts a week. Keep it from pupils.",m.length+1);Ss(n("Share with a colleague"),`/classes?invitation=${$.invitation}`,y)}function u(){k(n("Share with a colleague"),i`<form class="stack" @submit=${p}>
        ${Dt(e)}
        ${t.length>1?Mt(n("Which classes?"),t,a,u):h}
        ${O(r)}
        <button class="primary" aria-disabled=${!a.size}>${f("link")}${n("Make the link")}</button>
      </form>`)}x(),u(),U(()=>c=!1),e||S("own-name").focus()}function ie(t,s,e){async function o(a){a.preventDefault();let r=await D({type:"edit_profile",name:S("own-name").value});if(r.type==="error")return ie(t,s,r.message);r.type==="profile"&&Wt(t.view.own_name=r.name),s()}k(n("Your name"),i`<form class="stack" @submit=${o}>
      ${Dt(t.view.own_name)} ${O(e)}
      <button class="primary">${n("Rename")}</button>
    </form>`),S("own-name").focus()}function $n(t,s,e){let o=n("{name} will no longer see this class, but could still sign in with a pupil's card. New cards stop that. You will need to print them.",{name:s.name}),a=r=>async()=>{let l=await t.change({type:"remove_colleague",teacher:s.id});l.type==="error"?e(l.message):r()};P(n("Take access back"),o,a(e),{whose:s,further:{label:n("Take it back and replace all the cards"),run:a(()=>Jt(t))}})}function wn(t,s,e){let o=n("{name} will own {class}, and alone can move its pupils, share it or delete it. You go on teaching it. Only {name} can hand it back.",{name:s.name,class:t.view.name}),a=async()=>{let r=await t.change({type:"hand_over",teacher:s.id});e(r.type==="error"?r.message:void 0)};P(n("Hand over"),o,a,{whose:s})}async function Vt(t,{id:s,view:e}){let o=await D({type:t,class:s});if(o.type==="error")return k(e.name,O(o.message));o.type==="classes"&&!o.classes.length&&delete document.body.dataset.teacher,Q("/classes","replace")}function le(t,s){let{name:e,colleagues:o,owner:a,is_owner:r,own_name:l}=t.view;if(!o.length)return h;let c=(d,$)=>i`<button type="button" @click=${$}>${d}</button>`,p=(d,$,y)=>i`<li>
      ${vt(d.face)}
      <span class="grow"><bdi translate="no">${d.name}</bdi><small>${$}</small></span>
      <span class="row">${y}</span>
    </li>`,u=()=>P(n("Leave the class"),n("You will no longer see {class}, unless its owner invites you again.",{class:e}),()=>Vt("leave_class",t)),w=p({name:l??document.body.dataset.name??"",face:gs()},r?n("You, its owner"):n("You"),[c(l?n("Change your name"):n("Give your name"),()=>ie(t,s)),r?h:c(n("Leave the class"),u)]),b=d=>[c(n("Hand over"),()=>wn(t,d,s)),c(n("Take access back"),()=>$n(t,d,s))],m=o.map(d=>p(d,d.id===a?n("Its owner"):"",r?b(d):h));return i`<h3>${n("Its teachers")}</h3>
    <ul class="rows teachers">
      ${w}${m}
    </ul>`}function Qt(t){let s=n("{class} leaves the table of classes, for all its teachers. Its pupils no longer see its work or its games, but their cards still work. Its records stay, and you can bring it back. Like any class, it is deleted once it has gone unused for over a year.",{class:t.view.name});P(n("Put the class away"),s,()=>t.changeOrSay({type:"put_away_class"}))}function ce(t){let s=t.view.put_away;if(!s)return h;let e=i`<button type="button" @click=${()=>t.changeOrSay({type:"bring_back_class"})}>
    ${f("undo")}${n("Bring it back")}
  </button>`;return i`<div class="row put-away-notice">
    <p class="grow">
      <b>${n("Put away on {day}.",{day:N(s)})}</b>
      ${n("Its pupils do not see its work or its games.")}
    </p>
    ${t.view.is_owner?e:h}
  </div>`}function bn(t){if(!t.length)return h;let[[s,e]]=t,o=t.map(([,a])=>a).join(", ");return i`<p>
    ${t.length===1?n("The name {old} was taken there, so this pupil is now {name}.",{old:s,name:e}):n("Some names were taken there, so these pupils are now {names}.",{names:o})}
  </p>`}function yn(t,{moved_to:s,renamed:e,class:o},a){if(!s)return x();let r=g("{n} pupil is now in {class}.","{n} pupils are now in {class}.",a.length,{class:s.name}),l=i`<button type="button" @click=${()=>Qt(t)}>
    ${f("folder")}${n("Put {class} away",{class:o.name})}
  </button>`;x(),k(n("Moved"),i`<div class="stack moved-pupils">
      ${M(a.slice(0,3).map(({face:c})=>c),"check")}
      <p role="status"><b>${r}</b></p>
      ${t.names.areHidden?h:bn(e)}
      <a class="button primary" href="/classes?id=${s.id}&tab=pupils" @click=${x}
        >${n("Open {class}",{class:s.name})}</a
      >
      ${o.pupils.length||o.put_away?h:l}
    </div>`)}function pe(t){let{pupils:s,others:e}=t.view,o=new Set,[a,r,l,c,p]=["","","",!1,!0];async function u(d){if(d.preventDefault(),c||!o.size)return;c=!0;let $=s.filter(({id:v})=>o.has(v)),y=a?{move_to:a}:{new_class:r},_=await t.change({type:"move_pupils",pupils:$.map(({id:v})=>v),...y});if(c=!1,!!p){if(_.type==="class")return yn(t,_,$);l=_.message,await w(),p&&m()}}async function w(){let d=await D({type:"class",class:t.id});if(d.type==="class"){({pupils:s,others:e}=d.class);for(let $ of o)s.some(y=>y.id===$)||o.delete($);e.some(({id:$})=>$===a)||(a="")}}function b(d){[a,l]=[d,""],m(),d||S("next-class").focus()}function m(){let d=t.names.inOrder(s).map(_=>({id:_.id,name:t.names.of(_)})),$=e.map(({id:_,name:v})=>[_,i`<bdi translate="no">${v}</bdi>`]),y=i`<label class=${a?"unneeded":""}>
      ${n("The new class's name")}
      <input
        id="next-class"
        required
        maxlength="40"
        autocomplete="off"
        ?disabled=${!!a}
        @input=${_=>r=C(_).value}
      />
    </label>`;k(n("Move pupils"),i`<form class="stack" @submit=${u}>
        ${Mt(n("Who moves?"),d,o,m)}
        ${e.length?R(n("Move to"),[["",n("New class")],...$],a,b):h}
        ${y}
        <p class="soft">${n("Their cards and all their play go with them. This class's work stays here.")}</p>
        ${O(l)}
        <button class="primary" aria-disabled=${!o.size}>
          ${o.size?g("Move {n} pupil","Move {n} pupils",o.size):n("Choose who moves")}
        </button>
      </form>`)}x(),m(),U(()=>p=!1)}function gn(t){let{view:s}=t,e=[s,...s.others.filter(o=>o.is_owner)];Ct(e,[s.id],s.own_name,()=>t.refresh())}function kn(t){let s=n("{name} is deleted, with its pupils, all their play, its work and its games. This cannot be undone.",{name:t.view.name});P(n("Delete the class"),s,()=>Vt("delete_class",t))}function Lt(t,s){let{name:e,pack:o,pupils:a,put_away:r,is_owner:l}=t.view,c=async u=>{u.preventDefault();let w=await t.change({type:"rename_class",name:S("class-name").value});Lt(t,w.type==="error"?w.message:void 0),w.type==="class"&&(S("class-name").value=w.class.name)},p=i`<button type="button" @click=${()=>gn(t)}>
      ${f("link")}${n("Share with a colleague")}
    </button>
    <button type="button" ?hidden=${!a.length} @click=${()=>re(t)}>
      ${f("key")}${n("Replace all the cards")}
    </button>
    <button type="button" ?hidden=${!a.length} @click=${()=>pe(t)}>
      ${f("swap")}${n("Move pupils")}
    </button>
    <button type="button" ?hidden=${!!r} @click=${()=>Qt(t)}>
      ${f("folder")}${n("Put the class away")}
    </button>
    <button type="button" @click=${()=>kn(t)}>
      ${f("bin")}${n("Delete the class")}
    </button>`;k(e,i`<form class="row ends" @submit=${c}>
        <label class="grow">${n("Its name")}<input id="class-name" maxlength="40" value=${e} /></label>
        <button>${n("Rename")}</button>
      </form>
      ${O(s)}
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
      ${le(t,u=>Lt(t,u))}`)}var It=class{areHidden=ls("class-names")==="hidden";#t=new Map;#s;constructor(s){this.#s=s}of({id:s,name:e}){if(!this.areHidden)return e;if(!this.#t.has(s)){let o=this.#s.view.pupils.map(a=>a.id).sort();this.#t=new Map(o.map((a,r)=>[a,r+1]))}return n("Pupil {n}",{n:this.#t.get(s)??"?"})}face({face:s}){return this.areHidden?i`<span class="animal face-down" aria-hidden="true"></span>`:vt(s)}inOrder(s){return this.areHidden?[...s].sort((e,o)=>e.id<o.id?-1:1):s}button(){return i`<button type="button" class="hide-names" @click=${()=>{this.areHidden=!this.areHidden,cs("class-names",this.areHidden?"hidden":"shown"),this.#s.draw()}}>
      ${f("screen")}${this.areHidden?n("Show names"):n("Hide names")}
    </button>`}};var Bt=new WeakMap,de=new WeakMap;function vn(t,s){let[e,o]=[t,s].map(({unaided:a,tried:r})=>Math.round(100*a/r));return e-o>=10||!t.middling_ms||!s.middling_ms?n("Solves {now}% on their own, down from {was}%",{was:e,now:o}):n("A typical hand takes {now}, up from {was}",{was:W(t.middling_ms),now:W(s.middling_ms)})}function ue({reason:t,count:s,of:e,days:o,slip:a,before:r,lately:l}){let c=n("Solved {n} of the last {of} on their own",{n:s,of:e});switch(t){case"absent":return o===null?[n("Has never played"),n("May not be signed in")]:[n("Not playing"),g("Last played {n} day ago","Last played {n} days ago",o)];case"gives_up":return[n("Gives up"),n("Gave up {n} of the last {of} hands",{n:s,of:e})];case"too_hard":return[n("Finds this pack too hard"),c];case"ready":return[n("Ready for the next pack"),c];case"guesses":return[n("Guesses"),n("Quick wrong answers on {n} of the last {of} hands",{n:s,of:e})];case"slip":return[a?G(a):"",n("On {n} of the last {of} hands",{n:s,of:e})];case"worse":return[n("Slipping back"),r&&l?vn(r,l):""]}}function _n(t,s,e){let[o,a]=ue(s),r=()=>{x(),t.showPupil(e.id)};k(`${t.names.of(e)} · ${o}`,i`<div class="row spread">
        <p>${a}</p>
        <button type="button" @click=${r}>${f("chart")}${n("All their play")}</button>
      </div>
      ${Ot(t,s.hands)}`)}function xn(t,{task:s,pack:e},{id:o,pack:a},r){let l=`need-${o}`,c=(m,d,$)=>i`<button type="button" class="act" aria-describedby=${l} @click=${$}>
      ${f(m)}${d}
    </button>`;if(e)return c("cards",n("Give {pack}",{pack:T(e)}),()=>{Bt.set(t,{id:o,from:a,to:e}),t.changeOrSay({type:"edit_pupil",pupil:o,pack:e})});if(!s)return i`<a
      class="button act"
      aria-describedby=${l}
      target="_blank"
      href=${t.paper("cards",{pupil:o})}
      >${f("print")}${n("Print the card")}</a
    >`;if(r&&!r.is_finished){let m=n("Work set: {done}/{total}",{done:r.done,total:r.total});return c("check",m,()=>t.show("work",{work:`${r.id}`}))}let{hands:p,setup:u,in_writing:w}=s,b=()=>{Bt.delete(t),de.set(t,o),t.setWork({hands:p,setup:u,inWriting:w,pupils:[o],title:n("Another go"),stays:!0})};return c("pencil",w?n("Set in writing"):n("Set these again"),b)}function Sn(t,s,e){let o=t.view.pupils.find(({id:p})=>p===s.pupil);if(!o||o.pack===s.pack&&s.pack)return h;let[a,r]=ue(s),l=()=>s.hands.length?_n(t,s,o):t.showPupil(o.id),c=s.task&&e?.is_finished?i`<small
          >${n("Finished the work you set: {n} of {of} solved",{n:e.solved,of:e.total})}</small
        >`:h;return i`<li data-reason=${s.reason}>
    <button type="button" class="why" @click=${l}>
      ${t.names.face(o)}
      <span>
        <b id="need-${o.id}"><bdi translate="no">${t.names.of(o)}</bdi></b>
        <strong>${a}</strong>
        <small>${r}&nbsp;<span aria-hidden="true">›</span></small
        >${c}
      </span>
    </button>
    ${xn(t,s,o,e)}
  </li>`}function Nn(t){let s=Bt.get(t),e=t.view.pupils.find(({id:c,pack:p})=>c===s?.id&&p===s.to);if(!s||!e)return h;let{id:o,from:a,to:r}=s,l=a?i`<button
        type="button"
        @click=${()=>t.changeOrSay({type:"edit_pupil",pupil:o,pack:a})}
      >
        ${f("undo")}${n("Undo")}
      </button>`:h;return i`<span class="grow"
      >${n("{name} is now on {pack}.",{name:t.names.of(e),pack:T(r)})}</span
    >${l}`}function Tn(t,s){let e=t.view.pupils.find(({id:a})=>a===de.get(t));return e&&s[e.id]?.is_finished===!1&&!Bt.has(t)?n("Work is set for {name}.",{name:t.names.of(e)}):h}function me(t,{insight:{needs:s,more_needs:e,played:o},own_work:a}){let r=o?n("Nobody stands out. A child is named only after many hands show the same thing."):n("Nobody has played in the last two weeks."),l=i`<ul>
    ${s.map(p=>Sn(t,p,a[p.pupil]))}
  </ul>`,c=g("{n} more pupil is not shown.","{n} more pupils are not shown.",e);return i`<section class="panel needs">
    <h3>${n("Who needs me")}</h3>
    ${s.length?l:i`<p class="soft">${r}</p>`}
    <div class="row moved" role="status">${Nn(t)}${Tn(t,a)}</div>
    ${e?i`<p class="soft">${c}</p>`:h}
  </section>`}function On({slip:t,lesson:s,pupils:e,of:o,unaided:a,tried:r}){return t?[G(t),n("{n} of {of} pupils did this more than once",{n:e,of:o})]:[s?H(s):"",n("The class solved {n} of {of} such hands on their own",{n:a,of:r})]}function Pn({cards:t,pack:s,rules:{target:e},wrong:[o]},a){let r=t.some(Gt),l=t.map((p,u)=>r?(Gt(p)?"hd":"sc")[u%2]:"shcd"[u%4]).join(""),c=a.slip&&o?i`<s translate="no">${J(o.text)}</s>`:h;return i`<li>
    <div>${bs({cards:t,suits:l},s)}</div>
    <p><span>${n("Make {target}",{target:e})}</span>${c}</p>
  </li>`}function he(t,{insight:{topic:s},topic_work:e}){if(!s?.task)return h;let[o,a]=On(s),{hands:r,setup:l}=s.task,c=()=>t.setWork({hands:r,setup:l,title:o,inWriting:s.slip==="brackets",stays:!0}),p=()=>t.show("work",{work:`${e}`});return i`<section class="teach-next">
    <h3>${n("What to teach next")}</h3>
    <p><strong>${o}</strong> <small>${a}</small></p>
    <ul>
      ${s.hands.map(u=>Pn(u,s))}
    </ul>
    <div class="row">
      <a class="button" href=${it("/projector",l,{hands:r})}>${f("screen")}${n("Projector")}</a>
      <button type="button" @click=${e?p:c}>
        ${f(e?"check":"pencil")}${e?n("Work set"):n("Set as work")}
      </button>
      <a class="button" target="_blank" href=${it("/worksheet",l,{hands:r})}
        >${f("print")}${n("Print")}</a
      >
    </div>
  </section>`}var $e=t=>(t/100).toLocaleString(document.documentElement.lang,{style:"percent"});function fe(t,s,e,o=1.15*Math.max(...s.map(Number))){let a=s.flatMap((p,u)=>p===null?[]:[{at:u,value:p,x:`${100*u/(s.length-1)}%`,y:`${100-100*p/o}%`}]);if(a.length<2)return h;let[r,l]=[a[0],a[a.length-1]].map(({value:p})=>e(p)),c=a.map(({at:p,x:u,y:w},b)=>{let m=a[Math.max(0,b-1)];return us`<line x1=${m.x} y1=${m.y} x2=${u} y2=${w} class=${p-m.at>1?"gap":""} />
      <circle cx=${u} cy=${w} r="3.5" />`});return i`<p><small>${t}</small><b>${r} → ${l}</b></p>
    <svg role="img" aria-label=${`${t}: ${a.map(({value:p})=>e(p)).join("; ")}`}>
      ${c}
    </svg>`}function An(t){let s=[n("Week"),n("Pupils"),n("On their own"),n("Allowing for difficulty"),n("Time for a typical hand")],e=({monday:a,pupils:r,tried:l,unaided:c,share:p,middling_ms:u})=>i`<tr>
      <th scope="row">${N(a)}</th>
      <td>${r}</td>
      <td>${l?`${c}/${l}`:"–"}</td>
      <td>${p===null?"–":$e(p)}</td>
      <td>${u===null?"–":W(u)}</td>
    </tr>`,o=n("Auto deals harder hands to a child who improves. So the chart compares each pupil with their own earlier play, and estimates how the class would do on hands as hard as the first week's. A dash is too little play to tell.");k(n("Are we improving"),i`<p class="soft">${o}</p>
      <div class="trend-figures" role="group" tabindex="0" aria-label=${n("The figures")}>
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
      </div>`)}function we({weeks:t,direction:s}){let e={rising:n("Yes, getting quicker"),flat:n("No clear change"),falling:n("No, slipping back"),too_early:n("Too early to tell")}[s],o=t.flatMap(({share:l},c)=>l===null?[]:[c]),a=t.slice(o[0],o[o.length-1]+1),r=()=>i`<div class="lines">
      ${fe(n("On their own"),a.map(({share:l})=>l),$e,100)}
      ${fe(n("Time for a typical hand"),a.map(({middling_ms:l})=>l),W)}
      <small>${n("Allowing for difficulty")}</small>
      <small class="row spread"
        ><span>${N(a[0].monday)}</span
        ><span>${N(a[a.length-1].monday)}</span></small
      >
    </div>`;return i`<section class="panel trend">
    <div class="row">
      <h3>${n("Are we improving")}</h3>
      <strong class="grow" data-direction=${s}>${e}</strong>
      <button type="button" class="round" aria-label=${n("The figures")} @click=${()=>An(t)}>
        ${f("list")}
      </button>
    </div>
    ${o.length>1?r():h}
  </section>`}var be=({network:t})=>!!(t.known&&!t.url);function Mn(t){let s=t.view.pupils.slice(0,3).map(({face:a})=>a),e=[null,null,null],o=i`<li class="panel closed">${_t(e,"link")}${t.network.offer()}</li>`;return i`<ol class="first-steps">
      ${be(t)?o:h}
      <li class="panel">
        ${t.names.areHidden?_t(e,"key"):M(s,"key")}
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
    <p class="hero">${n("Once they have played, Today says who needs you and what to teach next.")}</p>`}var ye={hasOwnPanels:!0,question:()=>({type:"class_today"}),draw(t,s){if(!t.view.pupils.length)return i`<section class="panel">${ot(t)}</section>`;let{weeks:e,needs:o}=s.insight;if(!e.length&&!o.length)return Mn(t);let a=()=>i`<section class="panel stack closed">${t.network.offer()}</section>`;return i`<div class="today">
        ${me(t,s)}${he(t,s)}${we(s.insight)}
      </div>
      ${be(t)?a():h}`}};var Zt=({set_on:t,due:s,in_writing:e,is_closed:o})=>[N(t),..._s({due:s,is_late:!1}),e&&n("Written answers"),o&&n("Closed")].filter(Boolean).join(" · "),Xt=(t,s,e)=>t.changeOrSay({type:"close_work",assignments:s,closed:e}),ge=t=>t.show("work",t.where.older?{older:t.where.older}:{});function ts(t,{id:s,title:e}){let o=async()=>{await t.changeOrSay({type:"delete_assignment",assignment:s}),ge(t)},a=n("Pupils no longer see it. The hands that they played stay in their record.");return i`<button type="button" @click=${()=>P(n("Delete this work"),a,o,{title:e})}>${f("bin")}${n("Delete this work")}</button>`}function Dn({status:t,snag:s,done:e,solved:o,wrong:a,hints:r,is_late:l},c){let p=[n("Hand {n} of {total}",{n:Math.min(e+1,c),total:c}),a&&g("{n} wrong answer","{n} wrong answers",a),r&&g("{n} hint","{n} hints",r)],u=n("{n} of {total} solved",{n:o,total:c});return[...{this_hand:e<c?p:[u,...p.slice(1)],too_few:[u],latest_hands:[`${e}/${c}`,n("Missed hands or needed hints")],finished:[n("{n} solved",{n:o})],working:[`${e}/${c}`],stuck:[],not_begun:[]}[s??t],l&&n("Late")].filter(Boolean).join(" · ")}function Wn(t,{shares:s,work:e}){let{names:o}=t,a=new Map(s.map(l=>[l.pupil,l]));return[["stuck",n("Stuck")],["not_begun",n("Not begun")],["working",n("Working")],["finished",n("Finished")]].map(([l,c])=>{let p=o.inOrder(t.view.pupils).flatMap(u=>{let w=a.get(u.id);return w?.status!==l?[]:i`<li>
        <button type="button" @click=${()=>t.showPupil(u.id)}>
          ${o.face(u)}
          <span><bdi translate="no">${o.of(u)}</bdi><small>${Dn(w,e.total)}</small></span>
        </button>
      </li>`});return i`<section data-status-of=${l}>
      <h4>${c} · ${p.length}</h4>
      <ul>
        ${p}
      </ul>
    </section>`})}function Cn({hands:t,mistakes:s,rules:e,pack:o}){if(!t.length)return h;let a={rules:e,dealing:{...os.dealing,pack:o}},r=[...t,...s].some(({target:u})=>u!==e.target),l=({cards:u,target:w})=>r?`${u}=${w}`:`${u}`,c=({cards:u,target:w,mistake:b,pupils:m})=>i`<li>
      ${ys(u)}${r?i`<span>${n("Make {target}",{target:w})}</span>`:h}<b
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
    ${p(n("The hardest hands"),t)}${s.length?p(n("Wrong answers"),s):h}
  </div>`}function Ln(t,{work:s,versions:e}){let o=`/classes/${t.id}/work/${s.id}`,a=[f("print"),n("Print this work")];if(s.kind==="hands"&&!e.length)return i`<a class="button" href=${o}>${a}</a>`;let l={hands:n("Each group has its own version, with the hands that it gets on screen. No sheet names a group."),lesson:n("A lesson deals as the pupil goes, so the worksheet has other hands on the same idea.")}[s.kind]??n("This older work deals each pupil her own hands, so the worksheet has others like them."),c=(u,w)=>{let m=t.names.inOrder(t.view.pupils).filter(({id:d})=>u.includes(d)).map((d,$)=>i`${$?", ":""}<bdi>${t.names.of(d)}</bdi>`);return i`<li>
      <span class="grow">
        <b
          >${n("Version {number}",{number:w+1})} ·
          ${g("{n} pupil","{n} pupils",u.length)}</b
        >
        <small translate="no">${m}</small>
      </span>
    </li>`};return i`<button type="button" @click=${()=>k(n("Print this work"),i`<p>${l}</p>
        <ul class="rows">
          ${e.map(c)}
        </ul>
        <a class="button primary large" href=${o} target="_blank"
          >${f("print")}${n("Open the worksheet")}</a
        >`)}>${a}</button>`}function ke(t,s){let{work:e}=s,o=()=>Xt(t,[e.id],!e.is_closed);return i`<div class="stack work-report">
    <div class="row">
      <button type="button" class="round" aria-label=${n("All work")} @click=${()=>ge(t)}>
        ${f("previous")}
      </button>
      <div class="grow">
        <h3><bdi>${e.title}</bdi></h3>
        <p class="soft">${Zt(e)}</p>
      </div>
      <div class="row">
        ${Ln(t,s)}
        <button type="button" ?hidden=${t.isAway} @click=${o}>
          ${e.is_closed?[f("undo"),n("Open it again")]:[f("folder"),n("Close this work")]}
        </button>
      </div>
    </div>
    <div class="who-is-where">${Wn(t,s)}</div>
    ${Cn(s)}
    <div class="row">${ts(t,e)}</div>
  </div>`}var ve=new WeakMap,Ht=t=>/^\d{1,15}$/.test(t??"")?Number(t):null;function In(t,s){let{id:e,title:o,kind:a,pupils:r,finished:l,working:c,stuck:p,is_closed:u}=s,w=a!=="unreadable",b=i`<span class="emblem-of" aria-hidden="true"
      >${f(u?"folder":"pencil")}</span
    >
    <span class="grow"
      ><b><bdi>${o}</bdi></b
      ><small
        >${w?Zt(s):n("This work cannot be read, so pupils cannot do it.")}</small
      ></span
    >`;if(!w)return i`<li>${b}${ts(t,s)}</li>`;let m=Object.entries({finished:l,working:c,stuck:p}).map(([$,y])=>i`<i class=${$} .style=${`--share: ${y/(r||1)}`}></i>`),d=()=>{history.pushState(null,"",location.href),t.show("work",{...t.where,work:`${e}`})};return i`<li>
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
  </li>`}function _e(t,s){let e={remove:a=>t.changeOrSay({type:"delete_game",game:a}),refresh:()=>t.refresh()},o=i`<span class="emblem-of" aria-hidden="true">${f("people")}</span>`;return i`<ul class="rows work-list">
    ${s.map(({work:a,game:r})=>a?In(t,a):r&&Bs(r,e,o))}
  </ul>`}function Bn(t,s){let e=s.length?[]:ve.get(t)??[];if(t.isAway||!s.length&&!e.length)return h;let o=e.length?g("{n} piece of work is closed.","{n} pieces of work are closed.",e.length):g("{n} piece of work is past its due day, and pupils still see it.","{n} pieces of work are past their due day, and pupils still see them.",s.length);return i`<div class="row late-work">
    <p class="grow" role="status">${o}</p>
    <button type="button" @click=${r=>{r.detail>1||(s.length&&ve.set(t,s),Xt(t,[...s,...e],!e.length))}}>
      ${e.length?[f("undo"),n("Undo")]:[f("folder"),n("Close late work")]}
    </button>
  </div>`}function Hn(t,{older:s,page:e,pages:o,older_count:a}){if(!a)return h;let r=Ht(t.where.older)!==null,l=u=>t.show("work",u===null?{}:{older:`${u}`}),c=(u,w,b)=>{let m=u>=0&&u<o;return i`<button
      type="button"
      aria-label=${b}
      aria-disabled=${!m}
      @click=${()=>m&&l(u)}
    >
      ${f(w)}
    </button>`},p=r&&e!==null&&o>1?i`<span class="row">
          ${c(e-1,"previous",n("Newer"))}<span>${e+1} / ${o}</span
          >${c(e+1,"next",n("Older"))}
        </span>`:h;return i`<div class="row spread older-work">
      <button type="button" aria-expanded=${r} @click=${()=>l(r?null:0)}>
        ${f("next")}${n("Older and closed")} · ${a}
      </button>
      ${p}
    </div>
    ${r?e===null?E():_e(t,s):h}`}var xe={question:({where:t})=>({type:"class_work",assignment:Ht(t.work),page:Ht(t.older)}),draw(t,{list:s,report:e}){return e&&e.work.id===Ht(t.where.work)?ke(t,e):s?s.current.length||s.older_count?[Bn(t,s.overdue),s.current.length?_e(t,s.current):h,Hn(t,s)]:t.view.pupils.length?i`<p class="soft">${n("No work has been set yet.")} ${n("No games yet.")}</p>`:ot(t):E()}};var Rn=15e3,ss={today:ye,pupils:ee,work:xe},Se={pupils:"pupils",weeks:"pupils",tricks:"pupils",work:"work",games:"work"},En=["id","tab","first","add","played"],Rt=class{reply=null;where;showsGroups=!1;names=new It(this);#t;#s=new Map;#n=[];#a;constructor(s,e){let o=new URLSearchParams(location.search),a=o.get("tab")??"";this.id=s,this.signal=e,this.#t=Object.hasOwn(Se,a)?Se[a]:"today",this.where=Object.fromEntries([...o].filter(([c])=>!En.includes(c))),this.network=new xs(()=>this.draw()),this.#a=gt(kt(e),this.#e.bind(this)),this.refresh(),this.network.ask("GET");let r=setInterval(()=>document.hidden||this.#n.length||this.refresh(),Rn);e.addEventListener("abort",()=>clearInterval(r)),o.has("first")&&pt(s),o.has("add")&&ut(this);let l=o.get("played");l&&Is(l,{changed:()=>this.refresh()})}get view(){return this.reply?.class}get isAway(){return!!this.view.put_away}refresh(){this.#o({type:"class"})}#o(s){this.#a({...s,class:this.id})}change(s){return this.#o(s),new Promise(e=>this.#n.push(e))}async changeOrSay(s){let e=await this.change(s);e.type==="error"&&k(this.view.name,i`<p class="problem">${e.message}</p>`)}#e(s,e){let o=is(e)?this.#n.shift():void 0;if(s.type==="error"&&!o)return e.type!=="class"&&Object.keys(this.where).length>0?this.show(this.#t):L(V(s.message));s.type==="class"?this.reply=s:this.#s.set(s.type,s),this.reply&&this.isAway&&this.#t==="today"&&(this.#t="pupils"),(s.type==="class"||o)&&this.#o(ss[this.#t].question(this)),this.draw(),o?.(s)}paper(s,e={}){let{url:o}=this.network;return`/classes/${this.id}/${s}?${new URLSearchParams({...e,...o&&{url:o}})}`}#r(){let s=ss[this.#t],e=this.#s.get(s.question(this).type);if(!e)return E();let o=s.draw(this,e);return s.hasOwnPanels?o:i`<section class="panel stack tab-body">${o}</section>`}draw(){if(!this.reply||this.signal.aborted)return;let s=this.#t,{isAway:e}=this,a=[["today",n("Today")],["pupils",n("Pupils")],["work",n("Work")]].map(([l,c])=>i`<button
          type="button"
          aria-pressed=${l===s}
          ?hidden=${e&&l==="today"}
          @click=${()=>this.show(l)}
        >
          ${c}
        </button>`);Z(`/classes?${new URLSearchParams({id:this.id,...s!=="today"&&{tab:s},...this.where})}`);let r=this.view.pupils.length>0;L(i`<div class="stack class-page">
        <div class="row">
          <a class="button round" href="/classes" aria-label=${n("Your classes")}>${f("previous")}</a>
          <h2 class="grow title"><bdi translate="no">${this.view.name}</bdi></h2>
          ${at(this.view.pack,()=>zs(this))}
          <div class="row">
            <a class="button ${r?"primary":""}" href="/class?class=${this.id}" ?hidden=${e}
              >${f("people")}${n("Live room")}</a
            >
            <button type="button" ?hidden=${e} @click=${()=>this.setWork()}>
              ${f("pencil")}${n("Set work")}
            </button>
            <button type="button" @click=${()=>Lt(this)}>${f("more")}${n("More")}</button>
          </div>
        </div>
        ${ce(this)}
        <div class="row tabs-row">
          <div class="choices tabs">${a}</div>
          ${r?this.names.button():h}
        </div>
        ${this.#r()}
      </div>`)}show(s,e={}){this.#t=s,this.where=e,this.#o(ss[s].question(this)),this.draw()}showPupil(s,e={}){history.pushState(null,"",location.href),this.show("pupils",{...e,pupil:s})}setWork(s){ae(this,s)}};var $t=({classes:t,weeks:s})=>t.filter(({id:e})=>e in s).map(e=>{let o=s[e.id];return{...e,...o,each:Math.round(10*o.unaided/(e.pupils||1))/10}}),es=t=>t.toLocaleString(document.documentElement.lang,{minimumFractionDigits:1}),Et=()=>[["this",n("This week")],["last",n("Last week")]],ns=t=>t==="last"?"last":"this",jt=t=>t==="last"?"/classes?week=last":"/classes",ft=([{monday:t}])=>n("The week from Monday {day}",{day:N(t)}),Ft=({pupils:t,pack:s,is_owner:e,owner:o})=>[g("{n} pupil","{n} pupils",t),T(s),!e&&o].filter(Boolean).join(" · "),wt=({days_left:t})=>t===null?"":g("Deleted in {n} day unless it is used","Deleted in {n} days unless it is used",t);function Ne(t){let s=Math.max(...t.map(({each:a})=>a))||1,e=({played:a,pupils:r,unaided:l,each:c})=>r?[B(a,r,0),B(c,s,0,[es(c),n("{n} in all",{n:Y(l)})])]:[q(n("No pupils yet")),q(n("No pupils yet"))],o=a=>i`<tr>
      <th scope="row">
        <a href="/classes?id=${a.id}">
          ${M(a.faces)}
          <span>
            <b><bdi translate="no">${a.name}</bdi></b>
            <small>${Ft(a)}</small>
            ${a.days_left===null?h:i`<strong>${wt(a)}</strong>`}
          </span>
        </a>
      </th>
      ${e(a).map(r=>i`<td>${r}</td>`)}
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
  </table>`}var jn=7,Fn=12e3;function Te({id:t,name:s,owner:e},o){return o.some(r=>r.name===s&&r.id!==t)&&e?`${s} · ${e}`:s}var Oe=t=>t.replace(new RegExp("\\p{Script=Han}","gu"),"..").length;function Gn(t){let s=Math.max(...t.map(({each:a})=>a)),e=Math.max(...t.map(({played:a,pupils:r})=>a/r)),o=(a,r)=>i`<span class="prize"
      >${a?i`${f(r)}<span class="unseen">${n("In the lead")}</span>`:h}</span
    >`;return a=>{let{each:r,played:l,pupils:c}=a,p=Te(a,t);return i`<tr>
      <th scope="row" .style=${`--letters: ${Oe(p)}`}><bdi translate="no">${p}</bdi></th>
      <td class="hands" .style=${`--share: ${r/(s||1)}`}>
        <i></i><b>${es(r)}</b>${o(s>0&&r===s,"trophy")}
      </td>
      <td class="played" .style=${`--share: ${l/c}`}>
        <i></i><b>${ht(l,c)}</b>${o(l>0&&l/c===e,"star")}
      </td>
    </tr>`}}function Pe(t,s){let e=[],[o,a,r]=[0,t,!matchMedia("(prefers-reduced-motion: reduce)").matches],l=gt(kt(s),p),c=()=>l({type:"classes",week:t});function p(d){if(d.type==="error")return L(V(d.message));if(e=$t(d).filter(({pupils:$})=>$>1),!e.length)return Q("/classes","replace");e.sort(($,y)=>y.each-$.each),a=t,b()}function u(d){[t,o]=[d,0],Z(`/classes?wall=${t}`),c()}function w(){[o,r]=[o+1,!1],b()}function b(){let d=Math.ceil(e.length/jn),$=Math.ceil(e.length/d),y=Math.max(...e.map(j=>Oe(Te(j,e))));o%=d;let _=Et().map(([j,K])=>i`<button type="button" aria-pressed=${j===a} @click=${()=>u(j)}>
          ${K}
        </button>`),v=i`<button type="button" @click=${w}>
      ${n("{n} of {total}",{n:o+1,total:d})}${f("next")}
    </button>`,z=Ls().map(({label:j,run:K})=>i`<button type="button" class="round" aria-label=${j} @click=${K}>
          ${f("expand")}
        </button>`);L(i`<section class="school-wall" .style=${`--lanes: ${$}; --longest: ${y}`}>
        <div class="row wall-head">
          <h2 class="grow">${ft(e)}</h2>
          <div class="choices">
            ${d>1?v:h}${_}${z}
            <a class="button round" href=${jt(a)} aria-label=${n("Your classes")}
              >${f("close")}</a
            >
          </div>
        </div>
        <table aria-label=${ft(e)}>
          <thead>
            <tr>
              <th scope="col"><span class="unseen">${n("The class")}</span></th>
              <th scope="col">${n("Hands solved on their own, per pupil")}</th>
              <th scope="col">${n("Pupils who played")}</th>
            </tr>
          </thead>
          <tbody>
            ${e.slice(o*$,(o+1)*$).map(Gn(e))}
          </tbody>
        </table>
      </section>`)}let m=setInterval(()=>{document.hidden||(r&&(o+=1),c())},Fn);s.addEventListener("abort",()=>{clearInterval(m),Yt(!1)}),Yt(!0),c()}async function Ll(t){let s=new URLSearchParams(location.search),[e,o]=[s.get("id"),s.get("invitation")];if(L(E()),e)return void new Rt(e,t);if(o)return Yn(o,t);if(s.has("wall"))return Pe(ns(s.get("wall")),t);let a=ns(s.get("week")),r=await D({type:"classes",week:a},t);r.type==="classes"?Kn(r,a,t):r.type==="error"&&L(V(r.message)),r.type==="classes"&&s.has("first")&&(Z("/classes"),pt(r.classes[0]?.id))}async function Ae(t,s,e=!1){let o=await D(t,s);if(o.type!=="class")return o.type==="error"?o.message:"";let a=!("teacher"in document.body.dataset);document.body.dataset.teacher="",o.class.own_name&&Wt(o.class.own_name);let r={...!e&&{id:o.class.id},...a&&{first:"1"}};return Q(`/classes?${new URLSearchParams(r)}`,t.type==="accept_invitation"?"replace":"push"),""}async function Yn(t,s){let e=await D({type:"invitation",invitation:t},s);if(e.type!=="invitation")return L(V(e.type==="error"?e.message:""));if(e.is_own)return Q("/classes","replace");let{sender:o,classes:a,own_name:r}=e,l=a.length,c=!1,p=async m=>{if(m.preventDefault(),c)return;c=!0;let d=S("own-name").value,$=await Ae({type:"accept_invitation",invitation:t,own_name:d},s,l>1);c=!1,$&&b($)},u=g("{name} is sharing {n} class with you","{name} is sharing {n} classes with you",l,{name:o??n("A colleague")}),w=n("You accept as the player {name} on this device. Not you? Switch player first.",{name:document.body.dataset.name??""}),b=m=>L(i`<form class="panel stack narrow invited" @submit=${p}>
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
      </form>`);b()}var qn=t=>i`<a class="tile" href="/classes?id=${t.id}">
    ${M(t.faces)}
    <span class="words">
      <b><bdi translate="no">${t.name}</bdi></b
      ><span>${Ft(t)}</span>
      <strong>${wt(t)}</strong>
    </span>
  </a>`;function zn(t){let s=t.flatMap(e=>e.put_away?i`<li>
          <a class="grow" href="/classes?id=${e.id}&tab=pupils">
            <b><bdi translate="no">${e.name}</bdi></b>
            <small>${Ft(e)} · ${n("Put away on {day}.",{day:N(e.put_away)})}</small>
          </a>
          <strong>${wt(e)}</strong>
        </li>`:[]);return s.length?i`<details class="put-away" ?open=${t.some(e=>e.put_away&&wt(e))}>
    <summary>${g("{n} class put away","{n} classes put away",s.length)}</summary>
    <ul class="rows">
      ${s}
    </ul>
  </details>`:h}function Kn(t,s,e){let{classes:o,kept_days:a}=t,r=!o.length,l="full",c=new nt(null,m,e);function p(d){d.preventDefault();let $=Intl.DateTimeFormat().resolvedOptions().timeZone;c.submit(y=>Ae({type:"new_class",name:S("class-name").value,time_zone:$,names:y,pack:l},e))}function u(){let d=i`<h2>${n("New class")}</h2>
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
    </form>`}async function w(d){let $=await D({type:"classes",week:d},e);e.aborted||($.type==="classes"&&([t,s]=[$,d]),Z(jt(s)),m())}function b(){let d=$t(t);if(d.length<2)return i`<div class="tiles class-tiles">${d.map(qn)}</div>`;let $=Et().map(([y,_])=>i`<button type="button" aria-pressed=${y===s} @click=${()=>w(y)}>${_}</button>`);return i`<div class="panel stack school">
      <div class="row">
        <div class="choices">${$}</div>
        <a class="button" href="/classes?wall=${s}" ?hidden=${!d.some(({pupils:y})=>y)}
          >${f("screen")}${n("Show on a wall")}</a
        >
      </div>
      ${Ne(d)}
    </div>`}function m(){if(e.aborted)return;let d=()=>{r=!0,m(),S("class-name").focus()},$=document.body.dataset.profile??"",y=()=>Os(()=>Ps({type:"remove_profile",profile:$},"/")),_=r?h:i`<button type="button" @click=${d}>${f("plus")}${n("New class")}</button>`,v=$t(t).filter(K=>K.is_owner),z=()=>Ct(v,[],t.own_name,()=>w(s)),j=i`<h2 class="title">${n("Your classes")}</h2>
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
      ${zn(t.classes)}`;L(i`<section class="stage classes">
        ${o.length?j:h}${r?u():h}
      </section>`)}m()}export{Ll as open};
