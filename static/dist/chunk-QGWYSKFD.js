import{a as r}from"./chunk-X2D43ZKL.js";import{G as o,J as t,Ma as p}from"./chunk-3L7DTUUM.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
