import{d as a,e as b,f as c,g as d}from"./chunk-2DKI7XD6.js";import"./chunk-PD3GKK4I.js";import"./chunk-GSL72YJI.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
