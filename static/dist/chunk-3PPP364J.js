import{a as r}from"./chunk-TN7GYOF4.js";import{G as o,J as t,La as p}from"./chunk-E4XEAXZ2.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
