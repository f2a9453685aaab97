import{a as r}from"./chunk-HAN2ATYK.js";import{Ea as p,G as o,J as t}from"./chunk-DK7CIT5L.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
