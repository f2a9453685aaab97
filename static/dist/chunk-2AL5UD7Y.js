import{a as r}from"./chunk-WU4ZTY4O.js";import{Ea as p,G as o,J as t}from"./chunk-MOXG2WX5.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
