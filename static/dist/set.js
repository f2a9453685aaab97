import{a as x,b as T}from"./chunk-MLWQYFW3.js";import{b as S}from"./chunk-RV3JSGCU.js";import{d as w}from"./chunk-TJMFAGWJ.js";import{a as I}from"./chunk-DMY4WTZ7.js";import{a as m,b as L,d as _}from"./chunk-BG6FEA45.js";import"./chunk-KSJ37C5B.js";import"./chunk-DJJJMRA4.js";import"./chunk-3YJTPQO4.js";import{a as P}from"./chunk-PLLPDWVO.js";import"./chunk-4IOAWBCJ.js";import"./chunk-TEQET4C6.js";import"./chunk-FAUTCFQP.js";import{c as B}from"./chunk-X3TEIXZG.js";import"./chunk-FFYGJPOJ.js";import"./chunk-TATCKDET.js";import{J as h,L as r,Q as u,Qa as $,Ra as b,Ta as k,U as a,W as y,e as f,fa as v}from"./chunk-7H5E4AG3.js";function oo(U){let i=new URLSearchParams(location.search),[q,A]=[i.get("hands")??"",f(i)],p={type:"start",mode:"set",hands:q,setup:A},n=S(i),s="",l=k({opening:o=>({...p,look:!0,resume:!!o}),idle:()=>({page:s?b(s):$()}),refused:(o,e)=>e?.type==="start"&&(s=o.message),scene:D,arrived:(o,e)=>{x(o,e,l),e?.deal&&!o.deal&&o.hands.every(m)&&P()}},U);function D(o){let{marks:e,total:c,may_be_impossible:F}=o;if(o.deal){let g=T(o,l,{done:e.length,total:c,mayBeImpossible:F}),M=e.length-+(o.status!=="playing");return n?{...g,caption:n.caption(M)}:g}let t=o.hands.filter(m).length,G=location.pathname+location.search,d=!v(o);return{page:h`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2>${n?a("Drill"):a("Set")}</h2>
          ${L(`${t}/${c}`,y("hand solved","hands solved",t))} ${B(t)}
          ${n?.wayBack??r}
          <button
            type="button"
            class=${n?.wayBack?"go":"primary large go"}
            @click=${()=>l.game.open(p)}
          >
            ${u("restart")}${a("Play again")}
          </button>
          ${t&&d?w("set",G,o.about):r}
        </div>
        <div class="panel stack">
          ${d?_(o.hands):r}${I(o.hands,o.setup)}
        </div>
      </div>
    </section>`}}}export{oo as open};
