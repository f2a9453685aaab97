import{a as _,b as w}from"./chunk-BGHKUIYV.js";import{d as k}from"./chunk-H73ESUMK.js";import{a as S}from"./chunk-ZPHNUNI3.js";import{a as s,b as B,d as L}from"./chunk-7M4RKIXS.js";import"./chunk-VPGWEB2D.js";import"./chunk-UC4QVZF3.js";import"./chunk-ENFEHR6Z.js";import{a as P}from"./chunk-VYREV4MR.js";import"./chunk-HFJZMFAD.js";import"./chunk-BCAVDAHD.js";import"./chunk-RYTEIC3K.js";import{c as $}from"./chunk-M3JM3GMW.js";import"./chunk-27KRQTSW.js";import"./chunk-LWW56SLI.js";import{J as f,L as i,La as v,Ma as b,Oa as y,Q as g,T as a,V as h,e as d,ea as u}from"./chunk-P3UGCEK5.js";function N(x){let m=new URLSearchParams(location.search),[I,T]=[m.get("hands")??"",d(m)],l={type:"start",mode:"set",hands:I,setup:T},t="",n=y({opening:o=>({...l,look:!0,resume:!!o}),idle:()=>({page:t?b(t):v()}),refused:(o,e)=>e?.type==="start"&&(t=o.message),scene:U,arrived:(o,e)=>{_(o,e,n),e?.deal&&!o.deal&&o.hands.every(s)&&P()}},x);function U(o){let{marks:e,total:p,may_be_impossible:q}=o;if(o.deal)return w(o,n,{done:e.length,total:p,mayBeImpossible:q});let r=o.hands.filter(s).length,c=!u(o);return{page:f`<section class="stage">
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
