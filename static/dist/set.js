import{a as _,b as w}from"./chunk-2TWFVIFU.js";import{d as k}from"./chunk-4V3WYGQZ.js";import{a as S}from"./chunk-JZKRFSZQ.js";import{a as s,b as B,d as L}from"./chunk-7UX4FO5O.js";import"./chunk-ORWCHWJR.js";import"./chunk-XNY6Y37G.js";import"./chunk-4C52T3X2.js";import{a as P}from"./chunk-C3LHZ2Y4.js";import"./chunk-KYVKEJ5R.js";import"./chunk-UALRSY2R.js";import"./chunk-IH5L6FJP.js";import{c as $}from"./chunk-EQHZ5LFE.js";import"./chunk-HCAXKGOV.js";import"./chunk-6IOI67QY.js";import{J as f,L as i,Pa as v,Q as g,Qa as b,Sa as y,U as a,W as h,e as d,fa as u}from"./chunk-PERJZZPU.js";function V(x){let m=new URLSearchParams(location.search),[I,T]=[m.get("hands")??"",d(m)],l={type:"start",mode:"set",hands:I,setup:T},t="",n=y({opening:e=>({...l,look:!0,resume:!!e}),idle:()=>({page:t?b(t):v()}),refused:(e,o)=>o?.type==="start"&&(t=e.message),scene:U,arrived:(e,o)=>{_(e,o,n),o?.deal&&!e.deal&&e.hands.every(s)&&P()}},x);function U(e){let{marks:o,total:p,may_be_impossible:q}=e;if(e.deal)return w(e,n,{done:o.length,total:p,mayBeImpossible:q});let r=e.hands.filter(s).length,A=location.pathname+location.search,c=!u(e);return{page:f`<section class="stage">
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
