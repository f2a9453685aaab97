import{d as a,e as b,f as c,g as d}from"./chunk-S4QVWOSJ.js";import"./chunk-LHRPLSE7.js";import"./chunk-BJAWJ4WP.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
