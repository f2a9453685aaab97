import{a as s}from"./chunk-XTE6XABT.js";import{J as i,L as a,V as r,ba as p,ca as c}from"./chunk-3MBM7TFR.js";var u=({name:t,face:o})=>i`<p class="whose">${s(o)}<bdi translate="no">${t}</bdi></p>`,b=t=>o=>{o.detail>1||(c(),t())};function d(t,o,m,{title:$=t,whose:l,further:n}={}){let e=n&&i`<button type="button" @click=${b(n.run)}>${n.label}</button>`;c(),p($,i`${l?u(l):a}
      <p>${o}</p>
      <div class=${n?"stack":"row"}>
        <button type="button" class="primary" @click=${b(m)}>${t}</button>
        ${e??a}
        <button type="button" @click=${c}>${r("Cancel")}</button>
      </div>`)}export{u as a,d as b};
