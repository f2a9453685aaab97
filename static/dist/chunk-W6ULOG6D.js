import{a as r}from"./chunk-VOICAD35.js";import{G as o,Ia as p,J as t}from"./chunk-7NF354W7.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
