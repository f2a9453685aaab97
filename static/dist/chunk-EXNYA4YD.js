import{b as $,c as v}from"./chunk-SJE5IQO6.js";import{c as w}from"./chunk-3CZXYEBX.js";import{a as m}from"./chunk-O6ZDXYIY.js";import{Aa as y,Ba as b,p as s,r as d,v as c,x as i,xa as h,y as g,z as u}from"./chunk-YHEJHK6M.js";function p(e){let{names:a,faces:n,count:o}=e;if(a.length)return a.map((t,l)=>({place:e,name:t,face:m(n[l])}));let r=s`<i class="animal many">${c("people")}</i>`;return[{place:e,face:r,name:u("{n} player","{n} players",o)}]}var G=({top:e})=>(e??[]).flatMap(p).map(({name:a})=>a);function Y({top:e},a=[]){if(!e)return d;if(!e.length)return s`<p class="lead">${i("No points yet.")}</p>`;let n=e.flatMap(p),o=({place:r,face:t,name:l},f)=>{let x=a.includes(l)?a.indexOf(l):n.length;return s`<li .style=${`--climbed: ${a.length?x-f:0}`}>
      <span class="rank">${r.rank}</span>${t}<bdi translate="no">${l}</bdi>${w(r.points)}
      <b aria-hidden="true">${r.points}</b><span class="unseen">${$(r.points)}</span>
    </li>`};return s`<ol class="leaders" .style=${`--lines: ${Math.max(3,n.length)}`}>
    ${n.map(o)}
  </ol>`}function B(e){let a=({face:o,name:r})=>s`<span>${o}<bdi translate="no">${r}</bdi></span>`,n=(o,r)=>s`<li data-step=${r} .style=${`--tied: ${p(o).length}`}>
      <p>${p(o).map(a)}</p>
      <div><b>${r?d:c("trophy")}${o.rank}</b>${$(o.points)}</div>
    </li>`;return s`<ol class="podium">
    ${e.slice(0,3).map(n)}
  </ol>`}function N({winner:e}){if(!e)return d;let a=p(e),n=s`<bdi translate="no">${a.map(o=>o.name).join(", ")}</bdi>`;return s`<b class="winner"
    >${a.map(({face:o})=>o)}<span>${g(i("First: {name}"),{name:n})}</span></b
  >`}function S(e,a){if(!e?.goal)return d;let{solved:n,goal:o}=e,r=n?i("Well played, everyone!"):i("Those were hard ones."),t=n>=o,l=a?r:u("{n} more to go","{n} more to go",o-n);return s`<div class="together">
    <p>
      <b class="figure-large">${n}</b
      >${u("right answer together","right answers together",n)}
    </p>
    <div class="goal-bar" role="img" aria-label=${i("{solved} of a goal of {goal}",{solved:n,goal:o})}>
      <i><i .style=${`width: ${100*Math.min(1,n/o)}%`}></i></i>
      <b>${c(t?"trophy":"flag")}${o}</b>
    </div>
    <p class=${t?"banner":"lead"}>${t?i("Goal reached!"):l}</p>
  </div>`}function z(e,a){let{room:n,status:o,ways:r}=e,t=!!r?.includes(null),l=a.sending("again",{icon:"search",label:i("Find another way"),keys:["f","Enter"],primary:!0}),f=a.sending("skip",{icon:"flag",label:i("Pass"),disabled:!a.game.isPlayable||!!(r||n.me?.passed)});return{start:h(e),end:s`<span class="chip" role="img" aria-label=${v(n)}>
      ${n.round} / ${n.rounds}
    </span>`,caption:n.me&&s`${m(n.me.face)}<bdi translate="no">${n.me.name}</bdi>`,isPaused:!e.clock.running,writing:n.write,note:k(e),extra:y(e,a),cover:e.clock.running?void 0:s`<b class="paused" role="status">${c("pause")}${i("Paused")}</b>`,outcome:o==="solved"?t?[l]:[]:void 0,actions:[...n.hints?[a.hinting(!r)]:[],..."host"in n?[]:[f]]}}function k(e){let{room:a,status:n,ways:o,found:r=[]}=e;if(n==="waiting"&&e.clock.running)return i("This hand was already solved on this device. You are in from the next round.");if(n==="solved"){let t=e.repeat?d:s`<b class="cheer">${i("Solved!")}</b>`;return s`<span>${t} ${b(e)}</span>`}if(o)return i("Found {found} of {total}. Look for a different way.",{found:r.length,total:o.length});if(a.me?.passed)return i("You have passed. You can still try until the round ends.");if(a.write)return i("Tap the cards and signs, or type, to write the whole answer.")}export{G as a,Y as b,B as c,N as d,S as e,z as f};
