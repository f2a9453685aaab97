import{a as r}from"./chunk-2GT4UBJT.js";import{Ea as p,G as o,J as t}from"./chunk-FCA37FL7.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
