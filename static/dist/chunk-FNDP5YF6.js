import{Ja as p,pa as $,q as n,s as a,x as l,z as c}from"./chunk-XD7IIZB5.js";function h({goes:t,picture:o,title:s,about:i,fact:r}){let e=n`${o}
    <span class="words"><b>${s}</b><span>${i}</span><strong>${r||""}</strong></span>`;return typeof t=="string"?n`<a class="tile" href=${t}>${e}</a>`:n`<button type="button" class="tile" @click=${t}>${e}</button>`}function m({homework:t}){let o=t.filter(s=>!s.is_finished).length;return n`<a class="button large ${o?"primary":""}" href="/work">
    ${l("pencil")}${c("Your work")}${o?` · ${o}`:""}
  </a>`}function b(t,o,s){let i=r=>$(n`<section class="stage">
        <h2 class="title">${t}</h2>
        ${r?.homework.length?m(r):a}
        <div class="tiles">${o(r).map(h)}</div>
      </section>`);i(null),p(s,i)}export{b as a};
