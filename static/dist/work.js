import{a as F,b as x}from"./chunk-AJ7LP4S6.js";import{b as A}from"./chunk-KSL52ZVV.js";import"./chunk-URC4MQGM.js";import{a as P}from"./chunk-SDSMXR6U.js";import"./chunk-6TX4QWID.js";import"./chunk-X6OYQSJQ.js";import{c as y}from"./chunk-3EMT6OCH.js";import"./chunk-7E5QNJ25.js";import"./chunk-F4EZFJBZ.js";import{a as v,b as _}from"./chunk-XUGFR73S.js";import{b as k}from"./chunk-VHISCRJK.js";import{B as f,J as s,L as g,Ma as m,Na as d,Oa as b,Q as l,Qa as w,U as i,W as $}from"./chunk-3RFG2APC.js";function H(o){let n=new URLSearchParams(location.search).get("id");if(n)return L(Number(n),o);m(d()),k(o,({homework:r})=>m(G(r)))}function B(o){let{title:n,done:r,total:a,is_finished:e}=o,t=s`<a class="button primary" href=${v(o)}>
    ${l("play")}${r?i("Go on"):i("Start")}
  </a>`;return s`<li>
    <span class="grow"
      ><b><bdi>${n}</bdi></b
      ><small>${[`${r} / ${a}`,..._(o)].join(" · ")}</small></span
    >
    ${e?s`<span class="good">${l("check")}${i("Finished")}</span>`:t}
  </li>`}function G(o){let n=s`<a class="button primary large" href="/">${l("cards")}${i("Practice")}</a>`;return s`<section class="panel stack narrow">
    <h2>${i("Your work")}</h2>
    <ul class="rows">
      ${o.map(B)}
    </ul>
    <p class="soft">
      ${o.length?i("Your teacher can see your play."):i("Nothing has been set for you.")}
    </p>
    ${o.every(r=>r.is_finished)?n:g}
  </section>`}function L(o,n){let r="",a=w({opening:e=>({type:"start",mode:"assignment",assignment:o,resume:!!e}),idle:()=>({page:r?b(r):d()}),refused:(e,t)=>t?.type==="start"&&(r=e.message),arrived:(e,t)=>{F(e,t,a),e.in_writing&&e.status==="playing"&&(!t||f(e,t))&&a.startTyping(),t?.deal&&!e.deal&&2*e.solved>e.total&&P()},scene:e=>{let{title:t,done:N,total:u,solved:c,may_be_impossible:S}=e,h=s`<bdi>${t}</bdi>`;if(e.deal){let p={...x(e,a,{done:N,total:u,mayBeImpossible:S}),caption:h,hidesClock:!0};if(!e.in_writing)return p;let Y=p.note??i("Write the whole answer, with its brackets.");return{...p,note:Y,writing:!0,showsAllActions:!0}}return{page:s`<section class="stage">
          <h2 class="title">${h}</h2>
          ${A(`${c}/${u}`,$("hand solved","hands solved",c))} ${y(c)}
          <p class="banner">${i("Finished")}</p>
          <a class="button primary large go" href="/work">${i("Your work")}${l("next")}</a>
        </section>`}}},n)}export{H as open};
