import{a as _,b as w}from"./chunk-TELOHJSD.js";import{d as k}from"./chunk-S6N3KYCM.js";import{a as S}from"./chunk-2ZFC2WI5.js";import{a as s,b as B,d as L}from"./chunk-SE5SNJIN.js";import"./chunk-7MZQIGOG.js";import"./chunk-5XZEEREQ.js";import"./chunk-JKSF3EF3.js";import{a as P}from"./chunk-GXVZ6STT.js";import"./chunk-5R63PLWW.js";import"./chunk-LM62P2LQ.js";import"./chunk-2YTP3RK2.js";import{c as $}from"./chunk-HL2Z7SES.js";import"./chunk-4JCREF3L.js";import"./chunk-WBK47NBA.js";import{I as f,K as i,La as v,Ma as b,Oa as y,P as g,S as a,U as h,da as u,e as d}from"./chunk-UQ4L2NAN.js";function N(x){let m=new URLSearchParams(location.search),[I,T]=[m.get("hands")??"",d(m)],l={type:"start",mode:"set",hands:I,setup:T},t="",n=y({opening:o=>({...l,look:!0,resume:!!o}),idle:()=>({page:t?b(t):v()}),refused:(o,e)=>e?.type==="start"&&(t=o.message),scene:U,arrived:(o,e)=>{_(o,e,n),e?.deal&&!o.deal&&o.hands.every(s)&&P()}},x);function U(o){let{marks:e,total:p,may_be_impossible:q}=o;if(o.deal)return w(o,n,{done:e.length,total:p,mayBeImpossible:q});let r=o.hands.filter(s).length,c=!u(o);return{page:f`<section class="stage">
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
