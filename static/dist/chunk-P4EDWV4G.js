import{a as j}from"./chunk-3XN2EIPW.js";import{a as Y}from"./chunk-FCZ4FGU7.js";import{B as y,G as N,H as C,I as E,V as k,X as F,c as R,fa as M,g as w,oa as B,q as r,s as f,ua as U,v as b,x as v,z as l}from"./chunk-XD7IIZB5.js";var tt=2e5;async function z(n){if(n.size>tt)return{problem:l("That file is too large to be a list of hands.")};try{return await(await fetch("/list-text",{method:"POST",body:n})).json()}catch{return{problem:l("The file could not be sent to the server. Try again.")}}}function P(n,t){n.addEventListener("dragover",s=>{s.dataTransfer?.types.includes("Files")&&(s.preventDefault(),n.classList.add("awaits-drop"))}),n.addEventListener("dragleave",()=>n.classList.remove("awaits-drop")),n.addEventListener("drop",s=>{n.classList.remove("awaits-drop");let i=s.dataTransfer?.files[0];i&&(s.preventDefault(),t(i))})}var et=3e4,st=8,x=(n,t)=>n.cards===t.cards&&`${n.columns}`==`${t.columns}`,_=class{text="";lines=[];choice=null;offered=[];counts=new Map;saved=[];problem="";isLinked=!1;#t=[];#n=!0;#a=null;#i;#o;#s;constructor(t,s,i){this.#o=t,this.#s=s,this.#i=U(B(i),this.#l.bind(this)),this.#e({type:"lists"})}get hands(){return this.lines.flatMap(({cards:t})=>t?[t]:[])}get linked(){return this.hands.join("_")}get isReading(){return this.#t.some(({type:t})=>t==="hand_list")}get uncounted(){return this.#n?this.hands.filter(t=>!this.counts.has(`${t}`)):[]}read(t,s){if(t!==this.text&&(this.offered=this.offered.filter(h=>s&&x(h,s))),this.text=t,this.choice=s,this.isLinked=!1,this.problem="",this.#n=!0,new Blob([JSON.stringify(t)]).size>et)return this.complain(l("That is too much text. Paste up to 200 hands, one a line."));let{rules:i,dealing:c}=this.#o,{cards:a,columns:e}=s??{cards:c.count,columns:null};this.#t=this.#t.filter(({type:h},m)=>m===0||h!=="hand_list"),this.#e({type:"hand_list",text:t,rules:i,cards:a,columns:e}),this.#s()}readLinked(t){let[s,i]=new Set(t.split("_").map(a=>a.split(",").length)),c=i?{cards:null,columns:null}:{cards:s,columns:[...Array(s).keys()]};this.offered=[],this.read(t.replaceAll("_",`
`).replaceAll(","," "),t?c:null),this.isLinked=!0}complain(t){this.problem=t,this.#s()}save(t,s,i){this.#a=i,this.#e({type:"lists",save:{name:t,hands:this.linked},replaces:s})}delete(t){this.#e({type:"lists",delete:t})}#e(t){this.#t.push(t)===1&&this.#i(t)}#l(t){let s=this.#t.shift(),[i]=this.#t;if(i&&this.#i(i),t.type==="hand_list")this.#r(t);else if(t.type==="way_counts")for(let a of t.counts)this.counts.set(`${a.cards}`,a);else t.type==="lists"?this.saved=t.lists:s?.type==="count_ways"?this.#n=!1:this.problem=t.message;if(t.type==="lists"&&s&&"save"in s)return this.#a?.();let c=this.uncounted.slice(0,st);c.length&&!this.#t.length&&this.#e({type:"count_ways",hands:c,rules:this.#o.rules}),this.#s()}#r({lines:t,choices:s,read_as:i}){if(this.isReading)return;this.lines=t;let c=this.choice&&!this.isLinked?[i,...s]:s,a=this.choice?this.offered:[];this.offered=[...a,...c.filter(e=>!a.some(h=>x(e,h)))]}};function nt({cards:n,problem:t,why:s},i){if(!n)return r`<span class=${t==="heading"?"soft":"problem"}>${s}</span>`;let c=i?.ways?r`${M(i.level)} <span>${y("{n} way","{n} ways",i.ways)}</span>`:r`<span class="problem">${l("No solution")}</span>`;return r`${i?c:"…"}<span class="unseen">${s}</span>`}function q({lines:n,counts:t}){if(!n.length)return f;let s=[...Array(Math.max(1,...n.map(({fields:a})=>a.length))).keys()],i=({fields:a,used:e,text:h})=>a.length?s.map(m=>r`<td class="cell ${e.includes(m)?"used":""}" translate="no">${a[m]}</td>`):r`<td class="cell" colspan=${s.length}>${h}</td>`,c=a=>r`<tr>
      <th>${a.number}</th>
      ${i(a)}
      <td class="verdict">${nt(a,t.get(`${a.cards}`))}</td>
    </tr>`;return r`<div class="list-grid" tabindex="0" role="group" aria-label=${l("Preview")}>
    <table>
      <thead>
        <tr>
          <th>${l("Line")}</th>
          ${s.map(a=>r`<th class="cell">${a+1}</th>`)}
          <th>${l("Result")}</th>
        </tr>
      </thead>
      <tbody>
        ${n.map(c)}
      </tbody>
    </table>
  </div>`}function G(n){if(!n.offered.length)return f;let t=n.offered.map(s=>{let i=n.choice!==null&&x(s,n.choice);return r`<button type="button" aria-pressed=${i} @click=${()=>n.read(n.text,i?null:s)}>${s.label}</button>`});return r`<fieldset>
    <legend>${l("Choose how to read this list.")}</legend>
    <div class="choices">${t}</div>
  </fieldset>`}function W({lines:n,hands:t,uncounted:s}){let i=n.filter(({problem:e})=>e&&e!=="heading").length,c=n.some(({cards:e,why:h})=>e&&h),a=l("Solving {n} of {total}…",{n:t.length-s.length+1,total:t.length});return r`<span role="status">
      <b>${y("{n} hand","{n} hands",t.length)}</b>
      <span class="problem"
        >${i?y("{n} line left out.","{n} lines left out.",i):""}</span
      >
      <span class="soft">${c?l("The pale cells are left out."):""}</span>
    </span>
    <span class="soft">${s.length?a:""}</span>`}function Lt(n,t,s){let i=null,c=!1,a=new AbortController;C();let e=new _(t,L,a.signal),h=()=>i??e.saved.find(({hands:o})=>o===e.linked)?.name??"",m=()=>e.saved.find(o=>o.name===h().trim());function H(o){let{value:d}=k(o),p=Math.abs(d.length-e.text.length)<=1&&!o.inputType?.includes("From"),u=e.isLinked?e.choice&&{...e.choice,columns:null}:e.choice,$=u?.cards===t.dealing.count&&!u.columns;e.read(d,p&&d&&!$?u:null)}async function D(o){if(!o)return;let{text:d,problem:p}=await z(o);if(!a.signal.aborted){if(d===void 0)return e.complain(p??"");b("own-hands").value=d,O(o.name.replace(/\.\w+$/,"").slice(0,60)),e.read(d,null)}}function O(o){b("list-name").value=i=o,c=!1}function I(o){O(o.name),e.readLinked(o.hands),b("own-hands").value=e.text}function A(o){C(),s(o)}function J(){let o=d=>r`<button type="button" aria-pressed=${d.hands===e.linked} @click=${()=>I(d)}>
        <bdi>${d.name}</bdi>
      </button>`;return r`<fieldset>
      <legend>${l("Your lists")}</legend>
      <div class="choices shelf">${e.saved.map(o)}</div>
    </fieldset>`}function K(){let o=m(),d=g=>{i=k(g).value,e.complain("")},p=g=>{c=g,L()},u=r`<button type="button" @click=${()=>e.delete(h().trim())}>
      ${v("bin")}${l("Delete this list")}
    </button>`,$=o&&o.hands!==e.linked;return r`<div class="row ends">
        <label class="grow">
          ${l("Name of this list")}
          <input id="list-name" maxlength="60" autocomplete="off" .value=${h()} @input=${d} />
        </label>
        ${o&&!$?u:f}
      </div>
      ${$?F(l("Replace the saved list of that name"),c,p):f}`}function Q(){let o=e.linked,d=!!o&&!e.isReading&&!e.problem,p=T=>Y(location.origin+w("/projector",t,{hands:o}),T),u=(T=L)=>d&&e.save(h(),c,T),$=l("Whoever opens it plays these hands in order, at their own pace."),g=()=>j(l("Send as a set"),w("/set",{...R,rules:t.rules},{hands:o}),$),V=w("/worksheet",t,{hands:o}),X=r`<a class="button" target="_blank" href=${V} @click=${()=>u()}>
        ${v("print")}${l("Worksheet")}
      </a>
      <button type="button" @click=${p}>${v("link")}${l("Copy link")}</button>
      <button type="button" @click=${()=>u(g)}>${v("people")}${l("Send as a set")}</button>`,Z=r`<button type="button" @click=${()=>A("")}>${l("Deal hands instead")}</button>`;return r`<div class="row dialog-foot">
      <button
        type="button"
        class="primary"
        aria-disabled=${!d}
        @click=${()=>u(()=>A(o))}
      >
        ${l("Use these hands")}
      </button>
      ${d?X:f} ${n?Z:f}
    </div>`}function L(){if(a.signal.aborted)return;let o=async p=>{let u=k(p);await D(u.files?.[0]),u.value=""},d=e.problem?r`<span class="problem" role="alert">${e.problem}</span>`:W(e);N(l("Your own hands"),r`${e.saved.length?J():f}
        <label>
          ${l("One hand a line: type, paste or drop a file")}
          <textarea
            id="own-hands"
            rows="4"
            spellcheck="false"
            placeholder=${`3 3 8 8
A, 5, 5, 5`}
            @input=${H}
          ></textarea>
        </label>
        <div class="row spread">
          <p class="grow">${d}</p>
          <button type="button" @click=${()=>b("list-file").click()}>${l("Open a file")}</button>
          <input id="list-file" type="file" accept=".csv,.tsv,.txt,text/*" hidden @change=${o} />
        </div>
        ${G(e)}${q(e)}${K()}${Q()}`)}e.readLinked(n),E(()=>a.abort());let S=b("own-hands");S.value=e.text,P(S,D),S.focus()}export{z as a,Lt as b};
