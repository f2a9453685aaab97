import{d as a,e as b,f as c,g as d}from"./chunk-TB22KF6L.js";import"./chunk-PKU262S3.js";import"./chunk-QQL4BQAV.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
