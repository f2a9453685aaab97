import{d as a,e as b,f as c,g as d}from"./chunk-B3AVY6SX.js";import"./chunk-RAGNMNAW.js";import"./chunk-WAIPFGJN.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
