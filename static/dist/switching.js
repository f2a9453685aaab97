import{d as a,e as b,f as c,g as d}from"./chunk-ZCWWFIJO.js";import"./chunk-MGUX4B3N.js";import"./chunk-RABIDBTY.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
