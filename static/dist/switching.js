import{d as a,e as b,f as c,g as d}from"./chunk-HTG7NCQW.js";import"./chunk-LZW2KT66.js";import"./chunk-HYXVWKTW.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
