import{F as n,G as t,q as i,y as r}from"./chunk-2Z4ARKLJ.js";function s(o,c,l){let m=p=>{p.detail>1||(t(),l())};t(),n(o,i`<p>${c}</p>
      <div class="row">
        <button type="button" class="primary" @click=${m}>${o}</button>
        <button type="button" @click=${t}>${r("Cancel")}</button>
      </div>`)}export{s as a};
