import{a as r}from"./chunk-WA2S3EEK.js";import{G as o,J as t,Ma as p}from"./chunk-JTL5TAYO.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
