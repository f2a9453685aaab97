import{a,b}from"./chunk-YIFC6QTB.js";import"./chunk-L27DOWFD.js";import"./chunk-PC2IFOJH.js";export{b as callOffer,a as watchWaiting};
