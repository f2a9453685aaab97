import{A as D,B as y,C as O,P as L,Q as u,R as c,S as x,X as E,d as R,da as P,h as S,ha as _,n as f,p as h,u as o,w,x as A}from"./chunk-ZF7GXBGV.js";var N=[..."+-*/"],Q=[[9,"1–9"],[10,"1–10"],[13,"A–K"]],V=[2,3,4,5].map(n=>[n,n]);function T({rules:n,dealing:m},a){let s=e=>{let b=N.filter(g=>n.operators.includes(g)!==(g===e)).join("");return f`<button
      type="button"
      aria-pressed=${n.operators.includes(e)}
      @click=${()=>a({operators:b},{})}
    >
      ${A(e)}
    </button>`},r=e=>a({target:L(e).valueAsNumber},{}),p=[u(o("Deck"),Q,m.deck,e=>a({},{deck:e})),u(o("Cards"),V,m.count,e=>a({},{count:e})),c(o("Steps may be fractions"),n.fractions,e=>a({fractions:e},{})),c(o("Steps may be negative"),n.negatives,e=>a({negatives:e},{})),c(o("Only hands that need fractions"),m.need_fractions,e=>a({},{need_fractions:e}))];return f`<details>
    <summary>${o("Custom rules")}</summary>
    <div class="fields">
      <label>
        ${o("Target")}
        <input type="number" min="1" max="999" .value=${`${n.target}`} @input=${r} />
      </label>
      <fieldset>
        <legend>${o("Operators")}</legend>
        <div class="choices signs">${N.map(s)}</div>
      </fieldset>
      ${p}
    </div>
  </details>`}function se(n,m,a){let s=n,r={type:"options",presets:[],levels:{},problem:null},p=!1,e=!1,b=new AbortController;y(),O(()=>b.abort());let g=_(P(b.signal),l=>{r=l.type==="error"?{...r,levels:{},problem:l.message}:l,p=!1,!r.problem&&!(s.dealing.level in r.levels)&&(s.dealing.level="auto"),e?k():$()});function d(l,i){s={rules:{...s.rules,...l},dealing:{...s.dealing,...i}},p=!v(),e=!1,p&&g({type:"options",setup:s}),$()}function v(){let{target:l,operators:i}=s.rules;return x(l)??(i?null:o("Choose at least one operator."))}function k(){if(e=p,p||v()||r.problem)return $();y(),a(s)}let C=({rules:l,dealing:i})=>`${R({rules:l,dealing:{...i,level:"auto",impossible:!1}})}`;function B(){let i=S.filter(t=>t in r.levels).map(t=>[t,E(t)]);return i.unshift(["auto",m.auto??o("Auto")]),u(o("Level"),i,s.dealing.level,t=>d({},{level:t}))}function K(){let{level:l,impossible:i}=s.dealing;return u(o("Rules"),r.presets.map(t=>[t,t.label]),r.presets.find(t=>C(t.setup)===C(s)),t=>t&&d(t.setup.rules,{...t.setup.dealing,level:l,impossible:i}))}function $(){let{level:l,impossible:i}=s.dealing,t=v()??(p?null:r.problem),U=p?o("Counting the hands…"):w("{n} hand to deal","{n} hands to deal",r.levels[l]??0),j=c(o("Some hands are impossible"),i,I=>d({},{impossible:I}));D(o("Rules and level"),f`${K()} ${m.levels===!1?h:B()}
        ${m.impossible?j:h} ${T(s,d)}
        <div class="row spread dialog-foot">
          <p role="status" class=${t?"problem":"soft"}>${t??U}</p>
          <button type="button" class="primary" aria-disabled=${!!t} @click=${k}>
            ${o("Use these rules")}
          </button>
        </div>`)}d({},{})}export{se as showRulesDialog};
