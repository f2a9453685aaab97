import{d as a,e as b,f as c,g as d}from"./chunk-LZLLTODN.js";import"./chunk-VVOQLVMZ.js";import"./chunk-CULT7EAQ.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
