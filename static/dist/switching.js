import{d as a,e as b,f as c,g as d}from"./chunk-LACP4AYN.js";import"./chunk-Q6XW2UXH.js";import"./chunk-DZMVP5S4.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
