import{d as a,e as b,f as c,g as d}from"./chunk-5DANPZNO.js";import"./chunk-QNEO34J2.js";import"./chunk-7CZRXXRX.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
