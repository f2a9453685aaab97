import{b as M}from"./chunk-P2572EQN.js";import{a as C,b,c as $,d as I}from"./chunk-IDZ3NJ5E.js";import"./chunk-46R5OIE3.js";import"./chunk-Q5Y5VU7N.js";import"./chunk-XTE6XABT.js";import{Ba as j,Fa as q,J as m,L as k,Q as y,V as t,X as _,Z as K,ba as N,ca as w,da as B,h as A,i as D,k as L,ka as W,l as T,o as x,s as E}from"./chunk-3MBM7TFR.js";var U=[..."+-*/"],Y=[[9,"1–9"],[10,"1–10"],[13,"A–K"]],Z=[2,3,4,5].map(n=>[n,n]);function V({rules:n,dealing:i},r,l){let d=e=>{let v=U.filter(g=>n.operators.includes(g)!==(g===e)).join("");return m`<button
      type="button"
      aria-pressed=${n.operators.includes(e)}
      @click=${()=>r({operators:v},{})}
    >
      ${K(e)}
    </button>`},c=e=>r({target:C(e).valueAsNumber},{}),p=[b(t("Which cards"),Y,i.deck,e=>r({},{deck:e})),b(t("Cards"),Z,i.count,e=>r({},{count:e})),$(t("Steps may be fractions"),n.fractions,e=>r({fractions:e},{})),$(t("Steps may be negative"),n.negatives,e=>r({negatives:e},{})),$(t("Only hands that need fractions"),i.need_fractions,e=>r({},{need_fractions:e}))];return l&&p.push($(t("Some hands are impossible"),i.impossible,e=>r({},{impossible:e}))),m`<div class="fields">
    <label>
      ${t("Target")}
      <input type="number" min="1" max="999" .value=${`${n.target}`} @input=${c} />
    </label>
    <fieldset>
      <legend>${t("Signs")}</legend>
      <div class="choices signs">${U.map(d)}</div>
    </fieldset>
    ${p}
  </div>`}var O=n=>document.querySelector(`dialog ${n}`)?.focus();function be(n,i,r){let l=i.tricks?n:x(n,{trick:null}),d=i.packs===!1,c={type:"options",levels:{},tricks:[],problem:null},p=!1,e=!1,v=new AbortController;w(),B(()=>v.abort());let g=E(W(v.signal),o=>{c=o.type==="error"?{...c,levels:{},problem:o.message}:o,p=!1,!c.problem&&!(l.dealing.level in c.levels)&&(l.dealing.level="auto"),e?R():h()});function f(o,s){l={rules:{...l.rules,...o},dealing:{...l.dealing,...s}},p=!S(),e=!1,p&&g({type:"options",setup:l}),h()}function S(){let{target:o,operators:s}=l.rules;return I(o)??(s?null:t("Choose at least one sign."))}function R(){if(e=p,p||S()||c.problem)return h();w(),r(l)}function z(o){let{rules:s,dealing:a}=A(o);f(s,{...a,level:l.dealing.level})}function F(){d=!0,f({},{pack:null}),O(".to-packs")}function G(){d=!1,h(),O('.packs [aria-pressed="true"]')}function H(){let o=i.impossible&&l.dealing.impossible;if(!d)return M(o?null:D(l),z,F);let s=m`<button type="button" class="to-packs" @click=${G}>
      ${y("previous")}${t("Packs")}
    </button>`;return[i.packs===!1?k:s,V(l,f,!!i.impossible)]}function J(){let s=L.filter(a=>a in c.levels).map(a=>[a,q(a)]);return s.unshift(["auto",m`<span class="level">${y("star")}${i.auto??t("Auto")}</span>`]),b(t("Level"),s,l.dealing.level,a=>f({},{level:a}))}function Q(){let o=l.dealing.trick,s=T.filter(u=>u===o||u!=="fractions"&&c.tricks.includes(u)),a=s.map(u=>m`<option value=${u} .selected=${u===o}>${j(u)}</option>`),P=u=>f({},{trick:s.find(X=>X===C(u).value)??null});return m`<label class="trick-choice ${s.length?"":"empty"}">
      ${t("Trick")}
      <select @change=${P}>
        <option value="" .selected=${!o}>${t("Any")}</option>
        ${a}
      </select>
    </label>`}function h(){let o=i.levels!==!1,s=S()??(p?null:c.problem),a=c.levels[o?l.dealing.level:"auto"]??0,P=p?t("Counting the hands…"):_("{n} hand to deal","{n} hands to deal",a);N(d?t("Custom"):o?t("Pack and level"):t("Pack"),m`${H()}
        <div class="dialog-foot pack-foot">
          <p role="status" class=${s?"problem":"soft"}>
            ${s??(d?P:k)}
          </p>
          ${o?J():k} ${i.tricks?Q():k}
          <button
            type="button"
            class="primary"
            data-action="use"
            aria-disabled=${!!s}
            @click=${R}
          >
            ${y("check")}${t("Done")}
          </button>
        </div>`)}f({},d?{pack:null}:{}),O('.packs [aria-pressed="true"]')}export{be as showPackDialog};
