import{a as r}from"./chunk-6MMCVYIY.js";import{G as o,Ga as p,J as t}from"./chunk-FE6G4MDJ.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
