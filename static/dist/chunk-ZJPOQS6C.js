import{a as r}from"./chunk-EWOWW6BE.js";import{G as o,J as t,Ka as p}from"./chunk-C46AEESV.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
