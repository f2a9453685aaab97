import{a as S,b as B}from"./chunk-LR4W345B.js";import{d as b}from"./chunk-QOHR4GP7.js";import{a as $}from"./chunk-YH565475.js";import{a as i,b as k,d as P}from"./chunk-TMTZYZU7.js";import"./chunk-P6UCIQDX.js";import"./chunk-GU4RK6BJ.js";import{a as y}from"./chunk-7V4DDAKL.js";import"./chunk-OJP34TID.js";import"./chunk-MZ6NNJGT.js";import"./chunk-4JSVFCJV.js";import{c as v}from"./chunk-RYYNG7LU.js";import"./chunk-R7PWAQCS.js";import"./chunk-XZQCWXZJ.js";import{C as c,Ca as h,Da as f,E as d,Fa as u,M as a,O as g,d as p}from"./chunk-ANJHHFBI.js";function E(L){let s=new URLSearchParams(location.search),[_,w]=[s.get("hands")??"",p(s)],l={type:"start",mode:"set",hands:_,setup:w},r="",n=u({opening:e=>({...l,look:!0,resume:!!e}),idle:()=>({page:r?f(r):h()}),refused:(e,o)=>o?.type==="start"&&(r=e.message),scene:x,arrived:(e,o)=>{S(e,o,n),o?.deal&&!e.deal&&e.hands.every(i)&&y()}},L);function x(e){let{marks:o,total:m,may_be_impossible:U}=e;if(e.deal)return B(e,n,{done:o.length,total:m,mayBeImpossible:U});let t=e.hands.filter(i).length;return{page:c`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2>${a("Set")}</h2>
          ${k(`${t}/${m}`,g("hand solved","hands solved",t))} ${v(t)}
          <button type="button" class="primary large go" @click=${()=>n.game.open(l)}>
            ${a("Play again")}
          </button>
          ${t?b("set",location.pathname+location.search,e.about):d}
        </div>
        <div class="panel stack">${P(e.hands)}${$(e.hands)}</div>
      </div>
    </section>`}}}export{E as open};
