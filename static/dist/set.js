import{a as _,b as w}from"./chunk-AJ7LP4S6.js";import{d as k}from"./chunk-V5JIZTU3.js";import{a as S}from"./chunk-BSMCWC36.js";import{a as s,b as B,d as L}from"./chunk-KSL52ZVV.js";import"./chunk-BVIC35PD.js";import"./chunk-URC4MQGM.js";import"./chunk-YJK2LVVY.js";import{a as P}from"./chunk-SDSMXR6U.js";import"./chunk-6TX4QWID.js";import"./chunk-X6OYQSJQ.js";import"./chunk-ZH622EVS.js";import{c as $}from"./chunk-3EMT6OCH.js";import"./chunk-7E5QNJ25.js";import"./chunk-F4EZFJBZ.js";import{J as f,L as i,Na as v,Oa as b,Q as g,Qa as y,U as a,W as h,e as d,fa as u}from"./chunk-3RFG2APC.js";function V(x){let m=new URLSearchParams(location.search),[I,T]=[m.get("hands")??"",d(m)],l={type:"start",mode:"set",hands:I,setup:T},t="",n=y({opening:e=>({...l,look:!0,resume:!!e}),idle:()=>({page:t?b(t):v()}),refused:(e,o)=>o?.type==="start"&&(t=e.message),scene:U,arrived:(e,o)=>{_(e,o,n),o?.deal&&!e.deal&&e.hands.every(s)&&P()}},x);function U(e){let{marks:o,total:p,may_be_impossible:q}=e;if(e.deal)return w(e,n,{done:o.length,total:p,mayBeImpossible:q});let r=e.hands.filter(s).length,A=location.pathname+location.search,c=!u(e);return{page:f`<section class="stage">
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
