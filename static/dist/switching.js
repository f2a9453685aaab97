import{d as a,e as b,f as c,g as d}from"./chunk-3VH2E4PF.js";import"./chunk-NMU3JFHF.js";import"./chunk-NNPAKMY2.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
