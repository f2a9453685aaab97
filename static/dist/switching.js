import{d as a,e as b,f as c,g as d}from"./chunk-JAUSHMH6.js";import"./chunk-JA6CFSWH.js";import"./chunk-K3CNGYHI.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
