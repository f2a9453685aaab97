import{d as a,e as b,f as c,g as d}from"./chunk-JWUP4W4K.js";import"./chunk-2E44WJOJ.js";import"./chunk-NJSVHLXM.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
