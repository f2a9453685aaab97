import{a as _,b as w}from"./chunk-DMCUPJVI.js";import{d as k}from"./chunk-SE7T4CCI.js";import{a as S}from"./chunk-46YGSSON.js";import{a as s,b as B,d as L}from"./chunk-FLMFSO33.js";import"./chunk-AZOPHGRQ.js";import"./chunk-ZE5DRE4L.js";import"./chunk-MPQGIZF5.js";import{a as P}from"./chunk-BJLBIC47.js";import"./chunk-EOVR3UBR.js";import"./chunk-ZV4N6GXE.js";import"./chunk-OYDJOWX3.js";import{c as $}from"./chunk-KOUXMONF.js";import"./chunk-PT4DCSN5.js";import"./chunk-2RUF4ESF.js";import{J as f,L as i,La as v,Ma as b,Oa as y,Q as g,T as a,V as h,e as d,ea as u}from"./chunk-DK7CIT5L.js";function N(x){let m=new URLSearchParams(location.search),[I,T]=[m.get("hands")??"",d(m)],l={type:"start",mode:"set",hands:I,setup:T},t="",n=y({opening:o=>({...l,look:!0,resume:!!o}),idle:()=>({page:t?b(t):v()}),refused:(o,e)=>e?.type==="start"&&(t=o.message),scene:U,arrived:(o,e)=>{_(o,e,n),e?.deal&&!o.deal&&o.hands.every(s)&&P()}},x);function U(o){let{marks:e,total:p,may_be_impossible:q}=o;if(o.deal)return w(o,n,{done:e.length,total:p,mayBeImpossible:q});let r=o.hands.filter(s).length,c=!u(o);return{page:f`<section class="stage">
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
