import{d as a,e as b,f as c,g as d}from"./chunk-4547OQTG.js";import"./chunk-OLIBYZIC.js";import"./chunk-SE237GZX.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
