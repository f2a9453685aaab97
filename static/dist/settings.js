import{g as $}from"./chunk-4FVZERE2.js";import{a as b}from"./chunk-2ED3KGFO.js";import{c as w}from"./chunk-RBBTG2GF.js";import{E as d,Fa as k,G as f,I as i,J as g,L as h,U as u,V as l,Z as y,p as n,r as p,v as c,x as o}from"./chunk-WFX6F2GN.js";var C=JSON.parse(document.body.dataset.others??"[]"),S=(e,t,a)=>r=>{g(e,r?t:a),s()};function N(e){h("language",e),location.reload()}async function P(){let e=new AbortController;s(),f(()=>e.abort());let t=await k({type:"profiles"},e.signal);t.type==="profiles"&&(C=t.profiles.slice(1)),document.getElementById("own-links")&&s()}function s(){let t=Object.entries(JSON.parse(document.body.dataset.languages??"{}")).map(([m,v])=>[m,n`<span lang=${m.replace("_","-")}>${v}</span>`]),a=S("clock","shown","hidden"),r=document.body.dataset.className?n`<p class="soft">${o("Your teacher can see your play.")}</p>`:p;d(document.body.dataset.name??"",n`<div id="own-links" class="row own-face">
        ${w()}
        <a class="button primary large grow" href="/progress">${c("chart")}${o("Progress")}</a>
        <a class="button grow" href="/me">${c("key")}${o("Name, face and key")}</a>
      </div>
      ${r} ${$(C)}
      ${u(o("Language"),t,document.documentElement.lang.replace("-","_"),N)}
      ${b(s)}
      <div class="switches">
        ${l(o("Show the clock in practice"),i("clock")!=="hidden",a)}
        ${l(o("Single-key shortcuts"),i("keys")!=="off",S("keys","on","off"))}
        ${y(s)}
      </div>`)}export{P as openSettings};
