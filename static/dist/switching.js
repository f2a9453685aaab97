import{d as a,e as b,f as c,g as d}from"./chunk-CB7VU4TL.js";import"./chunk-MTBL6HDH.js";import"./chunk-HXMZAW3C.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
