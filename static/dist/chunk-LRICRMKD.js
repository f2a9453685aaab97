import{a as r}from"./chunk-2JTETGEO.js";import{G as o,J as t,Ja as p}from"./chunk-Z7DIMVU5.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
