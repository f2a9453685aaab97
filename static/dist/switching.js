import{d as a,e as b,f as c,g as d}from"./chunk-GGIHB3OR.js";import"./chunk-RDOZCMQR.js";import"./chunk-O5YUUBZY.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
