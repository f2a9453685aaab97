import{a as r}from"./chunk-K2LZKUM4.js";import{G as o,J as t,Ma as p}from"./chunk-BRE4F2NQ.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
