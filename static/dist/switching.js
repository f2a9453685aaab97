import{d as a,e as b,f as c,g as d}from"./chunk-TBWL66JA.js";import"./chunk-5MJ2JL2C.js";import"./chunk-P4MWSXLY.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
