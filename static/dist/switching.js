import{d as a,e as b,f as c,g as d}from"./chunk-PZHRF5VY.js";import"./chunk-PT4DCSN5.js";import"./chunk-DK7CIT5L.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
