import{d as a,e as b,f as c,g as d}from"./chunk-UAQIREOH.js";import"./chunk-FJNOJX66.js";import"./chunk-BISOWIGX.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
