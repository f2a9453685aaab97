import{a as r}from"./chunk-KTCPOAAR.js";import{G as o,J as t,Ma as p}from"./chunk-KF6GB4LF.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
