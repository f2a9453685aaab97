import{a as U,b as q}from"./chunk-HPE6CRB7.js";import{d as I}from"./chunk-27VSQK2V.js";import{b as T,c as _}from"./chunk-VI62JYTW.js";import{a as p,b as F,d as N}from"./chunk-CQQ5FIPJ.js";import"./chunk-AVG6JLCQ.js";import"./chunk-TBVIPWA7.js";import"./chunk-2TAE7BAK.js";import{a as L}from"./chunk-7NQHYQDR.js";import"./chunk-PJ7FE523.js";import"./chunk-XB2SKQZ7.js";import"./chunk-77XI77A2.js";import{c as x}from"./chunk-RUT545PV.js";import"./chunk-OPZSINHL.js";import"./chunk-WLQDCVXD.js";import{$ as k,J as d,L as i,Q as b,Ra as w,Sa as P,U as t,Ua as S,W as v,e as $,fa as B}from"./chunk-WNDOGVUC.js";function no(A){let a=new URLSearchParams(location.search),[D,G]=[a.get("hands")??"",$(a)],g={type:"start",mode:"set",hands:D,setup:G},n=T(a),s=/^\d{4}-\d\d-\d\d$/.exec(a.get("day")??"")?.[0],l=s&&t("The daily of {day}, for fun",{day:k(s)}),f=s?d`<a class="button primary large go" href="/daily">${t("Back to the daily")}</a>`:n?.wayBack,m="",c=S({opening:o=>({...g,look:!0,resume:!!o}),idle:()=>({page:m?P(m):w()}),refused:(o,e)=>e?.type==="start"&&(m=o.message),scene:M,arrived:(o,e)=>{U(o,e,c),e?.deal&&!o.deal&&o.hands.every(p)&&L()}},A);function M(o){let{marks:e,total:h,may_be_impossible:O}=o;if(o.deal){let y=q(o,c,{done:e.length,total:h,mayBeImpossible:O}),R=e.length-+(o.status!=="playing");return n||l?{...y,caption:n?.caption(R)??l}:y}let r=o.hands.filter(p).length,Q=location.pathname+location.search,u=!B(o);return{page:d`<section class="stage">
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
