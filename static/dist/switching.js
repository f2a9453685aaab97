import{d as a,e as b,f as c,g as d}from"./chunk-DJXET6KI.js";import"./chunk-XY7ZU6FN.js";import"./chunk-WPDPA2TR.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
