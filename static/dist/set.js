import{a as _,b as w}from"./chunk-UKRAB2ZL.js";import{d as k}from"./chunk-XHS3ETZF.js";import{a as S}from"./chunk-ME7B7AXL.js";import{a as s,b as B,d as L}from"./chunk-OYNYUFKD.js";import"./chunk-FBKZG3AT.js";import"./chunk-G3H5VFQT.js";import"./chunk-UJEIPKMF.js";import{a as P}from"./chunk-Q4KTR7DG.js";import"./chunk-ATTTJQBB.js";import"./chunk-T3Q3R2ZI.js";import"./chunk-37LI23DG.js";import{c as $}from"./chunk-IEVWJ5JX.js";import"./chunk-RKE346ZF.js";import"./chunk-H3O44I2G.js";import{J as f,L as i,La as v,Ma as b,Oa as y,Q as g,T as a,V as h,e as d,ea as u}from"./chunk-4S3SPRSW.js";function N(x){let m=new URLSearchParams(location.search),[I,T]=[m.get("hands")??"",d(m)],l={type:"start",mode:"set",hands:I,setup:T},t="",n=y({opening:o=>({...l,look:!0,resume:!!o}),idle:()=>({page:t?b(t):v()}),refused:(o,e)=>e?.type==="start"&&(t=o.message),scene:U,arrived:(o,e)=>{_(o,e,n),e?.deal&&!o.deal&&o.hands.every(s)&&P()}},x);function U(o){let{marks:e,total:p,may_be_impossible:q}=o;if(o.deal)return w(o,n,{done:e.length,total:p,mayBeImpossible:q});let r=o.hands.filter(s).length,c=!u(o);return{page:f`<section class="stage">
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
