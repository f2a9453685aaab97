import{d as a,e as b,f as c,g as d}from"./chunk-56YDVLLH.js";import"./chunk-PSSLYJKG.js";import"./chunk-FWLNNR56.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
