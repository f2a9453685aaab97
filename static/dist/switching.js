import{d as a,e as b,f as c,g as d}from"./chunk-4FVZERE2.js";import"./chunk-RBBTG2GF.js";import"./chunk-WFX6F2GN.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
