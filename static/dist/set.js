import{a as S,b as B}from"./chunk-ETT7VQUH.js";import{d as b}from"./chunk-IEFPZQOB.js";import{a as $}from"./chunk-LPN5M4A2.js";import{a as i,b as k,d as P}from"./chunk-R2JSHHWH.js";import"./chunk-6ISWP6JL.js";import"./chunk-MUXIUPIH.js";import{a as y}from"./chunk-7Y47I2NM.js";import"./chunk-6S3ULUTB.js";import"./chunk-CFLAOWVU.js";import"./chunk-3CP3247Z.js";import{c as v}from"./chunk-KK3PJ2NK.js";import"./chunk-K6XFHPWI.js";import"./chunk-AYE3RUFG.js";import{C as c,Ca as h,Da as f,E as d,Fa as u,M as a,O as g,d as p}from"./chunk-TIYSYWX5.js";function E(L){let s=new URLSearchParams(location.search),[_,w]=[s.get("hands")??"",p(s)],l={type:"start",mode:"set",hands:_,setup:w},r="",n=u({opening:e=>({...l,look:!0,resume:!!e}),idle:()=>({page:r?f(r):h()}),refused:(e,o)=>o?.type==="start"&&(r=e.message),scene:x,arrived:(e,o)=>{S(e,o,n),o?.deal&&!e.deal&&e.hands.every(i)&&y()}},L);function x(e){let{marks:o,total:m,may_be_impossible:U}=e;if(e.deal)return B(e,n,{done:o.length,total:m,mayBeImpossible:U});let t=e.hands.filter(i).length;return{page:c`<section class="stage">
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
