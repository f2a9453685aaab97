import{Ga as r,la as l,p as s}from"./chunk-EQ5GGWSM.js";function e({goes:t,picture:o,title:a,about:n,fact:c}){let i=s`${o}
    <span class="words"><b>${a}</b><span>${n}</span><strong>${c||""}</strong></span>`;return typeof t=="string"?s`<a class="tile" href=${t}>${i}</a>`:s`<button type="button" class="tile" @click=${t}>${i}</button>`}function f(t,o,a){let n=c=>l(s`<section class="stage">
        <h2 class="title">${t}</h2>
        <div class="tiles">${o(c).map(e)}</div>
      </section>`);n(null),r(a,n)}export{f as a};
