import{d as a,e as b,f as c,g as d}from"./chunk-RTYW5GGY.js";import"./chunk-RVHPNMCE.js";import"./chunk-GC3ZNKA5.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
