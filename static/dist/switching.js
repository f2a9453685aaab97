import{d as a,e as b,f as c,g as d}from"./chunk-SYYABZYI.js";import"./chunk-S4UCK5UE.js";import"./chunk-3DZFFERN.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
