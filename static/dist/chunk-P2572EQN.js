import{a as i}from"./chunk-46R5OIE3.js";import{J as c,L as n,Q as f,V as a,a as l,c as p,va as u}from"./chunk-3MBM7TFR.js";var k=(t,r=3)=>i(l[t].sample.slice(-r),void 0,t);function d(t){let[r,s]=l[t].ages;return a("Age {ages}",{ages:s?`${r}–${s}`:`${r}+`})}function A(t){let r=[...t.currentTarget.querySelectorAll("button")],s=r.filter(o=>o.offsetTop===r[0].offsetTop).length,e={ArrowLeft:-1,ArrowRight:1,ArrowUp:-s,ArrowDown:s}[t.key];e&&(t.preventDefault(),r[r.findIndex(o=>o===t.target)+e]?.focus())}function S(t,r,s){let e=(o,$,m,g)=>c`<button type="button" data-pack=${o??"custom"} aria-pressed=${o===t} @click=${g}>
      <span class="baize">${$}${o===t?f("check"):n}</span>
      <b>${u(o)}</b> <small>${m}</small>
    </button>`;return c`<div class="packs" role="group" aria-label=${a("Pack")} @keydown=${A}>
    ${p.map(o=>e(o,k(o),d(o),()=>r(o)))}
    ${s?e(null,i([null,null,null],"sliders"),"",s):n}
  </div>`}export{k as a,S as b};
