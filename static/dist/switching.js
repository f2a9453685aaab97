import{d as a,e as b,f as c,g as d}from"./chunk-Q5O3UNEA.js";import"./chunk-K6XFHPWI.js";import"./chunk-TIYSYWX5.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
