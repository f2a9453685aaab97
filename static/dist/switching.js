import{d as a,e as b,f as c,g as d}from"./chunk-7PCEKINB.js";import"./chunk-ZILZ2DU2.js";import"./chunk-GEWJD3G5.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
