import{a as r}from"./chunk-FY2AGUIQ.js";import{G as o,J as t,La as p}from"./chunk-P4MWSXLY.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
