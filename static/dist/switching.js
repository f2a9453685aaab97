import{d as a,e as b,f as c,g as d}from"./chunk-ER7BGN5I.js";import"./chunk-ZOAGWDM2.js";import"./chunk-HAIK35XS.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
