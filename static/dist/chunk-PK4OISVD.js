import{a as r}from"./chunk-E25C5G3X.js";import{G as o,J as t,Ma as p}from"./chunk-777NYBEV.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
