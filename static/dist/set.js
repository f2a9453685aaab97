import{a as N,b as R}from"./chunk-QNKMNILP.js";import{d as x}from"./chunk-SETOFI5W.js";import{b as T,d as U}from"./chunk-BDFBYH4W.js";import{a as f,b as _,d as F}from"./chunk-7ZVKLO7N.js";import"./chunk-ODHGS44Z.js";import"./chunk-ZM62FQON.js";import"./chunk-4QRIUPFP.js";import{a as I}from"./chunk-GTSFXUA4.js";import"./chunk-LJYZUYNR.js";import"./chunk-UJHF5P4Q.js";import"./chunk-APV3D2ZT.js";import{c as L}from"./chunk-IVUX7JK2.js";import"./chunk-IT7M7OAF.js";import"./chunk-5MJ2JL2C.js";import{J as p,L as s,Q as b,Sa as w,Ta as P,V as t,Va as S,X as v,aa as k,e as $,ga as B}from"./chunk-P4MWSXLY.js";function ro(q){let a=new URLSearchParams(location.search),[A,D]=[a.get("hands")??"",$(a)],g={type:"start",mode:"set",hands:A,setup:D},r=T(a),l=/^\d{4}-\d\d-\d\d$/.exec(a.get("day")??"")?.[0],m=l&&t("The daily of {day}, for fun",{day:k(l)}),h=l?p`<a class="button primary large go" href="/daily">${t("Back to the daily")}</a>`:r?.wayBack,c="",d=S({opening:o=>({...g,look:!0,resume:!!o}),idle:()=>({page:c?P(c):w()}),refused:(o,e)=>e?.type==="start"&&(c=o.message),scene:G,arrived:(o,e)=>{N(o,e,d),e?.deal&&!o.deal&&o.hands.every(f)&&I()}},q);function G(o){let{marks:e,total:u,may_be_impossible:M}=o;if(o.deal){let i=R(o,d,{done:e.length,total:u,mayBeImpossible:M}),Q=e.length-+(o.status!=="playing");return r||m?{...i,caption:r?.caption(Q)??m}:i}let n=o.hands.filter(f).length,O=`${location.pathname}?${new URLSearchParams([...a].filter(([i])=>i!=="after"))}`,y=!B(o);return{page:p`<section class="stage">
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
          ${n&&y?x("set",O,o.about):s}
        </div>
        <div class="panel stack">
          ${y?F(o.hands):s}${U(o.hands,o.setup)}
        </div>
      </div>
    </section>`}}}export{ro as open};
