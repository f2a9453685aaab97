import{d as a,e as b,f as c,g as d}from"./chunk-H6DT7UH7.js";import"./chunk-O5XWYBC6.js";import"./chunk-RDIOODNA.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
