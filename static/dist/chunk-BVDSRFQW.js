import{b as l}from"./chunk-M5QUKJIP.js";import{c as h}from"./chunk-IDZ3NJ5E.js";import{J as t,V as o,ba as p,la as f,ma as m,v as d,ya as y}from"./chunk-3MBM7TFR.js";var $=[[[8,4,7,1],"8 − 4",[4,7,1]],[[4,7,1],"7 − 1",[4,6]],[[4,6],"4 × 6",[24]]];function b(){let e=$.map(([a,r,i])=>t`<li>${l([...a])}<b translate="no">${r}</b>${l([...i])}</li>`);return t`<ol class="example">
    ${e}
  </ol>`}function k(e){return h(o("Keys choose cards by value"),m(),a=>{d("card-keys",a?"value":"place"),e()})}function g(e){let a=m()?[[o("A card"),["1–9",..."ATJQK"]],[o("A combined card"),["C"]]]:[[o("A card, by its place"),[..."1234"]]],r=new Map([...a,[o("Plus"),["+","="]],[o("Minus"),["-"]],[o("Times"),["*","X"]],[o("Divided by"),["/"]]]),i=s=>m()&&f(s);for(let{label:s,keys:c=[]}of e){let n=c.filter(u=>!i(u));n.length&&!r.has(s)&&r.set(s,n.map(y))}return[...r].map(([s,c])=>t`<div>
        <dt>${s}</dt>
        <dd>${c.map(n=>t`<kbd>${n}</kbd>`)}</dd>
      </div>`)}function v(e,a=!1){let r=a||matchMedia("(any-hover: hover)").matches,i=t`<h3>${o("Keys")}</h3>
    ${k(()=>v(e,a))}
    <dl class="keys">${g(e)}</dl>`;p(o("How to play"),t`<p>${o("Use every card once to make the target. A is 1, J is 11, Q is 12 and K is 13.")}</p>
      ${b()}
      <p>${o("Drag a card onto another and let go on a sign, or tap a card, a sign and a card.")}</p>
      ${r?i:""}`)}export{k as a,v as b};
