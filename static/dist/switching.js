import{d as a,e as b,f as c,g as d}from"./chunk-2UDTPUDG.js";import"./chunk-5DXJVI5D.js";import"./chunk-IHECSB3E.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
