import{d as a,e as b,f as c,g as d}from"./chunk-L7XKW3RC.js";import"./chunk-63QADGVA.js";import"./chunk-HJ2MODJI.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
