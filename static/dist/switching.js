import{d as a,e as b,f as c,g as d}from"./chunk-D7WDWJ2F.js";import"./chunk-PHIQYGG3.js";import"./chunk-D6POLFOF.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
