import{d as a,e as b,f as c,g as d}from"./chunk-J7MP7XN4.js";import"./chunk-EC7E4QNY.js";import"./chunk-I7XFHOGP.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
