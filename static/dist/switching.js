import{d as a,e as b,f as c,g as d}from"./chunk-5PS5ENR7.js";import"./chunk-5KJANITY.js";import"./chunk-RH5K3HJX.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
