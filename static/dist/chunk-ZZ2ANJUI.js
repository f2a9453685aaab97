import{d as s}from"./chunk-XTE6XABT.js";import{J as i,V as r}from"./chunk-3MBM7TFR.js";function g(a,h,{pace:n,picture:l,name:m}){if(!n?.length)return;let $=n.filter(t=>t<=h).length,d=Math.max(n.length+1,a),e=(t,f,p,o)=>i`<span class="lane ${t}">
      ${f}
      <bdi>${p}</bdi>
      <i><i .style=${`width: ${100*o/d}%`}></i></i>
      <b>${o}</b>
    </span>`;return i`<span class="lanes" aria-hidden="true">
    ${e("own",s(),r("You"),a)}${e("ghost",l,m,$)}
  </span>`}export{g as a};
