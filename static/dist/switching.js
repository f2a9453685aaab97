import{d as a,e as b,f as c,g as d}from"./chunk-VBEPKXH2.js";import"./chunk-4KJ44XG7.js";import"./chunk-PVDHEXE5.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
