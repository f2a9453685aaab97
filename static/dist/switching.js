import{d as a,e as b,f as c,g as d}from"./chunk-4IFFY4VI.js";import"./chunk-P22UM64O.js";import"./chunk-FMOYS5SQ.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
