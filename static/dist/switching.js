import{b as a,c as b,d as c,e as d}from"./chunk-6GOGNUXE.js";import"./chunk-WE5VITQF.js";import"./chunk-EQ5GGWSM.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
