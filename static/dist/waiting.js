import{a,b}from"./chunk-6CST2NYT.js";import"./chunk-TJDYSHOI.js";import"./chunk-2CIJEWJR.js";export{b as callOffer,a as watchWaiting};
