import{a as r}from"./chunk-EOBURAVC.js";import{G as o,Ia as p,J as t}from"./chunk-QSNFCO43.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
