import{a,b}from"./chunk-S45SQXKM.js";import"./chunk-YUQDNMMH.js";import"./chunk-4QBJO4GC.js";export{b as callOffer,a as watchWaiting};
