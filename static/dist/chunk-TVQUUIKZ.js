import{a as $}from"./chunk-KD6SKWJN.js";import{a as l}from"./chunk-UADH4CMA.js";import{$ as f,Ba as b,J as a,L as m,Q as p,V as r,Z as y,g,gb as T,h as k,j as w,l as d,p as h}from"./chunk-3MBM7TFR.js";function L(o){let s=!1;return{get isAsking(){return s},ask(){s||(s=!0,o.game.send({type:"drill"}))},arrived({drill:i,mode:e}){!s||!i||(s=!1,T(g("/set",i.setup,{hands:i.hands,drill:i.tricks.join(),after:e})))},refused(){s=!1}}}function N(o){let s=o.get("drill")?.split(",");if(!s?.every(n=>[...d,"factors"].includes(n)))return null;let i=o.get("after"),e=i==="sprint"?r("Back to the sprint"):i==="daily"&&r("Back to the daily");return{caption:n=>r("Trick: {name}",{name:b(s[n]??s[0])}),wayBack:e?a`<a class="button primary large go" href="/${i}">${e}</a>`:null}}var S=({ending:o})=>o==="shown"?r("The answer was shown"):o==="too_late"?r("Time ran out"):r("Skipped");function H(o,s){let i=!(s&&w(s)),e=s?.dealing.pack?k(s.dealing.pack).dealing:void 0,n=Math.max(1,...o.map(({ms:t})=>t)),u=({ms:t})=>i?a`<i class="time"><i .style=${`width: ${100*t/n}%`}></i></i>`:m,c=t=>$(t)?a`<span class="good">${p("check")}${i?f(t.ms):r("Right!")}</span>`:a`<b class="why-not">${p(t.ending==="shown"?"hint":"close")}${S(t)}</b>`,x=t=>t.solution?t.answer&&$(t)?a`<li>
            ${l(t,o)}
            <span class="grow"><b translate="no">${y(t.answer)}</b>${u(t)}</span>
            ${c(t)}
          </li>`:a`<li class="missed">
            ${l(t,o)}
            <span class="grow"
              ><small>${c(t)}${i?` · ${f(t.ms)}`:m}</small>${u(t)}</span
            >
            <a class="button" href=${h(t,"/",e)}>${r("Try again")}</a>
          </li>`:a`<li>
          ${l(t,o)}<span class="grow">${r("This hand has no solution.")}</span>${c(t)}
        </li>`;return a`<h3>${r("Your hands")}</h3>
    <ol class="rows hands" tabindex="0" aria-label=${r("Your hands")}>
      ${o.map(x)}
    </ol>`}export{L as a,N as b,S as c,H as d};
