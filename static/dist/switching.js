import{d as a,e as b,f as c,g as d}from"./chunk-RNC2HXAB.js";import"./chunk-O6ZDXYIY.js";import"./chunk-YHEJHK6M.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
