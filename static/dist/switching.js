import{d as a,e as b,f as c,g as d}from"./chunk-LG6OGPLL.js";import"./chunk-CHLJ3QJW.js";import"./chunk-O3XXYB77.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
