import{d as a,e as b,f as c,g as d}from"./chunk-WA3S3ZW2.js";import"./chunk-6ZUG426G.js";import"./chunk-5QCHOFOO.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
