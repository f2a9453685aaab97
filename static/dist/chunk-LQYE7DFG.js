import{a as H,b as O}from"./chunk-WVNUOSFH.js";import{a as B}from"./chunk-WHW3CZMS.js";import{a as I}from"./chunk-MGUX4B3N.js";import{J as r,L as u,N as D,Q as w,Ta as j,V as e,X as W,ba as P,ca as R,da as C,ka as L,s as N}from"./chunk-RABIDBTY.js";var k=(o,t,n)=>r`<button
    type="button"
    class=${n??u}
    @click=${s=>s.detail>1||t()}
  >
    ${o}
  </button>`,Y=o=>k(r`${w("previous")}<span class="unseen">${e("Back")}</span>`,o,"round");function _({name:o,face:t,to:n}){let s=t?I(t):r`<span class="animal faceless">${w(n==="nobody"?"bin":"door")}</span>`;return r`${s}<bdi translate="no">${o}</bdi>`}function q(o,t){let[n,s]={solved:["check",e("Solved it")],passed:["next",e("Skipped")],missed:["close",e("Not solved")],absent:["",e("Not played")]}[o];return r`<span class="round-chip" data-outcome=${o}>
    <b>${t}${n?w(n):u}</b> <small>${s}</small>
  </span>`}function z({seats:o},t){return o.length?r`<fieldset>
    <legend>${e("Which name has the wrong hands?")}</legend>
    <div class="names">${o.map(n=>k(_(n),()=>t(n)))}</div>
  </fieldset>`:r`<p>${e("Nobody has a seat in this game.")}</p>`}function E({seats:o,roll:t},n,s,{chooseRound:a,choose:i,back:$}){let m=n.outcomes.map((d,y)=>r`<button
        type="button"
        class=${y+1<s?"stays":u}
        aria-pressed=${y+1===s}
        @click=${()=>a(y+1)}
      >
        ${q(d,y+1)}
      </button>`),b=r`<fieldset>
    <legend>${e("From which round?")}</legend>
    <div class="round-chips">${m}</div>
  </fieldset>`,p=d=>k(_(d),()=>i(d)),h=t.filter(({number:d})=>d!==n.pupil),g=o.filter(d=>d.pupil===null&&d!==n&&!d.is_partner);return r`${H(n)}${m.length?b:u}
    <fieldset class="stack">
      <legend>${e("Who was it really?")}</legend>
      <div class="names">
        ${h.map(d=>p({to:"pupil",...d}))}
        ${g.map(d=>p({to:"seat",number:d.seat,...d}))}
      </div>
    </fieldset>
    <div class="row spread dialog-foot">
      ${Y($)}
      <div class="names">
        ${p({to:"guest",name:e("A guest")})}${p({to:"nobody",name:e("Nobody")})}
      </div>
    </div>`}function A({seat:{outcomes:o,devices:t},from:n}){let s=[...o.keys()].filter(i=>i+1>=n&&o[i]!=="absent"),a=s.map(i=>t[i]).find(Boolean);return s.filter(i=>!t[i]||t[i]===a)}function J(o){let{seat:t,player:n}=o,s=A(o).map(a=>q(t.outcomes[a],a+1));return r`<div class="from-to">
      <p>${_(t)}</p>
      ${w("next")}
      <p>${_(n)}</p>
    </div>
    ${s.length?r`<div class="round-chips">${s}</div>`:u}`}function K(o){let{seat:t,from:n,player:s}=o,a={name:t.name,other:s.name,round:n};return A(o).length?s.to==="nobody"?e("The hands played as {name} from round {round} on are deleted. This cannot be undone.",a):s.to==="guest"?e("The hands played as {name} from round {round} on go to a new guest.",a):e("The hands played as {name} from round {round} on go to {other}.",a):{pupil:e("Whoever is playing as {name} goes on as {other}.",a),seat:e("Whoever is playing as {name} goes on as {other}.",a),guest:e("Whoever is playing as {name} goes on as a guest.",a),nobody:e("Whoever is playing as {name} loses that seat.",a)}[s.to]}function Q({seats:o},t){let{seat:n,player:s}=t,a=o.find(p=>(s.to==="pupil"?p.pupil:p.seat)===s.number),i=["solved","passed"],$=A(t).find(p=>[n,a].every(h=>i.includes(h?.outcomes[p]??"")));if($===void 0)return u;let m={name:s.name,round:$+1},b=a?.was_tapped?e("Someone else played round {round} as {name}. All their hands go to a new guest, so say next who that was.",m):e("{name} has played round {round} already. Only the better go at each round is kept, and this cannot be undone.",m);return r`<p class="problem">${b}</p>`}function F(o,t,n,{agree:s,back:a}){let{seat:i,player:$}=t,m=A(t).length,b=i.outcomes.slice(t.from-1).filter(g=>g!=="absent").length,p=[m<b&&e("Hands that a later device played under this name stay as they are."),i.pupil===null&&!n&&e("The same goes for their later games in this room.")].filter(Boolean),h=$.to==="nobody"?e("Delete the hands of {name}",{name:i.name}):e("Move the hands");return r`${J(t)}
    <p class="what-happens" role="status">${K(t)}</p>
    ${Q(o,t)} ${p.length?r`<p class="soft">${p.join(" ")}</p>`:u}
    <div class="row spread">${Y(a)} ${k(m?h:e("Yes"),s,"primary")}</div>`}function M({game:o,rounds:t},{player:n},{another:s,close:a}){let i=r`<a class="button" target="_blank" href="/report/${o}">${e("Report")}</a>`;return r`<div class="from-to"><p>${_(n)}</p></div>
    <p class="what-happens" role="status">${e("Done. The scores, the report and the record now say so.")}</p>
    <div class="row spread">
      <div class="row">${k(e("Another name"),s)}${t?i:u}</div>
      ${k(e("Done"),a,"primary")}
    </div>`}var U=(o,t)=>r`<button type="button" @click=${()=>V(o,t)}>
    ${w("swap")}${e("Who played this?")}
  </button>`;function V(o,{seat:t,isLatest:n=!1,changed:s}){let a,i=!1,$=new AbortController,m,b=N(L($.signal),l=>m(l));async function p(l){b(l);let c=await new Promise(f=>m=f);return c.type==="error"?c.message:(a=c,"")}function h(l,c){let f=c?r`<p class="problem" role="alert">${c}</p>`:u;P(e("Who played this?"),r`<div class="stack who-played" tabindex="-1">${l}${f}</div>`)}function g(l,c){h(l,c),D("dialog").querySelector(".who-played").focus({preventScroll:!0}),D("dialog").scrollTo(0,0)}let d=()=>g(z(a,l=>y(l)));function y(l,c=l.outcomes.findIndex(f=>f!=="absent")+1||1){let f=x=>E(a,l,x,{chooseRound:v=>h(f(v)),choose:v=>S({seat:l,from:x,player:v}),back:d});g(f(c))}function S(l,c){g(F(a,l,n,{agree:()=>i||T(l),back:()=>i||y(l.seat,l.from)}),c)}async function T(l){let[{seat:c},{to:f,number:x}]=[l.seat,l.player];i=!0;let v=await p({type:"who_played",game:o,seat:c,to:f,number:x,from_round:l.from});if(i=!1,v)return S(l,v);g(M(a,l,{another:d,close:R})),s?.()}R(),h(j()),C(()=>$.abort()),p({type:"seats",game:o}).then(l=>{if(l)return h(u,l);let c=a.seats.find(f=>f.seat===t);return c?y(c):d()})}function G(o){let t=e("Open room {code}",{code:B(o)});return r`<a class="button game-code" href="/class?code=${o}" aria-label=${t}>${B(o)}</a>`}function X({id:o,code:t,rounds:n,at:s,players:a,phase:i,title:$,mode:m},{remove:b,refresh:p},h){let g=new Date(s*1e3).toLocaleString(document.documentElement.lang,{dateStyle:"medium",timeStyle:"short"}),y=[...{teams:[e("Teams")],tournament:[e("Tournament")]}[m]??[],W("{n} player","{n} players",a),n?W("{n} round","{n} rounds",n):e("No rounds played")],S=e("Its names, answers and report are deleted, with those of earlier games in the same room. This cannot be undone."),T=()=>O(e("Delete room"),S,()=>b(o)),l=r`<a class="button" href="/class?code=${t}&desk=1">${e("Private view")}</a>`,c=r`<a class="button" href="/report/${o}">${e("Report")}</a>
    ${U(o,{changed:p})}`;return r`<li>
    ${h??(t?G(t):r`<span class="game-code"></span>`)}
    <span class="grow"
      ><b><bdi>${$||g}</bdi></b
      ><small>${[...$?[g]:[],...y].join(" · ")}</small></span
    >
    <span class="row">
      ${h&&t?G(t):u} ${t&&i!=="over"?l:u}
      ${n?c:u}
      <button type="button" aria-label=${e("Delete room")} @click=${T}>${w("bin")}</button>
    </span>
  </li>`}function Z(o,t){return r`<ul class="rows">
    ${o.map(n=>X(n,t))}
  </ul>`}function be(o,t){let{rooms:n,kept_days:s}=o?.type==="rooms"?o:{rooms:[],kept_days:0},a=e("Results are deleted {days} days after a room was last used.",{days:s});return r`<section class="panel stack">
    <h2>${e("Your rooms")}</h2>
    ${o?.type==="error"?r`<p class="problem">${o.message}</p>`:Z(n,t)}
    ${s?r`<p class="soft">${a}</p>`:u}
  </section>`}var ee=()=>({brackets:e("Brackets left out"),card_left_out:e("A card left out"),card_not_there:e("A card used twice, or not dealt"),wrong_step:e("A wrong step"),run_on:e("= used for “and then”"),not_allowed:e("Against the rules"),lost_minus:e("A lost minus sign"),divided_as_times:e("÷ a fraction taken as ×"),power_as_times:e("A power taken as ×"),root_as_division:e("A root taken as ÷"),joined_digits:e("2n read as two digits"),wrong_total:e("A wrong total"),unreadable:e("Could not be read")}),ke=o=>ee()[o];export{U as a,V as b,X as c,be as d,ke as e};
