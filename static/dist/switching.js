import{d as a,e as b,f as c,g as d}from"./chunk-7ERFWQ5J.js";import"./chunk-IU6NCA5X.js";import"./chunk-G256HMUW.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
