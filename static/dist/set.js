import{a as U,b as q}from"./chunk-IS5UCJWV.js";import{d as I}from"./chunk-HVXICPCR.js";import{b as T,c as _}from"./chunk-VCOL3FRZ.js";import{a as p,b as F,d as N}from"./chunk-46JAFUUQ.js";import"./chunk-C3QOARSL.js";import"./chunk-IQ6ZRPYX.js";import"./chunk-G3ONGYJM.js";import{a as L}from"./chunk-EKAFTX42.js";import"./chunk-KTIWT7ZC.js";import"./chunk-5OOG26IJ.js";import"./chunk-7MTWV4RW.js";import{c as x}from"./chunk-SWVJ2FOF.js";import"./chunk-PWQEHZP2.js";import"./chunk-5KJANITY.js";import{J as d,L as i,Q as b,Sa as w,Ta as P,V as t,Va as S,X as v,aa as k,e as $,ga as B}from"./chunk-RH5K3HJX.js";function no(A){let a=new URLSearchParams(location.search),[D,G]=[a.get("hands")??"",$(a)],g={type:"start",mode:"set",hands:D,setup:G},n=T(a),s=/^\d{4}-\d\d-\d\d$/.exec(a.get("day")??"")?.[0],l=s&&t("The daily of {day}, for fun",{day:k(s)}),f=s?d`<a class="button primary large go" href="/daily">${t("Back to the daily")}</a>`:n?.wayBack,m="",c=S({opening:o=>({...g,look:!0,resume:!!o}),idle:()=>({page:m?P(m):w()}),refused:(o,e)=>e?.type==="start"&&(m=o.message),scene:M,arrived:(o,e)=>{U(o,e,c),e?.deal&&!o.deal&&o.hands.every(p)&&L()}},A);function M(o){let{marks:e,total:h,may_be_impossible:O}=o;if(o.deal){let y=q(o,c,{done:e.length,total:h,mayBeImpossible:O}),R=e.length-+(o.status!=="playing");return n||l?{...y,caption:n?.caption(R)??l}:y}let r=o.hands.filter(p).length,Q=location.pathname+location.search,u=!B(o);return{page:d`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2>${n?t("Drill"):l??t("Set")}</h2>
          ${F(`${r}/${h}`,v("hand solved","hands solved",r))} ${x(r)}
          ${f??i}
          <button
            type="button"
            class=${f?"go":"primary large go"}
            @click=${()=>c.game.open(g)}
          >
            ${b("restart")}${t("Play again")}
          </button>
          ${r&&u?I("set",Q,o.about):i}
        </div>
        <div class="panel stack">
          ${u?N(o.hands):i}${_(o.hands,o.setup)}
        </div>
      </div>
    </section>`}}}export{no as open};
