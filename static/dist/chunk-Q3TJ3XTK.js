import{a as $}from"./chunk-V3ZQVYWN.js";import{a as l}from"./chunk-S3IYGRL3.js";import{$ as f,Aa as b,J as n,L as m,Q as p,V as r,Z as y,fb as T,g as u,h as k,j as w,l as d,p as h}from"./chunk-T3VEX5HT.js";function M(i){let t=!1;return{get isAsking(){return t},ask(){t||(t=!0,i.game.send({type:"drill"}))},arrived({drill:o,mode:a}){!t||!o||(t=!1,T(u("/set",o.setup,{hands:o.hands,drill:o.tricks.join(),after:a})))},refused(){t=!1}}}function N(i){let t=i.get("drill")?.split(",");if(!t?.every(e=>[...d,"factors"].includes(e)))return null;let o=i.get("after"),a=o==="sprint"?r("Back to the sprint"):o==="daily"&&r("Back to the daily");return{caption:e=>r("Trick: {name}",{name:b(t[e]??t[0])}),wayBack:a?n`<a class="button primary large go" href="/${o}">${a}</a>`:null}}function F(i,t){let o=!(t&&w(t)),a=t?.dealing.pack?k(t.dealing.pack).dealing:void 0,e=Math.max(1,...i.map(({ms:s})=>s)),g=({ms:s})=>o?n`<i class="time"><i .style=${`width: ${100*s/e}%`}></i></i>`:m,x=({ending:s})=>s==="shown"?r("The answer was shown"):r("Missed"),c=s=>$(s)?n`<span class="good">${p("check")}${o?f(s.ms):r("Right!")}</span>`:n`<b class="why-not">${p(s.ending==="shown"?"hint":"close")}${x(s)}</b>`,v=s=>s.solution?s.answer&&$(s)?n`<li>
            ${l(s,i)}
            <span class="grow"><b translate="no">${y(s.answer)}</b>${g(s)}</span>
            ${c(s)}
          </li>`:n`<li class="missed">
            ${l(s,i)}
            <span class="grow"
              ><small>${c(s)}${o?` · ${f(s.ms)}`:m}</small>${g(s)}</span
            >
            <a class="button" href=${h(s,"/",a)}>${r("Try again")}</a>
          </li>`:n`<li>
          ${l(s,i)}<span class="grow">${r("This hand has no solution.")}</span>${c(s)}
        </li>`;return n`<h3>${r("Your hands")}</h3>
    <ol class="rows hands" tabindex="0" aria-label=${r("Your hands")}>
      ${i.map(v)}
    </ol>`}export{M as a,N as b,F as c};
