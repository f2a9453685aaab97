import{d as a,e as b,f as c,g as d}from"./chunk-OK2ZS7LS.js";import"./chunk-PB2CSK5Y.js";import"./chunk-FL72BVBD.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
