import{a as F}from"./chunk-3ZUHTF6S.js";import{a as E}from"./chunk-Z36FXXJG.js";import{a as D}from"./chunk-B3GVQLEG.js";import{b as S}from"./chunk-EPQSVZJK.js";import{J as A,Q as w,U as O,a as e,b as $,f as s,h as u,i as x,l as b,p as _,q as g,r as v}from"./chunk-HQHEU7FV.js";var K=3e4,L=n=>n.replaceAll("_",`
`);function M({number:n,text:a,cards:t,problem:l,why:r,level:i,ways:p}){let d=p?s`${O(i)}<span>${$("{n} way","{n} ways",p)}</span>`:s`<span class="problem">${e("No solution")}</span>`,m=s`<span class="why ${t||l==="heading"?"soft":"problem"}">${r}</span>`;return s`<li>
    <small>${n}</small>
    <span class="grow">${t?S(t):a}${m}</span>
    ${t?d:u}
  </li>`}function G(n,a,t){let l=[],r="",i=!1,p=new AbortController;g();let d=E(A(p.signal),o=>{i=!1,l=o.type==="error"?[]:o.lines,r=o.type==="error"?o.message:"",k()});function m(o){i=new Blob([JSON.stringify(o)]).size<=K,r=i?"":e("That is too much text. Paste up to 200 hands, one a line."),i&&d({type:"hand_list",text:o,rules:a.rules}),k()}function y(o){g(),t(o)}function k(){let o=l.flatMap(c=>c.cards?[c.cards.join(",")]:[]),f=o.join("_"),h=o.length>0&&!i&&!r,P=c=>F(location.origin+w("/projector",a,{hands:f}),c),R=r||$("{n} hand","{n} hands",o.length),C=s`<ol class="rows preview" tabindex="0" aria-label=${e("Preview")}>
      ${l.map(M)}
    </ol>`,Y=w("/worksheet",a,{hands:f}),j=s`<a class="button" target="_blank" href=${Y}>
        ${b("print")}${e("Worksheet")}
      </a>
      <button type="button" @click=${P}>${b("link")}${e("Copy link")}</button>`,B=s`<button type="button" @click=${()=>y("")}>${e("Deal hands instead")}</button>`;_(e("Your own hands"),s`<label>
          ${e("One hand a line, typed or pasted from a spreadsheet")}
          <textarea
            id="own-hands"
            rows="5"
            spellcheck="false"
            placeholder=${`3 3 8 8
A, 5, 5, 5`}
            .defaultValue=${L(n)}
            @input=${c=>m(D(c).value)}
          ></textarea>
        </label>
        <p role="status" class=${r?"problem":"soft"}>${R}</p>
        ${l.length?C:u}
        <div class="row dialog-foot">
          <button
            type="button"
            class="primary"
            aria-disabled=${!h}
            @click=${()=>h&&y(f)}
          >
            ${e("Use these hands")}
          </button>
          ${h?j:u} ${n?B:u}
        </div>`)}m(L(n)),v(()=>p.abort()),x("own-hands").focus()}var Z=["PageDown","ArrowRight"," "],nn=["PageUp","ArrowLeft"];function en(n){document.documentElement.classList.toggle("wall",n)}function on(){let n=()=>document.fullscreenElement?document.exitFullscreen():document.documentElement.requestFullscreen();return document.fullscreenEnabled?[{name:"full-screen",icon:"expand",label:e("Full screen"),keys:["f"],run:n}]:[]}function tn({clock:n},{game:a}){let t={name:"pause",icon:n.running?"pause":"play",label:n.running?e("Pause"):e("Resume"),keys:["p","b","."],disabled:n.remaining_ms===0,run:()=>a.send({type:"pause",paused:n.running})},l={name:"add-time",icon:"plus",label:e("30 s"),keys:["m"],run:()=>a.send({type:"add_time"})};return n.remaining_ms===null?[t]:[t,l]}export{G as a,Z as b,nn as c,en as d,on as e,tn as f};
