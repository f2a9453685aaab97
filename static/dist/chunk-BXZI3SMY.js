import{A as s,B as t,n,u as e,va as c}from"./chunk-ZF7GXBGV.js";function p(o,r,a){let i=l=>{l.detail>1||(t(),a())};t(),s(o,n`<p>${r}</p>
      <div class="row">
        <button type="button" class="primary" @click=${i}>${o}</button>
        <button type="button" @click=${t}>${e("Cancel")}</button>
      </div>`)}function b(o){let r=e("This device starts afresh for someone else. The present player's progress can no longer be reached from it.");p(e("New player"),r,async()=>{if(!(await fetch("/new-player",{method:"POST"}).catch(()=>null))?.ok)return s(e("New player"),n`<p>${e("The server could not be reached. Nothing was changed.")}</p>`);c(),location.assign(o)})}export{p as a,b};
