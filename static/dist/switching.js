import{d as a,e as b,f as c,g as d}from"./chunk-NI7KFWCZ.js";import"./chunk-QXGSEK4P.js";import"./chunk-AYEXDGAO.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
