import{b as f}from"./chunk-GSUAUNUX.js";import{a as c}from"./chunk-ABFHHWOM.js";import{H as t,J as i,O as d,R as m,V as $}from"./chunk-JTQUEPIA.js";function g(o){let l=o.map(({name:n,face:r,score:s,isBest:a,label:e})=>t`<li class=${a?"best":""}>
        ${c(r)}<b>${s}</b><bdi translate="no">${n}</bdi>${e??i}
      </li>`);return t`<ul class="finalists">
    ${l}
  </ul>`}var y=o=>t`<b class="good">${d("check")}${o}</b>`;function k(o,l){let n=o.map(({name:s,face:a})=>t`<th scope="col">${c(a)}<bdi translate="no">${s}</bdi></th>`),r=l.map(({cards:s,way:a,cells:e})=>t`<tr>
        <th scope="row">
          ${f(s)}${a?t`<small translate="no">${$(a)}</small>`:i}
        </th>
        ${e.map(b=>t`<td>${b}</td>`)}
      </tr>`);return t`<div class="panel face-off-list" role="group" tabindex="0" aria-label=${m("Hand by hand")}>
    <table class="face-off">
      <thead>
        <tr>
          <td></td>
          ${n}
        </tr>
      </thead>
      <tbody>
        ${r}
      </tbody>
    </table>
  </div>`}export{g as a,y as b,k as c};
