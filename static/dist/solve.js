import{a as Y}from"./chunk-EPLMYNCL.js";import{a as W}from"./chunk-IWK6VW2X.js";import{a as V}from"./chunk-IEKYLX6B.js";import"./chunk-5VA3TSDF.js";import{a as z}from"./chunk-M5QUKJIP.js";import{a as M,c as L}from"./chunk-I7GTZPZW.js";import{d as U}from"./chunk-IDZ3NJ5E.js";import"./chunk-Q5Y5VU7N.js";import{Da as N,Fa as O,Ga as T,H as F,J as l,L as y,N as _,O as m,Q as h,Sa as K,V as e,X as j,Xa as S,Z as D,ab as Q,e as q,g as P,hb as I,ka as H,m as R,na as w,p as B,s as E}from"./chunk-3MBM7TFR.js";var G={ranks:Array.from({length:13},(n,o)=>w[o+1]??`${o+1}`),fractions:"1/2 1/3 2/3 1/4 3/4 1/5 2/5 3/5 1/6 1/8 3/2 4/3 5/2".split(" "),decimals:"0.1 0.2 0.25 0.3 0.4 0.5 0.6 0.75 0.8 1.2 1.5 2.4 2.5".split(" ")},Z=(n,o,s)=>o.test(n)?n.replace(o,""):s(`${G.ranks.indexOf(n.toUpperCase())+1||n}`),x=class{#t="ranks";#e;#o;constructor(o,s){this.#e=o,this.#o=s}#s(o){let s=m("solve-cards"),[p,a]=s.value.split(/\bn ?= ?/i),t=o(p.split(/[\s,]+/).filter(Boolean));s.value=t.join(" ")+(a&&/n/i.test(`${t}`)?` n=${a}`:""),this.#t="ranks",this.#e(t.length)}view(o){let s=t=>{let i=()=>this.#s(u=>[...u.length<o?u:[],t]),c=this.#t==="ranks";return l`<button
        type="button"
        translate="no"
        aria-label=${c?t:M(t)}
        @click=${i}
      >
        ${c?t:L(t)}
      </button>`},p=(t,i,c,u)=>l`<button type="button" class="kind" aria-label=${t} @click=${()=>this.#s(b=>[...b.slice(0,-1),...b.slice(-1).map($=>Z($,c,u))])}>${i}</button>`,a=(t,i,c)=>{let u=this.#t===i;return l`<button
        type="button"
        class="kind"
        aria-label=${t}
        aria-pressed=${u}
        @click=${()=>{this.#t=u?"ranks":i,this.#o()}}
      >
        <span>${L(c)}…</span>
      </button>`};return l`<div class="ranks" role="group" aria-label=${e("Pick cards")}>
      ${G[this.#t].map(s)}
      <button
        type="button"
        aria-label=${e("Take back a card")}
        @click=${()=>this.#s(t=>t.slice(0,-1))}
      >
        ${h("erase")}
      </button>
      <button type="button" aria-label=${e("Clear")} @click=${()=>this.#s(()=>[])}>
        ${h("close")}
      </button>
      ${p(e("Change the last card’s sign"),"+/−",/^[-−]/,t=>`-${t}`)}
      ${p(e("Square the last card"),"x²",/²$/,t=>`${t}²`)}
      ${p(e("Take the last card’s square root"),"√x",/^√/,t=>`√${t}`)}
      ${a(e("Fractions"),"fractions","1/2")}${a(e("Decimals"),"decimals","0.5")}
    </div>`}};function Ct(n){let o=new URLSearchParams(location.search),s=R(q(o)),p=s.rules.target,a=null,t=!1,i=!1,c=new x(C,g),u=E(H(n),r=>{if(i){if(a=r,a?.type==="solutions"){let d=m("solve-cards");(!/[\s,]/.test(d.value.trim())||/[;n/]/i.test(d.value))&&(d.value=Y(a.deal.cards.map(v=>w[Number(v)]??v))),s={...s,rules:a.deal.rules},I(P("/solve",s,{cards:`${a.deal.cards}`})),S(s,"/")}g(),t||_("solve-result").scrollIntoView({block:"nearest"})}});function f(r){let d=m("solve-target").valueAsNumber,v=U(d);if(i=!v,!v)return u({type:"solve",cards:r,rules:{...s.rules,target:d}});a={type:"error",message:v},g()}function b(r){r.preventDefault(),t=!1,f(m("solve-cards").value)}function $(){a=null,i=!1,I(P("/solve",s)),g()}function C(r){t=!0,$(),r===s.dealing.count&&f(m("solve-cards").value)}function k(){m("solve-cards").value="",t=!1,f(null)}function A(r){s=R(r),S(s,"/"),m("solve-target").value=`${s.rules.target}`;let d=a!==null;$(),d&&f(m("solve-cards").value)}function J(){let{count:r}=s.dealing,d=[T(s.rules),r!==4&&e("{n} cards",{n:r})].filter(Boolean);return l`<button type="button" data-action="rules" @click=${()=>Q(s,"solve-setup",A,{levels:!1,packs:!1})}>
      ${h("sliders")}${d.join(" · ")||e("Standard rules")}
    </button>`}function X(){if(a?.type==="solutions")return tt(a,s);let r=a?.message??e("Pick or type two to five cards to see every way of making the target.");return l`<p class="panel ${a?"problem":"soft"}">${r}</p>`}function g(){K(l`<div class="columns">
        <form class="panel stack" novalidate @submit=${b}>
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
                value=${o.get("cards")??""}
                @input=${$}
              />
            </label>
            <label>
              ${e("Target")}
              <input
                id="solve-target"
                type="number"
                min="1"
                max="999"
                value=${p}
                @input=${$}
              />
            </label>
          </div>
          ${c.view(s.dealing.count)}
          <div class="row">
            <button class="primary grow">${e("Solve")}</button>
            <button type="button" @click=${k}>${h("shuffle")}${e("Random hand")}</button>
          </div>
          ${J()}
        </form>
        <section id="solve-result" class="stack" aria-live="polite">${X()}</section>
      </div>`)}g(),S(s,"/"),o.has("cards")&&f(o.get("cards"))}function tt({deal:n,ways:o,tricks:s,level:p,seconds:a},t){let{target:i}=n.rules,c=T(n.rules),u=o.length?j("{n} way","{n} ways",o.length):e("These cards cannot make {target}",{target:i}),f=e("A practised player takes about {n} seconds.",{n:Math.round(a??0)}),b=(k,A)=>l`<li>
      <div class="row spread"><b translate="no">${D(k)} = ${i}</b>${N(s[A])}</div>
      <ol translate="no">
        ${W(n.cards,F(k,n.cards))}
      </ol>
    </li>`,$=l`<a class="button primary" href=${B(n,"/",t.dealing)}>
    ${h("play")}${e("Play this hand")}
  </a>`,C=k=>V(location.origin+B(n,"/solve",t.dealing),k);return l`${z(n)}
    <div class="panel stack">
      <div class="row spread">
        <h2>${u}</h2>
        ${O(p)}
      </div>
      ${c?l`<p class="soft">${e("Rules: {rules}",{rules:c})}</p>`:y}
      ${a&&p?l`<p class="soft">${f}</p>`:y}
      <ol class="solutions">
        ${o.map(b)}
      </ol>
      <div class="row">
        ${o.length?$:y}
        <button type="button" @click=${C}>${h("link")}${e("Copy link")}</button>
      </div>
    </div>`}export{Ct as open};
