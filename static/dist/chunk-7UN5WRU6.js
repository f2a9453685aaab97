import{a as e}from"./chunk-I7YB37WV.js";import{A as a,G as m,J as o,M as c,O as r,ea as i,k as n}from"./chunk-KWKEPYAV.js";function d(l){let $=Math.max(1,...l.map(({ms:s})=>s)),t=({ms:s})=>a`<i class="time"><i .style=${`width: ${100*s/$}%`}></i></i>`,p=({ending:s})=>s==="shown"?o("The answer was shown"):o("Missed"),w=s=>s.solution?s.answer&&e(s)?a`<li>
            ${i(s.cards)}
            <span class="grow"><b translate="no">${c(s.answer)}</b>${t(s)}</span>
            <span class="good">${m("check")}${r(s.ms)}</span>
          </li>`:a`<li class="missed">
            ${i(s.cards)}
            <span class="grow"><small>${p(s)} · ${r(s.ms)}</small>${t(s)}</span>
            <a class="button" href=${n(s)}>${o("Try again")}</a>
          </li>`:a`<li>${i(s.cards)}<span class="grow">${o("This hand has no solution.")}</span></li>`;return a`<h3>${o("Your hands")}</h3>
    <ol class="rows hands" tabindex="0" aria-label=${o("Your hands")}>
      ${l.map(w)}
    </ol>`}export{d as a};
