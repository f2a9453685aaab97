import{a as r}from"./chunk-ZKNCTMZE.js";import{G as o,Ga as p,J as t}from"./chunk-3RFG2APC.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
