import{a as r}from"./chunk-CECT2A4B.js";import{G as o,Ia as p,J as t}from"./chunk-XMU7NM4Z.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
