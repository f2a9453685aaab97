import{d as a,e as b,f as c,g as d}from"./chunk-SU6QOPA7.js";import"./chunk-HSDE5PEN.js";import"./chunk-3ENU77DZ.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
