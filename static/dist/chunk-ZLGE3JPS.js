import{a as r}from"./chunk-PG4HTJXM.js";import{G as o,J as t,La as p}from"./chunk-R474XCYL.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
