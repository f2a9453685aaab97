import{d as a,e as b,f as c,g as d}from"./chunk-2RORSMFI.js";import"./chunk-MDS5G7YB.js";import"./chunk-AGRIYKXZ.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
