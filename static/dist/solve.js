import{a as K}from"./chunk-BLY6LP4C.js";import{a as N}from"./chunk-Z36FXXJG.js";import{d as q}from"./chunk-NCESS2OZ.js";import{C as y,H as j,J as v,L as S,M as P,O as M,P as C,R as _,V as E,W as F,_ as D,a as e,c as x,d as B,ea as H,fa as k,g as n,ha as R,i as g,j as L,k as i,l as p,v as I,w as T}from"./chunk-NQ6EUSPL.js";var z=Array.from({length:13},(s,r)=>y[r+1]??`${r+1}`);function O(s,r){let o=t=>()=>{let a=i("solve-cards"),u=t(a.value.split(/[\s,]+/).filter(Boolean));a.value=u.join(" "),r(u.length===s)},m=t=>o(a=>[...a.length<s?a:[],t]);return n`<div class="ranks" role="group" aria-label=${e("Pick cards")}>
    ${z.map(t=>n`<button type="button" translate="no" @click=${m(t)}>${t}</button>`)}
    <button type="button" aria-label=${e("Take back a card")} @click=${o(t=>t.slice(0,-1))}>
      ${p("erase")}
    </button>
    <button type="button" aria-label=${e("Clear")} @click=${o(()=>[])}>${p("close")}</button>
  </div>`}function ht(s){let r=new URLSearchParams(location.search),o=S(j(r)),m=o.rules.target,t=null,a=!1,u=!1,w=N(E(s),l=>{u&&(t=l,t?.type==="solutions"&&(i("solve-cards").value||=t.deal.cards.map(c=>y[c]??c).join(" "),o={...o,rules:t.deal.rules},R(v("/solve",o,{cards:`${t.deal.cards}`})),k(v("/",o),s)),b(),a||L("solve-result").scrollIntoView({block:"nearest"}))});function d(l){let c=i("solve-target").valueAsNumber,h=q(c);if(u=!h,!h)return w({type:"solve",cards:l,rules:{...o.rules,target:c}});t={type:"error",message:h},b()}function A(l){l.preventDefault(),a=!1,d(i("solve-cards").value)}function $(){t=null,u=!1,R(v("/solve",o)),b()}function f(l){a=!0,$(),l&&d(i("solve-cards").value)}function Q(){i("solve-cards").value="",a=!1,d(null)}function U(l){o=S(l),k(v("/",o),s),i("solve-target").value=`${o.rules.target}`;let c=t!==null;$(),c&&d(i("solve-cards").value)}function V(){let{count:l}=o.dealing,c=[C(o.rules),l!==4&&e("{n} cards",{n:l})].filter(Boolean);return n`<button type="button" data-action="rules" @click=${()=>D(o,"solve-setup",U,{levels:!1})}>
      ${p("sliders")}${c.join(" · ")||e("Standard rules")}
    </button>`}function W(){if(t?.type==="solutions")return G(t);let l=t?.message??e("Pick or type two to five cards to see every way of making the target.");return n`<p class="panel ${t?"problem":"soft"}">${l}</p>`}function b(){F(n`<div class="columns">
        <form class="panel stack" novalidate @submit=${A}>
          <h2>${e("Solve any hand")}</h2>
          <div class="row">
            <label class="grow">
              ${e("Cards")}
              <input
                id="solve-cards"
                maxlength="200"
                autocomplete="off"
                autocapitalize="characters"
                spellcheck="false"
                placeholder="3 3 8 8"
                value=${r.get("cards")??""}
                @input=${$}
              />
            </label>
            <label>
              ${e("Target")}
              <input id="solve-target" type="number" min="1" max="999" value=${m} />
            </label>
          </div>
          ${O(o.dealing.count,f)}
          <div class="row">
            <button class="primary grow">${e("Solve")}</button>
            <button type="button" @click=${Q}>${p("shuffle")}${e("Random hand")}</button>
          </div>
          ${V()}
        </form>
        <section id="solve-result" class="stack" aria-live="polite">${W()}</section>
      </div>`)}b(),k(v("/",o),s),r.has("cards")&&d(r.get("cards"))}function G({deal:s,ways:r,level:o,seconds:m}){let{target:t}=s.rules,a=C(s.rules),u=r.length?x("{n} way","{n} ways",r.length):e("These cards cannot make {target}",{target:t}),w=e("A practised player takes about {n} seconds.",{n:Math.round(m??0)}),d=f=>n`<li>
      <b>${B(f)} = ${t}</b>
      <ol>
        ${I(s.cards,T(f,s.cards))?.steps.map(_)}
      </ol>
    </li>`,A=n`<a class="button primary" href=${P(s)}>
    ${p("play")}${e("Play this hand")}
  </a>`,$=f=>H(location.origin+P(s,"/solve"),f);return n`${K(s)}
    <div class="panel stack">
      <div class="row spread">
        <h2>${u}</h2>
        ${M(o)}
      </div>
      ${a?n`<p class="soft">${e("Rules: {rules}",{rules:a})}</p>`:g}
      ${m&&o?n`<p class="soft">${w}</p>`:g}
      <ol class="solutions" translate="no">
        ${r.map(d)}
      </ol>
      <div class="row">
        ${r.length?A:g}
        <button type="button" @click=${$}>${p("link")}${e("Copy link")}</button>
      </div>
    </div>`}export{ht as open};
