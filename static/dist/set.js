import{a as k,b as P}from"./chunk-3UUFHYGQ.js";import{d as f}from"./chunk-OLGEP5SO.js";import"./chunk-I75WUHGE.js";import{a as b}from"./chunk-7UN5WRU6.js";import{b as y,d as $}from"./chunk-I7YB37WV.js";import{a as v}from"./chunk-V7VW7KSO.js";import{c as h}from"./chunk-6KGG25VB.js";import"./chunk-MCYISNV7.js";import{A as m,C as p,J as t,L as d,c as l,wa as c,xa as g,za as u}from"./chunk-KWKEPYAV.js";function z(B){let i=new URLSearchParams(location.search),[L,S]=[i.get("hands")??"",l(i)],s={type:"start",mode:"set",hands:L,setup:S},r="",n=u({opening:o=>({...s,look:!0,resume:!!o}),idle:()=>({page:r?g(r):c()}),refused:(o,e)=>e?.type==="start"&&(r=o.message),scene:_,arrived:(o,e)=>{k(o,e,n),e?.deal&&!o.deal&&o.solved===o.total&&v()}},B);function _(o){let{marks:e,total:a,may_be_impossible:w}=o;return o.deal?P(o,n,{done:e.length,total:a,mayBeImpossible:w}):{page:m`<section class="stage">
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
