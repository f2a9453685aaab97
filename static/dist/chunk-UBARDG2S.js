import{a as r}from"./chunk-ZEJJ5I5L.js";import{G as o,J as t,Ma as p}from"./chunk-44OV5MGA.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
