import{a as _,b as w}from"./chunk-TFVA3NMP.js";import{d as k}from"./chunk-5TOCDR4R.js";import{a as S}from"./chunk-FP2HSNEY.js";import{a as s,b as B,d as L}from"./chunk-7U2LB5YN.js";import"./chunk-B7ZZIOTG.js";import"./chunk-6DXXIF5B.js";import"./chunk-Z4VIRP26.js";import{a as P}from"./chunk-CDWVSO3N.js";import"./chunk-XFFOPVWX.js";import"./chunk-SVFELD2T.js";import"./chunk-QSREDWA2.js";import{c as $}from"./chunk-UZHKGCOW.js";import"./chunk-4YQGXLNW.js";import"./chunk-SLWS2ZWK.js";import{J as f,L as i,La as v,Ma as b,Oa as y,Q as g,T as a,V as h,e as d,ea as u}from"./chunk-5PCUIY5S.js";function N(x){let m=new URLSearchParams(location.search),[I,T]=[m.get("hands")??"",d(m)],l={type:"start",mode:"set",hands:I,setup:T},t="",n=y({opening:o=>({...l,look:!0,resume:!!o}),idle:()=>({page:t?b(t):v()}),refused:(o,e)=>e?.type==="start"&&(t=o.message),scene:U,arrived:(o,e)=>{_(o,e,n),e?.deal&&!o.deal&&o.hands.every(s)&&P()}},x);function U(o){let{marks:e,total:p,may_be_impossible:q}=o;if(o.deal)return w(o,n,{done:e.length,total:p,mayBeImpossible:q});let r=o.hands.filter(s).length,c=!u(o);return{page:f`<section class="stage">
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
