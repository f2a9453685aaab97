import{d as a,e as b,f as c,g as d}from"./chunk-XERQQ2LV.js";import"./chunk-PZOHLF4Y.js";import"./chunk-FWGTMTG5.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
