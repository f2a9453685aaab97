import{a as r}from"./chunk-URLPXD3J.js";import{G as o,J as t,Ja as p}from"./chunk-KD5V5WKL.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
