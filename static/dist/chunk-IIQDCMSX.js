import{a as c}from"./chunk-JQHL6BL3.js";import{a as d}from"./chunk-6KVZBLFD.js";import{A as l,q as s,s as a,w as u,y as o}from"./chunk-LYZOXEFX.js";function k(e){let t=o("Open room {code}",{code:c(e)});return s`<a class="button" href="/class?code=${e}" aria-label=${t}>${c(e)}</a>`}function x({id:e,code:t,rounds:n,at:r,players:m,phase:$,title:i,mode:b},f){let p=new Date(r*1e3).toLocaleString(document.documentElement.lang,{dateStyle:"medium",timeStyle:"short"}),h=[...{teams:[o("Teams")],tournament:[o("Tournament")]}[b]??[],l("{n} player","{n} players",m),l("{n} round","{n} rounds",n)],w=o("Its names, answers and report are deleted, with those of earlier games in the same room. This cannot be undone."),y=()=>d(o("Delete room"),w,()=>f(e)),g=s`<a class="button" href="/class?code=${t}&desk=1">${o("Private view")}</a>`;return s`<li>
    <span class="grow"
      ><b><bdi>${i||p}</bdi></b
      ><small>${[...i?[p]:[],...h].join(" · ")}</small></span
    >
    <span class="row">
      ${t?k(t):a} ${t&&$!=="over"?g:a}
      ${n?s`<a class="button" href="/report/${e}">${o("Report")}</a>`:a}
      <button type="button" aria-label=${o("Delete room")} @click=${y}>${u("bin")}</button>
    </span>
  </li>`}function R(e,t){return s`<ul class="rows">
    ${e.map(n=>x(n,t))}
  </ul>`}function L(e,t){let{rooms:n,kept_days:r}=e?.type==="rooms"?e:{rooms:[],kept_days:0},m=o("Results are deleted {days} days after a room was last used.",{days:r});return s`<section class="panel stack">
    <h2>${o("Your rooms")}</h2>
    ${e?.type==="error"?s`<p class="problem">${e.message}</p>`:R(n,t)}
    ${r?s`<p class="soft">${m}</p>`:a}
  </section>`}export{R as a,L as b};
