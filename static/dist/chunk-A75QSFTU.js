import{a as H,b as O}from"./chunk-PX6QXCEE.js";import{a as B}from"./chunk-K2TCYBJ3.js";import{a as j}from"./chunk-XTE6XABT.js";import{J as r,L as u,N as D,Q as w,Ta as L,V as e,X as W,ba as P,ca as R,da as C,ka as I,s as N}from"./chunk-3MBM7TFR.js";var _=(o,t,s)=>r`<button
    type="button"
    class=${s??u}
    @click=${n=>n.detail>1||t()}
  >
    ${o}
  </button>`,Y=o=>_(r`${w("previous")}<span class="unseen">${e("Back")}</span>`,o,"round");function S({name:o,face:t,to:s}){let n=t?j(t):r`<span class="animal faceless">${w(s==="nobody"?"bin":"door")}</span>`;return r`${n}<bdi translate="no">${o}</bdi>`}function q(o,t){let[s,n]={solved:["check",e("Solved it")],passed:["next",e("Skipped")],missed:["close",e("Not solved")],absent:["",e("Not played")]}[o];return r`<span class="round-chip" data-outcome=${o}>
    <b>${t}${s?w(s):u}</b> <small>${n}</small>
  </span>`}function z({seats:o},t){return o.length?r`<fieldset>
    <legend>${e("Which name has the wrong hands?")}</legend>
    <div class="names">${o.map(s=>_(S(s),()=>t(s)))}</div>
  </fieldset>`:r`<p>${e("Nobody has a seat in this game.")}</p>`}function E({seats:o,roll:t},s,n,{chooseRound:a,choose:l,back:h}){let f=s.outcomes.map((d,b)=>r`<button
        type="button"
        class=${b+1<n?"stays":u}
        aria-pressed=${b+1===n}
        @click=${()=>a(b+1)}
      >
        ${q(d,b+1)}
      </button>`),y=r`<fieldset>
    <legend>${e("From which round?")}</legend>
    <div class="round-chips">${f}</div>
  </fieldset>`,p=d=>_(S(d),()=>l(d)),$=t.filter(({number:d})=>d!==s.pupil),g=o.filter(d=>d.pupil===null&&d!==s&&!d.is_partner);return r`${H(s)}${f.length?y:u}
    <fieldset class="stack">
      <legend>${e("Who was it really?")}</legend>
      <div class="names">
        ${$.map(d=>p({to:"pupil",...d}))}
        ${g.map(d=>p({to:"seat",number:d.seat,...d}))}
      </div>
    </fieldset>
    <div class="row spread dialog-foot">
      ${Y(h)}
      <div class="names">
        ${p({to:"guest",name:e("A guest")})}${p({to:"nobody",name:e("Nobody")})}
      </div>
    </div>`}function T({seat:{outcomes:o,devices:t},from:s}){let n=[...o.keys()].filter(l=>l+1>=s&&o[l]!=="absent"),a=n.map(l=>t[l]).find(Boolean);return n.filter(l=>!t[l]||t[l]===a)}function J(o){let{seat:t,player:s}=o,n=T(o).map(a=>q(t.outcomes[a],a+1));return r`<div class="from-to">
      <p>${S(t)}</p>
      ${w("next")}
      <p>${S(s)}</p>
    </div>
    ${n.length?r`<div class="round-chips">${n}</div>`:u}`}function K(o){let{seat:t,from:s,player:n}=o,a={name:t.name,other:n.name,round:s};return T(o).length?n.to==="nobody"?e("The hands played as {name} from round {round} on are deleted. This cannot be undone.",a):n.to==="guest"?e("The hands played as {name} from round {round} on go to a new guest.",a):e("The hands played as {name} from round {round} on go to {other}.",a):{pupil:e("Whoever is playing as {name} goes on as {other}.",a),seat:e("Whoever is playing as {name} goes on as {other}.",a),guest:e("Whoever is playing as {name} goes on as a guest.",a),nobody:e("Whoever is playing as {name} loses that seat.",a)}[n.to]}function Q({seats:o},t){let{seat:s,player:n}=t,a=o.find(p=>(n.to==="pupil"?p.pupil:p.seat)===n.number),l=["solved","passed"],h=T(t).find(p=>[s,a].every($=>l.includes($?.outcomes[p]??"")));if(h===void 0)return u;let f={name:n.name,round:h+1},y=a?.was_tapped?e("Someone else played round {round} as {name}. All their hands go to a new guest, so say next who that was.",f):e("{name} has played round {round} already. Only the better go at each round is kept, and this cannot be undone.",f);return r`<p class="problem">${y}</p>`}function F(o,t,s,{agree:n,back:a}){let{seat:l,player:h}=t,f=T(t).length,y=l.outcomes.slice(t.from-1).filter(g=>g!=="absent").length,p=[f<y&&e("Hands that a later device played under this name stay as they are."),l.pupil===null&&!s&&e("The same goes for their later games in this room.")].filter(Boolean),$=h.to==="nobody"?e("Delete the hands of {name}",{name:l.name}):e("Move the hands");return r`${J(t)}
    <p class="what-happens" role="status">${K(t)}</p>
    ${Q(o,t)} ${p.length?r`<p class="soft">${p.join(" ")}</p>`:u}
    <div class="row spread">${Y(a)} ${_(f?$:e("Yes"),n,"primary")}</div>`}function M({game:o,rounds:t},{player:s},{another:n,close:a}){let l=r`<a class="button" target="_blank" href="/report/${o}">${e("Report")}</a>`;return r`<div class="from-to"><p>${S(s)}</p></div>
    <p class="what-happens" role="status">${e("Done. The scores, the report and the record now say so.")}</p>
    <div class="row spread">
      <div class="row">${_(e("Another name"),n)}${t?l:u}</div>
      ${_(e("Done"),a,"primary")}
    </div>`}var U=(o,t)=>r`<button type="button" @click=${()=>V(o,t)}>
    ${w("swap")}${e("Who played this?")}
  </button>`;function V(o,{seat:t,isLatest:s=!1,changed:n}){let a,l=!1,h=new AbortController,f,y=N(I(h.signal),i=>f(i));async function p(i){y(i);let c=await new Promise(m=>f=m);return c.type==="error"?c.message:(a=c,"")}function $(i,c){let m=c?r`<p class="problem" role="alert">${c}</p>`:u;P(e("Who played this?"),r`<div class="stack who-played" tabindex="-1">${i}${m}</div>`)}function g(i,c){$(i,c),D("dialog").querySelector(".who-played").focus({preventScroll:!0}),D("dialog").scrollTo(0,0)}let d=()=>g(z(a,i=>b(i)));function b(i,c=i.outcomes.findIndex(m=>m!=="absent")+1||1){let m=v=>E(a,i,v,{chooseRound:k=>$(m(k)),choose:k=>x({seat:i,from:v,player:k}),back:d});g(m(c))}function x(i,c){g(F(a,i,s,{agree:()=>l||A(i),back:()=>l||b(i.seat,i.from)}),c)}async function A(i){let[{seat:c},{to:m,number:v}]=[i.seat,i.player];l=!0;let k=await p({type:"who_played",game:o,seat:c,to:m,number:v,from_round:i.from});if(l=!1,k)return x(i,k);g(M(a,i,{another:d,close:R})),n?.()}R(),$(L()),C(()=>h.abort()),p({type:"seats",game:o}).then(i=>{if(i)return $(u,i);let c=a.seats.find(m=>m.seat===t);return c?b(c):d()})}function G(o){let t=e("Open room {code}",{code:B(o)});return r`<a class="button game-code" href="/class?code=${o}" aria-label=${t}>${B(o)}</a>`}function X(o,{remove:t,refresh:s},n){let{id:a,code:l,rounds:h,at:f,players:y,phase:p,title:$,mode:g}=o,d=new Date(f*1e3).toLocaleString(document.documentElement.lang,{dateStyle:"medium",timeStyle:"short"}),x=[...{teams:[e("Teams")],tournament:[e("Tournament")]}[g]??[],W("{n} player","{n} players",y),h?W("{n} round","{n} rounds",h):e("No rounds played")],[A,i]=o.is_latest?[e("Delete room"),e("Its names, answers and report are deleted, with those of earlier games in the same room. This cannot be undone.")]:[e("Delete game"),e("Its names, answers and report are deleted. This cannot be undone.")],c=()=>O(A,i,()=>t(a)),m=r`<a class="button" href="/class?code=${l}&desk=1">${e("Private view")}</a>`,v=r`<a class="button" href="/report/${a}">${e("Report")}</a>
    ${U(a,{changed:s})}`;return r`<li>
    ${n??(l?G(l):r`<span class="game-code"></span>`)}
    <span class="grow"
      ><b><bdi>${$||d}</bdi></b
      ><small>${[...$?[d]:[],...x].join(" · ")}</small></span
    >
    <span class="row">
      ${n&&l?G(l):u} ${l&&p!=="over"?m:u}
      ${h?v:u}
      <button type="button" aria-label=${A} @click=${c}>${w("bin")}</button>
    </span>
  </li>`}function Z(o,t){return r`<ul class="rows">
    ${o.map(s=>X(s,t))}
  </ul>`}function be(o,t){let{rooms:s,kept_days:n}=o?.type==="rooms"?o:{rooms:[],kept_days:0},a=e("Results are deleted {days} days after a room was last used.",{days:n});return r`<section class="panel stack">
    <h2>${e("Your rooms")}</h2>
    ${o?.type==="error"?r`<p class="problem">${o.message}</p>`:Z(s,t)}
    ${n?r`<p class="soft">${a}</p>`:u}
  </section>`}var ee=()=>({brackets:e("Brackets left out"),card_left_out:e("A card left out"),card_not_there:e("A card used twice, or not dealt"),wrong_step:e("A wrong step"),run_on:e("= used for “and then”"),not_allowed:e("Against the rules"),lost_minus:e("A lost minus sign"),divided_as_times:e("÷ a fraction taken as ×"),power_as_times:e("A power taken as ×"),root_as_division:e("A root taken as ÷"),joined_digits:e("2n read as two digits"),wrong_total:e("A wrong total"),unreadable:e("Could not be read")}),ke=o=>ee()[o];export{U as a,V as b,X as c,be as d,ke as e};
