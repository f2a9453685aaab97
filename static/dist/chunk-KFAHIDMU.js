import{a as r}from"./chunk-UYQYOFZZ.js";import{G as o,J as t,La as p}from"./chunk-AGRIYKXZ.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
