import{a as r}from"./chunk-EHD3SIQP.js";import{Ea as p,G as o,J as t}from"./chunk-X4BKGXTU.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
