import{d as a,e as b,f as c,g as d}from"./chunk-ZMAETPHA.js";import"./chunk-SDPFDV47.js";import"./chunk-C46AEESV.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
