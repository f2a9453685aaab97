import{a as r}from"./chunk-3TT3BDFG.js";import{Ea as p,G as o,J as t}from"./chunk-KHMNQKG3.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
