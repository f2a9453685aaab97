import{a as x,b as T}from"./chunk-RNMDIF3U.js";import{b as S}from"./chunk-2FG2EUHD.js";import{d as w}from"./chunk-ZHC5VYHP.js";import{a as I}from"./chunk-MCU6JGJ2.js";import{a as m,b as L,d as _}from"./chunk-JJ4SSUPE.js";import"./chunk-FWM2AGMU.js";import"./chunk-ERM5JAFR.js";import"./chunk-KHBBZNOI.js";import{a as P}from"./chunk-VJPK72US.js";import"./chunk-N37DMUVN.js";import"./chunk-APHPGSKD.js";import"./chunk-CSUOSMOP.js";import{c as B}from"./chunk-UWB3LU5N.js";import"./chunk-CZYTFTWM.js";import"./chunk-IU6NCA5X.js";import{J as h,L as r,Q as u,Ra as $,Sa as b,U as a,Ua as k,W as y,e as f,fa as v}from"./chunk-G256HMUW.js";function oo(U){let i=new URLSearchParams(location.search),[q,A]=[i.get("hands")??"",f(i)],p={type:"start",mode:"set",hands:q,setup:A},n=S(i),s="",l=k({opening:o=>({...p,look:!0,resume:!!o}),idle:()=>({page:s?b(s):$()}),refused:(o,e)=>e?.type==="start"&&(s=o.message),scene:D,arrived:(o,e)=>{x(o,e,l),e?.deal&&!o.deal&&o.hands.every(m)&&P()}},U);function D(o){let{marks:e,total:c,may_be_impossible:F}=o;if(o.deal){let g=T(o,l,{done:e.length,total:c,mayBeImpossible:F}),M=e.length-+(o.status!=="playing");return n?{...g,caption:n.caption(M)}:g}let t=o.hands.filter(m).length,G=location.pathname+location.search,d=!v(o);return{page:h`<section class="stage">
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
