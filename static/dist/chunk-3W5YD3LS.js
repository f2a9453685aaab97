import{a as r}from"./chunk-D4LG3NVF.js";import{G as o,Ga as p,J as t}from"./chunk-4QBJO4GC.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
