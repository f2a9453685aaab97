import{d as a,e as b,f as c,g as d}from"./chunk-XFSKYMGL.js";import"./chunk-KB7YLM4C.js";import"./chunk-DMO47T2H.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
