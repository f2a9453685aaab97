import{a as r}from"./chunk-Z2ZLTCDE.js";import{G as o,J as t,Ja as p}from"./chunk-CWK353BZ.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
