import{a as F,b as P}from"./chunk-ETT7VQUH.js";import{b as k}from"./chunk-R2JSHHWH.js";import{a as v}from"./chunk-7Y47I2NM.js";import"./chunk-6S3ULUTB.js";import"./chunk-CFLAOWVU.js";import{c as b}from"./chunk-KK3PJ2NK.js";import"./chunk-K6XFHPWI.js";import"./chunk-AYE3RUFG.js";import{a as g,b as y}from"./chunk-OSUGFGEE.js";import{b as w}from"./chunk-4RKUK6ZG.js";import{Ba as c,C as a,Ca as m,Da as h,Fa as $,J as p,M as s,O as f}from"./chunk-TIYSYWX5.js";function W(o){let n=new URLSearchParams(location.search).get("id");if(n)return A(Number(n),o);c(m()),w(o,({homework:r})=>c(x(r)))}function Y(o){let{title:n,done:r,total:i,is_finished:e}=o,t=a`<a class="button primary" href=${g(o)}>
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
