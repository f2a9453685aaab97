import{d as a,e as b,f as c,g as d}from"./chunk-3YD6TUPM.js";import"./chunk-BEODDUG6.js";import"./chunk-QOCECIRY.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
