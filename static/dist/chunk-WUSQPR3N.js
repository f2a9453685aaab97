import{a as r}from"./chunk-IKE6RW5B.js";import{G as o,J as t,Ma as p}from"./chunk-2CIJEWJR.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
