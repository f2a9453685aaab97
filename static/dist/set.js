import{a as k,b as P}from"./chunk-7KEMTHCF.js";import{d as f}from"./chunk-TOA3C7PQ.js";import"./chunk-O3DBDHJU.js";import{a as b}from"./chunk-FSIIQMRD.js";import{a as y,c as $}from"./chunk-EJ3MRCJM.js";import{a as v}from"./chunk-UYQQWJZ7.js";import{c as h}from"./chunk-ZLYL3JCH.js";import"./chunk-Y6EUNR5B.js";import{e as l,na as c,oa as g,p as m,qa as u,r as p,x as t,z as d}from"./chunk-SIXUBR3A.js";function z(B){let s=new URLSearchParams(location.search),[L,S]=[s.get("hands")??"",l(s)],i={type:"start",mode:"set",hands:L,setup:S},r="",n=u({opening:e=>({...i,look:!0,resume:!!e}),idle:()=>({page:r?g(r):c()}),refused:(e,o)=>o?.type==="start"&&(r=e.message),scene:_,arrived:(e,o)=>{k(e,o,n),o?.deal&&!e.deal&&e.solved===e.total&&v()}},B);function _(e){let{marks:o,total:a,may_be_impossible:w}=e;return e.deal?P(e,n,{done:o.length,total:a,mayBeImpossible:w}):{page:m`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2>${t("Set")}</h2>
          ${y(`${e.solved}/${a}`,d("hand solved","hands solved",e.solved))}
          ${h(e.solved)}
          <button type="button" class="primary large go" @click=${()=>n.game.open(i)}>
            ${t("Play again")}
          </button>
          ${e.solved?f("set"):p}
        </div>
        <div class="panel stack">${$(e.hands)}${b(e.hands)}</div>
      </div>
    </section>`}}}export{z as open};
