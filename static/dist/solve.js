import{a as U}from"./chunk-FCZ4FGU7.js";import{B as _,C as E,Ga as R,Q as g,Y as F,Z as M,da as N,e as B,fa as q,g as P,ga as L,ia as D,j as x,k as C,n as I,o as T,oa as H,pa as K,q as n,s as h,u as j,ua as O,v as i,va as k,x as p,ya as Q,z as e}from"./chunk-XD7IIZB5.js";var G=Array.from({length:13},(a,s)=>g[s+1]??`${s+1}`);function V(a,s){let o=t=>()=>{let l=i("solve-cards"),c=t(l.value.split(/[\s,]+/).filter(Boolean));l.value=c.join(" "),s(c.length===a)},f=t=>o(l=>[...l.length<a?l:[],t]);return n`<div class="ranks" role="group" aria-label=${e("Pick cards")}>
    ${G.map(t=>n`<button type="button" translate="no" @click=${f(t)}>${t}</button>`)}
    <button type="button" aria-label=${e("Take back a card")} @click=${o(t=>t.slice(0,-1))}>
      ${p("erase")}
    </button>
    <button type="button" aria-label=${e("Clear")} @click=${o(()=>[])}>${p("close")}</button>
  </div>`}function gt(a){let s=new URLSearchParams(location.search),o=x(B(s)),f=o.rules.target,t=null,l=!1,c=!1,y=O(H(a),r=>{if(c){if(t=r,t?.type==="solutions"){let u=i("solve-cards");/[\s,]/.test(u.value.trim())||(u.value=t.deal.cards.map(m=>g[m]??m).join(" ")),o={...o,rules:t.deal.rules},R(P("/solve",o,{cards:`${t.deal.cards}`})),k(o,"/")}b(),l||j("solve-result").scrollIntoView({block:"nearest"})}});function d(r){let u=i("solve-target").valueAsNumber,m=F(u);if(c=!m,!m)return y({type:"solve",cards:r,rules:{...o.rules,target:u}});t={type:"error",message:m},b()}function w(r){r.preventDefault(),l=!1,d(i("solve-cards").value)}function v(){t=null,c=!1,R(P("/solve",o)),b()}function A(r){l=!0,v(),r&&d(i("solve-cards").value)}function $(){i("solve-cards").value="",l=!1,d(null)}function S(r){o=x(r),k(o,"/"),i("solve-target").value=`${o.rules.target}`;let u=t!==null;v(),u&&d(i("solve-cards").value)}function W(){let{count:r}=o.dealing,u=[L(o.rules),r!==4&&e("{n} cards",{n:r})].filter(Boolean);return n`<button type="button" data-action="rules" @click=${()=>Q(o,"solve-setup",S,{levels:!1})}>
      ${p("sliders")}${u.join(" · ")||e("Standard rules")}
    </button>`}function z(){if(t?.type==="solutions")return J(t);let r=t?.message??e("Pick or type two to five cards to see every way of making the target.");return n`<p class="panel ${t?"problem":"soft"}">${r}</p>`}function b(){K(n`<div class="columns">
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
          ${V(o.dealing.count,A)}
          <div class="row">
            <button class="primary grow">${e("Solve")}</button>
            <button type="button" @click=${$}>${p("shuffle")}${e("Random hand")}</button>
          </div>
          ${W()}
        </form>
        <section id="solve-result" class="stack" aria-live="polite">${z()}</section>
      </div>`)}b(),k(o,"/"),s.has("cards")&&d(s.get("cards"))}function J({deal:a,ways:s,tricks:o,level:f,seconds:t}){let{target:l}=a.rules,c=L(a.rules),y=s.length?_("{n} way","{n} ways",s.length):e("These cards cannot make {target}",{target:l}),d=e("A practised player takes about {n} seconds.",{n:Math.round(t??0)}),w=($,S)=>n`<li>
      <div class="row spread"><b translate="no">${E($)} = ${l}</b>${N(o[S])}</div>
      <ol translate="no">
        ${I(a.cards,T($,a.cards))?.steps.map(D)}
      </ol>
    </li>`,v=n`<a class="button primary" href=${C(a)}>
    ${p("play")}${e("Play this hand")}
  </a>`,A=$=>U(location.origin+C(a,"/solve"),$);return n`${M(a)}
    <div class="panel stack">
      <div class="row spread">
        <h2>${y}</h2>
        ${q(f)}
      </div>
      ${c?n`<p class="soft">${e("Rules: {rules}",{rules:c})}</p>`:h}
      ${t&&f?n`<p class="soft">${d}</p>`:h}
      <ol class="solutions">
        ${s.map(w)}
      </ol>
      <div class="row">
        ${s.length?v:h}
        <button type="button" @click=${A}>${p("link")}${e("Copy link")}</button>
      </div>
    </div>`}export{gt as open};
