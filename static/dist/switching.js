import{d as a,e as b,f as c,g as d}from"./chunk-DF7ZYIB6.js";import"./chunk-CH3SDERT.js";import"./chunk-KZKTNKQU.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
