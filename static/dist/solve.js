import{A as n,C as h,Ca as Q,E as _,F as i,G as p,I as o,Ja as U,K as E,L as F,La as R,V as g,ba as M,c as B,ca as N,e as P,h as x,ia as q,k as C,ka as D,la as L,n as I,na as H,ra as K,sa as O,x as T,xa as k,y as j}from"./chunk-RCEFLCHJ.js";var G=Array.from({length:13},(a,s)=>g[s+1]??`${s+1}`);function V(a,s){let e=t=>()=>{let l=i("solve-cards"),c=t(l.value.split(/[\s,]+/).filter(Boolean));l.value=c.join(" "),s(c.length===a)},f=t=>e(l=>[...l.length<a?l:[],t]);return n`<div class="ranks" role="group" aria-label=${o("Pick cards")}>
    ${G.map(t=>n`<button type="button" translate="no" @click=${f(t)}>${t}</button>`)}
    <button type="button" aria-label=${o("Take back a card")} @click=${e(t=>t.slice(0,-1))}>
      ${p("erase")}
    </button>
    <button type="button" aria-label=${o("Clear")} @click=${e(()=>[])}>${p("close")}</button>
  </div>`}function gt(a){let s=new URLSearchParams(location.search),e=x(B(s)),f=e.rules.target,t=null,l=!1,c=!1,y=I(K(a),r=>{if(c){if(t=r,t?.type==="solutions"){let u=i("solve-cards");/[\s,]/.test(u.value.trim())||(u.value=t.deal.cards.map(m=>g[m]??m).join(" ")),e={...e,rules:t.deal.rules},R(P("/solve",e,{cards:`${t.deal.cards}`})),k(e,"/")}b(),l||_("solve-result").scrollIntoView({block:"nearest"})}});function d(r){let u=i("solve-target").valueAsNumber,m=M(u);if(c=!m,!m)return y({type:"solve",cards:r,rules:{...e.rules,target:u}});t={type:"error",message:m},b()}function w(r){r.preventDefault(),l=!1,d(i("solve-cards").value)}function v(){t=null,c=!1,R(P("/solve",e)),b()}function A(r){l=!0,v(),r&&d(i("solve-cards").value)}function $(){i("solve-cards").value="",l=!1,d(null)}function S(r){e=x(r),k(e,"/"),i("solve-target").value=`${e.rules.target}`;let u=t!==null;v(),u&&d(i("solve-cards").value)}function W(){let{count:r}=e.dealing,u=[L(e.rules),r!==4&&o("{n} cards",{n:r})].filter(Boolean);return n`<button type="button" data-action="rules" @click=${()=>Q(e,"solve-setup",S,{levels:!1})}>
      ${p("sliders")}${u.join(" · ")||o("Standard rules")}
    </button>`}function z(){if(t?.type==="solutions")return J(t);let r=t?.message??o("Pick or type two to five cards to see every way of making the target.");return n`<p class="panel ${t?"problem":"soft"}">${r}</p>`}function b(){O(n`<div class="columns">
        <form class="panel stack" novalidate @submit=${w}>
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
                value=${s.get("cards")??""}
                @input=${v}
              />
            </label>
            <label>
              ${o("Target")}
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
          ${V(e.dealing.count,A)}
          <div class="row">
            <button class="primary grow">${o("Solve")}</button>
            <button type="button" @click=${$}>${p("shuffle")}${o("Random hand")}</button>
          </div>
          ${W()}
        </form>
        <section id="solve-result" class="stack" aria-live="polite">${z()}</section>
      </div>`)}b(),k(e,"/"),s.has("cards")&&d(s.get("cards"))}function J({deal:a,ways:s,tricks:e,level:f,seconds:t}){let{target:l}=a.rules,c=L(a.rules),y=s.length?E("{n} way","{n} ways",s.length):o("These cards cannot make {target}",{target:l}),d=o("A practised player takes about {n} seconds.",{n:Math.round(t??0)}),w=($,S)=>n`<li>
      <div class="row spread"><b translate="no">${F($)} = ${l}</b>${q(e[S])}</div>
      <ol translate="no">
        ${T(a.cards,j($,a.cards))?.steps.map(H)}
      </ol>
    </li>`,v=n`<a class="button primary" href=${C(a,"/",setup.dealing)}>
    ${p("play")}${o("Play this hand")}
  </a>`,A=$=>U(location.origin+C(a,"/solve",setup.dealing),$);return n`${N(a)}
    <div class="panel stack">
      <div class="row spread">
        <h2>${y}</h2>
        ${D(f)}
      </div>
      ${c?n`<p class="soft">${o("Rules: {rules}",{rules:c})}</p>`:h}
      ${t&&f?n`<p class="soft">${d}</p>`:h}
      <ol class="solutions">
        ${s.map(w)}
      </ol>
      <div class="row">
        ${s.length?v:h}
        <button type="button" @click=${A}>${p("link")}${o("Copy link")}</button>
      </div>
    </div>`}export{gt as open};
