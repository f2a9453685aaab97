import{d as a,e as b,f as c,g as d}from"./chunk-6C6T3SCB.js";import"./chunk-VIX6SHTG.js";import"./chunk-TLBCHJHU.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
