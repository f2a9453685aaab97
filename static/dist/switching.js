import{d as a,e as b,f as c,g as d}from"./chunk-DFTGXKQF.js";import"./chunk-R7PWAQCS.js";import"./chunk-ANJHHFBI.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
