import{d as a,e as b,f as c,g as d}from"./chunk-YQV4LYLG.js";import"./chunk-IKGMVQY5.js";import"./chunk-MUCCO7E6.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
