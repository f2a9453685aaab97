import{a as G}from"./chunk-EPLMYNCL.js";import{a as z}from"./chunk-PYN3DNQ5.js";import{a as K}from"./chunk-IEKYLX6B.js";import{b as I}from"./chunk-M5QUKJIP.js";import{a as C,c as j}from"./chunk-IDZ3NJ5E.js";import{Fa as W,J as c,L as h,O as y,Q as f,V as a,X as k,a as F,b as B,ba as M,ca as O,da as Y,g as x,h as N,ka as U,s as P}from"./chunk-3MBM7TFR.js";async function H(e,t){if(t.size>1048576)return{failure:"too_large"};let n=new AbortController,s=setTimeout(()=>n.abort(),1e4+t.size/20);try{let i=await fetch(e,{method:"POST",body:t,signal:n.signal});if(i.status===413)return{failure:"too_large"};if(i.status>500)return{failure:"lost"};if(!i.headers.get("Content-Type")?.includes("json"))return{failure:"broken"};let l=await i.json();return i.ok?{reply:l}:{problem:l.problem}}catch{return{failure:"lost"}}finally{clearTimeout(s)}}var ct=".xlsx,.ods,.csv,.tsv,.txt,text/*";async function q(e){let{reply:t,problem:n,failure:s}=await H("/list-text",e);return s==="too_large"?{problem:a("That file is too large. Copy the cells that you need, and paste them.")}:s?{problem:a("The file could not be sent to the server. Try again.")}:t&&!t.text.trim()?{problem:a("Nothing was found in that file. Of a workbook, only the first sheet is read.")}:t??{problem:n}}for(let e of["dragover","drop"])addEventListener(e,t=>t.dataTransfer?.types.includes("Files")&&t.preventDefault());function J(e){let t=n=>{let s=n.target,i=s.files?.[0];s.value="",i&&e(i)};return c`<button type="button" @click=${()=>document.getElementById("list-file")?.click()}>
      ${f("folder")}${a("Open a file")}
    </button>
    <input id="list-file" type="file" accept=${ct} hidden @change=${t} />`}var ut=e=>t=>{let{dataTransfer:n,clipboardData:s}=t,i=t.type==="dragover"&&!!n?.types.includes("Files");t.currentTarget.classList.toggle("awaits-drop",i);let l=[...s?.files??[]].find(({type:d})=>!d.startsWith("image/")),o=t.type==="drop"?n?.files[0]:l;(i||o)&&t.preventDefault(),o&&e(o)};function Q(e,t){for(let n of["dragover","dragleave","drop","paste"])e.addEventListener(n,ut(t))}var dt=3e4,ht=8,v=(e,t)=>e.cards===t.cards&&`${e.columns}`==`${t.columns}`,w=({cards:e,target:t})=>`${e}${t?`=${t}`:""}`;function pt(e){let[t,n]=e.split("=");return G(t.split(","))+(n?` = ${n}`:"")}var _=class{text="";lines=[];choice=null;offered=[];counts=new Map;saved=[];problem="";complaint="";isLinked=!1;#t=[];#o=!0;#r=!1;#s=null;#l=null;#i;#a;#e;constructor(t,n,s){this.#a=t,this.#e=n,this.#i=P(U(s),this.#c.bind(this)),this.#n({type:"lists"})}get hands(){return this.lines.flatMap(({cards:t,target:n})=>t?[{cards:t,target:n}]:[])}get linked(){return this.hands.map(w).join("_")}get isReading(){return this.#t.some(({type:t})=>t==="hand_list")}get uncounted(){return this.#o?this.hands.filter(t=>!this.counts.has(w(t))):[]}read(t,n){if(t!==this.text&&(this.offered=this.offered.filter(g=>n&&v(g,n))),this.text=t,this.choice=n,this.isLinked=!1,this.problem=this.complaint="",this.#o=!0,this.isTooLong)return this.problem=a("That is too much text. Paste up to 200 hands, one a line."),this.#e();let{rules:s,dealing:i}=this.#a,{cards:l,columns:o}=n??{cards:i.count,columns:null};this.#t=this.#t.filter(({type:g},S)=>S===0||g!=="hand_list");let d=this.#r||!!(i.pack&&F[i.pack].changes_target);this.#n({type:"hand_list",text:t,rules:s,cards:l,columns:o,own_targets:d}),this.#e()}readLinked(t){let[n,s]=new Set(t.split("_").map(l=>l.split(",").length)),i=s?{cards:null,columns:null}:{cards:n,columns:[...Array(n).keys()]};this.offered=[],this.#r=t.includes("="),this.read(t.split("_").map(pt).join(`
`),t?i:null),this.isLinked=!0}get isTooLong(){return new Blob([JSON.stringify(this.text)]).size>dt}complain(t){[this.problem,this.complaint]=[this.isTooLong?this.problem:"",t],this.#e()}save(t,n,s){this.#l=s,this.#n({type:"lists",save:{name:t,hands:this.linked},replaces:n})}delete(t){this.#n({type:"lists",delete:t})}#n(t){this.#t.push(t)===1&&this.#i(t)}#c(t){let n=this.#t.shift(),[s]=this.#t;if(s&&this.#i(s),t.type==="hand_list")this.#d(t);else if(t.type==="way_counts")for(let i of t.counts)this.counts.set(w({...i,target:this.#s}),i);else t.type==="lists"?this.saved=t.lists:n?.type==="count_ways"?this.#o=!1:this.problem=t.message;if(t.type==="lists"&&n&&"save"in n)return this.#l?.();this.#t.length||this.#u(),this.#e()}#u(){let{uncounted:t}=this;if(!t.length)return;let{rules:n}=this.#a;this.#s=t[0].target;let i=t.filter(({target:l})=>l===this.#s).slice(0,ht).map(({cards:l})=>l);this.#n({type:"count_ways",hands:i,rules:{...n,target:this.#s??n.target}})}#d({lines:t,choices:n,read_as:s}){if(this.isReading)return;this.lines=t;let i=this.choice&&!this.isLinked?[s,...n]:n,l=this.choice?this.offered:[];this.offered=[...l,...i.filter(o=>!l.some(d=>v(o,d)))]}};function ft({cards:e,target:t,problem:n,why:s},i){if(!e)return c`<span class=${n==="heading"?"soft":"problem"}>${s}</span>`;let l=i?.ways?c`${W(i.level)} <span>${k("{n} way","{n} ways",i.ways)}</span>`:c`<span class="problem">${a("No solution")}</span>`;return c`${I(e)}${t&&c`<b>= ${t}</b>`}${i?l:"…"}`}function V({lines:e,counts:t}){if(!e.length)return h;let n=s=>c`<tr>
      <th scope="row">${s.number}</th>
      <td class="line">
        <bdi translate="no">${s.text}</bdi
        >${s.cards&&s.why?c`<small>${s.why}</small>`:h}
      </td>
      <td><div class="verdict">${ft(s,t.get(w(s)))}</div></td>
    </tr>`;return c`<div class="list-grid" tabindex="0" role="group" aria-label=${a("Preview")}>
    <table>
      <thead>
        <tr>
          <th colspan="2">${a("Line")}</th>
          <th>${a("Hand")}</th>
        </tr>
      </thead>
      <tbody>
        ${e.map(n)}
      </tbody>
    </table>
  </div>`}function X(e){if(!e.offered.length)return h;let t=e.offered.map(o=>{let d=e.choice!==null&&v(o,e.choice);return c`<button type="button" aria-pressed=${d} @click=${()=>e.read(e.text,d?null:o)}>${o.label}</button>`}),{choice:n,offered:s}=e,i=c`<button type="button" @click=${()=>e.read(e.text,null)}>
    ${f("undo")}${a("Undo")}
  </button>`,l=n&&s.some(o=>v(o,n));return c`<fieldset>
    <legend>${a("Choose how to read this list.")}</legend>
    <div class="choices">${t}${l?i:h}</div>
  </fieldset>`}function Z({lines:e,hands:t,uncounted:n}){let s=e.filter(({problem:l})=>l&&l!=="heading").length,i=a("Solving {n} of {total}…",{n:t.length-n.length+1,total:t.length});return c`<span role="status">
      <b>${k("{n} hand","{n} hands",t.length)}</b>
      <span class="problem"
        >${s?k("{n} line left out.","{n} lines left out.",s):""}</span
      >
    </span>
    <span class="soft">${n.length?i:""}</span>`}function jt(e,t,n){let s=null,i=!1,l=new AbortController;O();let o=new _(t,T,l.signal),d=()=>s??o.saved.find(({hands:r})=>r===o.linked)?.name??"",g=()=>o.saved.find(r=>r.name===d().trim());function S(r){let{value:u}=C(r),m=Math.abs(u.length-o.text.length)<=1&&!r.inputType?.includes("From"),p=o.isLinked?o.choice&&{...o.choice,columns:null}:o.choice,b=p?.cards===t.dealing.count&&!p.columns;o.read(u,m&&u&&!b?p:null)}async function A(r){let{text:u,problem:m}=await q(r);if(!l.signal.aborted){if(u===void 0)return o.complain(m??"");y("own-hands").value=u,D(r.name.replace(/\.\w+$/,"").slice(0,60)),o.read(u,null)}}function D(r){y("list-name").value=s=r,i=!1}function tt(r){D(r.name),o.readLinked(r.hands),y("own-hands").value=o.text}function R(r){O(),n(r)}function et(){let r=u=>c`<button type="button" aria-pressed=${u.hands===o.linked} @click=${()=>tt(u)}>
        <bdi>${u.name}</bdi>
      </button>`;return c`<fieldset>
      <legend>${a("Your lists")}</legend>
      <div class="choices shelf">${o.saved.map(r)}</div>
    </fieldset>`}function nt(){let r=g(),u=$=>{s=C($).value,o.complain("")},m=$=>{i=$,T()},p=c`<button type="button" @click=${()=>o.delete(d().trim())}>
      ${f("bin")}${a("Delete this list")}
    </button>`,b=r&&r.hands!==o.linked;return c`<div class="row ends">
        <label class="grow">
          ${a("Name of this list")}
          <input id="list-name" maxlength="60" autocomplete="off" .value=${d()} @input=${u} />
        </label>
        ${r&&!b?p:h}
      </div>
      ${b?j(a("Replace the saved list of that name"),i,m):h}`}function st(){let r=o.linked,u=!!r&&!o.isReading&&!o.problem,m=E=>K(location.origin+x("/projector",t,{hands:r}),E),p=(E=T)=>u&&o.save(d(),i,E),b=a("Whoever opens it plays these hands in order, at their own pace."),{pack:$}=t.dealing,ot={...$?N($):B,rules:t.rules},it=()=>z(a("Send as a set"),x("/set",ot,{hands:r}),b),at=x("/worksheet",t,{hands:r}),rt=c`<a class="button" target="_blank" href=${at} @click=${()=>p()}>
        ${f("print")}${a("Worksheet")}
      </a>
      <button type="button" @click=${m}>${f("link")}${a("Copy link")}</button>
      <button type="button" @click=${()=>p(it)}>${f("people")}${a("Send as a set")}</button>`,lt=c`<button type="button" @click=${()=>R("")}>${a("Deal hands instead")}</button>`;return c`<div class="row dialog-foot">
      <button
        type="button"
        class="primary"
        aria-disabled=${!u}
        @click=${()=>p(()=>R(r))}
      >
        ${a("Use these hands")}
      </button>
      ${u?rt:h} ${e?lt:h}
    </div>`}function T(){if(l.signal.aborted)return;let r=o.problem||o.complaint,u=r?c`<span class="problem" role="alert">${r}</span>`:Z(o);M(a("Your own hands"),c`${o.saved.length?et():h}
        <label>
          ${a("One hand a line: type, paste or drop a file")}
          <textarea
            id="own-hands"
            rows="4"
            spellcheck="false"
            placeholder=${`3 3 8 8
A, 5, 5, 5`}
            @input=${S}
          ></textarea>
        </label>
        <div class="row spread">
          <p class="grow">${u}</p>
          ${J(A)}
        </div>
        ${X(o)}${V(o)}${nt()}${st()}`)}o.readLinked(e),Y(()=>l.abort());let L=y("own-hands");L.value=o.text,Q(L,A),L.focus()}var zt=["PageDown","ArrowRight"," "],Gt=["PageUp","ArrowLeft"];function Ht(e){document.documentElement.classList.toggle("wall",e)}function qt(){let e=()=>document.fullscreenElement?document.exitFullscreen():document.documentElement.requestFullscreen();return document.fullscreenEnabled?[{name:"full-screen",icon:"expand",label:a("Full screen"),keys:["f"],run:e}]:[]}var Jt=({clock:e})=>!e.running&&e.remaining_ms!==0;function Qt({clock:e},{game:t}){let n={name:"pause",icon:e.running?"pause":"play",label:e.running?a("Pause"):a("Resume"),keys:["p","b","."],disabled:e.remaining_ms===0,run:()=>t.send({type:"pause",paused:e.running})},s={name:"add-time",icon:"plus",label:a("30 s"),keys:["m"],run:()=>t.send({type:"add_time"})};return e.remaining_ms===null?[n]:[n,s]}export{H as a,q as b,J as c,ut as d,jt as e,zt as f,Gt as g,Ht as h,qt as i,Jt as j,Qt as k};
