import{c as P}from"./chunk-TVQUUIKZ.js";import{a as g}from"./chunk-KD6SKWJN.js";import{a as H}from"./chunk-IWK6VW2X.js";import{a as D}from"./chunk-UADH4CMA.js";import{a as O}from"./chunk-5VA3TSDF.js";import{a as x}from"./chunk-XTE6XABT.js";import{$ as f,Ba as b,Ca as E,G as T,H as S,J as l,L as $,La as L,Q as w,V as t,W as A,b as _,j as k,t as N}from"./chunk-3MBM7TFR.js";var K=1500;function V(a,e){let o=[],n="",r=!1;async function s(i){let m=await N(i,a);m.type!=="family"||JSON.stringify(i)!==n||(o=m.players,e())}return{isAwaited:()=>r,async ask(i){let m=JSON.stringify(i);if(m===n)return s(i);[o,n,r]=[[],m,!0],await Promise.race([s(i),new Promise(c=>setTimeout(c,K))]),!(m!==n||a.aborted)&&(r=!1,e())},picture(i,m){if(!o.length)return $;let c=({name:p,face:u,score:d})=>l`<li>
          ${x(u)}<bdi translate="no">${p}</bdi>
          ${d?.solved?m(d):l`<small>${d?t("Had a go"):t("Not yet")}</small>`}
        </li>`;return l`<section class="family">
        <h3>${i}</h3>
        <ul>
          ${o.map(c)}
        </ul>
      </section>`}}}var M=()=>({no_move:t("No move"),dead_end:t("Dead ends"),good_start:t("Good starts"),skip:t("Lost to skips")}),R=()=>Object.keys(M()),y=(a,e)=>a.reduce((o,n)=>o+(n.use===e?n.ms:0),0);function C(a,e){let o=R().map(n=>l`<i class=${n} .style=${`width: ${100*a(n)/e}%`}></i>`);return l`<span class="spent" aria-hidden="true">${o}</span>`}function j(a,e,o){let[n]=["no_move","dead_end","good_start"].sort((c,p)=>y(e,p)-y(e,c)),r=({first_move:c,ms:p},u)=>{let d=c&&T(a.cards,[c])?.steps[0],h=d&&l`<b translate="no">${L(d.a,d.op,d.b,O)}</b>`;return A(u,{move:h,time:f(p)})},[s,i]=["dead_end","good_start"].map(c=>e.find(p=>p.use===c));if(!e.length)return $;if(!s&&!i)return a.mistakes.length?t("No answer was right."):t("No move at all.");if(!o)return s?r(s,t("{move} was a dead end.")):$;if(n==="dead_end"&&s)return r(s,t("{move} was a dead end: {time} went on it."));if(n==="good_start"&&i)return r(i,t("{move} was a good start: {time} went on the rest."));let m=t("{time} went by with no move.",{time:f(y(e,"no_move"))});return s?[m," ",r(s,t("{move} was a dead end."))]:m}function G(a,{usual_ms:e,cost_ms:o},n,r){let s=g(a)?t("Right!"):P(a);if(!n)return l`<span class="verdict"><b>${s}</b></span>`;let i=f(Math.abs(o)),m={time:f(e)},c=r?t("your usual: {time}",m):t("usually {time}",m),p=g(a)?t("Solved in {time}",{time:f(a.ms)}):`${s} · ${f(a.ms)}`;return l`<span class="verdict">
    <b class=${o>0?"lost":"saved"}
      >${o>0?t("{time} lost",{time:i}):t("{time} saved",{time:i})}</b
    >
    <small><span>${p} ·</span> <span>${c}</span></small>
  </span>`}function U(a){let e={no_move:0,dead_end:0,good_start:0,skip:0,...a},o=R().filter(s=>e[s]>=100);if(!o.length)return $;let n=o.reduce((s,i)=>s+e[i],0),r=o.map(s=>l`<li><i class=${s}></i>${M()[s]} <b>${f(e[s])}</b></li>`);return l`<h3>${t("Where the time went")}</h3>
    ${C(s=>e[s],n)}
    <ul class="spent-key">
      ${r}
    </ul>`}function mt({hands:a,review:e},o,n){if(!e?.costliest.length)return $;let r=!k(o),s=e.costliest[0].cost_ms>0,i=e.costliest.filter(u=>u.cost_ms>0||!(r&&s)),m=Math.max(1,...i.map(({spells:u})=>u.reduce((d,h)=>d+h.ms,0))),c=u=>{let{trick:d,spells:h}=u,v=a[u.hand],F=t("Lesson: {name}",{name:b(d)}),I=!o.dealing.pack&&v.rules.target===_.rules.target;return l`<li>
      <details>
        <summary>
          ${D(v,a)} ${G(v,u,r,e.is_own_usual)}
          ${r&&h.length?C(J=>y(h,J),m):$}
          <span class="story">${j(v,h,r)}</span>
          <span class="opener"
            ><span>${t("Trick: {name}",{name:b(d)})}</span
            ><b>${t("Easiest way")}${w("next")}</b></span
          >
        </summary>
        <div class="easiest">
          <ol translate="no">
            ${H(v.cards,S(v.solution,v.cards))}
          </ol>
          ${I?l`<a class="button" href=${E(d)}>${F}</a>`:$}
        </div>
      </details>
    </li>`},p=r?s?t("The hands that cost most"):t("Every solve beat its usual time. The closest:"):t("Hands to try again");return l`<section class="panel stack review" aria-label=${t("Review")}>
    <h3>${p}</h3>
    <ol class="costliest">
      ${i.map(c)}
    </ol>
    ${n?l`<button type="button" class="drill" aria-busy=${n.isAsking} @click=${n.ask}>
            ${w("cards")}<span
              >${t("Drill these")}<small>${t("Then more with the same tricks")}</small></span
            >
          </button>`:$}
    ${r?U(e.time_spent):$}
  </section>`}export{V as a,mt as b};
