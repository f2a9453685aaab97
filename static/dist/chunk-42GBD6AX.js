import{b as t}from"./chunk-EPQSVZJK.js";import{S as n,a as o,c as r,e as l,f as a,l as i}from"./chunk-HQHEU7FV.js";function u(c){let m=s=>s.answer?a`<li>
          ${t(s.cards)}
          <span class="grow"><b>${r(s.answer)}</b></span>
          <span class="good">${i("check")}${l(s.ms)}</span>
        </li>`:a`<li>
          ${t(s.cards)}
          <span class="grow">
            <small>${o("Missed")} · ${l(s.ms)}</small>
            <b>${r(s.solution)}</b>
          </span>
          <a class="button" href=${n(s)}>${o("Try again")}</a>
        </li>`;return a`<section class="panel stack">
    <h2>${o("Your hands")}</h2>
    <ol class="rows">
      ${c.map(m)}
    </ol>
  </section>`}export{u as a};
