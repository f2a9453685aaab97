import{d as a,e as b,f as c,g as d}from"./chunk-643G55U4.js";import"./chunk-OP6QI5GZ.js";import"./chunk-UZYLQOZ4.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
