import{a as H,b as O}from"./chunk-B352FWYW.js";import{a as N}from"./chunk-PN4SXIAW.js";import{a as j}from"./chunk-POMK7VVG.js";import{J as r,L as u,N as W,Na as I,Q as w,U as t,W as R,aa as A,ba as B,ca as L,ha as C,s as P}from"./chunk-TWAGATZM.js";var k=(e,o,n)=>r`<button
    type="button"
    class=${n??u}
    @click=${s=>s.detail>1||o()}
  >
    ${e}
  </button>`,Y=e=>k(r`${w("previous")}<span class="unseen">${t("Back")}</span>`,e,"round");function S({name:e,face:o,to:n}){let s=o?j(o):r`<span class="animal faceless">${w(n==="nobody"?"bin":"door")}</span>`;return r`${s}<bdi translate="no">${e}</bdi>`}function q(e,o){let[n,s]={solved:["check",t("Solved it")],passed:["next",t("Skipped")],missed:["close",t("Not solved")],absent:["",t("Not played")]}[e];return r`<span class="round-chip" data-outcome=${e}>
    <b>${o}${n?w(n):u}</b> <small>${s}</small>
  </span>`}function z({seats:e},o){return e.length?r`<fieldset>
    <legend>${t("Which name has the wrong hands?")}</legend>
    <div class="names">${e.map(n=>k(S(n),()=>o(n)))}</div>
  </fieldset>`:r`<p>${t("Nobody has a seat in this game.")}</p>`}function E({seats:e,roll:o},n,s,{chooseRound:a,choose:i,back:$}){let m=n.outcomes.map((c,y)=>r`<button
        type="button"
        class=${y+1<s?"stays":u}
        aria-pressed=${y+1===s}
        @click=${()=>a(y+1)}
      >
        ${q(c,y+1)}
      </button>`),g=r`<fieldset>
    <legend>${t("From which round?")}</legend>
    <div class="round-chips">${m}</div>
  </fieldset>`,d=c=>k(S(c),()=>i(c)),h=o.filter(({number:c})=>c!==n.pupil),b=e.filter(c=>c.pupil===null&&c!==n&&!c.is_partner);return r`${H(n)}${m.length?g:u}
    <fieldset class="stack">
      <legend>${t("Who was it really?")}</legend>
      <div class="names">
        ${h.map(c=>d({to:"pupil",...c}))}
        ${b.map(c=>d({to:"seat",number:c.seat,...c}))}
      </div>
    </fieldset>
    <div class="row spread dialog-foot">
      ${Y($)}
      <div class="names">
        ${d({to:"guest",name:t("A guest")})}${d({to:"nobody",name:t("Nobody")})}
      </div>
    </div>`}function _({seat:{outcomes:e,devices:o},from:n}){let s=[...e.keys()].filter(i=>i+1>=n&&e[i]!=="absent"),a=s.map(i=>o[i]).find(Boolean);return s.filter(i=>!o[i]||o[i]===a)}function G(e){let{seat:o,player:n}=e,s=_(e).map(a=>q(o.outcomes[a],a+1));return r`<div class="from-to">
      <p>${S(o)}</p>
      ${w("next")}
      <p>${S(n)}</p>
    </div>
    ${s.length?r`<div class="round-chips">${s}</div>`:u}`}function J(e){let{seat:o,from:n,player:s}=e,a={name:o.name,other:s.name,round:n};return _(e).length?s.to==="nobody"?t("The hands played as {name} from round {round} on are deleted. This cannot be undone.",a):s.to==="guest"?t("The hands played as {name} from round {round} on go to a new guest.",a):t("The hands played as {name} from round {round} on go to {other}.",a):{pupil:t("Whoever is playing as {name} goes on as {other}.",a),seat:t("Whoever is playing as {name} goes on as {other}.",a),guest:t("Whoever is playing as {name} goes on as a guest.",a),nobody:t("Whoever is playing as {name} loses that seat.",a)}[s.to]}function K({seats:e},o){let{seat:n,player:s}=o,a=e.find(d=>(s.to==="pupil"?d.pupil:d.seat)===s.number),i=["solved","passed"],$=_(o).find(d=>[n,a].every(h=>i.includes(h?.outcomes[d]??"")));if($===void 0)return u;let m={name:s.name,round:$+1},g=a?.was_tapped?t("Someone else played round {round} as {name}. All their hands go to a new guest, so say next who that was.",m):t("{name} has played round {round} already. Only the better go at each round is kept, and this cannot be undone.",m);return r`<p class="problem">${g}</p>`}function F(e,o,n,{agree:s,back:a}){let{seat:i,player:$}=o,m=_(o).length,g=i.outcomes.slice(o.from-1).filter(b=>b!=="absent").length,d=[m<g&&t("Hands that a later device played under this name stay as they are."),i.pupil===null&&!n&&t("The same goes for their later games in this room.")].filter(Boolean),h=$.to==="nobody"?t("Delete the hands of {name}",{name:i.name}):t("Move the hands");return r`${G(o)}
    <p class="what-happens" role="status">${J(o)}</p>
    ${K(e,o)} ${d.length?r`<p class="soft">${d.join(" ")}</p>`:u}
    <div class="row spread">${Y(a)} ${k(m?h:t("Yes"),s,"primary")}</div>`}function M({game:e,rounds:o},{player:n},{another:s,close:a}){let i=r`<a class="button" target="_blank" href="/report/${e}">${t("Report")}</a>`;return r`<div class="from-to"><p>${S(n)}</p></div>
    <p class="what-happens" role="status">${t("Done. The scores, the report and the record now say so.")}</p>
    <div class="row spread">
      <div class="row">${k(t("Another name"),s)}${o?i:u}</div>
      ${k(t("Done"),a,"primary")}
    </div>`}var U=(e,o)=>r`<button type="button" @click=${()=>Q(e,o)}>
    ${w("swap")}${t("Who played this?")}
  </button>`;function Q(e,{seat:o,isLatest:n=!1,changed:s}){let a,i=!1,$=new AbortController,m,g=P(C($.signal),l=>m(l));async function d(l){g(l);let p=await new Promise(f=>m=f);return p.type==="error"?p.message:(a=p,"")}function h(l,p){let f=p?r`<p class="problem" role="alert">${p}</p>`:u;A(t("Who played this?"),r`<div class="stack who-played" tabindex="-1">${l}${f}</div>`)}function b(l,p){h(l,p),W("dialog").querySelector(".who-played").focus({preventScroll:!0}),W("dialog").scrollTo(0,0)}let c=()=>b(z(a,l=>y(l)));function y(l,p=l.outcomes.findIndex(f=>f!=="absent")+1||1){let f=T=>E(a,l,T,{chooseRound:v=>h(f(v)),choose:v=>x({seat:l,from:T,player:v}),back:c});b(f(p))}function x(l,p){b(F(a,l,n,{agree:()=>i||D(l),back:()=>i||y(l.seat,l.from)}),p)}async function D(l){let[{seat:p},{to:f,number:T}]=[l.seat,l.player];i=!0;let v=await d({type:"who_played",game:e,seat:p,to:f,number:T,from_round:l.from});if(i=!1,v)return x(l,v);b(M(a,l,{another:c,close:B})),s?.()}B(),h(I()),L(()=>$.abort()),d({type:"seats",game:e}).then(l=>{if(l)return h(u,l);let p=a.seats.find(f=>f.seat===o);return p?y(p):c()})}function V(e){let o=t("Open room {code}",{code:N(e)});return r`<a class="button game-code" href="/class?code=${e}" aria-label=${o}>${N(e)}</a>`}function X({id:e,code:o,rounds:n,at:s,players:a,phase:i,title:$,mode:m},{remove:g,refresh:d}){let h=new Date(s*1e3).toLocaleString(document.documentElement.lang,{dateStyle:"medium",timeStyle:"short"}),c=[...{teams:[t("Teams")],tournament:[t("Tournament")]}[m]??[],R("{n} player","{n} players",a),n?R("{n} round","{n} rounds",n):t("No rounds played")],y=t("Its names, answers and report are deleted, with those of earlier games in the same room. This cannot be undone."),x=()=>O(t("Delete room"),y,()=>g(e)),D=r`<a class="button" href="/class?code=${o}&desk=1">${t("Private view")}</a>`,l=r`<a class="button" href="/report/${e}">${t("Report")}</a>
    ${U(e,{changed:d})}`;return r`<li>
    ${o?V(o):r`<span class="game-code"></span>`}
    <span class="grow"
      ><b><bdi>${$||h}</bdi></b
      ><small>${[...$?[h]:[],...c].join(" · ")}</small></span
    >
    <span class="row">
      ${o&&i!=="over"?D:u} ${n?l:u}
      <button type="button" aria-label=${t("Delete room")} @click=${x}>${w("bin")}</button>
    </span>
  </li>`}function Z(e,o){return r`<ul class="rows">
    ${e.map(n=>X(n,o))}
  </ul>`}function ge(e,o){let{rooms:n,kept_days:s}=e?.type==="rooms"?e:{rooms:[],kept_days:0},a=t("Results are deleted {days} days after a room was last used.",{days:s});return r`<section class="panel stack">
    <h2>${t("Your rooms")}</h2>
    ${e?.type==="error"?r`<p class="problem">${e.message}</p>`:Z(n,o)}
    ${s?r`<p class="soft">${a}</p>`:u}
  </section>`}export{U as a,Q as b,Z as c,ge as d};
