import{a as r}from"./chunk-NFYK6DPZ.js";import{Ea as p,G as o,J as t}from"./chunk-S6FTCNII.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
