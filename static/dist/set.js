import{a as S,b as B}from"./chunk-RLH2LM4L.js";import{d as v}from"./chunk-3XN2EIPW.js";import"./chunk-2P6QOGLD.js";import{a as $}from"./chunk-XIPZ2EYZ.js";import{a as s,b as k,d as P}from"./chunk-OS4RY7AJ.js";import"./chunk-FCZ4FGU7.js";import{a as b}from"./chunk-IV5CCQWB.js";import{c as y}from"./chunk-RINAEOCF.js";import"./chunk-5DHSQKXN.js";import{B as g,e as p,q as c,qa as h,ra as f,s as d,ta as u,z as a}from"./chunk-XD7IIZB5.js";function E(L){let i=new URLSearchParams(location.search),[_,w]=[i.get("hands")??"",p(i)],l={type:"start",mode:"set",hands:_,setup:w},r="",n=u({opening:e=>({...l,look:!0,resume:!!e}),idle:()=>({page:r?f(r):h()}),refused:(e,o)=>o?.type==="start"&&(r=e.message),scene:x,arrived:(e,o)=>{S(e,o,n),o?.deal&&!e.deal&&e.hands.every(s)&&b()}},L);function x(e){let{marks:o,total:m,may_be_impossible:U}=e;if(e.deal)return B(e,n,{done:o.length,total:m,mayBeImpossible:U});let t=e.hands.filter(s).length;return{page:c`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2>${a("Set")}</h2>
          ${k(`${t}/${m}`,g("hand solved","hands solved",t))} ${y(t)}
          <button type="button" class="primary large go" @click=${()=>n.game.open(l)}>
            ${a("Play again")}
          </button>
          ${t?v("set",location.pathname+location.search):d}
        </div>
        <div class="panel stack">${P(e.hands)}${$(e.hands)}</div>
      </div>
    </section>`}}}export{E as open};
