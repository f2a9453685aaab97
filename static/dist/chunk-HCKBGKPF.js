import{a as b}from"./chunk-RI627AG5.js";import{F as p,G as i,q as n,s as c,y as a}from"./chunk-QAORHHB5.js";var e=({name:t,face:o})=>n`<p class="whose">${b(o)}<bdi translate="no">${t}</bdi></p>`,m=t=>o=>{o.detail>1||(i(),t())};function d(t,o,s,{whose:l,further:r}={}){let $=r&&n`<button type="button" @click=${m(r.run)}>${r.label}</button>`;i(),p(t,n`${l?e(l):c}
      <p>${o}</p>
      <div class="row">
        <button type="button" class="primary" @click=${m(s)}>${t}</button>
        ${$??c}
        <button type="button" @click=${i}>${a("Cancel")}</button>
      </div>`)}export{d as a};
