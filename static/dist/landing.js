import{a as m}from"./chunk-FT63OQWF.js";import"./chunk-343FRB2Q.js";import{d as s}from"./chunk-XTE6XABT.js";import{J as e,Q as n,Sa as i,V as r}from"./chunk-3MBM7TFR.js";function w(a,c){let o=new AbortController;c.addEventListener("abort",()=>o.abort());let d=({href:t,picture:b,words:p})=>e`<section class="landing">
      <h2>${s()}<bdi translate="no">${document.body.dataset.name}</bdi></h2>
      <a class="button primary" href=${t}>${n(b)}<span>${p}</span>${n("next")}</a>
      <button type="button" @click=${()=>o.abort()}>
        ${a==="join"?[n("door"),r("Another room")]:[n("cards"),r("Practice")]}
      </button>
    </section>`;return m(o.signal,t=>t&&(t.isGame||a==="practice")?i(d(t)):o.abort()),new Promise(t=>o.signal.addEventListener("abort",()=>t()))}export{w as landFirst};
