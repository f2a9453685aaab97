import{d as a,e as b,f as c,g as d}from"./chunk-A5YSRWMY.js";import"./chunk-Y6EUNR5B.js";import"./chunk-SIXUBR3A.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
