import{$ as c,a as t,c as p,ca as f,da as h,g as o,i as a,l}from"./chunk-NQ6EUSPL.js";var P=n=>`${n.slice(0,3)} ${n.slice(3)}`,u=n=>p("{n} point","{n} points",n),m=({round:n,rounds:r})=>t("Round {n} of {total}",{n,total:r});function O(n,r){let{room:e,status:s,ways:i}=n,d=!!i?.includes(null),$=r.sending("again",{icon:"search",label:t("Find another way"),keys:["f","Enter"],primary:!0}),y=r.sending("skip",{icon:"flag",label:t("Pass"),disabled:!r.game.isPlayable||!!(i||e.me?.passed)});return{start:c(n),end:o`<span class="chip" role="img" aria-label=${m(e)}>
      ${e.round} / ${e.rounds}
    </span>`,caption:o`<bdi translate="no">${e.me?.name}</bdi>`,isPaused:!n.clock.running,writing:e.write,note:w(n),extra:f(n,r),cover:n.clock.running?void 0:o`<b class="paused" role="status">${l("pause")}${t("Paused")}</b>`,outcome:s==="solved"?d?[$]:[]:void 0,actions:[...e.hints?[r.hinting(!i)]:[],..."host"in e?[]:[y]]}}function w(n){let{room:r,status:e,ways:s,found:i=[]}=n;if(e==="waiting"&&n.clock.running)return t("This hand was already solved on this device. You are in from the next round.");if(e==="solved"){let d=n.repeat?a:o`<b class="cheer">${t("Solved!")}</b>`;return o`<span>${d} ${h(n)}</span>`}if(s)return t("Found {found} of {total}. Look for a different way.",{found:i.length,total:s.length});if(r.me?.passed)return t("You have passed. You can still try until the round ends.");if(r.write)return t("Tap the cards and signs, or type, to write the whole answer.")}function g({names:n,count:r}){if(!n.length)return p("{n} player","{n} players",r);let e=n.map(s=>o`<bdi translate="no">${s}</bdi> `);return o`<span class="holders ${n.length>1?"shared":""}">${e}</span>`}function k(n){return o`<li>
    <span class="rank">${n.rank}</span>
    <span class="grow ${n.names.length>4?"crowd":""}">${g(n)}</span>
    <b>${u(n.points)}</b>
  </li>`}function b(n){return o`<li class=${n.names.length>3?"crowd":""} data-rank=${n.rank}>
    <p>${g(n)}</p>
    <div>${n.rank===1?l("trophy"):a}<b>${n.rank}</b>${u(n.points)}</div>
  </li>`}function v({top:n},r=0){return n?n.length?o`<ol class="rows top-five">
    ${n.slice(r).map(k)}
  </ol>`:o`<p class="soft">${t("No points yet.")}</p>`:a}function R(n){return n.top?.length?o`<ol class="podium">
      ${n.top.slice(0,3).map(b)}
    </ol>
    ${v(n,3)}`:o`<p class="thanks">${l("trophy")}${t("Well played, everyone!")}</p>`}export{P as a,u as b,m as c,O as d,v as e,R as f};
