import{D,E as C,F,S as y,U as R,ca as M,g as T,ka as N,oa as P,p as r,r as f,u as $,v,x as a,z as w,za as B}from"./chunk-ERGIXT4W.js";var Q=2e5;async function Y(e){if(e.size>Q)return{problem:a("That file is too large to be a list of hands.")};try{return await(await fetch("/list-text",{method:"POST",body:e})).json()}catch{return{problem:a("The file could not be sent to the server. Try again.")}}}function U(e,t){e.addEventListener("dragover",s=>{s.dataTransfer?.types.includes("Files")&&(s.preventDefault(),e.classList.add("awaits-drop"))}),e.addEventListener("dragleave",()=>e.classList.remove("awaits-drop")),e.addEventListener("drop",s=>{e.classList.remove("awaits-drop");let i=s.dataTransfer?.files[0];i&&(s.preventDefault(),t(i))})}var V=3e4,X=8,k=(e,t)=>e.cards===t.cards&&`${e.columns}`==`${t.columns}`,x=class{text="";lines=[];choice=null;offered=[];counts=new Map;saved=[];problem="";isLinked=!1;#t=[];#n=!0;#a=null;#i;#o;#s;constructor(t,s,i){this.#o=t,this.#s=s,this.#i=P(N(i),this.#l.bind(this)),this.#e({type:"lists"})}get hands(){return this.lines.flatMap(({cards:t})=>t?[t]:[])}get linked(){return this.hands.join("_")}get isReading(){return this.#t.some(({type:t})=>t==="hand_list")}get uncounted(){return this.#n?this.hands.filter(t=>!this.counts.has(`${t}`)):[]}read(t,s){if(t!==this.text&&(this.offered=this.offered.filter(u=>s&&k(u,s))),this.text=t,this.choice=s,this.isLinked=!1,this.problem="",this.#n=!0,new Blob([JSON.stringify(t)]).size>V)return this.complain(a("That is too much text. Paste up to 200 hands, one a line."));let{rules:i,dealing:c}=this.#o,{cards:l,columns:n}=s??{cards:c.count,columns:null};this.#t=this.#t.filter(({type:u},m)=>m===0||u!=="hand_list"),this.#e({type:"hand_list",text:t,rules:i,cards:l,columns:n}),this.#s()}readLinked(t){let[s,i]=new Set(t.split("_").map(l=>l.split(",").length)),c=i?{cards:null,columns:null}:{cards:s,columns:[...Array(s).keys()]};this.offered=[],this.read(t.replaceAll("_",`
`).replaceAll(","," "),t?c:null),this.isLinked=!0}complain(t){this.problem=t,this.#s()}save(t,s,i){this.#a=i,this.#e({type:"lists",save:{name:t,hands:this.linked},replaces:s})}delete(t){this.#e({type:"lists",delete:t})}#e(t){this.#t.push(t)===1&&this.#i(t)}#l(t){let s=this.#t.shift(),[i]=this.#t;if(i&&this.#i(i),t.type==="hand_list")this.#r(t);else if(t.type==="way_counts")for(let l of t.counts)this.counts.set(`${l.cards}`,l);else t.type==="lists"?this.saved=t.lists:s?.type==="count_ways"?this.#n=!1:this.problem=t.message;if(t.type==="lists"&&s&&"save"in s)return this.#a?.();let c=this.uncounted.slice(0,X);c.length&&!this.#t.length&&this.#e({type:"count_ways",hands:c,rules:this.#o.rules}),this.#s()}#r({lines:t,choices:s,read_as:i}){if(this.isReading)return;this.lines=t;let c=this.choice&&!this.isLinked?[i,...s]:s,l=this.choice?this.offered:[];this.offered=[...l,...c.filter(n=>!l.some(u=>k(n,u)))]}};function Z({cards:e,problem:t,why:s},i){if(!e)return r`<span class=${t==="heading"?"soft":"problem"}>${s}</span>`;let c=i?.ways?r`${M(i.level)} <span>${w("{n} way","{n} ways",i.ways)}</span>`:r`<span class="problem">${a("No solution")}</span>`;return r`${i?c:"…"}<span class="unseen">${s}</span>`}function j({lines:e,counts:t}){if(!e.length)return f;let s=[...Array(Math.max(1,...e.map(({fields:l})=>l.length))).keys()],i=({fields:l,used:n,text:u})=>l.length?s.map(m=>r`<td class="cell ${n.includes(m)?"used":""}" translate="no">${l[m]}</td>`):r`<td class="cell" colspan=${s.length}>${u}</td>`,c=l=>r`<tr>
      <th>${l.number}</th>
      ${i(l)}
      <td class="verdict">${Z(l,t.get(`${l.cards}`))}</td>
    </tr>`;return r`<div class="list-grid" tabindex="0" role="group" aria-label=${a("Preview")}>
    <table>
      <thead>
        <tr>
          <th>${a("Line")}</th>
          ${s.map(l=>r`<th class="cell">${l+1}</th>`)}
          <th>${a("Result")}</th>
        </tr>
      </thead>
      <tbody>
        ${e.map(c)}
      </tbody>
    </table>
  </div>`}function q(e){if(!e.offered.length)return f;let t=e.offered.map(s=>{let i=e.choice!==null&&k(s,e.choice);return r`<button type="button" aria-pressed=${i} @click=${()=>e.read(e.text,i?null:s)}>${s.label}</button>`});return r`<fieldset>
    <legend>${a("Choose how to read this list.")}</legend>
    <div class="choices">${t}</div>
  </fieldset>`}function z({lines:e,hands:t,uncounted:s}){let i=e.filter(({problem:n})=>n&&n!=="heading").length,c=e.some(({cards:n,why:u})=>n&&u),l=a("Solving {n} of {total}…",{n:t.length-s.length+1,total:t.length});return r`<span role="status">
      <b>${w("{n} hand","{n} hands",t.length)}</b>
      <span class="problem"
        >${i?w("{n} line left out.","{n} lines left out.",i):""}</span
      >
      <span class="soft">${c?a("The pale cells are left out."):""}</span>
    </span>
    <span class="soft">${s.length?l:""}</span>`}function wt(e,t,s){let i=null,c=!1,l=new AbortController;C();let n=new x(t,_,l.signal),u=()=>i??n.saved.find(({hands:o})=>o===n.linked)?.name??"",m=()=>n.saved.find(o=>o.name===u().trim());function K(o){let{value:d}=y(o),p=Math.abs(d.length-n.text.length)<=1&&!o.inputType?.includes("From"),h=n.isLinked?n.choice&&{...n.choice,columns:null}:n.choice,g=h?.cards===t.dealing.count&&!h.columns;n.read(d,p&&d&&!g?h:null)}async function E(o){if(!o)return;let{text:d,problem:p}=await Y(o);if(!l.signal.aborted){if(d===void 0)return n.complain(p??"");$("own-hands").value=d,O(o.name.replace(/\.\w+$/,"").slice(0,60)),n.read(d,null)}}function O(o){$("list-name").value=i=o,c=!1}function W(o){O(o.name),n.readLinked(o.hands),$("own-hands").value=n.text}function A(o){C(),s(o)}function G(){let o=d=>r`<button type="button" aria-pressed=${d.hands===n.linked} @click=${()=>W(d)}>
        <bdi>${d.name}</bdi>
      </button>`;return r`<fieldset>
      <legend>${a("Your lists")}</legend>
      <div class="choices shelf">${n.saved.map(o)}</div>
    </fieldset>`}function H(){let o=m(),d=b=>{i=y(b).value,n.complain("")},p=b=>{c=b,_()},h=r`<button type="button" @click=${()=>n.delete(u().trim())}>
      ${v("bin")}${a("Delete this list")}
    </button>`,g=o&&o.hands!==n.linked;return r`<div class="row ends">
        <label class="grow">
          ${a("Name of this list")}
          <input id="list-name" maxlength="60" autocomplete="off" .value=${u()} @input=${d} />
        </label>
        ${o&&!g?h:f}
      </div>
      ${g?R(a("Replace the saved list of that name"),c,p):f}`}function I(){let o=n.linked,d=!!o&&!n.isReading&&!n.problem,p=S=>B(location.origin+T("/projector",t,{hands:o}),S),h=(S=_)=>d&&n.save(u(),c,S),g=T("/worksheet",t,{hands:o}),b=r`<a class="button" target="_blank" href=${g} @click=${()=>h()}>
        ${v("print")}${a("Worksheet")}
      </a>
      <button type="button" @click=${p}>${v("link")}${a("Copy link")}</button>`,J=r`<button type="button" @click=${()=>A("")}>${a("Deal hands instead")}</button>`;return r`<div class="row dialog-foot">
      <button
        type="button"
        class="primary"
        aria-disabled=${!d}
        @click=${()=>h(()=>A(o))}
      >
        ${a("Use these hands")}
      </button>
      ${d?b:f} ${e?J:f}
    </div>`}function _(){if(l.signal.aborted)return;let o=async p=>{let h=y(p);await E(h.files?.[0]),h.value=""},d=n.problem?r`<span class="problem" role="alert">${n.problem}</span>`:z(n);D(a("Your own hands"),r`${n.saved.length?G():f}
        <label>
          ${a("One hand a line: type, paste or drop a file")}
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
          <button type="button" @click=${()=>$("list-file").click()}>${a("Open a file")}</button>
          <input id="list-file" type="file" accept=".csv,.tsv,.txt,text/*" hidden @change=${o} />
        </div>
        ${q(n)}${j(n)}${H()}${I()}`)}n.readLinked(e),F(()=>l.abort());let L=$("own-hands");L.value=n.text,U(L,E),L.focus()}var xt=["PageDown","ArrowRight"," "],_t=["PageUp","ArrowLeft"];function Lt(e){document.documentElement.classList.toggle("wall",e)}function St(){let e=()=>document.fullscreenElement?document.exitFullscreen():document.documentElement.requestFullscreen();return document.fullscreenEnabled?[{name:"full-screen",icon:"expand",label:a("Full screen"),keys:["f"],run:e}]:[]}var Tt=({clock:e})=>!e.running&&e.remaining_ms!==0;function Ct({clock:e},{game:t}){let s={name:"pause",icon:e.running?"pause":"play",label:e.running?a("Pause"):a("Resume"),keys:["p","b","."],disabled:e.remaining_ms===0,run:()=>t.send({type:"pause",paused:e.running})},i={name:"add-time",icon:"plus",label:a("30 s"),keys:["m"],run:()=>t.send({type:"add_time"})};return e.remaining_ms===null?[s]:[s,i]}export{wt as a,xt as b,_t as c,Lt as d,St as e,Tt as f,Ct as g};
