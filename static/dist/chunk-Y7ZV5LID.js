import{a as r}from"./chunk-UT7SO3J2.js";import{G as o,Ia as p,J as t}from"./chunk-UZYLQOZ4.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
