import{d as a,e as b,f as c,g as d}from"./chunk-LUVKZ2BI.js";import"./chunk-27KRQTSW.js";import"./chunk-P3UGCEK5.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
