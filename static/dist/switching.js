import{d as a,e as b,f as c,g as d}from"./chunk-5LVO3RVE.js";import"./chunk-3RFVFZAV.js";import"./chunk-Y7NXB4EP.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
