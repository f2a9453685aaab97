import{a as S,b as B}from"./chunk-K7ZZEUO6.js";import{d as b}from"./chunk-CMJNAPHS.js";import{a as $}from"./chunk-7H36ONIQ.js";import{a as i,b as k,d as P}from"./chunk-OGITUSN2.js";import"./chunk-GWWUGUBO.js";import"./chunk-RJ53HAMW.js";import{a as y}from"./chunk-5MWCQC32.js";import"./chunk-GSUAUNUX.js";import"./chunk-RRKWL62N.js";import"./chunk-5BI3V6BI.js";import{c as v}from"./chunk-EWX6BCV3.js";import"./chunk-ABFHHWOM.js";import"./chunk-RTN44RQT.js";import{H as c,Ha as h,Ia as f,J as d,Ka as u,R as a,T as g,e as p}from"./chunk-JTQUEPIA.js";function E(L){let s=new URLSearchParams(location.search),[_,w]=[s.get("hands")??"",p(s)],l={type:"start",mode:"set",hands:_,setup:w},r="",n=u({opening:e=>({...l,look:!0,resume:!!e}),idle:()=>({page:r?f(r):h()}),refused:(e,o)=>o?.type==="start"&&(r=e.message),scene:x,arrived:(e,o)=>{S(e,o,n),o?.deal&&!e.deal&&e.hands.every(i)&&y()}},L);function x(e){let{marks:o,total:m,may_be_impossible:U}=e;if(e.deal)return B(e,n,{done:o.length,total:m,mayBeImpossible:U});let t=e.hands.filter(i).length;return{page:c`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2>${a("Set")}</h2>
          ${k(`${t}/${m}`,g("hand solved","hands solved",t))} ${v(t)}
          <button type="button" class="primary large go" @click=${()=>n.game.open(l)}>
            ${a("Play again")}
          </button>
          ${t?b("set",location.pathname+location.search,e.about):d}
        </div>
        <div class="panel stack">${P(e.hands)}${$(e.hands)}</div>
      </div>
    </section>`}}}export{E as open};
