import{a as k,b as P}from"./chunk-J4C2VNM6.js";import{d as f}from"./chunk-LATVRG4S.js";import"./chunk-GAM3B72J.js";import{a as b}from"./chunk-AZCDAP5G.js";import{b as y,d as $}from"./chunk-L6ODC3W7.js";import{a as v}from"./chunk-DYMPCPZT.js";import{c as h}from"./chunk-EKZTRZHR.js";import"./chunk-6RXATLQP.js";import{B as d,e as l,q as m,ra as c,s as p,sa as g,ua as u,z as t}from"./chunk-QG54W4TZ.js";function z(B){let s=new URLSearchParams(location.search),[L,S]=[s.get("hands")??"",l(s)],i={type:"start",mode:"set",hands:L,setup:S},r="",n=u({opening:e=>({...i,look:!0,resume:!!e}),idle:()=>({page:r?g(r):c()}),refused:(e,o)=>o?.type==="start"&&(r=e.message),scene:_,arrived:(e,o)=>{k(e,o,n),o?.deal&&!e.deal&&e.solved===e.total&&v()}},B);function _(e){let{marks:o,total:a,may_be_impossible:w}=e;return e.deal?P(e,n,{done:o.length,total:a,mayBeImpossible:w}):{page:m`<section class="stage">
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
