import{d as a,e as b,f as c,g as d}from"./chunk-I33MROHN.js";import"./chunk-WHOJX7RU.js";import"./chunk-JEB5BX5T.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
