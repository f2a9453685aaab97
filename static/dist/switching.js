import{d as a,e as b,f as c,g as d}from"./chunk-ILOZYLW6.js";import"./chunk-2B6OMHMA.js";import"./chunk-YK4TNVF7.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
