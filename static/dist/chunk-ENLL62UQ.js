import{a as f}from"./chunk-DJJJMRA4.js";import{a as c}from"./chunk-FFYGJPOJ.js";import{J as t,L as i,Q as d,U as m,Y as $}from"./chunk-7H5E4AG3.js";function g(o){let e=o.map(({name:l,face:r,score:a,isBest:s,label:n})=>t`<li class=${s?"best":""}>
        ${c(r)}<b>${a}</b><bdi translate="no">${l}</bdi>${n??i}
      </li>`);return t`<ul class="finalists">
    ${e}
  </ul>`}var y=o=>t`<b class="good">${d("check")}${o}</b>`;function k(o,e){let l=o.map(({name:a,face:s})=>t`<th scope="col">${c(s)}<bdi translate="no">${a}</bdi></th>`),r=e.map(({way:a,cells:s,...n})=>t`<tr>
        <th scope="row">
          ${f(n,e)}${a?t`<small translate="no">${$(a)}</small>`:i}
        </th>
        ${s.map(b=>t`<td>${b}</td>`)}
      </tr>`);return t`<div class="panel face-off-list" role="group" tabindex="0" aria-label=${m("Hand by hand")}>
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
