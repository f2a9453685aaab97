import{d as a,e as b,f as c,g as d}from"./chunk-7XVM4GPS.js";import"./chunk-K2HYLAY4.js";import"./chunk-PC2IFOJH.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
