import{d as a,e as b,f as c,g as d}from"./chunk-I6RJB5JV.js";import"./chunk-6PLFB6UJ.js";import"./chunk-NENWXB4S.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
