import{a as r}from"./chunk-U64LSZ3X.js";import{Ea as p,G as o,J as t}from"./chunk-P3UGCEK5.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
