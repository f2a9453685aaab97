import{d as a,e as b,f as c,g as d}from"./chunk-E7ZPKDSS.js";import"./chunk-4LWO7LHQ.js";import"./chunk-E4XEAXZ2.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
