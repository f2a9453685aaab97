import{d as a,e as b,f as c,g as d}from"./chunk-R7O6WO47.js";import"./chunk-BCGX7Y3J.js";import"./chunk-YWLYMH4G.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
