import{d as a,e as b,f as c,g as d}from"./chunk-FI34YBNQ.js";import"./chunk-RLG3D63N.js";import"./chunk-MOXG2WX5.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
