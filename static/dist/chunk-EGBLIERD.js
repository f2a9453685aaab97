import{a as e,f as n,p as s,q as t}from"./chunk-HQHEU7FV.js";function l(o,r,a){let c=i=>{i.detail>1||(t(),a())};t(),s(o,n`<p>${r}</p>
      <div class="row">
        <button type="button" class="primary" @click=${c}>${o}</button>
        <button type="button" @click=${t}>${e("Cancel")}</button>
      </div>`)}function f(o){let r=e("This device starts afresh for someone else. The present player's progress can no longer be reached from it.");l(e("New player"),r,async()=>{(await fetch("/new-player",{method:"POST"}).catch(()=>null))?.ok?location.assign(o):s(e("New player"),n`<p>${e("The server could not be reached. Nothing was changed.")}</p>`)})}export{l as a,f as b};
