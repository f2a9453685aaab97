import{a as r}from"./chunk-PUGX6XB2.js";import{Ea as p,G as o,J as t}from"./chunk-HHHDRDPJ.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
