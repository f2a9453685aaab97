import{a as _,b as u,c as f,d as K}from"./chunk-2ETMN3R3.js";import{G as b,I as k,Q as e,S as L,U as O,Y as T,Z as y,_ as x,c as R,ca as E,j as A,k as w,qa as N,r as D,ta as P}from"./chunk-GC3ZNKA5.js";var B=[..."+-*/"],q=[[9,"1–9"],[10,"1–10"],[13,"A–K"]],z=[2,3,4,5].map(r=>[r,r]);function I({rules:r,dealing:c},m){let o=t=>{let g=B.filter(v=>r.operators.includes(v)!==(v===t)).join("");return b`<button
      type="button"
      aria-pressed=${r.operators.includes(t)}
      @click=${()=>m({operators:g},{})}
    >
      ${O(t)}
    </button>`},i=t=>m({target:_(t).valueAsNumber},{}),p=[u(e("Which cards"),q,c.deck,t=>m({},{deck:t})),u(e("Cards"),z,c.count,t=>m({},{count:t})),f(e("Steps may be fractions"),r.fractions,t=>m({fractions:t},{})),f(e("Steps may be negative"),r.negatives,t=>m({negatives:t},{})),f(e("Only hands that need fractions"),c.need_fractions,t=>m({},{need_fractions:t}))];return b`<details>
    <summary>${e("Custom rules")}</summary>
    <div class="fields">
      <label>
        ${e("Target")}
        <input type="number" min="1" max="999" .value=${`${r.target}`} @input=${i} />
      </label>
      <fieldset>
        <legend>${e("Signs")}</legend>
        <div class="choices signs">${B.map(o)}</div>
      </fieldset>
      ${p}
    </div>
  </details>`}function re(r,c,m){let o=r,i={type:"options",presets:[],levels:{},problem:null},p=!1,t=!1,g=new AbortController;y(),x(()=>g.abort());let v=D(E(g.signal),l=>{i=l.type==="error"?{...i,levels:{},problem:l.message}:l,p=!1,!i.problem&&!(o.dealing.level in i.levels)&&(o.dealing.level="auto"),t?C():h()});function d(l,s){o={rules:{...o.rules,...l},dealing:{...o.dealing,...s}},p=!$(),t=!1,p&&v({type:"options",setup:o}),h()}function $(){let{target:l,operators:s}=o.rules;return K(l)??(s?null:e("Choose at least one sign."))}function C(){if(t=p,p||$()||i.problem)return h();y(),m(o)}let S=({rules:l,dealing:s})=>`${R({rules:l,dealing:{...s,level:"auto",impossible:!1,trick:null}})}`;function U(){let s=A.filter(n=>n in i.levels).map(n=>[n,P(n)]);return s.unshift(["auto",c.auto??e("Auto")]),u(e("Level"),s,o.dealing.level,n=>d({},{level:n}))}function W(){let l=w.map(s=>[s,N(s)]);return u(e("Trick"),[[null,e("Any")],...l],o.dealing.trick,s=>d({},{trick:s}))}function j(){let{level:l,impossible:s,trick:n}=o.dealing;return u(e("Rules"),i.presets.map(a=>[a,a.label]),i.presets.find(a=>S(a.setup)===S(o)),a=>a&&d(a.setup.rules,{...a.setup.dealing,level:l,impossible:s,trick:n}))}function h(){let{impossible:l}=o.dealing,s=c.levels===!1?"auto":o.dealing.level,n=$()??(p?null:i.problem),a=p?e("Counting the hands…"):L("{n} hand to deal","{n} hands to deal",i.levels[s]??0),Q=f(e("Some hands are impossible"),l,V=>d({},{impossible:V}));T(e("Rules and level"),b`${j()} ${c.levels===!1?k:[U(),W()]}
        ${c.impossible?Q:k} ${I(o,d)}
        <div class="row spread dialog-foot">
          <p role="status" class=${n?"problem":"soft"}>${n??a}</p>
          <button type="button" class="primary" aria-disabled=${!!n} @click=${C}>
            ${e("Use these rules")}
          </button>
        </div>`)}d({},{})}export{re as showRulesDialog};
