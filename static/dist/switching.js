import{d as a,e as b,f as c,g as d}from"./chunk-FKEODUPH.js";import"./chunk-RI627AG5.js";import"./chunk-QAORHHB5.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
