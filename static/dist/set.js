import{a as _,b as w}from"./chunk-ILAQVDVC.js";import{d as k}from"./chunk-2SNEA4SQ.js";import{a as S}from"./chunk-YJWHTZ4K.js";import{a as s,b as B,d as L}from"./chunk-57LL7GWO.js";import"./chunk-HMWB77A5.js";import"./chunk-U5T6UQ7O.js";import"./chunk-VKR3JTTG.js";import{a as P}from"./chunk-IGCKMLXD.js";import"./chunk-ACACA3YL.js";import"./chunk-Z3IIFJMK.js";import"./chunk-HSSW5UDP.js";import{c as $}from"./chunk-MFMBT6UP.js";import"./chunk-CHL5HU2Q.js";import"./chunk-M2IBPIZB.js";import{J as f,L as i,Q as g,Qa as v,Ra as b,Ta as y,U as a,W as h,e as d,fa as u}from"./chunk-QX354AX3.js";function V(x){let m=new URLSearchParams(location.search),[I,T]=[m.get("hands")??"",d(m)],l={type:"start",mode:"set",hands:I,setup:T},t="",n=y({opening:e=>({...l,look:!0,resume:!!e}),idle:()=>({page:t?b(t):v()}),refused:(e,o)=>o?.type==="start"&&(t=e.message),scene:U,arrived:(e,o)=>{_(e,o,n),o?.deal&&!e.deal&&e.hands.every(s)&&P()}},x);function U(e){let{marks:o,total:p,may_be_impossible:q}=e;if(e.deal)return w(e,n,{done:o.length,total:p,mayBeImpossible:q});let r=e.hands.filter(s).length,A=location.pathname+location.search,c=!u(e);return{page:f`<section class="stage">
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
