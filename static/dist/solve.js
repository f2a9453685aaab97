import{a as q}from"./chunk-3ZUHTF6S.js";import{a as B}from"./chunk-Z36FXXJG.js";import{d as M}from"./chunk-B3GVQLEG.js";import{a as _}from"./chunk-EPQSVZJK.js";import{C as k,F as C,J as I,K as R,P as j,S as v,U as N,a as t,b as P,c as A,ca as T,f as n,h as y,i as L,j as u,l as d,v as S,w as x}from"./chunk-HQHEU7FV.js";var D=Array.from({length:13},(a,o)=>k[o+1]??`${o+1}`);function et(a){let o=new URLSearchParams(location.search),{rules:p}=j(o),e=null,l=!1,$=B(I(a),s=>{e=s,e?.type==="solutions"&&(u("solve-cards").value||=e.deal.cards.map(r=>k[r]??r).join(" "),T(v(e.deal,"/solve"))),g(),l||L("solve-result").scrollIntoView({block:"nearest"})});function i(s){let r=u("solve-target").valueAsNumber,m=M(r);if(!m)return $({type:"solve",cards:s,rules:{...p,target:r}});e={type:"error",message:m},g()}function h(s){s.preventDefault(),l=!1,i(u("solve-cards").value)}function b(s){let r=u("solve-cards"),m=r.value.split(/[\s,]+/).filter(Boolean),w=[...m.length<(l?5:4)?m:[],s];l=!0,r.value=w.join(" "),w.length>=4&&i(r.value)}function f(){u("solve-cards").value="",l=!1}function c(){f(),i(null)}function z(){if(e?.type==="solutions")return E(e);let s=e?.message??t("Pick or type two to five cards to see every way of making the target.");return n`<p class="panel ${e?"problem":"soft"}">${s}</p>`}function g(){R(n`<div class="columns">
        <form class="panel stack" novalidate @submit=${h}>
          <h2>${t("Solve any hand")}</h2>
          <div class="row">
            <label class="grow">
              ${t("Cards")}
              <input
                id="solve-cards"
                maxlength="200"
                autocomplete="off"
                autocapitalize="characters"
                spellcheck="false"
                placeholder="3 3 8 8"
                value=${o.get("cards")??""}
              />
            </label>
            <label>
              ${t("Target")}
              <input id="solve-target" type="number" min="1" max="999" value=${p.target} />
            </label>
          </div>
          <div class="ranks" role="group" aria-label=${t("Pick cards")}>
            ${D.map(s=>n`<button type="button" @click=${()=>b(s)}>${s}</button>`)}
            <button type="button" aria-label=${t("Clear")} @click=${f}>${d("close")}</button>
          </div>
          <div class="row">
            <button class="primary grow">${t("Solve")}</button>
            <button type="button" @click=${c}>${d("shuffle")}${t("Random hand")}</button>
          </div>
        </form>
        <section id="solve-result" class="stack" aria-live="polite">${z()}</section>
      </div>`)}g(),o.has("cards")&&i(o.get("cards"))}function E({deal:a,ways:o,level:p,seconds:e}){let{target:l}=a.rules,$=o.length?P("{n} way","{n} ways",o.length):t("These cards cannot make {target}",{target:l}),i=t("A practised player takes about {n} seconds.",{n:Math.round(e??0)}),h=c=>n`<li>
      <b>${A(c)} = ${l}</b>
      <ol>
        ${S(a.cards,x(c,a.cards))?.steps.map(C)}
      </ol>
    </li>`,b=n`<a class="button primary" href=${v(a)}>
    ${d("play")}${t("Play this hand")}
  </a>`,f=c=>q(location.origin+v(a,"/solve"),c);return n`${_(a)}
    <div class="panel stack">
      <div class="row spread">
        <h2>${$}</h2>
        ${N(p)}
      </div>
      ${e&&p?n`<p class="soft">${i}</p>`:y}
      <ol class="solutions">
        ${o.map(h)}
      </ol>
      <div class="row">
        ${o.length?b:y}
        <button type="button" @click=${f}>${d("link")}${t("Copy link")}</button>
      </div>
    </div>`}export{et as open};
