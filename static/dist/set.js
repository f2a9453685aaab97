import{a as _,b as w}from"./chunk-2YHK7USA.js";import{d as k}from"./chunk-RYS7QXL3.js";import{a as S}from"./chunk-JR32WU55.js";import{a as s,b as B,d as L}from"./chunk-DEZ5DTIU.js";import"./chunk-F2BFEIYF.js";import"./chunk-OSYUC6HF.js";import"./chunk-5WPVJRBL.js";import{a as P}from"./chunk-LUM3MLJ7.js";import"./chunk-52ELF5TG.js";import"./chunk-7BJKENGR.js";import"./chunk-5HDFSD2K.js";import{c as $}from"./chunk-OZJ3YE64.js";import"./chunk-ODJSIBHB.js";import"./chunk-ZOYGKPPS.js";import{J as f,L as i,La as v,Ma as b,Oa as y,Q as g,T as a,V as h,e as d,ea as u}from"./chunk-S6FTCNII.js";function V(x){let m=new URLSearchParams(location.search),[I,T]=[m.get("hands")??"",d(m)],l={type:"start",mode:"set",hands:I,setup:T},t="",n=y({opening:e=>({...l,look:!0,resume:!!e}),idle:()=>({page:t?b(t):v()}),refused:(e,o)=>o?.type==="start"&&(t=e.message),scene:U,arrived:(e,o)=>{_(e,o,n),o?.deal&&!e.deal&&e.hands.every(s)&&P()}},x);function U(e){let{marks:o,total:p,may_be_impossible:q}=e;if(e.deal)return w(e,n,{done:o.length,total:p,mayBeImpossible:q});let r=e.hands.filter(s).length,A=location.pathname+location.search,c=!u(e);return{page:f`<section class="stage">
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
