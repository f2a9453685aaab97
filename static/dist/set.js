import{a as N,b as R}from"./chunk-GRVV3YH4.js";import{d as x}from"./chunk-PYN3DNQ5.js";import{b as T,d as U}from"./chunk-TVQUUIKZ.js";import{a as f,b as _,d as F}from"./chunk-KD6SKWJN.js";import"./chunk-PAJGU76L.js";import"./chunk-UADH4CMA.js";import"./chunk-IEKYLX6B.js";import{a as I}from"./chunk-62WSMKAP.js";import"./chunk-M5QUKJIP.js";import"./chunk-I7GTZPZW.js";import"./chunk-IDZ3NJ5E.js";import{c as L}from"./chunk-46R5OIE3.js";import"./chunk-Q5Y5VU7N.js";import"./chunk-XTE6XABT.js";import{J as p,L as s,Q as b,Ta as w,Ua as P,V as t,Wa as S,X as v,aa as k,e as $,ga as B}from"./chunk-3MBM7TFR.js";function no(q){let a=new URLSearchParams(location.search),[A,D]=[a.get("hands")??"",$(a)],g={type:"start",mode:"set",hands:A,setup:D},r=T(a),l=/^\d{4}-\d\d-\d\d$/.exec(a.get("day")??"")?.[0],m=l&&t("The daily of {day}, for fun",{day:k(l)}),h=l?p`<a class="button primary large go" href="/daily">${t("Back to the daily")}</a>`:r?.wayBack,c="",d=S({opening:o=>({...g,look:!0,resume:!!o}),idle:()=>({page:c?P(c):w()}),refused:(o,e)=>e?.type==="start"&&(c=o.message),scene:G,arrived:(o,e)=>{N(o,e,d),e?.deal&&!o.deal&&o.hands.every(f)&&I()}},q);function G(o){let{marks:e,total:u,may_be_impossible:M}=o;if(o.deal){let i=R(o,d,{done:e.length,total:u,mayBeImpossible:M}),j=e.length-+(o.status!=="playing");return r||m?{...i,caption:r?.caption(j)??m}:i}let n=o.hands.filter(f).length,O=new URLSearchParams([...a].filter(([i])=>i!=="after")),Q=`${location.pathname}?${O}`,y=!B(o);return{page:p`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2>${r?t("Drill"):m??t("Set")}</h2>
          ${_(`${n}/${u}`,v("hand solved","hands solved",n))} ${L(n)}
          ${h??s}
          <button
            type="button"
            class=${h?"go":"primary large go"}
            @click=${()=>d.game.open(g)}
          >
            ${b("restart")}${t("Play again")}
          </button>
          ${n&&y?x("set",Q,o.about):s}
        </div>
        <div class="panel stack">
          ${y?F(o.hands):s}${U(o.hands,o.setup)}
        </div>
      </div>
    </section>`}}}export{no as open};
