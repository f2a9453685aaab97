import{d as a,e as b,f as c,g as d}from"./chunk-2PVEXAQL.js";import"./chunk-ABFHHWOM.js";import"./chunk-JTQUEPIA.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
