import{a as g}from"./chunk-5GO4ZOLE.js";import{b as u}from"./chunk-N5WEV2VS.js";import{b as f,c as s}from"./chunk-NCESS2OZ.js";import{A as p,B as d,a as o,g as c,p as m,x as n,y as l}from"./chunk-NQ6EUSPL.js";var i=(e,r,a)=>t=>{l(e,t?r:a),e==="sound"&&d("move"),h()};function $(e){p("language",e),location.reload()}function h(){let r=Object.entries(JSON.parse(document.body.dataset.languages??"{}")).map(([t,k])=>[t,c`<span lang=${t.replace("_","-")}>${k}</span>`]),a=i("clock","shown","hidden");m(o("Settings"),c`${f(o("Language"),r,document.documentElement.lang.replace("-","_"),$)}
      ${g(h)}
      <div class="switches">
        ${s(o("Sounds"),n("sound")==="on",i("sound","on","off"))}
        ${s(o("Show the clock in practice"),n("clock")!=="hidden",a)}
        ${s(o("Single-key shortcuts"),n("keys")!=="off",i("keys","on","off"))}
      </div>
      <div class="row">
        <button type="button" @click=${()=>u("/")}>${o("New player")}</button>
        <span class="soft">${o("For a shared device.")}</span>
      </div>`)}export{h as showSettings};
