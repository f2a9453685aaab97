import{d as a,e as b,f as c,g as d}from"./chunk-EZDSR5SS.js";import"./chunk-5DHSQKXN.js";import"./chunk-XD7IIZB5.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
