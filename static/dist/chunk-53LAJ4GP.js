import{a as b}from"./chunk-WASASNHA.js";import{F as p,G as i,q as n,s as r,y as c}from"./chunk-35XB3GQH.js";var $=({name:t,face:o})=>n`<p class="whose">${b(o)}<bdi translate="no">${t}</bdi></p>`,m=t=>o=>{o.detail>1||(i(),t())};function y(t,o,s,{whose:a,further:l}={}){i(),p(t,n`${a?$(a):r}
      <p>${o}</p>
      <div class="row">
        <button type="button" class="primary" @click=${m(s)}>${t}</button>
        ${l?n`<button type="button" @click=${m(l.run)}>${l.label}</button>`:r}
        <button type="button" @click=${i}>${c("Cancel")}</button>
      </div>`)}export{y as a};
