import{d as a,e as b,f as c,g as d}from"./chunk-CJCSQPUG.js";import"./chunk-6MNXPT27.js";import"./chunk-HHHDRDPJ.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
