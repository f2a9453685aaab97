import{d as a,e as b,f as c,g as d}from"./chunk-OFQBQWR7.js";import"./chunk-T3ZAFDHR.js";import"./chunk-RIEUUJED.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
