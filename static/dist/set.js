import{a as _,b as w}from"./chunk-LCOYVFIK.js";import{d as k}from"./chunk-RXMJ4PGC.js";import{a as S}from"./chunk-QKTR7QPD.js";import{a as s,b as B,d as L}from"./chunk-4QDCKI7S.js";import"./chunk-B5UVF2VK.js";import"./chunk-7KE5TW3W.js";import"./chunk-RUM6ZQ3H.js";import{a as P}from"./chunk-TYOHVTLX.js";import"./chunk-2BH32IKK.js";import"./chunk-TC77FMDI.js";import"./chunk-AYPLKVLX.js";import{c as $}from"./chunk-HCMC3VF3.js";import"./chunk-C5YMXCD5.js";import"./chunk-MO3A246D.js";import{J as f,L as i,Na as v,Oa as b,Q as g,Qa as y,U as a,W as h,e as d,fa as u}from"./chunk-4QBJO4GC.js";function V(x){let m=new URLSearchParams(location.search),[I,T]=[m.get("hands")??"",d(m)],l={type:"start",mode:"set",hands:I,setup:T},t="",n=y({opening:e=>({...l,look:!0,resume:!!e}),idle:()=>({page:t?b(t):v()}),refused:(e,o)=>o?.type==="start"&&(t=e.message),scene:U,arrived:(e,o)=>{_(e,o,n),o?.deal&&!e.deal&&e.hands.every(s)&&P()}},x);function U(e){let{marks:o,total:p,may_be_impossible:q}=e;if(e.deal)return w(e,n,{done:o.length,total:p,mayBeImpossible:q});let r=e.hands.filter(s).length,A=location.pathname+location.search,c=!u(e);return{page:f`<section class="stage">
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
