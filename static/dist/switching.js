import{d as a,e as b,f as c,g as d}from"./chunk-SFZVRWIN.js";import"./chunk-LTAWCAWR.js";import"./chunk-34AXFBID.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
