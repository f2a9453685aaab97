import{d as a,e as b,f as c,g as d}from"./chunk-IEL6PORQ.js";import"./chunk-WGUDYNXJ.js";import"./chunk-2TT4XGSU.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
