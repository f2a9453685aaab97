import{c as w}from"./chunk-YVJZE7RY.js";import{a as m}from"./chunk-B7G2R7KR.js";import{p as a,r as d,ua as h,v as p,x as s,xa as y,y as g,ya as b,z as c}from"./chunk-ERGIXT4W.js";var O=n=>`${n.slice(0,3)} ${n.slice(3)}`,$=n=>c("{n} point","{n} points",n),v=({round:n,rounds:e})=>s("Round {n} of {total}",{n,total:e});function u(n){let{names:e,faces:o,count:t}=n;if(e.length)return e.map((i,l)=>({place:n,name:i,face:m(o[l])}));let r=a`<i class="animal many">${p("people")}</i>`;return[{place:n,face:r,name:c("{n} player","{n} players",t)}]}var B=({top:n})=>(n??[]).flatMap(u).map(({name:e})=>e);function N({top:n},e=[]){if(!n)return d;if(!n.length)return a`<p class="lead">${s("No points yet.")}</p>`;let o=n.flatMap(u),t=({place:r,face:i,name:l},f)=>{let x=e.includes(l)?e.indexOf(l):o.length;return a`<li .style=${`--climbed: ${e.length?x-f:0}`}>
      <span class="rank">${r.rank}</span>${i}<bdi translate="no">${l}</bdi>${w(r.points)}
      <b aria-hidden="true">${r.points}</b><span class="unseen">${$(r.points)}</span>
    </li>`};return a`<ol class="leaders" .style=${`--lines: ${Math.max(3,o.length)}`}>
    ${o.map(t)}
  </ol>`}function R(n){let e=({face:t,name:r})=>a`<span>${t}<bdi translate="no">${r}</bdi></span>`,o=(t,r)=>a`<li data-step=${r} .style=${`--tied: ${u(t).length}`}>
      <p>${u(t).map(e)}</p>
      <div><b>${r?d:p("trophy")}${t.rank}</b>${$(t.points)}</div>
    </li>`;return a`<ol class="podium">
    ${n.slice(0,3).map(o)}
  </ol>`}function S({winner:n}){if(!n)return d;let e=u(n),o=a`<bdi translate="no">${e.map(t=>t.name).join(", ")}</bdi>`;return a`<b class="winner"
    >${e.map(({face:t})=>t)}<span>${g(s("First: {name}"),{name:o})}</span></b
  >`}function W(n,e){if(!n?.goal)return d;let{solved:o,goal:t}=n,r=o?s("Well played, everyone!"):s("Those were hard ones."),i=o>=t,l=e?r:c("{n} more to go","{n} more to go",t-o);return a`<div class="together">
    <p>
      <b class="figure-large">${o}</b
      >${c("right answer together","right answers together",o)}
    </p>
    <div class="goal-bar" role="img" aria-label=${s("{solved} of a goal of {goal}",{solved:o,goal:t})}>
      <i><i .style=${`width: ${100*Math.min(1,o/t)}%`}></i></i>
      <b>${p(i?"trophy":"flag")}${t}</b>
    </div>
    <p class=${i?"banner":"lead"}>${i?s("Goal reached!"):l}</p>
  </div>`}function D(n,e){let{room:o,status:t,ways:r}=n,i=!!r?.includes(null),l=e.sending("again",{icon:"search",label:s("Find another way"),keys:["f","Enter"],primary:!0}),f=e.sending("skip",{icon:"flag",label:s("Pass"),disabled:!e.game.isPlayable||!!(r||o.me?.passed)});return{start:h(n),end:a`<span class="chip" role="img" aria-label=${v(o)}>
      ${o.round} / ${o.rounds}
    </span>`,caption:o.me&&a`${m(o.me.face)}<bdi translate="no">${o.me.name}</bdi>`,isPaused:!n.clock.running,writing:o.write,note:k(n),extra:y(n,e),cover:n.clock.running?void 0:a`<b class="paused" role="status">${p("pause")}${s("Paused")}</b>`,outcome:t==="solved"?i?[l]:[]:void 0,actions:[...o.hints?[e.hinting(!r)]:[],..."host"in o?[]:[f]]}}function k(n){let{room:e,status:o,ways:t,found:r=[]}=n;if(o==="waiting"&&n.clock.running)return s("This hand was already solved on this device. You are in from the next round.");if(o==="solved"){let i=n.repeat?d:a`<b class="cheer">${s("Solved!")}</b>`;return a`<span>${i} ${b(n)}</span>`}if(t)return s("Found {found} of {total}. Look for a different way.",{found:r.length,total:t.length});if(e.me?.passed)return s("You have passed. You can still try until the round ends.");if(e.write)return s("Tap the cards and signs, or type, to write the whole answer.")}export{O as a,$ as b,v as c,B as d,N as e,R as f,S as g,W as h,D as i};
