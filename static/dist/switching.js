import{d as a,e as b,f as c,g as d}from"./chunk-ROJTWQYM.js";import"./chunk-7E5QNJ25.js";import"./chunk-3RFG2APC.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
