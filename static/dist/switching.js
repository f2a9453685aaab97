import{d as a,e as b,f as c,g as d}from"./chunk-UMXTWX7I.js";import"./chunk-HULZZYIM.js";import"./chunk-AT3S2N6N.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
