import{a as r}from"./chunk-UWSXS3BT.js";import{Ea as p,G as o,J as t}from"./chunk-HAIK35XS.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
