import{b as M}from"./chunk-KEL26LIP.js";import{a as C,b,c as $,d as q}from"./chunk-4W5SQDR2.js";import"./chunk-HSGEB6VK.js";import"./chunk-BYRZDBV2.js";import"./chunk-PFUWGZ6W.js";import{$ as N,J as u,L as k,Q as y,T as o,V as T,X as _,aa as w,ba as B,ga as K,h as D,i as R,k as L,o as x,s as E,wa as W,za as j}from"./chunk-ZGPYKCBQ.js";var U=[..."+-*/"],X=[[9,"1–9"],[10,"1–10"],[13,"A–K"]],Y=[2,3,4,5].map(i=>[i,i]);function V({rules:i,dealing:a},r,l){let m=t=>{let v=U.filter(g=>i.operators.includes(g)!==(g===t)).join("");return u`<button
      type="button"
      aria-pressed=${i.operators.includes(t)}
      @click=${()=>r({operators:v},{})}
    >
      ${_(t)}
    </button>`},c=t=>r({target:C(t).valueAsNumber},{}),p=[b(o("Which cards"),X,a.deck,t=>r({},{deck:t})),b(o("Cards"),Y,a.count,t=>r({},{count:t})),$(o("Steps may be fractions"),i.fractions,t=>r({fractions:t},{})),$(o("Steps may be negative"),i.negatives,t=>r({negatives:t},{})),$(o("Only hands that need fractions"),a.need_fractions,t=>r({},{need_fractions:t}))];return l&&p.push($(o("Some hands are impossible"),a.impossible,t=>r({},{impossible:t}))),u`<div class="fields">
    <label>
      ${o("Target")}
      <input type="number" min="1" max="999" .value=${`${i.target}`} @input=${c} />
    </label>
    <fieldset>
      <legend>${o("Signs")}</legend>
      <div class="choices signs">${U.map(m)}</div>
    </fieldset>
    ${p}
  </div>`}var O=i=>document.querySelector(`dialog ${i}`)?.focus();function ke(i,a,r){let l=a.tricks?i:x(i,{trick:null}),m=a.packs===!1,c={type:"options",levels:{},tricks:[],problem:null},p=!1,t=!1,v=new AbortController;w(),B(()=>v.abort());let g=E(K(v.signal),e=>{c=e.type==="error"?{...c,levels:{},problem:e.message}:e,p=!1,!c.problem&&!(l.dealing.level in c.levels)&&(l.dealing.level="auto"),t?A():h()});function f(e,s){l={rules:{...l.rules,...e},dealing:{...l.dealing,...s}},p=!P(),t=!1,p&&g({type:"options",setup:l}),h()}function P(){let{target:e,operators:s}=l.rules;return q(e)??(s?null:o("Choose at least one sign."))}function A(){if(t=p,p||P()||c.problem)return h();w(),r(l)}function z(e){let{rules:s,dealing:n}=D(e);f(s,{...n,level:l.dealing.level})}function F(){m=!0,f({},{pack:null}),O(".to-packs")}function G(){m=!1,h(),O('.packs [aria-pressed="true"]')}function H(){let e=a.impossible&&l.dealing.impossible;if(!m)return M(e?null:R(l),z,F);let s=u`<button type="button" class="to-packs" @click=${G}>
      ${y("previous")}${o("Packs")}
    </button>`;return[a.packs===!1?k:s,V(l,f,!!a.impossible)]}function I(){let s=L.filter(n=>n in c.levels).map(n=>[n,j(n)]);return s.unshift(["auto",u`<span class="level">${y("star")}${a.auto??o("Auto")}</span>`]),b(o("Level"),s,l.dealing.level,n=>f({},{level:n}))}function J(){let e=l.dealing.trick,s=c.tricks.filter(d=>d!=="fractions"),n=e&&!s.includes(e)?[...s,e]:s,S=d=>f({},{trick:n.find(Q=>Q===C(d).value)??null});return u`<label class="trick-choice ${n.length?"":"empty"}">
      ${o("Trick")}
      <select @change=${S}>
        <option value="" .selected=${!e}>${o("Any")}</option>
        ${n.map(d=>u`<option value=${d} .selected=${d===e}>${W(d)}</option>`)}
      </select>
    </label>`}function h(){let e=a.levels!==!1,s=P()??(p?null:c.problem),n=c.levels[e?l.dealing.level:"auto"]??0,S=p?o("Counting the hands…"):T("{n} hand to deal","{n} hands to deal",n);N(m?o("Custom"):e?o("Pack and level"):o("Pack"),u`${H()}
        <div class="dialog-foot pack-foot">
          <p role="status" class=${s?"problem":"soft"}>
            ${s??(m?S:k)}
          </p>
          ${e?I():k} ${a.tricks?J():k}
          <button
            type="button"
            class="primary"
            data-action="use"
            aria-disabled=${!!s}
            @click=${A}
          >
            ${y("check")}${o("Done")}
          </button>
        </div>`)}f({},m?{pack:null}:{}),O('.packs [aria-pressed="true"]')}export{ke as showPackDialog};
