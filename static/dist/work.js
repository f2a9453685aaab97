import{a as A,b as F}from"./chunk-WCQNCKPX.js";import{b as P}from"./chunk-3JXJRUTG.js";import"./chunk-EMD4JQK5.js";import{a as k}from"./chunk-ZOMWKJAD.js";import"./chunk-745AV6E3.js";import"./chunk-BEXSJLHD.js";import{c as w}from"./chunk-DCLCEA7U.js";import"./chunk-HULZZYIM.js";import"./chunk-ITZAARWV.js";import{a as y,b as v}from"./chunk-MORAMX4H.js";import{b as _}from"./chunk-ENW44KUE.js";import{J as i,Ka as m,L as f,La as d,Ma as g,Oa as b,Q as a,T as t,V as $}from"./chunk-AT3S2N6N.js";function D(o){let s=new URLSearchParams(location.search).get("id");if(s)return L(Number(s),o);m(d()),_(o,({homework:r})=>m(G(r)))}function B(o){let{title:s,done:r,total:l,is_finished:e}=o,n=i`<a class="button primary" href=${y(o)}>
    ${a("play")}${r?t("Go on"):t("Start")}
  </a>`;return i`<li>
    <span class="grow"
      ><b><bdi>${s}</bdi></b
      ><small>${[`${r} / ${l}`,...v(o)].join(" · ")}</small></span
    >
    ${e?i`<span class="good">${a("check")}${t("Finished")}</span>`:n}
  </li>`}function G(o){let s=i`<a class="button primary large" href="/">${a("cards")}${t("Practice")}</a>`;return i`<section class="panel stack narrow">
    <h2>${t("Your work")}</h2>
    <ul class="rows">
      ${o.map(B)}
    </ul>
    <p class="soft">
      ${o.length?t("Your teacher can see your play."):t("Nothing has been set for you.")}
    </p>
    ${o.every(r=>r.is_finished)?s:f}
  </section>`}function L(o,s){let r="",l=b({opening:e=>({type:"start",mode:"assignment",assignment:o,resume:!!e}),idle:()=>({page:r?g(r):d()}),refused:(e,n)=>n?.type==="start"&&(r=e.message),arrived:(e,n)=>{A(e,n,l),n?.deal&&!e.deal&&2*e.solved>e.total&&k()},scene:e=>{let{title:n,done:x,total:h,solved:c,may_be_impossible:S}=e,u=i`<bdi>${n}</bdi>`;if(e.deal){let p={...F(e,l,{done:x,total:h,mayBeImpossible:S}),caption:u,hidesClock:!0};if(!e.in_writing)return p;let Y=p.note??t("Write the whole answer, with its brackets.");return{...p,note:Y,writing:!0,showsAllActions:!0}}return{page:i`<section class="stage">
          <h2 class="title">${u}</h2>
          ${P(`${c}/${h}`,$("hand solved","hands solved",c))} ${w(c)}
          <p class="banner">${t("Finished")}</p>
          <a class="button primary large go" href="/work">${t("Your work")}${a("next")}</a>
        </section>`}}},s)}export{D as open};
