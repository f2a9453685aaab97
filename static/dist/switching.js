import{d as a,e as b,f as c,g as d}from"./chunk-BC43LNB6.js";import"./chunk-LRQ7YR2C.js";import"./chunk-U7DLJJJ7.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
