import{b as t}from"./chunk-BLY6LP4C.js";import{M as i,a as o,d as r,f as l,g as a,l as n}from"./chunk-NQ6EUSPL.js";function u(c){let m=s=>s.answer?a`<li>
          ${t(s.cards)}
          <span class="grow"><b translate="no">${r(s.answer)}</b></span>
          <span class="good">${n("check")}${l(s.ms)}</span>
        </li>`:a`<li>
          ${t(s.cards)}
          <span class="grow">
            <small>${o("Missed")} · ${l(s.ms)}</small>
            <b translate="no">${r(s.solution)}</b>
          </span>
          <a class="button" href=${i(s)}>${o("Try again")}</a>
        </li>`;return a`<section class="panel stack">
    <h2>${o("Your hands")}</h2>
    <ol class="rows">
      ${c.map(m)}
    </ol>
  </section>`}export{u as a};
