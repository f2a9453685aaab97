import{a as k,b as P}from"./chunk-6ISYMIFE.js";import{d as f}from"./chunk-W6JOPJJF.js";import"./chunk-2D3Z3BRQ.js";import{a as b}from"./chunk-C2E45736.js";import{b as y,d as $}from"./chunk-XZP6Q5MP.js";import{a as v}from"./chunk-5BDHC6BF.js";import{c as h}from"./chunk-QHG2XETL.js";import"./chunk-7CH5ZSLN.js";import{A as d,e as l,q as m,qa as c,ra as g,s as p,ta as u,y as t}from"./chunk-Y5XXWQ6P.js";function z(B){let s=new URLSearchParams(location.search),[L,S]=[s.get("hands")??"",l(s)],i={type:"start",mode:"set",hands:L,setup:S},r="",n=u({opening:e=>({...i,look:!0,resume:!!e}),idle:()=>({page:r?g(r):c()}),refused:(e,o)=>o?.type==="start"&&(r=e.message),scene:_,arrived:(e,o)=>{k(e,o,n),o?.deal&&!e.deal&&e.solved===e.total&&v()}},B);function _(e){let{marks:o,total:a,may_be_impossible:w}=e;return e.deal?P(e,n,{done:o.length,total:a,mayBeImpossible:w}):{page:m`<section class="stage">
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
