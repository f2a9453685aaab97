import{d as a,e as b,f as c,g as d}from"./chunk-AKAJBVPS.js";import"./chunk-3IXGQLZU.js";import"./chunk-7NF354W7.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
