import{a as k,b as P}from"./chunk-4EG5I7BZ.js";import{d as f}from"./chunk-M4TBE3JU.js";import"./chunk-CIEFEG2K.js";import{a as b}from"./chunk-35U4346R.js";import{b as y,d as $}from"./chunk-HY2VVZYN.js";import{a as v}from"./chunk-UUSGGSHD.js";import{c as h}from"./chunk-COIDXOLI.js";import"./chunk-HSDE5PEN.js";import{A as d,e as l,oa as c,pa as g,q as m,ra as u,s as p,y as t}from"./chunk-3ENU77DZ.js";function z(B){let s=new URLSearchParams(location.search),[L,S]=[s.get("hands")??"",l(s)],i={type:"start",mode:"set",hands:L,setup:S},r="",n=u({opening:e=>({...i,look:!0,resume:!!e}),idle:()=>({page:r?g(r):c()}),refused:(e,o)=>o?.type==="start"&&(r=e.message),scene:_,arrived:(e,o)=>{k(e,o,n),o?.deal&&!e.deal&&e.solved===e.total&&v()}},B);function _(e){let{marks:o,total:a,may_be_impossible:w}=e;return e.deal?P(e,n,{done:o.length,total:a,mayBeImpossible:w}):{page:m`<section class="stage">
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
