import{a as r}from"./chunk-X24U66LU.js";import{G as o,Ga as p,J as t}from"./chunk-ZLPI7VSC.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
