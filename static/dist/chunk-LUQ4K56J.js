import{a as r}from"./chunk-XC62YFCW.js";import{G as o,J as t,La as p}from"./chunk-QQL4BQAV.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
