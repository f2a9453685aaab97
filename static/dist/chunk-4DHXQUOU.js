import{a as b}from"./chunk-UADH4CMA.js";import{a as d}from"./chunk-XTE6XABT.js";import{J as t,L as c,Q as m,V as $,Z as f}from"./chunk-3MBM7TFR.js";function g(o){let e=o.map(({name:l,face:r,score:a,isBest:s,label:n,picture:i})=>t`<li class=${s?"best":""}>
        ${i??d(r)}<b>${a}</b><bdi translate="no">${l}</bdi>${n??c}
      </li>`);return t`<ul class="finalists">
    ${e}
  </ul>`}var y=o=>t`<b class="good">${m("check")}${o}</b>`;function k(o,e){let l=o.map(({name:a,face:s})=>t`<th scope="col">${d(s)}<bdi translate="no">${a}</bdi></th>`),r=e.map(({way:a,cells:s,...n})=>t`<tr>
        <th scope="row">
          ${b(n,e)}${a?t`<small translate="no">${f(a)}</small>`:c}
        </th>
        ${s.map(i=>t`<td>${i}</td>`)}
      </tr>`);return t`<div class="panel face-off-list" role="group" tabindex="0" aria-label=${$("Hand by hand")}>
    <table class="face-off">
      <thead>
        <tr>
          <td></td>
          ${l}
        </tr>
      </thead>
      <tbody>
        ${r}
      </tbody>
    </table>
  </div>`}export{g as a,y as b,k as c};
