import{a as r}from"./chunk-MPZXGH74.js";import{G as o,J as t,Ka as p}from"./chunk-G256HMUW.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
