import{a as s}from"./chunk-H4XHNCJV.js";import{F as p,G as c,q as i,s as a,y as r}from"./chunk-LYZOXEFX.js";var e=({name:t,face:o})=>i`<p class="whose">${s(o)}<bdi translate="no">${t}</bdi></p>`,b=t=>o=>{o.detail>1||(c(),t())};function y(t,o,m,{whose:l,further:n}={}){let $=n&&i`<button type="button" @click=${b(n.run)}>${n.label}</button>`;c(),p(t,i`${l?e(l):a}
      <p>${o}</p>
      <div class=${n?"stack":"row"}>
        <button type="button" class="primary" @click=${b(m)}>${t}</button>
        ${$??a}
        <button type="button" @click=${c}>${r("Cancel")}</button>
      </div>`)}export{y as a};
