import{d as a,e as b,f as c,g as d}from"./chunk-E4Z46T6B.js";import"./chunk-XTE6XABT.js";import"./chunk-3MBM7TFR.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
