import{d as a,e as b,f as c,g as d}from"./chunk-UGGZFEMF.js";import"./chunk-ODJSIBHB.js";import"./chunk-S6FTCNII.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
