import{d as a,e as b,f as c,g as d}from"./chunk-RQUDZEUR.js";import"./chunk-2EAW4VGW.js";import"./chunk-W5JJFGBY.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
