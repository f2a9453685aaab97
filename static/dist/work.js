import{a as F,b as P}from"./chunk-PALO3XVH.js";import{b as k}from"./chunk-MBN5CEUW.js";import{a as v}from"./chunk-D2CO7PYU.js";import"./chunk-BCN32XP6.js";import"./chunk-7M5EO6WK.js";import{c as b}from"./chunk-AIXNLD6S.js";import"./chunk-RVHPNMCE.js";import"./chunk-V2REQSAS.js";import{a as g,b as y}from"./chunk-TRVEYSJF.js";import{b as w}from"./chunk-2DFM6SLR.js";import{Fa as c,G as a,Ga as m,Ha as h,Ja as $,N as p,Q as s,S as f}from"./chunk-GC3ZNKA5.js";function W(o){let n=new URLSearchParams(location.search).get("id");if(n)return A(Number(n),o);c(m()),w(o,({homework:r})=>c(x(r)))}function Y(o){let{title:n,done:r,total:i,is_finished:e}=o,t=a`<a class="button primary" href=${g(o)}>
    ${p("play")}${r?s("Go on"):s("Start")}
  </a>`;return a`<li>
    <span class="grow"
      ><b><bdi>${n}</bdi></b
      ><small>${[`${r} / ${i}`,...y(o)].join(" · ")}</small></span
    >
    ${e?a`<span class="good">${p("check")}${s("Finished")}</span>`:t}
  </li>`}function x(o){return a`<section class="panel stack narrow">
    <h2>${s("Your work")}</h2>
    <ul class="rows">
      ${o.map(Y)}
    </ul>
    <p class="soft">
      ${o.length?s("Your teacher can see your play."):s("Nothing has been set for you.")}
    </p>
  </section>`}function A(o,n){let r="",i=$({opening:e=>({type:"start",mode:"assignment",assignment:o,resume:!!e}),idle:()=>({page:r?h(r):m()}),refused:(e,t)=>t?.type==="start"&&(r=e.message),arrived:(e,t)=>{F(e,t,i),t?.deal&&!e.deal&&2*e.solved>e.total&&v()},scene:e=>{let{title:t,done:_,total:d,solved:l,may_be_impossible:S}=e,u=a`<bdi>${t}</bdi>`;return e.deal?{...P(e,i,{done:_,total:d,mayBeImpossible:S}),caption:u,hidesClock:!0}:{page:a`<section class="stage">
          <h2 class="title">${u}</h2>
          ${k(`${l}/${d}`,f("hand solved","hands solved",l))} ${b(l)}
          <p class="banner">${s("Finished")}</p>
          <a class="button primary large go" href="/work">${s("Your work")}</a>
        </section>`}}},n)}export{W as open};
