import{d as a,e as b,f as c,g as d}from"./chunk-OLYFWFLN.js";import"./chunk-CHB6PRDU.js";import"./chunk-DKGESKRC.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
