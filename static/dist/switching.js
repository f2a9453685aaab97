import{d as a,e as b,f as c,g as d}from"./chunk-HSP2QBV3.js";import"./chunk-FRAVETYU.js";import"./chunk-FE6G4MDJ.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
