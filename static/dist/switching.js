import{d as a,e as b,f as c,g as d}from"./chunk-YHIHB53B.js";import"./chunk-RQLVSYRU.js";import"./chunk-GP6EHUHN.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
