import{a as r}from"./chunk-E4SEQ6GE.js";import{G as o,J as t,Ma as p}from"./chunk-RABIDBTY.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
