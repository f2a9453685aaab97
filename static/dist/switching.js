import{d as a,e as b,f as c,g as d}from"./chunk-6XVJDUPE.js";import"./chunk-V7W7QV6G.js";import"./chunk-2CIJEWJR.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
