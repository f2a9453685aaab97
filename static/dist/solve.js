import{a as V}from"./chunk-3NY5J3IT.js";import{a as K}from"./chunk-CW3HUN6D.js";import"./chunk-KAJ2GURG.js";import{d as H}from"./chunk-767AEVHT.js";import"./chunk-ZKZW46XS.js";import{Ca as O,E as j,F as _,H as n,Ia as Q,J as g,L as E,M as i,Na as y,O as p,R as e,Sa as U,T as F,V as M,Za as B,e as I,ea as N,g as x,ha as k,m as C,p as L,s as T,wa as q,xa as D,ya as R}from"./chunk-6ZGPIUEZ.js";var G=Array.from({length:13},(a,s)=>k[s+1]??`${s+1}`);function W(a,s){let o=t=>()=>{let l=i("solve-cards"),c=t(l.value.split(/[\s,]+/).filter(Boolean));l.value=c.join(" "),s(c.length===a)},f=t=>o(l=>[...l.length<a?l:[],t]);return n`<div class="ranks" role="group" aria-label=${e("Pick cards")}>
    ${G.map(t=>n`<button type="button" translate="no" @click=${f(t)}>${t}</button>`)}
    <button type="button" aria-label=${e("Take back a card")} @click=${o(t=>t.slice(0,-1))}>
      ${p("erase")}
    </button>
    <button type="button" aria-label=${e("Clear")} @click=${o(()=>[])}>${p("close")}</button>
  </div>`}function gt(a){let s=new URLSearchParams(location.search),o=C(I(s)),f=o.rules.target,t=null,l=!1,c=!1,b=T(N(a),r=>{if(c){if(t=r,t?.type==="solutions"){let u=i("solve-cards");/[\s,]/.test(u.value.trim())||(u.value=t.deal.cards.map(m=>k[m]??m).join(" ")),o={...o,rules:t.deal.rules},B(x("/solve",o,{cards:`${t.deal.cards}`})),y(o,"/")}h(),l||E("solve-result").scrollIntoView({block:"nearest"})}});function d(r){let u=i("solve-target").valueAsNumber,m=H(u);if(c=!m,!m)return b({type:"solve",cards:r,rules:{...o.rules,target:u}});t={type:"error",message:m},h()}function w(r){r.preventDefault(),l=!1,d(i("solve-cards").value)}function v(){t=null,c=!1,B(x("/solve",o)),h()}function A(r){l=!0,v(),r&&d(i("solve-cards").value)}function S(){i("solve-cards").value="",l=!1,d(null)}function $(r){o=C(r),y(o,"/"),i("solve-target").value=`${o.rules.target}`;let u=t!==null;v(),u&&d(i("solve-cards").value)}function P(){let{count:r}=o.dealing,u=[R(o.rules),r!==4&&e("{n} cards",{n:r})].filter(Boolean);return n`<button type="button" data-action="rules" @click=${()=>U(o,"solve-setup",$,{levels:!1})}>
      ${p("sliders")}${u.join(" · ")||e("Standard rules")}
    </button>`}function z(){if(t?.type==="solutions")return J(t,o);let r=t?.message??e("Pick or type two to five cards to see every way of making the target.");return n`<p class="panel ${t?"problem":"soft"}">${r}</p>`}function h(){Q(n`<div class="columns">
        <form class="panel stack" novalidate @submit=${w}>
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
                value=${s.get("cards")??""}
                @input=${v}
              />
            </label>
            <label>
              ${e("Target")}
              <input
                id="solve-target"
                type="number"
                min="1"
                max="999"
                value=${f}
                @input=${v}
              />
            </label>
          </div>
          ${W(o.dealing.count,A)}
          <div class="row">
            <button class="primary grow">${e("Solve")}</button>
            <button type="button" @click=${S}>${p("shuffle")}${e("Random hand")}</button>
          </div>
          ${P()}
        </form>
        <section id="solve-result" class="stack" aria-live="polite">${z()}</section>
      </div>`)}h(),y(o,"/"),s.has("cards")&&d(s.get("cards"))}function J({deal:a,ways:s,tricks:o,level:f,seconds:t},l){let{target:c}=a.rules,b=R(a.rules),d=s.length?F("{n} way","{n} ways",s.length):e("These cards cannot make {target}",{target:c}),w=e("A practised player takes about {n} seconds.",{n:Math.round(t??0)}),v=($,P)=>n`<li>
      <div class="row spread"><b translate="no">${M($)} = ${c}</b>${q(o[P])}</div>
      <ol translate="no">
        ${j(a.cards,_($,a.cards))?.steps.map(O)}
      </ol>
    </li>`,A=n`<a class="button primary" href=${L(a,"/",l.dealing)}>
    ${p("play")}${e("Play this hand")}
  </a>`,S=$=>V(location.origin+L(a,"/solve",l.dealing),$);return n`${K(a)}
    <div class="panel stack">
      <div class="row spread">
        <h2>${d}</h2>
        ${D(f)}
      </div>
      ${b?n`<p class="soft">${e("Rules: {rules}",{rules:b})}</p>`:g}
      ${t&&f?n`<p class="soft">${w}</p>`:g}
      <ol class="solutions">
        ${s.map(v)}
      </ol>
      <div class="row">
        ${s.length?A:g}
        <button type="button" @click=${S}>${p("link")}${e("Copy link")}</button>
      </div>
    </div>`}export{gt as open};
