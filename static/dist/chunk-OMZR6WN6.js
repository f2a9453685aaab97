import{a as R}from"./chunk-ZYMZ6CSA.js";import{a as j,b as Y}from"./chunk-HADPJUO3.js";import{a as I}from"./chunk-VXWOB4IA.js";import{A as P,F as A,G as _,H as B,ma as N,oa as L,q as s,s as d,sa as C,u as W,w as $,y as e}from"./chunk-UFVMTYTJ.js";var w=(o,t,n)=>s`<button
    type="button"
    class=${n??d}
    @click=${r=>r.detail>1||t()}
  >
    ${o}
  </button>`;function S({name:o,face:t,to:n}){let r=t?I(t):s`<span class="animal faceless">${$(n==="nobody"?"bin":"door")}</span>`;return s`${r}<bdi translate="no">${o}</bdi>`}function q(o,t){let[n,r]={solved:["check",e("Solved it")],passed:["next",e("Passed")],missed:["close",e("Not solved")],absent:["",e("Not played")]}[o];return s`<span class="round-chip" data-outcome=${o}>
    <b>${t}${n?$(n):d}</b> <small>${r}</small>
  </span>`}function z({seats:o},t){return o.length?s`<fieldset>
    <legend>${e("Which name has the wrong hands?")}</legend>
    <div class="names">${o.map(n=>w(S(n),()=>t(n)))}</div>
  </fieldset>`:s`<p>${e("Nobody has a seat in this game.")}</p>`}function E({seats:o,roll:t},n,r,{chooseRound:l,choose:p,back:u}){let h=n.outcomes.map((i,f)=>s`<button
        type="button"
        class=${f+1<r?"stays":d}
        aria-pressed=${f+1===r}
        @click=${()=>l(f+1)}
      >
        ${q(i,f+1)}
      </button>`),b=s`<fieldset>
    <legend>${e("From which round?")}</legend>
    <div class="round-chips">${h}</div>
  </fieldset>`,y=i=>w(S(i),()=>p(i)),g=t.filter(({number:i})=>i!==n.pupil),v=o.filter(i=>i.pupil===null&&i!==n);return s`${j(n)}${h.length?b:d}
    <fieldset class="stack">
      <legend>${e("Who was it really?")}</legend>
      <div class="names">
        ${g.map(i=>y({to:"pupil",...i}))}
        ${v.map(i=>y({to:"seat",number:i.seat,...i}))}
      </div>
    </fieldset>
    <div class="row spread dialog-foot">
      ${w(s`${$("previous")}${e("Back")}`,u)}
      <div class="names">
        ${y({to:"guest",name:e("A guest")})}${y({to:"nobody",name:e("Nobody")})}
      </div>
    </div>`}var F=({seat:o,from:t})=>o.outcomes.slice(t-1).filter(n=>n!=="absent").length;function U({seat:o,from:t,player:n}){let r=o.outcomes.map((l,p)=>p+1<t?d:q(l,p+1));return s`<div class="from-to">
      <p>${S(o)}</p>
      ${$("next")}
      <p>${S(n)}</p>
    </div>
    ${r.length?s`<div class="round-chips">${r}</div>`:d}`}function G(o){let{seat:t,from:n,player:r}=o,l={name:t.name,other:r.name,round:n};return F(o)?r.to==="nobody"?e("The hands played as {name} from round {round} on are deleted. This cannot be undone.",l):r.to==="guest"?e("The hands played as {name} from round {round} on go to a new guest.",l):e("The hands played as {name} from round {round} on go to {other}.",l):{pupil:e("Whoever is playing as {name} goes on as {other}.",l),seat:e("Whoever is playing as {name} goes on as {other}.",l),guest:e("Whoever is playing as {name} goes on as a guest.",l),nobody:e("Whoever is playing as {name} loses that seat.",l)}[r.to]}function H(o,t,{agree:n,back:r}){let{seat:l,player:p}=o,u=F(o),h=[u>1&&e("Any that a later device played under this name stay as they are."),l.pupil===null&&!t&&e("The same goes for their later games in this room.")].filter(Boolean),b=p.to==="nobody"?e("Delete the hands of {name}",{name:l.name}):e("Move the hands");return s`${U(o)}
    <p class="what-happens" role="status">${G(o)}</p>
    ${h.length?s`<p class="soft">${h.join(" ")}</p>`:d}
    <div class="row spread">
      ${w(s`${$("previous")}${e("Back")}`,r)}
      ${w(u?b:e("Yes"),n,"primary")}
    </div>`}function M({game:o,rounds:t},{player:n},{another:r,close:l}){let p=s`<a class="button" target="_blank" href="/report/${o}">${e("Report")}</a>`;return s`<div class="from-to"><p>${S(n)}</p></div>
    <p class="what-happens" role="status">${e("Done. The scores, the report and the record now say so.")}</p>
    <div class="row spread">
      <div class="row">${w(e("Another name"),r)}${t?p:d}</div>
      ${w(e("Done"),l,"primary")}
    </div>`}var O=(o,t)=>s`<button type="button" @click=${()=>J(o,t)}>
    ${$("swap")}${e("Who played this?")}
  </button>`;function J(o,{seat:t,isLatest:n=!1,changed:r}){let l,p=!1,u=new AbortController,h,b=C(N(u.signal),a=>h(a));async function y(a){b(a);let c=await new Promise(m=>h=m);return c.type==="error"?c.message:(l=c,"")}function g(a,c){let m=c?s`<p class="problem" role="alert">${c}</p>`:d;A(e("Who played this?"),s`<div class="stack who-played" tabindex="-1">${a}${m}</div>`)}function v(a,c){g(a,c),W("dialog").querySelector(".who-played").focus({preventScroll:!0}),W("dialog").scrollTo(0,0)}let i=()=>v(z(l,a=>f(a)));function f(a,c=a.outcomes.findIndex(m=>m!=="absent")+1||1){let m=T=>E(l,a,T,{chooseRound:k=>g(m(k)),choose:k=>x({seat:a,from:T,player:k}),back:i});v(m(c))}function x(a,c){v(H(a,n,{agree:()=>p||D(a),back:()=>p||f(a.seat,a.from)}),c)}async function D(a){let[{seat:c},{to:m,number:T}]=[a.seat,a.player];p=!0;let k=await y({type:"who_played",game:o,seat:c,to:m,number:T,from_round:a.from});if(p=!1,k)return x(a,k);v(M(l,a,{another:i,close:_})),r?.()}_(),g(L()),B(()=>u.abort()),y({type:"seats",game:o}).then(a=>{if(a)return g(d,a);let c=l.seats.find(m=>m.seat===t);return c?f(c):i()})}function K(o){let t=e("Open room {code}",{code:R(o)});return s`<a class="button" href="/class?code=${o}" aria-label=${t}>${R(o)}</a>`}function Q({id:o,code:t,rounds:n,at:r,players:l,phase:p,title:u,mode:h},{remove:b,refresh:y}){let g=new Date(r*1e3).toLocaleString(document.documentElement.lang,{dateStyle:"medium",timeStyle:"short"}),i=[...{teams:[e("Teams")],tournament:[e("Tournament")]}[h]??[],P("{n} player","{n} players",l),P("{n} round","{n} rounds",n)],f=e("Its names, answers and report are deleted, with those of earlier games in the same room. This cannot be undone."),x=()=>Y(e("Delete room"),f,()=>b(o)),D=s`<a class="button" href="/class?code=${t}&desk=1">${e("Private view")}</a>`,a=s`<a class="button" href="/report/${o}">${e("Report")}</a>
    ${O(o,{changed:y})}`;return s`<li>
    <span class="grow"
      ><b><bdi>${u||g}</bdi></b
      ><small>${[...u?[g]:[],...i].join(" · ")}</small></span
    >
    <span class="row">
      ${t?K(t):d} ${t&&p!=="over"?D:d}
      ${n?a:d}
      <button type="button" aria-label=${e("Delete room")} @click=${x}>${$("bin")}</button>
    </span>
  </li>`}function V(o,t){return s`<ul class="rows">
    ${o.map(n=>Q(n,t))}
  </ul>`}function yo(o,t){let{rooms:n,kept_days:r}=o?.type==="rooms"?o:{rooms:[],kept_days:0},l=e("Results are deleted {days} days after a room was last used.",{days:r});return s`<section class="panel stack">
    <h2>${e("Your rooms")}</h2>
    ${o?.type==="error"?s`<p class="problem">${o.message}</p>`:V(n,t)}
    ${r?s`<p class="soft">${l}</p>`:d}
  </section>`}export{O as a,J as b,V as c,yo as d};
