import{a as k,b as P}from"./chunk-W4JU3QME.js";import{d as f}from"./chunk-G4FXOX4I.js";import"./chunk-LD67Q5PH.js";import{a as b}from"./chunk-MC2OZFTJ.js";import{b as y,d as $}from"./chunk-YPDULXSR.js";import{a as v}from"./chunk-YXU5ZA6O.js";import{c as h}from"./chunk-GD6TFK7Y.js";import"./chunk-LRQ7YR2C.js";import{A as d,e as l,oa as c,pa as g,q as m,ra as u,s as p,y as t}from"./chunk-U7DLJJJ7.js";function z(B){let s=new URLSearchParams(location.search),[L,S]=[s.get("hands")??"",l(s)],i={type:"start",mode:"set",hands:L,setup:S},r="",n=u({opening:e=>({...i,look:!0,resume:!!e}),idle:()=>({page:r?g(r):c()}),refused:(e,o)=>o?.type==="start"&&(r=e.message),scene:_,arrived:(e,o)=>{k(e,o,n),o?.deal&&!e.deal&&e.solved===e.total&&v()}},B);function _(e){let{marks:o,total:a,may_be_impossible:w}=e;return e.deal?P(e,n,{done:o.length,total:a,mayBeImpossible:w}):{page:m`<section class="stage">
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
