import{a as r}from"./chunk-BLIAFL57.js";import{G as o,J as t,Ja as p}from"./chunk-7H5E4AG3.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
