import{d as a,e as b,f as c,g as d}from"./chunk-4DZMKY6U.js";import"./chunk-3NO7SBIG.js";import"./chunk-KF6GB4LF.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
