import{a as r}from"./chunk-PNU7APPS.js";import{G as o,Ia as p,J as t}from"./chunk-YK4TNVF7.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
