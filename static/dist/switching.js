import{d as a,e as b,f as c,g as d}from"./chunk-OC7HE3KR.js";import"./chunk-NBEWU5E5.js";import"./chunk-SIT3SQEL.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
