import{d as a,e as b,f as c,g as d}from"./chunk-2M3SQUDZ.js";import"./chunk-DW2IY5CM.js";import"./chunk-ZLPI7VSC.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
