import{a as r}from"./chunk-4B3BPJXS.js";import{Ea as p,G as o,J as t}from"./chunk-AT3S2N6N.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
