import{d as a,e as b,f as c,g as d}from"./chunk-EW5FO6UD.js";import"./chunk-5K2CY7GY.js";import"./chunk-QOGHPZZ5.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
