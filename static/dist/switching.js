import{d as a,e as b,f as c,g as d}from"./chunk-KUS4C7WO.js";import"./chunk-KRWJUC2J.js";import"./chunk-IT2NPJFD.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
