import{a as r}from"./chunk-2G425BAM.js";import{Ea as p,G as o,J as t}from"./chunk-5PCUIY5S.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
