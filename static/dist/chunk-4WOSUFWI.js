import{a as r}from"./chunk-6KPKO364.js";import{G as o,J as t,Ka as p}from"./chunk-5LYTKPS4.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
