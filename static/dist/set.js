import{a as _,b as w}from"./chunk-UKAUL7EA.js";import{d as k}from"./chunk-UPNWDPJ2.js";import{a as S}from"./chunk-L6LJFXDV.js";import{a as s,b as B,d as L}from"./chunk-5KXRJKRR.js";import"./chunk-3AOMHDV6.js";import"./chunk-TCQSFG5D.js";import"./chunk-7TSLT4TD.js";import{a as P}from"./chunk-V7I26QEH.js";import"./chunk-T6TJN4RH.js";import"./chunk-AP6WGYF4.js";import"./chunk-PP35DDCD.js";import{c as $}from"./chunk-JE7EKX5J.js";import"./chunk-2RELKRSA.js";import"./chunk-PEFYJ72N.js";import{J as f,L as i,La as v,Ma as b,Oa as y,Q as g,T as a,V as h,e as d,ea as u}from"./chunk-X4BKGXTU.js";function V(x){let m=new URLSearchParams(location.search),[I,T]=[m.get("hands")??"",d(m)],l={type:"start",mode:"set",hands:I,setup:T},t="",n=y({opening:e=>({...l,look:!0,resume:!!e}),idle:()=>({page:t?b(t):v()}),refused:(e,o)=>o?.type==="start"&&(t=e.message),scene:U,arrived:(e,o)=>{_(e,o,n),o?.deal&&!e.deal&&e.hands.every(s)&&P()}},x);function U(e){let{marks:o,total:p,may_be_impossible:q}=e;if(e.deal)return w(e,n,{done:o.length,total:p,mayBeImpossible:q});let r=e.hands.filter(s).length,A=location.pathname+location.search,c=!u(e);return{page:f`<section class="stage">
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
