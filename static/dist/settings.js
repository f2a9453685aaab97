import{a as b}from"./chunk-ASTS6AWI.js";import{g as $}from"./chunk-E4Z46T6B.js";import{a as w}from"./chunk-BVDSRFQW.js";import"./chunk-M5QUKJIP.js";import"./chunk-I7GTZPZW.js";import{b as y,c as l}from"./chunk-IDZ3NJ5E.js";import"./chunk-Q5Y5VU7N.js";import{d as k}from"./chunk-XTE6XABT.js";import{J as s,L as g,Q as i,V as o,ba as h,da as u,t as p,u as c,v as d,x as f}from"./chunk-3MBM7TFR.js";var C=JSON.parse(document.body.dataset.others??"[]"),S=(e,t,a)=>r=>{d(e,r?t:a),n()};function N(e){f("language",e),location.reload()}async function P(){let e=new AbortController;n(),u(()=>e.abort());let t=await p({type:"profiles"},e.signal);t.type==="profiles"&&(C=t.profiles.slice(1)),document.getElementById("own-links")&&n()}function n(){let t=Object.entries(JSON.parse(document.body.dataset.languages??"{}")).map(([m,v])=>[m,s`<span lang=${m.replace("_","-")}>${v}</span>`]),a=S("clock","shown","hidden"),r=document.body.dataset.className?s`<p class="soft">${o("Your teacher can see your play.")}</p>`:g;h(document.body.dataset.name??"",s`<div id="own-links" class="row own-face">
        ${k()}
        <a class="button primary large grow" href="/progress">${i("chart")}${o("Progress")}</a>
        <a class="button grow" href="/me?own">${i("key")}${o("Name, face and key")}</a>
      </div>
      ${r} ${$(C)}
      ${y(o("Language"),t,document.documentElement.lang.replace("-","_"),N)}
      ${b(n)}
      <div class="switches">
        ${l(o("Show the clock in practice"),c("clock")!=="hidden",a)}
        ${l(o("Single-key shortcuts"),c("keys")!=="off",S("keys","on","off"))}
        ${w(n)}
      </div>`)}export{P as openSettings};
