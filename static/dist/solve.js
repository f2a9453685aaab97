import{$ as M,K as g,S as _,T as E,Y as F,Z as x,da as N,e as R,ea as q,g as A,ha as D,i as S,ia as y,j as P,l as B,la as H,m as L,n,p as h,q as I,r as i,ra as K,s as p,ta as C,u as e,w as T,x as j}from"./chunk-ZF7GXBGV.js";var z=Array.from({length:13},(l,s)=>g[s+1]??`${s+1}`);function O(l,s){let o=t=>()=>{let a=i("solve-cards"),u=t(a.value.split(/[\s,]+/).filter(Boolean));a.value=u.join(" "),s(u.length===l)},f=t=>o(a=>[...a.length<l?a:[],t]);return n`<div class="ranks" role="group" aria-label=${e("Pick cards")}>
    ${z.map(t=>n`<button type="button" translate="no" @click=${f(t)}>${t}</button>`)}
    <button type="button" aria-label=${e("Take back a card")} @click=${o(t=>t.slice(0,-1))}>
      ${p("erase")}
    </button>
    <button type="button" aria-label=${e("Clear")} @click=${o(()=>[])}>${p("close")}</button>
  </div>`}function bt(l){let s=new URLSearchParams(location.search),o=S(R(s)),f=o.rules.target,t=null,a=!1,u=!1,k=D(N(l),r=>{if(u){if(t=r,t?.type==="solutions"){let c=i("solve-cards");/[\s,]/.test(c.value.trim())||(c.value=t.deal.cards.map(m=>g[m]??m).join(" ")),o={...o,rules:t.deal.rules},C(A("/solve",o,{cards:`${t.deal.cards}`})),y(o,"/")}b(),a||I("solve-result").scrollIntoView({block:"nearest"})}});function d(r){let c=i("solve-target").valueAsNumber,m=_(c);if(u=!m,!m)return k({type:"solve",cards:r,rules:{...o.rules,target:c}});t={type:"error",message:m},b()}function w(r){r.preventDefault(),a=!1,d(i("solve-cards").value)}function v(){t=null,u=!1,C(A("/solve",o)),b()}function $(r){a=!0,v(),r&&d(i("solve-cards").value)}function Q(){i("solve-cards").value="",a=!1,d(null)}function U(r){o=S(r),y(o,"/"),i("solve-target").value=`${o.rules.target}`;let c=t!==null;v(),c&&d(i("solve-cards").value)}function V(){let{count:r}=o.dealing,c=[x(o.rules),r!==4&&e("{n} cards",{n:r})].filter(Boolean);return n`<button type="button" data-action="rules" @click=${()=>H(o,"solve-setup",U,{levels:!1})}>
      ${p("sliders")}${c.join(" · ")||e("Standard rules")}
    </button>`}function W(){if(t?.type==="solutions")return G(t);let r=t?.message??e("Pick or type two to five cards to see every way of making the target.");return n`<p class="panel ${t?"problem":"soft"}">${r}</p>`}function b(){q(n`<div class="columns">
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
          ${O(o.dealing.count,$)}
          <div class="row">
            <button class="primary grow">${e("Solve")}</button>
            <button type="button" @click=${Q}>${p("shuffle")}${e("Random hand")}</button>
          </div>
          ${V()}
        </form>
        <section id="solve-result" class="stack" aria-live="polite">${W()}</section>
      </div>`)}b(),y(o,"/"),s.has("cards")&&d(s.get("cards"))}function G({deal:l,ways:s,level:o,seconds:f}){let{target:t}=l.rules,a=x(l.rules),u=s.length?T("{n} way","{n} ways",s.length):e("These cards cannot make {target}",{target:t}),k=e("A practised player takes about {n} seconds.",{n:Math.round(f??0)}),d=$=>n`<li>
      <b>${j($)} = ${t}</b>
      <ol>
        ${B(l.cards,L($,l.cards))?.steps.map(M)}
      </ol>
    </li>`,w=n`<a class="button primary" href=${P(l)}>
    ${p("play")}${e("Play this hand")}
  </a>`,v=$=>K(location.origin+P(l,"/solve"),$);return n`${E(l)}
    <div class="panel stack">
      <div class="row spread">
        <h2>${u}</h2>
        ${F(o)}
      </div>
      ${a?n`<p class="soft">${e("Rules: {rules}",{rules:a})}</p>`:h}
      ${f&&o?n`<p class="soft">${k}</p>`:h}
      <ol class="solutions" translate="no">
        ${s.map(d)}
      </ol>
      <div class="row">
        ${s.length?w:h}
        <button type="button" @click=${v}>${p("link")}${e("Copy link")}</button>
      </div>
    </div>`}export{bt as open};
