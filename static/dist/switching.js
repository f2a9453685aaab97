import{d as a,e as b,f as c,g as d}from"./chunk-SOJK4VVO.js";import"./chunk-2QKWIF7A.js";import"./chunk-KHMNQKG3.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
