import{d as a,e as b,f as c,g as d}from"./chunk-P66WCIDF.js";import"./chunk-MLAXEJNK.js";import"./chunk-2PLADXL7.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
