import{d as a,e as b,f as c,g as d}from"./chunk-EWOFTBSP.js";import"./chunk-FRPF5MCW.js";import"./chunk-6O6MSPFD.js";export{b as changePlayer,d as playerButtons,a as startAfresh,c as switchTo};
