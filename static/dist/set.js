import{a as _,b as w}from"./chunk-PA22U5H4.js";import{d as k}from"./chunk-KR7USSPM.js";import{a as S}from"./chunk-CC5S5IJT.js";import{a as s,b as B,d as L}from"./chunk-WYSW3UUN.js";import"./chunk-ORUK7KTO.js";import"./chunk-N5BZE2MB.js";import"./chunk-2ULXOXZK.js";import{a as P}from"./chunk-6CNXYAXK.js";import"./chunk-XZ2WGQ4C.js";import"./chunk-H4CAEHSH.js";import"./chunk-BWEGXCX6.js";import{c as $}from"./chunk-DKMIS5ZY.js";import"./chunk-CMYAHYLI.js";import"./chunk-5P3A754U.js";import{J as f,L as i,Pa as v,Q as g,Qa as b,Sa as y,U as a,W as h,e as d,fa as u}from"./chunk-QSNFCO43.js";function V(x){let m=new URLSearchParams(location.search),[I,T]=[m.get("hands")??"",d(m)],l={type:"start",mode:"set",hands:I,setup:T},t="",n=y({opening:e=>({...l,look:!0,resume:!!e}),idle:()=>({page:t?b(t):v()}),refused:(e,o)=>o?.type==="start"&&(t=e.message),scene:U,arrived:(e,o)=>{_(e,o,n),o?.deal&&!e.deal&&e.hands.every(s)&&P()}},x);function U(e){let{marks:o,total:p,may_be_impossible:q}=e;if(e.deal)return w(e,n,{done:o.length,total:p,mayBeImpossible:q});let r=e.hands.filter(s).length,A=location.pathname+location.search,c=!u(e);return{page:f`<section class="stage">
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
