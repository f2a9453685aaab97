import{a as U}from"./chunk-SGIHHLCU.js";import{Ba as Y,D as R,E as A,F,S as k,U as N,c as O,ca as M,g as w,ka as P,p as r,qa as B,r as f,u as g,v,x as i,z as y}from"./chunk-EQ5GGWSM.js";var tt=2e5;async function W(e){if(e.size>tt)return{problem:i("That file is too large to be a list of hands.")};try{return await(await fetch("/list-text",{method:"POST",body:e})).json()}catch{return{problem:i("The file could not be sent to the server. Try again.")}}}function j(e,t){e.addEventListener("dragover",s=>{s.dataTransfer?.types.includes("Files")&&(s.preventDefault(),e.classList.add("awaits-drop"))}),e.addEventListener("dragleave",()=>e.classList.remove("awaits-drop")),e.addEventListener("drop",s=>{e.classList.remove("awaits-drop");let o=s.dataTransfer?.files[0];o&&(s.preventDefault(),t(o))})}var et=3e4,st=8,x=(e,t)=>e.cards===t.cards&&`${e.columns}`==`${t.columns}`,_=class{text="";lines=[];choice=null;offered=[];counts=new Map;saved=[];problem="";isLinked=!1;#t=[];#n=!0;#a=null;#o;#i;#s;constructor(t,s,o){this.#i=t,this.#s=s,this.#o=B(P(o),this.#l.bind(this)),this.#e({type:"lists"})}get hands(){return this.lines.flatMap(({cards:t})=>t?[t]:[])}get linked(){return this.hands.join("_")}get isReading(){return this.#t.some(({type:t})=>t==="hand_list")}get uncounted(){return this.#n?this.hands.filter(t=>!this.counts.has(`${t}`)):[]}read(t,s){if(t!==this.text&&(this.offered=this.offered.filter(u=>s&&x(u,s))),this.text=t,this.choice=s,this.isLinked=!1,this.problem="",this.#n=!0,new Blob([JSON.stringify(t)]).size>et)return this.complain(i("That is too much text. Paste up to 200 hands, one a line."));let{rules:o,dealing:c}=this.#i,{cards:l,columns:n}=s??{cards:c.count,columns:null};this.#t=this.#t.filter(({type:u},m)=>m===0||u!=="hand_list"),this.#e({type:"hand_list",text:t,rules:o,cards:l,columns:n}),this.#s()}readLinked(t){let[s,o]=new Set(t.split("_").map(l=>l.split(",").length)),c=o?{cards:null,columns:null}:{cards:s,columns:[...Array(s).keys()]};this.offered=[],this.read(t.replaceAll("_",`
`).replaceAll(","," "),t?c:null),this.isLinked=!0}complain(t){this.problem=t,this.#s()}save(t,s,o){this.#a=o,this.#e({type:"lists",save:{name:t,hands:this.linked},replaces:s})}delete(t){this.#e({type:"lists",delete:t})}#e(t){this.#t.push(t)===1&&this.#o(t)}#l(t){let s=this.#t.shift(),[o]=this.#t;if(o&&this.#o(o),t.type==="hand_list")this.#r(t);else if(t.type==="way_counts")for(let l of t.counts)this.counts.set(`${l.cards}`,l);else t.type==="lists"?this.saved=t.lists:s?.type==="count_ways"?this.#n=!1:this.problem=t.message;if(t.type==="lists"&&s&&"save"in s)return this.#a?.();let c=this.uncounted.slice(0,st);c.length&&!this.#t.length&&this.#e({type:"count_ways",hands:c,rules:this.#i.rules}),this.#s()}#r({lines:t,choices:s,read_as:o}){if(this.isReading)return;this.lines=t;let c=this.choice&&!this.isLinked?[o,...s]:s,l=this.choice?this.offered:[];this.offered=[...l,...c.filter(n=>!l.some(u=>x(n,u)))]}};function nt({cards:e,problem:t,why:s},o){if(!e)return r`<span class=${t==="heading"?"soft":"problem"}>${s}</span>`;let c=o?.ways?r`${M(o.level)} <span>${y("{n} way","{n} ways",o.ways)}</span>`:r`<span class="problem">${i("No solution")}</span>`;return r`${o?c:"…"}<span class="unseen">${s}</span>`}function q({lines:e,counts:t}){if(!e.length)return f;let s=[...Array(Math.max(1,...e.map(({fields:l})=>l.length))).keys()],o=({fields:l,used:n,text:u})=>l.length?s.map(m=>r`<td class="cell ${n.includes(m)?"used":""}" translate="no">${l[m]}</td>`):r`<td class="cell" colspan=${s.length}>${u}</td>`,c=l=>r`<tr>
      <th>${l.number}</th>
      ${o(l)}
      <td class="verdict">${nt(l,t.get(`${l.cards}`))}</td>
    </tr>`;return r`<div class="list-grid" tabindex="0" role="group" aria-label=${i("Preview")}>
    <table>
      <thead>
        <tr>
          <th>${i("Line")}</th>
          ${s.map(l=>r`<th class="cell">${l+1}</th>`)}
          <th>${i("Result")}</th>
        </tr>
      </thead>
      <tbody>
        ${e.map(c)}
      </tbody>
    </table>
  </div>`}function z(e){if(!e.offered.length)return f;let t=e.offered.map(s=>{let o=e.choice!==null&&x(s,e.choice);return r`<button type="button" aria-pressed=${o} @click=${()=>e.read(e.text,o?null:s)}>${s.label}</button>`});return r`<fieldset>
    <legend>${i("Choose how to read this list.")}</legend>
    <div class="choices">${t}</div>
  </fieldset>`}function K({lines:e,hands:t,uncounted:s}){let o=e.filter(({problem:n})=>n&&n!=="heading").length,c=e.some(({cards:n,why:u})=>n&&u),l=i("Solving {n} of {total}…",{n:t.length-s.length+1,total:t.length});return r`<span role="status">
      <b>${y("{n} hand","{n} hands",t.length)}</b>
      <span class="problem"
        >${o?y("{n} line left out.","{n} lines left out.",o):""}</span
      >
      <span class="soft">${c?i("The pale cells are left out."):""}</span>
    </span>
    <span class="soft">${s.length?l:""}</span>`}function Lt(e,t,s){let o=null,c=!1,l=new AbortController;A();let n=new _(t,L,l.signal),u=()=>o??n.saved.find(({hands:a})=>a===n.linked)?.name??"",m=()=>n.saved.find(a=>a.name===u().trim());function G(a){let{value:d}=k(a),p=Math.abs(d.length-n.text.length)<=1&&!a.inputType?.includes("From"),h=n.isLinked?n.choice&&{...n.choice,columns:null}:n.choice,$=h?.cards===t.dealing.count&&!h.columns;n.read(d,p&&d&&!$?h:null)}async function D(a){if(!a)return;let{text:d,problem:p}=await W(a);if(!l.signal.aborted){if(d===void 0)return n.complain(p??"");g("own-hands").value=d,C(a.name.replace(/\.\w+$/,"").slice(0,60)),n.read(d,null)}}function C(a){g("list-name").value=o=a,c=!1}function H(a){C(a.name),n.readLinked(a.hands),g("own-hands").value=n.text}function E(a){A(),s(a)}function I(){let a=d=>r`<button type="button" aria-pressed=${d.hands===n.linked} @click=${()=>H(d)}>
        <bdi>${d.name}</bdi>
      </button>`;return r`<fieldset>
      <legend>${i("Your lists")}</legend>
      <div class="choices shelf">${n.saved.map(a)}</div>
    </fieldset>`}function J(){let a=m(),d=b=>{o=k(b).value,n.complain("")},p=b=>{c=b,L()},h=r`<button type="button" @click=${()=>n.delete(u().trim())}>
      ${v("bin")}${i("Delete this list")}
    </button>`,$=a&&a.hands!==n.linked;return r`<div class="row ends">
        <label class="grow">
          ${i("Name of this list")}
          <input id="list-name" maxlength="60" autocomplete="off" .value=${u()} @input=${d} />
        </label>
        ${a&&!$?h:f}
      </div>
      ${$?N(i("Replace the saved list of that name"),c,p):f}`}function Q(){let a=n.linked,d=!!a&&!n.isReading&&!n.problem,p=T=>Y(location.origin+w("/projector",t,{hands:a}),T),h=(T=L)=>d&&n.save(u(),c,T),$=i("Whoever opens it plays these hands in order, at their own pace."),b=()=>U(i("Send as a set"),w("/set",{...O,rules:t.rules},{hands:a}),$),V=w("/worksheet",t,{hands:a}),X=r`<a class="button" target="_blank" href=${V} @click=${()=>h()}>
        ${v("print")}${i("Worksheet")}
      </a>
      <button type="button" @click=${p}>${v("link")}${i("Copy link")}</button>
      <button type="button" @click=${()=>h(b)}>${v("people")}${i("Send as a set")}</button>`,Z=r`<button type="button" @click=${()=>E("")}>${i("Deal hands instead")}</button>`;return r`<div class="row dialog-foot">
      <button
        type="button"
        class="primary"
        aria-disabled=${!d}
        @click=${()=>h(()=>E(a))}
      >
        ${i("Use these hands")}
      </button>
      ${d?X:f} ${e?Z:f}
    </div>`}function L(){if(l.signal.aborted)return;let a=async p=>{let h=k(p);await D(h.files?.[0]),h.value=""},d=n.problem?r`<span class="problem" role="alert">${n.problem}</span>`:K(n);R(i("Your own hands"),r`${n.saved.length?I():f}
        <label>
          ${i("One hand a line: type, paste or drop a file")}
          <textarea
            id="own-hands"
            rows="4"
            spellcheck="false"
            placeholder=${`3 3 8 8
A, 5, 5, 5`}
            @input=${G}
          ></textarea>
        </label>
        <div class="row spread">
          <p class="grow">${d}</p>
          <button type="button" @click=${()=>g("list-file").click()}>${i("Open a file")}</button>
          <input id="list-file" type="file" accept=".csv,.tsv,.txt,text/*" hidden @change=${a} />
        </div>
        ${z(n)}${q(n)}${J()}${Q()}`)}n.readLinked(e),F(()=>l.abort());let S=g("own-hands");S.value=n.text,j(S,D),S.focus()}var At=["PageDown","ArrowRight"," "],Dt=["PageUp","ArrowLeft"];function Ct(e){document.documentElement.classList.toggle("wall",e)}function Et(){let e=()=>document.fullscreenElement?document.exitFullscreen():document.documentElement.requestFullscreen();return document.fullscreenEnabled?[{name:"full-screen",icon:"expand",label:i("Full screen"),keys:["f"],run:e}]:[]}var Ot=({clock:e})=>!e.running&&e.remaining_ms!==0;function Rt({clock:e},{game:t}){let s={name:"pause",icon:e.running?"pause":"play",label:e.running?i("Pause"):i("Resume"),keys:["p","b","."],disabled:e.remaining_ms===0,run:()=>t.send({type:"pause",paused:e.running})},o={name:"add-time",icon:"plus",label:i("30 s"),keys:["m"],run:()=>t.send({type:"add_time"})};return e.remaining_ms===null?[s]:[s,o]}export{Lt as a,At as b,Dt as c,Ct as d,Et as e,Ot as f,Rt as g};
