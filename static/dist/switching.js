import{d as a,e as b,f as c,g as d}from"./chunk-DMQOKTA5.js";import"./chunk-AGG6RXIR.js";import"./chunk-HBHOGAS5.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
