import{a as r}from"./chunk-ET73N5ZO.js";import{G as o,Ia as p,J as t}from"./chunk-FWLNNR56.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
