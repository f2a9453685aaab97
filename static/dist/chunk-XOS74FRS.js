import{a as I}from"./chunk-63EFITRJ.js";import{a as U}from"./chunk-3NY5J3IT.js";import{b as Y}from"./chunk-CW3HUN6D.js";import{a as E,c as P}from"./chunk-767AEVHT.js";import{$ as R,H as c,J as u,M as $,O as f,R as l,T as k,Z as N,_ as L,b as D,ea as F,g as w,s as B,xa as M}from"./chunk-6ZGPIUEZ.js";async function W(o,t){if(t.size>1048576)return{failure:"too_large"};let n=new AbortController,e=setTimeout(()=>n.abort(),1e4+t.size/20);try{let i=await fetch(o,{method:"POST",body:t,signal:n.signal});if(i.status===413)return{failure:"too_large"};if(i.status>500)return{failure:"lost"};if(!i.headers.get("Content-Type")?.includes("json"))return{failure:"broken"};let r=await i.json();return i.ok?{reply:r}:{problem:r.problem}}catch{return{failure:"lost"}}finally{clearTimeout(e)}}var nt=".xlsx,.ods,.csv,.tsv,.txt,text/*";async function j(o){let{reply:t,problem:n,failure:e}=await W("/list-text",o);return e==="too_large"?{problem:l("That file is too large. Copy the cells that you need, and paste them.")}:e?{problem:l("The file could not be sent to the server. Try again.")}:t&&!t.text.trim()?{problem:l("Nothing was found in that file. Of a workbook, only the first sheet is read.")}:t??{problem:n}}for(let o of["dragover","drop"])addEventListener(o,t=>t.dataTransfer?.types.includes("Files")&&t.preventDefault());function z(o){let t=n=>{let e=n.target,i=e.files?.[0];e.value="",i&&o(i)};return c`<button type="button" @click=${()=>document.getElementById("list-file")?.click()}>
      ${f("folder")}${l("Open a file")}
    </button>
    <input id="list-file" type="file" accept=${nt} hidden @change=${t} />`}var ot=o=>t=>{let{dataTransfer:n,clipboardData:e}=t,i=t.type==="dragover"&&!!n?.types.includes("Files");t.currentTarget.classList.toggle("awaits-drop",i);let r=[...e?.files??[]].find(({type:h})=>!h.startsWith("image/")),s=t.type==="drop"?n?.files[0]:r;(i||s)&&t.preventDefault(),s&&o(s)};function G(o,t){for(let n of["dragover","dragleave","drop","paste"])o.addEventListener(n,ot(t))}var it=3e4,at=8,y=(o,t)=>o.cards===t.cards&&`${o.columns}`==`${t.columns}`,x=class{text="";lines=[];choice=null;offered=[];counts=new Map;saved=[];problem="";complaint="";isLinked=!1;#t=[];#n=!0;#a=null;#o;#i;#e;constructor(t,n,e){this.#i=t,this.#e=n,this.#o=B(F(e),this.#l.bind(this)),this.#s({type:"lists"})}get hands(){return this.lines.flatMap(({cards:t})=>t?[t]:[])}get linked(){return this.hands.join("_")}get isReading(){return this.#t.some(({type:t})=>t==="hand_list")}get uncounted(){return this.#n?this.hands.filter(t=>!this.counts.has(`${t}`)):[]}read(t,n){if(t!==this.text&&(this.offered=this.offered.filter(h=>n&&y(h,n))),this.text=t,this.choice=n,this.isLinked=!1,this.problem=this.complaint="",this.#n=!0,this.isTooLong)return this.problem=l("That is too much text. Paste up to 200 hands, one a line."),this.#e();let{rules:e,dealing:i}=this.#i,{cards:r,columns:s}=n??{cards:i.count,columns:null};this.#t=this.#t.filter(({type:h},v)=>v===0||h!=="hand_list"),this.#s({type:"hand_list",text:t,rules:e,cards:r,columns:s}),this.#e()}readLinked(t){let[n,e]=new Set(t.split("_").map(r=>r.split(",").length)),i=e?{cards:null,columns:null}:{cards:n,columns:[...Array(n).keys()]};this.offered=[],this.read(t.replaceAll("_",`
`).replaceAll(","," "),t?i:null),this.isLinked=!0}get isTooLong(){return new Blob([JSON.stringify(this.text)]).size>it}complain(t){[this.problem,this.complaint]=[this.isTooLong?this.problem:"",t],this.#e()}save(t,n,e){this.#a=e,this.#s({type:"lists",save:{name:t,hands:this.linked},replaces:n})}delete(t){this.#s({type:"lists",delete:t})}#s(t){this.#t.push(t)===1&&this.#o(t)}#l(t){let n=this.#t.shift(),[e]=this.#t;if(e&&this.#o(e),t.type==="hand_list")this.#r(t);else if(t.type==="way_counts")for(let r of t.counts)this.counts.set(`${r.cards}`,r);else t.type==="lists"?this.saved=t.lists:n?.type==="count_ways"?this.#n=!1:this.problem=t.message;if(t.type==="lists"&&n&&"save"in n)return this.#a?.();let i=this.uncounted.slice(0,at);i.length&&!this.#t.length&&this.#s({type:"count_ways",hands:i,rules:this.#i.rules}),this.#e()}#r({lines:t,choices:n,read_as:e}){if(this.isReading)return;this.lines=t;let i=this.choice&&!this.isLinked?[e,...n]:n,r=this.choice?this.offered:[];this.offered=[...r,...i.filter(s=>!r.some(h=>y(s,h)))]}};function lt({cards:o,problem:t,why:n},e){if(!o)return c`<span class=${t==="heading"?"soft":"problem"}>${n}</span>`;let i=e?.ways?c`${M(e.level)} <span>${k("{n} way","{n} ways",e.ways)}</span>`:c`<span class="problem">${l("No solution")}</span>`;return c`${Y(o)}${e?i:"…"}`}function H({lines:o,counts:t}){if(!o.length)return u;let n=e=>c`<tr>
      <th scope="row">${e.number}</th>
      <td class="line">
        <bdi translate="no">${e.text}</bdi
        >${e.cards&&e.why?c`<small>${e.why}</small>`:u}
      </td>
      <td><div class="verdict">${lt(e,t.get(`${e.cards}`))}</div></td>
    </tr>`;return c`<div class="list-grid" tabindex="0" role="group" aria-label=${l("Preview")}>
    <table>
      <thead>
        <tr>
          <th colspan="2">${l("Line")}</th>
          <th>${l("Hand")}</th>
        </tr>
      </thead>
      <tbody>
        ${o.map(n)}
      </tbody>
    </table>
  </div>`}function q(o){if(!o.offered.length)return u;let t=o.offered.map(s=>{let h=o.choice!==null&&y(s,o.choice);return c`<button type="button" aria-pressed=${h} @click=${()=>o.read(o.text,h?null:s)}>${s.label}</button>`}),{choice:n,offered:e}=o,i=c`<button type="button" @click=${()=>o.read(o.text,null)}>
    ${f("undo")}${l("Undo")}
  </button>`,r=n&&e.some(s=>y(s,n));return c`<fieldset>
    <legend>${l("Choose how to read this list.")}</legend>
    <div class="choices">${t}${r?i:u}</div>
  </fieldset>`}function J({lines:o,hands:t,uncounted:n}){let e=o.filter(({problem:r})=>r&&r!=="heading").length,i=l("Solving {n} of {total}…",{n:t.length-n.length+1,total:t.length});return c`<span role="status">
      <b>${k("{n} hand","{n} hands",t.length)}</b>
      <span class="problem"
        >${e?k("{n} line left out.","{n} lines left out.",e):""}</span
      >
    </span>
    <span class="soft">${n.length?i:""}</span>`}function Bt(o,t,n){let e=null,i=!1,r=new AbortController;L();let s=new x(t,_,r.signal),h=()=>e??s.saved.find(({hands:a})=>a===s.linked)?.name??"",v=()=>s.saved.find(a=>a.name===h().trim());function K(a){let{value:d}=E(a),m=Math.abs(d.length-s.text.length)<=1&&!a.inputType?.includes("From"),p=s.isLinked?s.choice&&{...s.choice,columns:null}:s.choice,b=p?.cards===t.dealing.count&&!p.columns;s.read(d,m&&d&&!b?p:null)}async function C(a){let{text:d,problem:m}=await j(a);if(!r.signal.aborted){if(d===void 0)return s.complain(m??"");$("own-hands").value=d,O(a.name.replace(/\.\w+$/,"").slice(0,60)),s.read(d,null)}}function O(a){$("list-name").value=e=a,i=!1}function Q(a){O(a.name),s.readLinked(a.hands),$("own-hands").value=s.text}function A(a){L(),n(a)}function V(){let a=d=>c`<button type="button" aria-pressed=${d.hands===s.linked} @click=${()=>Q(d)}>
        <bdi>${d.name}</bdi>
      </button>`;return c`<fieldset>
      <legend>${l("Your lists")}</legend>
      <div class="choices shelf">${s.saved.map(a)}</div>
    </fieldset>`}function X(){let a=v(),d=g=>{e=E(g).value,s.complain("")},m=g=>{i=g,_()},p=c`<button type="button" @click=${()=>s.delete(h().trim())}>
      ${f("bin")}${l("Delete this list")}
    </button>`,b=a&&a.hands!==s.linked;return c`<div class="row ends">
        <label class="grow">
          ${l("Name of this list")}
          <input id="list-name" maxlength="60" autocomplete="off" .value=${h()} @input=${d} />
        </label>
        ${a&&!b?p:u}
      </div>
      ${b?P(l("Replace the saved list of that name"),i,m):u}`}function Z(){let a=s.linked,d=!!a&&!s.isReading&&!s.problem,m=T=>U(location.origin+w("/projector",t,{hands:a}),T),p=(T=_)=>d&&s.save(h(),i,T),b=l("Whoever opens it plays these hands in order, at their own pace."),g=()=>I(l("Send as a set"),w("/set",{...D,rules:t.rules},{hands:a}),b),tt=w("/worksheet",t,{hands:a}),et=c`<a class="button" target="_blank" href=${tt} @click=${()=>p()}>
        ${f("print")}${l("Worksheet")}
      </a>
      <button type="button" @click=${m}>${f("link")}${l("Copy link")}</button>
      <button type="button" @click=${()=>p(g)}>${f("people")}${l("Send as a set")}</button>`,st=c`<button type="button" @click=${()=>A("")}>${l("Deal hands instead")}</button>`;return c`<div class="row dialog-foot">
      <button
        type="button"
        class="primary"
        aria-disabled=${!d}
        @click=${()=>p(()=>A(a))}
      >
        ${l("Use these hands")}
      </button>
      ${d?et:u} ${o?st:u}
    </div>`}function _(){if(r.signal.aborted)return;let a=s.problem||s.complaint,d=a?c`<span class="problem" role="alert">${a}</span>`:J(s);N(l("Your own hands"),c`${s.saved.length?V():u}
        <label>
          ${l("One hand a line: type, paste or drop a file")}
          <textarea
            id="own-hands"
            rows="4"
            spellcheck="false"
            placeholder=${`3 3 8 8
A, 5, 5, 5`}
            @input=${K}
          ></textarea>
        </label>
        <div class="row spread">
          <p class="grow">${d}</p>
          ${z(C)}
        </div>
        ${q(s)}${H(s)}${X()}${Z()}`)}s.readLinked(o),R(()=>r.abort());let S=$("own-hands");S.value=s.text,G(S,C),S.focus()}export{W as a,j as b,z as c,ot as d,Bt as e};
