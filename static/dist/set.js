import{d as k}from"./chunk-SGIHHLCU.js";import"./chunk-KFGYC7LK.js";import{a as G,b as U,d as _}from"./chunk-UHKOH7V4.js";import{a as w}from"./chunk-KYX3CWW2.js";import{c as P}from"./chunk-SL7X3YWS.js";import"./chunk-WE5VITQF.js";import{H as f,a as u,e as g,ma as y,na as v,p as m,pa as b,wa as $,x as i,z as h,za as x}from"./chunk-EQ5GGWSM.js";function N(n,e,t){n.status==="over"&&e?.status==="playing"&&!u(n,e)&&n.ways?.[0]&&t.playOut(n.ways[0])}var L=(n,e)=>m`<span class="chip" role="img" aria-label=${i("Hand {n} of {total}",{n,total:e})}
    >${n} / ${e}</span
  >`;function O({status:n,ways:e}){if(n!=="playing")return n==="over"?e?.length?i("That is how it goes."):i("This hand has no solution."):m`<b class="cheer">${e?.length?i("Right!"):i("Right: it cannot be done!")}</b>`}function S(n,e,{done:t,total:a,mayBeImpossible:p}){let s=n.status==="playing",l=t===a?i("Finish"):i("Next hand"),c=e.sending("next",{icon:"next",label:l,keys:["n","Enter"],once:!0,primary:!0}),o=!e.game.isPlayable,r=e.sending("no_solution",{icon:"ban",label:i("No solution"),keys:["0"],disabled:o});return{start:$(n),end:L(t+Number(s),a),hidesClock:f("clock")==="hidden",note:O(n),extra:x(n,e),outcome:s?void 0:[c],actions:[e.hinting(),...p?[r]:[],e.sending("reveal",{icon:"flag",label:i("Give up"),keys:["g"],disabled:o})]}}function Z(n){let e=new URLSearchParams(location.search),[t,a]=[e.get("hands")??"",g(e)],p={type:"start",mode:"set",hands:t,setup:a},s="",l=b({opening:o=>({...p,look:!0,resume:!!o}),idle:()=>({page:s?v(s):y()}),refused:(o,r)=>r?.type==="start"&&(s=o.message),scene:c,arrived:(o,r)=>{N(o,r,l),r?.deal&&!o.deal&&o.solved===o.total&&w()}},n);function c(o){let{marks:r,total:d,may_be_impossible:B}=o;return o.deal?S(o,l,{done:r.length,total:d,mayBeImpossible:B}):{page:m`<section class="stage">
      <div class="result">
        <div class="stage">
          <h2>${i("Set")}</h2>
          ${U(`${o.solved}/${d}`,h("hand solved","hands solved",o.solved))}
          ${P(o.solved)}
          <button type="button" class="primary large go" @click=${()=>l.game.open(p)}>
            ${i("Play again")}
          </button>
          ${k("set")}
        </div>
        <div class="panel stack">${_(o.hands)}${G(o.hands)}</div>
      </div>
    </section>`}}}export{Z as open};
