import{d as a,e as b,f as c,g as d}from"./chunk-FABC37OX.js";import"./chunk-CN7X5O57.js";import"./chunk-32X6GPT3.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
