import{a as x,b as T}from"./chunk-EKSDNGJ7.js";import{b as S}from"./chunk-2YAAOBRA.js";import{d as w}from"./chunk-QJNJBRX3.js";import{a as I}from"./chunk-SSH434DF.js";import{a as m,b as L,d as _}from"./chunk-4E5LJ6E5.js";import"./chunk-HW3UYUSC.js";import"./chunk-X5VLMT45.js";import"./chunk-FCRP333Z.js";import{a as P}from"./chunk-3GZDHCM2.js";import"./chunk-QVZHBN47.js";import"./chunk-6ZRXTTUQ.js";import"./chunk-IG3CVWPQ.js";import{c as B}from"./chunk-TZMIPBOH.js";import"./chunk-TDHJ366M.js";import"./chunk-SDPFDV47.js";import{J as h,L as r,Q as u,Ra as $,Sa as b,U as a,Ua as k,W as y,e as f,fa as v}from"./chunk-C46AEESV.js";function oo(U){let i=new URLSearchParams(location.search),[q,A]=[i.get("hands")??"",f(i)],p={type:"start",mode:"set",hands:q,setup:A},n=S(i),s="",l=k({opening:o=>({...p,look:!0,resume:!!o}),idle:()=>({page:s?b(s):$()}),refused:(o,e)=>e?.type==="start"&&(s=o.message),scene:D,arrived:(o,e)=>{x(o,e,l),e?.deal&&!o.deal&&o.hands.every(m)&&P()}},U);function D(o){let{marks:e,total:c,may_be_impossible:F}=o;if(o.deal){let g=T(o,l,{done:e.length,total:c,mayBeImpossible:F}),M=e.length-+(o.status!=="playing");return n?{...g,caption:n.caption(M)}:g}let t=o.hands.filter(m).length,G=location.pathname+location.search,d=!v(o);return{page:h`<section class="stage">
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
