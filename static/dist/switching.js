import{d as a,e as b,f as c,g as d}from"./chunk-BFDJW3B7.js";import"./chunk-CKQM6L4Z.js";import"./chunk-HZIO56JL.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
