import{d as a,e as b,f as c,g as d}from"./chunk-Q4RUDWT5.js";import"./chunk-LAQNDYQW.js";import"./chunk-5LYTKPS4.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
