import{d as a,e as b,f as c,g as d}from"./chunk-PCV5CJAO.js";import"./chunk-A6ZACSUZ.js";import"./chunk-G55X6ZZC.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
