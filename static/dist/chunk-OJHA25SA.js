import{a as r}from"./chunk-LT2GMSBF.js";import{G as o,J as t,Ja as p}from"./chunk-7CZRXXRX.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
