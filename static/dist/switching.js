import{d as a,e as b,f as c,g as d}from"./chunk-LEZRKXCZ.js";import"./chunk-H25HN4FX.js";import"./chunk-24KSH5U2.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
