import{a as R}from"./chunk-V327PFMD.js";import{a as j,b as H}from"./chunk-BR6IQ4BM.js";import{a as I}from"./chunk-QDXPGSN5.js";import{A as P,F as B,G as _,H as N,ma as A,oa as L,q as s,s as d,sa as C,u as W,w as b,y as e}from"./chunk-6UIMLLJK.js";var k=(o,t,n)=>s`<button
    type="button"
    class=${n??d}
    @click=${r=>r.detail>1||t()}
  >
    ${o}
  </button>`,Y=o=>k(s`${b("previous")}<span class="unseen">${e("Back")}</span>`,o,"round");function S({name:o,face:t,to:n}){let r=t?I(t):s`<span class="animal faceless">${b(n==="nobody"?"bin":"door")}</span>`;return s`${r}<bdi translate="no">${o}</bdi>`}function q(o,t){let[n,r]={solved:["check",e("Solved it")],passed:["next",e("Passed")],missed:["close",e("Not solved")],absent:["",e("Not played")]}[o];return s`<span class="round-chip" data-outcome=${o}>
    <b>${t}${n?b(n):d}</b> <small>${r}</small>
  </span>`}function z({seats:o},t){return o.length?s`<fieldset>
    <legend>${e("Which name has the wrong hands?")}</legend>
    <div class="names">${o.map(n=>k(S(n),()=>t(n)))}</div>
  </fieldset>`:s`<p>${e("Nobody has a seat in this game.")}</p>`}function E({seats:o,roll:t},n,r,{chooseRound:l,choose:p,back:u}){let h=n.outcomes.map((i,f)=>s`<button
        type="button"
        class=${f+1<r?"stays":d}
        aria-pressed=${f+1===r}
        @click=${()=>l(f+1)}
      >
        ${q(i,f+1)}
      </button>`),g=s`<fieldset>
    <legend>${e("From which round?")}</legend>
    <div class="round-chips">${h}</div>
  </fieldset>`,$=i=>k(S(i),()=>p(i)),y=t.filter(({number:i})=>i!==n.pupil),w=o.filter(i=>i.pupil===null&&i!==n);return s`${j(n)}${h.length?g:d}
    <fieldset class="stack">
      <legend>${e("Who was it really?")}</legend>
      <div class="names">
        ${y.map(i=>$({to:"pupil",...i}))}
        ${w.map(i=>$({to:"seat",number:i.seat,...i}))}
      </div>
    </fieldset>
    <div class="row spread dialog-foot">
      ${Y(u)}
      <div class="names">
        ${$({to:"guest",name:e("A guest")})}${$({to:"nobody",name:e("Nobody")})}
      </div>
    </div>`}var F=({seat:o,from:t})=>o.outcomes.slice(t-1).filter(n=>n!=="absent").length;function G({seat:o,from:t,player:n}){let r=o.outcomes.map((l,p)=>p+1<t?d:q(l,p+1));return s`<div class="from-to">
      <p>${S(o)}</p>
      ${b("next")}
      <p>${S(n)}</p>
    </div>
    ${r.length?s`<div class="round-chips">${r}</div>`:d}`}function J(o){let{seat:t,from:n,player:r}=o,l={name:t.name,other:r.name,round:n};return F(o)?r.to==="nobody"?e("The hands played as {name} from round {round} on are deleted. This cannot be undone.",l):r.to==="guest"?e("The hands played as {name} from round {round} on go to a new guest.",l):e("The hands played as {name} from round {round} on go to {other}.",l):{pupil:e("Whoever is playing as {name} goes on as {other}.",l),seat:e("Whoever is playing as {name} goes on as {other}.",l),guest:e("Whoever is playing as {name} goes on as a guest.",l),nobody:e("Whoever is playing as {name} loses that seat.",l)}[r.to]}function M(o,t,{agree:n,back:r}){let{seat:l,player:p}=o,u=F(o),h=[u>1&&e("Hands that a later device played under this name stay as they are."),l.pupil===null&&!t&&e("The same goes for their later games in this room.")].filter(Boolean),g=p.to==="nobody"?e("Delete the hands of {name}",{name:l.name}):e("Move the hands");return s`${G(o)}
    <p class="what-happens" role="status">${J(o)}</p>
    ${h.length?s`<p class="soft">${h.join(" ")}</p>`:d}
    <div class="row spread">${Y(r)} ${k(u?g:e("Yes"),n,"primary")}</div>`}function O({game:o,rounds:t},{player:n},{another:r,close:l}){let p=s`<a class="button" target="_blank" href="/report/${o}">${e("Report")}</a>`;return s`<div class="from-to"><p>${S(n)}</p></div>
    <p class="what-happens" role="status">${e("Done. The scores, the report and the record now say so.")}</p>
    <div class="row spread">
      <div class="row">${k(e("Another name"),r)}${t?p:d}</div>
      ${k(e("Done"),l,"primary")}
    </div>`}var U=(o,t)=>s`<button type="button" @click=${()=>K(o,t)}>
    ${b("swap")}${e("Who played this?")}
  </button>`;function K(o,{seat:t,isLatest:n=!1,changed:r}){let l,p=!1,u=new AbortController,h,g=C(A(u.signal),a=>h(a));async function $(a){g(a);let c=await new Promise(m=>h=m);return c.type==="error"?c.message:(l=c,"")}function y(a,c){let m=c?s`<p class="problem" role="alert">${c}</p>`:d;B(e("Who played this?"),s`<div class="stack who-played" tabindex="-1">${a}${m}</div>`)}function w(a,c){y(a,c),W("dialog").querySelector(".who-played").focus({preventScroll:!0}),W("dialog").scrollTo(0,0)}let i=()=>w(z(l,a=>f(a)));function f(a,c=a.outcomes.findIndex(m=>m!=="absent")+1||1){let m=T=>E(l,a,T,{chooseRound:v=>y(m(v)),choose:v=>x({seat:a,from:T,player:v}),back:i});w(m(c))}function x(a,c){w(M(a,n,{agree:()=>p||D(a),back:()=>p||f(a.seat,a.from)}),c)}async function D(a){let[{seat:c},{to:m,number:T}]=[a.seat,a.player];p=!0;let v=await $({type:"who_played",game:o,seat:c,to:m,number:T,from_round:a.from});if(p=!1,v)return x(a,v);w(O(l,a,{another:i,close:_})),r?.()}_(),y(L()),N(()=>u.abort()),$({type:"seats",game:o}).then(a=>{if(a)return y(d,a);let c=l.seats.find(m=>m.seat===t);return c?f(c):i()})}function Q(o){let t=e("Open room {code}",{code:R(o)});return s`<a class="button" href="/class?code=${o}" aria-label=${t}>${R(o)}</a>`}function V({id:o,code:t,rounds:n,at:r,players:l,phase:p,title:u,mode:h},{remove:g,refresh:$}){let y=new Date(r*1e3).toLocaleString(document.documentElement.lang,{dateStyle:"medium",timeStyle:"short"}),i=[...{teams:[e("Teams")],tournament:[e("Tournament")]}[h]??[],P("{n} player","{n} players",l),P("{n} round","{n} rounds",n)],f=e("Its names, answers and report are deleted, with those of earlier games in the same room. This cannot be undone."),x=()=>H(e("Delete room"),f,()=>g(o)),D=s`<a class="button" href="/class?code=${t}&desk=1">${e("Private view")}</a>`,a=s`<a class="button" href="/report/${o}">${e("Report")}</a>
    ${U(o,{changed:$})}`;return s`<li>
    <span class="grow"
      ><b><bdi>${u||y}</bdi></b
      ><small>${[...u?[y]:[],...i].join(" · ")}</small></span
    >
    <span class="row">
      ${t?Q(t):d} ${t&&p!=="over"?D:d}
      ${n?a:d}
      <button type="button" aria-label=${e("Delete room")} @click=${x}>${b("bin")}</button>
    </span>
  </li>`}function X(o,t){return s`<ul class="rows">
    ${o.map(n=>V(n,t))}
  </ul>`}function bo(o,t){let{rooms:n,kept_days:r}=o?.type==="rooms"?o:{rooms:[],kept_days:0},l=e("Results are deleted {days} days after a room was last used.",{days:r});return s`<section class="panel stack">
    <h2>${e("Your rooms")}</h2>
    ${o?.type==="error"?s`<p class="problem">${o.message}</p>`:X(n,t)}
    ${r?s`<p class="soft">${l}</p>`:d}
  </section>`}export{U as a,K as b,X as c,bo as d};
