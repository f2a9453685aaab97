import{d as a,e as b,f as c,g as d}from"./chunk-JIDHWX7G.js";import"./chunk-D3ARTL2J.js";import"./chunk-Z7DIMVU5.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
