import{d as a,e as b,f as c,g as d}from"./chunk-RMS2QLYO.js";import"./chunk-X7SHXD6S.js";import"./chunk-T3VEX5HT.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
