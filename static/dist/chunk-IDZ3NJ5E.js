import{J as o,V as i}from"./chunk-3MBM7TFR.js";var b=t=>t.target;function m(t,e,n,c){let s=e.map(([r,u])=>o`<button type="button" aria-pressed=${r===n} @click=${()=>c(r)}>
        ${u}
      </button>`);return o`<fieldset>
    <legend>${t}</legend>
    <div class="choices">${s}</div>
  </fieldset>`}function f(t,e,n){return o`<button type="button" class="toggle" role="switch" aria-checked=${e} @click=${()=>n(!e)}>
    ${t}
  </button>`}function a(t){return Number.isInteger(t)&&t>=1&&t<=999?null:i("The target is a whole number from 1 to 999.")}export{b as a,m as b,f as c,a as d};
