import{a as S,b as B}from"./chunk-PALO3XVH.js";import{d as b}from"./chunk-BN4FCYLQ.js";import{a as $}from"./chunk-JARYUO33.js";import{a as i,b as k,d as P}from"./chunk-MBN5CEUW.js";import"./chunk-QFVGPSQ2.js";import"./chunk-7Q66Q4YX.js";import{a as y}from"./chunk-D2CO7PYU.js";import"./chunk-BCN32XP6.js";import"./chunk-7M5EO6WK.js";import"./chunk-2ETMN3R3.js";import{c as v}from"./chunk-AIXNLD6S.js";import"./chunk-RVHPNMCE.js";import"./chunk-V2REQSAS.js";import{G as c,Ga as h,Ha as f,I as d,Ja as u,Q as a,S as g,d as p}from"./chunk-GC3ZNKA5.js";function E(L){let s=new URLSearchParams(location.search),[_,w]=[s.get("hands")??"",p(s)],l={type:"start",mode:"set",hands:_,setup:w},r="",n=u({opening:e=>({...l,look:!0,resume:!!e}),idle:()=>({page:r?f(r):h()}),refused:(e,o)=>o?.type==="start"&&(r=e.message),scene:x,arrived:(e,o)=>{S(e,o,n),o?.deal&&!e.deal&&e.hands.every(i)&&y()}},L);function x(e){let{marks:o,total:m,may_be_impossible:U}=e;if(e.deal)return B(e,n,{done:o.length,total:m,mayBeImpossible:U});let t=e.hands.filter(i).length;return{page:c`<section class="stage">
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
