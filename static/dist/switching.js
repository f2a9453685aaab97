import{d as a,e as b,f as c,g as d}from"./chunk-WTAHWCAL.js";import"./chunk-UTRTJAC3.js";import"./chunk-XMU7NM4Z.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
