import{b as p}from"./chunk-JJZL7AYZ.js";import{J as s,L as l,Q as a,Sa as $,V as c}from"./chunk-3MBM7TFR.js";function h({goes:n,picture:o,title:r,about:i,fact:e}){let t=s`${o}
    <span class="words"><b>${r}</b><span>${i}</span><strong>${e||""}</strong></span>`;return typeof n=="string"?s`<a class="tile" href=${n}>${t}</a>`:s`<button type="button" class="tile" @click=${n}>${t}</button>`}function m({homework:n}){let o=n.filter(r=>!r.is_finished).length;return s`<a class="button large ${o?"primary":""}" href="/work">
    ${a("pencil")}${c("Your work")}${o?` · ${o}`:""}
  </a>`}function k(n,o,r,i){let e=t=>$(s`<section class="stage">
        <h2 class="title">${n}</h2>
        ${t?.homework.length?m(t):l}
        <div class="tiles">${o(t).map(h)}</div>
        ${t&&i?i(t):l}
      </section>`);e(null),p(r,e)}export{k as a};
