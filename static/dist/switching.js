import{d as a,e as b,f as c,g as d}from"./chunk-ICM6ECG6.js";import"./chunk-QDXPGSN5.js";import"./chunk-6UIMLLJK.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
