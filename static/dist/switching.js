import{d as a,e as b,f as c,g as d}from"./chunk-TLG5DOHO.js";import"./chunk-4XX6OGNE.js";import"./chunk-URECWM44.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
