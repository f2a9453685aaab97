import{d as a,e as b,f as c,g as d}from"./chunk-Q5FSADWB.js";import"./chunk-O655NSY7.js";import"./chunk-T2XNEFBU.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
