import{a as r}from"./chunk-N2H7PTRP.js";import{G as o,J as t,Ma as p}from"./chunk-O3XXYB77.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
