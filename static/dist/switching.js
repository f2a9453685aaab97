import{d as a,e as b,f as c,g as d}from"./chunk-G7XOJPRE.js";import"./chunk-FGU5XUGP.js";import"./chunk-PVRAYHBL.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
