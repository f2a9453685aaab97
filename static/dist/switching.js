import{d as a,e as b,f as c,g as d}from"./chunk-XWEGEBBG.js";import"./chunk-MCYISNV7.js";import"./chunk-KWKEPYAV.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
