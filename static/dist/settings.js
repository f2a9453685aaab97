import{g as $}from"./chunk-4547OQTG.js";import{a as b}from"./chunk-24KJ7QUF.js";import{c as w}from"./chunk-OLIBYZIC.js";import{F as d,Ga as k,H as f,J as i,K as g,M as h,V as u,W as l,_ as y,q as n,s as p,w as c,y as o}from"./chunk-SE237GZX.js";var C=JSON.parse(document.body.dataset.others??"[]"),S=(e,t,a)=>r=>{g(e,r?t:a),s()};function N(e){h("language",e),location.reload()}async function P(){let e=new AbortController;s(),f(()=>e.abort());let t=await k({type:"profiles"},e.signal);t.type==="profiles"&&(C=t.profiles.slice(1)),document.getElementById("own-links")&&s()}function s(){let t=Object.entries(JSON.parse(document.body.dataset.languages??"{}")).map(([m,v])=>[m,n`<span lang=${m.replace("_","-")}>${v}</span>`]),a=S("clock","shown","hidden"),r=document.body.dataset.className?n`<p class="soft">${o("Your teacher can see your play.")}</p>`:p;d(document.body.dataset.name??"",n`<div id="own-links" class="row own-face">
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
