import{B as c,D as l,Z as i,k as n,q as a,w as m,y as o}from"./chunk-34AXFBID.js";function g(r){let $=Math.max(1,...r.map(({ms:s})=>s)),t=({ms:s})=>a`<i class="time"><i .style=${`width: ${100*s/$}%`}></i></i>`,e=s=>s.solution?s.answer?a`<li>
            ${i(s.cards)}
            <span class="grow"><b translate="no">${c(s.answer)}</b>${t(s)}</span>
            <span class="good">${m("check")}${l(s.ms)}</span>
          </li>`:a`<li class="missed">
            ${i(s.cards)}
            <span class="grow"><small>${o("Missed")} · ${l(s.ms)}</small>${t(s)}</span>
            <a class="button" href=${n(s)}>${o("Try again")}</a>
          </li>`:a`<li>${i(s.cards)}<span class="grow">${o("This hand has no solution.")}</span></li>`;return a`<h3>${o("Your hands")}</h3>
    <ol class="rows hands" tabindex="0" aria-label=${o("Your hands")}>
      ${r.map(e)}
    </ol>`}export{g as a};
