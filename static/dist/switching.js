import{d as a,e as b,f as c,g as d}from"./chunk-CITFX7CC.js";import"./chunk-MGH6EA4Z.js";import"./chunk-Z7ZPMPSY.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
