import{a as _}from"./chunk-V3ZQVYWN.js";import{a as H}from"./chunk-2B7TXWZ2.js";import{a as E}from"./chunk-S3IYGRL3.js";import{a as A}from"./chunk-VFGDBFN7.js";import{a as D}from"./chunk-X7SHXD6S.js";import{$,Aa as y,Ba as L,G as N,H as S,J as r,Ka as x,L as d,Q as b,V as t,W as O,b as w,j as k,t as T}from"./chunk-T3VEX5HT.js";function Q(a,e){let o=[],n="";return{async ask(i){let s=JSON.stringify(i);s!==n&&([o,n]=[[],s]);let m=await T(i,a);m.type!=="family"||s!==n||(o=m.players,e())},picture(i,s){if(!o.length)return d;let m=({name:u,face:c,score:l})=>r`<li>
          ${D(c)}<bdi translate="no">${u}</bdi>
          ${l?.solved?s(l):r`<small>${l?t("Had a go"):t("Not yet")}</small>`}
        </li>`;return r`<section class="family">
        <h3>${i}</h3>
        <ul>
          ${o.map(m)}
        </ul>
      </section>`}}}var R=()=>({no_move:t("No move"),dead_end:t("Dead ends"),good_start:t("Good starts"),skip:t("Lost to skips")}),F=()=>Object.keys(R()),g=(a,e)=>a.reduce((o,n)=>o+(n.use===e?n.ms:0),0);function K(a,e){let o=F().map(n=>r`<i class=${n} .style=${`width: ${100*a(n)/e}%`}></i>`);return r`<span class="spent" aria-hidden="true">${o}</span>`}function G(a,e,o){let[n]=["no_move","dead_end","good_start"].sort((c,l)=>g(e,l)-g(e,c)),i=({first_move:c,ms:l},f)=>{let p=c&&N(a.cards,[c])?.steps[0],h=p&&r`<b translate="no">${x(p.a,p.op,p.b,A)}</b>`;return O(f,{move:h,time:$(l)})},[s,m]=["dead_end","good_start"].map(c=>e.find(l=>l.use===c));if(!e.length)return d;if(!s&&!m)return a.mistakes.length?t("No answer was right."):t("No move at all.");if(!o)return s?i(s,t("{move} was a dead end.")):d;if(n==="dead_end"&&s)return i(s,t("{move} was a dead end: {time} went on it."));if(n==="good_start"&&m)return i(m,t("{move} was a good start: {time} went on the rest."));let u=t("{time} went by with no move.",{time:$(g(e,"no_move"))});return s?[u," ",i(s,t("{move} was a dead end."))]:u}function I(a,{usual_ms:e,cost_ms:o},n,i){let s=_(a)?t("Right!"):a.ending==="too_late"?t("Time ran out"):t("Skipped");if(!n)return r`<span class="verdict"><b>${s}</b></span>`;let m=$(Math.abs(o)),u={time:$(e)},c=i?t("your usual: {time}",u):t("usually {time}",u),l=_(a)?t("Solved in {time}",{time:$(a.ms)}):`${s} · ${$(a.ms)}`;return r`<span class="verdict">
    <b class=${o>0?"lost":"saved"}
      >${o>0?t("{time} lost",{time:m}):t("{time} saved",{time:m})}</b
    >
    <small><span>${l} ·</span> <span>${c}</span></small>
  </span>`}function J(a){let e={no_move:0,dead_end:0,good_start:0,skip:0,...a},o=F().filter(s=>e[s]>=100);if(!o.length)return d;let n=o.reduce((s,m)=>s+e[m],0),i=o.map(s=>r`<li><i class=${s}></i>${R()[s]} <b>${$(e[s])}</b></li>`);return r`<h3>${t("Where the time went")}</h3>
    ${K(s=>e[s],n)}
    <ul class="spent-key">
      ${i}
    </ul>`}function at({hands:a,review:e},o,n){if(!e?.costliest.length)return d;let{costliest:i}=e,s=!k(o),m=Math.max(1,...i.map(({spells:f})=>f.reduce((p,h)=>p+h.ms,0))),u=f=>{let{trick:p,spells:h}=f,v=a[f.hand],M=t("Lesson: {name}",{name:y(p)}),j=!o.dealing.pack&&v.rules.target===w.rules.target;return r`<li>
      <details>
        <summary>
          ${E(v,a)} ${I(v,f,s,e.is_own_usual)}
          ${s&&h.length?K(C=>g(h,C),m):d}
          <span class="story">${G(v,h,s)}</span>
          <span class="opener"
            ><span>${t("Trick: {name}",{name:y(p)})}</span
            ><b>${t("Easiest way")}${b("next")}</b></span
          >
        </summary>
        <div class="easiest">
          <ol translate="no">
            ${H(v.cards,S(v.solution,v.cards))}
          </ol>
          ${j?r`<a class="button" href=${L(p)}>${M}</a>`:d}
        </div>
      </details>
    </li>`},c=i[0].cost_ms>0,l=s?c?t("The hands that cost most"):t("Every solve beat its usual time. The closest:"):t("Hands to try again");return r`<section class="panel stack review" aria-label=${t("Review")}>
    <h3>${l}</h3>
    <ol class="costliest">
      ${i.map(u)}
    </ol>
    ${n?r`<button type="button" class="drill" aria-busy=${n.isAsking} @click=${n.ask}>
            ${b("cards")}<span
              >${t("Drill these")}<small>${t("Then more with the same tricks")}</small></span
            >
          </button>`:d}
    ${s?J(e.time_spent):d}
  </section>`}export{Q as a,at as b};
