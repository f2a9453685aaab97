import{a as _,b as w}from"./chunk-HUOKCAIY.js";import{d as k}from"./chunk-56YQDMXZ.js";import{a as S}from"./chunk-X6MCLVEI.js";import{a as s,b as B,d as L}from"./chunk-NZ5RGZ67.js";import"./chunk-6SWCI3WZ.js";import"./chunk-54ZVJP44.js";import"./chunk-SG2KNYKN.js";import{a as P}from"./chunk-SJSW5W52.js";import"./chunk-3NO3HABZ.js";import"./chunk-AOEAVMMX.js";import"./chunk-MP5F2D3Q.js";import{c as $}from"./chunk-4ZII737G.js";import"./chunk-MLAXEJNK.js";import"./chunk-ALQ4NAN2.js";import{J as f,L as i,Pa as v,Q as g,Qa as b,Sa as y,U as a,W as h,e as d,fa as u}from"./chunk-2PLADXL7.js";function V(x){let m=new URLSearchParams(location.search),[I,T]=[m.get("hands")??"",d(m)],l={type:"start",mode:"set",hands:I,setup:T},t="",n=y({opening:e=>({...l,look:!0,resume:!!e}),idle:()=>({page:t?b(t):v()}),refused:(e,o)=>o?.type==="start"&&(t=e.message),scene:U,arrived:(e,o)=>{_(e,o,n),o?.deal&&!e.deal&&e.hands.every(s)&&P()}},x);function U(e){let{marks:o,total:p,may_be_impossible:q}=e;if(e.deal)return w(e,n,{done:o.length,total:p,mayBeImpossible:q});let r=e.hands.filter(s).length,A=location.pathname+location.search,c=!u(e);return{page:f`<section class="stage">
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
