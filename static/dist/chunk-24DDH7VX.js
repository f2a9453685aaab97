import{a as r}from"./chunk-UMBABZBX.js";import{G as o,J as t,Ja as p}from"./chunk-QX354AX3.js";function a(i,m){return(o(i,m)?.steps??[]).map(s=>t`<li>${p(s,r)}</li>`)}export{a};
