import{a as r}from"./chunk-LI6P3HSP.js";import{G as o,J as t,Ja as p}from"./chunk-NENWXB4S.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
