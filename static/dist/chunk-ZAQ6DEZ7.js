import{a as r}from"./chunk-4C46NGKJ.js";import{G as o,J as t,Ja as p}from"./chunk-GP6EHUHN.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
