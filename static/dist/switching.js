import{d as a,e as b,f as c,g as d}from"./chunk-BCCKCASH.js";import"./chunk-BYLFZVO6.js";import"./chunk-OZWVWJH7.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
