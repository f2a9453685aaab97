import{d as a,e as b,f as c,g as d}from"./chunk-T3N2I2ME.js";import"./chunk-TBUYWKA2.js";import"./chunk-2AIPZIKV.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
