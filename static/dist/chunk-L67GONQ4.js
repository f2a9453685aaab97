import{a as r}from"./chunk-S7G7O7YK.js";import{G as o,J as t,Ma as p}from"./chunk-GEWJD3G5.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
