import{a as r}from"./chunk-BYQ7XK2R.js";import{G as o,J as t,Ja as p}from"./chunk-GYLZAKI4.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
