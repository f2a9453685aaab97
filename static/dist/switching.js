import{d as a,e as b,f as c,g as d}from"./chunk-2ROMBREE.js";import"./chunk-EJTEF4EX.js";import"./chunk-777NYBEV.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
