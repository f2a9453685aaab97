import{a as W}from"./chunk-IO2WWCBE.js";import{b as h,d as N}from"./chunk-AYWYGHWW.js";import{c as S}from"./chunk-6KGG25VB.js";import{a as y}from"./chunk-MCYISNV7.js";import{A as i,C as f,G as d,Ha as B,J as s,K as g,Ka as F,L as b,La as T,M as _,Q as O}from"./chunk-KWKEPYAV.js";function k(n){let{names:o,faces:e,count:a}=n;if(o.length)return o.map((r,l)=>({place:n,name:r,face:y(e[l])}));let t=i`<i class="animal many">${d("people")}</i>`;return[{place:n,face:t,name:b("{n} player","{n} players",a)}]}var nn=({top:n})=>(n??[]).flatMap(k).map(({name:o})=>o);function en({top:n},o=[]){if(!n)return f;if(!n.length)return i`<p class="lead">${s("No points yet.")}</p>`;let e=n.flatMap(k),a=({place:t,face:r,name:l},c)=>{let m=o.includes(l)?o.indexOf(l):e.length;return i`<li .style=${`--climbed: ${o.length?m-c:0}`}>
      <span class="rank">${t.rank}</span>${r}<bdi translate="no">${l}</bdi>${S(t.points)}
      <b aria-hidden="true">${t.points}</b><span class="unseen">${h(t.points)}</span>
    </li>`};return i`<ol class="leaders" .style=${`--lines: ${Math.max(3,e.length)}`}>
    ${e.map(a)}
  </ol>`}function Y(n,o=3){let e=({face:t,name:r})=>i`<span>${t}<small>${W(r)}</small></span>`,a=(t,r)=>i`<li data-step=${r} .style=${`--tied: ${k(t).length}`}>
      <p>${k(t).map(e)}</p>
      <div><b>${r?f:d("trophy")}${t.rank}</b>${h(t.points)}</div>
    </li>`;return i`<ol class="podium">
    ${n.slice(0,o).map(a)}
  </ol>`}function on({winner:n}){if(!n)return f;let o=k(n),e=i`<bdi translate="no">${o.map(a=>a.name).join(", ")}</bdi>`;return i`<b class="winner"
    >${o.map(({face:a})=>a)}<span>${g(s("First: {name}"),{name:e})}</span></b
  >`}function tn(n,o){if(!n?.goal)return f;let{solved:e,goal:a}=n,t=e?s("Well played, everyone!"):s("Those were hard ones."),r=e>=a,l=o?t:b("{n} more to go","{n} more to go",a-e);return i`<div class="together">
    <p>
      <b class="figure-large">${e}</b
      >${b("right answer together","right answers together",e)}
    </p>
    <div class="goal-bar" role="img" aria-label=${s("{solved} of a goal of {goal}",{solved:e,goal:a})}>
      <i><i .style=${`width: ${100*Math.min(1,e/a)}%`}></i></i>
      <b>${d(r?"trophy":"flag")}${a}</b>
    </div>
    <p class=${r?"banner":"lead"}>${r?s("Goal reached!"):l}</p>
  </div>`}var K=["flame","bolt","star","ghost","key","flag"],D=100,x=n=>[s("Flames"),s("Bolts"),s("Stars"),s("Ghosts"),s("Golden Keys"),s("Flags")][n],v=n=>i`<i class="team-emblem" data-colour=${n}>${d(K[n])}</i>`,mn=n=>n===void 0?f:i`<b class="team-badge">${v(n)}${x(n)}</b>`;function G({teams:n=[],team:o,round:e,phase:a}){let t=Math.max(D*e,...n.map(l=>l.points),1),r=n.map(({points:l,gained:c},m)=>{let u=`--to: ${l/t}; --from: ${(l-c)/t}`,p=c&&a==="reveal"?`+${c}`:"";return i`<li data-colour=${m} class=${m===o?"own":""} .style=${u}>
      <span>${x(m)}</span><span class="track"><i></i>${v(m)}</span>
      <b aria-hidden="true">${l}</b><span class="unseen">${h(l)}</span><small>${p}</small>
    </li>`});return i`<ul class="team-race" .style=${`--teams: ${n.length}`}>
    ${r}
  </ul>`}function P({teams:n=[]}){let o=Math.max(...n.map(t=>t.points)),e=[...n.keys()].filter(t=>n[t].points===o),a=e.length>1?s("It is a tie!"):s("{team} win!",{team:x(e[0])});return o?i`<p class="winning-teams">${e.map(v)}<b class="banner">${a}</b></p>`:i`<p class="banner">${s("Those were hard ones.")}</p>`}var M=n=>({name:i`<bdi translate="no">${n}</bdi>`}),R=n=>b("Worth {n} point","Worth {n} points",n);function E(n,o=""){let e=({name:a,face:t,points:r,took:l,is_claiming:c,is_you:m,cards_left:u})=>{let p=Array.from({length:u??0},()=>i`<i></i>`);return i`<li class="${l?"took":""} ${m?"own":""}">
      ${y(t)}<bdi translate="no">${a}</bdi> <b aria-hidden="true">${S(r)}${r}</b
      ><span class="unseen">${h(r)}</span>
      <span class="doing" aria-hidden="true"
        >${l?d("check"):c?d("finger"):p}</span
      >
    </li>`};return i`<ul class="line-up ${o}">
    ${n.map(e)}
  </ul>`}function L(n,o){let e=n.filter(t=>t.took),a=n.find(t=>t.is_claiming);return e.some(t=>t.is_you)?o?s("You won the decider!"):s("You take the hand!"):e.length>2?s("{n} are through.",{n:e.length}):e.length?g(s("First: {name}"),M(e.map(t=>t.name).join(", "))):a?g(s("{name} has claimed it."),M(a.name)):void 0}function j({finalists:n=[]}){let[o,...e]=n;if(!o)return i`<p class="banner">${s("Well played, everyone!")}</p>`;let a=[...new Set(e.map(l=>l.points))],t=[[o],...a.map(l=>e.filter(c=>c.points===l))],r=t.map((l,c)=>({rank:t.slice(0,c).flat().length+1,points:l[0].points,count:l.length,names:l.map(m=>m.name),faces:l.map(m=>m.face)}));return i`<p class="banner"><span>${g(s("{name} is the champion!"),M(o.name))}</span></p>
    ${Y(r,r.length)}`}var U=({op:n,factor:o},e)=>o?`${o}×${e/o}`:_(n);function q({status:n,steps:o,ends_ms:e},{setup:a,clock:t},r){let{target:l}=a.rules,c=Math.max(0,Math.ceil(((e??0)-r.clock.now.elapsed_ms)/1e3)),m=r.sending("claim_hand",{icon:"finger",label:s("I see it!"),keys:[" ","Enter"],primary:!0,disabled:n!=="open"||!t.running});if(n==="finishing")return{note:s("Finish with {step}. {n} s left.",{step:U(o[0],l),n:c})};if(n==="out")return{outcome:[],note:s("That claim did not work out. You are in again on the next hand.")};if(n!=="naming")return{outcome:[m]};let u=o.map((p,w)=>({name:`step-${w}`,label:U(p,l),keys:[p.factor?String(p.factor):p.op],run:()=>r.game.send({type:"name_step",step:p})}));return{outcome:u,shortcuts:u,note:s("What is your last step? {n} s left.",{n:c})}}function A({rivals:n=[],claim:o,worth:e=0},a,t){let r=n.some($=>$.is_you),l=s("Solve it alongside, just for yourself."),c=e?R(e):s("One more hand settles the tie."),m=L(n,!e),p=a.status==="solved"?s("Solved!"):n.some($=>$.took)&&s("You can still finish it."),w=n.some($=>$.took&&$.is_you),I=m?i`<span><b class="cheer">${m}</b> ${!w&&p||""}</span>`:p;return{keepsNote:!!(o||m),caption:n.length?E(n,"small"):void 0,...a.room.me?.passed&&!m?{}:{note:I||(r?c:l)},...o&&q(o,a,t)}}function Nn(n,o){let{room:e,status:a,ways:t}=n,{tournament:r}=e,l=!!t?.includes(null),c=!!n.found?.length,[m,u]=r?[r.hand,r.hands]:[e.round,e.rounds],p=o.sending("again",{icon:"search",label:s("Find another way"),keys:["f","Enter"],primary:!0}),w=o.sending("skip",{icon:"flag",label:s("Pass"),disabled:!o.game.isPlayable||c||!!e.me?.passed});return{start:B(n),end:i`<span class="chip" role="img" aria-label=${N(e)}>
      ${m>u?`+${m-u}`:`${m} / ${u}`}
    </span>`,caption:e.me&&i`${e.team===void 0?y(e.me.face):v(e.team)}<bdi translate="no"
          >${e.me.name}</bdi
        >`,isPaused:!n.clock.running,writing:e.write,note:C(n),keepsNote:!!t,extra:F(n,o),cover:n.clock.running?void 0:i`<b class="paused" role="status">${d("pause")}${s("Paused")}</b>`,outcome:a==="solved"?l?[p]:[]:void 0,actions:[...e.hints?[o.hinting(!c)]:[],...z(n),..."host"in e?[]:[w]],...r&&A(r,n,o)}}function z({room:n,ways:o=[]}){if(n.team===void 0||n.scoring!=="ways")return[];let e=o.flatMap(t=>t?i`<li><b translate="no">${_(t)}</b></li>`:[]),a=()=>O(x(n.team??0),i`<ul class="rows">
        ${e}
      </ul>`);return[{name:"pooled",icon:"list",label:s("Ways"),disabled:!e.length,run:a}]}function C(n){let{room:o,status:e,ways:a,found:t=[]}=n;if(e==="waiting"&&n.clock.running)return s("This hand was already solved on this device. You are in from the next round.");if(e==="solved"){let r=n.repeat?f:i`<b class="cheer">${s("Solved!")}</b>`;return i`<span>${r} ${T(n)}</span>`}if(a&&o.team!==void 0&&o.scoring==="ways")return s("Your team has found {found} of {total} ways.",{found:a.filter(Boolean).length,total:a.length});if(a)return s("Found {found} of {total}. Look for a different way.",{found:t.length,total:a.length});if(o.me?.passed)return s("You have passed. You can still try until the round ends.");if(o.write)return s("Tap the cards and signs, or type, to write the whole answer.")}function Rn(n){return n.teams?i`${P(n)}${G(n)}`:n.tournament&&j(n.tournament)}export{nn as a,en as b,Y as c,on as d,tn as e,mn as f,G as g,R as h,E as i,L as j,Nn as k,Rn as l};
