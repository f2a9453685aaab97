import{a as F,b as P}from"./chunk-RLH2LM4L.js";import{b as k}from"./chunk-OS4RY7AJ.js";import{a as v}from"./chunk-IV5CCQWB.js";import{c as w}from"./chunk-RINAEOCF.js";import"./chunk-5DHSQKXN.js";import{B as f,Ja as b,Ka as g,La as y,pa as c,q as a,qa as m,ra as h,ta as $,x as p,z as r}from"./chunk-XD7IIZB5.js";function W(o){let n=new URLSearchParams(location.search).get("id");if(n)return A(Number(n),o);c(m()),b(o,({homework:s})=>c(x(s)))}function Y(o){let{title:n,done:s,total:i,is_finished:e}=o,t=a`<a class="button primary" href=${g(o)}>
    ${p("play")}${s?r("Carry on"):r("Start")}
  </a>`;return a`<li>
    <span class="grow"
      ><b><bdi>${n}</bdi></b
      ><small>${[`${s} / ${i}`,...y(o)].join(" · ")}</small></span
    >
    ${e?a`<span class="good">${p("check")}${r("Finished")}</span>`:t}
  </li>`}function x(o){return a`<section class="panel stack narrow">
    <h2>${r("Your work")}</h2>
    <ul class="rows">
      ${o.map(Y)}
    </ul>
    <p class="soft">
      ${o.length?r("Your teacher can see your play."):r("Nothing has been set for you.")}
    </p>
  </section>`}function A(o,n){let s="",i=$({opening:e=>({type:"start",mode:"assignment",assignment:o,resume:!!e}),idle:()=>({page:s?h(s):m()}),refused:(e,t)=>t?.type==="start"&&(s=e.message),arrived:(e,t)=>{F(e,t,i),t?.deal&&!e.deal&&2*e.solved>e.total&&v()},scene:e=>{let{title:t,done:_,total:d,solved:l,may_be_impossible:S}=e,u=a`<bdi>${t}</bdi>`;return e.deal?{...P(e,i,{done:_,total:d,mayBeImpossible:S}),caption:u,hidesClock:!0}:{page:a`<section class="stage">
          <h2 class="title">${u}</h2>
          ${k(`${l}/${d}`,f("hand solved","hands solved",l))} ${w(l)}
          <p class="banner">${r("Finished")}</p>
          <a class="button primary large go" href="/work">${r("Your work")}</a>
        </section>`}}},n)}export{W as open};
