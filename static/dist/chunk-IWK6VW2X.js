import{a as r}from"./chunk-5VA3TSDF.js";import{G as o,J as t,Ma as p}from"./chunk-3MBM7TFR.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
