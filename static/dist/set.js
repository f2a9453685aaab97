import{a as k,b as P}from"./chunk-37A6TRS7.js";import{d as f}from"./chunk-H7KRVUSJ.js";import"./chunk-FJQNIAAR.js";import{a as b}from"./chunk-7YNVB6W3.js";import{b as y,d as $}from"./chunk-UWYN2QRI.js";import{a as v}from"./chunk-OJE5TDT4.js";import{c as h}from"./chunk-A5RDVAKF.js";import"./chunk-3RFVFZAV.js";import{B as d,e as l,q as m,ra as c,s as p,sa as g,ua as u,z as t}from"./chunk-Y7NXB4EP.js";function z(B){let s=new URLSearchParams(location.search),[L,S]=[s.get("hands")??"",l(s)],i={type:"start",mode:"set",hands:L,setup:S},r="",n=u({opening:e=>({...i,look:!0,resume:!!e}),idle:()=>({page:r?g(r):c()}),refused:(e,o)=>o?.type==="start"&&(r=e.message),scene:_,arrived:(e,o)=>{k(e,o,n),o?.deal&&!e.deal&&e.solved===e.total&&v()}},B);function _(e){let{marks:o,total:a,may_be_impossible:w}=e;return e.deal?P(e,n,{done:o.length,total:a,mayBeImpossible:w}):{page:m`<section class="stage">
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
