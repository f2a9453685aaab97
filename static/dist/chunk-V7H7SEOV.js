import{a as r}from"./chunk-F6UW2PON.js";import{G as o,J as t,La as p}from"./chunk-O5YUUBZY.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
