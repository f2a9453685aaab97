import{d as a,e as b,f as c,g as d}from"./chunk-NS5Z2TLC.js";import"./chunk-RKE346ZF.js";import"./chunk-4S3SPRSW.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
