import{d as a,e as b,f as c,g as d}from"./chunk-ZJXPHUUB.js";import"./chunk-6RXATLQP.js";import"./chunk-QG54W4TZ.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
