import{a as r}from"./chunk-3SD4GRN7.js";import{G as o,Ia as p,J as t}from"./chunk-24KSH5U2.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
