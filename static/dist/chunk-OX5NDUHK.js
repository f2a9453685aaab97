import{a as r}from"./chunk-AMSZNLU7.js";import{G as o,J as t,La as p}from"./chunk-VDZA2OWV.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
