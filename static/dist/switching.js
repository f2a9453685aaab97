import{d as a,e as b,f as c,g as d}from"./chunk-NKCVI2YV.js";import"./chunk-6QOX422K.js";import"./chunk-JTL5TAYO.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
