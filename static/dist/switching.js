import{d as a,e as b,f as c,g as d}from"./chunk-OVAP5VAG.js";import"./chunk-HCKSRNQ4.js";import"./chunk-7GFJWWJB.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
