import{a as r}from"./chunk-AENYVZ4G.js";import{G as o,J as t,Ma as p}from"./chunk-PVRAYHBL.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
