import{e as k}from"./chunk-6GOGNUXE.js";import{a as w}from"./chunk-F5RZFWPJ.js";import{c as y}from"./chunk-WE5VITQF.js";import{D as m,Ea as u,F as p,H as c,I as f,K as d,T as g,U as l,Y as h,p as a,v as i,x as t}from"./chunk-EQ5GGWSM.js";var b=JSON.parse(document.body.dataset.others??"[]"),$=(e,o,s)=>r=>{f(e,r?o:s),n()};function C(e){d("language",e),location.reload()}async function I(){let e=new AbortController;n(),p(()=>e.abort());let o=await u({type:"profiles"},e.signal);o.type==="profiles"&&(b=o.profiles.slice(1)),document.getElementById("own-links")&&n()}function n(){let o=Object.entries(JSON.parse(document.body.dataset.languages??"{}")).map(([r,S])=>[r,a`<span lang=${r.replace("_","-")}>${S}</span>`]),s=$("clock","shown","hidden");m(document.body.dataset.name??"",a`<div id="own-links" class="row own-face">
        ${y()}
        <a class="button primary large grow" href="/progress">${i("chart")}${t("Progress")}</a>
        <a class="button grow" href="/me">${i("key")}${t("Name, face and key")}</a>
      </div>
      ${k(b)}
      ${g(t("Language"),o,document.documentElement.lang.replace("-","_"),C)}
      ${w(n)}
      <div class="switches">
        ${l(t("Show the clock in practice"),c("clock")!=="hidden",s)}
        ${l(t("Single-key shortcuts"),c("keys")!=="off",$("keys","on","off"))}
        ${h(n)}
      </div>`)}export{I as openSettings};
