import{a as k,b as P}from"./chunk-KK6D3RDC.js";import{d as f}from"./chunk-K2ROY5MZ.js";import"./chunk-HAWJ2LEE.js";import{a as b}from"./chunk-27S22I55.js";import{b as y,d as $}from"./chunk-CP6Z356T.js";import{a as v}from"./chunk-WXWYOT6M.js";import{c as h}from"./chunk-ILCRXNK4.js";import"./chunk-BYLFZVO6.js";import{A as m,C as p,I as t,K as d,c as l,ta as c,ua as g,wa as u}from"./chunk-OZWVWJH7.js";function z(B){let i=new URLSearchParams(location.search),[L,S]=[i.get("hands")??"",l(i)],s={type:"start",mode:"set",hands:L,setup:S},r="",n=u({opening:o=>({...s,look:!0,resume:!!o}),idle:()=>({page:r?g(r):c()}),refused:(o,e)=>e?.type==="start"&&(r=o.message),scene:_,arrived:(o,e)=>{k(o,e,n),e?.deal&&!o.deal&&o.solved===o.total&&v()}},B);function _(o){let{marks:e,total:a,may_be_impossible:w}=o;return o.deal?P(o,n,{done:e.length,total:a,mayBeImpossible:w}):{page:m`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2>${t("Set")}</h2>
          ${y(`${o.solved}/${a}`,d("hand solved","hands solved",o.solved))}
          ${h(o.solved)}
          <button type="button" class="primary large go" @click=${()=>n.game.open(s)}>
            ${t("Play again")}
          </button>
          ${o.solved?f("set",o.about):p}
        </div>
        <div class="panel stack">${$(o.hands)}${b(o.hands)}</div>
      </div>
    </section>`}}}export{z as open};
