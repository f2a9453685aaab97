import{d as a,e as b,f as c,g as d}from"./chunk-LVK5YQRO.js";import"./chunk-AN6SMOVX.js";import"./chunk-2Z4ARKLJ.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
