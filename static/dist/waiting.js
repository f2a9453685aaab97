import{a,b}from"./chunk-O342TECX.js";import"./chunk-ZZ3CRBH2.js";import"./chunk-HAIK35XS.js";export{b as callOffer,a as watchWaiting};
