import{a as G}from"./chunk-3I3CPYOL.js";import{b as g,d as W}from"./chunk-PN4SXIAW.js";import{c as O}from"./chunk-EAAEXVVA.js";import{a as k}from"./chunk-POMK7VVG.js";import{$a as E,J as i,L as h,Q as d,U as s,V as b,W as w,Xa as Y,Y as x,_a as N,aa as F}from"./chunk-TWAGATZM.js";function _(n){let{names:t,faces:e,count:a}=n;if(t.length)return t.map((r,l)=>({place:n,name:r,face:k(e[l])}));let o=i`<i class="animal many">${d("people")}</i>`;return[{place:n,face:o,name:w("{n} player","{n} players",a)}]}var rn=({top:n})=>(n??[]).flatMap(_).map(({name:t})=>t);function ln({top:n},t=[]){if(!n)return h;if(!n.length)return i`<p class="lead">${s("No points yet.")}</p>`;let e=n.flatMap(_),a=({place:o,face:r,name:l},c)=>{let m=t.includes(l)?t.indexOf(l):e.length;return i`<li .style=${`--climbed: ${t.length?m-c:0}`}>
      <span class="rank">${o.rank}</span>${r}<bdi translate="no">${l}</bdi>${O(o.points)}
      <b aria-hidden="true">${o.points}</b><span class="unseen">${g(o.points)}</span>
    </li>`};return i`<ol class="leaders" .style=${`--lines: ${Math.max(3,e.length)}`}>
    ${e.map(a)}
  </ol>`}function P(n,t=3){let e=({face:o,name:r})=>i`<span>${o}<small>${G(r)}</small></span>`,a=(o,r)=>i`<li data-step=${r} .style=${`--tied: ${_(o).length}`}>
      <p>${_(o).map(e)}</p>
      <div><b>${r?h:d("trophy")}${o.rank}</b>${g(o.points)}</div>
    </li>`;return i`<ol class="podium">
    ${n.slice(0,t).map(a)}
  </ol>`}function mn({winner:n}){if(!n)return h;let t=_(n),e=i`<bdi translate="no">${t.map(a=>a.name).join(", ")}</bdi>`;return i`<b class="winner"
    >${t.map(({face:a})=>a)}<span>${b(s("First: {name}"),{name:e})}</span></b
  >`}function cn(n,t){if(!n?.goal)return h;let{solved:e,goal:a}=n,o=e?s("Well played, everyone!"):s("Those were hard ones."),r=e>=a,l=t?o:w("{n} more to go","{n} more to go",a-e);return i`<div class="together">
    <p>
      <b class="figure-large">${e}</b
      >${w("right answer together","right answers together",e)}
    </p>
    <div class="goal-bar" role="img" aria-label=${s("{solved} of a goal of {goal}",{solved:e,goal:a})}>
      <i><i .style=${`width: ${100*Math.min(1,e/a)}%`}></i></i>
      <b>${d(r?"trophy":"flag")}${a}</b>
    </div>
    <p class=${r?"banner":"lead"}>${r?s("Goal reached!"):l}</p>
  </div>`}var q=["flame","bolt","star","ghost","key","flag"],z=100,S=n=>[s("Flames"),s("Bolts"),s("Stars"),s("Ghosts"),s("Golden Keys"),s("Flags")][n],v=n=>i`<i class="team-emblem" data-colour=${n}>${d(q[n])}</i>`,hn=n=>n===void 0?h:i`<b class="team-badge">${v(n)}${S(n)}</b>`;function R({teams:n=[],team:t,round:e,phase:a}){let o=Math.max(z*e,...n.map(l=>l.points),1),r=n.map(({points:l,gained:c},m)=>{let u=`--to: ${l/o}; --from: ${(l-c)/o}`,f=c&&a==="reveal"?`+${c}`:"";return i`<li data-colour=${m} class=${m===t?"own":""} .style=${u}>
      <span>${S(m)}</span><span class="track"><i></i>${v(m)}</span>
      <b aria-hidden="true">${l}</b><span class="unseen">${g(l)}</span><small>${f}</small>
    </li>`});return i`<ul class="team-race" .style=${`--teams: ${n.length}`}>
    ${r}
  </ul>`}function L({teams:n=[]}){let t=Math.max(...n.map(o=>o.points)),e=[...n.keys()].filter(o=>n[o].points===t),a=e.length>1?s("It is a tie!"):s("{team} win!",{team:S(e[0])});return t?i`<p class="winning-teams">${e.map(v)}<b class="banner">${a}</b></p>`:i`<p class="banner">${s("Those were hard ones.")}</p>`}var T=n=>({name:i`<bdi translate="no">${n}</bdi>`}),U=n=>w("Worth {n} point","Worth {n} points",n);function j(n,t=""){let e=({name:a,face:o,points:r,took:l,is_claiming:c,is_you:m,cards_left:u})=>{let f=Array.from({length:u??0},()=>i`<i></i>`);return i`<li class="${l?"took":""} ${m?"own":""}">
      ${k(o)}<bdi translate="no">${a}</bdi> <b aria-hidden="true">${O(r)}${r}</b
      ><span class="unseen">${g(r)}</span>
      <span class="doing" aria-hidden="true"
        >${l?d("check"):c?d("finger"):f}</span
      >
    </li>`};return i`<ul class="line-up ${t}">
    ${n.map(e)}
  </ul>`}function A(n,t){let e=n.filter(o=>o.took),a=n.find(o=>o.is_claiming);return e.some(o=>o.is_you)?t?s("You won the decider!"):s("You take the hand!"):e.length>2?s("{n} are through.",{n:e.length}):e.length?b(s("First: {name}"),T(e.map(o=>o.name).join(", "))):a?b(s("{name} has claimed it."),T(a.name)):void 0}function I({finalists:n=[]}){let[t,...e]=n;if(!t)return i`<p class="banner">${s("Well played, everyone!")}</p>`;let a=[...new Set(e.map(l=>l.points))],o=[[t],...a.map(l=>e.filter(c=>c.points===l))],r=o.map((l,c)=>({rank:o.slice(0,c).flat().length+1,points:l[0].points,count:l.length,names:l.map(m=>m.name),faces:l.map(m=>m.face)}));return i`<p class="banner"><span>${b(s("{name} is the champion!"),T(t.name))}</span></p>
    ${P(r,r.length)}`}var B=({op:n,factor:t},e)=>t?`${t}×${e/t}`:x(n),C=600,H=40,M,D=n=>n instanceof MouseEvent&&M!==void 0&&n.timeStamp-M.timeStamp<C&&Math.hypot(n.x-M.x,n.y-M.y)<H;function J({steps:[n],answer:t},e){if(!n)return s("You did not name your last step in time.");if(!t)return s("You did not finish your claim.");let a=B(n,e);return s("{answer} is right, but you named {step} as your last step.",{answer:x(t),step:a})}function Q(n,{deal:t,setup:e,clock:a},o){let{status:r,steps:l,ends_ms:c}=n,{target:m}=(t??e).rules,u=Math.max(0,Math.ceil(((c??0)-o.clock.now.elapsed_ms)/1e3)),f={name:"claim_hand",icon:"finger",label:s("I see it!"),keys:[" ","Enter"],primary:!0,disabled:r!=="open"||!a.running,run:p=>{D(p)||(M=p instanceof MouseEvent?p:void 0,o.game.send({type:"claim_hand"}))}};if(r==="finishing")return{note:s("Finish with {step}. {n} s left.",{step:B(l[0],m),n:u})};if(r==="out")return{outcome:[],note:`${J(n,m)} ${s("You are in again on the next hand.")}`};if(r!=="naming")return{outcome:[f]};let y=l.map((p,$)=>({name:`step-${$}`,label:B(p,m),keys:p.factor?p.factor<10?[`${p.factor}`]:[]:[p.op],run:X=>{D(X)||o.game.send({type:"name_step",step:p})}}));return{outcome:y,shortcuts:y,note:s("What is your last step? {n} s left.",{n:u})}}function K({rivals:n=[],claim:t,worth:e=0},a,o){let r=n.some($=>$.is_you),l=s("Solve it alongside, just for yourself."),c=e?U(e):s("One more hand settles the tie."),m=A(n,!e),f=a.status==="solved"?s("Solved!"):n.some($=>$.took)&&s("You can still finish it."),y=n.some($=>$.took&&$.is_you),p=m?i`<span><b class="cheer">${m}</b> ${!y&&f||""}</span>`:f;return{keepsNote:!!(t||m),caption:n.length?j(n,"small"):void 0,...a.room.me?.passed&&!m?{}:{note:p||(r?c:l)},...t&&Q(t,a,o)}}function Rn(n,t){let{room:e,status:a,ways:o}=n,{tournament:r}=e,l=!!o?.includes(null),c=!!n.found?.length,[m,u]=r?[r.hand,r.hands]:[e.round,e.rounds],f=t.sending("again",{icon:"search",label:s("Find another way"),keys:["f","Enter"],primary:!0}),y=t.sending("skip",{icon:"flag",label:s("Skip"),disabled:!t.game.isPlayable||c||!!e.me?.passed});return{start:Y(n),end:i`<span class="chip" role="img" aria-label=${W(e)}>
      ${m>u?`+${m-u}`:`${m} / ${u}`}
    </span>`,caption:e.me&&i`${e.team===void 0?k(e.me.face):v(e.team)}<bdi translate="no"
          >${e.me.name}</bdi
        >`,isPaused:!n.clock.running,writing:e.write,note:Z(n),keepsNote:!!o,extra:N(n,t),cover:n.clock.running?void 0:i`<b class="paused" role="status">${d("pause")}${s("Paused")}</b>`,outcome:a==="solved"?l?[f]:[]:void 0,actions:[...e.hints?[t.hinting(!c)]:[],...V(n),..."host"in e?[]:[y]],...r&&K(r,n,t)}}function V({room:n,ways:t=[]}){if(n.team===void 0||n.scoring!=="ways")return[];let e=t.flatMap(o=>o?i`<li><b translate="no">${x(o)}</b></li>`:[]),a=()=>F(S(n.team??0),i`<ul class="rows">
        ${e}
      </ul>`);return[{name:"pooled",icon:"list",label:s("Ways"),disabled:!e.length,run:a}]}function Z(n){let{room:t,status:e,ways:a,found:o=[]}=n;if(e==="waiting"&&n.clock.running)return s("This hand was already solved on this device. You are in from the next round.");if(e==="solved"){let r=n.repeat?h:i`<b class="cheer">${s("Solved!")}</b>`;return i`<span>${r} ${E(n)}</span>`}if(a&&t.team!==void 0&&t.scoring==="ways")return s("Your team has found {found} of {total} ways.",{found:a.filter(Boolean).length,total:a.length});if(a)return s("Found {found} of {total}. Look for a different way.",{found:o.length,total:a.length});if(t.me?.passed)return s("You have skipped. You can still try until the round ends.");if(t.write)return s("Tap the cards and signs, or type, to write the whole answer.")}function In(n){return n.teams?i`${L(n)}${R(n)}`:n.tournament&&I(n.tournament)}export{rn as a,ln as b,P as c,mn as d,cn as e,hn as f,R as g,U as h,j as i,A as j,Rn as k,In as l};
