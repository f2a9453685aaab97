import{a as _,b as w}from"./chunk-4VYZ2LHQ.js";import{d as k}from"./chunk-JOFBXIYB.js";import{a as S}from"./chunk-VESKBJET.js";import{a as s,b as B,d as L}from"./chunk-UKRCG5TU.js";import"./chunk-DNAOUXZP.js";import"./chunk-QL7NYAC4.js";import"./chunk-GAIHSUDZ.js";import{a as P}from"./chunk-CIS73P3S.js";import"./chunk-7E3QOARL.js";import"./chunk-KZEPOYBJ.js";import"./chunk-KEYTHRUW.js";import{c as $}from"./chunk-V535Y5LG.js";import"./chunk-CN7X5O57.js";import"./chunk-XMWB3JLH.js";import{H as f,J as i,Ka as v,La as b,Na as y,O as g,R as a,T as h,ca as u,e as d}from"./chunk-32X6GPT3.js";function N(x){let m=new URLSearchParams(location.search),[I,T]=[m.get("hands")??"",d(m)],l={type:"start",mode:"set",hands:I,setup:T},t="",n=y({opening:o=>({...l,look:!0,resume:!!o}),idle:()=>({page:t?b(t):v()}),refused:(o,e)=>e?.type==="start"&&(t=o.message),scene:U,arrived:(o,e)=>{_(o,e,n),e?.deal&&!o.deal&&o.hands.every(s)&&P()}},x);function U(o){let{marks:e,total:p,may_be_impossible:q}=o;if(o.deal)return w(o,n,{done:e.length,total:p,mayBeImpossible:q});let r=o.hands.filter(s).length,c=!u(o);return{page:f`<section class="stage">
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
