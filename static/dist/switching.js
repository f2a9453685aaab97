import{d as a,e as b,f as c,g as d}from"./chunk-MAPDA5YI.js";import"./chunk-E2GYQVRT.js";import"./chunk-GYLZAKI4.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
