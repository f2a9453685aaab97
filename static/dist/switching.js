import{b as a,c as b,d as c,e as d}from"./chunk-5F6YH6CI.js";import"./chunk-B7G2R7KR.js";import"./chunk-ERGIXT4W.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
