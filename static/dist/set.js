import{a as S,b as B}from"./chunk-QU7AX53J.js";import{d as v}from"./chunk-GY5LYLRS.js";import"./chunk-AZBZ2ZAI.js";import{a as $}from"./chunk-G5EXYZAP.js";import{a as i,b as k,d as P}from"./chunk-JIP43XJR.js";import"./chunk-CG63L4TD.js";import{a as y}from"./chunk-7D3YA3JA.js";import{c as b}from"./chunk-3PFWFQW4.js";import"./chunk-PMQS4O3S.js";import{A as c,Ba as u,C as d,K as a,M as g,c as p,ya as h,za as f}from"./chunk-XFS3MGPI.js";function E(L){let s=new URLSearchParams(location.search),[_,w]=[s.get("hands")??"",p(s)],l={type:"start",mode:"set",hands:_,setup:w},r="",n=u({opening:e=>({...l,look:!0,resume:!!e}),idle:()=>({page:r?f(r):h()}),refused:(e,o)=>o?.type==="start"&&(r=e.message),scene:x,arrived:(e,o)=>{S(e,o,n),o?.deal&&!e.deal&&e.hands.every(i)&&y()}},L);function x(e){let{marks:o,total:m,may_be_impossible:U}=e;if(e.deal)return B(e,n,{done:o.length,total:m,mayBeImpossible:U});let t=e.hands.filter(i).length;return{page:c`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2>${a("Set")}</h2>
          ${k(`${t}/${m}`,g("hand solved","hands solved",t))} ${b(t)}
          <button type="button" class="primary large go" @click=${()=>n.game.open(l)}>
            ${a("Play again")}
          </button>
          ${t?v("set",location.pathname+location.search,e.about):d}
        </div>
        <div class="panel stack">${P(e.hands)}${$(e.hands)}</div>
      </div>
    </section>`}}}export{E as open};
