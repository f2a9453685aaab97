import{d as a,e as b,f as c,g as d}from"./chunk-4JUPDAU3.js";import"./chunk-C5UDF7OU.js";import"./chunk-SHAOSVNN.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
