import{a as r}from"./chunk-KL6YQDT3.js";import{G as o,J as t,Ka as p}from"./chunk-RDIOODNA.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
