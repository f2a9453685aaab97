import{a as $}from"./chunk-Q5Y5VU7N.js";import{D as c,J as d,V as o,Y as u,ta as m,ua as f}from"./chunk-3MBM7TFR.js";var p=t=>/^-?\d+(\/\d+)?$/.test(t);function a(t){let[e]=`${t}`.split("@");if(p(e))return f(c(e));if(e[0]==="-")return o("minus {value}",{value:a(e.slice(1))});let[,i,n,l]=e.match(/^(.+)([+-])(.+)$/)??e.match(/^(.+)(\/)(.+)$/)??[];if(n){let s={"+":o("plus"),"-":o("minus")}[n]??o("divided by");return`${a(i)} ${s} ${a(l)}`}let r=e.replace(/[²³√∛]/,"").replace(/(\d)n/,"$1 n").replace(".",u());return e.endsWith("²")?o("{value} squared",{value:r}):e.endsWith("³")?o("{value} cubed",{value:r}):e[0]==="√"?o("the square root of {value}",{value:r}):e[0]==="∛"?o("the cube root of {value}",{value:r}):r}var k=t=>t.map(a).join(", ");function y(t){let e=`${t}`;if(p(e))return m(c(e));if(e.includes("."))return e.replace("-","−").replace(".",u());let{width:i,height:n,drawing:l}=$(t),r=n>100?1.6:1.2,s=n+20,h=`width: ${r*i/s}em; height: ${r}em`;return d`<svg
      role="img"
      aria-label=${a(t)}
      viewBox=${`${-i/2} ${-s/2} ${i} ${s}`}
      fill="currentColor"
      text-anchor="middle"
      .style=${`${h}; overflow: visible; vertical-align: ${.355-r/2}em`}
    >
      ${l}</svg
    >&NoBreak;`}export{a,k as b,y as c};
