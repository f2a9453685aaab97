import{a as r}from"./chunk-R3EJVHTE.js";import{Ea as p,G as o,J as t}from"./chunk-4S3SPRSW.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
