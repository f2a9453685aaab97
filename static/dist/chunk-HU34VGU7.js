import{a as r}from"./chunk-HVGHJECZ.js";import{G as o,Ia as p,J as t}from"./chunk-2PLADXL7.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
