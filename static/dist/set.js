import{a as x,b as T}from"./chunk-OV66OKLU.js";import{b as S}from"./chunk-UWPGIRK2.js";import{d as w}from"./chunk-FBENAIRD.js";import{a as I}from"./chunk-IX7M4RCQ.js";import{a as m,b as L,d as _}from"./chunk-TO2NVDLH.js";import"./chunk-EWFV6AKX.js";import"./chunk-EQS6HHYM.js";import"./chunk-BIB72IMB.js";import{a as P}from"./chunk-CLASTTTE.js";import"./chunk-N6UNMXXK.js";import"./chunk-6OI2CU2Q.js";import"./chunk-DPYQWBX3.js";import{c as B}from"./chunk-6C7CBEFU.js";import"./chunk-I45MNW7R.js";import"./chunk-RDOZCMQR.js";import{J as h,L as r,Q as u,Sa as $,Ta as b,V as a,Va as k,X as y,e as f,ga as v}from"./chunk-O5YUUBZY.js";function oo(U){let i=new URLSearchParams(location.search),[q,A]=[i.get("hands")??"",f(i)],p={type:"start",mode:"set",hands:q,setup:A},n=S(i),s="",l=k({opening:o=>({...p,look:!0,resume:!!o}),idle:()=>({page:s?b(s):$()}),refused:(o,e)=>e?.type==="start"&&(s=o.message),scene:D,arrived:(o,e)=>{x(o,e,l),e?.deal&&!o.deal&&o.hands.every(m)&&P()}},U);function D(o){let{marks:e,total:c,may_be_impossible:F}=o;if(o.deal){let g=T(o,l,{done:e.length,total:c,mayBeImpossible:F}),M=e.length-+(o.status!=="playing");return n?{...g,caption:n.caption(M)}:g}let t=o.hands.filter(m).length,G=location.pathname+location.search,d=!v(o);return{page:h`<section class="stage">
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
