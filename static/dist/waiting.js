import{a,b}from"./chunk-A2KMPRCE.js";import"./chunk-IXAHVO6S.js";import"./chunk-RABIDBTY.js";export{b as callOffer,a as watchWaiting};
