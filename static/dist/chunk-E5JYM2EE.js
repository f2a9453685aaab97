import{a as r}from"./chunk-WZS4SNI7.js";import{G as o,Ia as p,J as t}from"./chunk-ZLPO37WK.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
