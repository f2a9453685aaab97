import{a as k,b as F}from"./chunk-CYKQFDJT.js";import{b as P}from"./chunk-U6EQEI7R.js";import"./chunk-GIA75T4P.js";import{a as _}from"./chunk-TEF4D665.js";import"./chunk-4QMFSMGF.js";import"./chunk-7QBCWLVF.js";import{c as b}from"./chunk-NSB4MTT3.js";import"./chunk-2E44WJOJ.js";import"./chunk-FPTPVTGU.js";import{a as y,b as w}from"./chunk-J7LSKL5I.js";import{b as v}from"./chunk-TWMJTAE6.js";import{J as t,Ka as p,L as u,La as m,Ma as h,Oa as g,Q as a,T as s,V as $}from"./chunk-NJSVHLXM.js";function q(o){let i=new URLSearchParams(location.search).get("id");if(i)return B(Number(i),o);p(m()),v(o,({homework:r})=>p(A(r)))}function Y(o){let{title:i,done:r,total:l,is_finished:e}=o,n=t`<a class="button primary" href=${y(o)}>
    ${a("play")}${r?s("Go on"):s("Start")}
  </a>`;return t`<li>
    <span class="grow"
      ><b><bdi>${i}</bdi></b
      ><small>${[`${r} / ${l}`,...w(o)].join(" · ")}</small></span
    >
    ${e?t`<span class="good">${a("check")}${s("Finished")}</span>`:n}
  </li>`}function A(o){let i=t`<a class="button primary large" href="/">${a("cards")}${s("Practice")}</a>`;return t`<section class="panel stack narrow">
    <h2>${s("Your work")}</h2>
    <ul class="rows">
      ${o.map(Y)}
    </ul>
    <p class="soft">
      ${o.length?s("Your teacher can see your play."):s("Nothing has been set for you.")}
    </p>
    ${o.every(r=>r.is_finished)?i:u}
  </section>`}function B(o,i){let r="",l=g({opening:e=>({type:"start",mode:"assignment",assignment:o,resume:!!e}),idle:()=>({page:r?h(r):m()}),refused:(e,n)=>n?.type==="start"&&(r=e.message),arrived:(e,n)=>{k(e,n,l),n?.deal&&!e.deal&&2*e.solved>e.total&&_()},scene:e=>{let{title:n,done:x,total:d,solved:c,may_be_impossible:S}=e,f=t`<bdi>${n}</bdi>`;return e.deal?{...F(e,l,{done:x,total:d,mayBeImpossible:S}),caption:f,hidesClock:!0,writing:e.in_writing}:{page:t`<section class="stage">
          <h2 class="title">${f}</h2>
          ${P(`${c}/${d}`,$("hand solved","hands solved",c))} ${b(c)}
          <p class="banner">${s("Finished")}</p>
          <a class="button primary large go" href="/work">${s("Your work")}${a("next")}</a>
        </section>`}}},i)}export{q as open};
