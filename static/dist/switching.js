import{d as a,e as b,f as c,g as d}from"./chunk-6IKBZFRA.js";import"./chunk-5KGXXZAX.js";import"./chunk-6ZGPIUEZ.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
