import{d as a,e as b,f as c,g as d}from"./chunk-GK7JCTQQ.js";import"./chunk-UO4HGQMD.js";import"./chunk-44GOVIF3.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
