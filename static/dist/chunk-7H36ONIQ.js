import{a as n}from"./chunk-OGITUSN2.js";import{b as i}from"./chunk-GSUAUNUX.js";import{H as o,O as l,R as a,V as e,X as r,p as $}from"./chunk-JTQUEPIA.js";function k(m){let p=Math.max(1,...m.map(({ms:s})=>s)),c=({ms:s})=>o`<i class="time"><i .style=${`width: ${100*s/p}%`}></i></i>`,w=({ending:s})=>s==="shown"?a("The answer was shown"):a("Missed"),t=s=>n(s)?o`<span class="good">${l("check")}${r(s.ms)}</span>`:o`<b class="why-not">${l(s.ending==="shown"?"hint":"close")}${w(s)}</b>`,u=s=>s.solution?s.answer&&n(s)?o`<li>
            ${i(s.cards)}
            <span class="grow"><b translate="no">${e(s.answer)}</b>${c(s)}</span>
            ${t(s)}
          </li>`:o`<li class="missed">
            ${i(s.cards)}
            <span class="grow"><small>${t(s)} · ${r(s.ms)}</small>${c(s)}</span>
            <a class="button" href=${$(s)}>${a("Try again")}</a>
          </li>`:o`<li>
          ${i(s.cards)}<span class="grow">${a("This hand has no solution.")}</span>${t(s)}
        </li>`;return o`<h3>${a("Your hands")}</h3>
    <ol class="rows hands" tabindex="0" aria-label=${a("Your hands")}>
      ${m.map(u)}
    </ol>`}export{k as a};
