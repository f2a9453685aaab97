import{a as x,b as T}from"./chunk-ENY5FHLY.js";import{b as S}from"./chunk-C4JXQOHL.js";import{d as w}from"./chunk-A3HCOAUO.js";import{a as I}from"./chunk-6BAAR5HL.js";import{a as m,b as L,d as _}from"./chunk-J62WFIFQ.js";import"./chunk-XYLUQOM3.js";import"./chunk-IK2CHFUE.js";import"./chunk-BOF6FHXH.js";import{a as P}from"./chunk-HG7O5554.js";import"./chunk-YOL4XTKM.js";import"./chunk-HDYSEQYM.js";import"./chunk-GCIJPTNC.js";import{c as B}from"./chunk-OE3WTRPE.js";import"./chunk-QU2TGARH.js";import"./chunk-BEODDUG6.js";import{J as h,L as r,Q as u,Ra as $,Sa as b,U as a,Ua as k,W as y,e as f,fa as v}from"./chunk-QOCECIRY.js";function oo(U){let i=new URLSearchParams(location.search),[q,A]=[i.get("hands")??"",f(i)],p={type:"start",mode:"set",hands:q,setup:A},n=S(i),s="",l=k({opening:o=>({...p,look:!0,resume:!!o}),idle:()=>({page:s?b(s):$()}),refused:(o,e)=>e?.type==="start"&&(s=o.message),scene:D,arrived:(o,e)=>{x(o,e,l),e?.deal&&!o.deal&&o.hands.every(m)&&P()}},U);function D(o){let{marks:e,total:c,may_be_impossible:F}=o;if(o.deal){let g=T(o,l,{done:e.length,total:c,mayBeImpossible:F}),M=e.length-+(o.status!=="playing");return n?{...g,caption:n.caption(M)}:g}let t=o.hands.filter(m).length,G=location.pathname+location.search,d=!v(o);return{page:h`<section class="stage">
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
