import{d as a,e as b,f as c,g as d}from"./chunk-Q4HIFEIZ.js";import"./chunk-BXOG5L7C.js";import"./chunk-YTHSFCIW.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
