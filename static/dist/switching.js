import{d as a,e as b,f as c,g as d}from"./chunk-SFZJFUAQ.js";import"./chunk-2RELKRSA.js";import"./chunk-X4BKGXTU.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
