import{d as a,e as b,f as c,g as d}from"./chunk-XGPWFD2T.js";import"./chunk-C5YMXCD5.js";import"./chunk-4QBJO4GC.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
