import{a as r}from"./chunk-F3TYQGNA.js";import{G as o,J as t,Ka as p}from"./chunk-MUCCO7E6.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
