import{d as a,e as b,f as c,g as d}from"./chunk-BCMPLPR2.js";import"./chunk-POMK7VVG.js";import"./chunk-TWAGATZM.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
