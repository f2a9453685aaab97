import{a as _,b as w}from"./chunk-JOZUL3UG.js";import{d as k}from"./chunk-YVXIMK3D.js";import{a as S}from"./chunk-3PPQMHGG.js";import{a as s,b as B,d as L}from"./chunk-3LRZ32SQ.js";import"./chunk-5GZWQJZK.js";import"./chunk-AMKJJSEA.js";import"./chunk-2CSPKCCX.js";import{a as P}from"./chunk-53SALANZ.js";import"./chunk-GDZZ4F27.js";import"./chunk-SYU3NASW.js";import"./chunk-Y7XKIUDL.js";import{c as $}from"./chunk-3VO7C4L2.js";import"./chunk-2QKWIF7A.js";import"./chunk-M2YMHPYF.js";import{J as f,L as i,La as v,Ma as b,Oa as y,Q as g,T as a,V as h,e as d,ea as u}from"./chunk-KHMNQKG3.js";function V(x){let m=new URLSearchParams(location.search),[I,T]=[m.get("hands")??"",d(m)],l={type:"start",mode:"set",hands:I,setup:T},t="",n=y({opening:e=>({...l,look:!0,resume:!!e}),idle:()=>({page:t?b(t):v()}),refused:(e,o)=>o?.type==="start"&&(t=e.message),scene:U,arrived:(e,o)=>{_(e,o,n),o?.deal&&!e.deal&&e.hands.every(s)&&P()}},x);function U(e){let{marks:o,total:p,may_be_impossible:q}=e;if(e.deal)return w(e,n,{done:o.length,total:p,mayBeImpossible:q});let r=e.hands.filter(s).length,A=location.pathname+location.search,c=!u(e);return{page:f`<section class="stage">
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
