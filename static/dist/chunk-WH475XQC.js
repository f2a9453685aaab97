import{a as r}from"./chunk-YEW6I5FY.js";import{Ea as p,G as o,J as t}from"./chunk-NNPAKMY2.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
