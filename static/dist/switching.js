import{d as a,e as b,f as c,g as d}from"./chunk-DOELV2NA.js";import"./chunk-PUXUVTDP.js";import"./chunk-ZLPO37WK.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
