import{a as _,b as w}from"./chunk-PUUD4C3J.js";import{d as k}from"./chunk-5DTWKSRS.js";import{a as S}from"./chunk-FUF4TE3H.js";import{a as s,b as B,d as L}from"./chunk-SXDWTGIU.js";import"./chunk-W3JNEJDS.js";import"./chunk-FMIL4BUT.js";import"./chunk-CZMVEIQX.js";import{a as P}from"./chunk-AM4FCI3L.js";import"./chunk-JOB3S24S.js";import"./chunk-MOFUQQU4.js";import"./chunk-Z5Q72LRC.js";import{c as $}from"./chunk-LY2FHUWW.js";import"./chunk-2B6OMHMA.js";import"./chunk-WVGM7E5K.js";import{J as f,L as i,Pa as v,Q as g,Qa as b,Sa as y,U as a,W as h,e as d,fa as u}from"./chunk-YK4TNVF7.js";function V(x){let m=new URLSearchParams(location.search),[I,T]=[m.get("hands")??"",d(m)],l={type:"start",mode:"set",hands:I,setup:T},t="",n=y({opening:e=>({...l,look:!0,resume:!!e}),idle:()=>({page:t?b(t):v()}),refused:(e,o)=>o?.type==="start"&&(t=e.message),scene:U,arrived:(e,o)=>{_(e,o,n),o?.deal&&!e.deal&&e.hands.every(s)&&P()}},x);function U(e){let{marks:o,total:p,may_be_impossible:q}=e;if(e.deal)return w(e,n,{done:o.length,total:p,mayBeImpossible:q});let r=e.hands.filter(s).length,A=location.pathname+location.search,c=!u(e);return{page:f`<section class="stage">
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
