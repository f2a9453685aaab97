import{a as $}from"./chunk-TO2NVDLH.js";import{a}from"./chunk-EQS6HHYM.js";import{$ as m,J as o,L as e,Q as c,V as i,Z as b,h as w,j as g,p as f}from"./chunk-O5YUUBZY.js";function S(n,t){let l=!(t&&g(t)),u=t?.dealing.pack?w(t.dealing.pack).dealing:void 0,k=Math.max(1,...n.map(({ms:s})=>s)),p=({ms:s})=>l?o`<i class="time"><i .style=${`width: ${100*s/k}%`}></i></i>`:e,y=({ending:s})=>s==="shown"?i("The answer was shown"):i("Missed"),r=s=>$(s)?o`<span class="good">${c("check")}${l?m(s.ms):i("Right!")}</span>`:o`<b class="why-not">${c(s.ending==="shown"?"hint":"close")}${y(s)}</b>`,h=s=>s.solution?s.answer&&$(s)?o`<li>
            ${a(s,n)}
            <span class="grow"><b translate="no">${b(s.answer)}</b>${p(s)}</span>
            ${r(s)}
          </li>`:o`<li class="missed">
            ${a(s,n)}
            <span class="grow"
              ><small>${r(s)}${l?` · ${m(s.ms)}`:e}</small>${p(s)}</span
            >
            <a class="button" href=${f(s,"/",u)}>${i("Try again")}</a>
          </li>`:o`<li>
          ${a(s,n)}<span class="grow">${i("This hand has no solution.")}</span>${r(s)}
        </li>`;return o`<h3>${i("Your hands")}</h3>
    <ol class="rows hands" tabindex="0" aria-label=${i("Your hands")}>
      ${n.map(h)}
    </ol>`}export{S as a};
