import{d as a,e as b,f as c,g as d}from"./chunk-J62GVJOY.js";import"./chunk-WASASNHA.js";import"./chunk-35XB3GQH.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
