import{a as r}from"./chunk-5QLPM66W.js";import{G as o,Ia as p,J as t}from"./chunk-FWGTMTG5.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
