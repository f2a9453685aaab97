import{a as r}from"./chunk-4HYSSLLE.js";import{G as o,Ia as p,J as t}from"./chunk-PERJZZPU.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
