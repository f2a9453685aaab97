import{d as a,e as b,f as c,g as d}from"./chunk-PQVU4OSB.js";import"./chunk-5VFGD7GE.js";import"./chunk-KD5V5WKL.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
