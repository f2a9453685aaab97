import{d as a,e as b,f as c,g as d}from"./chunk-C2VYMQ6H.js";import"./chunk-4I3UFZ2L.js";import"./chunk-LLBOZIXS.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
