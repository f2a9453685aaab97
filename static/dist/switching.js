import{d as a,e as b,f as c,g as d}from"./chunk-JGGKBDTV.js";import"./chunk-WLQDCVXD.js";import"./chunk-WNDOGVUC.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
