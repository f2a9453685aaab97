import{d as a,e as b,f as c,g as d}from"./chunk-AKC2ISZP.js";import"./chunk-7CH5ZSLN.js";import"./chunk-Y5XXWQ6P.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
