import{a as r}from"./chunk-32UFDDWV.js";import{G as o,J as t,Ka as p}from"./chunk-DMO47T2H.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
