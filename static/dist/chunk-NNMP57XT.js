import{a as r}from"./chunk-BEXERM5J.js";import{G as o,Ia as p,J as t}from"./chunk-BWYXF6AK.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
