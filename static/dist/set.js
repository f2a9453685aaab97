import{a as _,b as w}from"./chunk-OEHW6OQM.js";import{d as k}from"./chunk-R5CWNEAY.js";import{a as S}from"./chunk-34JOLB45.js";import{a as s,b as B,d as L}from"./chunk-46TAZPDE.js";import"./chunk-SSEI4DKB.js";import"./chunk-HDMMJJMY.js";import"./chunk-OBYKVPST.js";import{a as P}from"./chunk-LRPTSZZM.js";import"./chunk-R5LV2SWT.js";import"./chunk-WJ5ECHJA.js";import"./chunk-SQ3HMFLU.js";import{c as $}from"./chunk-TITW3T7L.js";import"./chunk-EC7E4QNY.js";import"./chunk-HGZZRZ3M.js";import{H as f,J as i,Ka as v,La as b,Na as y,O as g,R as a,T as h,ca as u,e as d}from"./chunk-I7XFHOGP.js";function N(x){let m=new URLSearchParams(location.search),[I,T]=[m.get("hands")??"",d(m)],l={type:"start",mode:"set",hands:I,setup:T},t="",n=y({opening:o=>({...l,look:!0,resume:!!o}),idle:()=>({page:t?b(t):v()}),refused:(o,e)=>e?.type==="start"&&(t=o.message),scene:U,arrived:(o,e)=>{_(o,e,n),e?.deal&&!o.deal&&o.hands.every(s)&&P()}},x);function U(o){let{marks:e,total:p,may_be_impossible:q}=o;if(o.deal)return w(o,n,{done:e.length,total:p,mayBeImpossible:q});let r=o.hands.filter(s).length,c=!u(o);return{page:f`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2>${a("Set")}</h2>
          ${B(`${r}/${p}`,h("hand solved","hands solved",r))} ${$(r)}
          <button type="button" class="primary large go" @click=${()=>n.game.open(l)}>
            ${g("restart")}${a("Play again")}
          </button>
          ${r&&c?k("set",location.pathname+location.search,o.about):i}
        </div>
        <div class="panel stack">
          ${c?L(o.hands):i}${S(o.hands,o.setup)}
        </div>
      </div>
    </section>`}}}export{N as open};
