import{d as a,e as b,f as c,g as d}from"./chunk-BUJRWKBY.js";import"./chunk-TK3F2OB7.js";import"./chunk-O37KUI7Q.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
