import{d as a,e as b,f as c,g as d}from"./chunk-V4PI4VXO.js";import"./chunk-JGOR6EMA.js";import"./chunk-VDZA2OWV.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
