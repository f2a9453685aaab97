import{d as a,e as b,f as c,g as d}from"./chunk-ORX7YO5Y.js";import"./chunk-I3H735FJ.js";import"./chunk-DNJSGIGW.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
