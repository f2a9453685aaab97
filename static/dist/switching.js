import{d as a,e as b,f as c,g as d}from"./chunk-ZEFFDO2H.js";import"./chunk-SNFK5QFK.js";import"./chunk-3L7DTUUM.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
