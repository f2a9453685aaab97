import{a as r}from"./chunk-SNA2YD5U.js";import{G as o,J as t,Ka as p}from"./chunk-QOCECIRY.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
