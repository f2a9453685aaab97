import{d as a,e as b,f as c,g as d}from"./chunk-5N2RAVV6.js";import"./chunk-H4XHNCJV.js";import"./chunk-LYZOXEFX.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
