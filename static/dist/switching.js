import{d as a,e as b,f as c,g as d}from"./chunk-GIIK6GAX.js";import"./chunk-HH2Y42AR.js";import"./chunk-YZICY3BC.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
