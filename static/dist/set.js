import{a as k,b as P}from"./chunk-7RZ3NVVI.js";import{d as f}from"./chunk-R5NHRSL2.js";import"./chunk-B7F6GFP7.js";import{a as b}from"./chunk-U5TRDWG4.js";import{b as y,d as $}from"./chunk-4TOHEFUQ.js";import{a as v}from"./chunk-A7JJ7KUG.js";import{c as h}from"./chunk-66JPRCJ6.js";import"./chunk-4KJ44XG7.js";import{B as d,e as l,pa as c,q as m,qa as g,s as p,sa as u,z as t}from"./chunk-PVDHEXE5.js";function z(B){let s=new URLSearchParams(location.search),[L,S]=[s.get("hands")??"",l(s)],i={type:"start",mode:"set",hands:L,setup:S},r="",n=u({opening:e=>({...i,look:!0,resume:!!e}),idle:()=>({page:r?g(r):c()}),refused:(e,o)=>o?.type==="start"&&(r=e.message),scene:_,arrived:(e,o)=>{k(e,o,n),o?.deal&&!e.deal&&e.solved===e.total&&v()}},B);function _(e){let{marks:o,total:a,may_be_impossible:w}=e;return e.deal?P(e,n,{done:o.length,total:a,mayBeImpossible:w}):{page:m`<section class="stage">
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
