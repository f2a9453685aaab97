import{a as w}from"./chunk-BCFT7TYZ.js";import{b as h}from"./chunk-KCGOKQTQ.js";import{b as u}from"./chunk-BXZI3SMY.js";import{A as l,E as n,F as p,H as g,Q as d,R as c,V as f,n as a,s as m,u as e}from"./chunk-ZF7GXBGV.js";var $=(o,r,s)=>t=>{p(o,t?r:s),i()};function y(o){g("language",o),location.reload()}function i(){let r=Object.entries(JSON.parse(document.body.dataset.languages??"{}")).map(([t,k])=>[t,a`<span lang=${t.replace("_","-")}>${k}</span>`]),s=$("clock","shown","hidden");l(e("Progress and settings"),a`<div class="row own-face">
        ${h()}
        <a class="button primary large grow" href="/progress">${m("chart")}${e("Progress")}</a>
      </div>
      ${d(e("Language"),r,document.documentElement.lang.replace("-","_"),y)}
      ${w(i)}
      <div class="switches">
        ${c(e("Show the clock in practice"),n("clock")!=="hidden",s)}
        ${c(e("Single-key shortcuts"),n("keys")!=="off",$("keys","on","off"))}
        ${f(i)}
      </div>
      <div class="row">
        <button type="button" @click=${()=>u("/")}>${e("New player")}</button>
        <span class="soft">${e("For a shared device.")}</span>
      </div>`)}export{i as showSettings};
