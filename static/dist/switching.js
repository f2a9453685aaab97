import{d as a,e as b,f as c,g as d}from"./chunk-S5L6QCLO.js";import"./chunk-YRCGJ5OR.js";import"./chunk-BMOMZOHI.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
