import{a as r}from"./chunk-YR5WMPQT.js";import{G as o,J as t,Ka as p}from"./chunk-WNDOGVUC.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
