import{a as Te,b as U,c as Oe}from"./chunk-4DHXQUOU.js";import{a as Ie}from"./chunk-Q24QQ44Y.js";import"./chunk-K2TCYBJ3.js";import"./chunk-PAJGU76L.js";import"./chunk-UADH4CMA.js";import{a as Me}from"./chunk-IEKYLX6B.js";import{a as K}from"./chunk-62WSMKAP.js";import"./chunk-M5QUKJIP.js";import"./chunk-I7GTZPZW.js";import{b as F,c as he}from"./chunk-IDZ3NJ5E.js";import"./chunk-Q5Y5VU7N.js";import{a as A,d as ye}from"./chunk-XTE6XABT.js";import{$ as P,$a as ve,H as ie,I as le,Ia as N,J as c,K as d,L as h,N as ce,Q as x,Qa as $e,Ra as ge,Sa as q,Ta as L,Ua as D,V as e,Va as Q,Wa as we,X as M,Z as pe,Za as be,_a as ke,ab as xe,ba as me,bb as _e,e as E,ea as de,fa as fe,g as S,ga as ue,gb as Se,hb as Ae,ka as W,n as se,o as oe,s as ne,t as re,y as ae}from"./chunk-3MBM7TFR.js";var b="#26222b",v=s=>d`${s}<g transform="matrix(-1 0 0 1 64 0)">${s}</g>`,H=(s,t=37.5)=>d`<path d="M28.5 ${t}h7q0 3.5-3.5 4-3.5-.5-3.5-4z" fill=${s} />`,ze={koala:{disc:"#f9d3d9",paw:"#8d97a3",eye:[22.5,33,3.7],mouth:45.5,drawing:d`${v(d`<circle cx="12" cy="24" r="9.5" fill="#8d97a3" />
      <circle cx="12.5" cy="25" r="5.5" fill="#ece7e6" />`)}
      <ellipse cx="32" cy="35" rx="19" ry="18.5" fill="#a3adb8" />
      <ellipse cx="32" cy="36.5" rx="4.2" ry="5.8" fill=${b} />`},robin:{disc:"#c9e8d8",paw:"#6f4f36",eye:[24,32.5,4],mouth:39.5,beak:"#4a3626",drawing:d`<path class="line" d="M32 16q-1-5-5-6m5 6q1-5 5-5" stroke="#8a6547" stroke-width="2.5" />
      <circle cx="32" cy="35" r="20" fill="#8a6547" />
      <path d="M32 23c16-5 21 15 12 27q-12 9-24 0c-9-12-4-32 12-27z" fill="#ee6f35" />`},squirrel:{disc:"#f6e7a8",paw:"#b8552a",eye:[23.5,31.5,4.1],mouth:44,drawing:d`${v(d`<path d="M15 28q-3-13 2-20 8 5 10 13z" fill="#b8552a" />
      <path d="M18 22q-1-5 0-8 4 3 5 7z" fill="#f3a9a0" />`)}
      <ellipse cx="32" cy="36" rx="19" ry="17.5" fill="#cf6a35" />
      ${v(d`<ellipse cx="26" cy="45" rx="9.5" ry="7.5" fill="#fbe8cd" />`)}${H(b)}`},badger:{disc:"#f6dfa4",paw:"#55565e",eye:[23.5,32.5,3.6],mouth:45.5,lids:"#fff",drawing:d`${v(d`<circle cx="13.5" cy="23" r="5.5" fill="#fffaf0" />
      <circle cx="13.5" cy="23" r="3.5" fill=${b} />`)}
      <ellipse cx="32" cy="35.5" rx="21" ry="18" fill="#8d909a" />
      <path d="M32 18c24 0 21 30 0 36-21-6-24-36 0-36z" fill="#fffaf0" />
      ${v(d`<path d="M19 21q5-3 9-2.5l.5 22q-14-2-9.5-19.5z" fill=${b} />`)}${H(b,39.5)}`},lynx:{disc:"#cfe6b0",paw:"#c9a071",eye:[23.5,32.5,3.9],mouth:44,drawing:d`${v(d`<path d="M13 28 14 11l14 8z" fill="#c9a071" />
      <path d="m17 22 .5-6 5.5 3.5z" fill="#f3a9a0" />
        <path class="line" d="M14 12 13 7" stroke=${b} stroke-width="2.2" />
          <path d="M14 34 8 47l9-1 4 6z" fill="#fffaf0" />`)}
      <ellipse cx="32" cy="35" rx="19.5" ry="18" fill="#d9b384" />
        <ellipse cx="32" cy="44.5" rx="10" ry="7.5" fill="#fffaf0" />
      ${H("#b6483c")}`},owl:{disc:"#d9ccf0",paw:"#7c5434",eye:[23,32,4.8],mouth:41,beak:"#f59a2e",drawing:d`${v(d`<path d="M13 28 12 11l15 8z" fill="#7c5434" />`)}
      <ellipse cx="32" cy="35" rx="20.5" ry="19" fill="#97693f" />
      ${v(d`<circle cx="23" cy="31.5" r="9" fill="#f7e6c4" />`)}`},gecko:{disc:"#cdeaf7",paw:"#3f9f5c",eye:[20.5,27,5],mouth:42.5,drawing:d`${v(d`<circle cx="20" cy="25.5" r="9" fill="#63c078" />`)}
      <ellipse cx="32" cy="38" rx="22" ry="15.5" fill="#63c078" />
        <ellipse cx="32" cy="46" rx="14" ry="7" fill="#d9f2b4" />
      ${v(d`<circle cx="29.5" cy="36" r=".9" fill=${b} />`)}`},panda:{disc:"#bfe3d0",paw:"#3a3640",eye:[23.5,33,3.5],mouth:45,lids:"#fff",drawing:d`${v(d`<circle cx="16" cy="20" r="7" fill=${b} />`)}
      <ellipse cx="32" cy="35.5" rx="20" ry="18" fill="#fffaf0" />
      ${v(d`<ellipse cx="23" cy="32" rx="6.8" ry="8.2" fill=${b} />`)}${H(b,38.5)}`}},qe={1:d`<path d="M19 21Q24 4 38 6q11 2 14 10l-8-3 1 8z" fill="#6b8fd6" />
    <circle cx="52" cy="16" r="3" fill="#fff" />
    <path class="line" d="M20 21.5q12-6 24 0" stroke="#fff" stroke-width="3.5" />`,2:d`<path class="line" d="M19 51q13 8 26 0m-5 4 2 6" stroke="#2f8fb5" stroke-width="4.5" />`,3:d`<path class="line" d="M32 13q0-3 2-4" stroke="#5f4023" stroke-width="2" />
    <path d="M23 21q0-9 9-9t9 9q-9 2-18 0z" fill="#7a5230" />
    <path class="line" d="m27 15 4 5m1-6 4 5m1-4-4 5m-1-6-4 5" stroke="#b98d5c" stroke-width=".8" />`,4:d`<path d="M16 21q0-11 16-11t16 11z" fill="#4f7a4a" />
    <path d="M15 21q17-6 34 0-1 3-17 1-16 2-17-1z" fill="#385a35" />`,5:d`<path class="line" d="M18 23q14-6 28 0l8-2m-8 2 7 4" stroke="#6a4bb5" stroke-width="3.2" />`,6:d`<path d="M23 14h18v6q-9-3-18 0z" fill="#3b3550" /><path d="m32 6 16 6-16 5-16-5z" fill=${b} />
    <path class="line" d="m32 11 13 2v7" stroke="#ffc233" stroke-width="1.3" />`,7:d`<path class="line" d="M5 28q-2 6 0 12m54-12q2 6 0 12" stroke="#2f8fb5" stroke-width="1.5" />
    <path d="m32 12 1.8 3.8 4.2.6-3 2.9.7 4.2-3.7-2-3.7 2 .7-4.2-3-2.9 4.2-.6z" fill="#ffc233" />`};var J="m-3.2 1q3.2-5 6.4 0",X=(s,t,o)=>d`<path transform="translate(${s} ${t}) scale(${o})" d="M0-4Q.6-.6 4 0 .6.6 0 4-.6.6-4 0-.6-.6 0-4z"
    fill="#ffc233" />`,je={greets:{eyes:[[0,0],[0,0]],brows:[[1,6],[1,6]],mouth:"m-4.5 0q4.5 5 9 0",gape:0,paws:[[55,44]]},thinks:{eyes:[[.8,-.9],[.8,-.9]],brows:[[0,-8],[2,8]],mouth:"m-2 1.8 5.5-1.2",gape:0,paws:[[39,54]],beside:d`<g class="dots" fill="#fff" stroke=${b} stroke-width=".5"><circle cx="53" cy="14" r="1.4" />
      <circle cx="56.5" cy="10" r="2" /><circle cx="60" cy="4.5" r="3" /></g>`},starts:{eyes:[[-.3,1],[-.3,1]],brows:[[0,-16],[0,-16]],mouth:"m-4 .5 8.5-1q-1 5-5 4.5-3-.5-3.5-3.5z",gape:1.5,paws:[[15,56],[49,56]],beside:d`<g class="held"><rect x="7" y="44" width="9" height="13" rx="1.5"
      transform="rotate(-14 12 56)" /><rect x="48" y="44" width="9" height="13" rx="1.5"
      transform="rotate(14 52 56)" /></g>`},stumbles:{eyes:["m-2.5-2.5 5 2.5-5 2.5","m2.5-2.5-5 2.5 5 2.5"],brows:[[1,20],[1,20]],mouth:"m-2.5 2a2.5 2.8 0 1 0 5 0 2.5 2.8 0 1 0-5 0z",gape:3,paws:[[14,44],[50,44]],beside:d`<path class="drop" d="M57 5q5 7 3 9.5t-6 0 3-9.5z" fill="#7cc8f5" stroke="#fff"
      stroke-width=".7" />`},stumped:{eyes:[[-.9,-.4],[-.9,-.4]],brows:[[1.5,20],[.5,16]],mouth:"m-4.5 2q1.5-2 3 0t3 0 3 0",gape:0,paws:[[7,48],[57,48]],beside:d`<path class="line" d="M55 5c0-5 7-4 7 0 0 3-3.5 2.5-3.5 6m0 3.5v.1" stroke="#ffc233"
      stroke-width="2.2" />`},cheers:{eyes:[J,J],brows:[[1.5,6],[1.5,6]],mouth:"m-6-1h12q0 8-6 8t-6-8z",gape:5,paws:[[5,38],[59,38]],beside:d`<g class="sparkles">${X(5,8,1.2)}${X(59,6,1.4)}${X(61,56,.8)}</g>`},claps:{eyes:[[0,0],J],brows:[[2,10],[1,10]],mouth:"m-4.5 0h9q-1 4.5-4.5 4.5t-4.5-4.5z",gape:2.5,paws:[[27,58],[37,58]],beside:d`<path class="line" d="m19 57-4-1m4 5-4 2m30-6 4-1m-4 5 4 2" stroke="#ffc233"
      stroke-width="1.5" />`}};function Le({eye:[s,t,o],lids:n=b},{eyes:r,brows:p},a){let i=r[a],[u,f]=p[a],g=typeof i=="string"?d`<path class="line" d="M0 0${i}" stroke=${n} stroke-width="1.8" />`:d`<g class="open"><circle r=${o} fill="#fff" />
          <g transform="scale(${o/3}) translate(${i.join(" ")})">
            <circle r="1.9" fill=${b} /><circle cx=".6" cy="-.7" r=".6" fill="#fff" />
          </g></g>`,m=`translate(0 ${-o-1.6-u*.7}) rotate(${a?f:-f})`;return d`<g transform="translate(${a?64-s:s} ${t})">${g}
    <path class="line" transform=${m} d="M-2.8 0q2.8-1.2 5.6 0" stroke=${n} stroke-width="1.3" /></g>`}function Ce({mouth:s,beak:t},{mouth:o,gape:n}){return t?d`<path d="M28 ${s}h8q0 ${3+n}-4 ${4+n}-4-1-4-${4+n}z"
    fill=${n?"#a5323f":"none"} stroke=${n?t:"none"} stroke-width="1.3" />
    <path d="M27.5 ${s}q4.5-5 9 0l-4.5 ${n?2.5:6}z" fill=${t} />`:d`<path class="line" d="M32 ${s}${o}" fill=${n?"#a5323f":"none"} stroke=${b}
      stroke-width="1.4" />`}function T(s,t,o){let[n,r]=[ze[t],je[o]],p=r.paws.map(([i,u])=>d`<ellipse cx=${i} cy=${u} rx="4.4" ry="5" fill=${n.paw} stroke=${b} stroke-width=".6" />`),a=v(d`<ellipse cx="18.5" cy="40.5" rx="3" ry="2" fill="#f4777f" opacity=".55" />`);return c`<svg class="rival-face" viewBox="0 0 64 64" data-mood=${o} aria-hidden="true">
    <circle cx="32" cy="32" r="32" fill=${n.disc} />
    <g class="head">
      ${n.drawing}${qe[s]}${["greets","cheers","claps"].includes(o)?a:h}
      ${Le(n,r,0)}${Le(n,r,1)}${Ce(n,r)}
    </g>
    ${r.beside??h}
    <g class="paws">${p}</g>
  </svg>`}var Ge={1:()=>({greets:e("Hello! I take my time."),starts:e("Maybe… these two?"),stumbles:e("Oops. I nodded off."),stumped:e("This one makes me sleepy."),cheers:e("Oh! I got one!"),claps:e("Wow, that woke me up!"),won:e("That was cosy. One more?"),lost:e("Well played! Time for my nap.")}),2:()=>({greets:e("Ready, steady, tweet!"),starts:e("Ooh, ooh, an idea!"),stumbles:e("Whoops, wrong branch!"),stumped:e("I am all in a flap!"),cheers:e("Tweet! Got it!"),claps:e("You flew through that!"),won:e("What fun! Again, again!"),lost:e("I shall sing about you all day!")}),3:()=>({greets:e("Time to get cracking!"),starts:e("I smell an answer…"),stumbles:e("Nuts! Not that way."),stumped:e("A hard nut to crack."),cheers:e("One for my store!"),claps:e("You cracked it!"),won:e("You kept me busy! Another go?"),lost:e("You have earned my best acorn.")}),4:()=>({greets:e("Sleeves up. Dig in!"),starts:e("I shall dig here."),stumbles:e("Hmph. Hit a rock."),stumped:e("Too deep for me."),cheers:e("Dug it up!"),claps:e("Solid work, that."),won:e("Good honest work. Again?"),lost:e("Fair and square. My cap is off to you.")}),5:()=>({greets:e("Quiet paws, quick eyes."),starts:e("I am on the trail…"),stumbles:e("Pounced too soon."),stumped:e("This one got away."),cheers:e("Caught it!"),claps:e("Sharp eyes!"),won:e("A fine chase. Shall we run again?"),lost:e("You outran me. I am impressed.")}),6:()=>({greets:e("What shall we learn today?"),starts:e("I have a theory."),stumbles:e("Ah. A wrong theory."),stumped:e("A true puzzle!"),cheers:e("Just as I thought!"),claps:e("How elegant!"),won:e("I lost many before I won one. Again?"),lost:e("Bravo! After me there is only your own best.")}),7:()=>({greets:e("I play like you at your best."),starts:e("What would you try?"),stumbles:e("Back a step… step…"),stumped:e("No idea… idea…"),cheers:e("I learnt that from you!"),claps:e("Teach me that one!"),won:e("All my speed came from you. Again?"),lost:e("You beat your own echo!")})},Qe=[2,3,4,5],Ue=()=>({greets:e("Today I am a panda!"),starts:e("Let me chew on this…"),stumbles:e("Oops, I rolled over!"),stumped:e("I am bamboozled!"),cheers:e("Clear as black and white!"),claps:e("Paws up for you!"),won:e("What a tumble! Again?"),lost:e("You have earned my best bamboo.")}),R=(s,t,o)=>(t==="panda"&&Qe.includes(s)?Ue:Ge[s])()[o];var I=s=>s?.versus?.players.find(t=>t.is_computer);function De(s,t){return s.versus.phase==="round"&&s.deal?.name===t?.deal?.name&&(I(s)?.cards_left??0)>(I(t)?.cards_left??1/0)}function Ye(s,t){let{versus:o,deal:n}=s,r=I(s);if(o.phase!=="round"){let p=o.hands.at(-1)?.winner;return p===r?.seat?"cheers":p?"claps":"stumped"}return r?.has_passed?"stumped":r&&n&&r.cards_left<n.cards.length?"starts":t??"thinks"}var V=({is_computer:s})=>s?c`<small class="computer">${x("chip")}${e("Computer")}</small>`:void 0;function Je({is_here:s,has_passed:t,cards_left:o}){if(!s)return c`<small>${e("Away")}</small>`;if(t)return c`<small>${e("Skipped")}</small>`;let n=M("{n} card left","{n} cards left",o),r=Array.from({length:o},()=>c`<i></i>`);return o?c`<span class="holding" role="img" aria-label=${n}>${r}</span>`:h}function Xe(s,{seat:t,goal:o}){let{name:n,face:r,points:p}=s,a=Array.from({length:o},(f,g)=>c`<i class=${g<p?"won":""}></i>`),i=e("Hands won: {n} of {total}",{n:p,total:o}),u=s.seat===t;return c`<li class=${u?"own":"rival"} data-points=${p}>
    ${s.is_computer?h:A(r)}
    <span class="who"><bdi translate="no">${n}</bdi>${V(s)}</span>
    <span class="winnings" role="img" aria-label=${i}>${a}</span>
    <span class="doing">${u?h:Je(s)}</span>
  </li>`}function Ee(s){let t=[...s.players].sort((o,n)=>+(n.seat===s.seat)-+(o.seat===s.seat));return c`<ul class="scoreboard" data-players=${t.length}>
    ${t.map(o=>Xe(o,s))}
  </ul>`}var Ve=.35,Ze=2400,et={greets:3500,stumbles:2e3},O=class{isLingering=!1;#t;#o=0;#n=0;#s;#r=0;#e;#a;constructor(t,o,n){this.#e=t,this.#a=o,n.addEventListener("abort",()=>this.#i())}#i(){clearTimeout(this.#n),clearTimeout(this.#r),this.#s=void 0,this.#t?.stop()}arrived(t,o){let{versus:n,deal:r}=t;if(De(t,o)&&this.#l("stumbles"),n.phase===o?.versus.phase&&r?.name===o.deal?.name&&r)return;this.#i();let p=n.hands.at(-1),a=r&&p&&p.winner!==n.seat,i=()=>this.#e.draw();this.#t=a?new le(ie(p.way,r.cards),{pace:Ve},i):void 0,this.isLingering=n.phase==="over"&&o?.versus.phase==="round",this.isLingering&&(this.#n=setTimeout(()=>this.#m(),Ze)),this.#o=performance.now()+(n.starts_in_ms??0),this.#c(),n.opponent&&n.phase==="round"&&(!o||o.status==="over")&&this.#l("greets")}#l(t){clearTimeout(this.#r),this.#s=t,this.#r=setTimeout(()=>{this.#s=void 0,this.#e.draw()},et[t])}#p(t){let[o,n]=[t.versus.opponent,I(t)];if(!o||!n)return h;let r=Ye(t,this.#s),p=R(o,n.face,r);return c`<div class="rival-seat">
      ${p?c`<p class="speech">${p}</p>`:h}${T(o,n.face,r)}
    </div>`}#m(){this.isLingering=!1,this.#a(),this.#e.draw()}#c(){let t=this.#o-performance.now();t<=0||(t<3100&&fe("countdown"),this.#e.draw(),this.#n=setTimeout(()=>this.#c(),(t%1e3||1e3)+2))}scene(t){let{versus:o,deal:n}=t,r=this.#e,p=o.players.some(({seat:f,has_passed:g})=>f===o.seat&&g),a=!r.game.isPlayable||p,i=Math.max(1,Math.ceil((this.#o-performance.now())/1e3)),u=o.phase!=="round"&&!!n;return{start:_e(t),end:c`<b class="chip" aria-hidden="true">${o.mine} – ${o.theirs}</b>`,frozen:p,bar:c`${this.#p(t)}${Ee(o)}`,cover:o.starts_in_ms===null?void 0:c`<b class="countdown" role="status">${i}</b>`,example:n&&this.#t?{deal:n,playback:this.#t,wasLost:!0}:void 0,note:u?st(t):tt(t,p),outcome:u?[]:void 0,actions:[r.sending("skip",{icon:"flag",label:e("Skip"),keys:["p"],once:!0,disabled:a})]}}};function tt({versus:s,status:t},o){return s.phase==="round"&&s.starts_in_ms!==null?e("You can look, but not move yet."):o&&t==="playing"?e("You have skipped this hand."):void 0}function st({versus:s}){let t=s.hands.at(-1),o=s.players.find(({seat:r})=>r===t?.winner),n=o?e("{name} takes it:",{name:o.name}):e("Nobody saw it:");return c`<span>
    ${o?.seat===s.seat?c`<b class="cheer">${e("Yours!")}</b>`:n}
    <b class="told" translate="no">${pe(t?.way??"")}</b>
  </span>`}function ot(s,{name:t,record:o}){if(!o)return h;let n=c`<small>${e("You also beat {name} before these.",{name:t})}</small>`;return c`<li>
    <small>${o.played>1?e("Your last {n} duels",{n:o.played}):e("Your last duel")}</small>
    <span><bdi>${s}</bdi><b>${o.won} – ${o.lost}</b><bdi translate="no">${t}</bdi></span>
    ${o.won_earlier?n:h}
  </li>`}function B({players:s,seat:t,kind:o},n){let r=s.filter(({record:a})=>a&&a.played>=n),p=o==="side_by_side"&&s.find(a=>a.seat===t)?.name||e("You");return r.length?c`<ul class="records">
        ${r.map(a=>ot(p,a))}
      </ul>`:h}function Z({players:s}){let[t,o]=[...s].sort((n,r)=>r.points-n.points);return t.points>(o?.points??0)?t:void 0}function nt({winner:s,efforts:t},{seat:o},n){let r=t[o];if(!n&&o===s)return U(e("Right!"));if(!r||!n)return"–";if(r.ms!==null)return o===s?U(P(r.ms)):P(r.ms);if(r.has_passed)return e("Skipped");let p=c`<small>${M("{n} card left","{n} cards left",r.cards_left)}</small>`,a=s===null?null:t[s].ms;return a===null?p:c`<span>&gt; ${P(a)}</span><br />${p}`}function rt({players:s,seat:t,kind:o}){if(o!=="friends")return[];let n=s.filter(i=>i.seat!==t),r=s.filter(i=>i.wants_rematch),p=r.some(i=>i.seat===t),a=n.flatMap(({name:i,is_here:u,is_latecomer:f,wants_rematch:g})=>u?g?[e("{name} wants a rematch",{name:i})]:f?[e("{name} is here for the next duel.",{name:i})]:[]:f?[]:[e("{name} has left.",{name:i})]);return s.some(i=>i.seat===t&&i.is_latecomer)&&a.unshift(e("This duel ended before you came. You can play in the rematch.")),r.length>1?a.push(e("The rematch starts in a few seconds.")):p&&a.push(n.some(i=>i.is_here)?e("Waiting for the others…"):e("Waiting for a friend…")),a}function j(s,t,o){let{versus:n}=s,{hands:r,kind:p}=n,a=n.players.filter(l=>!l.is_latecomer),i=Z(n),u=i?.seat===n.seat&&p!=="side_by_side",f=u?e("You win!"):i?e("{name} wins",{name:i.name}):e("A draw!"),g=n.players.some(l=>l.seat===n.seat&&l.wants_rematch),m=r.map(l=>({...l,cells:a.map(w=>nt(l,w,!ue(s)))})),{opponent:y}=n,k=u?"claps":i?"cheers":"greets",_=y&&(i?R(y,I(s)?.face,u?"lost":"won"):e("Well matched! Once more?"));return c`<section class="stage">
    <div class=${y?"result with-rival":"result"}>
      <div class="stage">
        <h2 class="title">${f}</h2>
        ${_?c`<p class="speech">${_}</p>`:h}
        ${Te(a.map(l=>({...l,score:l.points,isBest:l===i,label:V(l),picture:y&&l.is_computer?T(y,l.face,k):void 0})))}
        ${B(n,2)}
        <button type="button" class="primary large go" aria-disabled=${g} @click=${t}>
          ${x("restart")}${e("Rematch")}
        </button>
        <div class="rematch-news" role="status" ?hidden=${p!=="friends"}>
          ${rt(n).map(l=>c`<p>${l}</p>`)}
        </div>
        <div class="row">
          ${o??h}<a class="button" href="/versus">${e("Other opponents")}</a>
        </div>
      </div>
      ${Oe(a,m)}
    </div>
  </section>`}var at=4,it=4,Pe=6;function lt({versus:{opponent:s,mine:t,theirs:o},setup:n}){if(!s)return;let r=(p,a)=>c`<a class="button" href=${S("/versus",n,{opponent:`${p}`})}
      >${a}${x("next")}</a
    >`;return t>o&&s<=Pe?r(s+1,s===Pe?e("Your own best"):e("A stronger one")):o-t>=it&&s>1?r(s-1,e("A calmer one")):void 0}function We(s,t){let o=s.get("code"),n="",r=s.has("opponent")?Number(s.get("opponent")):null,p=we({opening:f,scene:_,arrived:g,idle:()=>({page:n?D(n):L()}),refused:(l,w)=>["start","join"].includes(w?.type??"")&&(n=l.message),keepsAwake:({status:l})=>l!=="over",sleepsWhenHidden:r!==null},t),{game:a}=p,i=new Ie(()=>p.draw(),t),u=new O(p,m,t);function f(l){if(o)return{type:"join",code:o};let w=!!l||s.has("ended");return{type:"start",mode:"versus",setup:be()?E(s):null,opponent:r,friends:r===null,resume:w}}function g(l,w){if(l.mode!=="versus")return Se(`/join/${o}`,"replace");let{versus:$}=l;({code:o}=$);let C={opponent:`${$.opponent}`,...$.phase==="over"&&{ended:"1"}},z=se(l.setup,oe(ae(),{impossible:!1}));ke(o?`/versus?code=${o}`:S("/versus",l.setup,C),z),o&&$.phase==="lobby"&&w?.versus.phase!=="lobby"&&i.refresh(o),u.arrived(l,w)}function m(){let{versus:l}=a.state;Z(l)?.seat===l.seat&&K()}function y({versus:l,setup:w}){let{players:$}=l,C=`${i.url??location.origin}/join/${o}`,z=$.filter(Y=>Y.is_here).length>1,te=()=>z&&a.send({type:"next"}),Re=c`<button type="button" class="primary large go" @click=${te}>
      ${e("Start")}
    </button>`,Be=Array.from({length:at},(Y,G)=>$[G]?c`<li>${A($[G].face)}<bdi translate="no">${$[G].name}</bdi></li>`:c`<li aria-hidden="true"><i class="animal empty"></i></li>`);return{page:c`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2 class="title" aria-live="polite">${z?e("Ready?"):e("Waiting for a friend…")}</h2>
          <ul class="finalists">
            ${Be}
          </ul>
          <p class="soft">${N(w)}</p>
          ${z?Re:h} ${p.remark??h} ${B(l,1)}
        </div>
        <div class="panel stack invitation">
          ${i.panel(o??"")}
          <button type="button" @click=${Y=>Me(C,Y)}>
            ${x("link")}${e("Copy link")}
          </button>
        </div>
      </div>
    </section>`,shortcuts:[{name:"start",label:e("Start"),keys:["Enter"],run:te}]}}let k=l=>c`<section class="stage">
      <h2 class="title">${e("The duel has gone on without you.")}</h2>
      <a class="button primary large go" href="/join/${l}">${e("Join")}</a>
    </section>`;function _(l){if(l.mode!=="versus")return{page:L()};let{versus:w}=l;if(l.dismissed==="left"&&o&&!n)return{page:k(o)};if(n||l.dismissed)return{page:D(n||e("This duel has ended."))};if(w.phase==="lobby")return y(l);if(w.phase!=="over"||u.isLingering)return u.scene(l);let $=()=>a.send({type:"play_again"});return{page:j(l,$,lt(l)),shortcuts:[{name:"rematch",label:e("Rematch"),keys:["Enter"],run:$}]}}}var ee="",ct=[0,5,10,20,40];async function Ne(s){let t=await re({type:"profiles"}),o=t.type==="profiles"?t.profiles:[],n=[o[0]?.id??ee,ee],r={seconds:0,helped:0,isFacing:matchMedia("(orientation: portrait)").matches},p=f=>{Object.assign(r,f),u()},a=f=>f?e("Player 2"):e("Player 1");function i(f){let g=({id:m,name:y,face:k})=>[m,c`${A(k)}<bdi translate="no">${y}</bdi>`];return F(a(f),[...o.map(g),[ee,e("Guest")]],n[f],m=>{m===n[1-f]&&(n[1-f]=n[f]),n[f]=m,u()})}function u(){let{seconds:f,helped:g,isFacing:m}=r,y=g?[f,0]:[0,f],k={sides:`${n}`,waits:`${y}`,...m&&{facing:"1"}},_=ct.map($=>[$,$?e("{n} s",{n:$}):e("None")]),l=[0,1].map($=>[$,a($)]),w=c`<p class="soft">
      ${e("The other player can see the cards too, but must wait to move.")}
    </p>`;me(e("Two on this screen"),c`<div class="stack sides">${i(0)}${i(1)}</div>
        ${F(e("A head start on each hand"),_,f,$=>p({seconds:$}))}
        ${f?F(e("Who gets it"),l,g,$=>p({helped:$})):h}
        ${f?w:h}
        ${he(e("We sit opposite each other"),m,$=>p({isFacing:$}))}
        <a class="button primary large" href=${S("/versus",s,k)}>${e("Start")}</a>`)}u()}function pt({name:s,record:{played:t,won:o,lost:n}}){let r=e("Duels won: you {won}, {name} {lost}",{won:o,lost:n,name:s});return t?c`<span class="tally" role="img" aria-label=${r} title=${r}
        >${ye()}${o} – ${n}</span
      >`:c`<span class="tally"></span>`}function mt(s,t,o){let{number:n,name:r,face:p,is_beaten:a,under_way:i}=s,u=e("Strength {n} of 6",{n}),f=Array.from({length:6},(y,k)=>c`<i class=${k<n?"on":""}></i>`),g=c`<span class="badge" role="img" aria-label=${e("Beaten")}>${x("trophy")}</span>`,m=c`<span class="level" role="img" aria-label=${u}><span>${f}</span></span>`;return c`<li>
    <a
      class=${t?"suggested":""}
      href=${S("/versus",i??o,{opponent:`${n}`})}
    >
      <span class="portrait"
        >${T(n,p,a?"claps":"greets")}${a?g:h}</span
      >
      <b translate="no">${r}</b>
      ${n>f.length?c`<span class="own-best">${e("Your own best")}</span>`:m}
      ${pt(s)}
      <small>${i?e("Go on"):t?e("Your match"):""}</small>
    </a>
  </li>`}function dt({id:s,at:t,hands:o,takers:n}){let r=new Date(t*1e3).toLocaleDateString(document.documentElement.lang,{month:"short",day:"numeric"});return c`<a class="button" href="/challenge?id=${s}">
    ${r} · ${M("{n} hand","{n} hands",o)} ·
    ${M("{n} played it","{n} played it",n.length)}${n.slice(0,3).map(A)}
  </a>`}function Fe(s){let t=ve();function o(n){let{opponents:r,suggested:p,challenges:a}=n,i=m=>{t=m,o(n)},u=c`<h3>${e("Your challenges")}</h3>
      <div class="row">${a.map(dt)}</div>`,f=r.some(({record:m})=>m.won_earlier)&&r.some(({record:m})=>m.played),g=c`<p class="soft">
      ${e("Your oldest wins have trophies, but are not in the scores.")}
    </p>`;q(c`<section class="stage opponents">
        <h2 class="title">${e("First to five wins")}</h2>
        <h3>${x("chip")}${e("Against the computer")}</h3>
        <ul class="characters" data-count=${r.length}>
          ${r.map(m=>mt(m,m.number===p,t))}
        </ul>
        ${f?g:h}
        <div class="row two-ways">
          <a class="button large" href=${S("/versus",t,{friends:"1"})}>
            ${x("link")}${e("Friends, by link")}
          </a>
          <button type="button" class="large" @click=${()=>Ne(t)}>
            ${x("people")}${e("Two on this screen")}
          </button>
        </div>
        <button type="button" data-action="rules" @click=${()=>xe(t,null,i)}>
          ${x("sliders")}${N(t)}
        </button>
        ${a.length?u:h}
      </section>`)}q(L()),ne(W(s),n=>n.type==="rivals"&&o(n))({type:"rivals"})}var Ke=[{cards:["Digit1","Digit2","Digit3","Digit4","Digit5"],signs:"QWER",undo:"KeyA",pass:"KeyS"},{cards:["Digit7","Digit8","Digit9","Digit0","Minus"],signs:"UIOP",undo:"KeyJ",pass:"KeyK"}];function ft({code:s},t,{cards:o,signs:n,undo:r,pass:p}){let a=[...n].findIndex(i=>s===`Key${i}`);o.includes(s)?t.input.chooseCard(o.indexOf(s)):a>=0?t.input.chooseOperator("+-*/"[a]):s===r&&t.game.plays.length?t.input.apply(()=>t.game.undo()):s===p&&t.scene.actions?.find(({disabled:i})=>!i)?.run()}function ut({elements:{root:s}},{cards:t,signs:o,undo:n,pass:r}){let p=[...t.map((a,i)=>[`[data-place="${i}"]`,a==="Minus"?"-":a]),...[...o].map((a,i)=>[`[data-op="${"+-*/"[i]}"]`,a]),["[data-action=undo]",n],["[data-action=skip]",r]];for(let[a,i]of p){let u=s.querySelector(a);u instanceof HTMLElement&&u.style.setProperty("--key",`"${i.at(-1)}"`)}}function He(s,t){let[o,n]=["sides","waits"].map(m=>(s.get(m)??"").split(",")),r=[0,1].map(m=>({profile:o[m]||null,waits_seconds:Number(n[m]??0)})),p=s.has("facing")&&innerHeight>560,a=[],i=m=>q(c`<div class="duo ${p?"facing":""}" ?hidden=${!!m}>
          <section id="side-0" aria-label=${e("Player 1")}></section>
          <section
            id="side-1"
            class=${p?"table turned":"table"}
            aria-label=${e("Player 2")}
          ></section>
        </div>
        ${m??h}`);function u(m,y){i(y?j(m,()=>a[0].game.send({type:"play_again"})):void 0),s[m.status==="over"?"set":"delete"]("ended","1"),Ae(`/versus?${s}`),Q(!y)}function f(m){let y={type:"start",mode:"versus",sides:r,side:m,setup:E(s)},k=new ge(ce(`side-${m}`),W(t),{opening:l=>({...y,resume:!!(l||m)||s.has("ended")}),scene:l=>(m||u(l,l.status==="over"&&!_.isLingering),queueMicrotask(()=>ut(k,Ke[m])),_.scene(l)),arrived:(l,w)=>{_.arrived(l,w),a[1]||f(1)},refused:(l,w)=>w?.type==="start"&&i(D(l.message))},{signal:t,keysFrom:document.createElement("div")}),_=new O(k,()=>m||K(),t);a.push(k)}function g(m){m.ctrlKey||m.metaKey||m.altKey||m.repeat||de()||a.forEach((y,k)=>ft(m,y,Ke[k]))}i(),f(0),$e(document.body,".result button",t),addEventListener("keydown",g,{signal:t}),t.addEventListener("abort",()=>Q(!1))}function Zs(s){let t=new URLSearchParams(location.search);t.has("sides")?He(t,s):["opponent","friends","code"].some(o=>t.has(o))?We(t,s):Fe(s)}export{Zs as open};
