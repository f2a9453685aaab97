import{d as a,e as b,f as c,g as d}from"./chunk-IUMZPHTF.js";import"./chunk-2ZU4NNIM.js";import"./chunk-BWYXF6AK.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
