import{a as r}from"./chunk-DLBOV2FE.js";import{Ea as p,G as o,J as t}from"./chunk-IT2NPJFD.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
