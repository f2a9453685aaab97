import{a as R}from"./chunk-J5Q5D6SU.js";import{a as H,b as Y}from"./chunk-KU26BN6J.js";import{a as j}from"./chunk-4KJ44XG7.js";import{B as _,G as N,H as P,I as A,na as L,pa as C,q as r,s as p,ta as I,u as W,w as g,z as e}from"./chunk-PVDHEXE5.js";var k=(o,t,n)=>r`<button
    type="button"
    class=${n??p}
    @click=${s=>s.detail>1||t()}
  >
    ${o}
  </button>`,q=o=>k(r`${g("previous")}<span class="unseen">${e("Back")}</span>`,o,"round");function S({name:o,face:t,to:n}){let s=t?j(t):r`<span class="animal faceless">${g(n==="nobody"?"bin":"door")}</span>`;return r`${s}<bdi translate="no">${o}</bdi>`}function z(o,t){let[n,s]={solved:["check",e("Solved it")],passed:["next",e("Passed")],missed:["close",e("Not solved")],absent:["",e("Not played")]}[o];return r`<span class="round-chip" data-outcome=${o}>
    <b>${t}${n?g(n):p}</b> <small>${s}</small>
  </span>`}function E({seats:o},t){return o.length?r`<fieldset>
    <legend>${e("Which name has the wrong hands?")}</legend>
    <div class="names">${o.map(n=>k(S(n),()=>t(n)))}</div>
  </fieldset>`:r`<p>${e("Nobody has a seat in this game.")}</p>`}function F({seats:o,roll:t},n,s,{chooseRound:a,choose:c,back:f}){let y=n.outcomes.map((i,$)=>r`<button
        type="button"
        class=${$+1<s?"stays":p}
        aria-pressed=${$+1===s}
        @click=${()=>a($+1)}
      >
        ${z(i,$+1)}
      </button>`),b=r`<fieldset>
    <legend>${e("From which round?")}</legend>
    <div class="round-chips">${y}</div>
  </fieldset>`,u=i=>k(S(i),()=>c(i)),h=t.filter(({number:i})=>i!==n.pupil),w=o.filter(i=>i.pupil===null&&i!==n&&!i.is_partner);return r`${H(n)}${y.length?b:p}
    <fieldset class="stack">
      <legend>${e("Who was it really?")}</legend>
      <div class="names">
        ${h.map(i=>u({to:"pupil",...i}))}
        ${w.map(i=>u({to:"seat",number:i.seat,...i}))}
      </div>
    </fieldset>
    <div class="row spread dialog-foot">
      ${q(f)}
      <div class="names">
        ${u({to:"guest",name:e("A guest")})}${u({to:"nobody",name:e("Nobody")})}
      </div>
    </div>`}function B({seat:{outcomes:o,devices:t},from:n}){let s=[...o.keys()].filter(c=>c+1>=n&&o[c]!=="absent"),a=s.map(c=>t[c]).find(Boolean);return s.filter(c=>!t[c]||t[c]===a)}function G(o){let{seat:t,player:n}=o,s=B(o).map(a=>z(t.outcomes[a],a+1));return r`<div class="from-to">
      <p>${S(t)}</p>
      ${g("next")}
      <p>${S(n)}</p>
    </div>
    ${s.length?r`<div class="round-chips">${s}</div>`:p}`}function J(o){let{seat:t,from:n,player:s}=o,a={name:t.name,other:s.name,round:n};return B(o).length?s.to==="nobody"?e("The hands played as {name} from round {round} on are deleted. This cannot be undone.",a):s.to==="guest"?e("The hands played as {name} from round {round} on go to a new guest.",a):e("The hands played as {name} from round {round} on go to {other}.",a):{pupil:e("Whoever is playing as {name} goes on as {other}.",a),seat:e("Whoever is playing as {name} goes on as {other}.",a),guest:e("Whoever is playing as {name} goes on as a guest.",a),nobody:e("Whoever is playing as {name} loses that seat.",a)}[s.to]}function M(o,t,{agree:n,back:s}){let{seat:a,player:c}=o,f=B(o).length,y=a.outcomes.slice(o.from-1).filter(h=>h!=="absent").length,b=[f<y&&e("Hands that a later device played under this name stay as they are."),a.pupil===null&&!t&&e("The same goes for their later games in this room.")].filter(Boolean),u=c.to==="nobody"?e("Delete the hands of {name}",{name:a.name}):e("Move the hands");return r`${G(o)}
    <p class="what-happens" role="status">${J(o)}</p>
    ${b.length?r`<p class="soft">${b.join(" ")}</p>`:p}
    <div class="row spread">${q(s)} ${k(f?u:e("Yes"),n,"primary")}</div>`}function O({game:o,rounds:t},{player:n},{another:s,close:a}){let c=r`<a class="button" target="_blank" href="/report/${o}">${e("Report")}</a>`;return r`<div class="from-to"><p>${S(n)}</p></div>
    <p class="what-happens" role="status">${e("Done. The scores, the report and the record now say so.")}</p>
    <div class="row spread">
      <div class="row">${k(e("Another name"),s)}${t?c:p}</div>
      ${k(e("Done"),a,"primary")}
    </div>`}var U=(o,t)=>r`<button type="button" @click=${()=>K(o,t)}>
    ${g("swap")}${e("Who played this?")}
  </button>`;function K(o,{seat:t,isLatest:n=!1,changed:s}){let a,c=!1,f=new AbortController,y,b=I(L(f.signal),l=>y(l));async function u(l){b(l);let d=await new Promise(m=>y=m);return d.type==="error"?d.message:(a=d,"")}function h(l,d){let m=d?r`<p class="problem" role="alert">${d}</p>`:p;N(e("Who played this?"),r`<div class="stack who-played" tabindex="-1">${l}${m}</div>`)}function w(l,d){h(l,d),W("dialog").querySelector(".who-played").focus({preventScroll:!0}),W("dialog").scrollTo(0,0)}let i=()=>w(E(a,l=>$(l)));function $(l,d=l.outcomes.findIndex(m=>m!=="absent")+1||1){let m=T=>F(a,l,T,{chooseRound:v=>h(m(v)),choose:v=>x({seat:l,from:T,player:v}),back:i});w(m(d))}function x(l,d){w(M(l,n,{agree:()=>c||D(l),back:()=>c||$(l.seat,l.from)}),d)}async function D(l){let[{seat:d},{to:m,number:T}]=[l.seat,l.player];c=!0;let v=await u({type:"who_played",game:o,seat:d,to:m,number:T,from_round:l.from});if(c=!1,v)return x(l,v);w(O(a,l,{another:i,close:P})),s?.()}P(),h(C()),A(()=>f.abort()),u({type:"seats",game:o}).then(l=>{if(l)return h(p,l);let d=a.seats.find(m=>m.seat===t);return d?$(d):i()})}function Q(o){let t=e("Open room {code}",{code:R(o)});return r`<a class="button" href="/class?code=${o}" aria-label=${t}>${R(o)}</a>`}function V({id:o,code:t,rounds:n,at:s,players:a,phase:c,title:f,mode:y},{remove:b,refresh:u}){let h=new Date(s*1e3).toLocaleString(document.documentElement.lang,{dateStyle:"medium",timeStyle:"short"}),i=[...{teams:[e("Teams")],tournament:[e("Tournament")]}[y]??[],_("{n} player","{n} players",a),_("{n} round","{n} rounds",n)],$=e("Its names, answers and report are deleted, with those of earlier games in the same room. This cannot be undone."),x=()=>Y(e("Delete room"),$,()=>b(o)),D=r`<a class="button" href="/class?code=${t}&desk=1">${e("Private view")}</a>`,l=r`<a class="button" href="/report/${o}">${e("Report")}</a>
    ${U(o,{changed:u})}`;return r`<li>
    <span class="grow"
      ><b><bdi>${f||h}</bdi></b
      ><small>${[...f?[h]:[],...i].join(" · ")}</small></span
    >
    <span class="row">
      ${t?Q(t):p} ${t&&c!=="over"?D:p}
      ${n?l:p}
      <button type="button" aria-label=${e("Delete room")} @click=${x}>${g("bin")}</button>
    </span>
  </li>`}function X(o,t){return r`<ul class="rows">
    ${o.map(n=>V(n,t))}
  </ul>`}function go(o,t){let{rooms:n,kept_days:s}=o?.type==="rooms"?o:{rooms:[],kept_days:0},a=e("Results are deleted {days} days after a room was last used.",{days:s});return r`<section class="panel stack">
    <h2>${e("Your rooms")}</h2>
    ${o?.type==="error"?r`<p class="problem">${o.message}</p>`:X(n,t)}
    ${s?r`<p class="soft">${a}</p>`:p}
  </section>`}export{U as a,K as b,X as c,go as d};
