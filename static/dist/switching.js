import{d as a,e as b,f as c,g as d}from"./chunk-CCH2UA6Q.js";import"./chunk-46WBX7T6.js";import"./chunk-HZXFIWZP.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
