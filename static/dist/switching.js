import{d as a,e as b,f as c,g as d}from"./chunk-XHYBIHLM.js";import"./chunk-MCOARSUK.js";import"./chunk-W7H3VVIL.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
