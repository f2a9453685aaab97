import{a as r}from"./chunk-PVYJXLWT.js";import{G as o,J as t,Ma as p}from"./chunk-5QCHOFOO.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
