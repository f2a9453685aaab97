import{a as _,b as w}from"./chunk-PFC7LK6A.js";import{d as k}from"./chunk-CZ6MP7OQ.js";import{a as S}from"./chunk-V6LTWHYP.js";import{a as s,b as B,d as L}from"./chunk-LT54M5LM.js";import"./chunk-Y2FBUAFU.js";import"./chunk-O6QX6BM2.js";import"./chunk-ITE5RK2J.js";import{a as P}from"./chunk-MUXQ7X2K.js";import"./chunk-P2HRE77F.js";import"./chunk-BBJEBKWZ.js";import"./chunk-TTFOIL2V.js";import{c as $}from"./chunk-XAEETCCL.js";import"./chunk-VUHZUDFJ.js";import"./chunk-E2GYQVRT.js";import{J as f,L as i,Q as g,Qa as v,Ra as b,Ta as y,U as a,W as h,e as d,fa as u}from"./chunk-GYLZAKI4.js";function V(x){let m=new URLSearchParams(location.search),[I,T]=[m.get("hands")??"",d(m)],l={type:"start",mode:"set",hands:I,setup:T},t="",n=y({opening:e=>({...l,look:!0,resume:!!e}),idle:()=>({page:t?b(t):v()}),refused:(e,o)=>o?.type==="start"&&(t=e.message),scene:U,arrived:(e,o)=>{_(e,o,n),o?.deal&&!e.deal&&e.hands.every(s)&&P()}},x);function U(e){let{marks:o,total:p,may_be_impossible:q}=e;if(e.deal)return w(e,n,{done:o.length,total:p,mayBeImpossible:q});let r=e.hands.filter(s).length,A=location.pathname+location.search,c=!u(e);return{page:f`<section class="stage">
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
