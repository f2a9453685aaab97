import{a as G}from"./chunk-HXHZEI5F.js";import{b as g,d as W}from"./chunk-5ITEXFWT.js";import{c as M}from"./chunk-EWX6BCV3.js";import{a as w}from"./chunk-ABFHHWOM.js";import{H as i,J as h,O as d,R as s,Ra as Y,S as y,T as b,Ua as N,V as k,Va as E,Z as F}from"./chunk-JTQUEPIA.js";function x(n){let{names:t,faces:e,count:a}=n;if(t.length)return t.map((r,l)=>({place:n,name:r,face:w(e[l])}));let o=i`<i class="animal many">${d("people")}</i>`;return[{place:n,face:o,name:b("{n} player","{n} players",a)}]}var an=({top:n})=>(n??[]).flatMap(x).map(({name:t})=>t);function rn({top:n},t=[]){if(!n)return h;if(!n.length)return i`<p class="lead">${s("No points yet.")}</p>`;let e=n.flatMap(x),a=({place:o,face:r,name:l},c)=>{let m=t.includes(l)?t.indexOf(l):e.length;return i`<li .style=${`--climbed: ${t.length?m-c:0}`}>
      <span class="rank">${o.rank}</span>${r}<bdi translate="no">${l}</bdi>${M(o.points)}
      <b aria-hidden="true">${o.points}</b><span class="unseen">${g(o.points)}</span>
    </li>`};return i`<ol class="leaders" .style=${`--lines: ${Math.max(3,e.length)}`}>
    ${e.map(a)}
  </ol>`}function P(n,t=3){let e=({face:o,name:r})=>i`<span>${o}<small>${G(r)}</small></span>`,a=(o,r)=>i`<li data-step=${r} .style=${`--tied: ${x(o).length}`}>
      <p>${x(o).map(e)}</p>
      <div><b>${r?h:d("trophy")}${o.rank}</b>${g(o.points)}</div>
    </li>`;return i`<ol class="podium">
    ${n.slice(0,t).map(a)}
  </ol>`}function ln({winner:n}){if(!n)return h;let t=x(n),e=i`<bdi translate="no">${t.map(a=>a.name).join(", ")}</bdi>`;return i`<b class="winner"
    >${t.map(({face:a})=>a)}<span>${y(s("First: {name}"),{name:e})}</span></b
  >`}function mn(n,t){if(!n?.goal)return h;let{solved:e,goal:a}=n,o=e?s("Well played, everyone!"):s("Those were hard ones."),r=e>=a,l=t?o:b("{n} more to go","{n} more to go",a-e);return i`<div class="together">
    <p>
      <b class="figure-large">${e}</b
      >${b("right answer together","right answers together",e)}
    </p>
    <div class="goal-bar" role="img" aria-label=${s("{solved} of a goal of {goal}",{solved:e,goal:a})}>
      <i><i .style=${`width: ${100*Math.min(1,e/a)}%`}></i></i>
      <b>${d(r?"trophy":"flag")}${a}</b>
    </div>
    <p class=${r?"banner":"lead"}>${r?s("Goal reached!"):l}</p>
  </div>`}var X=["flame","bolt","star","ghost","key","flag"],q=100,S=n=>[s("Flames"),s("Bolts"),s("Stars"),s("Ghosts"),s("Golden Keys"),s("Flags")][n],_=n=>i`<i class="team-emblem" data-colour=${n}>${d(X[n])}</i>`,fn=n=>n===void 0?h:i`<b class="team-badge">${_(n)}${S(n)}</b>`;function R({teams:n=[],team:t,round:e,phase:a}){let o=Math.max(q*e,...n.map(l=>l.points),1),r=n.map(({points:l,gained:c},m)=>{let f=`--to: ${l/o}; --from: ${(l-c)/o}`,u=c&&a==="reveal"?`+${c}`:"";return i`<li data-colour=${m} class=${m===t?"own":""} .style=${f}>
      <span>${S(m)}</span><span class="track"><i></i>${_(m)}</span>
      <b aria-hidden="true">${l}</b><span class="unseen">${g(l)}</span><small>${u}</small>
    </li>`});return i`<ul class="team-race" .style=${`--teams: ${n.length}`}>
    ${r}
  </ul>`}function L({teams:n=[]}){let t=Math.max(...n.map(o=>o.points)),e=[...n.keys()].filter(o=>n[o].points===t),a=e.length>1?s("It is a tie!"):s("{team} win!",{team:S(e[0])});return t?i`<p class="winning-teams">${e.map(_)}<b class="banner">${a}</b></p>`:i`<p class="banner">${s("Those were hard ones.")}</p>`}var T=n=>({name:i`<bdi translate="no">${n}</bdi>`}),U=n=>b("Worth {n} point","Worth {n} points",n);function j(n,t=""){let e=({name:a,face:o,points:r,took:l,is_claiming:c,is_you:m,cards_left:f})=>{let u=Array.from({length:f??0},()=>i`<i></i>`);return i`<li class="${l?"took":""} ${m?"own":""}">
      ${w(o)}<bdi translate="no">${a}</bdi> <b aria-hidden="true">${M(r)}${r}</b
      ><span class="unseen">${g(r)}</span>
      <span class="doing" aria-hidden="true"
        >${l?d("check"):c?d("finger"):u}</span
      >
    </li>`};return i`<ul class="line-up ${t}">
    ${n.map(e)}
  </ul>`}function A(n,t){let e=n.filter(o=>o.took),a=n.find(o=>o.is_claiming);return e.some(o=>o.is_you)?t?s("You won the decider!"):s("You take the hand!"):e.length>2?s("{n} are through.",{n:e.length}):e.length?y(s("First: {name}"),T(e.map(o=>o.name).join(", "))):a?y(s("{name} has claimed it."),T(a.name)):void 0}function I({finalists:n=[]}){let[t,...e]=n;if(!t)return i`<p class="banner">${s("Well played, everyone!")}</p>`;let a=[...new Set(e.map(l=>l.points))],o=[[t],...a.map(l=>e.filter(c=>c.points===l))],r=o.map((l,c)=>({rank:o.slice(0,c).flat().length+1,points:l[0].points,count:l.length,names:l.map(m=>m.name),faces:l.map(m=>m.face)}));return i`<p class="banner"><span>${y(s("{name} is the champion!"),T(t.name))}</span></p>
    ${P(r,r.length)}`}var B=({op:n,factor:t},e)=>t?`${t}×${e/t}`:k(n),z=600,C=40,v,D=n=>n instanceof MouseEvent&&v!==void 0&&n.timeStamp-v.timeStamp<z&&Math.hypot(n.x-v.x,n.y-v.y)<C;function H({steps:[n],answer:t},e){if(!n)return s("You did not name your last step in time.");if(!t)return s("You did not finish your claim.");let a=B(n,e);return s("{answer} is right, but you named {step} as your last step.",{answer:k(t),step:a})}function J(n,{setup:t,clock:e},a){let{status:o,steps:r,ends_ms:l}=n,{target:c}=t.rules,m=Math.max(0,Math.ceil(((l??0)-a.clock.now.elapsed_ms)/1e3)),f={name:"claim_hand",icon:"finger",label:s("I see it!"),keys:[" ","Enter"],primary:!0,disabled:o!=="open"||!e.running,run:p=>{D(p)||(v=p instanceof MouseEvent?p:void 0,a.game.send({type:"claim_hand"}))}};if(o==="finishing")return{note:s("Finish with {step}. {n} s left.",{step:B(r[0],c),n:m})};if(o==="out")return{outcome:[],note:`${H(n,c)} ${s("You are in again on the next hand.")}`};if(o!=="naming")return{outcome:[f]};let u=r.map((p,O)=>({name:`step-${O}`,label:B(p,c),keys:[p.factor?String(p.factor):p.op],run:$=>{D($)||a.game.send({type:"name_step",step:p})}}));return{outcome:u,shortcuts:u,note:s("What is your last step? {n} s left.",{n:m})}}function K({rivals:n=[],claim:t,worth:e=0},a,o){let r=n.some($=>$.is_you),l=s("Solve it alongside, just for yourself."),c=e?U(e):s("One more hand settles the tie."),m=A(n,!e),u=a.status==="solved"?s("Solved!"):n.some($=>$.took)&&s("You can still finish it."),p=n.some($=>$.took&&$.is_you),O=m?i`<span><b class="cheer">${m}</b> ${!p&&u||""}</span>`:u;return{keepsNote:!!(t||m),caption:n.length?j(n,"small"):void 0,...a.room.me?.passed&&!m?{}:{note:O||(r?c:l)},...t&&J(t,a,o)}}function Pn(n,t){let{room:e,status:a,ways:o}=n,{tournament:r}=e,l=!!o?.includes(null),c=!!n.found?.length,[m,f]=r?[r.hand,r.hands]:[e.round,e.rounds],u=t.sending("again",{icon:"search",label:s("Find another way"),keys:["f","Enter"],primary:!0}),p=t.sending("skip",{icon:"flag",label:s("Skip"),disabled:!t.game.isPlayable||c||!!e.me?.passed});return{start:Y(n),end:i`<span class="chip" role="img" aria-label=${W(e)}>
      ${m>f?`+${m-f}`:`${m} / ${f}`}
    </span>`,caption:e.me&&i`${e.team===void 0?w(e.me.face):_(e.team)}<bdi translate="no"
          >${e.me.name}</bdi
        >`,isPaused:!n.clock.running,writing:e.write,note:V(n),keepsNote:!!o,extra:N(n,t),cover:n.clock.running?void 0:i`<b class="paused" role="status">${d("pause")}${s("Paused")}</b>`,outcome:a==="solved"?l?[u]:[]:void 0,actions:[...e.hints?[t.hinting(!c)]:[],...Q(n),..."host"in e?[]:[p]],...r&&K(r,n,t)}}function Q({room:n,ways:t=[]}){if(n.team===void 0||n.scoring!=="ways")return[];let e=t.flatMap(o=>o?i`<li><b translate="no">${k(o)}</b></li>`:[]),a=()=>F(S(n.team??0),i`<ul class="rows">
        ${e}
      </ul>`);return[{name:"pooled",icon:"list",label:s("Ways"),disabled:!e.length,run:a}]}function V(n){let{room:t,status:e,ways:a,found:o=[]}=n;if(e==="waiting"&&n.clock.running)return s("This hand was already solved on this device. You are in from the next round.");if(e==="solved"){let r=n.repeat?h:i`<b class="cheer">${s("Solved!")}</b>`;return i`<span>${r} ${E(n)}</span>`}if(a&&t.team!==void 0&&t.scoring==="ways")return s("Your team has found {found} of {total} ways.",{found:a.filter(Boolean).length,total:a.length});if(a)return s("Found {found} of {total}. Look for a different way.",{found:o.length,total:a.length});if(t.me?.passed)return s("You have skipped. You can still try until the round ends.");if(t.write)return s("Tap the cards and signs, or type, to write the whole answer.")}function An(n){return n.teams?i`${L(n)}${R(n)}`:n.tournament&&I(n.tournament)}export{an as a,rn as b,P as c,ln as d,mn as e,fn as f,R as g,U as h,j as i,A as j,Pn as k,An as l};
