import{d as a,e as b,f as c,g as d}from"./chunk-MP6NFPO2.js";import"./chunk-BYRZDBV2.js";import"./chunk-ZGPYKCBQ.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
