import{a as k,b as P}from"./chunk-7LMT5M5P.js";import{d as f}from"./chunk-B4N6F574.js";import"./chunk-SUMLBHU6.js";import{a as b}from"./chunk-4U6V2RCP.js";import{a as y,c as $}from"./chunk-O6NL7VHE.js";import{a as v}from"./chunk-EEAHFBIW.js";import{c as h}from"./chunk-YEKMCV2B.js";import"./chunk-RBBTG2GF.js";import{e as l,na as c,oa as g,p as m,qa as u,r as p,x as t,z as d}from"./chunk-WFX6F2GN.js";function z(B){let s=new URLSearchParams(location.search),[L,S]=[s.get("hands")??"",l(s)],i={type:"start",mode:"set",hands:L,setup:S},r="",n=u({opening:e=>({...i,look:!0,resume:!!e}),idle:()=>({page:r?g(r):c()}),refused:(e,o)=>o?.type==="start"&&(r=e.message),scene:_,arrived:(e,o)=>{k(e,o,n),o?.deal&&!e.deal&&e.solved===e.total&&v()}},B);function _(e){let{marks:o,total:a,may_be_impossible:w}=e;return e.deal?P(e,n,{done:o.length,total:a,mayBeImpossible:w}):{page:m`<section class="stage">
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
