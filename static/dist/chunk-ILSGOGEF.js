import{a as H}from"./chunk-NXDTCQOS.js";import{a as G}from"./chunk-TGHFP3SZ.js";import{a as z}from"./chunk-W3X5DARL.js";import{b as W}from"./chunk-PTNDWUGL.js";import{a as E,c as I}from"./chunk-ANVTORND.js";import{Ca as j,J as c,L as u,O as y,Q as f,U as r,W as x,a as N,aa as P,b as R,ba as C,ca as Y,g as k,h as F,ia as U,s as M}from"./chunk-7NF354W7.js";async function q(o,t){if(t.size>1048576)return{failure:"too_large"};let e=new AbortController,n=setTimeout(()=>e.abort(),1e4+t.size/20);try{let i=await fetch(o,{method:"POST",body:t,signal:e.signal});if(i.status===413)return{failure:"too_large"};if(i.status>500)return{failure:"lost"};if(!i.headers.get("Content-Type")?.includes("json"))return{failure:"broken"};let l=await i.json();return i.ok?{reply:l}:{problem:l.problem}}catch{return{failure:"lost"}}finally{clearTimeout(n)}}var ct=".xlsx,.ods,.csv,.tsv,.txt,text/*";async function K(o){let{reply:t,problem:e,failure:n}=await q("/list-text",o);return n==="too_large"?{problem:r("That file is too large. Copy the cells that you need, and paste them.")}:n?{problem:r("The file could not be sent to the server. Try again.")}:t&&!t.text.trim()?{problem:r("Nothing was found in that file. Of a workbook, only the first sheet is read.")}:t??{problem:e}}for(let o of["dragover","drop"])addEventListener(o,t=>t.dataTransfer?.types.includes("Files")&&t.preventDefault());function J(o){let t=e=>{let n=e.target,i=n.files?.[0];n.value="",i&&o(i)};return c`<button type="button" @click=${()=>document.getElementById("list-file")?.click()}>
      ${f("folder")}${r("Open a file")}
    </button>
    <input id="list-file" type="file" accept=${ct} hidden @change=${t} />`}var dt=o=>t=>{let{dataTransfer:e,clipboardData:n}=t,i=t.type==="dragover"&&!!e?.types.includes("Files");t.currentTarget.classList.toggle("awaits-drop",i);let l=[...n?.files??[]].find(({type:h})=>!h.startsWith("image/")),s=t.type==="drop"?e?.files[0]:l;(i||s)&&t.preventDefault(),s&&o(s)};function Q(o,t){for(let e of["dragover","dragleave","drop","paste"])o.addEventListener(e,dt(t))}var ht=3e4,ut=8,v=(o,t)=>o.cards===t.cards&&`${o.columns}`==`${t.columns}`,w=({cards:o,target:t})=>`${o}${t?`=${t}`:""}`;function pt(o){let[t,e]=o.split("=");return H(t.split(","))+(e?` = ${e}`:"")}var _=class{text="";lines=[];choice=null;offered=[];counts=new Map;saved=[];problem="";complaint="";isLinked=!1;#t=[];#o=!0;#r=!1;#n=null;#l=null;#i;#a;#e;constructor(t,e,n){this.#a=t,this.#e=e,this.#i=M(U(n),this.#c.bind(this)),this.#s({type:"lists"})}get hands(){return this.lines.flatMap(({cards:t,target:e})=>t?[{cards:t,target:e}]:[])}get linked(){return this.hands.map(w).join("_")}get isReading(){return this.#t.some(({type:t})=>t==="hand_list")}get uncounted(){return this.#o?this.hands.filter(t=>!this.counts.has(w(t))):[]}read(t,e){if(t!==this.text&&(this.offered=this.offered.filter(g=>e&&v(g,e))),this.text=t,this.choice=e,this.isLinked=!1,this.problem=this.complaint="",this.#o=!0,this.isTooLong)return this.problem=r("That is too much text. Paste up to 200 hands, one a line."),this.#e();let{rules:n,dealing:i}=this.#a,{cards:l,columns:s}=e??{cards:i.count,columns:null};this.#t=this.#t.filter(({type:g},S)=>S===0||g!=="hand_list");let h=this.#r||!!(i.pack&&N[i.pack].changes_target);this.#s({type:"hand_list",text:t,rules:n,cards:l,columns:s,own_targets:h}),this.#e()}readLinked(t){let[e,n]=new Set(t.split("_").map(l=>l.split(",").length)),i=n?{cards:null,columns:null}:{cards:e,columns:[...Array(e).keys()]};this.offered=[],this.#r=t.includes("="),this.read(t.split("_").map(pt).join(`
`),t?i:null),this.isLinked=!0}get isTooLong(){return new Blob([JSON.stringify(this.text)]).size>ht}complain(t){[this.problem,this.complaint]=[this.isTooLong?this.problem:"",t],this.#e()}save(t,e,n){this.#l=n,this.#s({type:"lists",save:{name:t,hands:this.linked},replaces:e})}delete(t){this.#s({type:"lists",delete:t})}#s(t){this.#t.push(t)===1&&this.#i(t)}#c(t){let e=this.#t.shift(),[n]=this.#t;if(n&&this.#i(n),t.type==="hand_list")this.#h(t);else if(t.type==="way_counts")for(let i of t.counts)this.counts.set(w({...i,target:this.#n}),i);else t.type==="lists"?this.saved=t.lists:e?.type==="count_ways"?this.#o=!1:this.problem=t.message;if(t.type==="lists"&&e&&"save"in e)return this.#l?.();this.#t.length||this.#d(),this.#e()}#d(){let{uncounted:t}=this;if(!t.length)return;let{rules:e}=this.#a;this.#n=t[0].target;let i=t.filter(({target:l})=>l===this.#n).slice(0,ut).map(({cards:l})=>l);this.#s({type:"count_ways",hands:i,rules:{...e,target:this.#n??e.target}})}#h({lines:t,choices:e,read_as:n}){if(this.isReading)return;this.lines=t;let i=this.choice&&!this.isLinked?[n,...e]:e,l=this.choice?this.offered:[];this.offered=[...l,...i.filter(s=>!l.some(h=>v(s,h)))]}};function ft({cards:o,target:t,problem:e,why:n},i){if(!o)return c`<span class=${e==="heading"?"soft":"problem"}>${n}</span>`;let l=i?.ways?c`${j(i.level)} <span>${x("{n} way","{n} ways",i.ways)}</span>`:c`<span class="problem">${r("No solution")}</span>`;return c`${W(o)}${t&&c`<b>= ${t}</b>`}${i?l:"…"}`}function V({lines:o,counts:t}){if(!o.length)return u;let e=n=>c`<tr>
      <th scope="row">${n.number}</th>
      <td class="line">
        <bdi translate="no">${n.text}</bdi
        >${n.cards&&n.why?c`<small>${n.why}</small>`:u}
      </td>
      <td><div class="verdict">${ft(n,t.get(w(n)))}</div></td>
    </tr>`;return c`<div class="list-grid" tabindex="0" role="group" aria-label=${r("Preview")}>
    <table>
      <thead>
        <tr>
          <th colspan="2">${r("Line")}</th>
          <th>${r("Hand")}</th>
        </tr>
      </thead>
      <tbody>
        ${o.map(e)}
      </tbody>
    </table>
  </div>`}function X(o){if(!o.offered.length)return u;let t=o.offered.map(s=>{let h=o.choice!==null&&v(s,o.choice);return c`<button type="button" aria-pressed=${h} @click=${()=>o.read(o.text,h?null:s)}>${s.label}</button>`}),{choice:e,offered:n}=o,i=c`<button type="button" @click=${()=>o.read(o.text,null)}>
    ${f("undo")}${r("Undo")}
  </button>`,l=e&&n.some(s=>v(s,e));return c`<fieldset>
    <legend>${r("Choose how to read this list.")}</legend>
    <div class="choices">${t}${l?i:u}</div>
  </fieldset>`}function Z({lines:o,hands:t,uncounted:e}){let n=o.filter(({problem:l})=>l&&l!=="heading").length,i=r("Solving {n} of {total}…",{n:t.length-e.length+1,total:t.length});return c`<span role="status">
      <b>${x("{n} hand","{n} hands",t.length)}</b>
      <span class="problem"
        >${n?x("{n} line left out.","{n} lines left out.",n):""}</span
      >
    </span>
    <span class="soft">${e.length?i:""}</span>`}function It(o,t,e){let n=null,i=!1,l=new AbortController;C();let s=new _(t,T,l.signal),h=()=>n??s.saved.find(({hands:a})=>a===s.linked)?.name??"",g=()=>s.saved.find(a=>a.name===h().trim());function S(a){let{value:d}=E(a),m=Math.abs(d.length-s.text.length)<=1&&!a.inputType?.includes("From"),p=s.isLinked?s.choice&&{...s.choice,columns:null}:s.choice,b=p?.cards===t.dealing.count&&!p.columns;s.read(d,m&&d&&!b?p:null)}async function D(a){let{text:d,problem:m}=await K(a);if(!l.signal.aborted){if(d===void 0)return s.complain(m??"");y("own-hands").value=d,A(a.name.replace(/\.\w+$/,"").slice(0,60)),s.read(d,null)}}function A(a){y("list-name").value=n=a,i=!1}function tt(a){A(a.name),s.readLinked(a.hands),y("own-hands").value=s.text}function B(a){C(),e(a)}function et(){let a=d=>c`<button type="button" aria-pressed=${d.hands===s.linked} @click=${()=>tt(d)}>
        <bdi>${d.name}</bdi>
      </button>`;return c`<fieldset>
      <legend>${r("Your lists")}</legend>
      <div class="choices shelf">${s.saved.map(a)}</div>
    </fieldset>`}function st(){let a=g(),d=$=>{n=E($).value,s.complain("")},m=$=>{i=$,T()},p=c`<button type="button" @click=${()=>s.delete(h().trim())}>
      ${f("bin")}${r("Delete this list")}
    </button>`,b=a&&a.hands!==s.linked;return c`<div class="row ends">
        <label class="grow">
          ${r("Name of this list")}
          <input id="list-name" maxlength="60" autocomplete="off" .value=${h()} @input=${d} />
        </label>
        ${a&&!b?p:u}
      </div>
      ${b?I(r("Replace the saved list of that name"),i,m):u}`}function nt(){let a=s.linked,d=!!a&&!s.isReading&&!s.problem,m=O=>z(location.origin+k("/projector",t,{hands:a}),O),p=(O=T)=>d&&s.save(h(),i,O),b=r("Whoever opens it plays these hands in order, at their own pace."),{pack:$}=t.dealing,ot={...$?F($):R,rules:t.rules},it=()=>G(r("Send as a set"),k("/set",ot,{hands:a}),b),at=k("/worksheet",t,{hands:a}),rt=c`<a class="button" target="_blank" href=${at} @click=${()=>p()}>
        ${f("print")}${r("Worksheet")}
      </a>
      <button type="button" @click=${m}>${f("link")}${r("Copy link")}</button>
      <button type="button" @click=${()=>p(it)}>${f("people")}${r("Send as a set")}</button>`,lt=c`<button type="button" @click=${()=>B("")}>${r("Deal hands instead")}</button>`;return c`<div class="row dialog-foot">
      <button
        type="button"
        class="primary"
        aria-disabled=${!d}
        @click=${()=>p(()=>B(a))}
      >
        ${r("Use these hands")}
      </button>
      ${d?rt:u} ${o?lt:u}
    </div>`}function T(){if(l.signal.aborted)return;let a=s.problem||s.complaint,d=a?c`<span class="problem" role="alert">${a}</span>`:Z(s);P(r("Your own hands"),c`${s.saved.length?et():u}
        <label>
          ${r("One hand a line: type, paste or drop a file")}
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
          <p class="grow">${d}</p>
          ${J(D)}
        </div>
        ${X(s)}${V(s)}${st()}${nt()}`)}s.readLinked(o),Y(()=>l.abort());let L=y("own-hands");L.value=s.text,Q(L,D),L.focus()}export{q as a,K as b,J as c,dt as d,It as e};
