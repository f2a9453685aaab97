import{a as r}from"./chunk-TZZ7BUEZ.js";import{G as o,J as t,La as p}from"./chunk-K3CNGYHI.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
