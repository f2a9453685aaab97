import{a as _,b as w}from"./chunk-RF7NGBOL.js";import{d as k}from"./chunk-A6AJK2PW.js";import{a as S}from"./chunk-NLRRMXAY.js";import{a as s,b as B,d as L}from"./chunk-SYU64TYL.js";import"./chunk-3MCXMT3W.js";import"./chunk-QUKCSC6E.js";import"./chunk-NNZJN6WZ.js";import{a as P}from"./chunk-KOQMXANY.js";import"./chunk-SKEKBAJZ.js";import"./chunk-M743WV7X.js";import"./chunk-K5C5OCZR.js";import{c as $}from"./chunk-KQ332YX2.js";import"./chunk-57ECL5VI.js";import"./chunk-D3ARTL2J.js";import{J as f,L as i,Q as g,Qa as v,Ra as b,Ta as y,U as a,W as h,e as d,fa as u}from"./chunk-Z7DIMVU5.js";function V(x){let m=new URLSearchParams(location.search),[I,T]=[m.get("hands")??"",d(m)],l={type:"start",mode:"set",hands:I,setup:T},t="",n=y({opening:e=>({...l,look:!0,resume:!!e}),idle:()=>({page:t?b(t):v()}),refused:(e,o)=>o?.type==="start"&&(t=e.message),scene:U,arrived:(e,o)=>{_(e,o,n),o?.deal&&!e.deal&&e.hands.every(s)&&P()}},x);function U(e){let{marks:o,total:p,may_be_impossible:q}=e;if(e.deal)return w(e,n,{done:o.length,total:p,mayBeImpossible:q});let r=e.hands.filter(s).length,A=location.pathname+location.search,c=!u(e);return{page:f`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2>${a("Set")}</h2>
          ${B(`${r}/${p}`,h("hand solved","hands solved",r))} ${$(r)}
          <button type="button" class="primary large go" @click=${()=>n.game.open(l)}>
            ${g("restart")}${a("Play again")}
          </button>
          ${r&&c?k("set",A,e.about):i}
        </div>
        <div class="panel stack">
          ${c?L(e.hands):i}${S(e.hands,e.setup)}
        </div>
      </div>
    </section>`}}}export{V as open};
