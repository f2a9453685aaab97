import{d as a,e as b,f as c,g as d}from"./chunk-DN4YB7O3.js";import"./chunk-ZHBRYUMF.js";import"./chunk-R474XCYL.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
