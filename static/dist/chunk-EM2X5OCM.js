import{a as c}from"./chunk-SJE5IQO6.js";import{a as $}from"./chunk-ZZLUIH73.js";import{p as s,r as a,v as u,x as t,z as m}from"./chunk-YHEJHK6M.js";function g(e){let o=t("Open room {code}",{code:c(e)});return s`<a class="button" href="/class?code=${e}" aria-label=${o}>${c(e)}</a>`}function k({id:e,code:o,rounds:n,at:r,players:l,phase:d,title:i},b){let p=new Date(r*1e3).toLocaleString(document.documentElement.lang,{dateStyle:"medium",timeStyle:"short"}),f=[m("{n} player","{n} players",l),m("{n} round","{n} rounds",n)],h=t("Its names, answers and report are deleted, with those of earlier games in the same room. This cannot be undone."),w=()=>$(t("Delete room"),h,()=>b(e)),y=s`<a class="button" href="/class?code=${o}&desk=1">${t("Private view")}</a>`;return s`<li>
    <span class="grow"
      ><b><bdi>${i||p}</bdi></b
      ><small>${[...i?[p]:[],...f].join(" · ")}</small></span
    >
    <span class="row">
      ${o?g(o):a} ${o&&d!=="over"?y:a}
      ${n?s`<a class="button" href="/report/${e}">${t("Report")}</a>`:a}
      <button type="button" aria-label=${t("Delete room")} @click=${w}>${u("bin")}</button>
    </span>
  </li>`}function x(e,o){return s`<ul class="rows">
    ${e.map(n=>k(n,o))}
  </ul>`}function _(e,o){let{rooms:n,kept_days:r}=e?.type==="rooms"?e:{rooms:[],kept_days:0},l=t("Results are deleted {days} days after a room was last used.",{days:r});return s`<section class="panel stack">
    <h2>${t("Your rooms")}</h2>
    ${e?.type==="error"?s`<p class="problem">${e.message}</p>`:x(n,o)}
    ${r?s`<p class="soft">${l}</p>`:a}
  </section>`}export{x as a,_ as b};
