import{A as b,C as h,K as e,M as O,N as L,R as T,S as y,T as x,aa as E,b as S,ba as c,ca as f,da as N,f as A,g as w,ia as P,la as _,n as D,wa as K}from"./chunk-2TT4XGSU.js";var B=[..."+-*/"],q=[[9,"1–9"],[10,"1–10"],[13,"A–K"]],z=[2,3,4,5].map(n=>[n,n]);function I({rules:n,dealing:u},m){let o=t=>{let g=B.filter(v=>n.operators.includes(v)!==(v===t)).join("");return b`<button
      type="button"
      aria-pressed=${n.operators.includes(t)}
      @click=${()=>m({operators:g},{})}
    >
      ${L(t)}
    </button>`},i=t=>m({target:E(t).valueAsNumber},{}),p=[c(e("Deck"),q,u.deck,t=>m({},{deck:t})),c(e("Cards"),z,u.count,t=>m({},{count:t})),f(e("Steps may be fractions"),n.fractions,t=>m({fractions:t},{})),f(e("Steps may be negative"),n.negatives,t=>m({negatives:t},{})),f(e("Only hands that need fractions"),u.need_fractions,t=>m({},{need_fractions:t}))];return b`<details>
    <summary>${e("Custom rules")}</summary>
    <div class="fields">
      <label>
        ${e("Target")}
        <input type="number" min="1" max="999" .value=${`${n.target}`} @input=${i} />
      </label>
      <fieldset>
        <legend>${e("Operators")}</legend>
        <div class="choices signs">${B.map(o)}</div>
      </fieldset>
      ${p}
    </div>
  </details>`}function ne(n,u,m){let o=n,i={type:"options",presets:[],levels:{},problem:null},p=!1,t=!1,g=new AbortController;y(),x(()=>g.abort());let v=D(K(g.signal),l=>{i=l.type==="error"?{...i,levels:{},problem:l.message}:l,p=!1,!i.problem&&!(o.dealing.level in i.levels)&&(o.dealing.level="auto"),t?C():k()});function d(l,s){o={rules:{...o.rules,...l},dealing:{...o.dealing,...s}},p=!$(),t=!1,p&&v({type:"options",setup:o}),k()}function $(){let{target:l,operators:s}=o.rules;return N(l)??(s?null:e("Choose at least one operator."))}function C(){if(t=p,p||$()||i.problem)return k();y(),m(o)}let R=({rules:l,dealing:s})=>`${S({rules:l,dealing:{...s,level:"auto",impossible:!1,trick:null}})}`;function U(){let s=A.filter(r=>r in i.levels).map(r=>[r,_(r)]);return s.unshift(["auto",u.auto??e("Auto")]),c(e("Level"),s,o.dealing.level,r=>d({},{level:r}))}function j(){let l=w.map(s=>[s,P(s)]);return c(e("Trick"),[[null,e("Any")],...l],o.dealing.trick,s=>d({},{trick:s}))}function Q(){let{level:l,impossible:s,trick:r}=o.dealing;return c(e("Rules"),i.presets.map(a=>[a,a.label]),i.presets.find(a=>R(a.setup)===R(o)),a=>a&&d(a.setup.rules,{...a.setup.dealing,level:l,impossible:s,trick:r}))}function k(){let{impossible:l}=o.dealing,s=u.levels===!1?"auto":o.dealing.level,r=$()??(p?null:i.problem),a=p?e("Counting the hands…"):O("{n} hand to deal","{n} hands to deal",i.levels[s]??0),V=f(e("Some hands are impossible"),l,W=>d({},{impossible:W}));T(e("Rules and level"),b`${Q()} ${u.levels===!1?h:[U(),j()]}
        ${u.impossible?V:h} ${I(o,d)}
        <div class="row spread dialog-foot">
          <p role="status" class=${r?"problem":"soft"}>${r??a}</p>
          <button type="button" class="primary" aria-disabled=${!!r} @click=${C}>
            ${e("Use these rules")}
          </button>
        </div>`)}d({},{})}export{ne as showRulesDialog};
