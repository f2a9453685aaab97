import{d as a,e as b,f as c,g as d}from"./chunk-2VV6KBX2.js";import"./chunk-K3DROL7J.js";import"./chunk-CWK353BZ.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
