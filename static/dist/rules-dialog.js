import{B as D,C as O,G as L,H as y,I as T,V as x,W as c,X as f,Y as E,ba as N,d as S,ea as P,h as A,i as w,oa as _,q as b,s as h,ua as K,z as e}from"./chunk-XD7IIZB5.js";var B=[..."+-*/"],q=[[9,"1–9"],[10,"1–10"],[13,"A–K"]],z=[2,3,4,5].map(n=>[n,n]);function I({rules:n,dealing:u},m){let s=t=>{let g=B.filter(v=>n.operators.includes(v)!==(v===t)).join("");return b`<button
      type="button"
      aria-pressed=${n.operators.includes(t)}
      @click=${()=>m({operators:g},{})}
    >
      ${O(t)}
    </button>`},r=t=>m({target:x(t).valueAsNumber},{}),p=[c(e("Deck"),q,u.deck,t=>m({},{deck:t})),c(e("Cards"),z,u.count,t=>m({},{count:t})),f(e("Steps may be fractions"),n.fractions,t=>m({fractions:t},{})),f(e("Steps may be negative"),n.negatives,t=>m({negatives:t},{})),f(e("Only hands that need fractions"),u.need_fractions,t=>m({},{need_fractions:t}))];return b`<details>
    <summary>${e("Custom rules")}</summary>
    <div class="fields">
      <label>
        ${e("Target")}
        <input type="number" min="1" max="999" .value=${`${n.target}`} @input=${r} />
      </label>
      <fieldset>
        <legend>${e("Operators")}</legend>
        <div class="choices signs">${B.map(s)}</div>
      </fieldset>
      ${p}
    </div>
  </details>`}function ne(n,u,m){let s=n,r={type:"options",presets:[],levels:{},problem:null},p=!1,t=!1,g=new AbortController;y(),T(()=>g.abort());let v=K(_(g.signal),l=>{r=l.type==="error"?{...r,levels:{},problem:l.message}:l,p=!1,!r.problem&&!(s.dealing.level in r.levels)&&(s.dealing.level="auto"),t?C():k()});function d(l,o){s={rules:{...s.rules,...l},dealing:{...s.dealing,...o}},p=!$(),t=!1,p&&v({type:"options",setup:s}),k()}function $(){let{target:l,operators:o}=s.rules;return E(l)??(o?null:e("Choose at least one operator."))}function C(){if(t=p,p||$()||r.problem)return k();y(),m(s)}let R=({rules:l,dealing:o})=>`${S({rules:l,dealing:{...o,level:"auto",impossible:!1,trick:null}})}`;function U(){let o=A.filter(i=>i in r.levels).map(i=>[i,P(i)]);return o.unshift(["auto",u.auto??e("Auto")]),c(e("Level"),o,s.dealing.level,i=>d({},{level:i}))}function j(){let l=w.map(o=>[o,N(o)]);return c(e("Trick"),[[null,e("Any")],...l],s.dealing.trick,o=>d({},{trick:o}))}function Q(){let{level:l,impossible:o,trick:i}=s.dealing;return c(e("Rules"),r.presets.map(a=>[a,a.label]),r.presets.find(a=>R(a.setup)===R(s)),a=>a&&d(a.setup.rules,{...a.setup.dealing,level:l,impossible:o,trick:i}))}function k(){let{level:l,impossible:o}=s.dealing,i=$()??(p?null:r.problem),a=p?e("Counting the hands…"):D("{n} hand to deal","{n} hands to deal",r.levels[l]??0),V=f(e("Some hands are impossible"),o,W=>d({},{impossible:W}));L(e("Rules and level"),b`${Q()} ${u.levels===!1?h:[U(),j()]}
        ${u.impossible?V:h} ${I(s,d)}
        <div class="row spread dialog-foot">
          <p role="status" class=${i?"problem":"soft"}>${i??a}</p>
          <button type="button" class="primary" aria-disabled=${!!i} @click=${C}>
            ${e("Use these rules")}
          </button>
        </div>`)}d({},{})}export{ne as showRulesDialog};
