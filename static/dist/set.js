import{a as S,b as B}from"./chunk-T7RRFNEO.js";import{d as v}from"./chunk-ZJWGQZ6S.js";import"./chunk-VRZ4YWHX.js";import{a as $}from"./chunk-RCZFKQCS.js";import{a as i,b as k,d as P}from"./chunk-M6CKH5K7.js";import"./chunk-7TV6VXP3.js";import{a as y}from"./chunk-A4ZO5ZUC.js";import{c as b}from"./chunk-NDGDNLVN.js";import"./chunk-NBEWU5E5.js";import{A as c,Ba as u,C as d,K as a,M as g,c as p,ya as h,za as f}from"./chunk-SIT3SQEL.js";function E(L){let s=new URLSearchParams(location.search),[_,w]=[s.get("hands")??"",p(s)],l={type:"start",mode:"set",hands:_,setup:w},r="",n=u({opening:e=>({...l,look:!0,resume:!!e}),idle:()=>({page:r?f(r):h()}),refused:(e,o)=>o?.type==="start"&&(r=e.message),scene:x,arrived:(e,o)=>{S(e,o,n),o?.deal&&!e.deal&&e.hands.every(i)&&y()}},L);function x(e){let{marks:o,total:m,may_be_impossible:U}=e;if(e.deal)return B(e,n,{done:o.length,total:m,mayBeImpossible:U});let t=e.hands.filter(i).length;return{page:c`<section class="stage">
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
