import{d as a,e as b,f as c,g as d}from"./chunk-6K5NEMZV.js";import"./chunk-HCAXKGOV.js";import"./chunk-PERJZZPU.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
