import{d as a,e as b,f as c,g as d}from"./chunk-4LR5DQWR.js";import"./chunk-CMYAHYLI.js";import"./chunk-QSNFCO43.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
