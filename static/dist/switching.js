import{d as a,e as b,f as c,g as d}from"./chunk-24GG22XP.js";import"./chunk-XDC6ZYCO.js";import"./chunk-44RBZYRP.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
