import{d as a,e as b,f as c,g as d}from"./chunk-Y7BUDWIA.js";import"./chunk-4YQGXLNW.js";import"./chunk-5PCUIY5S.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
