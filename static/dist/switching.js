import{d as a,e as b,f as c,g as d}from"./chunk-23XRLKZC.js";import"./chunk-OESGGNXU.js";import"./chunk-FCA37FL7.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
