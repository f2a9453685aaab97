import{d as a,e as b,f as c,g as d}from"./chunk-GBUSROZQ.js";import"./chunk-T2OCCLND.js";import"./chunk-RCEFLCHJ.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
