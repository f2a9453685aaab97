import{a as r}from"./chunk-CBP5ZHLR.js";import{G as o,J as t,La as p}from"./chunk-RH5K3HJX.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
