import{g as $}from"./chunk-EZDSR5SS.js";import{a as b}from"./chunk-RNFK2HTP.js";import{d as k}from"./chunk-5DHSQKXN.js";import{$ as y,G as d,Ha as w,I as f,K as i,L as g,N as h,W as u,X as l,q as s,s as p,x as c,z as o}from"./chunk-XD7IIZB5.js";var C=JSON.parse(document.body.dataset.others??"[]"),S=(e,t,a)=>r=>{g(e,r?t:a),n()};function N(e){h("language",e),location.reload()}async function P(){let e=new AbortController;n(),f(()=>e.abort());let t=await w({type:"profiles"},e.signal);t.type==="profiles"&&(C=t.profiles.slice(1)),document.getElementById("own-links")&&n()}function n(){let t=Object.entries(JSON.parse(document.body.dataset.languages??"{}")).map(([m,v])=>[m,s`<span lang=${m.replace("_","-")}>${v}</span>`]),a=S("clock","shown","hidden"),r=document.body.dataset.className?s`<p class="soft">${o("Your teacher can see your play.")}</p>`:p;d(document.body.dataset.name??"",s`<div id="own-links" class="row own-face">
        ${k()}
        <a class="button primary large grow" href="/progress">${c("chart")}${o("Progress")}</a>
        <a class="button grow" href="/me?own">${c("key")}${o("Name, face and key")}</a>
      </div>
      ${r} ${$(C)}
      ${u(o("Language"),t,document.documentElement.lang.replace("-","_"),N)}
      ${b(n)}
      <div class="switches">
        ${l(o("Show the clock in practice"),i("clock")!=="hidden",a)}
        ${l(o("Single-key shortcuts"),i("keys")!=="off",S("keys","on","off"))}
        ${y(n)}
      </div>`)}export{P as openSettings};
