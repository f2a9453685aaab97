import{$ as f,Y as c,a as t,aa as h,b as p,f as r,h as a,l}from"./chunk-HQHEU7FV.js";var F=n=>`${n.slice(0,3)} ${n.slice(3)}`,u=n=>p("{n} point","{n} points",n),m=({round:n,rounds:o})=>t("Round {n} of {total}",{n,total:o});function O(n,o){let{room:e,status:s,ways:i}=n,d=!!i?.includes(null),g=o.sending("again",{icon:"search",label:t("Find another way"),keys:["f","Enter"],primary:!0}),y=o.sending("skip",{icon:"flag",label:t("Pass"),disabled:!o.game.isPlayable||!!(i||e.me?.passed)});return{start:c(n),end:r`<span class="chip" role="img" aria-label=${m(e)}>
      ${e.round} / ${e.rounds}
    </span>`,writing:e.write,note:w(n),extra:f(n,o),cover:n.clock.running?void 0:r`<b class="paused" role="status">${l("pause")}${t("Paused")}</b>`,outcome:s==="solved"?d?[g]:[]:void 0,actions:[...e.hints?[o.hinting(!i)]:[],..."host"in e?[]:[y]]}}function w(n){let{room:o,status:e,ways:s,found:i=[]}=n;if(e==="waiting"&&n.clock.running)return t("This hand was already solved on this device. You are in from the next round.");if(e==="solved"){let d=n.repeat?a:r`<b class="cheer">${t("Solved!")}</b>`;return r`<span>${d} ${h(n)}</span>`}return s?t("Found {found} of {total}. Look for a different way.",{found:i.length,total:s.length}):o.me?.passed?t("You have passed. You can still try until the round ends."):o.write?t("Tap the cards and signs, or type, to write the whole answer."):r`<bdi>${o.me?.name}</bdi>`}function $({names:n,count:o}){if(!n.length)return p("{n} player","{n} players",o);let e=n.map(s=>r`<bdi>${s}</bdi> `);return r`<span class="holders ${n.length>1?"shared":""}">${e}</span>`}function b(n){return r`<li>
    <span class="rank">${n.rank}</span>
    <span class="grow ${n.names.length>4?"crowd":""}">${$(n)}</span>
    <b>${u(n.points)}</b>
  </li>`}function k(n){return r`<li class=${n.names.length>3?"crowd":""} data-rank=${n.rank}>
    <p>${$(n)}</p>
    <div>${n.rank===1?l("trophy"):a}<b>${n.rank}</b>${u(n.points)}</div>
  </li>`}function v({top:n},o=0){return n?n.length?r`<ol class="rows top-five">
    ${n.slice(o).map(b)}
  </ol>`:r`<p class="soft">${t("No points yet.")}</p>`:a}function R(n){return n.top?.length?r`<ol class="podium">
      ${n.top.slice(0,3).map(k)}
    </ol>
    ${v(n,3)}`:r`<p class="thanks">${l("trophy")}${t("Well played, everyone!")}</p>`}export{F as a,u as b,m as c,O as d,v as e,R as f};
