import{d as a,e as b,f as c,g as d}from"./chunk-RBJYW5MT.js";import"./chunk-HFFWQSA2.js";import"./chunk-44OV5MGA.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
