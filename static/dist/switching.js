import{d as a,e as b,f as c,g as d}from"./chunk-QZJTKUCS.js";import"./chunk-FFYGJPOJ.js";import"./chunk-7H5E4AG3.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
