import{d as a,e as b,f as c,g as d}from"./chunk-VMMATMMB.js";import"./chunk-UGLLH4MP.js";import"./chunk-VDHNU4SU.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
