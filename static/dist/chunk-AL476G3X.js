import{a as r}from"./chunk-FIZTDCZ3.js";import{G as o,J as t,La as p}from"./chunk-YZICY3BC.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
