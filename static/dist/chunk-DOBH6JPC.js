import{a as r}from"./chunk-K5B66HIF.js";import{G as o,J as t,La as p}from"./chunk-YTHSFCIW.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
