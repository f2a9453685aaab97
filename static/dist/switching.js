import{d as a,e as b,f as c,g as d}from"./chunk-TI5QRVHJ.js";import"./chunk-5MGY6YXI.js";import"./chunk-4YQNXFUN.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
