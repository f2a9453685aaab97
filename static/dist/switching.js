import{d as a,e as b,f as c,g as d}from"./chunk-DOXHI5XP.js";import"./chunk-BIJLIMCF.js";import"./chunk-VRGIPUGD.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
