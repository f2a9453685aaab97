import{d as a,e as b,f as c,g as d}from"./chunk-HF6ZW4EY.js";import"./chunk-4JCREF3L.js";import"./chunk-UQ4L2NAN.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
