import{d as a,e as b,f as c,g as d}from"./chunk-RTWKE6AQ.js";import"./chunk-M2IBPIZB.js";import"./chunk-QX354AX3.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
