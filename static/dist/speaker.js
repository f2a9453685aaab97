import{J as u,L as d,Q as g,V as a}from"./chunk-3MBM7TFR.js";var s=window.speechSynthesis,c=t=>t.toLowerCase().replace("_","-");function f(){let[t]=c(document.documentElement.lang).split("-"),r=s?.getVoices().filter(e=>e.localService)??[],n=[...navigator.languages.map(c),"zh-cn"],o=r.filter(e=>c(e.lang).split("-")[0]===t),i=n.flatMap(e=>o.filter(l=>c(l.lang)===e));return i.find(e=>e.default)??i[0]??o[0]}function p(t){return t instanceof Text?t.data:!(t instanceof Element)||t.getAttribute("aria-hidden")==="true"?"":` ${t.getAttribute("aria-label")??[...t.childNodes].map(p).join("")} `}function m(t){let r={"+":a("plus"),"−":a("minus"),"×":a("times"),"÷":a("divided by"),"=":a("equals")};return t.replace(/[+−×÷=]/g,n=>` ${r[n]} `).replace(/\s+/g," ").replace(/ ([.,?!])/g,"$1").trim()}function h({game:{state:t},elements:r},n){let o=t?.status==="playing"&&t.deal?.rules.target,i=typeof o=="number"?a("Make {target}",{target:o}):"",e=m(p(r.note));s?.cancel();for(let l of[e.startsWith(i)?"":i,e].filter(Boolean))s?.speak(Object.assign(new SpeechSynthesisUtterance(l),{voice:n,lang:n.lang,rate:.9}))}function $(t,r){return s?.addEventListener?.("voiceschanged",()=>t.draw(),{signal:r}),r.addEventListener("abort",()=>s?.cancel()),()=>{let n=f();return n?u`<button
      type="button"
      class="speaker"
      data-action="speak"
      aria-label=${a("Read aloud")}
      title=${a("Read aloud")}
      @click=${()=>h(t,n)}
    >
      ${g("sound")}
    </button>`:d}}export{$ as speakerFor};
