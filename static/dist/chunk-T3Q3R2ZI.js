import{a as $}from"./chunk-H3O44I2G.js";import{D as u,J as d,T as i,W as c,pa as m,qa as f}from"./chunk-4S3SPRSW.js";var p=t=>/^-?\d+(\/\d+)?$/.test(t);function a(t){let[e]=`${t}`.split("@");if(p(e))return f(u(e));if(e[0]==="-")return i("minus {value}",{value:a(e.slice(1))});let[,o,n,l]=e.match(/^(.+)([+-])(.+)$/)??e.match(/^(.+)(\/)(.+)$/)??[];if(n){let s={"+":i("plus"),"-":i("minus")}[n]??i("divided by");return`${a(o)} ${s} ${a(l)}`}let r=e.replace(/[²³√∛]/,"").replace(/(\d)n/,"$1 n").replace(".",c());return e.endsWith("²")?i("{value} squared",{value:r}):e.endsWith("³")?i("{value} cubed",{value:r}):e[0]==="√"?i("the square root of {value}",{value:r}):e[0]==="∛"?i("the cube root of {value}",{value:r}):r}var x=t=>t.map(a).join(", ");function y(t){let e=`${t}`;if(p(e))return m(u(e));if(e.includes("."))return e.replace("-","−").replace(".",c());let{width:o,height:n,drawing:l}=$(t),r=n>100?1.6:1.2,s=n+20;return d`<svg
    role="img"
    aria-label=${a(t)}
    viewBox=${`${-o/2} ${-s/2} ${o} ${s}`}
    fill="currentColor"
    text-anchor="middle"
    .style=${`width: ${r*o/s}em; height: ${r}em; overflow: visible; vertical-align: ${.355-r/2}em`}
  >
    ${l}
  </svg>`}export{a,x as b,y as c};
