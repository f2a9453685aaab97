import{a as r}from"./chunk-BTPLQ7O5.js";import{G as o,Ga as p,J as t}from"./chunk-TWAGATZM.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
