import{d as a,e as b,f as c,g as d}from"./chunk-ODVZXXCD.js";import"./chunk-UPMPQHOT.js";import"./chunk-QG4EJUWY.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
