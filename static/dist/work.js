import{a as T,b as x}from"./chunk-GRVV3YH4.js";import{a as P,b as A}from"./chunk-343FRB2Q.js";import{b as S}from"./chunk-KD6SKWJN.js";import"./chunk-UADH4CMA.js";import{a as F}from"./chunk-62WSMKAP.js";import"./chunk-M5QUKJIP.js";import"./chunk-I7GTZPZW.js";import{b as k}from"./chunk-JJZL7AYZ.js";import{c as _}from"./chunk-46R5OIE3.js";import"./chunk-Q5Y5VU7N.js";import"./chunk-XTE6XABT.js";import{B as $,J as r,L as b,Q as m,Sa as u,Ta as f,Ua as w,V as e,Wa as v,X as y}from"./chunk-3MBM7TFR.js";function J(n){let i=new URLSearchParams(location.search).get("id");if(i)return L(Number(i),n);u(f()),k(n,({homework:t})=>u(G(t)))}function B(n){let{title:i,done:t,total:a,solved:o,is_finished:s}=n,l=t===a&&!s,c=l?e("{n} of {total} solved",{n:o,total:a}):`${t} / ${a}`,p=r`<a class="button primary" href=${P(n)}>
    ${m("play")}${l?e("Try again"):t?e("Go on"):e("Start")}
  </a>`;return r`<li>
    <span class="grow"
      ><b><bdi>${i}</bdi></b
      ><small>${[c,...A(n)].join(" · ")}</small></span
    >
    ${s?r`<span class="good">${m("check")}${e("Finished")}</span>`:p}
  </li>`}function G(n){let i=r`<a class="button primary large" href="/">${m("cards")}${e("Practice")}</a>`;return r`<section class="panel stack narrow">
    <h2>${e("Your work")}</h2>
    <ul class="rows">
      ${n.map(B)}
    </ul>
    <p class="soft">
      ${n.length?e("Your teacher can see your play."):e("Nothing has been set for you.")}
    </p>
    ${n.every(t=>t.is_finished)?i:b}
  </section>`}function L(n,i){let t="",a=v({opening:o=>({type:"start",mode:"assignment",assignment:n,resume:!!o}),idle:()=>({page:t?w(t):f()}),refused:(o,s)=>s?.type==="start"&&(t=o.message),arrived:(o,s)=>{T(o,s,a),o.in_writing&&o.status==="playing"&&(!s||$(o,s))&&a.startTyping(),s?.deal&&!o.deal&&F()},scene:o=>{let{title:s,done:l,total:c,solved:p,may_be_impossible:N}=o,g=r`<bdi>${s}</bdi>`;if(o.deal){let d=l===c?o.to_solve:0,h={...x(o,a,{done:l,total:c,mayBeImpossible:N,more:d}),caption:d?e("Try again: solve {n} more to finish.",{n:d}):g,hidesClock:!0};if(!o.in_writing)return h;let Y=h.note??e("Write the whole answer, with its brackets.");return{...h,note:Y,writing:!0,showsAllActions:!0}}return{page:r`<section class="stage">
          <h2 class="title">${g}</h2>
          ${S(`${p}/${c}`,y("hand solved","hands solved",p))} ${_(p)}
          <p class="banner">${e("Finished")}</p>
          <a class="button primary large go" href="/work">${e("Your work")}${m("next")}</a>
        </section>`}}},i)}export{J as open};
