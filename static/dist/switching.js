import{d as a,e as b,f as c,g as d}from"./chunk-NNA5Z5XC.js";import"./chunk-53U7NDBN.js";import"./chunk-FQ72LLBD.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
