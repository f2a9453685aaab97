import{a as J}from"./chunk-QMEKOXBW.js";import{a as G}from"./chunk-JKSF3EF3.js";import{a as M}from"./chunk-7Z2T32TW.js";import{a as Q}from"./chunk-5R63PLWW.js";import{a as H,c as B}from"./chunk-LM62P2LQ.js";import{d as z}from"./chunk-2YTP3RK2.js";import"./chunk-WBK47NBA.js";import{$a as q,Da as V,F as _,G as E,I as a,K as y,Ka as W,M as F,N as m,P as h,Pa as S,S as o,U as K,Ua as Y,W as j,e as I,fa as D,g as P,ia as w,m as L,p as R,s as O,xa as N,ya as U,za as T}from"./chunk-UQ4L2NAN.js";function X(n,e){return(_(n,e)?.steps??[]).map(c=>a`<li>${V(c,M)}</li>`)}var Z={ranks:Array.from({length:13},(n,e)=>w[e+1]??`${e+1}`),fractions:"1/2 1/3 2/3 1/4 3/4 1/5 2/5 3/5 1/6 1/8 3/2 4/3 5/2".split(" "),decimals:"0.1 0.2 0.25 0.3 0.4 0.5 0.6 0.75 0.8 1.2 1.5 2.4 2.5".split(" ")},et=(n,e,t)=>e.test(n)?n.replace(e,""):t(`${Z.ranks.indexOf(n.toUpperCase())+1||n}`),C=class{#t="ranks";#e;#o;constructor(e,t){this.#e=e,this.#o=t}#s(e){let t=m("solve-cards"),[c,r]=t.value.split(/\bn ?= ?/i),s=e(c.split(/[\s,]+/).filter(Boolean));t.value=s.join(" ")+(r&&/n/i.test(`${s}`)?` n=${r}`:""),this.#t="ranks",this.#e(s.length)}view(e){let t=s=>{let i=()=>this.#s(p=>[...p.length<e?p:[],s]),u=this.#t==="ranks";return a`<button
        type="button"
        translate="no"
        aria-label=${u?s:H(s)}
        @click=${i}
      >
        ${u?s:B(s)}
      </button>`},c=(s,i,u,p)=>a`<button type="button" class="kind" aria-label=${s} @click=${()=>this.#s(b=>[...b.slice(0,-1),...b.slice(-1).map($=>et($,u,p))])}>${i}</button>`,r=(s,i,u)=>{let p=this.#t===i;return a`<button
        type="button"
        class="kind"
        aria-label=${s}
        aria-pressed=${p}
        @click=${()=>{this.#t=p?"ranks":i,this.#o()}}
      >
        <span>${B(u)}…</span>
      </button>`};return a`<div class="ranks" role="group" aria-label=${o("Pick cards")}>
      ${Z[this.#t].map(t)}
      <button
        type="button"
        aria-label=${o("Take back a card")}
        @click=${()=>this.#s(s=>s.slice(0,-1))}
      >
        ${h("erase")}
      </button>
      <button type="button" aria-label=${o("Clear")} @click=${()=>this.#s(()=>[])}>
        ${h("close")}
      </button>
      ${c(o("Change the last card’s sign"),"+/−",/^[-−]/,s=>`-${s}`)}
      ${c(o("Square the last card"),"□²",/²$/,s=>`${s}²`)}
      ${c(o("Take the last card’s square root"),"√□",/^√/,s=>`√${s}`)}
      ${r(o("Fractions"),"fractions","1/2")}${r(o("Decimals"),"decimals","0.5")}
    </div>`}};function It(n){let e=new URLSearchParams(location.search),t=L(I(e)),c=t.rules.target,r=null,s=!1,i=!1,u=new C(x,g),p=O(D(n),l=>{if(i){if(r=l,r?.type==="solutions"){let d=m("solve-cards");(!/[\s,]/.test(d.value.trim())||/[;n/]/i.test(d.value))&&(d.value=J(r.deal.cards.map(v=>w[Number(v)]??v))),t={...t,rules:r.deal.rules},q(P("/solve",t,{cards:`${r.deal.cards}`})),S(t,"/")}g(),s||F("solve-result").scrollIntoView({block:"nearest"})}});function f(l){let d=m("solve-target").valueAsNumber,v=z(d);if(i=!v,!v)return p({type:"solve",cards:l,rules:{...t.rules,target:d}});r={type:"error",message:v},g()}function b(l){l.preventDefault(),s=!1,f(m("solve-cards").value)}function $(){r=null,i=!1,q(P("/solve",t)),g()}function x(l){s=!0,$(),l===t.dealing.count&&f(m("solve-cards").value)}function k(){m("solve-cards").value="",s=!1,f(null)}function A(l){t=L(l),S(t,"/"),m("solve-target").value=`${t.rules.target}`;let d=r!==null;$(),d&&f(m("solve-cards").value)}function tt(){let{count:l}=t.dealing,d=[T(t.rules),l!==4&&o("{n} cards",{n:l})].filter(Boolean);return a`<button type="button" data-action="rules" @click=${()=>Y(t,"solve-setup",A,{levels:!1,packs:!1})}>
      ${h("sliders")}${d.join(" · ")||o("Standard rules")}
    </button>`}function st(){if(r?.type==="solutions")return ot(r,t);let l=r?.message??o("Pick or type two to five cards to see every way of making the target.");return a`<p class="panel ${r?"problem":"soft"}">${l}</p>`}function g(){W(a`<div class="columns">
        <form class="panel stack" novalidate @submit=${b}>
          <h2>${o("Solve any hand")}</h2>
          <div class="row">
            <label class="grow">
              ${o("Cards")}
              <input
                id="solve-cards"
                maxlength="200"
                autocomplete="off"
                autocapitalize="characters"
                spellcheck="false"
                placeholder="3 3 8 8"
                value=${e.get("cards")??""}
                @input=${$}
              />
            </label>
            <label>
              ${o("Target")}
              <input
                id="solve-target"
                type="number"
                min="1"
                max="999"
                value=${c}
                @input=${$}
              />
            </label>
          </div>
          ${u.view(t.dealing.count)}
          <div class="row">
            <button class="primary grow">${o("Solve")}</button>
            <button type="button" @click=${k}>${h("shuffle")}${o("Random hand")}</button>
          </div>
          ${tt()}
        </form>
        <section id="solve-result" class="stack" aria-live="polite">${st()}</section>
      </div>`)}g(),S(t,"/"),e.has("cards")&&f(e.get("cards"))}function ot({deal:n,ways:e,tricks:t,level:c,seconds:r},s){let{target:i}=n.rules,u=T(n.rules),p=e.length?K("{n} way","{n} ways",e.length):o("These cards cannot make {target}",{target:i}),f=o("A practised player takes about {n} seconds.",{n:Math.round(r??0)}),b=(k,A)=>a`<li>
      <div class="row spread"><b translate="no">${j(k)} = ${i}</b>${N(t[A])}</div>
      <ol translate="no">
        ${X(n.cards,E(k,n.cards))}
      </ol>
    </li>`,$=a`<a class="button primary" href=${R(n,"/",s.dealing)}>
    ${h("play")}${o("Play this hand")}
  </a>`,x=k=>G(location.origin+R(n,"/solve",s.dealing),k);return a`${Q(n)}
    <div class="panel stack">
      <div class="row spread">
        <h2>${p}</h2>
        ${U(c)}
      </div>
      ${u?a`<p class="soft">${o("Rules: {rules}",{rules:u})}</p>`:y}
      ${r&&c?a`<p class="soft">${f}</p>`:y}
      <ol class="solutions">
        ${e.map(b)}
      </ol>
      <div class="row">
        ${e.length?$:y}
        <button type="button" @click=${x}>${h("link")}${o("Copy link")}</button>
      </div>
    </div>`}export{It as open};
