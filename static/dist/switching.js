import{d as a,e as b,f as c,g as d}from"./chunk-VYNFX2C3.js";import"./chunk-EOUENUAQ.js";import"./chunk-BRE4F2NQ.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
